//! Where the joints fall along a run of beams and along an arc.

use super::{Beam, GRID, MAX_BEAMS};
use crate::{
    geometry::{DVec2, Point},
    material::Material,
};

/// An arc's beams are no longer than this, in metres, so that even a cable's looks curved.
const ARC_PIECE: f64 = 4.0;

fn chain(joints: impl Iterator<Item = Point>, material: Material) -> Vec<Beam> {
    let joints = Vec::from_iter(joints);
    joints.windows(2).map(|ends| Beam::new(ends[0], ends[1], material)).collect()
}

/// The point `share` of the way along, measured from the nearer end so that both halves round alike.
fn part_way(from: Point, to: Point, share: f64) -> Point {
    let (near, far, share) = if share <= 0.5 { (from, to, share) } else { (to, from, 1.0 - share) };
    near.shifted(Point::nearest(near.offset_to(far).metres() * share))
}

/// The fewest pieces, none longer than `longest`, that could cover `length`.
fn fewest(length: f64, longest: f64) -> usize {
    ((length / longest - 1e-9).ceil() as usize).clamp(1, MAX_BEAMS + 1)
}

/// The fewest beams that join two points in a straight line. Their joints are on the grid if that
/// is wanted and takes no more beams.
pub(super) fn run(from: Point, to: Point, material: Material, grid: bool) -> Vec<Beam> {
    let span = from.offset_to(to);
    let divided = |pieces: usize, steps: usize| {
        let step = |joint: usize| (2 * joint * steps + pieces) / (2 * pieces);
        let joints = (0..=pieces).map(|joint| {
            let step = if 2 * joint <= pieces { step(joint) } else { steps - step(pieces - joint) };
            part_way(from, to, step as f64 / steps as f64)
        });
        chain(joints, material)
    };
    let pieces = fewest(span.metres().length(), material.properties().longest);
    let grid_steps = if grid { grid_steps(span) } else { 0 };
    [(pieces, grid_steps), (pieces, pieces)]
        .into_iter()
        .filter(|(pieces, steps)| steps >= pieces)
        .map(|(pieces, steps)| divided(pieces, steps))
        .find(|beams| !beams.iter().any(Beam::is_too_long))
        // Rounding to centimetres took a beam past its limit.
        .unwrap_or_else(|| divided(pieces + 1, pieces + 1))
}

/// How many equal steps from grid point to grid point make up `span`; zero if it is off the grid.
fn grid_steps(span: Point) -> usize {
    let cell = (GRID * Point::PER_METRE) as u32;
    let (mut a, mut b) = (span.x.unsigned_abs(), span.y.unsigned_abs());
    while b != 0 {
        (a, b) = (b, a % b);
    }
    if a.is_multiple_of(cell) { (a / cell) as usize } else { 0 }
}

/// The way that a shape rises from a chord: up, or to the right of a steep one.
pub(super) fn rising(from: Point, to: Point) -> DVec2 {
    let span = from.offset_to(to).metres().abs();
    if span.x >= span.y { DVec2::Y } else { DVec2::X }
}

/// A parabola, the shape that carries an even load without bending, `bulge` metres off the middle
/// of its chord. Its joints stand at `stations` (each an x in centimetres, in rising order) if the
/// material reaches that far, so that posts and hangers to the road come out upright.
pub(super) fn arc(
    [from, to]: [Point; 2],
    bulge: f64,
    material: Material,
    stations: &[i32],
) -> Vec<Beam> {
    let (from, to) = (from.min(to), from.max(to));
    let rise = rising(from, to) * bulge;
    let through = |shares: Vec<f64>| {
        let shares = [0.0].into_iter().chain(shares).chain([1.0]);
        let joints = shares.map(|share| {
            part_way(from, to, share).shifted(Point::nearest(rise * 4.0 * share * (1.0 - share)))
        });
        chain(joints, material)
    };
    let span = from.offset_to(to).metres();
    let between = stations.iter().filter(|&&x| from.x < x && x < to.x);
    let shares = between.map(|&x| from.offset_to(Point::new(x, 0)).metres().x / span.x);
    let aligned = through(shares.collect());
    if aligned.len() > 2 && rise.x == 0.0 && !aligned.iter().any(Beam::is_too_long) {
        return aligned;
    }
    // The ends of a parabola are its steepest part, and leave along the chord ± 4 × the rise.
    let steepest = (span + rise * 4.0).length().max((span - rise * 4.0).length());
    let pieces = fewest(steepest, ARC_PIECE.min(material.properties().longest)).max(3);
    through((1..pieces).map(|joint| joint as f64 / pieces as f64).collect())
}

/// A Warren truss on `chord`: a triangle `height` metres tall on each beam, and a beam between the
/// tips of neighbours.
pub(super) fn warren(chord: &[Beam], height: f64, material: Material) -> Vec<Beam> {
    let mut tips: Vec<(Point, Point)> = Vec::new();
    for beam in chord {
        let tip =
            part_way(beam.a, beam.b, 0.5).shifted(Point::nearest(rising(beam.a, beam.b) * height));
        tips.extend(beam.ends().map(|foot| (foot, tip)));
    }
    tips.sort_unstable();
    let legs = tips.iter().map(|&(foot, tip)| Beam::new(foot, tip, material));
    let neighbours = tips.chunk_by(|one, other| one.0 == other.0).filter(|meet| meet.len() == 2);
    legs.chain(neighbours.flat_map(|meet| run(meet[0].1, meet[1].1, material, false))).collect()
}
