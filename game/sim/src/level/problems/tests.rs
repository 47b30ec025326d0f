use super::*;
use crate::{
    geometry::Point,
    level::Supply,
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
        bridge: Some(BridgeSite {
            anchors: vec![Point::new(0, 0), Point::new(805, -5)],
            supplies: [Road, Wood].map(|material| Supply { material, pieces: None }).into(),
            traffic: vec![Trip { vehicle: Vehicle::Car, start, flag, delay: 0.0, pace: 1.0 }],
            ..BridgeSite::default()
        }),
        tower: Some(TowerSite { base: DVec2::new(4.0, 0.0), ..TowerSite::default() }),
        ..Level::default()
    }
}

fn site(level: &mut Level) -> &mut BridgeSite {
    level.bridge.as_mut().unwrap()
}

fn problems_after(change: fn(&mut Level)) -> Vec<Problem> {
    let mut level = sound();
    change(&mut level);
    level.problems()
}

type Change = fn(&mut Level);

#[test]
fn each_slip_is_named_with_its_part() {
    assert_eq!(sound().problems(), []);
    let slips: [(Change, Part, Fault); 11] = [
        (|l| site(l).traffic[0].flag.x = -4.0, Part::Trip(0), Fault::NoFlag),
        (|l| site(l).traffic[0].flag.x = 4.0, Part::Trip(0), Fault::FlagOffGround),
        (|l| site(l).traffic[0].start.y = 2.0, Part::Trip(0), Fault::StartOffGround),
        (|l| site(l).anchors[1] = Point::new(900, -100), Part::Anchor(1), Fault::AnchorInRock),
        (|l| site(l).anchors[1] = Point::new(0, 0), Part::Anchor(1), Fault::Duplicate),
        (|l| site(l).budget = Some(0), Part::Bridge, Fault::EmptyBudget),
        (|l| site(l).supplies.clear(), Part::Bridge, Fault::Missing("materials")),
        (|l| site(l).supplies[0].pieces = Some(0), Part::Bridge, Fault::NoRoad),
        (|l| site(l).no_build.push(Area::default()), Part::NoBuild(0), Fault::EmptyZone),
        (|l| l.terrain[1].outline.swap(2, 3), Part::Terrain(1), Fault::CrossesItself),
        (|l| l.terrain.push(Terrain::default()), Part::Terrain(2), Fault::NoGround),
    ];
    for (change, part, fault) in slips {
        assert_eq!(problems_after(change), [Problem { part, fault, severity: Severity::Warning }]);
    }
}

#[test]
fn impossible_numbers_and_sizes_are_invalid() {
    let changes: [(Change, Part); 8] = [
        (|l| l.water = Some(f64::NAN), Part::Water),
        (|l| l.frame.max.y = l.frame.min.y, Part::Frame),
        (|l| l.terrain[0].outline[1].x = f64::INFINITY, Part::Terrain(0)),
        (|l| l.terrain[0].outline = vec![DVec2::ZERO; 100_000], Part::Level),
        (|l| site(l).anchors[0].x = i32::MIN, Part::Anchor(0)),
        (|l| site(l).traffic[0].pace = 0.0, Part::Trip(0)),
        (
            |l| site(l).prebuilt.push(Beam::new(Point::new(0, 0), Point::new(0, 0), Road)),
            Part::Prebuilt(0),
        ),
        (|l| l.tower.as_mut().unwrap().rope = -1.0, Part::Tower),
    ];
    for (change, part) in changes {
        let found = Vec::from_iter(problems_after(change).iter().map(|p| (p.part, p.severity)));
        assert_eq!(found, [(part, Severity::Invalid)]);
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
        |l| l.bridge = None,
    ];
    for (first, one) in oddities.iter().enumerate() {
        for other in &oddities[first + 1..] {
            let mut level = Level { tower: None, ..sound() };
            one(&mut level);
            other(&mut level);
            assert!(
                level.problems().iter().all(|problem| problem.severity < Severity::Invalid),
                "{level:?}"
            );
            let mut run =
                Run::new(Arc::new(level), Default::default(), Options::default()).unwrap();
            assert!(run.finish(&[]).peak_load.is_finite());
        }
    }
}

#[test]
fn a_level_with_no_goal_is_unplayable() {
    let goalless: [Change; 3] =
        [|l| site(l).traffic.clear(), |l| site(l).traffic[0].flag.x = -4.0, |l| l.bridge = None];
    let no_goal =
        Problem { part: Part::Level, fault: Fault::NoGoal, severity: Severity::Unplayable };
    for change in goalless {
        let mut level = sound();
        change(&mut level);
        assert!(!level.problems().contains(&no_goal), "the tower is a goal");
        level.tower = None;
        assert_eq!(level.problems()[0], no_goal);
    }
}
