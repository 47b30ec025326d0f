//! Floors that come down on the deck: those that miss, and all those of a tower that topples.

use crate::{
    bridge::{Bridge, GRAVITY},
    geometry::DVec2,
    tower::{Tower, TowerEvent, ticks, tuning::FALLING_BLOW},
};

/// A toppled floor comes down this share of its height to the side, under this gravity in m/s², and
/// after tipping for so many seconds. They follow the engine's bodies, which are what is seen.
const THROW: f64 = 0.45;
const TOPPLING_GRAVITY: f64 = 2.0 * GRAVITY;
const TIPPING: f64 = 0.4;
/// From higher than this, in metres, its blow grows as its speed does.
const SHORT_FALL: f64 = 4.0;
/// The burden slots that the plinth's feet have.
const FEET: usize = 2;

/// Has each floor that missed meet the deck, and strike it. `events` from `seen` on are this tick's.
pub fn strike(bridge: &mut Bridge, tower: &mut Tower, events: &mut Vec<TowerEvent>, seen: usize) {
    let site = tower.site();
    let (half, weight) = (site.floor_width / 2.0, site.floor_mass * GRAVITY);
    // One that breaks on the slab is felt by the deck under that.
    let reach = site.plinth_height() + half;
    tower.smash_strays(|centre| Some(bridge.deck_under(centre, half)?.1), events);
    for event in &events[seen..] {
        if let &TowerEvent::Smashed { at, splash: false } = event
            && let Some((point, _)) = bridge.deck_under(at + DVec2::Y * half, reach)
        {
            bridge.strike(point, FALLING_BLOW * weight);
        }
    }
}

/// The floors of a toppled tower that have yet to come down, last first.
#[derive(Clone, Default)]
pub struct Rubble(Vec<Falling>);

#[derive(Clone)]
struct Falling {
    tick: u32,
    from: DVec2,
    mass: f64,
}

impl Rubble {
    pub fn new(tower: &Tower, direction: f64, deck: DVec2, tick: u32) -> Self {
        let falling = (0..tower.floors()).rev().map(|index| {
            let floor = tower.floor(index, 1.0);
            let height = (floor.pose.centre.y - deck.y).max(0.0);
            Falling {
                tick: tick + ticks(TIPPING + (2.0 * height / TOPPLING_GRAVITY).sqrt()),
                from: floor.pose.centre + DVec2::X * direction * THROW * height,
                mass: floor.kind.properties().mass * tower.site().floor_mass,
            }
        });
        Self(falling.collect())
    }

    /// Each strikes the deck, if that is under it, and then lies there.
    pub fn step(&mut self, bridge: &mut Bridge, tick: u32) {
        while let Some(floor) = self.0.pop_if(|floor| floor.tick <= tick) {
            if let Some((point, at)) = bridge.deck_under(floor.from, f64::INFINITY) {
                let speed = ((floor.from.y - at.y) / SHORT_FALL).max(1.0).sqrt();
                bridge.strike(point, speed * FALLING_BLOW * floor.mass * GRAVITY);
                bridge.set_burden(FEET + self.0.len(), point, floor.mass, DVec2::ZERO);
            }
        }
    }
}
