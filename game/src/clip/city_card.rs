//! A city's card: its picture at dusk, over its name, its figures and a QR code to visit it.

use super::card::{self, Card, Subject};
use crate::{t, ui::style::MUTED, words};
use glam::Vec2;
use paint::{
    Canvas, Rect,
    city::{CityPainter, Look},
};
use sim::city::City;
use std::rc::Rc;

/// Dark enough that the windows are lit.
const DUSK: f32 = 0.35;

pub struct CityCard {
    city: City,
    painter: Rc<CityPainter>,
    card: Card,
}

impl CityCard {
    pub const SIZE: Vec2 = Card::SIZE;

    pub fn new(city: City, painter: Rc<CityPainter>, site: Option<&str>, code: &str) -> Self {
        Self { painter, card: Card::new(site, code, Subject::City), city }
    }

    pub fn city(&self) -> &City {
        &self.city
    }

    /// As large as fits in `rect`.
    pub fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let (city, bounds) = (&self.city, paint::city::bounds(self.city.map()));
        let picture = |canvas: &mut Canvas, screen: Rect| {
            let scale = (screen.size() / bounds.size()).min_element();
            let origin = screen.centre() - bounds.centre() * scale;
            canvas.set_clip(Some(screen));
            self.painter.paint(
                canvas,
                city,
                &Look { screen, origin, scale, night: DUSK, ..Look::default() },
            );
            canvas.set_clip(None);
        };
        let caption = |canvas: &mut Canvas, rect: Rect| {
            let under = card::name(canvas, rect, &city.map().plan().name);
            card::write(canvas, under, &words::city::rank(city.reached()), 13.0, MUTED);
            let residents = (t!("figure-residents"), words::number(city.population()));
            let towers = (t!("city-figure-towers"), words::number(city.buildings().count() as u32));
            card::figures(canvas, rect, [residents, towers]);
        };
        self.card.paint_around(canvas, rect, picture, caption);
    }
}
