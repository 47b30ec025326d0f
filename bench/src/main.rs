//! Times the game's bridge step beside Box2D, Rapier and explicit springs. docs/performance.md
//! gives the method and the latest table.

mod box2d;
mod game;
mod model;
mod moving;
mod rapier;
mod springs;

use cpu_time::ThreadTime;
use game::Game;
use model::{Engine, FRAME, JUDGED_AT, Model, Reading, Setting, settle};
use sim::{
    design::MAX_BEAMS,
    scenes::{Form, Scene},
    vehicle::Vehicle,
};
use springs::Springs;

/// The lengths of a bay, in metres.
const BAYS: [f64; 2] = [1.5, 0.5];
/// Each design has as many whole spans as fit in this many beams.
const BEAMS: [usize; 3] = [80, 250, MAX_BEAMS];
/// The steps in a frame that a peer is tried at, cheapest first.
const STEPS: [u32; 24] =
    [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 128, 192, 256];
/// The shares of critical damping that it is tried at. It may keep whichever suits it.
const DAMPINGS: [f64; 4] = [0.0, 0.05, 0.3, 1.0];
/// Explicit springs this fine, and slowed until they are still, give the true forces and sag.
const TRUTH: Setting = Setting { steps: 512, damping: 0.05 };
/// Each time is the best of this many, taken in turn so that all meet the same disturbances.
const ROUNDS: usize = 9;
/// The frames of the game that are timed: while the car is on the first span.
const TIMED: std::ops::Range<u32> = 150..240;
/// The least time in a sample of a peer, in seconds.
const SAMPLE: f64 = 0.002;

type Build = fn(&Model, Setting) -> Box<dyn Engine>;

const PEERS: [(&str, Build); 3] = [
    ("Box2D", |model, setting| Box::new(box2d::Box2d::new(model, setting))),
    ("Rapier", |model, setting| Box::new(rapier::Rapier::new(model, setting))),
    ("Springs", |model, setting| Box::new(Springs::new(model, setting))),
];

fn truth(model: &Model) -> Reading {
    let mut springs = Springs::new(model, TRUTH);
    springs.set_drag(10.0);
    (0..(8.0 / FRAME) as u32).for_each(|_| springs.frame());
    springs.reading()
}

fn cheapest(build: Build, model: &Model, truth: &Reading) -> Option<Setting> {
    let mut settings =
        STEPS.iter().flat_map(|&steps| DAMPINGS.map(|damping| Setting { steps, damping }));
    settings.find(|&setting| settle(&mut *build(model, setting)).is_accurate(truth, model))
}

/// The processor time for one of `frames` frames, in seconds.
fn time(frames: u32, run: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    run();
    start.elapsed().as_secs_f64() / f64::from(frames)
}

fn time_game(scene: &Scene) -> f64 {
    let mut game = Game::new(scene);
    game.frames(TIMED.start);
    let frames = TIMED.end - TIMED.start;
    let seconds = time(frames, || game.frames(frames));
    assert_eq!(game.bridge.broken(), 0, "a timed bridge must stand");
    seconds
}

fn time_peer(engine: &mut dyn Engine) -> f64 {
    let frames = (SAMPLE / time(1, || engine.frame())).ceil().min(1000.0) as u32;
    time(frames, || (0..frames).for_each(|_| engine.frame()))
}

/// Prints one row, and returns the game's time for a beam with no car.
fn row(form: Form, bay: f64, spans: u32, settings: &[Option<Setting>; 3]) -> f64 {
    let scene = form.viaduct(spans, bay);
    let model = Model::new(&scene, bay);
    let crossed = scene.clone().crossed_by(Vehicle::Car, 0.0);
    let mut peers: Vec<_> = (PEERS.iter().zip(settings))
        .map(|((_, build), setting)| setting.map(|setting| (build(&model, setting), f64::INFINITY)))
        .collect();
    let (mut empty, mut with_car) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        empty = empty.min(time_game(&scene));
        with_car = with_car.min(time_game(&crossed));
        for (engine, best) in peers.iter_mut().flatten() {
            *best = best.min(time_peer(&mut **engine));
        }
    }

    let (name, beams) = (format!("{form:?}"), scene.beams.len());
    print!("| {name:11} | {bay} | {beams:5} | {:5.1} | {:5.1} |", empty * 1e6, with_car * 1e6);
    for peer in peers {
        match peer {
            Some((_, best)) => {
                print!(" {:7.0} | {:5.1}× {:5.1}× |", best * 1e6, best / empty, best / with_car);
            }
            None => print!(" {:7} | {:13} |", "", "never accurate"),
        }
    }
    println!();
    empty / beams as f64
}

fn main() {
    println!(
        "Microseconds of processor time for 1/60 s. Each ratio is a peer's time over the game's:"
    );
    println!(
        "first with no car, as the peers run, then with the game alone carrying a moving car.\n"
    );
    print!("| Form        | Bay | Beams | Game  | + car |");
    PEERS.iter().for_each(|(name, _)| print!(" {name:7} | Ratios        |"));
    println!("\n{}|", "|---".repeat(5 + 2 * PEERS.len()));

    let mut notes = Vec::new();
    for (form, bay) in Form::ALL.into_iter().flat_map(|form| BAYS.map(|bay| (form, bay))) {
        // Settings are found on one span. Far from the origin, a peer in 32-bit floats would fail
        // on rounding alone.
        let scene = form.viaduct(1, bay);
        let mut model = Model::new(&scene, bay);
        let truth = truth(&model);
        model.slack.extend((0..truth.forces.len()).filter(|&bar| truth.forces[bar] == 0.0));
        let ours = Game::new(&scene).settle(&model, JUDGED_AT);
        assert!(ours.is_accurate(&truth, &model), "the game must meet the same bar");
        let settings = PEERS.map(|(_, build)| cheapest(build, &model, &truth));
        let spans = BEAMS.map(|beams| (beams / (scene.beams.len() + 1)) as u32);
        let [_, small, large] = spans.map(|spans| row(form, bay, spans, &settings));

        let [force, sag] = ours.errors(&truth, &model).map(|error| error * 100.0);
        let steps = settings.map(|it| it.map_or("none".into(), |it| it.steps.to_string()));
        notes.push(format!(
            "| {form:?} | {bay} | {force:.2}% | {sag:.2}% | {:.1}× | {} |",
            10.0 * large / small,
            steps.join(" | ")
        ));
    }

    print!("\n| Form | Bay | Game's force error | Sag error | Cost of 10× the beams |");
    PEERS.iter().for_each(|(name, _)| print!(" {name} steps |"));
    println!("\n{}|\n{}", "|---".repeat(5 + PEERS.len()), notes.join("\n"));
    worst_cases();
    moving::report();
}

/// The largest design being set up, and the frames of its collapse with no piers under it.
fn worst_cases() {
    let mut scene = Form::Warren.viaduct(31, 0.5);
    scene.site.anchors.clear();
    let width = scene.far_bank.0;
    let scene = scene.anchors([(0.0, 0.0), (width, 0.0)]);
    let (mut set_up, mut frames, mut broken) = (f64::INFINITY, [f64::INFINITY; 360], 0);
    for _ in 0..3 {
        set_up = set_up.min(time(1, || drop(Game::new(&scene))));
        let mut game = Game::new(&scene);
        frames.iter_mut().for_each(|best| *best = best.min(time(1, || game.frames(1))));
        broken = game.bridge.broken();
    }
    println!(
        "\n{} beams: set up in {:.0} µs. Collapsing ({broken} break): mean frame {:.0} µs, worst {:.0} µs.",
        scene.beams.len(),
        set_up * 1e6,
        frames.iter().sum::<f64>() / frames.len() as f64 * 1e6,
        frames.into_iter().fold(0.0, f64::max) * 1e6,
    );
}
