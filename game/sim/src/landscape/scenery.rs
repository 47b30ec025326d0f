//! What stands around a generated level, from the pictures that the campaign gives each district.

use super::chance::Chance;
use crate::{
    geometry::DVec2,
    level::{District, Prop},
};

/// A picture's name, and its width and height in metres.
type Picture = (&'static str, f64, f64);

const BENCH: Picture = ("bench", 1.6, 1.1);
const BUSH: Picture = ("bush", 2.0, 1.1);
const FENCE: Picture = ("fence", 3.0, 0.9);
const FOUNTAIN: Picture = ("fountain", 3.0, 2.3);
const HUT: Picture = ("harbour_hut", 3.4, 3.5);
const LAMP: Picture = ("lamp", 1.0, 3.1);
const PINE: Picture = ("pine_snow", 2.6, 4.1);
const ROCK: Picture = ("rock", 2.4, 1.0);
const SIGN: Picture = ("sign", 1.3, 2.2);
const TREE: Picture = ("tree_round", 2.7, 3.4);

/// A district's landmarks, and the small things that go between them.
#[rustfmt::skip]
fn pictures(district: District) -> [[Picture; 4]; 2] {
    match district {
        District::Harbour => [
            [("lighthouse", 4.0, 7.4), ("fish_stall", 2.9, 3.2), ("townhouse_a", 3.0, 5.6), HUT],
            [("palm", 3.6, 4.6), TREE, LAMP, BENCH],
        ],
        District::OldTown => [
            [("clock_tower", 2.6, 9.8), ("townhouse_a", 3.0, 5.6), ("church", 6.7, 8.6),
                ("townhouse_b", 3.8, 5.1)],
            [("tree_poplar", 1.3, 4.7), LAMP, FOUNTAIN, BUSH],
        ],
        District::Canyon => [
            [("saloon", 5.3, 4.8), ("mesa_rock", 4.6, 5.5), ("water_tower", 2.6, 6.0),
                ("cactus", 1.8, 3.0)],
            [("cactus", 1.8, 3.0), ROCK, SIGN, FENCE],
        ],
        District::Highlands => [
            [("chalet", 5.6, 5.6), PINE, ("cable_pylon", 4.6, 6.8), PINE],
            [PINE, ("snowman", 1.6, 2.0), PINE, ROCK],
        ],
        District::Downtown => [
            [("office_a", 3.7, 10.3), ("billboard", 4.0, 4.0), ("office_b", 4.2, 7.5),
                ("antenna", 1.7, 8.3)],
            [LAMP, TREE, BENCH, FOUNTAIN],
        ],
        District::Docklands => [
            [("warehouse", 6.2, 4.4), ("silo", 5.2, 7.2), ("container_stack", 6.0, 3.3), HUT],
            [("crates", 2.6, 1.6), LAMP, ("bollard", 1.5, 0.7), ("containers", 5.0, 2.2)],
        ],
    }
}

pub struct Scenery {
    district: District,
    /// Where the next row goes on in the district's lists, so that two banks do not look alike.
    turns: [usize; 2],
    pub props: Vec<Prop>,
}

impl Scenery {
    pub fn new(district: District, chance: &mut Chance) -> Self {
        Self { district, turns: [(); 2].map(|()| chance.pick(&[0, 1, 2, 3])), props: Vec::new() }
    }

    fn add(&mut self, picture: &str, at: DVec2, size: f64) {
        self.props.push(Prop { picture: picture.into(), at, scale: DVec2::splat(size) });
    }

    /// Small things and landmarks by turns, none over `tallest` metres, along level ground for
    /// `length` metres to the right of `from`, or to the left if that is negative.
    pub fn row(&mut self, from: DVec2, length: f64, tallest: f64, chance: &mut Chance) {
        let mut taken = 0.0;
        for list in [1, 0].into_iter().cycle() {
            let (name, width, height) = pictures(self.district)[list][self.turns[list] % 4];
            let size = chance.tenths(0.8, 1.0).min(tallest / height);
            if taken + width * size > length.abs() {
                return;
            }
            self.add(name, from + DVec2::X * (taken + width * size / 2.0).copysign(length), size);
            taken += width * size + chance.tenths(0.3, 1.2);
            self.turns[list] += 1;
        }
    }

    /// Something afloat that fits `room`, in metres across and up.
    pub fn boat(&mut self, at: DVec2, room: DVec2, chance: &mut Chance) {
        let boats = [("sailboat", 3.6, 4.1), ("tug", 4.0, 3.2), ("ferry", 8.3, 3.6)];
        let (name, width, height) = chance.pick(&boats);
        let size = (room.x / width).min(room.y / height).min(0.9);
        let wild = matches!(self.district, District::Canyon | District::Highlands);
        if size >= 0.5 && (!wild || name == "sailboat") {
            self.add(name, at, size);
        } else {
            self.add("buoy", at, 0.8);
        }
    }

    /// Gulls by the sea, and now and then a balloon inland.
    pub fn sky(&mut self, at: DVec2, chance: &mut Chance) {
        if matches!(self.district, District::Harbour | District::Docklands) {
            for (place, size) in [(at, 1.1), (at + DVec2::new(2.5, 0.8), 0.8)] {
                self.add("gull_body", place, size);
                self.add("gull_wing", place, size);
            }
        } else if chance.one_in(3) {
            self.add("balloon", at - DVec2::Y, 0.4);
        }
    }
}
