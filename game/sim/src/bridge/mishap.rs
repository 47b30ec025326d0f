//! The bridge as it was when something first went wrong, and what that shows. It changes nothing of
//! the run. Noting it allocates nothing, and the reasoning waits until someone asks.

use super::{Break, Failure, Layout, framework::Framework};
use crate::{
    beam::Beam,
    geometry::{DVec2, Point},
};

/// A bay has folded once a corner has turned this far, in radians. A triangle's turn a third as far
/// before it breaks.
const FOLDED: f64 = 0.06;
/// Beams that meet at less than this sine are no corner.
const CORNER: f64 = 0.3;
/// A road that has turned this far, in radians, hangs on a hinge.
const SWUNG: f64 = 0.2;

/// What showed that something was wrong.
#[derive(Clone, Copy, Debug)]
pub enum Sign {
    /// The beam with this index broke, with its load's sign.
    Break(usize, f64),
    /// A vehicle began to fall or gave up, or the deck gave way under a tower.
    Loss,
}

#[derive(Clone, Debug)]
pub struct Mishap {
    sign: Option<Sign>,
    /// Of each joint, and of each beam's load.
    places: Vec<DVec2>,
    peaks: Vec<f64>,
    /// What the first vehicle to be lost could tell.
    pub of_trip: Option<Failure>,
    pub deck_gave_way: bool,
}

impl Mishap {
    pub fn new(layout: &Layout) -> Self {
        let (places, peaks) =
            (vec![DVec2::ZERO; layout.joints.len()], vec![0.0; layout.beams.len()]);
        Self { sign: None, places, peaks, of_trip: None, deck_gave_way: false }
    }

    /// Only the first counts. Call it before a broken beam is taken away.
    pub fn note(&mut self, sign: Sign, Framework { structure, .. }: &Framework) {
        if self.sign.is_none() {
            self.sign = Some(sign);
            (0..)
                .zip(&mut self.places)
                .for_each(|(joint, it)| *it = structure.position(joint, 1.0));
            (0..).zip(&mut self.peaks).for_each(|(beam, it)| *it = structure.peak(beam));
        }
    }

    /// The greatest share of its limit that a beam had borne, if anything has gone wrong.
    pub fn peak(&self, beam: usize) -> Option<f64> {
        self.sign.map(|_| self.peaks[beam])
    }

    pub fn failure(&self, layout: &Layout) -> Option<Failure> {
        let sign = self.sign?;
        let bay = self.folded_bay(layout);
        let road = self.most_turned_road(layout);
        let swung = road.filter(|&(turn, _)| turn > SWUNG).map(|(_, beam)| Failure::Swung(beam));
        let shape = bay.map(|bay| Failure::Folded(bay, None)).or(swung);
        match sign {
            Sign::Break(index, load) => Some(of_break(layout, index, load, bay)),
            Sign::Loss if self.deck_gave_way => shape.or(road.map(|(_, it)| Failure::Sagged(it))),
            Sign::Loss => shape.or(self.of_trip),
        }
    }

    fn most_turned_road(&self, layout: &Layout) -> Option<(f64, Beam)> {
        let roads = layout.beams.iter().zip(&layout.members);
        let turns = roads.filter(|(beam, _)| beam.material.properties().carries_wheels).map(
            |(&beam, member)| {
                let [a, b] = member.ends.map(|joint| self.places[joint]);
                ((b - a).angle_to(beam.b.metres() - beam.a.metres()).abs(), beam)
            },
        );
        turns.max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// The bay of four stiff beams and no diagonal that has lost its shape the most.
    fn folded_bay(&self, layout: &Layout) -> Option<[Point; 4]> {
        let (built, now) =
            (|joint: usize| layout.joints[joint].at, |joint: usize| self.places[joint]);
        let mut around = vec![Vec::new(); layout.joints.len()];
        for [a, b] in layout.members.iter().filter(|it| !it.tension_only).map(|it| it.ends) {
            around[a].push(b);
            around[b].push(a);
        }
        let mut worst = (FOLDED, None);
        for corner in 0..around.len() {
            let bearing = |&joint: &usize| (built(joint) - built(corner)).to_angle();
            around[corner].sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
            let arms = &around[corner];
            for (&left, &right) in arms.iter().zip(arms.iter().cycle().skip(1)) {
                let angle = |at: &dyn Fn(usize) -> DVec2| {
                    (at(left) - at(corner)).angle_to(at(right) - at(corner))
                };
                // The corners that close are the ones that draw apart.
                let closed = angle(&built) - angle(&now);
                if closed > worst.0
                    && angle(&built).sin() > CORNER
                    && !around[left].contains(&right)
                    && let Some(&far) = around[left]
                        .iter()
                        .find(|&far| *far != corner && around[right].contains(far))
                {
                    worst = (closed, Some([corner, left, far, right]));
                }
            }
        }
        worst.1.map(|bay| bay.map(|joint| Point::nearest(built(joint))))
    }
}

fn of_break(layout: &Layout, index: usize, load: f64, bay: Option<[Point; 4]>) -> Failure {
    let (beam, member, pulled) = (layout.beams[index], &layout.members[index], load > 0.0);
    let broken = Break { beam, force: if pulled { member.limits[0] } else { -member.limits[1] } };
    let only_road = |&joint: &usize| {
        let mut meeting =
            layout.members.iter().zip(&layout.beams).filter(|(it, _)| it.ends.contains(&joint));
        !layout.joints[joint].held.any()
            && meeting.all(|(_, beam)| beam.material.properties().carries_wheels)
    };
    match (bay, member.ends.into_iter().find(only_road)) {
        (Some(bay), _) => Failure::Folded(bay, Some(broken)),
        (None, Some(joint)) if pulled => {
            Failure::Unsupported(broken, Point::nearest(layout.joints[joint].at))
        }
        _ if pulled => Failure::PulledApart(broken),
        _ if beam.length() > beam.material.properties().stocky => Failure::Buckled(broken),
        _ => Failure::Crushed(broken),
    }
}
