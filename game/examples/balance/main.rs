//! Prints the balance tables of `docs/tower.md`, `docs/skyspan.md`, `docs/city.md` and `docs/engineer.md`: how
//! bots and the Engineer fare on a range of sites, and whether the campaign's choices matter.

mod campaign;
mod city;
mod engineer;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../sim/tests/runs/scenes.rs"]
mod scenes;

use scenes::*;
use sim::{design::Design, level::TowerSite};

/// In seconds.
const ERRORS: [f64; 3] = [0.02, 0.04, 0.07];
const TOWER_RUNS: u64 = 100;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("towers") => towers(),
        Some("stages") => campaign::stages(),
        Some("deliveries") => campaign::deliveries(),
        Some("guys") => campaign::guys(),
        Some("floors") => campaign::floors(),
        Some("load-test") => campaign::load_test(),
        Some("finishing") => campaign::finishing(),
        Some("cities") => city::cities(),
        Some("solving") => engineer::solving(),
        Some("difficulty") => engineer::difficulty(),
        _ => eprintln!(
            "name a table: towers, stages, deliveries, guys, floors, load-test, finishing, \
             cities, solving or difficulty"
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
