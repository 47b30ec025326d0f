//! The wind: steady, with gusts that are smooth enough to read and the same in every run.

use super::{tuning::GUSTS, wave};
use crate::level::TowerSite;

/// In metres a second, to the right.
pub fn speed(site: &TowerSite, seconds: f64) -> f64 {
    if site.gusts == 0.0 {
        return site.wind;
    }
    let gust: f64 = GUSTS.iter().map(|&(period, share)| share * wave(seconds, period)).sum();
    site.wind + site.gusts * gust
}
