//! The daily bridge. It is laid out from left to right, and half the time turned round at the end.

use super::{
    Twist::{self, *},
    traffic::vehicles,
    week::{SUNDAY, on_day},
};
use crate::{
    beam::Beam,
    geometry::{Area, DVec2, Point},
    landscape::{
        Chance, Scenery,
        gorge::{self, Bank, OVERHANG_TOP},
        traffic,
    },
    level::{BridgeSite, District, Level, Site, Supply, Terrain},
    material::Material::{self, Cable, ReinforcedRoad, Road, Steel, Wood},
};

const TWISTS: [Twist; 8] = [Channel, LowCeiling, Ration, Cables, Masts, OneSided, Oncoming, Ruin];
/// From the road to a no-build zone that runs along it, in metres.
const CLEARANCE: f64 = 0.5;
/// How far a one-sided bridge ends from the far bank and above it, in metres. Traffic drops off.
const LAST_STEP: DVec2 = DVec2::new(0.2, -0.3);
/// The widest gap, in metres, that is left to wood and plain road alone.
const TIMBER_SPAN: f64 = 14.0;
/// A gap of more metres than this gets more to build from.
const WIDE_SPAN: f64 = 20.0;

/// The id, name, brief, budget and solution are left for the caller.
pub fn crossing(seed: u64, difficulty: u32) -> (Level, Twist) {
    let (day, mut chance) = (difficulty.min(SUNDAY), Chance::new(seed));
    let twist = chance.pick(&TWISTS);
    let mut draft = Draft::new(twist, day, chance);
    match twist {
        Channel => draft.channel(),
        LowCeiling => draft.low_ceiling(),
        Ration => draft.ration(),
        Cables => draft.cables(),
        Masts => draft.masts(),
        OneSided => draft.one_sided(),
        Ruin => draft.ruin(),
        _ => draft.open_site(),
    }
    (draft.finish(twist), twist)
}

/// Lengths are in metres.
struct Draft {
    chance: Chance,
    span: f64,
    water: f64,
    banks: [Bank; 2],
    /// The stretch of each bank that the traffic uses.
    approach: f64,
    /// How far above the higher bank the frame reaches.
    headroom: f64,
    pier: Option<Terrain>,
    /// From where to where the water is open.
    fairway: [f64; 2],
    site: BridgeSite,
}

impl Draft {
    fn new(twist: Twist, day: u32, mut chance: Chance) -> Self {
        let span = chance.halves(on_day(day, 10.0, 22.0), on_day(day, 14.0, 30.0));
        let far = DVec2::X * span
            + match twist {
                OneSided => LAST_STEP,
                LowCeiling | Ruin => DVec2::ZERO,
                _ if chance.one_in(3) => DVec2::ZERO,
                _ => DVec2::Y * chance.halves(1.0, span / 8.0) * chance.pick(&[-1.0, 1.0]),
            };
        let water = far.y.min(0.0) - chance.halves(4.0 + span / 12.0, 5.0 + span / 9.0);
        let banks = [(DVec2::ZERO, 1.0), (far, -1.0)]
            .map(|(edge, facing)| Bank::new(edge, facing, water, &mut chance));
        let vehicles = vehicles(twist, day, &mut chance);
        let (traffic, approach) = traffic::trips(vehicles, twist == Oncoming, far);
        let site = BridgeSite { traffic, ..BridgeSite::default() };
        let (headroom, fairway) = (4.0 + span / 8.0, [0.5, span - 0.5]);
        Self { chance, span, water, banks, approach, headroom, pier: None, fairway, site }
    }

    fn channel(&mut self) {
        let width = self.chance.halves(0.4 * self.span, 0.55 * self.span);
        let left = self.chance.halves(0.35 * (self.span - width), 0.65 * (self.span - width));
        self.fairway = [left, left + width];
        self.forbid(self.fairway, [self.water, self.lower_bank() - 2.0 * CLEARANCE]);
        self.cliff_anchors();
        self.usual_supplies();
    }

    fn low_ceiling(&mut self) {
        self.headroom = 5.0;
        // So wide and so tall that nothing is gained by building round it.
        self.forbid([-2.0, self.span + 2.0], [CLEARANCE, self.headroom + 1.0]);
        self.open_site();
    }

    fn ration(&mut self) {
        // A Warren truss takes three beams for each of these, less one.
        let panels = libm::ceil(self.span / Road.properties().longest) as u32;
        self.supply(&[Road]);
        if self.span <= TIMBER_SPAN {
            self.pier(0.4, 0.6);
            self.ration_of(Wood, 2 * panels + 1);
        } else {
            if self.span > WIDE_SPAN {
                self.pier(0.35, 0.65)
            } else {
                self.footings()
            }
            self.supply(&[ReinforcedRoad]);
            self.ration_of(Steel, 2 * panels);
        }
    }

    fn cables(&mut self) {
        let both = self.span > WIDE_SPAN || self.chance.one_in(3);
        let side = self.chance.pick(&[0, 1]);
        let (roofed, least, most) =
            if both { (0..=1, 0.05, 0.25) } else { (side..=side, 0.3, 0.5) };
        for bank in &mut self.banks[roofed] {
            let reach = self.chance.halves(least * self.span, most * self.span);
            bank.overhang(self.approach, reach, &mut self.chance);
        }
        self.headroom = OVERHANG_TOP + 2.0;
        self.supply(&[Road, Cable]);
        if self.span > TIMBER_SPAN {
            self.supply(&[ReinforcedRoad]);
        }
    }

    fn masts(&mut self) {
        for bank in &mut self.banks {
            let back = self.chance.halves(3.0 + self.span / 12.0, 4.0 + self.span / 8.0);
            bank.anchors.push(DVec2::new(-back, 0.0));
            self.approach = self.approach.max(back + 1.0);
        }
        self.headroom += 1.5;
        self.supply(&[Road, ReinforcedRoad, Cable]);
        self.ration_of(Steel, if self.span > WIDE_SPAN { 4 } else { 2 });
    }

    fn one_sided(&mut self) {
        self.banks[1].anchors.clear();
        self.forbid([self.span, self.span + 2.0], [self.water, self.headroom]);
        self.anchor_cliff(0);
        // No cantilever of a sensible price reaches further than this unaided.
        if self.span > TIMBER_SPAN {
            self.pier(0.5, 0.6);
        }
        self.supply(&[Road, ReinforcedRoad, Wood, Steel]);
    }

    /// A Pratt truss that would carry the traffic if it were whole.
    fn ruin(&mut self) {
        let panels = libm::ceil(self.span / 3.5).max(4.0) as usize;
        let height = self.chance.halves(1.5 + self.span / 12.0, 2.0 + self.span / 12.0);
        let joint = |index: usize, up: bool| {
            let x = libm::round(2.0 * self.span * index as f64 / panels as f64) / 2.0;
            Point::nearest(DVec2::new(
                x,
                if up && !index.is_multiple_of(panels) { height } else { 0.0 },
            ))
        };
        // The breach takes a whole panel. A chord goes elsewhere too, so mending one is not enough.
        let inner = Vec::from_iter(1..panels - 1);
        let breach = self.chance.pick(&inner);
        let others = Vec::from_iter((0..panels).filter(|&panel| panel != breach));
        let open = self.chance.pick(&others);
        for panel in others {
            let (next, falls) = (panel + 1, 2 * panel < panels);
            let mut keep = |a, b, material| self.site.prebuilt.push(Beam::new(a, b, material));
            keep(joint(panel, false), joint(next, false), ReinforcedRoad);
            if panel != open {
                keep(joint(panel, true), joint(next, true), Steel);
            }
            if next < panels {
                keep(joint(next, false), joint(next, true), Steel);
            }
            if inner.contains(&panel) && !self.chance.one_in(3) {
                keep(joint(panel, falls), joint(next, !falls), Steel);
            }
        }
        self.supply(&[Road, ReinforcedRoad, Wood, Steel, Cable]);
    }

    fn open_site(&mut self) {
        self.footings();
        self.usual_supplies();
    }

    /// Something to build on below the road.
    fn footings(&mut self) {
        match self.chance.pick(&[0, 1, 2]) {
            0 => self.cliff_anchors(),
            1 => self.pier(0.35, 0.65),
            _ => {
                let reach =
                    [(); 2].map(|()| self.chance.halves(0.15 * self.span, 0.27 * self.span));
                for (bank, reach) in self.banks.iter_mut().zip(reach) {
                    bank.floor(reach, bank.edge.y - self.water - 1.0);
                }
                self.fairway = [reach[0] + 1.0, self.span - reach[1] - 1.0];
            }
        }
    }

    fn cliff_anchors(&mut self) {
        self.anchor_cliff(0);
        self.anchor_cliff(1);
    }

    fn anchor_cliff(&mut self, side: usize) {
        let deepest = self.lower_bank() - self.water - 1.5;
        self.banks[side].anchor_below(self.chance.halves(deepest - 1.5, deepest).max(2.0));
    }

    /// It stands between these shares of the way across. In a wide gap it has two anchors.
    fn pier(&mut self, least: f64, most: f64) {
        let x = self.chance.halves(least * self.span, most * self.span);
        // Near enough to the road for one timber to reach it, or in a wide gap one of steel.
        let drop = self.chance.halves(1.0 + self.span / 10.0, 1.5 + self.span / 10.0);
        let top = DVec2::new(x, self.lower_bank() - drop);
        let offsets: &[f64] = if self.span > WIDE_SPAN { &[-1.0, 1.0] } else { &[0.0] };
        self.site.anchors.extend(offsets.iter().map(|&by| Point::nearest(top + DVec2::X * by)));
        let half = 0.6 - offsets[0];
        self.pier = Some(gorge::pier(top, half, self.water, &mut self.chance));
        if x > self.span / 2.0 {
            self.fairway[1] = x - half - 0.6;
        } else {
            self.fairway[0] = x + half + 0.6;
        }
    }

    fn usual_supplies(&mut self) {
        self.supply(&[Road, Wood]);
        if self.span > TIMBER_SPAN {
            self.supply(&[ReinforcedRoad, Steel]);
        } else if self.chance.one_in(2) {
            self.supply(&[Steel]);
        }
        if self.chance.one_in(3) {
            self.supply(&[Cable]);
        }
    }

    fn supply(&mut self, materials: &[Material]) {
        let plenty = materials.iter().map(|&material| Supply { material, pieces: None });
        self.site.supplies.extend(plenty);
    }

    fn ration_of(&mut self, material: Material, pieces: u32) {
        self.site.supplies.push(Supply { material, pieces: Some(pieces) });
    }

    fn forbid(&mut self, [left, right]: [f64; 2], [bottom, top]: [f64; 2]) {
        self.site.no_build.push(Area::between(DVec2::new(left, bottom), DVec2::new(right, top)));
    }

    /// Its height, rounded down to the grid, as anchors are placed from it.
    fn lower_bank(&self) -> f64 {
        libm::floor(2.0 * self.banks[1].edge.y.min(0.0)) / 2.0
    }

    fn finish(mut self, twist: Twist) -> Level {
        let boat_room = self.lower_bank() - self.water - 1.5;
        let chance = &mut self.chance;
        // Great overhangs belong in the mountains.
        let wild = [District::Canyon, District::Highlands];
        let district = chance.pick(if twist == Cables { &wild } else { &District::ALL });
        let top = self.banks[1].edge.y.max(0.0) + self.headroom;
        let mut scenery = Scenery::new(district, chance);
        for bank in &self.banks {
            let anchors = bank.anchors.iter().map(|&anchor| Point::nearest(bank.to_world(anchor)));
            self.site.anchors.extend(anchors);
            let ground = if bank.has_overhang() { OVERHANG_TOP } else { 0.0 };
            let from = bank.to_world(DVec2::new(-0.8, ground));
            let tallest = (top - from.y).max(3.0);
            scenery.row(from, -bank.facing * (self.approach + 10.0), tallest, chance);
        }
        let [left, right] = self.fairway;
        let room = DVec2::new(right - left - 0.5, boat_room);
        scenery.boat(DVec2::new((left + right) / 2.0, self.water), room, chance);
        if !matches!(twist, Cables | LowCeiling) {
            let x = chance.tenths(0.1, 0.7) * self.span;
            scenery.sky(DVec2::new(x, top - 1.5), chance);
        }
        self.site.supplies.sort_by_key(|supply| supply.material);
        let margin = self.approach + 0.5;
        let mut level = Level {
            district,
            frame: Area {
                min: DVec2::new(-margin, self.water - 0.8),
                max: DVec2::new(self.span + margin, top),
            },
            terrain: self.banks.iter().map(Bank::terrain).chain(self.pier).collect(),
            water: Some(self.water),
            scenery: scenery.props,
            site: Site::Bridge(self.site),
            ..Level::default()
        };
        if chance.one_in(2) {
            turn_round(&mut level, self.span);
        }
        level
    }
}

/// The frame is the same to each side, and pictures keep their way so that signs still read.
fn turn_round(level: &mut Level, span: f64) {
    let turned = |place: DVec2| DVec2::new(span - place.x, place.y);
    let turned_point = |point: Point| Point::nearest(turned(point.metres()));
    let corners = level.terrain.iter_mut().flat_map(|ground| &mut ground.outline);
    let places = corners.chain(level.scenery.iter_mut().map(|prop| &mut prop.at));
    places.for_each(|place| *place = turned(*place));
    let Some(site) = level.bridge_mut() else { return };
    site.anchors.iter_mut().for_each(|anchor| *anchor = turned_point(*anchor));
    site.prebuilt.iter_mut().for_each(|beam| *beam = beam.mapped(turned_point));
    for zone in &mut site.no_build {
        *zone = Area::between(turned(zone.min), turned(zone.max));
    }
    for trip in &mut site.traffic {
        (trip.start, trip.flag) = (turned(trip.start), turned(trip.flag));
    }
}
