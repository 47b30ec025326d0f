//! The steps, of one beam each, that lead from one design to another.

use super::task::Task;
use crate::{beam::Beam, design::Design, geometry::Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Add(Beam),
    Remove(Beam),
    /// The second has the first's ends, and another material or setting.
    Replace(Beam, Beam),
}

impl Change {
    pub fn old(self) -> Option<Beam> {
        match self {
            Self::Add(_) => None,
            Self::Remove(beam) | Self::Replace(beam, _) => Some(beam),
        }
    }

    pub fn new_beam(self) -> Option<Beam> {
        match self {
            Self::Remove(_) => None,
            Self::Add(beam) | Self::Replace(_, beam) => Some(beam),
        }
    }

    /// The beam to look at.
    pub fn beam(self) -> Beam {
        let (Self::Add(beam) | Self::Remove(beam) | Self::Replace(_, beam)) = self;
        beam
    }

    pub(super) fn undone(self) -> Self {
        match self {
            Self::Add(beam) => Self::Remove(beam),
            Self::Remove(beam) => Self::Add(beam),
            Self::Replace(old, new) => Self::Replace(new, old),
        }
    }

    pub(super) fn applied_to(self, design: &Design) -> Design {
        let kept = design.beams().iter().copied().filter(|beam| beam.ends() != self.beam().ends());
        kept.chain(self.new_beam()).collect()
    }
}

pub(super) fn changes(from: &Design, to: &Design) -> Vec<Change> {
    let gone = from.beams().iter().filter(|beam| to.between(beam.a, beam.b).is_none());
    let come = to.beams().iter().filter_map(|&new| match from.between(new.a, new.b) {
        None => Some(Change::Add(new)),
        Some(old) => (old != new).then_some(Change::Replace(old, new)),
    });
    gone.copied().map(Change::Remove).chain(come).collect()
}

/// The beams that must go, and those that must come.
pub(super) fn distance(from: &Design, to: &Design) -> usize {
    changes(from, to).into_iter().map(|it| it.old().into_iter().chain(it.new_beam()).count()).sum()
}

/// The change to make first, as a builder would: clear the site, lay the road, work outward from
/// what stands, and fit the parts last.
pub(super) fn next_change(task: &Task, from: &Design, to: &Design) -> Option<Change> {
    let fixed = task.fixed();
    let joints = crate::design::sorted(from.beams().iter().flat_map(Beam::ends).chain(fixed));
    let stands = |joint: &Point| joints.binary_search(joint).is_ok();
    let turn = |change: &Change| match *change {
        Change::Remove(beam) => (0, beam.is_member(), false),
        Change::Add(beam) if !beam.is_member() => (3, false, false),
        Change::Add(beam) => (1, !beam.ends().iter().any(stands), !beam.is_road()),
        Change::Replace(..) => (2, false, false),
    };
    let mut changes = changes(from, to);
    changes.sort_by_key(turn);
    let excess = task.over_rations(from);
    let fits = |change: &&Change| {
        change.new_beam().is_none() || task.over_rations(&change.applied_to(from)) <= excess
    };
    let is_ready =
        |change: &&Change| turn(change).0 < 3 || changes.iter().all(|it| turn(it).0 == 3);
    // Two beams may each be waiting for the other's last piece.
    let make_room = || changes.iter().find_map(|it| it.old()).map(Change::Remove);
    changes.iter().filter(is_ready).find(fits).copied().or_else(make_room)
}
