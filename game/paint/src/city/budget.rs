//! Shares out a frame's triangles. The countryside gets what the city leaves.

use super::{
    bridge::Site,
    frame::Frame,
    layout::{cell_rect, tower_rect},
};

const TRIANGLES: usize = 14_300;
/// About what each of these costs, by `Detail`.
const TOWER: [usize; 3] = [66, 135, 210];
const PARK: [usize; 3] = [280, 400, 480];
const BRIDGE: usize = 470;
/// The hall, boats, ripples, lamps and street traffic.
const SUNDRIES: usize = 2_400;

/// What is left for motifs, once the ground has taken so many.
pub fn spare(frame: &Frame, sites: &[Site], ground: usize) -> usize {
    let (city, map, detail) = (frame.city, frame.city.map(), frame.detail as usize);
    let towers = city.buildings().filter(|(lot, it)| frame.sees(tower_rect(map, *lot, it.kind())));
    let parks = map.parks().iter().filter(|&&park| frame.sees(cell_rect(park)));
    let bridges = sites.iter().filter(|site| frame.sees(site.room()));
    let standing =
        towers.count() * TOWER[detail] + parks.count() * PARK[detail] + bridges.count() * BRIDGE;
    TRIANGLES.saturating_sub(ground + standing + SUNDRIES)
}
