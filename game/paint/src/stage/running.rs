//! A run in progress: the bridge under load, the traffic, the crane and the tower.

use super::{Moment, Stage, land::ground_under, water::Water};
use crate::{
    Canvas, Effects,
    colour::{AMBER, CREAM},
    effects::residents,
    noise::dice,
    pen::{Pen, around, at, span, spot},
    things::{
        beam::{self, Member},
        crane,
        floor::Look,
        foundation,
    },
};
use glam::DVec2;
use sim::{
    bridge::Bridge,
    geometry::{Area, Pose},
    run::Run,
    tower::{FloorView, Tower},
};

const STREAKS: u64 = 9;
/// The wind speed, in metres a second, at which every streak shows.
const GALE: f64 = 9.0;
/// The least height, in dp, of a floor that is drawn by itself and not merged with its neighbours.
const SMALLEST_FLOOR: f64 = 3.0;

/// What a run shows besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunMarks<'a> {
    /// The index of the beam that the inspector reads.
    pub inspected: Option<usize>,
    /// Whether to show where the hanging floor would land.
    pub aim: bool,
    /// In a collapse, the loose floors' indices and poses. Those below them all still stand.
    pub rubble: Option<&'a [(u32, Pose)]>,
}

impl Stage {
    /// `alpha` runs from the previous tick (0) to the present one (1).
    pub fn run(
        &self,
        canvas: &mut Canvas,
        moment: &Moment,
        run: &Run,
        alpha: f64,
        effects: &Effects,
        marks: &RunMarks,
    ) {
        let (pen, light) = (&mut Pen::new(canvas, moment), self.light(moment));
        pen.gloom = pen.gloom.max((8.0 * (light.evening - 0.6)).min(1.0));
        let still = Effects::default();
        let motion = if moment.reduced_motion { &still } else { effects };
        if let Some(tower) = run.tower() {
            wind(pen, tower.wind());
            self.tower_site(pen, tower, alpha);
            self.building(pen, tower, alpha, motion, marks);
        }
        if let Some((site, plinth)) = self.level.tower.as_ref().zip(run.plinth(alpha)) {
            foundation::plinth(pen, plinth, site);
            if let Some(share) = run.test_weight() {
                foundation::test_weight(pen, plinth, site, share);
            }
        }
        if let Some(bridge) = run.bridge() {
            self.bridge(pen, bridge, alpha, marks);
        }
        if let Some(tower) = run.tower() {
            self.floors_aloft(pen, tower, alpha);
            crane::tackle(pen, tower, alpha);
            if marks.aim && tower.ready() {
                let (size, tips) = (pen.dp(7.0), [(0.0, 0.4), (1.0, 2.0), (-1.0, 2.0)]);
                pen.inked(at(tower.aim_point()), tips.map(|tip| DVec2::from(tip) * size), AMBER);
            }
            residents::draw(pen, motion, tower, alpha);
        }
        if let Some(water) = Water::new(self, &light) {
            water.immerse(pen, sinkable(run, alpha, marks));
        }
        effects.draw(canvas, moment);
    }

    /// The crane, the height to reach and, where there is no bridge, the foundation.
    pub(super) fn tower_site(&self, pen: &mut Pen, tower: &Tower, alpha: f64) {
        let site = tower.site();
        let footing = |x: f64, above: f64| {
            let ground = ground_under(&self.level.terrain, DVec2::new(x, site.base.y + above));
            let wading = self.level.water.map(|water| water - 1.0);
            ground.into_iter().chain(wading).reduce(f64::max).unwrap_or(site.base.y - 2.0)
        };
        crane::frame(pen, tower, alpha, footing(site.base.x + site.mast, site.rope));
        if tower.outcome().is_none() {
            foundation::target(pen, site);
        }
        if self.level.bridge.is_none() {
            foundation::draw(pen, tower.foundation(alpha), site, footing(site.base.x, 0.0));
        }
    }

    fn bridge(&self, pen: &mut Pen, bridge: &Bridge, alpha: f64, marks: &RunMarks) {
        self.traffic(pen, &bridge.vehicles(alpha).collect::<Vec<_>>());
        let members = bridge.beams(alpha).map(|view| match Some(view.index) == marks.inspected {
            true => Member::loaded(&view).marked(AMBER),
            false => Member::loaded(&view),
        });
        let pieces =
            bridge.pieces(alpha).map(|piece| Member::new(piece.a, piece.b, piece.material));
        beam::structure(pen, members.chain(pieces), Some(&mut bridge.joints(alpha)));
        if let Some(site) = &self.level.bridge {
            beam::anchors(pen, &site.anchors);
        }
    }

    /// The settled floors in view. From afar, one stands for several.
    fn building(
        &self,
        pen: &mut Pen,
        tower: &Tower,
        alpha: f64,
        effects: &Effects,
        marks: &RunMarks,
    ) {
        let (width, base) = (tower.site().floor_width, tower.foundation(alpha));
        let rubble = marks.rubble.unwrap_or_default();
        let standing = rubble.iter().map(|&(index, _)| index).fold(tower.floors(), u32::min);
        // A tower on a tipping deck leans out of its storeys' heights, so search along its axis.
        let up = pen.view.corners().map(|corner| base.to_local(corner).y / width);
        let lowest = (up.into_iter().fold(f64::MAX, f64::min) - 2.0) as u32;
        let highest = standing.min((up.into_iter().fold(f64::MIN, f64::max) + 2.0) as u32);
        let merged = ((pen.dp(SMALLEST_FLOOR) / width).ceil() as u32).next_power_of_two();
        for index in (lowest / merged * merged..highest).step_by(merged as usize) {
            let view = tower.floor(index, alpha);
            if merged > 1 {
                let top = tower.floor((index + merged).min(standing - 1), alpha);
                self.floors.column(pen, index, view.pose.centre, top.pose.centre, width);
            } else {
                let lights = residents::lights(effects, index, view.residents);
                let look = Look {
                    lights,
                    squash: effects.squash(index),
                    ..Look::new(index, &view, width)
                };
                self.floors.draw(pen, &look);
            }
        }
        for &(index, pose) in rubble.iter().filter(|&&(index, _)| index < tower.floors()) {
            let view = FloorView { pose, ..tower.floor(index, alpha) };
            self.floors.draw(pen, &Look::new(index, &view, width));
        }
    }

    fn floors_aloft(&self, pen: &mut Pen, tower: &Tower, alpha: f64) {
        let (next, width) = (tower.floors(), tower.site().floor_width);
        for view in tower.strays(alpha).chain(tower.falling(alpha)) {
            self.floors.draw(pen, &Look::new(next, &view, width));
        }
        if let Some(view) = tower.hanging(alpha) {
            let (pose, width) = crane::slung(tower, &view, alpha);
            self.floors.draw(pen, &Look::new(next, &FloorView { pose, ..view }, width));
        }
    }
}

/// The bounds of a tower's foundation and of its crane's foot.
pub(super) fn footings(tower: &Tower) -> [Area; 2] {
    let site = tower.site();
    let under = |x: f64, half: f64| span([x - half, x + half], [site.base.y - 8.0, site.base.y]);
    [under(site.base.x, site.base_width / 2.0 + 0.5), under(site.base.x + site.mast, 1.0)]
}

/// The bounds of everything that might be in the water.
fn sinkable<'a>(run: &'a Run, alpha: f64, marks: &RunMarks<'a>) -> impl Iterator<Item = Area> {
    let bridge = run.bridge().into_iter().flat_map(move |bridge| {
        let beams = bridge.beams(alpha).map(|beam| (beam.a, beam.b));
        let members = beams.chain(bridge.pieces(alpha).map(|piece| (piece.a, piece.b)));
        let bodies =
            bridge.vehicles(alpha).flat_map(|view| view.trailer.into_iter().chain([view.body]));
        members
            .map(|(a, b)| around(Area::between(a, b), 0.3))
            .chain(bodies.map(|body| spot(body.centre, 3.5)))
    });
    let rubble = marks.rubble.unwrap_or_default();
    let tower = run.tower().into_iter().flat_map(move |tower| {
        let loose =
            rubble.iter().map(|(_, pose)| spot(pose.centre, 1.5 * tower.site().floor_width));
        loose.chain(footings(tower).into_iter().filter(|_| run.bridge().is_none()))
    });
    bridge.chain(tower)
}

/// Streaks that cross the view with the wind: the stronger it is, the more of them show.
fn wind(pen: &mut Pen, speed: f64) {
    const COUNT: i64 = 14;
    for streak in 0..COUNT {
        let strength = (speed.abs() / GALE - streak as f64 / COUNT as f64).min(0.25) * 4.0;
        let laps = pen.seconds * 0.55 + dice(STREAKS, streak, -1).f64();
        let (mut dice, age) = (dice(STREAKS, streak, laps as i64), laps.fract());
        let start = pen.view.min + pen.view.size() * DVec2::new(dice.f64(), dice.f64());
        let colour = CREAM.alpha((0.55 * strength * (age * std::f64::consts::PI).sin()) as f32);
        let (length, run) = (pen.dp(90.0) * speed.signum(), pen.dp(6.0));
        let point = |along: f64| start + DVec2::new(length * along, run * (2.0 * along).sin());
        for piece in 0..6 {
            let [a, b] =
                [piece, piece + 1].map(|end| point(4.0 * age - 2.5 + f64::from(end) / 6.0));
            pen.bar(a, b, pen.dp(0.8 + 0.3 * f64::from(piece)), colour);
        }
    }
}
