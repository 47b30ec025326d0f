//! Offers a level that came in a code, with its run unseen.

use super::{results::beside_the_level, state::LevelCommand};
use crate::{
    screens::{Context, Presentation, Request, Requests, Route, Screen, common::speaker},
    t,
    ui::{style::*, *},
    words,
};
use saves::LevelForm;
use serde_json::Value;
use sim::run::Target;

pub struct Invitation(pub LevelForm);

impl Screen for Invitation {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (LevelForm { id, level, .. }, run) = (&self.0, ctx.saves.rival(&self.0));
        let brief = (!level.brief.is_empty()).then(|| match speaker(level) {
            Some(speaker) => row![quotation(&speaker, &level.brief)].centre_along(),
            None => paragraph(&*level.brief, NOTE),
        });
        let aim = run.filter(|run| run.result.counts_on(level)).map(|run| {
            let words = match Target::of(level, run.result) {
                Target::Cost(dollars) => t!("beat-price", dollars = dollars),
                Target::Residents(count) => t!("beat-residents", count = count),
            };
            paragraph(words::relaxed(words, run.relaxed), LABEL).colour(GREEN)
        });
        let goal = paragraph(t!("shared-goal", kind = <&str>::from(level.kind())), NOTE);
        let shelf = id.is_custom().then(|| paragraph(t!("level-shelved"), SMALL).colour(MUTED));
        let answers = [
            button("watch", Some("eye"), t!("watch-solution"))
                .face(Style::Quiet)
                .on_if(run.is_some(), Route::SharedRun(id.clone())),
            button("accept", Some("play"), t!("play"))
                .face(Style::Primary)
                .on(LevelCommand::Accept),
        ];
        let contents = [
            text(t!("shared-level"), TINY).colour(MUTED),
            text(&*level.name, TITLE),
            list("about", brief.unwrap_or(goal).into_iter().chain(aim).chain(shelf)),
            grid(2, GAP, answers).rigid(),
        ];
        beside_the_level(t!("shared-level"), contents, ctx)
    }

    fn presentation(&self) -> Presentation {
        Presentation::Sheet
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "invitation".into();
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(LevelCommand::Accept)]
    }
}
