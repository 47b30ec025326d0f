//! The crane, which lets a floor go when the player says, and the wind that it works in.

use super::{
    Part, PartCommand, PartInput, Placed, Reading, RunMessage,
    declare::prelude::*,
    nodes::{self, Follower, tidy},
};
use crate::{
    sound::{Cue, Effect},
    t,
};
use paint::{Canvas, Layer, Stage, View};
use sim::{
    geometry::{DVec2, Pose},
    level::Level,
    run::{Event, Run},
    tower::{Tower, TowerEvent},
};

/// The wind, in metres a second, that is heard at full volume.
const GALE: f64 = 14.0;

script! {
    "5ba45a1e-0000-4000-8000-00000000000e"
    /// The crane, whose mast stands at this node, and the wind that it works in.
    pub struct Crane {
        /// From the pivot to the middle of the floor. A long rope swings wide and slowly.
        #[reflect(display_name = "Rope (m)", min_value = 2.0, max_value = 12.0, step = 0.5)]
        pub rope: InheritableVariable<f32>,
        /// How far the trolley runs to each side; 0 holds it still.
        #[reflect(display_name = "Trolley (m)", min_value = 0.0, max_value = 5.0, step = 0.25)]
        pub trolley: InheritableVariable<f32>,
        /// The steady wind; positive blows to the right.
        #[reflect(display_name = "Wind (m/s)", min_value = -20.0, max_value = 20.0, step = 1.0)]
        pub wind: InheritableVariable<f32>,
        /// How far gusts rise and fall around the steady wind.
        #[reflect(display_name = "Gusts (m/s)", min_value = 0.0, max_value = 20.0, step = 1.0)]
        pub gusts: InheritableVariable<f32>,
        #[visit(skip)]
        #[reflect(hidden)]
        playing: Playing,
    }
}

#[derive(Clone, Debug, Default)]
struct Playing {
    cues: Vec<Cue>,
    /// It rises with the jib.
    node: Follower,
    /// The jib's height before the first floor.
    first_height: Option<f64>,
}

impl ScriptTrait for Crane {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        RunMessage::subscribe(ctx);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, playing) = (&mut ctx.scene.graph, &mut self.playing);
        match message.downcast_ref() {
            Some(RunMessage::Reset) => playing.node.go_back(graph, ctx.handle),
            Some(RunMessage::Happened(
                Event::Tower(TowerEvent::Hooked | TowerEvent::Swapped),
                _,
            )) => playing.cues.push(Effect::Hook.into()),
            Some(RunMessage::Happened(Event::Tower(TowerEvent::Released), _)) => {
                playing.cues.push(Effect::Release.into())
            }
            Some(RunMessage::Advanced { run, alpha, .. }) => {
                let Some(tower) = run.tower() else { return Ok(()) };
                playing.cues.push(Cue::Sustain(Effect::Wind, (tower.wind().abs() / GALE).min(1.0)));
                let unbuilt =
                    || Tower::new(run.level().clone(), tower.site().clone(), false).pivot(1.0).y;
                let rise =
                    tower.pivot(*alpha).y - *playing.first_height.get_or_insert_with(unbuilt);
                playing.node.follow(graph, ctx.handle, |rest| Pose {
                    centre: rest + DVec2::Y * rise,
                    angle: 0.0,
                });
            }
            _ => {}
        }
        Ok(())
    }
}

impl Part for Crane {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if reading.crane.is_some() {
            return reading.warn(node, t!("node-only-one"));
        }
        reading.crane = Some((node.handle, node.at()));
        let site = &mut reading.tower;
        [site.rope, site.trolley, site.wind, site.gusts] =
            [*self.rope, *self.trolley, *self.wind, *self.gusts].map(tidy);
        reading.expect_plain(node);
    }

    fn build(level: &Level, graph: &mut Graph) {
        let Some(site) = level.tower() else { return };
        let [rope, trolley, wind, gusts] =
            [site.rope, site.trolley, site.wind, site.gusts].map(|value| (value as f32).into());
        nodes::add(
            graph,
            site.base + DVec2::X * site.mast,
            Self { rope, trolley, wind, gusts, playing: Playing::default() },
        );
    }

    fn layers(&self, _: Placed, _: &Stage) -> &'static [Layer] {
        &[Layer::Mast, Layer::Aloft]
    }

    fn paint(&self, _: Placed, layer: Layer, view: &View, canvas: &mut Canvas) {
        view.crane(canvas, layer);
    }

    fn command(&self, input: PartInput, run: &Run) -> Option<PartCommand> {
        match (input, run.tower()?) {
            (PartInput::Trigger, _) => Some(PartCommand::DropFloor),
            (PartInput::Other, tower) => tower.offer()?.other.map(|_| PartCommand::SwapFloor),
            (PartInput::Point { .. }, _) => None,
        }
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playing.cues)
    }
}
