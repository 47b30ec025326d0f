//! The bridge tutorial: the next beam of the author's design, and then the test.

use crate::{screens::level::state::LevelState, t};
use sim::{
    design::{Drafting, Tool},
    geometry::Point,
    material::Material,
};

pub enum Lesson {
    Pick(Material),
    /// From a joint that stands, to the beam's other end.
    Draw(Material, [Point; 2]),
    Test,
}

impl Lesson {
    pub fn next(board: &Drafting, state: &LevelState) -> Option<Self> {
        let built = board.design().beams();
        let stands = |at| {
            state.level.anchors().contains(&at)
                || built.iter().any(|beam| beam.ends().contains(&at))
        };
        let missing = state.solution.beams().iter().filter(|beam| !built.contains(beam));
        state.tutoring.then(|| {
            match missing
                .filter(|beam| stands(beam.a) || stands(beam.b))
                .min_by_key(|beam| beam.material)
            {
                None => Self::Test,
                Some(next) if board.material() != next.material || board.tool() != Tool::Build => {
                    Self::Pick(next.material)
                }
                Some(next) => Self::Draw(
                    next.material,
                    if stands(next.a) { [next.a, next.b] } else { [next.b, next.a] },
                ),
            }
        })
    }

    pub fn words(&self) -> String {
        match self {
            Self::Pick(material) if material.properties().carries_wheels => t!("lesson-pick-road"),
            Self::Pick(_) => t!("lesson-pick-wood"),
            Self::Draw(material, _) if material.properties().carries_wheels => t!("lesson-road"),
            Self::Draw(..) => t!("lesson-truss"),
            Self::Test => t!("lesson-test"),
        }
    }
}
