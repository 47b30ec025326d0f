//! The card that tells of whatever is picked in a city, and offers what can be done with it.

use super::{
    bars::{is_under_way, sample},
    command::Command,
    marks,
    selection::Selection,
};
use crate::{
    screens::{Context, Route},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align, Rgba,
    colour::{AMBER, INK, TENSION},
};
use saves::LevelId;
use sim::{
    city::{BridgeState, Building, City, Project, Refusal, Rush, Unlock, tuning::USUAL_PRICE},
    level::TowerKind,
};

/// The height that is kept for it, so that the map never has to move.
pub const CARD: f32 = 84.0;
const ACTION: f32 = 80.0;

/// `is_own` is false on a visit, which changes nothing.
pub fn card(
    city: &City,
    selection: Option<Selection>,
    is_own: bool,
    ctx: &Context,
) -> Option<Widget> {
    let (lines, actions) = match (city.in_hand(), selection) {
        (_, Some(Selection::Crossing(crossing))) => of_crossing(city, crossing, is_own),
        (_, Some(Selection::Skyspan(crossing))) => (of_skyspan(city, crossing, ctx), Vec::new()),
        (_, Some(Selection::Park(park))) => of_park(city, park),
        (Some(tower), _) => in_hand(city, tower, selection),
        (None, None) => return None,
        (None, Some(Selection::Kind(kind, _))) => of_kind(city, kind, ctx),
        (None, Some(Selection::Lot(lot))) => {
            let best = TowerKind::ALL.into_iter().rfind(|&kind| city.allows(lot, kind).is_ok());
            let choose = best.map(|kind| {
                action("buildhere", "crane-tower", t!("city-build-here"), Style::Primary)
                    .on(Command::Select(Some(Selection::Kind(kind, Some(lot)))))
            });
            (of_lot(city, lot), Vec::from_iter(choose))
        }
    };
    let actions = actions.into_iter().filter(|_| is_own).map(|it| it.width(ACTION));
    let actions = col![actions].gap(TIGHT).centre_along().rigid();
    let lines = col![lines].gap(2.0).centre_along().pad_sides(TIGHT, 0.0).grow();
    Some(row![lines, actions].gap(TIGHT).pad(GAP).card().id("card").rigid())
}

fn title(words: String) -> Widget {
    text(words, LABEL).align(Align::Left)
}

fn note(words: String, colour: Rgba) -> Widget {
    paragraph(words, NOTE).align(Align::Left).colour(colour)
}

fn action(id: &str, name: &'static str, label: String, style: Style) -> Widget {
    tile(id, name, label).face(style).height(TILE)
}

fn route(city: &City, project: Project) -> Route {
    Route::Level(LevelId::of_project(city.map(), project))
}

fn tower_title(kind: TowerKind, residents: u32) -> Widget {
    title(t!("city-tower-heading", kind = kind.words(), count = residents))
}

fn in_hand(
    city: &City,
    tower: &Building,
    selection: Option<Selection>,
) -> (Vec<Widget>, Vec<Widget>) {
    let (kind, residents) = (tower.kind(), tower.residents());
    let mut lines = vec![tower_title(kind, residents)];
    let Some(Selection::Lot(lot)) = selection else {
        let words =
            if city.to_beat(kind).is_some() { t!("city-tap-a-lot") } else { t!("city-no-lot") };
        lines.push(note(words, MUTED));
        return (lines, Vec::new());
    };
    let old = city.residents(lot);
    lines.push(match (city.allows(lot, kind), city.building(lot)) {
        (Err(Refusal::Lacks(_)), _) => {
            note(t!("city-lacks", kinds = words::city::kinds(city.lacks(lot, kind))), TENSION)
        }
        (Err(refusal), _) => note(refusal.words(), TENSION),
        (Ok(()), None) => note(t!("city-adds", count = residents), GREEN),
        (Ok(()), Some(other)) => note(
            t!(
                "city-replaces",
                kind = other.kind().words(),
                change = marks::change(old, residents)
            ),
            if residents > old { GREEN } else { INK },
        ),
    });
    let breaks =
        city.allows(lot, kind).ok().and(city.would_break(lot, residents.saturating_sub(old)));
    lines.extend(breaks.map(|_| note(t!("city-will-break"), TENSION)));
    let strengthen = breaks.map(|crossing| {
        action("design", "pencil-simple", t!("city-strengthen"), Style::Primary)
            .on(route(city, city.standing_project(crossing)))
    });
    (lines, Vec::from_iter(strengthen))
}

fn of_kind(city: &City, kind: TowerKind, ctx: &Context) -> (Vec<Widget>, Vec<Widget>) {
    let (floors, project) = (city.map().plan().floors[kind as usize], Project::Tower(kind));
    let rule = match kind.needs() {
        [] => t!("city-anywhere"),
        needs => t!("city-must-adjoin", kinds = words::city::kinds(needs.iter().copied())),
    };
    let free = city.places(kind).filter(|&(_, residents)| residents == 0).count();
    let (lock, to_beat) = (city.lock_on(Unlock::Tower(kind)), city.to_beat(kind));
    let outlook = match (lock, to_beat) {
        (Some(milestone), _) => note(Refusal::Locked(milestone).words(), TENSION),
        (None, None) => note(t!("city-nowhere"), TENSION),
        (None, Some(0)) => note(t!("city-free-lots", count = free), GREEN),
        (None, Some(count)) if city.to_beat(TowerKind::Homes) == Some(0) => {
            note(t!("city-must-beat-or-prepare", count = count), INK)
        }
        (None, Some(count)) => note(t!("city-must-beat", count = count), INK),
    };
    let is_begun = is_under_way(city, project, ctx);
    let outlook = if is_begun { note(t!("city-half-built"), GREEN) } else { outlook };
    let button = match to_beat {
        None if !is_begun => lock
            .is_none()
            .then(|| action("how", "lightbulb", t!("city-how"), Style::Primary).on(Command::Hint)),
        _ => {
            let label = if is_begun { t!("city-go-on") } else { t!("city-stack") };
            let glow = city.buildings().next().is_none().then(|| glow(ctx.clock.seconds));
            Some(
                action("stack", "crane-tower", label, Style::Go)
                    .with(glow)
                    .on(route(city, project)),
            )
        }
    };
    let heading = title(t!("city-kind-heading", kind = kind.words(), floors = floors));
    (vec![heading, note(rule, MUTED), outlook], Vec::from_iter(button))
}

fn of_lot(city: &City, lot: usize) -> Vec<Widget> {
    let heading = match city.building(lot) {
        Some(tower) => tower_title(tower.kind(), tower.residents()),
        None => title(t!("city-free-lot")),
    };
    let verdicts = TowerKind::ALL.map(|kind| (kind, city.allows(lot, kind)));
    if let (_, Err(refusal)) = verdicts[0] {
        return vec![heading, note(refusal.words(), TENSION)];
    }
    let taken = verdicts.iter().filter(|(_, verdict)| verdict.is_ok()).map(|&(kind, _)| kind);
    let next = verdicts.iter().find(|(_, verdict)| matches!(verdict, Err(Refusal::Lacks(_))));
    let next = next.map(|&(kind, _)| {
        let kinds = words::city::kinds(city.lacks(lot, kind));
        note(t!("city-next-needs", kind = kind.words(), kinds = kinds), MUTED)
    });
    [heading, note(t!("city-takes", kinds = words::city::kinds(taken)), INK)]
        .into_iter()
        .chain(next)
        .collect()
}

fn of_park(city: &City, park: usize) -> (Vec<Widget>, Vec<Widget>) {
    let words = city.landmarks.get(&park).map_or_else(|| t!("city-park-note"), Words::words);
    let choose = action("landmarks", "tree", t!("city-landmarks"), Style::Quiet);
    (vec![title(t!("city-park")), note(words, MUTED)], vec![choose.on(Command::Landmarks(park))])
}

/// A rush hour's vehicles, under a caption.
fn traffic(caption: String, rush: Rush) -> Widget {
    let vehicles = picture(move |canvas, rect| paint::city::rush_sample(canvas, rect, rush));
    col![text(caption, TINY).colour(MUTED), vehicles.label(rush.words()).height(22.0)]
        .gap(0.0)
        .grow()
}

fn of_crossing(city: &City, crossing: usize, is_own: bool) -> (Vec<Widget>, Vec<Widget>) {
    let (site, state) = (&city.map().crossings()[crossing], city.bridge_state(crossing));
    let name = words::city::bridge(crossing);
    let mut lines = vec![title(t!("city-bridge-heading", name = name, metres = site.plan.span))];
    lines.extend(city.skyspan(crossing).zip(site.lot).map(|(tower, lot)| {
        note(
            t!("city-tower-heading", kind = tower.kind().words(), count = city.residents(lot)),
            INK,
        )
    }));
    if let Some((proposal, short)) = city.proposal(crossing).zip(city.shortfall(crossing)) {
        let refund = city.span(crossing).map_or(0, |span| span.design.cost());
        let dollars = proposal.span.design.cost().saturating_sub(refund);
        let words = proposal.tower.as_ref().map_or_else(
            || t!("city-proposal", dollars = dollars),
            |tower| {
                let count = site.lot.map_or(0, |lot| city.worth_on(lot, tower.residents()));
                t!(
                    "city-proposal-tower",
                    kind = tower.kind().words(),
                    count = count,
                    dollars = dollars
                )
            },
        );
        lines.push(note(words, INK));
        lines.extend((short > 0).then(|| note(t!("city-short", dollars = short), TENSION)));
        let actions = vec![
            match short {
                0 => action("build", "hammer", t!("build"), Style::Go).on(Command::Build(crossing)),
                _ => action("design", "pencil-simple", t!("city-redesign"), Style::Quiet)
                    .on(route(city, city.standing_project(crossing))),
            },
            action("withdraw", "trash", t!("city-discard"), Style::Quiet)
                .on(Command::Withdraw(crossing)),
        ];
        return (lines, actions);
    }
    let limit = city.span(crossing).filter(|span| span.is_rated).map(|span| span.holds);
    let (count, is_in_reach) = (city.commuters(crossing), city.obstacle(site.way).is_none());
    match limit.and_then(|holds| holds.most_commuters().zip(holds.next())) {
        _ if state == BridgeState::Unbuilt && !is_in_reach => {
            lines.push(note(t!("city-cut-off"), TENSION))
        }
        _ if state == BridgeState::Unbuilt => {
            let lots =
                city.map().lots().iter().filter(|lot| lot.way == Some(crossing) && !lot.is_skyspan);
            lines.push(note(
                t!("city-leads-to", count = lots.count(), dollars = USUAL_PRICE * site.plan.span),
                MUTED,
            ));
        }
        Some((most, too_heavy)) => {
            let (words, colour) = match state {
                BridgeState::Broken => (t!("city-too-many", count = count, most = most), TENSION),
                BridgeState::Busy => (t!("city-commuters-of", count = count, most = most), AMBER),
                _ => (t!("city-commuters-of", count = count, most = most), GREEN),
            };
            let now = traffic(t!("city-now"), city.rush(crossing));
            let limit =
                (state != BridgeState::Broken).then(|| traffic(t!("city-breaks-under"), too_heavy));
            lines.extend([
                note(words, INK),
                meter(count as f32 / most as f32, colour),
                row![now, limit],
            ]);
        }
        None => lines.extend([
            match city.span(crossing).is_some_and(|span| span.holds.next().is_none()) {
                true => note(t!("city-commuters-any", count = count), INK),
                false => note(t!("city-commuters", count = count), INK),
            },
            traffic(t!("city-now"), city.rush(crossing)).height(38.0),
        ]),
    }
    let (label, style) = match state {
        BridgeState::Unbuilt => (t!("city-design"), Style::Go),
        BridgeState::Broken => (t!("city-mend"), Style::Go),
        BridgeState::Busy => (t!("city-strengthen"), Style::Go),
        BridgeState::Open if limit.is_some() => (t!("city-strengthen"), Style::Quiet),
        BridgeState::Open => (t!("city-redesign"), Style::Quiet),
    };
    let design = action("design", "pencil-simple", label, style).on_if(
        is_in_reach || state != BridgeState::Unbuilt,
        route(city, city.standing_project(crossing)),
    );
    let takes_tower =
        site.lot.is_some_and(|lot| is_own && city.allows(lot, TowerKind::Homes).is_ok());
    let skyspan = action("skyspan", "crane-tower", sim::level::Kind::Skyspan.words(), Style::Quiet)
        .on(Command::Select(Some(Selection::Skyspan(crossing))));
    (lines, [design].into_iter().chain(takes_tower.then_some(skyspan)).collect())
}

fn of_skyspan(city: &City, crossing: usize, ctx: &Context) -> Vec<Widget> {
    let Some(lot) = city.map().crossings()[crossing].lot else { return Vec::new() };
    let words = match city.skyspan(crossing) {
        Some(tower) => t!("city-skyspan-beat", count = tower.residents()),
        None => t!("city-skyspan-note"),
    };
    let tiles = TowerKind::ALL.map(|kind| {
        let project = Project::Skyspan(crossing, kind);
        let tile = captioned(
            format!("skyspan-{}", <&str>::from(kind)),
            sample(city, kind).square(30.0),
            kind.words(),
            SMALL,
        );
        match city.allows(lot, kind) {
            Err(refusal) if !is_under_way(city, project, ctx) => {
                tile.face(Style::Bare).colour(MUTED).on(Command::Refuse(refusal))
            }
            _ => tile.face(Style::Go).on(route(city, project)),
        }
        .height(TILE)
    });
    vec![note(words, INK), grid(4, TIGHT, tiles)]
}
