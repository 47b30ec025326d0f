//! Residents float in on umbrellas to a floor that has landed, and each lights it a little more.

use super::Effects;
use crate::{
    noise::{dice, ease},
    pen::Pen,
    picture::Picture,
    things::floor::{WINDOW, window_side},
};
use glam::DVec2;
use sim::{geometry::Pose, tower::Tower};

const FLIGHTS: u64 = 11;
const PICTURES: [&str; 3] = ["people/resident_a", "people/resident_b", "people/resident_c"];
/// Seconds that each resident flies, and between one setting out and the next.
const FLIGHT: f64 = 1.5;
const STAGGER: f64 = 0.22;
/// Seconds from a landing until the last of four is indoors.
pub const ALL_HOME: f64 = FLIGHT + 3.0 * STAGGER;

/// How much of the way a floor's `resident` has come, `age` seconds after it landed.
fn progress(age: f64, resident: u8) -> f64 {
    (age - STAGGER * f64::from(resident)) / FLIGHT
}

/// How many of a floor's residents have got there.
pub fn lights(effects: &Effects, floor: u32, residents: u8) -> u8 {
    effects.since_landing(floor).map_or(residents, |age| {
        (0..residents).filter(|&resident| progress(age, resident) >= 1.0).count() as u8
    })
}

pub fn draw(pen: &mut Pen, effects: &Effects, tower: &Tower, alpha: f64) {
    let width = tower.site().floor_width;
    let standing = |floor: u32| floor < tower.floors() && tower.toppled().is_none();
    for landing in effects.landings.iter().filter(|landing| standing(landing.floor)) {
        let floor = tower.floor(landing.floor, alpha);
        let is_home = floor.kind.properties().residents > 0;
        for resident in (0..floor.residents).filter(|_| is_home) {
            let progress = progress(landing.age, resident);
            if !(0.0..1.0).contains(&progress) {
                continue;
            }
            let mut dice = dice(FLIGHTS, landing.floor.into(), resident.into());
            let side = DVec2::new(window_side(landing.floor, resident), 1.0);
            let from = DVec2::new(1.5 + 0.9 * dice.f64(), 0.7 + 0.9 * dice.f64());
            let left = DVec2::new(1.0 - ease(progress), (1.0 - progress).powf(1.5));
            let centre = floor.pose.to_world(WINDOW * side * width) + from * left * side * width;
            let angle = 0.22 * (7.0 * progress + 6.0 * dice.f64()).sin();
            let size = 0.62 * width * ease(6.0 * progress) * ease(7.0 * (1.0 - progress));
            let picture = Picture::required(PICTURES[dice.usize(..PICTURES.len())]);
            pen.picture(
                picture,
                Pose { centre, angle },
                DVec2::new(-side.x, 1.0) * size,
                |colour| colour,
            );
        }
    }
}
