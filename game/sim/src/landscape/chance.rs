//! The throws that the generators make. Each is a whole number, so no platform rounds it otherwise.

use crate::dice::Dice;

pub struct Chance(Dice);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Dice(seed))
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.0.one_in(count)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices)
    }

    /// A multiple of 0.5 from about `least` to about `most`, and so a place on the anchors' grid.
    pub fn halves(&mut self, least: f64, most: f64) -> f64 {
        self.parts(least, most, 2.0)
    }

    pub fn tenths(&mut self, least: f64, most: f64) -> f64 {
        self.parts(least, most, 10.0)
    }

    fn parts(&mut self, least: f64, most: f64, per_unit: f64) -> f64 {
        let [least, most] = [least, most].map(|end| libm::round(end * per_unit));
        (least + self.0.below((most - least) as usize + 1) as f64) / per_unit
    }
}
