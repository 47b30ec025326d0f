//! A tower rising, on the ground or on a bridge.

mod choice;
mod widgets;

use crate::{
    input::Key,
    screens::{
        Context, Request, Requests,
        level::{
            camera::{self, Subject},
            crash::{Crash, Skip},
            phase::{Phase, Pointing, Window},
            state::{LevelCommand, LevelState},
        },
        live_run::{LiveRun, Purpose},
    },
    scripts::{PartCommand, PartInput},
    t,
    ui::{Action, DOUBLE_TAP, EdgeGuard, Gesture, Layout, Widget},
};
use glam::{DVec2, Vec2};
use paint::{
    Canvas, Rect, RunMarks, Shown,
    colour::{INK, WHITE},
};
use saves::{Bests, Score};
use sim::{
    run::Event,
    tower::{Grade, Tower, TowerEvent},
};

/// Seconds from the end of a run to its results.
const RESULTS_DELAY: f64 = 1.2;
/// The same for a tower that has toppled.
const FALL: f64 = 3.6;
/// The most floors that fit in a close view of a crash.
const LOW_TOWER: u32 = 3;
/// Seconds between forecasts of the load, for each hundred beams.
const FORECAST_EVERY: f64 = 0.1;
/// Seconds that the word for a landing stays, and its size.
const CALLOUT_SECONDS: f64 = 1.1;
const CALLOUT_SIZE: f32 = 20.0;

pub struct Stacking {
    live: LiveRun,
    /// The most residents and floors on this level when the tower was begun or taken up.
    best: Score,
    /// What the bridge would bear if the floor were let go now, and the seconds until the next look.
    forecast: (Option<f64>, f64),
    callout: Option<Callout>,
    /// The drops and floors that the tower had when it was last saved.
    saved: (usize, u32),
    edge: EdgeGuard,
    /// Seconds since the button for the other floor last acted.
    since_swap: f64,
    /// From the loss until the results.
    crash: Option<Crash>,
    skipped: bool,
}

/// A word that floats up from a landing.
struct Callout {
    words: String,
    at: DVec2,
    age: f64,
}

impl Stacking {
    /// The run must have a tower.
    pub fn new(live: LiveRun, bests: &Bests) -> Self {
        let (edge, crash, skipped) = Default::default();
        let (best, forecast) = ((bests.residents, bests.floors), (None, 0.0));
        Self {
            live,
            best,
            forecast,
            callout: None,
            saved: (0, 0),
            edge,
            since_swap: f64::INFINITY,
            crash,
            skipped,
        }
    }

    fn tower(&self) -> &Tower {
        self.live.run().tower().expect("only a run with a tower is stacked")
    }

    fn offer(&mut self, input: PartInput, ctx: &Context) -> Requests {
        match ctx.scene.and_then(|scene| scene.command(input, self.live.run())) {
            Some(PartCommand::DropFloor) => self.live.playback.drop_after(ctx.late),
            Some(PartCommand::SwapFloor) => self.live.playback.swap_floor(),
            Some(PartCommand::Inspect(_)) | None => {}
        }
        Vec::new()
    }

    fn look_ahead(&mut self, seconds: f64) {
        let (run, wait) = (self.live.run(), self.forecast.1 - seconds);
        let hundreds = (run.design().beams().len() as f64 / 100.0).max(1.0);
        self.forecast = match self.tower() {
            tower if tower.ending().is_some() || tower.rested().is_some() => (None, 0.0),
            tower if wait <= 0.0 && tower.falling(1.0).is_none() => {
                (run.forecast(), FORECAST_EVERY * hundreds)
            }
            _ => (self.forecast.0, wait),
        };
    }

    /// What to say if a Good landing now would break something.
    fn warning(&self) -> Option<String> {
        let run = self.live.run();
        let is_passing = run.level().has_deliveries() && run.would_meet_hauler(0.0);
        (self.forecast.0 >= Some(1.0))
            .then(|| if is_passing { t!("wait-for-hauler") } else { t!("bridge-at-limit") })
    }

    /// Whether the tutorial still marks where a floor would land. The roof is placed without that.
    fn is_before_roof(&self) -> bool {
        Some(self.tower().floors() + 1) < self.tower().site().floors
    }

    fn is_teaching(&self, state: &LevelState) -> bool {
        state.tutoring && self.live.purpose == Purpose::Attempt && self.live.verdict().is_none()
    }

    fn lesson(&self) -> String {
        match self.tower().floors() {
            0 => t!("lesson-drop"),
            1 => t!("lesson-early"),
            2 => t!("lesson-perfect"),
            _ if self.is_before_roof() => t!("lesson-sway"),
            _ => t!("lesson-unaided"),
        }
    }
}

impl Phase for Stacking {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        if self.crash.is_some() { Crash::widgets() } else { widgets::hud(self, state, ctx) }
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let aim = (state.tutoring && self.is_before_roof()) || self.live.run().options().relaxed;
        let lost = self.crash.is_some() && self.is_over();
        let failure = state.last_test.failure.filter(|_| lost);
        Shown::Run(
            self.live.run(),
            RunMarks {
                alpha: self.live.playback.alpha(),
                inspected: None,
                failure,
                aim,
                best_floors: self.best.1,
            },
        )
    }

    fn subject<'a>(&'a self, _: &LevelState, ctx: &Context<'a>) -> Subject<'a> {
        let bridge_fell = self.live.run().bridge().is_some_and(|bridge| bridge.broken() > 0);
        match self.live.verdict() {
            // With little of a tower to come down, the bridge is the sight.
            Some(_)
                if let Some(crash) = &self.crash
                    && bridge_fell
                    && self.tower().floors() <= LOW_TOWER
                    && !self.is_over() =>
            {
                Subject::Close(crash.view(self.live.run(), self.live.playback.alpha()))
            }
            Some(_) => {
                Subject::Building(self.tower(), ctx.scene.map_or(&[], |scene| scene.rubble()))
            }
            None => Subject::Top(self.tower()),
        }
    }

    fn key(&mut self, key: Key, _: &mut LevelState, ctx: &mut Context) -> Option<Requests> {
        match key {
            Key::Space | Key::Enter if self.crash.is_some() => Some(vec![Request::act(Skip)]),
            Key::Space => Some(self.offer(PartInput::Trigger, ctx)),
            Key::Char('s') | Key::Up | Key::Down => Some(self.offer(PartInput::Other, ctx)),
            Key::Char('p') => Some(vec![Request::act(LevelCommand::Pause)]),
            _ => None,
        }
    }

    fn gesture(&mut self, gesture: Gesture, _: &mut LevelState, ctx: &mut Context) -> Requests {
        if let Some(crash) = &mut self.crash {
            self.skipped |= crash.is_skipped_by(gesture, ctx.metrics);
        } else if self.edge.is_tap(gesture, ctx.metrics) {
            return self.offer(PartInput::Trigger, ctx);
        }
        Vec::new()
    }

    fn act(&mut self, action: &Action, _: &mut LevelState, ctx: &mut Context) -> Option<Requests> {
        if action.get::<choice::Swap>().is_some() {
            // A double tap would put the first floor back, which may be the roof.
            if self.since_swap < DOUBLE_TAP {
                return Some(Vec::new());
            }
            self.since_swap = 0.0;
            return Some(self.offer(PartInput::Other, ctx));
        }
        action.get::<Skip>()?;
        self.skipped = true;
        Some(Vec::new())
    }

    fn update(&mut self, seconds: f64, state: &mut LevelState, ctx: &mut Context) -> Requests {
        self.callout.take_if(|callout| {
            callout.age += seconds;
            callout.age >= CALLOUT_SECONDS
        });
        self.since_swap += seconds;
        let rent = self.tower().rent();
        let requests = self.live.advance(seconds, |event| {
            if let &Event::Tower(TowerEvent::Landed { at, grade, chain, .. }) = event {
                let words = match grade {
                    Grade::Perfect => t!("landing-perfect", chain = chain),
                    Grade::Good => t!("landing-good"),
                    Grade::Fair => t!("landing-fair"),
                    Grade::Poor => t!("landing-poor"),
                };
                self.callout = Some(Callout { words, at, age: 0.0 });
            }
        });
        if let Some(callout) = self.callout.as_mut().filter(|it| it.age == 0.0)
            && self.live.run().has_rest_ahead()
            && let earned @ 1.. = self.live.run().tower().map_or(0, Tower::rent) - rent
        {
            callout.words = t!("landing-rent", landing = &*callout.words, dollars = earned);
        }
        self.look_ahead(seconds);
        if self.live.verdict().is_some_and(|verdict| !verdict.won()) {
            let base = self.tower().site().base;
            let crash = self.crash.get_or_insert_with(|| Crash::at(base));
            self.callout = None;
            crash.age += seconds;
            self.live.playback.set_speed(if self.skipped { 1.0 } else { crash.speed(ctx.clock) });
        }
        let progress = (self.live.run().drops().len(), self.tower().floors());
        if std::mem::replace(&mut self.saved, progress) != progress
            && self.live.is_unfinished_tower()
        {
            ctx.saves.keep_tower(&state.form, self.live.run());
        }
        requests
    }

    fn live(&self) -> Option<&LiveRun> {
        Some(&self.live)
    }

    fn is_over(&self) -> bool {
        let delay = if self.tower().toppled().is_some() { FALL } else { RESULTS_DELAY };
        self.skipped || self.live.seconds_since_end() > Some(delay)
    }

    /// Keeps a Skyspan's bridge in sight once the tower has carried the view up past it.
    fn window(&self, layout: &Layout, state: &LevelState, _: &Context) -> Option<Window> {
        /// It rises as the top of the bridge sinks through this many dp below it, and so never
        /// covers what it shows.
        const RISE: f32 = 30.0;
        let run = self.live.run();
        let place = layout.rect(widgets::BRIDGE_WINDOW)?;
        let top = run.bridge()?.joints(1.0).max_by(|a, b| a.y.total_cmp(&b.y))?;
        let deck = state.camera.to_screen(run.plinth(1.0)?.centre).y;
        let clear = state.camera.to_screen(top).y - place.max.y;
        let opened = (clear.min(deck - state.camera.room().max.y + RISE) / RISE).min(1.0);
        let bridge = camera::gap(&state.level, &state.solution);
        let rect = Rect { min: place.min + Vec2::Y * place.size().y * (1.0 - opened), ..place };
        (opened > 0.2 && self.live.verdict().is_none()).then(|| Window {
            rect,
            centre: bridge.centre(),
            scale: (place.size().as_dvec2() / bridge.size()).min_element(),
            crosshair: false,
        })
    }

    fn paint_marks(&self, canvas: &mut Canvas, state: &LevelState, ctx: &Context) {
        if self.live.verdict().is_none() {
            choice::paint_hook(canvas, self.tower(), self.warning(), state);
        }
        let Some(Callout { words, at, age }) = &self.callout else { return };
        // It shows below the landing, where it hides nothing of the next floor's swing.
        let below = state.camera.to_screen(at - DVec2::Y * 1.2 * self.tower().site().floor_width);
        let at = below + Vec2::Y * 14.0 * (1.0 - ctx.clock.ease(*age, 0.4));
        canvas.set_opacity(((CALLOUT_SECONDS - age) / 0.3) as f32);
        let places = [0.0, -1.0, -2.0].map(|rise| at + Vec2::Y * rise * 2.0 * CALLOUT_SIZE);
        canvas.label(words, &places, CALLOUT_SIZE, [INK.alpha(0.85), WHITE]);
        canvas.set_opacity(1.0);
    }

    fn pointing(&self, _: &Layout, state: &LevelState, ctx: &Context) -> Option<Pointing> {
        let tower = self.tower();
        let lined_up = tower.hanging(1.0).is_some() && tower.aim().abs() < 0.4;
        let spot =
            ctx.metrics.screen.centre() + Vec2::X * (ctx.metrics.safe.size().x * 0.3).min(150.0);
        (self.is_teaching(state) && (tower.floors() == 0 || (tower.floors() == 1 && lined_up)))
            .then_some(Pointing::Tap(spot))
    }
}
