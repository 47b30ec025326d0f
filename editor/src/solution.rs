//! Whether a level's stored solution still wins, and what it suggests.

use crate::setup::LAST_WIN;
use anyhow::{Context, Result, ensure};
use sim::{
    level::{self, Level, Suggestion},
    run::{self, Ending, Play},
};
use std::{fs, sync::Arc};

/// What to tell the author, and the figures on offer.
pub fn review(level: &Arc<Level>) -> (String, Option<Suggestion>) {
    if level.solution.is_empty() {
        return ("No solution yet. Press Play, win, then keep that win.".into(), None);
    }
    let Ok(play) = Play::from_text(&level.solution) else {
        return ("The stored solution is damaged. Win again and keep that.".into(), None);
    };
    let verdict = match run::perform(level.clone(), &play) {
        Ok(verdict) => verdict,
        Err(refusal) => return (format!("The solution is no longer allowed: {refusal}."), None),
    };
    if let Ending::Lost(cause) = verdict.ending {
        return (format!("The solution loses: {cause}."), None);
    }
    let suggestion = level::suggest(level.clone(), &play).ok();
    let mut words = format!("The solution wins with {} of 3 stars.", verdict.stars);
    if let Some(budget) = suggestion.and_then(|suggestion| suggestion.budget) {
        words += &format!(" It costs ${}; suggested budget ${budget}.", verdict.cost);
    }
    if let Some([two, three]) = suggestion.and_then(|suggestion| suggestion.star_residents) {
        words +=
            &format!(" It houses {}; suggested stars at {two} and {three}.", verdict.residents);
    }
    (words, suggestion)
}

/// The last run won with Play, if it wins this level as it now is.
pub fn last_win(level: &Arc<Level>) -> Result<String> {
    let text = fs::read_to_string(LAST_WIN).ok().context("Press Play and win the level first.")?;
    let wins =
        run::perform(level.clone(), &Play::from_text(&text)?).is_ok_and(|verdict| verdict.won());
    ensure!(wins, "The last win does not win this level. Press Play and win it.");
    Ok(text)
}
