//! Behind the title, a Skyspan level builds itself.

use crate::{
    library::Shelf,
    screens::{
        Context, Request, Requests,
        live_run::{LiveRun, Purpose},
    },
    scripts::RunMessage,
};
use glam::{DVec2, Vec2};
use paint::{Camera, Canvas, Moment, Rect, RunMarks, Shown};
use sim::{
    level::Kind,
    run::{Options, Playback, Recording, Run},
};

/// Seconds that the finished tower stands before the show begins again.
const CURTAIN: f64 = 5.0;
/// The share of the level's frame that is kept in view, and the metres under the deck.
const WIDTH_SHOWN: f64 = 0.7;
const DEPTH_SHOWN: f64 = 3.0;

#[derive(Default)]
pub struct Show {
    live: Option<LiveRun>,
}

impl Show {
    pub fn update(&mut self, seconds: f64, ctx: &Context) -> Requests {
        match &mut self.live {
            Some(_) if ctx.clock.reduced_motion => Vec::new(),
            Some(live) if live.seconds_since_end() < Some(CURTAIN) => live.advance(seconds, |_| {}),
            _ => Vec::from_iter(self.begin(ctx)),
        }
    }

    fn begin(&mut self, ctx: &Context) -> Option<Request> {
        let mut forms = ctx.library.on(Shelf::Campaign).map(|entry| ctx.library.form(entry));
        let form = forms.find(|form| form.level.kind() == Kind::Skyspan)?;
        let recording = Recording::from_text(&form.level.solution).ok()?;
        let run =
            Run::new(form.level.clone(), recording.design.clone(), Options::default()).ok()?;
        let live = LiveRun::new(
            Playback::replaying(run, recording),
            Purpose::Replay { stored: None, challenge: false },
        );
        Some(match self.live.replace(live) {
            Some(_) => Request::Tell(RunMessage::Reset),
            None => Request::Load(form.clone()),
        })
    }

    /// Stands the finished tower in `room`. Returns `None` if there is nothing to show yet.
    pub fn paint(&self, canvas: &mut Canvas, room: Rect, ctx: &Context) -> Option<()> {
        let live = self.live.as_ref()?;
        let (level, site) = (live.run().level(), live.run().level().tower()?);
        let height = f64::from(site.floors.unwrap_or(0) + 2) * site.floor_width
            + site.plinth_height()
            + site.rope
            + DEPTH_SHOWN;
        let size = DVec2::new(level.frame.size().x * WIDTH_SHOWN, height);
        let (viewport, density) = (ctx.metrics.pixels(), ctx.metrics.unit);
        let pixels_per_metre =
            (room.size().max(Vec2::ONE).as_dvec2() / size).min_element() * f64::from(density);
        let mut camera = Camera { centre: DVec2::ZERO, pixels_per_metre, viewport, density };
        camera.centre = site.base
            - DVec2::Y * DEPTH_SHOWN
            - camera.to_world(room.centre().with_y(room.max.y) * density);
        let moment = Moment {
            camera,
            seconds: ctx.clock.seconds,
            blueprint: 0.0,
            reduced_motion: ctx.clock.reduced_motion,
        };
        let marks = RunMarks { alpha: live.playback.alpha(), ..RunMarks::default() };
        ctx.scene?.paint(canvas, Vec2::ZERO, moment, Shown::Run(live.run(), marks));
        Some(())
    }
}
