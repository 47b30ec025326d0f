//! How the difficulty rises from Monday to Sunday.

/// The greatest difficulty. Any above it is taken as this.
pub const SUNDAY: u32 = 6;

/// What a number is on `day`, if it moves steadily through the week.
pub fn on_day(day: u32, monday: f64, sunday: f64) -> f64 {
    monday + (sunday - monday) * f64::from(day) / f64::from(SUNDAY)
}
