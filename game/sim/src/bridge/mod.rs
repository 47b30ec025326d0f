//! A bridge under test: its beams, the traffic on it and whatever has broken off.

mod chassis;
mod contact;
mod debris;
mod deck;
mod driver;
mod failure;
mod flight;
mod footing;
mod framework;
mod guy;
mod guying;
mod land;
mod layout;
mod machines;
mod mishap;
mod rebuild;
mod rehearsal;
mod sag;
mod snag;
mod surfaces;
mod timetable;
mod traveller;
mod tuning;
mod view;

pub(crate) use deck::pulse;
pub use failure::{Break, Failure};
pub use flight::Flight;
pub use layout::Layout;
pub(crate) use mishap::Occasion;
pub use rehearsal::Rehearsal;
pub use sag::Sag;
pub use tuning::{GRAVITY, TUNING, Tuning};
pub use view::{
    Activity, BeamView, BridgeEvent, BridgeLoss, Crossing, DeckPoint, PieceView, VehicleView,
};

use crate::{
    STEP,
    beam::Beam,
    design::Design,
    ending::{Cause, Ending},
    geometry::{DVec2, Point},
    level::{Level, Scheduled, Trip},
    solver::Structure,
    vehicle::Vehicle,
};
use debris::Debris;
use deck::{Blow, Burden};
use footing::Footings;
use framework::Framework;
use land::Land;
use mishap::{Mishap, Sign};
use rebuild::Release;
use snag::Watch;
use std::{hash::Hasher, sync::Arc};
use timetable::Timetable;
use traveller::Traveller;

/// The most times that each contact is brought into line with the others in a step. Suspensions
/// are soft and start from their last forces, so only a crash needs more than one.
const CONTACT_PASSES: usize = 4;
/// Ticks between looks at which joints are under water or lost.
const SOUNDING_TICKS: u32 = 12;
/// The least speed at which a joint splashes, in metres a second.
const SPLASH_SPEED: f64 = 1.5;
/// Ticks for which a break alarms the drivers.
const FRIGHT_TICKS: u32 = 300;
/// Ticks after a jolt in which a break is put down to it.
const BLAME_TICKS: u32 = 180;

#[derive(Clone, Debug)]
pub struct Bridge {
    framework: Framework,
    land: Arc<Land>,
    anchors: Arc<[Point]>,
    footings: Footings,
    /// For each joint, whether it is under water.
    wet: Vec<bool>,
    debris: Debris,
    traffic: Vec<Traveller>,
    /// What each hauler carries, in kilograms.
    cargo: f64,
    burdens: Vec<Burden>,
    blows: Vec<Blow>,
    releases: Vec<Release>,
    /// The last jolt, and its tick.
    jolt: Option<(Occasion, u32)>,
    /// The tick until which it is heavily damped, as it is at the start.
    steadied: u32,
    timetable: Timetable,
    watch: Watch,
    tick: u32,
    loss: Option<BridgeLoss>,
    peak_load: f64,
    mishap: Mishap,
    last_break_tick: Option<u32>,
    broken: usize,
    unbreakable: bool,
}

impl Bridge {
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::with_events(level, design, |_| true)
    }

    fn with_events(level: &Level, design: &Design, wanted: impl Fn(&Scheduled) -> bool) -> Self {
        let prebuilt = Design::from(level.prebuilt().to_vec());
        let beams = design.beams().iter().chain(prebuilt.beams()).copied();
        let layout = Layout::new(beams, level.anchors());
        let places: Vec<_> = layout.joints.iter().map(|joint| joint.at).collect();
        let land = Land::new(level, &places);
        let mut bridge = Self {
            footings: Footings::of(&layout),
            wet: places.iter().map(|place| place.y < land.water).collect(),
            mishap: Mishap::new(&layout),
            framework: Framework::new(layout),
            land: Arc::new(land),
            debris: Debris::new(),
            traffic: Vec::new(),
            cargo: level.cargo(),
            anchors: level.anchors().into(),
            burdens: Vec::new(),
            blows: Vec::new(),
            releases: Vec::new(),
            jolt: None,
            steadied: 0,
            timetable: Timetable::new(level, wanted),
            watch: Watch::default(),
            tick: 0,
            loss: None,
            peak_load: 0.0,
            last_break_tick: None,
            broken: 0,
            unbreakable: false,
        };
        for (index, &trip) in level.traffic().iter().enumerate() {
            bridge.dispatch(index, trip);
        }
        bridge
    }

    /// Adds a vehicle for the level's trip with this index. Its delay counts from now, or from when
    /// the bridge has its full weight.
    pub fn dispatch(&mut self, index: usize, trip: Trip) {
        let cargo = if trip.vehicle == Vehicle::Hauler { self.cargo } else { 0.0 };
        self.traffic.push(Traveller::new(index, trip, cargo, &self.framework, &self.land));
        self.framework.structure.reserve_handles(self.traffic.len() * 3);
    }

    /// Takes away the vehicles that have reached their flags.
    pub fn retire_arrived(&mut self) {
        self.traffic.retain(|traveller| traveller.driver.status != Crossing::Crossed);
    }

    pub(crate) fn clear_traffic(&mut self) {
        self.traffic.clear();
    }

    /// Lets its beams pass their limits, so that one run shows all that each would have to bear.
    pub(crate) fn make_unbreakable(&mut self) {
        self.unbreakable = true;
    }

    /// Each beam's greatest loads in tension and in compression.
    pub(crate) fn peak_loads(&self) -> impl Iterator<Item = [f64; 2]> {
        let Framework { layout, structure, .. } = &self.framework;
        (0..layout.beams.len()).map(|index| structure.peaks(index))
    }

    /// How far any joint of the road now is from where it was built, in metres.
    pub(crate) fn road_movement(&self) -> f64 {
        let Framework { layout, structure, .. } = &self.framework;
        let joints = layout.roads.iter().flat_map(|&road| layout.members[road].ends);
        let moved =
            |joint| structure.position(joint, 1.0).distance_squared(layout.joints[joint].at);
        joints.map(moved).fold(0.0, f64::max).sqrt()
    }

    /// Damps it heavily for so many seconds.
    pub fn steady(&mut self, seconds: f64) {
        self.steadied = self.tick + (seconds / STEP) as u32;
    }

    /// Puts a break in the next moments down to this.
    pub(crate) fn blame(&mut self, occasion: Occasion) {
        self.jolt = Some((occasion, self.tick));
    }

    /// Whether every vehicle has arrived, or waits for a later step.
    pub(crate) fn has_no_traffic(&self) -> bool {
        self.traffic.iter().all(|traveller| traveller.driver.is_resting(self.timetable.step()))
    }

    /// Whether the bridge has come to rest under its own weight.
    pub fn settled(&self) -> bool {
        f64::from(self.tick) * STEP >= TUNING.settling
    }

    pub fn step(&mut self, events: &mut Vec<BridgeEvent>) {
        if self.tick.is_multiple_of(SOUNDING_TICKS) {
            self.sound_depths(events);
        }
        self.tick = self.tick.saturating_add(1);
        let eased = (f64::from(self.tick) * STEP / TUNING.easing).min(1.0);
        self.framework.structure.gravity.y = -GRAVITY * eased * eased * (3.0 - 2.0 * eased);
        self.begin_schedule_tick(events);
        let Framework { machines, structure, layout, .. } = &mut self.framework;
        machines.work(structure, layout, structure.gravity.y / -GRAVITY);
        self.apply_burdens();
        self.apply_releases();
        self.apply_guys(events);
        self.footings.support(&mut self.framework.structure, &self.land);

        for traveller in &mut self.traffic {
            traveller.begin_step(&self.framework, &self.land);
        }
        self.framework.structure.step(|bridge| {
            self.traffic.iter_mut().for_each(|traveller| traveller.touch(bridge));
            for _ in 0..CONTACT_PASSES {
                let traffic = self.traffic.iter_mut();
                if !traffic.fold(false, |again, traveller| again | traveller.relax(bridge)) {
                    break;
                }
            }
        });
        for traveller in &mut self.traffic {
            traveller.end_step(&self.land, events);
            if eased == 1.0 {
                traveller.steer(self.timetable.step(), events);
            }
            if let (Crossing::Failed(loss), None) = (traveller.driver.status, self.loss) {
                self.loss = Some(loss);
                self.mishap.of_trip = traveller.failure(&self.framework, &self.land);
            }
            // A shape that has given way shows as a vehicle begins to fall, but not for long.
            if traveller.falling || self.loss.is_some() {
                self.mishap.note(Sign::Loss, &self.framework);
            }
        }
        self.debris.step(&self.land, self.framework.structure.gravity.x, events);
        self.peak_load = self.peak_load.max(self.load());
        if self.framework.structure.worst_load() > 1.0 && !self.unbreakable {
            self.break_overloaded(events);
        }
        self.end_schedule_tick(events);
    }

    /// Finds the fault in a deck that has given way under a tower.
    pub(crate) fn blame_deck(&mut self) {
        self.mishap.note(Sign::Loss, &self.framework);
        self.mishap.deck_gave_way |= self.loss.is_none();
    }

    fn break_overloaded(&mut self, events: &mut Vec<BridgeEvent>) {
        self.blame_break();
        let worst = self.framework.structure.worst_load();
        for index in 0..self.framework.layout.beams.len() {
            let load = self.framework.structure.load(index);
            if load.abs() > 1.0 {
                if load.abs() == worst {
                    let jolt = self.jolt.filter(|&(_, tick)| self.tick - tick < BLAME_TICKS);
                    let occasion = self.timetable.weather().or(jolt.map(|(occasion, _)| occasion));
                    self.mishap.note(Sign::Break(index, load, occasion), &self.framework);
                }
                self.snap(index, events);
            }
        }
    }

    fn snap(&mut self, index: usize, events: &mut Vec<BridgeEvent>) {
        let beam = self.framework.layout.beams[index];
        let ends = self.framework.ends(index, 1.0);
        let joints = self.framework.layout.members[index].ends;
        let velocities = joints.map(|joint| self.framework.structure.velocity(joint));
        self.debris.shatter(beam.material, ends, velocities);
        events.push(BridgeEvent::Broke { beam, at: ends[0].midpoint(ends[1]) });
        self.last_break_tick = Some(self.tick);
        self.broken += 1;
        self.remove(index);
    }

    fn remove(&mut self, beam: usize) {
        self.framework.remove(beam);
        for joint in self.framework.layout.members[beam].ends {
            if self.framework.has_joint(joint) {
                self.weigh(joint);
            } else {
                self.footings.forget(joint);
            }
        }
        self.traffic.iter_mut().for_each(Traveller::resurvey);
    }

    /// Gives each joint the drag of what it is in, and drops what has fallen out of the world.
    fn sound_depths(&mut self, events: &mut Vec<BridgeEvent>) {
        let free = self.settled() && self.tick >= self.steadied;
        let least_drag = if free { TUNING.air_drag } else { TUNING.settling_drag };
        let mut lost = false;
        for (joint, wet) in self.wet.iter_mut().enumerate() {
            if !self.framework.has_joint(joint) {
                continue;
            }
            let structure = &mut self.framework.structure;
            let place = structure.position(joint, 1.0);
            let was_wet = std::mem::replace(wet, place.y < self.land.water);
            if *wet && !was_wet && structure.velocity(joint).y < -SPLASH_SPEED {
                let at = DVec2::new(place.x, self.land.water);
                events.push(BridgeEvent::Splash { at, size: 1.0 });
            }
            structure.set_drag(joint, least_drag.max(if *wet { TUNING.water_drag } else { 0.0 }));
            lost |= place.y < self.land.abyss;
        }
        if lost {
            for beam in 0..self.framework.layout.beams.len() {
                let gone = self.framework.ends(beam, 1.0).iter().all(|end| end.y < self.land.abyss);
                if gone && self.framework.is_whole(beam) {
                    self.remove(beam);
                }
            }
        }
    }

    /// A failure is final. `Crossed` lasts until another vehicle is dispatched.
    pub fn status(&self) -> Crossing {
        let arrived = |traveller: &Traveller| traveller.driver.status == Crossing::Crossed;
        match self.loss {
            Some(loss) => Crossing::Failed(loss),
            None if self.settled()
                && self.timetable.is_over()
                && self.traffic.iter().all(arrived) =>
            {
                Crossing::Crossed
            }
            None => Crossing::Underway,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.status() {
            Crossing::Underway => None,
            Crossing::Crossed => Some(Ending::Won),
            Crossing::Failed(BridgeLoss::Sank) => Some(Ending::Lost(Cause::Sank)),
            Crossing::Failed(BridgeLoss::Stalled) => Some(Ending::Lost(Cause::Stalled)),
            Crossing::Failed(BridgeLoss::Overturned) => Some(Ending::Lost(Cause::Overturned)),
            Crossing::Failed(BridgeLoss::ShipStruck) => Some(Ending::Lost(Cause::ShipStruck)),
        }
    }

    /// The beam with this index, while it is whole.
    pub fn beam(&self, index: usize, alpha: f64) -> Option<BeamView> {
        self.framework.view(index, alpha)
    }

    pub fn beams(&self, alpha: f64) -> impl Iterator<Item = BeamView> {
        (0..self.framework.parts()).filter_map(move |index| self.beam(index, alpha))
    }

    /// The whole beam that is nearest to its limit.
    pub fn hardest_worked(&self, alpha: f64) -> Option<BeamView> {
        self.beams(alpha).max_by(|a, b| a.load.abs().total_cmp(&b.load.abs()))
    }

    pub fn pieces(&self, alpha: f64) -> impl Iterator<Item = PieceView> {
        self.debris.views(alpha)
    }

    pub fn joints(&self, alpha: f64) -> impl Iterator<Item = DVec2> {
        let left = (0..self.wet.len()).filter(|&joint| self.framework.has_joint(joint));
        left.map(move |joint| self.framework.structure.position(joint, alpha))
    }

    pub fn vehicles(&self, alpha: f64) -> impl Iterator<Item = VehicleView> {
        let shaken = self.last_break_tick.is_some_and(|tick| self.tick - tick < FRIGHT_TICKS);
        self.traffic.iter().map(move |traveller| traveller.view(alpha, shaken))
    }

    /// The greatest share of its limit that any beam bears now. A beam that breaks counts as 1.
    pub fn load(&self) -> f64 {
        self.framework.structure.worst_load().min(1.0)
    }

    /// The greatest that `load` has been.
    pub fn peak_load(&self) -> f64 {
        self.peak_load
    }

    pub(crate) fn forget_peak_load(&mut self) {
        self.peak_load = 0.0;
    }

    /// The first thing to go wrong. A bridge may be crossed in spite of it.
    pub fn failure(&self) -> Option<Failure> {
        // However the rest of it failed, a road that does not go all the way is the thing to mend.
        let layout = &self.framework.layout;
        let gap = self.traffic.iter().find_map(|traveller| traveller.gap(layout, &self.land));
        gap.or_else(|| self.mishap.failure(layout))
    }

    /// The beam that broke first, unless something else had already gone wrong.
    pub fn first_break(&self) -> Option<Beam> {
        Some(self.failure()?.broken()?.beam)
    }

    /// Each beam with the greatest share of its limit that it bore before anything went wrong.
    pub fn peaks(&self) -> impl Iterator<Item = (Beam, f64)> {
        let peak = |index| self.mishap.peak(index).unwrap_or(self.framework.structure.peak(index));
        self.framework
            .layout
            .beams
            .iter()
            .enumerate()
            .map(move |(index, &beam)| (beam, peak(index)))
    }

    /// Each vehicle's longest jump so far.
    pub fn jumps(&self) -> impl Iterator<Item = Flight> {
        /// Anything shorter, in seconds, is a bump.
        const SHORTEST: f64 = 0.3;
        let flights = self.traffic.iter().map(|traveller| traveller.longest_flight);
        flights.filter(|flight| flight.is_jump() && flight.seconds > SHORTEST)
    }

    /// How many beams have broken.
    pub fn broken(&self) -> usize {
        self.broken
    }

    /// The sum of the forces with which the anchors hold the bridge, in newtons.
    pub fn reactions(&self) -> DVec2 {
        self.framework.structure.reactions()
    }

    /// The weight of the whole beams, their burdens' masses and the traffic on them, in newtons.
    pub fn weight(&self) -> f64 {
        let joints = (0..self.wet.len()).map(|joint| self.framework.structure.mass(joint));
        joints.chain(self.traffic.iter().map(Traveller::mass_on_deck)).sum::<f64>() * GRAVITY
    }

    /// The solver's own view, for measuring it.
    pub fn structure(&self) -> &Structure {
        &self.framework.structure
    }

    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        hasher.write(&self.tick.to_le_bytes());
        hasher.write(&(self.broken as u64).to_le_bytes());
        self.framework.structure.hash_into(hasher);
        self.debris.hash_into(hasher);
        self.traffic.iter().for_each(|traveller| traveller.hash_into(hasher));
    }
}
