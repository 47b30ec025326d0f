//! Staged Skyspans and the choice of floors, played by touch.

use crate::player::Player;
use game::{input::Key, library::Shelf};
use saves::Saves;
use sim::beam::Beam;

fn at_first_rest(level: &str) -> Player {
    let mut player = Player::new(Some(level), [390, 844]);
    player.build_solution();
    player.tap("start");
    player.stack_to_a_rest();
    player
}

fn lose(player: &mut Player) {
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.8);
    }
    player.results();
}

#[test]
fn a_staged_run_survives_a_restart_at_each_rest_and_is_shared_as_one_code() {
    let player = &mut at_first_rest("tent-pegs");
    for rest in 1..=3 {
        assert_eq!(player.play()["rest"]["number"], rest);
        player.rebuild_solution();
        let (design, purse) = (player.design(), player.play()["rest"]["purse"].take());
        *player = player.restarted(Some("tent-pegs"));
        assert_eq!((player.design(), player.play()["rest"]["purse"].take()), (design, purse));
        player.tap("start");
        (0..4).for_each(|_| player.drop_floor(0.0));
    }
    let verdict = player.verdict();
    assert_eq!(verdict["stars"], 3);
    player.results();
    player.tap_all(["share", "share-link"]);
    let code = player.device.borrow().clipboard.clone();
    player.tap("review");
    assert_eq!(player.verdict(), verdict);
    player.slide("timeline", 0.4);
    assert!((4..12).contains(&player.play()["tower"]["floors"].as_u64().unwrap()));
    player.paste(&code);
    assert_eq!(player.verdict(), verdict);

    // The level opens on the design that it was begun with.
    let player = &mut player.restarted(Some("tent-pegs"));
    assert_eq!((player.design(), player.play()["rest"].is_null()), (player.solution(), true));
}

#[test]
fn every_skyspan_is_built_rebuilt_and_won_by_touch() {
    let player = &mut Player::new(None, [390, 844]);
    let library = player.library();
    let levels = library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone());
    for level in Vec::from_iter(levels.filter(|level| level.skyspan().is_some())) {
        let player = &mut Player::new(Some(&level.id), [390, 844]);
        player.works_close = true;
        player.build_solution();
        assert_eq!(player.design(), player.solution(), "{}", level.id);
        player.tap("start");
        assert_eq!(player.stack_to_the_end()["won"], true, "{}", level.id);
    }
}

#[test]
fn a_lost_stage_is_retried_from_its_rest_with_its_design_even_after_a_restart() {
    let player = &mut at_first_rest("goldsmiths-arch");
    player.rebuild_solution();
    let (design, rest) = (player.design(), player.play()["rest"].take());
    for restart in [false, true] {
        player.tap("start");
        lose(player);
        assert!(player.texts().contains(&"Stage 2 is lost".into()));
        match restart {
            true => *player = player.restarted(Some("goldsmiths-arch")),
            false => player.tap("stop"),
        }
        assert_eq!((player.design(), player.play()["rest"].take()), (design.clone(), rest.clone()));
    }
    player.tap("start");
    player.stack_to_a_rest();
    player.tap_all(["pause", "retrystage"]);
    assert_eq!((player.design(), player.play()["rest"].take()), (design, rest));
    player.tap_all(["pause", "stop", "confirm"]);
    assert_eq!((player.design(), player.play()["rest"].is_null()), (player.solution(), true));
}

#[test]
fn a_purse_cannot_be_overspent_but_a_dear_design_can_be_tested() {
    let player = &mut at_first_rest("ground-rent");
    let heavy = |beam: &Beam| match beam.material.properties().carries_wheels {
        true => Beam::new(beam.a, beam.b, sim::material::Material::ReinforcedRoad),
        false => Beam::new(beam.a, beam.b, sim::material::Material::Steel),
    };
    let dear = Vec::from_iter(player.design().beams().iter().map(heavy));
    player.build(&dear, 0.0);
    let design = player.design();
    player.tap("start");
    assert!(player.toast().ends_with("more than you have"));
    player.tap("loadtest");
    assert_eq!(player.verdict()["won"], true);
    assert!(player.texts().iter().any(|text| text.contains("Holds")));
    player.tap("stop");
    assert_eq!((player.design(), player.play()["rest"]["number"].take()), (design, 1.into()));
}

#[test]
fn the_endless_skyspan_ends_when_it_falls_and_has_its_own_bests() {
    let player = &mut Player::new(None, [390, 844]);
    player.tap("endless-skyspan");
    player.build_solution();
    player.tap("start");
    player.stack_to_a_rest();
    player.tap("start");
    lose(player);
    let residents = player.play()["tower"]["residents"].as_u64().unwrap() as u32;
    let forms = ["endless-skyspan", "endless"].map(|id| player.form(id));
    let saves = Saves::open(player.device.borrow().store.clone());
    assert_eq!(forms.map(|form| saves.bests(&form).scores), [vec![(residents, 5)], vec![]]);
    player.tap("stop");
    assert!(player.play()["rest"].is_null());
}

#[test]
fn the_other_floor_is_taken_by_its_button_or_its_key_and_neither_drops_one() {
    let player = &mut Player::new(Some("take-your-pick"), [390, 844]);
    player.drop_floor(0.0);
    let offer = |player: &mut Player| ["hook", "other"].map(|it| player.play()["tower"][it].take());
    let [hook, other] = offer(player);
    player.tap("swap");
    assert_eq!(offer(player), [other.clone(), hook.clone()]);
    player.key(Key::Char('s'));
    assert_eq!(offer(player), [hook, other]);
    assert!(player.play()["tower"]["aim"].is_number() && player.play()["tower"]["floors"] == 1);
}

#[test]
fn a_review_is_stepped_through_a_rest_and_still_leads_back_to_the_lost_stage() {
    let player = &mut at_first_rest("goldsmiths-arch");
    player.tap("start");
    lose(player);
    player.tap("review");
    player.key(Key::Char('f'));
    player.until("five floors", |play| play["tower"]["floors"] == 5);
    for _ in 0..2 * sim::TICKS_PER_SECOND {
        player.key(Key::Char('.'));
        assert!(player.play()["rest"].is_null());
    }
    player.slide("timeline", 0.1);
    player.tap("results");
    assert!(player.texts().contains(&"Retry stage".into()));
    player.tap("stop");
    assert_eq!(player.play()["rest"]["number"], 1);
}

#[test]
fn a_double_tap_that_misses_by_a_thumb_takes_the_other_floor_once() {
    let player = &mut Player::new(Some("rich-and-poor"), [390, 844]);
    player.drop_floor(0.0);
    let before = player.play()["tower"].take();
    let [corner, size] = player.button("swap");
    player.tap_at(corner + glam::Vec2::new(-18.0, 30.0));
    player.wait(0.1);
    player.tap_now(corner + size / 2.0);
    player.wait(0.1);
    assert!(before["other"].is_string() && player.play()["tower"]["hook"] == before["other"]);
    assert!(player.play()["tower"]["aim"].is_number());
}

#[test]
fn a_load_test_says_what_guys_do_once_there_are_some() {
    let player = &mut at_first_rest("tent-pegs");
    player.rebuild_solution();
    assert!(player.design().beams().iter().any(Beam::is_guy));
    player.tap("loadtest");
    player.verdict();
    assert!(player.texts().join(" ").contains("Guys cut the sway by"));
}
