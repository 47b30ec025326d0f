//! One opening of a design, run ahead of any test, so that the player can look at any point of it.
//!
//! It is the real bridge with no traffic, so what binds or stalls here does so in the test.

use super::{
    BeamView, Bridge, BridgeEvent, Crossing, Failure, flight::missing_road, machines::Stage,
};
use crate::{
    TICKS_PER_SECOND,
    design::Design,
    level::{Act, Level},
    machinery::Motion,
};

/// Ticks between the shapes that are kept. A leaf turns a few degrees in them.
const SPACING: u32 = TICKS_PER_SECOND / 6;

#[derive(Clone, Debug)]
pub struct Rehearsal {
    bridge: Bridge,
    /// The step of the schedule that is looked at.
    step: u32,
    /// Every part, or `None` once it has broken, at even times through the stroke.
    shapes: Vec<Vec<Option<BeamView>>>,
    stroke_ticks: u32,
    has_stroke: bool,
    effort: f64,
    failure: Option<Failure>,
    /// Where the traffic would find no road.
    gap: Option<Failure>,
    events: Vec<BridgeEvent>,
}

impl Rehearsal {
    /// `step` is one of the level's openings.
    pub fn new(level: &Level, design: &Design, step: u32) -> Self {
        let mut empty = level.bare();
        empty.bridge_mut().into_iter().for_each(|site| site.traffic.clear());
        let steps = level.steps_around(step);
        let bridge = Bridge::with_events(&empty, design, |scheduled| {
            steps.contains(&scheduled.step) && !matches!(scheduled.act, Act::Quake(_))
        });
        let mut gaps = level
            .traffic()
            .iter()
            .filter_map(|trip| missing_road(trip, &bridge.framework.layout, &bridge.land));
        let gap = gaps.next().map(|[from, to]| Failure::Gap(from, to));
        let (shapes, events) = Default::default();
        Self {
            bridge,
            step,
            shapes,
            stroke_ticks: 0,
            has_stroke: false,
            effort: 0.0,
            failure: None,
            gap,
            events,
        }
    }

    /// Runs at most so many more ticks of it.
    pub fn advance(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.is_done() {
                return;
            }
            self.bridge.step(&mut self.events);
            self.events.clear();
            if !self.has_stroke {
                self.follow_stroke();
            }
            // Closing clears a stall that did no harm, but the player should hear of that too.
            if self.failure.is_none() && self.bridge.timetable.is_between_steps() {
                self.failure = self.bridge.failure();
            }
        }
    }

    fn follow_stroke(&mut self) {
        let framework = &self.bridge.framework;
        let stroking = self.bridge.schedule_step() == self.step
            && framework.machines.stage() == Stage::Stroking;
        self.has_stroke = !stroking && self.stroke_ticks > 0;
        if self.has_stroke || (stroking && self.stroke_ticks.is_multiple_of(SPACING)) {
            self.shapes
                .push((0..framework.parts()).map(|part| framework.view(part, 1.0)).collect());
        }
        for drive in
            framework.machines.drives().filter(|it| stroking && it.motion() != Motion::Still)
        {
            self.effort =
                self.effort.max(framework.structure.force(drive.member).abs() / drive.limit);
        }
        self.stroke_ticks += u32::from(stroking);
    }

    pub fn is_done(&self) -> bool {
        self.bridge.status() != Crossing::Underway
    }

    /// Whether [`Self::shape`] has all that it will have.
    pub fn has_stroke(&self) -> bool {
        self.has_stroke || self.is_done()
    }

    /// What has gone wrong so far, up to the bridge's closing again.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
            .or_else(|| self.is_done().then(|| self.bridge.failure().or(self.gap)).flatten())
    }

    /// The greatest share of its limit that a ram or a winch needs during the stroke.
    pub fn effort(&self) -> f64 {
        let binds = matches!(self.failure(), Some(Failure::Binds(_)));
        if binds { 1.0 } else { self.effort.min(1.0) }
    }

    /// The parts, `share` of the way through the stroke.
    pub fn shape(&self, share: f64) -> impl Iterator<Item = BeamView> + '_ {
        let place = share.clamp(0.0, 1.0) * self.shapes.len().saturating_sub(1) as f64;
        let [before, after] = [place.floor(), place.ceil()].map(|it| self.shapes.get(it as usize));
        let pairs = before.into_iter().flatten().zip(after.into_iter().flatten());
        pairs.filter_map(move |(&from, &to)| {
            let (from, share) = (from?, place.fract());
            let to = to.unwrap_or(from);
            let mix = |from: f64, to: f64| from + (to - from) * share;
            let (a, b) = (from.a.lerp(to.a, share), from.b.lerp(to.b, share));
            Some(BeamView {
                a,
                b,
                force: mix(from.force, to.force),
                load: mix(from.load, to.load),
                ..from
            })
        })
    }
}
