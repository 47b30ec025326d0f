//! Codes that carry their level, and the figure to beat that a code leaves.

use crate::player::{Player, RELEASED, solution_code};
use game::library::{Shelf, daily_form};
use sim::{
    code,
    daily::Daily,
    level::Level,
    run::{Recording, perform},
};
use std::sync::Arc;

const PHONE: [u32; 2] = [390, 844];

fn carrying(level: Level) -> String {
    let recording = Recording::from_text(&level.solution).unwrap_or_default();
    code::encode_with_level(
        &level,
        &recording,
        &perform(Arc::new(level.clone()), &recording).unwrap(),
    )
}

fn shelf(player: &mut Player) -> Vec<String> {
    let player = &mut player.restarted(None);
    let library = player.library();
    library.on(Shelf::Custom).map(|entry| library.name(entry).to_owned()).collect()
}

#[test]
fn every_built_in_level_fits_a_chat_message_with_its_solution() {
    let player = &mut Player::new(None, PHONE);
    let library = player.library();
    for level in library.entries().iter().map(|entry| (*library.form(entry).level).clone()) {
        let text = carrying(level.clone());
        assert!(text.len() <= 1500, "{}: {}", level.id, text.len());
        let got = code::decode(&text).unwrap().level.unwrap();
        assert_eq!(
            Level { master: level.master.clone(), challenge: level.challenge.clone(), ..got },
            level
        );
    }
}

#[test]
fn a_received_level_replaces_nothing_and_is_shelved_once() {
    let player = &mut Player::new(None, PHONE);
    let [banks, gate] = ["level-banks", "low-gate"].map(|id| (*player.level(id)).clone());
    let impostor = Level { id: banks.id.clone(), name: "\u{202e}Gate\n\u{1b}[2J".into(), ..gate };
    let codes = [
        banks.clone(),
        impostor,
        Level { id: String::new(), name: "Nameless".into(), ..banks.clone() },
    ]
    .map(carrying);
    for text in codes.iter().chain(&codes) {
        player.paste(text);
        assert_eq!(player.play()["overlay"], "invitation");
        assert!(player.play()["level"].as_str().unwrap().starts_with("custom:"));
    }
    assert_eq!(shelf(player), ["Gate [2J", "Level Banks", "Nameless"]);
    assert_eq!(*player.level("level-banks"), banks);
}

#[test]
fn the_solution_is_seen_only_on_asking_and_can_be_asked_for_later() {
    let player = &mut Player::new(None, PHONE);
    let text = carrying((*player.level("level-banks")).clone());
    player.paste(&text);
    player.wait(2.0);
    assert!(player.play()["tick"].is_null());
    player.tap_all(["accept", "pause", "sharedrun"]);
    assert_eq!(player.verdict()["stars"], 3);
    player.paste(&text);
    player.tap("watch");
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn a_daily_code_holds_its_level_and_counts_for_its_day() {
    let player = &mut Player::new(None, PHONE);
    player.tap_all(["daily", "daily(tower)"]);
    let id = player.play()["level"].as_str().unwrap().to_owned();
    player.stack_to_the_end();
    player.results();
    let text = player.shared_code();
    let (form, _) = daily_form(Daily::from_id(&id).unwrap());
    assert_eq!(code::decode(&text).unwrap().level.as_ref(), Some(&*form.level));

    let friend = &mut Player::new(None, PHONE);
    friend.paste(&text);
    assert_eq!(
        (&friend.play()["overlay"], &friend.play()["level"]),
        (&"invitation".into(), &id.into())
    );
    assert_eq!(shelf(friend), [""; 0]);
}

#[test]
fn the_figure_to_beat_outlasts_my_turn_the_map_and_a_restart_until_it_is_beaten() {
    let player = &mut Player::new(None, PHONE);
    let level = player.level("level-banks");
    let price = game::words::money(Recording::from_text(&level.solution).unwrap().design.cost());
    let shows_it = |player: &mut Player| {
        player.wait(0.5);
        player.texts().windows(2).any(|pair| pair[0] == "TO BEAT" && pair[1] == price)
    };
    player.paste(&solution_code(&level));
    player.tap("stop");
    assert!(shows_it(player));
    player.tap_all(["pause", "map"]);
    player.open_from_map("level-banks");
    assert!(shows_it(player));

    let player = &mut player.restarted(Some("level-banks"));
    assert!(shows_it(player));
    let master = Recording::from_text(&level.master.as_ref().unwrap().proof).unwrap();
    let mut saves = saves::Saves::open(player.device.borrow().store.clone());
    let id = saves::LevelId::built_in("level-banks");
    let (mut open, _) = saves.open_design(&id, 1);
    saves.save_design(&mut open, &master.design);
    let player = &mut player.restarted(Some("level-banks"));
    player.tap("start");
    player.results();
    assert!(player.texts().contains(&format!("You beat the shared run's {price}!")));
    player.tap("stop");
    assert!(!shows_it(player));
}

#[test]
fn a_first_version_code_which_has_no_result_sets_its_figure_too() {
    let codes = std::fs::read_to_string(format!("{RELEASED}/codes.jsonl")).unwrap();
    let player = &mut Player::new(None, PHONE);
    player.paste(codes.lines().find(|line| line.contains("level-banks")).unwrap());
    player.tap("stop");
    assert!(
        player.until("a rival", |play| play["rival"].is_object())["rival"]["stars"].as_u64()
            > Some(0)
    );
}

#[test]
fn a_relaxed_run_is_marked_wherever_it_shows() {
    let author = &mut Player::new(None, PHONE);
    let mut saves = saves::Saves::open(author.device.borrow().store.clone());
    saves.set_settings(saves::Settings { relaxed_swing: true, ..Default::default() });
    let author = &mut author.restarted(Some("first-floors"));
    author.stack_to_the_end();
    author.results();
    assert!(author.texts().contains(&"Relaxed swing".into()));
    let text = author.shared_code();
    assert!(author.device.borrow().clipboard.starts_with("Relaxed swing\n"));

    let friend = &mut Player::new(None, PHONE);
    friend.paste(&text);
    assert!(friend.toast().ends_with("(relaxed swing)"));
    friend.tap("stop");
    friend.frame();
    assert!(friend.texts().contains(&"TO BEAT, RELAXED".into()));
}
