//! Finds a small change that makes a player's own design hold, or brings it within its budget.

use super::{
    anneal::Walk,
    change::{Change, changes, distance},
    forms::Form,
    job::Lab,
    search::search,
    sizing::{is_idle, load_as, pruned, resized},
    task::Task,
    trial::{Finding, Forces, Trial},
};
use crate::{
    beam::Beam,
    design::{self, Design},
    dice::Dice,
    geometry::Point,
    tower::Grade,
};

/// The trials of a search from nothing, where the author's solution is no help.
const THOROUGH: f64 = 800.0;
/// How many forms are fitted to the player's own beams.
const FORMS: usize = 10;
/// Past this many beams a design is too large to fit forms to between frames.
const MOST_BEAMS: usize = 200;
/// Going over the budget by all of it again is as bad as this many more changes.
const OVER_BUDGET: f64 = 30.0;
/// A player's joint this near one of the solution's, in metres, is meant for it.
const NEAR: f64 = 1.3;
/// A saving is worth following if it closes this share of the gap to the budget.
const WORTHWHILE: f64 = 0.3;

/// Where the hints lead.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub design: Design,
    /// Whether the player's own holds already, and this only costs less.
    pub saves: bool,
}

#[derive(Clone)]
pub(super) struct Mender {
    pub task: Task,
    pub budget: u32,
    /// The author's design for this stage, if it is legal and can be paid for.
    pub solution: Option<Design>,
}

impl Mender {
    async fn test(&self, lab: &Lab, design: Design) -> Finding {
        lab.run(Trial::new(&self.task, design)).await
    }

    /// `None` if it finds nothing that holds.
    pub async fn plan(&self, lab: &Lab, own: &Design) -> Option<Plan> {
        let legal = design::repaired(&self.task.level, own);
        let tried = self.test(lab, legal.clone()).await;
        if tried.holds() {
            let saves = legal == *own && own.cost() > self.budget;
            let cheaper = if saves { self.save(lab, tried).await } else { None };
            return Some(Plan { design: cheaper.unwrap_or(legal), saves });
        }
        let mut design = match self.mend(lab, tried).await {
            Some(design) => design,
            None => self.start_afresh(lab, legal).await?,
        };
        // Better one way to the budget than a beam that is added and then taken out.
        if design.cost() > self.budget && !lab.is_spent() {
            let cheaper = self.cheapen(lab, self.test(lab, design.clone()).await).await;
            design = cheaper.filter(|it| it.cost() <= self.budget).unwrap_or(design);
        }
        Some(Plan { design, saves: false })
    }

    /// Tries what would change the least first. The author's solution needs no trial.
    async fn mend(&self, lab: &Lab, own: Finding) -> Option<Design> {
        let solution = self.solution.as_ref().filter(|it| **it != own.design);
        let (design, mut dice) = (own.design.clone(), Dice(0));
        let mut ideas = Vec::new();
        if let Some(solution) = solution.filter(|_| design.beams().len() <= MOST_BEAMS) {
            ideas.extend([
                merged(solution, &design),
                merged(&self.fitted(solution, &design), &design),
            ]);
            ideas.retain(|idea| idea.beams().iter().all(|beam| self.task.allows(beam)));
        }
        for index in (0..FORMS).filter(|_| design.beams().len() <= MOST_BEAMS) {
            ideas.push(match index {
                0..4 => {
                    let mut form = Form::new(&self.task, design.beams(), 0, &mut dice);
                    form.brace([0.0, 0.0, 4.0, 8.0][index]);
                    if index > 0 {
                        form.add_stays();
                    }
                    form.design()
                }
                _ => Form::any(&self.task, design.beams(), &mut dice),
            });
            lab.charge(0.1).await;
        }
        let trouble = |idea: &Design| {
            let lost = changes(&design, idea).iter().filter(|it| it.old().is_some()).count();
            let over = f64::from(idea.cost()) / f64::from(self.budget) - 1.0;
            (distance(&design, idea) + 2 * lost) as f64 + OVER_BUDGET * over.max(0.0)
        };
        ideas.retain(|idea| *idea != design && Some(idea) != solution);
        ideas.sort_by(|one, other| trouble(one).total_cmp(&trouble(other)));
        ideas.dedup();
        let (mut best, mut tried) = (solution.cloned(), own);
        let mut ideas = ideas.into_iter();
        loop {
            if let Some(found) = self.strengthen(lab, &design, tried).await {
                let found = self.trim(lab, &design, found).await;
                best = best
                    .into_iter()
                    .chain([found])
                    .min_by(|one, other| trouble(one).total_cmp(&trouble(other)));
            }
            // An idea's beams are yet to be thinned, and so may come to half the trouble.
            let is_promising =
                |idea: &Design| best.as_ref().is_none_or(|it| trouble(idea) < 2.0 * trouble(it));
            let Some(idea) = ideas.next().filter(|idea| !lab.is_spent() && is_promising(idea))
            else {
                return best;
            };
            tried = self.test(lab, idea).await;
        }
    }

    /// The solution with each joint drawn to one of the player's, if that is near and nearest to it.
    fn fitted(&self, solution: &Design, own: &Design) -> Design {
        let joints = |design: &Design| design::sorted(design.beams().iter().flat_map(Beam::ends));
        let (theirs, ours, fixed) = (joints(own), joints(solution), self.task.fixed());
        let nearest = |among: &[Point], to: Point| {
            design::nearest(among.iter().map(|&it| (it.metres().distance(to.metres()), it)), NEAR)
        };
        let moved = |joint: Point| {
            let is_match =
                |&their: &Point| !fixed.contains(&joint) && nearest(&ours, their) == Some(joint);
            nearest(&theirs, joint).filter(is_match).unwrap_or(joint)
        };
        let beams = solution.beams().iter().map(|beam| beam.mapped(moved));
        let as_built = |beam: Beam| {
            own.between(beam.a, beam.b).filter(|_| !beam.material.is_one_piece()).unwrap_or(beam)
        };
        beams.map(as_built).collect()
    }

    /// Gives new beams the materials that they need, and the player's own a stronger one if they must.
    async fn strengthen(&self, lab: &Lab, own: &Design, mut tried: Finding) -> Option<Finding> {
        let mut held = None;
        for _ in 0..3 {
            let kept = |beam: &Beam, forces: Forces| {
                own.beams().binary_search(beam).is_ok()
                    && load_as(beam.material, beam, forces) <= self.task.most_load
            };
            let sized = resized(&self.task, &tried, |beam| beam, kept);
            let is_settled = sized == tried.design || !tried.stands() || held.is_some();
            held = Some(tried).filter(Finding::holds).or(held);
            if is_settled || lab.is_spent() && self.solution.is_some() {
                break;
            }
            tried = self.test(lab, sized).await;
        }
        held
    }

    /// Takes back each change from `own` that the design can do without, while there is
    /// effort left.
    pub async fn trim(&self, lab: &Lab, own: &Design, mut best: Finding) -> Design {
        let fixed =
            design::sorted(own.beams().iter().flat_map(Beam::ends).chain(self.task.fixed()));
        let forces = |change: &Change| {
            let index = best.design.beams().binary_search(&change.new_beam()?).ok()?;
            Some(best.forces[index])
        };
        let mut all = changes(own, &best.design);
        all.sort_by_key(|change| forces(change).map(|[pulled, pushed]| pulled.max(pushed) as u32));
        let group =
            |wanted: &dyn Fn(&Change) -> bool| Vec::from_iter(all.iter().copied().filter(wanted));
        let idle = group(
            &|it| matches!(it, Change::Add(beam) if forces(it).is_some_and(|it| is_idle(beam, it))),
        );
        let joints = design::sorted(
            all.iter().flat_map(|it| it.beam().ends()).filter(|it| !fixed.contains(it)),
        );
        let at_joints =
            joints.iter().map(|joint: &Point| group(&|it| it.beam().ends().contains(joint)));
        let groups = [group(&|it| matches!(it, Change::Remove(_))), idle].into_iter();
        let groups = Vec::from_iter(groups.chain(all.iter().map(|&it| vec![it])).chain(at_joints));
        for group in groups {
            if lab.is_spent() {
                break;
            }
            let undone = group
                .iter()
                .fold(best.design.clone(), |design, it| it.undone().applied_to(&design));
            let undone = pruned(undone.into(), &fixed);
            let is_legal = design::check(&self.task.level, &undone).is_ok();
            lab.charge(0.002 * undone.beams().len() as f64).await;
            if is_legal
                && undone != best.design
                && undone.cost() <= best.design.cost().max(self.budget)
            {
                best = Some(lab.run(Trial::new(&self.task, undone).allowing(0.0)).await)
                    .filter(Finding::holds)
                    .unwrap_or(best);
            }
        }
        best.design
    }

    async fn save(&self, lab: &Lab, own: Finding) -> Option<Design> {
        let cost = own.design.cost();
        let wanted = cost - ((f64::from(cost - self.budget) * WORTHWHILE).ceil() as u32);
        let cheaper = self.cheapen(lab, own).await.filter(|design| design.cost() <= wanted);
        cheaper.or_else(|| self.solution.clone().filter(|it| it.cost() <= self.budget))
    }

    /// The cheapest that holds with the same joints, as far as the budget or the effort that is left.
    async fn cheapen(&self, lab: &Lab, own: Finding) -> Option<Design> {
        (own.design.beams().len() <= MOST_BEAMS).then_some(())?;
        let sized = self.test(lab, resized(&self.task, &own, |beam| beam, |_, _| false)).await;
        let (cost, start) = (own.design.cost(), if sized.holds() { sized } else { own });
        let mut walk = Walk::new(&self.task, start, cost, Dice(0));
        walk.keeps_joints = true;
        walk.go(lab, lab.left(), 0.0, self.budget).await;
        walk.bests.pop()
    }

    /// With no other way, a Skyspan need forgive only Perfect landings.
    async fn start_afresh(&self, lab: &Lab, own: Design) -> Option<Design> {
        let lenient = Task { grade: Grade::Perfect, ..self.task.clone() };
        let is_authors = self.solution.as_ref() == Some(&own);
        if is_authors && lab.run(Trial::new(&lenient, own.clone())).await.holds() {
            return Some(own);
        }
        let given = Vec::from_iter(Some(own).filter(|it| it.beams().len() <= MOST_BEAMS));
        let tasks = [&self.task, &lenient]
            .into_iter()
            .take(1 + usize::from(self.task.level.tower().is_some()));
        for task in tasks {
            let mut bests =
                search(lab, task, &given, true, (THOROUGH, self.budget), &mut Dice(0)).await;
            if let Some(best) = bests.pop() {
                return Some(best);
            }
        }
        None
    }
}

/// `solution` with those of the player's beams that are not in its way. One road is enough.
fn merged(solution: &Design, own: &Design) -> Design {
    let is_spare = |beam: &&Beam| !beam.is_road() && solution.between(beam.a, beam.b).is_none();
    solution.beams().iter().chain(own.beams().iter().filter(is_spare)).copied().collect()
}
