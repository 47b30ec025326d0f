//! What the screen asks of one frame.

use crate::Rect;
use glam::Vec2;
use sim::city::Building;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The tower in hand could go here.
    Free,
    /// It could go here in place of another.
    Replace,
    Chosen,
    /// It adjoins the chosen lot.
    Adjoining,
}

#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// In dp. All of it is painted.
    pub screen: Rect,
    /// Where the map's (0, 0) is, in dp.
    pub origin: Vec2,
    /// The dp in a map unit, from 0.3 to 3.
    pub scale: f32,
    pub seconds: f64,
    /// From 0 by day to 1.
    pub night: f32,
    pub reduced_motion: bool,
    /// By lot.
    pub marks: &'a [(usize, Mark)],
    /// A tower that hovers over a lot, in place of what is there.
    pub ghost: Option<(usize, &'a Building)>,
    /// A lot, and the seconds since its tower was placed.
    pub landed: Option<(usize, f64)>,
    /// The seconds since a rush hour began.
    pub rush_hour: Option<f64>,
    /// The seconds since a milestone.
    pub celebration: Option<f64>,
}

impl Default for Look<'_> {
    fn default() -> Self {
        Self {
            screen: Rect::default(),
            origin: Vec2::ZERO,
            scale: 1.0,
            seconds: 0.0,
            night: 0.0,
            reduced_motion: false,
            marks: &[],
            ghost: None,
            landed: None,
            rush_hour: None,
            celebration: None,
        }
    }
}
