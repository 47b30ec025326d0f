//! A step never touches the heap.

use crate::build;
use sim::scenes::{self, Form};
use sim::vehicle::Vehicle;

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
