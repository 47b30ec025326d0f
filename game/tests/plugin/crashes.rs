//! A failure is shown, explained and open to review.

use crate::player::{FINGER, Player};
use game::{
    input::{Input, Key, Pointer},
    library::Shelf,
};
use glam::Vec2;
use sim::{
    beam::Beam,
    run::{Options, Recording, Run},
};

fn with_bare_road(level: &str, size: [u32; 2]) -> Player {
    let mut player = Player::new(Some(level), size);
    let solution = player.solution();
    let road = solution.beams().iter().filter(|beam| beam.material.properties().carries_wheels);
    player.build(&Vec::from_iter(road.copied()), 0.0);
    player
}

fn says(player: &mut Player, words: &str) -> bool {
    player.texts().join(" ").contains(words)
}

fn tick(player: &mut Player) -> u64 {
    player.play()["tick"].as_u64().unwrap()
}

#[test]
fn a_crash_clears_the_screen_slows_down_keeps_the_splash_in_view_and_is_explained() {
    for size in [[844, 390], [390, 844]] {
        let player = &mut with_bare_road("level-banks", size);
        player.tap("start");
        while !player.has("skip") {
            player.frame();
        }
        let snap = tick(player);
        player.wait(0.5);
        assert!(tick(player) - snap < 40 && player.texts().is_empty());
        player.verdict();
        let water = player.level("level-banks").water.unwrap();
        let splash = player.pixel((0.0, water).into()).y / size[1] as f32;
        assert!(player.has("skip") && (0.3..0.85).contains(&splash), "{splash}");
        player.aftermath();
        assert!(says(player, "Road (3.0 m) pulled apart: nothing holds up this joint"));
        player.tap("stop");
        assert!(player.toast().contains("nothing holds up"));
    }
}

#[test]
fn one_tap_skips_it() {
    let player = &mut with_bare_road("level-banks", [844, 390]);
    player.tap("start");
    while !player.has("skip") {
        player.frame();
    }
    player.wait(0.4);
    player.tap_at(player.middle());
    while player.play()["verdict"].is_null() {
        assert!(player.has("stop"));
        player.frame();
    }
}

#[test]
fn auto_pause_reads_out_the_break_and_a_chosen_beam_stays_chosen() {
    let player = &mut with_bare_road("level-banks", [1280, 720]);
    let beams: Vec<Beam> = player.design().into();
    let middles = Vec::from_iter(beams.iter().map(|it| it.a.metres().midpoint(it.b.metres())));
    player.tap_all(["start", "pauseonbreak"]);
    let [chosen, other] = [middles[0], middles[2]].map(|place| player.pixel(place));
    player.tap_at(chosen);
    let card = |player: &mut Player| {
        let seen = player.seen();
        let line = seen["texts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["text"].as_str().unwrap().starts_with("Road ·"));
        line.unwrap()["rect"][0].as_f64().unwrap() as f32
    };
    player.input(Input::Move(Pointer::Left, other));
    player.tap_at(Vec2::new(640.0, 150.0));
    assert!((card(player) - chosen.x).abs() < 120.0);
    player.wait(10.0);
    assert!(player.play()["verdict"].is_null() && says(player, "pulled apart"));
    player.tap_all(["stop", "start"]);
    assert!((card(player) - chosen.x).abs() < 120.0);
}

#[test]
fn every_kind_of_result_can_be_reviewed_stepped_back_and_shared_whole() {
    for level in ["level-banks", "first-floors", "room-with-a-view"] {
        let mut player = Player::new(Some(level), [390, 844]);
        if level != "first-floors" {
            player.build_solution();
            player.tap("start");
        }
        if level != "level-banks" {
            // A tower that was taken up again is still reviewed from its first floor.
            (0..2).for_each(|_| player.drop_floor(0.0));
            player = player.restarted(Some(level));
            player.tap("close");
            player.stack_to_the_end();
        }
        let player = &mut player;
        let verdict = player.verdict();
        player.results();
        player.tap_all(["share", "share-link"]);
        let code = player.device.borrow().clipboard.clone();
        player.tap("review");
        assert!(tick(player) < 60);
        player.tap("hold");
        let held = tick(player);
        player.tap("stepback");
        assert_eq!(tick(player), held - 1);
        player.tap_all(["results", "share", "share-link"]);
        assert_eq!(player.device.borrow().clipboard, code);
        player.tap_all(["review", "fromstart"]);
        assert_eq!(player.verdict(), verdict);
    }
}

#[test]
fn a_lost_skyspan_names_its_beam() {
    let player = &mut with_bare_road("room-with-a-view", [844, 390]);
    player.tap("start");
    player.stack_to_the_end();
    player.results();
    assert!(says(player, "Road ("));
}

#[test]
fn every_loss_of_a_weakened_solution_has_a_reason_and_no_solution_has_one() {
    let player = &mut Player::new(None, [844, 390]);
    let library = player.library();
    let (mut random, mut kinds) = (fastrand::Rng::with_seed(1), std::collections::BTreeSet::new());
    for level in library.on(Shelf::Campaign).map(|entry| &library.form(entry).level) {
        let Recording { design, .. } = Recording::from_text(&level.solution).unwrap();
        for removed in (0..4).filter(|_| level.bridge().is_some()) {
            let mut beams: Vec<Beam> = design.clone().into();
            (0..removed.min(beams.len()))
                .for_each(|_| _ = beams.remove(random.usize(..beams.len())));
            let options = Options { load_test: true, ..Options::default() };
            let Ok(mut run) = Run::new(level.clone(), beams.into(), options) else { continue };
            let (won, bridge) = (run.play_out().won(), run.bridge().unwrap());
            assert!(won || bridge.failure().is_some(), "{}", level.id);
            if removed == 0 {
                assert!(
                    bridge.failure().is_none() && bridge.vehicles(1.0).all(|it| !it.falling),
                    "{}",
                    level.id
                );
            }
            kinds.extend(bridge.failure().map(<&str>::from));
        }
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn materials_weights_peaks_and_the_five_bests_can_be_read() {
    let player = &mut with_bare_road("level-banks", [390, 844]);
    player.key(Key::Char('0'));
    player.wait_for_camera();
    assert!(says(player, "1.4 t"));
    let [corner, size] = player.button("material(wood)");
    player.input(Input::Down(FINGER, corner + size / 2.0));
    player.wait(0.6);
    assert!(["$45 a metre", "4 m", "41 kN", "if over 3.4 m"].iter().all(|fact| says(player, fact)));
    player.input(Input::Up(FINGER, corner));
    player.tap("start");
    player.aftermath();
    player.tap_all(["stop", "peaks"]);
    player.wait_for_camera();
    assert!(says(player, "%"));

    let player = &mut Player::new(Some("endless"), [844, 390]);
    for floors in 1..=6 {
        (0..floors).for_each(|_| player.drop_floor(0.0));
        player.tap("pause");
        if floors < 6 {
            player.tap_all(["stop", "confirm"]);
        }
    }
    assert!((1..=5).all(|rank| says(player, &format!("{rank}.  "))));
    player.tap("close");
    assert_eq!(player.play()["tower"]["floors"], 6);
}
