//! The swing, the fall and what acts on them.

use crate::{scenes::*, *};
use sim::{
    STEP,
    geometry::{DVec2, Pose},
    tower::tuning::{FIRST_SWING, SWING_GRAVITY, WIDEST_SWING},
};

fn hanging(run: &Run) -> Pose {
    tower(run).hanging(1.0).expect("a floor on the hook").pose
}

/// The least and the greatest of a figure over the next seconds.
fn range(run: &mut Run, seconds: u32, figure: impl Fn(&Run) -> f64) -> (f64, f64) {
    (0..seconds * SECOND).fold((f64::MAX, f64::MIN), |(least, most), _| {
        run.step();
        (least.min(figure(run)), most.max(figure(run)))
    })
}

#[test]
fn the_amplitude_drifts_under_a_thousandth_in_an_hour() {
    for (height, amplitude) in [(0, FIRST_SWING), (25, WIDEST_SWING)] {
        let mut run = empty(endless());
        raise(&mut run, height);
        wait(&mut run, 5 * SECOND);
        let first = range(&mut run, 5, |run| hanging(run).angle).1;
        wait(&mut run, 3600 * SECOND);
        let last = range(&mut run, 5, |run| hanging(run).angle).1;
        println!("{amplitude} rad: {first} then {last}");
        assert!((last / first - 1.0).abs() < 0.001 && (last / amplitude - 1.0).abs() < 0.001);
    }
}

#[test]
fn the_rope_sets_the_period() {
    for rope in [3.0, 5.0, 9.0] {
        let mut run = empty(TowerSite { rope, ..endless() });
        until(&mut run, |run| tower(run).ready());
        let mut next_pass = || {
            until(&mut run, |run| hanging(run).angle < 0.0);
            until(&mut run, |run| hanging(run).angle >= 0.0);
            f64::from(run.tick()) * STEP
        };
        let period = -next_pass() + next_pass();
        let expected = std::f64::consts::TAU * (rope / SWING_GRAVITY).sqrt();
        assert!((period / expected - 1.0).abs() < 0.015, "{period} s on {rope} m");
    }
}

#[test]
fn a_released_floor_keeps_its_velocity() {
    let mut run = empty(TowerSite { trolley: 2.0, ..endless() });
    wait(&mut run, 130);
    let moved = hanging(&run).centre - tower(&run).hanging(0.0).unwrap().pose.centre;
    run.drop_floor();
    run.step();
    let [from, to] = [0.0, 1.0].map(|alpha| tower(&run).falling(alpha).unwrap().pose.centre);
    assert!(moved.x > 0.01 && (to.x - from.x - moved.x).abs() < 1e-12);
}

#[test]
fn wind_heels_the_rope_and_carries_the_falling_floor() {
    let mut run = empty(TowerSite { wind: 10.0, ..endless() });
    wait(&mut run, SECOND);
    let (left, right) = range(&mut run, 3, |run| hanging(run).angle);
    assert!(left + right > 0.2, "{left} to {right}");

    run.drop_floor();
    let mut speed_after = |ticks| {
        wait(&mut run, ticks);
        let [from, to] = [0.0, 1.0].map(|alpha| tower(&run).falling(alpha).unwrap().pose.centre.x);
        (to - from) / STEP
    };
    assert!(-speed_after(1) + speed_after(48) > 1.0);
}

#[test]
fn gusts_the_trolley_and_a_soft_foundation_all_move_things() {
    let mut run = empty(TowerSite { wind: 3.0, gusts: 4.0, trolley: 2.0, ..endless() });
    let (calm, gale) = range(&mut run, 60, |run| tower(run).wind());
    assert!((-1.0..0.0).contains(&calm) && (6.0..=7.0).contains(&gale));
    let (left, right) = range(&mut run, 8, |run| tower(run).pivot(1.0).x);
    assert!((right - left - 4.0).abs() < 0.01);

    let [firm, soft] = [0.0, 1.0].map(|softness| {
        let mut run = empty(TowerSite { softness, ..endless() });
        raise(&mut run, 10);
        wait(&mut run, 4 * SECOND);
        range(&mut run, 3, |run| tower(run).floor(9, 1.0).pose.centre.x)
    });
    assert!(firm.1 - firm.0 < 0.02 && soft.1 - soft.0 > 1.0, "{firm:?} {soft:?}");
}

#[test]
fn the_aim_tells_where_a_floor_lands() {
    let windy = TowerSite { wind: -6.0, gusts: 6.0, trolley: 1.5, softness: 0.6, ..endless() };
    let run = swaying(windy, 12);
    let mut landings = 0;
    for mut run in moments(&run, 6 * SECOND).step_by(3) {
        let aimed = tower(&run).aim_point();
        run.drop_floor();
        if let Some(TowerEvent::Landed { at, .. }) = come_down(&mut run).first() {
            assert!(at.distance(aimed) < 0.1, "aimed at {aimed}, landed at {at}");
            landings += 1;
        }
    }
    assert!(landings > 50);
}

#[test]
fn nothing_jumps_and_the_next_floor_comes_quickly() {
    let level = plot(TowerSite { softness: 0.5, gusts: 5.0, ..floors(15) });
    let recording = recorded(level.clone(), &Design::default(), 0.04, 1);
    let mut run = start(&level, &recording.design);
    let mut drawn: Vec<DVec2> = Vec::new();
    while run.verdict().is_none() {
        if recording.drops.contains(&run.tick()) {
            run.drop_floor();
        }
        run.step();
        let tower = tower(&run);
        let floors = (0..tower.floors()).map(|index| tower.floor(index, 1.0).pose.centre);
        let places: Vec<DVec2> = std::iter::once(tower.pivot(1.0)).chain(floors).collect();
        for (now, before) in places.iter().zip(&drawn) {
            assert!(now.distance(*before) < 0.08, "tick {}: {before} to {now}", run.tick());
        }
        drawn = places;
    }

    let mut run = empty(endless());
    land(&mut run, 0.0);
    let landed = run.tick();
    until(&mut run, |run| tower(run).ready());
    assert!(run.tick() - landed < SECOND / 2);
}

/// How deep the deepest corner of one 2 m square is inside another.
fn overlap(a: Pose, b: Pose) -> f64 {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(DVec2::from);
    let depths = [(a, b), (b, a)].into_iter().flat_map(|(a, b)| {
        corners.map(|corner| 1.0 - b.to_local(a.to_world(corner)).abs().max_element())
    });
    depths.fold(0.0, f64::max)
}

#[test]
fn no_release_at_full_sway_ends_inside_the_tower_or_the_ground() {
    let (mut landed, mut missed) = (0, 0);
    for height in [1, 25] {
        let run = swaying(floors(100), height);
        let count = tower(&run).floors();
        for mut run in moments(&run, 7 * SECOND).step_by(4) {
            run.drop_floor();
            let grade = grade(&come_down(&mut run));
            if tower(&run).toppled().is_some() {
                continue;
            }
            if grade.is_some() {
                wait(&mut run, SECOND / 2);
                let [below, top] = [count - 1, count].map(|i| tower(&run).floor(i, 1.0).pose);
                let place = below.to_local(top.centre);
                assert!(place.x.abs() < 1.3 && (place.y - 2.0).abs() < 0.1, "seated at {place}");
                landed += 1;
                continue;
            }
            missed += 1;
            until(&mut run, |run| {
                let Some(stray) = tower(run).strays(1.0).next() else { return true };
                assert!(stray.pose.centre.y >= 1.0, "in the ground");
                for index in 0..count {
                    let depth = overlap(stray.pose, tower(run).floor(index, 1.0).pose);
                    assert!(depth < 0.05, "{depth} m inside floor {index}");
                }
                false
            });
        }
    }
    assert!(landed > 50 && missed > 50, "{landed} landed and {missed} missed");
}
