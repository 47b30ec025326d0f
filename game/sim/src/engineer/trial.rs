//! Tries one design in the game's own simulation, and measures how far it is from holding.
//!
//! Its beams do not break, so that a design that is too weak shows by how much, and where.

use super::task::Task;
use crate::{
    beam::Beam,
    bridge::{Bridge, BridgeEvent},
    design::Design,
    ending::Ending,
    geometry::share_along,
    skyspan::{self, Skyspan},
    tower::{Tower, TowerEvent},
};

/// A tick costs about as much for each vehicle as for this many beams, and for a tower likewise.
const VEHICLE_WORK: usize = 25;
/// Beams times ticks in a slice, and in the crossing that counts as one trial: a car, 25 beams, 8 s.
const SLICE: usize = 2500;
const TRIAL: f64 = 100_000.0;
/// A structure with a beam this far past its limit has lost its shape.
const WRECKED: f64 = 8.0;
/// A load or a price this far over adds as much to a fault as one piece too many.
const PIECE: f64 = 0.1;
/// The least fault of a design that does not hold, so that nearly holding is never good enough.
const LEAST_FAULT: f64 = 0.01;
/// No trial lasts longer, in ticks.
const LONGEST: u32 = 200 * crate::TICKS_PER_SECOND;

/// The most that a beam was pulled and pushed, in newtons.
pub(super) type Forces = [f64; 2];

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub design: Design,
    /// Zero if it holds; up to 1 if it would with stronger or fewer beams; up to 2 if it falls.
    pub fault: f64,
    /// Whether the fault stayed within the trial's allowance. If not, it is at least this great.
    pub passed: bool,
    /// For each of the design's beams.
    pub forces: Vec<Forces>,
    /// The work that it took, in trials.
    pub weight: f64,
}

impl Finding {
    pub fn holds(&self) -> bool {
        self.fault == 0.0
    }

    pub fn stands(&self) -> bool {
        self.passed && self.fault < 1.0
    }
}

enum Subject {
    Crossing(Box<Bridge>),
    Landings(Box<skyspan::Trial>),
}

impl Subject {
    fn all(task: &Task, design: &Design) -> Option<Vec<Self>> {
        let Some(site) = task.level.skyspan() else {
            let mut bridge = Bridge::new(&task.level, design);
            bridge.make_unbreakable();
            return Some(vec![Self::Crossing(bridge.into())]);
        };
        let mut span = match task.rest.clone() {
            Some(mut span) => span.rebuild(design).map(|()| span),
            None => Skyspan::new(
                task.level.clone(),
                design,
                Tower::new(task.level.clone(), site.clone(), false),
            ),
        }
        .ok()?;
        span.bridge.make_unbreakable();
        let trials = skyspan::Trial::of_grade(span, task.grade, task.extra_floors);
        Some(trials.into_iter().map(|trial| Self::Landings(trial.into())).collect())
    }

    fn bridge(&self) -> &Bridge {
        match self {
            Self::Crossing(bridge) => bridge,
            Self::Landings(trial) => &trial.span.bridge,
        }
    }

    fn step(&mut self, events: &mut (Vec<BridgeEvent>, Vec<TowerEvent>)) -> Option<Ending> {
        match self {
            Self::Crossing(bridge) => {
                bridge.step(&mut events.0);
                bridge.ending()
            }
            Self::Landings(trial) => {
                trial.step(&mut events.0, &mut events.1);
                trial.ending()
            }
        }
    }
}

pub(super) struct Trial<'a> {
    task: &'a Task,
    design: Design,
    allowance: f64,
    /// Those that are still to finish, once it has begun.
    subjects: Option<Vec<Subject>>,
    /// The greatest loads in tension and in compression: of the design's members, then the level's.
    loads: Vec<[f64; 2]>,
    /// What counts against it whatever its loads.
    excess: f64,
    /// The furthest that the road has moved, in metres.
    sag: f64,
    /// How far it had got, from 0 to 1, when it was lost.
    lost: Option<f64>,
    ticks: u32,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task, design: Design) -> Self {
        let over = |purse| design.cost().saturating_sub(purse) as f64 / f64::from(purse).max(1.0);
        let excess = PIECE * task.excess(&design) as f64 + task.purse.map_or(0.0, over);
        let (allowance, loads) = (f64::INFINITY, Vec::new());
        Self {
            task,
            design,
            allowance,
            subjects: None,
            loads,
            excess,
            sag: 0.0,
            lost: None,
            ticks: 0,
        }
    }

    /// Has it stop as soon as its fault is known to be greater than this.
    pub fn allowing(self, allowance: f64) -> Self {
        Self { allowance, ..self }
    }

    fn work_per_tick(&self) -> usize {
        let level = &self.task.level;
        let bodies = level.traffic().len().max(1) + usize::from(level.tower().is_some());
        self.design.beams().len() + level.prebuilt().len() + VEHICLE_WORK * bodies
    }

    /// Runs one slice, and says whether the trial is over.
    pub fn advance(&mut self) -> bool {
        let ticks = SLICE.div_ceil(self.work_per_tick());
        let Some(subjects) = &mut self.subjects else {
            if self.fault() <= self.allowance {
                self.subjects = Subject::all(self.task, &self.design);
                self.lost = self.subjects.is_none().then_some(0.0);
            }
            return self.subjects.is_none();
        };
        let Some(subject) = subjects.last_mut() else { return true };
        let mut events = Default::default();
        let ending = (0..ticks).find_map(|_| subject.step(&mut events));
        self.ticks += ticks as u32;
        let bridge = subject.bridge();
        for (index, [pulled, pushed]) in bridge.peak_loads().enumerate() {
            match self.loads.get_mut(index) {
                Some(most) => *most = [most[0].max(pulled), most[1].max(pushed)],
                None => self.loads.push([pulled, pushed]),
            }
        }
        if self.task.most_sag.is_some() {
            self.sag = self.sag.max(bridge.road_movement());
        }
        let is_mishap =
            |event: &_| matches!(event, BridgeEvent::Falling { .. } | BridgeEvent::Broke { .. });
        let is_wrecked = bridge.structure().worst_load() > WRECKED || self.ticks > LONGEST;
        if is_wrecked || events.0.iter().any(is_mishap) || matches!(ending, Some(Ending::Lost(_))) {
            self.lost = Some(progress(self.task, bridge));
        } else if ending.is_some() {
            subjects.pop();
        }
        subjects.is_empty() || self.lost.is_some() || self.fault() > self.allowance
    }

    fn fault(&self) -> f64 {
        let over =
            |&[pulled, pushed]: &[f64; 2]| (pulled.max(pushed) - self.task.most_load).max(0.0);
        let sag = self.task.most_sag.map_or(0.0, |most| (self.sag / most - 1.0).max(0.0));
        let total = self.excess + sag / 2.0 + self.loads.iter().map(over).sum::<f64>();
        match self.lost {
            Some(progress) => 2.0 - 0.9 * progress,
            None if total == 0.0 => 0.0,
            None => (total / (1.0 + total)).max(LEAST_FAULT),
        }
    }

    pub fn finding(self) -> Finding {
        let (fault, work) = (self.fault(), self.work_per_tick());
        let mut loads = self.loads.into_iter();
        let forces = |beam: &Beam| {
            let [pulled, pushed] =
                beam.is_member().then(|| loads.next()).flatten().unwrap_or_default();
            let material = beam.material.properties();
            [pulled * material.strength, pushed * material.compression_limit(beam.length())]
                .map(|force| if force.is_finite() { force } else { 0.0 })
        };
        /// Making a bridge costs about as much as this many of its ticks.
        const SETTING_UP: u32 = 30;
        Finding {
            forces: self.design.beams().iter().map(forces).collect(),
            design: self.design,
            fault,
            passed: fault <= self.allowance,
            weight: f64::from(self.ticks + SETTING_UP) * work as f64 / TRIAL,
        }
    }
}

/// How much of the traffic's way, and of the schedule, is behind.
fn progress(task: &Task, bridge: &Bridge) -> f64 {
    let (trips, steps) = (task.level.traffic(), task.level.steps());
    let covered = bridge.vehicles(1.0).map(|vehicle| {
        let trip = trips[vehicle.trip];
        share_along(trip.start, trip.flag, vehicle.body.centre)
    });
    let done = steps.partition_point(|&step| step < bridge.schedule_step());
    ((covered.sum::<f64>() + done as f64) / (trips.len() + steps.len()).max(1) as f64).min(1.0)
}
