//! Share's card and clip, as a player makes them.

use crate::{
    player::{FINGER, Player, code_of, solution_code},
    screens::{check_controls, check_texts},
    tour::SIZES,
};
use game::{
    clip::{self, Card, Printing, Survey},
    input::{Input, Key},
};
use image::{RgbImage, imageops};
use saves::LevelForm;
use serde_json::Value;
use sim::{
    design::Design,
    run::{Recording, perform},
};
use std::sync::Arc;

const SITE: &str = "https://example.org/games/span-and-spire/";

/// At Share, for the run of this code.
fn sharing(code: &str, size: [u32; 2]) -> Player {
    let mut player = Player::new(None, size);
    player.device.borrow_mut().takes_files = true;
    player.paste(code);
    player.aftermath();
    player.wait(0.6);
    if player.has("results") {
        player.tap("results");
    }
    player.results();
    player.device.borrow_mut().site = Some(SITE.into());
    player.tap("share");
    made(&mut player);
    player
}

fn solution(id: &str) -> (LevelForm, Recording) {
    let form = Player::new(None, [390, 844]).form(id);
    let recording = Recording::from_text(&form.level.solution).unwrap();
    (form, recording)
}

fn share(player: &mut Player) -> Value {
    player.seen()["share"].take()
}

/// Waits until the card or the clip is ready to be handed over.
fn made(player: &mut Player) {
    let is_ready = (0..100_000).any(|_| {
        player.frame();
        player.has("share-file")
    });
    assert!(is_ready, "{}", player.seen());
}

fn save(player: &mut Player) -> (String, String, Vec<u8>) {
    made(player);
    player.tap("share-file");
    player.device.borrow_mut().files.pop().expect("a file")
}

fn slide(player: &mut Player, id: &str, share: f32) {
    player.settle();
    let [corner, size] = player.button(id);
    player.tap_at(corner + size * glam::Vec2::new(share, 0.5));
}

/// What each QR code in a picture says.
fn scan(card: &RgbImage) -> Vec<String> {
    let (grey, mut scanner) = (imageops::grayscale(card), quircs::Quirc::default());
    let codes = scanner.identify(grey.width() as usize, grey.height() as usize, &grey);
    let read = codes.filter_map(|code| code.ok()?.decode().ok());
    read.map(|data| String::from_utf8(data.payload).unwrap()).collect()
}

fn picture(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// A GIF's size, its length in hundredths of a second, and how many frames change the picture.
fn measure(bytes: &[u8]) -> ([u16; 2], u16, usize) {
    let mut gif = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let (mut hundredths, mut moving) = (0, 0);
    while let Some(frame) = gif.read_next_frame().unwrap() {
        hundredths += frame.delay;
        moving += usize::from(frame.buffer.iter().any(|&it| Some(it) != frame.transparent));
    }
    assert_eq!(gif.repeat(), gif::Repeat::Infinite);
    ([gif.width(), gif.height()], hundredths, moving)
}

#[test]
fn the_cards_qr_code_is_the_link_and_a_double_tap_saves_one_file() {
    let (form, _) = solution("level-banks");
    let player = &mut sharing(&solution_code(&form.level), [390, 844]);
    let (name, mime, png) = save(player);
    assert_eq!((&*name, &*mime), ("span-and-spire-level-banks.png", "image/png"));
    assert_eq!(player.toast(), format!("Saved as {name}"));
    player.tap("share-file");
    assert!(player.device.borrow().files.is_empty());

    player.wait(1.0);
    player.device.borrow_mut().takes_files = false;
    player.tap("share-file");
    assert_eq!(player.toast(), "The file could not be saved.");

    player.tap("share-link");
    let link = player.device.borrow().clipboard.clone();
    assert!(link.starts_with(&format!("{SITE}#SPIRE")), "{link}");
    assert_eq!(scan(&picture(&png)), [link]);
    assert_eq!(player.play()["overlay"], "results");
}

#[test]
fn a_long_code_scans_even_from_a_shrunken_card_and_one_too_long_says_so() {
    let player = &mut Player::new(None, [390, 844]);
    let (mut form, recording) = solution("room-with-a-view");
    Arc::make_mut(&mut form.level).name = "A name that goes on and on ".repeat(9);
    let verdict = perform(form.level.clone(), &recording).unwrap();
    let mut survey = Survey::new(form, recording, verdict).unwrap();
    while !survey.is_done() {
        survey.step();
    }
    let mut replay = survey.finish(player.library());
    while !replay.has_arrived() {
        replay.step();
    }
    let print = |card: &Card| {
        let mut printing = Printing::of_run(card, &replay);
        picture(&std::iter::repeat_with(|| printing.step()).flatten().next().unwrap())
    };
    let mut dice = fastrand::Rng::with_seed(1);
    let mut code = |length| String::from_iter((0..length).map(|_| dice.alphanumeric()));

    // Chats shrink a picture to 1,280 pixels or so.
    let long = code(1500);
    let card = print(&Card::new(Some(SITE), &long, game::clip::Subject::Run));
    let shrunken = imageops::resize(&card, 1024, 1280, imageops::Triangle);
    for card in [card, shrunken] {
        assert_eq!(scan(&card), [format!("{SITE}#{long}")]);
    }
    let longest = code(2953);
    assert_eq!(scan(&print(&Card::new(None, &longest, game::clip::Subject::Run))), [longest]);

    let (card, mut canvas) =
        (Card::new(None, &code(2954), game::clip::Subject::Run), paint::Canvas::new());
    assert_eq!(scan(&print(&card)), [""; 0]);
    canvas.begin(Card::SIZE);
    card.paint(&mut canvas, paint::Rect { min: glam::Vec2::ZERO, max: Card::SIZE }, &replay);
    assert!(canvas.texts().iter().any(|line| line.text.starts_with("Too big")));
    assert!(canvas.texts().iter().all(|line| !line.hidden));
}

#[test]
fn the_clip_is_six_seconds_under_three_megabytes_and_the_same_as_the_command_lines() {
    let (bridge, sound) = solution("level-banks");
    let road = sound.design.beams().iter().filter(|beam| beam.is_road()).copied();
    let crash = Recording { design: Design::from_iter(road), ..sound.clone() };
    let (tower, mut toppled) = solution("endless");
    toppled.drops.truncate(12);
    toppled.drops.extend((1..40).map(|late| toppled.drops[11] + late * 307).collect::<Vec<_>>());
    for (form, recording, height) in [(&bridge, &crash, 320), (&tower, &toppled, 480)] {
        let player = &mut sharing(&code_of(&form.level, recording), [844, 390]);
        let state =
            |player: &mut Player| ["tick", "tower", "verdict"].map(|it| player.play()[it].take());
        let before = state(player);
        player.tap("share-clip");
        player.wait(1.0);
        player.tap("clip-make");
        let (name, mime, bytes) = save(player);
        assert!(name.ends_with(".gif") && mime == "image/gif");
        assert!(bytes.len() < 3_000_000, "{}", bytes.len());
        assert_eq!(measure(&bytes), ([480, height], 600, 120));
        assert_eq!(state(player), before, "the game's own run and scene are untouched");

        let verdict = perform(form.level.clone(), recording).unwrap();
        assert!(!verdict.won());
        let direct = clip::film(player.library(), form, recording, &verdict, |trim| trim);
        assert!(direct.unwrap() == bytes, "{}", form.level.id);
    }
}

#[test]
fn a_clip_can_be_trimmed_and_cancelled_and_back_steps_out() {
    let (form, _) = solution("first-floors");
    let player = &mut sharing(&solution_code(&form.level), [360, 640]);
    player.tap("share-clip");
    // So that a double tap's pause is too few frames to finish in.
    player.rate = 4.0;
    player.tap("clip-make");
    assert!(share(player)["progress"].is_number() && !player.has("share-file"));
    player.tap_all(["clip-cancel", "clip-make"]);
    player.key(Key::Back);
    assert!(share(player)["progress"].is_null() && share(player)["bytes"].is_null());

    player.rate = 30.0;
    slide(player, "clip-length", 0.01);
    slide(player, "clip-start", 0.01);
    assert_eq!(share(player)["trim"], serde_json::json!([0, 240]));
    player.tap("clip-make");
    assert_eq!(measure(&save(player).2).1, 100);

    // A clip that has been made is not offered for another trim.
    let [corner, size] = player.button("clip-start");
    player.settle();
    player.input(Input::Down(FINGER, corner + size / 2.0));
    player.input(Input::Up(FINGER, corner + size / 2.0));
    player.frame();
    assert!(player.has("clip-make") && !player.has("share-file"));
    player.key(Key::Back);
    assert_eq!(player.play()["overlay"], "results");
}

#[test]
fn a_relaxed_run_is_marked_and_every_step_fits_every_screen() {
    let (form, recording) = solution("first-floors");
    let relaxed = code_of(&form.level, &Recording { relaxed: true, ..recording });
    let player = &mut sharing(&relaxed, SIZES[0]);
    player.taps_twice = true;
    for [width, height] in SIZES.into_iter().chain([[640, 360]]) {
        (player.surface.width, player.surface.height) = (width, height);
        let check = |step: &str, player: &mut Player| {
            player.frame();
            check_controls(step, player);
            check_texts(step, player);
            assert!(player.texts().contains(&"Relaxed swing".into()), "{step}");
        };
        player.frame();
        player.tap("share-card");
        save(player);
        check("card", player);
        player.tap("share-clip");
        check("clip", player);
        player.tap("clip-make");
        check("making", player);
        player.key(Key::Back);
    }
}
