//! The baked pictures, named by their paths under `data/art`.

use crate::{
    Canvas, Rect, Rgba,
    baked::{self, DETAILS, Entry, Shape},
};
use glam::{Affine2, DVec2, Vec2};
use sim::geometry::Area;
use std::sync::{LazyLock, OnceLock};

/// SVG units in a metre.
pub(crate) const UNITS_PER_METRE: f32 = 100.0;

/// How a skyline marks its windows.
pub(crate) const LIT_WINDOW: Rgba = Rgba::hex(0xffff00);

static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    postcard::from_bytes::<Vec<Entry>>(include_bytes!("../../../data/art/baked.bin"))
        .expect("the embedded art was baked in this format")
        .into_iter()
        .map(|entry| Picture { entry, details: Default::default() })
        .collect()
});

pub(crate) struct Picture {
    entry: Entry<'static>,
    details: [OnceLock<Vec<Shape>>; DETAILS.len()],
}

impl Picture {
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::within("", name)
    }

    /// The picture whose name is `prefix` and then `name`.
    pub fn within(prefix: &str, name: &str) -> Option<&'static Self> {
        let found = PICTURES.binary_search_by(|picture| {
            let known = picture.entry.name.as_bytes();
            known.split_at(prefix.len().min(known.len())).cmp(&(prefix.as_bytes(), name.as_bytes()))
        });
        found.ok().map(|index| &PICTURES[index])
    }

    /// A picture that the painter itself relies on.
    pub fn required(name: &str) -> &'static Self {
        Self::named(name).unwrap_or_else(|| panic!("the embedded art lacks {name}"))
    }

    /// In SVG units.
    pub fn bounds(&self) -> Rect {
        Rect { min: self.entry.min, max: self.entry.max }
    }

    /// The colour that is laid down first: of a floor, its wall.
    pub fn base_colour(&self) -> Rgba {
        self.shapes(0.0).first().map_or(Rgba::default(), |shape| shape.colour)
    }

    fn shapes(&self, pixels_per_unit: f32) -> &[Shape] {
        let size = self.bounds().size();
        let pixels = baked::extent(size) * pixels_per_unit;
        let detail = DETAILS.iter().position(|&most| pixels <= most).unwrap_or(DETAILS.len() - 1);
        self.details[detail].get_or_init(|| {
            baked::unpack(self.entry.details[detail], baked::quantum(size))
                .expect("the embedded art was baked in this format")
        })
    }
}

/// The names that a level's props may use.
pub fn scenery_names() -> impl Iterator<Item = &'static str> {
    PICTURES.iter().filter_map(|picture| picture.entry.name.strip_prefix("scenery/"))
}

/// What a picture such as `scenery/palm` covers around its origin, in metres with y up.
pub fn picture_bounds(name: &str) -> Option<Area> {
    let Rect { min, max } = Picture::named(name)?.bounds();
    let metres = |p: Vec2| DVec2::new(p.x.into(), (-p.y).into()) / f64::from(UNITS_PER_METRE);
    Some(Area::between(metres(min), metres(max)))
}

impl Canvas {
    /// Draws a Phosphor icon from `data/art/icons` in a square of side `size`.
    pub fn icon(&mut self, name: &str, centre: Vec2, size: f32, colour: Rgba) {
        let icon = Picture::within("icons/", name);
        debug_assert!(icon.is_some(), "there is no icon named {name}");
        if let Some(icon) = icon {
            let place = fit(icon.bounds(), Rect::centred(centre, Vec2::splat(size)));
            self.picture(icon, place, |_| colour);
        }
    }

    /// Draws a picture as large as fits in `rect`, centred there.
    pub fn fit_picture(&mut self, name: &str, rect: Rect) {
        if let Some(picture) = Picture::named(name) {
            self.picture(picture, fit(picture.bounds(), rect), |colour| colour);
        }
    }

    /// `place` maps SVG units to current units.
    pub(crate) fn picture(
        &mut self,
        picture: &Picture,
        place: Affine2,
        recolour: impl Fn(Rgba) -> Rgba,
    ) {
        for shape in self.shapes_shown(picture, place, 1.0) {
            let colour = recolour(shape.colour);
            if colour.0[3] > 0 {
                self.mesh(&shape.mesh, place, shape.feathered, |_| colour);
            }
        }
    }

    /// A picture seen through haze, where coarser curves will do and windows need no feather.
    pub(crate) fn silhouette(
        &mut self,
        picture: &Picture,
        place: Affine2,
        recolour: impl Fn(Rgba) -> Rgba,
    ) {
        for shape in self.shapes_shown(picture, place, 0.4) {
            let colour = recolour(shape.colour);
            self.mesh(&shape.mesh, place, shape.colour != LIT_WINDOW, |_| colour);
        }
    }

    /// The shapes at a share of the detail that their size calls for; none if they cannot be seen.
    fn shapes_shown<'a>(&self, picture: &'a Picture, place: Affine2, detail: f32) -> &'a [Shape] {
        let to_pixels = self.transform() * place;
        match self.shows(picture.bounds().transformed(to_pixels)) {
            true => picture.shapes(detail * to_pixels.matrix2.determinant().abs().sqrt()),
            false => &[],
        }
    }
}

fn fit(bounds: Rect, rect: Rect) -> Affine2 {
    let scale = (rect.size() / bounds.size()).min_element();
    Affine2::from_translation(rect.centre() - bounds.centre() * scale)
        * Affine2::from_scale(Vec2::splat(scale))
}
