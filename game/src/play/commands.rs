//! Carries out what a level's controls and keys ask for.

use super::{Overlay, Purpose, Question, SPEEDS, Session};
use crate::{action::Command, app::Services, sound::Effect, text};
use sim::design::{self, Drafting, Tool};

impl Session {
    pub fn command(&mut self, command: Command, services: &mut Services) {
        if self.overlay == Overlay::Tools {
            self.overlay = Overlay::None;
        }
        match command {
            Command::Start | Command::LoadTest => {
                self.hands.let_go(self.drafting.as_mut());
                let load_test = command == Command::LoadTest;
                return self
                    .start(if load_test { Purpose::LoadTest } else { Purpose::Attempt }, services);
            }
            Command::Stop if self.trial.as_ref().is_some_and(|it| it.is_unfinished_tower()) => {
                self.open(Overlay::Question(Question::AbandonTower), services);
            }
            Command::Stop => {
                services.sound.play(Effect::Stop);
                return self.stop(services);
            }
            Command::Pause | Command::Goals => self.open(Overlay::Pause, services),
            Command::Results => self.open(Overlay::Results, services),
            Command::Tools => self.open(Overlay::Tools, services),
            Command::Reset => self.open(Overlay::ConfirmReset, services),
            Command::Close => match self.overlay {
                Overlay::Question(Question::AbandonTower | Question::DeleteLevel) => {
                    self.overlay = Overlay::Pause
                }
                Overlay::Question(Question::DeleteDesign { .. }) => self.overlay = Overlay::Designs,
                _ => self.overlay = Overlay::None,
            },
            Command::Confirm => match self.overlay {
                Overlay::Question(Question::AbandonTower) => {
                    services.saves.abandon_tower(&self.form.id);
                    self.stop(services);
                }
                Overlay::Question(Question::Repair) => self.repair(services),
                Overlay::Question(Question::DeleteDesign { number, cleared }) => {
                    services.saves.delete_design(&self.form.id, number, cleared);
                    if !cleared && self.open.as_ref().is_some_and(|open| open.number() == number) {
                        self.open_design(number, services);
                    }
                    self.list_designs(services);
                }
                _ => {}
            },
            Command::DeleteLevel => self.open(Overlay::Question(Question::DeleteLevel), services),
            Command::DeleteDesign(number) | Command::DeleteCleared(number) => {
                let cleared = matches!(command, Command::DeleteCleared(_));
                self.open(Overlay::Question(Question::DeleteDesign { number, cleared }), services);
            }
            Command::SkipTutorial => {
                self.tutoring = false;
                services.saves.set_tutorial_done(&self.form.id, true);
            }
            Command::Designs => {
                self.page = 0;
                self.list_designs(services);
            }
            Command::DesignsPage(page) => self.page = page,
            Command::Design(number) => self.open_design(number, services),
            Command::NewDesign => self.open_copy(&Default::default(), services),
            Command::CopyDesign => {
                self.open_copy(&self.design().cloned().unwrap_or_default(), services)
            }
            Command::BestWin | Command::Cleared(_) => {
                if let Some(row) = self.list.iter().find(|row| row.open == command) {
                    self.open_copy(&row.design.clone(), services);
                }
            }
            Command::Hint if self.hint.is_empty() => {
                self.hint = design::hint(&self.level, &self.solution)
            }
            Command::Hint => self.hint.clear(),
            Command::Fit => self.view.fit(),
            Command::Speed => self.bench.speed = (self.bench.speed + 1) % SPEEDS.len(),
            Command::PauseOnBreak => {
                self.bench.pause_on_break ^= true;
                services.say(text::switched(text::PAUSE_ON_BREAK, self.bench.pause_on_break));
            }
            Command::Inspector => {
                self.bench.inspector ^= true;
                services.say(text::switched(text::INSPECTOR, self.bench.inspector));
            }
            Command::Hold | Command::Step => {
                if let Some(trial) = self.trial.as_mut().filter(|trial| trial.on_bench()) {
                    let playback = &mut trial.playback;
                    playback.set_paused(command == Command::Step || !playback.paused());
                    if command == Command::Step {
                        playback.step_once();
                    }
                }
            }
            _ => {
                if command == Command::ConfirmReset {
                    (self.overlay, self.first_break) = (Overlay::None, None);
                }
                if !self.board().is_some_and(|board| edit(board, command, services)) {
                    return;
                }
            }
        }
        services.sound.play(Effect::Tap);
    }

    /// Moves a test to this share of the way through what has been played of it.
    pub fn scrub(&mut self, share: f32) {
        if let Some(trial) = self.trial.as_mut().filter(|trial| trial.on_bench()) {
            trial.playback.set_paused(true);
            trial.seek = Some((trial.playback.furthest() as f32 * share).round() as u32);
        }
    }
}

/// Tells whether the command needs a click, having no sound of its own.
fn edit(board: &mut Drafting, command: Command, services: &mut Services) -> bool {
    match command {
        Command::Material(material) => {
            board.set_material(material);
            if !matches!(board.tool(), Tool::Build | Tool::Arc) {
                board.set_tool(Tool::Build);
            }
        }
        Command::Tool(tool) => {
            board.set_tool(if board.tool() == tool { Tool::Build } else { tool });
            services.hush();
            text::tool_tip(board.tool()).into_iter().for_each(|tip| services.say(tip));
        }
        Command::Grid => {
            board.set_grid(!board.grid());
            services.say(text::switched(text::GRID, board.grid()));
        }
        Command::Mirror => {
            board.set_mirror(!board.mirror());
            services.say(text::switched(text::MIRROR, board.mirror()));
        }
        Command::PasteBeams => {
            board.paste();
            services.say(text::PASTE_TIP);
        }
        _ => {
            match command {
                Command::Undo => board.undo(),
                Command::Redo => board.redo(),
                Command::Triangulate => board.triangulate(),
                Command::SelectAll => board.select_all(),
                Command::Copy => board.copy(),
                Command::Flip => board.flip(),
                Command::Delete => board.delete_selection(),
                Command::ConfirmReset => board.reset(),
                _ => {}
            }
            return false;
        }
    }
    true
}
