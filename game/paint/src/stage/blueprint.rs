//! Design mode: the grid, the zones, the design and what the player's tool is about to do.

use super::failure;
use crate::{
    colour::{AMBER, CREAM, TENSION, WHITE},
    noise::cells,
    palette::BLUEPRINT,
    pen::{Pen, span},
    things::{beam, member::Member, ship, vehicle},
};
use glam::DVec2;
use sim::{
    beam::Beam,
    bridge::{BeamView, Failure, Flight, Sag},
    design::{Design, GRID, Preview},
    geometry::{Area, Point},
    level::Level,
    run::Run,
};

/// The grid's heavier lines are this far apart, in metres.
const MAJOR_GRID: f64 = 4.0 * GRID;
/// Grid lines closer than this, in dp, are left out.
const FINEST_GRID: f64 = 8.0;

/// The stroke's preview of a design with more beams than this is drawn in single lines.
const MOST_DETAILED: usize = 80;

/// What design mode shows besides the design.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub preview: Option<&'a Preview>,
    /// In canonical order.
    pub selection: &'a [Beam],
    /// A hint, drawn faintly.
    pub ghost: &'a [Beam],
    /// What went wrong in the last test, and its jumps.
    pub failure: Option<Failure>,
    pub jumps: &'a [Flight],
    /// Beams to tint, in canonical order, each with the greatest share of its limit that it bore.
    pub peaks: &'a [(Beam, f64)],
    /// The x of the live mirror.
    pub mirror_axis: Option<f64>,
    /// Whether to show the lines that joints snap to.
    pub grid: bool,
    /// The design at some point of its stroke.
    pub stroke: &'a [BeamView],
    /// The step of the opening that is being looked at, whose ships stand out.
    pub opening: Option<u32>,
    /// Which optional events are on.
    pub extras: u16,
    /// The moving part that is being set.
    pub in_hand: Option<Beam>,
    /// While an opening's parts are being chosen, its bit.
    pub choosing: Option<u8>,
    /// Between stages, the run that waits, and how its bridge has sagged.
    pub rest: Option<(&'a Run, &'a Sag)>,
    /// Whether to mark the places on its floors that a guy can go to.
    pub eyelets: bool,
}

/// The ships' outlines, and where vehicles will wait.
pub(super) fn schedule(pen: &mut Pen, level: &Level, marks: &Marks) {
    let steps = marks.opening.map(|step| level.steps_around(step));
    let paper = WHITE.mix(BLUEPRINT[0].mix(BLUEPRINT[1], 0.45), pen.blueprint);
    let ships = level.events(marks.extras).filter(|(_, on)| *on).filter_map(|(it, _)| it.ship());
    let (due, others): (Vec<_>, Vec<_>) =
        ships.partition(|(step, _)| steps.as_ref().is_none_or(|steps| steps.contains(step)));
    for (_, other) in others {
        pen.faded(0.25, |pen| ship::outline(pen, &other, paper, WHITE));
    }
    due.iter().for_each(|(_, due)| ship::outline(pen, due, paper, TENSION.mix(WHITE, 0.3)));
    for trip in level.traffic() {
        trip.stop.into_iter().for_each(|stop| vehicle::stop(pen, trip.vehicle, stop.at));
    }
}

/// A design at rest on its site, with the anchors.
pub(super) fn design(
    pen: &mut Pen,
    level: &Level,
    bare_edges: &[Point],
    design: &Design,
    marks: &Marks,
) {
    let pulse = 0.5 + 0.5 * (pen.seconds * 4.0).cos() as f32;
    marks.jumps.iter().for_each(|jump| failure::arc(pen, jump));
    marks.failure.iter().for_each(|failure| failure::glow(pen, failure));
    let unloaded = Sag::default();
    let sag = marks.rest.map_or(&unloaded, |(_, sag)| sag);
    let placed = |beam: &Beam| Member::sagging(beam, sag);
    let no_preview = Preview::default();
    let preview = marks.preview.unwrap_or(&no_preview);
    let listed = |list: &[Beam], beam| list.binary_search(beam).is_ok();
    let (going, staying): (Vec<_>, Vec<_>) =
        design.beams().iter().partition(|beam| listed(&preview.removed, beam));
    // Beams that are only being moved or split need no warning.
    if preview.added.is_empty() {
        let doomed = going.into_iter().map(|beam| placed(beam).marked(TENSION));
        pen.faded(0.7, |pen| beam::structure(pen, doomed, None));
    }
    let is_picked = |beam| {
        listed(marks.selection, beam)
            || marks.in_hand == Some(*beam)
            || marks.choosing.is_some_and(|opening| beam.works_in(opening))
    };
    // Under the design, which stays the thing to work on.
    pen.faded(0.45, |pen| {
        let members = marks.stroke.iter().map(Member::loaded);
        if marks.stroke.len() <= MOST_DETAILED {
            beam::structure(pen, members, None);
        } else {
            members.for_each(|member| beam::sketch(pen, &member, 2.0));
        }
    });
    for edge in bare_edges {
        pen.ring(edge.metres(), pen.dp(7.0), pen.dp(2.0), AMBER.alpha(pen.blueprint));
    }
    let standing = level.prebuilt().iter().chain(staying).map(|beam| match is_picked(beam) {
        true => placed(beam).marked(AMBER),
        false => match marks.peaks.binary_search_by_key(beam, |&(beam, _)| beam) {
            Ok(index) => placed(beam).tinted(beam::peak_colour(marks.peaks[index].1)),
            Err(_) => placed(beam),
        },
    });
    let coming = preview.added.iter().map(|beam| match preview.error {
        Some(_) => placed(beam).refused(),
        None => placed(beam).marked(WHITE),
    });
    beam::structure(pen, standing.chain(coming), None);
    // Over the design, so that it shows where the two differ.
    for ghost in marks.ghost.iter().filter(|ghost| design.beams().binary_search(ghost).is_err()) {
        let member = placed(ghost);
        beam::halo(pen, &member, 0.0, CREAM.alpha(0.3 + 0.2 * pulse));
        pen.dashes(member.a, member.b, pen.dp(2.0), pen.dp(12.0), WHITE);
        [member.a, member.b]
            .into_iter()
            .for_each(|end| pen.ring(end, pen.dp(5.0), pen.dp(1.5), WHITE));
    }
    beam::anchors(pen, level.anchors());
    if let Some(tower) = marks.rest.and_then(|(run, _)| run.tower()).filter(|_| marks.eyelets) {
        for floor in 0..tower.floors() {
            pen.disc(tower.floor(floor, 1.0).pose.centre, pen.dp(5.0), AMBER);
        }
    }
    marks.failure.iter().for_each(|failure| failure::badge(pen, failure));
    tool(pen, preview, sag);
}

/// What lies under the design: the grid, the limits of the site, its zones and the mirror.
pub(super) fn paper(pen: &mut Pen, level: &Level, marks: &Marks) {
    let strength = pen.blueprint;
    if strength == 0.0 {
        return;
    }
    grid(pen, level, MAJOR_GRID, 0.17 * strength);
    pen.faded(strength.into(), |pen| {
        pen.dashed_frame(level.bounds(), pen.dp(2.0), WHITE.alpha(0.5));
        for &zone in level.no_build() {
            hatch(pen, zone);
        }
    });
    if marks.grid {
        grid(pen, level, GRID, 0.1 * strength);
    }
    if let Some(x) = marks.mirror_axis {
        let Area { min, max } = level.bounds();
        pen.dashes(min.with_x(x), max.with_x(x), pen.dp(2.0), pen.dp(18.0), AMBER);
    }
}

fn in_view(pen: &Pen, area: Area) -> Option<Area> {
    let (min, max) = (area.min.max(pen.view.min), area.max.min(pen.view.max));
    min.cmplt(max).all().then_some(Area { min, max })
}

fn grid(pen: &mut Pen, level: &Level, spacing: f64, strength: f32) {
    let clearness = (spacing / pen.dp(FINEST_GRID) - 1.0).min(0.5) as f32 * 2.0;
    let Some(Area { min, max }) = in_view(pen, level.bounds()).filter(|_| clearness > 0.0) else {
        return;
    };
    let colour = WHITE.alpha(strength * clearness);
    let half = f64::from(pen.camera.density.floor().max(1.0)) / pen.camera.pixels_per_metre / 2.0;
    let lines = |from, to| cells(from, to, spacing).skip(1).map(|line| line as f64 * spacing);
    for x in lines(min.x, max.x) {
        pen.fill(span([x - half, x + half], [min.y, max.y]), colour, colour);
    }
    for y in lines(min.y, max.y) {
        pen.fill(span([min.x, max.x], [y - half, y + half]), colour, colour);
    }
}

fn hatch(pen: &mut Pen, zone: Area) {
    let Some(Area { min, max }) = in_view(pen, zone) else { return };
    let (colour, spacing) = (TENSION.mix(WHITE, 0.3), pen.dp(14.0).log2().ceil().exp2());
    // Each stripe is the line x − y = offset.
    for stripe in cells(min.x - max.y, max.x - min.y, spacing).skip(1) {
        let offset = stripe as f64 * spacing;
        let [a, b] = [min.y.max(min.x - offset), max.y.min(max.x - offset)]
            .map(|y| DVec2::new(y + offset, y));
        pen.bar(a, b, spacing * 0.15, colour.alpha(0.5));
    }
    pen.dashed_frame(zone, pen.dp(2.0), colour);
}

fn tool(pen: &mut Pen, preview: &Preview, sag: &Sag) {
    if let Some((centre, radius)) = preview.reach {
        pen.ring(centre, radius, pen.dp(1.5), WHITE.alpha(0.55));
    }
    if let Some([from, to]) = preview.guide {
        let beyond = (to - from).normalize_or_zero() * pen.dp(60.0);
        pen.dashes(from, to + beyond, pen.dp(1.5), pen.dp(10.0), AMBER);
    }
    if let Some(area) = preview.marquee {
        pen.fill(area, AMBER.alpha(0.15), AMBER.alpha(0.15));
        pen.dashed_frame(area, pen.dp(2.0), AMBER);
    }
    if let Some(cursor) = preview.cursor {
        let cursor = cursor + sag.displacement(Point::nearest(cursor));
        let colour = if preview.error.is_some() { TENSION } else { WHITE };
        pen.ring(cursor, pen.dp(10.0).max(0.36), pen.dp(2.0), colour);
        pen.circle(cursor, pen.dp(2.0), colour);
    }
}
