//! The rock of a crossing, and the anchors on it. The near bank's edge is the origin, and the far
//! bank is to its right.

use super::chance::Chance;
use crate::{geometry::DVec2, level::Terrain};

/// How far the ground runs to each side and down, in metres: well out of any frame.
pub const INLAND: f64 = 200.0;
pub const BEDROCK: f64 = -60.0;
/// From the road up to the top of an overhang, in metres.
pub const OVERHANG_TOP: f64 = 9.0;

/// One side of the gorge. Its corners and anchors are measured from its edge, with x towards the
/// other side, so that one description serves both.
pub struct Bank {
    pub edge: DVec2,
    /// 1 if the gorge is to its right, and -1 if to its left.
    pub facing: f64,
    /// From inland to the edge, where there is an overhang.
    roof: Vec<DVec2>,
    /// From under the edge down to under the water.
    face: Vec<DVec2>,
    pub anchors: Vec<DVec2>,
}

impl Bank {
    /// A craggy cliff that keeps behind its edge as far down as the water.
    pub fn new(edge: DVec2, facing: f64, water: f64, chance: &mut Chance) -> Self {
        let depth = edge.y - water;
        let crags = [(0.22, 0.1, 0.5), (0.48, 0.6, 1.2), (0.78, 0.2, 0.8)];
        let mut face = Vec::from_iter(crags.map(|(share, least, most)| {
            DVec2::new(-chance.tenths(least, most), -share * depth + chance.tenths(-0.2, 0.2))
        }));
        face.extend([(0.4, -depth - 0.6), (1.4, -depth - 5.0)].map(DVec2::from));
        Self { edge, facing, roof: Vec::new(), face, anchors: vec![DVec2::ZERO] }
    }

    /// Sets an anchor on a knob of the cliff, so many metres under the edge.
    pub fn anchor_below(&mut self, drop: f64) {
        let knob = DVec2::new(0.0, -drop);
        self.face.retain(|corner| (corner.y - knob.y).abs() > 0.6);
        self.face.insert(self.face.partition_point(|corner| corner.y > knob.y), knob);
        self.anchors.push(knob);
    }

    /// Runs the foot of the cliff out as a dry floor, with an anchor `reach` metres from the edge.
    pub fn floor(&mut self, reach: f64, drop: f64) {
        self.face.retain(|corner| corner.y > 1.2 - drop);
        let shelf = [(0.3, 0.5), (1.2, 0.0), (reach + 0.6, 0.0), (reach + 1.1, -1.4)];
        let corners = shelf.into_iter().chain([(reach + 1.4, -6.0)]);
        self.face.extend(corners.map(|(x, y)| DVec2::new(x, y - drop)));
        self.anchors.push(DVec2::new(reach, -drop));
    }

    /// Roofs the road from `back` metres inland, and out to an anchor `reach` metres over the gap.
    pub fn overhang(&mut self, back: f64, reach: f64, chance: &mut Chance) {
        let tip = DVec2::new(reach, chance.halves(6.0, 7.0));
        let under = |share: f64, y: f64| (reach - share * (reach + back), y);
        let corners = [
            (-INLAND, OVERHANG_TOP),
            (reach + 0.3, OVERHANG_TOP),
            (reach + 0.9, tip.y + 1.0),
            tip.into(),
            under(0.2, tip.y + chance.tenths(-0.2, 0.2)),
            under(0.45, tip.y - chance.tenths(0.6, 1.1)),
            under(0.7, chance.tenths(4.6, 5.0)),
            (-back, 4.0),
            (-back - 1.5, 2.4),
            (-back - 1.9, 0.0),
        ];
        self.roof = corners.map(DVec2::from).into();
        self.anchors.push(tip);
    }

    pub fn has_overhang(&self) -> bool {
        !self.roof.is_empty()
    }

    pub fn to_world(&self, place: DVec2) -> DVec2 {
        self.edge + DVec2::new(self.facing * place.x, place.y)
    }

    pub fn terrain(&self) -> Terrain {
        let inland = [DVec2::new(-INLAND, 0.0)];
        let top = if self.has_overhang() { &self.roof[..] } else { &inland };
        let foot = self.face[self.face.len() - 1].x;
        let bottom = [foot, -INLAND].map(|x| DVec2::new(x, BEDROCK - self.edge.y));
        let corners = top.iter().chain([&DVec2::ZERO]).chain(&self.face).chain(&bottom);
        Terrain { outline: corners.map(|&corner| self.to_world(corner)).collect() }
    }
}

/// A stack of rock in the water, flat for `half` metres to each side of `top`.
pub fn pier(top: DVec2, half: f64, water: f64, chance: &mut Chance) -> Terrain {
    let [left, right] = [-1.0, 1.0].map(|side| {
        let shoulder = (chance.tenths(0.2, 0.5), top.y + (water - top.y) * chance.tenths(0.3, 0.6));
        [(0.0, top.y), shoulder, (0.6, water - 0.4), (1.3, water - 4.0), (1.3, BEDROCK)]
            .map(|(out, y)| DVec2::new(top.x + side * (half + out), y))
    });
    Terrain { outline: left.into_iter().rev().chain(right).collect() }
}
