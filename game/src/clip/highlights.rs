//! The moments of a run that are worth showing. Times are in ticks.

use sim::TICKS_PER_SECOND;

const SECOND: u32 = TICKS_PER_SECOND;
/// Twenty frames a second.
pub const TICKS_PER_FRAME: u32 = SECOND / 20;
/// How long a run plays on past a win, and past a loss.
const AFTER_WIN: u32 = 5 * SECOND / 2;
const AFTER_LOSS: u32 = 5 * SECOND;
/// How much of a clip comes before its best moment, and before the trouble.
const RUN_UP_TO_WIN: u32 = 7 * SECOND / 2;
const RUN_UP_TO_SHIP: u32 = 11 * SECOND / 2;
const RUN_UP_TO_LOSS: u32 = 5 * SECOND / 2;
/// A break any longer than this before a loss is not taken as its start.
const LONGEST_CRASH: u32 = 5 * SECOND / 2;
/// When confetti has spread, and when a broken bridge is seen to be falling.
const FLOURISH: u32 = 3 * SECOND / 5;

/// The part of a run that a clip shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trim {
    pub start: u32,
    pub length: u32,
}

impl Trim {
    pub const SHORTEST: u32 = SECOND;
    pub const LONGEST: u32 = 10 * SECOND;
    const USUAL: u32 = 6 * SECOND;

    /// The nearest that is whole frames, of an allowed length, and within the first `ticks`.
    pub fn within(self, ticks: u32) -> Self {
        let whole = |ticks: u32| ticks - ticks % TICKS_PER_FRAME;
        let length = whole(self.length.clamp(Self::SHORTEST, Self::LONGEST).min(ticks));
        Self { start: whole(self.start.min(ticks - length)), length }
    }

    pub fn end(self) -> u32 {
        self.start + self.length
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Highlights {
    /// When the run was decided.
    pub decided: u32,
    /// All that there is to show, with what follows that.
    pub ticks: u32,
    /// The best of a win, or the crash.
    pub trim: Trim,
    /// What the card shows.
    pub still: u32,
}

impl Highlights {
    /// `passing` is when a vehicle was in its middle.
    pub fn of_bridge(decided: u32, passing: u32) -> Self {
        Self::new(decided, AFTER_WIN, passing.saturating_sub(RUN_UP_TO_WIN), passing)
    }

    /// `passing` is when a ship was in the bridge's way. The clip has the end of the opening too.
    pub fn of_opening(decided: u32, passing: u32) -> Self {
        Self::new(decided, AFTER_WIN, passing.saturating_sub(RUN_UP_TO_SHIP), passing)
    }

    /// `roof` is when the last floor was let go. A Skyspan's traffic may go on for long after.
    pub fn of_tower(decided: u32, roof: u32) -> Self {
        Self::new(decided, AFTER_WIN, roof.saturating_sub(RUN_UP_TO_WIN), decided + FLOURISH)
    }

    pub fn of_loss(decided: u32, breaks: &[u32]) -> Self {
        let crash = breaks.iter().copied().find(|&tick| tick + LONGEST_CRASH >= decided);
        // With no crash, it is shown as it last stood.
        let still = crash.map_or(decided.saturating_sub(SECOND / 10), |tick| tick + FLOURISH);
        let start = crash.unwrap_or(decided).saturating_sub(RUN_UP_TO_LOSS);
        Self::new(decided, AFTER_LOSS, start, still)
    }

    fn new(decided: u32, aftermath: u32, start: u32, still: u32) -> Self {
        let ticks = decided + aftermath;
        Self { decided, ticks, trim: Trim { start, length: Trim::USUAL }.within(ticks), still }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_trim_becomes_whole_frames_inside_the_run() {
        let wild = [0, 1, 500, 1441, 99_999, u32::MAX];
        for ticks in [AFTER_WIN, 1000, 1440, 100_003] {
            for (start, length) in wild.into_iter().flat_map(|a| wild.map(|b| (a, b))) {
                let trim = Trim { start, length }.within(ticks);
                assert!(trim.end() <= ticks, "{trim:?}");
                assert!((Trim::SHORTEST..=Trim::LONGEST).contains(&trim.length), "{trim:?}");
                assert_eq!([trim.start, trim.length].map(|it| it % TICKS_PER_FRAME), [0, 0]);
                assert_eq!(trim.within(ticks), trim);
            }
        }
    }
}
