//! Why a bridge failed.

use crate::{
    beam::Beam,
    geometry::{DVec2, Point},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Break {
    pub beam: Beam,
    /// The limit that it passed, in newtons; tension is positive.
    pub force: f64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    PulledApart(Break),
    /// A road was pulled apart, sagging at a joint that nothing but road held.
    Unsupported(Break, Point),
    /// It was past its stocky length, and so gave way below its material's strength.
    Buckled(Break),
    Crushed(Break),
    /// Four joints, in order round a bay that has no diagonal. The first and third drew apart.
    Folded([Point; 4], Option<Break>),
    /// It bent at this joint, in a straight line of beams that nothing held sideways.
    Hinged(Point, Option<Break>),
    /// It bent at the second of these joints, with no beam between the other two.
    Bent([Point; 3], Break),
    Swung(Beam),
    /// The deck sank or tipped too far under a tower. This beam had given the most.
    Sagged(Beam),
    /// A jump came down this many metres before this edge.
    FellShort(DVec2, f64),
    /// It never rose to the edge's height.
    JumpedLow(DVec2),
    /// There was no road between these places.
    Gap(DVec2, DVec2),
    TooSteep(DVec2),
    Stuck(DVec2),
    Overturned(DVec2),
    /// It went over the side, with none of the above to blame.
    Fell(DVec2),
    /// This ram or winch could not make its stroke even with no weight to lift.
    Binds(Beam),
    /// The same, though it made the most of it: the bridge turns no further.
    Overreaches(Beam),
    /// It could have, but for the weight.
    TooHeavy(Beam),
    /// The same on its way back, when it is the counterweight that is too much.
    Overbalanced(Beam),
    /// A ship met this beam here.
    Blocked(Beam, DVec2),
    /// The halves of the latch on this joint stayed so many metres apart.
    Unlatched(Point, f64),
    /// This road did not come back as the bridge closed.
    LeftOpen(Beam),
    /// It broke in a quake, or in a gale, with no fault in the bridge's shape to blame.
    Shaken(Break),
    Blown(Break),
    /// The same under a floor that fell on the deck, and under a landing and a hauler together.
    Struck(Break),
    Crowded(Break),
}

impl Failure {
    /// The beam that broke first, if that is how it began.
    pub fn broken(&self) -> Option<Break> {
        match *self {
            Self::PulledApart(broken)
            | Self::Unsupported(broken, _)
            | Self::Bent(_, broken)
            | Self::Buckled(broken)
            | Self::Shaken(broken)
            | Self::Blown(broken)
            | Self::Struck(broken)
            | Self::Crowded(broken)
            | Self::Crushed(broken) => Some(broken),
            Self::Folded(_, broken) | Self::Hinged(_, broken) => broken,
            _ => None,
        }
    }

    pub fn beam(&self) -> Option<Beam> {
        match *self {
            Self::Swung(beam)
            | Self::Sagged(beam)
            | Self::Binds(beam)
            | Self::Overreaches(beam)
            | Self::TooHeavy(beam)
            | Self::Overbalanced(beam)
            | Self::Blocked(beam, _)
            | Self::LeftOpen(beam) => Some(beam),
            _ => self.broken().map(|broken| broken.beam),
        }
    }

    /// Where to look, on the bridge as it was built.
    pub fn place(&self) -> DVec2 {
        match *self {
            Self::PulledApart(broken)
            | Self::Buckled(broken)
            | Self::Crushed(broken)
            | Self::Shaken(broken)
            | Self::Struck(broken)
            | Self::Crowded(broken)
            | Self::Blown(broken) => broken.beam.middle(),
            Self::Unsupported(_, joint)
            | Self::Hinged(joint, _)
            | Self::Unlatched(joint, _)
            | Self::Bent([_, joint, _], _) => joint.metres(),
            Self::Folded(bay, _) => bay.into_iter().map(Point::metres).sum::<DVec2>() / 4.0,
            Self::Swung(beam)
            | Self::Sagged(beam)
            | Self::Binds(beam)
            | Self::Overreaches(beam)
            | Self::TooHeavy(beam)
            | Self::Overbalanced(beam)
            | Self::LeftOpen(beam) => beam.middle(),
            Self::Gap(from, to) => from.midpoint(to),
            Self::FellShort(at, _)
            | Self::Blocked(_, at)
            | Self::JumpedLow(at)
            | Self::TooSteep(at)
            | Self::Stuck(at)
            | Self::Overturned(at)
            | Self::Fell(at) => at,
        }
    }
}
