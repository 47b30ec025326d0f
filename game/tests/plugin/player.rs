//! A player with a pretend device, who drives the real plugin through its inputs.

// The tests and the examples each use part of this.
#![allow(dead_code)]

#[path = "device.rs"]
mod device;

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
    beam::Beam,
    design::Design,
    level::Level,
    run::{Recording, perform},
};
use std::{cell::RefCell, collections::BTreeSet, rc::Rc, sync::Arc};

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
        let (place, library) = (self.place(id), self.library());
        library.form(&library.entries()[place]).clone()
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
        let play = self.play();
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

    pub fn solution(&mut self) -> Design {
        serde_json::from_value(self.play()["solution"].take()).unwrap()
    }

    pub fn design(&mut self) -> Design {
        self.host.game.design().cloned().unwrap()
    }

    /// Draws beams by touch, each from a joint that already stands, missing it by `miss` pixels.
    pub fn build(&mut self, beams: &[Beam], miss: f32) {
        let mut joints: Vec<sim::geometry::Point> =
            serde_json::from_value(self.play()["joints"].take()).unwrap();
        joints.extend(self.design().beams().iter().flat_map(Beam::ends));
        let mut left = beams.to_vec();
        left.sort_by_key(Beam::is_fitting);
        let mut random = fastrand::Rng::with_seed(7);
        while let Some(next) =
            left.iter().position(|beam| joints.contains(&beam.a) || joints.contains(&beam.b))
        {
            let beam = left.remove(next);
            let ends = if joints.contains(&beam.a) { [beam.a, beam.b] } else { [beam.b, beam.a] };
            let material = format!("material({:?})", beam.material).to_lowercase();
            if !self.has(&material) {
                self.tap("othermaterials");
            }
            self.tap(&material);
            self.wait_for_camera();
            let room: [Vec2; 2] =
                serde_json::from_value::<[[f32; 2]; 2]>(self.play()["room"].take())
                    .unwrap()
                    .map(Vec2::from);
            let hidden = ends
                .map(|end| self.pixel(end.metres()))
                .iter()
                .any(|&at| at.clamp(room[0], room[1]) != at);
            if hidden && miss == 0.0 {
                let (at, middle) =
                    (self.pixel(beam.a.metres().midpoint(beam.b.metres())), self.middle());
                self.pinch(middle, middle * 2.0 - at, 1.0);
            }
            if (self.works_close || self.play()["rest"].is_object()) && !beam.is_guy() {
                self.look_at(beam.middle(), (250.0 / beam.length()).min(48.0));
            } else if miss > 0.0 {
                self.look_at(beam.middle(), 48.0);
            }
            let [from, to] = ends.map(|end| self.pixel(end.metres()));
            let mut astray = |by: f32| Vec2::from_angle(random.f32() * 7.0) * by;
            self.drag(from + astray(miss), to + astray(miss / 3.0), miss / 2.0);
            joints.extend(ends);
            if let Some(range) =
                beam.material.adjustment().filter(|it| it.usual != beam.setting.amount)
            {
                self.slide(
                    "setting",
                    f32::from(beam.setting.amount - range.least)
                        / f32::from(range.most - range.least),
                );
            }
        }
        assert_eq!(left, []);
        if self.has("done") {
            self.tap("done");
        }
        self.choose_parts(beams);
    }

    /// Brings a place to the middle of the screen, so close, as a player would on a phone.
    fn look_at(&mut self, place: DVec2, pixels_per_metre: f64) {
        let (at, middle) = (self.pixel(place), self.middle());
        let zoom = pixels_per_metre / self.play()["pixels_per_metre"].as_f64().unwrap();
        self.pinch(middle, middle * 2.0 - at, 1.0);
        self.pinch(middle, middle, zoom as f32);
    }

    /// Rests each part in the openings that its setting says.
    fn choose_parts(&mut self, beams: &[Beam]) {
        let id = self.play()["level"].take();
        let resting = Vec::from_iter(beams.iter().filter(|beam| beam.setting.rests != 0));
        let openings = resting.first().map(|_| self.level(id.as_str().unwrap()).openings());
        for (bit, step) in openings.into_iter().flatten().enumerate() {
            self.tap(&format!("step({step})"));
            for part in resting.iter().filter(|part| !part.works_in(1 << bit)) {
                self.wait_for_camera();
                let at = self.pixel(part.middle());
                self.tap_at(at);
            }
            self.tap("done");
        }
    }

    /// Drags a slider from its middle to this share of its rail.
    pub fn slide(&mut self, id: &str, share: f32) {
        let [corner, size] = self.button(id);
        let middle = corner + size / 2.0;
        // The rail stops a third of the slider's height short of each end.
        let rail = size.x - size.y * 2.0 / 3.0;
        self.drag(middle, middle + Vec2::X * rail * (share - 0.5), 0.0);
    }

    /// What the stroke's preview says, once it has finished.
    pub fn preview(&mut self) -> Value {
        self.frame();
        self.until("the preview", |play| play["preview"]["busy"] == false)["preview"].take()
    }

    pub fn build_solution(&mut self) {
        let solution = self.solution();
        self.build(solution.beams(), 0.0);
    }

    /// Taps when a floor would land this many floor widths off centre, and waits for it to land.
    pub fn drop_floor(&mut self, offset: f64) {
        self.settle();
        let mut last = f64::NAN;
        loop {
            let play = self.play();
            if play["verdict"].is_object() || play["rest"].is_object() {
                return;
            }
            let aim = play["tower"]["aim"].as_f64().map_or(f64::NAN, |aim| aim - offset);
            let frames_to_go = aim / (last - aim);
            let is_clear = play["tower"]["yard"].is_null() || play["tower"]["hauler"] == false;
            if (0.0..=1.0).contains(&frames_to_go) && is_clear {
                let (when, at) = (self.now + frames_to_go / self.rate, self.middle());
                self.host.input(when, Input::Down(FINGER, at));
                self.host.input(when, Input::Up(FINGER, at));
                self.wait(0.2);
                self.until("the next floor", |play| {
                    play["tower"]["aim"].is_number()
                        || play["verdict"].is_object()
                        || play["rest"].is_object()
                });
                return;
            }
            last = aim;
            self.frame();
        }
    }

    pub fn stack_to_a_rest(&mut self) {
        while self.play()["rest"].is_null() {
            assert_eq!(self.play()["verdict"], Value::Null);
            self.drop_floor(0.0);
        }
    }

    /// At a rest, changes the bridge to the author's for the next stage.
    pub fn rebuild_solution(&mut self) {
        let wanted: Design =
            serde_json::from_value(self.play()["rest"]["solution"].take()).unwrap();
        for gone in
            Vec::from(self.design()).iter().filter(|it| wanted.between(it.a, it.b).is_none())
        {
            self.tap("tool(erase)");
            self.wait_for_camera();
            let [foot, top] = gone.foot_and_eyelet().map(|end| end.metres());
            let place = foot + (top - foot).clamp_length_max(2.0) * 0.6;
            self.look_at(place, 60.0);
            let at = self.pixel(place);
            self.tap_at(at);
            self.tap("tool(erase)");
        }
        let built = self.design();
        let new = wanted.beams().iter().filter(|it| built.beams().binary_search(it).is_err());
        self.build(&Vec::from_iter(new.copied()), 0.0);
        let [built, wanted] = [self.design(), wanted].map(|it| BTreeSet::from_iter(Vec::from(it)));
        let differ = Vec::from_iter(built.symmetric_difference(&wanted));
        assert!(differ.is_empty(), "{differ:?}");
    }

    pub fn stack_to_the_end(&mut self) -> Value {
        while self.play()["verdict"].is_null() {
            if self.play()["rest"].is_object() {
                self.rebuild_solution();
                self.tap("start");
            }
            self.drop_floor(0.0);
        }
        self.verdict()
    }

    pub fn receive(&mut self, arrival: Arrival) {
        self.device.borrow_mut().arrivals.push(arrival);
        self.frame();
    }

    pub fn paste(&mut self, text: &str) {
        self.receive(Arrival::Text(text.into()));
    }
}
