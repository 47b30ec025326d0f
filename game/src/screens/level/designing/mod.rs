//! Drawing a bridge. Every change is saved as it is made.

mod actions;
mod command;
mod design_list;
mod facts;
mod ghost;
mod hints;
mod lesson;
mod loupe;
mod machinery;
mod overview;
mod pointer;
mod stroke_preview;
mod toolbar;
mod tools;

use crate::{
    input::Key,
    screens::{
        Context, Request, Requests,
        common::ROOM,
        level::{
            camera::{self, Subject},
            hud::{self},
            last_test::LastTest,
            phase::{Phase, Pointing, Window},
            state::LevelState,
            tutorial,
        },
        question::Question,
    },
    sound::{Cue, Effect},
    t,
    ui::{Action, Gesture, Layout, Style, Widget, button, col, row, space},
    words::Words,
};
use command::Command;
use ghost::Ghost;
use glam::Vec2;
use hints::Hints;
use lesson::Lesson;
use paint::{
    Canvas, Marks, Shown,
    colour::{AMBER, WHITE},
};
use platform::Haptic;
use pointer::PointerState;
use saves::{LevelForm, OpenDesign, Saves};
use sim::{
    design::{Design, DesignError, Drafting, Feedback, Tool, loose_joints},
    geometry::Point,
    level::Level,
    material::Material,
    run::Run,
    tower::Tower,
};
use std::rc::Rc;
use stroke_preview::StrokePreview;

/// How many loose joints are marked at once.
const MOST_WARNINGS: usize = 40;

pub struct Designing {
    board: Drafting,
    /// `None` at a rest, whose design is kept with its tower.
    open: Option<OpenDesign>,
    saved_revision: u64,
    pointer: PointerState,
    preview: StrokePreview,
    /// Joints that need another beam.
    loose: Vec<Point>,
    hints: Option<Hints>,
    ghost: Ghost,
    /// The design, for the overview to draw.
    shared: Rc<Design>,
    /// Whether the view has yet to come close for the first time.
    untouched: bool,
}

pub fn refuse(error: DesignError) -> Requests {
    vec![Effect::Refuse.into(), Request::Say(error.words())]
}

pub fn reset_command() -> Action {
    Action::new(Command::AskToReset)
}

pub fn repair_question() -> Question {
    Question::new(
        [t!("repair-question"), t!("repair-note"), t!("repair")],
        "confirm",
        Command::Repair,
    )
}

impl Designing {
    pub fn new(form: &LevelForm, saves: &mut Saves) -> Self {
        let number = saves.chosen_design(&form.id);
        let (open, history) = saves.open_design(&form.id, number);
        let mut board = Drafting::new(form.level.clone(), Design::default());
        board.open(history);
        Self::on(board, &form.level, Some(open))
    }

    /// On the bridge of a run that is resting.
    pub fn at_rest(run: &Run, design: Design) -> Self {
        let mut board = Drafting::new(run.level().clone(), design);
        board.set_floors(run.tower().map_or(0, Tower::floors));
        // Whoever is strengthening a bridge seldom wants more road.
        let offered = |it: &Material| run.level().supplies_material(*it);
        [Material::Steel, Material::Wood]
            .into_iter()
            .find(offered)
            .inspect(|&it| board.set_material(it));
        Self::on(board, run.level(), None)
    }

    fn on(board: Drafting, level: &Level, open: Option<OpenDesign>) -> Self {
        let loose = loose_joints(level, board.design());
        Self {
            saved_revision: board.revision(),
            shared: board.design().clone().into(),
            board,
            open,
            pointer: PointerState::default(),
            preview: StrokePreview::default(),
            loose,
            hints: None,
            ghost: Ghost::default(),
            untouched: true,
        }
    }

    pub fn design(&self) -> &Design {
        self.board.design()
    }

    /// Its number in the level's list.
    pub fn number(&self) -> Option<u32> {
        self.open.as_ref().map(OpenDesign::number)
    }

    pub fn is_at_rest(&self) -> bool {
        self.open.is_none()
    }

    fn is_guying(&self) -> bool {
        self.board.material() == Material::Guy && self.board.tool() == Tool::Build
    }

    pub fn has_loose_joints(&self) -> bool {
        !self.loose.is_empty()
    }

    /// Whether it shows an arc or a paste that is not yet part of the design.
    pub fn has_floating_beams(&self) -> bool {
        self.board.is_waiting() && self.board.tool() != Tool::Build
    }

    pub fn is_drawing(&self) -> bool {
        self.board.busy() || self.board.choosing().is_some()
    }

    /// Whether it has sums to do between frames.
    pub fn is_working(&self) -> bool {
        self.preview.is_busy() || self.hints.as_ref().is_some_and(Hints::is_busy)
    }

    pub fn observe_preview(&self) -> Option<serde_json::Value> {
        Some(serde_json::json!({
            "effort": self.preview.effort()?,
            "share": self.preview.share(),
            "busy": self.preview.is_busy(),
            "failure": self.preview.failure().map(<&str>::from),
        }))
    }

    /// Abandons whatever a pointer is drawing.
    pub fn let_go(&mut self) {
        self.pointer.let_go(&mut self.board);
    }

    /// The same, with anything that is half-made.
    pub fn abandon(&mut self) {
        self.let_go();
        self.board.set_choosing(None);
    }

    pub fn follow_ghost(&mut self, state: &LevelState) {
        self.hints.iter_mut().for_each(|hints| hints.follow(self.board.design()));
        self.ghost.follow(&mut self.board, self.hints.as_ref().and_then(Hints::change), state);
    }

    pub fn observe_hint(&self) -> Option<serde_json::Value> {
        self.hints.as_ref().map(Hints::observe)
    }

    fn lesson(&self, state: &LevelState) -> Option<Lesson> {
        state.tutoring.then(|| Lesson::next(self.ghost.plan.as_ref(), &self.board))
    }

    /// The drag that the tutorial is asking for.
    pub fn next_stroke(&self, state: &LevelState) -> Option<[Point; 2]> {
        let Lesson::Draw(stroke) = self.lesson(state)? else { return None };
        Some([stroke.from, stroke.to])
    }

    pub fn keep_history(&self, saves: &mut Saves) {
        self.open.iter().for_each(|open| saves.keep_history(open, self.board.history()));
    }

    /// An empty board takes the design that has come in.
    pub fn take_in_import(&mut self, state: &mut LevelState, saves: &mut Saves) {
        if self.design().beams().is_empty() && !self.is_at_rest() {
            self.open_design(saves.chosen_design(&state.form.id), state, saves);
        }
    }

    pub fn key_up(&mut self, key: Key, state: &mut LevelState, saves: &mut Saves) -> Requests {
        self.pointer.key_up(key, &mut self.board);
        self.settle(state, saves)
    }

    fn open_design(&mut self, number: u32, state: &mut LevelState, saves: &mut Saves) {
        self.keep_history(saves);
        let (open, history) = saves.open_design(&state.form.id, number);
        self.board.open(history);
        (self.open, self.saved_revision) = (Some(open), self.board.revision());
        state.last_test = LastTest::default();
        self.follow_design(state);
    }

    fn follow_design(&mut self, state: &mut LevelState) {
        self.loose = loose_joints(&state.form.level, self.board.design());
        self.shared = self.design().clone().into();
        state.last_test.follow(self.board.design());
    }

    /// Saves the design if it has changed, and lets the player hear what happened to it.
    fn settle(&mut self, state: &mut LevelState, saves: &mut Saves) -> Requests {
        let feedback = Vec::from_iter(self.board.drain_feedback());
        let mut hinged = None;
        if std::mem::replace(&mut self.saved_revision, self.board.revision())
            != self.board.revision()
        {
            if let Some(open) = &mut self.open {
                if feedback.contains(&Feedback::Cleared) {
                    saves.clear_design(open);
                }
                saves.save_design(open, self.board.design());
            } else if let Some(rest) = &state.rest {
                saves.keep_rest_design(&state.form.id, rest.live.run(), self.board.design());
            }
            let before = self.shared.clone();
            self.follow_design(state);
            match feedback[..] {
                // What comes after an arc is its posts.
                [Feedback::Placed(_)] if self.board.tool() == Tool::Arc => {
                    self.board.set_tool(Tool::Build);
                }
                [Feedback::Placed(material)] => hinged = self.hinge_warning(material, &before),
                _ => {}
            }
        }
        self.follow_ghost(state);
        let answer = |feedback| {
            let effect = match feedback {
                Feedback::Refused(error) => return refuse(error),
                Feedback::NoEffect(why) => return vec![Request::Say(why.words())],
                // Its tip has been followed.
                Feedback::Placed(part) if part.is_one_piece() => {
                    return vec![
                        Effect::of(part).place.into(),
                        Request::Cue(Cue::Haptic(Haptic::Tick)),
                        Request::Hush,
                    ];
                }
                Feedback::Placed(material) => Effect::of(material).place,
                Feedback::Erased | Feedback::Cleared => Effect::Erase,
                Feedback::Moved | Feedback::Split => Effect::Move,
                Feedback::Selected | Feedback::Copied | Feedback::Adjusted => Effect::Toggle,
                Feedback::Undone => Effect::Undo,
                Feedback::Redone => Effect::Redo,
            };
            vec![effect.into(), Request::Cue(Cue::Haptic(Haptic::Tick))]
        };
        feedback.into_iter().flat_map(answer).chain(hinged.map(Request::Say)).collect()
    }

    /// What to say if the strut just drawn was laid in pieces, and nothing holds where they meet.
    fn hinge_warning(&self, material: Material, before: &Design) -> Option<String> {
        let meeting = |design: &Design, joint| {
            design.beams().iter().filter(|beam| beam.ends().contains(joint)).count()
        };
        let is_hinge = |joint| meeting(before, joint) == 0 && meeting(self.design(), joint) > 1;
        let is_strut = matches!(material, Material::Wood | Material::Steel);
        (is_strut && self.loose.iter().take(MOST_WARNINGS).any(is_hinge)).then(|| {
            t!(
                "laid-in-pieces",
                material = material.words(),
                metres = material.properties().longest
            )
        })
    }
}

impl Phase for Designing {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        let lesson = self.lesson(state);
        let start_over = matches!(lesson, Some(Lesson::StartOver)).then(|| {
            let button = button("startover", Some("arrow-counter-clockwise"), t!("start-over"));
            row![button.face(Style::Primary).on(Command::Reset)].centre_along()
        });
        let banner = lesson.map(|lesson| tutorial::banner(lesson.words()));
        let banner = banner
            .or_else(|| Some(self.hints.as_ref()?.banner(self.design(), state, ctx)))
            .map(Widget::rigid);
        let overview = overview::shows(state, ctx.metrics)
            .then(|| overview::strip(self.shared.clone(), state, ctx.metrics));
        let extras = toolbar::extras(&self.board, self.hints.is_some(), state, ctx);
        col![
            hud::bridge_heading(
                self.design().cost(),
                state.rest.as_ref().map(|it| &it.live),
                state,
                ctx
            ),
            banner,
            overview,
            col![start_over, machinery::finding(&self.preview), space(), extras].id(ROOM).grow(),
            machinery::rows(&self.board, &self.preview, state, ctx),
            toolbar::bars(&self.board, state, ctx).rigid(),
            self.hints.as_ref().and_then(|hints| hints.cross(state)),
            loupe::widgets(self.board.preview(), self.pointer.finger, state),
            facts::material_card(&self.board, state, ctx),
        ]
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let marks = Marks {
            preview: Some(self.board.preview()),
            selection: self.board.selection(),
            ghost: &self.ghost.beams,
            failure: self.preview.failure().or(state.last_test.failure),
            jumps: &state.last_test.jumps,
            peaks: if state.bench.peaks { &state.last_test.peaks } else { &[] },
            mirror_axis: self.board.mirror_axis(),
            grid: self.board.grid(),
            stroke: self.preview.shape(),
            opening: state.level.openings().get(self.preview.opening).copied(),
            extras: state.bench.extras,
            in_hand: self.board.part_in_hand(),
            choosing: self.board.choosing().map(|opening| 1 << opening),
            rest: state.rest.as_ref().map(|rest| (&**rest.live.run(), &rest.sag)),
            eyelets: self.is_guying(),
        };
        Shown::Design(self.design(), marks)
    }

    fn subject<'a>(&'a self, _: &LevelState, _: &Context<'a>) -> Subject<'a> {
        if self.pointer.is_drawing() { Subject::Held } else { Subject::Site }
    }

    fn update(&mut self, seconds: f64, state: &mut LevelState, ctx: &mut Context) -> Requests {
        // A bridge that already stands, at a rest or in a city, begins close enough to work on, once
        // the bars have left the camera its room.
        let stands_in_city =
            state.form.id.is_project() && !self.shared.beams().is_empty() && !self.board.can_undo();
        if (self.is_at_rest() || stands_in_city)
            && state.camera.is_on_site()
            && std::mem::take(&mut self.untouched)
            && state.camera.is_fitted()
            && camera::is_cramped(&state.level, ctx.metrics)
        {
            let bridge = if stands_in_city { &self.shared } else { &state.solution };
            state.camera.zoom_to(camera::gap(&state.level, bridge));
        }
        // The stroke's preview has the frame's spare time first.
        if let Some(hints) = self.hints.as_mut().filter(|_| !self.preview.is_busy()) {
            hints.update(seconds, &mut self.board, state);
        }
        self.follow_ghost(state);
        self.preview.update(&self.board, &state.level, state.bench.extras);
        Vec::new()
    }

    fn key(&mut self, key: Key, state: &mut LevelState, ctx: &mut Context) -> Option<Requests> {
        if key == Key::Ctrl('v') && self.board.can_paste() {
            return Some(vec![Request::act(Command::Paste)]);
        }
        let moved = self.pointer.cursor_key(key, &mut self.board, state);
        match moved.or_else(|| state.camera.zoom_key(key, self.pointer.cursor, &state.level)) {
            Some(()) => Some(self.settle(state, ctx.saves)),
            None => command::of_key(key, &state.level).map(|request| vec![request]),
        }
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut LevelState, ctx: &mut Context) -> Requests {
        let (revision, had_loupe) = (self.board.revision(), self.pointer.finger.is_some());
        self.pointer.gesture(gesture, ctx.clock.age + ctx.late, &mut self.board, state);
        // The first beam may be the whole road. After it, a thumb needs a closer view.
        if let Gesture::Release { touch: true, .. } = gesture
            && self.board.revision() != revision
            && std::mem::take(&mut self.untouched)
            && state.camera.is_fitted()
            && camera::is_cramped(&state.level, ctx.metrics)
        {
            state.camera.zoom_to(camera::gap(&state.level, &state.solution));
        }
        // A toast would have to dodge the loupe.
        let hush = (!had_loupe && self.pointer.finger.is_some()).then_some(Request::Hush);
        hush.into_iter().chain(self.settle(state, ctx.saves)).collect()
    }

    fn act(
        &mut self,
        action: &Action,
        state: &mut LevelState,
        ctx: &mut Context,
    ) -> Option<Requests> {
        let command = action.get()?;
        // A key may act in the middle of a drag. Most end it; these change what is being drawn.
        if self.pointer.is_drawing()
            && !matches!(
                command,
                Command::Grid | Command::Mirror | Command::Material(_) | Command::Undo
            )
        {
            self.let_go();
        }
        let request = self.command(command, state, ctx.saves);
        let mut requests = Vec::new();
        if matches!(request, Some(Request::Open(_))) {
            self.abandon();
            requests.push(Request::Hush);
        }
        requests.extend(request);
        let answer = self.settle(state, ctx.saves);
        let silent = answer.is_empty()
            && !matches!(
                command,
                Command::LookAt(_)
                    | Command::Adjust(_)
                    | Command::Preview(_)
                    | Command::PreviewBy(_)
            );
        requests.extend(answer.into_iter().chain(silent.then(|| Effect::Tap.into())));
        Some(requests)
    }

    fn window(&self, layout: &Layout, state: &LevelState, _: &Context) -> Option<Window> {
        loupe::window(self.pointer.finger?, layout, state)
    }

    fn paint_marks(&self, canvas: &mut Canvas, state: &LevelState, ctx: &Context) {
        // The tutorial's next beam is about to hold them.
        for joint in self.loose.iter().filter(|_| !state.tutoring).take(MOST_WARNINGS) {
            let at = state.joint_on_screen(*joint);
            canvas.ring(at, 11.0, 2.5, AMBER);
            canvas.icon("warning", at + Vec2::new(15.0, -15.0), 16.0, AMBER);
        }
        facts::paint_weights(canvas, state);
        machinery::paint_settings(canvas, self.design(), self.preview.opening, state);
        // In the view for guys, the figures would cover the joints.
        if state.bench.peaks || (self.is_at_rest() && !self.is_guying()) {
            facts::paint_peaks(canvas, self.design(), state);
        }
        facts::paint_zones(canvas, state);
        self.hints.iter().for_each(|hints| hints.paint(canvas, state, ctx.clock.seconds));
        if let Some(cursor) = self.pointer.cursor {
            canvas.ring(state.camera.to_screen(cursor), 13.0, 3.0, WHITE);
        }
    }

    fn pointing(&self, layout: &Layout, state: &LevelState, _: &Context) -> Option<Pointing> {
        let button = |id: &str| Some(Pointing::Tap(layout.rect(id)?.centre()));
        match self.lesson(state)? {
            Lesson::Pick(material) => button(&toolbar::material_id(material)),
            Lesson::StartOver => button("startover"),
            Lesson::Draw(stroke) => {
                let [from, to] =
                    [stroke.from, stroke.to].map(|end| state.camera.to_screen(end.metres()));
                self.pointer.finger.is_none().then_some(Pointing::Drag(from, to))
            }
            Lesson::Test => button("start"),
        }
    }
}
