//! What a run on one of the city's levels has come to there.

use crate::{
    t,
    ui::{style::*, *},
};
use paint::colour::{INK, TENSION};
use saves::{LevelId, Saves};
use sim::{city::tuning::RENT, run::Verdict};

/// For the results of a win that the city has been given.
pub fn outcome(id: &LevelId, verdict: &Verdict, saves: &Saves) -> Option<Widget> {
    let (city, project) = saves.project(id)?;
    let rent = (verdict.residents > 0).then(|| t!("city-rent", dollars = RENT * verdict.residents));
    let bridge = project.crossing().map(|crossing| match city.shortfall(crossing) {
        None => (t!("city-bridge-open"), GREEN),
        Some(0) => (t!("city-tower-waits"), INK),
        Some(dollars) => (t!("city-bridge-waits", dollars = dollars), TENSION),
    });
    let lines = match verdict.broken {
        0 => Vec::from_iter(rent.map(|words| (words, GREEN)).into_iter().chain(bridge)),
        _ => vec![(t!("city-must-be-whole"), TENSION)],
    };
    Some(
        col![lines.into_iter().map(|(words, colour)| paragraph(words, NOTE).colour(colour))]
            .gap(0.0),
    )
}

/// What to say of a load test that has strengthened a bridge under its tower.
pub fn after_load_test(id: &LevelId, saves: &Saves) -> String {
    let short = saves.project(id).and_then(|(city, project)| city.shortfall(project.crossing()?));
    match short {
        Some(dollars @ 1..) => t!("city-bridge-waits", dollars = dollars),
        _ => t!("city-strengthened"),
    }
}

/// Whether a level is that of a Skyspan which stands, so that a load test is all that it needs.
pub fn is_standing(id: &LevelId, saves: &Saves) -> bool {
    let found = saves.project(id);
    found.is_some_and(|(city, it)| it.crossing().is_some_and(|at| city.standing_project(at) == it))
}
