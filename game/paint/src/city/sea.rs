//! What moves on the water: ripples and boats.

use super::{
    frame::{Detail, Frame},
    layout::{CELL, cell_rect, crossing_rect},
    terrain::{STEP, Terrain},
};
use crate::{
    Canvas, Rect,
    colour::WHITE,
    miniature::theme::Theme,
    noise::{cells, dice},
    picture::Picture,
};
use glam::{Affine2, Vec2};
use sim::city::{Cell, CityMap};

const MOST_BOATS: usize = 3;
/// The water that a boat keeps between its middle and the shore, and between it and another.
const CLEARANCE: f32 = 21.0;
const APART: f32 = 3.0 * CELL;
/// The least spacing of ripples in dp, and in map units.
const RIPPLES: f32 = 30.0;
const LATTICE: f32 = CELL / 3.0;

/// It sails to and fro along a line.
pub struct Boat {
    picture: &'static Picture,
    pub middle: Vec2,
    reach: f32,
}

pub fn launch(map: &CityMap, terrain: &Terrain, theme: &Theme) -> Vec<Boat> {
    let [columns, rows] = map.plan().size().map(|cells| cells as i32);
    let bridges = (0..map.crossings().len()).map(|it| crossing_rect(map, it).inset(-0.6 * CELL));
    let is_clear = |at: Vec2| {
        [0.0, -14.0].iter().all(|&up| terrain.inland(at + Vec2::Y * up) < -CLEARANCE)
            && bridges.clone().all(|bridge| !bridge.contains(at))
    };
    let cells = (-2..rows + 2).flat_map(|row| (-2..columns + 2).map(move |it| Cell::new(it, row)));
    let mut berths = Vec::from_iter(cells);
    // Those on the map come first.
    berths.sort_by_cached_key(|&it| {
        (map.plan().ground(it).is_none(), dice(70, it.column.into(), it.row.into()).u32(..))
    });
    let mut boats: Vec<Boat> = Vec::new();
    let mut names = theme.boats.iter().cycle().take(MOST_BOATS);
    for at in berths.into_iter().map(|it| cell_rect(it).centre()).filter(|&it| is_clear(it)) {
        let [left, right] = [-STEP, STEP].map(|step| {
            step * (1..12).take_while(|&it| is_clear(at + Vec2::X * step * it as f32)).count()
                as f32
        });
        let middle = at + Vec2::X * left.midpoint(right);
        if right - left > 2.0 * STEP && boats.iter().all(|it| it.middle.distance(middle) > APART) {
            let Some(name) = names.next() else { break };
            let picture = Picture::required(&format!("scenery/{name}"));
            boats.push(Boat { picture, middle, reach: (right - left) / 2.0 });
        }
    }
    boats
}

impl Boat {
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (pace, phase) = (f64::from(5.0 / (self.reach + 20.0)), self.middle.element_sum());
        let at = self.middle + Vec2::X * self.reach * frame.clock.sway(pace, phase);
        let speed = frame.clock.sway(pace, phase + std::f32::consts::FRAC_PI_2);
        // It is foreshortened as it comes about.
        let facing = (8.0 * speed).abs().clamp(0.1, 1.0).copysign(speed);
        let scale = 1.7 / self.picture.bounds().size().max_element().sqrt();
        let half = Vec2::X * facing * 0.5 * scale * self.picture.bounds().size().x;
        let (waterline, wake) = (at + Vec2::Y * 2.0, Vec2::X * 14.0 * speed);
        canvas.bar(waterline + half, waterline - half - wake, 2.0, WHITE.alpha(0.45));
        let roll = 0.04 * frame.clock.sway(1.3, phase);
        let place = Affine2::from_scale_angle_translation(Vec2::new(facing, 1.0) * scale, roll, at);
        canvas.silhouette(self.picture, place, |colour| colour);
    }
}

pub fn ripples(canvas: &mut Canvas, frame: &Frame, terrain: &Terrain) {
    // Doubling the spacing leaves the remaining ripples where they were.
    let least =
        (RIPPLES / frame.look.scale).max((frame.view.size().element_product() / 480.0).sqrt());
    let stride = ((least / LATTICE).ceil() as u32).clamp(1, 1 << 10).next_power_of_two();
    let (view, spacing) = (frame.view, f64::from(stride as f32 * LATTICE));
    let thickness = 1.2_f32.max(canvas.pixel());
    for row in cells(view.min.y.into(), view.max.y.into(), spacing) {
        for column in cells(view.min.x.into(), view.max.x.into(), spacing) {
            let [x, y] = [column, row].map(|it| it * i64::from(stride));
            let mut dice = dice(71, x, y);
            let at = Vec2::new(x as f32 + 2.0 * dice.f32(), y as f32 + 2.0 * dice.f32()) * LATTICE;
            if terrain.inland(at) < -CLEARANCE {
                let (phase, length) = (7.0 * dice.f32(), 9.0 + 7.0 * dice.f32());
                let colour = WHITE.alpha(0.32 + 0.22 * frame.clock.sway(0.9, phase));
                let x = at.x + 3.0 * frame.clock.sway(0.5, phase) - length / 2.0;
                canvas.rect(Rect::new(x, at.y, length, thickness), colour);
                if frame.detail > Detail::Far {
                    canvas.rect(
                        Rect::new(x + 0.6 * length, at.y + 3.5, 0.6 * length, thickness),
                        colour,
                    );
                }
            }
        }
    }
}
