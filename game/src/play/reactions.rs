//! Answers what happens in a run with sound, touch and a word.

use super::Trial;
use crate::{app::Services, sound::Effect, text};
use glam::DVec2;
use platform::Haptic;
use sim::{
    bridge::BridgeEvent,
    run::Event,
    tower::{Grade, TowerEvent},
};

/// The semitones that a chain of perfects climbs.
const MAJOR_SCALE: [u8; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
/// Beams begin to creak at this share of their limit.
const CREAKING: f64 = 0.6;
/// The wind, in metres a second, that is heard at full volume.
const GALE: f64 = 14.0;

/// A word that floats up from a landing.
pub struct Callout {
    pub words: String,
    pub at: DVec2,
    pub age: f64,
}

pub(super) fn react(trial: &mut Trial, seconds: f64, services: &mut Services) {
    let events: Vec<_> = trial.playback.drain_events().collect();
    // A bridge that goes all at once is one crash, not a hundred.
    let mut snaps = 0;
    for event in events {
        trial.effects.react(&event, trial.playback.run().level());
        match event {
            Event::Bridge(BridgeEvent::Broke { .. }) if snaps == 2 => {}
            Event::Bridge(event) => {
                snaps += u32::from(matches!(event, BridgeEvent::Broke { .. }));
                hear_bridge(event, services);
            }
            Event::Tower(event) => {
                trial.callout = hear_tower(event, services).or(trial.callout.take())
            }
        }
    }
    if let Some(callout) = &mut trial.callout {
        callout.age += seconds;
    }
    if !trial.playback.paused() {
        trial.effects.update(seconds * trial.playback.speed());
        hear_strain(trial, seconds, services);
    }
}

fn hear_bridge(event: BridgeEvent, services: &mut Services) {
    let sound = &mut services.sound;
    let varied = 0.9 + 0.2 * fastrand::f64();
    match event {
        BridgeEvent::Broke { beam, .. } => {
            sound.play_as(Effect::of(beam.material)[2], 1.0, varied);
            services.haptic(Haptic::Crash);
        }
        BridgeEvent::Splash { size, .. } => {
            sound.play_as(Effect::Splash, (size as f32 / 2.0).clamp(0.25, 1.0), varied)
        }
        BridgeEvent::SetOff { .. } => sound.play_as(Effect::Horn, 0.7, varied),
        BridgeEvent::Arrived { .. } => sound.play(Effect::Arrive),
        BridgeEvent::Landed { speed, .. } => {
            sound.play_as(Effect::Bump, (speed as f32 / 4.0).min(1.0), varied)
        }
    }
}

fn hear_tower(event: TowerEvent, services: &mut Services) -> Option<Callout> {
    let (effect, haptic, callout) = match event {
        TowerEvent::Hooked => (Effect::Hook, None, None),
        TowerEvent::Released => (Effect::Release, None, None),
        TowerEvent::Landed { at, grade, chain, residents, .. } => {
            if grade == Grade::Perfect {
                let step = (chain as usize).clamp(1, MAJOR_SCALE.len()) - 1;
                services.sound.play_as(
                    Effect::Perfect,
                    1.0,
                    (f64::from(MAJOR_SCALE[step]) / 12.0).exp2(),
                );
            } else if residents > 0 {
                services.sound.play(Effect::Resident);
            }
            (Effect::Land, Some(Haptic::Thud), Some((text::landing(grade, chain), at)))
        }
        TowerEvent::Glanced { .. } => (Effect::Glance, Some(Haptic::Tick), None),
        TowerEvent::Missed { .. } => (Effect::Miss, Some(Haptic::Thud), None),
        TowerEvent::Smashed { splash: true, .. } => (Effect::Splash, None, None),
        TowerEvent::Smashed { .. } => (Effect::Bump, None, None),
        TowerEvent::ComboEnded { .. } => (Effect::Combo, None, None),
        TowerEvent::Roofed => (Effect::Roof, None, None),
        TowerEvent::Toppled => (Effect::Collapse, Some(Haptic::Crash), None),
    };
    services.sound.play(effect);
    haptic.into_iter().for_each(|haptic| services.haptic(haptic));
    callout.map(|(words, at)| Callout { words, at, age: 0.0 })
}

/// Engines, wind, and creaks that come louder, higher and more often as the load rises.
fn hear_strain(trial: &mut Trial, seconds: f64, services: &mut Services) {
    let (run, sound) = (trial.playback.run(), &mut services.sound);
    if let Some(tower) = run.tower() {
        sound.sustain(Effect::Wind, (tower.wind().abs() / GALE).min(1.0) as f32);
    }
    let Some(bridge) = run.bridge().filter(|_| run.verdict().is_none()) else { return };
    if bridge.vehicles(1.0).any(|vehicle| vehicle.speed.abs() > 0.3) {
        sound.sustain(Effect::Engine, 0.7);
    }
    let strain = (bridge.load() - CREAKING) / (1.0 - CREAKING);
    trial.creak -= seconds * (1.0 + 3.0 * strain.max(0.0));
    if strain > 0.0 && trial.creak <= 0.0 {
        trial.creak = 1.0 + fastrand::f64() * 0.6;
        if let Some(worst) = trial.hardest_worked() {
            sound.play_as(
                Effect::of(worst.beam.material)[1],
                0.3 + 0.7 * strain as f32,
                0.85 + 0.4 * strain,
            );
        }
    }
}

pub(super) fn celebrate(trial: &mut Trial) {
    let run = trial.playback.run();
    match run.tower() {
        Some(tower) => trial.effects.confetti(DVec2::new(tower.site().base.x, tower.top())),
        None => {
            let trips = run.level().bridge.iter().flat_map(|site| &site.traffic);
            trips.for_each(|trip| trial.effects.confetti(trip.flag + DVec2::Y * 2.0));
        }
    }
}
