//! Floors, in each district's styles, with their lights and people.

use super::facade;
use crate::{
    Canvas, Rect, Rgba,
    colour::INK,
    noise::dice,
    palette::{LAMPLIGHT, palette},
    pen::{Pen, span},
    picture::{Picture, UNITS_PER_METRE},
};
use glam::{Affine2, DVec2, Vec2};
use sim::{
    floor::FloorKind,
    geometry::Pose,
    level::{District, Facade, Level, TowerKind},
    tower::FloorView,
};

const STYLES: u64 = 10;
/// The side of a floor's picture, in metres.
const PICTURE_WIDTH: f64 = 2.0;
/// The middle of the right-hand window and its half size, in floor widths.
pub const WINDOW: DVec2 = DVec2::new(0.185, 0.025);
const PANE: DVec2 = DVec2::new(0.125, 0.2);
/// The least widths, in dp, at which a floor is its picture, and has people at its windows.
const PICTURE_FROM: f64 = 20.0;
const PEOPLE_FROM: f64 = 34.0;

pub struct Floors {
    ground: &'static Picture,
    storeys: [&'static Picture; 3],
    roof: &'static Picture,
    /// The colour of the walls in the roof's picture.
    roof_wall: Rgba,
    /// What the walls are repainted for.
    kind: Option<TowerKind>,
}

/// Whose floors a tower has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorStyle {
    District(District),
    City(Facade),
}

impl FloorStyle {
    pub fn of(level: &Level) -> Self {
        level.facade.map_or(Self::District(level.district), Self::City)
    }
}

impl From<District> for FloorStyle {
    fn from(district: District) -> Self {
        Self::District(district)
    }
}

/// One floor as it is to be drawn.
pub struct Look {
    pub index: u32,
    pub pose: Pose,
    pub width: f64,
    pub kind: FloorKind,
    /// The first two light a window each, and the next two put someone at it.
    pub lights: u8,
    /// The share of its height that it has lost for the moment.
    pub squash: f64,
}

impl Look {
    pub fn new(index: u32, view: &FloorView, width: f64) -> Self {
        Self { index, pose: view.pose, width, kind: view.kind, lights: view.residents, squash: 0.0 }
    }
}

/// Which window, −1 for the left or 1 for the right, a floor's `light` belongs to.
pub fn window_side(index: u32, light: u8) -> f64 {
    if (index + u32::from(light)).is_multiple_of(2) { -1.0 } else { 1.0 }
}

impl Floors {
    pub fn new(style: impl Into<FloorStyle>) -> Self {
        let (floors, roof, kind) = match style.into() {
            FloorStyle::District(district) => (district, district, None),
            FloorStyle::City(Facade { kind, floors, roof }) => (floors, roof, Some(kind)),
        };
        let picture =
            |district, part| Picture::required(&format!("floors/{}_{part}", palette(district).art));
        let under_roof = match roof {
            District::OldTown => "b",
            District::Canyon => "c",
            _ => "a",
        };
        Self {
            ground: picture(floors, "ground"),
            storeys: ["a", "b", "c"].map(|part| picture(floors, part)),
            roof: picture(roof, "roof"),
            roof_wall: picture(roof, under_roof).base_colour(),
            kind,
        }
    }

    /// What each colour of a floor's picture becomes. A special floor is known by its own.
    fn paint(&self, kind: FloorKind, index: u32) -> impl Fn(Rgba) -> Rgba + Copy + use<> {
        let change = self.kind.and_then(|tower| match kind {
            FloorKind::Plain => Some((self.storey(index).base_colour(), tower)),
            FloorKind::Roof => Some((self.roof_wall, tower)),
            _ => None,
        });
        move |colour| change.map_or(colour, |(wall, tower)| facade::repaint(colour, wall, tower))
    }

    /// Mostly the district's first style, so that a tower reads as one building.
    fn storey(&self, index: u32) -> &'static Picture {
        match index {
            0 => self.ground,
            _ => self.storeys[[0, 0, 1, 0, 2, 0, 0, 2, 1][index as usize % 9]],
        }
    }

    fn picture(&self, kind: FloorKind, index: u32) -> &'static Picture {
        match kind {
            FloorKind::Plain => self.storey(index),
            FloorKind::Roof => self.roof,
            FloorKind::Wide => Picture::required("floors/kind_wide"),
            FloorKind::Penthouse => Picture::required("floors/kind_penthouse"),
            FloorKind::Damper => Picture::required("floors/kind_damper"),
            FloorKind::Garden => Picture::required("floors/kind_garden"),
        }
    }

    pub fn draw(&self, pen: &mut Pen, look: &Look) {
        let &Look { index, width, squash, .. } = look;
        if !pen.sees(look.pose.centre, look.pose.centre, 1.5 * width) {
            return;
        }
        let size = DVec2::new(1.0 + 0.6 * squash, 1.0 - squash) * width;
        let pose =
            Pose { centre: look.pose.to_world(DVec2::NEG_Y * squash * width / 2.0), ..look.pose };
        let (picture, paint) = (self.picture(look.kind, index), self.paint(look.kind, index));
        let plain = width < pen.dp(PICTURE_FROM) && look.kind == FloorKind::Plain;
        if plain {
            for (half, colour) in [(0.5, INK), (0.45, paint(picture.base_colour()))] {
                pen.shape(
                    pose,
                    span([-half, half], [-half, half]).corners().map(|c| c * size),
                    colour,
                );
            }
        } else {
            pen.picture(picture, pose, size / PICTURE_WIDTH, paint);
        }
        if index == 0 || matches!(look.kind, FloorKind::Roof | FloorKind::Damper) {
            return;
        }
        // A narrow floor's windows are closer together, but a wide one's are no further apart.
        let size = size * DVec2::new(look.kind.properties().width.min(1.0), 1.0);
        for light in 0..2 {
            let middle = WINDOW * DVec2::new(window_side(index, light), 1.0);
            let pane = [-PANE, PANE * DVec2::new(1.0, -1.0), PANE, PANE * DVec2::new(-1.0, 1.0)];
            if light < look.lights || plain {
                let glass = if light < look.lights { LAMPLIGHT } else { INK };
                pen.shape(pose, pane.map(|corner| (middle + corner) * size), glass);
            }
            if light + 2 < look.lights && width >= pen.dp(PEOPLE_FROM) {
                let mut dice = dice(STYLES, index.into(), light.into());
                let person = Picture::required(if dice.bool() {
                    "people/window_a"
                } else {
                    "people/window_b"
                });
                let sill =
                    Pose { centre: pose.to_world((middle - DVec2::Y * PANE.y) * size), ..pose };
                pen.picture(person, sill, 1.35 * size / PICTURE_WIDTH, |colour| colour);
            }
        }
    }

    /// A stretch of tower too far away for its floors to be told apart.
    pub fn column(&self, pen: &mut Pen, index: u32, from: DVec2, to: DVec2, width: f64) {
        let wall = self.kind.map_or(self.storey(index).base_colour(), facade::kind_colour);
        pen.bar(from, to, width.max(pen.dp(2.5)), wall);
    }

    /// A floor on its way to the site.
    pub fn cargo(&self, pen: &mut Pen, pose: Pose, width: f64) {
        let paint = self.paint(FloorKind::Plain, 1);
        pen.picture(self.storey(1), pose, DVec2::splat(width / PICTURE_WIDTH), paint);
    }
}

/// Floors folded flat, in a pile whose foot is at `pose`.
pub fn packs(pen: &mut Pen, pose: Pose, count: u32, scale: f64) {
    /// The height of one, in metres.
    const PACK: f64 = 0.36;
    for pack in 0..count {
        let centre = pose.to_world(DVec2::Y * (f64::from(pack) + 0.5) * PACK * scale);
        let picture = Picture::required("floors/kind_pack");
        pen.picture(picture, Pose { centre, ..pose }, DVec2::splat(scale), |colour| colour);
    }
}

/// A floor on a button, as high as `rect`.
pub fn floor_sample(
    canvas: &mut Canvas,
    rect: Rect,
    style: impl Into<FloorStyle>,
    kind: FloorKind,
) {
    let scale = rect.size().y / (PICTURE_WIDTH as f32 * UNITS_PER_METRE);
    let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, rect.centre());
    let floors = Floors::new(style);
    canvas.picture(floors.picture(kind, 1), place, floors.paint(kind, 1));
}

/// A roof on two floors, as large as fits in `rect`.
pub fn tower_sample(canvas: &mut Canvas, rect: Rect, facade: Facade) {
    let (floors, side) =
        (Floors::new(FloorStyle::City(facade)), PICTURE_WIDTH as f32 * UNITS_PER_METRE);
    let roof = floors.roof.bounds();
    let size = Vec2::new(roof.size().x, roof.size().y + 2.0 * side);
    let scale = (rect.size() / size).min_element();
    for (index, kind) in (0..).zip([FloorKind::Plain, FloorKind::Plain, FloorKind::Roof]) {
        let down = size.y / 2.0 - (index as f32 + 0.5) * side;
        let centre = rect.centre() + Vec2::Y * down * scale;
        let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, centre);
        canvas.picture(floors.picture(kind, index), place, floors.paint(kind, index));
    }
}
