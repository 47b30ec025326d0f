//! The draft in hand: its changes, each saved and each undoable, and what follows from them.

use crate::{
    scene::{self, Nodes, Original},
    screens::Request,
    scripts::Placed,
    words::{self, Words},
};
use saves::{LevelId, Saves};
use sim::{
    design::Design,
    level::{Fingerprint, Level, Piece, Severity},
    maker::Draft,
    run::Recording,
};
use std::{path::Path, rc::Rc, sync::Arc};

/// How many changes can be undone.
const UNDOS: usize = 200;

pub struct Problem {
    pub piece: Option<Piece>,
    pub words: String,
    /// Whether the level cannot be played until it is mended.
    pub is_fatal: bool,
}

pub struct Work {
    pub id: LevelId,
    original: Original,
    /// As it is saved, and as it shows, which differ while something is being dragged.
    saved: Draft,
    pub draft: Draft,
    pub nodes: Rc<Nodes>,
    /// What the game reads from those nodes, and so what is proven and shared.
    pub level: Arc<Level>,
    /// That level's, which several things ask for in each frame.
    pub fingerprint: Fingerprint,
    pub problems: Vec<Problem>,
    /// The last form of the level and solution that were seen to win, and that solution's bridge.
    proven: Option<(Fingerprint, String, Design)>,
    is_shown: bool,
}

impl Work {
    pub fn new(id: LevelId, draft: Draft, original: Original) -> Self {
        let mut work = Self {
            id,
            original,
            saved: draft.clone(),
            draft,
            nodes: Rc::default(),
            level: Arc::default(),
            fingerprint: Fingerprint(0),
            problems: Vec::new(),
            proven: None,
            is_shown: false,
        };
        work.rebuild();
        work.check_solution();
        work
    }

    fn rebuild(&mut self) {
        self.nodes = self.original.edited(&self.draft).into();
        let reading = scene::read(Placed::root(&self.nodes), Path::new(""));
        let problem = |piece, words: &str, is_fatal| Problem {
            piece,
            words: words::sentence(words),
            is_fatal,
        };
        let found = self.draft.level.diagnostics();
        let mut found = Vec::from_iter(found.iter().map(|it| (it, it.error.words())));
        // The scene may excuse one, as a sprite does an anchor that hangs on it.
        found.retain(|(_, words)| reading.diagnostics.iter().any(|it| it.text.ends_with(words)));
        // The rest are about nodes that only the editor can reach.
        let rest = reading
            .diagnostics
            .iter()
            .filter(|it| !found.iter().any(|own| it.text.ends_with(&own.1)));
        let rest = rest.map(|it| problem(None, &it.text, it.fatal));
        let own = found
            .iter()
            .map(|(it, words)| problem(Some(it.piece), words, it.severity > Severity::Warning));
        self.problems = own.chain(rest).collect();
        self.problems.sort_by_key(|problem| !problem.is_fatal);
        self.fingerprint = reading.level.fingerprint();
        (self.level, self.is_shown) = (reading.level.into(), false);
    }

    /// Plays the stored solution, unless it is known to win.
    pub fn check_solution(&mut self) {
        let level = &self.level;
        let wins = || level.won_by(&level.solution).is_some() && !level.is_won_with_nothing();
        if self.solution().is_none() && self.fatal().is_none() && wins() {
            let design = Recording::from_text(&level.solution).unwrap_or_default().design;
            self.proven = Some((self.fingerprint, level.solution.clone(), design));
        }
    }

    /// The bridge of a solution that is known to win the level as it is now.
    pub fn solution(&self) -> Option<&Design> {
        let (form, solution, design) = self.proven.as_ref()?;
        (*solution == self.level.solution && *form == self.fingerprint).then_some(design)
    }

    pub fn fatal(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_fatal)
    }

    /// The first problem that the maker can mend, or that stops the level from playing.
    pub fn to_mend(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.is_fatal || problem.piece.is_some())
    }

    /// Has the engine run the scene, if it has changed since the last call.
    pub fn show(&mut self) -> Option<Request> {
        (!std::mem::replace(&mut self.is_shown, true))
            .then(|| Request::Show(self.nodes.clone(), self.level.clone()))
    }

    pub fn saved(&self) -> &Draft {
        &self.saved
    }

    /// Shows a draft without saving it, and tells whether that is a change. One past the limits is
    /// refused, with the reason.
    pub fn preview(&mut self, draft: Draft) -> Result<bool, String> {
        if draft == self.draft {
            return Ok(false);
        }
        if let Some(error) = draft.level.invalidity() {
            return Err(words::sentence(&error.words()));
        }
        self.draft = draft;
        self.rebuild();
        Ok(true)
    }

    /// Goes back to the draft as it is saved.
    pub fn revert(&mut self) {
        _ = self.preview(self.saved.clone());
    }

    /// Saves what shows, as one step for Undo.
    pub fn commit(&mut self, saves: &mut Saves) {
        if self.draft != self.saved {
            let was = self.save(saves);
            let history = saves.draft_history(&self.id);
            history.done.push(was);
            history.done.drain(..history.done.len().saturating_sub(UNDOS));
            history.undone.clear();
        }
    }

    /// Saves what shows as part of the last step, and returns what was saved before.
    pub fn save(&mut self, saves: &mut Saves) -> Draft {
        self.id = saves.keep_draft(&self.id, &self.saved, self.draft.clone());
        std::mem::replace(&mut self.saved, self.draft.clone())
    }

    /// Undoes a change, or with `forward` redoes one, and tells whether there was any.
    pub fn travel(&mut self, forward: bool, saves: &mut Saves) -> bool {
        let history = saves.draft_history(&self.id);
        let Some(draft) = if forward { &mut history.undone } else { &mut history.done }.pop()
        else {
            return false;
        };
        _ = self.preview(draft);
        let was = self.save(saves);
        let history = saves.draft_history(&self.id);
        if forward { &mut history.done } else { &mut history.undone }.push(was);
        true
    }
}
