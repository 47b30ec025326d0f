//! Moving parts in a player's design: the schedule, what goes wrong, and the preview of a stroke.

use crate::{build, finish, run_for, seeded, tested};
use proptest::{collection::vec, prelude::*, sample::select};
use sim::{
    beam::Beam,
    bridge::{Activity, BridgeEvent, BridgeLoss, Crossing, Failure, GRAVITY, Rehearsal},
    geometry::{DVec2, Point},
    level::{Act, Stop},
    machinery::{Gale, Quake},
    material::Material::{self, *},
    run::{Recording, Run, perform},
    scenes::{Scene, drawbridge},
    ship::{Ship, ShipKind},
    vehicle::Vehicle,
};

fn changed(mut scene: Scene, material: Material, change: impl Fn(Beam) -> Option<Beam>) -> Scene {
    let kept = |beam: Beam| if beam.material == material { change(beam) } else { Some(beam) };
    scene.beams = scene.beams.into_iter().filter_map(kept).collect();
    scene
}

fn rehearsed(scene: &Scene) -> Rehearsal {
    let mut rehearsal = Rehearsal::new(&scene.level(), &scene.design(), 0);
    rehearsal.advance(u32::MAX);
    rehearsal
}

/// What the test says, which the preview has said already.
fn failure(scene: &Scene) -> Failure {
    let failure = tested(scene).failure().unwrap();
    assert_eq!(rehearsed(scene).failure(), Some(failure));
    failure
}

#[test]
fn the_car_waits_while_the_bridge_opens_for_the_ship_and_latches_again() {
    let mut bridge = build(&drawbridge(2));
    let events = finish(&mut bridge, |bridge| {
        let car = bridge.vehicles(1.0).next().unwrap();
        assert!(bridge.schedule_step() == 3 || (car.body.centre.x + 5.0).abs() < 0.01);
        let latch = bridge.beams(1.0).find(|view| view.beam.material == Latch).unwrap();
        assert!(bridge.ships(1.0).next().is_none() || latch.activity == Activity::Parted);
    });
    use BridgeEvent::{Began, Latched, SetOff};
    let car = SetOff { vehicle: Vehicle::Car };
    assert_eq!(events[..6], [Began(0), Began(1), Began(2), Latched, Began(3), car]);
    assert_eq!((bridge.status(), bridge.failure()), (Crossing::Crossed, None));
    assert_eq!(rehearsed(&drawbridge(2)).failure(), None);
}

#[test]
fn a_short_stroke_blocks_the_ship_which_breaks_what_it_touches() {
    let scene = changed(drawbridge(2), Ram, |ram| Some(ram.set_to(5)));
    let Failure::Blocked(_, at) = failure(&scene) else { panic!() };
    assert!((at.x - 6.0).abs() < 2.5 && at.y > 0.0, "{at}");
    let bridge = tested(&scene);
    assert!(bridge.status() == Crossing::Failed(BridgeLoss::ShipStruck) && bridge.broken() > 0);
}

#[test]
fn a_frame_that_cannot_fold_binds_and_a_heavy_one_stalls() {
    let unlatched = changed(drawbridge(2), Latch, |_| None);
    assert!(matches!(failure(&unlatched), Failure::Binds(_)), "{:?}", failure(&unlatched));
    let heavy = drawbridge(2).part(Ballast, [(4.5, 1.5); 2], 2000);
    let ram = Beam::new(Point::new(0, -300), Point::new(300, 0), Ram).set_to(35);
    assert_eq!(failure(&heavy), Failure::TooHeavy(ram));
}

#[test]
fn too_much_counterweight_is_told_apart_from_too_little() {
    let tail = (-2.0, 4.0);
    let strong = changed(drawbridge(2), Road, |it| Some(Beam::new(it.a, it.b, ReinforcedRoad)));
    let strong = changed(strong, Ram, |ram| Some(ram.set_to(30)));
    let scene = strong.part(Steel, [(0.0, 0.0), tail], 0).part(Steel, [(1.5, 1.5), tail], 0);
    let told = failure(&scene.part(Ballast, [tail; 2], 1000));
    assert!(matches!(told, Failure::Overbalanced(_)), "{told:?}");
}

#[test]
fn a_stroke_past_dead_centre_is_told_apart_from_a_bind() {
    let leaf =
        Scene::gap(4.0, 0.0).deck(Road, 1).anchors([(0.0, -2.0)]).part(Latch, [(4.0, 0.0); 2], 0);
    for stroke in [40, 45, 50] {
        let scene = leaf
            .clone()
            .part(Ram, [(0.0, -2.0), (4.0, 0.0)], stroke)
            .after([Act::Open, Act::Close]);
        let told = rehearsed(&scene).failure();
        assert!(matches!(told, Some(Failure::Overreaches(_))), "{stroke}: {told:?}");
    }
}

#[test]
fn the_preview_says_when_a_leaf_stops_short_of_its_bank() {
    let scene = Scene::gap(4.0, 0.0).anchors([(0.0, -2.0)]).path(Road, [(0.0, 0.0), (3.5, -0.5)]);
    let scene = scene.part(Ram, [(0.0, -2.0), (3.5, -0.5)], 20).crossed_by(Vehicle::Car, 0.0);
    let gap = Failure::Gap(DVec2::new(3.5, -0.5), DVec2::new(4.0, 0.0));
    assert_eq!(failure(&scene.after([Act::Open, Act::Close])), gap);
}

#[test]
fn a_leaf_that_a_winch_pulls_past_upright_stays_up_and_misses_its_latch() {
    let leaf = Scene::gap(4.0, 0.0).deck(Road, 1).anchors([(-3.0, 4.0)]);
    let leaf =
        leaf.part(Winch, [(-3.0, 4.0), (4.0, 0.0)], -50).part(Ballast, [(-0.5, 3.0); 2], 500);
    let leaf = leaf.path(Wood, [(0.0, 0.0), (-0.5, 3.0)]).path(Cable, [(-0.5, 3.0), (4.0, 0.0)]);
    let mut scene = leaf.crossed_by(Vehicle::Car, 0.0).after([Act::Open, Act::Close]);
    // It falls over backwards, on to the bank.
    scene.site.traffic[0].start.x = -9.0;
    let latched = scene.clone().part(Latch, [(4.0, 0.0); 2], 0);
    assert!(matches!(failure(&latched), Failure::Unlatched(Point { x: 400, y: 0 }, 3.0..)));
    scene.site.anchors.retain(|anchor| anchor.x != 400);
    assert!(matches!(failure(&scene), Failure::LeftOpen(Beam { material: Road, .. })));
}

#[test]
fn the_preview_shows_the_shape_that_the_test_reaches() {
    let (scene, mut open) = (drawbridge(4), Vec::new());
    finish(&mut build(&scene), |bridge| {
        if bridge.schedule_step() == 1 && open.is_empty() {
            open.extend(bridge.beams(1.0));
        }
    });
    let rehearsal = rehearsed(&scene);
    assert_eq!(rehearsal.shape(1.0).count(), scene.beams.len());
    let errors = rehearsal.shape(1.0).zip(open).map(|(shown, real)| shown.b.distance(real.b));
    let error = errors.fold(0.0, f64::max);
    assert!(error < 1e-3, "{error}");
    let height = |share| rehearsal.shape(share).find(|it| it.beam.material == Latch).unwrap().a.y;
    let heights = [0.0, 0.3, 0.5, 0.7, 1.0].map(height);
    assert!(heights.is_sorted() && heights[0].abs() < 0.05 && heights[4] > 4.5, "{heights:?}");
}

#[test]
fn each_opening_works_only_its_own_parts() {
    let mut scene = drawbridge(2).after([Act::Open, Act::Close, Act::Open, Act::Close]);
    for ram in scene.beams.iter_mut().filter(|beam| beam.material == Ram) {
        ram.setting.rests = if ram.a.x == 0 { 0b10 } else { 0b01 };
    }
    let mut highest = [[0.0_f64; 2]; 5];
    let mut bridge = build(&scene);
    finish(&mut bridge, |bridge| {
        let latch = bridge.beams(1.0).find(|view| view.beam.material == Latch).unwrap();
        let tips = &mut highest[bridge.schedule_step() as usize];
        *tips = [tips[0].max(latch.a.y), tips[1].max(latch.b.y)];
    });
    let raised = [highest[0], highest[2]].map(|tips| tips.map(|height| height > 1.0));
    assert_eq!((raised, bridge.status()), ([[true, false], [false, true]], Crossing::Crossed));
}

#[test]
fn a_vehicle_waits_at_its_stop_while_a_lift_carries_it() {
    let mut scene = Scene::gap(4.0, 2.0).crossed_by(Vehicle::Car, 0.0);
    scene.site.anchors.clear();
    let mut scene = scene
        .anchors([(0.0, -4.0), (4.0, -4.0)])
        .path(Road, [(0.0, 0.0), (3.95, 0.0)])
        .part(Ram, [(0.0, -4.0), (0.0, 0.0)], 50)
        .part(Ram, [(4.0, -4.0), (3.95, 0.0)], 50)
        .part(Ram, [(0.0, -4.0), (3.95, 0.0)], 30);
    scene = scene.after([Act::Open]);
    scene.site.schedule[0].step = 1;
    scene.site.traffic[0].step = 0;
    scene.site.traffic[0].stop = Some(Stop { at: DVec2::new(2.0, 0.0), until: 2 });
    let mut bridge = build(&scene);
    finish(&mut bridge, |bridge| {
        let x = bridge.vehicles(1.0).next().unwrap().body.centre.x;
        assert!(bridge.schedule_step() != 1 || (x - 2.0).abs() < 0.3, "{x}");
    });
    assert_eq!(bridge.status(), Crossing::Crossed, "{:?}", bridge.failure());
}

#[test]
fn a_preloaded_spring_carries_that_much_where_it_was_built() {
    let hung = |preload| {
        let scene = Scene::gap(8.0, 0.0).anchors([(4.0, 2.0)]);
        let scene = scene.part(Spring, [(4.0, 2.0), (4.0, 0.0)], preload);
        let mut bridge = build(&scene.part(Ballast, [(4.0, 0.0); 2], 1000));
        run_for(&mut bridge, 12.0, |_| ());
        -bridge.beam(0, 1.0).unwrap().a.y
    };
    let (weight, stiffness) = (1012.0 * GRAVITY, 5e4);
    assert!((hung(0) - weight / stiffness).abs() < 1e-3);
    assert!((hung(-10) - (weight - 10e3) / stiffness).abs() < 1e-3);
}

#[test]
fn a_gale_presses_a_raised_road_as_it_would_a_plate() {
    let gale = Gale { speed: 20.0, seconds: 10.0 };
    let scene = Scene::gap(4.0, 0.0).anchors([(0.0, 4.0)]).path(Road, [(0.0, 0.0), (0.0, 4.0)]);
    let (mut bridge, mut most) = (build(&scene.after([Act::Gale(gale)])), 0.0_f64);
    finish(&mut bridge, |bridge| most = most.max(-bridge.reactions().x));
    // Half of 1.25 kg/m³, times a drag coefficient of 1.2, on 12 m², at 14.5° to the level.
    let expected = 0.5 * 1.25 * 1.2 * 20.0 * 20.0 * 12.0 * 14.5_f64.to_radians().cos();
    assert!((most / expected - 1.0).abs() < 0.002, "{most}");
}

#[test]
fn a_quake_loads_a_stiff_frame_with_its_mass_times_the_ground_s_acceleration() {
    let quake = Quake { amplitude: 0.1, frequency: 1.0, seconds: 6.0 };
    let frame = Scene::gap(2.0, 0.0).path(Steel, [(0.0, 0.0), (1.0, 1.0), (2.0, 0.0)]);
    let mut bridge = build(&frame.part(Ballast, [(1.0, 1.0); 2], 1000).after([Act::Quake(quake)]));
    run_for(&mut bridge, 3.0, |_| ());
    let mut most = 0.0_f64;
    run_for(&mut bridge, 2.0, |bridge| most = most.max(bridge.reactions().x));
    let expected = bridge.weight() / GRAVITY * 0.1 * std::f64::consts::TAU.powi(2);
    assert!((most / expected - 1.0).abs() < 0.01, "{most} {expected}");
}

#[test]
fn an_optional_ship_comes_only_when_it_is_switched_on() {
    let airship = Ship { kind: ShipKind::Airship, at: DVec2::new(4.0, -1.0), size: 1.0 };
    let scene = Scene::gap(8.0, 0.0).warren([Road, Wood], 2, 2.0).crossed_by(Vehicle::Car, 0.0);
    let mut scene = scene.after([Act::Ship(airship)]);
    scene.site.schedule[0].optional = true;
    let wins = |extras| {
        let text = Recording { design: scene.design(), extras, ..Recording::default() }.to_text();
        perform(scene.level().into(), &Recording::from_text(&text).unwrap()).unwrap().won()
    };
    assert_eq!([0, 0b10, 0b01].map(wins), [true, true, false]);
}

#[test]
fn a_short_ram_near_its_limit_keeps_to_its_time_and_stops_gently() {
    let scene = Scene::gap(8.0, 0.0).anchors([(4.0, 2.0)]).part(Ram, [(4.0, 2.0), (4.0, 0.0)], -50);
    let mut bridge = build(&scene.part(Ballast, [(4.0, 0.0); 2], 2000).after([Act::Open]));
    let mut moving = 0.0;
    run_for(&mut bridge, 8.0, |bridge| {
        let ram = bridge.beam(0, 1.0).unwrap();
        moving += f64::from(ram.activity == Activity::Moving) * sim::STEP;
        assert!(
            !bridge.settled() || (ram.force / bridge.weight() - 1.0).abs() < 0.1,
            "{}",
            ram.force
        );
    });
    assert!((moving - 4.0).abs() < 0.2 && bridge.failure().is_none(), "{moving}");
}

#[test]
fn a_break_in_a_quake_or_a_gale_is_put_down_to_it() {
    let frame = Scene::gap(2.0, 0.0).path(Wood, [(0.0, 0.0), (1.0, 3.0), (2.0, 0.0)]);
    let quake = Act::Quake(Quake { amplitude: 0.3, frequency: 2.0, seconds: 4.0 });
    let shaken = frame.part(Ballast, [(1.0, 3.0); 2], 2000).after([quake]);
    assert!(matches!(tested(&shaken).failure(), Some(Failure::Shaken(_))));
    let sail = Scene::gap(0.5, 0.0).path(Road, [(0.0, 0.0), (0.25, 3.5), (0.5, 0.0)]);
    let blown = sail.after([Act::Gale(Gale { speed: 40.0, seconds: 4.0 })]);
    assert!(matches!(tested(&blown).failure(), Some(Failure::Blown(_))));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_scribble_of_parts_gets_through_a_schedule_and_stays_finite(
        parts in vec((select(&Material::ALL[..]), 0..7, -3..3, -2..3, -2..3, 0.0..1.0), 1..25),
    ) {
        let mut scene = drawbridge(2);
        for (material, x, y, across, up, share) in parts {
            let (from, far) = ((f64::from(x) * 1.5, f64::from(y) * 1.5), f64::from(!material.is_fitting()));
            let to = (from.0 + f64::from(across) * far, from.1 + f64::from(up) * far);
            let amount = material.adjustment().map_or(0, |it| it.least + (f64::from(it.most - it.least) * share) as i16);
            scene = scene.part(material, [from, to], amount);
        }
        let design = sim::design::repaired(&scene.level(), &scene.design());
        let mut run = Run::new(scene.level().into(), design, Default::default()).unwrap();
        let verdict = run.play_out();
        let bridge = run.bridge().unwrap();
        prop_assert!(verdict.tick < 60 * sim::TICKS_PER_SECOND && (verdict.won() || bridge.failure().is_some()));
        prop_assert!(bridge.beams(1.0).all(|it| it.a.length() < 200.0 && it.force.is_finite()));
    }
}
