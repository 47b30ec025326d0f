//! Beams, joints and anchors. The more beams are in view, the more plainly each is drawn.

use super::{
    member::{Member, colour, strain_colour},
    part,
};
use crate::{
    Canvas, Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
    noise::ease,
    palette::GREEN,
    pen::{Pen, at, spot},
};
use glam::{DVec2, Vec2};
use sim::{
    beam::Beam,
    geometry::{Point, Pose},
    material::Material,
};

/// How far a road's surface is drawn above the line that wheels roll on, in metres.
pub const ROAD_RISE: f64 = 0.16;
/// The most beams in view that get their markings, and that get outlines and joints.
const MOST_MARKED: usize = 160;
const MOST_OUTLINED: usize = 400;
/// The shares of a beam's limit at which its arrows appear, and its glow.
const ARROWS_FROM: f64 = 0.25;
const THIN_ARROWS_FROM: f64 = 0.5;
const GLOW_FROM: f64 = 0.7;
/// The straight pieces in a hanging cable.
const CABLE_PIECES: u32 = 10;

/// A member's width with its outline.
fn full_width(pen: &Pen, member: &Member) -> f64 {
    if member.material.is_fitting() {
        return 2.3 * part::reach(pen, member);
    }
    let least = if member.material.properties().tension_only { 1.8 } else { 4.2 };
    member.material.properties().thickness.max(pen.dp(least))
}

/// Cables go behind the truss, the road in front of it, and fittings in front of all.
fn layer(material: Material) -> usize {
    let properties = material.properties();
    usize::from(!properties.tension_only)
        + usize::from(properties.carries_wheels)
        + 2 * usize::from(material.is_fitting())
}

/// Green for a beam that had little to do, through amber to red at its limit.
pub fn peak_colour(share: f64) -> Rgba {
    let share = share as f32;
    GREEN.mix(AMBER, (share - 0.3) / 0.35).mix(TENSION, (share - 0.65) / 0.3)
}

/// Steel's grey is lost against a night sky, so it catches the light there.
fn lit(member: Member, gloom: f32) -> Member {
    match member.material {
        Material::Steel if member.colour == colour(Material::Steel) || member.load != 0.0 => {
            member.tinted(member.colour.mix(WHITE, 0.8 * gloom * (1.0 - member.load.abs() as f32)))
        }
        _ => member,
    }
}

/// Draws members with their joints, which are at the members' ends unless they are given.
pub fn structure(
    pen: &mut Pen,
    members: impl Iterator<Item = Member>,
    joints: Option<&mut dyn Iterator<Item = DVec2>>,
) {
    let seen = members.filter(|m| pen.sees(m.a, m.b, m.sag + 0.5));
    let mut members: Vec<_> = seen.map(|member| lit(member, pen.gloom)).collect();
    members.sort_by_key(|member| layer(member.material));
    if members.len() > MOST_OUTLINED || pen.dp(5.0) > 1.0 {
        for member in &members {
            sketch(pen, member, if members.len() > MOST_OUTLINED { 0.9 } else { 2.0 });
        }
        return;
    }
    let marked = members.len() <= MOST_MARKED;
    for member in &members {
        let danger = ease((member.load.abs() - GLOW_FROM) / (1.0 - GLOW_FROM));
        if let Some(mark) = member.mark {
            halo(pen, member, 3.0, mark.alpha(0.8));
        } else if danger > 0.0 {
            let throb = 0.85 + 0.15 * (pen.seconds * 12.0).cos();
            let glow = strain_colour(member.load).alpha((0.3 * throb * danger.sqrt()) as f32);
            halo(pen, member, 2.0 + 6.0 * danger, glow);
            halo(pen, member, 1.0 + 2.5 * danger, glow);
        }
    }
    for member in &members {
        draw(pen, member, marked);
    }
    let joints: Vec<_> = match joints {
        Some(joints) => joints.collect(),
        None => {
            let mut ends: Vec<_> =
                members.iter().flat_map(|m| [m.a, m.b].map(Point::nearest)).collect();
            ends.sort_unstable();
            ends.dedup();
            ends.into_iter().map(Point::metres).collect()
        }
    };
    for joint in joints {
        pen.disc(joint, pen.dp(3.4).max(0.19), CREAM);
    }
}

/// Draws a bridge a few dozen units wide, in the canvas's current units, with lines `gauge` times
/// their usual width.
pub fn miniature<'a>(
    canvas: &mut Canvas,
    beams: impl Iterator<Item = &'a Beam> + Clone,
    gauge: f32,
    place: impl Fn(DVec2) -> Vec2,
) {
    /// The most beams that are outlined. More would be all outline, and slow.
    const MOST_OUTLINED: usize = 250;
    /// The most beams of a layer that are drawn. Past this it is a solid mass, and is thinned evenly.
    const MOST_DRAWN: usize = 400;
    let outlined = beams.clone().count() <= MOST_OUTLINED;
    let gauge = if outlined { gauge } else { 0.5 * gauge };
    for (index, width) in [0.8, 1.6, 3.0].into_iter().enumerate() {
        let beams = beams.clone().filter(|beam| layer(beam.material) == index);
        let beams = beams.clone().step_by(beams.count().div_ceil(MOST_DRAWN).max(1));
        let ends = |beam: &Beam| beam.ends().map(|end| place(end.metres()));
        if outlined && index > 0 {
            for [a, b] in beams.clone().map(ends) {
                canvas.bar(a, b, width * gauge + 0.6 + 0.7 * gauge, INK);
            }
        }
        for beam in beams {
            let [a, b] = ends(beam);
            canvas.bar(a, b, width * gauge, colour(beam.material));
            if outlined && beam.material.properties().carries_wheels {
                canvas.bar(a.lerp(b, 0.28), a.lerp(b, 0.72), 0.6 * gauge, CREAM.alpha(0.75));
            }
        }
    }
}

/// A band around a member, `margin` dp wider on each side.
pub fn halo(pen: &mut Pen, member: &Member, margin: f64, colour: Rgba) {
    let width = full_width(pen, member) + pen.dp(2.0 * margin);
    match member.material.is_fitting() {
        true => pen.circle(member.a, width / 2.0, colour),
        false => pen.line(member.a, member.b, width, colour),
    }
}

/// A member as one stroke, at least `least` dp wide.
pub fn sketch(pen: &mut Pen, member: &Member, least: f64) {
    let least = if member.material.properties().tension_only { least / 2.0 } else { least };
    let width = member.material.properties().thickness.max(pen.dp(least));
    let colour = member.mark.map_or(member.colour, |mark| member.colour.mix(mark, 0.7));
    match member.material.is_fitting() {
        true => pen.circle(member.b, part::reach(pen, member) / 2.0, colour),
        false => pen.bar(member.a, member.b, width, colour),
    }
}

fn draw(pen: &mut Pen, member: &Member, marked: bool) {
    let Member { a, b, colour, .. } = *member;
    let width = full_width(pen, member);

    match member.material {
        Material::Ram => return part::ram(pen, member, width),
        Material::Spring => return part::spring(pen, member, width),
        Material::Latch => return part::latch(pen, member),
        Material::Ballast => return part::ballast(pen, member),
        _ => {}
    }
    if member.material.properties().tension_only {
        let strain = if member.colour == TENSION { 1.0 } else { member.load as f32 };
        let is_winch = member.material == Material::Winch;
        let colour = if is_winch { colour.mix(INK, 0.55 * (1.0 - pen.gloom)) } else { colour };
        let colour =
            colour.mix(CREAM, if is_winch { 0.0 } else { 0.9 * pen.gloom * (1.0 - strain) });
        let pieces = if member.sag > pen.dp(0.5) { CABLE_PIECES } else { 1 };
        let point =
            |share: f64| a.lerp(b, share) - DVec2::Y * 4.0 * member.sag * share * (1.0 - share);
        for piece in 0..pieces {
            let [from, to] =
                [piece, piece + 1].map(|end| point(f64::from(end) / f64::from(pieces)));
            pen.bar(from, to, width, colour);
        }
        if is_winch {
            part::drum(pen, member);
        }
        if member.material == Material::Guy {
            pen.disc(if a.y > b.y { a } else { b }, pen.dp(4.5).max(0.26), AMBER);
        }
    } else {
        let core = width - 1.7 * pen.outline();
        pen.bar(a, b, width, INK);
        pen.bar(a, b, core, colour);
        if marked && core > pen.dp(3.0) {
            character(pen, member, core);
        }
    }
    arrows(pen, member, width);
}

/// The markings that tell materials apart, whatever their tint.
fn character(pen: &mut Pen, &Member { a, b, material, .. }: &Member, core: f64) {
    let across = (b - a).perp().normalize_or_zero() * core;
    let up = if across.y < 0.0 { -across } else { across };
    let streak = |pen: &mut Pen, [from, to]: [f64; 2], offset: f64, width: f64, colour: Rgba| {
        pen.bar(a.lerp(b, from) + up * offset, a.lerp(b, to) + up * offset, core * width, colour);
    };
    match material {
        Material::Road => road_markings(pen, a, b),
        Material::ReinforcedRoad => {
            streak(pen, [0.0, 1.0], -0.3, 0.4, INK.alpha(0.7));
            pen.dashes(a - up * 0.3, b - up * 0.3, core * 0.3, pen.dp(10.0).max(0.5), AMBER);
            road_markings(pen, a + up * 0.18, b + up * 0.18);
        }
        Material::Wood => {
            streak(pen, [0.0, 1.0], 0.34, 0.3, WHITE.alpha(0.25));
            streak(pen, [0.14, 0.42], -0.16, 0.16, INK.alpha(0.25));
            streak(pen, [0.56, 0.86], 0.02, 0.16, INK.alpha(0.25));
        }
        Material::Steel => {
            streak(pen, [0.0, 1.0], 0.0, 0.38, INK.alpha(0.22));
            streak(pen, [0.0, 1.0], 0.36, 0.26, WHITE.alpha(0.45));
        }
        Material::Cable
        | Material::Ram
        | Material::Winch
        | Material::Latch
        | Material::Ballast
        | Material::Guy
        | Material::Spring => {}
    }
}

pub fn road_markings(pen: &mut Pen, a: DVec2, b: DVec2) {
    if pen.dp(12.0) < 1.0 {
        pen.dashes(a, b, 0.05, 0.9, CREAM.alpha(0.7));
    }
}

/// Two arrowheads at the middle: pulling apart in tension, pressing together in compression.
fn arrows(pen: &mut Pen, &Member { a, b, load, colour, .. }: &Member, width: f64) {
    let size = (0.42 * width).max(pen.dp(3.2));
    // On a thin beam the arrow overhangs: it needs a ground of its own, and waits for more load.
    let thin = 2.0 * size > width;
    let strength = ease((load.abs() - if thin { THIN_ARROWS_FROM } else { ARROWS_FROM }) / 0.1);
    if strength == 0.0 || a.distance(b) < 9.0 * size {
        return;
    }
    let pose = Pose { centre: a.midpoint(b), angle: (b - a).to_angle() };
    for side in [-1.0, 1.0] {
        let head = |grown: f64| {
            let corners = [(1.3, 0.0), (-0.7, 1.0), (-0.7, -1.0)];
            corners.map(|(x, y)| {
                DVec2::new(side * (2.2 + load.signum() * x * grown), y * grown) * size
            })
        };
        if thin {
            pen.shape(pose, head(1.4), colour.mix(INK, 0.5).alpha(strength as f32));
        }
        pen.shape(pose, head(0.9), WHITE.alpha(strength as f32));
    }
}

pub fn anchors(pen: &mut Pen, anchors: &[Point]) {
    let half = pen.dp(6.0).clamp(0.29, 0.6);
    for anchor in anchors.iter().map(|anchor| anchor.metres()) {
        pen.slab(at(anchor), spot(DVec2::ZERO, half), 0.5 * half, AMBER);
        pen.circle(anchor, 0.32 * half, INK);
    }
}
