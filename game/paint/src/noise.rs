//! Variety that needs no memory: the same place always gives the same numbers.

/// The generator that belongs to one cell of one pattern.
pub(crate) fn dice(pattern: u64, x: i64, y: i64) -> fastrand::Rng {
    // Two large odd numbers keep neighbouring cells' seeds far apart.
    let cell = (x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    fastrand::Rng::with_seed(cell.wrapping_add(pattern << 40))
}

/// A smooth curve between 0 and 1 with about one bump in each two units of `x`.
pub(crate) fn rolling(pattern: u64, x: f64) -> f64 {
    let [before, after] = [0, 1].map(|step| dice(pattern, x.floor() as i64 + step, 0).f64());
    before + (after - before) * ease(x - x.floor())
}

/// Rises gently from 0 to 1 as `share` does, and stays there beyond.
pub(crate) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The numbers of the cells, each `size` long, that touch the stretch between `from` and `to`.
pub(crate) fn cells(from: f64, to: f64, size: f64) -> std::ops::RangeInclusive<i64> {
    (from / size).floor() as i64..=(to / size).floor() as i64
}
