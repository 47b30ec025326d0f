//! A crossing: its stonework, and the player's bridge or the wait for one.

use super::{
    frame::{Detail, Frame, Reach},
    layout::{CELL, QUAY, STREET, deck},
    streets,
};
use crate::{
    Canvas, Rect,
    colour::{AMBER, INK, TENSION, WHITE},
    miniature::{roadworks, stamp::Stamp},
    things::beam,
};
use glam::{DVec2, Vec2};
use sim::{
    beam::Beam,
    city::{BridgeState, CityMap, Project, Rush},
};

/// The most map units in a metre of height, however wide the water is.
const STEEPEST: f32 = 11.0;
/// How far from the deck a design may reach: aside, up and down. The rest is squeezed in.
const ROOM: [f32; 3] = [0.9 * CELL, 1.4 * CELL, 0.8 * CELL];
/// The most beams that are drawn of one bridge, and of all a map's.
const MOST_BEAMS: [usize; 2] = [160, 400];
/// How far a broken bridge hangs.
const DROOP: f32 = 24.0;

pub struct Site {
    pub crossing: usize,
    pub ends: [Vec2; 2],
    /// Map units to the metre, across and down.
    scale: Vec2,
    anchors: Vec<Vec2>,
}

impl Site {
    pub fn new(map: &CityMap, crossing: usize) -> Self {
        let ends = deck(map, crossing);
        let across = (ends[1].x - ends[0].x) / map.crossings()[crossing].plan.span as f32;
        let scale = Vec2::new(across, -across.min(STEEPEST));
        let mut site = Self { crossing, ends, scale, anchors: Vec::new() };
        let level = map.level(Project::Bridge(crossing), Rush::default());
        site.anchors = level.anchors().iter().map(|it| site.place(it.metres())).collect();
        site
    }

    pub fn room(&self) -> Rect {
        let [aside, up, down] = ROOM;
        Rect {
            min: self.ends[0] - Vec2::new(aside, up),
            max: self.ends[1] + Vec2::new(aside, down),
        }
    }

    fn place(&self, metres: DVec2) -> Vec2 {
        (self.ends[0] + metres.as_vec2() * self.scale).clamp(self.room().min, self.room().max)
    }

    /// The beams that are drawn. Too many are thinned evenly, and the road least.
    pub fn beams(&self, frame: &Frame) -> Vec<Beam> {
        let all = frame.city.span(self.crossing).map_or(&[][..], |span| span.design.beams());
        let most = MOST_BEAMS[0].min(MOST_BEAMS[1] / frame.bridges.len());
        let mut beams = Vec::new();
        for is_road in [true, false] {
            let room = if is_road { most / 2 } else { most - beams.len() };
            let some = all.iter().filter(|it| it.is_member() && it.is_road() == is_road);
            beams.extend(some.clone().step_by(some.count().div_ceil(room).max(1)));
        }
        beams
    }

    /// The height on the map of the road nearest the line between the banks, at `x`.
    pub fn road_at(&self, beams: &[Beam], x: f32) -> f32 {
        let roads = beams.iter().take_while(|it| it.is_road());
        let heights = roads.filter_map(|road| {
            let [a, b] = road.ends().map(|end| self.place(end.metres()));
            (a.x..b.x).contains(&x).then(|| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x))
        });
        let level = self.ends[0].y;
        heights.min_by(|a, b| (a - level).abs().total_cmp(&(b - level).abs())).unwrap_or(level)
    }

    /// The stub of street at each end, and stone under each anchor that is below the deck.
    pub fn stonework(&self, canvas: &mut Canvas, frame: &Frame) {
        let (theme, level) = (frame.theme, self.ends[0].y);
        let stone = theme.brink.mix(theme.cliff, 0.45);
        for anchor in self.anchors.iter().filter(|it| it.y > level + 1.0) {
            let on_bank = self.ends.iter().any(|end| (end.x - anchor.x).abs() < self.scale.x);
            let high = if on_bank { anchor.y - level + 7.0 } else { 14.0 };
            let foot = *anchor + Vec2::Y * if on_bank { 7.0 } else { 14.0 };
            let stamp = &mut Stamp { canvas, foot, scale: 1.0 };
            stamp.oval::<8>((0.0, 0.0), (11.0, 3.2), WHITE.alpha(0.5));
            stamp.inked([(-6.5, 0.0), (6.5, 0.0), (4.5, high), (-4.5, high)], frame.outline, stone);
            stamp.shape([(2.5, 0.0), (6.5, 0.0), (4.5, high), (2.0, high)], stone.mix(INK, 0.2));
        }
        let crossing = &frame.city.map().crossings()[self.crossing];
        for ((side, end), cell) in [-1.0, 1.0].into_iter().zip(self.ends).zip(crossing.ends) {
            let way = frame.city.map().way_to(cell).flatten();
            let stub = |length: f32, half: f32| {
                Rect::around([end - Vec2::Y * half, end + Vec2::new(side * length, half)])
            };
            canvas.rect(stub(QUAY - STREET, STREET + 1.0), streets::kerb(theme));
            if frame.reach(way) != Reach::Unbridged {
                canvas.rect(stub(QUAY, STREET - 1.0), streets::surface(theme));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, beams: &[Beam]) {
        let gauge = (1.15 / frame.look.scale.sqrt()).clamp(1.35, 2.0);
        match frame.bridges[self.crossing] {
            BridgeState::Unbuilt => self.invitation(canvas, frame),
            BridgeState::Broken => self.wreck(canvas, frame, beams, gauge),
            _ => beam::miniature(canvas, beams.iter(), gauge, |it| self.place(it)),
        }
        // One inland would only be litter on a lot, unless a back stay runs to it.
        let is_shown = |anchor: &&Vec2| {
            let mut joints = beams.iter().flat_map(Beam::ends);
            anchor.y > self.ends[0].y + 1.0 || joints.any(|it| self.place(it.metres()) == **anchor)
        };
        for &anchor in self.anchors.iter().filter(is_shown) {
            let plate = Rect::centred(anchor, Vec2::splat(4.5));
            canvas.rect(plate.inset(-frame.outline), INK);
            canvas.rect(plate, AMBER);
        }
    }

    /// The dashed outline of a bridge. It is faint while another has to be built first.
    fn invitation(&self, canvas: &mut Canvas, frame: &Frame) {
        let is_next = frame.reach(frame.city.map().crossings()[self.crossing].way) == Reach::Open;
        let ([left, right], width) = (self.ends, (1.3 / frame.look.scale).max(2.0));
        let rise = (0.2 * (right.x - left.x)).min(34.0);
        let arch =
            |share: f32| left.lerp(right, share) - Vec2::Y * 4.0 * rise * share * (1.0 - share);
        let creep = if is_next { frame.clock.lap(1.6, 0.0) } else { 0.0 };
        canvas.faded(if is_next { 1.0 } else { 0.5 }, |canvas| {
            let band = Vec2::Y * (STREET - 1.0);
            canvas.rect(Rect { min: left - band, max: right + band }, WHITE.alpha(0.25));
            let dashes = (left.distance(right) / 14.0).round().min(24.0);
            roadworks::dashes(canvas, dashes, creep, 1.4 * width, |share| left.lerp(right, share));
            roadworks::dashes(canvas, dashes, creep, width, arch);
            for share in [0.2, 0.35, 0.5, 0.65, 0.8] {
                canvas.bar(left.lerp(right, share), arch(share), 0.6 * width, WHITE.alpha(0.45));
            }
        });
        if is_next {
            self.barriers(canvas, frame);
        }
    }

    /// It parts in the middle, or beside its tower, and what is near the break hangs down.
    fn wreck(&self, canvas: &mut Canvas, frame: &Frame, beams: &[Beam], gauge: f32) {
        let [left, right] = self.ends;
        let share = if frame.city.skyspan(self.crossing).is_some() { 0.24 } else { 0.48 };
        let (gap, reach) = (left.lerp(right, share), share * (right.x - left.x));
        let side = |at: DVec2| self.place(at).x < gap.x;
        let whole =
            beams.iter().filter(|it| side(it.ends()[0].metres()) == side(it.ends()[1].metres()));
        beam::miniature(canvas, whole, gauge, |metres| {
            let at = self.place(metres);
            let near = (1.0 - (at.x - gap.x).abs() / reach).max(0.0);
            at + Vec2::new(6.0 * (at.x - gap.x).signum(), DROOP) * near
        });
        let splash = gap + Vec2::Y * (DROOP + 14.0 + frame.clock.sway(1.5, 0.0));
        canvas.bar(splash - Vec2::X * 15.0, splash + Vec2::X * 15.0, 2.0, WHITE.alpha(0.6));
        for (from, to) in [((-9.0, 0.0), (-2.0, -10.0)), ((2.0, 0.0), (12.0, -4.0))] {
            canvas.bar(splash + Vec2::from(from), splash + Vec2::from(to), 2.5 * gauge, INK);
        }
        self.barriers(canvas, frame);
        let size = (7.5 / frame.look.scale).max(10.0);
        let badge = gap - Vec2::Y * (size + 6.0 + 1.5 * frame.clock.sway(2.2, 0.0));
        canvas.circle(badge, size + frame.outline, WHITE);
        canvas.circle(badge, size, TENSION);
        canvas.icon("warning", badge - Vec2::Y * 0.08 * size, 1.3 * size, WHITE);
    }

    fn barriers(&self, canvas: &mut Canvas, frame: &Frame) {
        let scale = if frame.detail == Detail::Far { 1.6 } else { 1.3 };
        for (side, end) in [-1.0, 1.0].into_iter().zip(self.ends) {
            roadworks::barrier(canvas, end + Vec2::X * side * 2.0, scale);
        }
    }
}
