//! The sites that the tests and the balance tables share.

use sim::{
    bot,
    design::{Beam, Design},
    geometry::{Area, DVec2, Point},
    level::{BridgeSite, Level, Supply, Terrain, TowerSite, Trip},
    material::Material,
    run::{Options, Run, Verdict},
    vehicle::Vehicle,
};
use std::sync::Arc;

fn rock(left: f64, right: f64) -> Terrain {
    let corners = [(left, 0.0), (right, 0.0), (right, -12.0), (left, -12.0)];
    Terrain { outline: corners.map(DVec2::from).to_vec() }
}

/// A tower on flat ground.
pub fn plot(site: TowerSite) -> Arc<Level> {
    let terrain = vec![rock(-200.0, 200.0)];
    Arc::new(Level { terrain, tower: Some(site), ..Level::default() })
}

pub fn floors(floors: u32) -> TowerSite {
    TowerSite { floors: Some(floors), ..TowerSite::default() }
}

pub fn endless() -> TowerSite {
    TowerSite { floors: None, ..TowerSite::default() }
}

/// As hard as the last towers of a campaign.
pub fn finale() -> TowerSite {
    TowerSite { floor_width: 1.2, wind: 5.0, gusts: 5.0, softness: 0.3, ..floors(60) }
}

/// A 20 m gap, with anchors at the road and 3 m under it, that one vehicle crosses.
pub fn gap(vehicle: Vehicle, tower: Option<TowerSite>) -> Arc<Level> {
    let (start, flag) = (DVec2::new(-16.0, 0.0), DVec2::new(16.0, 0.0));
    let anchors = [(-1000, 0), (1000, 0), (-1000, -300), (1000, -300)];
    let bridge = BridgeSite {
        anchors: anchors.map(|(x, y)| Point::new(x, y)).to_vec(),
        budget: Some(12_000),
        supplies: Material::ALL.map(|material| Supply { material, pieces: None }).to_vec(),
        traffic: vec![Trip { vehicle, start, flag, delay: 0.0, pace: 1.0 }],
        ..BridgeSite::default()
    };
    Arc::new(Level {
        frame: Area::between(DVec2::new(-20.0, -10.0), DVec2::new(20.0, 10.0)),
        terrain: vec![rock(-40.0, -10.0), rock(10.0, 40.0)],
        water: Some(-7.0),
        bridge: Some(bridge),
        tower,
        ..Level::default()
    })
}

/// Ten floors of this mass, in kilograms, in the middle of the gap.
pub fn skyspan(floor_mass: f64) -> Arc<Level> {
    gap(Vehicle::Hauler, Some(TowerSite { floor_mass, ..floors(10) }))
}

/// Five panels of road across the gap.
pub fn deck(road: Material) -> impl Iterator<Item = Beam> {
    let joint = |panel: i32| Point::new(400 * panel - 1000, 0);
    (0..5).map(move |panel| Beam::new(joint(panel), joint(panel + 1), road))
}

/// A Warren truss under the deck, `depth` centimetres deep.
pub fn warren(road: Material, truss: Material, depth: i32) -> Design {
    let low = |panel: i32| Point::new(400 * panel - 800, -depth);
    let webs = deck(road).zip(0..).flat_map(|(beam, i)| [(beam.a, low(i)), (beam.b, low(i))]);
    let chord = (0..4).map(|panel| (low(panel), low(panel + 1)));
    webs.chain(chord).map(|(a, b)| Beam::new(a, b, truss)).chain(deck(road)).collect()
}

/// A shallow truss whose lower chord runs on to the lower anchors.
pub fn braced(road: Material, truss: Material) -> Design {
    let strut = |side: i32| {
        Beam::new(Point::new(800 * side, -300), Point::new(1000 * side, -300), truss)
    };
    Vec::from(warren(road, truss, 300)).into_iter().chain([-1, 1].map(strut)).collect()
}

pub fn start(level: &Arc<Level>, design: &Design) -> Run {
    Run::new(level.clone(), design.clone(), Options::default()).expect("a legal design")
}

/// The bot's verdicts for the seeds `0..runs`.
pub fn verdicts(level: &Arc<Level>, design: &Design, error: f64, runs: u64) -> Vec<Verdict> {
    let verdict = |seed| {
        let mut run = start(level, design);
        bot::stack(&mut run, error, seed);
        run.finish(&[])
    };
    (0..runs).map(verdict).collect()
}

pub fn wins(verdicts: &[Verdict]) -> usize {
    verdicts.iter().filter(|verdict| verdict.won()).count()
}

pub fn median(verdicts: &[Verdict], figure: impl Fn(&Verdict) -> u32) -> u32 {
    let mut figures: Vec<u32> = verdicts.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}
