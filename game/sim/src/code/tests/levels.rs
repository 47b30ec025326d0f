//! Codes that hold their levels.

use super::*;
use crate::{
    daily::{CYCLE, Daily},
    floor::FloorKind,
    geometry::{Area, DVec2},
    level::*,
    machinery::{Gale, Quake},
    ship::{Ship, ShipKind},
    vehicle::Vehicle,
};

/// A level with no field at its default. It names them all, so the compiler asks about a new one.
/// Give that its default here, and have it skipped at its default, so that older games go on
/// reading the levels that do not use it. Then pin another code that does.
pub fn full_level() -> Level {
    let at = DVec2::new;
    let event = |step, act| Scheduled { step, act, optional: true, floor: 2 };
    let bridge = BridgeSite {
        anchors: vec![Point { x: 0, y: 0 }, Point { x: 1200, y: -50 }],
        prebuilt: vec![Beam {
            a: Point::new(0, 0),
            b: Point::new(300, 100),
            material: Material::Ram,
            setting: crate::beam::Setting { amount: -20, rests: 1 },
        }],
        no_build: vec![Area { min: at(4.0, -3.0), max: at(8.0, -1.0) }],
        budget: Some(4321),
        supplies: vec![Supply { material: Material::Road, pieces: Some(7) }],
        traffic: vec![Trip {
            vehicle: Vehicle::Hauler,
            start: at(-3.0, -0.0),
            flag: at(15.0, 0.1 + 0.2),
            delay: 1.5,
            pace: 1.0 / 3.0,
            step: 1,
            stop: Some(Stop { at: at(6.0, 0.0), until: 3 }),
        }],
        schedule: vec![
            event(0, Act::Open),
            event(1, Act::Ship(Ship { kind: ShipKind::Tug, at: at(6.0, -4.0), size: 1.25 })),
            event(2, Act::Close),
            event(3, Act::Quake(Quake { amplitude: 0.1, frequency: 2.0, seconds: 5.0 })),
            event(4, Act::Gale(Gale { speed: -25.0, seconds: 4.0 })),
        ],
    };
    let tower = TowerSite {
        base: at(6.0, 5e-324),
        base_width: 3.5,
        softness: 0.25,
        floor_width: 1.75,
        floor_mass: 250.0,
        floors: None,
        lives: 2,
        star_residents: [40, 60],
        rope: 6.0,
        trolley: 0.5,
        wind: -2.0,
        gusts: 1.0,
        mast: -8.0,
        offers: vec![FloorKind::Garden],
        extra_floors: 3,
        portal: true,
        floors_strike: true,
        deliveries: true,
        stage_floors: 4,
        rent: 9,
        residents_star: true,
    };
    Level {
        facade: None,
        id: "everything".into(),
        name: "Мост 桥 🌉".into(),
        brief: "A \"quoted\" line,\nand another.".into(),
        speaker: Townsperson::Baker,
        hint: "Triangles.".into(),
        district: District::Canyon,
        frame: Area { min: at(-6.0, -5.0), max: at(18.0, 9.0) },
        terrain: vec![Terrain { outline: vec![at(-20.0, 0.0), at(0.0, 0.0), at(-1.0, -9.0)] }],
        water: Some(-4.0),
        scenery: vec![Prop { picture: "cactus".into(), at: at(-4.0, 0.0), scale: at(-1.0, 0.9) }],
        site: Site::Skyspan(bridge, tower),
        solution: sample().to_text(),
        master: Some(Master { figure: 3000, proof: "first".into() }),
        challenge: Some(Challenge { limit: Limit::Parts(9), price: 3500, proof: "second".into() }),
    }
}

pub fn code_of(level: &Level) -> String {
    encode_with_level(level, &sample(), &WIN)
}

fn level_in(code: &str) -> Level {
    let shared = decode(code).unwrap();
    let level = shared.level.unwrap();
    assert!(level.id == shared.level_id && shared.form.fits(&level));
    level
}

/// `==` would take −0 for 0.
fn assert_same(found: &Level, expected: &Level) {
    assert_eq!(format!("{found:?}"), format!("{expected:?}"));
}

/// The JSON, which unlike the deflated bytes does not depend on how hard the compressor tries.
pub fn json_in(code: &str) -> String {
    let (_, bytes) = CODE.open(code.as_bytes()).unwrap();
    let heading = postcard::take_from_bytes::<(String, [u8; 4], u8, u8, u32, u32)>(&bytes);
    let (enclosure, _) = Enclosure::take_from(heading.unwrap().1).unwrap();
    String::from_utf8(deflate::inflate(&enclosure.deflated).unwrap()).unwrap()
}

#[test]
fn the_pinned_codes_open_and_their_levels_are_still_written_so() {
    let plain = Level { frame: full_level().frame, ..level() };
    let pinned = Vec::from_iter(include_str!("version_5.txt").split(CODE.start).skip(1));
    for (index, level) in [full_level(), plain].iter().enumerate() {
        let code = [CODE.start, pinned[index]].concat();
        assert_same(&level_in(&code), level);
        let shared = decode(&code).unwrap();
        assert_eq!((shared.recording, shared.result), (sample(), Some(WIN.summary())));
        assert_eq!(json_in(&code_of(level)), json_in(&code));
    }
    assert_eq!(crc32fast::hash(dictionary::DICTIONARY.as_bytes()), 0x119e_568e);
}

#[test]
fn only_a_code_with_a_level_has_version_5() {
    assert_eq!(decode(&encode(&full_level(), &sample())).unwrap().level, None);
    let (version, contents) = CODE.open(code_of(&full_level()).as_bytes()).unwrap();
    let word = Envelope { version, ..PLAY }.seal(&contents);
    assert_eq!((version, Recording::from_text(&word)), (5, Err(CodeError::NewerVersion)));
}

#[test]
fn a_solution_that_is_the_run_costs_nothing() {
    let unsolved = Level { solution: String::new(), ..full_level() };
    assert_eq!(code_of(&full_level()).len(), code_of(&unsolved).len());
    assert_same(&level_in(&code_of(&unsolved)), &unsolved);
}

#[test]
fn a_long_code_drops_the_proofs_and_then_a_solution_that_the_run_can_stand_in_for() {
    let text = |beams| building(truss(beams, |i| ((i * i % 89) as i32, (i * i % 83) as i32)));
    let [short, long] = [20, 800].map(|beams| text(beams).to_text());
    let unmastered = |level| Level { master: None, challenge: None, ..level };

    let mut level = Level { solution: short, ..full_level() };
    assert_same(&level_in(&code_of(&level)), &level);

    level.master.as_mut().unwrap().proof.clone_from(&long);
    assert_same(&level_in(&code_of(&level)), &unmastered(level.clone()));

    level.solution = long;
    assert!(code_of(&level).len() <= CHAT_LENGTH);
    assert_same(&level_in(&code_of(&level)), &unmastered(full_level()));

    let loss = Verdict { ending: Ending::Lost(Cause::Sank), stars: 0, ..WIN };
    assert_same(&level_in(&encode_with_level(&level, &sample(), &loss)), &unmastered(level));
}

#[test]
fn daily_levels_come_back_whole_and_short() {
    for daily in (0..CYCLE).step_by(5).flat_map(Daily::of_index) {
        let (level, _) = daily.level();
        let run = Recording::from_text(&level.solution).unwrap_or_else(|_| sample());
        let code = encode_with_level(&level, &run, &WIN);
        assert!(code.len() <= CHAT_LENGTH, "{}: {}", level.id, code.len());
        assert_same(&level_in(&code), &level);
    }
}

#[test]
fn a_level_at_every_limit_comes_back() {
    let mut dice = crate::dice::Dice(1);
    let mut place = || DVec2::new(dice.normal(), dice.normal());
    let mut level = Level { master: None, challenge: None, ..full_level() };
    let corners = limits::CORNERS;
    level.terrain = vec![Terrain { outline: Vec::from_iter((0..corners).map(|_| place())) }];
    // No character is longer in JSON.
    let picture = "\u{1}".repeat(limits::TEXT);
    let prop = |_| Prop { picture: picture.clone(), at: place(), scale: place() };
    level.scenery = (0..limits::PROPS).map(prop).collect();
    let site = level.bridge_mut().unwrap();
    site.anchors = vec![Point::new(-99_999, -99_999); limits::ANCHORS];
    site.prebuilt = vec![site.prebuilt[0]; limits::PREBUILT];
    let digit = |_| char::from(dice.pick(base58_monero::base58::BASE58_CHARS));
    level.solution = (0..limits::SOLUTION).map(digit).collect();
    let loss = Verdict { ending: Ending::Lost(Cause::Sank), ..WIN };
    assert_same(&level_in(&encode_with_level(&level, &sample(), &loss)), &level);
}

fn any_place() -> impl Strategy<Value = DVec2> {
    let any_bits = any::<u64>().prop_map(f64::from_bits).prop_map(|number| match number.abs() {
        ..100.0 => number,
        _ => -0.0,
    });
    let number = prop_oneof![any_bits, -100.0..100.0, (-999..999).prop_map(|n| n as f64 * 0.1)];
    [number.clone(), number].prop_map(DVec2::from)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_level_comes_back_to_the_bit(
        recording in any_recording(),
        [id, name, hint] in prop::array::uniform3("(?s).{0,30}"),
        outline in vec(any_place(), 0..20),
        props in vec((".{0,8}", any_place(), any_place()), 0..6),
        kind in 0..3,
    ) {
        let full = Level { master: None, challenge: None, ..full_level() };
        let bridge = full.bridge().filter(|_| kind != 0).cloned();
        let site = Site::new(bridge, full.tower().filter(|_| kind != 1).cloned());
        let scenery = props.into_iter().map(|(picture, at, scale)| Prop { picture, at, scale });
        let (terrain, scenery) = (vec![Terrain { outline }], scenery.collect());
        let solution = recording.to_text();
        let level = Level { id, name, hint, terrain, scenery, site, solution, ..full };
        let code = encode_with_level(&level, &recording, &WIN);
        assert_same(&level_in(&code), &level);
        prop_assert_eq!(decode(&code).unwrap().recording, recording);
    }
}
