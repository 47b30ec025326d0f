//! A bridge site: its anchors and piers, and either the player's bridge or the wait for one.

use super::{
    Page,
    site::{Gap, Site, camera, pen},
};
use crate::{
    Canvas, Rect,
    colour::{AMBER, CREAM, INK, WHITE},
    miniature::roadworks,
    palette::ASPHALT,
    things::{beam, vehicle},
};
use glam::{DVec2, Vec2};
use sim::geometry::Pose;

/// A vehicle's speed and its run-up on each bank, in units.
const SPEED: f32 = 15.0;
const RUN_UP: f32 = 12.0;

/// What the barriers and the anchors on the banks will cover, which scenery keeps clear of.
pub fn bounds<'a>(page: &Page, site: &'a Site) -> impl Iterator<Item = Rect> + use<'a> {
    let unit = page.unit;
    site.gap.iter().zip(site.plot.level.bridge()).flat_map(move |(gap, bridge)| {
        let barriers = site.ends.map(|end| Rect::centred(end, Vec2::new(28.0, 17.0) * unit));
        let anchors = bridge.anchors.iter().map(|anchor| gap.camera.to_screen(anchor.metres()));
        let pillar =
            move |top: Vec2| Rect::around([top, top.with_y(site.ends[0].y)]).inset(-4.0 * unit);
        anchors.map(pillar).chain(barriers)
    })
}

pub fn draw(canvas: &mut Canvas, page: &Page, site: &Site) {
    let (Some(gap), Some(bridge)) = (&site.gap, site.plot.level.bridge()) else { return };
    let unit = page.unit;
    piers(canvas, page, site, gap);
    if site.plot.design.is_none() {
        waiting(canvas, page, site);
    }
    let gauge = unit * (gap.camera.pixels_per_metre as f32 / (6.0 * unit)).sqrt().clamp(0.62, 1.1);
    beam::miniature(canvas, site.beams(), gauge, |place| gap.camera.to_screen(place));
    for anchor in &bridge.anchors {
        let at = gap.camera.to_screen(anchor.metres());
        let plate = Rect::centred(at, Vec2::splat(3.0 + 2.8 * unit));
        canvas.round_rect(plate, 1.6 * unit, INK);
        canvas.round_rect(plate.inset(0.4 + 0.45 * unit), unit, AMBER);
        canvas.rect(Rect::centred(at, Vec2::splat(1.3 * unit)), INK);
    }
}

/// Rock under the level's islands, and under each anchor that neither they nor a bank holds.
fn piers(canvas: &mut Canvas, page: &Page, site: &Site, gap: &Gap) {
    let (level, Page { theme, unit, .. }) = (site.plot.level, page);
    let [left, right] = site.ends;
    let islands = level.terrain.iter().map(|terrain| {
        let summit = terrain.outline.iter().map(|corner| corner.y).fold(f64::MIN, f64::max);
        let top = terrain.outline.iter().filter(|corner| corner.y > summit - 0.3);
        Rect::around(top.map(|&corner| gap.camera.to_screen(corner)))
    });
    let midstream =
        |top: &Rect| top.min.x > left.x + unit && top.max.x < right.x - unit && top.size().x >= 0.0;
    let mut tops: Vec<_> =
        islands.filter(|top| midstream(top) && top.min.y < site.room.max.y).collect();
    for anchor in level.anchors().iter() {
        let at = gap.camera.to_screen(anchor.metres());
        let bank = if at.x < site.room.centre().x { left } else { right };
        let on_bank = !(left.x + 3.0 * unit..right.x - 3.0 * unit).contains(&at.x)
            && at.y > bank.y - 3.0 * unit;
        let held = |top: &Rect| {
            (top.min.x - unit..top.max.x + unit).contains(&at.x) && at.y > top.min.y - unit
        };
        if !on_bank && !tops.iter().any(held) {
            tops.push(Rect::centred(at, Vec2::X * 6.0 * *unit));
        }
    }
    for top in tops {
        let deck = left.y.max(right.y);
        let y = match top.min.y < deck - 3.0 * unit {
            true => deck - 3.0 * unit,
            false => (top.min.y + 6.0 * unit).max(site.room.max.y - 5.0 * unit),
        };
        let flare = (1.5 * unit + 0.08 * (y - top.min.y)) * Vec2::X;
        let [a, b] = [top.min, top.min.with_x(top.max.x)];
        let [c, d] = [b.with_y(y) + flare, a.with_y(y) - flare];
        canvas.line(c, d, 2.4 * unit, WHITE.alpha(0.45));
        canvas.convex(&[a, b, c, d], theme.cliff);
        canvas.convex(
            &[a.lerp(b, 0.6), b, c, d.lerp(c, 0.65)],
            theme.cliff.mix(theme.palette.shade, 0.7).mix(INK, 0.1),
        );
        let paved = (top.min.y - deck).abs() < *unit;
        canvas.line(a, b, 2.8 * unit, if paved { ASPHALT } else { theme.brink });
    }
}

/// A surveyor's line creeps across the gap, and a barrier closes the road on each side.
fn waiting(canvas: &mut Canvas, page: &Page, site: &Site) {
    let ([left, right], unit) = (site.ends, page.unit);
    let (dashes, creep) = ((left.distance(right) / (8.0 * unit)).round(), page.clock.lap(1.6, 0.0));
    roadworks::dashes(canvas, dashes, creep, 1.7 * unit, |share| left.lerp(right, share));
    for (side, end) in [(-1.0, left), (1.0, right)] {
        roadworks::barrier(canvas, end + Vec2::X * side * 9.5 * unit, unit);
    }
}

/// The level's first vehicle crosses a finished bridge, again and again.
pub fn traffic(canvas: &mut Canvas, page: &Page, site: &Site) {
    let (level, unit) = (site.plot.level, page.unit);
    let trip = level.bridge().and_then(|bridge| bridge.traffic.first());
    let (Some(gap), Some(trip), Some(_)) = (&site.gap, trip, site.plot.design) else { return };
    let metre = gap.camera.pixels_per_metre;
    let run_up = f64::from(RUN_UP * unit) / metre;
    let [start, flag] = [trip.start.x, trip.flag.x].map(|x| x.clamp(gap.lips[0].x, gap.lips[1].x));
    let facing = (flag - start).signum();
    let (start, flag) = (start - facing * run_up, flag + facing * run_up);
    let length = ((flag - start).abs() * metre) as f32 / unit;
    let along = page.clock.lap(length / SPEED, site.phase());
    let x = start + (flag - start) * f64::from(along);

    let axle = f64::from(4.0 * unit) / metre;
    let [rear, front] = [x - axle, x + axle].map(|x| DVec2::new(x, surface(site, gap, x)));
    let properties = trip.vehicle.properties();
    let body = Pose { centre: DVec2::ZERO, angle: (front - rear).to_angle() };
    let scale = 8.6 * unit / (properties.body.length as f32).sqrt();
    let foot = gap.camera.to_screen(rear.midpoint(front)) - Vec2::Y * unit;
    let shown = (along.min(1.0 - along) * length / 5.0).min(1.0);
    pen(canvas, camera(DVec2::ZERO, foot, scale)).faded(shown.into(), |pen| {
        pen.picture(vehicle::picture(trip.vehicle), body, DVec2::new(facing, 1.0), |colour| colour);
        for side in [-1.0, 1.0] {
            let hub = body.to_world(DVec2::new(side * properties.axle, properties.wheel_radius));
            pen.circle(hub, 1.1 * properties.wheel_radius, INK);
            pen.circle(hub, 0.5 * properties.wheel_radius, CREAM);
        }
    });
}

/// The height of the way across at `x`: on the road nearest the line between the banks, or in a
/// straight line over a break in it.
fn surface(site: &Site, gap: &Gap, x: f64) -> f64 {
    let height = |a: DVec2, b: DVec2| {
        a.y + (b.y - a.y) * ((x - a.x) / (b.x - a.x).max(1e-6)).clamp(0.0, 1.0)
    };
    let [mut before, mut after] = gap.lips;
    let line = height(before, after);
    let mut best: Option<f64> = None;
    for road in site.beams().filter(|beam| beam.material.properties().carries_wheels) {
        let [a, b] = road.ends().map(|end| end.metres());
        if b.x < x {
            before = if b.x > before.x { b } else { before };
        } else if a.x > x {
            after = if a.x < after.x { a } else { after };
        } else if best.is_none_or(|best| (height(a, b) - line).abs() < (best - line).abs()) {
            best = Some(height(a, b));
        }
    }
    best.unwrap_or_else(|| height(before, after))
}
