//! Things that stand on the deck, such as Skyspan's tower.

use super::{Bridge, DeckPoint};
use crate::{
    geometry::{DVec2, share_along},
    solver::Spot,
};

/// How far from a road a place may be and still be on it, in metres.
const DECK_REACH: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Burden {
    slot: usize,
    spot: Spot,
    mass: f64,
    force: DVec2,
}

impl Bridge {
    /// The nearest point of a road beam, as built, within half a metre of `place`.
    pub fn deck_point(&self, place: DVec2) -> Option<DeckPoint> {
        let nearest = |member: usize| {
            let beam = self.framework.layout.beams[member];
            let (a, b) = (beam.a.metres(), beam.b.metres());
            let share = share_along(a, b, place);
            (a.lerp(b, share).distance(place), DeckPoint(Spot { member, share }))
        };
        (self.framework.roads().map(nearest))
            .filter(|(distance, _)| *distance <= DECK_REACH)
            .min_by(|p, q| p.0.total_cmp(&q.0))
            .map(|(_, point)| point)
    }

    /// Where a point of the deck is now; `None` once its beam has broken.
    pub fn deck_position(&self, DeckPoint(spot): DeckPoint, alpha: f64) -> Option<DVec2> {
        let [a, b] = self.framework.ends(spot.member, alpha);
        self.framework.is_whole(spot.member).then(|| a.lerp(b, spot.share))
    }

    /// Rests `mass` kilograms on the deck, with their weight and inertia, and adds `force`
    /// newtons. Both last until the slot is set again or the beam breaks.
    pub fn set_burden(&mut self, slot: usize, DeckPoint(spot): DeckPoint, mass: f64, force: DVec2) {
        let burden = Burden { slot, spot, mass: mass.max(0.0), force };
        let before = match self.burdens.iter_mut().find(|burden| burden.slot == slot) {
            Some(known) => std::mem::replace(known, burden),
            None => {
                self.burdens.push(burden);
                burden
            }
        };
        for (joint, _) in
            [before.spot, spot].map(|spot| self.framework.bearers(spot)).as_flattened()
        {
            if self.framework.has_joint(*joint) {
                self.weigh(*joint);
            }
        }
    }

    /// Gives a joint the mass of its beams and of what rests on them.
    pub(super) fn weigh(&mut self, joint: usize) {
        let mut mass = self.framework.own_mass(joint);
        for burden in
            self.burdens.iter().filter(|burden| self.framework.is_whole(burden.spot.member))
        {
            for (bearer, share) in self.framework.bearers(burden.spot) {
                if bearer == joint {
                    mass += burden.mass * share;
                }
            }
        }
        self.framework.structure.set_mass(joint, mass);
    }

    pub(super) fn apply_burdens(&mut self) {
        for burden in &self.burdens {
            if self.framework.is_whole(burden.spot.member) {
                for (joint, share) in self.framework.bearers(burden.spot) {
                    self.framework.structure.push(joint, burden.force * share);
                }
            }
        }
    }
}
