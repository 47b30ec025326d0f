//! Vehicles on roads and terrain.

use crate::{build, finish, run_for, tested};
use glam::DVec2;
use sim::{
    bridge::{Bridge, BridgeEvent, BridgeLoss, Crossing, GRAVITY, VehicleView},
    level::Terrain,
    material::Material::*,
    scenes::{Place, Scene},
    vehicle::Vehicle::{self, *},
};

fn first(bridge: &Bridge) -> VehicleView {
    bridge.vehicles(1.0).next().unwrap()
}

/// Adds a road with an anchor at every joint.
fn causeway(scene: Scene, places: &[Place]) -> Scene {
    scene.anchors(places.iter().copied()).path(Road, places.iter().copied())
}

#[test]
fn seams_change_neither_speed_nor_wheel_load() {
    for vehicle in Vehicle::ALL {
        let [one, twenty] = [1, 20].map(|pieces| {
            let joints =
                (0..=pieces).map(|joint| (f64::from(joint) * 20.0 / f64::from(pieces), 0.0));
            let scene = causeway(Scene::gap(20.0, 0.0), &Vec::from_iter(joints));
            let mut trace = Vec::new();
            finish(&mut build(&scene.crossed_by(vehicle, 0.0)), |bridge| trace.push(first(bridge)));
            trace
        });
        let properties = vehicle.properties();
        let weight = properties.mass() * GRAVITY;
        assert_eq!(one.len(), twenty.len());
        for (one, twenty) in one.iter().zip(&twenty) {
            assert!((one.speed - twenty.speed).abs() < 1e-6 * properties.speed);
            assert!((one.wheel_load - twenty.wheel_load).abs() < 1e-6 * weight);
            if (8.0..18.0).contains(&twenty.body.centre.x) {
                assert!((twenty.speed / properties.speed - 1.0).abs() < 0.01, "{twenty:?}");
                assert!((twenty.wheel_load / weight - 1.0).abs() < 0.01, "{twenty:?}");
            }
        }
    }
}

#[test]
fn a_waiting_vehicle_stands_still_where_it_was_put() {
    for vehicle in Vehicle::ALL {
        let mut bridge = build(&Scene::gap(8.0, 0.0).crossed_by(vehicle, 9.0));
        let parked = first(&bridge);
        run_for(&mut bridge, 3.0, |_| ());
        let now = first(&bridge);
        assert!(now.body.centre.distance(DVec2::new(-5.0, 0.0)) < 1e-6);
        for ((hub, radius), (was, _)) in now.wheels.iter().zip(&parked.wheels) {
            assert!((hub.centre.y - radius).abs() < 1e-6 && hub.centre.distance(was.centre) < 1e-6);
        }
    }
}

#[test]
fn the_body_tilts_with_a_slope_that_it_can_climb_and_stalls_on_one_that_it_cannot() {
    let climb = |vehicle, rise: f64| {
        causeway(Scene::gap(14.0, rise), &[(0.0, 0.0), (14.0, rise)]).crossed_by(vehicle, 0.0)
    };
    for vehicle in Vehicle::ALL {
        let mut bridge = build(&climb(vehicle, 4.5));
        finish(&mut bridge, |bridge| {
            let view = first(bridge);
            if (9.0..11.0).contains(&view.body.centre.x) {
                let angle = view.trailer.unwrap_or(view.body).angle;
                assert!((angle - 4.5f64.atan2(14.0)).abs() < 0.07, "{view:?}");
            }
        });
        assert_eq!(bridge.status(), Crossing::Crossed, "{vehicle:?}");
    }
    assert_eq!(tested(&climb(Car, 7.5)).status(), Crossing::Crossed);
    assert_eq!(tested(&climb(Truck, 7.5)).status(), Crossing::Failed(BridgeLoss::Stalled));
}

#[test]
fn a_fast_car_clears_a_jump_and_a_slow_one_sinks() {
    let jump = |pace| {
        let mut scene =
            causeway(Scene::gap(9.0, -1.0), &[(0.0, 0.0), (4.0, 0.9)]).crossed_by(Car, 0.0);
        let trip = &mut scene.site.traffic[0];
        (trip.start.x, trip.flag.x, trip.pace) = (-12.0, 28.0, pace);
        let mut bridge = build(&scene);
        let events = finish(&mut bridge, |_| ());
        (bridge.status(), events.iter().any(|event| matches!(event, BridgeEvent::Landed { .. })))
    };
    assert_eq!(jump(2.2), (Crossing::Crossed, true));
    assert_eq!(jump(0.8).0, Crossing::Failed(BridgeLoss::Sank));
}

#[test]
fn a_road_overhead_is_not_picked_up() {
    let overhead: [&[Place]; 2] = [&[(2.0, 0.6), (10.0, 0.6)], &[(2.0, 2.0), (10.0, 0.0)]];
    for upper in overhead {
        let lower = causeway(Scene::gap(12.0, 0.0), &[(0.0, 0.0), (10.0, 0.0), (12.0, 0.0)]);
        let mut bridge = build(&causeway(lower, upper).crossed_by(Car, 0.0));
        finish(&mut bridge, |bridge| assert!(first(bridge).body.centre.y.abs() < 0.05));
        assert_eq!(bridge.status(), Crossing::Crossed);
    }
}

#[test]
fn a_rock_in_the_way_stops_a_bus_that_a_car_passes_under() {
    let outcome = |vehicle| {
        let scene =
            causeway(Scene::gap(8.0, 0.0), &[(0.0, 0.0), (8.0, 0.0)]).crossed_by(vehicle, 0.0);
        let mut level = scene.level();
        let roof = [(3.0, 1.6), (5.0, 1.6), (5.0, 6.0), (3.0, 6.0)];
        level.terrain.push(Terrain { outline: roof.map(DVec2::from).into() });
        let mut bridge = Bridge::new(&level, &scene.design());
        finish(&mut bridge, |_| ());
        bridge.status()
    };
    assert_eq!(
        [outcome(Car), outcome(Bus)],
        [Crossing::Crossed, Crossing::Failed(BridgeLoss::Stalled)]
    );
}

#[test]
fn a_convoy_and_oncoming_traffic_all_arrive_and_load_the_bridge_together() {
    let alone = Scene::gap(16.0, 0.0).warren([Road, Steel], 4, 3.0).crossed_by(Car, 0.0);
    let mut busy = alone.clone().crossed_by(Car, 0.8).crossed_by(Bus, 0.0);
    let oncoming = &mut busy.site.traffic[2];
    std::mem::swap(&mut oncoming.start, &mut oncoming.flag);
    let mut bridge = build(&busy);
    let events = finish(&mut bridge, |_| ());
    assert_eq!(events.iter().filter(|e| matches!(e, BridgeEvent::Arrived { .. })).count(), 3);
    assert!(bridge.peak_load() > 2.0 * tested(&alone).peak_load());

    bridge.retire_arrived();
    bridge.dispatch(0, alone.site.traffic[0]);
    assert_eq!((bridge.status(), bridge.vehicles(1.0).count()), (Crossing::Underway, 1));
    finish(&mut bridge, |_| ());
    assert_eq!(bridge.status(), Crossing::Crossed);
}

#[test]
fn an_oncoming_truck_is_the_mirror_image_of_one_going_right() {
    let mut scene = Scene::gap(16.0, 0.0).warren([Road, Steel], 4, 3.0).crossed_by(Truck, 0.0);
    let right = tested(&scene).peak_load();
    let trip = &mut scene.site.traffic[0];
    (trip.start.x, trip.flag.x) = (16.0 - trip.start.x, 16.0 - trip.flag.x);
    assert!((tested(&scene).peak_load() - right).abs() < 1e-4);
}

#[test]
fn a_trip_that_would_never_end_runs_out_of_time() {
    let scene = Scene::gap(8.0, 0.0).crossed_by(Car, f64::INFINITY);
    assert_eq!(tested(&scene).status(), Crossing::Failed(BridgeLoss::Stalled));
}

#[test]
fn a_car_that_tumbles_onto_its_roof_has_overturned() {
    let mut scene = Scene::gap(0.5, -2.4).crossed_by(Car, 0.0);
    scene.site.traffic[0].pace = 0.3;
    assert_eq!(tested(&scene).status(), Crossing::Failed(BridgeLoss::Overturned));
}
