use crate::{
    player::{FINGER, Player},
    tour::{SIZES, tour},
};
use game::input::{Input, Key};
use glam::Vec2;
use paint::Rect;
use platform::{Arrival, Insets};

pub fn check_controls(name: &str, player: &mut Player) {
    let seen = player.seen();
    let (dp, insets) = (seen["dp"].as_f64().unwrap() as f32, player.device.borrow().insets);
    let safe = Rect {
        min: Vec2::new(insets.left, insets.top),
        max: player.middle() * 2.0 - Vec2::new(insets.right, insets.bottom),
    };
    let ids = seen["buttons"].as_object().unwrap().keys();
    let buttons: Vec<_> = ids
        .map(|id| (id, player.button(id)))
        .map(|(id, [min, size])| (id, Rect { min, max: min + size }))
        .collect();
    let place = format!("{name} at {}", seen["size"]);
    assert!(!buttons.is_empty(), "{place}");
    assert!(seen["draw_calls"].as_u64().unwrap() <= 12, "{place}");
    for (id, rect) in &buttons {
        assert!(
            rect.size().min_element() >= 48.0 * dp - 0.01,
            "{id} is {} on {place}",
            rect.size()
        );
        assert!(safe.contains(rect.min) && safe.contains(rect.max), "{id} is cut off on {place}");
        for (other, with) in buttons.iter().filter(|(other, _)| other != id) {
            assert!(!rect.inset(0.1).overlaps(*with), "{id} overlaps {other} on {place}");
        }
    }
}

/// No text is cut, off the screen, under a card or on another.
pub fn check_texts(name: &str, player: &mut Player) {
    let seen = player.seen();
    let place = format!("{name} at {}", seen["size"]);
    let texts = Vec::from_iter(seen["texts"].as_array().unwrap().iter().map(|line| {
        let [x, y, width, height] = serde_json::from_value(line["rect"].clone()).unwrap();
        let words = line["text"].as_str().unwrap();
        assert_eq!(line["hidden"], false, "{words:?} is hidden on {place}");
        assert!(!words.ends_with('…') || words.ends_with("  …"), "{words:?} is cut on {place}");
        (words, Rect::new(x, y, width, height))
    }));
    for (index, (words, rect)) in texts.iter().enumerate() {
        for (other, with) in &texts[..index] {
            assert!(!rect.inset(1.0).overlaps(*with), "{words:?} is on {other:?} on {place}");
        }
    }
}

#[test]
fn on_every_screen_each_control_is_large_enough_and_each_text_is_whole() {
    for size in SIZES.into_iter().chain([[640, 360]]) {
        tour(size, &mut |name, player| {
            check_controls(name, player);
            check_texts(name, player);
            player
                .receive(Arrival::FileUnreadable("A level with a rather long name (2).rgs".into()));
            player.frame();
            check_controls(name, player);
            check_texts(&format!("{name}, with a toast,"), player);
        });
    }
}

#[test]
fn the_first_view_and_fit_show_every_start_flag_and_anchor() {
    for size in SIZES {
        let player = &mut Player::new(None, size);
        let ids = Vec::from_iter(player.library().entries().iter().map(|it| it.id.to_string()));
        for id in ids {
            let level = player.level(&id);
            if level.bridge().is_none() {
                continue;
            }
            let player = &mut Player::new(Some(&id), size);
            for _ in 0..2 {
                player.wait_for_camera();
                check_texts(&id, player);
                let room: [[f32; 2]; 2] =
                    serde_json::from_value(player.play()["room"].take()).unwrap();
                let trips = level.traffic().iter().flat_map(|trip| [trip.start, trip.flag]);
                for place in level.anchors().iter().map(|anchor| anchor.metres()).chain(trips) {
                    let at = player.pixel(place);
                    assert!(
                        Rect::around(room.map(Vec2::from)).contains(at),
                        "{place} of {id} at {size:?}"
                    );
                }
                player.pinch(player.middle(), player.middle() + 90.0, 3.0);
                player.key(Key::Char('0'));
            }
        }
    }
}

#[test]
fn controls_keep_clear_of_cut_outs_at_the_largest_ui_size() {
    for level in [None, Some("sandbox"), Some("room-with-a-view"), Some("endless")] {
        for size in [[844, 390], [390, 844], [360, 640]] {
            let player = &mut Player::new(level, size);
            player.device.borrow_mut().insets =
                Insets { left: 12.0, top: 24.0, right: 4.0, bottom: 8.0 };
            player.host.game.change_settings(|settings| settings.ui_size = 1.5);
            player.wait(0.5);
            check_controls(level.unwrap_or("title"), player);
        }
    }
}

#[test]
fn a_drag_that_ends_on_a_button_or_is_cancelled_presses_nothing() {
    let player = &mut Player::new(None, [844, 390]);
    let [corner, size] = player.button("map");
    let button = corner + size / 2.0;
    player.drag(Vec2::new(700.0, 200.0), button, 0.0);
    player.drag(button, Vec2::new(700.0, 200.0), 0.0);
    player.input(Input::Down(FINGER, button));
    player.input(Input::Cancel(FINGER));
    player.frame();
    assert_eq!(player.seen()["screen"], "title");
    player.tap("map");
    assert_eq!(player.seen()["screen"], "map");
}

#[test]
fn the_keyboard_alone_changes_a_setting_that_then_outlives_the_game() {
    let player = &mut Player::new(None, [1280, 720]);
    player.key(Key::Tab);
    while player.seen()["focus"] != "settings" {
        player.key(Key::Tab);
    }
    player.key(Key::Enter);
    while player.seen()["focus"] != "master" {
        player.key(Key::Tab);
    }
    player.key(Key::Left);
    player.key(Key::Back);
    assert_eq!(player.seen()["screen"], "title");
    assert_eq!(player.restarted(None).host.game.settings().master, 0.9);
    player.key(Key::Back);
    assert!(player.host.game.wants_to_quit());
}

#[test]
fn a_tutorial_can_be_skipped_and_replayed() {
    let teaching = |player: &mut Player| player.seen()["buttons"]["skiptutorial"].is_array();
    let player = &mut Player::new(Some("first-span"), [390, 844]);
    player.tap("skiptutorial");
    assert!(!teaching(player) && !teaching(&mut player.restarted(Some("first-span"))));
    ["pause", "settings", "page(2)", "tutorials"].iter().for_each(|id| player.tap(id));
    assert!(teaching(player));
}
