//! What a picture of a run must hold, in metres. It is closer than the game's view, being smaller.

use glam::DVec2;
use sim::{bridge::Flight, geometry::Area, run::Run, tower::Tower};

/// Around a bridge, with room on top for its traffic.
const BELOW: DVec2 = DVec2::new(3.0, 1.5);
const ABOVE: DVec2 = DVec2::new(3.0, 3.5);
/// How far under a bridge the view reaches for the water.
const DEEPEST_FALL: f64 = 10.0;
/// The floors under the top that show while a tower rises.
const FLOORS_SHOWN: f64 = 3.5;
/// How far to the side the view follows a toppled tower, as a share of its height.
const FALL: f64 = 0.8;

pub struct Framing {
    /// Wherever the bridge has been while it was whole, so that the view need not move as it opens,
    /// and wherever its traffic has jumped.
    crossing: Option<Area>,
    /// Whether anything falls into the water, or sails on it.
    shows_water: bool,
}

impl Framing {
    pub fn new(run: &Run, won: bool) -> Self {
        let mut framing = Self { crossing: None, shows_water: !won };
        framing.watch(run);
        framing
    }

    pub fn watch(&mut self, run: &Run) {
        let Some(bridge) = run.bridge() else { return };
        self.shows_water |= bridge.ships(1.0).next().is_some();
        let beams = bridge.beams(1.0).filter(|_| bridge.broken() == 0);
        let places = beams.flat_map(|it| [it.a, it.b]);
        let jumps = Vec::from_iter(bridge.jumps());
        let places = places.chain(jumps.iter().flat_map(Flight::arc));
        let places = places.map(|at| at.with_y(at.y.max(floor(run))));
        self.crossing =
            places.map(|at| Area::between(at, at)).chain(self.crossing).reduce(Area::union);
    }

    pub fn bridge(&self, run: &Run) -> Area {
        let Some(crossing) = self.crossing else { return run.level().frame };
        let mut area = Area { min: crossing.min - BELOW, max: crossing.max + ABOVE };
        if self.shows_water {
            area.min.y = (floor(run) - BELOW.y).max(area.min.y - DEEPEST_FALL);
        }
        area
    }

    /// All that the player has built.
    pub fn building(&self, run: &Run) -> Area {
        match run.tower() {
            Some(tower) if run.bridge().is_some() => Area::union(whole(tower), self.bridge(run)),
            Some(tower) => whole(tower),
            None => self.bridge(run),
        }
    }

    /// Where things are happening now.
    pub fn action(&self, run: &Run) -> Area {
        match run.tower().filter(|_| run.verdict().is_none()) {
            Some(tower) if run.bridge().is_some() => Area::union(self.building(run), top(tower)),
            Some(tower) => top(tower),
            None => self.building(run),
        }
    }
}

/// Nothing is followed below this.
fn floor(run: &Run) -> f64 {
    run.level().water.unwrap_or(run.level().bottom())
}

/// The top floors, and the swing above them.
fn top(tower: &Tower) -> Area {
    let site = tower.site();
    let reach = 0.6 * site.rope + site.trolley + site.floor_width;
    let (x, lowest) = (tower.still_top().x, site.base.y - site.floor_width);
    Area {
        min: DVec2::new(x - reach, lowest.max(tower.top() - FLOORS_SHOWN * site.floor_width)),
        max: DVec2::new(x + reach, tower.pivot(1.0).y),
    }
}

fn whole(tower: &Tower) -> Area {
    let (base, floor) = (tower.site().base, tower.site().floor_width);
    let top = tower.still_top().with_y(tower.top().max(base.y + 3.0 * floor));
    let fall = DVec2::X * tower.toppled().map_or(0.0, f64::signum) * FALL * (top.y - base.y);
    let area = Area::union(Area::between(base, top), Area::between(base, base + fall));
    let margin = DVec2::new(2.5 * floor, (1.2 * floor).max(0.06 * area.size().y));
    Area { min: area.min - margin, max: area.max + margin }
}
