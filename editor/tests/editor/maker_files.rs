//! What the game's maker saves opens here as the same level.

use crate::{author::*, data, project};
use game::scene::{Original, Reader};
use sim::{
    geometry::DVec2,
    level::{Level, Piece},
    maker::{self, Draft, Handle, NewPart},
    vehicle::Vehicle,
};
use std::fs;

#[test]
fn a_file_from_the_maker_opens_with_every_edit() {
    for start in ["templates/bridge.rgs", "../game/tests/released/version-1/scenes/my-bridge.rgs"] {
        let nodes = Reader::default().open(&fs::read(data().join(start)).unwrap()).unwrap();
        let original = Original::new(nodes);
        let words =
            Level { id: "made".into(), name: "Мост \"1\"".into(), ..original.level.clone() };
        let (mut draft, bank) = (Draft::new(words), Handle::Whole(Piece::Terrain(1)));
        let to = bank.place(&draft.level).unwrap() + DVec2::X * 3.0;
        draft.level = maker::drag(&draft.level, bank, to, 1.0);
        draft.level.bridge_mut().unwrap().budget = Some(1234);
        maker::remove_corner(&mut draft.level.terrain[0].outline, 2);
        draft.remove(Piece::Anchor(2));
        for part in [NewPart::Pier, NewPart::Vehicle(Vehicle::Bus), NewPart::Tower, NewPart::Gale] {
            maker::add(&mut draft.level, part);
        }
        let (project, nodes) = (project(), original.edited(&draft));
        fs::write(project.path().join("data/levels/made.rgs"), nodes.to_file()).unwrap();
        let made = nodes.level("").unwrap();
        assert_eq!(made.fingerprint(), draft.level.fingerprint());
        let steps = vec![check(move |level| assert_eq!(level, made))];
        assert_eq!(work(&project, "levels/made", steps), 0);
    }
}
