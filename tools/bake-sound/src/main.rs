//! Renders data/music and data/sound from their sources, and checks the files against the limits.

mod ambience;
mod audio;
mod effects;
mod harmony;
mod hazards;
mod limits;
mod machinery;
mod perform;
mod score;
mod synth;
mod vorbis;

use ambience::AMBIENCE;
use anyhow::{Context, Result, ensure};
use audio::{Audio, frames_in};
use clap::Parser;
use effects::{EFFECTS, Effect, Source};
use limits::{AMBIENCE_BYTES, EFFECTS_BYTES, MUSIC_LUFS, Report, SHORTEST, Spec};
use score::Score;
use std::{
    fs,
    path::{Path, PathBuf},
};
use vorbis::Quality;

const PIECES: &[&str] =
    &["title", "harbour", "old_town", "canyon", "highlands", "downtown", "docklands"];
/// Each group of short sounds: its folder under `data`, its sounds and the bytes they may take.
const GROUPS: &[(&str, &[Effect], usize)] =
    &[("sound", EFFECTS, EFFECTS_BYTES), ("sound/ambience", AMBIENCE, AMBIENCE_BYTES)];
/// Vorbis qualities, chosen to fit the size limits.
const MUSIC_QUALITY: Quality = Quality { level: 0.7, bandwidth: 12.0 };
const EFFECT_QUALITY: Quality = Quality { level: 0.5, bandwidth: 7.5 };

/// Renders the music and sound effects, and checks every file against its limits.
#[derive(Parser)]
struct Arguments {
    /// Render only these pieces or sounds.
    names: Vec<String>,
    /// Measure the files as they are, rendering nothing.
    #[arg(long)]
    check: bool,
    /// The FluidR3 Mono General MIDI soundfont.
    #[arg(long, default_value = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3")]
    soundfont: PathBuf,
}

fn main() -> Result<()> {
    bake(&Arguments::parse())
}

fn bake(arguments: &Arguments) -> Result<()> {
    let Arguments { names, check, soundfont } = arguments;
    for name in names {
        let mut sounds = GROUPS.iter().flat_map(|group| group.1);
        let known = PIECES.contains(&name.as_str()) || sounds.any(|sound| sound.0 == name);
        ensure!(known, "no piece or sound is called `{name}`");
    }
    let wanted = |name: &str| !check && (names.is_empty() || names.iter().any(|n| n == name));
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data");
    let mut faulty = Vec::new();
    let mut finish = |folder: &str, name: &'static str, spec, render: &dyn Fn() -> Result<_>| {
        let path = data.join(folder).join(name).with_extension("ogg");
        if wanted(name) {
            let file: Vec<u8> = render().context(name)?;
            fs::create_dir_all(data.join(folder))?;
            fs::write(&path, file)?;
        }
        let file = fs::read(&path).with_context(|| path.display().to_string())?;
        let report = Report::new(&vorbis::decode(&file).context(name)?, file.len(), spec)?;
        println!("{name:12}{report}");
        faulty.extend((!report.faults.is_empty()).then_some(name));
        anyhow::Ok(file.len())
    };

    println!("{:12}{}", "", Report::HEADINGS);
    let mut too_big = Vec::new();
    for &(folder, sounds, limit) in GROUPS {
        let mut bytes = 0;
        for &(name, lufs, ref source) in sounds {
            let loop_frames =
                if let Source::Loop(frames, _) = source { Some(*frames) } else { None };
            bytes += finish(folder, name, Spec::Effect { lufs, loop_frames }, &|| {
                let audio = match source {
                    Source::Shot(recipe) => synthesise(*recipe).trimmed(),
                    Source::Loop(frames, recipe) => synthesise(*recipe).folded(*frames),
                    Source::Jingle => {
                        let score = read_score(&data.join(folder), name)?;
                        perform::perform(&score, soundfont)?.mono().trimmed()
                    }
                };
                ensure!(audio.frames() > SHORTEST, "only {} frames long", audio.frames());
                let gain = lufs - audio.loudest_moment()?;
                let encode =
                    if loop_frames.is_some() { vorbis::encode_loop } else { vorbis::encode };
                encode(&audio.amplified(gain), EFFECT_QUALITY)
            })?;
        }
        println!("{} sounds in data/{folder}: {bytes} bytes", sounds.len());
        too_big.extend((bytes > limit).then(|| format!("data/{folder} takes over {limit} bytes")));
    }
    for name in PIECES {
        let score = read_score(&data.join("music"), name)?;
        let frames = vorbis::loop_length(frames_in(score.seconds() as f32));
        finish("music", name, Spec::Music { frames }, &|| {
            let audio = perform::perform(&score, soundfont)?.folded(frames);
            let gain = MUSIC_LUFS - audio.loudness()?;
            vorbis::encode_loop(&audio.amplified(gain), MUSIC_QUALITY)
        })?;
    }
    ensure!(too_big.is_empty(), "{}", too_big.join(", "));
    ensure!(faulty.is_empty(), "outside the limits: {}", faulty.join(", "));
    Ok(())
}

fn read_score(folder: &Path, name: &str) -> Result<Score> {
    let path = folder.join("scores").join(name).with_extension("score");
    let read = || Score::parse(&fs::read_to_string(&path)?);
    read().with_context(|| path.display().to_string())
}

fn synthesise(recipe: fn(&mut synth::Synth)) -> Audio {
    let mut synth = synth::Synth::new();
    recipe(&mut synth);
    synth.audio
}

#[test]
fn the_committed_files_keep_every_limit() -> Result<()> {
    bake(&Arguments::parse_from(["bake-sound", "--check"]))
}
