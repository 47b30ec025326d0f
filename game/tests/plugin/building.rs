use crate::player::{FINGER, Player};
use game::input::{Input, Key, Pointer};
use glam::{DVec2, Vec2};
use sim::{beam::Beam, design::Design, geometry::Point, material::Material};

/// The sandbox with nothing built, and its top left anchor.
pub fn sandbox(size: [u32; 2]) -> (Player, DVec2) {
    let mut player = Player::new(Some("sandbox"), size);
    let anchors: Vec<Point> = serde_json::from_value(player.play()["joints"].take()).unwrap();
    let corner = anchors.into_iter().min_by_key(|anchor| (anchor.y.abs(), anchor.x)).unwrap();
    (player, corner.metres())
}

pub fn warren(from: DVec2, bays: u32) -> Design {
    let joint =
        |step: u32| Point::nearest(from + DVec2::new(step.into(), f64::from(step % 2) * 2.0));
    let webs = (0..2 * bays).map(|step| Beam::new(joint(step), joint(step + 1), Material::Wood));
    let material =
        |step: u32| if step.is_multiple_of(2) { Material::Road } else { Material::Steel };
    webs.chain(
        (0..2 * bays - 1).map(|step| Beam::new(joint(step), joint(step + 2), material(step))),
    )
    .collect()
}

#[test]
fn a_shaky_thumb_builds_sixty_beams_either_way_up() {
    for size in [[844, 390], [390, 844]] {
        let (mut player, corner) = sandbox(size);
        let wanted = warren(corner, 16);
        assert!(wanted.beams().len() >= 60);
        player.build(wanted.beams(), 20.0);
        assert_eq!(player.design(), wanted);
    }
}

#[test]
fn a_second_finger_a_cancel_or_a_rotation_leaves_the_design_alone() {
    let interruptions: [fn(&mut Player); 4] = [
        |player| player.input(Input::Down(Pointer::Finger(2), Vec2::splat(150.0))),
        |player| player.input(Input::Cancel(FINGER)),
        |player| player.input(Input::Attention(false)),
        |player| (player.surface.width, player.surface.height) = (390, 844),
    ];
    for interrupt in interruptions {
        let (mut player, corner) = sandbox([844, 390]);
        let [from, to] = [corner, corner + DVec2::X * 4.0].map(|place| player.pixel(place));
        player.pull(from, to, 0.0);
        interrupt(&mut player);
        player.frame();
        player.input(Input::Up(FINGER, to));
        assert_eq!(player.play()["beams"], 0);
    }
}

#[test]
fn every_tool_works_by_touch() {
    let (mut player, corner) = sandbox([1280, 720]);
    let player = &mut player;
    let at = |x: f64, y: f64| (corner + DVec2::new(x, y)).to_array();
    let count = |player: &mut Player| player.design().beams().len();
    let pick = |player: &mut Player, id: &str| ["tools", id].iter().for_each(|id| player.tap(id));
    let has_joint = |player: &mut Player, place: [f64; 2]| {
        player
            .design()
            .beams()
            .iter()
            .any(|beam| [beam.a, beam.b].contains(&Point::nearest(place.into())))
    };

    player.drag_metres(at(0.0, 0.0), at(8.0, 0.0));
    assert_eq!(count(player), 2, "a run of road");
    pick(player, "tool(split)");
    player.drag_metres(at(2.0, 0.0), at(2.0, 0.0));
    assert!(count(player) == 3 && has_joint(player, at(2.0, 0.0)));
    pick(player, "tool(move)");
    player.drag_metres(at(2.0, 0.0), at(2.0, 1.0));
    assert!(has_joint(player, at(2.0, 1.0)));
    ["undo", "undo", "redo", "undo", "material(wood)"].iter().for_each(|id| player.tap(id));
    pick(player, "triangulate");
    assert_eq!(count(player), 7);

    pick(player, "tool(select)");
    player.drag_metres(at(-2.0, 6.0), at(10.0, -2.0));
    ["copy", "pastebeams", "flip"].iter().for_each(|id| player.tap(id));
    player.drag_metres(at(16.0, 6.0), at(16.0, 7.0));
    assert_eq!(count(player), 14);
    player.tap("delete");
    assert_eq!(count(player), 7);
    player.tap("tool(erase)");
    player.drag_metres(at(6.0, 0.0), at(6.0, 0.0));
    assert_eq!(count(player), 6);

    player.tap_all(["tools", "designs", "newdesign"]);
    player.tap("material(wood)");
    assert_eq!(count(player), 0);
    pick(player, "mirror");
    player.drag_metres(at(0.0, 0.0), at(4.0, 0.0));
    assert_eq!(count(player), 2);
    pick(player, "mirror");
    pick(player, "tool(arc)");
    player.drag_metres(at(4.0, 0.0), at(16.0, 0.0));
    player.drag_metres(at(10.0, 0.0), at(10.0, 4.0));
    assert!(count(player) >= 6);
    pick(player, "reset");
    player.tap("close");
    assert!(count(player) >= 6);
    pick(player, "reset");
    player.tap("confirmreset");
    assert_eq!(count(player), 0);
    player.tap_all(["tools", "designs", "design(1)"]);
    assert_eq!(count(player), 6);
}

#[test]
fn the_keyboard_alone_lays_a_beam_and_a_refusal_says_why() {
    let player = &mut Player::new(Some("level-banks"), [1280, 720]);
    for _ in 0..2 {
        player.key(Key::Space);
        (0..5).for_each(|_| player.key(Key::Right));
        player.key(Key::Space);
        (0..5).for_each(|_| player.key(Key::Left));
        assert_eq!(player.design().beams().len(), 1);
    }
    assert_eq!(player.seen()["toast"], "There is already a beam here");
}

#[test]
fn a_collapse_is_the_same_at_every_speed_and_leaves_the_design_whole() {
    let player = &mut Player::new(Some("level-banks"), [1280, 720]);
    let solution = player.solution();
    let road: Vec<_> =
        solution.beams().iter().copied().filter(|beam| beam.material == Material::Road).collect();
    player.build(&road, 0.0);
    let mut hashes = Vec::new();
    for _ in 0..5 {
        player.tap("start");
        player.tap("speed");
        let verdict = player.aftermath();
        assert_eq!(verdict["won"], false);
        hashes.push(verdict["hash"].clone());
        player.tap("stop");
        assert_eq!(player.design().beams(), road);
    }
    assert!(player.device.borrow().haptics.contains(&platform::Haptic::Crash));

    // After a restart, and after scrubbing back to the beginning, it is the same again.
    let player = &mut player.restarted(Some("level-banks"));
    ["start", "pauseonbreak"].iter().for_each(|id| player.tap(id));
    player.wait(15.0);
    assert!(player.play()["verdict"].is_null(), "it waits at the first break");
    let held = player.play()["tick"].as_u64().unwrap();
    player.tap("step");
    assert_eq!(player.play()["tick"], held + 1);
    let [corner, size] = player.button("timeline");
    player.drag(corner + size / 2.0, corner + Vec2::Y * 10.0, 0.0);
    assert_eq!(player.play()["tick"], 0);
    ["pauseonbreak", "hold"].iter().for_each(|id| player.tap(id));
    hashes.push(player.verdict()["hash"].clone());
    hashes.dedup();
    assert_eq!(hashes.len(), 1);
}

#[test]
fn the_pen_changes_mid_drag_and_undo_and_the_clipboard_outlast_a_change_of_design() {
    let (mut player, corner) = sandbox([1280, 720]);
    let [from, to] = [corner, corner + DVec2::new(2.23, 1.0)].map(|place| player.pixel(place));
    player.pull(from, to, 0.0);
    [Key::Char('g'), Key::Char('3')].into_iter().for_each(|key| player.key(key));
    player.input(Input::Up(FINGER, to));
    let drawn = player.design();
    assert_eq!(
        drawn.beams(),
        [Beam::new(
            Point::nearest(corner),
            Point::nearest(corner + DVec2::new(2.23, 1.0)),
            Material::Wood
        )]
    );

    [Key::Ctrl('a'), Key::Ctrl('c')].into_iter().for_each(|key| player.key(key));
    ["tools", "reset", "confirmreset", "tools", "designs", "design(1)", "undo"]
        .iter()
        .for_each(|id| player.tap(id));
    assert_eq!(player.design(), drawn);
    ["tools", "designs", "newdesign", "pastebeams"].iter().for_each(|id| player.tap(id));
    player.tap_at(player.middle());
    assert_eq!(player.design().beams().len(), 1);
}

#[test]
fn a_failed_test_stops_by_itself_and_can_be_shared() {
    let player = &mut Player::new(Some("level-banks"), [390, 844]);
    player.tap("start");
    let verdict = player.verdict();
    player.wait(8.0);
    let tick = player.play()["tick"].take();
    player.wait(8.0);
    assert_eq!(player.play()["tick"], tick);
    ["results", "share", "share-link"].iter().for_each(|id| player.tap(id));
    player.key(Key::Ctrl('v'));
    player.frame();
    assert!(player.play()["verdict"].is_null() && player.verdict() == verdict);
}

#[test]
fn a_strut_that_is_too_long_for_one_piece_says_so() {
    let player = &mut Player::new(Some("level-banks"), [1280, 720]);
    let from = player.level("level-banks").anchors()[0].metres();
    player.tap("material(wood)");
    for (reach, is_hinged) in [([0.0, 3.0], false), ([3.0, 4.0], true)] {
        player.drag_metres(from.into(), (from + glam::DVec2::from(reach)).into());
        assert_eq!(player.toast().contains("hinge"), is_hinged);
    }
}
