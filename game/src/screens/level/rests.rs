//! The rests of a staged Skyspan, in which the bridge is designed again as it stands.

use super::{
    Current, LevelScreen,
    designing::{self, Designing},
    last_test::LastTest,
    state::Rest,
};
use crate::{
    screens::{
        Request, Requests,
        live_run::{LiveRun, Purpose},
    },
    scripts::RunMessage,
    sound::Effect,
    t,
    words::Words,
};
use saves::Saves;
use sim::{design::Design, material::Material, run::Playback};

impl LevelScreen {
    /// Goes to the drafting board if the player's own run has come to a rest.
    pub(super) fn rest_if_due(&mut self, saves: &mut Saves) -> Option<Request> {
        // A review passes through its rests.
        let live =
            self.live().filter(|it| it.is_unfinished_tower() && it.run().is_resting())?.clone();
        let (run, state) = (live.run().clone(), &mut self.state);
        saves.keep_tower(&state.form, &run);
        let draft = saves.rest_design(&state.form.id, &run);
        // After a lost stage, what broke it stays marked.
        if draft.is_none() || state.last_test.peaks.is_empty() {
            state.last_test = LastTest::of(&run);
        }
        state.rest = Some(Rest { sag: run.sag(), live });
        state.camera.come_back();
        let design = draft.unwrap_or_else(|| run.standing());
        self.current = Current::Designing(Designing::at_rest(&run, design).into());
        let spare = run.purse().unwrap_or(0).saturating_sub(run.standing().cost());
        let floors =
            run.tower().and_then(|it| Some(it.site().next_stop(it.floors())? - it.floors()));
        let news = || {
            let news = t!("rest-begun", dollars = spare, count = floors.unwrap_or(0));
            let offers_guys = run.level().supplies_material(Material::Guy);
            match run.rebuilds() {
                0 if offers_guys => t!("first-rest-with-guys", news = news),
                0 => t!("first-rest", news = news),
                _ => news,
            }
        };
        Some(Request::Say(state.last_test.failure.map_or_else(news, |it| it.words())))
    }

    /// Builds the next stage on this design, or tests it for that.
    pub(super) fn leave_rest(
        &mut self,
        mut live: LiveRun,
        design: Design,
        purpose: Purpose,
        saves: &mut Saves,
    ) -> Requests {
        let begun = match purpose {
            Purpose::LoadTest => {
                live.run().test_rebuild(design).map(|run| LiveRun::new(Playback::new(run), purpose))
            }
            _ => live.playback.rebuild(design).map(|()| live),
        };
        match begun {
            Ok(live) => self.begin(live, saves),
            Err(error) => return designing::refuse(error),
        }
        if purpose == Purpose::Attempt {
            (self.state.rest, self.rest_aside) = (None, None);
        }
        self.state.last_test = LastTest::default();
        vec![Request::Tell(RunMessage::Reset), Request::Hush, Effect::Start.into()]
    }

    /// At a rest, drops the design and makes the waiting run the present one again.
    pub(super) fn leave_board(&mut self, saves: &Saves) {
        if let Some(rest) = self.state.rest.take() {
            self.begin(rest.live, saves);
        }
        self.rest_aside = None;
    }

    /// Makes the last rest the tower in progress. Returns false if the run cannot go back to one.
    pub(super) fn rewind(&self, saves: &mut Saves) -> bool {
        let rest =
            self.live().filter(|it| it.can_retry_stage()).and_then(|it| it.run().at_last_rest());
        rest.inspect(|(run, design)| saves.rewind_tower(&self.state.form, run, design)).is_some()
    }
}
