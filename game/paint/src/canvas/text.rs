//! Text in Nunito ExtraBold. Its size is that of the em, in current units.
//!
//! Ordinary text comes from the atlas, at a whole number of pixels and on whole pixels. Text that is
//! huge or turned, or that finds the atlas full, is drawn from its outlines like any other shape.

use super::{
    Canvas, Texture,
    atlas::{Atlas, Key},
};
use crate::{
    Rect, Rgba,
    mesh::{FillRule, Mesh},
};
use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve};
use glam::{Affine2, Vec2};
use lyon_tessellation::geom::{QuadraticBezierSegment, point};
use std::{collections::HashMap, sync::LazyLock};

/// The font's units in an em, and in the height of its capitals.
const EM: f32 = 1000.0;
const CAPITALS: f32 = 705.0;
/// The largest text that the atlas takes, in pixels.
const LARGEST_RASTER: f32 = 80.0;
/// Below this size, in pixels, whole-pixel spacing looks uneven, so glyphs come in shifted copies.
const SMALL: f32 = 26.0;
const SMALL_PHASES: f32 = 3.0;
/// How far a glyph's mesh may stray from its curves, in font units.
const TOLERANCE: f32 = 1.2;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../../data/fonts/nunito-extra-bold.ttf"))
        .expect("the embedded font is TrueType")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A line of text that the frame shows, and its bounds in pixels.
#[derive(Clone, Debug)]
pub struct DrawnText {
    pub text: String,
    pub bounds: Rect,
    /// Whether some of it is off the screen, or under a card that was drawn later.
    pub hidden: bool,
}

#[derive(Default)]
pub(super) struct Lettering {
    drawn: Vec<DrawnText>,
    /// Where labels may not go, in pixels.
    reserved: Vec<Rect>,
    pub atlas: Atlas,
    meshes: HashMap<GlyphId, Mesh>,
}

impl Canvas {
    /// Each line that the frame shows so far.
    pub fn texts(&self) -> &[DrawnText] {
        &self.lettering.drawn
    }

    /// Empties that list, as when a veil is drawn over them.
    pub fn forget_texts(&mut self) {
        self.lettering.drawn.clear();
        self.lettering.reserved.clear();
    }

    /// Notes that something solid has been drawn here, over any text.
    pub fn cover(&mut self, rect: Rect) {
        let rect = rect.transformed(self.transform);
        let rect = self.clip.map_or(rect, |clip| rect.intersection(clip)).inset(1.0);
        for text in &mut self.lettering.drawn {
            text.hidden |= rect.size().min_element() > 0.0 && text.bounds.overlaps(rect);
        }
    }

    /// Keeps labels out of a place, for the rest of the frame.
    pub fn reserve(&mut self, rect: Rect) {
        self.lettering.reserved.push(rect.transformed(self.transform));
    }

    /// Reserves a place for a label if all of it is in view and free, and tells whether it was. A
    /// label in the world is left out rather than shown cut or covered.
    pub fn claim(&mut self, rect: Rect) -> bool {
        let (pixels, view) = (rect.transformed(self.transform), self.clip.unwrap_or(self.screen));
        let free = view.intersection(pixels) == pixels
            && self.lettering.reserved.iter().all(|other| !other.overlaps(pixels));
        if free {
            self.reserve(rect);
        }
        free
    }

    /// Draws words on a pill, at the first of these places that is free.
    pub fn label(&mut self, text: &str, places: &[Vec2], size: f32, [fill, ink]: [Rgba; 2]) {
        let pill = Vec2::new(self.text_width(text, size) + 1.1 * size, 1.55 * size);
        if let Some(&at) = places.iter().find(|&&at| self.claim(Rect::centred(at, pill))) {
            self.round_rect(Rect::centred(at, pill), pill.y / 2.0, fill);
            self.text(text, at, size, Align::Centre, ink);
        }
    }

    /// Draws one line. The y of `at` is the middle of the capitals.
    pub fn text(&mut self, text: &str, at: Vec2, size: f32, align: Align, colour: Rgba) {
        let (size, width) = (self.drawn_size(size), self.text_width(text, size));
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let start = at + Vec2::new(-before, size * CAPITALS / EM / 2.0);
        let bounds = Rect::new(start.x, at.y - size, width, 2.0 * size);
        let Some(paint) = self.paint(colour) else { return };
        if !self.shows(bounds.transformed(self.transform)) {
            return;
        }
        let line = Rect::new(start.x, at.y - size / 2.0, width, size).transformed(self.transform);
        let line = self.clip.map_or(line, |clip| line.intersection(clip));
        if line.size().min_element() > 0.0 {
            let hidden = self.screen.intersection(line) != line;
            self.lettering.drawn.push(DrawnText { text: text.into(), bounds: line, hidden });
        }
        let pixels = (size * self.scale).round();
        let raster = pixels <= LARGEST_RASTER && self.is_upright();
        let origin = self.transform.transform_point2(start).round();
        for (glyph, pen) in layout(text) {
            let offset = Vec2::new(pen.start / EM, 0.0);
            if !(raster && self.raster_glyph(glyph, origin + offset * pixels, pixels, paint)) {
                self.outline_glyph(glyph, start + offset * size, size, colour);
            }
        }
    }

    /// The width that [`text`](Self::text) gives a line under the current transform.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        layout(text).last().map_or(0.0, |(_, pen)| pen.end) * self.drawn_size(size) / EM
    }

    /// Breaks text into lines no wider than `width`: at line ends, at spaces, and inside a word
    /// that has a line to itself and is still too long.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, width: f32) -> Vec<&'a str> {
        // The slack lets text fit the very width that it was measured at.
        let room = width * EM / self.drawn_size(size) + 0.5;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest = paragraph.trim();
            loop {
                let (line, after) = rest.split_at(line_length(rest, room));
                lines.push(line.trim_end());
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The nearest size that is a whole number of pixels.
    fn drawn_size(&self, size: f32) -> f32 {
        (size * self.scale).round().max(1.0) / self.scale.max(f32::EPSILON)
    }

    /// Returns whether the atlas had room.
    fn raster_glyph(&mut self, glyph: GlyphId, pen: Vec2, pixels: f32, colour: Rgba) -> bool {
        let phases = if pixels < SMALL { SMALL_PHASES } else { 1.0 };
        let steps = (pen.x * phases).round();
        let (column, phase) = (steps.div_euclid(phases), steps.rem_euclid(phases));
        let key = Key { glyph: glyph.0, pixels: pixels as u16, phase: phase as u8 };
        let outline = || {
            let height = pixels * FONT.height_unscaled() / EM;
            FONT.outline_glyph(glyph.with_scale_and_position(height, (phase / phases, 0.0)))
        };
        let Some(slot) = self.lettering.atlas.slot(key, outline) else { return false };
        if slot.bounds.size().x > 0.0 {
            let corners = slot.bounds.corners().map(|corner| corner + Vec2::new(column, pen.y));
            self.textured_quad(Texture::Glyphs, corners, slot.uv, colour);
        }
        true
    }

    fn outline_glyph(&mut self, glyph: GlyphId, pen: Vec2, size: f32, colour: Rgba) {
        let mesh = self.lettering.meshes.remove(&glyph).unwrap_or_else(|| glyph_mesh(glyph));
        let place = Affine2::from_scale_angle_translation(Vec2::new(size, -size) / EM, 0.0, pen);
        self.mesh(&mesh, place, true, |_| colour);
        self.lettering.meshes.insert(glyph, mesh);
    }
}

/// Each character's glyph, and where the pen is before and after it, in font units.
fn layout(text: &str) -> impl Iterator<Item = (GlyphId, std::ops::Range<f32>)> {
    text.chars().scan((None, 0.0), |(last, pen), character| {
        let glyph = FONT.glyph_id(if character.is_whitespace() { ' ' } else { character });
        let start = *pen + last.replace(glyph).map_or(0.0, |last| FONT.kern_unscaled(last, glyph));
        *pen = start + FONT.h_advance_unscaled(glyph);
        Some((glyph, start..*pen))
    })
}

/// How many bytes of `text` go on a line `room` font units wide: always at least one character.
fn line_length(text: &str, room: f32) -> usize {
    let mut last_space = None;
    for ((index, character), (_, pen)) in text.char_indices().zip(layout(text)) {
        if character == ' ' {
            last_space = Some(index);
        } else if pen.end > room && index > 0 {
            return last_space.unwrap_or(index);
        }
    }
    text.len()
}

fn glyph_mesh(glyph: GlyphId) -> Mesh {
    let mut contours: Vec<Vec<Vec2>> = Vec::new();
    for curve in FONT.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
        let [from, ctrl, to] = match curve {
            OutlineCurve::Quad(from, ctrl, to) => [from, ctrl, to],
            // TrueType has no cubic curves.
            OutlineCurve::Line(from, to) | OutlineCurve::Cubic(from, _, _, to) => [from, from, to],
        }
        .map(|p| point(p.x, p.y));
        let start = Vec2::new(from.x, from.y);
        let mut contour = contours.pop_if(|c| c.last() == Some(&start)).unwrap_or(vec![start]);
        let pieces = QuadraticBezierSegment { from, ctrl, to }.flattened(TOLERANCE);
        contour.extend(pieces.map(|p| Vec2::new(p.x, p.y)));
        contours.push(contour);
    }
    Mesh::fill(&contours, FillRule::NonZero)
}
