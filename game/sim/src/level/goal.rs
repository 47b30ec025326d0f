//! What each of a level's three stars is for.

use super::{Level, Site};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// Every vehicle reaches its flag.
    Cross,
    /// The roof goes on.
    Finish,
    /// The design costs no more than this many dollars; `None` for any price.
    Budget(Option<u32>),
    NothingBroken,
    /// At least this many move in.
    Residents(u32),
}

impl Level {
    /// Only a win meets any of them, and every win meets the first.
    pub fn goals(&self) -> [Goal; 3] {
        match &self.site {
            Site::Bridge(bridge) => [Goal::Cross, Goal::Budget(bridge.budget), Goal::NothingBroken],
            // A purse that cannot be overspent leaves no budget to keep to.
            Site::Skyspan(bridge, tower) if tower.residents_star => [
                Goal::Finish,
                if self.has_stages() { Goal::NothingBroken } else { Goal::Budget(bridge.budget) },
                Goal::Residents(tower.star_residents[1]),
            ],
            Site::Skyspan(bridge, _) => {
                [Goal::Finish, Goal::Budget(bridge.budget), Goal::NothingBroken]
            }
            Site::Tower(tower) => {
                let [two, three] = tower.star_residents.map(Goal::Residents);
                [Goal::Finish, two, three]
            }
        }
    }
}
