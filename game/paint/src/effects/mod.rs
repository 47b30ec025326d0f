//! How the picture answers what happens. None of it reaches the simulation.

mod particle;
pub(crate) mod residents;

use crate::{
    Canvas, Moment, Rgba,
    colour::{AMBER, COMPRESSION, CREAM, TENSION, WHITE},
    palette::{GREEN, LAMPLIGHT, palette},
    pen::Pen,
    things::member,
};
use glam::{DVec2, Vec2};
use particle::{Burst, Kind, Particle};
use sim::{
    bridge::BridgeEvent,
    level::Level,
    run::Event,
    tower::{Grade, TowerEvent},
    vehicle::Vehicle,
};
use std::collections::VecDeque;

/// When there are this many particles, each new one replaces the oldest.
const MOST_PARTICLES: usize = 180;
/// The same for landings that residents are still flying to, and for drivers.
const MOST_LANDINGS: usize = 8;
/// The strongest shake, in dp, and the share of it that dies away in a second.
const SHAKE: f64 = 9.0;
const SHAKE_FADE: f64 = 2.2;
const DUST: Rgba = CREAM.alpha(0.85);

#[derive(Clone, Debug)]
pub struct Effects {
    particles: VecDeque<Particle>,
    /// Apart from those, so that no shower of splinters replaces them.
    drivers: VecDeque<Particle>,
    landings: VecDeque<Landing>,
    /// From 0 to 1; the shake is its square.
    jolt: f64,
    seconds: f64,
    /// The height of the water, under which spray and splinters are lost.
    water: Option<f64>,
    dice: fastrand::Rng,
}

#[derive(Clone, Copy, Debug)]
struct Landing {
    floor: u32,
    age: f64,
}

impl Default for Effects {
    fn default() -> Self {
        let (particles, drivers, landings) = Default::default();
        Self {
            particles,
            drivers,
            landings,
            jolt: 0.0,
            seconds: 0.0,
            water: None,
            dice: fastrand::Rng::with_seed(1),
        }
    }
}

impl Effects {
    pub fn react(&mut self, event: &Event, level: &Level) {
        self.water = level.water;
        match event {
            Event::Bridge(event) => self.react_to_bridge(event, level),
            Event::Tower(event) => self.react_to_tower(event, level),
        }
    }

    pub fn update(&mut self, seconds: f64) {
        self.seconds += seconds;
        self.jolt = (self.jolt - SHAKE_FADE * seconds).max(0.0);
        self.particles.retain_mut(|particle| particle.grow_older(seconds));
        self.drivers.retain_mut(|driver| driver.grow_older(seconds));
        self.landings.retain_mut(|landing| {
            landing.age += seconds;
            landing.age < residents::ALL_HOME
        });
    }

    /// Throws confetti up from `at`.
    pub fn confetti(&mut self, at: DVec2) {
        for colour in [AMBER, TENSION, COMPRESSION, GREEN, CREAM] {
            let burst = Burst { count: 16, speed: 20.0, size: 0.14, fan: 1.0, ..Burst::UP };
            self.throw(Kind::Confetti, at, colour, burst);
        }
    }

    /// A puff of dust about `size` metres across, as when rubble lands or a beam is placed.
    pub fn puff(&mut self, at: DVec2, size: f64) {
        let burst = Burst { count: 6, speed: 2.5 * size, size: 0.2 * size, fan: 3.1, ..Burst::UP };
        self.throw(Kind::Dust, at, DUST, burst);
    }

    /// How far to move the camera, in dp.
    pub fn shake(&self) -> Vec2 {
        let wobble = DVec2::new((self.seconds * 53.0).sin() * 0.6, (self.seconds * 41.0).cos());
        (wobble * SHAKE * self.jolt * self.jolt).as_vec2()
    }

    /// Whether everything has died away.
    pub fn is_still(&self) -> bool {
        self.particles.is_empty()
            && self.drivers.is_empty()
            && self.landings.is_empty()
            && self.jolt == 0.0
    }

    /// Draws the particles.
    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment) {
        let pen = &mut Pen::new(canvas, moment);
        for particle in self.particles.iter().chain(&self.drivers) {
            particle.draw(pen, self.water, moment.reduced_motion);
        }
    }

    /// The share of its height that a floor has lost to its landing; it rebounds below zero.
    pub(crate) fn squash(&self, floor: u32) -> f64 {
        self.since_landing(floor).map_or(0.0, |age| 0.2 * (-9.0 * age).exp() * (26.0 * age).sin())
    }

    fn since_landing(&self, floor: u32) -> Option<f64> {
        self.landings.iter().rfind(|landing| landing.floor == floor).map(|landing| landing.age)
    }

    fn react_to_bridge(&mut self, event: &BridgeEvent, level: &Level) {
        match *event {
            BridgeEvent::Broke { beam, at } => {
                let burst = Burst { count: 10, speed: 8.0, size: 0.24, fan: 2.4, ..Burst::UP };
                self.throw(Kind::Splinter, at, member::colour(beam.material), burst);
                self.throw(Kind::Ring, at, WHITE, Burst { size: 1.3, ..Burst::UP });
                self.puff(at, 1.0);
                self.jolt(0.7);
            }
            BridgeEvent::Splash { at, size } => self.splash(at, size, level),
            BridgeEvent::Arrived { at, vehicle } => {
                if vehicle == Vehicle::Hauler {
                    // It is gone from the flag, and back for another floor, in two clouds of dust.
                    let trips = level.traffic().iter();
                    let hauls = trips.filter(|trip| trip.vehicle == vehicle);
                    let own =
                        hauls.min_by(|a, b| a.flag.distance(at).total_cmp(&b.flag.distance(at)));
                    for end in own.into_iter().flat_map(|trip| [trip.start, at]) {
                        [-1.0, 0.0, 1.0]
                            .into_iter()
                            .for_each(|x| self.puff(end + DVec2::new(x, 0.8), 2.0));
                    }
                }
                let burst = Burst { count: 7, speed: 6.0, size: 0.5, fan: 1.1, ..Burst::UP };
                self.throw(Kind::Star, at + DVec2::Y * 1.8, LAMPLIGHT, burst);
            }
            BridgeEvent::Landed { at, speed } => {
                self.puff(at, (0.3 * speed).min(1.5));
                self.jolt((0.08 * speed).min(0.5));
            }
            BridgeEvent::Falling { at } => {
                let leap = Burst { speed: 12.0, fan: 0.3, ..Burst::UP };
                let driver = Particle::new(Kind::Driver, at, WHITE, &leap, &mut self.dice);
                push_bounded(&mut self.drivers, driver, MOST_LANDINGS);
            }
            BridgeEvent::Stalled { at } => self.puff(at, 1.2),
            BridgeEvent::Struck { at } => {
                self.throw(Kind::Ring, at, TENSION, Burst { size: 3.0, ..Burst::UP });
                self.jolt(1.0);
            }
            BridgeEvent::Latched => self.jolt(0.4),
            BridgeEvent::SetOff { .. } | BridgeEvent::Began(_) => {}
        }
    }

    fn react_to_tower(&mut self, event: &TowerEvent, level: &Level) {
        let width = level.tower().map_or(1.0, |site| site.floor_width);
        match *event {
            TowerEvent::Landed { at, floor, grade, chain, .. } => {
                push_bounded(&mut self.landings, Landing { floor, age: 0.0 }, MOST_LANDINGS);
                self.jolt(if grade == Grade::Poor { 0.7 } else { 0.45 });
                for side in [-1.0, 1.0] {
                    let corner = at + DVec2::X * side * width / 2.0;
                    let aside = Burst { heading: DVec2::new(side, 0.15), fan: 0.45, ..Burst::UP };
                    self.throw(
                        Kind::Dust,
                        corner,
                        DUST,
                        Burst { count: 6, speed: 2.2 * width, size: 0.13 * width, ..aside },
                    );
                    if grade == Grade::Perfect {
                        let (count, heading) = (2 + chain.min(5), DVec2::new(side, 0.7));
                        let burst = Burst {
                            count,
                            speed: 3.4 * width,
                            size: 0.26 * width,
                            heading,
                            fan: 0.7,
                        };
                        self.throw(Kind::Star, corner, LAMPLIGHT, burst);
                    }
                }
                if grade == Grade::Perfect {
                    self.throw(
                        Kind::Ring,
                        at + DVec2::Y * width / 2.0,
                        LAMPLIGHT,
                        Burst { size: 1.25 * width, ..Burst::UP },
                    );
                }
            }
            TowerEvent::Glanced { at } => {
                self.puff(at, 0.6 * width);
                self.jolt(0.6);
            }
            TowerEvent::Smashed { at, splash: true } => self.splash(at, width, level),
            TowerEvent::Smashed { at, splash: false } => {
                let burst = Burst {
                    count: 16,
                    speed: 4.5 * width,
                    size: 0.16 * width,
                    fan: 1.2,
                    ..Burst::UP
                };
                self.throw(Kind::Splinter, at, palette(level.district).accent, burst);
                self.puff(at, 1.2 * width);
                self.puff(at, 1.8 * width);
                self.jolt(0.7);
            }
            TowerEvent::Thumped { at } => self.puff(at, 0.6 * width),
            TowerEvent::Toppled => self.jolt(1.0),
            TowerEvent::Hooked
            | TowerEvent::Swapped
            | TowerEvent::Rested
            | TowerEvent::Released
            | TowerEvent::Missed { .. }
            | TowerEvent::ComboEnded { .. }
            | TowerEvent::Roofed => {}
        }
    }

    fn splash(&mut self, at: DVec2, size: f64, level: &Level) {
        let size = size.clamp(0.4, 3.0).sqrt();
        let spray = Burst {
            count: (9.0 * size) as u32,
            speed: 7.0 * size,
            size: 0.11 * size,
            fan: 0.55,
            ..Burst::UP
        };
        for colour in [palette(level.district).water[0].mix(WHITE, 0.4), WHITE] {
            self.throw(Kind::Drop, at, colour, spray);
        }
        for side in [-1.0, 1.0] {
            let wash = Burst {
                count: 3,
                speed: 4.0 * size,
                size: 0.22 * size,
                heading: DVec2::X * side,
                fan: 0.05,
            };
            self.throw(Kind::Dust, at, WHITE, wash);
        }
    }

    fn jolt(&mut self, strength: f64) {
        self.jolt = self.jolt.max(strength);
    }

    fn throw(&mut self, kind: Kind, at: DVec2, colour: Rgba, burst: Burst) {
        for _ in 0..burst.count {
            let particle = Particle::new(kind, at, colour, &burst, &mut self.dice);
            push_bounded(&mut self.particles, particle, MOST_PARTICLES);
        }
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}
