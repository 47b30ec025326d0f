//! Paints a level's frame: the world, the HUD, and the windows onto other parts of the world.

use super::{Session, hud, tutorial, view};
use crate::{
    app::Services,
    library::Library,
    scene::sprites::{self, Sprite},
    ui::{Metrics, Ui},
};
use glam::{Affine2, DVec2, Vec2};
use paint::{
    Camera, Canvas, Marks, Moment, Rect, RunMarks,
    colour::{AMBER, CREAM, INK},
};

/// The loupe's side and its distance from the finger, in dp, and how much it magnifies.
const LOUPE: f32 = 104.0;
const LOUPE_LIFT: f32 = 104.0;
const MAGNIFICATION: f64 = 1.7;
/// It magnifies no further than this many dp to the metre, which shows the joints around.
const CLOSEST: f64 = 44.0;

/// How many loose joints are marked at once.
const MOST_WARNINGS: usize = 40;

impl Session {
    pub fn paint(&self, ui: &mut Ui, sprites: &[Sprite], library: &Library, services: &Services) {
        let mut camera = self.view.camera();
        if let Some(trial) = self.trial.as_ref().filter(|_| !ui.reduced_motion) {
            camera.centre +=
                (trial.effects.shake() * camera.density).as_dvec2() / camera.pixels_per_metre;
        }
        let moment = Moment {
            camera,
            seconds: services.clock,
            blueprint: self.blueprint as f32,
            reduced_motion: ui.reduced_motion,
        };
        self.paint_world(ui.canvas, &moment, sprites);
        ui.begin();
        // The tutorial's next beam is about to hold them.
        for joint in
            self.loose.iter().filter(|_| self.trial.is_none() && !self.tutoring).take(MOST_WARNINGS)
        {
            let at = self.view.to_screen(joint.metres());
            ui.canvas.ring(at, 11.0, 2.5, AMBER);
            ui.canvas.icon("warning", at + Vec2::new(15.0, -15.0), 16.0, AMBER);
        }
        self.paint_bridge_below(ui, &moment, sprites);
        hud::paint(self, ui, library, services);
        if let Some(finger) = self.hands.finger {
            self.paint_loupe(ui, finger, &moment, sprites);
        }
    }

    fn paint_world(&self, canvas: &mut Canvas, moment: &Moment, sprites: &[Sprite]) {
        self.stage.backdrop(canvas, moment);
        sprites::paint(sprites, canvas, &moment.camera);
        match (&self.trial, &self.drafting) {
            (Some(trial), _) => {
                let marks = RunMarks {
                    inspected: self.inspected().map(|beam| beam.index),
                    aim: (self.tutoring && tutorial::shows_aim(trial))
                        || trial.run().options().relaxed,
                    rubble: Some(&trial.rubble[..]).filter(|rubble| !rubble.is_empty()),
                };
                self.stage.run(canvas, moment, trial.run(), trial.alpha(), &trial.effects, &marks);
            }
            (None, Some(board)) => {
                let marks = Marks {
                    preview: Some(board.preview()),
                    selection: board.selection(),
                    ghost: if self.tutoring { self.solution.beams() } else { &self.hint },
                    first_break: self.first_break,
                    mirror_axis: board.mirror_axis(),
                    grid: board.grid(),
                };
                self.stage.design(canvas, moment, board.design(), &marks);
            }
            (None, None) => {}
        }
        self.stage.foreground(canvas, moment);
    }

    /// The beam that the inspector shows: the one picked, or else the one working hardest.
    pub(super) fn inspected(&self) -> Option<sim::bridge::BeamView> {
        let trial = self.trial.as_ref().filter(|trial| self.bench.inspector && trial.on_bench())?;
        let beams =
            || trial.run().bridge().into_iter().flat_map(|bridge| bridge.beams(trial.alpha()));
        let picked = beams().find(|beam| Some(beam.index) == trial.inspected);
        picked.or_else(|| trial.hardest_worked())
    }

    /// Where the loupe shows what a finger at this place covers.
    pub(super) fn loupe(finger: Vec2, metrics: Metrics) -> Rect {
        let half = Vec2::splat(LOUPE / 2.0);
        // The length and cost go between the loupe and the budget.
        let highest = hud::room(metrics, None, false).min + half + Vec2::Y * 56.0;
        let mut centre = finger - Vec2::Y * LOUPE_LIFT;
        if centre.y < highest.y - 16.0 {
            centre.x += LOUPE_LIFT.copysign(metrics.safe.centre().x - finger.x);
        }
        Rect::centred(centre.min(metrics.safe.max - half).max(highest), half * 2.0)
    }

    fn paint_loupe(&self, ui: &mut Ui, finger: Vec2, moment: &Moment, sprites: &[Sprite]) {
        let lens = Self::loupe(finger, ui.metrics);
        let plain = 1.0 / self.view.metres_per_dp();
        let scale = (plain * MAGNIFICATION).min(plain.max(CLOSEST));
        self.paint_window(ui, lens, (self.view.to_world(finger), scale), moment, sprites);
        ui.canvas.ring(lens.centre(), 3.0, 1.5, INK);
    }

    /// Keeps a Skyspan's bridge in sight once the tower has carried the view up past it.
    fn paint_bridge_below(&self, ui: &mut Ui, moment: &Moment, sprites: &[Sprite]) {
        let building =
            self.trial.as_ref().filter(|trial| trial.outcome.is_none() && self.is_stacking());
        let Some(plinth) = building.and_then(|trial| trial.run().plinth(1.0)) else { return };
        let place = hud::bridge_window(ui.metrics);
        let bottom = hud::room(ui.metrics, building, false).max.y;
        let opened = ((self.view.to_screen(plinth.centre).y - bottom + 30.0) / 40.0).min(1.0);
        if opened > 0.2 {
            let bridge = view::gap(&self.level, &self.solution);
            let scale = (place.size().as_dvec2() / bridge.size()).min_element();
            let window =
                Rect { min: place.min + Vec2::Y * place.size().y * (1.0 - opened), ..place };
            self.paint_window(ui, window, (bridge.centre(), scale), moment, sprites);
        }
    }

    /// A framed second view, of this place at this many dp to the metre.
    fn paint_window(
        &self,
        ui: &mut Ui,
        window: Rect,
        (centre, scale): (DVec2, f64),
        moment: &Moment,
        sprites: &[Sprite],
    ) {
        let density = ui.metrics.unit;
        let camera = Camera {
            centre,
            pixels_per_metre: scale * f64::from(density),
            viewport: window.size() * density,
            density,
        };
        ui.canvas.set_clip(Some(window));
        ui.canvas.set_transform(Affine2::from_translation(window.min * density));
        self.paint_world(ui.canvas, &Moment { camera, ..*moment }, sprites);
        ui.begin();
        ui.canvas.set_clip(None);
        ui.canvas.round_frame(window.inset(-4.0), 14.0, 8.0, CREAM);
    }
}
