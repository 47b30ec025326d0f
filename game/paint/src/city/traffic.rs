//! Who is out on the streets and the bridges. All of it follows from the clock.

use super::{
    bridge::Site,
    frame::{Detail, Frame, Reach},
    layout::{CELL, QUAY, STREET},
    network::Street,
    vehicle,
};
use crate::{Canvas, miniature::stamp::Stamp, noise::dice};
use glam::{FloatExt, Vec2};
use sim::{beam::Beam, city::BridgeState};

/// In map units a second.
const DRIVING: f32 = 24.0;
const WALKING: f32 = 6.0;
/// The share of a finished city's cars and people that are out, and that a rush hour calls for.
const USUAL: f32 = 0.55;
const CRUSH: f32 = 2.5;
/// The most cars in view, and the most people.
const MOST_OUT: usize = 90;
/// The length of a bridge that each vehicle has to itself at rush hour, and the most in a lane.
const HEADWAY: f32 = 34.0;
const MOST_IN_LANE: f32 = 7.0;
/// The distance over which something fades in at the end of its way.
const FADE: f32 = 9.0;

pub fn on_streets(canvas: &mut Canvas, frame: &Frame, streets: &[Street]) {
    let goal = frame.city.map().plan().milestones[4];
    let bustle = (frame.city.population() as f32 / goal as f32).sqrt().min(1.0);
    let open = streets.iter().zip(0..).filter(|it| frame.reach(it.0.way) == Reach::Open);
    let (mut out, is_lit) = ([0; 2], frame.night > 0.35);
    for (street, index) in open.filter(|it| it.0.is_seen(frame)) {
        let length = street.blocks as f32 * CELL;
        for slot in 0..street.blocks * if frame.detail == Detail::Far { 1 } else { 3 } {
            let (mut dice, is_car) = (dice(75, index, slot.into()), slot < street.blocks);
            let turn = dice.f32() / bustle;
            let shown = if turn < USUAL { 1.0 } else { frame.rush * f32::from(turn < CRUSH) };
            if shown == 0.0 {
                continue;
            }
            let way = if (slot + index as u32).is_multiple_of(2) { 1.0 } else { -1.0 };
            // Cars keep their distance, and people their own pace.
            let (speed, aside, start) = match is_car {
                true => (DRIVING, 0.52 * STREET, (slot as f32 + 0.6 * dice.f32()) * CELL / length),
                false => (WALKING * (0.7 + 0.6 * dice.f32()), STREET + 1.5, dice.f32()),
            };
            let along = length * frame.clock.lap(length / speed, start);
            let heading = street.heading() * way;
            let from = if way > 0.0 { street.from } else { street.to };
            let foot = from + heading * along + heading.perp() * aside;
            let count = &mut out[usize::from(is_car)];
            if *count < MOST_OUT && frame.view.inset(-FADE).contains(foot) {
                *count += 1;
                canvas.faded(shown * (along.min(length - along) / FADE).min(1.0), |canvas| {
                    let (stamp, variety) =
                        (&mut Stamp { canvas, foot, scale: 1.0 }, dice.usize(..60));
                    match is_car {
                        true => vehicle::car(stamp, heading.into(), variety, is_lit),
                        false => vehicle::person(stamp, variety),
                    }
                });
            }
        }
    }
}

pub fn on_bridge(canvas: &mut Canvas, frame: &Frame, site: &Site, beams: &[Beam]) {
    let (city, crossing) = (frame.city, site.crossing);
    if frame.bridges[crossing] == BridgeState::Broken {
        return queues(canvas, frame, site);
    }
    let commuters = city.commuters(crossing);
    if commuters == 0 || frame.reach(Some(crossing)) != Reach::Open {
        return;
    }
    let vehicles = city.rush(crossing).vehicles();
    let [left, right] = [site.ends[0].x - QUAY, site.ends[1].x + QUAY];
    let slots = ((right - left) / HEADWAY).floor().clamp(1.0, MOST_IN_LANE);
    // Each doubling of the commuters adds as much again to the traffic.
    let busy = ((commuters as f32 / 150.0).log2() / 10.0).clamp(0.05, 0.6);
    // Rush hour fills the near lane, which leads to the hall, and empties the far one.
    let (map, crossing) = (city.map(), &city.map().crossings()[crossing]);
    let inward = if map.way_to(crossing.ends[0]) == Some(crossing.way) { -1.0 } else { 1.0 };
    for (lane, way, scale, rushed) in [(1, -inward, 0.82, 0.0), (0, inward, 1.0, 1.0)] {
        for slot in 0..slots as usize {
            // Golden steps spread the vehicles evenly, however few are out.
            let turn = (0.618 * slot as f32 + 0.31 * lane as f32).fract();
            let shown = f32::from(turn < busy).lerp(rushed, frame.rush);
            let share = frame.clock.lap((right - left) / DRIVING, (slot as f32 + 0.5) / slots);
            let x = left.midpoint(right) + way * (share - 0.5) * (right - left);
            let fade = ((x - left).min(right - x) / (1.5 * FADE)).min(1.0);
            let foot = Vec2::new(x, site.road_at(beams, x) - 2.0 - lane as f32);
            canvas.faded(shown * fade, |canvas| {
                let (stamp, kind) = (&mut Stamp { canvas, foot, scale }, slot + lane);
                vehicle::side(
                    stamp,
                    vehicles[kind % vehicles.len()],
                    way,
                    slot + 2 * lane,
                    frame.night > 0.35,
                );
            });
        }
    }
}

/// Cars wait nose to tail along the street at each end.
fn queues(canvas: &mut Canvas, frame: &Frame, site: &Site) {
    for (side, end) in [-1.0, 1.0].into_iter().zip(site.ends) {
        for (variety, down) in [-42.0, -31.0, -20.0, 11.0, 22.0_f32].into_iter().enumerate() {
            let stamp = &mut Stamp { canvas, foot: end + Vec2::new(side * QUAY, down), scale: 1.1 };
            vehicle::car(stamp, (0.0, -down.signum()), variety, frame.night > 0.35);
        }
    }
}
