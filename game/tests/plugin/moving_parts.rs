//! Bridges that move, played by touch and by keys.

use crate::player::{Player, code_of};
use game::{input::Key, library::Shelf};
use glam::{DVec2, Vec2};
use sim::{design::Design, material::Material, run::Recording};

const PHONE: [u32; 2] = [390, 844];

#[test]
fn every_level_with_a_schedule_or_a_part_is_built_and_won_by_touch() {
    let player = &mut Player::new(None, PHONE);
    let library = player.library();
    let levels = library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone());
    let levels = levels.filter(|level| level.tower().is_none());
    let levels = Vec::from_iter(levels.filter(|level| !sim::mechanics::used_by(level).is_empty()));
    assert!(levels.len() >= 16);
    for level in levels {
        let player = &mut Player::new(Some(&level.id), PHONE);
        player.build_solution();
        assert_eq!(player.design(), player.solution(), "{}", level.id);
        assert!(
            level.openings().is_empty() || player.preview()["failure"].is_null(),
            "{}",
            level.id
        );
        player.rate = 10.0;
        player.tap("start");
        assert_eq!(player.verdict()["stars"], 3, "{}", level.id);
    }
}

#[test]
fn the_preview_follows_each_edit_and_the_test_then_says_the_same() {
    let player = &mut Player::new(Some("lock-and-key"), PHONE);
    let solution = player.solution();
    let (latch, rest): (Vec<_>, Vec<_>) = solution.beams().iter().partition(|it| it.is_fitting());
    player.build(&rest, 0.0);
    assert_eq!(player.preview()["failure"], "binds");
    assert!(player.texts().iter().any(|text| text.contains("binds")));

    player.tap("material(latch)");
    let joint = player.pixel(latch[0].middle()) + Vec2::new(14.0, -14.0);
    player.tap_at(joint);
    player.tap_now(joint);
    assert_eq!((player.design(), player.preview()["failure"].is_null()), (solution.clone(), true));

    player.tap("material(ram)");
    let ram = player.pixel(rest.iter().find(|it| it.material == Material::Ram).unwrap().middle());
    player.tap_at(ram);
    player.slide("setting", 0.55);
    assert_eq!(player.preview()["failure"], "blocked");
    player.slide("stroke", 0.5);
    assert!((player.preview()["share"].as_f64().unwrap() - 0.5).abs() < 0.01);
    player.tap("start");
    player.aftermath();
    assert!(player.texts().iter().any(|text| text.contains("ship's way")));
    player.tap_all(["stop", "undo"]);
    assert_eq!(player.restarted(Some("lock-and-key")).design(), solution);
}

#[test]
fn keys_alone_draw_set_and_erase_a_ram() {
    let player = &mut Player::new(Some("open-sesame"), [1280, 720]);
    let solution = player.solution();
    let mut cursor = player.level("open-sesame").anchors()[0].metres();
    player.key(Key::Space);
    player.key(Key::Back);
    let mut go_to = |player: &mut Player, place: DVec2| {
        let steps = (place - std::mem::replace(&mut cursor, place)) * 2.0;
        for (steps, keys) in [(steps.x, [Key::Left, Key::Right]), (steps.y, [Key::Down, Key::Up])] {
            (0..steps.abs() as u32).for_each(|_| player.key(keys[usize::from(steps > 0.0)]));
        }
        player.key(Key::Space);
    };
    for material in [Material::Road, Material::Ram] {
        let beam = solution.beams().iter().find(|beam| beam.material == material).unwrap();
        let offered =
            player.level("open-sesame").supplies().iter().position(|it| it.material == material);
        (0..offered.unwrap()).for_each(|_| player.key(Key::Char('q')));
        beam.ends().into_iter().for_each(|end| go_to(player, end.metres()));
    }
    assert_eq!(player.design(), solution);
    let stroke = |design: Design| design.beams().iter().map(|it| it.setting.amount).sum::<i16>();
    "]]][".chars().for_each(|key| player.key(Key::Char(key)));
    assert_eq!(stroke(player.design()), stroke(solution) + 10);
    player.key(Key::Delete);
    assert_eq!(player.design().beams().len(), 1);
}

#[test]
fn the_sandbox_has_every_part_and_sends_its_ship_only_when_asked() {
    let player = &mut Player::new(Some("sandbox"), PHONE);
    let level = player.level("sandbox");
    let all = ["ram", "winch", "latch", "ballast", "spring", "ship", "quake", "gale"];
    assert_eq!(sim::mechanics::used_by(&level), all);
    player.tap("material(cable)");
    player.drag_metres([0.0, -4.0], [19.0, -8.0]);
    player.tap("othermaterials");
    assert!(all[..5].iter().all(|part| player.has(&format!("material({part})"))));

    let ending = |player: &mut Player| {
        player.aftermath();
        player.texts().iter().any(|text| text.contains("ship's way"))
    };
    player.tap("start");
    assert!(!ending(player));
    player.tap_all(["stop", "step(2)", "start"]);
    assert!(ending(player));

    let design = player.design();
    let friend = &mut Player::new(None, PHONE);
    friend.paste(&code_of(&level, &Recording { design, extras: 0b10, ..Recording::default() }));
    assert!(ending(friend));
}

#[test]
fn a_thumb_that_misses_a_bare_bank_still_lays_the_leaf_and_the_schedule_takes_its_own_taps() {
    for turn in 0..8 {
        let player = &mut Player::new(Some("open-sesame"), PHONE);
        let [hinge, edge] = [0.0, 4.0].map(|x| player.pixel(DVec2::X * x));
        player.drag(hinge, edge + Vec2::from_angle(turn as f32 * 0.8) * 20.0, 5.0);
        let leaf = player.design();
        assert!(
            leaf.beams().len() == 1 && player.solution().beams().contains(&leaf.beams()[0]),
            "{leaf:?}"
        );
        player.tap_at(hinge);
        player.tap("schedule");
        assert_eq!(
            (player.toast().as_str(), player.design()),
            ("Open, then Yacht, then Close, then Traffic", leaf)
        );
    }
}
