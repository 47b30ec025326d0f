//! The campaign's map: one picture of a district, in which the player's own bridges and towers stand.
//!
//! The ground is seen from above and whatever stands on it from the side. Lengths are in dp, and
//! decoration is measured in a `unit` that grows with the plots.

mod bridge;
mod course;
mod ground;
mod horizon;
mod road;
mod scenery;
mod site;
#[cfg(test)]
mod tests;
mod tower;
mod waters;

use crate::{
    Canvas, Rect,
    miniature::{clock::Clock, theme::Theme},
};
use ground::Taken;
use road::Road;
use sim::{
    design::Design,
    level::{District, Level},
};
use site::Site;
use waters::Waters;

/// The side, in dp, of a square plot whose `unit` is 1 dp: about a phone's.
const SMALL_PLOT: f32 = 135.0;

/// A level's place on the map, and what the player has built there.
#[derive(Clone, Copy)]
pub struct Plot<'a> {
    /// In the canvas's current units, taken to be dp. Its bottom 30 are left free for a name.
    pub rect: Rect,
    pub level: &'a Level,
    /// The player's winning bridge.
    pub design: Option<&'a Design>,
    /// The floors of the player's best tower; 0 for none.
    pub floors: u32,
}

/// What every part of one map shares.
struct Page {
    screen: Rect,
    theme: Theme,
    unit: f32,
    /// The heights on the screen at which the land begins and ends.
    horizon: f32,
    coast: f32,
    clock: Clock,
}

/// Paints all of `screen` as the map of a district, or of free play for `None`.
///
/// The plots are in the order of play, in rows that run to the right and to the left by turns.
pub fn district(
    canvas: &mut Canvas,
    screen: Rect,
    district: Option<District>,
    plots: &[Plot],
    seconds: f64,
) {
    let grid = plots
        .iter()
        .map(|plot| plot.rect)
        .reduce(|a, b| Rect::around([a.min, a.max, b.min, b.max]));
    let grid = grid.unwrap_or(screen);
    let side = plots.first().map_or(SMALL_PLOT, |plot| plot.rect.size().element_product().sqrt());
    let unit = (side / SMALL_PLOT).clamp(0.7, 2.2);
    let page = Page {
        screen,
        theme: Theme::of(district),
        unit,
        horizon: grid.min.y + 4.0 * unit,
        coast: (grid.max.y - 7.0).max(screen.max.y - 0.2 * screen.size().y),
        clock: Clock(seconds),
    };
    let sites: Vec<_> = plots.iter().map(|plot| Site::survey(plot, unit)).collect();
    let (waters, road) = (Waters::new(&page, &sites), Road::new(&page, &sites));
    let mut taken = Taken::new(&page);
    waters.bounds(&page).chain(road.bounds(unit)).for_each(|bounds| taken.take(bounds));

    ground::draw(canvas, &page);
    waters.draw(canvas, &page);
    waters.jetties(canvas, &page, &sites);
    horizon::draw(canvas, &page);
    sites.iter().for_each(|site| tower::lot(canvas, &page, site));
    road.draw(canvas, &page);
    scenery::draw(canvas, &page, &sites, taken);
    for site in &sites {
        bridge::draw(canvas, &page, site);
        tower::draw(canvas, &page, site);
        bridge::traffic(canvas, &page, site);
    }
    horizon::birds(canvas, &page);
}
