//! What the card at the end of a run says.

use crate::player::{Player, code_of};
use paint::colour::AMBER;
use sim::{beam::Beam, geometry::Point, material::Material, run::Recording};

/// Whether the star over each of these captions is lit.
fn lit(player: &mut Player, captions: [&str; 3]) -> [bool; 3] {
    let seen = player.seen();
    captions.map(|caption| {
        let text = seen["texts"].as_array().unwrap().iter().find(|it| it["text"] == caption);
        let [x, y, width, _]: [f32; 4] =
            serde_json::from_value(text.expect(caption)["rect"].clone()).unwrap();
        player.host.game.picture().0.vertices().iter().any(|vertex| {
            let [aside, above] = [vertex.position[0] - x - width / 2.0, y - vertex.position[1]];
            vertex.colour == AMBER.0 && aside.abs() < 12.0 && (5.0..40.0).contains(&above)
        })
    })
}

#[test]
fn each_star_is_lit_by_its_own_goal() {
    let player = &mut Player::new(Some("first-span"), [1280, 720]);
    player.tap("skiptutorial");
    player.build_solution();
    let spare = [0, 600].map(|x| Beam::new(Point::new(x, 0), Point::new(300, 100), Material::Wood));
    player.build(&spare, 0.0);
    player.tap("start");
    player.results();
    assert_eq!(lit(player, ["Crossed", "In budget", "Nothing broke"]), [true, false, true]);
}

#[test]
fn a_lost_tower_has_no_best() {
    let player = &mut Player::new(Some("houseboat"), [390, 844]);
    (0..2).for_each(|_| player.drop_floor(0.0));
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.8);
    }
    player.results();
    let texts = player.texts();
    assert!(texts.contains(&"Not this time".into()), "{texts:?}");
    assert!(texts.iter().all(|text| !text.to_lowercase().contains("best")), "{texts:?}");
}

#[test]
fn a_shared_run_that_fell_has_no_price_to_beat() {
    let player = &mut Player::new(None, [390, 844]);
    let code = code_of(&player.level("level-banks"), &Recording::default());
    player.paste(&code);
    player.aftermath();
    player.tap("stop");
    player.build_solution();
    player.tap("start");
    player.results();
    assert!(player.texts().contains(&"You won where the shared run fell!".into()));
}
