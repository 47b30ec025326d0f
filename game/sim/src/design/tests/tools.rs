use super::*;

#[test]
fn a_long_drag_lays_a_run_on_the_grid() {
    let mut board = open(gap(), &[]);
    board.press(finger((0.0, 0.0)));
    board.drag(finger((10.1, 0.1)));
    let preview = board.preview().clone();
    assert_eq!((preview.length, preview.cost), (10.0, 1000));
    assert_eq!(preview.reach, Some((DVec2::ZERO, 4.0)));
    board.release(finger((10.1, 0.1)));
    let run = [(0.0, 3.5), (3.5, 6.5), (6.5, 10.0)].map(|(a, b)| beam((a, 0.0), (b, 0.0), Road));
    board.assert_holds(&[&run]);
    assert_eq!(preview.added, run);
}

#[test]
fn click_then_click_places_one_beam_and_stops() {
    let mut board = open(gap(), &[]);
    board.tap(mouse((0.1, 0.1)));
    board.hover(mouse((4.0, 0.0)));
    assert_eq!(board.preview().added, road()[..1]);
    board.tap(mouse((4.0, 0.0)));
    board.hover(mouse((7.0, 2.0)));
    assert!(!board.press(mouse((7.0, 2.0))));
    board.assert_holds(&[&road()[..1]]);
}

#[test]
fn taps_cancels_and_returns_build_nothing() {
    let mut board = open(gap(), &[]);
    board.press(finger((0.7, 0.2)));
    board.release(finger((0.9, 0.0)));
    assert!(!board.press(finger((3.0, 2.0))));

    board.press(finger((0.0, 0.0)));
    board.drag(finger((3.0, 2.0)));
    board.cancel();
    board.release(finger((3.0, 2.0)));

    board.press(finger((0.0, 0.0)));
    board.drag(finger((3.0, 2.0)));
    board.release(finger((0.3, 0.1)));
    assert_eq!((board.revision(), board.last_feedback()), (0, None));
}

#[test]
fn a_trembling_finger_keeps_its_grid_point_until_the_grid_goes() {
    let mut board = open(gap(), &[]);
    board.press(finger((0.0, 0.0)));
    for x in [3.1, 3.28, 3.2, 3.29] {
        board.drag(finger((x, 1.0)));
        assert_eq!(board.preview().cursor, Some(DVec2::new(3.0, 1.0)));
    }
    board.set_grid(false);
    assert_eq!(board.preview().added, [beam((0.0, 0.0), (3.29, 1.0), Road)]);
}

#[test]
fn drawing_over_beams_replaces_them_or_is_a_duplicate() {
    let mut board = open(gap(), &road());
    board.stroke((0.0, 0.0), (12.0, 0.0));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::Duplicate)));
    board.set_material(Steel);
    board.stroke((0.0, 0.0), (8.0, 0.0));
    board.assert_holds(&[&road().map(|old| Beam { material: Steel, ..old })[..2], &road()[2..]]);
}

#[test]
fn a_beam_that_ends_on_another_joins_it() {
    let mut board = open(gap(), &road()[..1]);
    board.set_material(Wood);
    board.stroke((0.0, -3.0), (2.0, 0.0));
    let halves = [0.0, 2.0].map(|x| beam((x, 0.0), (x + 2.0, 0.0), Road));
    board.assert_holds(&[&halves, &[beam((0.0, -3.0), (2.0, 0.0), Wood)]]);
}

#[test]
fn erasing_takes_a_beam_a_joint_or_a_sweep() {
    let mut board = open(gap(), &road());
    board.set_tool(Tool::Erase);
    board.tap(finger((2.0, 0.6)));
    board.assert_holds(&[&road()[1..]]);
    board.undo();
    board.tap(finger((8.0, 0.1)));
    board.assert_holds(&[&road()[..1]]);
    board.undo();
    board.press(finger((1.0, 3.0)));
    board.drag(finger((4.0, -3.0)));
    board.release(finger((8.0, 3.0)));
    board.assert_holds(&[&road()[2..]]);
}

#[test]
fn a_joint_moves_with_its_twin_and_anchors_stay() {
    let beams = [beam((0.0, 0.0), (2.0, 2.0), Wood), beam((12.0, 0.0), (10.0, 2.0), Wood)];
    let mut board = open(gap(), &beams);
    board.set_tool(Tool::Move);
    board.set_mirror(true);
    board.stroke((2.5, 2.5), (8.0, 2.5));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::TooLong)));
    board.stroke((2.5, 2.5), (3.5, 2.0));
    board.assert_holds(&[&[
        beam((0.0, 0.0), (3.0, 1.5), Wood),
        beam((12.0, 0.0), (9.0, 1.5), Wood),
    ]]);
    assert!(!board.press(finger((0.0, -3.0))));
}

#[test]
fn a_split_takes_a_piece() {
    let mut board = open(gap_with(|site| site.supplies[0].pieces = Some(4)), &road());
    board.set_tool(Tool::Split);
    board.tap(finger((1.1, 0.4)));
    let parts = [beam((0.0, 0.0), (1.0, 0.0), Road), beam((1.0, 0.0), (4.0, 0.0), Road)];
    board.assert_holds(&[&parts, &road()[1..]]);
    assert_eq!(board.pieces_left(Road), Some(0));
    board.tap(finger((6.0, 0.0)));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::OutOfPieces(Road))));
}

#[test]
fn a_copy_floats_flips_and_docks() {
    let left = [beam((0.0, 0.0), (1.0, 2.0), Wood), beam((1.0, 2.0), (3.85, 0.0), Wood)];
    let mut board = open(gap(), &left);
    board.set_tool(Tool::Select);
    board.stroke((-1.0, 3.0), (5.0, -1.0));
    assert_eq!(board.selection(), left);
    board.copy();
    board.paste();
    board.flip();
    board.stroke((3.0, 2.0), (-3.0, -4.0));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::InRock)));
    board.assert_holds(&[&left]);
    board.tap(finger((10.0, 1.0)));
    let right = [beam((8.15, 0.0), (11.0, 2.0), Wood), beam((11.0, 2.0), (12.0, 0.0), Wood)];
    board.assert_holds(&[&left, &right]);
    assert_eq!(board.selection(), right);
    board.delete_selection();
    board.assert_holds(&[&left]);
}

#[test]
fn a_selection_moves_as_one_and_stays_selected() {
    let mut board = open(gap(), &[beam((2.0, 2.0), (5.0, 2.0), Wood)]);
    board.set_tool(Tool::Select);
    board.tap(finger((3.0, 2.0)));
    board.stroke((3.0, 2.0), (5.0, 3.0));
    assert_eq!(board.selection(), [beam((4.0, 3.0), (7.0, 3.0), Wood)]);
}

#[test]
fn the_mirror_doubles_beams_but_not_a_level_run() {
    let mut board = open(gap(), &[]);
    board.set_mirror(true);
    assert_eq!(board.mirror_axis(), Some(6.0));
    board.stroke((0.0, 0.0), (7.0, 0.0));
    board.set_material(Steel);
    board.stroke((0.0, -3.0), (4.0, 0.0));
    let props = [beam((0.0, -3.0), (4.0, 0.0), Steel), beam((12.0, -3.0), (8.0, 0.0), Steel)];
    board.assert_holds(&[&road(), &props]);
    board.erase_at(mouse((2.0, -1.5)));
    board.assert_holds(&[&road()]);
}

#[test]
fn an_arc_has_its_joints_over_the_roads() {
    let mut board = open(gap(), &road());
    board.set_tool(Tool::Arc);
    board.set_material(Steel);
    board.stroke((0.0, 0.0), (12.0, 0.0));
    board.assert_holds(&[&road()]);
    board.stroke((6.0, 2.0), (6.0, 4.5));
    let joints = [(0.0, 0.0), (4.0, 4.0), (8.0, 4.0), (12.0, 0.0)];
    board.assert_holds(&[&road(), &[0, 1, 2].map(|i| beam(joints[i], joints[i + 1], Steel))]);
}

#[test]
fn triangulating_braces_bare_road_on_the_side_with_room() {
    let sky = Area::between(DVec2::new(-5.0, 0.0), DVec2::new(20.0, 9.0));
    for (zones, height) in [(vec![], 2.5), (vec![sky], -2.5)] {
        let mut board = open(gap_with(|site| site.no_build = zones), &road());
        board.triangulate();
        let legs = road().map(|deck| {
            deck.ends().map(|end| Beam::new(end, point((deck.a.metres().x + 2.0, height)), Wood))
        });
        let chord = [2.0, 6.0].map(|x| beam((x, height), (x + 4.0, height), Wood));
        board.assert_holds(&[&road(), legs.as_flattened(), &chord]);
        board.triangulate();
        assert_eq!(board.last_feedback(), Some(Feedback::NoEffect(NoEffect::AlreadyBraced)));
    }
}

#[test]
fn each_design_has_its_own_undo() {
    let mut board = open(gap(), &road());
    board.reset();
    assert_eq!(board.last_feedback(), Some(Feedback::Cleared));
    board.assert_holds(&[]);
    let first = board.history().clone();
    board.open(History::default());
    assert!(!board.can_undo() && !board.can_redo());
    for history in [first, History::after_clearing(road().to_vec().into())] {
        board.open(history);
        board.undo();
        board.assert_holds(&[&road()]);
    }
}

#[test]
fn a_flip_changes_both_sides_of_the_mirror_or_only_what_is_selected() {
    let props = [beam((0.0, -3.0), (4.0, 0.0), Steel), beam((12.0, -3.0), (8.0, 0.0), Steel)];
    let flipped = |selection: &[Beam]| {
        let mut board = open(gap(), &[&road()[..], &props].concat());
        board.set_mirror(true);
        board.select(selection.to_vec());
        board.flip();
        board
    };
    let turned = [beam((4.0, -3.0), (0.0, 0.0), Steel), beam((8.0, -3.0), (12.0, 0.0), Steel)];
    flipped(&props[..1]).assert_holds(&[&road(), &turned]);
    let across = beam((8.0, -3.0), (4.0, 0.0), Steel);
    flipped(&[props[0], road()[1]]).assert_holds(&[&[road()[0], road()[2], across, props[1]]]);
}

#[test]
fn undo_in_a_gesture_takes_back_only_the_gesture() {
    let gestures: [fn(&mut Drafting); 4] = [
        |board| {
            board.select_all();
            board.copy();
            board.paste();
        },
        |board| {
            board.set_tool(Tool::Arc);
            board.stroke((0.0, 0.0), (12.0, 0.0));
        },
        |board| board.tap(mouse((4.0, 0.0))),
        |board| _ = board.press(finger((4.0, 0.0))),
    ];
    for begin in gestures {
        let mut board = open(gap(), &[]);
        board.stroke((0.0, 0.0), (12.0, 0.0));
        begin(&mut board);
        board.undo();
        assert!(!board.busy());
        board.assert_holds(&[&road()]);
        board.undo();
        board.assert_holds(&[]);
    }
}

#[test]
fn the_same_wood_costs_the_same_in_any_number_of_pieces() {
    let in_pieces = |pieces: i32| -> Design {
        let joint = |index: i32| Point::new((800 * index + pieces) / (2 * pieces), 0);
        (0..pieces).map(|index| Beam::new(joint(index), joint(index + 1), Wood)).collect()
    };
    assert!((1..=16).all(|pieces| in_pieces(pieces).cost() == 180));
    let as_first_released = |pieces| in_pieces(pieces).cost_under(crate::rules::Rules::FIRST);
    assert_eq!([1, 8, 12].map(as_first_released), [180, 184, 180]);
}
