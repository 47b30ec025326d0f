//! The second tap of a double tap never acts on something that the first one revealed.

use crate::player::Player;
use glam::Vec2;

/// Taps a button, and again this much later and a little to one side.
fn double_tap(player: &mut Player, id: &str, seconds: f64) {
    player.settle();
    let [corner, size] = player.button(id);
    player.tap_now(corner + size / 2.0);
    player.wait(seconds);
    player.tap_now(corner + size / 2.0 + Vec2::new(6.0, -4.0));
}

#[test]
fn it_opens_starts_and_resumes_once() {
    for size in [[390, 844], [844, 390], [1280, 720]] {
        for seconds in [0.0, 0.1, 0.2] {
            let player = &mut Player::new(None, size);
            double_tap(player, "map", seconds);
            assert_eq!(player.seen()["screen"], "map");
            player.open_from_map("level-banks");
            player.build_solution();
            double_tap(player, "start", seconds);
            assert!(player.play()["tick"].is_number());

            let player = &mut Player::new(Some("endless"), size);
            player.wait(2.0);
            double_tap(player, "pause", seconds);
            assert_eq!(player.seen()["paused"], true);
            double_tap(player, "close", seconds);
            player.wait(0.2);
            assert!(player.seen()["paused"] == false && player.play()["tower"]["aim"].is_number());
        }
    }
}

#[test]
fn a_button_that_stays_takes_both_taps_and_a_slow_second_tap_acts() {
    let player = &mut Player::new(Some("level-banks"), [1280, 720]);
    player.build_solution();
    double_tap(player, "undo", 0.1);
    assert_eq!(player.design().beams().len(), player.solution().beams().len() - 2);
    double_tap(player, "start", 0.4);
    assert!(player.play()["tick"].is_null(), "the second tap stopped the test");
}

#[test]
fn results_that_come_up_under_a_finger_do_not_take_its_tap() {
    let player = &mut Player::new(Some("level-banks"), [390, 844]);
    player.build_solution();
    player.tap("start");
    player.until("the results", |play| play["overlay"] == "results");
    for level in ["level-banks", "room-with-a-view"] {
        player.wait(0.3);
        player.tap("level(3)");
        assert_eq!(player.play()["level"], level);
    }
}
