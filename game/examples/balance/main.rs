//! Prints the balance tables of `docs/tower.md`: how bots fare on a range of sites, and whether the
//! campaign's choices matter.

mod campaign;
#[path = "../../sim/tests/runs/scenes.rs"]
mod scenes;

use scenes::*;
use sim::{
    design::Design,
    level::TowerSite,
    material::Material::{ReinforcedRoad, Road, Steel, Wood},
    run::{Options, Run},
};

/// In seconds.
const ERRORS: [f64; 3] = [0.02, 0.04, 0.07];
const TOWER_RUNS: u64 = 100;
const SKYSPAN_RUNS: u64 = 20;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("towers") => towers(),
        Some("skyspan") => skyspans(),
        Some("stages") => campaign::stages(),
        Some("deliveries") => campaign::deliveries(),
        Some("guys") => campaign::guys(),
        Some("floors") => campaign::floors(),
        Some("load-test") => campaign::load_test(),
        Some("finishing") => campaign::finishing(),
        _ => eprintln!(
            "name a table: towers, skyspan, stages, deliveries, guys, floors, load-test or finishing"
        ),
    }
}

fn towers() {
    let sites = [
        ("8 floors", floors(8)),
        ("12 floors", floors(12)),
        ("20 floors", floors(20)),
        ("20, wind 8 ± 6 m/s", TowerSite { wind: 8.0, gusts: 6.0, ..floors(20) }),
        ("20, rope 3.5 m", TowerSite { rope: 3.5, ..floors(20) }),
        ("20, rope 8 m", TowerSite { rope: 8.0, ..floors(20) }),
        ("20, trolley 2 m", TowerSite { trolley: 2.0, ..floors(20) }),
        ("20, softness 1", TowerSite { softness: 1.0, ..floors(20) }),
        ("20, 1.5 m wide", TowerSite { floor_width: 1.5, ..floors(20) }),
        ("60, 1.2 m wide, wind 5 ± 5, softness 0.3", finale()),
        ("Endless", endless()),
    ];
    println!("| Site | 20 ms | 40 ms | 70 ms |\n|---|---|---|---|");
    for (name, site) in sites {
        let level = plot(site.clone());
        let cells = ERRORS.map(|error| {
            let runs = verdicts(&level, &Design::default(), error, TOWER_RUNS);
            let residents = median(&runs, |verdict| verdict.residents);
            match site.floors {
                Some(_) => format!("{} won, {residents}", wins(&runs)),
                None => format!("{} floors, {residents}", median(&runs, |verdict| verdict.floors)),
            }
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn skyspans() {
    let bridges = [
        ("Wood, braced", braced(Road, Wood), [100.0, 150.0, 200.0, 250.0]),
        ("Steel", warren(ReinforcedRoad, Steel), [400.0, 550.0, 650.0, 720.0]),
        ("Steel, braced", braced(ReinforcedRoad, Steel), [800.0, 1000.0, 1200.0, 1400.0]),
    ];
    let cases =
        bridges.iter().flat_map(|(name, design, masses)| masses.map(|mass| (name, design, mass)));
    println!("| Bridge | Floor | Load test | 20 ms | 40 ms | 70 ms |\n|---|---|---|---|---|---|");
    for (name, design, mass) in cases {
        let level = skyspan(mass);
        let options = Options { load_test: true, ..Options::default() };
        let test =
            Run::new(level.clone(), design.clone(), options).expect("a legal design").play_out();
        let cells = ERRORS.map(|error| {
            let runs = verdicts(&level, design, error, SKYSPAN_RUNS);
            let peak = median(&runs, |verdict| (100.0 * verdict.peak_load).round() as u32);
            format!("{} won, {peak}%", wins(&runs))
        });
        println!("| {name} | {mass} kg | {:.0}% | {} |", 100.0 * test.peak_load, cells.join(" | "));
    }
}
