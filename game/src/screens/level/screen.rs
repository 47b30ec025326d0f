//! The level as a screen: inputs go to its phase, and the phase says what to paint.

use super::{Current, LevelScreen, RunEnding, phase::Window, tutorial};
use crate::{
    input::Key,
    screens::{
        Context, Mode, News, Presentation, Request, Requests, Screen, common::ROOM,
        live_run::LiveRun,
    },
    scripts::RunMessage,
    ui::{
        Action, Gesture, Layout, Widget,
        style::{GAP, RADIUS},
    },
};
use glam::Vec2;
use paint::{Camera, Canvas, Moment, Rect, colour::CREAM};
use serde_json::{Value, json};

/// Seconds for the scene to turn into a blueprint, or back.
const BLUEPRINT_FADE: f64 = 0.3;
/// Seconds after the end of a run that its aftermath is still worth every frame.
const AFTERMATH: f64 = 10.0;
/// Under reduced motion the camera arrives this many times as soon.
const BRISK: f64 = 4.0;

impl Screen for LevelScreen {
    fn widgets(&self, ctx: &Context) -> Widget {
        self.current.phase().widgets(&self.state, ctx).id(<&str>::from(&self.current))
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn mode(&self, ctx: &Context) -> Mode {
        let going = self.live().filter(|live| !live.playback.paused());
        let undecided = going.is_some_and(|live| live.run().verdict().is_none());
        let aftermath = |live: &LiveRun| {
            live.seconds_since_end() < Some(AFTERMATH)
                || ctx.scene.is_some_and(|scene| !scene.is_still())
        };
        Mode {
            lively: undecided
                || going.is_some_and(aftermath)
                || matches!(&self.current, Current::Designing(it) if it.is_working())
                || (self.state.tutoring && self.live().is_none()),
            never_pauses: false,
            awake: undecided,
            district: Some(self.state.level.district),
            owns_keys: true,
            taps_only: matches!(self.current, Current::Stacking(_)),
        }
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        match action.get() {
            Some(&command) => Some(self.command(command, ctx.saves)),
            None => self.current.phase_mut().act(action, &mut self.state, ctx),
        }
    }

    /// Abandons whatever is being drawn, or else pauses.
    fn back(&mut self, ctx: &mut Context) -> Requests {
        match &mut self.current {
            Current::Designing(designing) if designing.is_drawing() => {
                designing.abandon();
                Vec::new()
            }
            _ => self.pause(ctx.saves),
        }
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> Option<Requests> {
        self.current.phase_mut().key(key, &mut self.state, ctx)
    }

    fn key_up(&mut self, key: Key, ctx: &mut Context) -> Requests {
        let Current::Designing(designing) = &mut self.current else { return Vec::new() };
        designing.key_up(key, &mut self.state, ctx.saves)
    }

    fn gesture(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        if self.steadying > 0.0 && matches!(self.current, Current::Stacking(_)) {
            return Vec::new();
        }
        self.current.phase_mut().gesture(gesture, &mut self.state, ctx)
    }

    fn hear(&mut self, news: News, ctx: &mut Context) -> Requests {
        let running = self.mode(ctx).awake && !self.is_offered;
        match (news, &mut self.current) {
            (News::Leaving, _) => self.save(ctx.saves),
            (News::Imported, Current::Designing(designing)) => {
                designing.take_in_import(&mut self.state, ctx.saves)
            }
            (News::Interrupted, Current::Designing(designing)) => designing.let_go(),
            (News::Interrupted, _) if running => return self.pause(ctx.saves),
            _ => {}
        }
        Vec::new()
    }

    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        self.steadying -= seconds;
        self.judge_rival(ctx.saves);
        let mut requests = self.follow_swing(ctx.saves);
        requests.extend(self.current.phase_mut().update(seconds, &mut self.state, ctx));
        if let Some(news) = self.rest_if_due(ctx.saves) {
            // Whatever is in the air would otherwise hang there while the run stands still.
            requests.extend([Request::Tell(RunMessage::Reset), news]);
        }
        requests.extend(self.enter_ending(ctx.saves));
        if matches!(self.ending, RunEnding::Entered(_)) && self.current.phase().is_over() {
            requests.extend(self.results());
        }
        requests
    }

    fn arrange(&mut self, layout: &Layout, seconds: f64, ctx: &Context) {
        let (wanted, step) = (
            if self.live().is_some() || self.is_offered { 0.0 } else { 1.0 },
            seconds / BLUEPRINT_FADE,
        );
        self.blueprint += (wanted - self.blueprint).clamp(-step, step);
        let room = layout.rect(ROOM).unwrap_or(ctx.metrics.safe);
        // The subject may come right up to the bars.
        let room = Rect { min: room.min - Vec2::Y * GAP, max: room.max + Vec2::Y * GAP }
            .intersection(ctx.metrics.safe);
        let subject = self.current.phase().subject(&self.state, ctx);
        let seconds = if ctx.clock.reduced_motion { seconds * BRISK } else { seconds };
        self.state.camera.follow(&self.state.level, subject, ctx.metrics, room, seconds);
    }

    fn paint_under(&self, canvas: &mut Canvas, _: &Layout, ctx: &Context) {
        let mut camera = self.state.camera.camera();
        if let Some(scene) = ctx.scene.filter(|_| !ctx.clock.reduced_motion) {
            camera.centre += (scene.shake() * camera.density).as_dvec2() / camera.pixels_per_metre;
            // Places are as the ground sees them, so it is the camera that a quake moves.
            let shift = self
                .live()
                .and_then(|live| Some(live.run().bridge()?.ground_shift(live.playback.alpha())));
            camera.centre.x -= shift.unwrap_or(0.0);
        }
        self.paint_world(canvas, Vec2::ZERO, camera, ctx);
        self.current.phase().paint_marks(canvas, &self.state, ctx);
    }

    fn paint_over(&self, canvas: &mut Canvas, layout: &Layout, ctx: &Context) {
        if let Some(Window { rect, centre, scale, crosshair }) =
            self.current.phase().window(layout, &self.state, ctx)
        {
            let density = ctx.metrics.unit;
            let camera = Camera {
                centre,
                pixels_per_metre: scale * f64::from(density),
                viewport: rect.size() * density,
                density,
            };
            canvas.set_clip(Some(rect));
            canvas.cover(rect);
            canvas.reserve(rect);
            self.paint_world(canvas, rect.min * density, camera, ctx);
            canvas.set_clip(None);
            canvas.round_frame(rect.inset(-GAP / 2.0), RADIUS, GAP, CREAM);
            if crosshair {
                canvas.ring(rect.centre(), 3.0, 1.5, paint::colour::INK);
            }
        }
        if let Some(pointing) = self.current.phase().pointing(layout, &self.state, ctx) {
            tutorial::paint_hand(canvas, pointing, ctx.clock.seconds);
        }
    }

    fn observe(&self, seen: &mut Value, ctx: &Context) {
        let (camera, level) = (self.state.camera.camera(), &self.state.level);
        let run = self.live().map(LiveRun::run);
        let rubble = ctx.scene.map_or(&[][..], |scene| scene.rubble());
        let tower = run.and_then(|run| run.tower()).map(|tower| {
            json!({
                "floors": tower.floors(),
                "lives": tower.lives(),
                "chain": tower.combo().map(|(chain, _)| chain),
                "residents": tower.residents(),
                "fallen": rubble.iter().filter(|(_, pose)| pose.angle.abs() > 0.5).count(),
                "sway": tower.sway(),
                "hook": tower.offer().map(|offer| offer.hook),
                "other": tower.offer().and_then(|offer| offer.other),
                "yard": tower.yard(),
                "hauler": run.map(|run| run.would_meet_hauler(0.0)),
                "aim": tower.hanging(1.0).map(|_| tower.aim()),
            })
        });
        let verdict = run.and_then(|run| run.verdict()).map(|verdict| {
            json!({
                "won": verdict.won(),
                "stars": verdict.stars,
                "goals": verdict.goals,
                "floors": verdict.floors,
                "hash": format!("{:016x}", verdict.hash),
            })
        });
        let joints = level
            .anchors()
            .iter()
            .copied()
            .chain(level.prebuilt().iter().flat_map(|beam| beam.ends()));
        let rest = self.state.rest.as_ref().map(|rest| {
            let (run, over) = (rest.live.run(), rest.live.run().rebuilds());
            let solution = self.state.rebuilds.get(over);
            json!({ "number": over + 1, "purse": run.purse(), "solution": solution })
        });
        let room = self.state.camera.room();
        seen["screen"] = "play".into();
        seen["play"] = json!({
            "level": self.state.form.id,
            "design": self.designing().and_then(|designing| designing.number()),
            "rest": rest,
            "rival": self.state.rival.as_ref().map(|rival| rival.result),
            "overlay": "none",
            "origin": camera.to_screen(Default::default()).to_array(),
            "pixels_per_metre": camera.pixels_per_metre,
            "beams": self.design().map(|design| design.beams().len()),
            "cost": self.design().map(|design| design.cost()),
            "joints": level.bridge().map(|_| Vec::from_iter(joints)),
            "solution": self.state.solution,
            "tick": run.map(|run| run.tick()),
            "room": ([room.min, room.max].map(|corner| (corner * camera.density).to_array())),
            "lesson": self.designing().and_then(|designing| designing.next_stroke(&self.state)),
            "hint": self.designing().and_then(|designing| designing.observe_hint()),
            "step": run.and_then(|run| Some(run.bridge()?.schedule_step())),
            "preview": self.designing().and_then(|designing| designing.observe_preview()),
            "tower": tower,
            "verdict": verdict,
        });
    }
}

impl LevelScreen {
    fn paint_world(&self, canvas: &mut Canvas, corner: Vec2, camera: Camera, ctx: &Context) {
        let moment = Moment {
            camera,
            seconds: ctx.clock.seconds,
            blueprint: self.blueprint as f32,
            reduced_motion: ctx.clock.reduced_motion,
        };
        if let Some(scene) = ctx.scene {
            scene.paint(canvas, corner, moment, self.current.phase().shown(&self.state));
        }
    }
}
