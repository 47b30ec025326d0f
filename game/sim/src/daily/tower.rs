//! The daily tower.

use super::{
    Twist::{self, *},
    week::{SUNDAY, on_day},
};
use crate::{
    floor::FloorKind::{Damper, Garden, Penthouse, Wide},
    geometry::DVec2,
    landscape::{Chance, Scenery, TOWER_FRAME, basin, plot},
    level::{District, Level, Site, TowerSite},
};

/// Each twist with the usual width of its floors on Monday and on Sunday, in metres. These were
/// fitted so that a bot with 70 ms of error wins 90% and 30%; the height is what makes Sunday hard.
const WIDTHS: [(Twist, f64, f64); 6] = [
    (Gusts, 1.44, 1.70),
    (Trolley, 1.55, 1.68),
    (Barge, 1.42, 1.76),
    (NarrowFloors, 1.22, 1.29),
    (LongRope, 1.65, 1.84),
    (SpecialFloors, 1.46, 1.42),
];

/// The id, name, brief, stars and solution are left for the caller.
pub fn tower(seed: u64, difficulty: u32) -> (Level, Twist) {
    let (day, chance) = (difficulty.min(SUNDAY), &mut Chance::new(seed));
    let (twist, monday, sunday) = chance.pick(&WIDTHS);
    let site = site(twist, day, on_day(day, monday, sunday), chance);
    let ports = [District::Harbour, District::OldTown, District::Downtown, District::Docklands];
    let district = chance.pick(if twist == Barge { &ports } else { &District::ALL });
    let mut scenery = Scenery::new(district, chance);
    let (terrain, water) = if twist == Barge {
        basin(&mut scenery, chance)
    } else {
        let shore = ports.contains(&district) && chance.one_in(2);
        plot(&site, shore, &mut scenery, chance)
    };
    scenery.sky(DVec2::new(-chance.halves(6.0, 8.0), chance.halves(8.5, 10.0)), chance);
    let (scenery, site) = (scenery.props, Site::Tower(site));
    (
        Level { district, frame: TOWER_FRAME, terrain, water, scenery, site, ..Level::default() },
        twist,
    )
}

fn site(twist: Twist, day: u32, usual_width: f64, chance: &mut Chance) -> TowerSite {
    let (fewest, most) = (on_day(day, 8.0, 18.0), on_day(day, 10.0, 24.0));
    let floors = chance.pick(&Vec::from_iter(fewest as u32..=most as u32));
    // More floors than is usual for the day are made up for by wider ones.
    let floor_width = usual_width + 0.03 * (f64::from(floors) - (fewest + most) / 2.0);
    let mut site = TowerSite {
        base: DVec2::new(0.0, 0.5),
        base_width: chance.tenths(3.0, 5.0),
        softness: chance.pick(&[0.0, 0.0, 0.3]),
        floor_width: libm::round(100.0 * floor_width) / 100.0,
        floors: Some(floors),
        rope: chance.tenths(5.8, 6.4),
        ..TowerSite::default()
    };
    match twist {
        Gusts => {
            let speed = chance.halves(on_day(day, 4.0, 8.0), on_day(day, 6.0, 10.0));
            site.wind = speed * chance.pick(&[-1.0, 1.0]);
            site.gusts = chance.halves(0.5 * speed, 0.7 * speed);
        }
        Trolley => site.trolley = chance.tenths(1.6, 2.0),
        Barge => (site.softness, site.base_width) = (chance.tenths(0.8, 1.0), 5.0),
        // A short rope swings through less, which leaves room for floors that are truly narrow.
        NarrowFloors => site.rope = chance.tenths(3.6, 4.0),
        LongRope => site.rope = chance.tenths(8.0, 8.6),
        _ => {
            site.offers = vec![Wide, chance.pick(&[Penthouse, Damper, Garden])];
            // Wide floors make it so much easier that the plain ones would otherwise be tiny.
            site.rope += 1.0;
        }
    }
    site
}
