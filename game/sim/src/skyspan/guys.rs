//! What guys do for a tower, and what they pass on.
//!
//! The sway is scripted, so a guy is not a spring in it. It divides the sway by a calm that grows
//! with its lever `l` about the plinth: a guy adds `c = GUY_HOLD × l / H`, half of it to each half of
//! the swing, on a tower `H` high. The moment `M` of the sway that is left is what the plinth would
//! feel, so the moment that drives it is `M (1 + c)`, and the guy on the far side takes the
//! difference: a tension of `c M / l`, which is `GUY_HOLD × M / H` whatever its lever.

use crate::{
    bridge::Bridge,
    geometry::DVec2,
    tower::{Burden, Tower, tuning::*},
};

/// Sets each guy's pull, calms the tower, and returns its burden with the guys' pull added.
/// `deck` is the place under the middle of the plinth.
pub fn pull(bridge: &mut Bridge, tower: &mut Tower, deck: DVec2) -> Burden {
    let mut burden = tower.burden();
    let (mut guyed, mut sway) = (0.0, None);
    bridge.pull_guys(|guy, foot| {
        let sway = *sway.get_or_insert_with(|| tower.sway_moment());
        let floor = tower.site().floor_of(guy.foot_and_eyelet()[1]);
        let top = tower.floor(floor.expect("a legal guy"), 1.0).pose.centre;
        let (way, height) = ((foot - top).normalize_or_zero(), tower.top() - deck.y);
        // Anticlockwise, and so against a sway to the right.
        let lever = (top - deck).perp_dot(way);
        let tension = GUY_PRELOAD + GUY_HOLD * (sway * lever.signum()).max(0.0) / height;
        let calm = GUY_HOLD * lever.abs() / height / 2.0;
        guyed += calm;
        burden.moment += sway * calm - tension * lever;
        burden.blow -= tension * way.y;
        burden.shear += tension * way.x;
        (top, tension)
    });
    tower.set_guyed(guyed);
    burden
}
