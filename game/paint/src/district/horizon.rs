//! The strip of sky along the top of the map, the district's skyline, and birds.

use super::Page;
use crate::{
    Canvas, Rect, Rgba,
    colour::{INK, WHITE},
    noise::dice,
    palette::LAMPLIGHT,
    picture::{Picture, UNITS_PER_METRE},
};
use glam::{Affine2, Vec2};

/// A skyline picture's width, and the height that the sky is taken to have, in metres.
const TILE: f32 = 80.0;
const SKY: f32 = 17.0;
/// The colour of a skyline picture's windows.
const WINDOW: Rgba = Rgba::hex(0xffff00);

pub fn draw(canvas: &mut Canvas, page: &Page) {
    let (screen, palette) = (page.screen, &page.theme.palette);
    let sky = Rect { min: screen.min, max: screen.max.with_y(page.horizon) };
    let (size, middle) = (sky.size(), sky.centre().y);
    canvas.gradient(
        Rect { max: sky.max.with_y(middle), ..sky },
        palette.sky[0].mix(palette.sky[1], 0.4),
        palette.sky[1],
    );
    canvas.gradient(Rect { min: sky.min.with_y(middle), ..sky }, palette.sky[1], palette.sky[2]);
    let sun = sky.min + size * Vec2::new(palette.sun_at[0], 1.0 - 0.9 * palette.sun_at[1]);
    canvas.circle(sun, (0.2 * size.y).min(24.0), palette.sun);
    for (index, name) in ["sky/cloud_a", "sky/cloud_b", "sky/cloud_c"].into_iter().enumerate() {
        let along = page.clock.lap(260.0 + 70.0 * index as f32, 0.14 + 0.37 * index as f32);
        let at = sky.min + size * Vec2::new(1.2 * along - 0.1, 0.28 + 0.08 * index as f32);
        let scale = Vec2::splat(0.1 * size.x.min(600.0) / 6.0 / UNITS_PER_METRE);
        let place = Affine2::from_scale_angle_translation(scale, 0.0, at);
        canvas.silhouette(Picture::required(name), place, |_| palette.cloud);
    }

    let skyline = Picture::required(&format!("skyline/{}_far", palette.art));
    let (metre, wall) = ((size.y / SKY).clamp(3.5, 7.0) * 0.85, palette.distance[2]);
    for tile in 0..=((size.x + 2.0) / (TILE * metre - 1.0)) as u32 {
        // Tiles overlap a little, to hide their feathered ends.
        let left = sky.min.x - 1.0 + tile as f32 * (TILE * metre - 1.0);
        let scale = metre / UNITS_PER_METRE;
        let origin = Vec2::new(left - skyline.bounds().min.x * scale, page.horizon + 0.5);
        let place = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin);
        canvas.silhouette(skyline, place, |colour| match colour {
            WHITE => wall,
            WINDOW => wall.mix(LAMPLIGHT, palette.evening),
            _ => wall.mix(INK, 0.08),
        });
    }
}

/// A few of them cross the map, far above everything else.
pub fn birds(canvas: &mut Canvas, page: &Page) {
    let (screen, unit) = (page.screen, page.unit);
    let colour = if page.theme.rugged { INK.alpha(0.5) } else { WHITE.alpha(0.9) };
    for bird in 0..if page.theme.is_night() { 0 } else { 3 } {
        let mut dice = dice(page.theme.seed, bird, 1);
        let along = page.clock.lap(screen.size().x / (11.0 * unit), 0.3 + 0.04 * dice.f32());
        let at = screen.min
            + screen.size() * Vec2::new(1.2 * along - 0.1, 0.6 - 0.3 * along + 0.05 * dice.f32());
        let lift = 1.0 + 1.2 * page.clock.sway(5.0, 6.0 * dice.f32());
        for side in [-1.0, 1.0] {
            let elbow = at + Vec2::new(1.8 * side, -0.6 - 0.6 * lift) * unit;
            canvas.bar(at, elbow, 0.8 * unit, colour);
            canvas.bar(elbow, at + Vec2::new(4.0 * side, -0.7 * lift) * unit, 0.7 * unit, colour);
        }
    }
}
