//! A level's list of designs, and undo.

use crate::{building::sandbox, player::Player};
use game::input::{Input, Key};
use glam::DVec2;
use platform::Arrival;
use saves::{LevelId, Saves};
use sim::{beam::Beam, geometry::Point, material::Material};

fn with_solution() -> Player {
    let mut player = Player::new(Some("level-banks"), [390, 844]);
    player.build_solution();
    player
}

#[test]
fn a_reset_can_be_undone_after_another_design_the_map_and_a_restart() {
    let player = &mut with_solution();
    let solution = player.solution();
    player.tap_all(["tools", "reset", "confirmreset", "tools", "designs", "newdesign"]);
    player.build(&solution.beams()[..1], 0.0);
    player.tap_all(["pause", "map", "level(2)", "undo"]);
    assert_eq!(player.play()["beams"], 0, "the second design kept its own undo");
    player.tap_all(["tools", "designs", "design(1)"]);

    let restarted = &mut player.restarted(Some("level-banks"));
    for player in [restarted, player] {
        assert_eq!(player.play()["beams"], 0);
        player.tap("undo");
        assert_eq!(player.design(), solution);
    }
}

#[test]
fn a_cleared_design_stays_in_the_list_after_new_work_and_a_restart() {
    let player = &mut with_solution();
    let solution = player.solution();
    [Key::Ctrl('a'), Key::Delete].into_iter().for_each(|key| player.key(key));
    player.build(&solution.beams()[..1], 0.0);
    let player = &mut player.restarted(Some("level-banks"));
    player.tap_all(["tools", "designs", "cleared(1)"]);
    assert_eq!(player.design(), solution);
    player.tap_all(["tools", "designs"]);
    assert_eq!(player.listed_designs(), ["design(1)", "design(2)"]);
}

#[test]
fn the_best_win_is_always_listed_and_deleting_asks_first() {
    let player = &mut with_solution();
    player.tap("start");
    player.results();
    player.tap_all(["stop", "undo", "tools", "designs"]);
    assert_eq!(player.listed_designs(), ["bestwin", "design(1)"]);
    player.tap_all(["deletedesign(1)", "close"]);
    assert_ne!(player.play()["beams"], 0);
    player.tap_all(["deletedesign(1)", "confirm", "bestwin"]);
    assert_eq!(player.design(), player.solution());
}

#[test]
fn a_design_that_its_level_no_longer_allows_is_mended_only_as_a_copy_and_on_request() {
    let solution = with_solution().solution();
    let cable = Beam::new(Point::new(0, 0), Point::new(0, 700), Material::Cable);
    let stored: sim::design::Design = solution.beams().iter().copied().chain([cable]).collect();
    let (store, id) =
        (std::rc::Rc::new(platform::Memory::default()), LevelId::built_in("level-banks"));
    let mut saves = Saves::open(store.clone());
    let (mut open, _) = saves.open_design(&id, 1);
    saves.save_design(&mut open, &stored);

    let player = &mut Player::with_store(Some("level-banks"), [390, 844], store);
    player.tap_all(["start", "close"]);
    assert_eq!(player.design(), stored);
    player.tap_all(["start", "confirm"]);
    assert_eq!(player.design(), solution);
    let kept = saves.designs(&id).into_iter().map(|saved| saved.beams.unwrap().read().design);
    assert_eq!(Vec::from_iter(kept), [stored, solution]);
}

#[test]
fn undo_drops_a_floating_paste_or_a_beam_in_hand_and_nothing_else() {
    let undos: [fn(&mut Player); 2] =
        [|player| player.tap("undo"), |player| player.key(Key::Ctrl('z'))];
    for undo in undos {
        let (mut player, corner) = sandbox([1280, 720]);
        player.drag_metres(corner.into(), (corner + DVec2::X * 4.0).into());
        [Key::Ctrl('a'), Key::Ctrl('c'), Key::Ctrl('v')]
            .into_iter()
            .for_each(|key| player.key(key));
        undo(&mut player);
        player.tap_at(player.middle());
        assert_eq!(player.play()["beams"], 1);

        player.key(Key::Char('b'));
        let [from, to] = [corner, corner + DVec2::splat(2.0)].map(|place| player.pixel(place));
        player.pull(from, to, 0.0);
        player.key(Key::Char('z'));
        player.input(game::input::Input::Up(crate::player::FINGER, to));
        assert_eq!(player.play()["beams"], 1);
    }
}

#[test]
fn a_design_is_named_by_keys_or_by_the_devices_own_text_box() {
    let player = &mut Player::new(Some("level-banks"), [390, 844]);
    let name = |player: &mut Player| player.seen()["labels"]["design(1)"]["label"].take();
    player.build_solution();
    player.tap_all(["tools", "designs", "renamedesign(1)"]);
    "Pont zz".chars().for_each(|letter| {
        player.input(Input::KeyDown(Key::Char(letter.to_ascii_lowercase())));
        player.input(Input::Text(letter));
    });
    [Key::Backspace, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!((name(player), player.design()), ("Pont z".into(), player.solution()));

    player.tap("renamedesign(1)");
    player.receive(Arrival::Typed(" { $x } <b>\r\n".into()));
    let player = &mut player.restarted(Some("level-banks"));
    player.tap_all(["tools", "designs"]);
    assert_eq!(name(player), "{ $x } <b>");
}
