//! What a run on one of the city's levels has come to there.

use crate::{
    t,
    ui::{style::*, *},
};
use paint::colour::{INK, TENSION};
use saves::{LevelId, Saves};
use sim::{
    city::{
        Project,
        tuning::{RENT, RIVER_VIEW},
    },
    run::Verdict,
};

/// For the results of the player's own run, which the city has been given.
pub fn outcome(id: &LevelId, verdict: &Verdict, saves: &Saves) -> Option<Widget> {
    let (city, project) = saves.project(id)?;
    let rent = (verdict.residents > 0).then(|| t!("city-rent", dollars = RENT * verdict.residents));
    let bridge = project.crossing().map(|crossing| match city.shortfall(crossing) {
        None if verdict.residents > 0 => {
            (t!("city-skyspan-open", count = RIVER_VIEW * verdict.residents), GREEN)
        }
        None => match city.span(crossing).and_then(|span| span.holds.most_commuters()) {
            Some(count) => (t!("city-bridge-open", count = count), GREEN),
            None => (t!("city-any-rush"), GREEN),
        },
        Some(0) => (t!("city-tower-waits"), INK),
        Some(dollars) => (t!("city-bridge-waits", dollars = dollars), TENSION),
    });
    let last = match project {
        Project::Tower(_) if !verdict.won() => Some((t!("city-needs-roof"), INK)),
        _ if !verdict.won() => None,
        _ if verdict.broken > 0 => Some((t!("city-must-be-whole"), TENSION)),
        _ => bridge,
    };
    let lines = rent.map(|words| (words, GREEN)).into_iter().chain(last);
    Some(col![lines.map(|(words, colour)| paragraph(words, NOTE).colour(colour))].gap(0.0))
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

/// What the tower must house to grow the city, if there is anything to beat. It stands in for the
/// next star, as a city has no use for stars.
pub fn to_beat(id: &LevelId, residents: u32, saves: &Saves) -> Option<Widget> {
    let (city, project) = saves.project(id)?;
    let least = match project.crossing() {
        Some(crossing) => city.skyspan(crossing)?.residents(),
        None => city.to_beat(project.kind()?).filter(|&least| least > 0)?,
    };
    let flag = icon("flag", LABEL).colour(if residents > least { GREEN } else { MUTED });
    let figure = text(crate::words::number(least), TINY).colour(MUTED);
    Some(col![row![flag].centre(), figure].gap(0.0).width(36.0))
}
