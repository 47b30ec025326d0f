//! Every number that sets how the tower plays. "Widths" are floor widths.

// The crane. It works in metres, so a narrow floor is a smaller target under the same swing.

/// The pull on the swing, in m/s²: a 2.1 s swing on a 5 m rope.
pub const SWING_GRAVITY: f64 = 45.0;
/// The pull on a falling floor, in m/s². Three times the real one, so that a drop feels prompt.
pub const FALL_GRAVITY: f64 = 31.2;
/// The swing's amplitude over an empty site, what each floor adds, and its limit, in radians.
pub const FIRST_SWING: f64 = 0.32;
pub const SWING_PER_FLOOR: f64 = 0.014;
pub const WIDEST_SWING: f64 = 0.62;
/// How fast the swing's energy is drawn to that of its amplitude, per second.
pub const SWING_CORRECTION: f64 = 2.0;
/// From the tower's top to the hanging floor's foot, in widths. A short fall needs little lead.
pub const CLEARANCE: f64 = 0.8;
/// How briskly the jib climbs, and the trolley moves over the tower, in radians a second.
pub const CLIMB_RATE: f64 = 10.0;
pub const FOLLOW_RATE: f64 = 3.0;
/// From a landing to the next floor, in seconds: long enough to swallow a double tap.
pub const RELOAD: f64 = 0.35;
/// The same after a miss, which the player needs a moment to take in.
pub const RELOAD_AFTER_MISS: f64 = 0.8;
/// How long a new floor takes to appear in full on the hook, in seconds.
pub const ARRIVAL: f64 = 0.15;
/// From the hanging floor's centre up to the hook, in widths.
pub const SLING: f64 = 0.85;
/// A moving trolley's round trip, in seconds. It shares no beat with the swing.
pub const TROLLEY_PERIOD: f64 = 7.3;
/// The pace of the swing, trolley, sway and combo under the relaxed setting.
pub const RELAXED_TEMPO: f64 = 0.75;

// Wind.

/// The sideways pull on a floor, in m/s² for each m/s of wind.
pub const WIND_PULL: f64 = 0.6;
/// The periods, in seconds, and the shares of the two waves that make gusts.
pub const GUSTS: [(f64, f64); 2] = [(8.9, 0.65), (3.7, 0.35)];

// Landing. Offsets are in widths.

pub const PERFECT: f64 = 0.12;
/// The perfect zone grows, up to this, to last `PERFECT_WINDOW` however fast the aim moves.
pub const WIDEST_PERFECT: f64 = 0.42;
/// In seconds. Rounded to whole ticks, it still leaves 45 ms.
pub const PERFECT_WINDOW: f64 = 0.052;
pub const GOOD: f64 = 0.3;
pub const FAIR: f64 = 0.45;
/// Short of this, a floor clicks part of the way to the centre.
pub const SNAP_LIMIT: f64 = 0.55;
/// Past this a floor is too far out to look supported, and falls.
pub const MISS: f64 = 0.6;
/// How fast a falling floor turns upright, and a landed one slides to its seat, per second.
pub const RIGHTING_RATE: f64 = 11.0;
pub const SEATING_RATE: f64 = 28.0;

// The sway meter.

/// What a dead-centre landing takes off the meter.
pub const REPAYMENT: f64 = 0.18;
/// What a landing a whole width out would add, and the curve up to that.
pub const UPSET: f64 = 0.55;
pub const UPSET_CURVE: f64 = 1.6;
/// Lean is the top's distance from a running mean of the floors. This is the newest floor's share
/// of the mean, so that lean comes from the six or so floors in view.
pub const LEAN_MEMORY: f64 = 0.15;
/// The lean that fills the meter alone, in widths.
pub const LEAN_LIMIT: f64 = 1.5;
/// Lean is named as the cause of a fall when it fills this much of the meter.
pub const LEAN_BLAME: f64 = 0.35;

// Sway. Its drive is the meter plus the terms below.

/// A landing's kick is `KICK × (KICK_AT_CENTRE + offset)`, and fades at `KICK_DECAY` per second.
pub const KICK: f64 = 0.22;
pub const KICK_AT_CENTRE: f64 = 0.35;
pub const KICK_DECAY: f64 = 2.4;
/// The amplitude at a drive of 1 is `SWAY + SWAY_PER_FLOOR × floors` widths, before its limits.
pub const SWAY: f64 = 0.92;
pub const SWAY_PER_FLOOR: f64 = 0.11;
/// Up to this many floors the tower is rigid.
pub const RIGID_FLOORS: f64 = 2.0;
/// The most amplitude for each floor past those, in widths, so that floors never shear apart.
pub const BEND_PER_FLOOR: f64 = 0.13;
/// The most amplitude as a share of how far the crane can throw, so that the top stays in reach.
pub const SHARE_OF_REACH: f64 = 0.55;
/// The tower bends as height to this power.
pub const BEND_CURVE: f64 = 1.7;
/// The period is `PERIOD + PERIOD_PER_FLOOR × floors` seconds, up to `LONGEST_PERIOD`.
pub const PERIOD: f64 = 1.35;
pub const PERIOD_PER_FLOOR: f64 = 0.08;
pub const LONGEST_PERIOD: f64 = 4.6;
/// How fast the amplitude and the bend's length ease to their targets, per second.
pub const SWAY_EASING: f64 = 2.5;
/// The drive from each m/s of wind.
pub const WIND_DRIVE: f64 = 0.006;

// A soft foundation, at a softness of 1.

/// The drive that it adds.
pub const SOFT_DRIVE: f64 = 0.2;
/// How far its rocking moves the top, as a share of the bend.
pub const SOFT_ROCKING: f64 = 0.35;
/// How far it dips under a kick of 1, and heaves by itself, in metres.
pub const SOFT_DIP: f64 = 1.2;
pub const SOFT_HEAVE: f64 = 0.07;
/// How fast it dips, per second, and its heave's period, in seconds.
pub const SOFT_RATE: f64 = 14.0;
pub const HEAVE_PERIOD: f64 = 3.1;

// Score.

/// The residents behind each of a floor's four lights.
pub const RESIDENTS_PER_LIGHT: u32 = 5;
/// During a combo each floor banks this many residents for each link, up to `RICHEST_CHAIN` links.
pub const RESIDENTS_PER_LINK: u32 = 3;
pub const RICHEST_CHAIN: u32 = 10;
/// A full combo meter lasts `COMBO / (1 + COMBO_HASTE × (chain − 1))` seconds.
pub const COMBO: f64 = 7.0;
pub const COMBO_HASTE: f64 = 0.18;
/// It never lasts less than this, in seconds, so that the next pass of the swing is in time.
pub const SHORTEST_COMBO: f64 = 2.6;

// Floors that miss.

/// How a floor leaves the tower after striking it: outward and upward in widths a second, and
/// its spin in radians a second.
pub const GLANCE_OUT: f64 = 2.2;
pub const GLANCE_UP: f64 = 1.6;
pub const GLANCE_SPIN: f64 = 4.5;
/// By this many seconds it is far out of sight.
pub const STRAY_LIFE: f64 = 2.5;

// Skyspan.

/// The drive from each metre that the deck has sagged, and each metre that it bounces.
pub const SAG_DRIVE: f64 = 1.6;
pub const BOUNCE_DRIVE: f64 = 5.0;
/// Bounce is the mean distance from the deck's mean height. Both means fade at this, per second.
pub const BOUNCE_DECAY: f64 = 1.2;
/// How fast the plinth takes up the deck's tilt, per second. A tower is too heavy to quiver.
pub const TILT_RATE: f64 = 9.0;
/// The tower slides off a deck that tilts by this many radians, or sinks by this many metres.
pub const STEEPEST_DECK: f64 = 0.25;
pub const DEEPEST_SAG: f64 = 2.5;
/// On top of its own sudden weight, a floor strikes with `IMPACT × offset` times that weight.
pub const IMPACT: f64 = 7.0;
/// Where floors strike the deck: what even a dead-centre landing adds to that, and the blow of one
/// that falls on the deck, as multiples of its weight.
pub const LANDING_BLOW: f64 = 2.5;
pub const FALLING_BLOW: f64 = 5.0;
/// Such a tower also loses this share of its speed up and down in a second. Otherwise the deck would
/// ring on from one blow to the next, and whether it broke would be a matter of rhythm.
pub const TOWER_DAMPING: f64 = 8.0;
/// The moment of the sway, as a multiple of that of its weight alone: the rest is its inertia.
pub const SWAY_MOMENT: f64 = 2.0;
/// How long the deck must bear the finished tower, in seconds.
pub const HOLDING: f64 = 1.5;
/// How often haulers that have arrived are taken away, and replaced, in seconds.
pub const TURNAROUND: f64 = 1.0;
/// What a quake adds to the meter each second, for each m/s of the plinth's motion beyond the least.
pub const QUAKE_UPSET: f64 = 0.25;
pub const LEAST_SHAKE: f64 = 0.15;

// Stages, guys and deliveries.

/// From a stage's last landing to the rest, and the part of that before the bridge is steadied, in
/// seconds.
pub const WIND_DOWN: f64 = 1.0;
pub const LAST_BLOW: f64 = 0.45;
/// From the end of a rest to the next floor, in seconds, in which cut beams let go.
pub const RELOAD_AFTER_REST: f64 = 0.9;
/// A perfect landing earns a bonus of this many residents' rent.
pub const PERFECT_RENT: u32 = 30;
/// What a pair of guys adds to the calm, were their lever about the plinth the tower's height.
pub const GUY_HOLD: f64 = 5.0;
/// A guy's tension when the tower is still, in newtons.
pub const GUY_PRELOAD: f64 = 2e3;
/// The most floors in the yard, which starts full.
pub const YARD: u32 = 6;
/// Between one hauler and the next, in seconds: about four passes of the swing, one for each floor.
pub const HEADWAY: f64 = 4.4;
/// A hauler within this many seconds' drive of the plinth's middle is in the way of a landing. That
/// leaves two passes of the swing between one hauler and the next.
pub const HAULER_ZONE: f64 = 1.15;
/// A landing's least blow is this many times as hard over a hauler: in full within the first of these
/// many seconds' drive, and not at all beyond the second. By their weights alone, a bridge with a
/// tenth to spare could ignore the haulers.
pub const CROWDED_BLOW: f64 = 3.0;
pub const CROWDED_WITHIN: (f64, f64) = (0.5, 0.9);

// Choices. The floors' widths, masses and residents are in `floor.rs`.

/// From a landing to a roof that could be another floor, in seconds: time to see the choice.
pub const RELOAD_AT_CHOICE: f64 = 0.9;
/// The sway, and each landing's upset, are divided by the calm. It is 1, and this for each damper.
pub const DAMPER_CALM: f64 = 0.6;
/// After a garden the running combo drains at this share of its pace.
pub const GARDEN_PACE: f64 = 0.35;
/// What each garden adds to the meter for good in still air, and for each m/s of wind and gust.
pub const GARDEN_LOAD: f64 = 0.05;
pub const GARDEN_WIND: f64 = 0.006;
