//! Whether a level's stored solution still wins, and what it suggests.

use crate::setup::LAST_WIN;
use anyhow::{Context, Result, ensure};
use game::words::Words;
use sim::{
    ending::Ending,
    engineer::Mastery,
    level::Level,
    run::{self, Recording},
    suggest::{Suggestion, suggest},
};
use std::{
    fs,
    sync::Arc,
    thread::{self, JoinHandle},
};

/// Plays the solution on another thread whenever the level changes.
#[derive(Default)]
pub struct Reviewer {
    level: Option<Arc<Level>>,
    job: Option<JoinHandle<(String, Option<Suggestion>)>>,
    pub suggestion: Option<Suggestion>,
}

impl Reviewer {
    /// Returns words for the author when there are new ones.
    pub fn follow(&mut self, level: &Arc<Level>, playable: bool) -> Option<String> {
        let finished = self.job.take_if(|job| job.is_finished());
        if self.job.is_none() && self.level.as_ref().is_none_or(|was| !Arc::ptr_eq(was, level)) {
            let level = self.level.insert(level.clone()).clone();
            self.suggestion = None;
            self.job =
                Some(thread::spawn(
                    move || if playable { review(&level) } else { Default::default() },
                ));
            return None;
        }
        let (words, suggestion) = finished?.join().ok()?;
        self.suggestion = suggestion;
        Some(words)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

/// What to tell the author, and the figures on offer.
fn review(level: &Arc<Level>) -> (String, Option<Suggestion>) {
    if run::perform(level.clone(), &Recording::default()).is_ok_and(|verdict| verdict.won()) {
        return ("The level is won with nothing built. Put a gap before the flag.".into(), None);
    }
    if level.solution.is_empty() {
        return ("No solution yet. Press Solve, or win with Play and keep that win.".into(), None);
    }
    let Ok(recording) = Recording::from_text(&level.solution) else {
        return ("The stored solution is damaged. Win again and keep that.".into(), None);
    };
    let verdict = match run::perform(level.clone(), &recording) {
        Ok(verdict) => verdict,
        Err(error) => {
            return (format!("The solution is no longer allowed. {}.", error.words()), None);
        }
    };
    if let Ending::Lost(cause) = verdict.ending {
        return (format!("The solution loses. {}.", cause.words()), None);
    }
    let suggestion = suggest(level, &recording, &verdict);
    let mut words = format!("The solution wins with {} of 3 stars.", verdict.stars);
    if let Some(budget) = suggestion.budget {
        words += &format!(" It costs ${}; suggested budget ${budget}.", recording.design.cost());
    }
    if let Some([two, three]) = suggestion.star_residents {
        words +=
            &format!(" It houses {}; suggested stars at {two} and {three}.", verdict.residents);
    }
    let proven = Mastery::proven(level);
    match &level.master {
        // Its proof needs three stars too, and so waits for the budget.
        _ if verdict.stars < 3 => {}
        _ if (&proven.master, &proven.challenge) != (&level.master, &level.challenge) => {
            words += " The master or the challenge no longer holds: press Solve.";
        }
        Some(master) if level.bridge().is_some() => {
            words += &format!(" The master is ${}.", master.figure)
        }
        Some(master) => words += &format!(" The master houses {}.", master.figure),
        None => {}
    }
    (words, Some(suggestion))
}

/// The last run won with Play, if it wins this level as it now is.
pub fn last_win(level: &Arc<Level>) -> Result<String> {
    let text = fs::read_to_string(LAST_WIN).ok().context("Press Play and win the level first.")?;
    let wins = Recording::from_text(&text)
        .is_ok_and(|win| run::perform(level.clone(), &win).is_ok_and(|verdict| verdict.won()));
    ensure!(wins, "The last win does not win this level. Press Play and win it.");
    Ok(text)
}
