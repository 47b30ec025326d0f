//! A tower site: its lot and foundation, the player's tower, and a crane until the roof is on.

use super::{
    Page,
    site::{Site, camera, pen},
};
use crate::{
    Canvas, Rect,
    colour::{AMBER, CREAM, INK, WHITE},
    palette::{CONCRETE, IRON},
    pen::{at, span},
    things::{
        floor::{Floors, Look},
        foundation,
    },
};
use glam::{DVec2, Vec2};
use sim::{
    floor::FloorKind,
    geometry::Pose,
    level::{PLINTH_HEIGHT, TowerSite},
};

/// The least and greatest width of a floor, in units. A tower too tall for its plot even at the
/// least is shown with fewer floors.
const FLOOR: (f32, f32) = (12.0, 15.0);
/// A floor's width in the metres that the tower is drawn in.
const WIDTH: f64 = 2.0;
/// The floors at which an endless tower fills its plot.
const ENDLESS: u32 = 40;
/// From the tower's middle to the crane's mast, in units.
const MAST: f32 = 20.0;
/// In units.
const LOT: Vec2 = Vec2::new(2.0 * MAST + 14.0, 22.0);

struct Plan {
    base: Vec2,
    /// A floor's width, in dp.
    floor: f32,
    /// The floors shown when the tower is finished, and now.
    planned: u32,
    built: u32,
    roofed: bool,
}

impl Plan {
    fn new(page: &Page, site: &Site) -> Option<Self> {
        let (base, tower) = (site.base?, site.plot.level.tower()?);
        let (all, floors) = (tower.floors.unwrap_or(ENDLESS).max(1), site.plot.floors);
        let height = base.y - site.room.min.y + 2.0 * page.unit;
        let floor = (height / (all as f32 + 0.5)).clamp(FLOOR.0 * page.unit, FLOOR.1 * page.unit);
        let planned = ((height / floor - 0.3) as u32).clamp(1, all);
        let built = (floors.min(all) * planned).div_ceil(all);
        Some(Self { base, floor, planned, built, roofed: floors >= all })
    }
}

/// What the tower and its crane will cover, which scenery keeps clear of.
pub fn bounds(page: &Page, site: &Site) -> Option<[Rect; 3]> {
    let (plan, unit) = (Plan::new(page, site)?, page.unit);
    let mast = crane_foot(page, site, &plan);
    let column = |foot: Vec2, half: f32| {
        Rect::around([
            Vec2::new(foot.x - half, site.room.min.y),
            foot + Vec2::new(half, 3.0 * unit),
        ])
    };
    let lot = if site.pool.is_none() { LOT * unit } else { Vec2::ZERO };
    Some([column(plan.base, plan.floor), column(mast, 5.0 * unit), Rect::centred(plan.base, lot)])
}

/// The ground that a tower on land stands on: bare earth, and paved once the tower is finished.
pub fn lot(canvas: &mut Canvas, page: &Page, site: &Site) {
    let Some(plan) = Plan::new(page, site).filter(|_| site.pool.is_none()) else { return };
    let Page { theme, unit, .. } = page;
    let lot = Rect::centred(plan.base + Vec2::Y * 1.5 * *unit, LOT * *unit);
    let surface = if plan.roofed {
        CONCRETE.mix(theme.ground, 0.35)
    } else {
        theme.cliff.mix(theme.brink, 0.45)
    };
    canvas.round_rect(lot, 6.0 * unit, theme.brink);
    canvas.round_rect(lot.inset(1.3 * unit), 4.8 * unit, surface);
}

pub fn draw(canvas: &mut Canvas, page: &Page, site: &Site) {
    let Some(plan) = Plan::new(page, site) else { return };
    let level = site.plot.level;
    let styles = Floors::new(level.district);
    if !plan.roofed {
        crane(canvas, page, site, &plan, &styles);
    }
    let pen = &mut pen(canvas, camera(DVec2::ZERO, plan.base, plan.floor / WIDTH as f32));
    let afloat = site.gap.is_none() && site.pool.is_some();
    let angle = if afloat { 0.025 * page.clock.sway(1.1, site.phase()) } else { 0.0 };
    let mut foot = Pose { centre: DVec2::ZERO, angle: angle.into() };
    let softness = if afloat { 1.0 } else { 0.0 };
    let footing = TowerSite {
        base_width: if afloat { 3.0 } else { 1.7 } * WIDTH,
        softness,
        ..TowerSite::default()
    };
    if site.gap.is_some() {
        foundation::plinth(pen, foot, &footing);
        foot.centre.y += PLINTH_HEIGHT;
    } else {
        foundation::draw(pen, foot, &footing, 0.0);
    }
    if plan.built == 0 {
        let height = f64::from(plan.planned / 2) * WIDTH;
        let outline = span([-WIDTH / 2.0, WIDTH / 2.0], [foot.centre.y, foot.centre.y + height]);
        pen.fill(outline, WHITE.alpha(0.15), WHITE.alpha(0.45));
        let colour = if page.theme.is_night() { WHITE } else { INK };
        pen.dashed_frame(outline, pen.dp(1.5), colour.alpha(0.55));
    }
    for index in 0..plan.built {
        let centre = foot.to_world(DVec2::Y * (f64::from(index) + 0.5) * WIDTH);
        let is_roof = plan.roofed && index + 1 == plan.built;
        let kind = if is_roof { FloorKind::Roof } else { FloorKind::Plain };
        styles.draw(
            pen,
            &Look {
                index,
                pose: Pose { centre, ..foot },
                width: WIDTH,
                kind,
                lights: 2,
                squash: 0.0,
            },
        );
    }
}

/// Beside the lot, or on the nearer bank; of two as near, the one towards the screen's middle.
fn crane_foot(page: &Page, site: &Site, plan: &Plan) -> Vec2 {
    let unit = page.unit;
    match (site.pool, &site.gap) {
        (Some(pool), Some(_)) => {
            let inland = (page.screen.centre().x - pool.centre().x).signum() * unit;
            let end = site.ends[usize::from(plan.base.x + inland > pool.centre().x)];
            end + Vec2::new((end.x - pool.centre().x).signum() * 7.0, -10.0) * unit
        }
        (Some(pool), None) => Vec2::new(pool.max.x + 6.0 * unit, plan.base.y),
        _ => plan.base + Vec2::new(MAST, 3.0) * unit,
    }
}

fn crane(canvas: &mut Canvas, page: &Page, site: &Site, plan: &Plan, styles: &Floors) {
    let (unit, foot) = (page.unit, crane_foot(page, site, plan));
    let top = plan.base.y - plan.floor * plan.built.max(plan.planned / 2) as f32;
    let jib = (top - plan.floor - 12.0 * unit).max(site.room.min.y + 8.0 * unit);
    let (head, out) = (foot.with_y(jib), Vec2::X * (plan.base.x - foot.x).signum() * unit);
    let pivot = plan.base.with_y(jib);
    let (tip, tail, peak) = (pivot + 9.0 * out, head - 11.0 * out, head - Vec2::Y * 9.0 * unit);
    let rope = if page.theme.is_night() { CONCRETE } else { INK };
    for end in [tip.lerp(head, 0.2), tail] {
        canvas.bar(peak, end - Vec2::Y * 1.5 * unit, 0.5 * unit, rope);
    }
    lattice(canvas, foot, head - Vec2::Y * 3.0 * unit, unit);
    lattice(canvas, tail, tip, unit);
    let shoulder = head - Vec2::Y * 3.0 * unit;
    canvas.convex(&[shoulder - 2.2 * out, shoulder + 2.2 * out, peak], AMBER);
    let block = |canvas: &mut Canvas, centre: Vec2, size: (f32, f32), colour| {
        canvas.rect(Rect::centred(centre, Vec2::from(size) * unit), colour);
    };
    let cab = head + 4.0 * out + Vec2::Y * 4.0 * unit;
    block(canvas, tail + 2.5 * out + Vec2::Y * 3.0 * unit, (5.0, 5.0), IRON);
    block(canvas, cab, (5.0, 5.0), AMBER);
    block(canvas, cab + 0.5 * out, (2.6, 2.4), CREAM);
    block(canvas, foot, (8.0, 2.6), IRON);
    if top - jib > plan.floor + 3.0 * unit {
        let swing = Vec2::from_angle(0.3 * page.clock.sway(1.7, site.phase())).perp();
        let hook = pivot + swing * (7.0 * unit + plan.floor / 2.0);
        canvas.bar(pivot, hook, 0.6 * unit, rope);
        let pen = &mut pen(canvas, camera(DVec2::ZERO, hook, plan.floor / WIDTH as f32));
        styles.cargo(pen, Pose { angle: f64::from(swing.x) / 2.0, ..at(DVec2::ZERO) }, WIDTH);
    }
    block(canvas, pivot + Vec2::Y * 1.8 * unit, (4.0, 2.0), IRON);
}

fn lattice(canvas: &mut Canvas, from: Vec2, to: Vec2, unit: f32) {
    let across = (to - from).perp().normalize_or_zero() * 1.7 * unit;
    let bays = (from.distance(to) / (3.6 * unit)).round().max(1.0);
    let steel = AMBER.mix(INK, 0.1);
    let corner = |bay: u32| {
        from.lerp(to, bay as f32 / bays) + across * if bay.is_multiple_of(2) { 1.0 } else { -1.0 }
    };
    for bay in 0..bays as u32 {
        canvas.bar(corner(bay), corner(bay + 1), 0.7 * unit, steel.mix(INK, 0.15));
    }
    for side in [across, -across] {
        canvas.bar(from + side, to + side, 1.1 * unit, steel);
    }
}
