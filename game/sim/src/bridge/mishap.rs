//! The bridge as it was when something first went wrong, and what that shows. It changes nothing of
//! the run. Noting it allocates nothing, and the reasoning waits until someone asks.

use super::{Break, Failure, Layout, framework::Framework, machines::Stage};
use crate::{
    beam::Beam,
    geometry::{DVec2, Point},
    material::Material,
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
    /// The beam with this index broke, with its load's sign, and on this occasion.
    Break(usize, f64, Option<Occasion>),
    /// A guy was pulled past its limit.
    Snap(Break),
    /// A vehicle began to fall or gave up, or the deck gave way under a tower.
    Loss,
    /// A ship met this beam here.
    Strike(Beam, DVec2),
}

/// Something passing that a break is put down to, if the bridge's shape is sound.
#[derive(Clone, Copy, Debug)]
pub enum Occasion {
    Quake,
    Gale,
    /// A floor fell on the deck.
    Miss,
    /// A floor landed while a hauler was passing under the tower.
    Hauler,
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
    /// What was wrong with the last opening or closing. Whatever follows from it is put down to it.
    snag: Option<Failure>,
    /// Whether the bridge was open, when no change of its shape is a fault.
    open: bool,
}

impl Mishap {
    pub fn new(layout: &Layout) -> Self {
        let (places, peaks) =
            (vec![DVec2::ZERO; layout.joints.len()], vec![0.0; layout.beams.len()]);
        Self {
            sign: None,
            places,
            peaks,
            of_trip: None,
            deck_gave_way: false,
            snag: None,
            open: false,
        }
    }

    pub fn has_happened(&self) -> bool {
        self.sign.is_some()
    }

    pub fn set_snag(&mut self, snag: Option<Failure>) {
        if self.sign.is_none() {
            self.snag = snag;
        }
    }

    /// Only the first counts. Call it before a broken beam is taken away.
    pub fn note(&mut self, sign: Sign, Framework { structure, machines, .. }: &Framework) {
        if self.sign.is_none() {
            self.open = machines.open() != 0 || machines.stage() != Stage::Idle;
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
        if self.snag.is_some() {
            return self.snag;
        }
        let (sign, fold) = (self.sign?, self.fold(layout).filter(|_| !self.open));
        let road = self.most_turned_road(layout).filter(|_| !self.open);
        let swung = road.filter(|&(turn, _)| turn > SWUNG).map(|(_, beam)| Failure::Swung(beam));
        let shape = match fold {
            Some(Fold::Bay(bay)) => Some(Failure::Folded(bay, None)),
            Some(Fold::Hinge(joint)) => Some(Failure::Hinged(point(layout, joint), None)),
            Some(Fold::Kink(..)) | None => swung,
        };
        match sign {
            Sign::Break(index, load, occasion) => {
                Some(match (of_break(layout, index, load, fold), occasion) {
                    (
                        Failure::PulledApart(it) | Failure::Buckled(it) | Failure::Crushed(it),
                        Some(occasion),
                    ) => match occasion {
                        Occasion::Quake => Failure::Shaken(it),
                        Occasion::Gale => Failure::Blown(it),
                        Occasion::Miss => Failure::Struck(it),
                        Occasion::Hauler => Failure::Crowded(it),
                    },
                    (failure, _) => failure,
                })
            }
            Sign::Snap(guy) => Some(Failure::PulledApart(guy)),
            Sign::Loss if self.deck_gave_way => shape.or(road.map(|(_, it)| Failure::Sagged(it))),
            Sign::Loss => shape.or(self.of_trip),
            Sign::Strike(beam, at) => Some(Failure::Blocked(beam, at)),
        }
    }

    fn most_turned_road(&self, layout: &Layout) -> Option<(f64, Beam)> {
        let roads = layout.beams.iter().zip(&layout.members);
        let turns = roads.filter(|(beam, _)| beam.is_road()).map(|(&beam, member)| {
            let [a, b] = member.ends.map(|joint| self.places[joint]);
            ((b - a).angle_to(beam.b.metres() - beam.a.metres()).abs(), beam)
        });
        turns.max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Where stiff beams that no triangle holds have turned the most on one another.
    fn fold(&self, layout: &Layout) -> Option<Fold> {
        let (built, now) =
            (|joint: usize| layout.joints[joint].at, |joint: usize| self.places[joint]);
        let mut around = vec![Vec::new(); layout.joints.len()];
        let mut hung = vec![false; layout.joints.len()];
        for (member, beam) in layout.members.iter().zip(&layout.beams) {
            let gives = member.tension_only || beam.material == Material::Spring;
            for [own, other] in [member.ends, [member.ends[1], member.ends[0]]] {
                if gives { hung[own] = true } else { around[own].push(other) }
            }
        }
        let angle = |at: &dyn Fn(usize) -> DVec2, [left, corner, right]: [usize; 3]| {
            (at(left) - at(corner)).angle_to(at(right) - at(corner))
        };
        let (mut bay, mut kink) = ((FOLDED, None), (FOLDED, None));
        for corner in 0..around.len() {
            let bearing = |&joint: &usize| (built(joint) - built(corner)).to_angle();
            around[corner].sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
            let arms = &around[corner];
            for (&left, &right) in arms.iter().zip(arms.iter().cycle().skip(1)) {
                let [was, is] =
                    [&built as &dyn Fn(_) -> _, &now].map(|at| angle(at, [left, corner, right]));
                // The corners that close are the ones that draw apart.
                let closed = (was - is).sin();
                if closed.abs() < FOLDED || around[left].contains(&right) {
                    continue;
                }
                // Of a joint's corners, the one that a beam could cross says the most.
                let telling = closed.abs() * if was.sin() > CORNER { 1.5 } else { 1.0 };
                if telling > kink.0 && !hung[corner] && !layout.joints[corner].held.any() {
                    let across = (was.sin() > CORNER).then_some([left, right]);
                    kink = (telling, Some(Fold::Kink(corner, across)));
                }
                let is_far = |far: &&usize| **far != corner && around[right].contains(far);
                if closed > bay.0
                    && was.sin() > CORNER
                    && let Some(&far) = around[left].iter().find(is_far)
                {
                    bay = (closed, Some([corner, left, far, right]));
                }
            }
        }
        let Some(bay) = bay.1 else { return kink.1 };
        // With a straight corner it looks like a triangle, whose side has a joint in it.
        let mut corners = (0..4).map(|first| [0, 1, 2].map(|step| bay[(first + step) % 4]));
        let is_straight = |corner: &[usize; 3]| {
            let angle = angle(&built, *corner);
            angle.sin().abs() < CORNER && angle.cos() < 0.0
        };
        Some(match corners.find(is_straight) {
            Some([_, joint, _]) => Fold::Hinge(joint),
            None => Fold::Bay(bay.map(|joint| point(layout, joint))),
        })
    }
}

#[derive(Clone, Copy)]
enum Fold {
    Bay([Point; 4]),
    /// A joint in the side of a triangle.
    Hinge(usize),
    /// A joint that has bent, as some do in sound bridges too, and the ends of its open corner.
    Kink(usize, Option<[usize; 2]>),
}

fn point(layout: &Layout, joint: usize) -> Point {
    Point::nearest(layout.joints[joint].at)
}

fn of_break(layout: &Layout, index: usize, load: f64, fold: Option<Fold>) -> Failure {
    let (beam, member, pulled) = (layout.beams[index], &layout.members[index], load > 0.0);
    let broken = Break { beam, force: if pulled { member.limits[0] } else { -member.limits[1] } };
    // A road that is free to bend hangs like a chain, and is pulled apart.
    let chain = pulled && beam.is_road();
    match fold {
        Some(Fold::Bay(bay)) => Failure::Folded(bay, Some(broken)),
        Some(Fold::Hinge(joint) | Fold::Kink(joint, _)) if chain && layout.has_only_road(joint) => {
            Failure::Unsupported(broken, point(layout, joint))
        }
        Some(Fold::Hinge(joint)) => Failure::Hinged(point(layout, joint), Some(broken)),
        Some(Fold::Kink(joint, Some([left, right]))) if chain => {
            Failure::Bent([left, joint, right].map(|joint| point(layout, joint)), broken)
        }
        Some(Fold::Kink(joint, None)) if chain => {
            Failure::Hinged(point(layout, joint), Some(broken))
        }
        _ if pulled => Failure::PulledApart(broken),
        _ if beam.length() > beam.material.properties().stocky => Failure::Buckled(broken),
        _ => Failure::Crushed(broken),
    }
}
