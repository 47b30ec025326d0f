//! The beams that the tutorial or a hint asks for. Their joints attract a finger.

use crate::screens::level::state::LevelState;
use sim::{
    beam::Beam,
    design::{Design, Drafting, LessonPlan},
    engineer::Change,
    run::{Recording, perform},
};

#[derive(Default)]
pub struct Ghost {
    pub beams: Vec<Beam>,
    pub plan: Option<LessonPlan>,
    /// What it was worked out from.
    of: Option<(u64, bool, Option<Change>)>,
}

impl Ghost {
    /// Keeps up with the design.
    pub fn follow(&mut self, board: &mut Drafting, hint: Option<Change>, state: &LevelState) {
        let of = Some((board.revision(), state.tutoring, hint));
        if std::mem::replace(&mut self.of, of) == of {
            return;
        }
        let wins = |design: &Design| {
            let recording = Recording { design: design.clone(), ..Recording::default() };
            perform(state.level.clone(), &recording).is_ok_and(|verdict| verdict.won())
        };
        let plan = || LessonPlan::new(&state.level, &state.solution, board.design(), wins);
        self.plan = state.tutoring.then(plan).flatten();
        self.beams = match &self.plan {
            Some(plan) => plan.design.beams().to_vec(),
            None => Vec::from_iter(hint.and_then(Change::new_beam)),
        };
        let goal = self.plan.as_ref().and_then(|plan| Some(plan.strokes.first()?.to));
        board.set_guides(&self.beams, goal);
    }
}
