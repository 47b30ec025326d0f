//! What a picture of a run must hold, in metres. It is closer than the game's view, being smaller.

use glam::DVec2;
use sim::{geometry::Area, run::Run, tower::Tower};

/// Around a bridge, with room on top for its traffic.
const BELOW: DVec2 = DVec2::new(3.0, 1.5);
const ABOVE: DVec2 = DVec2::new(3.0, 3.5);
/// How far under a lost bridge the view reaches for the water.
const DEEPEST_FALL: f64 = 10.0;
/// The floors under the top that show while a tower rises.
const FLOORS_SHOWN: f64 = 3.5;

fn around(places: impl IntoIterator<Item = DVec2>) -> Option<Area> {
    places.into_iter().map(|at| Area::between(at, at)).reduce(union)
}

fn union(a: Area, b: Area) -> Area {
    Area { min: a.min.min(b.min), max: a.max.max(b.max) }
}

/// The bridge as it was drawn.
pub fn span(run: &Run) -> Area {
    let level = run.level();
    let beams = run.design().beams().iter().chain(level.prebuilt());
    let joints = around(beams.flat_map(|beam| beam.ends()).map(|joint| joint.metres()));
    joints.map_or(level.frame, |it| Area { min: it.min - BELOW, max: it.max + ABOVE })
}

/// That, and whatever it has fallen into.
fn bridge(run: &Run, won: bool) -> Area {
    let (mut area, level) = (span(run), run.level());
    if !won {
        let floor = level.water.unwrap_or(level.bottom()) - BELOW.y;
        area.min.y = floor.clamp(area.min.y - DEEPEST_FALL, area.min.y);
    }
    area
}

/// The top floors, and the swing above them.
fn top(tower: &Tower) -> Area {
    let site = tower.site();
    let reach = 0.6 * site.rope + site.trolley + site.floor_width;
    let x = tower.still_top().x;
    Area {
        min: DVec2::new(x - reach, tower.top() - FLOORS_SHOWN * site.floor_width),
        max: DVec2::new(x + reach, tower.pivot(1.0).y),
    }
}

/// All that the player has built.
pub fn building(run: &Run, won: bool) -> Area {
    let tower = run.tower().map(|tower| {
        let (base, floor) = (tower.site().base, tower.site().floor_width);
        let top = tower.still_top().with_y(tower.top().max(base.y + 3.0 * floor));
        let (area, margin) = (Area::between(base, top), DVec2::new(2.5, 1.2) * floor);
        Area { min: area.min - margin, max: area.max + margin }
    });
    let bridge = run.bridge().map(|_| bridge(run, won));
    tower.into_iter().chain(bridge).reduce(union).unwrap_or(run.level().frame)
}

/// Where things are happening now, in a run that will be `won` or not.
pub fn action(run: &Run, won: bool) -> Area {
    match run.tower().filter(|_| run.verdict().is_none()) {
        Some(tower) if run.bridge().is_some() => union(building(run, won), top(tower)),
        Some(tower) => top(tower),
        None => building(run, won),
    }
}
