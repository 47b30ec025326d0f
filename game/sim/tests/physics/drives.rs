//! Rams and winches, held to statics and to the conservation of energy.

use crate::seeded;
use glam::{BVec2, DVec2};
use proptest::prelude::*;
use sim::{
    STEP,
    bridge::{GRAVITY, TUNING},
    machinery::{Drive, Motion},
    scenes::Bascule,
    solver::{JointSpec, MemberSpec, Structure},
};

/// The leaf's mass times the place of its centre of mass, as built.
fn first_moment(bascule: &Bascule) -> DVec2 {
    let free = bascule.joints.iter().filter(|joint| !joint.held.all());
    free.map(|joint| joint.at * joint.mass).sum()
}

/// The push that holds a rigid leaf still on a ram of this length, from moments about the hinge.
fn statics(bascule: &Bascule, length: f64) -> f64 {
    let [foot, head] = Bascule::RAM.map(DVec2::from);
    let (a, b) = (foot.length(), head.length());
    let between = ((a * a + b * b - length * length) / (2.0 * a * b)).acos();
    let turn = DVec2::from_angle(between - foot.angle_to(head));
    let lever = a * b * between.sin() / length;
    GRAVITY * turn.rotate(first_moment(bascule)).x / lever
}

#[test]
fn a_rams_force_through_a_slow_stroke_is_that_of_statics_and_ballast_takes_it_away() {
    let mut bascule = Bascule::new(1, 0.0);
    let balance = first_moment(&bascule).x / -Bascule::TAIL.0;
    let (mut worst, mut least) = (0.0, f64::INFINITY);
    bascule.stroke(true, 240.0);
    bascule.run_for(241.0, |it| {
        let push = -it.structure.force(0);
        worst = (push / statics(it, it.rams[0].length()) - 1.0).abs().max(worst);
        least = push.min(least);
    });
    assert_eq!((bascule.rams[0].motion(), bascule.rams[0].length()), (Motion::Still, 7.5));

    let (mut balanced, mut most) = (Bascule::new(1, balance), 0.0);
    balanced.stroke(true, 240.0);
    balanced.run_for(241.0, |it| most = it.structure.force(0).abs().max(most));
    println!("off statics by {:.2}%; balanced, {:.2}%", worst * 100.0, most / least * 100.0);
    assert!(worst < 0.01 && most < 0.05 * least);
}

#[test]
fn work_done_is_energy_gained_and_lost_to_drag_at_every_moment_of_a_quick_stroke() {
    let mut bascule = Bascule::new(1, 0.0);
    let start = bascule.structure.energy();
    let (mut length, mut force) = (bascule.rams[0].length(), bascule.structure.force(0));
    let (mut work, mut lost, mut worst) = (0.0, 0.0, 0.0);
    bascule.stroke(true, 3.0);
    bascule.run_for(5.0, |Bascule { structure, rams, joints, .. }| {
        work -= (rams[0].length() - length) * force.midpoint(structure.force(0));
        (length, force) = (rams[0].length(), structure.force(0));
        let doubled_kinetic =
            |joint| structure.mass(joint) * structure.velocity(joint).length_squared();
        lost += TUNING.air_drag * STEP * (0..joints.len()).map(doubled_kinetic).sum::<f64>();
        worst = (work - lost - (structure.energy() - start)).abs().max(worst);
    });
    println!("{work:.0} J of work, {lost:.0} J lost, {:.3}% unexplained", worst / work * 100.0);
    assert!(lost > 0.05 * work && worst < 0.02 * work);
}

#[test]
fn a_ram_holds_a_leaf_that_it_cannot_lift() {
    let mut bascule = Bascule::new(1, 0.0);
    bascule.rams[0].limit = 0.9 * statics(&bascule, 5.0);
    bascule.stroke(true, 3.0);
    bascule.run_for(10.0, |it| assert_eq!(it.rams[0].motion(), Motion::Stalled));
    assert_eq!(bascule.rams[0].length(), 5.0);
}

fn bar(ends: [usize; 2], stiffness: f64, tension_only: bool) -> MemberSpec {
    MemberSpec { ends, stiffness, limits: [150e3; 2], tension_only }
}

fn on_a_rail(y: f64, mass: f64, free: bool) -> JointSpec {
    JointSpec { at: DVec2::Y * y, mass, held: BVec2::new(true, !free) }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_drive_that_binds_stays_at_its_limit_and_gains_no_energy(
        limit in 2e4..1e5, obstacle in 3e6..1e8, mass in 20.0..3000.0, seconds in 2.0..8.0, is_winch: bool,
    ) {
        let joints = [on_a_rail(0.0, 1.0, false), on_a_rail(4.0, mass, true), on_a_rail(8.0, 1.0, false)];
        let mut structure = Structure::new(&joints, &[bar([0, 1], 2.5e7, is_winch), bar([1, 2], obstacle, false)]);
        structure.set_drag(1, TUNING.air_drag);
        let mut drive = Drive::new(0, 4.0, limit);
        drive.stroke(if is_winch { 2.0 } else { 6.0 }, seconds);
        let mut run_for = |seconds: u32| {
            for _ in 0..seconds * sim::TICKS_PER_SECOND {
                drive.work(&mut structure);
                structure.step(|_| {});
            }
            (drive.motion(), structure.force(0).abs() / limit, structure.energy())
        };
        let (stalled, later) = (run_for(20), run_for(60));
        prop_assert_eq!((stalled.0, later.0), (Motion::Stalled, Motion::Stalled));
        prop_assert!((stalled.1 - 1.0).abs() < 0.01 && (later.1 - 1.0).abs() < 0.01, "{stalled:?} {later:?}");
        prop_assert!(later.2 < stalled.2 * (1.0 + 1e-6), "{stalled:?} {later:?}");
    }
}

#[test]
fn a_winch_lifts_with_its_loads_weight_at_any_length_and_cannot_push() {
    let joints = [on_a_rail(0.0, 1.0, false), on_a_rail(-10.0, 2000.0, true)];
    let mut structure = Structure::new(&joints, &[bar([0, 1], 1.2e7, true)]);
    structure.gravity.y = -GRAVITY;
    structure.set_drag(1, TUNING.settling_drag);
    let mut winch = Drive::new(0, 10.0, 60e3);
    let mut wind_to = |length, structure: &mut Structure| {
        winch.stroke(length, 10.0);
        for _ in 0..20 * sim::TICKS_PER_SECOND {
            winch.work(structure);
            structure.step(|_| {});
        }
    };
    let weight = 2000.0 * GRAVITY;
    for length in [5.0, 15.0] {
        wind_to(length, &mut structure);
        assert!((structure.position(1, 1.0).y / length + 1.0).abs() < 0.02);
        assert!((structure.force(0) / weight - 1.0).abs() < 1e-6);
        assert!((structure.load(0) * 150e3 / weight - 1.0).abs() < 0.02, "{}", structure.load(0));
    }
    structure.gravity.y = 0.0;
    wind_to(15.0, &mut structure);
    let rest = structure.position(1, 1.0);
    wind_to(20.0, &mut structure);
    assert!(structure.position(1, 1.0).abs_diff_eq(rest, 1e-6) && structure.force(0) == 0.0);
}

#[test]
fn a_moving_bridge_allocates_nothing_and_seldom_needs_a_new_factor() {
    let mut bascule = Bascule::new(8, 0.0);
    bascule.latch(false);
    bascule.settle();
    let before = bascule.structure.factorisations();
    bascule.stroke(true, 6.0);
    assert_eq!(allocation_counter::measure(|| bascule.run_for(6.0, |_| {})).count_total, 0);
    let factors = bascule.structure.factorisations() - before;
    assert!(factors < 6 * 240 / 16, "{factors}");
}
