//! Where the places of a design are on a bridge that has sagged.

use super::Bridge;
use crate::{
    beam::Beam,
    geometry::{DVec2, Point, share_along},
};

/// The default is a bridge with no load.
#[derive(Clone, Debug, Default)]
pub struct Sag {
    /// In order, each with its displacement.
    joints: Vec<(Point, DVec2)>,
    beams: Vec<(Beam, [DVec2; 2])>,
}

impl Sag {
    /// Adds places that are not on the bridge, each with where it now is.
    pub fn with(mut self, places: impl Iterator<Item = (Point, DVec2)>) -> Self {
        self.joints.extend(places.map(|(point, now)| (point, now - point.metres())));
        self.joints.sort_by_key(|&(point, _)| point);
        self.joints.dedup_by_key(|&mut (point, _)| point);
        self
    }

    /// A place that is no joint moves with the nearest point of a beam, so a split leaves no kink.
    pub fn displacement(&self, point: Point) -> DVec2 {
        if let Ok(index) = self.joints.binary_search_by_key(&point, |&(point, _)| point) {
            return self.joints[index].1;
        }
        let on_beams = self.beams.iter().map(|&(beam, [from, to])| {
            let (a, b) = (beam.a.metres(), beam.b.metres());
            let share = share_along(a, b, point.metres());
            (a.lerp(b, share).distance_squared(point.metres()), from.lerp(to, share))
        });
        on_beams.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(DVec2::ZERO, |it| it.1)
    }

    pub fn place(&self, point: Point) -> DVec2 {
        point.metres() + self.displacement(point)
    }

    /// The place in the design that shows at `place`, going by the joint that shows nearest to it.
    pub fn undone(&self, place: DVec2) -> DVec2 {
        let away = |&&(point, moved): &&(Point, DVec2)| (point.metres() + moved).distance(place);
        let nearest = self.joints.iter().min_by(|one, other| away(one).total_cmp(&away(other)));
        place - nearest.map_or(DVec2::ZERO, |it| it.1)
    }
}

impl Bridge {
    pub fn sag(&self) -> Sag {
        let members = self.beams(1.0).filter(|view| view.beam.is_member());
        let beams = Vec::from_iter(members.map(|view| {
            (view.beam, [view.a - view.beam.a.metres(), view.b - view.beam.b.metres()])
        }));
        let ends = beams.iter().flat_map(|&(beam, [a, b])| [(beam.a, a), (beam.b, b)]);
        let anchors = self.anchors.iter().map(|&anchor| (anchor, DVec2::ZERO));
        Sag { joints: anchors.chain(ends).collect(), beams }.with(std::iter::empty())
    }
}
