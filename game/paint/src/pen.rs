//! Draws on a canvas in the world's terms: metres, with y up.

use crate::{
    Camera, Canvas, Moment, Rect, Rgba,
    colour::INK,
    mesh::Mesh,
    picture::{Picture, UNITS_PER_METRE},
};
use glam::{Affine2, DAffine2, DMat2, DVec2, Vec2};
use sim::geometry::{Area, Pose};

/// The width of an ink outline, in metres, and its least and greatest in dp.
const OUTLINE: f64 = 0.05;
const OUTLINE_DP: (f64, f64) = (0.8, 3.5);

pub(crate) struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub camera: Camera,
    pub view: Area,
    /// The clock for decoration, which stands still under reduced motion.
    pub seconds: f64,
    pub blueprint: f32,
    /// How dark it is behind, from 0 to 1. Ropes and cables, having no outline, pale to suit.
    pub gloom: f32,
}

/// An upright pose.
pub(crate) fn at(centre: DVec2) -> Pose {
    Pose { centre, angle: 0.0 }
}

/// The rectangle from `left` to `right` and from `bottom` to `top`.
pub(crate) fn span([left, right]: [f64; 2], [bottom, top]: [f64; 2]) -> Area {
    Area::between(DVec2::new(left, bottom), DVec2::new(right, top))
}

pub(crate) fn around(area: Area, margin: f64) -> Area {
    Area { min: area.min - margin, max: area.max + margin }
}

/// The square that reaches so far from `centre`.
pub(crate) fn spot(centre: DVec2, reach: f64) -> Area {
    Area { min: centre - reach, max: centre + reach }
}

/// The least area that holds them all.
pub(crate) fn union(areas: impl Iterator<Item = Area>) -> Option<Area> {
    areas.reduce(Area::union)
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut Canvas, moment: &Moment) -> Self {
        let seconds = if moment.reduced_motion { 0.0 } else { moment.seconds };
        Self {
            canvas,
            camera: moment.camera,
            view: moment.camera.visible(),
            seconds,
            blueprint: moment.blueprint,
            gloom: moment.blueprint,
        }
    }

    /// The metres that `dp` cover.
    pub fn dp(&self, dp: f64) -> f64 {
        dp * f64::from(self.camera.density) / self.camera.pixels_per_metre
    }

    pub fn pixels(&self, metres: f64) -> f32 {
        (metres * self.camera.pixels_per_metre) as f32
    }

    /// The width of an ink outline, in metres.
    pub fn outline(&self) -> f64 {
        OUTLINE.clamp(self.dp(OUTLINE_DP.0), self.dp(OUTLINE_DP.1))
    }

    /// Whether anything within `margin` of the box between `a` and `b` is in view.
    pub fn sees(&self, a: DVec2, b: DVec2, margin: f64) -> bool {
        (a.min(b) - margin).cmplt(self.view.max).all()
            && (a.max(b) + margin).cmpgt(self.view.min).all()
    }

    pub fn line(&mut self, a: DVec2, b: DVec2, width: f64, colour: Rgba) {
        let [a, b] = [a, b].map(|end| self.camera.to_screen(end));
        self.canvas.line(a, b, self.pixels(width), colour);
    }

    pub fn bar(&mut self, a: DVec2, b: DVec2, width: f64, colour: Rgba) {
        let [a, b] = [a, b].map(|end| self.camera.to_screen(end));
        self.canvas.bar(a, b, self.pixels(width), colour);
    }

    /// Half dash and half gap, repeating every `period` or so. Only those in view cost anything.
    pub fn dashes(&mut self, a: DVec2, b: DVec2, width: f64, period: f64, colour: Rgba) {
        let count = (a.distance(b) / period).round().max(1.0);
        let step = (b - a) / count;
        let along =
            self.view.corners().map(|corner| (corner - a).dot(step) / step.length_squared());
        let first = along.into_iter().fold(count, f64::min).floor().max(0.0);
        let last = along.into_iter().fold(0.0, f64::max).ceil().min(count);
        for dash in first as u32..last as u32 {
            let start = a + step * (f64::from(dash) + 0.25);
            self.bar(start, start + step / 2.0, width, colour);
        }
    }

    pub fn dashed_frame(&mut self, area: Area, width: f64, colour: Rgba) {
        let corners = area.corners();
        for side in 0..4 {
            self.dashes(corners[side], corners[(side + 1) % 4], width, self.dp(12.0), colour);
        }
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, colour: Rgba) {
        self.canvas.circle(self.camera.to_screen(centre), self.pixels(radius), colour);
    }

    pub fn ring(&mut self, centre: DVec2, radius: f64, width: f64, colour: Rgba) {
        let centre = self.camera.to_screen(centre);
        self.canvas.ring(centre, self.pixels(radius), self.pixels(width), colour);
    }

    /// A circle with an ink outline inside its radius.
    pub fn disc(&mut self, centre: DVec2, radius: f64, colour: Rgba) {
        self.circle(centre, radius, INK);
        self.circle(centre, radius - self.outline(), colour);
    }

    /// A polygon on a body, whose first corner can see all the others.
    pub fn shape<const N: usize>(&mut self, pose: Pose, corners: [DVec2; N], colour: Rgba) {
        let corners = corners.map(|corner| self.camera.to_screen(pose.to_world(corner)));
        self.canvas.convex(&corners, colour);
    }

    /// The same with an ink outline.
    pub fn inked<const N: usize>(&mut self, pose: Pose, corners: [DVec2; N], colour: Rgba) {
        self.shape(pose, corners, colour);
        let corners = corners.map(|corner| pose.to_world(corner));
        for side in 0..N {
            self.line(corners[side], corners[(side + 1) % N], self.outline(), INK);
        }
    }

    /// A rectangle on a body, with round corners.
    pub fn block(&mut self, pose: Pose, area: Area, radius: f64, colour: Rgba) {
        let centre = self.camera.to_screen(pose.to_world(area.centre()));
        let size = (area.size() * self.camera.pixels_per_metre).as_vec2();
        let outer = self.canvas.transform();
        self.canvas
            .set_transform(outer * Affine2::from_angle_translation(-pose.angle as f32, centre));
        self.canvas.round_rect(Rect::centred(Vec2::ZERO, size), self.pixels(radius), colour);
        self.canvas.set_transform(outer);
    }

    /// The same with an ink outline inside its area.
    pub fn slab(&mut self, pose: Pose, area: Area, radius: f64, colour: Rgba) {
        let outline = self.outline();
        self.block(pose, area, radius, INK);
        self.block(pose, around(area, -outline), radius - outline, colour);
    }

    /// An upright rectangle on whole pixels, fading from its top to its bottom.
    pub fn fill(&mut self, area: Area, top: Rgba, bottom: Rgba) {
        let rect = Rect::around([area.min, area.max].map(|corner| self.camera.to_screen(corner)));
        self.canvas.gradient(rect, top, bottom);
    }

    /// A negative width in `scale` mirrors it.
    pub fn picture(
        &mut self,
        picture: &Picture,
        pose: Pose,
        scale: DVec2,
        recolour: impl Fn(Rgba) -> Rgba,
    ) {
        let place = DAffine2::from_scale_angle_translation(scale, pose.angle, pose.centre);
        self.placed_picture(picture, place, recolour);
    }

    /// `place` maps the picture's own metres to the world's.
    pub fn placed_picture(
        &mut self,
        picture: &Picture,
        place: DAffine2,
        recolour: impl Fn(Rgba) -> Rgba,
    ) {
        // The picture's y and the screen's both point down.
        let flip = DMat2::from_diagonal(DVec2::new(1.0, -1.0));
        let scale = self.camera.pixels_per_metre / f64::from(UNITS_PER_METRE);
        let matrix = (flip * place.matrix2 * flip * scale).as_mat2();
        let origin = self.camera.to_screen(place.translation);
        self.canvas.picture(picture, Affine2::from_mat2_translation(matrix, origin), recolour);
    }

    /// A mesh whose points are in metres.
    pub fn mesh(&mut self, mesh: &Mesh, shade: impl Fn(Vec2) -> Rgba) {
        let scale = Vec2::new(1.0, -1.0) * self.pixels(1.0);
        let place =
            Affine2::from_scale_angle_translation(scale, 0.0, self.camera.to_screen(DVec2::ZERO));
        self.canvas.mesh(mesh, place, true, shade);
    }

    pub fn icon(&mut self, name: &str, centre: DVec2, size: f64, colour: Rgba) {
        self.canvas.icon(name, self.camera.to_screen(centre), self.pixels(size), colour);
    }

    /// As [`Canvas::claim`], for the place that reaches `half` to each side of `centre`.
    pub fn claim(&mut self, centre: DVec2, half: DVec2) -> bool {
        let corners = [centre - half, centre + half].map(|corner| self.camera.to_screen(corner));
        self.canvas.claim(Rect::around(corners))
    }

    /// Draws at a share of the present opacity.
    pub fn faded(&mut self, share: f64, draw: impl FnOnce(&mut Self)) {
        let opacity = self.canvas.opacity();
        self.canvas.set_opacity(opacity * share as f32);
        draw(self);
        self.canvas.set_opacity(opacity);
    }
}
