//! The work that a step avoids: it never touches the heap, and seldom factors the matrix.

use crate::{build, tested};
use sim::{
    scenes::{self, Form},
    vehicle::Vehicle,
};

#[test]
fn stepping_allocates_nothing_even_through_a_collapse() {
    for scene in
        [scenes::collapse(), Form::Suspension.viaduct(3, 1.0).crossed_by(Vehicle::Truck, 0.0)]
    {
        let mut bridge = build(&scene);
        let mut events = Vec::with_capacity(1000);
        let heap = allocation_counter::measure(|| (0..2400).for_each(|_| bridge.step(&mut events)));
        assert_eq!(heap.count_total, 0);
    }
}

#[test]
fn a_crossing_with_no_cable_to_go_slack_keeps_its_factor() {
    for form in [Form::Warren, Form::Arch] {
        let bridge = tested(&form.viaduct(3, 1.0).crossed_by(Vehicle::Car, 0.0));
        assert!(bridge.structure().factorisations() < 30, "{form:?}");
    }
}
