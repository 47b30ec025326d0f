//! The edit that each tool would make.

use super::{
    Beam, DesignError, Feedback, NoEffect,
    board::{Board, sorted},
    edit::Edit,
    joining::{cut, stretches},
    mirror::Mirror,
    shapes,
};
use crate::{geometry::Point, material::Material};

/// The heights that auto-triangulate tries, as shares of the average beam: above, then below.
const TRUSS_HEIGHTS: [f64; 6] = [0.6, 0.45, -0.6, -0.45, 0.3, -0.3];

/// How the player has set the tools.
#[derive(Clone, Copy, Debug)]
pub(super) struct ToolSettings {
    pub material: Material,
    pub grid: bool,
    pub mirror: Option<Mirror>,
}

impl Board {
    /// A straight run of beams. What looks joined is joined: the run takes in each joint that it
    /// passes through, and splits a beam that it ends on.
    pub fn build(&self, settings: ToolSettings, from: Point, to: Point) -> Edit {
        let mut line = Beam::new(from, to, settings.material);
        if let Some(twin) = settings.mirror.map(|mirror| mirror.beam(line))
            && from.y == to.y
            && !settings.material.is_one_piece()
            && twin.a < line.b
            && line.a < twin.b
        {
            // A level run past the middle would overlap its twin, so the two become one.
            let whole = Beam::new(line.a.min(twin.a), line.b.max(twin.b), settings.material);
            if self
                .check_beams(&shapes::run(whole.a, whole.b, settings.material, settings.grid))
                .is_ok()
            {
                line = whole;
            }
        }
        self.draw(settings, line, |line| {
            let stretches = stretches(&line, self.joints());
            let run = |stretch: &Beam| match self.prebuilt.between(stretch.a, stretch.b) {
                Some(prebuilt) => vec![prebuilt],
                None if settings.material.is_one_piece() => vec![*stretch],
                None => shapes::run(stretch.a, stretch.b, settings.material, settings.grid),
            };
            (stretches.iter().flat_map(run).collect(), stretches)
        })
    }

    pub fn arc(&self, settings: ToolSettings, ends: [Point; 2], bulge: f64) -> Edit {
        let road = self.all_beams().filter(|beam| beam.is_road());
        let mut stations = Vec::from_iter(road.flat_map(Beam::ends).map(|joint| joint.x));
        stations.sort_unstable();
        stations.dedup();
        let chord = Beam::new(ends[0], ends[1], settings.material);
        let sideways = shapes::rising(chord.a, chord.b).x != 0.0;
        self.joined(self.draw(settings, chord, |line| {
            let bulge = if sideways && line != chord { -bulge } else { bulge };
            (shapes::arc(line.ends(), bulge, settings.material, &stations), Vec::new())
        }))
    }

    /// Draws a shape along `line`, and along its twin where the site has room for that. `shape`
    /// gives the beams to lay and the beams that they take the place of.
    fn draw(
        &self,
        settings: ToolSettings,
        line: Beam,
        shape: impl Fn(Beam) -> (Vec<Beam>, Vec<Beam>),
    ) -> Edit {
        let (mut laid, mut covered) = shape(line);
        let mut ends = line.ends().to_vec();
        if let Some(twin) =
            settings.mirror.map(|mirror| mirror.beam(line)).filter(|twin| *twin != line)
        {
            let (twin_laid, twin_covered) = shape(twin);
            if self.check_beams(&twin_laid).is_ok() {
                laid.extend(twin_laid);
                covered.extend(twin_covered);
                ends.extend(twin.ends());
            }
        }
        ends.retain(|end| self.joints().binary_search(end).is_err());
        ends.sort_unstable();
        let (mut cleared, pieces) = cut(self.design().beams(), &ends);
        let uncovered = |piece: &Beam| covered.iter().all(|other| other.ends() != piece.ends());
        laid.extend(pieces.into_iter().filter(uncovered));
        cleared.extend(covered);
        self.edit(&cleared, laid)
    }

    pub fn split(&self, settings: ToolSettings, beam: Beam, at: Point) -> Edit {
        let (mut beams, mut points) = (vec![beam], vec![at]);
        if let Some(mirror) = settings.mirror {
            let twin = self.design().between(mirror.point(beam.a), mirror.point(beam.b));
            beams.extend(twin.filter(|twin| *twin != beam));
            points.push(mirror.point(at));
        }
        points.sort_unstable();
        let (cleared, pieces) = cut(&beams, &points);
        self.edit(&cleared, pieces)
    }

    pub fn erase(&self, settings: ToolSettings, beams: &[Beam]) -> Edit {
        let twins =
            settings.mirror.iter().flat_map(|mirror| beams.iter().map(|beam| mirror.beam(*beam)));
        self.edit(&Vec::from_iter(twins.chain(beams.iter().copied())), Vec::new())
    }

    /// Moves each joint to the place that `moved` gives it. Joints that meet become one.
    pub fn shift(&self, moved: impl Fn(Point) -> Point) -> Edit {
        let changes = self.design().beams().iter().map(|&beam| (beam, beam.mapped(&moved)));
        let (cleared, mut laid): (Vec<_>, Vec<_>) = changes.filter(|(old, new)| old != new).unzip();
        laid.retain(|beam| !beam.has_vanished());
        self.joined(self.edit(&cleared, laid))
    }

    /// Takes away `cleared` and builds `beams`. The mirror does the same on its other side, but only
    /// if the twins fit and keep to that side: otherwise it leaves that side alone.
    pub fn stamp(&self, settings: ToolSettings, cleared: &[Beam], beams: &[Beam]) -> Edit {
        let (mut cleared, mut laid) = (cleared.to_vec(), beams.to_vec());
        if let Some(mirror) = settings.mirror {
            let sides =
                beams.iter().flat_map(Beam::ends).map(|end| end.x.cmp(&mirror.point(end).x));
            let straddles =
                sides.clone().any(|side| side.is_lt()) && sides.clone().any(|side| side.is_gt());
            let twins = |beams: &[Beam]| Vec::from_iter(beams.iter().map(|&it| mirror.beam(it)));
            if !straddles && self.check_beams(&twins(beams)).is_ok() {
                laid.extend(twins(beams));
                cleared.extend(twins(&cleared));
            }
        }
        self.joined(self.edit(&cleared, laid))
    }

    /// A Warren truss on `selection` or, if that is empty, on the road that is in no triangle yet.
    pub fn triangulate(
        &self,
        settings: ToolSettings,
        selection: &[Beam],
    ) -> Result<Edit, Feedback> {
        let mut chord = if selection.is_empty() { self.bare_road() } else { selection.to_vec() };
        if let Some(mirror) = settings.mirror {
            let twins = chord.iter().map(|&beam| mirror.beam(beam));
            chord.extend(Vec::from_iter(twins.filter_map(|t| self.design().between(t.a, t.b))));
            chord.sort_unstable();
            chord.dedup();
        }
        chord.retain(|beam| !beam.material.is_one_piece());
        if chord.is_empty() {
            let has_road = self.all_beams().any(|beam| beam.is_road());
            let why = if has_road { NoEffect::AlreadyBraced } else { NoEffect::NoRoad };
            return Err(Feedback::NoEffect(why));
        }
        // A beam that a changed level has made illegal may be of any length.
        if chord.iter().any(|beam| beam.length() > Material::Cable.properties().longest) {
            return Err(Feedback::Refused(DesignError::TooLong));
        }
        let braces = |material: &Material| {
            let properties = material.properties();
            !properties.carries_wheels && !properties.tension_only && !material.is_one_piece()
        };
        let supplied = |material: &Material| self.level.supplies_material(*material);
        let material =
            [settings.material].into_iter().chain(Material::ALL).filter(braces).find(supplied);
        let material = material.ok_or(Feedback::NoEffect(NoEffect::NoBrace))?;
        let average = chord.iter().map(Beam::length).sum::<f64>() / chord.len() as f64;
        let truss = |share: f64| {
            let height = match average * share {
                height if settings.grid && height.abs() > super::GRID => {
                    super::snap::to_grid(height)
                }
                height => height,
            };
            let mut beams = shapes::warren(&chord, height, material);
            beams
                .retain(|beam| beam.a != beam.b && self.design().between(beam.a, beam.b).is_none());
            let edit = self.edit(&[], beams);
            if edit.is_empty() {
                Err(Feedback::NoEffect(NoEffect::AlreadyBraced))
            } else {
                self.check(&edit).map(|()| edit).map_err(Feedback::Refused)
            }
        };
        TRUSS_HEIGHTS[1..].iter().fold(truss(TRUSS_HEIGHTS[0]), |found, &share| match found {
            Err(error @ Feedback::Refused(_)) => truss(share).or(Err(error)),
            settled => settled,
        })
    }

    fn bare_road(&self) -> Vec<Beam> {
        let mut links = Vec::from_iter(self.all_beams().flat_map(|b| [(b.a, b.b), (b.b, b.a)]));
        links.sort_unstable();
        let in_a_triangle = |beam: &Beam| {
            let first = links.partition_point(|link| link.0 < beam.a);
            let mut from_a = links[first..].iter().take_while(|link| link.0 == beam.a);
            from_a.any(|&(_, third)| links.binary_search(&(beam.b, third)).is_ok())
        };
        let road = self.all_beams().filter(|beam| beam.is_road());
        road.filter(|beam| !in_a_triangle(beam)).copied().collect()
    }

    /// The joints of `beams` that the player may move, in order.
    pub fn free_joints(&self, beams: &[Beam]) -> Vec<Point> {
        sorted(beams.iter().flat_map(Beam::ends).filter(|&joint| !self.is_fixed(joint)))
    }
}
