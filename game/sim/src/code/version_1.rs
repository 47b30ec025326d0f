//! How version 1 of share codes named a level's form. It is frozen: never add a field here.

use crate::level::Level;

/// A CRC-32 of the fields that levels had then, in the order that their structs had them.
pub fn checksum(level: &Level) -> u32 {
    let bridge = level.bridge().map(|site| {
        let prebuilt = site.prebuilt.iter().map(|beam| (beam.a, beam.b, beam.material as u8));
        let supplies = site.supplies.iter().map(|supply| (supply.material as u8, supply.pieces));
        let traffic = site.traffic.iter();
        let traffic = traffic.map(|it| (it.vehicle as u8, it.start, it.flag, it.delay, it.pace));
        (
            &site.anchors,
            Vec::from_iter(prebuilt),
            Vec::from_iter(site.no_build.iter().map(|zone| (zone.min, zone.max))),
            None::<u32>,
            Vec::from_iter(supplies),
            Vec::from_iter(traffic),
        )
    });
    let tower = level.tower().map(|site| {
        (
            (site.base, site.base_width, site.softness, site.floor_width, site.floor_mass),
            (site.floors, site.lives, [0_u32; 2]),
            (site.rope, site.trolley, site.wind, site.gusts, 0.0),
        )
    });
    let terrain = Vec::from_iter(level.terrain.iter().map(|ground| &ground.outline));
    let fields = (level.frame.min, level.frame.max, terrain, level.water, bridge, tower);
    crc32fast::hash(&postcard::to_vec(&fields).expect("a level is plain data"))
}
