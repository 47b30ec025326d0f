//! The drafting board, driven as a player drives it.

mod legality;
mod parts;
mod properties;
mod thumbs;
mod tools;

use super::*;
use crate::{
    geometry::{Area, DVec2},
    level::{BridgeSite, Level, Site, Supply, Terrain},
    material::{
        Material,
        Material::{Cable, Road, Steel, Wood},
    },
};
use std::sync::Arc;

type Place = (f64, f64);

/// A phone in portrait that shows 15 m.
const METRES_PER_DP: f64 = 15.0 / 390.0;

fn point(place: Place) -> Point {
    Point::nearest(place.into())
}

fn beam(from: Place, to: Place, material: Material) -> Beam {
    Beam::new(point(from), point(to), material)
}

/// A 12 m gap between upright banks, with every material on offer.
fn gap() -> Level {
    let bank = |edge: f64, far: f64| Terrain {
        outline: [(edge, 0.0), (far, 0.0), (far, -20.0), (edge, -20.0)].map(DVec2::from).into(),
    };
    Level {
        frame: Area::between(DVec2::new(-6.0, -8.0), DVec2::new(18.0, 8.0)),
        terrain: vec![bank(0.0, -100.0), bank(12.0, 100.0)],
        site: Site::Bridge(BridgeSite {
            anchors: [(0.0, 0.0), (12.0, 0.0), (0.0, -3.0), (12.0, -3.0)].map(point).into(),
            supplies: Material::ALL.map(|material| Supply { material, pieces: None }).into(),
            ..BridgeSite::default()
        }),
        ..Level::default()
    }
}

fn gap_with(change: impl FnOnce(&mut BridgeSite)) -> Level {
    let mut level = gap();
    change(level.bridge_mut().unwrap());
    level
}

fn open(level: Level, beams: &[Beam]) -> Drafting {
    Drafting::new(Arc::new(level), beams.to_vec().into())
}

fn finger(at: impl Into<DVec2>) -> Aim {
    Aim { at: at.into(), metres_per_dp: METRES_PER_DP, touch: true }
}

fn mouse(at: Place) -> Aim {
    Aim { touch: false, ..finger(at) }
}

fn road() -> [Beam; 3] {
    [0.0, 4.0, 8.0].map(|x| beam((x, 0.0), (x + 4.0, 0.0), Road))
}

impl Drafting {
    fn stroke(&mut self, from: Place, to: Place) {
        assert!(self.press(finger(from)), "nothing to hold at {from:?}");
        self.drag(finger(DVec2::from(from).midpoint(to.into())));
        self.release(finger(to));
    }

    fn tap(&mut self, aim: Aim) {
        if self.press(aim) { self.release(aim) } else { self.tap_beside(aim) }
    }

    fn last_feedback(&mut self) -> Option<Feedback> {
        self.drain_feedback().last()
    }

    #[track_caller]
    fn assert_holds(&self, beams: &[&[Beam]]) {
        assert_eq!(self.design(), &beams.concat().into());
    }
}
