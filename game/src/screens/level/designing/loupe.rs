//! What floats beside the pointer: the length and cost of what it is drawing, and a view of what a
//! finger covers.

use crate::{
    screens::level::{phase::Window, state::LevelState},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use glam::Vec2;
use paint::{
    Rect,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use sim::{beam::Beam, design::Preview};

/// The id of the loupe's place.
const LENS: &str = "loupe";
/// The loupe's side, which is also the room that it leaves the finger, in dp, and its power.
const SIDE: f32 = 104.0;
const MAGNIFICATION: f64 = 1.7;
/// It magnifies no further than this many dp to the metre, which shows the joints around.
const CLOSEST: f64 = 44.0;
/// How far above the mouse the length and cost show, in dp.
const LIFT: f32 = 26.0;

/// The length and cost, or why it cannot be built.
fn caption(preview: &Preview) -> Option<Widget> {
    let has_road =
        |beams: &[Beam]| beams.iter().any(|beam| beam.material.properties().carries_wheels);
    let dollars = preview.cost.unsigned_abs();
    let cost = match preview.cost {
        ..0 => t!("refund", dollars = dollars),
        _ => t!("money", dollars = dollars),
    };
    // A road is meant to run in pieces, but a strut with a joint in it holds nothing.
    let is_strut = |beam: &Beam| {
        let material = beam.material.properties();
        !material.carries_wheels && !material.tension_only
    };
    let outreached = preview.reach.filter(|&(_, longest)| preview.length > longest + 1e-6);
    Some(match preview.error {
        Some(error) => bubble(error.words(), TENSION, WHITE),
        None if preview.added.is_empty() => return None,
        None if has_road(&preview.removed) && !has_road(&preview.added) => {
            bubble(t!("replaces-road"), AMBER, INK)
        }
        None if let Some((_, longest)) =
            outreached.filter(|_| preview.added.iter().any(is_strut)) =>
        {
            bubble(t!("beam-hinged", metres = longest), AMBER, INK)
        }
        None if preview.length > 0.0 => {
            let words = t!("beam-preview", metres = words::tenths(preview.length), cost = cost);
            bubble(words, CREAM, INK)
        }
        None => bubble(cost, CREAM, INK),
    })
}

pub fn widgets(preview: &Preview, finger: Option<Vec2>, state: &LevelState) -> Option<Widget> {
    let foot = Vec2::new(0.5, 1.0);
    let caption = preview.cursor.and(caption(preview));
    let Some(finger) = finger else {
        let cursor = state.camera.to_screen(preview.cursor?);
        let avoid = vec![Rect::centred(cursor, Vec2::splat(LIFT))];
        return Some(caption?.anchored(cursor - Vec2::Y * LIFT, foot, avoid));
    };
    let start = preview.reach.map(|(start, _)| state.camera.to_screen(start));
    let avoid = [Rect::centred(finger, Vec2::splat(SIDE - 1.0))]
        .into_iter()
        .chain(start.map(|start| Rect::around([start, finger]).inset(-GAP)));
    let loupe = col![caption, row![hole(LENS).square(SIDE)].pad(TIGHT)].gap(TIGHT).centre_across();
    Some(loupe.anchored(finger - Vec2::Y * SIDE / 2.0, foot, avoid.collect()))
}

pub fn window(finger: Vec2, layout: &Layout, state: &LevelState) -> Option<Window> {
    let plain = 1.0 / state.camera.metres_per_dp();
    Some(Window {
        rect: layout.rect(LENS)?,
        centre: state.camera.to_world(finger),
        scale: (plain * MAGNIFICATION).min(plain.max(CLOSEST)),
        crosshair: true,
    })
}
