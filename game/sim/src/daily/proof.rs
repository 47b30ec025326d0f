//! What every daily level is shown to be.

use super::almanac::Daily;
use crate::{
    bot::Bot,
    engineer::best_shortcut,
    level::Level,
    run::{Recording, perform},
};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproven {
    #[error("it has a problem that the editor would list")]
    Faulty,
    #[error("its solution does not earn three stars")]
    Unsolved,
    #[error("a bare road or the Truss button wins it")]
    Shortcut,
    #[error("the day before's solution wins it")]
    Repeat,
}

/// A crossing's stored solution, or a flawless stacker's tower.
pub fn solution(level: &Arc<Level>) -> Option<Recording> {
    match level.bridge() {
        Some(_) => Recording::from_text(&level.solution).ok(),
        None => Some(Bot::new(0.0).play(level.clone(), &Recording::default(), 0)?.recording()),
    }
}

/// What can be known of a crossing before it has been solved.
pub fn prove_crossing(level: &Arc<Level>) -> Result<(), Unproven> {
    best_shortcut(level).map_or(Ok(()), |_| Err(Unproven::Shortcut))
}

/// That a level has a solution of its own, and that the one before it has another.
pub fn prove_apart(before: &Arc<Level>, level: &Arc<Level>) -> Result<(), Unproven> {
    let stars = |owner| {
        solution(owner).and_then(|it| perform(level.clone(), &it).ok()).map_or(0, |it| it.stars)
    };
    match (stars(level), stars(before)) {
        (3, 0) => Ok(()),
        (3, _) => Err(Unproven::Repeat),
        _ => Err(Unproven::Unsolved),
    }
}

pub fn prove(daily: Daily) -> Result<(), Unproven> {
    let eve = Daily { date: daily.date - chrono::Days::new(1), ..daily };
    let [before, level] = [eve, daily].map(|daily| Arc::new(daily.level().0));
    if !level.diagnostics().is_empty() {
        return Err(Unproven::Faulty);
    }
    level.bridge().map_or(Ok(()), |_| prove_crossing(&level))?;
    prove_apart(&before, &level)
}
