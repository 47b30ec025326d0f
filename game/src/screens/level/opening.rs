//! The ways into a level: to play it, to finish a tower on an earlier form, to watch a run, or by invitation.

use super::{
    Current, LevelScreen, RunEnding, designing::Designing, invitation, last_test::LastTest,
    new_run, rival, state::LevelState,
};
use crate::{
    library::lesson_of,
    screens::{
        Request, Requests,
        common::speaker,
        live_run::{LiveRun, Purpose},
    },
    t, words,
};
use saves::{LevelForm, Saves};
use sim::{
    code::Shared,
    design::{Design, DesignError},
    level::Kind,
    run::{Playback, Recording, Run},
};

impl LevelScreen {
    fn new(form: LevelForm, saves: &mut Saves) -> Self {
        let mut current = match form.level.kind() {
            Kind::Bridge | Kind::Skyspan => Current::Designing(Designing::new(&form, saves).into()),
            Kind::Tower => {
                let live = new_run(&form, Design::default(), Purpose::Attempt, 0, saves);
                Current::running(live.expect("no level refuses an empty design"), &form, saves)
            }
        };
        let solution = Recording::from_text(&form.level.solution).unwrap_or_default();
        let state = LevelState {
            level: form.level.clone(),
            camera: Default::default(),
            solution: solution.design,
            rebuilds: solution.rebuilds,
            tutoring: lesson_of(&form).is_some_and(|lesson| !saves.tutorial_done(&lesson)),
            bench: Default::default(),
            last_test: LastTest::default(),
            rest: None,
            rival: saves.rival(&form).cloned(),
            form,
        };
        if let Current::Designing(designing) = &mut current {
            designing.follow_ghost(&state);
        }
        Self {
            state,
            current,
            set_aside: None,
            rest_aside: None,
            ending: RunEnding::NotYet,
            judged: None,
            blueprint: 0.0,
            is_remade: false,
            is_offered: false,
            steadying: 0.0,
        }
    }

    /// Plays a run that was made on the form `then`. The player's own work stays as it is.
    pub fn watching(
        today: LevelForm,
        then: &LevelForm,
        shared: Shared,
        challenge: bool,
        saves: &mut Saves,
    ) -> Result<(Self, Requests), DesignError> {
        let run = Run::new(then.level.clone(), shared.recording.design.clone(), shared.options())?;
        let remade = then.fingerprint != today.fingerprint;
        let (is_rival, is_relaxed) = (challenge && !remade, run.options().relaxed);
        if is_rival {
            rival::keep_shared(&today, &shared, saves);
        }
        let purpose = Purpose::Replay { stored: shared.result, challenge: is_rival };
        let live = LiveRun::new(Playback::replaying(run, shared.recording), purpose);
        let mut screen = Self::new(today, saves);
        screen.judged = (is_rival && shared.result.is_none()).then(|| live.clone());
        screen.state.level = then.level.clone();
        screen.begin(live, saves);
        let words = match (remade, challenge) {
            (true, _) => t!("watching-remade"),
            (false, true) => t!("watching"),
            (false, false) => t!("watching-best"),
        };
        let words = words::relaxed(words, is_relaxed);
        Ok((screen, vec![Request::Load(then.clone()), Request::Say(words)]))
    }

    /// Opens a level that came in a code, and offers to play it before its run is seen.
    pub fn inviting(
        form: LevelForm,
        shared: &Shared,
        saves: &mut Saves,
    ) -> Result<(Self, Requests), DesignError> {
        Run::new(form.level.clone(), shared.recording.design.clone(), shared.options())?;
        rival::keep_shared(&form, shared, saves);
        let (screen, mut requests) = Self::playing(form.clone(), saves);
        // With a tower in progress here, the player has taken the level on already.
        let is_offered = saves.tower_form(&form.id).is_none();
        if is_offered {
            requests.extend([Request::Hush, Request::open(invitation::Invitation(form))]);
        }
        Ok((Self { is_offered, ..screen }, requests))
    }

    /// Opens the level on its design or a fresh tower, unless it has a tower in progress.
    pub fn playing(form: LevelForm, saves: &mut Saves) -> (Self, Requests) {
        let mut screen = Self::new(form.clone(), saves);
        let greeting =
            screen.take_up_tower(saves).unwrap_or_else(|| match form.level.brief.as_str() {
                brief if !brief.is_empty() && !screen.state.tutoring => {
                    match speaker(&form.level) {
                        Some(speaker) => Request::Quote(speaker, brief.into()),
                        None => Request::Say(brief.into()),
                    }
                }
                _ => Request::Hush,
            });
        (screen, vec![Request::Hush, Request::Load(form), greeting])
    }

    /// Opens an earlier form of the level on its tower in progress.
    pub fn finishing(then: LevelForm, saves: &mut Saves) -> (Self, Requests) {
        let (screen, mut requests) = Self::playing(then, saves);
        requests.extend(
            (!screen.state.form.id.is_project()).then(|| Request::Say(t!("finishing-remade"))),
        );
        (Self { is_remade: true, ..screen }, requests)
    }
}
