//! What a player should know before building: materials, weights, and the last test's peaks.

use super::toolbar::material_id;
use crate::{
    screens::{Context, level::state::LevelState},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use glam::{DVec2, Vec2};
use paint::{
    Align, Canvas,
    colour::{CREAM, INK, WHITE},
};
use sim::{
    design::{Design, Drafting},
    material::Material,
    vehicle::Vehicle,
};

/// The most beams whose peaks are written out, and the least length of one, in dp.
const MOST_PEAKS: usize = 60;
const SHORTEST_LABELLED: f64 = 24.0;
/// How many are written at a rest, unless the player asks for them all.
const PEAKS_AT_REST: usize = 3;

/// The card for the material whose button is held.
pub fn material_card(board: &Drafting, state: &LevelState, ctx: &Context) -> Option<Widget> {
    let (id, button) = ctx.dwelt_on.as_ref()?;
    let supply = state.level.supplies().iter().find(|it| material_id(it.material) == *id)?;
    let (material, properties) = (supply.material, supply.material.properties());
    let metres = |metres: f64| t!("metres", metres = metres);
    let force = |newtons: f64| {
        t!(
            "fact-force",
            kilonewtons = newtons / 1e3,
            weight = words::weight(newtons / sim::bridge::GRAVITY)
        )
    };
    let pushed = match properties.tension_only {
        _ if let Some(limit) = material.drive_limit() => (t!("fact-moves"), force(limit)),
        _ if material == Material::Spring => {
            let rate = properties.stiffness / 1e5;
            (t!("fact-gives"), t!("fact-give", kilonewtons = rate))
        }
        true => (t!("fact-pushed"), t!("fact-goes-slack")),
        false if properties.stocky >= properties.longest => (t!("fact-buckles"), t!("fact-never")),
        false => (t!("fact-buckles"), t!("fact-past", metres = properties.stocky)),
    };
    let dollars = properties.cost;
    let facts = match material {
        Material::Latch => vec![(t!("fact-price"), t!("fact-each", dollars = dollars))],
        Material::Ballast => vec![(t!("fact-price"), t!("fact-per-tonne", dollars = dollars))],
        _ => vec![
            (t!("fact-price"), t!("fact-per-metre", dollars = dollars)),
            (t!("fact-reach"), metres(properties.longest)),
            (t!("fact-strength"), force(properties.strength)),
            pushed,
        ],
    };
    let pieces = board.pieces_left(material).zip(supply.pieces);
    let pieces =
        pieces.map(|(left, all)| (t!("fact-pieces"), t!("fact-left-of", left = left, all = all)));
    let rows = facts.into_iter().chain(pieces).map(|(name, value)| {
        row![text(name, NOTE).hug().colour(MUTED), text(value, NOTE).align(Align::Right).grow()]
    });
    let card =
        col![text(material.words(), LARGE), rows].gap(2.0).pad(PADDING).plate(CREAM).width(236.0);
    Some(card.anchored(
        button.centre().with_y(button.min.y - PADDING),
        Vec2::new(0.5, 1.0),
        Vec::new(),
    ))
}

/// Labels the traffic with its weights, and the tower with what it will weigh at its next stop.
pub fn paint_weights(canvas: &mut Canvas, state: &LevelState) {
    let vehicles = state.level.traffic().iter().map(|trip| {
        let properties = trip.vehicle.properties();
        let cargo = if trip.vehicle == Vehicle::Hauler { state.level.cargo() } else { 0.0 };
        (trip.start + DVec2::Y * 1.2 * properties.body.height, properties.mass() + cargo)
    });
    let vehicles = vehicles.filter(|_| state.rest.is_none());
    let standing = state.rest.as_ref().and_then(|rest| rest.live.run().tower());
    let tower = state.level.tower().map(|site| {
        let (floors, mass) = standing.map_or((0, 0.0), |tower| (tower.floors(), tower.mass()));
        let more = site.floor_mass * f64::from(site.next_stop(floors).unwrap_or(1) - floors);
        let words = match standing {
            Some(_) => {
                t!("weight-rising", now = words::weight(mass), next = words::weight(mass + more))
            }
            None if let Some(all) = site.floors.filter(|_| state.level.has_stages()) => {
                let all = words::weight(site.floor_mass * f64::from(all));
                t!("weight-in-the-end", first = words::weight(more), all = all)
            }
            None => words::weight(more),
        };
        // Under the slab, it hides no floor.
        let share = if standing.is_some() && site.portal { 0.2 } else { 1.0 };
        (site.base + DVec2::Y * share * site.plinth_height().max(site.floor_width), words)
    });
    for (top, words) in vehicles.map(|(top, mass)| (top, words::weight(mass))).chain(tower) {
        let above = state.camera.to_screen(top) - Vec2::Y * 18.0;
        let places =
            [(0.0, 0.0), (18.0, 0.0), (-18.0, 0.0), (0.0, -22.0), (18.0, -22.0), (-18.0, -22.0)];
        let places = places.map(|aside| above + Vec2::from(aside));
        canvas.label(&words, &places, SMALL, [INK.alpha(0.75), WHITE]);
    }
}

/// Says what a hatched box is, which beside a ship could be taken for the ship's way.
pub fn paint_zones(canvas: &mut Canvas, state: &LevelState) {
    for zone in state.level.no_build() {
        let middle = state.camera.to_screen(zone.min.midpoint(zone.max));
        canvas.label(&t!("no-build-zone"), &[middle], TINY, [INK.alpha(0.45), WHITE]);
    }
}

/// Writes its peak on each beam that is still as it was tested, the hardest-worked first.
pub fn paint_peaks(canvas: &mut Canvas, design: &Design, state: &LevelState) {
    let shortest = SHORTEST_LABELLED * state.camera.metres_per_dp();
    let view = state.camera.camera().visible();
    let mut peaks = Vec::from_iter(state.last_test.peaks.iter().filter(|(beam, _)| {
        beam.length() > shortest
            && view.contains(beam.a.metres().midpoint(beam.b.metres()))
            && (design.beams().binary_search(beam).is_ok() || state.level.prebuilt().contains(beam))
    }));
    peaks.sort_by(|one, other| other.1.total_cmp(&one.1));
    for &&(beam, peak) in
        peaks.iter().take(if state.bench.peaks { MOST_PEAKS } else { PEAKS_AT_REST })
    {
        let [a, b] = beam.ends().map(|end| state.joint_on_screen(end));
        let places = [0.5, 0.35, 0.65].map(|share| a.lerp(b, share));
        let words = t!("percent", percent = words::percent(peak.min(1.0)));
        canvas.label(&words, &places, TINY, [paint::peak_colour(peak).mix(WHITE, 0.55), INK]);
    }
}
