//! The levels that the player has shared, or opened from codes and files, to play or to delete.

use super::{Context, Request, Requests, Route, Screen, common::close_button, question::Question};
use crate::{
    library::Shelf,
    sound::Effect,
    t,
    ui::{style::*, *},
};
use paint::Align;
use saves::LevelId;
use serde_json::Value;

pub struct MyLevels;

struct Delete(LevelId);

impl Screen for MyLevels {
    fn widgets(&self, ctx: &Context) -> Widget {
        let entries = ctx
            .library
            .entries()
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.shelf == Shelf::Custom);
        let mut rows = Vec::from_iter(entries.map(|(index, entry)| {
            let name = ctx.library.name(entry);
            let contents = [
                text(name, LABEL).align(Align::Left).grow(),
                stars(LABEL, ctx.saves.record(&entry.id).goals),
            ];
            let open = pressable(format!("level({index})"), name.into())
                .with(contents)
                .centre_across()
                .pad_sides(PADDING, 0.0);
            let delete = icon_button(format!("deletelevel({index})"), "trash", t!("delete"));
            row![
                open.face(Style::Quiet).on(Route::Level(entry.id.clone())).grow(),
                delete.face(Style::Bare).on(Delete(entry.id.clone()))
            ]
        }));
        if rows.is_empty() {
            rows.push(paragraph(t!("no-levels"), NOTE).colour(MUTED).pad(PADDING));
        }
        let contents = [title_bar(t!("my-levels"), close_button("back")), list("levels", rows)];
        col![dialog(t!("my-levels"), 440.0).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "mylevels".into();
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        let Delete(id) = action.get()?;
        Some(vec![Effect::Tap.into(), Request::open(Question::delete_level(id.clone()))])
    }
}
