use crate::player::{FINGER, Player};
use game::input::{Input, Key};
use serde_json::Value;

/// Taps at the same moments of play until the endless tower falls.
fn endless(rate: f64, mut meddle: impl FnMut(&mut Player)) -> Value {
    let player = &mut Player::new(Some("endless"), [844, 390]);
    player.rate = rate;
    let (mut played, mut next_tap) = (0.0, 1.4021);
    while player.play()["verdict"].is_null() {
        if next_tap < played + 1.0 / rate {
            let (when, at) = (player.now + next_tap - played, player.middle());
            player.host.input(when, Input::Down(FINGER, at));
            player.host.input(when, Input::Up(FINGER, at));
            next_tap += 2.1;
        }
        player.frame();
        played += 1.0 / rate;
        meddle(player);
    }
    player.verdict()
}

#[test]
fn frame_rate_resizes_and_long_pauses_change_nothing() {
    let expected = endless(60.0, |_| {});
    assert!(expected["floors"].as_u64().unwrap() >= 2, "{expected}");
    assert_eq!(endless(30.0, |_| {}), expected);
    assert_eq!(endless(144.0, |_| {}), expected);

    let falling = |player: &mut Player| player.play()["tower"]["aim"].is_null();
    let resize = |player: &mut Player| {
        if falling(player) {
            (player.surface.width, player.surface.height) =
                (player.surface.height, player.surface.width);
        }
    };
    assert_eq!(endless(60.0, resize), expected);

    let mut pauses = 0;
    let pause = |player: &mut Player| {
        if falling(player) && player.play()["verdict"].is_null() {
            player.input(Input::Attention(false));
            player.now += 3600.0;
            player.frame();
            player.input(Input::Attention(true));
            player.input(Input::KeyDown(Key::Space));
            pauses += 1;
        }
    };
    assert_eq!(endless(60.0, pause), expected);
    assert!(pauses > 10);
}

#[test]
fn the_tap_that_starts_a_tower_drops_nothing_and_one_key_rebuilds() {
    let player = &mut Player::new(None, [390, 844]);
    player.tap("endless");
    player.wait(3.0);
    assert!(player.play()["tower"]["aim"].is_number() && player.play()["tower"]["floors"] == 0);
    for rebuild in [Some(Key::Space), Some(Key::Char('r')), Some(Key::Enter), None] {
        (0..3).for_each(|_| player.drop_floor(0.0));
        while player.play()["verdict"].is_null() {
            player.drop_floor(0.45);
        }
        player.results();
        assert!(player.play()["tower"]["fallen"].as_u64().unwrap() > 0, "the floors really topple");
        match rebuild {
            Some(key) => player.key(key),
            None => player.tap_at(glam::Vec2::new(60.0, 200.0)),
        }
        player.wait(2.0);
        assert!(player.play()["verdict"].is_null() && player.play()["tower"]["floors"] == 0);
    }
}

#[test]
fn a_skyspan_is_designed_tested_and_built_by_touch() {
    let player = &mut Player::new(None, [844, 390]);
    player.tap("skyspan");
    player.tap("start");
    assert_eq!(player.seen()["toast"], "Lay road under the whole plinth first");
    player.build_solution();
    player.tap("loadtest");
    assert_eq!(player.verdict()["won"], true);
    ["stop", "start"].iter().for_each(|id| player.tap(id));
    assert_eq!(player.stack_to_the_end()["stars"], 3);
}

#[test]
fn a_resting_thumb_swallows_no_drop_and_an_abandoned_tower_keeps_its_best() {
    let player = &mut Player::new(Some("endless"), [390, 844]);
    player.drop_floor(0.0);
    player.input(Input::Down(game::input::Pointer::Finger(9), glam::Vec2::new(40.0, 500.0)));
    player.input(Input::Attention(false));
    let saves = saves::Saves::open(player.device.borrow().store.clone());
    assert!(saves.bests(&player.form("endless")).floors == 1);

    let player = &mut Player::new(Some("first-floors"), [390, 844]);
    player.wait(1.0);
    player.input(Input::Down(game::input::Pointer::Finger(9), glam::Vec2::new(40.0, 500.0)));
    player.wait(2.0);
    player.drop_floor(0.0);
    assert_eq!(player.play()["tower"]["floors"], 2);
    player.input(Input::Down(game::input::Pointer::Finger(9), glam::Vec2::new(40.0, 500.0)));
    player.tap("pause");
    assert_eq!(player.seen()["paused"], true);
}

/// Privacy modes round a page's clock down to 17 ms, and a tap is timed by that clock.
#[test]
fn a_coarse_clock_still_allows_a_perfect_drop_on_every_floor() {
    let coarse = |seconds: f64| (seconds / 0.017).floor() * 0.017;
    for rate in [60.0, 120.0] {
        let player = &mut Player::new(Some("endless"), [390, 844]);
        let (mut last, mut taps) = (f64::NAN, 0);
        while player.play()["tower"]["floors"] != 30 {
            player.now += 1.0 / rate;
            assert!(player.now < 300.0 && player.play()["verdict"].is_null());
            let (now, at) = (player.now, player.middle());
            player.host.frame(coarse(now), player.surface, 1.0);
            let aim = player.play()["tower"]["aim"].as_f64().unwrap_or(f64::NAN);
            if aim.abs() < 0.1 && aim.abs() < std::mem::replace(&mut last, aim).abs() {
                // Anywhere in the first half of the frame.
                let when = coarse(now + f64::from(taps % 5) / 10.0 / rate);
                player.host.input(when, Input::Down(FINGER, at));
                player.host.input(when, Input::Up(FINGER, at));
                taps += 1;
            }
            last = aim;
        }
        assert_eq!(player.play()["tower"]["chain"], 30, "at {rate} frames a second");
    }
}
