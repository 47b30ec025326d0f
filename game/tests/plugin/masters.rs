//! Masters and challenges, as a player comes by them.

use crate::player::Player;
use saves::{Feats, Saves};
use sim::run::Recording;

const LEVEL: &str = "level-banks";

fn mentions(player: &mut Player, words: &str) -> bool {
    player.wait(0.5);
    player.texts().join(" ").contains(words)
}

fn win_with(player: &mut Player, proof: &str) -> Feats {
    player.tap_all(["stop", "tools", "reset", "confirmreset"]);
    player.build(Recording::from_text(proof).unwrap().design.beams(), 0.0);
    player.tap("start");
    player.results();
    let form = player.form(LEVEL);
    Saves::open(player.device.borrow().store.clone()).feats(&form)
}

#[test]
fn they_show_after_three_stars_and_stay_once_met() {
    let player = &mut Player::new(Some(LEVEL), [1280, 720]);
    let level = player.level(LEVEL);
    player.tap("pause");
    assert!(!mentions(player, "Master") && !mentions(player, "Medal"));
    player.tap("close");
    player.build_solution();
    player.tap("start");
    player.results();
    assert!(
        mentions(player, "Master $") && mentions(player, "Budget $") && mentions(player, "Medal")
    );
    assert!(!mentions(player, "matched"));

    let feats = win_with(player, &level.master.as_ref().unwrap().proof);
    assert_eq!(feats, Feats { master: true, challenge: false });
    assert!(mentions(player, "matched the master"));
    let feats = win_with(player, &level.challenge.as_ref().unwrap().proof);
    assert_eq!(feats, Feats { master: true, challenge: true });
}
