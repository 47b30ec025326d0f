//! What only the Windows program does.

use crate::window::{Display, Running};
use std::process::Command;
use tempfile::tempdir;

#[test]
#[ignore = "`cargo xtask test-windows` runs it under Wine"]
fn a_double_click_that_fails_shows_a_box_and_waits_for_it() {
    let (display, home) = (Display::new(&["-extension", "GLX"]), tempdir().unwrap());
    // `start` gives the program no console and no handles, as Explorer does.
    let mut start = Command::new("wine");
    start.args(["start", "/wait"]).arg(crate::windows_program().unwrap());
    start.env("DISPLAY", &display.name).env("SPAN_AND_SPIRE_HOME", home.path());
    let mut game = Running(start.spawn().unwrap());
    display.xdotool("sleep 10 search --sync --onlyvisible --name Spire windowfocus --sync");
    assert_eq!(game.0.try_wait().unwrap(), None);
    display.xdotool("key Return");
    assert_eq!(game.0.wait().unwrap().code(), Some(1));
}
