//! What can be set on each piece, and within what range. One walk over a piece both lists its
//! fields and changes one, so the two cannot disagree.

use super::{Draft, ground::snap};
use crate::{
    beam::Beam,
    floor::FloorKind,
    level::{
        Act, BridgeSite, District, Level, Piece, Prop, Scheduled, Stop, Supply, TowerSite,
        Townsperson, Trip, limits::LAST_STEP,
    },
    material::Material,
    ship::ShipKind,
    vehicle::Vehicle,
};
use strum::VariantArray;

#[derive(
    Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Property {
    District,
    Speaker,
    /// Whether the budget and the stars are the author's, and not a proof's.
    OwnFigures,
    Budget,
    TwoStars,
    ThreeStars,
    Offered(Material),
    /// 0 is any number.
    Pieces(Material),
    Size,
    Mirrored,
    Material,
    Stroke,
    Preload,
    Mass,
    /// Whether a moving part works in the opening with this index.
    Works(u8),
    Vehicle,
    Pace,
    Delay,
    Step,
    Stops,
    Until,
    Ship,
    Shift,
    Rate,
    Lasts,
    Wind,
    Optional,
    AtFloor,
    Floors,
    Lives,
    FloorWidth,
    FloorMass,
    BaseWidth,
    Softness,
    Rope,
    Trolley,
    Gusts,
    Floor(FloorKind),
    ExtraFloors,
    Portal,
    FloorsStrike,
    Deliveries,
    StageFloors,
    Rent,
    ResidentsStar,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// The value is 0 or 1.
    Switch,
    Number {
        least: f64,
        most: f64,
        step: f64,
    },
    /// The value is the index of one of these names of variants.
    Choice(Vec<&'static str>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub property: Property,
    pub value: f64,
    pub control: Control,
}

impl Field {
    /// The next value up (1) or down (−1), if there is one. Large numbers go in longer strides, and
    /// choices go round.
    pub fn next(&self, way: i8) -> Option<f64> {
        let way = f64::from(way);
        match &self.control {
            Control::Switch => Some(1.0 - self.value),
            Control::Choice(names) => Some((self.value + way).rem_euclid(names.len() as f64)),
            &Control::Number { least, most, step } => {
                let steps = (self.value / step + way / 2.0).abs();
                let strides = [100.0, 50.0, 10.0, 5.0].into_iter();
                let stride = step * strides.into_iter().find(|it| steps >= 6.0 * it).unwrap_or(1.0);
                let next = ((self.value / stride + way * 0.51).round() * stride).clamp(least, most);
                let next = (next * 1e3).round() / 1e3 + 0.0;
                ((next - self.value) * way > 0.0).then_some(next)
            }
        }
    }
}

#[derive(Default)]
struct Walk {
    fields: Vec<Field>,
    change: Option<(Property, f64)>,
}

impl Walk {
    /// Returns the value that the property should now have.
    fn field(&mut self, property: Property, value: f64, control: Control) -> f64 {
        self.fields.push(Field { property, value, control });
        self.change.filter(|(changed, _)| *changed == property).map_or(value, |(_, new)| new)
    }

    fn number(&mut self, property: Property, value: &mut f64, [least, most, step]: [f64; 3]) {
        *value = self.field(property, *value, Control::Number { least, most, step });
    }

    fn count(&mut self, property: Property, value: &mut u32, range: [u32; 3]) {
        let mut number = f64::from(*value);
        self.number(property, &mut number, range.map(f64::from));
        *value = number as u32;
    }

    fn switch(&mut self, property: Property, on: bool) -> bool {
        self.field(property, on.into(), Control::Switch) != 0.0
    }

    fn choice<T>(&mut self, property: Property, value: &mut T, all: &[T])
    where
        T: Copy + PartialEq + Into<&'static str>,
    {
        let Some(index) = all.iter().position(|it| it == value) else { return };
        let names = Control::Choice(all.iter().map(|&it| it.into()).collect());
        *value = *all.get(self.field(property, index as f64, names) as usize).unwrap_or(value);
    }

    fn piece(&mut self, draft: &mut Draft, piece: Piece) {
        let level = &mut draft.level;
        let (openings, water, has_tower) =
            (level.openings().len(), level.water, level.tower().is_some());
        let is_skyspan = level.skyspan().is_some();
        match (piece, level.has(piece), level.bridge_mut()) {
            (_, false, _) => {}
            (Piece::Bridge, _, Some(site)) => self.supplies(site, has_tower),
            (Piece::Prebuilt(index), _, Some(site)) => {
                self.beam(&mut site.prebuilt[index], openings)
            }
            (Piece::Trip(index), _, Some(site)) => self.trip(&mut site.traffic[index]),
            (Piece::Scheduled(index), _, Some(site)) => {
                self.event(&mut site.schedule[index], water, has_tower)
            }
            (Piece::Prop(index), ..) => self.prop(&mut level.scenery[index]),
            (Piece::Tower, ..) => {
                level.tower_mut().into_iter().for_each(|site| self.tower(site, is_skyspan))
            }
            (Piece::Level, ..) => {
                self.choice(Property::District, &mut level.district, District::VARIANTS);
                self.choice(Property::Speaker, &mut level.speaker, Townsperson::VARIANTS);
                draft.has_own_figures = self.switch(Property::OwnFigures, draft.has_own_figures);
                if draft.has_own_figures {
                    self.figures(level);
                }
            }
            _ => {}
        }
    }

    fn figures(&mut self, level: &mut Level) {
        let has_bridge = level.bridge().is_some();
        if let Some(site) = level.bridge_mut() {
            let mut budget = site.budget.unwrap_or(0);
            self.count(Property::Budget, &mut budget, [0, 1_000_000, 50]);
            site.budget = Some(budget).filter(|&budget| budget > 0);
        }
        if let Some(site) = level.tower_mut().filter(|site| !has_bridge || site.residents_star) {
            let [two, three] = &mut site.star_residents;
            if !has_bridge {
                self.count(Property::TwoStars, two, [0, 100_000, 10]);
            }
            self.count(Property::ThreeStars, three, [0, 100_000, 10]);
        }
    }

    fn supplies(&mut self, site: &mut BridgeSite, has_tower: bool) {
        let supply = |material: Material| {
            let was =
                site.supplies.iter().find(|it| it.material == material && it.pieces != Some(0));
            let is_listed = material != Material::Guy || has_tower || was.is_some();
            if !is_listed || !self.switch(Property::Offered(material), was.is_some()) {
                return None;
            }
            let mut pieces = was.and_then(|it| it.pieces).unwrap_or(0);
            self.count(Property::Pieces(material), &mut pieces, [0, 500, 1]);
            Some(Supply { material, pieces: Some(pieces).filter(|&pieces| pieces > 0) })
        };
        site.supplies = Material::ALL.into_iter().filter_map(supply).collect();
    }

    fn prop(&mut self, prop: &mut Prop) {
        let mut size = prop.scale.y;
        self.number(Property::Size, &mut size, [0.2, 4.0, 0.2]);
        if size != prop.scale.y {
            let shape = Some(prop.scale.x / prop.scale.y).filter(|it| it.is_finite());
            prop.scale = ((shape.unwrap_or(1.0) * size * 1e3).round() / 1e3, size).into();
        }
        if self.switch(Property::Mirrored, prop.scale.x < 0.0) != (prop.scale.x < 0.0) {
            prop.scale.x *= -1.0;
        }
    }

    fn beam(&mut self, beam: &mut Beam, openings: usize) {
        self.choice(Property::Material, &mut beam.material, Material::PLAIN);
        if let Some(range) = beam.material.adjustment() {
            let property = match beam.material {
                Material::Spring => Property::Preload,
                Material::Ballast => Property::Mass,
                _ => Property::Stroke,
            };
            let mut amount = beam.setting.amount.into();
            self.number(
                property,
                &mut amount,
                [range.least, range.most, range.step].map(f64::from),
            );
            beam.setting.amount = amount as i16;
        }
        for opening in (0..openings.min(8) as u8).filter(|_| openings > 1 && beam.material.opens())
        {
            let works = self.switch(Property::Works(opening), beam.works_in(1 << opening));
            beam.setting.rests = beam.setting.rests & !(1 << opening) | u8::from(!works) << opening;
        }
    }

    fn trip(&mut self, trip: &mut Trip) {
        self.choice(Property::Vehicle, &mut trip.vehicle, &Vehicle::ALL);
        self.number(Property::Pace, &mut trip.pace, [0.25, 4.0, 0.25]);
        self.number(Property::Delay, &mut trip.delay, [0.0, 30.0, 0.5]);
        self.count(Property::Step, &mut trip.step, [0, LAST_STEP, 1]);
        let at = snap(trip.start.midpoint(trip.flag)).with_y(trip.start.y);
        let stop = trip.stop.unwrap_or(Stop { at, until: (trip.step + 2).min(LAST_STEP) });
        trip.stop = self.switch(Property::Stops, trip.stop.is_some()).then_some(stop);
        if let Some(stop) = &mut trip.stop {
            self.count(Property::Until, &mut stop.until, [0, LAST_STEP, 1]);
        }
    }

    fn event(&mut self, event: &mut Scheduled, water: Option<f64>, has_tower: bool) {
        match &mut event.act {
            Act::Open | Act::Close => {}
            Act::Ship(ship) => {
                let flew = ship.kind == ShipKind::Airship;
                self.choice(Property::Ship, &mut ship.kind, &ShipKind::ALL);
                if flew && ship.kind != ShipKind::Airship {
                    ship.at.y = water.unwrap_or(ship.at.y);
                }
                self.number(Property::Size, &mut ship.size, [0.5, 3.0, 0.1]);
            }
            Act::Quake(quake) => {
                self.number(Property::Shift, &mut quake.amplitude, [0.01, 0.5, 0.01]);
                self.number(Property::Rate, &mut quake.frequency, [0.5, 5.0, 0.25]);
                self.number(Property::Lasts, &mut quake.seconds, [2.0, 30.0, 1.0]);
            }
            Act::Gale(gale) => {
                self.number(Property::Wind, &mut gale.speed, [-60.0, 60.0, 5.0]);
                self.number(Property::Lasts, &mut gale.seconds, [2.0, 30.0, 1.0]);
            }
        }
        self.count(Property::Step, &mut event.step, [0, LAST_STEP, 1]);
        if has_tower || event.floor > 0 {
            self.count(Property::AtFloor, &mut event.floor, [0, 200, 1]);
        }
        if !matches!(event.act, Act::Open | Act::Close) {
            event.optional = self.switch(Property::Optional, event.optional);
        }
    }

    fn tower(&mut self, site: &mut TowerSite, is_skyspan: bool) {
        let mut floors = site.floors.unwrap_or(0);
        self.count(Property::Floors, &mut floors, [2, 200, 1]);
        site.floors = Some(floors).filter(|&floors| floors > 0);
        self.number(Property::FloorWidth, &mut site.floor_width, [1.0, 4.0, 0.2]);
        self.number(Property::Rope, &mut site.rope, [2.0, 12.0, 0.5]);
        self.number(Property::Trolley, &mut site.trolley, [0.0, 5.0, 0.25]);
        self.number(Property::Wind, &mut site.wind, [-20.0, 20.0, 1.0]);
        self.number(Property::Gusts, &mut site.gusts, [0.0, 20.0, 1.0]);
        self.number(Property::BaseWidth, &mut site.base_width, [1.0, 12.0, 0.5]);
        self.number(Property::Softness, &mut site.softness, [0.0, 1.0, 0.1]);
        self.count(Property::Lives, &mut site.lives, [1, 5, 1]);
        self.count(Property::ExtraFloors, &mut site.extra_floors, [0, 100, 1]);
        let is_offered =
            |kind: &FloorKind| self.switch(Property::Floor(*kind), site.offers.contains(kind));
        site.offers = FloorKind::SPECIAL.into_iter().filter(is_offered).collect();
        if !is_skyspan {
            return;
        }
        self.number(Property::FloorMass, &mut site.floor_mass, [50.0, 20_000.0, 50.0]);
        site.portal = self.switch(Property::Portal, site.portal);
        site.floors_strike = self.switch(Property::FloorsStrike, site.floors_strike);
        site.deliveries = self.switch(Property::Deliveries, site.deliveries);
        site.residents_star = self.switch(Property::ResidentsStar, site.residents_star);
        self.count(Property::StageFloors, &mut site.stage_floors, [0, 100, 1]);
        if site.stage_floors > 0 {
            self.count(Property::Rent, &mut site.rent, [0, 10_000, 1]);
        }
    }
}

/// Those that this piece has just now, in the order in which to show them.
pub fn fields(draft: &Draft, piece: Piece) -> Vec<Field> {
    let mut walk = Walk::default();
    walk.piece(&mut draft.clone(), piece);
    walk.fields
}

/// `value` is one that [`Field::next`] gave.
pub fn set(draft: &mut Draft, piece: Piece, property: Property, value: f64) {
    Walk { change: Some((property, value)), ..Walk::default() }.piece(draft, piece);
}
