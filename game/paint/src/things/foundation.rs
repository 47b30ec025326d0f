//! What a tower stands on, and the marks that show how high it must go.

use crate::{
    Align, Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
    palette::{CONCRETE, IRON},
    pen::{Pen, at, span},
};
use glam::DVec2;
use sim::{
    geometry::Pose,
    level::{PLINTH_HEIGHT, TowerSite},
};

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

/// `pose` is the place on the deck under its middle. A portal's legs stand behind the traffic.
pub fn plinth(pen: &mut Pen, pose: Pose, site: &TowerSite) {
    let (half, top) = (site.base_width / 2.0, site.plinth_height());
    let soffit = top - PLINTH_HEIGHT;
    for side in [-1.0, 1.0].into_iter().filter(|_| site.portal) {
        let across = |inset: [f64; 2]| inset.map(|metres| side * (half - metres));
        let haunch = [(0.2, 0.0), (1.0, 0.0), (0.2, -0.8)];
        let haunch = haunch.map(|(inset, up)| DVec2::new(side * (half - inset), soffit + up));
        pen.inked(pose, haunch, CONCRETE.mix(IRON, 0.35));
        pen.slab(pose, span(across([-0.12, 0.26]), [0.0, top]), 0.06, CONCRETE.mix(IRON, 0.2));
    }
    let overhang = if site.portal { 0.2 } else { 0.0 };
    striped_slab(pen, pose, half + overhang, [soffit, top]);
}

/// The outline of the floors that a bridge is to carry above those that stand, on a plinth at
/// `deck`. Those of later stages are fainter.
pub fn planned_tower(pen: &mut Pen, deck: DVec2, site: &TowerSite, standing: u32) {
    let (width, foot) = (site.floor_width, deck + DVec2::Y * site.plinth_height());
    let (across, height) =
        ([foot.x - width / 2.0, foot.x + width / 2.0], |floor| foot.y + f64::from(floor) * width);
    let next = site.next_stop(standing).unwrap_or(standing + 1);
    let outline = span(across, [standing, next].map(height));
    pen.fill(outline, WHITE.alpha(0.03), WHITE.alpha(0.14));
    pen.dashed_frame(outline, pen.dp(1.5), WHITE.alpha(0.6));
    for y in (standing + 1..next).map(height) {
        pen.bar(DVec2::new(across[0], y), DVec2::new(across[1], y), pen.dp(1.0), WHITE.alpha(0.3));
    }
    if let Some(all) = site.floors.filter(|&all| all > next) {
        pen.dashed_frame(span(across, [next, all].map(height)), pen.dp(1.0), WHITE.alpha(0.25));
    }
}

/// A floor of a load test: a crate of ballast.
pub fn test_floor(pen: &mut Pen, pose: Pose, width: f64) {
    let half = width / 2.0;
    if pen.sees(pose.centre, pose.centre, width) {
        pen.slab(pose, span([-half, half], [-half, half]), 0.08, IRON.mix(CONCRETE, 0.25));
        for side in [-0.85, 0.85] {
            let reach = DVec2::new(side, 0.85) * half;
            pen.bar(pose.to_world(reach), pose.to_world(-reach), 0.06 * width, IRON);
        }
    }
}

/// The tonnes that a load test has put on the plinth so far, in front of any truss.
pub fn test_weight_label(pen: &mut Pen, at: DVec2, kilograms: f64) {
    let (at, size) = (pen.camera.to_screen(at), pen.pixels(pen.dp(12.0).max(0.5)));
    pen.canvas.label(&format!("{:.1} t", kilograms / 1000.0), &[at], size, [INK, CREAM]);
}

/// A line so many floors above `foot`, labelled with their number and an icon.
pub fn height_mark(pen: &mut Pen, foot: DVec2, site: &TowerSite, floors: u32, icon: &str) {
    let middle = foot + DVec2::Y * f64::from(floors) * site.floor_width;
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
    pen.icon(icon, badge + DVec2::X * (13.0 * dp - half), 13.0 * dp, TENSION);
    let label = pen.camera.to_screen(badge + DVec2::X * (half - 8.0 * dp));
    pen.canvas.text(&text, label, pen.pixels(13.0 * dp), Align::Right, INK);
}
