//! The bridge: what it may be built of, and how it looks and sounds under load.

use super::{
    Part, PartCommand, PartInput, Placed, Reading, RunMessage,
    declare::prelude::*,
    nodes::{self},
};
use crate::sound::{Cue, Effect};
use paint::{Canvas, Effects, Layer, Stage, View};
use platform::Haptic;
use sim::{
    bridge::BridgeEvent,
    geometry::{DVec2, distance_to_segment},
    level::{self, Level},
    material::Material,
    run::{Event, Run},
};

/// Beams begin to creak at this share of their limit.
const CREAKING: f64 = 0.6;
/// A bridge that goes all at once is one crash, so a frame has no more snaps than this.
const MOST_SNAPS: u32 = 2;

script! {
    "5ba45a1e-0000-4000-8000-000000000007"
    /// Lets the player build a bridge, and says with what.
    pub struct Bridge {
        /// What a bridge may cost and still earn the budget star.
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
    cues: Vec<Cue>,
    snaps: u32,
    /// Seconds until it may creak again.
    creak: f64,
}

impl Bridge {
    fn supply(&mut self, material: Material) -> &mut Supply {
        match material {
            Material::Road => &mut self.road,
            Material::ReinforcedRoad => &mut self.reinforced_road,
            Material::Wood => &mut self.wood,
            Material::Steel => &mut self.steel,
            Material::Cable => &mut self.cable,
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
                playing.hear(*heard);
            }
            Some(RunMessage::Won(run)) if run.tower().is_none() => {
                run.level()
                    .traffic()
                    .iter()
                    .for_each(|trip| playing.effects.confetti(trip.flag + DVec2::Y * 2.0));
            }
            Some(RunMessage::Advanced { run, seconds, speed, .. }) => {
                playing.snaps = 0;
                playing.effects.update(seconds * speed);
                playing.hear_strain(run, *seconds);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Playing {
    fn hear(&mut self, event: BridgeEvent) {
        let pitch = 0.9 + 0.2 * fastrand::f64();
        let (effect, gain) = match event {
            BridgeEvent::Broke { .. } if self.snaps == MOST_SNAPS => return,
            BridgeEvent::Broke { beam, .. } => {
                self.snaps += 1;
                self.cues.push(Cue::Haptic(Haptic::Crash));
                (Effect::of(beam.material).snap, 1.0)
            }
            BridgeEvent::Splash { size, .. } => (Effect::Splash, (size / 2.0).clamp(0.25, 1.0)),
            BridgeEvent::SetOff { .. } => (Effect::Horn, 0.7),
            BridgeEvent::Falling { .. } => {
                return self.cues.push(Cue::Play { effect: Effect::Horn, gain: 1.0, pitch: 1.4 });
            }
            BridgeEvent::Arrived { .. } => return self.cues.push(Effect::Arrive.into()),
            BridgeEvent::Landed { speed, .. } => (Effect::Bump, (speed / 4.0).min(1.0)),
        };
        self.cues.push(Cue::Play { effect, gain, pitch });
    }

    /// Engines, and creaks that come louder, higher and more often as the load rises.
    fn hear_strain(&mut self, run: &Run, seconds: f64) {
        let Some(bridge) = run.bridge().filter(|_| seconds > 0.0 && run.verdict().is_none()) else {
            return;
        };
        if bridge.vehicles(1.0).any(|vehicle| vehicle.speed.abs() > 0.3) {
            self.cues.push(Cue::Sustain(Effect::Engine, 0.7));
        }
        let strain = (bridge.load() - CREAKING) / (1.0 - CREAKING);
        self.creak -= seconds * (1.0 + 3.0 * strain.max(0.0));
        if strain > 0.0
            && self.creak <= 0.0
            && let Some(worst) = bridge.hardest_worked(1.0)
        {
            self.creak = 1.0 + fastrand::f64() * 0.6;
            let effect = Effect::of(worst.beam.material).creak;
            self.cues.push(Cue::Play {
                effect,
                gain: 0.3 + 0.7 * strain,
                pitch: 0.85 + 0.4 * strain,
            });
        }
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
        &[Layer::Paper, Layer::Bridge, Layer::Effects]
    }

    fn paint(&self, _: Placed, layer: Layer, view: &View, canvas: &mut Canvas) {
        view.bridge(canvas, layer, &self.playing.effects);
    }

    fn command(&self, input: PartInput, run: &Run) -> Option<PartCommand> {
        let PartInput::Point { at, reach } = input else { return None };
        let beams = run
            .bridge()?
            .beams(1.0)
            .map(|beam| (distance_to_segment(beam.a, beam.b, at), beam.index));
        let nearest =
            beams.filter(|&(distance, _)| distance < reach).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, index)| PartCommand::Inspect(index))
    }

    fn effects(&self) -> Option<&Effects> {
        Some(&self.playing.effects)
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playing.cues)
    }
}
