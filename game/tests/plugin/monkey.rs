//! Seeded random input across every screen. `MONKEY_INPUTS=1000000` makes it a long run.

use crate::player::Player;
use game::input::{Input, Key, Pointer};
use glam::Vec2;
use platform::Arrival;
use sim::design;
use std::collections::BTreeSet;

fn any_key(random: &mut fastrand::Rng) -> Key {
    use Key::*;
    let letter = random.choice("zyrgipbevxsamtfl12345.+-0c".chars().collect::<Vec<_>>()).unwrap();
    let keys = [
        Space,
        Space,
        Enter,
        Back,
        Delete,
        Tab,
        ShiftTab,
        Left,
        Right,
        Up,
        Down,
        Ctrl(letter),
        CtrlShift(letter),
    ];
    if random.bool() { Char(letter) } else { random.choice(keys).unwrap() }
}

#[test]
fn no_input_panics_sticks_or_loses_a_design() {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(30_000, |count| count.parse().unwrap());
    let (player, mut random) = (&mut Player::new(None, [844, 390]), fastrand::Rng::with_seed(1));
    let mut visited = BTreeSet::new();
    for count in 0..inputs {
        let at = player.middle() * 2.0 * Vec2::new(random.f32(), random.f32());
        let pointer = random
            .choice([
                Pointer::Left,
                Pointer::Left,
                Pointer::Right,
                Pointer::Middle,
                Pointer::Finger(0),
                Pointer::Finger(1),
                Pointer::Finger(2),
            ])
            .unwrap();
        match random.u32(..1000) {
            0..150 => player.input(Input::Down(pointer, at)),
            150..450 => player.input(Input::Move(pointer, at)),
            450..750 => player.input(Input::Up(pointer, at)),
            750..780 => player.input(Input::Cancel(pointer)),
            780..800 => player.input(Input::Wheel(random.f32() * 6.0 - 3.0, at)),
            800..880 => player.input(Input::KeyDown(any_key(&mut random))),
            880..910 => player.input(Input::KeyUp(any_key(&mut random))),
            910..920 => player.input(Input::Attention(random.bool())),
            920..925 => {
                (player.surface.width, player.surface.height) =
                    (random.u32(1..1600), random.u32(1..1600))
            }
            925..927 => player.device.borrow_mut().arrivals.push(Arrival::SpeakerChanged),
            927..930 => player.wait(1.0),
            _ => {
                player.settle();
                let seen = player.seen();
                let ids: Vec<_> = seen["buttons"].as_object().unwrap().keys().collect();
                random.choice(ids).into_iter().for_each(|id| player.tap(id));
                visited.insert(format!("{} {}", seen["screen"], seen["play"]["overlay"]));
            }
        }
        if random.u32(..10) == 0 {
            player.frame();
        }
        if count % 100 == 0 {
            check(player);
        }
    }
    assert!(visited.len() >= 8, "{visited:?}");

    // However it was left, Back leads out.
    (0..7).for_each(|_| player.key(Key::Back));
    assert_eq!(player.seen()["screen"], "title");
}

fn check(player: &mut Player) {
    player.frame();
    let seen = player.seen();
    assert!(!seen["buttons"].as_object().unwrap().is_empty(), "stuck: {seen}");
    let Some(built) = player.host.game.design().cloned() else { return };
    let form = player.form(seen["play"]["level"].as_str().unwrap());
    let mut saves = saves::Saves::open(player.device.borrow().store.clone());
    let chosen = saves.chosen_design(&form.id);
    assert_eq!(saves.open_design(&form.id, chosen).1.design(), &built);
    assert_eq!(design::check(&form.level, &built), Ok(()));
}
