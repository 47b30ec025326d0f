//! One look at a level: what it shows, the order of its layers, and all that surrounds the play.

use super::{Marks, Moment, Stage, distance, land::ground_under, light::Light, water::Water};
use crate::{
    Canvas,
    pen::{Pen, around, span, spot},
    picture::Picture,
};
use glam::{DAffine2, DVec2};
use sim::{
    bridge::Failure,
    design::Design,
    geometry::{Area, Pose},
    level::{Kind, TowerSite},
    run::Run,
    tower::Tower,
};

/// Scenery whose foot is this close to the water, in metres, floats on it.
const AFLOAT: f64 = 0.05;

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum_macros::VariantArray)]
pub enum Layer {
    Sky,
    /// An author's pictures with a negative z.
    Behind,
    Scenery,
    Ground,
    Afloat,
    Water,
    /// The blueprint's grid and zones.
    Paper,
    /// An author's sprites with a z of 0.
    Sprites,
    Mast,
    Building,
    Bridge,
    /// The rope, and the floors that are in the air.
    Aloft,
    /// The water's veil over whatever has sunk.
    Submerged,
    Effects,
    /// An author's pictures with a positive z.
    Front,
    Surface,
}

impl Layer {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// The state that a level is painted in.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    /// With nothing built, as the editor has it.
    Site,
    Design(&'a Design, Marks<'a>),
    Run(&'a Run, RunMarks),
}

/// What a run shows besides the simulation.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunMarks {
    /// How far to draw from the previous tick (0) to the present one (1).
    pub alpha: f64,
    /// The index of the beam that the inspector reads.
    pub inspected: Option<usize>,
    /// What went wrong, to be pointed out.
    pub failure: Option<Failure>,
    /// Whether to show where the hanging floor would land.
    pub aim: bool,
    /// The floors of the player's highest tower here.
    pub best_floors: u32,
}

pub struct View<'a> {
    pub(super) stage: &'a Stage,
    pub(super) moment: Moment,
    pub(super) shown: Shown<'a>,
    /// In a collapse, the loose floors' indices and poses. Those below them all still stand.
    pub(super) rubble: &'a [(u32, Pose)],
    light: Light,
}

impl<'a> View<'a> {
    pub fn new(
        stage: &'a Stage,
        moment: Moment,
        shown: Shown<'a>,
        rubble: &'a [(u32, Pose)],
    ) -> Self {
        let climb = moment.camera.centre.y - stage.datum;
        let floors_up = stage.level.tower().map_or(0.0, |site| climb / site.floor_width);
        Self {
            stage,
            moment,
            shown,
            rubble,
            light: Light::new(&stage.palette, floors_up, moment.blueprint),
        }
    }

    /// The sky, the ground and the water, which between them cover the whole view.
    pub fn surroundings(&self, canvas: &mut Canvas, layer: Layer) {
        let (stage, light) = (self.stage, &self.light);
        let water = || Water::new(stage, light).into_iter();
        match layer {
            Layer::Sky => distance::draw(&mut Pen::new(canvas, &self.moment), stage, light),
            Layer::Ground => stage.land.draw(&mut self.pen(canvas), &stage.palette, light),
            Layer::Water => water().for_each(|water| water.body(&mut self.pen(canvas))),
            Layer::Submerged => water().for_each(|water| {
                water.immerse(&mut self.pen(canvas), self.sinkable().into_iter())
            }),
            Layer::Surface => water().for_each(|water| water.surface(&mut self.pen(canvas), stage)),
            _ => {}
        }
    }

    /// A picture from `data/art/scenery`. `place` maps its own metres to the world's.
    pub fn scenery(&self, canvas: &mut Canvas, picture: &str, mut place: DAffine2) {
        let Some(picture) = Picture::within("scenery/", picture) else { return };
        let pen = &mut self.pen(canvas);
        if self.stage.floats(place.translation) {
            let [lift, tilt] =
                [0.0, 0.8].map(|lag| Water::swell(place.translation.x, pen.seconds - lag));
            place.matrix2 = glam::DMat2::from_angle(0.4 * tilt) * place.matrix2;
            place.translation.y += lift;
        }
        pen.placed_picture(picture, place, |colour| self.light.near(colour));
    }

    pub(super) fn pen<'c>(&self, canvas: &'c mut Canvas) -> Pen<'c> {
        let mut pen = Pen::new(canvas, &self.moment);
        pen.gloom = pen.gloom.max((8.0 * (self.light.evening - 0.6)).min(1.0));
        pen
    }

    /// The tower and its crane, unless there is only a plan for them, and the alpha to draw them at.
    pub(super) fn standing_tower(&self) -> Option<(&'a Tower, f64)> {
        match self.shown {
            Shown::Site => self.stage.idle_tower.as_ref().map(|tower| (tower, 1.0)),
            Shown::Design(_, marks) => Some((marks.rest?.0.tower()?, 1.0)),
            Shown::Run(run, marks) => run.tower().map(|tower| (tower, marks.alpha)),
        }
    }

    /// The height that something at `x` stands on, looking down from `above` the tower's base.
    pub(super) fn footing(&self, site: &TowerSite, x: f64, above: f64) -> f64 {
        let ground = ground_under(&self.stage.level.terrain, DVec2::new(x, site.base.y + above));
        let wading = self.stage.level.water.map(|water| water - 1.0);
        ground.into_iter().chain(wading).reduce(f64::max).unwrap_or(site.base.y - 2.0)
    }

    /// The bounds of everything that might be in the water.
    fn sinkable(&self) -> Vec<Area> {
        let mut bounds = Vec::new();
        if let Shown::Run(run, RunMarks { alpha, .. }) = self.shown
            && let Some(bridge) = run.bridge()
        {
            let beams = bridge.beams(alpha).map(|beam| (beam.a, beam.b));
            let members = beams.chain(bridge.pieces(alpha).map(|piece| (piece.a, piece.b)));
            bounds.extend(members.map(|(a, b)| around(Area::between(a, b), 0.3)));
            let bodies =
                bridge.vehicles(alpha).flat_map(|view| view.trailer.into_iter().chain([view.body]));
            bounds.extend(bodies.map(|body| spot(body.centre, 3.5)));
        }
        if let Some(site) = self.standing_tower().map(|(tower, _)| tower.site()) {
            bounds.extend(
                self.rubble.iter().map(|(_, pose)| spot(pose.centre, 1.5 * site.floor_width)),
            );
            if self.stage.level.kind() == Kind::Tower {
                let under = |x: f64, half: f64| {
                    span([x - half, x + half], [site.base.y - 8.0, site.base.y])
                };
                bounds.extend([
                    under(site.base.x, site.base_width / 2.0 + 0.5),
                    under(site.base.x + site.mast, 1.0),
                ]);
            }
        }
        bounds
    }
}

impl Stage {
    /// Whether scenery with its foot here is on the water.
    pub fn floats(&self, foot: DVec2) -> bool {
        self.level.water.is_some_and(|y| (foot.y - y).abs() < AFLOAT)
    }
}
