//! Things that stand on the deck or strike it, such as Skyspan's tower and its floors.

use super::{Bridge, DeckPoint, Occasion};
use crate::{
    STEP,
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

/// How long a blow lasts, in seconds.
pub const BLOW_TIME: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    spot: Spot,
    /// At its height, in newtons.
    force: f64,
    tick: u32,
}

/// The share of its height that a blow has this many ticks after it began.
pub fn pulse(ticks: u32) -> f64 {
    let progress = f64::from(ticks) * STEP / BLOW_TIME;
    if progress < 1.0 { libm::sin(std::f64::consts::PI * progress) } else { 0.0 }
}

impl Bridge {
    /// The highest point of road that is now under `place`, and no more than `reach` metres under.
    pub fn deck_under(&self, place: DVec2, reach: f64) -> Option<(DeckPoint, DVec2)> {
        let under = self.framework.roads().filter_map(|member| {
            let [a, b] = self.framework.ends(member, 1.0);
            let share = (place.x - a.x) / (b.x - a.x);
            let at = a.lerp(b, share);
            ((0.0..=1.0).contains(&share) && (0.0..=reach).contains(&(place.y - at.y)))
                .then_some((DeckPoint(Spot { member, share }), at))
        });
        under.max_by(|one, other| one.1.y.total_cmp(&other.1.y))
    }

    /// A falling floor strikes the deck with this many newtons.
    pub fn strike(&mut self, DeckPoint(spot): DeckPoint, force: f64) {
        self.blows.push(Blow { spot, force, tick: self.tick });
        self.blame(Occasion::Miss);
    }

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
        let tick = self.tick;
        self.blows.retain(|blow| pulse(tick - blow.tick) > 0.0);
        let blows = self.blows.iter();
        let blows = blows.map(|it| (it.spot, DVec2::NEG_Y * it.force * pulse(tick - it.tick)));
        for (spot, force) in self.burdens.iter().map(|it| (it.spot, it.force)).chain(blows) {
            if self.framework.is_whole(spot.member) {
                for (joint, share) in self.framework.bearers(spot) {
                    self.framework.structure.push(joint, force * share);
                }
            }
        }
    }
}
