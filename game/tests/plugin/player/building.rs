//! How the player draws a bridge.

use super::Player;
use glam::{DVec2, Vec2};
use serde_json::Value;
use sim::{beam::Beam, design::Design};
use std::collections::BTreeSet;

impl Player {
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

    /// What the hints say, once the Engineer has thought.
    pub fn hint(&mut self) -> Value {
        self.frame();
        self.until("a hint", |play| play["hint"]["step"] != "thinking")["hint"].take()
    }

    pub fn build_solution(&mut self) {
        let solution = self.solution();
        self.build(solution.beams(), 0.0);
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
}
