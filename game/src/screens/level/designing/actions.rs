//! Carries out the drafting board's commands.

use super::{
    Designing,
    command::Command,
    design_list::DesignList,
    hints::Hints,
    machinery,
    tools::{self, MoreTools},
};
use crate::{
    screens::{
        Request,
        level::{camera, last_test::LastTest, schedule, state::LevelState},
        question::Question,
    },
    t, words,
};
use saves::Saves;
use sim::{
    design::{self, Design, Tool},
    material::Material,
};

impl Designing {
    fn open_copy(&mut self, design: &Design, state: &mut LevelState, saves: &mut Saves) {
        let number = saves.unused_design(&state.form.id);
        let (mut open, _) = saves.open_design(&state.form.id, number);
        saves.save_design(&mut open, design);
        self.open_design(open.number(), state, saves);
    }

    fn list(&self, state: &LevelState, saves: &mut Saves) -> Request {
        Request::open(DesignList::new(&state.form, self.number().unwrap_or(0), saves))
    }

    /// Returns what it needs beyond the board's own answer.
    pub(super) fn command(
        &mut self,
        command: &Command,
        state: &mut LevelState,
        saves: &mut Saves,
    ) -> Option<Request> {
        let board = &mut self.board;
        match *command {
            Command::Material(material) => {
                let was_guying = board.material() == Material::Guy;
                board.set_material(material);
                match state.rest.as_ref().and_then(|rest| rest.live.run().tower()) {
                    Some(tower) if board.material() == Material::Guy => {
                        state.camera.zoom_to(camera::guying(&state.level, tower));
                    }
                    Some(_) if was_guying => {
                        state.camera.zoom_to(camera::gap(&state.level, &state.solution));
                    }
                    _ => {}
                }
                if board.tool() != Tool::Arc || material.is_one_piece() {
                    board.set_tool(Tool::Build);
                }
                // Once one is built, the player knows.
                let is_new = board.design().beams().iter().all(|beam| beam.material != material);
                return machinery::tip(material).filter(|_| is_new).map(Request::Say);
            }
            Command::NextMaterial => {
                let offered = state.level.supplies().iter().map(|supply| supply.material);
                let next = offered
                    .clone()
                    .skip_while(|&it| it != board.material())
                    .skip(1)
                    .chain(offered)
                    .next()?;
                return self.command(&Command::Material(next), state, saves);
            }
            Command::Adjust(amount) => board.adjust(amount),
            Command::Nudge(steps) => board.nudge(steps),
            Command::NextPart => board.take_next_part(),
            Command::PutDown => board.put_down(),
            Command::Preview(share) => self.preview.set_share(share),
            Command::PreviewBy(more) => self.preview.set_share(self.preview.share() + more),
            Command::Choose(opening) => {
                board.set_choosing(opening);
                self.preview.opening = opening.unwrap_or(self.preview.opening);
            }
            Command::ChooseNext => {
                let next = board.choosing().map_or(0, |opening| opening + 1);
                let next = Some(next).filter(|&next| next < state.level.openings().len());
                return self.command(&Command::Choose(next), state, saves);
            }
            Command::ReadSchedule => {
                let steps = schedule::steps(&state.level, state.bench.extras);
                let words = steps
                    .iter()
                    .map(schedule::Step::words)
                    .reduce(|first, next| t!("then", first = first, next = next));
                return words.map(Request::Say);
            }
            Command::Extras(bits) => {
                state.bench.extras ^= bits;
                let steps = schedule::steps(&state.level, state.bench.extras);
                let step = steps.iter().find(|step| step.extras == bits)?;
                return Some(Request::Say(words::switched(
                    step.words(),
                    state.bench.extras & bits != 0,
                )));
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
                let is_wanted = self.hints.take().is_none() && Hints::are_offered(state);
                self.hints = is_wanted.then(|| Hints::new(state, board.design()));
                return Some(Request::Hush);
            }
            Command::ShowHint => self.hints.as_mut()?.show_changes(),
            Command::FollowHint => self.hints.as_mut()?.make_change(board),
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
            Command::ListDesigns if self.is_at_rest() => {
                return Some(Request::Say(t!("designs-at-rest")));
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
                if !cleared && Some(number) == self.number() {
                    self.open_design(number, state, saves);
                }
                return Some(self.list(state, saves));
            }
        }
        None
    }
}
