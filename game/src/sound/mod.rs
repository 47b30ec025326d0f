//! Effects and music, mixed by fyrox-sound. No rule ever waits on any of this.
//!
//! The launcher plays the mix, not the engine, so that its speaker can be closed without holding
//! the mixer's lock, and opened again after a suspend or a change of headphones.

mod cues;
mod speaker;
mod track;

pub use cues::{Cue, Effect, music_for};

use crate::assets;
use fyrox::core::pool::Handle;
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension},
    context::{SAMPLE_RATE, SoundContext},
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use platform::{Mix, Platform};
use saves::Settings;
use speaker::Speaker;
use std::collections::BTreeMap;

/// Frames mixed at a time: 35 ms, which outlasts a slow frame on the web's one thread.
const BLOCK: usize = 1536;
const MOST_VOICES: u32 = 20;
/// So that a level's own sounds leave room for the game's.
const MOST_SCENE_VOICES: usize = 8;
/// Seconds for music and loops to fade.
const FADE: f32 = 0.5;
/// The mix is untouched up to this level, and bent above it so that it never clips.
const KNEE: f32 = 0.6;

struct Loop {
    source: Handle<SoundSource>,
    level: f32,
    /// The level that it is fading to.
    wanted: f32,
}

/// A Sound node that is playing.
pub struct Voice {
    /// A new number starts it from the beginning.
    pub playing: u64,
    pub buffer: SoundBufferResource,
    pub gain: f32,
    pub pitch: f64,
    pub panning: f32,
    pub looping: bool,
}

pub struct Sound {
    mixer: SoundEngine,
    context: SoundContext,
    speaker: Speaker,
    buffers: BTreeMap<Effect, Option<SoundBufferResource>>,
    loops: BTreeMap<Effect, Loop>,
    voices: BTreeMap<u64, Handle<SoundSource>>,
    /// The track asked for, the track playing, and the one before it as it fades.
    track: Option<&'static str>,
    music: Option<Loop>,
    fading: Option<Loop>,
    effects_gain: f32,
}

impl Sound {
    pub fn new() -> Self {
        let (mixer, context) = (SoundEngine::without_device(), SoundContext::new());
        mixer.state().add_context(context.clone());
        Self {
            mixer,
            context,
            speaker: Speaker::default(),
            buffers: BTreeMap::new(),
            loops: BTreeMap::new(),
            voices: BTreeMap::new(),
            track: None,
            music: None,
            fading: None,
            effects_gain: 0.0,
        }
    }

    /// Call it every frame while the game should be heard. With no speaker it plays on in silence.
    pub fn keep_open(&mut self, seconds: f64, settings: &Settings, platform: &mut dyn Platform) {
        self.speaker.keep_open(seconds, platform, || mix(self.mixer.clone()));
        self.speaker.claim_music(gain(settings, settings.music) > 0.0, platform);
    }

    /// Silences everything. The music goes on from the same place when the speaker opens again.
    pub fn close(&mut self, platform: &mut dyn Platform) {
        self.speaker.close(platform);
    }

    pub fn speaker_stopped(&mut self, platform: &mut dyn Platform) {
        self.speaker.stopped(platform);
    }

    pub fn is_open(&self) -> bool {
        self.speaker.is_open()
    }

    pub fn play(&mut self, effect: Effect, gain: f32, pitch: f64) {
        let voices = self.context.state().sources().alive_count();
        if !self.is_open() || self.effects_gain == 0.0 || voices >= MOST_VOICES {
            return;
        }
        let source =
            SoundSourceBuilder::new().with_gain(gain * self.effects_gain).with_pitch(pitch);
        let buffer = self.buffer(effect);
        self.start(source.with_play_once(true), buffer);
    }

    pub fn sustain(&mut self, effect: Effect, level: f32) {
        if level > 0.0 && self.is_open() && !self.loops.contains_key(&effect) {
            let buffer = self.buffer(effect);
            self.loops.extend(self.start_loop(buffer).map(|started| (effect, started)));
        }
        self.loops.entry(effect).and_modify(|playing| playing.wanted = level);
    }

    /// Plays these of a scene's sounds, and no others.
    pub fn mirror(&mut self, voices: &[Voice]) {
        for (_, ended) in self
            .voices
            .extract_if(.., |&playing, _| voices.iter().all(|voice| voice.playing != playing))
        {
            self.context.state().remove_source(ended);
        }
        for voice in voices {
            if !self.voices.contains_key(&voice.playing) && self.voices.len() < MOST_SCENE_VOICES {
                let source = SoundSourceBuilder::new().with_looping(voice.looping).with_gain(0.0);
                self.voices.extend(
                    self.start(source, Some(voice.buffer.clone()))
                        .map(|source| (voice.playing, source)),
                );
            }
            if let Some(&source) = self.voices.get(&voice.playing) {
                self.context
                    .state()
                    .source_mut(source)
                    .set_gain(voice.gain * self.effects_gain)
                    .set_pitch(voice.pitch)
                    .set_panning(voice.panning);
            }
        }
    }

    pub fn choose_music(&mut self, track: &'static str, platform: &mut dyn Platform) {
        if self.is_open() && self.track != Some(track) {
            self.track = Some(track);
            platform.request_music(track);
            if let Some(playing) = self.music.take()
                && let Some(faded) = self.fading.replace(Loop { wanted: 0.0, ..playing })
            {
                self.context.state().remove_source(faded.source);
            }
        }
    }

    pub fn music_arrived(&mut self, name: &str, bytes: Vec<u8>) {
        if self.track == Some(name) && self.music.is_none() {
            let stream = track::Track::new(bytes.into())
                .map(|track| DataSource::RawStreaming(Box::new(track)));
            let buffer = stream.and_then(|stream| SoundBufferResource::new_streaming(stream).ok());
            self.music = self.start_loop(buffer);
        }
    }

    pub fn update(&mut self, seconds: f32, settings: &Settings) {
        let music_gain = gain(settings, settings.music);
        self.effects_gain = gain(settings, settings.effects);
        let mut context = self.context.state();
        let mut fade = |playing: &mut Loop, gain: f32| {
            playing.level +=
                (playing.wanted - playing.level).clamp(-seconds / FADE, seconds / FADE);
            context.source_mut(playing.source).set_gain(playing.level * gain);
            let over = playing.level <= 0.0 && playing.wanted <= 0.0;
            if over {
                context.remove_source(playing.source);
            }
            over
        };
        self.music.take_if(|music| fade(music, music_gain));
        self.fading.take_if(|music| fade(music, music_gain));
        self.loops.retain(|_, playing| {
            let over = fade(playing, self.effects_gain);
            playing.wanted = 0.0;
            !over
        });
    }

    fn buffer(&mut self, effect: Effect) -> Option<SoundBufferResource> {
        let decode = || {
            let bytes = assets::read(effect.path())?;
            SoundBufferResource::new_generic(DataSource::from_memory(bytes.to_vec())).ok()
        };
        self.buffers.entry(effect).or_insert_with(decode).clone()
    }

    fn start_loop(&self, buffer: Option<SoundBufferResource>) -> Option<Loop> {
        let source =
            self.start(SoundSourceBuilder::new().with_looping(true).with_gain(0.0), buffer)?;
        Some(Loop { source, level: 0.0, wanted: 1.0 })
    }

    fn start(
        &self,
        source: SoundSourceBuilder,
        buffer: Option<SoundBufferResource>,
    ) -> Option<Handle<SoundSource>> {
        let source =
            source.with_buffer(buffer?).with_spatial_blend_factor(0.0).with_status(Status::Playing);
        Some(self.context.state().add_source(source.build().ok()?))
    }
}

/// Squared, so that the sliders move evenly to the ear.
fn gain(settings: &Settings, volume: f32) -> f32 {
    if settings.mute { 0.0 } else { (settings.master * volume).powi(2) }
}

fn mix(mixer: SoundEngine) -> Mix {
    let mut frames = Vec::with_capacity(BLOCK);
    let fill = move |samples: &mut [f32]| {
        frames.resize(samples.len() / 2, (0.0, 0.0));
        mixer.state().render(&mut frames);
        for (pair, &(left, right)) in samples.as_chunks_mut::<2>().0.iter_mut().zip(&frames) {
            *pair = [limit(left), limit(right)];
        }
    };
    Mix { rate: SAMPLE_RATE as usize, block: BLOCK, fill: Box::new(fill) }
}

fn limit(sample: f32) -> f32 {
    const ROOM: f32 = 0.95 - KNEE;
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + ROOM * over / (over + ROOM)).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    #[test]
    fn every_effect_decodes() {
        let mut sound = Sound::new();
        for effect in Effect::iter() {
            assert!(sound.buffer(effect).is_some(), "{effect:?}");
        }
    }

    #[test]
    fn a_scenes_sound_reaches_the_mix_until_it_is_no_longer_playing() {
        let mut sound = Sound::new();
        sound.update(0.0, &Settings::default());
        let buffer = sound.buffer(Effect::Engine).unwrap();
        let voice =
            [Voice { playing: 1, buffer, gain: 1.0, pitch: 1.0, panning: 0.0, looping: true }];
        let mut loudest = |voices: &[Voice]| {
            sound.mirror(voices);
            let mut frames = [(0.0, 0.0); BLOCK];
            sound.mixer.state().render(&mut frames);
            frames.iter().map(|frame| frame.0.abs()).fold(0.0, f32::max)
        };
        assert!(loudest(&voice) > 1e-3);
        assert_eq!(loudest(&[]), 0.0);
    }

    #[test]
    fn the_mix_never_clips_and_quiet_sound_is_untouched() {
        assert_eq!(limit(-0.5), -0.5);
        assert!(limit(1.0) < limit(2.0) && limit(1000.0) < 0.96 && limit(-1000.0) > -0.96);
    }
}
