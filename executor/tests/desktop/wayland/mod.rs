//! The game under Weston, which runs in a window on the virtual screen and so takes xdotool's input.

mod drag;

use crate::window::{Display, Running, Window};
use serde_json::Value;
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};
use tempfile::tempdir;

const SOCKET: &str = "wayland-test";

fn client(mut command: Command, home: &Path) -> Command {
    command.env("XDG_RUNTIME_DIR", home).env("WAYLAND_DISPLAY", SOCKET).env_remove("DISPLAY");
    command
}

/// Its kiosk shell gives each window the whole screen.
fn weston(display: &Display, home: &Path) -> Running {
    let mut weston = Command::new("weston");
    weston
        .args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config"])
        .args(["--width=1280", "--height=720", "--socket", SOCKET])
        .env("DISPLAY", &display.name)
        .env("XDG_RUNTIME_DIR", home);
    let weston = Running(weston.stderr(Stdio::null()).spawn().expect("weston"));
    display.xdotool("search --sync --class weston windowmove 0 0 windowfocus --sync");
    while !home.join(SOCKET).exists() {
        thread::sleep(Duration::from_millis(20));
    }
    weston
}

#[test]
fn a_code_is_pasted_from_another_program_and_shared_back_to_one() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let _weston = weston(&display, home.path());
    let verified = crate::game(home.path()).args(["verify", "--json", "first-span"]).output();
    let run: Value = serde_json::from_slice(&verified.unwrap().stdout).unwrap();
    let mut copy = client(Command::new("wl-copy"), home.path());
    let mut copy =
        Running(copy.args(["--foreground", run["code"].as_str().unwrap()]).spawn().unwrap());
    thread::sleep(Duration::from_secs(1));

    let window = Window::watch(&display, client(crate::game(home.path()), home.path()));
    window.xdotool("sleep 1 key ctrl+v");
    let seen = window.until("the results", |seen| seen["play"]["overlay"] == "results");
    assert_eq!(seen["play"]["verdict"]["hash"], run["hash"]);

    window.xdotool("sleep 0.6");
    window.click("share");
    window.click("share-link");
    window.until("the copy", |seen| seen["toast"].as_str().is_some_and(|it| it.contains("Copied")));
    // Having lost the clipboard, wl-copy ends: so what is pasted is the game's.
    assert!(copy.0.wait().unwrap().success());
    let pasted = client(Command::new("wl-paste"), home.path()).output().unwrap().stdout;
    assert!(String::from_utf8(pasted).unwrap().contains(run["code"].as_str().unwrap()));
}

#[test]
fn a_dropped_level_opens() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let _weston = weston(&display, home.path());
    let scene = include_str!("../../../../data/templates/tower.rgs");
    fs::write(home.path().join("Été 2.rgs"), scene).unwrap();
    let window = Window::watch(&display, client(crate::game(home.path()), home.path()));

    // The window that is shown last is on top.
    window.until("the window shown", |seen| seen["frame"].as_u64() > Some(5));
    let list = format!("file://{}/%C3%89t%C3%A9%202.rgs\r\n", home.path().display());
    let source = drag::offer(&home.path().join(SOCKET), list);
    window.xdotool("sleep 1 mousemove 300 300 mousedown 1 sleep 1 mousemove 400 300 sleep 0.5 mousemove 500 300 sleep 0.5 mouseup 1");
    window.until("the level", |seen| seen["play"]["level"] == "custom:Été 2");
    source.join().unwrap();
}
