//! A run and its scene in an engine of their own, so that the game's are left as they were.

use super::{framing::Framing, highlights::Highlights};
use crate::{
    assets::Embedded,
    engine,
    library::Library,
    scene::{LiveScene, SceneView},
    scripts::RunMessage,
};
use fyrox::engine::Engine;
use glam::DVec2;
use paint::{Camera, Canvas, Moment, Rect, RunMarks, Shown};
use saves::LevelForm;
use sim::{
    STEP,
    geometry::Area,
    run::{Playback, Run, Verdict},
};
use std::sync::Arc;

/// The scene moves sixty times a second, as in the game, so that a tower falls as it does there.
const TICKS_PER_STEP: u32 = 4;
const STEP_SECONDS: f64 = TICKS_PER_STEP as f64 * STEP;
/// The steps played before a cue, so that dust and splashes are already in the air.
const LEAD_IN: u32 = 40;
/// The share of the way to its subject that the camera goes in a step.
const EASE: f64 = 0.06;
/// The camera stops this near its subject, as a share of its view. A still picture packs far better.
const NEAR_ENOUGH: f64 = 0.01;
/// A picture with a shorter side than this shows nothing, and its camera would have no scale.
const LEAST_PIXELS: f32 = 8.0;

pub struct Replay {
    form: LevelForm,
    verdict: Verdict,
    highlights: Highlights,
    framing: Framing,
    playback: Playback,
    engine: Engine,
    scene: LiveScene,
    /// The tick that it has been asked to reach.
    goal: u32,
    /// Whether the camera is to be on its subject at once, and not ease toward it.
    cutting: bool,
    view: Area,
}

impl Replay {
    pub(super) fn new(
        library: &Library,
        form: LevelForm,
        verdict: Verdict,
        playback: Playback,
        highlights: Highlights,
        framing: Framing,
    ) -> Self {
        let mut engine = engine::start(Arc::new(Embedded)).expect("the engine needs no device");
        let scene = library.stage(&form, &mut engine.scenes);
        let view = form.level.frame;
        let mut replay = Self {
            form,
            verdict,
            highlights,
            framing,
            playback,
            engine,
            scene,
            goal: 0,
            cutting: true,
            view,
        };
        replay.cue(highlights.still);
        replay
    }

    /// Starts the scenery's animations afresh, so that what follows is always the same.
    pub(super) fn restage(&mut self, library: &Library) {
        let scenes = &mut self.engine.scenes;
        std::mem::replace(&mut self.scene, library.stage(&self.form, scenes)).remove(scenes);
    }

    pub fn highlights(&self) -> Highlights {
        self.highlights
    }

    pub(super) fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn run(&self) -> &Run {
        self.playback.run()
    }

    pub(super) fn scene(&self) -> SceneView<'_> {
        self.scene.view(&self.engine.scenes)
    }

    /// Makes for any tick, forgetting what has been shown. It takes some calls of [`Self::step`].
    pub fn cue(&mut self, tick: u32) {
        // A tower's fall is the scene's doing, and so has to be played from its start.
        let steps = (tick.saturating_sub(self.highlights.decided) / TICKS_PER_STEP + LEAD_IN)
            .min(tick / TICKS_PER_STEP);
        self.playback.seek(tick - steps * TICKS_PER_STEP);
        self.scene.send(RunMessage::Reset);
        (self.goal, self.cutting) = (tick, true);
        self.show(0.0);
    }

    /// Makes for a later tick, showing all that comes before it.
    pub fn play_to(&mut self, tick: u32) {
        (self.goal, self.cutting) = (tick, false);
    }

    pub fn has_arrived(&self) -> bool {
        self.run().tick() >= self.goal
    }

    pub fn step(&mut self) {
        let undecided = self.run().verdict().is_none();
        (0..TICKS_PER_STEP).for_each(|_| self.playback.step_once());
        let run = self.playback.run().clone();
        for event in self.playback.drain_events() {
            self.scene.send(RunMessage::Happened(event, run.level().clone()));
        }
        if undecided && run.verdict().is_some_and(Verdict::won) {
            self.scene.send(RunMessage::Won(run));
        }
        self.show(STEP_SECONDS);
    }

    /// Has the scene and the camera catch up with the run.
    fn show(&mut self, seconds: f64) {
        let run = self.playback.run().clone();
        self.scene.send(RunMessage::Advanced { run, alpha: 1.0, seconds, speed: 1.0 });
        let engine = &mut self.engine;
        engine::adopt_scenes(engine);
        self.scene.prepare(&mut engine.scenes, &engine.script_processor, seconds, false);
        engine::update(engine, seconds);
        // Nobody hears it, but the scripts would keep their sounds for ever.
        self.scene.listen(&mut engine.scenes, seconds);

        let (wanted, view) = (self.framing.action(self.run()), self.view);
        let off = (wanted.min - view.min).abs().max((wanted.max - view.max).abs()).max_element();
        if self.cutting {
            self.view = wanted;
        } else if off > NEAR_ENOUGH * view.size().max_element() {
            self.view =
                Area { min: view.min.lerp(wanted.min, EASE), max: view.max.lerp(wanted.max, EASE) };
        }
    }

    /// All that the player has built.
    pub(super) fn building(&self) -> Area {
        self.framing.building(self.run())
    }

    /// What the camera is on.
    pub(super) fn view(&self) -> Area {
        self.view
    }

    /// Fills `rect` with the level as it is now, and shows all of `area` in the part that is `clear`.
    pub(super) fn paint(&self, canvas: &mut Canvas, rect: Rect, clear: Rect, area: Area) {
        let marks = RunMarks { alpha: 1.0, ..RunMarks::default() };
        self.paint_as(Shown::Run(self.run(), marks), canvas, [rect, clear], area);
    }

    /// The same with nothing built, and all of the traffic's way in view.
    pub(super) fn paint_site(&self, canvas: &mut Canvas, rect: Rect, clear: Rect) {
        let area = self.form.level.frame.union(self.building());
        self.paint_as(Shown::Site, canvas, [rect, clear], area);
    }

    fn paint_as(&self, shown: Shown, canvas: &mut Canvas, [rect, clear]: [Rect; 2], area: Area) {
        let [pixels, clear] = [rect, clear].map(|it| it.transformed(canvas.transform()));
        if clear.size().min_element() < LEAST_PIXELS {
            return;
        }
        let pixels = Rect { min: pixels.min.round(), max: pixels.max.round() };
        let density = pixels.size().x / rect.size().x;
        let mut camera =
            Camera { viewport: pixels.size(), ..Camera::fitting(area, clear.size(), density) };
        camera.centre += area.centre() - camera.to_world(clear.centre() - pixels.min);
        // Places are as the ground sees them, so it is the camera that a quake moves.
        camera.centre -= DVec2::X * self.run().bridge().map_or(0.0, |it| it.ground_shift(1.0));
        let seconds = f64::from(self.run().tick()) * STEP;
        let moment = Moment { camera, seconds, blueprint: 0.0, reduced_motion: false };
        canvas.set_clip(Some(rect));
        self.scene().paint(canvas, pixels.min, moment, shown);
        canvas.set_clip(None);
    }
}
