//! Takes a bridge through its level's schedule: step by step, with its ships, quakes and gales.

use super::{
    Bridge, BridgeEvent, BridgeLoss,
    machines::Stage,
    mishap::{Occasion, Sign},
    traveller::Traveller,
};
use crate::{
    STEP,
    geometry::{Area, DVec2},
    level::{Act, Level, Scheduled},
    machinery::Gale,
    ship::{self, ABREAST, PASSAGE, Ship},
    vehicle::Vehicle,
};
use std::sync::Arc;

/// Ticks between looks at what a ship touches. A falling beam goes a few centimetres in them.
const LOOKOUT_TICKS: u32 = 4;

#[derive(Clone, Debug)]
pub(super) struct Timetable {
    plan: Arc<Plan>,
    /// The present step's place among the steps, and the ticks since it began.
    index: usize,
    ticks: u32,
    over: bool,
    /// The floors that stand on the bridge, which a step may be waiting for.
    floors: u32,
}

#[derive(Debug)]
struct Plan {
    events: Vec<Scheduled>,
    steps: Vec<u32>,
    openings: Vec<u32>,
    /// Whether it goes by a tower's floors. Then the tower feels it, and the haulers make way.
    timed: bool,
}

impl Timetable {
    /// It has those of the level's events that are `wanted`, and none that is switched off.
    pub fn new(level: &Level, wanted: impl Fn(&Scheduled) -> bool) -> Self {
        let events = level.schedule().iter().filter(|it| !it.optional && wanted(it));
        let events = Vec::from_iter(events.copied());
        let mut steps = level.steps();
        steps.retain(|&step| {
            events.iter().any(|it| it.step == step) || level.traffic_steps().any(|it| it == step)
        });
        let over = events.is_empty() && steps.len() <= 1;
        let timed = level.tower().is_some() && events.iter().any(|it| it.floor > 0);
        let plan = Plan { events, steps, openings: level.openings(), timed };
        Self { plan: plan.into(), index: 0, ticks: 0, over, floors: u32::MAX }
    }

    pub fn step(&self) -> u32 {
        self.plan.steps.get(self.index).copied().unwrap_or(0)
    }

    /// Whether nothing is left to happen but the last step's traffic.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Whether the present step needs more floors.
    fn is_waiting(&self) -> bool {
        self.plan.events.iter().any(|it| it.step == self.step() && it.floor > self.floors)
    }

    pub fn is_between_steps(&self) -> bool {
        self.index > 0 && self.ticks == 0
    }

    pub fn weather(&self) -> Option<Occasion> {
        self.acts().filter(|_| self.ticks > 0 && !self.over).find_map(|act| match act {
            Act::Quake(_) => Some(Occasion::Quake),
            Act::Gale(_) => Some(Occasion::Gale),
            _ => None,
        })
    }

    fn acts(&self) -> impl Iterator<Item = Act> {
        self.plan.events.iter().filter(|it| it.step == self.step()).map(|it| it.act)
    }

    /// Since the step began, `alpha` of the way through the last tick.
    fn seconds(&self, alpha: f64) -> f64 {
        (f64::from(self.ticks) - 1.0 + alpha).max(0.0) * STEP
    }

    /// The openings in force once this step's are made, if it has any or closes them.
    fn opens(&self, open: u8) -> Option<u8> {
        let closed = self.acts().any(|act| act == Act::Close).then_some(0);
        let opening = self.plan.openings.iter().position(|&step| step == self.step());
        let opening = opening.filter(|_| self.acts().any(|act| act == Act::Open));
        opening.map(|bit| closed.unwrap_or(open) | 1 << bit).or(closed)
    }

    fn has_passed(&self) -> bool {
        self.acts().all(|act| {
            self.seconds(1.0)
                >= match act {
                    Act::Open | Act::Close => 0.0,
                    Act::Ship(_) => PASSAGE,
                    Act::Quake(quake) => quake.seconds,
                    Act::Gale(gale) => gale.seconds,
                }
        })
    }
}

impl Bridge {
    /// The number of the schedule's present step.
    pub fn schedule_step(&self) -> u32 {
        self.timetable.step()
    }

    pub(crate) fn set_floors(&mut self, floors: u32) {
        self.timetable.floors = floors;
    }

    pub(crate) fn is_timed_by_floors(&self) -> bool {
        self.timetable.plan.timed
    }

    /// Whether the schedule has nothing to do until more floors stand.
    pub(crate) fn is_quiet(&self) -> bool {
        self.timetable.over || self.timetable.is_waiting()
    }

    /// Whether it is open or about to be, so that no hauler should set off.
    pub(crate) fn is_closed_to_haulers(&self) -> bool {
        let (timetable, machines) = (&self.timetable, &self.framework.machines);
        let opening = !self.is_quiet() && timetable.acts().any(|act| act == Act::Open);
        timetable.plan.timed && (opening || machines.open() != 0 || machines.stage() != Stage::Idle)
    }

    /// Whether a ship, a quake, a gale or a stroke is in progress or next.
    pub(crate) fn is_busy(&self) -> bool {
        !self.is_quiet() && self.timetable.acts().next().is_some()
    }

    pub(crate) fn is_quaking(&self) -> bool {
        matches!(self.timetable.weather(), Some(Occasion::Quake))
    }

    /// The ships that are passing, each with the seconds since it came in sight.
    pub fn ships(&self, alpha: f64) -> impl Iterator<Item = (Ship, f64)> {
        let seconds = self.timetable.seconds(alpha);
        self.timetable.acts().filter_map(move |act| match act {
            Act::Ship(ship) if self.timetable.ticks > 1 && seconds < PASSAGE => {
                Some((ship, seconds))
            }
            _ => None,
        })
    }

    /// The ships of the next step that has any, which can be seen far off.
    pub fn coming_ships(&self) -> impl Iterator<Item = Ship> {
        let ships = self.timetable.plan.events.iter().filter_map(Scheduled::ship);
        let begun =
            |step| (step, 0) < (self.timetable.step(), self.timetable.ticks.saturating_sub(1));
        let next = ships.clone().map(|(step, _)| step).filter(|&step| !begun(step)).min();
        ships.filter(move |&(step, _)| Some(step) == next).map(|(_, ship)| ship)
    }

    /// How far to the right a quake has moved the ground, and with it every place given here.
    pub fn ground_shift(&self, alpha: f64) -> f64 {
        self.total(|act| match act {
            Act::Quake(quake) => quake.shift(self.timetable.seconds(alpha)),
            _ => 0.0,
        })
    }

    /// A gale's speed, in metres a second; positive blows to the right.
    pub fn wind(&self) -> f64 {
        self.total(|act| match act {
            Act::Gale(gale) => gale.wind(self.timetable.seconds(1.0)),
            _ => 0.0,
        })
    }

    fn total(&self, of: impl Fn(Act) -> f64) -> f64 {
        self.timetable.acts().fold(0.0, |total, act| total + of(act))
    }

    /// Comes before each step of the structure.
    pub(super) fn begin_schedule_tick(&mut self, events: &mut Vec<BridgeEvent>) {
        if self.timetable.over || !self.settled() {
            return;
        }
        if self.timetable.ticks == 0 {
            let step = self.timetable.step();
            let crossing = || !self.traffic.iter().all(|it| it.driver.is_resting(step));
            let shut = self.framework.machines.open() == 0;
            if self.timetable.is_waiting() || (shut && self.is_closed_to_haulers() && crossing()) {
                return;
            }
            events.push(BridgeEvent::Began(self.timetable.step()));
            if let Some(open) = self.timetable.opens(self.framework.machines.open()) {
                self.begin_opening(open);
            }
        }
        self.timetable.ticks += 1;
        self.framework.structure.gravity.x = self.total(|act| match act {
            Act::Quake(quake) => quake.lurch(self.timetable.seconds(1.0)),
            _ => 0.0,
        });
        let wind = self.wind();
        for index in 0..if wind == 0.0 { 0 } else { self.framework.layout.beams.len() } {
            let ([a, b], framework) = (self.framework.ends(index, 1.0), &mut self.framework);
            if framework.is_whole(index) && a.y.max(b.y) > self.land.water {
                let force = Gale::force(wind, framework.layout.beams[index].material, b - a);
                for joint in framework.layout.members[index].ends {
                    framework.structure.push(joint, force / 2.0);
                }
            }
        }
    }

    /// Comes after it.
    pub(super) fn end_schedule_tick(&mut self, events: &mut Vec<BridgeEvent>) {
        if self.timetable.over || self.timetable.ticks == 0 {
            return;
        }
        self.follow_opening(events);
        let seconds = self.timetable.seconds(1.0);
        if (ABREAST[0]..ABREAST[1]).contains(&seconds) && self.tick.is_multiple_of(LOOKOUT_TICKS) {
            let (plan, step) = (self.timetable.plan.clone(), self.timetable.step());
            for (_, ship) in
                plan.events.iter().filter_map(Scheduled::ship).filter(|it| it.0 == step)
            {
                self.run_into(ship, events);
            }
        }
        if self.framework.machines.stage() != Stage::Idle || !self.timetable.has_passed() {
            return;
        }
        self.framework.structure.gravity.x = 0.0;
        let (step, timetable) = (self.timetable.step(), &mut self.timetable);
        if timetable.index + 1 >= timetable.plan.steps.len() || self.loss.is_some() {
            timetable.over = true;
        } else if self.traffic.iter().all(|Traveller { driver, .. }| {
            // Haulers keep coming, so a step would wait for them for ever.
            driver.is_resting(step)
                || (timetable.plan.timed && driver.trip.vehicle == Vehicle::Hauler)
        }) {
            (timetable.index, timetable.ticks) = (timetable.index + 1, 0);
        }
    }

    /// Breaks whatever is in a ship's way, which loses the level.
    fn run_into(&mut self, ship: Ship, events: &mut Vec<BridgeEvent>) {
        let outline = ship.outline();
        let bounds = outline.iter().fold(Area::between(ship.at, ship.at), |area, &corner| Area {
            min: area.min.min(corner),
            max: area.max.max(corner),
        });
        let near =
            |[a, b]: [DVec2; 2]| (a.min(b).cmple(bounds.max) & a.max(b).cmpge(bounds.min)).all();
        for index in 0..self.framework.layout.beams.len() {
            let ends = Some(self.framework.ends(index, 1.0))
                .filter(|&ends| self.framework.is_whole(index) && near(ends));
            let Some(at) = ends.and_then(|ends| ship::overlap(&outline, ends)) else { continue };
            if self.loss.is_none() {
                self.loss = Some(BridgeLoss::ShipStruck);
                self.mishap
                    .note(Sign::Strike(self.framework.layout.beams[index], at), &self.framework);
                events.push(BridgeEvent::Struck { at });
            }
            self.snap(index, events);
        }
    }
}
