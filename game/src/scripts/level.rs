//! What a level says of itself: its name, and what the camera shows.

use super::{
    Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self},
};
use crate::t;
use sim::{
    geometry::DVec2,
    level::{self, Challenge, Limit, Master},
};

/// The version of level scenes. Raise it when an older game would play a level wrongly by ignoring
/// something in it. Version 1 did not store its number, which so reads as 0.
pub const FORMAT: u32 = 4;

choice!(District "5ba45a1e-0000-4000-8000-000000000101" => level::District {
    Harbour, OldTown, Canyon, Highlands, Downtown, Docklands
});

choice!(Townsperson "5ba45a1e-0000-4000-8000-000000000111" => level::Townsperson {
    Nobody, Mayor, Captain, Baker, Driver, Prospector, Landlady
});

script! {
    "5ba45a1e-0000-4000-8000-000000000001"
    /// The level's name and district. Every level has one.
    pub struct Level {
        /// Names the level in saves and share codes, whatever its file is called.
        pub id: InheritableVariable<String>,
        /// The name that players see.
        pub name: InheritableVariable<String>,
        /// One short line about what is wanted, shown as the level opens.
        pub brief: InheritableVariable<String>,
        /// Who says the brief.
        #[reflect(tag = "optional")]
        pub speaker: InheritableVariable<Townsperson>,
        /// The solution's idea in a sentence or two: the first thing that Hint gives.
        #[reflect(tag = "optional")]
        pub hint: InheritableVariable<String>,
        /// Chooses the colours, the skyline, the buildings and the music.
        pub district: InheritableVariable<District>,
        /// A winning run. "Keep last win" or "Solve" in the Level panel fills it in.
        pub solution: InheritableVariable<String>,
        /// The price, or a tower's residents, to match after three stars; 0 for none. "Solve" fills
        /// in this and the rest.
        #[reflect(tag = "optional")]
        pub master: InheritableVariable<u32>,
        /// A run that earns it.
        #[reflect(tag = "optional", display_name = "Its proof")]
        pub master_proof: InheritableVariable<String>,
        /// Such as "without steel", "anchors 2", "parts 9", "nothing above" or "load 50"; empty for none.
        #[reflect(tag = "optional")]
        pub challenge: InheritableVariable<String>,
        /// The most that a bridge may cost in the challenge.
        #[reflect(tag = "optional", display_name = "Its price")]
        pub challenge_price: InheritableVariable<u32>,
        /// A run that meets it.
        #[reflect(tag = "optional", display_name = "Its own proof")]
        pub challenge_proof: InheritableVariable<String>,
        #[visit(optional)]
        #[reflect(hidden)]
        pub format: u32,
    }
}

impl Level {
    pub fn set_mastery(&mut self, master: Option<Master>, challenge: Option<Challenge>) {
        (*self.master, *self.master_proof) =
            master.map(|it| (it.figure, it.proof)).unwrap_or_default();
        (*self.challenge, *self.challenge_price, *self.challenge_proof) =
            challenge.map(|it| (it.limit.to_string(), it.price, it.proof)).unwrap_or_default();
    }
}

impl ScriptTrait for Level {}

impl Part for Level {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.claim(level::Piece::Level, node) {
            return;
        }
        let level = &mut reading.level;
        let trimmed = |text: &InheritableVariable<String>| text.trim().to_owned();
        [level.id, level.name, level.brief, level.hint, level.solution] =
            [&self.id, &self.name, &self.brief, &self.hint, &self.solution].map(trimmed);
        (level.district, level.speaker) = ((*self.district).into(), (*self.speaker).into());
        level.master = (*self.master > 0)
            .then(|| Master { figure: *self.master, proof: trimmed(&self.master_proof) });
        level.challenge = Limit::read(&self.challenge).map(|limit| Challenge {
            limit,
            price: *self.challenge_price,
            proof: trimmed(&self.challenge_proof),
        });
        if level.challenge.is_none() && !self.challenge.trim().is_empty() {
            reading.warn(node, t!("node-unknown-challenge"));
        }
        if self.format > FORMAT {
            reading.refuse(node, t!("node-newer-version"));
        }
    }

    fn build(level: &level::Level, graph: &mut Graph) {
        let [id, name, brief, hint, solution] =
            [&level.id, &level.name, &level.brief, &level.hint, &level.solution]
                .map(|text| text.clone().into());
        let (district, speaker) =
            (District::from(level.district).into(), Townsperson::from(level.speaker).into());
        let mut script = Self {
            id,
            name,
            brief,
            speaker,
            hint,
            district,
            solution,
            format: FORMAT,
            ..Self::default()
        };
        script.set_mastery(level.master.clone(), level.challenge.clone());
        nodes::add(graph, DVec2::ZERO, script);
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
