//! A sound that comes now and then.

use super::{Part, Placed, Reading, declare::prelude::*};
use crate::t;
use fyrox::scene::sound::Sound;

script! {
    "5ba45a1e-0000-4000-8000-00000000000f"
    /// Plays the Sound node that it is on, again and again.
    pub struct Repeat {
        /// The time before the first playing.
        #[reflect(display_name = "First (s)", min_value = 0.0, max_value = 600.0, step = 1.0)]
        pub first: InheritableVariable<f32>,
        /// The time from each playing to the next.
        #[reflect(display_name = "Every (s)", min_value = 0.5, max_value = 600.0, step = 1.0)]
        pub every: InheritableVariable<f32>,
        #[visit(skip)]
        #[reflect(hidden)]
        seconds_left: f32,
    }
}

impl ScriptTrait for Repeat {
    fn on_start(&mut self, _: &mut ScriptContext) -> GameResult {
        self.seconds_left = *self.first;
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.seconds_left -= ctx.dt;
        if self.seconds_left <= 0.0 {
            self.seconds_left = *self.every;
            ctx.scene.graph[ctx.handle].cast_mut::<Sound>().into_iter().for_each(Sound::play);
        }
        Ok(())
    }
}

impl Part for Repeat {
    fn is_decoration(&self) -> bool {
        true
    }

    fn read(&self, node: Placed, reading: &mut Reading) {
        if node.node().cast::<Sound>().is_none() {
            reading.warn(node, t!("node-needs-sound"));
        }
    }
}
