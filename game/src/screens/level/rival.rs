//! The shared run that the player is trying to beat: keeping it, and showing its figure.

use super::state::LevelState;
use crate::{
    screens::live_run::LiveRun,
    t,
    ui::{style::*, *},
    words::Words,
};
use paint::{Align, colour::CREAM};
use saves::{LevelForm, Rival, Saves, StoredRecording};
use sim::{
    code::Shared,
    level::Level,
    rules::Rules,
    run::{Comparison, Recording, Summary, Target},
};

const CARD: f32 = 112.0;

/// Makes a run the one to beat on its level.
fn keep(form: &LevelForm, run: &Recording, rules: Rules, result: Summary, saves: &mut Saves) {
    let result = Summary { cost: run.last_design().cost(), ..result };
    let rival = StoredRecording::new(run).map(|recording| Rival {
        fingerprint: form.fingerprint,
        rules,
        recording,
        result,
        relaxed: run.relaxed,
    });
    saves.set_rival(&form.id, rival);
}

/// The same by the result that its code gives, until it has been played.
pub fn keep_shared(form: &LevelForm, shared: &Shared, saves: &mut Saves) {
    if let Some(result) = shared.result {
        keep(form, &shared.recording, shared.rules, result, saves);
    }
}

/// The same once a replay has ended.
pub fn keep_replayed(form: &LevelForm, live: &LiveRun, saves: &mut Saves) {
    if let Some(verdict) = live.verdict() {
        keep(form, &live.playback.recording(), verdict.rules, verdict.summary(), saves);
    }
}

pub fn forget_if_beaten(form: &LevelForm, own: Summary, saves: &mut Saves) {
    let comparison = saves.rival(form).map(|rival| Comparison::of(&form.level, own, rival.result));
    if let Some(Comparison::Beat(_) | Comparison::WonWhereItLost) = comparison {
        saves.set_rival(&form.id, None);
    }
}

/// `None` for a run that lost, and so set none.
fn target(rival: &Rival, level: &Level) -> Option<String> {
    rival.result.counts_on(level).then(|| Target::of(level, rival.result).words())
}

/// The figure to beat, beside the player's own.
pub fn card(state: &LevelState) -> Option<Widget> {
    let rival = state.rival.as_ref()?;
    let heading = if rival.relaxed { t!("to-beat-relaxed") } else { t!("to-beat") };
    let card = figure(heading, target(rival, &state.level)?, Align::Centre);
    Some(card.pad_sides(GAP, 0.0).plate(CREAM).width(CARD).height(TARGET))
}
