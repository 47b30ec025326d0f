//! Hints, followed by touch.

use crate::player::Player;
use sim::beam::Beam;

fn with_half_a_bridge(id: &str, size: [u32; 2]) -> Player {
    let mut player = Player::new(Some(id), size);
    let road = Vec::from_iter(player.solution().beams().iter().copied().filter(Beam::is_road));
    player.build(&road, 0.0);
    player
}

fn follow(player: &mut Player) -> usize {
    let mut changes = 0;
    while player.hint()["step"] == "change" {
        player.tap("followhint");
        changes += 1;
    }
    assert_eq!(player.hint()["step"], "holds");
    changes
}

#[test]
fn the_idea_comes_in_words_and_then_ghosts_that_a_thumb_can_trace() {
    let player = &mut with_half_a_bridge("the-old-arch", [390, 844]);
    let (road, hint) = (player.design(), player.level("the-old-arch").hint.clone());
    player.tap("hint");
    assert_eq!(player.hint()["step"], "words");
    assert!(player.texts().join(" ").contains(&hint));
    player.tap("showhint");
    while let Ok(ghost) = serde_json::from_value::<Beam>(player.hint()["new"].take()) {
        let before = player.design();
        player.build(&[ghost], 12.0);
        assert_ne!(player.design(), before);
    }
    assert_eq!(player.hint()["step"], "holds");
    assert!(road.beams().iter().all(|beam| player.design().beams().contains(beam)));
    player.tap("start");
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn each_change_that_a_hint_makes_can_be_undone_and_they_open_a_drawbridge() {
    let player = &mut with_half_a_bridge("meet-in-the-middle", [844, 390]);
    let road = player.design();
    player.tap_all(["hint", "showhint"]);
    (0..follow(player)).for_each(|_| player.tap("undo"));
    assert_eq!(player.design(), road);
    follow(player);
    player.tap("start");
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn hints_carry_a_staged_tower_from_rest_to_rest() {
    let player = &mut Player::new(Some("goldsmiths-arch"), [1280, 720]);
    let mut rests = 0;
    while player.play()["verdict"].is_null() {
        player.tap_all(["hint", "showhint"]);
        follow(player);
        player.tap("start");
        while player.play()["rest"].is_null() && player.play()["verdict"].is_null() {
            player.drop_floor(0.0);
        }
        rests += 1;
    }
    assert!(rests > 1 && player.verdict()["won"] == true);
}

#[test]
fn a_level_opens_with_an_errand_and_a_tower_has_its_hint_in_the_pause_menu() {
    let player = &mut Player::new(Some("houseboat"), [390, 844]);
    let level = player.level("houseboat");
    player.frame();
    assert_eq!(player.toast(), level.brief);
    player.tap("pause");
    assert!(!player.texts().join(" ").contains(&level.hint));
    player.tap("hint");
    assert!(player.texts().join(" ").contains(&level.hint));
}

#[test]
fn the_cross_on_a_beam_that_is_to_go_takes_it_out() {
    let player = &mut with_half_a_bridge("level-banks", [390, 844]);
    player.tap("truss");
    player.tap_all(["hint", "showhint"]);
    let old: Beam = serde_json::from_value(player.hint()["old"].take()).unwrap();
    player.wait_for_camera();
    let at = player.pixel(old.middle());
    player.tap_at(at);
    assert!(!player.design().beams().contains(&old));
}
