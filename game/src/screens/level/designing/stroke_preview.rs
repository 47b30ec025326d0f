//! The design at any point of its stroke. After each edit the opening is rehearsed afresh, a few
//! milliseconds in each frame, and the last one stays in view until the new one can take its place.

use sim::{
    bridge::{BeamView, Failure, Rehearsal},
    design::{self, Drafting},
    level::Level,
};
use web_time::Instant;

/// The processor time that one frame may spend rehearsing, in seconds.
const BUDGET: f64 = 0.004;
/// Beams times ticks between looks at the clock.
const SLICE: usize = 2000;

#[derive(Default)]
pub struct StrokePreview {
    /// The opening that is looked at, by its place among the level's.
    pub opening: usize,
    /// How far through its stroke, from 0 to 1.
    share: f64,
    /// The design's revision, the opening and the extras that the latest rehearsal is of.
    of: Option<(u64, usize, u16)>,
    shown: Option<Rehearsal>,
    /// One that has not yet got through its stroke.
    coming: Option<Rehearsal>,
    shape: Vec<BeamView>,
}

impl StrokePreview {
    pub fn update(&mut self, board: &Drafting, level: &Level, extras: u16) {
        let (of, design) = (Some((board.revision(), self.opening, extras)), board.design());
        if std::mem::replace(&mut self.of, of) != of {
            let mut beams = design.beams().iter().chain(level.prebuilt());
            let moves = beams.any(|beam| beam.material.drive_limit().is_some());
            let step = level.openings().get(self.opening).copied();
            let step = step.filter(|_| moves && design::check(level, design).is_ok());
            self.coming = step.map(|step| Rehearsal::new(&level.with_extras(extras), design, step));
            if self.coming.is_none() {
                (self.shown, self.shape) = (None, Vec::new());
            } else if self.shown.is_none() {
                // The first ram shows at once what it does.
                self.share = 1.0;
            }
        }
        let (began, ticks) = (Instant::now(), (SLICE / design.beams().len().max(1)).max(1) as u32);
        while self.is_busy() && began.elapsed().as_secs_f64() < BUDGET {
            self.coming
                .as_mut()
                .or(self.shown.as_mut())
                .into_iter()
                .for_each(|it| it.advance(ticks));
            if let Some(ready) = self.coming.take_if(|coming| coming.has_stroke()) {
                self.shown = Some(ready);
                self.set_share(self.share);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.coming.is_some() || self.shown.as_ref().is_some_and(|shown| !shown.is_done())
    }

    pub fn share(&self) -> f64 {
        self.share
    }

    pub fn set_share(&mut self, share: f64) {
        self.share = share.clamp(0.0, 1.0);
        self.shape.clear();
        let shown = self.shown.as_ref().filter(|_| self.share > 0.0);
        self.shape.extend(shown.into_iter().flat_map(|shown| shown.shape(self.share)));
    }

    pub fn shape(&self) -> &[BeamView] {
        &self.shape
    }

    /// `None` while nothing can move.
    pub fn effort(&self) -> Option<f64> {
        self.shown.as_ref().map(Rehearsal::effort)
    }

    /// What is wrong with the design as it now is, once that is known.
    pub fn failure(&self) -> Option<Failure> {
        self.shown.as_ref().filter(|_| self.coming.is_none())?.failure()
    }
}
