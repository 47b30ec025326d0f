//! The level maker: the Fyrox editor's small sibling, for a thumb.

mod bars;
mod commands;
mod fields;
mod marks;
mod palette;
mod panels;
mod picking;
mod pointer;
mod work;

use super::{
    Context, Mode, News, Presentation, Request, Requests, Route, Screen,
    common::ROOM,
    level::camera::{LevelCamera, Subject},
    slices::work_a_slice,
};
use crate::{
    input::Key,
    scene::Original,
    t,
    ui::{Action, Gesture, Layout, Widget},
};
use commands::Command;
use glam::{DVec2, Vec2};
use paint::{Canvas, Marks, Moment, Shown};
use pointer::Hold;
use saves::{LevelId, Saves};
use serde_json::{Value, json};
use sim::{
    level::{Fingerprint, Kind, Piece},
    maker::{self, Draft, Handle, Proving, Unproven},
};
use work::Work;

#[derive(Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Panel {
    Parts,
    Scenery,
    Options(Piece),
    Rules,
    Schedule,
    Problems,
}

struct Leave;

pub struct Maker {
    work: Work,
    camera: LevelCamera,
    hold: Hold,
    chosen: Option<Handle>,
    /// Whether the chosen ground's corners are to be dragged, and not all of it.
    is_reshaping: bool,
    panel: Option<Panel>,
    /// How many have been opened, so that each one's list begins at its top.
    panels_shown: u32,
    proving: Option<Proving>,
    /// The screen's age when the Engineer was last set to work.
    proving_since: f64,
    /// The last form of the level that could not be proven, and why.
    unproven: Option<(Fingerprint, Unproven)>,
}

impl Maker {
    pub fn new(
        id: LevelId,
        draft: Draft,
        original: Original,
        saves: &mut Saves,
    ) -> (Self, Requests) {
        let (win, has_own_figures) = (saves.take_draft_win(&id), draft.has_own_figures);
        let mut work = Work::new(id, draft, original);
        let news = if win.is_some() { Request::Say(t!("own-win-proves")) } else { Request::Hush };
        let requests = [news].into_iter().chain(work.show()).collect();
        let maker = Self {
            proving: win.map(|win| Proving::by_author(&work.level, has_own_figures, win)),
            work,
            camera: LevelCamera::default(),
            hold: Hold::Nothing,
            chosen: None,
            is_reshaping: false,
            panel: None,
            panels_shown: 0,
            proving_since: f64::MIN,
            unproven: None,
        };
        (maker, requests)
    }

    /// Lets go of whatever the level no longer has.
    fn choose(&mut self, handle: Option<Handle>) {
        let level = &self.work.draft.level;
        let exists = |it: &Handle| {
            matches!(*it, Handle::Whole(piece) if level.has(piece)) || it.place(level).is_some()
        };
        let handle = handle.filter(exists);
        self.is_reshaping &= handle.map(Handle::piece) == self.chosen.map(Handle::piece);
        self.chosen = handle;
        self.panel.take_if(|panel| match *panel {
            Panel::Options(piece) => !level.has(piece),
            Panel::Problems => self.work.problems.is_empty(),
            _ => false,
        });
    }

    /// The panel of a piece's options, if it has any.
    fn options(&self, piece: Piece) -> Option<Panel> {
        match piece {
            Piece::Level => Some(Panel::Rules),
            _ => (!maker::fields(&self.work.draft, piece).is_empty())
                .then_some(Panel::Options(piece)),
        }
    }
}

impl Screen for Maker {
    fn widgets(&self, ctx: &Context) -> Widget {
        bars::widgets(self, ctx)
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn mode(&self, _: &Context) -> Mode {
        Mode {
            lively: self.proving.is_some(),
            awake: self.proving.is_some(),
            district: Some(self.work.level.district),
            owns_keys: self.chosen.is_some() && self.panel.is_none(),
            ..Mode::default()
        }
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        if action.get::<Leave>().is_some() {
            return Some([Route::Title, Route::Drafts].map(Request::act).into());
        }
        let mut requests = self.command(action.get()?, ctx);
        requests.extend(self.work.show());
        Some(requests)
    }

    /// Puts away one thing at a time, and only then leaves.
    fn back(&mut self, _: &mut Context) -> Requests {
        self.let_go();
        if self.panel.take().is_some() || self.proving.take().is_some() {
            return Vec::new();
        }
        let was_chosen = self.chosen.is_some();
        self.choose(None);
        Vec::from_iter((!was_chosen).then(|| Request::act(Leave)))
    }

    fn key(&mut self, key: Key, _: &mut Context) -> Option<Requests> {
        let command = match key {
            Key::Char('z') | Key::Ctrl('z') => Command::Undo,
            Key::Char('y') | Key::Ctrl('y') | Key::CtrlShift('z') => Command::Redo,
            Key::Ctrl('d') => Command::Duplicate,
            Key::Delete | Key::Backspace => Command::Delete,
            _ if let Some(way) = key.direction() => {
                Command::Nudge(way.as_dvec2() * DVec2::new(1.0, -1.0))
            }
            _ => return self.camera.zoom_key(key, None, &self.work.level).map(|()| Vec::new()),
        };
        Some(vec![Request::act(command)])
    }

    fn gesture(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        self.point(gesture, ctx)
    }

    fn hear(&mut self, _: News, _: &mut Context) -> Requests {
        self.let_go();
        Vec::new()
    }

    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        let mut outcome = None;
        if let Some(proving) = &mut self.proving {
            work_a_slice(seconds, || {
                outcome = proving.step();
                outcome.is_none()
            });
        }
        self.proving.take_if(|_| outcome.is_some());
        let mut requests = outcome.map_or_else(Vec::new, |outcome| self.take_proof(outcome, ctx));
        requests.extend(self.work.show());
        requests
    }

    fn arrange(&mut self, layout: &Layout, seconds: f64, ctx: &Context) {
        let subject = match self.hold {
            Hold::Dragging(..) | Hold::Pressed(..) => Subject::Held,
            Hold::Nothing | Hold::Panning(_) => {
                Subject::Area(marks::subject(&self.work.draft.level, ctx.metrics.narrow()))
            }
        };
        let room = layout.rect(ROOM).unwrap_or(ctx.metrics.safe);
        self.camera.follow(&self.work.level, subject, ctx.metrics, room, seconds);
    }

    fn paint_under(&self, canvas: &mut Canvas, _: &Layout, ctx: &Context) {
        let (camera, clock) = (self.camera.camera(), ctx.clock);
        let moment = Moment {
            camera,
            seconds: clock.seconds,
            blueprint: 0.0,
            reduced_motion: clock.reduced_motion,
        };
        let bridge = self.work.solution().filter(|_| self.work.level.kind() == Kind::Bridge);
        let shown = bridge.map_or(Shown::Site, |design| Shown::Design(design, Marks::default()));
        ctx.scene.into_iter().for_each(|scene| scene.paint(canvas, Vec2::ZERO, moment, shown));
        marks::paint(self, canvas, ctx.metrics.screen);
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        let (work, camera) = (&self.work, self.camera.camera());
        seen["screen"] = "maker".into();
        seen["maker"] = json!({
            "draft": work.id,
            "level": work.draft.level,
            "origin": camera.to_screen(DVec2::ZERO).to_array(),
            "pixels_per_metre": camera.pixels_per_metre,
            "chosen": self.chosen.map(|handle| format!("{handle:?}")),
            "panel": self.panel.map(<&str>::from),
            "problems": Vec::from_iter(work.problems.iter().map(|problem| &problem.words)),
            "proving": self.proving.as_ref().map(Proving::progress),
            "proven": work.solution().is_some(),
        });
    }
}
