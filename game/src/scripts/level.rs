//! What a level says of itself: its name, and what the camera shows.

use super::{
    Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self},
};
use crate::t;
use sim::{geometry::DVec2, level};

/// The version of level scenes. Raise it when an older game would play a level wrongly by ignoring
/// something in it. Version 1 did not store its number, which so reads as 0.
pub const FORMAT: u32 = 4;

choice!(District "5ba45a1e-0000-4000-8000-000000000101" => level::District {
    Harbour, OldTown, Canyon, Highlands, Downtown, Docklands
});

script! {
    "5ba45a1e-0000-4000-8000-000000000001"
    /// The level's name and district. Every level has one.
    pub struct Level {
        /// Names the level in saves and share codes, whatever its file is called.
        pub id: InheritableVariable<String>,
        /// The name that players see.
        pub name: InheritableVariable<String>,
        /// One short line about the level's idea, shown as it opens.
        pub brief: InheritableVariable<String>,
        /// Chooses the colours, the skyline, the buildings and the music.
        pub district: InheritableVariable<District>,
        /// A winning run. "Keep last win" in the Level panel fills it in.
        pub solution: InheritableVariable<String>,
        #[visit(optional)]
        #[reflect(hidden)]
        pub format: u32,
    }
}

impl ScriptTrait for Level {}

impl Part for Level {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.claim(level::Piece::Level, node) {
            return;
        }
        let level = &mut reading.level;
        [level.id, level.name, level.brief, level.solution] =
            [&self.id, &self.name, &self.brief, &self.solution].map(|text| text.trim().to_owned());
        level.district = (*self.district).into();
        if self.format > FORMAT {
            reading.refuse(node, t!("node-newer-version"));
        }
    }

    fn build(level: &level::Level, graph: &mut Graph) {
        let [id, name, brief, solution] =
            [&level.id, &level.name, &level.brief, &level.solution].map(|text| text.clone().into());
        let district = District::from(level.district).into();
        nodes::add(
            graph,
            DVec2::ZERO,
            Self { id, name, brief, district, solution, format: FORMAT },
        );
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000002"
    /// What the camera shows at first, centred on this node.
    pub struct CameraFrame {
        /// The least width that players see.
        #[reflect(display_name = "Width (m)", min_value = 4.0, max_value = 400.0, step = 0.5)]
        pub width: InheritableVariable<f32>,
        /// The least height that players see.
        #[reflect(display_name = "Height (m)", min_value = 4.0, max_value = 400.0, step = 0.5)]
        pub height: InheritableVariable<f32>,
    }
}

impl ScriptTrait for CameraFrame {}

impl Part for CameraFrame {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if reading.claim(level::Piece::Frame, node) {
            reading.level.frame = node.area(*self.width, *self.height);
            reading.expect_upright(node);
        }
    }

    fn build(level: &level::Level, graph: &mut Graph) {
        let size = level.frame.size().as_vec2();
        nodes::add(
            graph,
            level.frame.centre(),
            Self { width: size.x.into(), height: size.y.into() },
        );
    }
}
