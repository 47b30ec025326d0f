//! One attempt at a level of any kind.

mod comparison;
mod play;
mod playback;
mod timeline;
mod verdict;

pub use comparison::{Comparison, Target};
pub use play::{Options, Play};
pub use playback::Playback;
pub use verdict::{Cause, Ending, Summary, Verdict};

use crate::{
    TICKS_PER_SECOND,
    bridge::{Bridge, BridgeEvent, BridgeLoss, Crossing},
    design::{self, Design, Refusal},
    geometry::Pose,
    level::{Kind, Level},
    skyspan::Skyspan,
    tower::{Outcome, Tower, TowerEvent},
};
use std::{hash::Hasher, sync::Arc};

/// A run that is undecided after this many ticks is lost, so that any play can be judged in
/// bounded time: a quarter of an hour with a bridge to solve, and twelve hours without.
const LONGEST_BRIDGE_RUN: u32 = 15 * 60 * TICKS_PER_SECOND;
const LONGEST_TOWER_RUN: u32 = 12 * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Bridge(BridgeEvent),
    Tower(TowerEvent),
}

#[derive(Clone)]
pub struct Run {
    level: Arc<Level>,
    design: Arc<Design>,
    options: Options,
    bridge: Option<Bridge>,
    tower: Option<Tower>,
    skyspan: Option<Skyspan>,
    tick: u32,
    drops: Vec<u32>,
    bridge_events: Vec<BridgeEvent>,
    tower_events: Vec<TowerEvent>,
    verdict: Option<Verdict>,
}

/// Plays a recorded play to its end.
pub fn perform(level: Arc<Level>, play: &Play) -> Result<Verdict, Refusal> {
    let options = Options { relaxed: play.relaxed, ..Options::default() };
    Ok(Run::new(level, play.design.clone(), options)?.finish(&play.drops))
}

impl Run {
    pub fn new(level: Arc<Level>, design: Design, mut options: Options) -> Result<Self, Refusal> {
        design::check(&level, &design)?;
        options.load_test &= level.kind() == Kind::Skyspan;
        let (bridge, skyspan) = match (&level.bridge, &level.tower) {
            (Some(_), Some(site)) => {
                let (bridge, skyspan) = Skyspan::new(&level, site, &design, options.load_test)?;
                (Some(bridge), Some(skyspan))
            }
            (None, Some(_)) => (None, None),
            (_, None) => (Some(Bridge::new(&level, &design)), None),
        };
        Ok(Self {
            tower: Tower::new(level.clone(), options.relaxed).filter(|_| !options.load_test),
            level,
            design: Arc::new(design),
            options,
            bridge,
            skyspan,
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
        if let Some(bridge) = &mut self.bridge {
            bridge.step(&mut self.bridge_events);
            if let Some(skyspan) = &mut self.skyspan {
                skyspan.step(bridge, self.tower.as_mut(), &mut self.tower_events);
            }
        }
        if let Some(tower) = &mut self.tower {
            tower.step(&mut self.tower_events);
        }
        if let Some(ending) = self.ending() {
            self.conclude(ending);
        }
    }

    /// Lets the hanging floor go. Returns false if there is none.
    pub fn drop_floor(&mut self) -> bool {
        let dropped =
            self.tower.as_mut().is_some_and(|tower| tower.release(&mut self.tower_events));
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

    /// One tick of a recorded play.
    fn follow(&mut self, drops: &[u32]) {
        self.drop_if_due(drops);
        // On solid ground nothing more can happen once the drops are spent. A bridge may yet fall.
        let spent = drops.last().is_none_or(|&last| last < self.tick);
        if spent && self.bridge.is_none() && self.tower.as_ref().is_some_and(Tower::ready) {
            self.conclude(Ending::Lost(Cause::Unfinished));
        }
        self.step();
    }

    /// How the run ends, if it does so at this tick.
    fn ending(&self) -> Option<Ending> {
        if self.verdict.is_some() {
            return None;
        }
        let outcome = self.tower.as_ref().map(Tower::outcome);
        let crossing = self.bridge.as_ref().map(Bridge::status);
        let longest = if self.bridge.is_some() { LONGEST_BRIDGE_RUN } else { LONGEST_TOWER_RUN };
        let cause = match (outcome, crossing) {
            _ if self.skyspan.as_ref().is_some_and(Skyspan::gave_way) => Cause::DeckGaveWay,
            (Some(Some(Outcome::Lost(cause))), _) => cause,
            (_, Some(Crossing::Failed(loss))) => loss.into(),
            (None | Some(Some(Outcome::Roofed)), None | Some(Crossing::Crossed))
                if self.skyspan.as_ref().is_none_or(Skyspan::has_held) =>
            {
                return Some(Ending::Won);
            }
            _ if self.tick >= longest => Cause::Unfinished,
            _ => return None,
        };
        Some(Ending::Lost(cause))
    }

    fn conclude(&mut self, ending: Ending) {
        if let (Some(tower), Ending::Lost(cause)) = (&mut self.tower, ending) {
            tower.end(Outcome::Lost(cause), &mut self.tower_events);
        }
        let cost = self.cost();
        let broken = self.bridge.as_ref().map_or(0, |bridge| bridge.broken() as u32);
        let residents = self.tower.as_ref().map_or(0, Tower::residents);
        let goals = match (&self.level.bridge, &self.level.tower) {
            _ if ending != Ending::Won || self.options.load_test => [false; 3],
            (None, Some(site)) => {
                let [two, three] = site.star_residents;
                [true, residents >= two, residents >= three]
            }
            (site, _) => {
                let budget = site.as_ref().and_then(|site| site.budget);
                [true, budget.is_none_or(|budget| cost <= budget), broken == 0]
            }
        };
        self.verdict = Some(Verdict {
            rules: self.options.rules,
            ending,
            stars: goals.into_iter().map(u8::from).sum(),
            goals,
            cost,
            peak_load: self.bridge.as_ref().map_or(0.0, Bridge::peak_load),
            broken,
            floors: self.tower.as_ref().map_or(0, Tower::floors),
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
        self.bridge.as_ref()
    }

    /// `None` on a bridge level, and in a load test.
    pub fn tower(&self) -> Option<&Tower> {
        self.tower.as_ref()
    }

    /// In Skyspan, the place on the deck under the middle of the plinth.
    pub fn plinth(&self, alpha: f64) -> Option<Pose> {
        self.skyspan.as_ref().map(|skyspan| skyspan.plinth(alpha))
    }

    /// In a load test, how much of the finished tower's weight is on the plinth, from 0 to 1.
    pub fn test_weight(&self) -> Option<f64> {
        self.skyspan.as_ref().and_then(Skyspan::test_weight)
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
    pub fn play(&self) -> Play {
        Play {
            design: self.design().clone(),
            drops: self.drops.clone(),
            relaxed: self.options.relaxed,
        }
    }

    /// A digest of the present state, the same on every platform.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write_u32(self.tick);
        if let Some(bridge) = &self.bridge {
            bridge.hash_into(&mut hasher);
        }
        if let Some(tower) = &self.tower {
            tower.digest(&mut hasher);
        }
        hasher.finish()
    }
}

impl From<BridgeLoss> for Cause {
    fn from(loss: BridgeLoss) -> Self {
        match loss {
            BridgeLoss::Sank => Self::Sank,
            BridgeLoss::Stalled => Self::Stalled,
            BridgeLoss::Overturned => Self::Overturned,
        }
    }
}

fn in_order(mut drops: Vec<u32>) -> Vec<u32> {
    drops.sort_unstable();
    drops
}
