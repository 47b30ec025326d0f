//! The card that tells of a milestone, and of all that it has opened.

use super::{bars::sample, command::Command};
use crate::{
    screens::Context,
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{Align, colour::AMBER};
use sim::city::{City, Need, ORNAMENTS, Ornament, Unlock};

/// What the milestone with this index opens for every city, if no other on this map has reached it.
pub fn ornaments(
    city: &City,
    index: usize,
    ctx: &Context,
) -> impl Iterator<Item = Ornament> + use<> {
    let count = ctx.saves.milestones_elsewhere(city.map()) + index as u32 + 1;
    ORNAMENTS
        .into_iter()
        .filter(move |&(_, need)| need == Need::Milestones(count))
        .map(|(it, _)| it)
}

pub fn card(city: &City, index: usize, ctx: &Context) -> Widget {
    let (plan, milestone) = (city.map().plan(), city.map().milestones()[index]);
    let line = |picture: Widget, words| {
        row![row![picture].centre().square(40.0), paragraph(words, BODY).align(Align::Left).grow()]
            .centre_across()
    };
    let maps = ctx.library.city_maps();
    let next_map = maps.iter().skip_while(|map| map.plan().id != plan.id).nth(1);
    let opened = milestone.opens.and_then(|unlock| match unlock {
        Unlock::Tower(kind) => {
            let (floors, kinds) = (plan.floors[kind as usize], kind.needs().iter().copied());
            let words = t!(
                "city-opened-tower",
                kind = kind.words(),
                floors = floors,
                kinds = words::city::kinds(kinds)
            );
            Some(line(sample(city, kind).square(40.0), words))
        }
        Unlock::Skyspans => Some(line(icon("crane-tower", 30.0), t!("city-opened-skyspans"))),
        Unlock::NextMap => Some(line(
            icon("map-trifold", 30.0),
            t!("city-opened-map", name = &next_map?.plan().name),
        )),
    });
    let ornaments = ornaments(city, index, ctx)
        .map(|it| line(super::styles::sample(it).square(40.0), it.words()));
    let grant =
        line(icon("coins", 30.0).colour(AMBER), t!("city-grant", dollars = milestone.grant()));
    let heading = t!("city-milestone", name = &plan.name, rank = words::city::rank(index + 1));
    dialog(heading.clone(), 360.0).with([
        text(t!("city-population", count = milestone.population).to_uppercase(), SMALL)
            .colour(GREEN),
        paragraph(heading, TITLE),
        list("rewards", opened.into_iter().chain(ornaments).chain(grant)),
        button("cheer", Some("confetti"), t!("city-hooray"))
            .face(Style::Primary)
            .on(Command::Cheer)
            .rigid(),
    ])
}
