//! The floor that the crane is given, and the one that the player may have instead.

use super::{Hook, Tower, TowerEvent};
use crate::{dice::Dice, floor::FloorKind, level::TowerSite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub hook: FloorKind,
    pub other: Option<FloorKind>,
}

impl Offer {
    /// For the floor with this index. It is the same in every run, so that scores can be compared.
    pub fn new(site: &TowerSite, index: u32) -> Self {
        let mut kinds = [&[FloorKind::Plain], &site.offers[..]].concat();
        let mut dice = Dice(u64::from(index) << 32 | u64::from(site.floors.unwrap_or(0)));
        // With one special floor to learn, the choice is always whether to take it.
        let first = kinds.remove(if kinds.len() > 2 { dice.below(kinds.len()) } else { 0 });
        let second = (!kinds.is_empty()).then(|| kinds[dice.below(kinds.len())]);
        match site.floors {
            Some(floors) if index + 1 >= floors => {
                let may_wait = index + 1 < floors + site.extra_floors;
                Self { hook: FloorKind::Roof, other: may_wait.then_some(first) }
            }
            _ if index == 0 => Self { hook: FloorKind::Plain, other: None },
            _ => Self { hook: first, other: second },
        }
    }
}

impl Tower {
    /// `None` unless the crane has a floor, or is about to.
    pub fn offer(&self) -> Option<Offer> {
        matches!(self.hook, Hook::Empty { .. } | Hook::Loaded { .. } | Hook::Dropped { .. })
            .then_some(self.offer)
    }

    /// Puts the other floor on the hook. Returns false if there is none, or one is in the air.
    pub fn swap(&mut self, events: &mut Vec<TowerEvent>) -> bool {
        let (Hook::Empty { .. } | Hook::Loaded { .. }, Some(other)) =
            (self.hook, &mut self.offer.other)
        else {
            return false;
        };
        std::mem::swap(&mut self.offer.hook, other);
        if let Hook::Loaded { since } = &mut self.hook {
            *since = self.now.tick;
        }
        events.push(TowerEvent::Swapped);
        true
    }
}
