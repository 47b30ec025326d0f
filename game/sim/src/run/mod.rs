//! One attempt at a level of any kind.

mod comparison;
mod playback;
mod recording;
mod timeline;
mod verdict;

pub use comparison::{Comparison, Target};
pub use playback::Playback;
pub use recording::{Options, Recording};
pub use verdict::{Summary, Verdict};

use crate::{
    TICKS_PER_SECOND,
    bridge::{Bridge, BridgeEvent},
    design::{self, Design, DesignError},
    ending::{Cause, Ending},
    geometry::Pose,
    level::{Goal, Kind, Level, Site},
    skyspan::Skyspan,
    tower::{Tower, TowerEvent},
};
use std::{hash::Hasher, sync::Arc};

/// A run that is undecided after this many ticks is lost, so that any recording can be judged in
/// bounded time: a quarter of an hour with a bridge to solve, and twelve hours without.
const LONGEST_BRIDGE_RUN: u32 = 15 * 60 * TICKS_PER_SECOND;
const LONGEST_TOWER_RUN: u32 = 12 * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Bridge(BridgeEvent),
    Tower(TowerEvent),
}

/// What is being simulated, for each kind of site.
#[derive(Clone)]
enum Works {
    Bridge(Box<Bridge>),
    Tower(Box<Tower>),
    Skyspan(Box<Skyspan>),
}

#[derive(Clone)]
pub struct Run {
    level: Arc<Level>,
    design: Arc<Design>,
    options: Options,
    works: Works,
    tick: u32,
    drops: Vec<u32>,
    bridge_events: Vec<BridgeEvent>,
    tower_events: Vec<TowerEvent>,
    verdict: Option<Verdict>,
}

/// Plays a recording to its end.
pub fn perform(level: Arc<Level>, recording: &Recording) -> Result<Verdict, DesignError> {
    Ok(Run::new(level, recording.design.clone(), recording.options())?.finish(&recording.drops))
}

impl Run {
    pub fn new(
        level: Arc<Level>,
        design: Design,
        mut options: Options,
    ) -> Result<Self, DesignError> {
        design::check(&level, &design)?;
        options.load_test &= level.kind() == Kind::Skyspan;
        let tower = |site: &_| Tower::new(level.clone(), Clone::clone(site), options.relaxed);
        let played = match options.extras {
            0 => level.clone(),
            extras => level.with_extras(extras).into(),
        };
        let works = match &level.site {
            Site::Bridge(_) => Works::Bridge(Bridge::new(&played, &design).into()),
            Site::Tower(site) => Works::Tower(tower(site).into()),
            Site::Skyspan(_, site) => {
                let tower = (!options.load_test).then(|| tower(site));
                Works::Skyspan(Skyspan::new(played, site, &design, tower)?.into())
            }
        };
        Ok(Self {
            level,
            design: Arc::new(design),
            options,
            works,
            tick: 0,
            drops: Vec::new(),
            bridge_events: Vec::new(),
            tower_events: Vec::new(),
            verdict: None,
        })
    }

    /// Runs one tick. After the verdict it goes on for show.
    pub fn step(&mut self) {
        self.tick += 1;
        match &mut self.works {
            Works::Bridge(bridge) => bridge.step(&mut self.bridge_events),
            Works::Tower(tower) => tower.step(&mut self.tower_events),
            Works::Skyspan(skyspan) => {
                skyspan.step(&mut self.bridge_events, &mut self.tower_events)
            }
        }
        if let Some(ending) = self.ending() {
            self.conclude(ending);
        }
    }

    /// Lets the hanging floor go. Returns false if there is none.
    pub fn drop_floor(&mut self) -> bool {
        let dropped =
            self.works.tower_mut().is_some_and(|tower| tower.release(&mut self.tower_events));
        if dropped {
            self.drops.push(self.tick);
        }
        dropped
    }

    /// Runs to the verdict, dropping floors at these ticks and discarding the events.
    pub fn finish(&mut self, drops: &[u32]) -> Verdict {
        let drops = in_order(drops.to_vec());
        loop {
            self.drain_events().for_each(drop);
            if let Some(verdict) = self.verdict {
                return verdict;
            }
            self.follow(&drops);
        }
    }

    /// Brings a new run to where an interrupted one had got, discarding the events.
    pub fn resume(&mut self, drops: &[u32], tick: u32) {
        let drops = in_order(drops.to_vec());
        while self.tick < tick && self.verdict.is_none() {
            self.drop_if_due(&drops);
            self.step();
            self.drain_events().for_each(drop);
        }
        self.drop_if_due(&drops);
    }

    fn drop_if_due(&mut self, drops: &[u32]) {
        if drops.binary_search(&self.tick).is_ok() {
            self.drop_floor();
        }
    }

    /// One tick of a recording.
    fn follow(&mut self, drops: &[u32]) {
        self.drop_if_due(drops);
        // On solid ground nothing more can happen once the drops are spent. A bridge may yet fall.
        let spent = drops.last().is_none_or(|&last| last < self.tick);
        if spent && matches!(&self.works, Works::Tower(tower) if tower.ready()) {
            self.conclude(Ending::Lost(Cause::Unfinished));
        }
        self.step();
    }

    /// How the run ends, if it does so at this tick.
    fn ending(&self) -> Option<Ending> {
        if self.verdict.is_some() {
            return None;
        }
        let (ending, longest) = match &self.works {
            Works::Bridge(bridge) => (bridge.ending(), LONGEST_BRIDGE_RUN),
            Works::Tower(tower) => (tower.ending(), LONGEST_TOWER_RUN),
            Works::Skyspan(skyspan) => (skyspan.ending(), LONGEST_BRIDGE_RUN),
        };
        ending.or((self.tick >= longest).then_some(Ending::Lost(Cause::Unfinished)))
    }

    fn conclude(&mut self, ending: Ending) {
        if let Some(tower) = self.works.tower_mut().filter(|_| ending != Ending::Won) {
            tower.end(ending, &mut self.tower_events);
        }
        let cost = self.cost();
        let broken = self.bridge().map_or(0, |bridge| bridge.broken() as u32);
        let residents = self.tower().map_or(0, Tower::residents);
        let goals = self.level.goals().map(|goal| match goal {
            _ if ending != Ending::Won || self.options.load_test => false,
            Goal::Cross | Goal::Finish => true,
            Goal::Budget(budget) => budget.is_none_or(|budget| cost <= budget),
            Goal::NothingBroken => broken == 0,
            Goal::Residents(least) => residents >= least,
        });
        self.verdict = Some(Verdict {
            rules: self.options.rules,
            ending,
            stars: goals.into_iter().map(u8::from).sum(),
            goals,
            cost,
            peak_load: self.bridge().map_or(0.0, Bridge::peak_load),
            broken,
            floors: self.tower().map_or(0, Tower::floors),
            residents,
            hash: self.hash(),
            tick: self.tick,
        });
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        let tower = self.tower_events.drain(..).map(Event::Tower);
        self.bridge_events.drain(..).map(Event::Bridge).chain(tower)
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    /// What the design costs under the run's rules, in dollars.
    pub fn cost(&self) -> u32 {
        self.design.cost_under(self.options.rules)
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn bridge(&self) -> Option<&Bridge> {
        match &self.works {
            Works::Bridge(bridge) => Some(bridge),
            Works::Tower(_) => None,
            Works::Skyspan(skyspan) => Some(&skyspan.bridge),
        }
    }

    /// `None` on a bridge level, and in a load test.
    pub fn tower(&self) -> Option<&Tower> {
        match &self.works {
            Works::Bridge(_) => None,
            Works::Tower(tower) => Some(tower),
            Works::Skyspan(skyspan) => skyspan.tower.as_ref(),
        }
    }

    /// In Skyspan, the place on the deck under the middle of the plinth.
    pub fn plinth(&self, alpha: f64) -> Option<Pose> {
        let Works::Skyspan(skyspan) = &self.works else { return None };
        Some(skyspan.plinth.pose(alpha))
    }

    /// In a load test, how much of the finished tower's weight is on the plinth, from 0 to 1.
    pub fn test_weight(&self) -> Option<f64> {
        let Works::Skyspan(skyspan) = &self.works else { return None };
        skyspan.test_weight()
    }

    /// Fixed once it is set.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The ticks at which floors have been let go.
    pub fn drops(&self) -> &[u32] {
        &self.drops
    }

    /// What the player has done so far.
    pub fn recording(&self) -> Recording {
        Recording {
            design: self.design().clone(),
            drops: self.drops.clone(),
            relaxed: self.options.relaxed,
            extras: self.options.extras,
        }
    }

    /// A digest of the present state, the same on every platform.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write_u32(self.tick);
        if let Some(bridge) = self.bridge() {
            bridge.hash_into(&mut hasher);
        }
        if let Some(tower) = self.tower() {
            tower.digest(&mut hasher);
        }
        hasher.finish()
    }
}

impl Works {
    fn tower_mut(&mut self) -> Option<&mut Tower> {
        match self {
            Self::Bridge(_) => None,
            Self::Tower(tower) => Some(tower),
            Self::Skyspan(skyspan) => skyspan.tower.as_mut(),
        }
    }
}

fn in_order(mut drops: Vec<u32>) -> Vec<u32> {
    drops.sort_unstable();
    drops
}
