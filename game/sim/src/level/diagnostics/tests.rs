use super::*;
use crate::{
    geometry::Point,
    level::{Prop, Site, Supply},
    material::Material::{Road, Wood},
    run::{Options, Run},
    vehicle::Vehicle,
};
use std::sync::Arc;

fn sound() -> Level {
    let bank = |edge: f64, far: f64| Terrain {
        outline: [(edge, 0.0), (far, 0.0), (far, -20.0), (edge, -20.0)].map(DVec2::from).into(),
    };
    let (start, flag) = (DVec2::new(-4.0, 0.0), DVec2::new(12.0, 0.0));
    Level {
        name: "Gap".into(),
        frame: Area::between(DVec2::new(-6.0, -6.0), DVec2::new(14.0, 6.0)),
        terrain: vec![bank(0.0, -100.0), bank(8.0, 100.0)],
        site: Site::Skyspan(
            BridgeSite {
                anchors: vec![Point::new(0, 0), Point::new(805, -5)],
                supplies: [Road, Wood].map(|material| Supply { material, pieces: None }).into(),
                traffic: vec![Trip::new(Vehicle::Car, start, flag)],
                ..BridgeSite::default()
            },
            TowerSite { base: DVec2::new(4.0, 0.0), ..TowerSite::default() },
        ),
        ..Level::default()
    }
}

fn site(level: &mut Level) -> &mut BridgeSite {
    level.bridge_mut().unwrap()
}

fn without_tower(level: Level) -> Level {
    Level { site: Site::new(level.bridge().cloned(), None), ..level }
}

fn diagnostics_after(change: fn(&mut Level)) -> Vec<Diagnostic> {
    let mut level = sound();
    change(&mut level);
    level.diagnostics()
}

type Change = fn(&mut Level);

#[test]
fn each_slip_is_named_with_its_part() {
    assert_eq!(sound().diagnostics(), []);
    let slips: [(Change, Piece, LevelError); 11] = [
        (|l| site(l).traffic[0].flag.x = -4.0, Piece::Trip(0), LevelError::FlagTooNear),
        (|l| site(l).traffic[0].flag.x = 4.0, Piece::Trip(0), LevelError::FlagOffGround),
        (|l| site(l).traffic[0].start.y = 2.0, Piece::Trip(0), LevelError::StartOffGround),
        (
            |l| site(l).anchors[1] = Point::new(900, -100),
            Piece::Anchor(1),
            LevelError::AnchorInRock,
        ),
        (|l| site(l).anchors[1] = Point::new(0, 0), Piece::Anchor(1), LevelError::Duplicate),
        (|l| site(l).budget = Some(0), Piece::Bridge, LevelError::EmptyBudget),
        (|l| site(l).supplies.clear(), Piece::Bridge, LevelError::NoMaterials),
        (|l| site(l).supplies[0].pieces = Some(0), Piece::Bridge, LevelError::NoRoad),
        (|l| site(l).no_build.push(Area::default()), Piece::NoBuild(0), LevelError::EmptyZone),
        (|l| l.terrain[1].outline.swap(2, 3), Piece::Terrain(1), LevelError::CrossesItself),
        (|l| l.terrain.push(Terrain::default()), Piece::Terrain(2), LevelError::NoGround),
    ];
    for (change, piece, error) in slips {
        assert_eq!(
            diagnostics_after(change),
            [Diagnostic { piece, error, severity: Severity::Warning }]
        );
    }
}

#[test]
fn impossible_numbers_and_sizes_are_invalid() {
    let changes: [(Change, Piece); 8] = [
        (|l| l.water = Some(f64::NAN), Piece::Water),
        (|l| l.frame.max.y = l.frame.min.y, Piece::Frame),
        (|l| l.terrain[0].outline[1].x = f64::INFINITY, Piece::Terrain(0)),
        (|l| l.terrain[0].outline = vec![DVec2::ZERO; 100_000], Piece::Level),
        (|l| site(l).anchors[0].x = i32::MIN, Piece::Anchor(0)),
        (|l| site(l).traffic[0].pace = 0.0, Piece::Trip(0)),
        (
            |l| site(l).prebuilt.push(Beam::new(Point::new(0, 0), Point::new(0, 0), Road)),
            Piece::Prebuilt(0),
        ),
        (
            |l| *l = sound().with_tower(TowerSite { rope: -1.0, ..TowerSite::default() }),
            Piece::Tower,
        ),
    ];
    for (change, piece) in changes {
        let found = Vec::from_iter(diagnostics_after(change).iter().map(|p| (p.piece, p.severity)));
        assert_eq!(found, [(piece, Severity::Invalid)]);
    }
}

#[test]
fn odd_levels_that_are_not_invalid_can_be_simulated() {
    const FAR: f64 = limits::REACH;
    let oddities: [Change; 11] = [
        |l| l.terrain[0].outline.truncate(1),
        |l| l.terrain[0].outline = vec![DVec2::ZERO; 4],
        |l| l.terrain[1].outline.swap(2, 3),
        |l| l.terrain.clear(),
        |l| l.water = Some(FAR),
        |l| site(l).anchors.clear(),
        |l| site(l).traffic[0].flag = site(l).traffic[0].start,
        |l| site(l).traffic[0].start = DVec2::new(-50.0, -10.0),
        |l| site(l).traffic[0].start = DVec2::splat(FAR),
        |l| site(l).prebuilt = vec![Beam::new(Point::new(0, 0), Point::new(0, 99_000), Road); 2],
        |l| *site(l) = BridgeSite::default(),
    ];
    for (first, one) in oddities.iter().enumerate() {
        for other in &oddities[first + 1..] {
            let mut level = without_tower(sound());
            one(&mut level);
            other(&mut level);
            assert!(
                level
                    .diagnostics()
                    .iter()
                    .all(|diagnostic| diagnostic.severity < Severity::Invalid),
                "{level:?}"
            );
            let mut run =
                Run::new(Arc::new(level), Default::default(), Options::default()).unwrap();
            assert!(run.play_out().peak_load.is_finite());
        }
    }
}

#[test]
fn a_level_with_no_goal_is_unplayable() {
    let goalless: [Change; 3] = [
        |l| site(l).traffic.clear(),
        |l| site(l).traffic[0].flag.x = -4.0,
        |l| *site(l) = BridgeSite::default(),
    ];
    let no_goal = Diagnostic {
        piece: Piece::Level,
        error: LevelError::NoGoal,
        severity: Severity::Unplayable,
    };
    for change in goalless {
        let mut level = sound();
        change(&mut level);
        assert!(!level.diagnostics().contains(&no_goal), "the tower is a goal");
        assert_eq!(without_tower(level).diagnostics()[0], no_goal);
    }
}

#[test]
fn each_slip_in_a_schedule_is_named_with_its_part() {
    use crate::{
        level::{Act, Stop},
        material::Material::{Latch, Ram},
        ship::Ship,
    };
    fn ship(level: &mut Level) -> &mut Ship {
        let Act::Ship(ship) = &mut site(level).schedule[1].act else { panic!() };
        ship
    }
    fn stop(x: f64, until: u32) -> Option<Stop> {
        Some(Stop { at: DVec2::X * x, until })
    }
    let errors_after = |change: Change| {
        let mut level = Level { name: "Drawbridge".into(), ..crate::scenes::drawbridge(2).level() };
        change(&mut level);
        Vec::from_iter(level.diagnostics().into_iter().map(|it| (it.piece, it.error)))
    };
    assert_eq!(errors_after(|_| ()), []);
    let range = |what, least, most| LevelError::OutOfRange { what, least, most };
    let slips: [(Change, Piece, LevelError); 12] = [
        (|l| site(l).schedule.clear(), Piece::Bridge, LevelError::NeverOpens),
        (|l| site(l).supplies.truncate(5), Piece::Scheduled(0), LevelError::NothingOpens),
        (|l| site(l).schedule[0].step = 5, Piece::Scheduled(2), LevelError::ClosesUnopened),
        (|l| site(l).schedule[0].step = 2, Piece::Scheduled(2), LevelError::OpensAndCloses),
        (|l| ship(l).at.y = -5.0, Piece::Scheduled(1), LevelError::ShipOffWater),
        (|l| ship(l).at.x = 1.0, Piece::Scheduled(1), LevelError::ShipAground),
        (|l| site(l).traffic[0].stop = stop(30.0, 4), Piece::Trip(0), LevelError::StopOffRoute),
        (|l| site(l).traffic[0].stop = stop(3.0, 3), Piece::Trip(0), LevelError::StopTooSoon),
        (
            |l| site(l).prebuilt.push(Beam::new(Point::new(300, 0), Point::new(300, 0), Latch)),
            Piece::Prebuilt(0),
            LevelError::FittingOnNothing,
        ),
        (
            |l| {
                site(l)
                    .prebuilt
                    .push(Beam::new(Point::new(0, 0), Point::new(300, 0), Ram).set_to(90))
            },
            Piece::Prebuilt(0),
            range(Quantity::Setting, -50.0, 50.0),
        ),
        (|l| ship(l).size = f64::NAN, Piece::Scheduled(1), range(Quantity::ShipSize, 0.5, 3.0)),
        (
            |l| site(l).schedule[2].step = u32::MAX,
            Piece::Scheduled(2),
            range(Quantity::Step, 0.0, 15.0),
        ),
    ];
    for (change, piece, error) in slips {
        assert_eq!(errors_after(change), [(piece, error)]);
    }
}

fn bridge_errors_after(change: Change) -> Vec<(Piece, LevelError)> {
    let mut level = without_tower(sound());
    change(&mut level);
    let found = level.diagnostics();
    assert!(found.iter().all(|it| it.severity == Severity::Warning), "{found:?}");
    found.iter().map(|it| (it.piece, it.error)).collect()
}

/// Pre-built beams from each joint to the next, in centimetres.
fn chain(level: &mut Level, material: crate::material::Material, joints: &[(i32, i32)]) {
    for &[a, b] in joints.array_windows() {
        site(level).prebuilt.push(Beam::new(Point::new(a.0, a.1), Point::new(b.0, b.1), material));
    }
}

fn scenery(level: &mut Level, picture: &str) {
    level.scenery.push(Prop { picture: picture.into(), at: DVec2::NEG_X, scale: DVec2::ONE });
}

#[test]
fn what_hangs_in_the_air_is_named_unless_something_holds_it() {
    fn high_anchor(level: &mut Level) {
        site(level).anchors.push(Point::new(0, 250));
    }
    let [in_air, loose] = [
        vec![(Piece::Anchor(2), LevelError::AnchorInAir)],
        vec![(Piece::Prebuilt(0), LevelError::BeamLoose)],
    ];
    let cases: [(&[Change], &[_]); 9] = [
        (&[high_anchor], &in_air),
        (&[high_anchor, |l| scenery(l, "lamp")], &in_air),
        (&[high_anchor, |l| scenery(l, "gatehouse")], &[]),
        (&[high_anchor, |l| chain(l, Wood, &[(0, 250), (200, 250)])], &in_air),
        (&[high_anchor, |l| chain(l, Wood, &[(0, 250), (0, 100), (0, 0)])], &[]),
        (&[|l| chain(l, Wood, &[(200, 0), (400, 0), (600, 0)])], &loose),
        (&[|l| chain(l, Road, &[(40, 0), (200, 0), (400, 0)])], &loose),
        (&[|l| chain(l, Road, &[(40, 0), (200, 0), (400, 0), (600, 0), (760, 0)])], &[]),
        (
            &[
                |l| chain(l, Wood, &[(400, 0), (600, 0)]),
                |l| chain(l, Wood, &[(0, 0), (200, 0), (400, 0)]),
            ],
            &[],
        ),
    ];
    for (changes, expected) in cases {
        let mut level = sound();
        changes.iter().for_each(|change| change(&mut level));
        let found = Vec::from_iter(level.diagnostics().iter().map(|it| (it.piece, it.error)));
        assert_eq!(found, expected, "{level:?}");
    }
}

#[test]
fn of_two_pieces_on_one_spot_the_later_is_named() {
    use crate::level::{Act, Scheduled};
    fn second_car(level: &mut Level, start: f64, flag: f64) {
        site(level).traffic.push(Trip::new(Vehicle::Car, DVec2::X * start, DVec2::X * flag));
    }
    let slips: [(Change, Piece, LevelError); 7] = [
        (|l| second_car(l, -9.0, 12.0), Piece::Trip(1), LevelError::SharedFlag),
        (|l| second_car(l, -4.0, 16.0), Piece::Trip(1), LevelError::SharedStart),
        (|l| l.terrain.push(l.terrain[0].clone()), Piece::Terrain(2), LevelError::TerrainHidden),
        (
            |l| {
                let outline = [(10.0, -1.0), (12.0, -1.0), (11.0, -5.0)].map(DVec2::from).into();
                l.terrain.insert(0, Terrain { outline })
            },
            Piece::Terrain(0),
            LevelError::TerrainHidden,
        ),
        (|l| (0..2).for_each(|_| scenery(l, "lamp")), Piece::Prop(1), LevelError::Duplicate),
        (
            |l| site(l).no_build = vec![Area::between(DVec2::splat(2.0), DVec2::splat(3.0)); 2],
            Piece::NoBuild(1),
            LevelError::Duplicate,
        ),
        (
            |l| {
                let act = Act::Gale(crate::machinery::Gale { speed: 10.0, seconds: 4.0 });
                site(l).schedule = vec![Scheduled { step: 0, act, optional: false, floor: 0 }; 2]
            },
            Piece::Scheduled(1),
            LevelError::SameEvent,
        ),
    ];
    for (change, piece, error) in slips {
        assert_eq!(bridge_errors_after(change), [(piece, error)]);
    }
    assert_eq!(bridge_errors_after(|l| second_car(l, -9.0, 16.0)), []);
    let overlapping: Change = |l| {
        let outline = l.terrain[0].outline.iter().map(|&it| it + DVec2::new(1.0, -2.0)).collect();
        l.terrain.push(Terrain { outline })
    };
    assert_eq!(bridge_errors_after(overlapping), []);
}
