//! The bridge game's tuning. Materials and vehicles have their own tables.

/// In metres per second squared.
pub const GRAVITY: f64 = 9.81;

pub struct Tuning {
    /// Seconds over which a bridge takes up its own weight, so that the start is no jolt.
    /// Traffic waits for it.
    pub easing: f64,
    /// Seconds of heavy damping at the start.
    pub settling: f64,
    /// The share of a joint's velocity lost in a second while settling: critical at 1.2 Hz.
    pub settling_drag: f64,
    /// The same in air: light enough that a sudden load still peaks near twice its static value.
    pub air_drag: f64,
    /// The same under water, where things sink at about 2.5 m/s.
    pub water_drag: f64,
    /// The friction coefficient of beams and bodywork on rock.
    pub rock_friction: f64,
    /// The friction coefficient of tyres.
    pub tyre_friction: f64,
    /// How far a suspension gives under its own vehicle, in metres: a bounce of 1.8 Hz.
    pub suspension_sag: f64,
    /// The suspension's share of critical damping.
    pub suspension_damping: f64,
    /// How briskly drivers set off, in metres per second squared.
    pub acceleration: f64,
    /// How briskly they stop at the flag, in metres per second squared.
    pub braking: f64,
    /// How far above or below its flag a vehicle may be and still arrive, in metres.
    pub flag_reach: f64,
    /// Seconds without headway after which a vehicle has stalled.
    pub patience: f64,
    /// Seconds in which any trip must end, its delay included.
    pub time_limit: f64,
    /// Seconds that a ram or a winch takes over its stroke.
    pub stroke: f64,
    /// The most broken pieces at once; the oldest make way.
    pub max_pieces: usize,
}

pub const TUNING: Tuning = Tuning {
    easing: 0.6,
    settling: 1.5,
    settling_drag: 15.0,
    air_drag: 0.6,
    water_drag: 4.0,
    rock_friction: 0.6,
    tyre_friction: 1.0,
    suspension_sag: 0.08,
    suspension_damping: 0.4,
    acceleration: 3.0,
    braking: 4.5,
    flag_reach: 1.5,
    patience: 2.5,
    time_limit: 180.0,
    stroke: 4.0,
    max_pieces: 256,
};
