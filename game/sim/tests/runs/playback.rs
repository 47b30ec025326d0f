//! Real time changes what is seen, never what happens.

use crate::{scenes::*, *};
use sim::{
    STEP,
    level::Level,
    material::Material::{Road, Steel},
    run::{Playback, Recording, Verdict, perform},
    vehicle::Vehicle,
};
use std::sync::Arc;

const NO_LIMIT: u32 = u32::MAX;

fn collapse() -> (Arc<Level>, Recording) {
    (
        gap(Vehicle::Bus, None),
        Recording { design: banks().deck(Road, 5).design(), ..Recording::default() },
    )
}

/// A tower, a Skyspan and a bridge that falls.
fn plays() -> [(Arc<Level>, Recording); 3] {
    let stacked = |level: Arc<Level>, design| (level.clone(), recorded(level, &design, 0.04, 2));
    [
        stacked(plot(TowerSite { gusts: 4.0, ..floors(8) }), Design::default()),
        stacked(skyspan(300.0), warren(Road, Steel)),
        collapse(),
    ]
}

fn live(level: &Arc<Level>, recording: &Recording) -> Playback {
    Playback::new(start(level, &recording.design))
}

fn replay(level: &Arc<Level>, recording: &Recording) -> Playback {
    Playback::replaying(start(level, &recording.design), recording.clone())
}

/// Shows frames of one length until the verdict.
fn watch(playback: &mut Playback, frame: f64, max_ticks: u32) -> Verdict {
    loop {
        if let Some(verdict) = playback.run().verdict() {
            return *verdict;
        }
        assert!(!playback.paused());
        playback.advance(frame, max_ticks);
    }
}

/// Taps by the clock, in the middle of each drop's tick, between frames of one length.
fn tap_along(
    playback: &mut Playback,
    recording: &Recording,
    frame: f64,
    mut each_frame: impl FnMut(&mut Playback),
) -> Verdict {
    let mut taps = recording.drops.iter().map(|&tick| (f64::from(tick) + 0.5) * STEP).peekable();
    let mut clock = 0.0;
    while taps.peek().is_some() {
        while let Some(tap) = taps.next_if(|&tap| tap < clock + frame) {
            playback.drop_after(tap - clock);
        }
        playback.advance(frame, NO_LIMIT);
        clock += frame;
        each_frame(playback);
    }
    watch(playback, frame, NO_LIMIT)
}

#[test]
fn a_drop_takes_the_tick_of_its_input_at_any_frame_rate() {
    for (level, recording) in plays() {
        let expected = perform(level.clone(), &recording).unwrap();
        for rate in [7.0, 30.0, 60.0, 144.0, 500.0] {
            let mut playback = live(&level, &recording);
            assert_eq!(tap_along(&mut playback, &recording, 1.0 / rate, |_| {}), expected);
            assert_eq!(playback.run().recording(), recording);
        }
    }
}

#[test]
fn every_speed_and_a_slow_device_give_one_verdict() {
    for (level, recording) in plays() {
        let expected = perform(level.clone(), &recording).unwrap();
        for (speed, max_ticks) in [(0.25, 99), (0.5, 99), (1.0, 99), (2.0, 99), (4.0, 99), (4.0, 3)]
        {
            let mut playback = replay(&level, &recording);
            playback.set_speed(speed);
            playback.advance(0.1, NO_LIMIT);
            assert_eq!(f64::from(playback.run().tick()), 24.0 * speed);
            assert_eq!(watch(&mut playback, 1.0 / 60.0, max_ticks), expected);
        }
    }
}

#[test]
fn long_pauses_change_nothing_and_take_no_taps() {
    for (level, recording) in plays() {
        let pause = |playback: &mut Playback| {
            playback.set_paused(true);
            playback.drop_after(1.0);
            playback.advance(3600.0, NO_LIMIT);
            playback.set_paused(false);
        };
        let verdict = tap_along(&mut live(&level, &recording), &recording, 1.0 / 60.0, pause);
        assert_eq!(Ok(verdict), perform(level, &recording));
    }
}

#[test]
fn a_long_gap_between_frames_is_forgotten_but_a_tap_in_it_is_not() {
    let mut playback = Playback::new(empty(endless()));
    playback.advance(1.0, NO_LIMIT);
    playback.drop_after(500.0);
    playback.advance(600.0, 20);
    assert_eq!(playback.run().tick(), SECOND + 20);
    playback.advance(0.05, 20);
    assert_eq!(playback.run().tick(), SECOND + 32);
    assert_eq!(playback.run().recording().drops, [SECOND + 20]);

    for nonsense in [-1.0, f64::NAN] {
        playback.advance(nonsense, 20);
        assert_eq!((playback.run().tick(), playback.alpha()), (SECOND + 32, 0.0));
    }
}

#[test]
fn seeking_finds_the_very_state_that_was_played() {
    for (level, recording) in plays() {
        let mut playback = live(&level, &recording);
        let mut seen = Vec::new();
        let mut note =
            |playback: &mut Playback| seen.push((playback.run().tick(), playback.run().hash()));
        let verdict = tap_along(&mut playback, &recording, 0.07, &mut note);
        for _ in 0..20 {
            playback.advance(0.07, NO_LIMIT);
            note(&mut playback);
        }
        let furthest = playback.furthest();
        for index in (0..40).map(|i| i * 7919 % seen.len()) {
            let (tick, hash) = seen[index];
            playback.seek(tick);
            assert_eq!((playback.run().tick(), playback.run().hash()), (tick, hash));
            assert_eq!(playback.drain_events().count(), 0);
        }
        playback.seek(u32::MAX);
        assert_eq!(playback.run().tick(), furthest);

        // The past cannot be played differently.
        playback.seek(0);
        playback.drop_after(0.4);
        assert_eq!(watch(&mut playback, 0.1, NO_LIMIT), verdict);
    }
}

#[test]
fn it_can_pause_on_the_first_break_and_step_on_from_there() {
    let (level, recording) = collapse();
    let mut playback = live(&level, &recording);
    playback.pause_on_break = true;
    playback.advance(60.0, NO_LIMIT);
    let tick = playback.run().tick();
    assert!(playback.paused() && playback.break_ticks() == [tick]);
    playback.seek(tick - 1);
    assert_eq!(playback.run().bridge().unwrap().broken(), 0);
    playback.step_once();
    assert!(playback.run().bridge().unwrap().broken() > 0);
    playback.set_paused(false);
    assert_eq!(Ok(watch(&mut playback, 0.1, NO_LIMIT)), perform(level, &recording));
}
