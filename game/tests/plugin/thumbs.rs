//! Input as real hands make it: inexact, doubled, and from the edge of the screen.

use crate::{
    player::{FINGER, Player},
    tour::SIZES,
};
use game::input::{Input, Key};
use glam::{DVec2, Vec2};
use platform::Arrival;
use sim::geometry::Point;

/// Does as the tutorial asks, missing everything by up to 20 dp, until it asks for the test.
fn follow_lesson(player: &mut Player, random: &mut fastrand::Rng) {
    let dp = player.seen()["dp"].as_f64().unwrap() as f32;
    let mut miss = || Vec2::from_angle(random.f32() * 7.0) * random.f32().sqrt() * 20.0 * dp;
    for _ in 0..16 {
        player.wait_for_camera();
        let (texts, stroke) = (player.texts(), player.play()["lesson"].take());
        let says = |words: &str| texts.iter().any(|text| text.contains(words));
        if let Ok(ends) = serde_json::from_value::<[Point; 2]>(stroke) {
            let (before, [from, to]) =
                (player.design(), ends.map(|end| player.pixel(end.metres())));
            player.drag(from + miss(), to + miss(), 4.0);
            assert_ne!(player.design(), before, "{}", player.toast());
            continue;
        }
        let button = match () {
            _ if says("Send the traffic") => return,
            _ if says("Pick Road") => "material(road)",
            _ if says("pick Wood") => "material(wood)",
            _ => "startover",
        };
        let [corner, size] = player.button(button);
        player.tap_at(corner + size / 2.0 + miss());
    }
    panic!("the lesson goes on for ever: {:?}", player.design());
}

#[test]
fn the_bridge_lesson_is_won_by_a_thumb_that_misses_by_20_dp() {
    for size in SIZES {
        for seed in 0..8 {
            let player = &mut Player::new(Some("first-span"), size);
            follow_lesson(player, &mut fastrand::Rng::with_seed(seed));
            assert_eq!(player.design(), player.solution(), "seed {seed} at {size:?}");
        }
    }
}

#[test]
fn the_bridge_lesson_takes_up_whatever_the_player_has_drawn() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut kept = 0;
    for _ in 0..40 {
        let player = &mut Player::new(Some("first-span"), [1280, 720]);
        let start = player.solution().beams()[0].a.metres();
        let end = start + DVec2::new(1.0 + 4.0 * random.f64(), random.f64() - 0.5);
        player.drag_metres(start.into(), end.into());
        let own = player.design();
        follow_lesson(player, &mut random);
        kept += usize::from(own.beams().iter().all(|beam| player.design().beams().contains(beam)));
        player.tap("start");
        assert_eq!(player.verdict()["won"], true, "{own:?}");
    }
    assert!(kept >= 36, "{kept}");
}

#[test]
fn a_stray_beam_that_would_cost_a_star_is_not_passed_over() {
    let player = &mut Player::new(Some("first-span"), [844, 390]);
    player.drag_metres([0.0, 0.0], [2.0, 3.0]);
    follow_lesson(player, &mut fastrand::Rng::with_seed(1));
    player.tap("start");
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn the_view_that_comes_closer_keeps_every_anchor() {
    let player = &mut Player::new(Some("bell-ropes"), [390, 844]);
    let before = player.play()["pixels_per_metre"].as_f64();
    let (level, road) = (player.level("bell-ropes"), player.solution().beams()[0]);
    player.build(&[road], 0.0);
    player.wait_for_camera();
    assert!(player.play()["pixels_per_metre"].as_f64() > before);
    assert!(level.anchors().iter().all(|it| (10.0..380.0).contains(&player.pixel(it.metres()).x)));
}

#[test]
fn a_replayed_lesson_starts_empty_and_keeps_the_old_bridge() {
    let player = &mut Player::new(Some("first-span"), [390, 844]);
    player.build_solution();
    player.tap_all(["pause", "settings", "page(2)", "tutorials"]);
    assert!(player.design().beams().is_empty() && player.play()["lesson"].is_array());
    player.tap_all(["tools", "designs", "design(1)"]);
    assert_eq!(player.design(), player.solution());
}

#[test]
fn the_tower_lesson_is_won_by_taps_anywhere_and_a_little_late() {
    for size in SIZES {
        let player = &mut Player::new(Some("first-floors"), size);
        let mut random = fastrand::Rng::with_seed(1);
        while player.play()["verdict"].is_null() {
            player.drop_floor(0.25 * (random.f64() - 0.5));
        }
        assert_eq!(player.verdict()["won"], true);
    }
}

#[test]
fn a_swipe_from_any_edge_drops_nothing_and_a_tap_there_does() {
    let player = &mut Player::new(Some("endless"), [390, 844]);
    player.wait(2.0);
    for from in [[2.0, 400.0], [388.0, 400.0], [195.0, 842.0], [195.0, 2.0]].map(Vec2::from) {
        let to = from.lerp(player.middle(), 0.5);
        player.drag(from, to, 0.0);
        player.input(Input::Down(FINGER, from));
        player.input(Input::Cancel(FINGER));
        player.wait(0.1);
        assert!(player.play()["tower"]["aim"].is_number(), "{from}");
    }
    player.tap_at(Vec2::new(10.0, 400.0));
    player.frame();
    assert!(player.play()["tower"]["aim"].is_null());
}

#[test]
fn tap_then_tap_builds_even_if_each_is_doubled_and_cancel_drops_what_floats() {
    let player = &mut Player::new(Some("level-banks"), [844, 390]);
    let road = player
        .solution()
        .beams()
        .iter()
        .copied()
        .find(|it| it.material.properties().carries_wheels)
        .unwrap();
    for end in road.ends() {
        let at = player.pixel(end.metres());
        player.tap_at(at);
        player.tap_now(at + 5.0);
    }
    assert!(player.design().beams() == [road] && !player.has("cancel"));
    for floats in [&[Key::Ctrl('a'), Key::Ctrl('c'), Key::Ctrl('v')][..], &[Key::Char('a')]] {
        floats.iter().for_each(|&key| player.key(key));
        if !player.has("cancel") {
            player.drag_metres(road.b.metres().into(), (road.b.metres() + DVec2::X * 5.0).into());
        }
        player.tap("start");
        assert!(player.play()["tick"].is_null() && player.toast().contains("or cancel"));
        player.tap("cancel");
        assert!(player.design().beams() == [road] && !player.has("cancel"));
    }
}

#[test]
fn the_browsers_back_steps_back_and_is_given_up_at_the_title() {
    let player = &mut Player::new(Some("level-banks"), [390, 844]);
    for (screen, claimed) in [("play", true), ("map", true), ("title", false)] {
        player.receive(Arrival::Back);
        assert_eq!(
            (&player.seen()["screen"], player.device.borrow().back_claimed),
            (&screen.into(), claimed)
        );
    }
}

#[test]
fn a_swipe_turns_the_map_and_opens_nothing() {
    let player = &mut Player::new(None, [390, 844]);
    player.tap("map");
    for (from, to, level) in [(300.0, 210.0, 8), (100.0, 300.0, 0), (100.0, 300.0, 0)] {
        player.drag(Vec2::new(from, 400.0), Vec2::new(to, 420.0), 3.0);
        assert!(player.has(&format!("level({level})")));
    }
}

#[test]
fn a_trackpad_pans_and_the_overview_goes_to_the_place_touched() {
    let player = &mut Player::new(Some("grand-crossing"), [390, 844]);
    let scale = |player: &mut Player| player.play()["pixels_per_metre"].as_f64().unwrap();
    let (origin, fitted) = (player.pixel(DVec2::ZERO), scale(player));
    player.input(Input::Scroll(Vec2::new(30.0, -20.0), player.middle()));
    player.frame();
    assert!(player.pixel(DVec2::ZERO).abs_diff_eq(origin + Vec2::new(30.0, -20.0), 0.1));
    assert_eq!(scale(player), fitted);
    player.tap("zoom");
    player.wait_for_camera();
    let anchor = player.level("grand-crossing").anchors().iter().max().unwrap().metres();
    let [corner, size] = player.button("overview");
    player.tap_at(corner + size * Vec2::new(0.75, 0.5));
    player.wait_for_camera();
    assert!(scale(player) > 25.0 && (0.0..390.0).contains(&player.pixel(anchor).x));
}

#[test]
fn the_ui_size_waits_for_the_finger_and_all_of_its_travel_counts() {
    for size in [[390, 844], [1280, 720]] {
        let player = &mut Player::new(None, size);
        player.tap_all(["settings", "page(1)"]);
        let mut sizes = Vec::new();
        for share in [0.1, 0.3, 0.5, 0.7, 0.95] {
            let (before, [corner, size]) = (player.seen()["dp"].take(), player.button("uisize"));
            let to = corner + size * Vec2::new(share, 0.5);
            player.pull(corner + size / 2.0, to, 0.0);
            assert_eq!(player.seen()["dp"], before);
            player.input(Input::Up(FINGER, to));
            player.wait(0.4);
            sizes.push(player.seen()["dp"].as_f64().unwrap());
        }
        assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
    }
}

#[test]
fn fullscreen_is_on_only_once_the_window_is() {
    let player = &mut Player::new(None, [1280, 720]);
    for _refused in 0..2 {
        player.key(Key::Fullscreen);
        assert_eq!(player.host.game.follow_fullscreen(false), Some(true));
        assert!(!player.host.game.settings().fullscreen);
    }
    player.host.game.follow_fullscreen(true);
    assert!(player.host.game.settings().fullscreen);
}

#[test]
fn relaxed_swing_takes_a_tower_with_no_floors_and_says_that_it_leaves_another() {
    let swing = |floors| {
        let player = &mut Player::new(Some("endless"), [390, 844]);
        (0..floors).for_each(|_| player.drop_floor(0.0));
        player.wait(1.0);
        player.tap_all(["pause", "settings", "page(1)", "relaxedswing"]);
        assert!(player.toast().contains("already begun keeps its pace"));
        player.tap_all(["back", "close"]);
        (player.play()["tick"].as_u64().unwrap() < 100, player.play()["tower"]["floors"] == floors)
    };
    assert_eq!([0, 2].map(swing), [(true, true), (false, true)]);
}

#[test]
fn space_pauses_a_test_whatever_had_the_focus() {
    let player = &mut Player::new(Some("level-banks"), [1280, 720]);
    player.build_solution();
    player.tap("start");
    player.results();
    while player.seen()["focus"] != "stop" {
        player.key(Key::Tab);
    }
    for keys in [&[Key::Enter][..], &[Key::Char('r'), Key::Tab]] {
        keys.iter().chain(&[Key::Char('p'), Key::Space]).for_each(|&key| player.key(key));
        let tick = player.play()["tick"].take();
        player.wait(0.3);
        assert!(
            tick.is_number() && player.play()["tick"] == tick && player.seen()["paused"] == false
        );
    }
}
