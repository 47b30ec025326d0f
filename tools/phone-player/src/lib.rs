//! Plays the Android build with taps alone, and sees it through the frames that it describes.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, from_value};
use std::{
    thread,
    time::{Duration, Instant},
};

/// An emulated processor that draws in software can take this long over anything.
const PATIENCE: Duration = Duration::from_secs(90);
/// Any sooner, and the next tap could be half of a double tap.
const BETWEEN_TAPS: Duration = Duration::from_millis(600);

/// Asks until there is an answer.
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> Result<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(answer) = ask() {
            return Ok(answer);
        }
        thread::sleep(Duration::from_millis(20));
    }
    bail!("never saw {what}")
}

pub trait Phone {
    /// The JSON of the latest frame, if there has been one.
    fn latest_frame(&self) -> Option<Vec<u8>>;

    fn tap(&self, pixel: [f64; 2]) -> Result<()>;

    fn until(&self, what: &str, mut holds: impl FnMut(&Value) -> bool) -> Result<Value> {
        let mut last = Value::Null;
        let found = eventually(what, || {
            last = serde_json::from_slice(&self.latest_frame()?).ok()?;
            holds(&last).then_some(())
        });
        found.with_context(|| format!("the last frame was {last}")).map(|()| last)
    }

    /// The first frame that was begun after now.
    fn next_frame(&self) -> Result<Value> {
        let now = self.until("a frame", |_| true)?["frame"].as_u64();
        self.until("another frame", |seen| seen["frame"].as_u64() > now.map(|now| now + 1))
    }

    /// Taps a button once it has stopped moving.
    fn press(&self, id: &str) -> Result<()> {
        let mut place = Value::Null;
        loop {
            self.next_frame()?;
            let now = self.until(id, |seen| seen["buttons"][id].is_array())?["buttons"][id].take();
            if now == std::mem::replace(&mut place, now.clone()) {
                break;
            }
        }
        let [x, y, width, height]: [f64; 4] = from_value(place)?;
        thread::sleep(BETWEEN_TAPS);
        self.tap([x + width / 2.0, y + height / 2.0])?;
        self.next_frame().map(drop)
    }

    /// From the title of a game that has never been played, to the results.
    fn win_first_level(&self) -> Result<()> {
        self.press("bridge")?;
        let play =
            self.until("the level", |seen| seen["play"]["level"] == "first-span")?["play"].take();
        let mut joints: Vec<[f64; 2]> = from_value(play["joints"].clone())?;
        let mut left: Vec<([f64; 2], [f64; 2], String)> = from_value(play["solution"].clone())?;
        let all = left.len();
        while let Some(next) =
            left.iter().position(|(a, b, _)| joints.contains(a) || joints.contains(b))
        {
            let (a, b, material) = left.remove(next);
            self.press(&format!("material({material})"))?;
            for [x, y] in if joints.contains(&a) { [a, b] } else { [b, a] } {
                thread::sleep(BETWEEN_TAPS);
                let view = self.next_frame()?["play"].take();
                let [left, top]: [f64; 2] = from_value(view["origin"].clone())?;
                // Designs are in centimetres.
                let scale = from_value::<f64>(view["pixels_per_metre"].clone())? / 100.0;
                self.tap([left + x * scale, top - y * scale])?;
                joints.push([x, y]);
            }
            self.until("the beam", |seen| seen["play"]["beams"] == all - left.len())?;
        }
        self.press("start")?;
        let results = self.until("the results", |seen| seen["play"]["overlay"] == "results")?;
        let verdict = &results["play"]["verdict"];
        ensure!(verdict["won"] == true && verdict["stars"] == 3, "the run ended as {verdict}");
        Ok(())
    }
}
