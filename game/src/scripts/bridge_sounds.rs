//! How a bridge under test sounds.

use crate::sound::{Cue, Effect};
use platform::Haptic;
use sim::{
    bridge::{Activity, Bridge, BridgeEvent},
    level::{Act, Level, Scheduled},
    material::Material,
    run::Run,
};

/// Beams begin to creak at this share of their limit.
const CREAKING: f64 = 0.6;
/// A bridge that goes all at once is one crash, so a frame has no more snaps than this.
const MOST_SNAPS: u32 = 2;
/// The wind that is heard in full, in metres a second.
const HOWLING: f64 = 25.0;

#[derive(Clone, Debug, Default)]
pub struct BridgeSounds {
    pub cues: Vec<Cue>,
    snaps: u32,
    /// Seconds until it may creak again.
    creak: f64,
    /// Whether something has landed since the last frame, and whether a ship was passing then.
    landed: bool,
    shipping: bool,
}

impl BridgeSounds {
    pub fn hear(&mut self, event: BridgeEvent, level: &Level) {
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
            BridgeEvent::Landed { speed, .. } => {
                self.landed = true;
                (Effect::Bump, (speed / 4.0).min(1.0))
            }
            BridgeEvent::Began(step) => {
                let opens = |it: &Scheduled| it.step == step && it.act == Act::Open;
                return self.cues.extend(
                    level.schedule().iter().any(opens).then_some(Cue::from(Effect::Barrier)),
                );
            }
            BridgeEvent::Stalled { .. } => (Effect::Stall, 1.0),
            BridgeEvent::Latched => {
                self.cues.push(Cue::Haptic(Haptic::Tick));
                (Effect::Latch, 1.0)
            }
            BridgeEvent::Struck { .. } => (Effect::Strike, 1.0),
        };
        self.cues.push(Cue::Play { effect, gain, pitch });
    }

    /// Comes each frame, after its events.
    pub fn follow(&mut self, run: &Run, seconds: f64) {
        self.snaps = 0;
        if let Some(bridge) = run.bridge().filter(|_| seconds > 0.0 && run.verdict().is_none()) {
            self.hear_strain(bridge, seconds);
            if !run.level().schedule().is_empty() {
                self.hear_schedule(bridge);
            }
            let sprung = || bridge.beams(1.0).any(|view| view.beam.material == Material::Spring);
            self.cues.extend((self.landed && sprung()).then_some(Cue::from(Effect::Boing)));
        }
        self.landed = false;
    }

    /// Engines, and creaks that come louder, higher and more often as the load rises.
    fn hear_strain(&mut self, bridge: &Bridge, seconds: f64) {
        if bridge.vehicles(1.0).any(|vehicle| vehicle.released > 0.0 && vehicle.speed.abs() > 0.3) {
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

    fn hear_schedule(&mut self, bridge: &Bridge) {
        let is_working = |material| {
            bridge
                .beams(1.0)
                .any(|it| it.beam.material == material && it.activity == Activity::Moving)
        };
        let loops = [
            (Effect::Ram, f64::from(is_working(Material::Ram))),
            (Effect::Winch, f64::from(is_working(Material::Winch))),
            (Effect::Quake, f64::from(bridge.ground_shift(1.0) != 0.0)),
            (Effect::Wind, (bridge.wind().abs() / HOWLING).min(1.0)),
        ];
        let heard = loops.into_iter().filter(|&(_, gain)| gain > 0.0);
        self.cues.extend(heard.map(|(effect, gain)| Cue::Sustain(effect, gain)));
        let ship = bridge.ships(1.0).next();
        if let (false, Some((ship, _))) =
            (std::mem::replace(&mut self.shipping, ship.is_some()), ship)
        {
            // A small boat has a high horn.
            let beam = ship.outline().iter().map(|corner| corner.x - ship.at.x).fold(1.0, f64::max);
            self.cues.push(Cue::Play {
                effect: Effect::ShipHorn,
                gain: 1.0,
                pitch: 2.0 / beam.sqrt(),
            });
        }
    }
}
