//! Who made what, and under which licence.

use super::{Context, Screen, common::close_button};
use crate::{
    t,
    ui::{style::*, *},
};
use serde_json::Value;

pub struct Credits;

impl Screen for Credits {
    fn widgets(&self, ctx: &Context) -> Widget {
        let credits = [
            (t!("credit-game"), t!("credit-game-owner")),
            (t!("credit-engine"), t!("credit-engine-owner")),
            (t!("credit-font"), t!("credit-font-owner")),
            (t!("credit-icons"), t!("credit-icons-owner")),
            (t!("credit-instruments"), t!("credit-instruments-owner")),
            (t!("credit-decoder"), t!("credit-decoder-owner")),
        ];
        let cells = credits.map(|(what, whose)| {
            col![text(what, LABEL), paragraph(whose, SMALL).colour(MUTED)].gap(0.0)
        });
        let (columns, width) = if ctx.metrics.narrow() { (1, 380.0) } else { (2, 580.0) };
        let lines = [
            grid(columns, PADDING, cells),
            paragraph(t!("credit-notices"), SMALL).colour(MUTED).pad(GAP),
        ];
        let contents = [title_bar(t!("credits"), close_button("back")), list("credits", lines)];
        col![dialog(t!("credits"), width).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "credits".into();
    }
}
