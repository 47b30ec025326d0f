//! Latches: they join two leaves into one span, gently, and as often as they are asked.

use glam::DVec2;
use sim::{machinery::Hold, scenes::Bascule};

fn loads(bascule: &Bascule) -> Vec<f64> {
    (0..bascule.members.len()).map(|member| bascule.structure.load(member)).collect()
}

fn places(bascule: &Bascule) -> Vec<DVec2> {
    (0..bascule.joints.len()).map(|joint| bascule.structure.position(joint, 1.0)).collect()
}

/// Two leaves, parted, of which the first hangs lower under this many kilograms at its tip.
fn uneven(mass: f64) -> Bascule {
    let mut bascule = Bascule::new(2, 0.0);
    let tip = bascule.joint_at(Bascule::TIP);
    bascule.structure.set_mass(tip, bascule.structure.mass(tip) + mass);
    bascule.latch(false);
    bascule.settle();
    assert_eq!(bascule.latches[0].hold(), Hold::Parted);
    bascule
}

#[test]
fn a_latch_draws_uneven_leaves_together_and_parts_them_with_no_jolt() {
    let mut bascule = uneven(1000.0);
    let gap = bascule.structure.pin_gap(0).length();
    for (shut, hold) in [(true, Hold::Locked), (false, Hold::Parted)] {
        let (before, mut during) = (loads(&bascule), Vec::new());
        bascule.latch(shut);
        bascule.run_for(3.0, |it| during.push(loads(it)));
        bascule.settle();
        assert_eq!(bascule.latches[0].hold(), hold);
        assert_eq!(bascule.structure.pin_gap(0).length() < 0.001, shut);
        // A jolt is any load beyond those at rest, before and after.
        let after = loads(&bascule);
        let beyond = |(member, &load): (usize, &f64)| {
            let (a, b) = (before[member], after[member]);
            (load - load.clamp(a.min(b), a.max(b))).abs()
        };
        let jolt =
            during.iter().flat_map(|it| it.iter().enumerate().map(beyond)).fold(0.0, f64::max);
        println!("over a gap of {:.0} cm, a jolt of {:.2}%", gap * 100.0, jolt * 100.0);
        assert!(gap > 0.05 && jolt < 0.1);
    }
}

#[test]
fn latched_leaves_share_a_load_at_their_tips_equally() {
    let mut bascule = uneven(1000.0);
    let pushes = |it: &Bascule| [0, 1].map(|ram| it.structure.force(it.rams[ram].member));
    let [loaded, bare] = pushes(&bascule);
    assert!(loaded / bare > 2.0);
    bascule.latch(true);
    bascule.settle();
    let [loaded, bare] = pushes(&bascule);
    assert!((loaded / bare - 1.0).abs() < 0.01, "{loaded} {bare}");
}

#[test]
fn a_latch_whose_halves_do_not_meet_says_so_and_pulls_nothing() {
    let mut bascule = uneven(0.0);
    bascule.rams[0].stroke(5.2, 2.0);
    bascule.settle();
    let before = places(&bascule);
    bascule.latch(true);
    bascule.settle();
    assert_eq!(bascule.latches[0].hold(), Hold::Missed);
    assert!(places(&bascule).iter().zip(before).all(|(now, then)| now.abs_diff_eq(then, 1e-4)));
}

#[test]
fn a_bridge_opened_and_shut_twenty_times_ends_where_it_began() {
    let mut bascule = Bascule::new(2, 0.0);
    let (before, tip) = (places(&bascule), bascule.joint_at(Bascule::TIP));
    for _ in 0..20 {
        let mut highest = 0.0;
        bascule.cycle(|it| {
            assert!(it.structure.worst_load() < 1.0);
            highest = it.structure.position(tip, 1.0).y.max(highest);
        });
        assert!(highest > 7.0 && bascule.latches[0].hold() == Hold::Locked, "{highest}");
    }
    bascule.settle();
    let strayed = places(&bascule)
        .iter()
        .zip(before)
        .map(|(now, then)| now.distance(then))
        .fold(0.0, f64::max);
    println!("it strayed by {strayed:.1e} m");
    assert!(strayed < 1e-6);
}
