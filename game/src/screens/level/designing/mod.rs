//! Drawing a bridge. Every change is saved as it is made.

mod command;
mod design_list;
mod lesson;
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
            phase::{Phase, Pointing, Window},
            state::LevelState,
            tutorial,
        },
        question::Question,
    },
    sound::{Cue, Effect},
    t,
    ui::{
        Action, Gesture, Layout, Metrics, Widget, bubble, col,
        style::{GAP, TARGET},
    },
    words::{self, Words},
};
use command::Command;
use design_list::DesignList;
use glam::Vec2;
use lesson::Lesson;
use paint::{
    Canvas, Marks, Rect, Shown,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use platform::Haptic;
use pointer::PointerState;
use saves::{LevelForm, OpenDesign, Saves};
use sim::{
    beam::Beam,
    design::{self, Design, DesignError, Drafting, Feedback, Tool, loose_joints},
    geometry::Point,
};
use tools::MoreTools;

/// The loupe's side, which is also its distance from the finger, in dp, and how much it magnifies.
const LOUPE: f32 = 104.0;
const MAGNIFICATION: f64 = 1.7;
/// It magnifies no further than this many dp to the metre, which shows the joints around.
const CLOSEST: f64 = 44.0;
/// How far above the pointer the length and cost of a beam show, in dp.
const PREVIEW_LIFT: f32 = 26.0;
/// How many loose joints are marked at once.
const MOST_WARNINGS: usize = 40;

pub struct Designing {
    board: Drafting,
    open: OpenDesign,
    saved_revision: u64,
    pointer: PointerState,
    /// Joints that need another beam.
    loose: Vec<Point>,
    hint: Vec<Beam>,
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
            board,
            open,
            pointer: PointerState::default(),
            loose,
            hint: Vec::new(),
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

    pub fn is_drawing(&self) -> bool {
        self.board.busy()
    }

    /// Abandons whatever is being drawn.
    pub fn let_go(&mut self) {
        self.pointer.let_go(&mut self.board);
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

    pub fn key_up(&mut self, key: Key, state: &LevelState, saves: &mut Saves) -> Requests {
        self.pointer.key_up(key, &mut self.board);
        self.settle(state, saves)
    }

    fn open_design(&mut self, number: u32, state: &mut LevelState, saves: &mut Saves) {
        self.keep_history(saves);
        let (open, history) = saves.open_design(&state.form.id, number);
        self.board.open(history);
        (self.open, self.saved_revision, state.first_break) = (open, self.board.revision(), None);
        self.loose = loose_joints(&state.form.level, self.board.design());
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
    fn settle(&mut self, state: &LevelState, saves: &mut Saves) -> Requests {
        let feedback = Vec::from_iter(self.board.drain_feedback());
        if std::mem::replace(&mut self.saved_revision, self.board.revision())
            != self.board.revision()
        {
            if feedback.contains(&Feedback::Cleared) {
                saves.clear_design(&mut self.open);
            }
            saves.save_design(&mut self.open, self.board.design());
            self.loose = loose_joints(&state.form.level, self.board.design());
        }
        let answer = |feedback| {
            let effect = match feedback {
                Feedback::Refused(error) => return refuse(error),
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
            Command::Paste => {
                board.paste();
                return Some(Request::Say(t!("tip-paste")));
            }
            Command::Undo => board.undo(),
            Command::Redo => board.redo(),
            Command::Triangulate => board.triangulate(),
            Command::SelectAll => board.select_all(),
            Command::Copy => board.copy(),
            Command::Flip => board.flip(),
            Command::Delete => board.delete_selection(),
            Command::Hint if self.hint.is_empty() => {
                self.hint = design::hint(&state.level, &state.solution)
            }
            Command::Hint => self.hint.clear(),
            Command::MoreTools => return Some(Request::open(MoreTools::of(board))),
            Command::AskToReset => {
                let words = [t!("reset-question"), t!("reset-note"), t!("reset")];
                return Some(Request::open(Question::new(words, "confirmreset", Command::Reset)));
            }
            Command::Reset => {
                board.reset();
                state.first_break = None;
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

    /// The length and cost of what is being drawn, or why it cannot be.
    fn preview(&self, state: &LevelState, metrics: Metrics) -> Option<Widget> {
        let preview = self.board.preview();
        let has_road =
            |beams: &[Beam]| beams.iter().any(|beam| beam.material.properties().carries_wheels);
        let dollars = preview.cost.unsigned_abs();
        let cost = if preview.cost < 0 {
            t!("refund", dollars = dollars)
        } else {
            t!("money", dollars = dollars)
        };
        let bubble = match preview.error {
            Some(error) => bubble(error.words(), TENSION, WHITE),
            None if preview.added.is_empty() => return None,
            None if has_road(&preview.removed) && !has_road(&preview.added) => {
                bubble(t!("replaces-road"), AMBER, INK)
            }
            None if preview.length > 0.0 => bubble(
                t!("beam-preview", metres = words::tenths(preview.length), cost = cost),
                CREAM,
                INK,
            ),
            None => bubble(cost, CREAM, INK),
        };
        let foot = match self.pointer.finger.map(|finger| loupe(finger, metrics)) {
            Some(lens) => lens.centre().with_y(lens.min.y - 1.5 * GAP),
            None => state.camera.to_screen(preview.cursor?) - Vec2::Y * PREVIEW_LIFT,
        };
        preview.cursor.map(|_| bubble.anchored(foot, Vec2::new(0.5, 1.0)))
    }
}

/// Where the loupe shows what a finger at this place covers.
fn loupe(finger: Vec2, metrics: Metrics) -> Rect {
    let half = Vec2::splat(LOUPE / 2.0);
    // The length and cost go between the loupe and the bars above.
    let bars = if metrics.narrow() { 3.0 } else { 2.0 };
    let highest = metrics.safe.min + half + Vec2::Y * (bars * TARGET + GAP);
    let mut centre = finger - Vec2::Y * LOUPE;
    if centre.y < highest.y - 2.0 * GAP {
        centre.x += LOUPE.copysign(metrics.safe.centre().x - finger.x);
    }
    Rect::centred(centre.min(metrics.safe.max - half).max(highest), half * 2.0)
}

impl Phase for Designing {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        let lesson =
            Lesson::next(&self.board, state).map(|lesson| tutorial::banner(lesson.words()));
        let extras = toolbar::extras(&self.board, !self.hint.is_empty(), state, ctx);
        col![
            hud::bridge_heading(self.design().cost(), false, state, ctx),
            col![lesson, crate::ui::space(), extras].id(ROOM).grow(),
            toolbar::bars(&self.board, state, ctx).rigid(),
            self.preview(state, ctx.metrics),
        ]
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let marks = Marks {
            preview: Some(self.board.preview()),
            selection: self.board.selection(),
            ghost: if state.tutoring { state.solution.beams() } else { &self.hint },
            first_break: state.first_break,
            mirror_axis: self.board.mirror_axis(),
            grid: self.board.grid(),
        };
        Shown::Design(self.design(), marks)
    }

    /// Upright, a phone has no width to spare for the banks while a thumb is building.
    fn subject<'a>(&'a self, state: &LevelState, ctx: &Context<'a>) -> Subject<'a> {
        Subject::Area(if ctx.metrics.narrow() {
            camera::gap(&state.level, &state.solution)
        } else {
            state.level.frame
        })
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
        self.pointer.gesture(gesture, &mut self.board, state);
        self.settle(state, ctx.saves)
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
            self.let_go();
            requests.push(Request::Hush);
        }
        requests.extend(request);
        let answer = self.settle(state, ctx.saves);
        requests.extend(if answer.is_empty() { vec![Effect::Tap.into()] } else { answer });
        Some(requests)
    }

    fn window(&self, _: &Layout, state: &LevelState, ctx: &Context) -> Option<Window> {
        let (finger, plain) = (self.pointer.finger?, 1.0 / state.camera.metres_per_dp());
        let scale = (plain * MAGNIFICATION).min(plain.max(CLOSEST));
        Some(Window {
            rect: loupe(finger, ctx.metrics),
            centre: state.camera.to_world(finger),
            scale,
            crosshair: true,
        })
    }

    fn paint_marks(&self, canvas: &mut Canvas, state: &LevelState, _: &Context) {
        // The tutorial's next beam is about to hold them.
        for joint in self.loose.iter().filter(|_| !state.tutoring).take(MOST_WARNINGS) {
            let at = state.camera.to_screen(joint.metres());
            canvas.ring(at, 11.0, 2.5, AMBER);
            canvas.icon("warning", at + Vec2::new(15.0, -15.0), 16.0, AMBER);
        }
        if let Some(cursor) = self.pointer.cursor {
            canvas.ring(state.camera.to_screen(cursor), 13.0, 3.0, WHITE);
        }
    }

    fn pointing(&self, layout: &Layout, state: &LevelState, _: &Context) -> Option<Pointing> {
        let button = |id: &str| Some(Pointing::Tap(layout.rect(id)?.centre()));
        match Lesson::next(&self.board, state)? {
            Lesson::Pick(material) => button(&toolbar::material_id(material)),
            Lesson::Draw(_, ends) => {
                let [from, to] = ends.map(|end| state.camera.to_screen(end.metres()));
                self.pointer.finger.is_none().then_some(Pointing::Drag(from, to))
            }
            Lesson::Test => button("start"),
        }
    }
}
