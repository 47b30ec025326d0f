//! A drop, from letting go to the landing or the miss.

use super::{
    Ending, Flight, Floor, Hook, Impact, Motion, Offer, Stray, Tower, TowerEvent, landing, ticks,
    tuning::*, wind,
};
use crate::{
    STEP,
    ending::Cause,
    floor::FloorKind,
    geometry::{DVec2, Pose},
};

impl Tower {
    /// Lets the hanging floor go, with the velocity that it has. Returns false if there is none.
    pub fn release(&mut self, events: &mut Vec<TowerEvent>) -> bool {
        if !self.ready() {
            return false;
        }
        let sweep = (self.forecast(&self.next_motion()).0 - self.aim()).abs() / STEP;
        let crane = &self.now.crane;
        let flight =
            Flight { before: self.before.crane.load, ..Flight::new(crane.load, crane.velocity) };
        self.hook =
            Hook::Dropped { flight, perfect_zone: landing::perfect_zone(sweep, self.tempo) };
        events.push(TowerEvent::Released);
        true
    }

    /// How many floor widths to the right of the top's middle a floor let go now would land.
    pub fn aim(&self) -> f64 {
        self.forecast(&self.now).0
    }

    /// Where the middle of the foot of a floor let go now would land, for an aiming mark.
    pub fn aim_point(&self) -> DVec2 {
        self.forecast(&self.now).1 - DVec2::Y * self.site.floor_width / 2.0
    }

    /// The offset and the centre of a floor let go in this frame, when it reaches the top.
    fn forecast(&self, motion: &Motion) -> (f64, DVec2) {
        let flight = Flight::new(motion.crane.load, motion.crane.velocity);
        let mut seat = self.seat(motion);
        let mut centre = flight.pose.centre;
        // The time of the fall and the top's place at its end depend on each other, but weakly.
        for _ in 0..2 {
            let height = seat.centre.y + (centre.x - seat.centre.x) * seat.angle;
            let fall = flight.time_to(height);
            let seconds = motion.seconds() + fall;
            let sway = motion.sway.after(fall);
            let base = sway.soften(&self.site, self.footing, seconds);
            seat = self.seat(&Motion { sway, base, ..*motion });
            // A steadily changing pull moves it as far as the pull a third of the way in would.
            centre =
                flight.centre_after(fall, wind::speed(&self.site, motion.seconds() + fall / 3.0));
        }
        (seat.to_local(centre).x / self.site.floor_width, centre)
    }

    /// Where the next floor would sit if it were dead centre.
    fn seat(&self, motion: &Motion) -> Pose {
        self.storey_pose(motion, self.floors(), self.stack.top_x())
    }

    pub(super) fn fall(
        &mut self,
        mut flight: Flight,
        perfect_zone: f64,
        events: &mut Vec<TowerEvent>,
    ) {
        let seat = self.seat(&self.now);
        flight.spin = (seat.angle - flight.pose.angle) * RIGHTING_RATE;
        flight.step(self.now.wind);
        let to = seat.to_local(flight.pose.centre);
        if to.y > 0.0 {
            self.hook = Hook::Dropped { flight, perfect_zone };
            return;
        }
        // Swept in the frame of the moving top, so the offset is that of the instant of contact.
        let from = self.seat(&self.before).to_local(flight.before.centre);
        let share = if from.y > 0.0 { from.y / (from.y - to.y) } else { 0.0 };
        let width = self.site.floor_width;
        let x = from.lerp(to, share).x;

        // The first floor may stand anywhere on the foundation; only its overhang counts.
        let slack =
            if self.floors() == 0 { (self.site.base_width - width).max(0.0) / 2.0 } else { 0.0 };
        let free = x.max(-slack).min(slack);
        let target = width * self.stack.top_kind().properties().width;
        let offset = (x - free) / target;
        match landing::judge(offset, perfect_zone) {
            Some(landing) => {
                let floor = Floor {
                    x: self.stack.top_x() + free + landing.kept * target,
                    lights: landing.grade.lights(),
                    kind: self.offer.hook,
                };
                flight.pose.centre = seat.to_world(DVec2::X * x);
                self.settle(floor, &flight, offset);
                self.reward(landing, events);
            }
            None => self.miss(flight, offset.signum(), events),
        }
    }

    fn settle(&mut self, floor: Floor, flight: &Flight, offset: f64) {
        let index = self.floors();
        let from_seat = |motion: &Motion, pose: Pose| {
            let seat = self.storey_pose(motion, index, floor.x);
            Pose { centre: pose.centre - seat.centre, angle: pose.angle - seat.angle }
        };
        (self.before.unseated, self.now.unseated) =
            (from_seat(&self.before, flight.before), from_seat(&self.now, flight.pose));
        self.stack.push(floor);
        self.now.sway.kick(offset.abs());
        self.now.crane.serve(self.top(), self.floors());
        self.impact = Impact { tick: self.now.tick, offset, least: self.least_blow() };
        self.offer = Offer::new(&self.site, self.floors());
        let is_choice = self.offer.hook == FloorKind::Roof && self.offer.other.is_some();
        let reload = if is_choice { RELOAD_AT_CHOICE } else { RELOAD };
        self.hook = Hook::Empty { until: self.now.tick + ticks(reload) };
    }

    fn reward(&mut self, landing: landing::Landing, events: &mut Vec<TowerEvent>) {
        let (floor, kind) = (self.floors() - 1, self.stack.top_kind());
        let residents = self.score.land(landing.grade, kind);
        let upset = landing.upset.min(landing.upset / self.calm());
        self.instability = (self.instability + upset).max(0.0);
        events.push(TowerEvent::Landed {
            at: self
                .floor_pose(&self.now, floor)
                .to_world(DVec2::NEG_Y * self.site.floor_width / 2.0),
            floor,
            grade: landing.grade,
            chain: self.score.chain,
            residents,
        });
        if self.sway() >= 1.0 {
            return;
        }
        let below_target = self.site.floors.is_none_or(|target| self.floors() < target);
        let ends_stage = self.floors().is_multiple_of(self.site.stage_floors);
        if kind == FloorKind::Roof {
            events.push(TowerEvent::Roofed);
            self.end(Ending::Won, events);
        } else if self.level.has_stages() && ends_stage && below_target {
            self.hook = Hook::Resting { since: self.now.tick };
            self.score.rest();
            events.push(TowerEvent::Rested);
        }
    }

    fn miss(&mut self, flight: Flight, side: f64, events: &mut Vec<TowerEvent>) {
        let mut stray = Stray { flight, kind: self.offer.hook, side, age: 0.0, glanced: false };
        events.push(TowerEvent::Missed { at: flight.pose.centre });
        if self.deflect(&mut stray, events) {
            self.strays.push(stray);
        }
        if stray.glanced {
            self.now.sway.kick(MISS);
        }
        self.score.end_combo(events);
        self.lives -= 1;
        self.hook = Hook::Empty { until: self.now.tick + ticks(RELOAD_AFTER_MISS) };
        if self.site.floors.is_none() {
            self.topple(side, Cause::Missed, events);
        } else if self.lives == 0 {
            self.end(Ending::Lost(Cause::Missed), events);
        }
    }
}
