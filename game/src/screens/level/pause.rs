//! The pause menu, which also shows what each star is for.

use super::{
    hud, mastery,
    state::{LevelCommand, LevelState},
};
use crate::{
    input::Key,
    screens::{
        Context, GameCommand, Request, Requests, Route, Screen,
        common::{map_tile, speaker},
        question::Question,
    },
    sound::Effect,
    t,
    ui::{style::*, *},
};
use paint::colour::{AMBER, INK};
use saves::LevelForm;
use serde_json::Value;

pub struct Pause {
    form: LevelForm,
    /// The button that starts the level afresh.
    again: (&'static str, &'static str, String, Action),
    /// Whether that would give up a tower in progress.
    tower_at_stake: bool,
    /// The label of the button that goes back to the last rest instead, if there was one.
    back: Option<String>,
    hinting: bool,
}

struct Delete;
struct Hint;

impl Pause {
    /// `again` is the id, the icon, the label and the command of the button that starts afresh.
    pub fn new(
        state: &LevelState,
        again: (&'static str, &'static str, String, Action),
        tower_at_stake: bool,
        back: Option<String>,
    ) -> Self {
        Self { form: state.form.clone(), again, tower_at_stake, back, hinting: false }
    }
}

impl Screen for Pause {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (LevelForm { id, level, .. }, record) = (&self.form, ctx.saves.record(&self.form.id));
        let (again, picture, label, command) = self.again.clone();
        let tiles = [
            self.back
                .clone()
                .map(|label| tile("retrystage", "hammer", label).on(LevelCommand::RetryStage)),
            Some(tile(again, picture, label).on(command)),
            Some(tile("settings", "gear", t!("settings")).on(Route::Settings)),
            Some(map_tile(id)),
            // A bridge has its hints on the drafting board.
            (level.bridge().is_none() && !level.hint.is_empty())
                .then(|| tile("hint", "lightbulb", t!("hint")).on(Hint)),
            Some(tile("paste", "clipboard-text", t!("paste-code")).on(GameCommand::Paste)),
            record
                .has_best_run()
                .then(|| tile("bestrun", "eye", t!("best-run")).on(Route::BestRun(id.clone()))),
            (ctx.saves.rival(&self.form)).map(|_| {
                tile("sharedrun", "users", t!("shared-run")).on(Route::SharedRun(id.clone()))
            }),
            id.is_custom().then(|| tile("deletelevel", "trash", t!("delete")).on(Delete)),
        ];
        let tiles = Vec::from_iter(
            tiles.into_iter().flatten().map(|tile| tile.face(Style::Quiet).height(TILE)),
        );
        let (rows, width) = if ctx.metrics.narrow() {
            (2, 380.0)
        } else {
            (1, 480f32.max(76.0 * tiles.len() as f32))
        };
        let standing = match level.is_endless() {
            true => {
                let scores = ctx.saves.bests(&self.form).scores.into_iter().enumerate();
                let rows = scores.map(|(rank, score)| hud::score_row(Some(rank), score));
                let heading = if rows.len() == 0 { t!("no-bests") } else { t!("five-bests") };
                col![text(heading, SMALL).colour(MUTED), rows].gap(0.0)
            }
            false if id.is_project() => col![],
            false => hud::goals(level, |index| star(26.0, record.goals[index]), [true; 3]),
        };
        // On its side, a phone has room for the five bests or for the brief.
        let brief = (!level.is_endless() || ctx.metrics.narrow()).then(|| match speaker(level) {
            _ if self.hinting => bubble(level.hint.clone(), AMBER, INK),
            Some(speaker) => row![quotation(&speaker, &level.brief)].centre_along(),
            None => paragraph(&*level.brief, NOTE).colour(MUTED),
        });
        let about = brief.into_iter().chain(standing).chain(mastery::aims(&self.form, ctx.saves));
        let contents = [
            text(&*level.name, TITLE),
            list("about", about),
            button("close", Some("play"), t!("resume"))
                .face(Style::Primary)
                .on(GameCommand::Close)
                .height(TILE - TIGHT),
            col![tiles_in_rows(tiles, rows)].rigid(),
        ];
        col![dialog(t!("pause"), width).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "pause".into();
        seen["paused"] = true.into();
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        if action.get::<Hint>().is_some() {
            self.hinting = true;
            return Some(vec![Effect::Tap.into()]);
        }
        let question = if action.get::<Delete>().is_some() {
            Question::delete_level(self.form.id.clone())
        } else if self.tower_at_stake && action.get() == Some(&LevelCommand::Stop) {
            let note = if self.form.level.is_endless() {
                t!("give-up-endless-note")
            } else {
                t!("give-up-note")
            };
            Question::new(
                [t!("give-up-question"), note, t!("give-up")],
                "confirm",
                LevelCommand::GiveUp,
            )
        } else {
            return None;
        };
        Some(vec![Effect::Tap.into(), Request::open(question)])
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(Route::Map(Some(self.form.id.clone())))]
    }

    fn key(&mut self, key: Key, _: &mut Context) -> Option<Requests> {
        matches!(key, Key::Char('p') | Key::Space).then(|| vec![Request::act(GameCommand::Close)])
    }
}

/// Each row is full, whatever their number.
fn tiles_in_rows(mut tiles: Vec<Widget>, rows: usize) -> impl Iterator<Item = Widget> {
    (0..rows)
        .map(move |row| row![tiles.drain(..tiles.len().div_ceil(rows - row)).map(Widget::grow)])
}
