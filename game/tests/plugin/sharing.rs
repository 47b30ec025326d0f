use crate::player::{Player, RELEASED};
use fyrox::{
    event::{Event, WindowEvent},
    window::WindowId,
};
use game::input::Key;
use platform::Arrival;
use sim::{beam::Beam, code, geometry::Point, material::Material, run::Recording};

fn winner() -> (Player, serde_json::Value) {
    let mut player = Player::new(Some("level-banks"), [844, 390]);
    player.build_solution();
    player.tap("start");
    let verdict = player.verdict();
    player.results();
    (player, verdict)
}

fn stars(player: &Player) -> u8 {
    let saves = saves::Saves::open(player.device.borrow().store.clone());
    saves.record(&saves::LevelId::built_in("level-banks")).stars()
}

#[test]
fn a_shared_run_replays_and_leaves_the_viewers_design_and_record_alone() {
    let (mut author, verdict) = winner();
    author.tap_all(["share", "share-link"]);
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
    assert_eq!(stars(viewer), 0);
}

#[test]
fn a_bad_code_or_file_is_named_and_changes_nothing() {
    let player = &mut Player::new(None, [390, 844]);
    let level = player.level("level-banks");
    let verdict = sim::run::perform(level.clone(), &Recording::default()).unwrap();
    let girder = Beam::new(Point::new(0, 0), Point::new(1000, 0), Material::Road);
    let illegal = code::encode(
        &level,
        &Recording { design: vec![girder].into(), ..Recording::default() },
        &verdict,
    );
    let unknown = code::encode(
        &sim::level::Level { id: "<b>".into(), ..(*level).clone() },
        &Recording::default(),
        &verdict,
    );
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
    }
}

#[test]
fn exported_progress_arrives_on_another_device() {
    let (mut old, _) = winner();
    ["map", "settings", "page(2)", "export"].iter().for_each(|id| old.tap(id));
    let new = &mut Player::new(Some("level-banks"), [844, 390]);
    new.paste(&old.device.borrow().clipboard);
    assert_eq!(new.design(), new.solution());
    assert_eq!(stars(new), 3);
}

#[test]
fn a_good_import_straight_after_a_bad_one_says_so() {
    let player = &mut Player::new(None, [390, 844]);
    let export = std::fs::read_to_string(format!("{RELEASED}/export.txt")).unwrap();
    player.paste(&export[..200]);
    assert!(player.toast().starts_with("Nothing was imported"));
    player.paste(&export);
    assert_eq!(player.toast(), "Progress imported.");
    player.wait(4.0);
    assert_eq!(player.toast(), "");
}

#[test]
fn a_run_whose_result_has_changed_opens_whole_and_says_what_it_was() {
    let player = &mut Player::new(None, [390, 844]);
    let (level, play) = (player.level("level-banks"), Recording::default());
    let fell = sim::run::perform(level.clone(), &play).unwrap();
    player.paste(&code::encode(&level, &play, &sim::run::Verdict { stars: 3, cost: 950, ..fell }));
    assert_eq!(player.verdict()["won"], false);
    assert_eq!(
        player.toast(),
        "This run was made under earlier rules. Then, it had 3 of 3 stars and $950."
    );
}

#[test]
fn the_best_run_can_be_watched_again() {
    let (mut player, verdict) = winner();
    player.tap_all(["stop", "undo", "pause", "bestrun"]);
    assert_eq!(player.verdict(), verdict);
}

fn drop_file(player: &mut Player, path: &str) {
    let event = WindowEvent::DroppedFile(path.into());
    player.host.event(player.now, &Event::WindowEvent { window_id: WindowId::dummy(), event });
}

#[test]
fn a_level_dropped_on_a_window_that_is_not_in_front_waits_for_the_player() {
    let player = &mut Player::new(None, [1280, 720]);
    player.input(game::input::Input::Attention(false));
    drop_file(player, "../data/templates/tower.rgs");
    player.wait(1.0);
    assert!(player.play()["level"] == "custom:tower" && player.seen()["paused"] == true);
    drop_file(player, "nowhere.rgs");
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

#[test]
fn a_device_that_knows_the_site_shares_a_link_and_a_link_with_no_code_is_no_error() {
    let player = &mut Player::new(Some("first-span"), [844, 390]);
    player.device.borrow_mut().site = Some("https://example.org/play/".into());
    player.build_solution();
    player.tap("start");
    player.results();
    player.tap_all(["share", "share-link"]);
    let link = player.device.borrow().clipboard.clone();
    assert!(link.starts_with("https://example.org/play/#SPIRE"), "{link}");

    let friend = &mut Player::new(None, [844, 390]);
    for plain in ["top", "span-and-spire", "https://example.org/play/"] {
        friend.device.borrow_mut().arrivals.push(platform::Arrival::Link(plain.into()));
        friend.frame();
        assert_eq!(friend.toast(), "");
    }
    friend.device.borrow_mut().arrivals.push(platform::Arrival::Link(link));
    assert_eq!(friend.verdict()["stars"], 3);
}
