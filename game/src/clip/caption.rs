//! The lettering that a card and a clip share.

use crate::t;
use glam::{Affine2, Vec2};
use paint::{
    Align, Canvas, Rect, Rgba,
    colour::{AMBER, CREAM, INK},
};
use sim::run::Run;

/// Paints something that measures itself as `size`, as large as fits in the middle of `rect`.
pub fn fitted(canvas: &mut Canvas, rect: Rect, size: Vec2, paint: impl FnOnce(&mut Canvas)) {
    let (outer, scale) = (canvas.transform(), (rect.size() / size).min_element());
    if scale > 0.0 {
        let corner = rect.centre() - size * scale / 2.0;
        let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner);
        canvas.set_transform(outer * place);
        paint(canvas);
        canvas.set_transform(outer);
    }
}

/// At most `most` lines, the last of which says if there was more.
pub fn lines(canvas: &Canvas, text: &str, size: f32, width: f32, most: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(canvas.wrap(text, size, width).into_iter().map(String::from));
    if lines.len() > most {
        lines.truncate(most);
        let last = &mut lines[most - 1];
        while canvas.text_width(last, size) > width - size && last.pop().is_some() {}
        last.push('…');
    }
    lines
}

/// The height of a pill, over the size of its text.
pub const PILL: f32 = 1.8;

/// Words on a rounded ground, which has the middle of one end at `at`.
pub fn pill(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, end: Align, fill: Rgba) {
    let plate = Vec2::new(canvas.text_width(text, size) + 1.4 * size, PILL * size);
    let centre = at + Vec2::X * if end == Align::Left { plate.x } else { -plate.x } / 2.0;
    canvas.round_rect(Rect::centred(centre, plate), plate.y / 2.0, fill);
    canvas.text(text, centre, size, Align::Centre, if fill == INK { CREAM } else { INK });
}

/// Marks a run that had the slower crane, beginning at `at`.
pub fn mark_if_relaxed(canvas: &mut Canvas, run: &Run, at: Vec2, size: f32) {
    if run.options().relaxed && run.tower().is_some() {
        pill(canvas, &t!("relaxed-swing"), at, size, Align::Left, AMBER);
    }
}

/// A star for each goal, beginning at `at`. They take 3.2 times their size.
pub fn stars(canvas: &mut Canvas, goals: [bool; 3], at: Vec2, size: f32) {
    for (index, met) in goals.into_iter().enumerate() {
        let centre = at + Vec2::X * size * (0.5 + 1.1 * index as f32);
        canvas.icon("star", centre, size, if met { AMBER } else { CREAM.mix(INK, 0.16) });
    }
}
