//! Making, proving and sharing a level by thumb.

use crate::player::{FINGER, Player};
use game::input::{Input, Key};
use glam::{DVec2, Vec2};
use platform::Arrival;
use sim::{
    code,
    level::{Kind, Level},
    vehicle::Vehicle,
};

const PHONE: [u32; 2] = [390, 844];

fn making(kind: &str) -> Player {
    let mut player = Player::new(None, PHONE);
    player.tap_all(["make", kind]);
    player.wait_for_camera();
    player
}

fn gap(level: &Level) -> f64 {
    let across = || level.anchors().iter().map(|anchor| anchor.metres().x);
    across().fold(f64::MIN, f64::max) - across().fold(f64::MAX, f64::min)
}

/// Drags the right bank by so many metres.
fn widen(player: &mut Player, by: f64) {
    let level = player.draft();
    let inside = level.traffic()[0].flag - DVec2::Y * 3.0;
    player.drag_metres(inside.into(), (inside + DVec2::X * by).into());
    player.wait_for_camera();
}

#[test]
fn a_level_that_is_made_and_proven_reaches_a_friend_who_has_only_its_code() {
    let author = &mut making("new-bridge");
    let before = author.draft();
    widen(author, 2.0);
    author.tap("add");
    author.reach("add-vehicle(bus)");
    author.tap("rename");
    author.type_line("  Мост <b>{ x }\\n 橋 \"\\");
    assert!(!author.has("share"));
    author.tap("prove");
    assert!(author.proof());
    let made = author.draft();
    assert_eq!(gap(&made), gap(&before) + 2.0);
    assert_eq!(made.traffic()[1].vehicle, Vehicle::Bus);
    let text = author.shared_code();
    assert!(text.len() <= code::CHAT_LENGTH, "{}", text.len());

    let friend = &mut Player::new(None, PHONE);
    friend.paste(&text);
    let play = friend.play();
    assert_eq!(
        (&play["overlay"], &play["beams"], &play["tick"]),
        (&"invitation".into(), &0.into(), &().into())
    );
    let id = format!("custom:{}", made.id);
    let friend = &mut friend.restarted(Some(&made.id));
    let got = friend.level(&id);
    assert_eq!(got.name, "Мост <b>{ x }/n 橋 \"/");
    assert_eq!(
        (got.fingerprint(), got.goals(), &got.scenery),
        (made.fingerprint(), made.goals(), &made.scenery)
    );
    friend.build_solution();
    friend.tap("start");
    assert_eq!(friend.verdict()["stars"], 3);
    // The author has it on their own shelf too, as the same level.
    assert_eq!(author.level(&id).fingerprint(), got.fingerprint());
}

#[test]
fn each_template_opens_with_no_problem_and_the_engineer_proves_it() {
    for (button, kind) in
        [("new-bridge", Kind::Bridge), ("new-tower", Kind::Tower), ("new-skyspan", Kind::Skyspan)]
    {
        let player = &mut making(button);
        assert_eq!(
            (player.draft().kind(), &player.maker()["problems"]),
            (kind, &serde_json::json!([]))
        );
        player.tap("prove");
        assert!(player.proof(), "{kind:?}: {}", player.toast());
        let shared = code::decode(&player.shared_code()).unwrap();
        assert_eq!(shared.result.unwrap().stars, 3);
    }
}

#[test]
fn a_change_takes_the_proof_away_and_undo_brings_it_back_even_after_a_test() {
    let player = &mut making("new-bridge");
    player.tap("prove");
    assert!(player.proof());
    let proven = player.draft();
    widen(player, 1.0);
    assert!(player.has("prove") && !player.has("share"));
    player.tap_all(["test", "map", "undo"]);
    assert_eq!(player.draft(), proven);
    assert!(player.has("share"));
    player.tap("redo");
    assert_eq!(gap(&player.draft()), gap(&proven) + 1.0);
}

#[test]
fn the_authors_own_win_proves_a_tower_and_earns_no_stars() {
    let player = &mut making("new-tower");
    player.tap("test");
    let id = player.play()["level"].clone();
    assert_eq!(player.stack_to_the_end()["won"], true);
    player.results();
    assert!(!player.has("share"));
    player.tap("map");
    assert!(player.proof());
    assert!(player.draft().tower().unwrap().star_residents[0] > 0);
    let saves = saves::Saves::open(player.device.borrow().store.clone());
    assert!(!saves.record(&serde_json::from_value(id).unwrap()).won());
}

#[test]
fn a_draft_survives_a_kill_and_a_drag_that_is_cancelled_changes_nothing() {
    let player = &mut making("new-bridge");
    widen(player, 1.5);
    let draft = player.draft();
    let from = player.pixel(draft.traffic()[0].start + DVec2::Y * 0.5);
    player.pull(from, from - Vec2::X * 25.0, 0.0);
    assert_ne!(player.draft(), draft);
    let later = &mut player.restarted(None);
    player.input(Input::Cancel(FINGER));
    assert_eq!(player.draft(), draft);
    later.tap_all(["make", "draft(0)"]);
    assert_eq!(later.draft(), draft);
    later.tap_all(["back", "deletedraft(0)", "confirm"]);
    assert!(!later.has("draft(0)"));
}

#[test]
fn two_windows_and_an_import_keep_every_version_of_a_draft() {
    let first = &mut making("new-bridge");
    let (start, second) = (gap(&first.draft()), &mut first.restarted(None));
    second.tap_all(["make", "draft(0)"]);
    second.wait_for_camera();
    widen(first, 1.0);
    widen(second, 2.0);
    let gaps = |saves: &saves::Saves| {
        Vec::from_iter(saves.drafts().iter().map(|(_, it)| gap(&it.level) - start))
    };
    let mut saves = saves::Saves::open(second.device.borrow().store.clone());
    assert_eq!(gaps(&saves), [2.0, 1.0]);

    let elsewhere = &mut Player::new(None, PHONE);
    elsewhere.paste(&saves.export().unwrap());
    elsewhere.tap_all(["make", "draft(0)"]);
    elsewhere.wait_for_camera();
    widen(elsewhere, 1.0);
    let export = saves::Saves::open(elsewhere.device.borrow().store.clone()).export().unwrap();
    let gained = [(); 2].map(|()| saves.import(export.as_bytes()).unwrap().levels);
    let mut all = gaps(&saves);
    all.sort_by(f64::total_cmp);
    assert_eq!((gained, all), ([1, 0], vec![1.0, 2.0, 3.0]));
    assert!(saves.drafts().iter().all(|(id, _)| saves.draft_scene(id, 1 << 20).is_some()));
}

#[test]
fn a_thumb_that_misses_by_20_dp_still_takes_the_anchor() {
    let player = &mut making("new-bridge");
    let level = player.draft();
    let (index, anchor) = level.anchors().iter().enumerate().min_by_key(|(_, it)| it.y).unwrap();
    let at = player.pixel(anchor.metres());
    for miss in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
        player.tap_at(at + miss * 20.0);
        assert_eq!(player.maker()["chosen"], format!("Whole(Anchor({index}))"), "{miss}");
    }
    player.drag(at + Vec2::X * 20.0, at + Vec2::new(22.0, 25.0), 3.0);
    assert!(player.draft().anchors()[index].y < anchor.y);
    assert_eq!(player.maker()["problems"], serde_json::json!([]));
}

#[test]
fn a_pier_is_dragged_by_its_rock_and_the_deep_sea_is_nothing() {
    let player = &mut making("new-bridge");
    player.tap_all(["add", "add-pier"]);
    player.wait_for_camera();
    let top = player.draft().anchors().last().unwrap().metres();
    let rock = player.pixel(top) + Vec2::Y * 20.0;
    player.drag(rock, rock + Vec2::X * 30.0, 0.0);
    let level = player.draft();
    let moved = level.anchors().last().unwrap().metres();
    assert!(moved.x > top.x && level.terrain[2].depth(moved) == 0.0);
    let depths = player.pixel(DVec2::new(-3.0, level.water.unwrap() - 4.0));
    player.tap_at(depths);
    assert!(player.maker()["chosen"].is_null());
}

#[test]
fn undo_passes_over_a_proof_and_a_level_with_a_problem_is_not_shared() {
    let player = &mut making("new-bridge");
    let before = player.draft();
    widen(player, 1.0);
    player.tap_all(["prove", "stopproving"]);
    assert!(player.proof(), "a second tap on Prove stopped it");
    player.tap("undo");
    assert_eq!(player.draft(), before);
    player.tap_all(["add", "add-pier", "add"]);
    player.reach("add-ship(liner)");
    player.tap("prove");
    assert_eq!(player.toast(), "Mend this first. The ship passes through rock.");
    assert!(player.maker()["proving"].is_null() && !player.has("share"));
}

#[test]
fn problems_show_as_they_are_made_and_a_level_with_no_goal_is_not_tested() {
    let player = &mut making("new-bridge");
    let car = player.draft().traffic()[0].start + DVec2::Y * 0.5;
    let [from, to] = [car, car + DVec2::X * 7.0].map(|place| player.pixel(place));
    player.pull(from, to, 0.0);
    assert_eq!(player.maker()["problems"][0], "The vehicle does not stand on the ground");
    player.input(Input::Up(FINGER, to));
    player.key(Key::Delete);
    player.tap("test");
    assert_eq!(player.seen()["screen"], "maker");
    assert!(player.toast().starts_with("The level has no goal"));
}

#[test]
fn a_level_that_cannot_be_won_says_so_and_cannot_be_shared() {
    let player = &mut making("new-bridge");
    player.tap_all(["rules", "materials"]);
    for material in ["wood", "steel", "cable"] {
        if player.draft().supplies().iter().any(|it| <&str>::from(it.material) == material) {
            player.reach(&format!("offered({material})"));
        }
    }
    player.tap("close");
    (0..4).for_each(|_| widen(player, 2.0));
    player.tap("prove");
    assert!(!player.proof());
    player.wait(20.0);
    let says_so =
        |player: &mut Player| player.texts().concat().contains("The Engineer found no way");
    assert!(says_so(player) && !player.has("share"));
    player.tap("undo");
    assert!(!says_so(player));
}

#[test]
fn a_copy_of_a_campaign_level_is_proven_and_goes_out_as_a_file_and_comes_back() {
    let player = &mut Player::new(None, PHONE);
    player.device.borrow_mut().takes_files = true;
    player.tap_all(["make", "copylevel", "copy(2)"]);
    let (original, copy) = (player.level("level-banks"), player.draft());
    assert_eq!(
        (copy.fingerprint(), copy.name.as_str()),
        (original.fingerprint(), "Level Banks remix")
    );
    assert!(copy.id != original.id && player.has("share"));
    player.wait_for_camera();
    widen(player, 1.0);
    let changed = player.draft();
    player.tap("rules");
    player.reach("export");
    let (name, _, bytes) = player.device.borrow_mut().files.remove(0);
    assert_eq!(name, "level-banks-remix.rgs");

    let other = &mut Player::new(None, PHONE);
    other.tap("make");
    other.receive(Arrival::File { name: name.clone(), bytes: bytes[..bytes.len() / 2].into() });
    assert!(other.toast().contains("cut short"));
    other.receive(Arrival::File { name, bytes });
    assert_eq!(other.draft(), changed);
}
