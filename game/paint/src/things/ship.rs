//! Ships: far off, passing, and as an outline to build clear of.

use crate::{
    Rgba,
    noise::ease,
    pen::{Pen, at},
    picture::Picture,
};
use glam::DVec2;
use sim::{
    geometry::sides,
    ship::{ABREAST, PASSAGE, Ship, ShipKind},
};

/// Its size as it waits far off, and as it goes out of sight, and the haze on it there.
const FAR: f64 = 0.3;
const NEAR: f64 = 1.6;
const HAZE: f32 = 0.6;
/// How far a boat's waterline comes down the screen as it goes by, in metres.
const DESCENT: f64 = 2.5;

pub fn picture_name(kind: ShipKind) -> String {
    format!("ships/{}", <&str>::from(kind))
}

fn draw(pen: &mut Pen, ship: &Ship, foot: DVec2, scale: f64, recolour: impl Fn(Rgba) -> Rgba) {
    let picture = Picture::required(&picture_name(ship.kind));
    pen.picture(picture, at(foot), DVec2::splat(ship.size * scale), recolour);
}

/// Whether it is by now nearer than the bridge.
pub fn has_passed(seconds: f64) -> bool {
    seconds > ABREAST[1]
}

/// It has its true size for as long as it can touch the bridge.
pub fn passing(pen: &mut Pen, ship: &Ship, seconds: f64, haze: Rgba) {
    let coming = ease(seconds / ABREAST[0]);
    let going = ((seconds - ABREAST[1]) / (PASSAGE - ABREAST[1])).max(0.0);
    let scale = FAR + (1.0 - FAR) * coming + (NEAR - 1.0) * going * going;
    let rise = match ship.kind {
        ShipKind::Airship => 3.0 * ship.size * (1.0 - scale),
        _ => -DESCENT * going * going,
    };
    pen.faded(1.0 - ease(2.0 * going - 1.0), |pen| {
        let hazy = |colour: Rgba| colour.tint(haze, HAZE * (1.0 - coming as f32));
        draw(pen, ship, ship.at + DVec2::Y * rise, scale, hazy);
    });
}

/// The room that it needs. `paper` is the colour behind it.
pub fn outline(pen: &mut Pen, ship: &Ship, paper: Rgba, edge: Rgba) {
    draw(pen, ship, ship.at, 1.0, |colour| colour.tint(paper, 0.8));
    for (a, b) in sides(&ship.outline()) {
        pen.dashes(a, b, pen.dp(2.0), pen.dp(10.0), edge);
    }
}
