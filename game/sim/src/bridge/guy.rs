//! A guy's place and pull.

use super::{Activity, BeamView};
use crate::{beam::Beam, geometry::DVec2, material::Material, solver::Structure};

#[derive(Clone, Debug)]
pub(super) struct Guy {
    pub beam: Beam,
    pub foot: usize,
    pub made_fast: Option<DVec2>,
    /// Where it meets the tower.
    pub top: DVec2,
    pub tension: f64,
    pub peak: f64,
}

impl Guy {
    pub fn new(beam: Beam, foot: usize) -> Self {
        let top = beam.foot_and_eyelet()[1].metres();
        Self { beam, foot, made_fast: None, top, tension: 0.0, peak: 0.0 }
    }

    pub fn load(&self) -> f64 {
        self.tension / Material::Guy.properties().strength
    }

    pub fn view(&self, index: usize, structure: &Structure, alpha: f64) -> BeamView {
        let foot = structure.position(self.foot, alpha);
        let [a, b] = match self.beam.a == self.beam.foot_and_eyelet()[0] {
            true => [foot, self.top],
            false => [self.top, foot],
        };
        let (beam, force, load, peak) = (self.beam, self.tension, self.load(), self.peak);
        let activity = Activity::Holding;
        BeamView { index, beam, a, b, force, load, peak, stretch: 0.0, slack: false, activity }
    }
}
