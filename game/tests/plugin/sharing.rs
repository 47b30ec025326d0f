use crate::player::Player;
use game::input::Key;
use platform::Arrival;
use sim::{code, design::Beam, geometry::Point, material::Material, run::Play};

fn winner() -> (Player, serde_json::Value) {
    let mut player = Player::new(Some("level-banks"), [844, 390]);
    player.build_solution();
    player.tap("start");
    let verdict = player.verdict();
    player.results();
    (player, verdict)
}

#[test]
fn a_shared_run_replays_and_leaves_the_viewers_design_and_record_alone() {
    let (mut author, verdict) = winner();
    author.tap("share");
    let code = author.device.borrow().clipboard.clone();

    let viewer = &mut Player::new(Some("level-banks"), [390, 844]);
    let own = viewer.solution();
    viewer.build(&own.beams()[..1], 0.0);
    let own = viewer.design();
    viewer.device.borrow_mut().clipboard =
        format!("Look: \"{}\r\n> {}\", neat?", &code[..20], &code[20..]);
    viewer.key(Key::Ctrl('v'));
    assert_eq!(viewer.verdict(), verdict);
    viewer.results();
    viewer.tap("stop");
    assert_eq!(viewer.design(), own);
    assert_eq!(viewer.restarted(Some("level-banks")).design(), own);
    assert!(
        saves::Saves::open(viewer.device.borrow().store.clone()).record("level-banks").is_none()
    );
}

#[test]
fn a_bad_code_or_file_is_named_and_changes_nothing() {
    let player = &mut Player::new(None, [390, 844]);
    let library = player.host.app().library();
    let level = library.level(library.find("level-banks").unwrap()).clone();
    let girder = Beam::new(Point::new(0, 0), Point::new(1000, 0), Material::Road);
    let illegal = code::encode(&level, &Play { design: vec![girder].into(), ..Play::default() });
    let unknown =
        code::encode(&sim::level::Level { id: "<b>".into(), ..(*level).clone() }, &Play::default());
    let cases = [
        (Arrival::Text("hello".into()), "No code found"),
        (Arrival::Text(illegal[..illegal.len() - 9].into()), "cut short"),
        (Arrival::Text(illegal), "not allowed. Too long"),
        (Arrival::Text(unknown), "do not have: “<b>”"),
        (Arrival::File { name: "x.rgs".into(), bytes: b"PK".into() }, "not a level"),
    ];
    for (arrival, cause) in cases {
        player.device.borrow_mut().arrivals.push(arrival);
        player.frame();
        let seen = player.seen();
        assert!(
            seen["screen"] == "title" && seen["toast"].as_str().unwrap().contains(cause),
            "{seen}"
        );
        player.wait(8.0);
    }
}

#[test]
fn exported_progress_arrives_on_another_device() {
    let (mut old, _) = winner();
    ["map", "settings", "page(2)", "export"].iter().for_each(|id| old.tap(id));
    let new = &mut Player::new(Some("level-banks"), [844, 390]);
    new.paste(&old.device.borrow().clipboard);
    assert_eq!(new.design(), new.solution());
    assert_eq!(
        saves::Saves::open(new.device.borrow().store.clone()).record("level-banks").unwrap().stars,
        3
    );
}

#[test]
fn a_level_dropped_on_a_window_that_is_not_in_front_waits_for_the_player() {
    let player = &mut Player::new(None, [1280, 720]);
    player.input(game::input::Input::Attention(false));
    player.host.app().open_path("../data/templates/tower.rgs".as_ref());
    player.wait(1.0);
    assert!(player.play()["level"] == "custom:tower" && player.seen()["paused"] == true);
    player.host.app().open_path("nowhere.rgs".as_ref());
    player.frame();
    assert!(player.seen()["toast"].as_str().unwrap().starts_with("Could not open nowhere.rgs"));
}

#[test]
fn a_custom_level_opens_from_a_file_and_keeps_its_own_saves() {
    let (mut player, _) = winner();
    let bytes = include_bytes!("../../../data/levels/level-banks.rgs").into();
    player
        .device
        .borrow_mut()
        .arrivals
        .push(Arrival::File { name: "Pont d'été.RGS".into(), bytes });
    player.frame();
    assert!(player.play()["level"] == "custom:level-banks" && player.play()["beams"] == 0);
}
