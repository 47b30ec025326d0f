//! The sites that the tests and the balance tables share.

use sim::{
    bot,
    design::Design,
    geometry::{Area, DVec2},
    level::{Level, Site, Terrain, TowerSite},
    material::Material,
    run::{Options, Run, Verdict},
    scenes::Scene,
    vehicle::Vehicle,
};
use std::sync::Arc;

/// A tower on flat ground.
pub fn plot(site: TowerSite) -> Arc<Level> {
    let corners = [(-200.0, 0.0), (200.0, 0.0), (200.0, -12.0), (-200.0, -12.0)];
    let terrain = vec![Terrain { outline: corners.map(DVec2::from).to_vec() }];
    Arc::new(Level { terrain, site: Site::Tower(site), ..Level::default() })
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

/// A 20 m gap, with anchors at the road and 3 m under it.
pub fn banks() -> Scene {
    Scene::gap(20.0, 0.0).anchors([(0.0, -3.0), (20.0, -3.0)])
}

pub fn gap(vehicle: Vehicle, tower: Option<TowerSite>) -> Arc<Level> {
    let mut scene = banks().crossed_by(vehicle, 0.0);
    scene.site.budget = Some(12_000);
    let frame = Area::between(DVec2::new(-10.0, -10.0), DVec2::new(30.0, 10.0));
    Arc::new(tower.into_iter().fold(Level { frame, ..scene.level() }, Level::with_tower))
}

/// Ten floors of this mass, in kilograms, in the middle of the gap.
pub fn skyspan(floor_mass: f64) -> Arc<Level> {
    gap(Vehicle::Hauler, Some(TowerSite { base: DVec2::X * 10.0, floor_mass, ..floors(10) }))
}

/// A Warren truss under the deck.
pub fn warren(road: Material, truss: Material) -> Design {
    banks().warren([road, truss], 5, -3.0).design()
}

/// The same, with its lower chord run on to the lower anchors.
pub fn braced(road: Material, truss: Material) -> Design {
    let scene = Scene { beams: warren(road, truss).into(), ..banks() };
    scene.path(truss, [(0.0, -3.0), (2.0, -3.0)]).path(truss, [(18.0, -3.0), (20.0, -3.0)]).design()
}

pub fn start(level: &Arc<Level>, design: &Design) -> Run {
    Run::new(level.clone(), design.clone(), Options::default()).expect("a legal design")
}

/// The bot's verdicts for the seeds `0..runs`.
pub fn verdicts(level: &Arc<Level>, design: &Design, error: f64, runs: u64) -> Vec<Verdict> {
    let verdict = |seed| {
        let mut run = start(level, design);
        bot::Bot::new(error).stack(&mut run, &[], seed);
        run.play_out()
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
