//! The calendar, the streak and the result to paste.

use crate::player::Player;
use serde_json::{Value, json};

fn open_calendar(player: &mut Player, today: &str) -> Value {
    player.device.borrow_mut().today = today.parse().ok();
    if !player.has("daily") {
        player.tap("back");
    }
    player.tap("daily");
    player.seen()["daily"].take()
}

fn win_tower(player: &mut Player) {
    player.tap("daily(tower)");
    assert_eq!(player.stack_to_the_end()["won"], true);
    player.results();
}

#[test]
fn a_days_result_is_pasted_with_a_link_that_opens_on_any_other_day() {
    let player = &mut Player::new(None, [1280, 720]);
    player.device.borrow_mut().site = Some("https://example.com/".into());
    open_calendar(player, "2027-02-08");
    player.tap("daily(crossing)");
    player.build_solution();
    player.tap("start");
    let verdict = player.verdict();
    player.results();
    player.tap_all(["share", "share-link"]);
    let text = player.device.borrow().clipboard.clone();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[0], "Span & Spire daily: 8 Feb · Crossing");
    assert!(
        lines[1].starts_with("★★★ $") && lines[2].starts_with("https://example.com/#SPIRE"),
        "{text}"
    );

    let friend = &mut Player::new(None, [390, 844]);
    friend.device.borrow_mut().today = "2027-02-07".parse().ok();
    friend.paste(&text);
    friend.tap("watch");
    assert_eq!(friend.verdict(), verdict);
    friend.results();
    friend.tap("map");
    assert_eq!(friend.seen()["daily"], json!({ "date": "2027-02-08", "streak": 0, "longest": 0 }));
}

#[test]
fn the_streak_forgives_and_a_wrong_clock_loses_nothing() {
    let player = &mut Player::new(None, [390, 844]);
    for day in ["2027-02-01", "2027-02-03"] {
        open_calendar(player, day);
        win_tower(player);
        player.tap("map");
    }
    let player = &mut player.restarted(None);
    let mut streak = |today| open_calendar(player, today)["streak"].take();
    let streaks =
        ["2027-02-05", "2027-02-06", "2031-06-01", "1970-01-01", "2027-02-02"].map(&mut streak);
    assert_eq!(streaks, [2, 0, 0, 2, 2]);
    // West of where it was won, the day is still there, and the next is not yet.
    assert!(player.has("day(2027-02-03)") && !player.has("day(2027-02-04)"));

    open_calendar(player, "2027-02-07");
    player.tap("day(2027-02-05)");
    win_tower(player);
    player.tap("map");
    assert_eq!(player.seen()["daily"], json!({ "date": "2027-02-05", "streak": 3, "longest": 3 }));
}

#[test]
fn the_calendar_turns_back_to_its_first_day_and_no_further() {
    let player = &mut Player::new(None, [844, 390]);
    open_calendar(player, "2027-04-20");
    assert!(!player.has("next"));
    while player.has("previous") {
        player.tap("previous");
    }
    assert!(player.has("day(2027-01-01)") && !player.has("day(2026-12-31)"));
    while player.has("next") {
        player.tap("next");
    }
    assert!(player.has("day(2027-04-20)"));
}
