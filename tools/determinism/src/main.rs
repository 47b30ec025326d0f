//! Plays a few runs and checks that each ends on its pinned hash. `cargo xtask determinism` runs
//! this natively, on ARM64 and as WebAssembly.
//!
//! A change to the rules changes these hashes, and with them the outcome of stored solutions and
//! share codes. If that is meant, pin the hashes that `cargo run -p determinism` prints.

use fnv::FnvHasher;
use sim::{
    STEP, TICKS_PER_SECOND, bot,
    city::{CityMap, CrossingPlan, Footing::*, MapPlan, Rush, sample},
    daily::{CYCLE, Daily},
    design::Design,
    engineer::{Cores, Order},
    floor::FloorKind,
    geometry::DVec2,
    level::Supply,
    level::{Act, Level, TowerSite},
    machinery::{Gale, Quake, Spring},
    material::Material::{self, Ballast, ReinforcedRoad, Steel, Winch},
    run::{Options, Run, Verdict},
    scenes::{self, Bascule, Form, Scene},
    vehicle::Vehicle,
};
use std::{hash::Hasher, process::ExitCode, sync::Arc};

struct Pin {
    name: &'static str,
    /// Gives the hash at the end, and says what happened.
    play: fn() -> (u64, String),
    hash: u64,
}

const PINS: [Pin; 11] = [
    Pin { name: "truss collapse", play: || play(truss_collapse()), hash: 0xdf9cb433fcc5e8cf },
    Pin {
        name: "suspension collapse",
        play: || play(suspension_collapse()),
        hash: 0x8834a3a0a9453458,
    },
    Pin { name: "tower", play: || play(tower()), hash: 0xd53e91843ac8a23c },
    Pin { name: "skyspan", play: || play(skyspan()), hash: 0xccf0824a9a73e60f },
    Pin { name: "bascule", play: bascule, hash: 0x53f83b05aec8e156 },
    Pin { name: "sprung quake", play: sprung_quake, hash: 0xb5a5b71463eee63a },
    Pin { name: "drawbridge", play: || play(drawbridge()), hash: 0x833bc07f6a20847a },
    Pin { name: "staged skyspan", play: staged, hash: 0x23d3b89fa4c9226e },
    Pin { name: "engineer", play: engineer, hash: 0x01aadde23f4c26d6 },
    Pin { name: "daily levels", play: daily_levels, hash: 0xa10f8bcb14402d09 },
    Pin { name: "city", play: city, hash: 0xe3891e4143a02a55 },
];

/// The bot's timing error in seconds: enough for a mix of good and poor landings.
const BOT_ERROR: f64 = 0.05;
/// Seconds played after the verdict, so that the wreck's fall is in the hash too.
const AFTERMATH: u32 = 6;

/// On every core where there are several, and in slices in WebAssembly.
fn engineer() -> (u64, String) {
    let order = Order { effort: 60, ..Order::from_nothing(sim::daily::crossing(3, 2).0.into()) };
    let mut job = order.job(if cfg!(target_family = "wasm") { Cores::One } else { Cores::All });
    let verdict = job.finish().expect("it is a small crossing").verdict;
    (verdict.hash, format!("${} after {} trials", verdict.cost, job.trials()))
}

/// Players' codes and bests rest on these, so this hash is never to be pinned afresh.
fn daily_levels() -> (u64, String) {
    let mut hasher = FnvHasher::default();
    for daily in (0..CYCLE).flat_map(Daily::of_index) {
        hasher.write(&daily.level().0.fingerprint().0.to_le_bytes());
    }
    (hasher.finish(), format!("{CYCLE} days"))
}

/// Saved cities' bridges stand on these levels, so this hash is never to be pinned afresh either.
fn city() -> (u64, String) {
    let mut hasher = FnvHasher::default();
    for (footing, span) in [(Cliffs, 10), (Pier, 17), (Channel, 22), (Masts, 30)] {
        let mut plan = MapPlan::from(sample::small_map());
        plan.crossings[0] = CrossingPlan { footing, span, ..plan.crossings[0] };
        let map = CityMap::try_from(plan).expect("a sound plan");
        for (project, rush) in map.projects().flat_map(|it| Rush::all().map(move |rush| (it, rush)))
        {
            hasher.write(&map.level(project, rush).fingerprint().0.to_le_bytes());
        }
    }
    let mut city = sample::full_city(sample::small_map());
    city.rate_bridges();
    let limits =
        [0, 1].map(|crossing| city.span(crossing).and_then(|it| it.holds.most_commuters()));
    hasher.write(format!("{limits:?} {}", city.population()).as_bytes());
    (hasher.finish(), format!("bridges that carry {limits:?}"))
}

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

/// It has every moving part, rides out a gale and a quake, and opens too little for its ship.
fn drawbridge() -> (Level, Design) {
    let scene = scenes::drawbridge(2)
        .anchors([(-3.0, 6.0), (14.0, 0.0)])
        .part(Winch, [(-3.0, 6.0), (4.5, 1.5)], -30)
        .part(Material::Spring, [(14.0, 0.0), (10.5, 1.5)], 2)
        .part(Ballast, [(1.5, 1.5); 2], 250);
    let acts = Vec::from_iter(scene.site.schedule.iter().map(|scheduled| scheduled.act));
    let gale = Act::Gale(Gale { speed: -20.0, seconds: 3.0 });
    let quake = Act::Quake(Quake { amplitude: 0.1, frequency: 2.0, seconds: 3.0 });
    let scene = scene.after([gale, quake].into_iter().chain(acts));
    (scene.level(), scene.design())
}

/// It has deliveries and a choice of floors, is strengthened and guyed, and falls in the end.
fn staged() -> (u64, String) {
    let scene =
        Scene::gap(16.0, 0.0).anchors([(0.0, -3.0)]).warren([ReinforcedRoad, Steel], 4, -3.0);
    let mut scene = scene.crossed_by(Vehicle::Hauler, 0.0);
    scene.site.supplies.push(Supply { material: Material::Guy, pieces: None });
    let site = TowerSite {
        base: DVec2::new(8.0, 0.0),
        floor_mass: 350.0,
        floors: None,
        offers: FloorKind::SPECIAL.into(),
        portal: true,
        floors_strike: true,
        deliveries: true,
        stage_floors: 3,
        ..TowerSite::default()
    };
    let (first, eyelet) = (scene.design(), site.eyelet(2).metres().into());
    let scene =
        scene.path(Steel, [(0.0, -3.0), (4.0, 0.0)]).path(Material::Guy, [(16.0, 0.0), eyelet]);
    play_stages((scene.level().with_tower(site), first), &[scene.design()])
}

fn play(start: (Level, Design)) -> (u64, String) {
    play_stages(start, &[])
}

fn play_stages((level, design): (Level, Design), rebuilds: &[Design]) -> (u64, String) {
    let mut run = Run::new(Arc::new(level), design, Options::default()).expect("a legal design");
    bot::Bot::new(BOT_ERROR).stack(&mut run, rebuilds, 1);
    let Verdict { ending, floors, broken, .. } = run.play_out();
    (0..AFTERMATH * TICKS_PER_SECOND).for_each(|_| run.step());
    (run.hash(), format!("{ending:?} with {floors} floors and {broken} broken beams"))
}

fn hash_of(Bascule { structure, .. }: &Bascule) -> u64 {
    let mut hasher = FnvHasher::default();
    structure.hash_into(&mut hasher);
    hasher.finish()
}

/// One of its rams is weak enough to stall.
fn bascule() -> (u64, String) {
    let mut bascule = Bascule::new(2, 300.0);
    bascule.rams[1].limit /= 4.0;
    bascule.cycle(|_| {});
    (hash_of(&bascule), format!("{:?}", bascule.latches[0].hold()))
}

/// The leaf rests on a spring in place of its ram.
fn sprung_quake() -> (u64, String) {
    let mut leaf = Bascule::new(1, 0.0);
    let mut spring = Spring::new(leaf.rams[0].member, 6.0, 3e4, 2e3);
    let quake = Quake { amplitude: 0.2, frequency: 0.8, seconds: 8.0 };
    for tick in 1..=8 * TICKS_PER_SECOND {
        leaf.structure.gravity.x = quake.lurch(f64::from(tick) * STEP);
        spring.work(&mut leaf.structure);
        leaf.step();
    }
    (hash_of(&leaf), format!("a peak of {:.0}% in the spring", leaf.structure.peak(0) * 100.0))
}

/// The exit status is the number of the last pin that is missed, as WebAssembly cannot print.
fn main() -> ExitCode {
    let mut missed: u8 = 0;
    for (number, pin) in (1..).zip(&PINS) {
        let (hash, outcome) = (pin.play)();
        let mark = if hash == pin.hash { "ok" } else { "DIFFERS" };
        println!("{:20} {hash:#018x} {mark}: {outcome}", pin.name);
        missed = if hash == pin.hash { missed } else { number };
    }
    missed.into()
}

#[test]
fn every_run_ends_on_its_pinned_hash() {
    assert_eq!(main(), ExitCode::SUCCESS);
}
