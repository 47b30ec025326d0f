//! The terrain and the water, as things that fall meet them.

use crate::{
    geometry::{DVec2, share_along},
    level::Level,
};

/// How far under everything in a level a thing is gone for good, in metres.
const ABYSS_DEPTH: f64 = 30.0;

#[derive(Debug)]
pub struct Land {
    /// Every outline's edges, each with rock on its right.
    pub edges: Vec<[DVec2; 2]>,
    /// The height of the water's surface; −∞ on a dry level.
    pub water: f64,
    /// The height below which nothing is simulated.
    pub abyss: f64,
}

/// The nearest rock face to a place.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// In metres; negative inside the rock.
    pub clearance: f64,
    /// The way out of the rock.
    pub normal: DVec2,
}

impl Land {
    /// `built` holds every joint, so that the abyss is below them all.
    pub fn new(level: &Level, built: &[DVec2]) -> Self {
        let mut edges = Vec::new();
        for terrain in &level.terrain {
            let clockwise = terrain.signed_area() < 0.0;
            let sides = terrain.sides().filter(|(a, b)| a != b);
            edges.extend(sides.map(|(a, b)| if clockwise { [a, b] } else { [b, a] }));
        }
        let abyss = built.iter().map(|joint| joint.y).fold(level.bottom(), f64::min) - ABYSS_DEPTH;
        Self { edges, water: level.water.unwrap_or(f64::NEG_INFINITY), abyss }
    }

    pub fn face(&self, place: DVec2) -> Face {
        let (mut nearest, mut away, mut side) = (f64::INFINITY, DVec2::ZERO, DVec2::X);
        let mut winding = 0;
        for &[a, b] in &self.edges {
            let offset = place - a.lerp(b, share_along(a, b, place));
            if offset.length_squared() < nearest {
                (nearest, away, side) = (offset.length_squared(), offset, b - a);
            }
            let rising = b.y > place.y;
            if (a.y > place.y) != rising && ((b - a).perp_dot(place - a) > 0.0) == rising {
                winding += if rising { 1 } else { -1 };
            }
        }
        let clearance = if winding == 0 { nearest.sqrt() } else { -nearest.sqrt() };
        // On the face itself, the offset is only rounding and gives no direction.
        let on_face = nearest < 1e-12 || self.edges.is_empty();
        Face { clearance, normal: if on_face { side.perp().normalize() } else { away / clearance } }
    }
}
