//! What pointers and keys do inside a level.

use super::{Overlay, Purpose, Session};
use crate::{
    action::{Action, Command},
    app::Services,
    input::Key,
    ui::Gesture,
};
use glam::{DVec2, Vec2};
use sim::{
    design::{self, Aim, Drafting, GRID, Tool},
    geometry::distance_to_segment,
};

/// How near a beam the inspector must be pointed, in dp.
const INSPECTOR_REACH: f64 = 24.0;
/// Seconds after the results appear during which a tap still meant as a drop does not rebuild.
const REBUILD_GUARD: f64 = 0.3;
const KEY_ZOOM: f32 = 1.2;

#[derive(Clone, Copy, Default)]
enum Hold {
    #[default]
    Nothing,
    Drawing,
    /// The press found nothing to work on, so it drags the view. This is where it last was.
    Panning(Vec2),
}

#[derive(Default)]
pub struct Hands {
    hold: Hold,
    /// Where a drawing finger is, in dp, for the loupe.
    pub finger: Option<Vec2>,
    /// The keyboard's own pointer, which the arrows move and Space presses.
    pub cursor: Option<DVec2>,
}

impl Hands {
    pub fn let_go(&mut self, drafting: Option<&mut Drafting>) {
        (self.hold, self.finger) = (Hold::Nothing, None);
        drafting.into_iter().for_each(Drafting::cancel);
    }
}

impl Session {
    /// `late` is the seconds between the last frame and the input.
    pub fn gesture(&mut self, gesture: Gesture, late: f64, services: &mut Services) {
        if self.is_stacking() {
            if matches!(gesture, Gesture::Press { .. }) && !self.is_paused() {
                self.drop_or_rebuild(late, services);
            }
            return;
        }
        let (view, hold) = (&self.view, self.hands.hold);
        let aim =
            |at, touch| Aim { at: view.to_world(at), metres_per_dp: view.metres_per_dp(), touch };
        let board = self.drafting.as_mut().filter(|_| self.trial.is_none());
        match (gesture, board, hold) {
            (Gesture::Cancel, ..) => self.hands.let_go(self.drafting.as_mut()),
            (Gesture::Release { at, touch }, board, _) => {
                if let (Some(board), Hold::Drawing) = (board, hold) {
                    board.release(aim(at, touch));
                }
                (self.hands.hold, self.hands.finger) = (Hold::Nothing, None);
            }
            _ if self.overlay != Overlay::None || !view.is_ready() => {}
            (Gesture::Look { from, to, zoom }, ..) => self.view.look(from, to, zoom, &self.level),
            (Gesture::Drag { at, .. }, _, Hold::Panning(from)) => {
                self.view.look(from, at, 1.0, &self.level);
                self.hands.hold = Hold::Panning(at);
            }
            (Gesture::Press { at, touch }, Some(board), _) => {
                let drawing = board.press(aim(at, touch));
                self.hands = Hands {
                    hold: if drawing { Hold::Drawing } else { Hold::Panning(at) },
                    ..Hands::default()
                };
            }
            (Gesture::Drag { at, touch }, Some(board), Hold::Drawing) => {
                board.drag(aim(at, touch));
                self.hands.finger = touch.then_some(at);
            }
            (Gesture::Hover(at), Some(board), _) => board.hover(aim(at, false)),
            (Gesture::Erase(at), Some(board), _) => board.erase_at(aim(at, false)),
            (Gesture::Press { at, .. }, None, _) => {
                self.bench.inspector |= self.inspect(at);
                self.hands.hold = Hold::Panning(at);
            }
            (Gesture::Hover(at), None, _) => _ = self.inspect(at),
            _ => {}
        }
    }

    /// Points the inspector at the beam near a place, and tells whether there is one.
    fn inspect(&mut self, at: Vec2) -> bool {
        let (place, reach) = (self.view.to_world(at), INSPECTOR_REACH * self.view.metres_per_dp());
        let Some(trial) = &mut self.trial else { return false };
        let beams = trial.run().bridge().into_iter().flat_map(|bridge| bridge.beams(1.0));
        let near = beams.map(|beam| (distance_to_segment(beam.a, beam.b, place), beam.index));
        let nearest =
            near.filter(|&(distance, _)| distance < reach).min_by(|a, b| a.0.total_cmp(&b.0));
        trial.inspected = nearest.map(|(_, index)| index);
        nearest.is_some()
    }

    fn drop_or_rebuild(&mut self, late: f64, services: &mut Services) {
        let Some(trial) = self.trial.as_mut().filter(|trial| trial.purpose == Purpose::Attempt)
        else {
            return;
        };
        match &trial.outcome {
            None => trial.playback.drop_after(late),
            // The results name the cause, so nothing skips them.
            Some(end)
                if !end.verdict.won()
                    && self.overlay == Overlay::Results
                    && services.clock > self.overlay_since + REBUILD_GUARD =>
            {
                self.command(self.retry(), services);
            }
            Some(_) => {}
        }
    }

    /// Handles a key that no control wanted, or returns the action that it stands for.
    pub fn key(&mut self, key: Key, late: f64, services: &mut Services) -> Option<Action> {
        let on_bench = self.trial.as_ref().map(|trial| trial.on_bench());
        let over = self.trial.as_ref().is_some_and(|trial| trial.outcome.is_some());
        let command = match (key, self.overlay, on_bench) {
            (Key::Char('p') | Key::Space, Overlay::Pause, _) => Command::Close,
            (Key::Char('r'), Overlay::Results, _) | (Key::Space, Overlay::Results, Some(true)) => {
                Command::Stop
            }
            (Key::Space | Key::Enter | Key::Char('r'), Overlay::None, Some(false))
            | (Key::Space, Overlay::Results, _)
                if key == Key::Space || over =>
            {
                self.drop_or_rebuild(late, services);
                return None;
            }
            (Key::Ctrl('v'), Overlay::None, None) if self.board()?.can_paste() => {
                Command::PasteBeams
            }
            (Key::Ctrl('v'), ..) => return Some(Action::Paste),
            (Key::Char('p'), Overlay::None, Some(false)) => Command::Pause,
            (_, Overlay::None, Some(true)) => self.camera_key(key).or_else(|| bench_key(key))?,
            (_, Overlay::None, None) => self
                .cursor_key(key)
                .or_else(|| self.camera_key(key))
                .or_else(|| self.design_key(key))?,
            _ => return None,
        };
        Some(command.into())
    }

    pub fn key_up(&mut self, key: Key) {
        if let (Key::Space, Hold::Drawing, Some(aim)) = (key, self.hands.hold, self.cursor_aim()) {
            self.hands.hold = Hold::Nothing;
            self.board().into_iter().for_each(|board| board.release(aim));
        }
    }

    fn cursor_aim(&self) -> Option<Aim> {
        // The cursor is exact, so it snaps to joints only from very near.
        self.hands.cursor.map(|at| Aim { at, metres_per_dp: 0.01, touch: false })
    }

    fn cursor_key(&mut self, key: Key) -> Option<Command> {
        if key != Key::Space && key.direction().is_none() {
            return None;
        }
        let anchor = self.level.bridge.as_ref()?.anchors.first().map(|anchor| anchor.metres());
        let way = key.direction().unwrap_or_default();
        let moved =
            self.hands.cursor.map(|at| at + DVec2::new(way.x.into(), (-way.y).into()) * GRID);
        let bounds = design::bounds(&self.level);
        let at = moved.or(anchor).unwrap_or_default().clamp(bounds.min, bounds.max);
        self.hands.cursor = Some(at);
        let screen = self.view.camera().viewport / self.view.camera().density;
        let seen = self.view.to_screen(at);
        let kept = seen.clamp(screen * 0.08, screen * 0.92);
        if kept != seen {
            self.view.look(seen, kept, 1.0, &self.level);
        }
        let (aim, hold) = (self.cursor_aim()?, self.hands.hold);
        match (key, hold, self.board()?) {
            (Key::Space, _, board) => {
                self.hands.hold = if board.press(aim) { Hold::Drawing } else { Hold::Nothing }
            }
            (_, Hold::Drawing, board) => board.drag(aim),
            (_, _, board) => board.hover(aim),
        }
        None
    }

    fn camera_key(&mut self, key: Key) -> Option<Command> {
        let zoom = match key {
            Key::Char('+' | '=') => KEY_ZOOM,
            Key::Char('-') => 1.0 / KEY_ZOOM,
            Key::Char('0') => return Some(Command::Fit),
            _ => return None,
        };
        let about = self.view.to_screen(self.hands.cursor.unwrap_or(self.view.camera().centre));
        self.view.look(about, about, zoom, &self.level);
        None
    }

    fn design_key(&self, key: Key) -> Option<Command> {
        Some(match key {
            Key::Char(digit @ '1'..='9') => {
                let supplies = &self.level.bridge.as_ref()?.supplies;
                Command::Material(supplies.get(digit as usize - '1' as usize)?.material)
            }
            Key::Char('p') => Command::Start,
            Key::Char('l') if self.level.tower.is_some() => Command::LoadTest,
            Key::Char('z') | Key::Ctrl('z') => Command::Undo,
            Key::Char('y') | Key::Ctrl('y') | Key::CtrlShift('z') => Command::Redo,
            Key::Char('r') => Command::Reset,
            Key::Char('g') => Command::Grid,
            Key::Char('i') => Command::Inspector,
            Key::Char('b') => Command::Tool(Tool::Build),
            Key::Char('e') => Command::Tool(Tool::Erase),
            Key::Char('v') => Command::Tool(Tool::Move),
            Key::Char('x') => Command::Tool(Tool::Split),
            Key::Char('s') => Command::Tool(Tool::Select),
            Key::Char('a') => Command::Tool(Tool::Arc),
            Key::Char('m') => Command::Mirror,
            Key::Char('t') => Command::Triangulate,
            Key::Char('f') => Command::Flip,
            Key::Ctrl('a') => Command::SelectAll,
            Key::Ctrl('c') => Command::Copy,
            Key::Delete => Command::Delete,
            _ => return None,
        })
    }
}

fn bench_key(key: Key) -> Option<Command> {
    Some(match key {
        Key::Char('p') | Key::Space => Command::Hold,
        Key::Char('.') | Key::Right => Command::Step,
        Key::Char('s') => Command::Speed,
        Key::Char('b') => Command::PauseOnBreak,
        Key::Char('i') => Command::Inspector,
        Key::Char('r') | Key::Enter | Key::Delete => Command::Stop,
        _ => return None,
    })
}
