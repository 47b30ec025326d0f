//! The shared run that the player is trying to beat: keeping it, showing it, and offering its level.

use super::state::LevelState;
use crate::{
    screens::{Context, GameCommand, Route, Screen, common::speaker, live_run::LiveRun},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{Align, colour::CREAM};
use saves::{LevelForm, Rival, Saves, StoredRecording};
use serde_json::Value;
use sim::{
    code::Shared,
    design::Design,
    level::{Kind, Level},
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

/// Offers a level that came in a code, with its solution unseen.
pub struct Invitation(pub LevelForm);

impl Screen for Invitation {
    fn widgets(&self, ctx: &Context) -> Widget {
        let LevelForm { id, level, .. } = &self.0;
        let (shown, rival) = (level.clone(), ctx.saves.rival(&self.0));
        let site = (level.kind() != Kind::Tower).then(|| {
            picture(move |canvas, rect| {
                paint::design_sample(canvas, rect, &shown, &Design::default())
            })
            .height(110.0)
        });
        let brief = (!level.brief.is_empty()).then(|| match speaker(level) {
            Some(speaker) => row![quotation(&speaker, &level.brief)].centre_along(),
            None => paragraph(&*level.brief, NOTE).colour(MUTED),
        });
        let aim = rival.and_then(|rival| {
            let words = t!("shared-ahead", figure = target(rival, level)?);
            Some(text(words::relaxed(words, rival.relaxed), LARGE).colour(GREEN))
        });
        let shelf = id.is_custom().then(|| paragraph(t!("level-shelved"), SMALL).colour(MUTED));
        let answers = [
            button("watch", Some("eye"), t!("watch-solution"))
                .face(Style::Quiet)
                .on_if(rival.is_some(), Route::SharedRun(id.clone())),
            button("close", Some("play"), t!("play")).face(Style::Primary).on(GameCommand::Close),
        ];
        let about = aim.into_iter().chain(site).chain(brief).chain(shelf);
        let contents =
            [text(&*level.name, TITLE), list("about", about), grid(2, GAP, answers).rigid()];
        col![dialog(t!("shared-level"), 380.0).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "invitation".into();
    }
}
