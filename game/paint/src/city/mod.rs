//! The city's map.

#[allow(dead_code)]
mod layout;
mod look;

pub use crate::things::{
    facade::{kind_colour, kind_icon},
    floor::tower_sample,
};
pub use layout::{bounds, cell_rect, crossing_rect, lot_rect, tower_rect};
pub use look::{Look, Mark};

use crate::{
    Affine2, Canvas, Rect, Vec2,
    colour::{AMBER, INK},
    miniature::theme::Theme,
    vehicle_picture,
};
use sim::city::{City, CityMap, Ground, Landmark, Rush};

pub struct CityPainter {
    theme: Theme,
}

impl CityPainter {
    pub fn new(map: &CityMap) -> Self {
        Self { theme: Theme::of(Some(map.plan().district)) }
    }

    pub fn paint(&self, canvas: &mut Canvas, city: &City, look: &Look) {
        let (outer, map) = (canvas.transform(), city.map());
        canvas.rect(look.screen, self.theme.water[1]);
        canvas.set_transform(
            outer
                * Affine2::from_scale_angle_translation(Vec2::splat(look.scale), 0.0, look.origin),
        );
        for cell in map.plan().cells().filter(|&it| map.plan().ground(it) != Some(Ground::Water)) {
            canvas.rect(cell_rect(cell), self.theme.ground);
        }
        for lot in 0..map.lots().len() {
            let is_marked = look.marks.iter().any(|it| it.0 == lot);
            canvas.rect(
                layout::plot(lot_rect(map, lot)),
                if is_marked { AMBER } else { self.theme.brink },
            );
        }
        for crossing in 0..map.crossings().len() {
            let [left, right] = layout::deck(map, crossing);
            canvas.bar(
                left,
                right,
                6.0,
                INK.alpha(if city.span(crossing).is_some() { 1.0 } else { 0.3 }),
            );
        }
        for (lot, building) in city.buildings().chain(look.ghost) {
            canvas.rect(tower_rect(map, lot, building.kind()), kind_colour(building.kind()));
        }
        canvas.set_transform(outer);
    }
}

pub fn landmark_sample(canvas: &mut Canvas, rect: Rect, landmark: Landmark) {
    canvas.fit_picture(&format!("scenery/{}", <&str>::from(landmark).replace('-', "_")), rect);
}

pub fn rush_sample(canvas: &mut Canvas, rect: Rect, rush: Rush) {
    canvas.fit_picture(vehicle_picture(rush.vehicles()[0]), rect);
}
