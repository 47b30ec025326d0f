//! Play through a real mouse and keyboard, checked by its outcome.

use crate::window::{Display, Window};
use serde_json::Value;
use sim::{design::Design, geometry::Point};
use std::{fs, process::Command};
use tempfile::tempdir;

fn pixel(play: &Value, point: Point) -> String {
    let [x, y]: [f64; 2] = serde_json::from_value(play["origin"].clone()).unwrap();
    let offset = point.metres() * play["pixels_per_metre"].as_f64().unwrap();
    format!("{:.0} {:.0}", x + offset.x, y - offset.y)
}

pub fn build_solution(window: &Window) -> Design {
    let play = window.seen()["play"].take();
    let solution: Design = serde_json::from_value(play["solution"].clone()).unwrap();
    let mut joints: Vec<Point> = serde_json::from_value(play["joints"].clone()).unwrap();
    let mut left = solution.beams().to_vec();
    while let Some(next) =
        left.iter().position(|beam| joints.contains(&beam.a) || joints.contains(&beam.b))
    {
        let beam = left.remove(next);
        let ends = if joints.contains(&beam.a) { [beam.a, beam.b] } else { [beam.b, beam.a] };
        window.click(&format!("material({:?})", beam.material).to_lowercase());
        let [from, to] = ends.map(|end| pixel(&play, end));
        // Dragging and clicking twice take turns.
        let [press, release] = if left.len().is_multiple_of(2) {
            ["mousedown", "mouseup"]
        } else {
            ["click", "click"]
        };
        window.xdotool(&format!("mousemove {from} {press} 1 mousemove {to} {release} 1"));
        window
            .until("the beam", |seen| seen["play"]["beams"] == solution.beams().len() - left.len());
        joints.extend(ends);
    }
    solution
}

#[test]
fn the_mouse_wins_a_bridge_whose_code_replays_and_whose_design_survives_a_kill() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let window = Window::open(&display, home.path(), &["--level", "level-banks"], None);
    let (play, solution) = (window.seen()["play"].take(), build_solution(&window));
    let (all, first) = (solution.beams().len(), solution.beams()[0]);
    let middle = Point::nearest(first.a.metres().midpoint(first.b.metres()));
    window.xdotool(&format!("mousemove {} click 3", pixel(&play, middle)));
    window.until("a beam deleted", |seen| seen["play"]["beams"] == all - 1);
    window.xdotool("key ctrl+z key p");
    let verdict = window.until("the results", |seen| seen["play"]["overlay"] == "results")["play"]
        ["verdict"]
        .take();
    assert!(
        verdict["won"] == true && verdict["stars"] == 3 && window.seen()["sound"] == false,
        "{verdict}"
    );

    window.click("share");
    window.click("share-link");
    window.until("the copy", |seen| seen["toast"].is_string());
    let pasted = Command::new("xclip")
        .env("DISPLAY", &display.name)
        .args(["-o", "-selection", "clipboard"])
        .output();
    let code = String::from_utf8(pasted.expect("xclip").stdout).unwrap();
    let replayed =
        crate::game(home.path()).args(["replay", "--json", &code]).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&replayed).unwrap()["hash"], verdict["hash"]);

    drop(window);
    let window = Window::open(&display, home.path(), &["--level", "level-banks"], None);
    assert_eq!(window.seen()["play"]["beams"], all);
    window.xdotool("key Escape sleep 0.2 key Escape sleep 0.2 key Escape sleep 0.2 key Escape");
    assert_eq!(window.quit_code(), Some(0));
}

#[test]
fn the_keyboard_stacks_a_tower_to_its_roof() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let window = Window::open(&display, home.path(), &[], None);
    window.click("tower");
    window.xdotool("search --class span-and-spire windowsize 390 640");
    // A busy machine delays a key now and then, as a person would, so allow a few tries.
    for _ in 0..5 {
        let verdict = loop {
            let mut last = f64::NAN;
            let seen = window.until("the moment", |seen| {
                let aim = seen["play"]["tower"]["aim"].as_f64().unwrap_or(f64::NAN);
                let closing = aim.abs() < std::mem::replace(&mut last, aim).abs();
                (closing && aim.abs() < 0.15) || seen["play"]["verdict"].is_object()
            });
            if seen["play"]["verdict"].is_object() {
                break seen["play"]["verdict"].clone();
            }
            window.xdotool("key space sleep 0.3");
        };
        if verdict["won"] == true {
            return assert_eq!(verdict["floors"], 5);
        }
        window.click("stop");
        window.until("a fresh tower", |seen| seen["play"]["verdict"].is_null());
    }
    panic!("five towers fell");
}

#[test]
fn a_level_in_the_levels_folder_is_on_the_map() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(
        home.path().join("levels/Été.rgs"),
        include_str!("../../../data/templates/tower.rgs"),
    )
    .unwrap();
    let window = Window::open(&display, home.path(), &["--level", "sandbox"], None);
    let built_in = game::library::Library::new(Default::default()).entries().len();
    ["pause", "map", &format!("level({built_in})")].into_iter().for_each(|id| window.click(id));
    window.until("the custom level", |seen| seen["play"]["level"] == "custom:Été");
}
