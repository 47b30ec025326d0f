//! The maker's edits go into a scene, and leave the rest of it as it was.

use game::{
    library::built_in_names,
    scene::{self, Nodes, Original, Reader},
    scripts::Placed,
};
use glam::DVec2;
use sim::{
    dice::Dice,
    level::{Level, Piece},
    maker::{self, Draft, Handle, NewPart},
    material::Material,
    ship::ShipKind,
    vehicle::Vehicle,
};
use std::{fs, path::Path};

fn scenes() -> impl Iterator<Item = (String, Vec<u8>)> {
    let names = built_in_names(include_str!("../../../data/levels/campaign.txt"));
    let own = names.map(|(name, _)| format!("../data/levels/{name}.rgs"));
    let released = ["my-bridge", "the-ruin", "houseboat"]
        .map(|name| format!("{}/scenes/{name}.rgs", crate::player::RELEASED));
    own.chain(released).map(|path| (path.clone(), fs::read(path).unwrap()))
}

fn level_of(nodes: &Nodes) -> Level {
    scene::read(Placed::root(nodes), Path::new("")).level
}

/// Each node's name, kind, prefab and place, in the tree's order.
fn outline(nodes: &Nodes) -> Vec<String> {
    let describe = |it: Placed| {
        let (node, prefab) = (it.node(), it.node().resource().map(|it| it.resource_uuid()));
        format!("{} {} {prefab:?} {:?}", node.name(), node.id(), node.global_transform())
    };
    Placed::root(nodes).tree().map(describe).collect()
}

#[test]
fn every_scene_comes_through_the_maker_unchanged() {
    let reader = Reader::default();
    for (path, bytes) in scenes() {
        let (before, original) =
            (reader.open(&bytes).unwrap(), Original::new(reader.open(&bytes).unwrap()));
        let after =
            reader.open(&original.edited(&Draft::new(original.level.clone())).to_file()).unwrap();
        assert_eq!(level_of(&after), level_of(&before), "{path}");
        assert_eq!(after.node_count(), before.node_count(), "{path}");
        let names = |nodes| {
            Vec::from_iter(
                outline(nodes).into_iter().filter(|it| !it.to_lowercase().starts_with("corner")),
            )
        };
        assert_eq!(names(&after), names(&before), "{path}");
    }
}

#[test]
fn after_any_edits_the_file_holds_the_level_that_the_maker_shows() {
    use NewPart::*;
    let parts = [Pier, Cliff, Anchor, Zone, Water, Tower, Drawbridge, Quake, Gale, Scenery("bush")];
    let more = [
        Vehicle(self::Vehicle::Bus),
        Ship(ShipKind::Tug),
        Prebuilt(Material::Ram),
        Prebuilt(Material::Latch),
    ];
    let (reader, parts) = (Reader::default(), [&parts[..], &more].concat());
    for (seed, (path, bytes)) in scenes().enumerate() {
        let original = Original::new(reader.open(&bytes).unwrap());
        let (mut dice, mut draft) = (Dice(seed as u64), Draft::new(original.level.clone()));
        for _ in 0..25 {
            let ((handle, at), was) = (dice.pick(&maker::handles(&draft.level)), draft.clone());
            match dice.below(7) {
                0 => _ = maker::add(&mut draft.level, dice.pick(&parts)),
                1 if draft.level.terrain.len() > 1 => draft.remove(handle.piece()),
                2 => _ = maker::duplicate(&mut draft.level, handle.piece()),
                3 if let Handle::Corner(Piece::Terrain(index), corner) = handle => {
                    let outline = &mut draft.level.terrain[index].outline;
                    _ = dice.one_in(2) && maker::remove_corner(outline, corner)
                        || maker::add_corner(outline, corner) > 0;
                }
                4 => {
                    let piece =
                        dice.pick(&[handle.piece(), Piece::Level, Piece::Bridge, Piece::Tower]);
                    for field in maker::fields(&draft, piece).into_iter().filter(|_| dice.one_in(3))
                    {
                        field
                            .next(1)
                            .into_iter()
                            .for_each(|it| maker::set(&mut draft, piece, field.property, it));
                    }
                }
                _ => {
                    let to = at + DVec2::new(dice.normal(), dice.normal()) * 2.0;
                    draft.level = maker::drag(&draft.level, handle, to, 0.8);
                }
            }
            if !draft.level.is_valid() {
                draft = was;
            }
        }
        let file = original.edited(&draft).to_file();
        let read = Original::new(reader.open(&file).unwrap()).level;
        let lines = |level: &Level| serde_json::to_string_pretty(level).unwrap();
        let (read, wanted) = (lines(&read), lines(&draft.level));
        let differing = read.lines().zip(wanted.lines()).position(|(a, b)| a != b).map(|at| {
            [&read, &wanted].map(|text| {
                String::from_iter(text.lines().skip(at.saturating_sub(8)).take(12).map(str::trim))
            })
        });
        assert_eq!(differing, None, "{path}");
    }
}

#[test]
fn a_windmill_moves_and_goes_as_one() {
    let reader = Reader::default();
    let has_mill =
        |(_, bytes): &(String, Vec<u8>)| String::from_utf8_lossy(bytes).contains("windmill_sails");
    let (_, bytes) = scenes().find(has_mill).unwrap();
    let original = Original::new(reader.open(&bytes).unwrap());
    let mut draft = Draft::new(original.level.clone());
    let mill = |level: &Level| {
        Vec::from_iter(
            level.scenery.iter().filter(|it| it.picture.starts_with("windmill_")).map(|it| it.at),
        )
    };
    let before = mill(&level_of(&original.edited(&draft)));
    assert_eq!((before.len(), mill(&draft.level).len()), (2, 1));
    let index =
        draft.level.scenery.iter().position(|it| it.picture.starts_with("windmill_")).unwrap();
    draft.level.scenery[index].at.x += 3.0;
    let after = mill(&level_of(&original.edited(&draft)));
    assert!(after.iter().zip(&before).all(|(is, was)| is.abs_diff_eq(was + DVec2::X * 3.0, 0.011)));
    draft.remove(Piece::Prop(index));
    assert_eq!(mill(&level_of(&original.edited(&draft))), []);
}
