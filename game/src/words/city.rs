//! The words of the city: its levels, its goals, and why a tower cannot go somewhere.

use super::{Words, names::key};
use crate::t;
use sim::{
    city::{City, Goal, Milestone, Need, Ornament, Project, Refusal, Rush, Unlock},
    level::{Level, TowerKind, Townsperson},
};

pub fn worded(city: &City, project: Project, level: Level) -> Level {
    let (plan, rush) = (city.map().plan(), city.rush_to_design_for(project).words());
    let (name, brief, speaker) = match project {
        Project::Tower(kind) => {
            let brief = match city.to_beat(kind) {
                Some(count @ 1..) => t!("city-brief-beat", count = count),
                _ => t!("city-brief-free"),
            };
            (kind.words(), brief, Townsperson::Landlady)
        }
        Project::Bridge(crossing) => {
            let brief = match city.span(crossing) {
                Some(_) => t!("city-brief-stronger", rush = rush),
                None => t!("city-brief-bridge", rush = rush),
            };
            (bridge(crossing), brief, Townsperson::Driver)
        }
        Project::Skyspan(crossing, kind) => {
            let brief = match project == city.standing_project(crossing) {
                true => t!("city-brief-loaded", rush = rush),
                false => t!("city-brief-skyspan"),
            };
            (t!("city-skyspan-name", kind = kind.words()), brief, Townsperson::Mayor)
        }
    };
    let hint =
        if project.crossing().is_some() { t!("city-hint-bridge") } else { t!("city-hint-tower") };
    Level {
        id: format!("city-{project}"),
        name,
        brief,
        hint,
        speaker,
        district: plan.district,
        ..level
    }
}

pub fn bridge(crossing: usize) -> String {
    t!("city-bridge-name", number = crossing + 1)
}

/// What a city is called once it has reached so many milestones.
pub fn rank(reached: usize) -> String {
    t!(&format!("city-rank-{reached}"))
}

/// Such as "Homes and Shops".
pub fn kinds(kinds: impl Iterator<Item = TowerKind>) -> String {
    list(kinds.map(|kind| kind.words()).collect())
}

fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    let first =
        items.into_iter().reduce(|first, next| t!("list-middle", first = first, next = next));
    first.map_or(last.clone(), |first| t!("list-end", first = first, last = last))
}

/// Such as "a truck and 2 buses".
impl Words for Rush {
    fn words(&self) -> String {
        let groups = self.vehicles().chunk_by(|a, b| a == b);
        let words = |group: &[_]| {
            t!("city-vehicles", vehicle = <&str>::from(&group[0]), count = group.len())
        };
        list(groups.map(words).collect())
    }
}

impl Words for Goal {
    fn words(&self) -> String {
        let key = &key("city-goal", self);
        match *self {
            Self::Save(_, dollars) => t!(key, dollars = dollars),
            Self::Try(kind) => {
                t!(key, kind = kind.words(), needs = kinds(kind.needs().iter().copied()))
            }
            Self::Rebuild(milestone) => t!(key, count = milestone.population),
            Self::Reach(Milestone { population, opens: Some(Unlock::Tower(kind)) }) => {
                t!("city-goal-open", count = population, what = kind.words())
            }
            Self::Reach(Milestone { population, opens: Some(Unlock::Skyspans) }) => {
                t!("city-goal-open", count = population, what = t!("city-skyspans"))
            }
            Self::Reach(milestone) => {
                t!(key, count = milestone.population, dollars = milestone.grant())
            }
            _ => t!(key),
        }
    }
}

impl Words for Refusal {
    fn words(&self) -> String {
        match *self {
            Self::Locked(milestone) => t!("city-opens-at", count = milestone.population),
            Self::CutOff(_) => t!("city-cut-off"),
            Self::Lacks(kind) => t!("city-lacks", kinds = kind.words()),
            Self::OnBridge | Self::NoSuchLot => t!("city-on-bridge"),
        }
    }
}

impl Words for Ornament {
    fn words(&self) -> String {
        match self {
            Self::Floors(district) => t!("city-floors-style", district = district.words()),
            Self::Roof(district) => t!("city-roof-style", district = district.words()),
            Self::Landmark(landmark) => landmark.words(),
        }
    }
}

impl Words for Need {
    fn words(&self) -> String {
        match *self {
            Self::Nothing => String::new(),
            Self::Milestones(count) => t!("city-need-milestones", count = count),
            Self::Stars(count) => t!("city-need-stars", count = count),
        }
    }
}

/// Those that are put together here.
#[cfg(test)]
pub(super) fn keys() -> impl Iterator<Item = String> {
    use sim::city::{Landmark, MILESTONES};
    use strum::{VariantArray, VariantNames};
    (0..=MILESTONES)
        .map(|reached| format!("city-rank-{reached}"))
        .chain(Goal::VARIANTS.iter().map(|&it| key("city-goal", it)))
        .chain(TowerKind::ALL.map(|it| key("tower-kind", it)))
        .chain(Landmark::VARIANTS.iter().map(|it| key("landmark", it)))
}
