//! Drawing a bridge. Every change is saved as it is made.

mod command;
mod design_list;
mod facts;
mod lesson;
mod loupe;
mod overview;
mod pointer;
mod rename;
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
    words::{self, Words},
};
use command::Command;
use design_list::DesignList;
use glam::Vec2;
use lesson::Lesson;
use paint::{
    Canvas, Marks, Shown,
    colour::{AMBER, WHITE},
};
use platform::Haptic;
use pointer::PointerState;
use saves::{LevelForm, OpenDesign, Saves};
use sim::{
    beam::Beam,
    design::{self, Design, DesignError, Drafting, Feedback, LessonPlan, Tool, loose_joints},
    geometry::Point,
    run::{Recording, perform},
};
use std::rc::Rc;
use tools::MoreTools;

/// How many loose joints are marked at once.
const MOST_WARNINGS: usize = 40;

pub struct Designing {
    board: Drafting,
    open: OpenDesign,
    saved_revision: u64,
    pointer: PointerState,
    /// Joints that need another beam.
    loose: Vec<Point>,
    hinting: bool,
    /// The hint or the tutorial's plan, and what it was worked out from.
    ghost: Vec<Beam>,
    plan: Option<LessonPlan>,
    ghost_of: Option<(u64, bool, bool)>,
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
        let loose = loose_joints(&form.level, board.design());
        Self {
            saved_revision: board.revision(),
            shared: board.design().clone().into(),
            board,
            open,
            pointer: PointerState::default(),
            loose,
            hinting: false,
            ghost: Vec::new(),
            plan: None,
            ghost_of: None,
            untouched: true,
        }
    }

    pub fn design(&self) -> &Design {
        self.board.design()
    }

    pub fn number(&self) -> u32 {
        self.open.number()
    }

    pub fn has_loose_joints(&self) -> bool {
        !self.loose.is_empty()
    }

    /// Whether it shows an arc or a paste that is not yet part of the design.
    pub fn has_floating_beams(&self) -> bool {
        self.board.is_waiting() && self.board.tool() != Tool::Build
    }

    pub fn is_drawing(&self) -> bool {
        self.board.busy()
    }

    /// Abandons whatever a pointer is drawing.
    pub fn let_go(&mut self) {
        self.pointer.let_go(&mut self.board);
    }

    /// The same, with anything that is half-made.
    pub fn abandon(&mut self) {
        self.let_go();
        self.board.abandon();
    }

    /// Keeps the ghost, whose joints attract, up to date with the design.
    pub fn follow_ghost(&mut self, state: &LevelState) {
        let of = Some((self.board.revision(), state.tutoring, self.hinting));
        if std::mem::replace(&mut self.ghost_of, of) == of {
            return;
        }
        let wins = |design: &Design| {
            let recording = Recording { design: design.clone(), ..Recording::default() };
            perform(state.level.clone(), &recording).is_ok_and(|verdict| verdict.won())
        };
        let plan = || LessonPlan::new(&state.level, &state.solution, self.board.design(), wins);
        self.plan = state.tutoring.then(plan).flatten();
        self.ghost = match &self.plan {
            Some(plan) => plan.design.beams().to_vec(),
            None if self.hinting => design::hint(&state.level, &state.solution),
            None => Vec::new(),
        };
        let goal = self.plan.as_ref().and_then(|plan| Some(plan.strokes.first()?.to));
        self.board.set_guides(&self.ghost, goal);
    }

    fn lesson(&self, state: &LevelState) -> Option<Lesson> {
        state.tutoring.then(|| Lesson::next(self.plan.as_ref(), &self.board))
    }

    /// The drag that the tutorial is asking for.
    pub fn next_stroke(&self, state: &LevelState) -> Option<[Point; 2]> {
        let Lesson::Draw(stroke) = self.lesson(state)? else { return None };
        Some([stroke.from, stroke.to])
    }

    pub fn keep_history(&self, saves: &mut Saves) {
        saves.keep_history(&self.open, self.board.history());
    }

    /// An empty board takes the design that has come in.
    pub fn take_in_import(&mut self, state: &mut LevelState, saves: &mut Saves) {
        if self.design().beams().is_empty() {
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
        (self.open, self.saved_revision) = (open, self.board.revision());
        state.last_test = LastTest::default();
        self.follow_design(state);
    }

    fn follow_design(&mut self, state: &mut LevelState) {
        self.loose = loose_joints(&state.form.level, self.board.design());
        self.shared = self.design().clone().into();
        state.last_test.follow(self.board.design());
    }

    fn open_copy(&mut self, design: &Design, state: &mut LevelState, saves: &mut Saves) {
        let number = saves.unused_design(&state.form.id);
        let (mut open, _) = saves.open_design(&state.form.id, number);
        saves.save_design(&mut open, design);
        self.open_design(open.number(), state, saves);
    }

    fn list(&self, state: &LevelState, saves: &mut Saves) -> Request {
        Request::open(DesignList::new(&state.form, self.number(), saves))
    }

    /// Saves the design if it has changed, and lets the player hear what happened to it.
    fn settle(&mut self, state: &mut LevelState, saves: &mut Saves) -> Requests {
        let feedback = Vec::from_iter(self.board.drain_feedback());
        if std::mem::replace(&mut self.saved_revision, self.board.revision())
            != self.board.revision()
        {
            if feedback.contains(&Feedback::Cleared) {
                saves.clear_design(&mut self.open);
            }
            saves.save_design(&mut self.open, self.board.design());
            // What comes after an arc is its posts.
            if self.board.tool() == Tool::Arc && matches!(feedback[..], [Feedback::Placed(_)]) {
                self.board.set_tool(Tool::Build);
            }
            self.follow_design(state);
        }
        self.follow_ghost(state);
        let answer = |feedback| {
            let effect = match feedback {
                Feedback::Refused(error) => return refuse(error),
                Feedback::NoEffect(why) => return vec![Request::Say(why.words())],
                Feedback::Placed(material) => Effect::of(material).place,
                Feedback::Erased | Feedback::Cleared => Effect::Erase,
                Feedback::Moved | Feedback::Split => Effect::Move,
                Feedback::Selected | Feedback::Copied => Effect::Toggle,
                Feedback::Undone => Effect::Undo,
                Feedback::Redone => Effect::Redo,
            };
            vec![effect.into(), Request::Cue(Cue::Haptic(Haptic::Tick))]
        };
        feedback.into_iter().flat_map(answer).collect()
    }

    /// Returns what it needs beyond the board's own answer.
    fn command(
        &mut self,
        command: &Command,
        state: &mut LevelState,
        saves: &mut Saves,
    ) -> Option<Request> {
        let board = &mut self.board;
        match *command {
            Command::Material(material) => {
                board.set_material(material);
                if !matches!(board.tool(), Tool::Build | Tool::Arc) {
                    board.set_tool(Tool::Build);
                }
            }
            Command::Tool(tool) => {
                board.set_tool(if board.tool() == tool { Tool::Build } else { tool });
                return Some(tools::tip(board.tool()).map_or(Request::Hush, Request::Say));
            }
            Command::Grid => {
                board.set_grid(!board.grid());
                return Some(Request::Say(words::switched(t!("grid"), board.grid())));
            }
            Command::Mirror => {
                board.set_mirror(!board.mirror());
                return Some(Request::Say(words::switched(t!("mirror"), board.mirror())));
            }
            Command::Paste => board.paste(),
            Command::Cancel => board.abandon(),
            Command::Undo => board.undo(),
            Command::Redo => board.redo(),
            Command::Triangulate => board.triangulate(),
            Command::SelectAll => board.select_all(),
            Command::Copy => board.copy(),
            Command::Flip => board.flip(),
            Command::Delete => board.delete_selection(),
            Command::Hint => {
                self.hinting ^= true;
                return Some(if self.hinting {
                    Request::Say(t!("tip-hint"))
                } else {
                    Request::Hush
                });
            }
            Command::Peaks if state.last_test.peaks.is_empty() => {
                return Some(Request::Say(t!("no-peaks")));
            }
            Command::Peaks => {
                state.bench.peaks ^= true;
                return Some(if state.bench.peaks {
                    Request::Say(t!("tip-peaks"))
                } else {
                    Request::Hush
                });
            }
            Command::ZoomToWork => {
                state.camera.zoom_to_work(camera::gap(&state.level, &state.solution));
            }
            Command::LookAt(x) => {
                if !state.camera.is_close() {
                    self.command(&Command::ZoomToWork, state, saves);
                }
                state.camera.slide_to(x);
            }
            Command::MoreTools => return Some(Request::open(MoreTools::of(board))),
            Command::AskToReset => {
                let words = [t!("reset-question"), t!("reset-note"), t!("reset")];
                return Some(Request::open(Question::new(words, "confirmreset", Command::Reset)));
            }
            Command::Reset => {
                board.reset();
                state.last_test = LastTest::default();
            }
            Command::Repair => {
                self.open_copy(&design::repaired(&state.level, self.board.design()), state, saves)
            }
            Command::ListDesigns => return Some(self.list(state, saves)),
            Command::Open(number) => self.open_design(number, state, saves),
            Command::OpenCopy(ref design) => self.open_copy(design, state, saves),
            Command::Rename(number, ref name) => {
                saves.rename_design(&state.form.id, number, name);
                return Some(self.list(state, saves));
            }
            Command::DeleteDesign { number, cleared } => {
                saves.delete_design(&state.form.id, number, cleared);
                if !cleared && number == self.number() {
                    self.open_design(number, state, saves);
                }
                return Some(self.list(state, saves));
            }
        }
        None
    }
}

impl Phase for Designing {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        let lesson = self.lesson(state);
        let start_over = matches!(lesson, Some(Lesson::StartOver)).then(|| {
            let button = button("startover", Some("arrow-counter-clockwise"), t!("start-over"));
            row![button.face(Style::Primary).on(Command::Reset)].centre_along()
        });
        let banner = lesson.map(|lesson| tutorial::banner(lesson.words()).rigid());
        let overview = overview::shows(state, ctx.metrics)
            .then(|| overview::strip(self.shared.clone(), state, ctx.metrics));
        let extras = toolbar::extras(&self.board, self.hinting, state, ctx);
        col![
            hud::bridge_heading(self.design().cost(), false, state, ctx),
            banner,
            overview,
            col![start_over, space(), extras].id(ROOM).grow(),
            toolbar::bars(&self.board, state, ctx).rigid(),
            loupe::widgets(self.board.preview(), self.pointer.finger, state),
            facts::material_card(&self.board, state, ctx),
        ]
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let marks = Marks {
            preview: Some(self.board.preview()),
            selection: self.board.selection(),
            ghost: &self.ghost,
            failure: state.last_test.failure,
            jumps: &state.last_test.jumps,
            peaks: if state.bench.peaks { &state.last_test.peaks } else { &[] },
            mirror_axis: self.board.mirror_axis(),
            grid: self.board.grid(),
        };
        Shown::Design(self.design(), marks)
    }

    fn subject<'a>(&'a self, _: &LevelState, _: &Context<'a>) -> Subject<'a> {
        if self.pointer.is_drawing() { Subject::Held } else { Subject::Site }
    }

    fn update(&mut self, _: f64, state: &mut LevelState, _: &mut Context) -> Requests {
        self.follow_ghost(state);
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
        let silent = answer.is_empty() && !matches!(command, Command::LookAt(_));
        requests.extend(answer.into_iter().chain(silent.then(|| Effect::Tap.into())));
        Some(requests)
    }

    fn window(&self, layout: &Layout, state: &LevelState, _: &Context) -> Option<Window> {
        loupe::window(self.pointer.finger?, layout, state)
    }

    fn paint_marks(&self, canvas: &mut Canvas, state: &LevelState, _: &Context) {
        // The tutorial's next beam is about to hold them.
        for joint in self.loose.iter().filter(|_| !state.tutoring).take(MOST_WARNINGS) {
            let at = state.camera.to_screen(joint.metres());
            canvas.ring(at, 11.0, 2.5, AMBER);
            canvas.icon("warning", at + Vec2::new(15.0, -15.0), 16.0, AMBER);
        }
        facts::paint_weights(canvas, state);
        if state.bench.peaks {
            facts::paint_peaks(canvas, self.design(), state);
        }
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
