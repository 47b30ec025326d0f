//! One attempt at a level of any kind.

mod comparison;
mod playback;
mod recording;
mod stages;
mod timeline;
mod verdict;
mod works;

pub use comparison::{Comparison, Target};
pub use playback::Playback;
pub use recording::{Options, Recording};
pub use verdict::{Summary, Verdict};

use crate::{
    TICKS_PER_SECOND,
    bridge::{Bridge, BridgeEvent},
    design::{Design, DesignError},
    ending::{Cause, Ending},
    geometry::Pose,
    level::{Goal, Kind, Level, Site},
    skyspan::{FALL_TIME, Forgiveness, LoadTest, Skyspan, WORST_MOMENT},
    tower::{Tower, TowerEvent},
};
use std::{hash::Hasher, sync::Arc};
use works::Works;

/// A run that is undecided after this many ticks is lost, so that any recording can be judged in
/// bounded time: a quarter of an hour with a bridge to solve, and twelve hours without.
const LONGEST_BRIDGE_RUN: u32 = 15 * 60 * TICKS_PER_SECOND;
const LONGEST_TOWER_RUN: u32 = 12 * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Bridge(BridgeEvent),
    Tower(TowerEvent),
}

/// The tower of a load test.
#[derive(Clone, Copy)]
pub struct MockUp<'a> {
    pub tower: &'a Tower,
    /// How many of its floors really stand.
    pub standing: u32,
    /// How much of the others' weight has been lowered, from 0 to 1.
    pub share: f64,
}

#[derive(Clone)]
pub struct Run {
    level: Arc<Level>,
    design: Arc<Design>,
    options: Options,
    works: Works,
    tick: u32,
    drops: Vec<u32>,
    swaps: Vec<u32>,
    /// The design that each rest left, and the tick of the last.
    rebuilds: Vec<Arc<Design>>,
    last_rest: u32,
    bridge_events: Vec<BridgeEvent>,
    tower_events: Vec<TowerEvent>,
    verdict: Option<Verdict>,
}

/// Plays a recording to its end.
pub fn perform(level: Arc<Level>, recording: &Recording) -> Result<Verdict, DesignError> {
    Ok(Run::new(level, recording.design.clone(), recording.options())?.finish(recording))
}

impl Run {
    pub fn new(
        level: Arc<Level>,
        design: Design,
        mut options: Options,
    ) -> Result<Self, DesignError> {
        options.load_test &= level.kind() == Kind::Skyspan;
        stages::check(&level, &design, 0, level.first_purse().filter(|_| !options.load_test))?;
        let tower = |site: &_| Tower::new(level.clone(), Clone::clone(site), options.relaxed);
        let played = match options.extras {
            0 => level.clone(),
            extras => level.with_extras(extras).into(),
        };
        let works = match &level.site {
            Site::Bridge(_) => Works::Bridge(Bridge::new(&played, &design).into()),
            Site::Tower(site) => Works::Tower(tower(site).into()),
            Site::Skyspan(_, site) => {
                let skyspan = Skyspan::new(played, &design, tower(site))?;
                match options.load_test {
                    true => Works::LoadTest(LoadTest::new(skyspan).into()),
                    false => Works::Skyspan(skyspan.into()),
                }
            }
        };
        Ok(Self {
            level,
            design: Arc::new(design),
            options,
            works,
            tick: 0,
            drops: Vec::new(),
            swaps: Vec::new(),
            rebuilds: Vec::new(),
            last_rest: 0,
            bridge_events: Vec::new(),
            tower_events: Vec::new(),
            verdict: None,
        })
    }

    /// Runs one tick, unless it is resting. After the verdict it goes on for show.
    pub fn step(&mut self) {
        if self.is_resting() {
            return;
        }
        self.tick += 1;
        self.works.step(&mut self.bridge_events, &mut self.tower_events);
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

    /// Puts the other floor on the hook. Returns false if there is none.
    pub fn swap_floor(&mut self) -> bool {
        let swapped =
            self.works.tower_mut().is_some_and(|tower| tower.swap(&mut self.tower_events));
        // Two in one tick undo one another.
        if swapped && self.swaps.pop_if(|last| *last == self.tick).is_none() {
            self.swaps.push(self.tick);
        }
        swapped
    }

    /// Runs to the verdict, doing what the recording did and discarding the events.
    pub fn finish(&mut self, recording: &Recording) -> Verdict {
        let recording = recording.clone().in_order();
        loop {
            self.drain_events().for_each(drop);
            if let Some(verdict) = self.verdict {
                return verdict;
            }
            self.follow(&recording);
        }
    }

    /// The same with nothing more done.
    pub fn play_out(&mut self) -> Verdict {
        self.finish(&Recording::default())
    }

    /// Ends it as it stands.
    pub fn give_up(&mut self) -> Verdict {
        if self.verdict.is_none() {
            self.conclude(Ending::Lost(Cause::Unfinished));
        }
        self.play_out()
    }

    /// Brings a new run to where an interrupted one had got, discarding the events.
    pub fn resume(&mut self, recording: &Recording, tick: u32) {
        let recording = recording.clone().in_order();
        self.act_if_due(&recording);
        while self.tick < tick && self.verdict.is_none() && !self.is_resting() {
            self.step();
            self.act_if_due(&recording);
            self.drain_events().for_each(drop);
        }
    }

    /// Does what a recording did at this tick, unless that has been done.
    fn act_if_due(&mut self, recording: &Recording) {
        if let Some(design) = recording.rebuilds.get(self.rebuilds.len())
            && self.is_resting()
        {
            // One that is refused leaves the run resting, which ends a replay.
            _ = self.rebuild(design.clone());
        }
        if recording.swaps.binary_search(&self.tick).is_ok()
            && self.swaps.last() != Some(&self.tick)
        {
            self.swap_floor();
        }
        if recording.drops.binary_search(&self.tick).is_ok() {
            self.drop_floor();
        }
    }

    /// One tick of a recording.
    fn follow(&mut self, recording: &Recording) {
        self.act_if_due(recording);
        // On solid ground nothing more can happen once the drops are spent. A bridge may yet fall.
        let spent = recording.drops.last().is_none_or(|&last| last < self.tick);
        if self.is_resting() || spent && matches!(&self.works, Works::Tower(it) if it.ready()) {
            self.conclude(Ending::Lost(Cause::Unfinished));
        }
        self.step();
    }

    /// How the run ends, if it does so at this tick.
    fn ending(&self) -> Option<Ending> {
        if self.verdict.is_some() {
            return None;
        }
        let longest = if self.bridge().is_some() { LONGEST_BRIDGE_RUN } else { LONGEST_TOWER_RUN };
        self.works.ending().or((self.tick >= longest).then_some(Ending::Lost(Cause::Unfinished)))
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
            Goal::NothingBroken => broken == 0,
            _ => Summary { stars: 0, cost, residents }.meets(goal),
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

    /// The design as the last rest left it.
    pub fn design(&self) -> &Design {
        self.rebuilds.last().unwrap_or(&self.design)
    }

    /// What the design costs under the run's rules, in dollars.
    pub fn cost(&self) -> u32 {
        self.design().cost_under(self.options.rules)
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn bridge(&self) -> Option<&Bridge> {
        self.works.bridge()
    }

    /// `None` on a bridge level, and in a load test.
    pub fn tower(&self) -> Option<&Tower> {
        self.works.tower()
    }

    /// In Skyspan, the place on the deck under the middle of the plinth.
    pub fn plinth(&self, alpha: f64) -> Option<Pose> {
        Some(self.works.skyspan()?.plinth(alpha))
    }

    pub fn mock_up(&self) -> Option<MockUp<'_>> {
        let Works::LoadTest(test) = &self.works else { return None };
        let (tower, share) = (&test.seen.span.tower, test.seen.share());
        Some(MockUp { tower, standing: test.standing, share })
    }

    /// What a load test has found, once it is over and if it broke nothing.
    pub fn forgiveness(&self) -> Option<Forgiveness> {
        let Works::LoadTest(test) = &self.works else { return None };
        test.forgiveness()
    }

    /// Whether a floor let go in so many seconds would land as a hauler passes under the tower.
    pub fn would_meet_hauler(&self, seconds: f64) -> bool {
        let landing = seconds + FALL_TIME + WORST_MOMENT;
        self.works.skyspan().is_some_and(|skyspan| skyspan.is_hauler_near(landing))
    }

    /// In Skyspan, the most that the bridge would bear if a floor were let go now and made a Good
    /// landing. It simulates three quarters of a second.
    pub fn forecast(&self) -> Option<f64> {
        Some(self.works.skyspan()?.forecast())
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
            design: Design::clone(&self.design),
            swaps: self.swaps.clone(),
            rebuilds: self.rebuilds.iter().map(|design| Design::clone(design)).collect(),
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
