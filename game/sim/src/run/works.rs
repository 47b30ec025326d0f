//! What is being simulated, for each kind of site.

use crate::{
    bridge::{Bridge, BridgeEvent},
    ending::Ending,
    skyspan::{LoadTest, Skyspan},
    tower::{Tower, TowerEvent},
};

#[derive(Clone)]
pub enum Works {
    Bridge(Box<Bridge>),
    Tower(Box<Tower>),
    Skyspan(Box<Skyspan>),
    LoadTest(Box<LoadTest>),
}

impl Works {
    pub fn step(&mut self, of_bridge: &mut Vec<BridgeEvent>, of_tower: &mut Vec<TowerEvent>) {
        match self {
            Self::Bridge(bridge) => bridge.step(of_bridge),
            Self::Tower(tower) => tower.step(of_tower),
            Self::Skyspan(skyspan) => skyspan.step(of_bridge, of_tower),
            Self::LoadTest(test) => test.step(of_bridge, of_tower),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Bridge(bridge) => bridge.ending(),
            Self::Tower(tower) => tower.ending(),
            Self::Skyspan(skyspan) => skyspan.ending(),
            Self::LoadTest(test) => test.ending(),
        }
    }

    pub fn skyspan(&self) -> Option<&Skyspan> {
        match self {
            Self::Bridge(_) | Self::Tower(_) => None,
            Self::Skyspan(skyspan) => Some(skyspan),
            Self::LoadTest(test) => Some(&test.seen.span),
        }
    }

    pub fn bridge(&self) -> Option<&Bridge> {
        match self {
            Self::Bridge(bridge) => Some(bridge),
            _ => Some(&self.skyspan()?.bridge),
        }
    }

    pub fn tower(&self) -> Option<&Tower> {
        match self {
            Self::Bridge(_) | Self::LoadTest(_) => None,
            Self::Tower(tower) => Some(tower),
            Self::Skyspan(skyspan) => Some(&skyspan.tower),
        }
    }

    pub fn tower_mut(&mut self) -> Option<&mut Tower> {
        match self {
            Self::Bridge(_) | Self::LoadTest(_) => None,
            Self::Tower(tower) => Some(tower),
            Self::Skyspan(skyspan) => Some(&mut skyspan.tower),
        }
    }
}
