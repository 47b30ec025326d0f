//! Finds which landings a bridge forgives.
//!
//! A trial lowers a mock-up of the tower onto the bridge, and then lands floors on it again and
//! again while the traffic crosses. The player watches the trial of Perfect landings. Those of the
//! rougher grades run unseen beside it, one after another, until one breaks something.

use super::{Skyspan, haulers};
use crate::{
    STEP,
    bridge::{BridgeEvent, Failure},
    ending::{Cause, Ending},
    floor::FloorKind,
    level::Trip,
    machinery::ease,
    tower::{Burden, Grade, TowerEvent, ticks, tuning::HEADWAY},
};
use std::sync::Arc;

/// The seconds that the weight takes to come on, and that it is then tried for at least.
const LOWERING: f64 = 3.0;
const SHORTEST: f64 = 4.0;
/// The seconds between landings, in turn. They are uneven, so that no bridge is lucky in its rhythm.
const BEATS: [f64; 3] = [1.1, 1.45, 1.25];
/// How long after a landing the bridge feels it most, in seconds.
pub const WORST_MOMENT: f64 = 0.2;
/// Unseen steps for each that is seen: enough that every trial ends when the seen one does.
const UNSEEN_STEPS: u32 = 14;

/// What a load test found, beyond that the bridge holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forgiveness {
    /// The roughest landings that break nothing. With deliveries, that is between haulers.
    pub grade: Grade,
    /// What the next grade broke.
    pub failure: Option<Failure>,
    /// With deliveries, whether a landing of `grade` breaks nothing even as a hauler passes.
    pub with_hauler: Option<bool>,
    /// Where dampers are on offer, the same for the landing of one as the last floor.
    pub with_damper: Option<bool>,
}

#[derive(Clone, Copy)]
struct Case {
    grade: Grade,
    /// The way that the tower leans.
    side: f64,
    avoids_haulers: bool,
    /// The kind of the top floor, and of those that land.
    kind: FloorKind,
    /// How many more floors than it needs the finished tower has.
    extra_floors: u32,
}

impl Case {
    fn usual(span: &Skyspan) -> Self {
        let (avoids_haulers, kind) = (span.level.has_deliveries(), FloorKind::Plain);
        Self { grade: Grade::Perfect, side: 1.0, avoids_haulers, kind, extra_floors: 0 }
    }
}

#[derive(Clone)]
pub struct Trial {
    pub span: Skyspan,
    case: Case,
    /// What the bridge bore before.
    start: Burden,
    tick: u32,
    landings: usize,
    next_landing: u32,
}

impl Trial {
    /// The trials that a bridge passes if it forgives this grade.
    pub fn of_grade(span: Skyspan, grade: Grade, extra_floors: u32) -> Vec<Self> {
        let case = Case { grade, extra_floors, ..Case::usual(&span) };
        let sides: &[f64] = if grade == Grade::Perfect { &[1.0] } else { &[1.0, -1.0] };
        sides.iter().map(|&side| Self::new(span.clone(), Case { side, ..case })).collect()
    }

    fn new(mut span: Skyspan, case: Case) -> Self {
        let start = span.burden();
        let floors = span.tower.floors();
        let stop = span.tower.site().next_stop(floors).unwrap_or(floors + 1);
        let is_roof = span.tower.site().floors == Some(stop);
        let stop = stop + if is_roof { case.extra_floors } else { 0 };
        span.tower.mock_up(stop, case.grade, case.side, case.kind);
        span.bridge.clear_traffic();
        span.bridge.forget_peak_load();
        let level = span.level.clone();
        let second = haulers::first_hauler(&level)
            .filter(|_| level.has_deliveries())
            .map(|(index, trip)| (index, Trip { delay: trip.delay + HEADWAY, ..trip }));
        for (index, trip) in level.traffic().iter().copied().enumerate().chain(second) {
            // So that the traffic meets the whole weight.
            span.bridge.dispatch(index, Trip { delay: trip.delay + LOWERING, ..trip });
        }
        Self { span, case, start, tick: 0, landings: 0, next_landing: ticks(LOWERING) }
    }

    /// The share of the new floors' weight that has been lowered.
    pub fn share(&self) -> f64 {
        ease(f64::from(self.tick) * STEP / LOWERING)
    }

    pub fn step(
        &mut self,
        bridge_events: &mut Vec<BridgeEvent>,
        tower_events: &mut Vec<TowerEvent>,
    ) {
        self.tick += 1;
        let (share, span) = (self.share(), &mut self.span);
        if self.tick == ticks(LOWERING) {
            // What waits for a stage's last floor comes in the next stage.
            let is_rest = span.tower.site().floors.is_none_or(|all| span.tower.floors() < all);
            span.bridge.set_floors(span.tower.floors() - u32::from(is_rest));
        }
        span.step_bridge(bridge_events, &mut Vec::new());
        let is_clear = |seconds| !(self.case.avoids_haulers && span.is_hauler_near(seconds));
        // The last moment before a hauler is in the way is the worst that a careful player picks.
        let is_last_chance = is_clear(0.0) && !is_clear(STEP) && share == 1.0;
        let is_due =
            self.tick >= self.next_landing && is_clear(WORST_MOMENT) && is_clear(BEATS[0] / 2.0);
        if (is_due || is_last_chance) && span.tower.toppled().is_none() {
            span.tower.thump(self.case.grade);
            if !self.case.avoids_haulers {
                span.blame_hauler();
            }
            tower_events.push(TowerEvent::Thumped { at: span.tower.foundation(1.0).centre });
            self.next_landing = self.tick + ticks(BEATS[self.landings % BEATS.len()]);
            self.landings += 1;
        }
        let burden = self.start.lerp(span.burden(), share);
        span.plinth.bear(&mut span.bridge, burden, false);
        span.tower.step(tower_events);
    }

    pub fn ending(&self) -> Option<Ending> {
        let Skyspan { bridge, plinth, tower, .. } = &self.span;
        let is_done = self.tick >= ticks(LOWERING + SHORTEST) && bridge.is_quiet();
        match bridge.ending() {
            _ if plinth.gave_way() => Some(Ending::Lost(Cause::DeckGaveWay)),
            Some(Ending::Lost(cause)) => Some(Ending::Lost(cause)),
            _ if self.case.grade == Grade::Perfect && tower.sway() >= 1.0 => {
                Some(Ending::Lost(if bridge.is_quaking() { Cause::Shaken } else { Cause::Leaned }))
            }
            _ => (is_done && bridge.has_no_traffic()).then_some(Ending::Won),
        }
    }
}

#[derive(Clone)]
pub struct LoadTest {
    pub seen: Trial,
    /// The floors that really stand.
    pub standing: u32,
    before: Arc<Skyspan>,
    unseen: Option<Trial>,
    found: Forgiveness,
}

impl LoadTest {
    pub fn new(span: Skyspan) -> Self {
        let case = Case::usual(&span);
        Self {
            seen: Trial::new(span.clone(), case),
            standing: span.tower.floors(),
            unseen: Some(Trial::new(span.clone(), Case { grade: Grade::Good, ..case })),
            found: Forgiveness {
                grade: Grade::Perfect,
                failure: None,
                with_hauler: None,
                with_damper: None,
            },
            before: Arc::new(span),
        }
    }

    pub fn step(
        &mut self,
        bridge_events: &mut Vec<BridgeEvent>,
        tower_events: &mut Vec<TowerEvent>,
    ) {
        self.seen.step(bridge_events, tower_events);
        let mut ignored = (Vec::new(), Vec::new());
        for _ in 0..UNSEEN_STEPS {
            let Some(trial) = &mut self.unseen else { return };
            trial.step(&mut ignored.0, &mut ignored.1);
            let broke = trial.span.bridge.broken() > self.before.bridge.broken();
            if broke || trial.ending().is_some() {
                let held = !broke && trial.ending() == Some(Ending::Won);
                let (case, failure) = (trial.case, trial.span.bridge.failure());
                let next = self.next_case(case, held, failure);
                self.unseen = next.map(|case| Trial::new(Skyspan::clone(&self.before), case));
            }
        }
    }

    /// Notes how a trial went. Each grade is tried leaning both ways. The roughest that held is then
    /// tried with no care for the haulers, and with a damper.
    fn next_case(&mut self, case: Case, held: bool, failure: Option<Failure>) -> Option<Case> {
        if held && case.side > 0.0 {
            return Some(Case { side: -1.0, ..case });
        }
        let (usual, found) = (self.seen.case, &mut self.found);
        match case.grade.rougher() {
            _ if case.kind != usual.kind => found.with_damper = Some(held),
            _ if case.avoids_haulers != usual.avoids_haulers => found.with_hauler = Some(held),
            _ if !held => found.failure = failure,
            rougher => {
                found.grade = case.grade;
                if let Some(grade) = rougher {
                    return Some(Case { grade, ..usual });
                }
            }
        }
        let roughest = Case { grade: found.grade, ..usual };
        let has_dampers = self.before.tower.site().offers.contains(&FloorKind::Damper);
        if usual.avoids_haulers && found.with_hauler.is_none() {
            Some(Case { avoids_haulers: false, ..roughest })
        } else {
            let untried = has_dampers && found.with_damper.is_none();
            untried.then_some(Case { kind: FloorKind::Damper, ..roughest })
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.seen.ending().filter(|&ending| ending != Ending::Won || self.unseen.is_none())
    }

    /// `None` until every trial is over, and if even the one that is seen broke something.
    pub fn forgiveness(&self) -> Option<Forgiveness> {
        let whole = self.seen.span.bridge.broken() == self.before.bridge.broken();
        (whole && self.unseen.is_none()).then_some(self.found)
    }
}
