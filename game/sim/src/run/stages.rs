//! The rests of a staged run, in which time stands still and the bridge is rebuilt.

use super::{Run, works::Works};
use crate::{
    beam::Beam,
    bridge::Sag,
    design::{self, Design, DesignError},
    level::{Level, TowerSite},
    skyspan::{LoadTest, Skyspan},
};
use std::sync::Arc;

/// Whether a design may be built under so many floors, for at most so many dollars.
pub fn check(
    level: &Level,
    design: &Design,
    floors: u32,
    purse: Option<u32>,
) -> Result<(), DesignError> {
    design::check(level, design)?;
    let dangles = |guy: &Beam| design::guyed_floor(level, guy).is_none_or(|floor| floor >= floors);
    if design.beams().iter().any(|beam| beam.is_guy() && dangles(beam)) {
        return Err(DesignError::NoFloor);
    }
    match purse.map_or(0, |purse| design.cost().saturating_sub(purse)) {
        0 => Ok(()),
        over => Err(DesignError::OverPurse(over)),
    }
}

impl Run {
    /// Whether it waits for [`Self::rebuild`].
    pub fn is_resting(&self) -> bool {
        self.verdict.is_none() && matches!(&self.works, Works::Skyspan(it) if it.is_resting())
    }

    /// How many rests are over.
    pub fn rebuilds(&self) -> usize {
        self.rebuilds.len()
    }

    /// Whether this stage ends in a rest, at which its rent can be spent.
    pub fn has_rest_ahead(&self) -> bool {
        let ends_at = |site: &TowerSite| (self.rebuilds.len() as u32 + 1) * site.stage_floors;
        self.level.skyspan().is_some_and(|site| {
            site.stage_floors > 0 && site.floors.is_none_or(|all| ends_at(site) < all)
        })
    }

    /// The most that the bridge may cost, with the rent so far.
    pub fn purse(&self) -> Option<u32> {
        Some(self.level.first_purse()?.saturating_add(self.works.skyspan()?.tower.rent()))
    }

    /// What is left of the design.
    pub fn standing(&self) -> Design {
        self.bridge().map(|bridge| bridge.standing(self.design().beams())).unwrap_or_default()
    }

    /// Where the design's joints and the floors' eyelets now are.
    pub fn sag(&self) -> Sag {
        let Some(Skyspan { bridge, tower, .. }) = self.works.skyspan() else {
            return Sag::default();
        };
        let eyelet = |index| (tower.site().eyelet(index), tower.floor(index, 1.0).pose.centre);
        bridge.sag().with((0..tower.floors()).map(eyelet))
    }

    pub(crate) fn resting(&self) -> Option<&Skyspan> {
        self.works.skyspan().filter(|_| self.is_resting())
    }

    fn rebuilt(&self, design: &Design, purse: Option<u32>) -> Result<Skyspan, DesignError> {
        let mut skyspan = self.resting().expect("only a resting run is rebuilt").clone();
        check(&self.level, design, skyspan.tower.floors(), purse)?;
        skyspan.rebuild(design)?;
        Ok(skyspan)
    }

    /// Ends a rest, with the bridge changed to this design. An error changes nothing.
    pub fn rebuild(&mut self, design: Design) -> Result<(), DesignError> {
        self.works = Works::Skyspan(self.rebuilt(&design, self.purse())?.into());
        self.rebuilds.push(Arc::new(design));
        self.last_rest = self.tick;
        Ok(())
    }

    /// During a rest, a load test of the next stage on this design, whatever it costs.
    pub fn test_rebuild(&self, design: Design) -> Result<Self, DesignError> {
        let works = Works::LoadTest(LoadTest::new(self.rebuilt(&design, None)?).into());
        let mut test = Self { works, tick: 0, drops: Vec::new(), ..self.clone() };
        test.options.load_test = true;
        test.rebuilds.push(Arc::new(design));
        Ok(test)
    }

    /// The same run wound back to its last rest, and the design that it left there.
    pub fn at_last_rest(&self) -> Option<(Self, Design)> {
        let mut recording = self.recording();
        let design = recording.rebuilds.pop()?;
        let mut run = self.restarted();
        recording.swaps.retain(|&tick| tick < self.last_rest);
        run.resume(&recording, self.last_rest);
        Some((run, design))
    }

    /// As it was before its first tick.
    pub(super) fn restarted(&self) -> Self {
        Self::new(self.level.clone(), Design::clone(&self.design), self.options)
            .expect("it was started with the same")
    }
}
