use super::{frame::Frame, layout::CELL, *};
use crate::{FloorStyle, Rgba, floor_sample, palette::LAMPLIGHT, things::member};
use sim::{
    beam::Beam,
    city::{
        BridgeState, Building, Cell, CrossingPlan, Ground, Landmark, MapPlan, Project, Proposal,
        Rush, Span,
        sample::{full_city, small_map},
    },
    design::{Design, MAX_BEAMS},
    floor::FloorKind,
    geometry::Point,
    level::{District, TowerKind},
    material::Material,
};
use strum::VariantArray;

const SCREENS: [Vec2; 2] = [Vec2::new(390.0, 844.0), Vec2::new(1280.0, 720.0)];

/// `crossings` are a column and a row.
fn map(rows: &[&str], crossings: &[(i32, i32)]) -> CityMap {
    let crossing = |&(column, row)| CrossingPlan {
        at: Cell::new(column, row),
        span: 16,
        skyspan: true,
        ..CrossingPlan::default()
    };
    let plan = MapPlan {
        rows: rows.iter().map(|&row| row.into()).collect(),
        crossings: crossings.iter().map(crossing).collect(),
        ..small_map().plan().clone()
    };
    plan.try_into().unwrap()
}

/// As large as the game's largest.
fn large_map() -> CityMap {
    let rows = [
        "~~###~~~####~~~~",
        "P####~~~####~~##",
        "H####~~~####~~##",
        "~.##.~~~P##.~~##",
        "~~~~~~~~~..~~~#P",
        "~~~~~~~~~..~~~~~",
        "~~~~~~~~~.#~~~~~",
        "###~~###~~#~~###",
        "###~~###~~#~~###",
        "###~~###~~#~~###",
        "P#~~~~P~~~~~~~#P",
    ];
    map(&rows, &[(6, 1), (12, 2), (8, 8), (3, 8), (11, 8)])
}

fn with_landmarks(mut city: City) -> City {
    city.landmarks = (0..600).zip(Landmark::VARIANTS.iter().copied().cycle()).collect();
    city
}

/// With the middle of the map in the middle of the screen.
fn look(map: &CityMap, size: Vec2, scale: f32) -> Look<'static> {
    let (screen, origin) =
        (Rect { min: Vec2::ZERO, max: size }, size / 2.0 - bounds(map).centre() * scale);
    Look { screen, origin, scale, seconds: 12.5, ..Look::default() }
}

fn paint(painter: &CityPainter, city: &City, look: &Look) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.begin(look.screen.size());
    painter.paint(&mut canvas, city, look);
    assert_eq!((canvas.transform(), canvas.opacity()), (Affine2::IDENTITY, 1.0));
    assert!(canvas.vertices().iter().all(|vertex| Vec2::from(vertex.position).is_finite()));
    canvas
}

fn places_of(canvas: &Canvas, colour: Rgba) -> Vec<Vec2> {
    let coloured = canvas.vertices().iter().filter(|vertex| vertex.colour == colour.0);
    coloured.map(|vertex| vertex.position.into()).collect()
}

fn rebuild(city: &mut City, crossing: usize, span: Span) {
    while city.purse(crossing) < span.design.cost() {
        city.receive(Building::straight(TowerKind::Homes, 8, u32::MAX));
        city.discard();
    }
    city.propose(crossing, Proposal { span, tower: None });
}

#[test]
fn a_large_city_keeps_to_its_budget_at_any_zoom() {
    let map = large_map();
    let painter = CityPainter::new(&map);
    for city in [City::new(map.clone()), with_landmarks(full_city(map.clone()))] {
        for (size, step) in SCREENS.into_iter().flat_map(|it| (0..=16).map(move |step| (it, step)))
        {
            let scale = 0.3 * 10_f32.powf(step as f32 / 16.0);
            for centre in [bounds(&map).centre(), Vec2::new(3.0, 1.5) * CELL] {
                let origin = size / 2.0 - centre * scale;
                let canvas =
                    paint(&painter, &city, &Look { origin, night: 1.0, ..look(&map, size, scale) });
                let (triangles, overdraw) = (canvas.triangles().len(), canvas.overdraw());
                assert!(
                    triangles < 15_000 && overdraw < 3.0,
                    "{size} × {scale}: {triangles}, {overdraw}"
                );
            }
        }
    }
}

#[test]
fn a_tower_is_drawn_where_it_is_said_to_be() {
    let map = small_map();
    let (painter, look) = (CityPainter::new(&map), look(&map, SCREENS[1], 1.0));
    for (kind, lot) in TowerKind::ALL.into_iter().zip([0, 7, map.lots().len() - 1, 2]) {
        let (city, tower) = (City::new(map.clone()), Building::straight(kind, 10, 100));
        assert_eq!(places_of(&paint(&painter, &city, &look), kind_colour(kind)), []);
        let canvas = paint(&painter, &city, &Look { ghost: Some((lot, &tower)), ..look });
        let walls = places_of(&canvas, kind_colour(kind).alpha(0.9));
        let said = tower_rect(&map, lot, kind);
        assert!(!walls.is_empty() && walls.iter().all(|&it| said.contains(it - look.origin)));
        assert!(bounds(&map).contains(said.min));
    }
}

#[test]
fn the_floors_under_the_crane_have_their_kinds_colour() {
    for kind in TowerKind::ALL {
        let (level, mut canvas) =
            (small_map().level(Project::Tower(kind), Rush::default()), Canvas::new());
        canvas.begin(SCREENS[0]);
        floor_sample(
            &mut canvas,
            Rect::new(0.0, 0.0, 60.0, 60.0),
            FloorStyle::of(&level),
            FloorKind::Plain,
        );
        assert_ne!(places_of(&canvas, kind_colour(kind)), []);
    }
}

#[test]
fn water_parts_the_banks_and_streets_stay_on_land() {
    let narrow = map(&["H#~..", "..~.#", "~~~..", "..~..", "#.~.."], &[(2, 0), (2, 3)]);
    for map in [narrow, large_map(), small_map()] {
        let CityPainter { terrain, streets, .. } = CityPainter::new(&map);
        let line = |a: Vec2, b: Vec2| (0..=40).map(move |step| a.lerp(b, step as f32 / 40.0));
        let is_water = |cell: &Cell| map.plan().ground(*cell) == Some(Ground::Water);
        for cell in map.plan().cells().filter(is_water) {
            for next in cell.beside().into_iter().filter(is_water) {
                let mut way = line(cell_rect(cell).centre(), cell_rect(next).centre());
                assert!(way.all(|at| terrain.inland(at) < -8.0), "{cell:?}");
            }
        }
        assert!(
            streets.iter().flat_map(|it| line(it.from, it.to)).all(|at| terrain.inland(at) > 8.0)
        );
    }
}

#[test]
fn a_lane_joins_the_streets_across_a_meadow() {
    let streets = Network::new(&map(&["H...#"], &[])).streets;
    assert_eq!(streets.iter().map(|it| it.blocks).sum::<u32>(), 4 + 3 + 4);
}

#[test]
fn a_broken_bridge_puts_out_the_lights_beyond_it() {
    let map = small_map();
    let (painter, mut city) = (CityPainter::new(&map), full_city(map.clone()));
    let look = Look { night: 1.0, ..look(&map, SCREENS[1], 1.0) };
    let lot = map.lots().iter().position(|it| it.cell == Cell::new(10, 1)).unwrap();
    let lights = |city: &City| {
        let lamps = places_of(&paint(&painter, city, &look), LAMPLIGHT);
        lamps.into_iter().filter(|&it| lot_rect(&map, lot).contains(it - look.origin)).count()
    };
    assert!(lights(&city) > 0);
    let weak = Span { is_rated: true, ..city.span(1).unwrap().clone() };
    rebuild(&mut city, 1, weak);
    assert_eq!((city.bridge_state(1), lights(&city)), (BridgeState::Broken, 0));
}

#[test]
fn reduced_motion_stills_it() {
    let map = small_map();
    let (painter, city) = (CityPainter::new(&map), with_landmarks(full_city(map.clone())));
    let at = |seconds: f64, reduced_motion| {
        let (landed, celebration) = (Some((0, seconds / 3.0)), Some(seconds));
        let look =
            Look { seconds, reduced_motion, landed, celebration, ..look(&map, SCREENS[1], 1.0) };
        paint(&painter, &city, &look).vertices().to_vec()
    };
    assert!(at(1.0, true) == at(2.0, true) && at(1.0, false) != at(2.0, false));
}

#[test]
fn a_strangers_bridge_stays_by_its_crossing_and_costs_little() {
    let (map, mut random) = (small_map(), fastrand::Rng::with_seed(1));
    let (painter, look) = (CityPainter::new(&map), look(&map, SCREENS[1], 1.0));
    let mut point = || Point::new(random.i32(-90_000..90_000), random.i32(-90_000..90_000));
    let design: Design =
        (0..MAX_BEAMS).map(|_| Beam::new(point(), point(), Material::Wood)).collect();
    let mut city = City::new(map.clone());
    rebuild(&mut city, 0, Span { design, holds: Rush::from(7), is_rated: false });
    let frame = Frame::new(&city, &look, &painter.theme, 1.0);
    assert!((100..=160).contains(&painter.sites[0].beams(&frame).len()));
    let wood = places_of(&paint(&painter, &city, &look), member::colour(Material::Wood));
    let near = crossing_rect(&map, 0).inset(-CELL);
    assert!(!wood.is_empty() && wood.iter().all(|&it| near.contains(it - look.origin)));
}

#[test]
fn any_map_in_any_state_is_finite_repeatable_and_bounded() {
    let parks = ["H#PPPPPPPPPPPPPPPPPPPPPP"].into_iter().chain(["PPPPPPPPPPPPPPPPPPPPPPPP"; 23]);
    let maps = [
        map(&["H#"], &[]),
        map(&["#", "H"], &[]),
        map(&["H#~~~~~~~~~~~~~~~~~~~~~#"], &[(2, 0)]),
        map(
            &["H#~#~#~#~#~#~#~#~#", ".~.~~~~~~~~~~~~~~."],
            &[2, 4, 6, 8, 10, 12, 14, 16].map(|it| (it, 0)),
        ),
        map(&Vec::from_iter(parks), &[]),
        small_map(),
    ];
    let marks = [(0, Mark::Free), (1, Mark::Replace), (2, Mark::Chosen), (999, Mark::Adjoining)];
    let shapeless = Building::default();
    for (map, district) in maps.into_iter().zip(District::ALL) {
        let map = CityMap::try_from(MapPlan { district, ..map.plan().clone() }).unwrap();
        let (painter, city) = (CityPainter::new(&map), with_landmarks(full_city(map.clone())));
        for (scale, seconds) in [(0.3, 0.0), (0.8, 0.4), (1.5, 2.0), (3.0, 1e9)] {
            let look = Look {
                night: 0.6,
                marks: &marks,
                ghost: Some((1, &shapeless)),
                landed: Some((0, seconds)),
                rush_hour: Some(seconds),
                celebration: Some(seconds),
                seconds,
                ..look(&map, SCREENS[1], scale)
            };
            let canvas = paint(&painter, &city, &look);
            assert!(canvas.vertices() == paint(&painter, &city, &look).vertices());
            assert!(
                canvas.triangles().len() < 30_000,
                "{district:?} × {scale}: {}",
                canvas.triangles().len()
            );
        }
    }
}
