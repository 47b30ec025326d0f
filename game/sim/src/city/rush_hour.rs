//! Finds which rush hours each bridge carries, by running them over it.
//!
//! A design and a rush hour always give one result, so each pair is run once. The game does that
//! between frames and ahead of need, which is how the player sees a failure coming.

use super::{levels::Project, rush::Rush, span::Span, state::City};
use crate::{
    bridge::Bridge,
    design,
    ending::Ending,
    skyspan::{Skyspan, Trial},
    tower::{Grade, Tower},
};
use std::sync::Arc;

/// A rush hour that is not over after this many ticks has failed. Each takes under twenty seconds.
const LONGEST: u32 = 60 * crate::TICKS_PER_SECOND;

/// One rush hour, under way on one bridge.
pub struct RushTest {
    crossing: usize,
    span: Span,
    project: Project,
    rush: Rush,
    subject: Subject,
    tick: u32,
}

enum Subject {
    Bridge(Box<Bridge>),
    /// As the load test shows it.
    Skyspan(Box<Trial>),
    /// Only a damaged or forged city has one.
    Illegal,
}

impl RushTest {
    /// Runs so many ticks, and tells whether the bridge held once that is known.
    pub fn advance(&mut self, ticks: u32) -> Option<bool> {
        let (mut of_bridge, mut of_tower) = (Vec::new(), Vec::new());
        (0..ticks).find_map(|_| {
            self.tick += 1;
            let (ending, bridge) = match &mut self.subject {
                Subject::Bridge(bridge) => {
                    bridge.step(&mut of_bridge);
                    (bridge.ending(), &**bridge)
                }
                Subject::Skyspan(trial) => {
                    trial.step(&mut of_bridge, &mut of_tower);
                    (trial.ending(), &trial.span.bridge)
                }
                Subject::Illegal => return Some(false),
            };
            let has_failed = bridge.broken() > 0 || self.tick > LONGEST;
            if has_failed { Some(false) } else { ending.map(|it| it == Ending::Won) }
        })
    }
}

impl City {
    /// What stands on a crossing, as the level in which it is changed.
    pub fn standing_project(&self, crossing: usize) -> Project {
        let tower = self.skyspan(crossing);
        tower.map_or(Project::Bridge(crossing), |tower| Project::Skyspan(crossing, tower.kind()))
    }

    /// The next rush hour of any bridge whose limit is not yet known.
    pub fn next_test(&self) -> Option<RushTest> {
        (0..self.map.crossings().len()).find_map(|crossing| self.test_of(crossing))
    }

    fn test_of(&self, crossing: usize) -> Option<RushTest> {
        let span = self.span(crossing).filter(|span| !span.is_rated)?.clone();
        let (project, rush) = (self.standing_project(crossing), span.holds.next()?);
        let level = Arc::new(self.map.level(project, rush));
        let subject = match level.tower() {
            _ if design::check(&level, &span.design).is_err() => Subject::Illegal,
            None => Subject::Bridge(Bridge::new(&level, &span.design).into()),
            Some(site) => {
                let tower = Tower::new(level.clone(), site.clone(), false);
                let built = Skyspan::new(level.clone(), &span.design, tower).ok();
                let trial = built.and_then(|it| Trial::of_grade(it, Grade::Perfect, 0).pop());
                trial.map_or(Subject::Illegal, |trial| Subject::Skyspan(trial.into()))
            }
        };
        Some(RushTest { crossing, span, project, rush, subject, tick: 0 })
    }

    /// Notes how a test ended, unless its bridge has been changed meanwhile.
    pub fn enter_test(&mut self, test: &RushTest, held: bool) {
        let is_same_load = self.standing_project(test.crossing) == test.project;
        let span = self.estate.spans.get_mut(&test.crossing);
        if let Some(span) = span.filter(|span| **span == test.span && is_same_load) {
            span.holds = if held { test.rush } else { span.holds };
            span.is_rated = !held;
        }
    }

    /// Sends today's commuters over every bridge that has not yet been seen under so many.
    pub fn rush_hour(&mut self) {
        for crossing in 0..self.map.crossings().len() {
            while self.span(crossing).is_some_and(|span| span.holds < self.rush(crossing))
                && let Some(test) = self.test_of(crossing)
            {
                self.run_test(test);
            }
        }
        self.peak = self.peak.max(self.population());
    }

    /// Finds every bridge's limit, all at once.
    pub fn rate_bridges(&mut self) {
        while let Some(test) = self.next_test() {
            self.run_test(test);
        }
    }

    fn run_test(&mut self, mut test: RushTest) {
        let held = test.advance(u32::MAX) == Some(true);
        self.enter_test(&test, held);
    }
}
