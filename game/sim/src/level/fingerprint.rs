//! Tells whether a level still plays as it did when a share code was made.

use super::Level;

impl Level {
    /// A checksum of everything that can change a run. Words, looks, the budget, the star
    /// thresholds and the solution are left out, so polishing a level keeps its codes working.
    pub fn fingerprint(&self) -> u32 {
        let mut bridge = self.bridge.clone();
        if let Some(site) = &mut bridge {
            site.budget = None;
        }
        let mut tower = self.tower.clone();
        if let Some(site) = &mut tower {
            (site.star_residents, site.mast) = ([0, 0], 0.0);
        }
        let rules = postcard::to_allocvec(&(self.frame, &self.terrain, self.water, bridge, tower));
        crc32fast::hash(&rules.expect("a level is plain data"))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        geometry::{DVec2, Point},
        level::{BridgeSite, District, Level, Prop, Terrain, TowerSite},
    };

    fn changes_fingerprint(edit: fn(&mut Level)) -> bool {
        let bridge = Some(BridgeSite::default());
        let before = Level { bridge, tower: Some(TowerSite::default()), ..Level::default() };
        let mut after = before.clone();
        edit(&mut after);
        before.fingerprint() != after.fingerprint()
    }

    #[test]
    fn polish_keeps_the_fingerprint() {
        assert!(!changes_fingerprint(|level| {
            level.name = "Renamed".into();
            level.brief = "Reworded".into();
            level.district = District::Canyon;
            level.solution = "solved".into();
            level.scenery.push(Prop { picture: "bush".into(), at: DVec2::X, scale: DVec2::ONE });
            level.bridge.as_mut().unwrap().budget = Some(900);
            level.tower.as_mut().unwrap().star_residents = [10, 20];
            level.tower.as_mut().unwrap().mast = -7.0;
        }));
    }

    #[test]
    fn a_change_to_play_changes_the_fingerprint() {
        // The frame sets how far out the player may build.
        assert!(changes_fingerprint(|level| level.frame.max.x = 3.0));
        assert!(changes_fingerprint(|level| level.water = Some(-3.0)));
        assert!(changes_fingerprint(|level| level.terrain.push(Terrain::default())));
        assert!(changes_fingerprint(|level| level.tower.as_mut().unwrap().wind = 0.1));
        assert!(changes_fingerprint(|level| {
            level.bridge.as_mut().unwrap().anchors.push(Point::new(1, 0));
        }));
    }
}
