//! Text in Nunito ExtraBold. Its size is that of the em, in current units.
//!
//! Ordinary text comes from the atlas, at a whole number of pixels and on whole pixels. Text that is
//! huge or turned, or that finds the atlas full, is drawn from its outlines like any other shape.

mod glyphs;

use super::{
    Canvas, Texture,
    atlas::{Atlas, Key},
};
use crate::{
    Rect, Rgba,
    mesh::{FillRule, Mesh},
};
use ab_glyph::{Font, GlyphId, OutlineCurve};
use glam::{Affine2, Vec2};
use glyphs::{FONT, Placed, layout};
use lyon_tessellation::geom::{QuadraticBezierSegment, point};
use std::{borrow::Cow, collections::HashMap};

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
const ELLIPSIS: &str = "…";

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
        for Placed { glyph, pen, .. } in layout(text) {
            let offset = Vec2::new(pen.start / EM, 0.0);
            if !(raster && self.raster_glyph(glyph, origin + offset * pixels, pixels, paint)) {
                self.outline_glyph(glyph, start + offset * size, size, colour);
            }
        }
    }

    /// The width that [`text`](Self::text) gives a line under the current transform.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        line_width(text) * self.drawn_size(size) / EM
    }

    /// Breaks text into lines no wider than `width`: at line ends, at spaces, and inside a word
    /// that has a line to itself and is still too long.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, width: f32) -> Vec<&'a str> {
        let room = self.room(size, width);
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

    /// A line as it is if it fits `width`, and otherwise as many whole characters as fit with "…".
    pub fn shorten<'a>(&self, text: &'a str, size: f32, width: f32) -> Cow<'a, str> {
        let room = self.room(size, width);
        if line_width(text) <= room {
            return text.into();
        }
        let room = room - line_width(ELLIPSIS);
        let end = layout(text).find(|it| it.pen.end > room).map_or(text.len(), |it| it.index);
        [text[..end].trim_end(), ELLIPSIS].concat().into()
    }

    /// A width in font units. The slack lets text fit the very width that it was measured at.
    fn room(&self, size: f32, width: f32) -> f32 {
        width * EM / self.drawn_size(size) + 0.5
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

/// In font units.
fn line_width(text: &str) -> f32 {
    layout(text).last().map_or(0.0, |last| last.pen.end)
}

/// How many bytes of `text` go on a line `room` font units wide: always at least one character.
fn line_length(text: &str, room: f32) -> usize {
    let (space, mut last_space) = (FONT.glyph_id(' '), None);
    for (count, Placed { glyph, index, pen }) in layout(text).enumerate() {
        if text[index..].starts_with(' ') && glyph == space {
            last_space = Some(index);
        } else if pen.end > room && count > 0 {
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
