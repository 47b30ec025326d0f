//! The levels of the open city, which are made from its data each time that one is opened.

use super::{Entry, Library, Shelf, Source, TUTORIALS};
use crate::words;
use saves::{LevelForm, LevelId, Saves};
use sim::{
    city::{Project, Rush},
    engineer::shortcuts,
    level::{Kind, Level},
    material::Material,
    run::{Recording, perform},
};
use std::sync::Arc;

/// The tutorial that a level would give. The city gives each to a player who has come to it first.
pub fn lesson_of(form: &LevelForm) -> Option<LevelId> {
    match form.level.kind() {
        _ if TUTORIALS.contains(&form.id.as_str()) => Some(form.id.clone()),
        _ if !form.id.is_project() => None,
        Kind::Bridge if !form.level.solution.is_empty() => Some(LevelId::built_in(TUTORIALS[0])),
        Kind::Tower => Some(LevelId::built_in(TUTORIALS[1])),
        Kind::Bridge | Kind::Skyspan => None,
    }
}

/// A wooden truss on a plain road, as the tutorial draws it, if that would do.
fn lesson_bridge(level: &Level) -> Option<Recording> {
    let level = Arc::new(level.clone());
    let uses =
        |run: &Recording, material| run.design.beams().iter().any(|it| it.material == material);
    let runs = shortcuts(&level).into_iter().map(|design| Recording { design, ..<_>::default() });
    runs.filter(|run| uses(run, Material::Road) && uses(run, Material::Wood))
        .find(|run| perform(level.clone(), run).is_ok_and(|it| it.won() && it.broken == 0))
}

impl Library {
    /// Has [`Self::get`] find one of the open city's levels, as it is today.
    pub fn admit_project(&mut self, id: &LevelId, saves: &mut Saves) {
        self.unlisted.retain(|entry| entry.shelf != Shelf::City);
        let Some((city, project)) = saves.project(id) else {
            return;
        };
        let mut level = words::city::worded(city, project, city.level(project));
        let standing = project.crossing().and_then(|it| Some(city.span(it)?.design.clone()));
        if matches!(project, Project::Bridge(_))
            && standing.is_none()
            && !saves.tutorial_done(&LevelId::built_in(TUTORIALS[0]))
        {
            level.solution = lesson_bridge(&level).map(|it| it.to_text()).unwrap_or_default();
        }
        // A Skyspan that was left half-raised goes on under the rush hour that it began in.
        let others = Rush::all().filter(|&rush| Rush::on(&level).is_some_and(|it| it != rush));
        let earlier =
            others.map(|rush| Level { facade: level.facade, ..city.map().level(project, rush) });
        let entry = Entry::new(id.clone(), Shelf::City, Source::Opened);
        entry.earlier.get_or_init(|| earlier.collect());
        entry.opened.get_or_init(|| (LevelForm::new(id.clone(), level.into(), None), None));
        self.unlisted.push(entry);
        standing.iter().for_each(|design| saves.offer_design(id, design));
    }

    /// The stars that the player has earned in the campaign.
    pub fn campaign_stars(&self, saves: &Saves) -> u32 {
        self.on(Shelf::Campaign).map(|entry| u32::from(saves.record(&entry.id).stars())).sum()
    }
}
