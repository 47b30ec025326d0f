//! The city's map, with the player's own towers and bridges on it.
//!
//! Lengths are in map units, with y down. At a scale of 1 a unit is a dp.

mod bridge;
mod budget;
mod celebration;
mod civic;
mod contour;
mod country;
mod frame;
mod layout;
mod light;
mod look;
mod lot;
mod network;
mod plots;
mod roof;
mod samples;
mod sea;
mod shore;
mod streets;
mod terrain;
#[cfg(test)]
mod tests;
mod tower;
mod traffic;
mod trim;
mod vehicle;

pub use crate::things::{facade::kind_colour, floor::tower_sample};
pub use layout::{bounds, cell_rect, crossing_rect, lot_rect, tower_rect};
pub use look::{Look, Mark};
pub use samples::{landmark_sample, rush_sample};

use crate::{Canvas, Rect, miniature::theme::Theme};
use bridge::Site;
use civic::{MOST_LANDMARKS, MOST_PARKS};
use country::Country;
use frame::Frame;
use glam::{Affine2, Vec2};
use layout::{CELL, cell_foot, extent, tower_foot};
use network::{Network, Street};
use sea::Boat;
use shore::Shore;
use sim::city::{City, CityMap};
use terrain::Terrain;

/// The scale below which roofs, boats and landmarks are too small to be worth smoothing.
const ROUGH_BELOW: f32 = 0.55;

/// Something that stands up from the ground, by its place in its own list.
#[derive(Clone, Copy)]
enum Standing {
    Sprig(usize),
    Boat(usize),
    Lot(usize),
    Crossing(usize),
    Park(usize),
    Hall,
}

/// All that depends only on a map.
pub struct CityPainter {
    theme: Theme,
    terrain: Terrain,
    shore: Shore,
    streets: Vec<Street>,
    country: Country,
    boats: Vec<Boat>,
    sites: Vec<Site>,
    /// From the back.
    standing: Vec<Standing>,
}

impl CityPainter {
    pub fn new(map: &CityMap) -> Self {
        let theme = Theme::of(Some(map.plan().district)).greened();
        let Network { streets, firm } = Network::new(map);
        let terrain = Terrain::new(map, &firm);
        let shore = Shore::new(&terrain, Rect { min: Vec2::ZERO, max: extent(map) }, &theme);
        let country = Country::new(map, &terrain, &streets, &theme);
        let boats = sea::launch(map, &terrain, &theme);
        let sites = Vec::from_iter((0..map.crossings().len()).map(|it| Site::new(map, it)));

        let mut feet = vec![(cell_foot(map.hall()), Standing::Hall)];
        feet.extend(country.sprigs.iter().zip(0..).map(|(it, i)| (it.foot, Standing::Sprig(i))));
        feet.extend(boats.iter().zip(0..).map(|(it, i)| (it.middle, Standing::Boat(i))));
        feet.extend(sites.iter().zip(0..).map(|(it, i)| (it.ends[0], Standing::Crossing(i))));
        feet.extend(map.parks().iter().zip(0..).map(|(&it, i)| (cell_foot(it), Standing::Park(i))));
        let on_land = (0..map.lots().len()).filter(|&lot| !map.lots()[lot].is_skyspan);
        feet.extend(on_land.map(|lot| (tower_foot(map, lot), Standing::Lot(lot))));
        feet.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        let standing = feet.into_iter().map(|it| it.1).collect();
        Self { theme, terrain, shore, streets, country, boats, sites, standing }
    }

    /// Paints all of `look.screen`. The city must be on the map that this was made for.
    pub fn paint(&self, canvas: &mut Canvas, city: &City, look: &Look) {
        let outer = canvas.transform();
        let scale = Vec2::splat(look.scale);
        canvas
            .set_transform(outer * Affine2::from_scale_angle_translation(scale, 0.0, look.origin));
        let frame = &Frame::new(city, look, &self.theme, canvas.pixel().recip());
        let (lots, first) = (0..city.map().lots().len(), canvas.triangles().len());
        frame.in_background(canvas, |canvas| {
            self.country.draw_ground(canvas, frame);
            self.shore.draw(canvas, frame);
            streets::draw(canvas, frame, &self.streets);
            civic::grounds(canvas, frame);
        });
        lots.clone().for_each(|lot| plots::ground(canvas, frame, lot));
        // What moves is left out of this count, or the last few trees would tremble.
        let spare = budget::spare(frame, &self.sites, canvas.triangles().len() - first);
        frame.in_background(canvas, |canvas| {
            sea::ripples(canvas, frame, &self.terrain);
            self.sites.iter().for_each(|site| site.stonework(canvas, frame));
            streets::lamps(canvas, frame, &self.streets);
        });
        frame.in_foreground(canvas, false, |it| traffic::on_streets(it, frame, &self.streets));
        lots.for_each(|lot| plots::mark(canvas, frame, lot));
        let last_rank = self.country.last_rank(frame, spare);
        canvas.rough(look.scale < ROUGH_BELOW, |canvas| self.stand(canvas, frame, last_rank));
        canvas.set_transform(outer);
        if let Some(seconds) = look.celebration {
            celebration::draw(canvas, look.screen, seconds, look.reduced_motion);
        }
    }

    fn stand(&self, canvas: &mut Canvas, frame: &Frame, last_rank: usize) {
        let map = frame.city.map();
        let (mut parks, mut landmarks) = (0..MOST_PARKS, 0..MOST_LANDMARKS);
        for &thing in &self.standing {
            match thing {
                Standing::Sprig(it) => self.country.sprigs[it].draw(canvas, frame, last_rank),
                Standing::Boat(it) => {
                    frame.in_foreground(canvas, false, |canvas| self.boats[it].draw(canvas, frame));
                }
                Standing::Lot(it) => lot::draw(canvas, frame, it),
                Standing::Crossing(it) => cross(canvas, frame, &self.sites[it]),
                Standing::Park(it) => {
                    let cell = map.parks()[it];
                    if frame.sees(cell_rect(cell).inset(-CELL / 2.0)) && parks.next().is_some() {
                        let landmark = frame.city.landmarks.get(&it).copied();
                        civic::park(
                            canvas,
                            frame,
                            cell,
                            landmark.filter(|_| landmarks.next().is_some()),
                        );
                    }
                }
                Standing::Hall => frame.in_foreground(canvas, false, |it| civic::hall(it, frame)),
            }
        }
    }
}

/// Traffic passes in front of a Skyspan and behind the truss.
fn cross(canvas: &mut Canvas, frame: &Frame, site: &Site) {
    let lot = frame.city.map().crossings()[site.crossing].lot;
    if let Some(lot) = lot {
        lot::draw(canvas, frame, lot);
    }
    if frame.sees(site.room()) {
        let beams = site.beams(frame);
        frame.in_foreground(canvas, lot.is_some_and(|it| frame.marks[it].is_some()), |canvas| {
            traffic::on_bridge(canvas, frame, site, &beams);
            site.draw(canvas, frame, &beams);
        });
    }
}
