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
/// How far to the side the view follows a toppled tower, as a share of its height.
const FALL: f64 = 0.8;

pub struct Framing {
    /// Wherever the bridge has been while it was whole, so that the view need not move as it opens.
    joints: Option<Area>,
    won: bool,
}

impl Framing {
    pub fn new(run: &Run, won: bool) -> Self {
        let mut framing = Self { joints: None, won };
        framing.watch(run);
        framing
    }

    pub fn watch(&mut self, run: &Run) {
        // One that folds without breaking is followed no lower than the level goes.
        let floor = run.level().water.unwrap_or(run.level().bottom());
        let whole = run.bridge().into_iter().filter(|bridge| bridge.broken() == 0);
        let beams = whole.flat_map(|bridge| bridge.beams(1.0));
        let ends = beams.map(|beam| [beam.a, beam.b].map(|end| end.with_y(end.y.max(floor))));
        self.joints = ends.map(|[a, b]| Area::between(a, b)).chain(self.joints).reduce(union);
    }

    /// The bridge, and whatever it falls into.
    pub fn bridge(&self, run: &Run) -> Area {
        let level = run.level();
        let Some(joints) = self.joints else { return level.frame };
        let mut area = Area { min: joints.min - BELOW, max: joints.max + ABOVE };
        if !self.won {
            let floor = level.water.unwrap_or(level.bottom()) - BELOW.y;
            area.min.y = floor.max(area.min.y - DEEPEST_FALL).min(area.min.y);
        }
        area
    }

    /// All that the player has built.
    pub fn building(&self, run: &Run) -> Area {
        match run.tower() {
            Some(tower) if run.bridge().is_some() => union(whole(tower), self.bridge(run)),
            Some(tower) => whole(tower),
            None => self.bridge(run),
        }
    }

    /// Where things are happening now.
    pub fn action(&self, run: &Run) -> Area {
        match run.tower().filter(|_| run.verdict().is_none()) {
            Some(tower) if run.bridge().is_some() => union(self.building(run), top(tower)),
            Some(tower) => top(tower),
            None => self.building(run),
        }
    }
}

fn union(a: Area, b: Area) -> Area {
    Area { min: a.min.min(b.min), max: a.max.max(b.max) }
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
    let area = union(Area::between(base, top), Area::between(base, base + fall));
    let margin = DVec2::new(2.5 * floor, (1.2 * floor).max(0.06 * area.size().y));
    Area { min: area.min - margin, max: area.max + margin }
}
