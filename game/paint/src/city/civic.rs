//! The town hall, and the parks with their landmarks.

use super::{
    frame::{Detail, Frame},
    layout::{cell_foot, cell_rect, plot},
    plots::slab,
    streets::kerb,
};
use crate::{
    Canvas, Rect, Rgba,
    colour::{CREAM, INK, TENSION, WHITE},
    miniature::{curve::oval, motif::Motif, sketch, stamp::Stamp},
    noise::dice,
    palette::LAMPLIGHT,
    picture::{Picture, UNITS_PER_METRE},
};
use glam::{Affine2, Vec2};
use sim::city::{Cell, Landmark};

/// The most parks in view that get their paths and trees, and their landmarks.
pub const MOST_PARKS: usize = 24;
pub const MOST_LANDMARKS: usize = 9;
const STONE: Rgba = Rgba::hex(0xf6e7c8);
const COPPER: Rgba = Rgba::hex(0x3fae9f);
const LAWN: Rgba = Rgba::hex(0x6cbf62);
/// The room that a landmark has.
const LANDMARK: Vec2 = Vec2::new(48.0, 70.0);

pub fn picture(landmark: Landmark) -> &'static str {
    match landmark {
        Landmark::Fountain => "scenery/fountain",
        Landmark::Windmill => "scenery/windmill",
        Landmark::ClockTower => "scenery/clock_tower",
        Landmark::Lighthouse => "scenery/lighthouse",
        Landmark::Church => "scenery/church",
        Landmark::Gatehouse => "scenery/gatehouse",
        Landmark::WaterTower => "scenery/water_tower",
        Landmark::Turbine => "scenery/turbine",
        Landmark::Balloon => "scenery/balloon",
    }
}

pub fn grounds(canvas: &mut Canvas, frame: &Frame) {
    let (map, theme) = (frame.city.map(), frame.theme);
    canvas.rect(plot(cell_rect(map.hall())).inset(-2.0), kerb(theme).mix(theme.cliff, 0.15));
    for (index, &park) in map.parks().iter().filter(|&&it| frame.sees(cell_rect(it))).enumerate() {
        let (area, middle) = (plot(cell_rect(park)), cell_foot(park) - Vec2::Y * 8.0);
        slab(canvas, area, 4.0, LAWN.mix(theme.leaves, 0.4).mix(theme.ground, 0.15));
        if index >= MOST_PARKS {
            continue;
        }
        let path =
            Rect::around([middle - Vec2::X * 3.0, area.max.with_x(middle.x + 3.0) + Vec2::Y * 2.0]);
        canvas.rect(path, kerb(theme));
        canvas.convex(&oval::<14>(middle, Vec2::new(19.0, 10.5), |_| 1.0), kerb(theme));
    }
}

pub fn hall(canvas: &mut Canvas, frame: &Frame) {
    let (foot, outline) = (cell_foot(frame.city.map().hall()), frame.outline);
    let stamp = &mut Stamp { canvas, foot, scale: 1.0 };
    let glass = if frame.night > 0.3 { LAMPLIGHT } else { INK.mix(WHITE, 0.15) };
    let wall = |stamp: &mut Stamp, half: f32, up: [f32; 2], colour: Rgba| {
        stamp.outline([-half, half], up, outline, false);
        stamp.block([-half, half], up, colour);
    };
    stamp.block([-24.0, 29.0], [-4.0, 4.0], frame.theme.shadow());
    stamp.block([-0.5 * outline, 0.5 * outline], [48.0, 64.0], INK);
    let wave = frame.clock.sway(3.0, 0.0);
    stamp.shape([(0.5, 64.0), (11.0, 61.0 + wave), (0.5, 57.5)], TENSION);
    stamp.inked([(-26.0, 18.0), (26.0, 18.0), (21.0, 26.0), (-21.0, 26.0)], outline, COPPER);
    wall(stamp, 6.5, [24.0, 43.0], STONE);
    let dome = [(-7.5, 44.0), (7.5, 44.0), (5.5, 50.0), (0.0, 53.5), (-5.5, 50.0)];
    stamp.inked(dome, outline, COPPER);
    stamp.oval::<12>((0.0, 36.5), (4.8, 4.8), INK);
    stamp.oval::<12>((0.0, 36.5), (3.8, 3.8), if frame.night > 0.3 { LAMPLIGHT } else { WHITE });
    stamp.block([-0.5, 0.5], [36.0, 39.5], INK);
    stamp.block([0.0, 2.5], [36.0, 37.0], INK);
    wall(stamp, 24.0, [0.0, 17.0], STONE);
    for x in [-21.5, -16.5, 13.5, 18.5] {
        stamp.block([x, x + 3.0], [5.0, 13.0], glass);
    }
    stamp.block([-11.0, 11.0], [0.0, 17.0], STONE.mix(INK, 0.4));
    stamp.block([-2.5, 2.5], [0.0, 10.0], glass);
    for x in [-11.0, -5.8, 3.2, 8.4] {
        stamp.block([x, x + 2.6], [0.0, 17.0], WHITE);
    }
    stamp.inked([(-13.0, 18.0), (13.0, 18.0), (0.0, 26.5)], outline, CREAM);
    wall(stamp, 13.0, [-2.5, 0.0], CREAM);
}

pub fn park(canvas: &mut Canvas, frame: &Frame, cell: Cell, landmark: Option<Landmark>) {
    let (foot, dice) = (cell_foot(cell), &mut dice(74, cell.column.into(), cell.row.into()));
    let trees = [
        (-18.0, -26.0, 1.6),
        (19.0, -24.0, 1.4),
        (1.0, -31.0, 1.3),
        (-23.0, 5.0, 0.9),
        (23.0, 6.0, 0.9),
    ];
    frame.in_background(canvas, |canvas| {
        let count =
            if frame.detail == Detail::Far { 2 - usize::from(landmark.is_some()) } else { 5 };
        for (x, y, scale) in trees.into_iter().take(count) {
            let stamp = Stamp { canvas, foot: foot + Vec2::new(x, y), scale };
            sketch::draw(stamp, Motif::Tree, frame.theme, frame.clock, false, dice);
        }
        if landmark.is_none() {
            flower_bed(&mut Stamp { canvas, foot, scale: 1.0 });
        }
    });
    if let Some(landmark) = landmark {
        frame.in_foreground(canvas, false, |canvas| {
            stand(canvas, frame, landmark, foot - Vec2::Y * 5.0)
        });
    }
}

fn flower_bed(stamp: &mut Stamp) {
    stamp.oval::<10>((0.0, 8.0), (11.0, 5.5), LAWN.mix(INK, 0.15));
    for (x, y, colour) in
        [(-6.0, 7.5, WHITE), (-2.0, 10.0, TENSION), (0.0, 5.5, WHITE), (4.5, 8.5, TENSION)]
    {
        stamp.block([x - 1.2, x + 1.2], [y - 1.2, y + 1.2], colour);
    }
}

fn stand(canvas: &mut Canvas, frame: &Frame, landmark: Landmark, foot: Vec2) {
    let whole = Picture::required(picture(landmark));
    let bounds: Rect = whole.bounds();
    let scale = Vec2::splat((LANDMARK / bounds.size()).min_element());
    let mut draw = |picture: &Picture, up: f32, angle: f32| {
        let place = Affine2::from_scale_angle_translation(scale, angle, foot - Vec2::Y * up);
        canvas.silhouette(picture, place, |colour| colour);
    };
    let (holder, rotor, metres) = match landmark {
        Landmark::Windmill => ("scenery/windmill_tower", "scenery/windmill_sails", 4.5),
        Landmark::Turbine => ("scenery/turbine_mast", "scenery/turbine_blades", 7.3),
        Landmark::Balloon => return draw(whole, 4.0 + 3.0 * frame.clock.sway(0.7, 0.0), 0.0),
        _ => return draw(whole, 0.0, 0.0),
    };
    draw(Picture::required(holder), 0.0, 0.0);
    let turn = std::f32::consts::TAU * frame.clock.lap(9.0, 0.0);
    draw(Picture::required(rotor), metres * UNITS_PER_METRE * scale.y, turn);
}
