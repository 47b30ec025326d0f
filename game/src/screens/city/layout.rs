//! Where a city's controls go, upright and on a wide screen.

use super::{CityScreen, bars, cards, celebration, selection::Selection};
use crate::{
    screens::{Context, common::ROOM},
    ui::{style::*, *},
};
use sim::city::City;

/// The width of the controls on a wide screen, and the height under which they do not all fit.
const PANEL: f32 = 320.0;
const LOW: f32 = 400.0;

impl CityScreen {
    pub(super) fn page(&self, ctx: &Context) -> Widget {
        match Self::city(&self.visited, ctx) {
            Some(city) if self.celebration.is_some() && city.celebrated < city.reached() => {
                let card = celebration::card(city, city.celebrated, ctx);
                let id = format!("celebration({})", city.celebrated);
                match ctx.metrics.narrow() {
                    true => col![space(), row![card].centre_along()].id(id),
                    false => row![space(), col![card].centre_along().width(PANEL)].id(id),
                }
            }
            Some(city) => self.controls(city, ctx).id("city"),
            None => col![],
        }
    }

    fn controls(&self, city: &City, ctx: &Context) -> Widget {
        let (is_own, narrow) = (self.visited.is_none(), ctx.metrics.narrow());
        let top = col![
            bars::heading(city, self.counted.round() as u32, is_own),
            is_own.then(|| bars::goal(city))
        ];
        let bar = match self.selection {
            _ if !is_own => bars::visiting(),
            Some(Selection::Lot(lot)) if city.in_hand().is_some() => {
                bars::placing(city, Some(lot), ctx)
            }
            _ if city.in_hand().is_some() => bars::placing(city, None, ctx),
            selection => bars::kinds(city, selection, ctx),
        };
        let (card, tools) =
            (cards::card(city, self.selection, is_own, ctx), bars::tools(city, is_own));
        // A Skyspan's card has a row of kinds of its own.
        let bar = (!matches!(self.selection, Some(Selection::Skyspan(_)))).then_some(bar);
        let room = space().id(ROOM);
        match narrow {
            true => {
                let kept = |height: f32| row![].height(height);
                let room =
                    col![kept(TILE + TARGET + GAP), room, kept(cards::CARD + GAP + bars::KINDS)];
                col![room.overlay(), top.rigid(), space(), tools, card, bar]
            }
            false => {
                // A phone on its side has no height for the towers as well as a bridge's card.
                let is_crowded = ctx.metrics.safe.size().y < LOW
                    && matches!(self.selection, Some(Selection::Crossing(_)));
                let panel = col![top.rigid(), space(), card, bar.filter(|_| !is_crowded)];
                row![col![room.overlay(), space(), tools].grow(), panel.width(PANEL)]
            }
        }
    }
}
