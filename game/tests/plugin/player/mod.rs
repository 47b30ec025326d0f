//! A player with a pretend device, who drives the real plugin through its inputs.

// The tests and the examples each use part of this.
#![allow(dead_code)]

mod building;
pub mod city;
mod device;
mod making;
mod stacking;

use device::{Device, Pretend};
use game::{
    Host, Start,
    input::{Input, Key, Pointer},
    library::Library,
};
use glam::{DVec2, Vec2};
use platform::{Arrival, Folder, Memory, Surface};
use saves::LevelForm;
use serde_json::Value;
use sim::{
    level::Level,
    run::{Recording, perform},
};
use std::{cell::RefCell, rc::Rc, sync::Arc};

pub const FINGER: Pointer = Pointer::Finger(1);

pub const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/version-1");

/// A copy of the first release's save folder.
pub fn released_store() -> Rc<Memory> {
    Memory::copy_of(&Folder::new(format!("{RELEASED}/saves").into())).unwrap().into()
}

pub fn code_of(level: &Arc<Level>, recording: &Recording) -> String {
    sim::code::encode(level, recording, &perform(level.clone(), recording).unwrap())
}

pub fn solution_code(level: &Arc<Level>) -> String {
    code_of(level, &Recording::from_text(&level.solution).unwrap())
}

pub struct Player {
    pub host: Host,
    pub device: Rc<RefCell<Device>>,
    pub surface: Surface,
    pub now: f64,
    /// Frames a second.
    pub rate: f64,
    /// Whether it taps again, by mistake, wherever a button has gone from under its finger.
    pub taps_twice: bool,
    /// Whether it zooms in on each beam that it draws, as it always does at a rest.
    pub works_close: bool,
    /// When a button was last tapped.
    tapped: f64,
}

impl Player {
    pub fn new(level: Option<&str>, size: [u32; 2]) -> Self {
        Self::with_store(level, size, Rc::default())
    }

    pub fn with_store(level: Option<&str>, [width, height]: [u32; 2], store: Rc<Memory>) -> Self {
        let device = Rc::new(RefCell::new(Device { store, ..Default::default() }));

        let host = Host::new(
            Box::new(Pretend(device.clone())),
            Start { level: level.map(Into::into), ..Default::default() },
        )
        .unwrap();
        let mut player = Self {
            host,
            device,
            surface: Surface { width, height, density: 1.0 },
            now: 0.0,
            rate: 30.0,
            taps_twice: false,
            works_close: false,
            tapped: f64::MIN,
        };
        player.host.frame(0.0, player.surface, 1.0);
        player
    }

    /// The game started again on this device, as after its process was killed.
    pub fn restarted(&self, level: Option<&str>) -> Self {
        Self::with_store(
            level,
            [self.surface.width, self.surface.height],
            self.device.borrow().store.clone(),
        )
    }

    pub fn frame(&mut self) {
        self.now += 1.0 / self.rate;
        self.host.frame(self.now, self.surface, 1.0);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * self.rate).ceil() as u32).for_each(|_| self.frame());
    }

    pub fn seen(&mut self) -> Value {
        self.host.observation()
    }

    pub fn play(&mut self) -> Value {
        self.seen()["play"].take()
    }

    /// Every string that shows.
    pub fn texts(&mut self) -> Vec<String> {
        let seen = self.seen();
        seen["texts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["text"].as_str().unwrap().into())
            .collect()
    }

    pub fn toast(&mut self) -> String {
        self.seen()["toast"].as_str().unwrap_or_default().into()
    }

    pub fn library(&mut self) -> &Library {
        self.host.game.library()
    }

    /// A level's place in the library, which is in the id of its button on the map.
    fn place(&mut self, id: &str) -> usize {
        self.library().entries().iter().position(|entry| entry.id.as_str() == id).expect(id)
    }

    pub fn form(&mut self, id: &str) -> LevelForm {
        let library = self.library();
        library.form(library.get(&serde_json::from_value(id.into()).unwrap()).expect(id)).clone()
    }

    pub fn level(&mut self, id: &str) -> Arc<Level> {
        self.form(id).level
    }

    pub fn open_from_map(&mut self, id: &str) {
        let place = self.place(id);
        let plot = format!("level({place})");
        for way in ["next", "previous"] {
            while !self.has(&plot) && self.has(way) {
                self.tap(way);
            }
        }
        self.tap(&plot);
    }

    /// The ids of the buttons in the list of designs that open one.
    pub fn listed_designs(&mut self) -> Vec<String> {
        let mut ids = std::collections::BTreeSet::new();
        loop {
            let seen = self.seen();
            let buttons = || seen["buttons"].as_object().unwrap().keys();
            let opens = |id: &&String| {
                ["design(", "cleared(", "bestwin"].iter().any(|it| id.starts_with(it))
            };
            let before = ids.len();
            ids.extend(buttons().filter(opens).cloned());
            if ids.len() == before {
                return ids.into_iter().collect();
            }
            self.input(Input::Wheel(-1.5, self.middle()));
            self.frame();
        }
    }

    pub fn until(&mut self, what: &str, done: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..(240.0 * self.rate) as u32 {
            let play = self.play();
            if done(&play) {
                return play;
            }
            self.frame();
        }
        panic!("never saw {what}: {}", self.seen());
    }

    pub fn verdict(&mut self) -> Value {
        self.until("a verdict", |play| play["verdict"].is_object())["verdict"].take()
    }

    /// Watches a run to its end, and any crash to that of its show.
    pub fn aftermath(&mut self) -> Value {
        let verdict = self.verdict();
        while self.has("skip") {
            self.frame();
        }
        verdict
    }

    pub fn has(&mut self, button: &str) -> bool {
        self.seen()["buttons"][button].is_array()
    }

    pub fn results(&mut self) {
        self.until("the results", |play| play["overlay"] == "results");
        self.wait(1.5);
    }

    pub fn input(&mut self, input: Input) {
        self.host.input(self.now, input);
    }

    pub fn key(&mut self, key: Key) {
        self.input(Input::KeyDown(key));
        self.input(Input::KeyUp(key));
        self.frame();
    }

    pub fn button(&mut self, id: &str) -> [Vec2; 2] {
        let seen = self.seen();
        let Ok([x, y, w, h]) = serde_json::from_value::<[f32; 4]>(seen["buttons"][id].clone())
        else {
            panic!("no {id}: {seen}")
        };
        [Vec2::new(x, y), Vec2::new(w, h)]
    }

    /// Waits until the next touch is no longer half of a double tap.
    pub fn settle(&mut self) {
        while self.now < self.tapped + 0.31 {
            self.frame();
        }
    }

    pub fn tap(&mut self, id: &str) {
        self.settle();
        let [corner, size] = self.button(id);
        let at = corner + size / 2.0;
        self.tap_at(at);
        if self.taps_twice
            && self.seen()["buttons"][id] != serde_json::json!([corner.x, corner.y, size.x, size.y])
        {
            self.frame();
            let state = |player: &mut Self| {
                let seen = player.seen();
                let (play, buttons) = (&seen["play"], seen["buttons"].as_object().unwrap());
                let parts = [&seen["screen"], &play["level"], &play["overlay"], &play["beams"]];
                format!(
                    "{parts:?} {:?} {}",
                    Vec::from_iter(buttons.keys()),
                    play["tower"]["aim"].is_null()
                )
            };
            let before = state(self);
            self.tap_now(at + Vec2::new(5.0, -4.0));
            assert_eq!(state(self), before, "after a second tap on {id}");
        }
    }

    pub fn tap_all<const N: usize>(&mut self, ids: [&str; N]) {
        ids.into_iter().for_each(|id| self.tap(id));
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.settle();
        self.tap_now(at);
    }

    pub fn tap_now(&mut self, at: Vec2) {
        self.tapped = self.now;
        self.input(Input::Down(FINGER, at));
        self.input(Input::Up(FINGER, at));
        self.frame();
    }

    pub fn middle(&self) -> Vec2 {
        Vec2::new(self.surface.width as f32, self.surface.height as f32) / 2.0
    }

    /// The pixel at which a place in the level shows.
    pub fn pixel(&mut self, place: DVec2) -> Vec2 {
        self.settle();
        let mut seen = self.seen();
        let play =
            if seen["maker"].is_object() { seen["maker"].take() } else { seen["play"].take() };
        let origin: [f32; 2] = serde_json::from_value(play["origin"].clone()).unwrap();
        Vec2::from(origin)
            + (place * DVec2::new(1.0, -1.0) * play["pixels_per_metre"].as_f64().unwrap()).as_vec2()
    }

    /// Puts a finger down and moves it, shaking by up to `jitter` pixels on the way.
    pub fn pull(&mut self, from: Vec2, to: Vec2, jitter: f32) {
        self.settle();
        let mut random = fastrand::Rng::with_seed(self.now.to_bits());
        self.input(Input::Down(FINGER, from));
        for step in 1..=4 {
            let shake = Vec2::from_angle(random.f32() * 7.0) * if step < 4 { jitter } else { 0.0 };
            self.input(Input::Move(FINGER, from.lerp(to, step as f32 / 4.0) + shake));
        }
        self.frame();
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2, jitter: f32) {
        self.pull(from, to, jitter);
        self.input(Input::Up(FINGER, to));
        self.frame();
    }

    pub fn drag_metres(&mut self, from: [f64; 2], to: [f64; 2]) {
        let [from, to] = [from, to].map(|place| self.pixel(place.into()));
        self.drag(from, to, 0.0);
    }

    pub fn pinch(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        let fingers = [(FINGER, -20.0), (Pointer::Finger(2), 20.0)];
        fingers
            .iter()
            .for_each(|&(finger, side)| self.input(Input::Down(finger, from + Vec2::X * side)));
        fingers.iter().for_each(|&(finger, side)| {
            self.input(Input::Move(finger, to + Vec2::X * side * zoom))
        });
        fingers.iter().for_each(|&(finger, _)| self.input(Input::Up(finger, to)));
        self.frame();
    }

    pub fn wait_for_camera(&mut self) {
        let mut last = Vec2::NAN;
        while !std::mem::replace(&mut last, self.pixel(DVec2::splat(20.0))).abs_diff_eq(last, 0.05)
        {
            self.frame();
        }
    }

    pub fn receive(&mut self, arrival: Arrival) {
        self.device.borrow_mut().arrivals.push(arrival);
        self.frame();
    }

    pub fn paste(&mut self, text: &str) {
        self.receive(Arrival::Text(text.into()));
    }
}
