//! Where the goal and the hint point.

use super::selection::Selection;
use crate::{t, words::Words};
use sim::{
    city::{City, Goal, Planner},
    level::TowerKind,
};

/// What to pick so as to get on with the goal.
pub fn of_goal(city: &City) -> Option<Selection> {
    match city.goal() {
        Goal::Place => hint(city, None).0,
        Goal::FirstTower => Some(Selection::Kind(TowerKind::Homes, None)),
        Goal::Try(kind) => Some(Selection::Kind(kind, None)),
        Goal::TrySkyspan(crossing) => Some(Selection::Skyspan(crossing)),
        Goal::Build(it) | Goal::Mend(it) | Goal::Cross(it) | Goal::Strengthen(it) => {
            Some(Selection::Crossing(it))
        }
        Goal::Save(..) | Goal::Reach(_) | Goal::Rebuild(_) | Goal::Grow => {
            let kind = match hint(city, None).0 {
                Some(Selection::Kind(kind, _)) => kind,
                _ => TowerKind::Homes,
            };
            Some(Selection::Kind(kind, None))
        }
    }
}

/// The planner's next move, and what to say of it. With a kind picked, it shows the way to one of those.
pub fn hint(city: &City, aim: Option<TowerKind>) -> (Option<Selection>, String) {
    let planner = Planner::for_player(city);
    // While a new kind is the goal, so is the way to it.
    let aim = aim.or(if let Goal::Try(kind) = city.goal() { Some(kind) } else { None });
    let plan =
        |aim| Planner { builds_skyspans: city.in_hand().is_none(), aim, ..planner }.plan(city);
    let plan = aim.map(|_| plan(aim)).filter(|it| !it.is_empty()).unwrap_or_else(|| plan(None));
    let words = |kind: TowerKind| match plan
        .last()
        .filter(|_| plan.len() > 1 && plan[0].kind == kind)
    {
        Some(target) => t!("city-advice-later", kind = kind.words(), target = target.kind.words()),
        None => t!("city-advice-now", kind = kind.words()),
    };
    let Some(tower) = city.in_hand() else {
        let Some(next) = plan.first() else { return (None, t!("city-advice-none")) };
        let selection = match Selection::of_lot(city, next.lot) {
            Selection::Lot(lot) => Selection::Kind(next.kind, Some(lot)),
            skyspan => skyspan,
        };
        return (Some(selection), words(next.kind));
    };
    let is_gain = |&lot: &usize| city.residents(lot) < tower.residents();
    let planned = plan.first().filter(|it| it.kind == tower.kind()).map(|it| it.lot);
    let poorest = city.places(tower.kind()).min_by_key(|&(_, residents)| residents);
    match planned
        .filter(|lot| plan.len() > 1 || is_gain(lot))
        .or(poorest.map(|it| it.0).filter(is_gain))
    {
        Some(lot) => (Some(Selection::Lot(lot)), words(tower.kind())),
        None => (None, t!("city-advice-discard")),
    }
}
