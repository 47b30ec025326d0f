//! A bot that plays whole cities: the stacking bot at the crane, the Engineer at the drafting board,
//! and the planner to say what goes where. It makes only the moves that a player can.

use super::{
    goal::Goal,
    levels::Project,
    map::CityMap,
    planner::{Placement, Planner},
    rush::Rush,
    state::{BridgeState, City},
    tuning::{SECONDS_A_BEAM, SECONDS_A_DESIGN, SECONDS_A_TURN},
};
use crate::{
    STEP, balance,
    bot::Bot,
    design::Design,
    dice::Dice,
    engineer::{Cores, Order},
    level::{Level, TowerKind},
    run::{Options, Recording, Run},
};
use std::{collections::BTreeMap, sync::Arc};

/// The Engineer's trials for each design, which is about a player's care and not a master's.
const EFFORT: u32 = 200;
/// How often it tries a Skyspan's tower before it gives up that lot for a while.
const SKYSPAN_TRIES: u32 = 3;
/// The runs from which it learns what it usually scores.
const PRACTICE: u64 = 12;

/// The Engineer's designs for one map, so that many games on it need each only once.
#[derive(Default)]
pub struct Drawings(BTreeMap<(Project, Rush), Option<Design>>);

impl Drawings {
    pub fn of(&mut self, map: &CityMap, project: Project, rush: Rush) -> Option<Design> {
        let solve = || {
            let order = Order::from_nothing(map.level(project, rush).into());
            let found = [EFFORT, 5 * EFFORT].into_iter().find_map(|effort| {
                let solution = Order { effort, ..order.clone() }.job(Cores::All).finish()?;
                (solution.verdict.broken == 0).then_some(solution)
            });
            Some(found?.recording.design)
        };
        self.0.entry((project, rush)).or_insert_with(solve).clone()
    }
}

/// What a game has come to so far. Times are in seconds of play.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub seconds: f64,
    /// Of each turn, with any runs that were lost in it.
    pub turns: Vec<f64>,
    pub lost_towers: u32,
    /// When the first bridge became the goal.
    pub bridge_needed: Option<f64>,
    /// When the last milestone was reached.
    pub finished: Option<f64>,
    /// How often a bridge that stood had to be made stronger.
    pub strengthened: u32,
    pub skyspans: u32,
}

pub struct Mayor<'a> {
    pub city: City,
    pub tally: Tally,
    pub planner: Planner,
    stacker: Bot,
    drawings: &'a mut Drawings,
    dice: Dice,
    /// What is left of its plan, last first.
    agenda: Vec<Placement>,
    /// The turn before which it tries no Skyspan.
    wary_until: usize,
}

impl<'a> Mayor<'a> {
    /// `error` is the deviation of its taps, in seconds.
    pub fn new(city: City, error: f64, seed: u64, drawings: &'a mut Drawings) -> Self {
        let stacker = Bot::new(error);
        let score = |kind| {
            let level = city.level(Project::Tower(kind)).into();
            balance::score(&level, &Recording::default(), stacker, PRACTICE) as u32
        };
        let planner = Planner { scores: TowerKind::ALL.map(score), ..Planner::for_player(&city) };
        let (tally, agenda, wary_until) = Default::default();
        Self { city, tally, planner, stacker, drawings, dice: Dice(seed), agenda, wary_until }
    }

    /// Plays until it is told that it has done, or sees no way to grow the city.
    pub fn play_until(&mut self, has_done: impl Fn(&Self) -> bool) {
        while !has_done(self) && self.take_turn() {}
    }

    fn take_turn(&mut self) -> bool {
        self.city.rate_bridges();
        let began = self.tally.seconds;
        match self.city.goal() {
            Goal::Build(crossing) => return self.city.build(crossing),
            Goal::Place => self.place(None),
            Goal::Cross(crossing) | Goal::Mend(crossing) => {
                self.tally.bridge_needed.get_or_insert(began);
                if !self.design(crossing) {
                    return false;
                }
            }
            goal => {
                let builds_skyspans = self.planner.builds_skyspans
                    && !matches!(goal, Goal::Save(..))
                    && self.tally.turns.len() >= self.wary_until;
                if self.agenda.is_empty() {
                    self.agenda = Planner { builds_skyspans, ..self.planner }.plan(&self.city);
                    self.agenda.reverse();
                }
                match self.agenda.pop() {
                    Some(next) if self.city.allows(next.lot, next.kind).is_err() => {
                        self.agenda.clear()
                    }
                    Some(next) if self.city.map().lots()[next.lot].is_skyspan => {
                        self.raise_skyspan(next)
                    }
                    Some(next) => self.raise(next.kind, Some(next.lot)),
                    None if matches!(goal, Goal::Save(..)) => self.raise(TowerKind::Homes, None),
                    None => return false,
                }
            }
        }
        self.tally.turns.extend(Some(self.tally.seconds - began).filter(|&seconds| seconds > 0.0));
        if self.city.next_milestone().is_none() {
            self.tally.finished.get_or_insert(self.tally.seconds);
        }
        true
    }

    /// One run at the crane, which the city takes in if it is won.
    fn stack(&mut self, project: Project, level: &Arc<Level>, design: Design) -> bool {
        let plan = Recording { design, ..Recording::default() };
        let Some(mut run) = self.stacker.play(level.clone(), &plan, self.dice.fork().0) else {
            return false;
        };
        self.tally.seconds += f64::from(run.play_out().tick) * STEP;
        let is_won = self.city.finish(project, &run);
        self.tally.lost_towers += u32::from(!is_won);
        is_won
    }

    fn raise(&mut self, kind: TowerKind, lot: Option<usize>) {
        let (project, level) = (Project::Tower(kind), self.city.level(Project::Tower(kind)).into());
        while !self.stack(project, &level, Design::default()) {}
        self.tally.seconds += f64::from(SECONDS_A_TURN);
        self.place(lot);
    }

    /// A tower that the plan needs goes where it was meant to, whatever it scored.
    fn place(&mut self, meant: Option<usize>) {
        let Some(tower) = self.city.in_hand() else { return };
        let is_gain = |&lot: &usize| self.city.residents(lot) < tower.residents();
        let poorest = self.city.places(tower.kind()).min_by_key(|&(_, residents)| residents);
        let meant = meant.filter(|lot| !self.agenda.is_empty() || is_gain(lot));
        match meant.or(poorest.map(|(lot, _)| lot).filter(is_gain)) {
            Some(lot) => self.city.place(lot).expect("it was allowed"),
            None => self.city.discard(),
        }
    }

    /// The Engineer's design, and the time that a person would take to draw it.
    fn draw(&mut self, project: Project) -> Option<Design> {
        let design =
            self.drawings.of(self.city.map(), project, self.city.rush_to_design_for(project))?;
        let standing = project.crossing().and_then(|it| self.city.span(it));
        let is_new = |beam: &&_| standing.is_none_or(|it| !it.design.beams().contains(beam));
        let beams = design.beams().iter().filter(is_new).count() as u32;
        self.tally.seconds += f64::from(SECONDS_A_DESIGN + SECONDS_A_BEAM * beams);
        Some(design)
    }

    fn design(&mut self, crossing: usize) -> bool {
        let project = self.city.standing_project(crossing);
        self.tally.strengthened +=
            u32::from(self.city.bridge_state(crossing) == BridgeState::Broken);
        let (level, options) =
            (self.city.level(project).into(), Options { load_test: true, ..Options::default() });
        let run = self.draw(project).and_then(|design| Run::new(level, design, options).ok());
        run.is_some_and(|mut run| {
            self.tally.seconds += f64::from(run.play_out().tick) * STEP;
            self.city.finish(project, &run)
        })
    }

    fn raise_skyspan(&mut self, Placement { lot, kind }: Placement) {
        let crossing = self.city.map().lots()[lot].way.expect("a Skyspan is on a crossing");
        let project = Project::Skyspan(crossing, kind);
        let (level, design) = (self.city.level(project).into(), self.draw(project));
        let is_raised = design
            .is_some_and(|it| (0..SKYSPAN_TRIES).any(|_| self.stack(project, &level, it.clone())));
        self.tally.seconds += f64::from(SECONDS_A_TURN);
        self.tally.skyspans += u32::from(is_raised);
        if !is_raised {
            self.wary_until = self.tally.turns.len() + 10;
        }
    }
}
