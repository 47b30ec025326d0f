//! The game's clock, and how often a frame is worth drawing.

/// The longest time that one frame may stand for, in seconds. After a stall the game goes on from
/// where it was rather than racing to catch up.
const LONGEST_FRAME: f64 = 0.1;
/// Seconds without input after which a screen with nothing at stake is drawn less often.
const IDLE_AFTER: f64 = 3.0;
/// Seconds between frames on such a screen, and while the player is elsewhere.
const IDLE_PERIOD: f64 = 1.0 / 20.0;
const AWAY_PERIOD: f64 = 1.0;

#[derive(Default)]
pub struct Pacing {
    /// Seconds of drawn frames since the game began.
    clock: f64,
    last_input: f64,
    pub frames: u64,
    /// The length of this frame, and how long after it the input being handled came.
    pub seconds: f64,
    pub late: f64,
    /// Whether the last frame shows everything that has happened.
    up_to_date: bool,
    /// Whether the game has lost the player's attention.
    pub away: bool,
    /// Whether the screen needs every frame, and whether it is still fading in.
    pub lively: bool,
    pub fading: bool,
}

impl Pacing {
    /// Returns the seconds that the frame stands for.
    pub fn begin_frame(&mut self, seconds: f64) -> f64 {
        self.seconds = seconds.clamp(0.0, LONGEST_FRAME);
        self.clock += self.seconds;
        (self.frames, self.late, self.up_to_date) = (self.frames + 1, 0.0, true);
        self.seconds
    }

    pub fn begin_input(&mut self, since_frame: f64) {
        self.late = since_frame.clamp(0.0, LONGEST_FRAME);
        self.wake();
    }

    /// Asks for a frame soon.
    pub fn wake(&mut self) {
        (self.up_to_date, self.last_input) = (false, self.clock);
    }

    pub fn clock(&self) -> f64 {
        self.clock
    }

    pub fn idle(&self) -> f64 {
        self.clock - self.last_input
    }

    pub fn frame_period(&self) -> f64 {
        if !self.up_to_date || self.fading {
            0.0
        } else if self.away {
            AWAY_PERIOD
        } else if self.lively || self.idle() < IDLE_AFTER {
            0.0
        } else {
            IDLE_PERIOD
        }
    }
}
