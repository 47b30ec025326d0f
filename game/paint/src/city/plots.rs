//! The ground of each lot, and the marks on it.

use super::{
    frame::{Detail, Frame, Reach},
    layout::{lot_rect, plot, tower_foot, tower_size},
    look::Mark,
    streets::kerb,
};
use crate::{
    Canvas, Rect, Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
    miniature::{motif::Motif, sketch, stamp::Stamp},
    noise::dice,
};
use glam::Vec2;
use sim::level::TowerKind;

const EARTH: Rgba = Rgba::hex(0xe8b884);
const FREE: Rgba = Rgba::hex(0x7fe6a0);
const ADJOINING: Rgba = Rgba::hex(0xa9dcff);

/// A rectangle with its corners cut, which passes for a round one at a tenth of the cost.
pub fn slab(canvas: &mut Canvas, Rect { min, max }: Rect, cut: f32, colour: Rgba) {
    let corners = [
        (min.x + cut, min.y),
        (max.x - cut, min.y),
        (max.x, min.y + cut),
        (max.x, max.y - cut),
        (max.x - cut, max.y),
        (min.x + cut, max.y),
        (min.x, max.y - cut),
        (min.x, min.y + cut),
    ];
    canvas.fan(&corners.map(Vec2::from), colour);
}

pub fn ground(canvas: &mut Canvas, frame: &Frame, lot: usize) {
    let map = frame.city.map();
    let (site, area) = (&map.lots()[lot], plot(lot_rect(map, lot)));
    if site.is_skyspan || frame.marks[lot].is_some() || !frame.sees(area) {
        return;
    }
    match (frame.city.building(lot), frame.reach(site.way) == Reach::Open) {
        (Some(it), _) => {
            frame.in_background(canvas, |canvas| forecourt(canvas, frame, lot, it.kind()))
        }
        (None, true) => frame.in_foreground(canvas, false, |it| vacant(it, frame, area, true)),
        (None, false) => frame.in_background(canvas, |it| vacant(it, frame, area, false)),
    }
}

/// The paving in front of a tower, and its shadow.
fn forecourt(canvas: &mut Canvas, frame: &Frame, lot: usize, kind: TowerKind) {
    let (map, theme) = (frame.city.map(), frame.theme);
    let area = plot(lot_rect(map, lot));
    let (foot, half) = (tower_foot(map, lot), tower_size(kind).x / 2.0 + 3.0);
    let court =
        Rect::around([foot - Vec2::new(half, 5.0), Vec2::new(foot.x + half, area.max.y + 2.0)]);
    canvas.rect(court.intersection(area.inset(-2.0)), kerb(theme).mix(theme.ground, 0.2));
    let shade = [(-half + 3.0, 2.5), (half + 1.0, 2.5), (half + 7.0, -12.0), (half - 4.0, -12.0)];
    canvas.fan(&shade.map(|it| foot + Vec2::from(it)), theme.shadow());
}

/// Bare earth, pegged out.
fn vacant(canvas: &mut Canvas, frame: &Frame, area: Rect, is_open: bool) {
    let (theme, area) = (frame.theme, area.inset(2.5));
    let earth = EARTH.mix(theme.ground, 0.2 + 0.35 * frame.night);
    if !is_open {
        return slab(canvas, area, 3.0, theme.ground.mix(EARTH, 0.35).mix(WHITE, 0.15));
    }
    slab(canvas, area, 3.0, earth);
    let (cord, width) = (area.inset(7.0), canvas.pixel().max(1.2));
    let corners = cord.corners();
    let dashes = if frame.detail == Detail::Far { 2 } else { 4 };
    for (side, dash) in (0..4).flat_map(|side| (0..dashes).map(move |dash| (side, dash as f32))) {
        let at = |share: f32| {
            corners[side].lerp(corners[(side + 1) % 4], (dash + share) / dashes as f32)
        };
        canvas.rect(Rect::around([at(0.22), at(0.78)]).inset(-width / 2.0), CREAM);
    }
    for foot in corners.into_iter().filter(|_| frame.detail > Detail::Far) {
        let mut stamp = Stamp { canvas, foot, scale: 1.0 };
        stamp.block([-0.9, 0.9], [-1.0, 4.0], sketch::TRUNK);
        stamp.block([-0.9, 0.9], [3.0, 5.0], TENSION);
    }
}

/// A tree beside a tower, on the side where its plot has room.
pub fn garden(canvas: &mut Canvas, frame: &Frame, lot: usize) {
    let map = frame.city.map();
    let is_shown =
        frame.detail == Detail::Near || (frame.detail == Detail::Middle && lot.is_multiple_of(2));
    if is_shown && !map.lots()[lot].is_skyspan && frame.marks[lot].is_none() {
        let (middle, dice) = (lot_rect(map, lot).centre(), &mut dice(73, lot as i64, 0));
        let side = (middle.x - tower_foot(map, lot).x).signum();
        let foot = middle + Vec2::new(21.0 * side, 22.0 * dice.f32() - 12.0);
        let motif = if dice.bool() { Motif::Tree } else { Motif::Poplar };
        sketch::draw(
            Stamp { canvas, foot, scale: 1.2 },
            motif,
            frame.theme,
            frame.clock,
            false,
            dice,
        );
    }
}

/// It lies under the towers, and neither night nor dimming touches it.
pub fn mark(canvas: &mut Canvas, frame: &Frame, lot: usize) {
    let map = frame.city.map();
    let area = plot(lot_rect(map, lot)).inset(-1.5);
    let Some(mark) = frame.marks[lot].filter(|_| frame.sees(area.inset(-6.0))) else { return };
    let breath = 0.12 + 0.12 * frame.clock.sway(2.4, 0.0);
    let (fill, rim, width) = match mark {
        Mark::Free => (FREE.mix(WHITE, breath), WHITE, 2.5),
        Mark::Replace => (AMBER.mix(WHITE, 0.4 + breath), WHITE, 2.5),
        Mark::Chosen => (CREAM, AMBER, 4.0),
        Mark::Adjoining => (ADJOINING, WHITE, 2.0),
    };
    let width = (width / frame.look.scale.min(1.0).sqrt()).max(canvas.pixel());
    if mark == Mark::Chosen {
        canvas.round_frame(area.inset(-2.0 - frame.outline), 8.0, width + 2.0 * frame.outline, INK);
        canvas.round_rect(area.inset(width - 2.0 + frame.outline), 3.0, fill);
        return canvas.round_frame(area.inset(-2.0), 7.0, width, rim);
    }
    let inner = area.inset(width);
    canvas.rect(inner, fill.alpha(if map.lots()[lot].is_skyspan { 0.6 } else { 1.0 }));
    canvas.border(inner, width, rim);
    if mark == Mark::Free && frame.city.building(lot).is_none() {
        for size in [(18.0, 5.0), (5.0, 18.0)] {
            let plus = Rect::centred(area.centre() - Vec2::Y * 5.0, size.into());
            canvas.rect(plus, FREE.mix(INK, 0.55));
        }
    }
}
