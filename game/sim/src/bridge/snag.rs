//! Watches a bridge open and close, and finds why it does not. It changes nothing of the run.

use super::{Bridge, BridgeEvent, Failure, machines::Stage};
use crate::{
    TICKS_PER_SECOND,
    geometry::{DVec2, Point},
    machinery::{Drive, Motion},
};

/// A copy of the bridge with no weight is tried in spells of this many ticks, and for so many.
const SPELL: u32 = TICKS_PER_SECOND / 4;
const SPELLS: u32 = 24;
/// A stalled drive that gains less than this in a spell, in metres, is at a stand.
const AT_A_STAND: f64 = 0.01;
/// One that has made this share of its stroke by then was free to move, and is set too far.
const FREE_TO_MOVE: f64 = 0.5;
/// A road that closes this far from where it was, in metres, has been left open.
const AJAR: f64 = 0.4;

#[derive(Clone, Debug, Default)]
pub(super) struct Watch {
    /// Where the roads' ends were before the bridge opened.
    shut: Vec<[DVec2; 2]>,
    stalled: bool,
}

impl Bridge {
    pub(super) fn begin_opening(&mut self, open: u8) {
        let framework = &mut self.framework;
        if framework.machines.open() == 0 {
            self.watch.shut =
                framework.layout.roads.iter().map(|&it| framework.ends(it, 1.0)).collect();
        }
        framework.machines.set_open(open, &framework.layout);
        self.watch.stalled = false;
        self.mishap.set_snag(None);
    }

    pub(super) fn follow_opening(&mut self, events: &mut Vec<BridgeEvent>) {
        let framework = &mut self.framework;
        if framework.machines.stage() == Stage::Idle {
            return;
        }
        framework.machines.advance(&framework.layout, events);
        let (stalled, done) =
            (framework.machines.stalled(), framework.machines.stage() == Stage::Idle);
        if let Some(member) = stalled.filter(|_| !self.watch.stalled) {
            self.watch.stalled = true;
            let [a, b] = framework.ends(member, 1.0);
            events.push(BridgeEvent::Stalled { at: a.midpoint(b) });
            let drive = framework.layout.beams[member];
            let heavy = match drive.works_in(framework.machines.open()) {
                true => Failure::TooHeavy(drive),
                false => Failure::Overbalanced(drive),
            };
            self.mishap.set_snag(self.bind().or(Some(heavy)));
        }
        if self.framework.machines.stage() == Stage::Latching {
            self.framework.machines.halt();
        }
        if done && stalled.is_none() {
            self.mishap.set_snag(self.unlatched().or_else(|| self.left_open()));
        }
    }

    /// A frame that binds may break before its drive stalls. Call it before a beam is taken away.
    pub(super) fn blame_break(&mut self) {
        if self.framework.machines.stage() == Stage::Stroking {
            self.mishap.set_snag(self.bind());
        }
    }

    /// The drive that cannot finish, even with nothing to lift and nothing able to break.
    fn bind(&self) -> Option<Failure> {
        if self.mishap.has_happened() {
            return None;
        }
        let (mut copy, mut footings) = (self.framework.clone(), self.footings.clone());
        copy.structure.gravity = DVec2::ZERO;
        for spells_left in (0..SPELLS).rev() {
            let before = Vec::from_iter(copy.machines.drives().map(|drive| drive.length()));
            for _ in 0..SPELL {
                copy.machines.work(&mut copy.structure, &copy.layout, 1.0);
                footings.support(&mut copy.structure, &self.land);
                copy.structure.step(|_| {});
            }
            let unfinished =
                copy.machines.drives().zip(before).filter(|it| it.0.motion() != Motion::Still);
            unfinished.clone().next()?;
            let is_stuck = |(drive, before): &(&Drive, f64)| {
                let stands = drive.motion() == Motion::Stalled
                    && (drive.length() - before).abs() < AT_A_STAND;
                // The weight takes the first spells to come off.
                spells_left == 0 || (stands && spells_left < SPELLS - 2)
            };
            if let Some((drive, _)) = unfinished.clone().find(is_stuck) {
                let beam = copy.layout.beams[drive.member];
                let made = (drive.length() - beam.length()) / (beam.open_length() - beam.length());
                let is_opening = beam.works_in(copy.machines.open());
                return Some(if is_opening && made > FREE_TO_MOVE {
                    Failure::Overreaches(beam)
                } else {
                    Failure::Binds(beam)
                });
            }
        }
        None
    }

    fn unlatched(&self) -> Option<Failure> {
        let pin = self.framework.machines.missed()?;
        let gap = self.framework.structure.pin_gap(pin).length();
        Some(Failure::Unlatched(self.framework.layout.latches[pin].0.a, gap))
    }

    fn left_open(&self) -> Option<Failure> {
        let framework = &self.framework;
        let roads = framework.layout.roads.iter().zip(&self.watch.shut);
        let strays =
            roads.filter(|(road, _)| framework.is_whole(**road)).map(|(&road, &[a, b])| {
                let now = framework.ends(road, 1.0);
                (now[0].distance(a).max(now[1].distance(b)), road)
            });
        let (stray, road) = strays.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let layout = &framework.layout;
        (framework.machines.open() == 0 && stray > AJAR).then(|| {
            let is_bare = |&joint: &usize| {
                let meeting = layout.members.iter().filter(|it| it.ends.contains(&joint)).count();
                meeting == 2 && layout.has_only_road(joint) && !layout.joints[joint].held.any()
            };
            match layout.members[road].ends.into_iter().find(is_bare) {
                Some(joint) => Failure::Hinged(Point::nearest(layout.joints[joint].at), None),
                None => Failure::LeftOpen(layout.beams[road]),
            }
        })
    }
}
