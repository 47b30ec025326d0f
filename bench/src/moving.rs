//! Times bascule leaves as they open, beside the same leaves at rest and Box2D's motorised joints.

use crate::{
    DAMPINGS, ROUNDS, STEPS,
    box2d::Box2d,
    game::Game,
    model::{Engine, FRAME, Model, Setting},
    time,
};
use sim::{
    beam::Beam,
    bridge::{Layout, TUNING},
    machinery::Drive,
    material::Material,
    scenes::{Bascule, drawbridge},
};

/// How long a stroke takes, in seconds.
const STROKE: f64 = 6.0;
const FRAMES: u32 = (STROKE / FRAME) as u32;
/// Seconds after it at which the forces are compared.
const CALMING: f64 = 4.0;

fn parted(leaves: usize) -> Bascule {
    let mut bascule = Bascule::new(leaves, 0.0);
    bascule.latch(false);
    bascule.settle();
    bascule
}

struct Peer {
    engine: Box2d,
    rams: Vec<usize>,
}

impl Peer {
    fn new(bascule: &Bascule, setting: Setting) -> Self {
        let mut layout = Layout::new(std::iter::empty(), &[]);
        (layout.joints, layout.members) = (bascule.joints.clone(), bascule.members.clone());
        let model = Model { layout, loaded: 0, load: 0.0, slack: Vec::new() };
        let rams = bascule.rams.iter().map(|Drive { member, .. }| *member).collect();
        let mut peer = Self { engine: Box2d::new(&model, setting), rams };
        peer.rest();
        peer
    }

    fn drive(&mut self, speed: f64) {
        self.rams.iter().for_each(|&ram| self.engine.drive(ram, speed, Bascule::RAM_LIMIT));
    }

    fn rest(&mut self) {
        self.drive(0.0);
        self.engine.set_drag(TUNING.settling_drag);
        (0..(CALMING / FRAME) as u32).for_each(|_| self.engine.frame());
        self.engine.set_drag(TUNING.air_drag);
    }

    /// Its speed rises and falls as a parabola, so that it is not jolted either.
    fn open(&mut self) {
        let mean = (Bascule::STROKE[1] - Bascule::STROKE[0]) / STROKE;
        for frame in 0..FRAMES {
            let share = (f64::from(frame) + 0.5) / f64::from(FRAMES);
            self.drive(mean * 6.0 * share * (1.0 - share));
            self.engine.frame();
        }
    }
}

/// The cheapest setting that leaves an open leaf's forces within 1% of the game's peak.
fn cheapest() -> Option<Setting> {
    let mut open = parted(1);
    open.stroke(true, STROKE);
    open.run_for(STROKE, |_| {});
    open.settle();
    let truth: Vec<_> = (0..open.members.len()).map(|bar| open.structure.force(bar)).collect();
    let peak = truth.iter().fold(0.0, |peak, force| force.abs().max(peak));
    let mut settings =
        STEPS.iter().flat_map(|&steps| DAMPINGS.map(|damping| Setting { steps, damping }));
    settings.find(|&setting| {
        let mut peer = Peer::new(&open, setting);
        peer.open();
        peer.rest();
        let forces = peer.engine.reading().forces;
        forces.iter().zip(&truth).all(|(found, truth)| (found - truth).abs() <= 0.01 * peak)
    })
}

pub fn report() {
    let setting = cheapest();
    let steps = setting.map_or("never accurate".into(), |it| format!("{} steps", it.steps));
    println!(
        "\n| Leaves | Beams | At rest | Opening | Box2D, opening ({steps}) |\n{}|",
        "|---".repeat(5)
    );
    for leaves in [2, 8, 76] {
        let bascule = parted(leaves);
        let mut best = [f64::INFINITY; 3];
        for _ in 0..ROUNDS {
            let (mut still, mut opening) = (bascule.clone(), bascule.clone());
            opening.stroke(true, STROKE);
            let peer = setting.map(|setting| Peer::new(&bascule, setting));
            let times = [
                time(FRAMES, || still.run_for(STROKE, |_| {})),
                time(FRAMES, || opening.run_for(STROKE, |_| {})),
                peer.map_or(f64::NAN, |mut peer| time(FRAMES, || peer.open())),
            ];
            best.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time * 1e6));
        }
        let [still, opening, peer] = best;
        println!(
            "| {leaves} | {} | {still:.1} | {opening:.1} ({:.2}× at rest) | {peer:.0} ({:.1}× the game) |",
            bascule.members.len(),
            opening / still,
            peer / opening
        );
    }
    report_in_play();
}

/// A drawbridge's whole schedule through `Bridge::step`, beside the same beams in plain steel.
fn report_in_play() {
    /// From the start until the car would set off, in seconds.
    const SCHEDULE: f64 = 17.0;
    println!("\n| Beams | Still | Opening for a ship, and closing |\n{}|", "|---".repeat(3));
    for bays in [2, 6, 24] {
        let mut moving = drawbridge(bays);
        // The rams could not lift so much steel.
        for beam in moving.beams.iter_mut().filter(|beam| beam.material == Material::Steel) {
            beam.material = Material::Wood;
        }
        let mut still = moving.clone();
        still.site.schedule.clear();
        still.site.traffic[0].delay = SCHEDULE;
        still.beams.retain(|beam| !beam.is_fitting());
        for ram in still.beams.iter_mut().filter(|beam| beam.material == Material::Ram) {
            *ram = Beam::new(ram.a, ram.b, Material::Steel);
        }
        let (frames, mut best) = ((SCHEDULE / FRAME) as u32, [f64::INFINITY; 2]);
        for _ in 0..ROUNDS {
            for (best, scene) in best.iter_mut().zip([&still, &moving]) {
                let mut game = Game::new(scene);
                *best = best.min(time(frames, || game.frames(frames)) * 1e6);
                assert_eq!(game.bridge.failure(), None);
            }
        }
        let [at_rest, opening] = best;
        println!(
            "| {} | {at_rest:.1} | {opening:.1} ({:.2}×) |",
            still.beams.len(),
            opening / at_rest
        );
    }
}
