//! The slab that joins a Skyspan's tower to its bridge.
//!
//! It has two feet on the deck. Each tick the tower's burden goes down into them, and their
//! movement comes back up as the tower's footing.

use crate::{
    STEP,
    bridge::{Bridge, DeckPoint, GRAVITY},
    ending::Cause,
    geometry::{DVec2, Pose},
    level::TowerSite,
    tower::{Burden, Tower, TowerEvent, tuning::*},
};

#[derive(Clone)]
pub struct Plinth {
    site: TowerSite,
    feet: [DeckPoint; 2],
    /// The y of the deck under it before it took any weight.
    built_height: f64,
    before: Pose,
    now: Pose,
    /// Its recent mean sag, and how far it has been moving about that, in metres.
    mean_sag: f64,
    bounce: f64,
    gave_way: bool,
    /// The seconds for which the deck has borne the whole weight.
    held: f64,
}

impl Plinth {
    /// `None` unless there is road under both its feet.
    pub fn new(site: &TowerSite, bridge: &Bridge) -> Option<Self> {
        let feet = feet(site, bridge)?;
        let pose = between(feet, bridge)?;
        Some(Self {
            site: site.clone(),
            feet,
            built_height: pose.centre.y,
            before: pose,
            now: pose,
            mean_sag: 0.0,
            bounce: 0.0,
            gave_way: false,
            held: 0.0,
        })
    }

    /// Finds its feet again on a bridge that has been rebuilt.
    pub fn reseat(&mut self, bridge: &Bridge) -> Option<()> {
        self.feet = feet(&self.site, bridge)?;
        Some(())
    }

    /// Moves with the deck or, once that has given way, falls.
    pub fn follow(&mut self, bridge: &Bridge) {
        let (last, now) = (self.before, self.now);
        self.before = now;
        if let Some(Pose { centre, angle: tilt }) =
            between(self.feet, bridge).filter(|_| !self.gave_way)
        {
            self.now.centre = centre;
            self.now.angle += (tilt - now.angle) * TILT_RATE * STEP;
            let swing = self.sag() - self.mean_sag;
            self.mean_sag += swing * BOUNCE_DECAY * STEP;
            self.bounce += (swing.abs() - self.bounce) * BOUNCE_DECAY * STEP;
            self.gave_way = tilt.abs() > STEEPEST_DECK || self.sag() > DEEPEST_SAG;
        } else {
            self.gave_way = true;
            self.now = last.lerp(now, 2.0);
            self.now.centre.y -= GRAVITY * STEP * STEP;
        }
    }

    fn sag(&self) -> f64 {
        (self.built_height - self.now.centre.y).max(0.0)
    }

    pub fn carry(&self, tower: &mut Tower, bridge: &Bridge, events: &mut Vec<TowerEvent>) {
        if self.gave_way {
            tower.topple(-self.now.angle.signum(), Cause::DeckGaveWay, events);
        }
        let centre = self.now.to_world(DVec2::Y * self.site.plinth_height());
        let mut drive = SAG_DRIVE * self.sag() + BOUNCE_DRIVE * self.bounce;
        if bridge.is_timed_by_floors() {
            // Places are as the ground sees them, and what upsets a tower is its true motion.
            let shift = bridge.ground_shift(1.0) - bridge.ground_shift(0.0);
            let speed = (self.now.centre.x - self.before.centre.x + shift).abs() / STEP;
            tower.shake(bridge.is_quaking().then_some(speed));
            drive += WIND_DRIVE * bridge.wind().abs();
        }
        tower.stand_on(Pose { centre, ..self.now }, drive);
    }

    /// The feet share the mass and the blow, and take the moment as a couple. `whole` is whether
    /// this is all that there will be.
    pub fn bear(&mut self, bridge: &mut Bridge, mut burden: Burden, whole: bool) {
        if whole {
            self.held += STEP;
        }
        // The last burden stays, so a tower that is coming down goes on dragging the deck down.
        if self.gave_way {
            return;
        }
        if self.site.floors_strike {
            burden.blow +=
                TOWER_DAMPING * burden.mass * (self.now.centre.y - self.before.centre.y) / STEP;
        }
        let couple = burden.moment / self.site.base_width;
        for (slot, (foot, side)) in self.feet.into_iter().zip([-1.0, 1.0]).enumerate() {
            let force =
                DVec2::NEG_Y * (burden.blow / 2.0 + side * couple) + DVec2::X * burden.shear / 2.0;
            bridge.set_burden(slot, foot, burden.mass / 2.0, force);
        }
    }

    pub fn pose(&self, alpha: f64) -> Pose {
        self.before.lerp(self.now, alpha)
    }

    pub fn gave_way(&self) -> bool {
        self.gave_way
    }

    /// Whether the deck has borne the whole tower for long enough to be trusted.
    pub fn has_held(&self) -> bool {
        self.held >= HOLDING
    }
}

fn feet(site: &TowerSite, bridge: &Bridge) -> Option<[DeckPoint; 2]> {
    let foot = |side: f64| bridge.deck_point(site.base + DVec2::X * side * site.base_width / 2.0);
    Some([foot(-1.0)?, foot(1.0)?])
}

/// The middle and the tilt of the deck between the feet, while it is under both.
fn between(feet: [DeckPoint; 2], bridge: &Bridge) -> Option<Pose> {
    let [left, right] = feet.map(|foot| bridge.deck_position(foot, 1.0));
    Some(Pose { centre: left?.midpoint(right?), angle: (right? - left?).to_angle() })
}
