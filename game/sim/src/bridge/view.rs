//! What a bridge under test shows and tells.

use crate::{
    beam::Beam,
    geometry::{DVec2, Pose},
    material::Material,
    solver::Spot,
    vehicle::Vehicle,
};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Underway,
    /// Every vehicle has reached its flag.
    Crossed,
    Failed(BridgeLoss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BridgeLoss {
    /// A vehicle fell, into water or not.
    Sank,
    /// A vehicle stopped short of its flag, or ran out of time.
    Stalled,
    Overturned,
    ShipStruck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BridgeEvent {
    Broke {
        beam: Beam,
        at: DVec2,
    },
    /// `size` is about the width of what fell in, in metres.
    Splash {
        at: DVec2,
        size: f64,
    },
    SetOff {
        vehicle: Vehicle,
    },
    Arrived {
        vehicle: Vehicle,
        at: DVec2,
    },
    /// A vehicle is going down, and will not be saved.
    Falling {
        at: DVec2,
    },
    /// A vehicle came down from the air at `speed` metres a second.
    Landed {
        at: DVec2,
        speed: f64,
    },
    /// The step of the schedule with this number has begun.
    Began(u32),
    /// A ram or a winch is at its limit, and getting nowhere.
    Stalled {
        at: DVec2,
    },
    /// The bridge is shut again, and locked.
    Latched,
    /// A ship has met the bridge.
    Struck {
        at: DVec2,
    },
}

/// What a moving part is doing. A plain beam only ever holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Holding,
    Moving,
    Stalled,
    Parted,
}

/// A beam that is still whole, or a fitting. A latch's ends are its halves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeamView {
    /// The design's beams are numbered first, then the level's own, then the fittings.
    pub index: usize,
    pub beam: Beam,
    pub a: DVec2,
    pub b: DVec2,
    /// In newtons; tension is positive.
    pub force: f64,
    /// Force over limit, with the force's sign. The beam breaks past ±1.
    pub load: f64,
    /// The greatest size that `load` has had.
    pub peak: f64,
    /// How much longer it is than as built, or as driven, in metres.
    pub stretch: f64,
    pub slack: bool,
    pub activity: Activity,
}

/// Part of a broken beam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceView {
    pub a: DVec2,
    pub b: DVec2,
    pub material: Material,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VehicleView {
    /// Its place in the level's traffic. A hauler that is sent again keeps it.
    pub trip: usize,
    pub vehicle: Vehicle,
    /// 1 if it faces right and −1 if left. Mirror its picture first, then turn it by its pose.
    pub facing: f64,
    /// The point that is on the ground under its middle when it is at rest.
    pub body: Pose,
    pub trailer: Option<Pose>,
    /// Each wheel's hub and radius, from the front.
    pub wheels: ArrayVec<(Pose, f64), 3>,
    pub flag: DVec2,
    pub arrived: bool,
    /// The seconds for which it has been free to go; zero while it waits for its step.
    pub released: f64,
    /// Whether its driver has had a fright: a beam has just broken, or it is falling.
    pub alarmed: bool,
    /// Whether it is on its way down, or has got there.
    pub falling: bool,
    /// In metres a second.
    pub speed: f64,
    /// How hard its wheels press on what is under them, in newtons.
    pub wheel_load: f64,
}

/// A point of a road beam, which moves with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeckPoint(pub(super) Spot);
