//! What a tower stands on, and the marks that show how high it must go.

use crate::{
    Align, Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
    palette::{CONCRETE, IRON},
    pen::{Pen, at, span},
};
use glam::DVec2;
use sim::{geometry::Pose, level::TowerSite, tower::PLINTH_HEIGHT};

/// The softness from which a foundation is shown on piles, and as a barge.
const PILES_FROM: f64 = 0.2;
pub const BARGE_FROM: f64 = 0.7;
pub const TIMBER: Rgba = Rgba::hex(0xa9713f);

/// `pose` is the middle of its top, and `bed` the height that piles reach down to.
pub fn draw(pen: &mut Pen, pose: Pose, site: &TowerSite, bed: f64) {
    let half = site.base_width / 2.0;
    if site.softness >= BARGE_FROM {
        let hull =
            [(-half - 0.3, -0.2), (half + 0.3, -0.2), (half - 0.3, -1.5), (0.3 - half, -1.5)];
        pen.inked(pose, hull.map(DVec2::from), TENSION.mix(INK, 0.15));
        pen.slab(pose, span([-half - 0.35, half + 0.35], [-0.3, 0.0]), 0.1, CREAM);
        for x in spread(half - 0.7, 1.3) {
            pen.ring(pose.to_world(DVec2::new(x, -0.62)), 0.17, 0.13, INK);
        }
        return;
    }
    if site.softness >= PILES_FROM {
        let depth = (pose.centre.y - bed).max(3.5);
        for x in spread(half - 0.4, 1.1) {
            pen.slab(pose, span([x - 0.19, x + 0.19], [-depth, -0.2]), 0.08, TIMBER);
        }
    } else {
        let depth = (pose.centre.y - bed).max(0.6) + 0.4;
        pen.slab(
            pose,
            span([0.2 - half, half - 0.2], [-depth, -0.2]),
            0.1,
            CONCRETE.mix(IRON, 0.35),
        );
    }
    striped_slab(pen, pose, half, [-0.5, 0.0]);
}

/// Places from `-half` to `half`, about `spacing` apart.
fn spread(half: f64, spacing: f64) -> impl Iterator<Item = f64> {
    let gaps = (2.0 * half / spacing).round().max(1.0);
    (0..=gaps as u32).map(move |place| half * (2.0 * f64::from(place) / gaps - 1.0))
}

/// Concrete with a band of warning stripes.
fn striped_slab(pen: &mut Pen, pose: Pose, half: f64, [bottom, top]: [f64; 2]) {
    pen.slab(pose, span([-half, half], [bottom, top]), 0.1, CONCRETE);
    let middle = (bottom + top) / 2.0;
    pen.block(pose, span([0.15 - half, half - 0.15], [middle - 0.09, middle + 0.09]), 0.0, AMBER);
    for x in spread(half - 0.35, 0.42) {
        let stripe = [(-0.16, -0.09), (0.02, -0.09), (0.16, 0.09), (-0.02, 0.09)];
        pen.shape(pose, stripe.map(|corner| DVec2::from(corner) + DVec2::new(x, middle)), INK);
    }
}

/// `pose` is the place on the deck under its middle.
pub fn plinth(pen: &mut Pen, pose: Pose, site: &TowerSite) {
    striped_slab(pen, pose, site.base_width / 2.0, [0.0, PLINTH_HEIGHT]);
}

/// The outline of the tower that a bridge is to carry.
pub fn planned_tower(pen: &mut Pen, site: &TowerSite) {
    let (width, foot) = (site.floor_width, site.base + DVec2::Y * PLINTH_HEIGHT);
    let (floors, across) = (site.floors.unwrap_or(1), [foot.x - width / 2.0, foot.x + width / 2.0]);
    let outline = span(across, [foot.y, foot.y + f64::from(floors) * width]);
    pen.fill(outline, WHITE.alpha(0.03), WHITE.alpha(0.14));
    pen.dashed_frame(outline, pen.dp(1.5), WHITE.alpha(0.6));
    for y in (1..floors).map(|floor| foot.y + f64::from(floor) * width) {
        pen.bar(DVec2::new(across[0], y), DVec2::new(across[1], y), pen.dp(1.0), WHITE.alpha(0.3));
    }
}

/// The foot of the load test's weight, and its side.
fn weight_on(plinth: Pose, site: &TowerSite) -> (Pose, f64) {
    let pose = Pose { centre: plinth.to_world(DVec2::Y * PLINTH_HEIGHT), ..plinth };
    (pose, (0.8 * site.base_width).min(1.3 * site.floor_width))
}

pub fn test_weight(pen: &mut Pen, plinth: Pose, site: &TowerSite, share: f64) {
    let (pose, side) = weight_on(plinth, site);
    let eye = pose.to_world(DVec2::Y * 0.92 * side);
    pen.bar(
        eye,
        eye.with_y(pen.view.max.y.max(eye.y)),
        pen.dp(1.2).max(0.06),
        INK.alpha(1.0 - share.powi(8) as f32),
    );
    pen.ring(eye - DVec2::Y * 0.08 * side, 0.11 * side, 0.07 * side, INK);
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.36, 0.76), (-0.36, 0.76)];
    pen.inked(pose, corners.map(|corner| DVec2::from(corner) * side), IRON);
}

/// The tonnes that are on the plinth so far, in front of any truss.
pub fn test_weight_label(pen: &mut Pen, plinth: Pose, site: &TowerSite, share: f64) {
    let (pose, side) = weight_on(plinth, site);
    let tonnes = share * site.floor_mass * f64::from(site.floors.unwrap_or(1)) / 1000.0;
    let at = pen.camera.to_screen(pose.to_world(DVec2::Y * 0.36 * side));
    let size = pen.pixels(pen.dp(11.0).max(0.22 * side));
    pen.canvas.label(&format!("{tonnes:.1} t"), &[at], size, [IRON, CREAM]);
}

/// A line at the height of the finished tower, labelled with its floors.
pub fn target(pen: &mut Pen, site: &TowerSite) {
    let Some(floors) = site.floors else { return };
    let middle = site.base + DVec2::Y * f64::from(floors) * site.floor_width;
    let arm = DVec2::X * 1.3 * site.floor_width * site.mast.signum();
    if !pen.sees(middle - arm, middle + arm, pen.dp(60.0)) {
        return;
    }
    pen.dashes(middle - arm, middle + arm, pen.dp(2.5), pen.dp(14.0), CREAM.alpha(0.9));
    let (text, dp) = (floors.to_string(), pen.dp(1.0));
    let half = (16.0 + 4.0 * text.len() as f64) * dp;
    let badge = middle - arm - arm.normalize_or_zero() * half;
    if !pen.claim(badge, DVec2::new(half, 11.0 * dp)) {
        return;
    }
    pen.block(at(badge), span([-half, half], [-11.0 * dp, 11.0 * dp]), 11.0 * dp, CREAM);
    pen.icon("flag", badge + DVec2::X * (13.0 * dp - half), 13.0 * dp, TENSION);
    let label = pen.camera.to_screen(badge + DVec2::X * (half - 8.0 * dp));
    pen.canvas.text(&text, label, pen.pixels(13.0 * dp), Align::Right, INK);
}
