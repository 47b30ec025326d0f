//! Finds room for something that floats, so that it covers nothing else.

use super::style::TIGHT;
use glam::Vec2;
use paint::Rect;

/// The nearest place to `wish` that is inside `area` and clear of all that is `taken`. With no such
/// place, it is only kept inside.
pub(super) fn nearest_free(wish: Rect, area: Rect, taken: &[Rect]) -> Rect {
    let size = wish.size();
    let inside = |min: Vec2| min.min(area.max - size).max(area.min);
    let wish = inside(wish.min);
    // The nearest free place has each side either where it was wanted or against something.
    let stops = |axis: usize| {
        let beside = taken.iter().flat_map(move |other| {
            [other.min[axis] - size[axis] - 2.0 * TIGHT, other.max[axis] + 2.0 * TIGHT]
        });
        [wish[axis]].into_iter().chain(beside)
    };
    let at = |min: Vec2| Rect { min, max: min + size };
    let is_free = |&min: &Vec2| taken.iter().all(|other| !other.overlaps(at(min)));
    if is_free(&wish) {
        return at(wish);
    }
    let places = stops(0).flat_map(|x| stops(1).map(move |y| inside(Vec2::new(x, y))));
    let nearest =
        places.filter(is_free).min_by(|a, b| a.distance(wish).total_cmp(&b.distance(wish)));
    at(nearest.unwrap_or(wish))
}
