//! A tower in progress is never lost.

use crate::player::{Player, RELEASED, solution_code};
use game::input::Key;
use game::{library::Library, scene::Reader};
use saves::Saves;

fn with_floors(level: &str, floors: u32) -> Player {
    let mut player = Player::new(Some(level), [390, 844]);
    if player.play()["beams"] == 0 {
        player.build_solution();
        player.tap("start");
    }
    (0..floors).for_each(|_| player.drop_floor(0.0));
    player
}

fn endless_scores(player: &mut Player) -> Vec<saves::Score> {
    let form = player.form("endless");
    Saves::open(player.device.borrow().store.clone()).bests(&form).scores
}

#[test]
fn a_tower_resumes_paused_however_it_was_left() {
    let ways: [fn(&mut Player, &str); 5] = [
        |player, level| *player = player.restarted(Some(level)),
        |player, level| {
            player.tap_all(["pause", "map"]);
            player.open_from_map(level);
        },
        |player, level| {
            [Key::Back, Key::Back].into_iter().for_each(|key| player.key(key));
            player.open_from_map(level);
        },
        |player, _| {
            player.tap("pause");
            player.paste(&std::fs::read_to_string(format!("{RELEASED}/export.txt")).unwrap());
        },
        |player, level| {
            let code = solution_code(&player.level(level));
            player.paste(&code);
            player.tap("stop");
        },
    ];
    for level in ["endless", "houseboat", "room-with-a-view"] {
        for leave in ways {
            let player = &mut with_floors(level, 3);
            let residents = player.play()["tower"]["residents"].take();
            leave(player, level);
            player.wait(2.0);
            let tower = player.play()["tower"].take();
            assert!(player.seen()["paused"] == true && tower["floors"] == 3, "{level}: {tower}");
            assert_eq!(tower["residents"], residents);
            player.tap("close");
            player.drop_floor(0.0);
            assert_eq!(player.play()["tower"]["floors"], 4);
        }
    }
}

#[test]
fn a_resumed_tower_is_one_run_that_replays_to_the_bit() {
    let player = &mut with_floors("room-with-a-view", 2).restarted(Some("room-with-a-view"));
    player.tap("close");
    let verdict = player.stack_to_the_end();
    player.results();
    player.tap_all(["share", "share-link"]);
    let code = player.device.borrow().clipboard.clone();
    player.paste(&code);
    assert!(verdict["won"] == true && player.verdict() == verdict);
    assert_eq!(player.restarted(Some("room-with-a-view")).seen()["paused"], false);
}

#[test]
fn an_endless_tower_keeps_its_banked_residents_and_restart_asks_first() {
    let player = &mut with_floors("endless", 8);
    assert_eq!(endless_scores(player), [(268, 8)]);
    player.tap_all(["pause", "stop", "close", "close"]);
    assert_eq!(player.play()["tower"]["floors"], 8);
    player.tap_all(["pause", "stop", "confirm"]);
    assert_eq!(player.play()["tower"]["floors"], 0);
    player.drop_floor(0.0);
    assert_eq!(endless_scores(player), [(268, 8), (23, 1)]);
}

#[test]
fn a_player_with_real_progress_is_told_once_that_the_device_may_delete_it() {
    let evict = |player: &mut Player| {
        assert!(player.device.borrow().asked_for_lasting_storage);
        player.receive(platform::Arrival::StorageMayBeEvicted);
    };
    let player = &mut Player::new(Some("first-floors"), [390, 844]);
    assert!(!player.device.borrow().asked_for_lasting_storage);
    player.stack_to_the_end();
    player.results();
    evict(player);
    player.tap("map");
    assert_eq!(player.seen()["screen"], "map");
    player.paste(&std::fs::read_to_string(format!("{RELEASED}/export.txt")).unwrap());
    player.tap("back");
    assert_eq!(player.seen()["screen"], "eviction");
    player.tap("export");
    assert!(saves::is_export(player.device.borrow().clipboard.as_bytes()));

    let player = &mut player.restarted(None);
    evict(player);
    player.tap("map");
    assert_eq!(player.seen()["screen"], "map");
}

#[test]
fn a_tower_on_a_level_that_has_been_remade_goes_on_in_the_old_one() {
    let level = "room-with-a-view";
    let player = &mut Player::new(None, [390, 844]);
    let codes = std::fs::read_to_string(format!("{RELEASED}/../version-3/codes.jsonl")).unwrap();
    let old = sim::code::decode(codes.lines().find(|line| line.contains(level)).unwrap()).unwrap();
    let (then, today) =
        (Library::new(Reader::default()).form_of(&old).unwrap(), player.form(level));
    assert_ne!(then.fingerprint, today.fingerprint);
    let mut run =
        sim::run::Run::new(then.level.clone(), old.recording.design.clone(), old.options())
            .unwrap();
    run.resume(&old.recording, old.recording.drops[2] - 1);
    Saves::open(player.device.borrow().store.clone()).keep_tower(&then, &run);

    let player = &mut player.restarted(Some(level));
    assert_eq!(player.play()["tower"]["floors"], 2);
    // Nor does watching a run on today's form cost it.
    player.paste(&solution_code(&today.level));
    player.tap_all(["stop", "close"]);
    assert_eq!(player.play()["tower"]["floors"], 2);
    assert_eq!(player.stack_to_the_end()["won"], true);
    let saves = Saves::open(player.device.borrow().store.clone());
    assert_eq!([&then, &today].map(|form| saves.bests(form).floors > 0), [true, false]);

    player.results();
    player.tap("stop");
    let solution = sim::run::Recording::from_text(&today.level.solution).unwrap();
    assert_eq!(player.solution(), solution.design);
}

#[test]
fn a_slow_second_tap_on_resume_drops_nothing() {
    let player = &mut with_floors("houseboat", 2);
    player.tap("pause");
    let [corner, size] = player.button("close");
    player.tap("close");
    for (wait, still_hangs) in [(0.6, true), (0.4, false)] {
        player.wait(wait);
        let before = player.play()["tower"].take();
        player.tap_now(corner + size / 2.0);
        player.wait(0.05);
        assert!(before["aim"].is_number());
        assert_eq!(player.play()["tower"]["aim"].is_number(), still_hangs);
    }
}
