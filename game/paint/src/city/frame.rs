//! What every part of one frame shares.

use super::{
    layout::CELL,
    light::Light,
    look::{Look, Mark},
};
use crate::{
    Canvas, Rect,
    miniature::{clock::Clock, theme::Theme},
    noise::ease,
};
use sim::city::{BridgeState, City};

/// The least scale, and the greatest crowd, for `Middle` and for `Near`.
const MIDDLE: (f32, f32) = (0.55, 46.0);
const NEAR: (f32, f32) = (1.1, 28.0);
/// In seconds.
const RUSH_HOUR: f64 = 3.4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Far,
    Middle,
    Near,
}

/// Whether one can get to a bank from the hall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Open,
    Unbridged,
    CutOff,
}

pub struct Frame<'a> {
    pub city: &'a City,
    pub look: &'a Look<'a>,
    pub theme: &'a Theme,
    /// It stands still under reduced motion.
    pub clock: Clock,
    /// The screen, in map units.
    pub view: Rect,
    pub detail: Detail,
    /// The width of an ink outline: whole pixels, so that it is even all round a rectangle.
    pub outline: f32,
    pub night: f32,
    /// How thick a rush hour's traffic is, from 0 to 1.
    pub rush: f32,
    /// By crossing.
    pub bridges: Vec<BridgeState>,
    reaches: Vec<Reach>,
    /// By lot.
    pub marks: Vec<Option<Mark>>,
    background: Light,
    /// For what is unmarked, and what is marked.
    foreground: [Light; 2],
}

impl<'a> Frame<'a> {
    /// `pixels` is how many there are to a map unit.
    pub fn new(city: &'a City, look: &'a Look, theme: &'a Theme, pixels: f32) -> Self {
        let map = city.map();
        let corners = [look.screen.min, look.screen.max];
        let view = Rect::around(corners.map(|corner| (corner - look.origin) / look.scale));
        let cells = ((view.size() + CELL) / CELL).element_product();
        // About how many towers' worth is in view. Panning must not change it, or detail would flicker.
        let all = city.buildings().count() + 3 * map.parks().len() + 2 * map.crossings().len();
        let crowd = (0.35 * cells).min(all as f32);
        let suits = |(scale, most): (f32, f32)| look.scale >= scale && crowd <= most;
        let bridges = Vec::from_iter((0..map.crossings().len()).map(|it| city.bridge_state(it)));
        let reach = |crossing: usize| {
            let passes = |state| map.route(Some(crossing)).any(|it| bridges[it] == state);
            match (passes(BridgeState::Unbuilt), passes(BridgeState::Broken)) {
                (true, _) => Reach::Unbridged,
                (_, true) => Reach::CutOff,
                _ => Reach::Open,
            }
        };
        let mut marks = vec![None; map.lots().len()];
        for &(lot, mark) in look.marks.iter().filter(|it| it.0 < map.lots().len()) {
            marks[lot] = Some(mark);
        }
        let is_placing = look.marks.iter().any(|it| matches!(it.1, Mark::Free | Mark::Replace));
        let night = look.night.clamp(0.0, 1.0);
        let swell = |seconds: f64| ease(seconds.min(RUSH_HOUR - seconds) / 0.5) as f32;
        Self {
            clock: Clock(if look.reduced_motion { 0.0 } else { look.seconds }),
            detail: match (suits(NEAR), suits(MIDDLE)) {
                (true, _) => Detail::Near,
                (_, true) => Detail::Middle,
                _ => Detail::Far,
            },
            outline: (pixels * 1.05_f32.max(0.6 / look.scale)).round().max(1.0) / pixels,
            night,
            rush: look.rush_hour.map_or(0.0, swell),
            reaches: (0..bridges.len()).map(reach).collect(),
            // A district whose theme is dusk has less far to go.
            background: Light::new(night * if theme.is_night() { 0.4 } else { 1.0 }, is_placing),
            foreground: [is_placing, false].map(|dimmed| Light::new(0.33 * night, dimmed)),
            city,
            look,
            theme,
            view,
            bridges,
            marks,
        }
    }

    /// `way` is the last crossing on the way there.
    pub fn reach(&self, way: Option<usize>) -> Reach {
        way.and_then(|it| self.reaches.get(it).copied()).unwrap_or(Reach::Open)
    }

    pub fn sees(&self, rect: Rect) -> bool {
        self.view.overlaps(rect)
    }

    /// Draws the land, or what is only decoration.
    pub fn in_background(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        self.background.on(canvas, draw);
    }

    /// Draws what matters to play, which the night darkens less.
    pub fn in_foreground(&self, canvas: &mut Canvas, marked: bool, draw: impl FnOnce(&mut Canvas)) {
        self.foreground[usize::from(marked)].on(canvas, draw);
    }
}
