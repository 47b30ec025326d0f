//! The game's real sound output, read from a pipe that ALSA takes for a sound card.

use crate::window::{Display, Window};
use serde_json::Value;
use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};
use tempfile::tempdir;

/// The pipe, and the configuration that names it.
fn piped_speaker(home: &Path) -> (PathBuf, PathBuf) {
    let (pipe, alsa) = (home.join("speaker"), home.join("alsa.conf"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!(
        "pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
    );
    fs::write(&alsa, device).unwrap();
    (pipe, alsa)
}

#[test]
fn the_real_output_has_music_and_no_clipping_and_is_silent_on_mute() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let (pipe, alsa) = piped_speaker(home.path());
    // Reading a tenth of a second at a time paces the game as a sound card would.
    let (sender, peaks) = mpsc::channel();
    thread::spawn(move || {
        let (mut speaker, mut tenth) = (File::open(pipe).unwrap(), [0; 4410 * 4]);
        while speaker.read_exact(&mut tenth).is_ok() {
            let samples = tenth
                .chunks(2)
                .map(|bytes| i16::from_le_bytes([bytes[0], bytes[1]]).unsigned_abs());
            let _ = sender.send(samples.max().unwrap());
            thread::sleep(Duration::from_millis(100));
        }
    });
    let peak_of_next = |tenths| {
        peaks.try_iter().for_each(drop);
        (0..tenths).map(|_| peaks.recv_timeout(Duration::from_secs(20)).unwrap()).max().unwrap()
    };
    let window = Window::open(&display, home.path(), &[], Some(&alsa));
    assert!((1000..31_200).contains(&peak_of_next(40)));

    // A run that is heard ends as it does with no sound device, and without clipping.
    let verified = crate::game(home.path()).args(["verify", "--json", "first-floors"]).output();
    let silent: Value = serde_json::from_slice(&verified.unwrap().stdout).unwrap();
    fs::write(home.path().join("code"), silent["code"].as_str().unwrap()).unwrap();
    let mut xclip = Command::new("xclip");
    xclip
        .env("DISPLAY", &display.name)
        .args(["-selection", "clipboard"])
        .arg(home.path().join("code"));
    assert!(xclip.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    window.xdotool("key ctrl+v");
    assert!((1000..31_200).contains(&peak_of_next(60)));
    let heard = window.until("the results", |seen| seen["play"]["overlay"] == "results");
    assert_eq!(heard["play"]["verdict"]["hash"], silent["hash"]);

    window.click("map");
    window.click("settings");
    window.click("mute");
    peak_of_next(20);
    window.click("page(1)");
    assert_eq!(peak_of_next(20), 0);
}

#[test]
fn a_device_that_hangs_leaves_the_game_playing_and_another_is_opened() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let (pipe, alsa) = piped_speaker(home.path());
    // Nothing reads it, so the driver's thread waits for ever, as Windows's does once unplugged.
    let _unplugged = File::options().read(true).write(true).open(&pipe).unwrap();
    let window = Window::open(&display, home.path(), &[], Some(&alsa));
    window.until("the first speaker", |seen| seen["sound"] == true);
    window.until("its loss", |seen| seen["sound"] == false);
    let headphones = tempdir().unwrap();
    fs::rename(piped_speaker(headphones.path()).0, &pipe).unwrap();
    let mut second = vec![0; 44_100 * 4];
    File::open(pipe).unwrap().read_exact(&mut second).unwrap();
    assert!(second.iter().any(|&byte| byte != 0));
    window.xdotool("key Escape");
    assert_eq!(window.quit_code(), Some(0));
}
