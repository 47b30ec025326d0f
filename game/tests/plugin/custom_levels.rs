//! Levels that players open from files.

use crate::player::{Player, RELEASED, solution_code};
use game::library::{Library, Shelf};
use glam::Vec2;
use platform::Arrival;
use std::fs;

/// A level of version 1, with no id of its own.
fn scene() -> String {
    fs::read_to_string(format!("{RELEASED}/scenes/my-bridge.rgs")).unwrap()
}

fn open(player: &mut Player, name: &str, bytes: impl Into<Vec<u8>>) {
    player.receive(Arrival::File { name: name.into(), bytes: bytes.into() });
}

fn custom_count(player: &mut Player) -> usize {
    player.library().on(Shelf::Custom).count()
}

/// The button of a custom level, which comes after all the game's own.
fn plot(custom: usize) -> String {
    format!("level({})", Library::new(Default::default()).entries().len() + custom)
}

#[test]
fn a_level_outlasts_a_restart_travels_in_exports_and_can_be_deleted() {
    let player = &mut Player::new(None, [390, 844]);
    open(player, "bridge.rgs", scene());
    player.build_solution();
    let player = &mut player.restarted(Some("sandbox"));
    player.tap_all(["pause", "map", &plot(0)]);
    assert_eq!(player.design(), player.solution());

    player.tap_all(["pause", "settings", "page(2)", "export", "back"]);
    let other = &mut Player::new(Some("sandbox"), [390, 844]);
    other.paste(&player.device.borrow().clipboard);
    other.tap_all(["pause", "map", &plot(0)]);
    assert_eq!(other.design(), player.design());

    other.tap_all(["pause", "deletelevel", "close"]);
    assert_eq!(custom_count(other), 1);
    other.tap_all(["deletelevel", "confirmdeletelevel"]);
    assert_eq!((custom_count(other), custom_count(&mut other.restarted(None))), (0, 0));
}

#[test]
fn a_renamed_file_is_the_same_level_with_the_same_design_and_codes() {
    let with_id = scene().replace("Id<str:\"\">", "Id<str:\"bridge-3f9a2c\">");
    for scene in [scene(), with_id] {
        let player = &mut Player::new(None, [390, 844]);
        open(player, "bridge.rgs", scene.clone());
        player.build_solution();
        let (id, design) = (player.play()["level"].take(), player.design());
        let code = solution_code(&player.level(id.as_str().unwrap()));
        for name in ["bridge (1).rgs", "attachment.txt"] {
            open(player, name, scene.clone());
            assert_eq!(
                (player.play()["level"].take(), player.design()),
                (id.clone(), design.clone())
            );
        }
        assert_eq!(custom_count(player), 1);

        let friend = &mut Player::new(None, [390, 844]);
        open(friend, "bridge (1).rgs", scene);
        friend.paste(&code);
        assert_eq!(friend.verdict()["stars"], 3);
    }
}

#[test]
fn a_level_that_its_author_has_changed_still_plays_its_old_codes() {
    let player = &mut Player::new(None, [390, 844]);
    open(player, "bridge.rgs", scene());
    let code = solution_code(&player.level("custom:bridge"));
    open(player, "bridge.rgs", scene().replace("Kind[Id<u32:1>", "Kind[Id<u32:3>"));
    let player = &mut player.restarted(None);
    player.paste(&code);
    assert!(player.toast().contains("remade"));
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn a_file_in_the_levels_folder_is_taken_in_once_and_again_when_it_changes() {
    let player = &mut Player::new(None, [390, 844]);
    player.device.borrow_mut().levels_folder = vec![("a.rgs".into(), scene().into())];
    player.tap_all(["map", "back"]);
    assert_eq!(player.level("custom:a").name, "My Bridge");
    player.device.borrow_mut().levels_folder[0].1 = scene().replace("My Bridge", "Ours").into();
    player.tap("map");
    assert_eq!((player.level("custom:a").name.as_str(), custom_count(player)), ("Ours", 1));
}

#[test]
fn a_file_is_known_by_what_it_holds_in_any_encoding() {
    let utf_16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let player = &mut Player::new(None, [390, 844]);
    let picture = include_bytes!("../../../docs/images/game.png");
    for bytes in
        [picture.to_vec(), [&picture[..999], b"SPIRE SAVEDCITY"].concat(), b"Dear Sam".into()]
    {
        open(player, "photo.png", bytes);
        assert_eq!(player.toast(), "photo.png is not a level, an export or a code.");
    }
    open(
        player,
        "export.txt",
        utf_16(&fs::read_to_string(format!("{RELEASED}/export.txt")).unwrap()),
    );
    assert_eq!(player.toast(), "Progress imported.");
    open(player, "bridge.rgs", utf_16(&scene().replace("My Bridge", "Pont d’été")));
    assert_eq!(player.level("custom:bridge").name, "Pont d’été");
    let code = solution_code(&player.level("uphill"));
    open(player, "code.txt", utf_16(&code));
    assert_eq!(player.play()["level"], "uphill");
}

#[test]
fn another_level_in_a_file_of_the_same_name_replaces_nothing() {
    let other = fs::read_to_string(format!("{RELEASED}/scenes/the-ruin.rgs")).unwrap();
    let other = other.replace("Id<str:\"the-ruin\">", "Id<str:\"\">");
    let player = &mut Player::new(None, [390, 844]);
    for _ in 0..2 {
        for (scene, id) in [(scene(), "custom:level"), (other.clone(), "custom:level 2")] {
            open(player, "level.rgs", scene);
            assert_eq!(player.play()["level"], id);
        }
    }
    assert_eq!(custom_count(player), 2);
}

#[test]
fn a_long_shelf_scrolls_to_its_last_level() {
    let player = &mut Player::new(None, [844, 390]);
    for number in 10..30 {
        let with_id = scene().replace("Id<str:\"\">", &format!("Id<str:\"n{number}\">"));
        open(player, "level.rgs", with_id);
    }
    player.tap_all(["pause", "map", "mylevels"]);
    assert!(player.seen()["buttons"][plot(19)].is_null());
    let middle = player.middle();
    (0..8)
        .for_each(|_| player.drag(middle * Vec2::new(1.0, 1.6), middle * Vec2::new(1.0, 0.6), 0.0));
    assert_eq!(player.seen()["screen"], "mylevels", "a drag presses no row");
    player.wait(2.0);
    player.tap(&plot(19));
    assert_eq!(player.play()["level"], "custom:n29");
}
