//! Plays a few runs and checks that each ends on its pinned hash. `cargo xtask determinism` runs
//! this natively, on ARM64 and as WebAssembly.
//!
//! A change to the rules changes these hashes, and with them the outcome of stored solutions and
//! share codes. If that is meant, pin the hashes that `cargo run -p determinism` prints.

use sim::{
    TICKS_PER_SECOND, bot,
    design::Design,
    geometry::DVec2,
    level::{Level, TowerSite},
    material::Material::{ReinforcedRoad, Steel},
    run::{Options, Run},
    scenes::{self, Form, Scene},
    vehicle::Vehicle,
};
use std::{process::ExitCode, sync::Arc};

struct Pin {
    name: &'static str,
    stage: fn() -> (Level, Design),
    hash: u64,
}

const PINS: [Pin; 4] = [
    Pin { name: "truss collapse", stage: truss_collapse, hash: 0xdf9cb433fcc5e8cf },
    Pin { name: "suspension collapse", stage: suspension_collapse, hash: 0x8834a3a0a9453458 },
    Pin { name: "tower", stage: tower, hash: 0xd53e91843ac8a23c },
    Pin { name: "skyspan", stage: skyspan, hash: 0xccf0824a9a73e60f },
];

/// The bot's timing error in seconds: enough for a mix of good and poor landings.
const BOT_ERROR: f64 = 0.05;
/// Seconds played after the verdict, so that the wreck's fall is in the hash too.
const AFTERMATH: u32 = 6;

fn truss_collapse() -> (Level, Design) {
    let scene = scenes::collapse();
    (scene.level(), scene.design())
}

fn suspension_collapse() -> (Level, Design) {
    let scene = Form::Suspension.viaduct(1, 3.5);
    let scene = scene.crossed_by(Vehicle::Truck, 0.0).crossed_by(Vehicle::Truck, 2.0);
    (scene.level(), scene.design())
}

fn tower() -> (Level, Design) {
    let site = TowerSite {
        floors: Some(30),
        softness: 0.3,
        trolley: 1.0,
        wind: 3.0,
        gusts: 3.0,
        ..TowerSite::default()
    };
    (Level { site: sim::level::Site::Tower(site), ..Level::default() }, Design::default())
}

fn skyspan() -> (Level, Design) {
    let scene = Scene::gap(16.0, 0.0).warren([ReinforcedRoad, Steel], 4, -3.0);
    let scene = scene.crossed_by(Vehicle::Hauler, 0.0);
    let site = TowerSite { base: DVec2::new(8.0, 0.0), floor_mass: 500.0, ..TowerSite::default() };
    (scene.level().with_tower(site), scene.design())
}

/// The exit status has a bit set for each pin that is missed, as WebAssembly cannot print.
fn main() -> ExitCode {
    let mut missed = 0;
    for (bit, pin) in PINS.iter().enumerate() {
        let (level, design) = (pin.stage)();
        let mut run =
            Run::new(Arc::new(level), design, Options::default()).expect("a legal design");
        bot::stack(&mut run, BOT_ERROR, 1);
        let verdict = run.finish(&[]);
        (0..AFTERMATH * TICKS_PER_SECOND).for_each(|_| run.step());
        let mark = if run.hash() == pin.hash { "ok" } else { "DIFFERS" };
        println!(
            "{:20} {:#018x} {mark}: {:?} with {} floors and {} broken beams",
            pin.name,
            run.hash(),
            verdict.ending,
            verdict.floors,
            verdict.broken,
        );
        missed |= u8::from(run.hash() != pin.hash) << bit;
    }
    missed.into()
}

#[test]
fn every_run_ends_on_its_pinned_hash() {
    assert_eq!(main(), ExitCode::SUCCESS);
}
