//! The small changes by which a search gets from one design to the next.

use super::{
    sizing::{is_idle, load_as, material_for, pruned, resized},
    task::Task,
    tidy::{blemishes, in_line, kinks, slope},
    trial::{Finding, Forces},
};
use crate::{
    beam::Beam,
    design::{Design, Mirror, sorted},
    dice::Dice,
    geometry::Point,
    material::Material,
};

/// How far a joint is moved along each axis, in centimetres.
const NUDGES: [i32; 9] = [-100, -50, -50, 0, 0, 0, 50, 50, 100];
/// A new beam goes to one of this many of the nearest joints.
const NEIGHBOURS: usize = 7;

/// A design that has been tried, ready to be changed in many ways.
pub(super) struct Mover<'a> {
    task: &'a Task,
    from: &'a Finding,
    /// A design that is the same on both sides stays so.
    mirror: Option<Mirror>,
    fixed: Vec<Point>,
    joints: Vec<Point>,
    blemishes: usize,
    kinks: usize,
    /// Whether joints stay where they are, so that each change is one beam's.
    keeps_joints: bool,
}

/// Beams, each with the forces in the one that it was.
type Draft = Vec<(Beam, Forces)>;

impl<'a> Mover<'a> {
    pub fn new(task: &'a Task, from: &'a Finding, keeps_joints: bool) -> Self {
        let (beams, fixed) = (from.design.beams(), task.fixed());
        let is_even =
            |mirror: &Mirror| beams.iter().all(|&it| beams.binary_search(&mirror.beam(it)).is_ok());
        let ends = beams.iter().filter(|beam| beam.is_member()).flat_map(Beam::ends);
        Self {
            mirror: task.mirror().filter(is_even),
            joints: sorted(ends.chain(fixed.iter().copied())),
            blemishes: blemishes(beams, &fixed),
            kinks: kinks(beams),
            task,
            from,
            fixed,
            keeps_joints,
        }
    }

    /// One change or two. It has not yet been looked over.
    pub fn propose(&self, dice: &mut Dice) -> Option<Design> {
        if dice.one_in(24) {
            return Some(self.resize(dice.one_in(2)));
        }
        let beams = self.from.design.beams().iter().copied();
        let mut draft = Vec::from_iter(beams.zip(self.from.forces.iter().copied()));
        for _ in 0..dice.pick(&[1, 1, 1, 2, 2, 3]) {
            self.change(&mut draft, dice)?;
        }
        Some(self.cleaned(draft.into_iter().map(|(beam, _)| beam).collect()))
    }

    /// With no loose ends, and with one beam for any two that only meet each other.
    fn cleaned(&self, beams: Vec<Beam>) -> Design {
        let mut beams = Vec::from(pruned(beams, &self.fixed));
        for joint in self.joints.iter().filter(|it| !self.keeps_joints && !self.fixed.contains(it))
        {
            let mut meeting = beams.iter().copied().filter(|beam| beam.ends().contains(joint));
            let (Some(one), Some(other), None) = (meeting.next(), meeting.next(), meeting.next())
            else {
                continue;
            };
            let [from, to] = [one, other].map(|it| if it.a == *joint { it.b } else { it.a });
            let straight = Beam::new(from, to, one.material);
            let is_plain =
                one.material == other.material && !one.is_road() && !one.material.is_one_piece();
            if is_plain && self.task.allows(&straight) {
                beams.retain(|beam| !beam.ends().contains(joint));
                beams.push(straight);
            }
        }
        pruned(beams, &self.fixed)
    }

    /// Whether a design is legal but for its rations, and no less tidy than this one.
    pub fn accepts(&self, design: &Design) -> bool {
        let beams = design.beams();
        let mut new = beams.iter().filter(|it| self.from.design.beams().binary_search(it).is_err());
        let is_footed = |guy: &Beam| {
            let [foot, _] = guy.foot_and_eyelet();
            self.fixed.contains(&foot)
                || beams.iter().any(|it| it.is_member() && it.ends().contains(&foot))
        };
        let bounds = self.task.level.bounds();
        let is_inside = |beam: &Beam| {
            beam.is_guy() || beam.ends().iter().all(|end| bounds.contains(end.metres()))
        };
        new.all(|beam| is_inside(beam) && self.task.allows(beam))
            && beams.iter().filter(|beam| beam.is_guy()).all(is_footed)
            && (self.task.has_jump() || paved(beams) >= paved(self.from.design.beams()))
            && kinks(beams) <= self.kinks
            && blemishes(beams, &self.fixed) <= self.blemishes
    }

    /// Every beam in the material that its forces call for, and perhaps the idle ones gone.
    pub fn resize(&self, thin: bool) -> Design {
        let sized = resized(self.task, self.from, |beam| self.twin(beam), |_, _| false);
        let loaded = self.from.design.beams().iter().zip(&self.from.forces);
        let idle = Vec::from_iter(
            loaded.filter(|(beam, forces)| thin && is_idle(beam, **forces)).map(|it| it.0.ends()),
        );
        let goes =
            |beam: &Beam| idle.contains(&beam.ends()) && idle.contains(&self.twin(*beam).ends());
        self.cleaned(sized.beams().iter().filter(|beam| !goes(beam)).copied().collect())
    }

    /// On the grid, but for the height of a road, which stays in line.
    fn middle(&self, beam: &Beam) -> Point {
        let middle = self.task.on_grid(beam.middle());
        let rise = f64::from(middle.x - beam.a.x) * slope(beam);
        if beam.is_road() { Point::new(middle.x, beam.a.y + rise.round() as i32) } else { middle }
    }

    fn twin(&self, beam: Beam) -> Beam {
        self.mirror.map_or(beam, |mirror| mirror.beam(beam))
    }

    fn change(&self, draft: &mut Draft, dice: &mut Dice) -> Option<()> {
        let (beam, _) = (!draft.is_empty()).then(|| dice.pick(draft))?;
        let [joint, far] = if dice.one_in(2) { beam.ends() } else { [beam.b, beam.a] };
        // A guy steadies the tower, which a trial does not measure.
        (!beam.is_guy()).then_some(())?;
        match dice.below(if self.keeps_joints { 9 } else { 22 }) {
            0..3 => {
                let idlest = self.pick_by(draft, dice, |load| load)?;
                self.remove(draft, idlest);
            }
            3..6 => {
                let sign = if self.from.holds() { 1.0 } else { -1.0 };
                let old = if dice.one_in(2) {
                    self.pick_by(draft, dice, |load| sign * load)?
                } else {
                    beam
                };
                self.add(draft, self.altered(old, dice)?);
            }
            6 => self.add(draft, self.strut(joint, self.near(joint, dice), dice)?),
            7..9 if !beam.is_road() && !beam.is_fitting() => {
                let to = self.near(joint, dice);
                self.remove(draft, beam);
                let moved = beam.mapped(|end| if end == joint { to } else { end });
                self.add(
                    draft,
                    if moved.is_too_long() || dice.one_in(3) {
                        self.strut(far, to, dice)?
                    } else {
                        moved
                    },
                );
            }
            7..9 => return None,
            9..16 => self.shift(draft, &[(joint, self.nudged(draft, joint, dice))], dice)?,
            16 => self.shift(draft, &[(joint, far)], dice)?,
            17 => {
                let middle = self.middle(&beam);
                self.shift(draft, &[(joint, middle), (far, middle)], dice)?;
            }
            18 => {
                let by = Point::new(
                    dice.pick(&NUDGES),
                    if beam.is_road() { 0 } else { dice.pick(&NUDGES) },
                );
                self.shift(draft, &[joint, far].map(|end| (end, end.shifted(by))), dice)?;
            }
            19 => self.raise_chord(draft, joint, dice)?,
            20 => {
                (!self.fixed.contains(&joint) && !is_on_road(draft, joint)).then_some(())?;
                for (gone, _) in
                    draft.clone().into_iter().filter(|(it, _)| it.ends().contains(&joint))
                {
                    self.remove(draft, gone);
                }
            }
            _ => self.add_joint(draft, beam, dice)?,
        }
        Some(())
    }

    /// Of a few beams, the one whose load has the least key.
    fn pick_by(&self, draft: &Draft, dice: &mut Dice, key: impl Fn(f64) -> f64) -> Option<Beam> {
        let key = |(beam, forces): &(Beam, Forces)| key(load_as(beam.material, beam, *forces));
        let few = [(); 3].map(|()| dice.pick(draft)).into_iter().filter(|(beam, _)| !beam.is_guy());
        Some(few.min_by(|one, other| key(one).total_cmp(&key(other)))?.0)
    }

    fn near(&self, joint: Point, dice: &mut Dice) -> Point {
        // An anchor may be a cable's length away.
        if dice.one_in(5) && !self.fixed.is_empty() {
            return dice.pick(&self.fixed);
        }
        let mut joints = self.joints.clone();
        joints.sort_by_key(|it| joint.offset_to(*it).metres().length_squared().to_bits());
        joints.get(1 + dice.below(NEIGHBOURS)).copied().unwrap_or(joint)
    }

    /// A beam of any plain material that reaches, or now and then a spring.
    fn strut(&self, from: Point, to: Point, dice: &mut Dice) -> Option<Beam> {
        let mut materials = self.task.choices(false);
        materials.extend(self.task.materials().into_iter().filter(|&it| it == Material::Spring));
        let beams = materials.into_iter().map(|material| Beam::new(from, to, material));
        let reaching = Vec::from_iter(beams.filter(|beam| !beam.is_too_long()));
        (from != to && !reaching.is_empty()).then(|| dice.pick(&reaching))
    }

    /// The same in another material or, for a moving part, with another setting.
    fn altered(&self, beam: Beam, dice: &mut Dice) -> Option<Beam> {
        if let Some(range) = beam.material.adjustment().filter(|_| !dice.one_in(5)) {
            let amount = beam.setting.amount + range.step * dice.pick(&[-3, -2, -1, 1, 2, 3]);
            return Some(beam.set_to(amount.clamp(range.least, range.most)));
        }
        let mut others = self.task.choices(beam.is_road());
        others.retain(|&material| material != beam.material && !beam.is_fitting());
        (!others.is_empty()).then(|| Beam::new(beam.a, beam.b, dice.pick(&others)))
    }

    fn remove(&self, draft: &mut Draft, beam: Beam) {
        draft.retain(|(it, _)| it.ends() != beam.ends() && it.ends() != self.twin(beam).ends());
    }

    fn add(&self, draft: &mut Draft, beam: Beam) {
        let old = draft.iter().find(|(it, _)| it.ends() == beam.ends()).copied();
        if old.is_none_or(|(old, _)| old.is_road() == beam.is_road()) {
            self.remove(draft, beam);
            let forces = old.map_or([0.0; 2], |(_, forces)| forces);
            draft.extend([(beam, forces), (self.twin(beam), forces)]);
        }
    }

    /// A joint in a straight road slides along it.
    fn nudged(&self, draft: &Draft, joint: Point, dice: &mut Dice) -> Point {
        let by = Point::new(dice.pick(&NUDGES), dice.pick(&NUDGES));
        let roads = Vec::from_iter(
            draft.iter().map(|it| it.0).filter(|it| it.is_road() && it.ends().contains(&joint)),
        );
        let is_level = draft.iter().all(|(it, _)| !it.is_road() || it.a.y == it.b.y);
        match roads[..] {
            [_, ..] if is_level => joint.shifted(Point::new(by.x, 0)),
            [one, other] if in_line(&one, &other) => {
                joint.shifted(Point::new(by.x, (f64::from(by.x) * slope(&one)).round() as i32))
            }
            _ => joint.shifted(by),
        }
    }

    /// Raises or lowers every free joint off the road that is about as high as this one.
    fn raise_chord(&self, draft: &mut Draft, joint: Point, dice: &mut Dice) -> Option<()> {
        let (by, within) = (Point::new(0, dice.pick(&[-50, 50])), dice.pick(&[0, 100]));
        let is_free = |it: &&Point| !self.fixed.contains(it) && !is_on_road(draft, **it);
        let chord =
            self.joints.iter().filter(is_free).filter(|it| (it.y - joint.y).abs() <= within);
        let moves = Vec::from_iter(chord.map(|&it| (it, it.shifted(by))));
        self.shift(draft, &moves, dice)
    }

    /// Moves joints, and their twins. A beam that they stretch may take another material.
    fn shift(&self, draft: &mut Draft, moves: &[(Point, Point)], dice: &mut Dice) -> Option<()> {
        let twins = self
            .mirror
            .iter()
            .flat_map(|it| moves.iter().map(|&(from, to)| (it.point(from), it.point(to))));
        let moves = Vec::from_iter(moves.iter().copied().chain(twins));
        let is_sound = |&(from, to): &(Point, Point)| {
            !self.fixed.contains(&from)
                && moves.iter().all(|other| other.0 != from || other.1 == to)
        };
        moves.iter().all(is_sound).then_some(())?;
        let resizes = dice.one_in(2);
        let before = draft.clone();
        for (beam, forces) in draft {
            let moved =
                beam.mapped(|end| moves.iter().find(|it| it.0 == end).map_or(end, |it| it.1));
            if moved != *beam && !moved.material.is_one_piece() && (resizes || moved.is_too_long())
            {
                let twin =
                    before.iter().find(|it| it.0 == self.twin(*beam)).map_or(*forces, |it| it.1);
                let forces = [forces[0].max(twin[0]), forces[1].max(twin[1])];
                let material =
                    material_for(self.task, &self.task.choices(beam.is_road()), &moved, forces)?;
                *beam = Beam { material, ..moved };
            } else {
                *beam = moved;
            }
        }
        Some(())
    }

    /// Divides a beam and braces the new joint, or stands a triangle on it.
    fn add_joint(&self, draft: &mut Draft, beam: Beam, dice: &mut Dice) -> Option<()> {
        (!beam.material.is_one_piece()).then_some(())?;
        let joint = if dice.one_in(2) {
            let joint = self.middle(&beam);
            self.remove(draft, beam);
            beam.ends()
                .into_iter()
                .for_each(|end| self.add(draft, Beam::new(end, joint, beam.material)));
            joint
        } else {
            let joint = self
                .task
                .on_grid(beam.middle())
                .shifted(Point::new(0, dice.pick(&[-250, -200, -150, 150, 200, 250])));
            for end in beam.ends() {
                self.add(draft, self.strut(end, joint, dice)?);
            }
            joint
        };
        for _ in 0..1 + dice.below(2) {
            self.add(draft, self.strut(joint, self.near(joint, dice), dice)?);
        }
        Some(())
    }
}

fn is_on_road(draft: &Draft, joint: Point) -> bool {
    draft.iter().any(|(beam, _)| beam.is_road() && beam.ends().contains(&joint))
}

/// How far the road reaches across, in centimetres.
fn paved(beams: &[Beam]) -> i32 {
    beams.iter().filter(|beam| beam.is_road()).map(|beam| beam.b.x - beam.a.x).sum()
}
