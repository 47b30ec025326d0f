//! What the maker's controls and keys ask for, and doing it.

use super::{Maker, Panel, work::Work};
use crate::{
    screens::{Context, Request, Requests, Route, share::Share, text_prompt::TextPrompt},
    sound::Effect,
    t,
    ui::Action,
    words::Words,
};
use glam::DVec2;
use saves::{CustomLevel, LevelForm, LevelId};
use sim::{
    design::GRID,
    level::{Level, Piece, limits, plain_text},
    maker::{self, Draft, Handle, NewPart, Proof, Property, Proving, Unproven},
    run::Recording,
};

/// The longest name that can be typed.
const NAME: usize = 40;
/// Seconds after Prove in which a tap on Stop, in its place, is taken for a slip.
const SLIP: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text {
    Name,
    Brief,
    Hint,
}

impl Text {
    pub fn label(self) -> String {
        match self {
            Self::Name => t!("level-name"),
            Self::Brief => t!("level-brief"),
            Self::Hint => t!("hint"),
        }
    }

    pub fn of(self, level: &Level) -> &str {
        match self {
            Self::Name => &level.name,
            Self::Brief => &level.brief,
            Self::Hint => &level.hint,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Opens a panel, or with `None` closes it.
    Show(Option<Panel>),
    /// Chooses a piece and, if it has no place in the view, opens its options.
    Choose(Piece),
    Add(NewPart),
    Set(Piece, Property, f64),
    /// These act on what is chosen.
    Delete,
    Duplicate,
    Nudge(DVec2),
    Reshape(bool),
    AddCorner,
    Undo,
    Redo,
    FitView,
    Ask(Text),
    Write(Text, String),
    Test,
    /// Sets the Engineer to work, or stops it.
    Prove(bool),
    Share,
    Export,
}

fn refuse(why: String) -> Requests {
    vec![Effect::Refuse.into(), Request::Say(why)]
}

impl Maker {
    /// Makes one change that Undo takes back, and chooses what `edit` returns.
    fn change(
        &mut self,
        effect: Effect,
        ctx: &mut Context,
        edit: impl FnOnce(&mut Draft) -> Option<Handle>,
    ) -> Requests {
        let mut draft = self.work.draft.clone();
        let chosen = edit(&mut draft);
        match self.work.preview(draft) {
            Ok(is_changed) => self.proving = self.proving.take().filter(|_| !is_changed),
            Err(why) => return refuse(why),
        }
        self.work.commit(ctx.saves);
        self.choose(chosen);
        vec![effect.into()]
    }

    pub(super) fn command(&mut self, command: &Command, ctx: &mut Context) -> Requests {
        self.let_go();
        let chosen = self.chosen;
        match (command.clone(), chosen) {
            (Command::Show(panel), _) => {
                (self.panel, self.is_reshaping) = (panel, false);
                self.panels_shown += 1;
            }
            (Command::Choose(piece), _) => {
                let has_place = Handle::Whole(piece).place(&self.work.draft.level).is_some();
                self.choose(Some(Handle::Whole(piece)));
                self.panel = self
                    .options(piece)
                    .filter(|_| !has_place || matches!(piece, Piece::Scheduled(_)));
                self.camera.fit();
            }
            (Command::Add(part), _) => {
                self.panel = None;
                self.camera.fit();
                return self.change(Effect::Move, ctx, |it| {
                    maker::add(&mut it.level, part).map(Handle::Whole)
                });
            }
            (Command::Set(piece, property, value), _) => {
                return self.change(Effect::Toggle, ctx, |draft| {
                    maker::set(draft, piece, property, value);
                    chosen
                });
            }
            (Command::Delete, Some(Handle::Corner(Piece::Terrain(index), corner))) => {
                return self.change(Effect::Erase, ctx, |draft| {
                    maker::remove_corner(&mut draft.level.terrain[index].outline, corner);
                    Some(Handle::Corner(Piece::Terrain(index), corner.saturating_sub(1)))
                });
            }
            (Command::Delete, Some(handle)) if self.work.draft.can_remove(handle.piece()) => {
                self.panel = None;
                return self.change(Effect::Erase, ctx, |draft| {
                    draft.remove(handle.piece());
                    None
                });
            }
            (Command::Duplicate, Some(handle)) => {
                return self.change(Effect::Move, ctx, |draft| {
                    maker::duplicate(&mut draft.level, handle.piece()).map(Handle::Whole).or(chosen)
                });
            }
            (Command::Nudge(way), Some(handle)) => {
                return self.change(Effect::Move, ctx, |Draft { level, .. }| {
                    let to = handle.place(level).unwrap_or_default() + way * GRID;
                    *level = maker::drag(level, handle, to, GRID / 2.0);
                    chosen
                });
            }
            (Command::AddCorner, Some(Handle::Corner(Piece::Terrain(index), corner))) => {
                return self.change(Effect::Move, ctx, |draft| {
                    let added = maker::add_corner(&mut draft.level.terrain[index].outline, corner);
                    Some(Handle::Corner(Piece::Terrain(index), added))
                });
            }
            (Command::Reshape(on), Some(handle)) => {
                (self.is_reshaping, self.chosen) = (on, Some(Handle::Whole(handle.piece())))
            }
            (Command::Undo | Command::Redo, _) => {
                if !self.work.travel(*command == Command::Redo, ctx.saves) {
                    return Vec::new();
                }
                self.proving = None;
                self.work.check_solution();
                self.choose(chosen);
                return vec![
                    if *command == Command::Redo { Effect::Redo } else { Effect::Undo }.into(),
                ];
            }
            (Command::FitView, _) => self.camera.fit(),
            (Command::Ask(text), _) => {
                let most = if text == Text::Name { NAME } else { limits::TEXT };
                let done = move |typed| Action::new(Command::Write(text, typed));
                let prompt =
                    TextPrompt::new(text.label(), text.of(&self.work.draft.level), most, done);
                return vec![Effect::Tap.into(), Request::open(prompt)];
            }
            (Command::Write(text, typed), _) => {
                return self.change(Effect::Tap, ctx, |Draft { level, .. }| {
                    match (text, plain_text(&typed)) {
                        (Text::Name, name) if name.is_empty() => {}
                        (Text::Name, name) => level.name = name,
                        (Text::Brief, brief) => level.brief = brief,
                        (Text::Hint, hint) => level.hint = hint,
                    }
                    chosen
                });
            }
            (Command::Test, _) if let Some(problem) = self.work.fatal() => {
                return refuse(problem.words.clone());
            }
            (Command::Prove(true) | Command::Share, _)
                if let Some(problem) = self.work.to_mend() =>
            {
                return refuse(t!("mend-first", problem = &problem.words));
            }
            (Command::Prove(false), _) if ctx.clock.age < self.proving_since + SLIP => {
                return Vec::new();
            }
            (Command::Test, _) => {
                ctx.saves.abandon_tower(&self.work.id);
                return vec![Request::act(Route::Level(self.work.id.clone()))];
            }
            (Command::Prove(on), _) => {
                let Work { level, draft, .. } = &self.work;
                self.proving = on.then(|| Proving::by_engineer(level, draft.has_own_figures));
                (self.panel, self.unproven, self.proving_since) = (None, None, ctx.clock.age);
                self.choose(None);
                return vec![Effect::Tap.into(), Request::Hush];
            }
            (Command::Share, _) => return self.share(),
            (Command::Export, _) => {
                let (title, bytes) = (self.work.level.name.clone(), self.work.nodes.to_file());
                let (extension, mime) = ("rgs", "application/octet-stream");
                return vec![
                    Effect::Tap.into(),
                    Request::HandOver { title, extension, mime, bytes },
                ];
            }
            _ => return Vec::new(),
        }
        vec![Effect::Tap.into()]
    }

    /// Puts the level on the player's shelf, and offers its code with the solution as the run to beat.
    fn share(&mut self) -> Requests {
        let level = &self.work.level;
        let Some(verdict) = level.won_by(&level.solution) else {
            return refuse(Unproven::NoWin.words());
        };
        let recording = Recording::from_text(&level.solution).unwrap_or_default();
        let form = LevelForm::new(LevelId::custom(&level.id), level.clone(), None);
        let code = form.code(&recording, &verdict);
        let lines = vec![t!("made-level", name = &level.name)];
        vec![
            Effect::Tap.into(),
            Request::Shelve(CustomLevel::new(level, &self.work.nodes.to_file()).into()),
            Request::open(Share::new(form, recording, verdict, lines, code).of_puzzle()),
        ]
    }

    /// Takes the Engineer's solution, or the author's own, and the figures that go with it.
    pub(super) fn take_proof(
        &mut self,
        proof: Result<Proof, Unproven>,
        ctx: &mut Context,
    ) -> Requests {
        let Proof { level, .. } = match proof {
            Ok(proof) => proof,
            Err(why) => {
                self.unproven = Some((self.work.fingerprint, why));
                self.choose(None);
                return vec![Effect::Refuse.into()];
            }
        };
        self.let_go();
        let mut draft = self.work.draft.clone();
        draft.level.take_figures(&level);
        if let Err(why) = self.work.preview(draft) {
            return refuse(why);
        }
        // Undo is for what the author did.
        self.work.save(ctx.saves);
        self.work.check_solution();
        vec![Effect::Win.into()]
    }
}
