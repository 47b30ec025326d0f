//! Shapes. A smooth edge is a strip that fades from half a pixel inside it to half a pixel outside.

use super::{Canvas, Texture, Vertex};
use crate::{
    Rect, Rgba,
    mesh::{Mesh, mitre},
};
use glam::{Affine2, Mat2, Vec2};
use std::f32::consts::FRAC_PI_2;

/// How far a curve's straight pieces may stray from it, in pixels.
const TOLERANCE: f32 = 0.2;
/// A mesh thinner than this, in pixels, is too faint to be worth its triangles.
const FAINTEST: f32 = 0.12;

/// A box with round corners, in pixels. Circles, lines and cards are all of this form.
#[derive(Clone, Copy)]
struct Rounded {
    centre: Vec2,
    /// The direction of its width.
    axis: Vec2,
    half: Vec2,
    radius: f32,
}

impl Canvas {
    /// A rectangle, its sides on whole pixels unless the transform turns it.
    pub fn rect(&mut self, rect: Rect, colour: Rgba) {
        if !self.is_upright() {
            return self.convex(&rect.corners(), colour);
        }
        // A city draws thousands. Cutting at the screen's edge lets a cast round, which is quicker.
        let [a, b] = [rect.min, rect.max].map(|corner| self.transform.transform_point2(corner));
        let whole = |corner: Vec2| (corner + 0.5).as_uvec2().as_vec2();
        let rect = Rect { min: a.min(b), max: a.max(b) };
        if let Some(colour) = self.paint(colour).filter(|_| self.shows(rect)) {
            let first = self.next_vertex();
            let corners = Rect { min: whole(rect.min), max: whole(rect.max) }.corners();
            self.vertices.extend(corners.map(|corner| Vertex::plain(corner, colour)));
            self.join_quad([first, first + 1, first + 2, first + 3]);
            self.batch(Texture::None);
        }
    }

    pub fn gradient(&mut self, rect: Rect, top: Rgba, bottom: Rgba) {
        let corners = rect.corners().map(|corner| self.transform.transform_point2(corner).round());
        self.pixel_quad(corners, [top, top, bottom, bottom]);
    }

    pub fn round_rect(&mut self, rect: Rect, radius: f32, colour: Rgba) {
        self.fill_rounded(self.rounded(rect.centre(), Vec2::X, rect.size(), radius), colour);
    }

    /// The outline of a round rectangle, lying inside `rect`.
    pub fn round_frame(&mut self, rect: Rect, radius: f32, width: f32, colour: Rgba) {
        let shape = self.rounded(rect.centre(), Vec2::X, rect.size(), radius.max(width));
        let width = (width * self.scale).min(shape.half.min_element());
        let Some(colour) = self.paint(colour.alpha(width.min(1.0))) else { return };
        if !self.trace(shape) {
            return;
        }
        let (first, count, clear) = (self.next_vertex(), self.rim.len() as u32, colour.alpha(0.0));
        let width = width.max(1.0);
        for index in 0..count {
            let (point, normal) = self.rim[index as usize];
            for (out, colour) in
                [(0.5, clear), (-0.5, colour), (0.5 - width, colour), (-0.5 - width, clear)]
            {
                self.vertex(point + normal * out, colour);
            }
            let (here, next) = (first + 4 * index, first + 4 * ((index + 1) % count));
            for strip in 0..3 {
                self.join_quad([here, here + 1, next + 1, next].map(|corner| corner + strip));
            }
        }
        self.batch(Texture::None);
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.round_rect(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }

    /// A circle's outline, lying evenly either side of `radius`.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba) {
        let outer = radius + width / 2.0;
        self.round_frame(Rect::centred(centre, Vec2::splat(2.0 * outer)), outer, width, colour);
    }

    /// A line with round ends.
    pub fn line(&mut self, a: Vec2, b: Vec2, width: f32, colour: Rgba) {
        let (axis, size) = ((b - a).normalize_or(Vec2::X), Vec2::new(a.distance(b), 0.0) + width);
        self.fill_rounded(self.rounded(a.midpoint(b), axis, size, width), colour);
    }

    /// A line cut square at `a` and `b`, and smooth only along its sides: six triangles.
    pub fn bar(&mut self, a: Vec2, b: Vec2, width: f32, colour: Rgba) {
        let [a, b] = [a, b].map(|end| self.transform.transform_point2(end));
        let width = width * self.scale;
        let Some(colour) = self.paint(colour.alpha(width.min(1.0))) else { return };
        if !self.shows(Rect::around([a, b]).inset(-width)) {
            return;
        }
        let (across, core) = ((b - a).perp().normalize_or_zero(), (width - 1.0).max(0.0) / 2.0);
        let (first, clear) = (self.next_vertex(), colour.alpha(0.0));
        for (out, colour) in
            [(-core - 1.0, clear), (-core, colour), (core, colour), (core + 1.0, clear)]
        {
            self.vertex(a + across * out, colour);
            self.vertex(b + across * out, colour);
        }
        for strip in (0..3).filter(|&strip| strip != 1 || core > 0.0) {
            self.join_quad([0, 1, 3, 2].map(|corner| first + 2 * strip + corner));
        }
        self.batch(Texture::None);
    }

    /// A polygon, in either winding, whose first corner can see all the others.
    pub fn convex(&mut self, corners: &[Vec2], colour: Rgba) {
        if self.is_rough {
            return self.fan(corners, colour);
        }
        let (count, transform) = (corners.len(), self.transform);
        let at = |index: usize| transform.transform_point2(corners[index % count]);
        if count < 3 || !self.shows(Rect::around((0..count).map(at))) {
            return;
        }
        let area: f32 = (1..count).map(|i| (at(i) - at(0)).perp_dot(at(i + 1) - at(0))).sum();
        let outwards = |i: usize| (at(i + 1) - at(i)).perp().normalize_or_zero() * -area.signum();
        self.rim.clear();
        self.rim.extend((0..count).map(|i| (at(i), mitre(outwards(i + count - 1) + outwards(i)))));
        self.fill_rim(colour);
    }

    /// Part of the caller's image `id`. The corners go clockwise from the top left of `uv`.
    pub fn sprite(&mut self, id: u32, corners: [Vec2; 4], uv: Rect, colour: Rgba) {
        let corners = corners.map(|corner| self.transform.transform_point2(corner));
        if let Some(colour) = self.paint(colour) {
            self.textured_quad(Texture::Sprite(id), corners, uv, colour);
        }
    }

    /// A hard-edged quadrilateral with a colour at each corner, for areas that meet edge to edge.
    pub(crate) fn quad(&mut self, corners: [Vec2; 4], colours: [Rgba; 4]) {
        self.pixel_quad(corners.map(|corner| self.transform.transform_point2(corner)), colours);
    }

    /// `place` maps the mesh to current units, and `shade` colours each of its points.
    pub(crate) fn mesh(
        &mut self,
        mesh: &Mesh,
        place: Affine2,
        feathered: bool,
        shade: impl Fn(Vec2) -> Rgba,
    ) {
        let to_pixels = self.transform * place;
        let (x_axis, y_axis) = (to_pixels.matrix2.x_axis, to_pixels.matrix2.y_axis);
        let thickness = (mesh.thickness * x_axis.perp_dot(y_axis).abs().sqrt()).min(1.0);
        if thickness < FAINTEST || !self.shows(mesh.bounds.transformed(to_pixels)) {
            return;
        }
        let feathered = feathered && !self.is_rough;
        // What is thinner than a pixel cannot shrink by half of one, so it fades instead.
        let (inset, strength) = if feathered { (thickness / 2.0, thickness) } else { (0.0, 1.0) };
        let turn = Mat2::from_cols(x_axis.normalize(), y_axis.normalize());
        let (first, stride) = (self.next_vertex(), 1 + u32::from(feathered));
        for (&point, &normal) in mesh.points.iter().zip(&mesh.normals) {
            let (normal, colour) = (turn * normal, shade(point).alpha(strength * self.opacity));
            let inner = to_pixels.transform_point2(point) - normal * inset;
            self.vertex(inner, colour);
            if feathered {
                self.vertex(inner + normal, colour.alpha(0.0));
            }
        }
        let (inner, start) = (|index: u32| first + index * stride, self.triangles.len());
        self.triangles.extend(mesh.triangles.iter().map(|triangle| triangle.map(inner)));
        if feathered {
            for [a, b] in mesh.edges.iter().map(|edge| edge.map(inner)) {
                self.join_quad([a, b, b + 1, a + 1]);
            }
        }
        if !mesh.bounds.transformed(to_pixels).corners().iter().all(|&c| self.window().contains(c))
        {
            self.cull_from(start, first);
        }
        self.batch(Texture::None);
    }

    pub(super) fn is_upright(&self) -> bool {
        self.transform.matrix2.x_axis.y == 0.0 && self.transform.matrix2.y_axis.x == 0.0
    }

    fn pixel_quad(&mut self, corners: [Vec2; 4], colours: [Rgba; 4]) {
        if colours.iter().all(|&c| self.paint(c).is_none()) || !self.shows(Rect::around(corners)) {
            return;
        }
        let first = self.next_vertex();
        for (corner, colour) in corners.into_iter().zip(colours) {
            self.vertex(corner, colour.alpha(self.opacity));
        }
        self.join_quad([first, first + 1, first + 2, first + 3]);
        self.batch(Texture::None);
    }

    fn rounded(&self, centre: Vec2, axis: Vec2, size: Vec2, radius: f32) -> Rounded {
        let half = size.max(Vec2::ZERO) * self.scale / 2.0;
        Rounded {
            centre: self.transform.transform_point2(centre),
            axis: self.transform.transform_vector2(axis).normalize_or(Vec2::X),
            half,
            radius: (radius * self.scale).min(half.min_element()),
        }
    }

    fn fill_rounded(&mut self, shape: Rounded, colour: Rgba) {
        let coverage = (shape.half * 2.0).min(Vec2::ONE).element_product();
        if self.trace(shape) {
            self.fill_rim(colour.alpha(coverage));
        }
    }

    /// Sets `rim` to the shape's outline, if the shape can be seen.
    fn trace(&mut self, Rounded { centre, axis, half, radius }: Rounded) -> bool {
        let reach = (axis * half.x).abs() + (axis.perp() * half.y).abs();
        if !self.shows(Rect::centred(centre, reach * 2.0)) {
            return false;
        }
        let radius = radius.max(0.5);
        let core = (half - radius).max(Vec2::ZERO);
        // A chord across the angle a strays from its arc by r a² / 8.
        let steps = (FRAC_PI_2 * (radius / (8.0 * TOLERANCE)).sqrt()).ceil().min(48.0) as u32;
        let step = Vec2::from_angle(FRAC_PI_2 / steps as f32);
        self.rim.clear();
        let mut normal = axis;
        for (quarter, side) in
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate()
        {
            let pivot = centre + axis.rotate(core * Vec2::from(side));
            for _ in 0..steps {
                self.rim.push((pivot + normal * radius, normal));
                normal = step.rotate(normal);
            }
            if core[quarter % 2] > 0.01 {
                self.rim.push((pivot + normal * radius, normal));
            }
        }
        true
    }

    fn fill_rim(&mut self, colour: Rgba) {
        let Some(colour) = self.paint(colour) else { return };
        let (first, count, clear) = (self.next_vertex(), self.rim.len() as u32, colour.alpha(0.0));
        for index in 0..count {
            let (point, normal) = self.rim[index as usize];
            self.vertex(point - normal * 0.5, colour);
            self.vertex(point + normal * 0.5, clear);
            let (here, next) = (first + 2 * index, first + 2 * ((index + 1) % count));
            self.join_quad([here, next, next + 1, here + 1]);
            if here != first && next != first {
                self.triangles.push([first, here, next]);
            }
        }
        self.batch(Texture::None);
    }
}
