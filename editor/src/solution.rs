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
    if level.is_won_with_nothing() {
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
    // The proofs need three stars too, and so wait for the budget.
    if verdict.stars == 3 {
        words += &mastery(level);
    }
    (words, Some(suggestion))
}

fn mastery(level: &Arc<Level>) -> String {
    let proven = Mastery::proven(level);
    match &level.master {
        _ if (&proven.master, &proven.challenge) != (&level.master, &level.challenge) => {
            " The master or the challenge no longer holds: press Solve.".into()
        }
        Some(master) if level.bridge().is_some() => format!(" The master is ${}.", master.figure),
        Some(master) => format!(" The master houses {}.", master.figure),
        None => String::new(),
    }
}

/// What the level asks of a player, which "Use suggestion" sets.
pub fn figures(level: &Level) -> String {
    let budget = level.bridge().map(|site| match (site.budget, level.tower()) {
        (None, _) => "No budget.".into(),
        (Some(purse), Some(tower)) if level.has_stages() => {
            format!("First purse ${purse}, rent ${}.", tower.rent)
        }
        (Some(budget), _) => format!("Budget ${budget}."),
    });
    let stars = level.tower().and_then(|site| match (site.star_residents, level.bridge()) {
        ([two, three], None) => Some(format!("Stars at {two} and {three} residents.")),
        ([_, three], _) => site.residents_star.then(|| format!("A star at {three} residents.")),
    });
    Vec::from_iter(budget.into_iter().chain(stars)).join(" ")
}

/// The last run won with Play, if it wins this level as it now is.
pub fn last_win(level: &Arc<Level>) -> Result<String> {
    let text = fs::read_to_string(LAST_WIN).ok().context("Press Play and win the level first.")?;
    let wins = level.won_by(&text).is_some();
    ensure!(wins, "The last win does not win this level. Press Play and win it.");
    Ok(text)
}
