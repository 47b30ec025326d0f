//! Named bridges, shared by the tests and the benchmarks. Each spans from the origin to the right.

mod bascule;

pub use bascule::Bascule;

use crate::{
    beam::Beam,
    design::Design,
    geometry::{Area, DVec2, Point},
    level::{Act, BridgeSite, Level, Scheduled, Site, Supply, Terrain, Trip},
    material::Material::{self, Cable, ReinforcedRoad, Road, Steel, Wood},
    ship::{Ship, ShipKind},
    vehicle::Vehicle,
};

/// A place in metres.
pub type Place = (f64, f64);

/// A level and a design, under construction.
#[derive(Clone, Debug)]
pub struct Scene {
    pub site: BridgeSite,
    pub beams: Vec<Beam>,
    /// The top corner of the right bank.
    pub far_bank: Place,
}

fn point(place: Place) -> Point {
    Point::nearest(place.into())
}

impl Scene {
    /// Two banks over water, with an anchor on the corner of each.
    pub fn gap(width: f64, rise: f64) -> Self {
        let supplies = Material::ALL.into_iter().filter(|&it| it != Material::Guy);
        let supplies = supplies.map(|material| Supply { material, pieces: None }).collect();
        let site = BridgeSite { supplies, ..BridgeSite::default() };
        Self { site, beams: Vec::new(), far_bank: (width, rise) }
            .anchors([(0.0, 0.0), (width, rise)])
    }

    pub fn anchors(mut self, places: impl IntoIterator<Item = Place>) -> Self {
        self.site.anchors.extend(places.into_iter().map(point));
        self
    }

    /// Adds a beam from each place to the next.
    pub fn path(mut self, material: Material, places: impl IntoIterator<Item = Place>) -> Self {
        let points: Vec<_> = places.into_iter().map(point).collect();
        self.beams.extend(points.windows(2).map(|ends| Beam::new(ends[0], ends[1], material)));
        self
    }

    /// Adds a moving part with this setting. A fitting has the same place twice.
    pub fn part(mut self, material: Material, [from, to]: [Place; 2], amount: i16) -> Self {
        self.beams.push(Beam::new(point(from), point(to), material).set_to(amount));
        self
    }

    /// Gives each act a step of its own, and sends the traffic so far after them all.
    pub fn after(mut self, acts: impl IntoIterator<Item = Act>) -> Self {
        let steps =
            (0..).zip(acts).map(|(step, act)| Scheduled { step, act, optional: false, floor: 0 });
        self.site.schedule = steps.collect();
        self.site.traffic.iter_mut().for_each(|trip| trip.step = self.site.schedule.len() as u32);
        self
    }

    /// The place `bay` bays along a straight deck of `bays`, and `lift` metres above it.
    fn along(&self, bays: u32, bay: f64, lift: f64) -> Place {
        let share = bay / f64::from(bays);
        (self.far_bank.0 * share, self.far_bank.1 * share + lift)
    }

    /// Adds a straight road from bank to bank.
    pub fn deck(self, material: Material, bays: u32) -> Self {
        let joints: Vec<_> = (0..=bays).map(|bay| self.along(bays, bay.into(), 0.0)).collect();
        self.path(material, joints)
    }

    /// Adds a deck and a Warren truss on it; a negative height hangs the truss below.
    pub fn warren(self, [road, truss]: [Material; 2], bays: u32, height: f64) -> Self {
        let zigzag: Vec<_> = (0..=2 * bays)
            .map(|half| self.along(bays, f64::from(half) / 2.0, f64::from(half % 2) * height))
            .collect();
        let chord = zigzag.iter().copied().skip(1).step_by(2);
        self.deck(road, bays).path(truss, chord).path(truss, zigzag)
    }

    /// Sends a vehicle from the left bank to the right one after `delay` seconds.
    pub fn crossed_by(mut self, vehicle: Vehicle, delay: f64) -> Self {
        let (start, flag) = (DVec2::new(-5.0, 0.0), DVec2::from(self.far_bank) + DVec2::X * 6.0);
        self.site.traffic.push(Trip { delay, ..Trip::new(vehicle, start, flag) });
        self
    }

    pub fn level(&self) -> Level {
        let bank = |(x, y): Place, back: f64| Terrain {
            outline: [(x, y), (x + back, y), (x + back, -20.0), (x, -20.0)].map(DVec2::from).into(),
        };
        let bed = [(0.0, -16.0), (self.far_bank.0, -16.0), (self.far_bank.0, -20.0), (0.0, -20.0)];
        let bed = Terrain { outline: bed.map(DVec2::from).into() };
        Level {
            frame: Area::between(
                DVec2::new(-10.0, -14.0),
                DVec2::new(self.far_bank.0 + 10.0, 10.0),
            ),
            terrain: vec![bank((0.0, 0.0), -40.0), bank(self.far_bank, 40.0), bed],
            water: Some(-12.0),
            site: Site::Bridge(self.site.clone()),
            ..Level::default()
        }
    }

    pub fn design(&self) -> Design {
        self.beams.clone().into()
    }
}

/// A wooden truss that a truck brings down, with a car coming the other way.
pub fn collapse() -> Scene {
    let mut scene = Scene::gap(20.0, 0.0)
        .warren([Road, Wood], 8, 2.5)
        .anchors([(0.0, 8.0)])
        .path(Cable, [(0.0, 8.0), (3.0, 5.0), (6.25, 2.5)])
        .crossed_by(Vehicle::Truck, 0.0)
        .crossed_by(Vehicle::Car, 0.5);
    let oncoming = &mut scene.site.traffic[1];
    std::mem::swap(&mut oncoming.start, &mut oncoming.flag);
    scene
}

/// Two leaves of `bays` bays each, on rams and latched at their tips, which open for a clipper
/// before a car crosses. `bays` is even, and each has four beams.
pub fn drawbridge(bays: u32) -> Scene {
    const LEAF: f64 = 6.0;
    let leaf = Scene::gap(LEAF, 0.0).warren([Road, Steel], bays, 1.5).beams;
    let twin =
        |beam: &Beam| beam.mapped(|end| point((2.0 * LEAF - end.metres().x, end.metres().y)));
    let clipper = Ship { kind: ShipKind::Clipper, at: DVec2::new(LEAF, -12.0), size: 1.3 };
    let mut scene = Scene::gap(2.0 * LEAF, 0.0);
    scene.beams.extend(leaf.iter().map(twin).chain(leaf.iter().copied()));
    scene
        .anchors([(0.0, -3.0), (2.0 * LEAF, -3.0)])
        .part(Material::Ram, [(0.0, -3.0), (LEAF / 2.0, 0.0)], 35)
        .part(Material::Ram, [(2.0 * LEAF, -3.0), (1.5 * LEAF, 0.0)], 35)
        .part(Material::Latch, [(LEAF, 0.0); 2], 0)
        .crossed_by(Vehicle::Car, 0.0)
        .after([Act::Open, Act::Ship(clipper), Act::Close])
}

/// The kinds of bridge that the benchmarks time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Warren,
    Arch,
    Suspension,
    CableStayed,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Warren, Self::Arch, Self::Suspension, Self::CableStayed];
    /// The bays in each span.
    const BAYS: u32 = 16;

    /// A viaduct of `spans` spans of 60 to 80 beams, with bays `bay` metres long. Its deck is one
    /// connected structure, on a pier between each span and the next.
    pub fn viaduct(self, spans: u32, bay: f64) -> Scene {
        let bays = Self::BAYS * spans;
        let at = |x: f64, y: f64| (x * bay, y * bay);
        let mut scene = Scene::gap(f64::from(bays) * bay, 0.0);
        scene = match self {
            Self::Warren => scene.warren([ReinforcedRoad, Steel], bays, bay),
            _ => scene.deck(ReinforcedRoad, bays),
        };
        let width = f64::from(Self::BAYS);
        for span in 0..spans {
            let left = f64::from(span) * width;
            let deck = |i: u32| at(left + f64::from(i), 0.0);
            // Zero at the piers and one at midspan.
            let bow = |i: f64| 4.0 * i * (width - i) / (width * width);
            let inner = 1..Self::BAYS;
            scene = match self {
                Self::Warren => scene.anchors([deck(0)]),
                Self::Arch => {
                    let rib = |i: u32| at(left + f64::from(i), 3.0 * bow(i.into()) - 4.0);
                    scene = scene.anchors([rib(0), rib(Self::BAYS)]);
                    scene = scene.path(Steel, (0..=Self::BAYS).map(rib));
                    for i in 0..Self::BAYS {
                        let (low, high) = if i < Self::BAYS / 2 { (i, i + 1) } else { (i + 1, i) };
                        scene = scene.path(Steel, [rib(low), deck(high)]);
                    }
                    let posts = (0..Self::BAYS).filter(|&i| span > 0 || i > 0);
                    posts.fold(scene, |scene, i| scene.path(Steel, [rib(i), deck(i)]))
                }
                Self::Suspension => {
                    let main = |i: u32| at(left + f64::from(i), 5.0 - 4.0 * bow(i.into()));
                    let under = |i: u32| at(left + f64::from(i), -1.0);
                    scene = scene.anchors([main(0), main(Self::BAYS)]);
                    scene = scene.path(Cable, (0..=Self::BAYS).map(main));
                    scene = inner.fold(scene, |scene, i| scene.path(Cable, [main(i), deck(i)]));
                    if span > 0 {
                        scene =
                            scene.anchors([at(left, -2.0)]).path(Steel, [at(left, -2.0), deck(0)]);
                    }
                    let keel = || (1..Self::BAYS).step_by(2);
                    scene = scene.path(Steel, keel().map(under));
                    keel().fold(scene, |scene, i| {
                        scene
                            .path(Steel, [deck(i - 1), under(i), deck(i + 1)])
                            .path(Steel, [under(i), deck(i)])
                    })
                }
                Self::CableStayed => {
                    let (middle, top) = (Self::BAYS / 2, at(left + width / 2.0, 4.0));
                    let under = |i: u32| at(left + f64::from(i) + 0.5, -1.0);
                    scene = scene.anchors([deck(middle)]).path(Steel, [deck(middle), top]);
                    let stayed = (2..Self::BAYS).step_by(2).filter(|&i| i != middle);
                    scene = stayed.fold(scene, |scene, i| scene.path(Cable, [top, deck(i)]));
                    scene = scene.path(Steel, (0..Self::BAYS).map(under));
                    (0..Self::BAYS)
                        .fold(scene, |scene, i| scene.path(Steel, [deck(i), under(i), deck(i + 1)]))
                }
            };
        }
        scene.site.anchors.sort_unstable();
        scene.site.anchors.dedup();
        scene
    }
}
