//! The bridge tutorial: the next stroke towards a bridge that holds, and then the test.

use crate::t;
use sim::{
    design::{Drafting, LessonPlan, Stroke, Tool},
    material::Material,
};

pub enum Lesson {
    Pick(Material),
    Draw(Stroke),
    Test,
    /// Nothing that could be added would save what is there.
    StartOver,
}

impl Lesson {
    pub fn next(plan: Option<&LessonPlan>, board: &Drafting) -> Self {
        match plan.map(|plan| plan.strokes.first()) {
            None => Self::StartOver,
            Some(None) => Self::Test,
            Some(Some(next))
                if board.material() != next.material || board.tool() != Tool::Build =>
            {
                Self::Pick(next.material)
            }
            Some(Some(&next)) => Self::Draw(next),
        }
    }

    pub fn words(&self) -> String {
        let is_road = |material: &Material| material.properties().carries_wheels;
        match self {
            Self::Pick(material) if is_road(material) => t!("lesson-pick-road"),
            Self::Pick(_) => t!("lesson-pick-wood"),
            Self::Draw(stroke) if is_road(&stroke.material) => t!("lesson-road"),
            Self::Draw(_) => t!("lesson-truss"),
            Self::Test => t!("lesson-test"),
            Self::StartOver => t!("lesson-start-over"),
        }
    }
}
