//! The bridge: what it may be built of, and how it looks and sounds under load.

use super::{
    Part, PartCommand, PartInput, Placed, Reading, RunMessage,
    bridge_sounds::BridgeSounds,
    declare::prelude::*,
    nodes::{self},
};
use crate::sound::Cue;
use paint::{Canvas, Effects, Layer, Stage, View};
use sim::{
    geometry::DVec2,
    level::{self, Level},
    material::Material,
    run::{Event, Run},
};

script! {
    "5ba45a1e-0000-4000-8000-000000000007"
    /// Lets the player build a bridge, and says with what.
    pub struct Bridge {
        /// What a bridge may cost and still earn the budget star. With stages, the first purse.
        #[reflect(display_name = "Budget ($)", max_value = 10000000.0, step = 100.0)]
        pub budget: InheritableVariable<u32>,
        /// Ignores the budget, as the sandbox does.
        pub no_budget: InheritableVariable<bool>,
        /// Carries wheels; heavy and weak.
        pub road: InheritableVariable<Supply>,
        /// Carries heavy traffic; dear.
        pub reinforced_road: InheritableVariable<Supply>,
        /// Cheap and short.
        pub wood: InheritableVariable<Supply>,
        /// Strong, long and dear.
        pub steel: InheritableVariable<Supply>,
        /// Very long, and only pulls.
        pub cable: InheritableVariable<Supply>,
        /// Pushes or pulls as the bridge opens, up to its limit.
        #[reflect(tag = "optional")]
        pub ram: InheritableVariable<Supply>,
        /// A cable that is wound in or let out as the bridge opens.
        #[reflect(tag = "optional")]
        pub winch: InheritableVariable<Supply>,
        /// Parts a joint as the bridge opens, and locks it again.
        #[reflect(tag = "optional")]
        pub latch: InheritableVariable<Supply>,
        /// A weight on a joint.
        #[reflect(tag = "optional")]
        pub ballast: InheritableVariable<Supply>,
        /// A soft, damped beam.
        #[reflect(tag = "optional")]
        pub spring: InheritableVariable<Supply>,
        /// Between a Skyspan's stages, a cable from a floor that calms the sway.
        #[reflect(tag = "optional")]
        pub guy: InheritableVariable<Supply>,
        #[visit(skip)]
        #[reflect(hidden)]
        playing: Playing,
    }
}

/// Whether a material is on offer, and how much of it.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5ba45a1e-0000-4000-8000-000000000104")]
pub struct Supply {
    /// Whether the player may use it.
    pub allowed: bool,
    /// How many beams of it may be used; 0 for any number.
    #[reflect(max_value = 2000.0)]
    pub pieces: u32,
}

#[derive(Clone, Debug, Default)]
struct Playing {
    effects: Effects,
    sounds: BridgeSounds,
}

impl Bridge {
    fn supply(&mut self, material: Material) -> &mut Supply {
        match material {
            Material::Road => &mut self.road,
            Material::ReinforcedRoad => &mut self.reinforced_road,
            Material::Wood => &mut self.wood,
            Material::Steel => &mut self.steel,
            Material::Cable => &mut self.cable,
            Material::Ram => &mut self.ram,
            Material::Winch => &mut self.winch,
            Material::Latch => &mut self.latch,
            Material::Ballast => &mut self.ballast,
            Material::Spring => &mut self.spring,
            Material::Guy => &mut self.guy,
        }
    }
}

impl ScriptTrait for Bridge {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        RunMessage::subscribe(ctx);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        let playing = &mut self.playing;
        match message.downcast_ref() {
            Some(RunMessage::Reset) => *playing = Playing::default(),
            Some(RunMessage::Happened(event @ Event::Bridge(heard), level)) => {
                playing.effects.react(event, level);
                playing.sounds.hear(*heard, level);
            }
            Some(RunMessage::Won(run)) if run.tower().is_none() => {
                run.level()
                    .traffic()
                    .iter()
                    .for_each(|trip| playing.effects.confetti(trip.flag + DVec2::Y * 2.0));
            }
            Some(RunMessage::Advanced { run, seconds, speed, .. }) => {
                playing.effects.update(seconds * speed);
                playing.sounds.follow(run, *seconds);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Part for Bridge {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.claim(level::Piece::Bridge, node) {
            return;
        }
        let mut offers = self.clone();
        let supplies = Material::ALL.into_iter().filter_map(|material| {
            let Supply { allowed, pieces } = *offers.supply(material);
            allowed.then_some(level::Supply { material, pieces: (pieces > 0).then_some(pieces) })
        });
        reading.bridge.supplies = supplies.collect();
        reading.bridge.budget = (!*self.no_budget).then_some(*self.budget);
    }

    fn build(level: &Level, graph: &mut Graph) {
        let Some(site) = level.bridge() else { return };
        let mut script = Self {
            budget: site.budget.unwrap_or(0).into(),
            no_budget: site.budget.is_none().into(),
            ..Self::default()
        };
        for supply in &site.supplies {
            *script.supply(supply.material) =
                Supply { allowed: supply.pieces != Some(0), pieces: supply.pieces.unwrap_or(0) };
        }
        nodes::add(graph, DVec2::ZERO, script);
    }

    fn layers(&self, _: Placed, _: &Stage) -> &'static [Layer] {
        &[Layer::Afloat, Layer::Paper, Layer::Bridge, Layer::Effects, Layer::Front]
    }

    fn paint(&self, _: Placed, layer: Layer, view: &View, canvas: &mut Canvas) {
        view.bridge(canvas, layer, &self.playing.effects);
    }

    fn command(&self, input: PartInput, run: &Run) -> Option<PartCommand> {
        let PartInput::Point { at, reach } = input else { return None };
        let beams = run
            .bridge()?
            .beams(1.0)
            .map(|view| (view.beam.distance(view.a, view.b, at), view.index));
        let nearest =
            beams.filter(|&(distance, _)| distance < reach).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, index)| PartCommand::Inspect(index))
    }

    fn effects(&self) -> Option<&Effects> {
        Some(&self.playing.effects)
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playing.sounds.cues)
    }
}
