//! Classic forms fitted to a site: trusses, arches, trestles and stays, to be thinned by force.
//!
//! A form is a scatter of joints about the road, joined by the shortest beams that do not cross.

use super::{
    roads,
    sizing::pruned,
    task::Task,
    tidy::{clash, grazes},
};
use crate::{
    beam::Beam,
    design::{Design, GRID, sorted},
    dice::Dice,
    geometry::{DVec2, Point},
    level::GRAZE,
    material::Material,
};

/// The depths of a truss that are tried, in metres.
const DEPTHS: [f64; 7] = [1.5, 2.0, 2.0, 2.5, 3.0, 3.5, 4.5];
/// The least room between a new joint and any other, in metres.
const ROOM: f64 = 1.0;
/// An anchor this far above the road is one to hang it from, in metres.
const OVERHEAD: f64 = 2.0;

pub(super) struct Form<'a> {
    task: &'a Task,
    beams: Vec<Beam>,
    joints: Vec<Point>,
    /// Every road, the level's own too, from left to right.
    road: Vec<Beam>,
    /// What new beams are made of until a trial has shown their forces: the stiffest on offer.
    stiff: Option<Material>,
}

impl<'a> Form<'a> {
    /// `own` with its road finished, in `spare` more pieces than it needs.
    pub fn new(task: &'a Task, own: &[Beam], spare: usize, dice: &mut Dice) -> Self {
        let beams = [own, &roads::missing(task, own, spare, dice)].concat();
        let all = || beams.iter().chain(task.level.prebuilt());
        let mut road = Vec::from_iter(all().filter(|beam| beam.is_road()).copied());
        road.sort_unstable();
        let joints =
            sorted(all().filter(|it| it.is_member()).flat_map(Beam::ends).chain(task.fixed()));
        let stiff = task.choices(false).into_iter().rfind(|it| !it.properties().tension_only);
        Self { task, beams, joints, road, stiff }
    }

    /// Any form at all, on whatever has been built.
    pub fn any(task: &'a Task, own: &[Beam], dice: &mut Dice) -> Design {
        let tries_leaves = own.is_empty() && !task.level.openings().is_empty() && dice.one_in(2);
        if let Some(design) = tries_leaves.then(|| super::leaves::any(task, dice)).flatten() {
            return design;
        }
        let mut form = Self::new(task, own, dice.pick(&[0, 0, 0, 1, 1, 2]), dice);
        let has_cable = task.materials().contains(&Material::Cable);
        let is_rationed =
            form.stiff.is_none_or(|it| crate::design::pieces(&task.level, it).is_some());
        if dice.one_in(2) {
            form.add_trunks(dice.pick(&[0.4, 0.5, 0.6]));
        }
        match dice.below(if has_cable { 8 + 4 * usize::from(is_rationed) } else { 6 }) {
            0 => form.brace(dice.pick(&[4.0, 8.0])),
            1..6 => {
                let depth = dice.pick(&DEPTHS) * dice.pick(&[1.0, -1.0]);
                form.add_chord(depth, dice.pick(&[0.0, 0.0, 0.5, 1.0, -0.8]), !dice.one_in(3));
                form.brace(dice.pick(&[4.0, 5.5, 8.0]));
            }
            kind if kind % 2 == 0 => {
                form.add_masts(dice.pick(&[4.0, 5.0, 6.0, 8.0]), dice.one_in(2))
            }
            _ => form.add_sling(dice.pick(&DEPTHS) * dice.pick(&[1.0, -1.0, -1.0])),
        }
        if has_cable && !dice.one_in(4) {
            form.add_stays();
        }
        form.add_machinery(dice);
        form.design()
    }

    pub fn design(self) -> Design {
        pruned(self.beams, &self.task.fixed())
    }

    fn deck(&self) -> Vec<Point> {
        sorted(self.road.iter().flat_map(Beam::ends))
    }

    fn nearest_on_deck(&self, point: Point) -> Option<Point> {
        self.deck().into_iter().min_by_key(|it| ((it.x - point.x).abs(), (it.y - point.y).abs()))
    }

    /// A joint `rise` metres above `foot`, or as far that way as the rock and the zones allow.
    fn add_joint(&mut self, foot: DVec2, rise: f64) -> Option<Point> {
        let level = &self.task.level;
        let is_clear = |place: DVec2| {
            let in_zone =
                level.no_build().iter().any(|zone| crate::design::enters(zone, foot, place));
            !in_zone && level.terrain.iter().all(|ground| ground.depth(place) < -GRAZE)
        };
        let steps = (rise.abs() / GRID).round() as i32;
        let heights = (2..=steps).rev().map(|step| f64::from(step) * GRID * rise.signum());
        let joint = heights
            .map(|it| self.task.on_grid(foot + DVec2::Y * it))
            .find(|it| is_clear(it.metres()))?;
        let is_crowded = self.joints.iter().any(|it| it.metres().distance(joint.metres()) < ROOM);
        (!is_crowded && !self.beams.iter().any(|beam| grazes(beam, joint)))
            .then(|| *self.joints.push_mut(joint))
    }

    /// How far along the road a place is from its middle, from 0 to 1.
    fn outwardness(&self, x: f64) -> f64 {
        let deck = self.deck();
        let [left, right] = [deck.first(), deck.last()].map(|it| it.map_or(x, |it| it.metres().x));
        ((2.0 * x - left - right) / (right - left).max(1.0)).abs()
    }

    /// A row of joints, between the road's or over them. A `bow` of 1 brings it to the road at the
    /// ends, and a negative one makes it deepest there, as an arch is.
    pub fn add_chord(&mut self, depth: f64, bow: f64, staggered: bool) -> Vec<(DVec2, Point)> {
        let (fixed, deck) = (self.task.level.anchors(), self.deck());
        let feet = match staggered {
            true => Vec::from_iter(self.road.iter().map(Beam::middle)),
            false => deck.iter().filter(|it| !fixed.contains(it)).map(|it| it.metres()).collect(),
        };
        let raise = |foot: DVec2| {
            let out = self.outwardness(foot.x);
            let share = 1.0 - bow * out * out + bow.min(0.0) / 2.0;
            Some((foot, self.add_joint(foot, (depth * share).abs().max(1.0).copysign(depth))?))
        };
        feet.into_iter().filter_map(raise).collect()
    }

    /// A joint part of the way from each low anchor up to the road, for struts to branch from.
    pub fn add_trunks(&mut self, share: f64) {
        let deck = self.deck();
        let (Some(first), Some(last)) = (deck.first(), deck.last()) else { return };
        for &anchor in self.task.level.anchors() {
            let Some(above) = self.nearest_on_deck(anchor) else { continue };
            let depth = above.metres().y - anchor.metres().y;
            // From a cliff they lean out over the gap.
            let lean =
                f64::from(i8::from(anchor.x <= first.x + 100) - i8::from(anchor.x >= last.x - 100));
            if depth > 3.0 {
                let foot = DVec2::new(anchor.metres().x + lean * 2.5, above.metres().y);
                self.add_joint(foot, -depth * share);
            }
        }
    }

    fn add(&mut self, beam: Beam) {
        let is_new = !self.beams.iter().any(|it| it.ends() == beam.ends());
        if is_new
            && self.task.allows(&beam)
            && !self.joints.iter().any(|&joint| grazes(&beam, joint))
        {
            self.beams.push(beam);
        }
    }

    /// Joins the joints with the shortest beams that cross no others, up to `reach` metres long.
    pub fn brace(&mut self, reach: f64) {
        let Some(material) = self.stiff else { return };
        let (joints, anchors) = (sorted(self.joints.iter().copied()), self.task.level.anchors());
        let longest = (reach * Point::PER_METRE) as i32;
        let pairs = joints.iter().enumerate().flat_map(|(index, &from)| {
            let onward = joints[index + 1..].iter().take_while(move |to| to.x - from.x <= longest);
            onward.map(move |&to| Beam::new(from, to, material))
        });
        let is_useful = |beam: &Beam| {
            beam.length() <= reach && !beam.ends().iter().all(|end| anchors.contains(end))
        };
        let mut beams = Vec::from_iter(pairs.filter(is_useful));
        // Of a bay's two diagonals, both sides take the one that a load pulls on.
        let key = |beam: &Beam| {
            let [low, high] = beam.foot_and_eyelet().map(|end| self.outwardness(end.metres().x));
            ((beam.length() * 1000.0).round() as u32, low > high)
        };
        beams.sort_by_cached_key(key);
        for beam in beams {
            let mut built =
                self.beams.iter().chain(self.task.level.prebuilt()).filter(|it| it.is_member());
            if !built.any(|other| clash(&beam, other)) {
                self.add(beam);
            }
        }
    }

    /// Cables from each high anchor to the joints of the road on its side.
    pub fn add_stays(&mut self) {
        let is_high = |it: &Point| {
            self.nearest_on_deck(*it).is_some_and(|deck| deck.offset_to(*it).metres().y > OVERHEAD)
        };
        self.hang_from(&Vec::from_iter(self.task.fixed().into_iter().filter(is_high)));
    }

    fn hang_from(&mut self, tops: &[Point]) {
        let anchors = self.task.level.anchors();
        for joint in self.deck().into_iter().filter(|joint| !anchors.contains(joint)) {
            let away = |top: &Point| (top.x - joint.x).abs();
            let nearest = tops.iter().map(away).min();
            for top in tops.iter().filter(|top| Some(away(top)) == nearest) {
                self.add(Beam::new(*top, joint, Material::Cable));
            }
        }
    }

    /// Masts on the piers or at the road's ends, with stays to the road and back to the anchors.
    fn add_masts(&mut self, height: f64, on_piers: bool) {
        let (Some(material), deck) = (self.stiff, self.deck()) else { return };
        let (Some(&first), Some(&last)) = (deck.first(), deck.last()) else { return };
        let anchors = self.task.level.anchors();
        let piers =
            Vec::from_iter(anchors.iter().filter(|it| first.x + 200 < it.x && it.x < last.x - 200));
        let mut feet = vec![first, last];
        if on_piers && !piers.is_empty() {
            let legs = Vec::from_iter(
                piers.iter().filter_map(|&&pier| Some((pier, self.nearest_on_deck(pier)?))),
            );
            legs.iter().for_each(|&(pier, foot)| self.add(Beam::new(pier, foot, material)));
            feet = sorted(legs.into_iter().map(|(_, foot)| foot));
        }
        let mut tops = Vec::new();
        for foot in feet {
            let Some(top) =
                self.add_joint(foot.metres(), height.min(material.properties().longest))
            else {
                continue;
            };
            self.add(Beam::new(foot, top, material));
            let is_behind = |it: &&Point| {
                it.y >= foot.y
                    && (it.x < foot.x) == (foot.x < first.x.midpoint(last.x))
                    && it.x != foot.x
            };
            let ends = [first, last].into_iter().filter(|_| on_piers);
            for anchor in Vec::from_iter(anchors.iter().filter(is_behind).copied().chain(ends)) {
                self.add(Beam::new(top, anchor, Material::Cable));
            }
            tops.push(top);
        }
        self.hang_from(&tops);
    }

    /// A bow over the road or a cable slung under it, with posts between and crossed cables.
    fn add_sling(&mut self, depth: f64) {
        let (Some(stiff), deck) = (self.stiff, self.deck()) else { return };
        let (Some(&first), Some(&last)) = (deck.first(), deck.last()) else { return };
        let posts = self
            .add_chord(depth, 1.0, false)
            .into_iter()
            .map(|(foot, tip)| (Point::nearest(foot), tip));
        let posts = Vec::from_iter([(first, first)].into_iter().chain(posts).chain([(last, last)]));
        for &[(foot, tip), (next_foot, next_tip)] in posts.array_windows() {
            self.add(Beam::new(foot, tip, stiff));
            self.add(Beam::new(tip, next_tip, if depth > 0.0 { stiff } else { Material::Cable }));
            self.add(Beam::new(foot, next_tip, Material::Cable));
            self.add(Beam::new(tip, next_foot, Material::Cable));
        }
    }

    /// Where the bridge has to open: a drive or two from the anchors, and a latch for it to part at.
    fn add_machinery(&mut self, dice: &mut Dice) {
        let (materials, deck, fixed) = (self.task.materials(), self.deck(), self.task.fixed());
        let drives =
            Vec::from_iter(materials.iter().copied().filter(|it| it.drive_limit().is_some()));
        if self.task.level.openings().is_empty() || deck.is_empty() || fixed.is_empty() {
            return;
        }
        let used = sorted(self.beams.iter().chain(self.task.level.prebuilt()).flat_map(Beam::ends));
        let mut parts = Vec::new();
        if !drives.is_empty() {
            let (material, stroke) = (dice.pick(&drives), dice.pick(&[-50, -40, -25, 25, 40, 50]));
            let all = fixed
                .iter()
                .flat_map(|&from| used.iter().map(move |&to| Beam::new(from, to, material)));
            let fits = |it: &Beam| {
                self.task.allows(it)
                    && !self.road.iter().any(|road| clash(it, road) && it.a.y == it.b.y)
            };
            let fitting = Vec::from_iter(all.filter(fits));
            parts.extend((!fitting.is_empty()).then(|| dice.pick(&fitting).set_to(stroke)));
            // A strut from the drive's anchor would hold the bridge shut.
            let feet = Vec::from_iter(fixed.iter().filter(|it| !deck.contains(it)));
            self.beams.retain(|beam| !beam.ends().iter().any(|end| feet.contains(&end)));
        }
        for material in [Material::Latch, Material::Ballast] {
            if materials.contains(&material) && !dice.one_in(3) {
                let joint = dice.pick(if material == Material::Latch { &deck } else { &used });
                parts.push(Beam::new(joint, joint, material));
            }
        }
        if let Some(mirror) = self.task.mirror().filter(|_| !dice.one_in(3)) {
            parts.extend(parts.clone().into_iter().map(|part| mirror.beam(part)));
        }
        parts.retain(|part| self.task.allows(part));
        self.beams.splice(..0, parts);
    }
}
