//! What the tables of materials and vehicles must keep true for the game to teach anything.

use crate::tested;
use sim::{
    bridge::Crossing,
    material::Material::*,
    scenes::Scene,
    vehicle::Vehicle::{self, *},
};

/// The peak load, if the vehicle crosses and nothing breaks.
fn peak(scene: &Scene, vehicle: Vehicle) -> Option<f64> {
    let bridge = tested(&scene.clone().crossed_by(vehicle, 0.0));
    (bridge.status() == Crossing::Crossed && bridge.broken() == 0).then(|| bridge.peak_load())
}

#[test]
fn a_bare_road_fails_under_a_car() {
    for (width, pieces) in [(8.0, 2), (8.0, 4), (12.0, 3)] {
        for road in [Road, ReinforcedRoad] {
            assert_eq!(peak(&Scene::gap(width, 0.0).deck(road, pieces), Car), None);
        }
    }
}

#[test]
fn a_plain_wooden_truss_carries_a_car_at_a_readable_load_and_not_a_bus() {
    for (width, bays, height) in [(10.0, 4, 1.5), (12.0, 4, 2.0), (16.0, 4, 3.0)] {
        let scene = Scene::gap(width, 0.0).warren([Road, Wood], bays, height);
        assert!((0.5..0.9).contains(&peak(&scene, Car).unwrap()));
        assert_eq!(peak(&scene, Bus), None);
    }
}

#[test]
fn a_truck_needs_steel_and_on_a_long_span_reinforced_road() {
    assert!(peak(&Scene::gap(16.0, 0.0).warren([Road, Steel], 4, 3.0), Truck).is_some());
    assert!(peak(&Scene::gap(24.0, 0.0).warren([Road, Steel], 6, 3.5), Truck).is_none());
    assert!(peak(&Scene::gap(24.0, 0.0).warren([ReinforcedRoad, Steel], 6, 3.5), Truck).is_some());
}

#[test]
fn the_classic_sites_can_be_won_with_their_pieces() {
    for (far_bank, bays, pieces) in
        [((10.0, 0.0), 4, 30), ((11.65, 0.0), 4, 18), ((10.0, 3.35), 3, 10)]
    {
        let scene = Scene::gap(far_bank.0, far_bank.1).warren([Road, Wood], bays, 2.0);
        assert!(scene.beams.iter().filter(|beam| beam.material == Wood).count() <= pieces);
        assert!(scene.beams.iter().all(|beam| beam.length() <= beam.material.properties().longest));
        assert!(peak(&scene, Car).is_some());
    }
}
