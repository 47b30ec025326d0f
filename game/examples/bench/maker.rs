//! The level maker through the plugin's own inputs, and how often the Engineer proves what an
//! author might make.

use crate::{
    Times,
    rig::player::{FINGER, Player},
};
use game::input::Input;
use glam::{DVec2, Vec2};
use sim::{
    dice::Dice,
    level::{Level, Piece},
    maker::{self, Handle, NewPart, Proving},
    vehicle::Vehicle,
};

const SITES: u64 = 12;

fn opened(steps: &[&str]) -> Player {
    let mut player = Player::new(None, [390, 844]);
    player.tap("make");
    steps.iter().for_each(|id| player.reach(id));
    player.wait_for_camera();
    player
}

fn working(name: &str, steps: &[&str]) {
    let player = &mut opened(steps);
    let (mut drag, mut drop, mut test) = (Times::default(), Times::default(), Times::default());
    for _ in 0..5 {
        let flag = player.draft().traffic()[0].flag;
        let bank = player.pixel(flag - DVec2::Y * 2.5);
        player.input(Input::Down(FINGER, bank));
        for step in 1..=8 {
            drag.take(|| {
                player.input(Input::Move(FINGER, bank - Vec2::X * 14.0 * (1 + step % 2) as f32));
                player.frame();
            });
        }
        drop.take(|| {
            player.input(Input::Up(FINGER, bank));
            player.frame();
        });
        player.tap("undo");
        let [corner, size] = player.button("test");
        player.settle();
        test.take(|| player.tap_now(corner + size / 2.0));
        player.tap("map");
        player.wait_for_camera();
    }
    for (what, mut times) in [("a step of a drag", drag), ("letting go", drop), ("Test", test)] {
        println!(
            "  {:<44}{:>8.2}{:>8.2}",
            format!("{name}: {what}"),
            times.median(),
            times.worst()
        );
    }
}

/// The template with its far bank moved, a part added, and sometimes another vehicle.
fn site(template: &Level, part: Option<NewPart>, seed: u64) -> Level {
    let (mut dice, bank) = (Dice(seed), Handle::Whole(Piece::Terrain(1)));
    let shift = DVec2::new(dice.below(9) as f64 - 2.0, 0.5 * (dice.below(3) as f64 - 1.0));
    let mut level = maker::drag(template, bank, bank.place(template).unwrap() + shift, 1.0);
    let vehicle = dice.one_in(2).then(|| NewPart::Vehicle(dice.pick(&Vehicle::ALL[..3])));
    part.into_iter().chain(vehicle).for_each(|part| _ = maker::add(&mut level, part));
    level
}

pub fn time() {
    println!("The maker, in milliseconds: the median and the worst");
    working("A new bridge", &["new-bridge"]);
    working("The last level", &["copylevel", "copy(71)"]);
    println!("Proving {SITES} seeded sites of each kind: those proven, and the seconds likewise");
    let [bridge, skyspan] = ["new-bridge", "new-skyspan"].map(|id| opened(&[id]).draft());
    for (name, template, part) in [
        ("Bridge", &bridge, None),
        ("with a pier", &bridge, Some(NewPart::Pier)),
        ("with a zone", &bridge, Some(NewPart::Zone)),
        ("with a quake", &bridge, Some(NewPart::Quake)),
        ("with a drawbridge", &bridge, Some(NewPart::Drawbridge)),
        ("Skyspan", &skyspan, None),
    ] {
        let (mut times, mut proven) = (Times::default(), 0);
        for seed in 0..SITES {
            let mut proving = Proving::by_engineer(&site(template, part, seed), false);
            let mut outcomes = std::iter::repeat_with(|| proving.step()).flatten();
            times.take(|| proven += u32::from(outcomes.next().unwrap().is_ok()));
        }
        println!(
            "  {name:<36}{proven:>8}{:>8.2}{:>8.2}",
            times.median() / 1e3,
            times.worst() / 1e3
        );
    }
}
