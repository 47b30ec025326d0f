//! The choice of floors: what is on the hook, and the button for the other.

use crate::{
    screens::level::state::LevelState,
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{
    Canvas,
    colour::{AMBER, INK, TENSION, WHITE},
};
use sim::{
    floor::FloorKind,
    tower::{Offer, Tower},
};

const SAMPLE: f32 = 40.0;
const BUTTON: f32 = 112.0;

pub struct Swap;

/// What a floor gives, and what it costs.
fn terms(kind: FloorKind) -> Option<[String; 2]> {
    Some(match kind {
        FloorKind::Plain | FloorKind::Roof => return None,
        FloorKind::Wide => [t!("wide-gives"), t!("wide-costs")],
        FloorKind::Penthouse => [t!("penthouse-gives"), t!("penthouse-costs")],
        FloorKind::Damper => [t!("damper-gives"), t!("damper-costs")],
        FloorKind::Garden => [t!("garden-gives"), t!("garden-costs")],
    })
}

pub fn button(tower: &Tower, style: paint::FloorStyle) -> Option<Widget> {
    let Offer { hook, other } = tower.offer()?;
    let (other, instead_of_roof) = (other?, hook == FloorKind::Roof);
    let is_one_more = instead_of_roof && other == FloorKind::Plain;
    let name = if is_one_more { t!("one-more") } else { other.words() };
    let sample = picture(move |canvas, rect| {
        paint::floor_sample(canvas, rect, style, other);
        canvas.circle(rect.min + Vec2::new(10.0, 6.0), 11.0, INK);
        canvas.icon("swap", rect.min + Vec2::new(10.0, 6.0), 15.0, WHITE);
    });
    let terms = terms(other).into_iter().flat_map(|[gives, costs]| {
        [text(gives, TINY).colour(GREEN), text(costs, TINY).colour(TENSION)]
    });
    let site = tower.site();
    let more = site.floors.filter(|_| is_one_more).map(|floors| {
        text(t!("pieces-left", count = floors + site.extra_floors - tower.floors() - 1), TINY)
    });
    let face = col![sample.height(SAMPLE), text(&*name, SMALL), terms, more]
        .gap(0.0)
        .centre_along()
        .grow();
    let style = if instead_of_roof { Style::Primary } else { Style::Card };
    Some(pressable("swap", name).with(face).pad(TIGHT).face(style).on(Swap).height(BUTTON))
}

/// Says, by the trolley, what hangs from it, or the warning if there is one.
pub fn paint_hook(canvas: &mut Canvas, tower: &Tower, warning: Option<String>, state: &LevelState) {
    let Some(Offer { hook, other }) = tower.offer() else { return };
    let size = if warning.is_some() { LARGE } else { NOTE };
    let (words, colours) = match (terms(hook), other) {
        _ if let Some(warning) = warning => (warning, [TENSION, WHITE]),
        (_, Some(_)) if hook == FloorKind::Roof => (t!("roof-or-floor"), [AMBER, INK]),
        (Some([gives, costs]), _) => (
            t!("hook-terms", name = hook.words(), gives = gives, costs = costs),
            [INK.alpha(0.8), WHITE],
        ),
        (None, _) => return,
    };
    let pivot = state.camera.to_screen(tower.pivot(1.0)).with_x(state.camera.room().centre().x);
    let places = [26.0, 48.0, 70.0].map(|down| pivot + Vec2::Y * down);
    canvas.label(&words, &places, size, colours);
}
