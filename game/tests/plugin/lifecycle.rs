//! What a phone does to a game. The loop reports a suspend, a lost surface, a lost focus and a
//! hidden window to the plugin in the same way: as lost attention.

use crate::player::Player;
use game::input::{Input, Key};
use platform::Arrival;

#[test]
fn every_interruption_leaves_the_game_paused_where_it_was() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| [false, true].into_iter().for_each(|has| player.input(Input::Attention(has))),
        |player| player.device.borrow_mut().arrivals.push(Arrival::SpeakerChanged),
        |player| player.key(Key::Back),
    ];
    let player = &mut Player::new(Some("endless"), [390, 844]);
    for (floors, interrupt) in interruptions.into_iter().enumerate() {
        player.drop_floor(0.0);
        assert!(player.device.borrow().awake);
        let before = player.play()["tick"].take();
        interrupt(player);
        (player.surface.width, player.surface.height) =
            (player.surface.height, player.surface.width);
        player.wait(5.0);
        assert!(player.seen()["paused"] == true && !player.device.borrow().awake);
        assert_eq!(player.play()["tick"], before);
        player.tap("close");
        player.wait(1.0);
        assert!(player.play()["tick"] != before && player.play()["tower"]["floors"] == floors + 1);
    }
}

#[test]
fn a_killed_game_keeps_its_last_edit_and_its_stars() {
    let player = &mut Player::new(None, [844, 390]);
    player.tap("bridge");
    player.build_solution();
    assert_eq!(player.restarted(Some("first-span")).design(), player.solution());
    player.tap("start");
    assert_eq!(player.verdict()["stars"], 3);
    let again = &mut player.restarted(None);
    again.tap("bridge");
    assert_eq!(again.play()["level"], "level-banks");
}

#[test]
fn a_game_left_alone_rests() {
    let player = &mut Player::new(Some("level-banks"), [844, 390]);
    assert_eq!(player.host.game.frame_period(), 0.0);
    player.wait(4.0);
    assert_eq!(player.host.game.frame_period(), 0.05);
    player.input(Input::Attention(false));
    player.frame();
    assert_eq!(player.host.game.frame_period(), 1.0);
}

#[test]
fn sound_comes_back_after_a_failed_open_and_after_every_loss() {
    let player = &mut Player::new(Some("level-banks"), [844, 390]);
    player.wait(60.0);
    let tries = player.device.borrow().speaker_tries;
    assert!((8..16).contains(&tries), "{tries} tries in a minute");
    player.device.borrow_mut().has_speaker = true;
    player.wait(20.0);
    for loss in [Arrival::SpeakerChanged, Arrival::SpeakerStopped] {
        assert_eq!(player.seen()["sound"], true);
        player.device.borrow_mut().arrivals.push(loss);
        player.frame();
        assert!(!player.device.borrow().speaker_open && player.device.borrow().music_claimed);
        player.wait(1.0);
    }
    assert_eq!(player.seen()["sound"], true);
}

#[test]
fn other_apps_keep_their_music_unless_the_games_can_be_heard() {
    let player = &mut Player::new(None, [844, 390]);
    let claimed = |player: &mut Player| {
        player.wait(1.0);
        player.device.borrow().music_claimed
    };
    assert!(!claimed(player), "there is no speaker yet");
    player.device.borrow_mut().has_speaker = true;
    assert!(claimed(player));
    player.input(Input::Attention(false));
    assert!(!claimed(player));
    player.input(Input::Attention(true));
    assert!(claimed(player));
    player.host.game.change_settings(|settings| settings.music = 0.0);
    assert!(!claimed(player) && player.seen()["sound"] == true);
}
