//! Guys, as the bridge feels them: a pull on a joint, which the tower sets each tick.

use super::{Break, Bridge, BridgeEvent, mishap::Sign};
use crate::{beam::Beam, geometry::DVec2, material::Material};

/// A guy whose foot has moved this far from where it was made fast, in metres, has torn loose.
const TORN: f64 = 1.0;

impl Bridge {
    /// `pull` is given each guy and the place of its foot, and answers with the place of its top and
    /// its tension in newtons. Both last until the next call.
    pub(crate) fn pull_guys(&mut self, mut pull: impl FnMut(Beam, DVec2) -> (DVec2, f64)) {
        for guy in self.framework.guys.iter_mut().flatten() {
            (guy.top, guy.tension) =
                pull(guy.beam, self.framework.structure.position(guy.foot, 1.0));
            guy.peak = guy.peak.max(guy.load());
        }
    }

    pub(crate) fn let_guys_go(&mut self) {
        for guy in self.framework.guys.iter_mut().filter_map(Option::take) {
            let foot = self.framework.structure.position(guy.foot, 1.0);
            self.debris.shatter(Material::Guy, [foot, guy.top], [DVec2::ZERO; 2]);
        }
    }

    pub(super) fn apply_guys(&mut self, events: &mut Vec<BridgeEvent>) {
        let framework = &mut self.framework;
        for index in 0..framework.guys.len() {
            let Some(mut guy) = framework.guys[index].take() else { continue };
            let foot = framework.structure.position(guy.foot, 1.0);
            let held =
                framework.has_joint(guy.foot) || framework.layout.joints[guy.foot].held.all();
            if held && guy.load() <= 1.0 && foot.distance(*guy.made_fast.get_or_insert(foot)) < TORN
            {
                let force = (guy.top - foot).normalize_or_zero() * guy.tension;
                framework.structure.push(guy.foot, force);
                framework.guys[index] = Some(guy);
            } else {
                if guy.load() > 1.0 {
                    let force = Material::Guy.properties().strength;
                    self.mishap.note(Sign::Snap(Break { beam: guy.beam, force }), framework);
                }
                self.debris.shatter(Material::Guy, [foot, guy.top], [DVec2::ZERO; 2]);
                events.push(BridgeEvent::Broke { beam: guy.beam, at: foot });
                self.broken += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bridge::Failure, geometry::Point, level::TowerSite, scenes::Scene};

    #[test]
    fn one_that_snaps_is_named_as_the_failure() {
        let site = TowerSite { base: DVec2::new(2.0, 0.0), ..TowerSite::default() };
        let guy = Beam::new(Point::new(0, 0), site.eyelet(3), Material::Guy);
        let scene = Scene::gap(4.0, 0.0)
            .path(Material::Road, [(0.0, 0.0), (4.0, 0.0)])
            .path(Material::Guy, guy.ends().map(|end| end.metres().into()));
        let mut bridge = Bridge::new(&scene.level().with_tower(site.clone()), &scene.design());
        for (tension, failure) in
            [(59e3, None), (61e3, Some(Failure::PulledApart(Break { beam: guy, force: 60e3 })))]
        {
            bridge.pull_guys(|_, _| (site.eyelet(3).metres(), tension));
            bridge.apply_guys(&mut Vec::new());
            assert_eq!(bridge.failure(), failure);
        }
    }
}
