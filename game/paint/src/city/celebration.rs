//! Fireworks and confetti for a milestone, in dp over the whole screen.

use crate::{
    Canvas, Rect, Rgba,
    colour::{AMBER, TENSION, WHITE},
    noise::{dice, ease},
};
use glam::Vec2;
use std::f32::consts::TAU;

const COLOURS: [Rgba; 5] = [AMBER, Rgba::hex(0xff6fb5), Rgba::hex(0x6ff3f0), WHITE, TENSION];
/// In seconds: all of it, a rocket's climb and its burst.
const LASTS: f32 = 5.0;
const CLIMB: f32 = 0.5;
const BURST: f32 = 1.4;
const ROCKETS: usize = 8;
const SPARKS: usize = 11;
const CONFETTI: usize = 90;

/// Under reduced motion one moment of it fades in and out.
pub fn draw(canvas: &mut Canvas, screen: Rect, seconds: f64, reduced_motion: bool) {
    let shown = ease((f64::from(LASTS) - seconds).min(3.0 * seconds) / 0.8) as f32;
    let seconds = if reduced_motion { 2.2 } else { seconds as f32 };
    canvas.faded(shown, |canvas| {
        (0..ROCKETS).for_each(|index| rocket(canvas, screen, index, seconds));
        (0..CONFETTI).for_each(|index| scrap(canvas, screen, index, seconds));
    });
}

fn rocket(canvas: &mut Canvas, screen: Rect, index: usize, seconds: f32) {
    let (mut dice, colour) = (dice(76, index as i64, 0), COLOURS[index % 3]);
    let across = 0.14 + 0.72 * (0.2 + 0.618 * index as f32).fract();
    let peak = screen.min + screen.size() * Vec2::new(across, 0.16 + 0.3 * dice.f32());
    let since = seconds - index as f32 * (LASTS - CLIMB - BURST) / ROCKETS as f32;
    if (0.0..CLIMB).contains(&since) {
        let at = peak + Vec2::Y * 0.4 * screen.size().y * (1.0 - since / CLIMB).powi(2);
        canvas.bar(at, at + Vec2::Y * 16.0, 2.5, colour);
    }
    let age = (since - CLIMB) / BURST;
    if !(0.0..1.0).contains(&age) {
        return;
    }
    let size = screen.size().min_element() * (0.15 + 0.07 * dice.f32());
    let reach = |age: f32| size * (1.0 - (1.0 - age.max(0.0)).powi(3));
    let (middle, fade) = (peak + Vec2::Y * 0.25 * size * age * age, (3.0 * (1.0 - age)).min(1.0));
    for spark in 0..2 * SPARKS {
        let out = Vec2::from_angle(TAU * spark as f32 / (2 * SPARKS) as f32 + index as f32);
        let (out, colour) = if spark % 2 == 0 { (out, colour) } else { (0.6 * out, WHITE) };
        let [tail, head] = [0.85 * reach(age - 0.12), reach(age)].map(|it| middle + out * it);
        canvas.bar(tail, head, 3.5 - 1.5 * age, colour.alpha(fade));
    }
}

fn scrap(canvas: &mut Canvas, screen: Rect, index: usize, seconds: f32) {
    let mut dice = dice(77, index as i64, 0);
    let (across, phase) = (dice.f32(), TAU * dice.f32());
    let down = seconds * (0.24 + 0.16 * dice.f32()) - 0.6 * dice.f32();
    let flutter = Vec2::X * 14.0 * (2.2 * seconds + phase).sin();
    let at = screen.min + screen.size() * Vec2::new(across, down) + flutter;
    let long = Vec2::from_angle(phase + 2.5 * seconds) * 5.0;
    let wide = 2.0 + 3.5 * (4.0 * seconds + phase).sin().abs();
    canvas.bar(at - long, at + long, wide, COLOURS[index % COLOURS.len()]);
}
