//! Input that is not exact.

use super::*;
use crate::geometry::distance_to_segment;

/// Whether any joint is drawn touching a beam that it is not part of.
fn looks_joined_and_is_not(design: &Design) -> bool {
    let joints = || design.beams().iter().flat_map(Beam::ends);
    design.beams().iter().any(|beam| {
        joints().filter(|joint| !beam.ends().contains(joint)).any(|joint| {
            distance_to_segment(beam.a.metres(), beam.b.metres(), joint.metres()) < 0.2
        })
    })
}

#[test]
fn a_slip_tilts_no_road_post_or_ramp() {
    for slip in [-18.0, -7.0, 7.0, 18.0].map(|dp| dp * METRES_PER_DP) {
        let mut board = open(gap(), &[]);
        board.stroke((0.0, 0.0), (10.0, slip));
        assert!(board.design().beams().iter().all(|beam| beam.a.y == 0 && beam.b.y == 0), "{slip}");

        board.set_material(Steel);
        board.stroke((0.0, 0.0), (slip / 2.0, 7.5));
        assert!(board.design().between(point((0.0, 0.0)), point((0.0, 7.5))).is_some(), "{slip}");

        let mut board = open(gap_with(|site| site.anchors[1].y = 400), &[]);
        board.stroke((0.0, 0.0), (10.0, 10.0 / 3.0 + slip));
        assert_eq!(board.design().beams().last().unwrap().b, point((10.0, 3.33)), "{slip}");
    }
}

#[test]
fn a_beam_that_just_misses_a_joint_does_not_split_the_road() {
    let mut board = open(gap(), &road());
    board.set_material(Steel);
    board.stroke((0.0, -3.0), (4.0 - 27.0 * METRES_PER_DP, 0.1));
    board.assert_holds(&[&road(), &[beam((0.0, -3.0), (4.0, 0.0), Steel)]]);
}

#[test]
fn a_gentle_slope_can_still_be_drawn() {
    let mut board = open(gap(), &[]);
    board.stroke((0.0, 0.0), (3.6, 0.45));
    board.assert_holds(&[&[beam((0.0, 0.0), (3.5, 0.5), Road)]]);
}

#[test]
fn tap_then_tap_lays_a_beam_to_open_space_or_a_joint() {
    let mut board = open(gap(), &[]);
    for (from, to) in [((0.5, 0.4), (4.1, 0.1)), ((11.6, -0.5), (4.5, 0.3))] {
        board.tap(finger(from));
        assert!(board.is_waiting());
        board.tap(finger(to));
        assert!(!board.busy());
    }
    board.assert_holds(&[&road()]);
}

#[test]
fn a_drag_after_a_stray_tap_is_only_a_drag() {
    let mut board = open(gap(), &[]);
    board.tap(finger((12.0, -3.0)));
    board.stroke((0.0, 0.0), (4.0, 0.0));
    board.assert_holds(&[&road()[..1]]);
}

#[test]
fn an_arcs_crown_joins_the_road_that_it_touches() {
    let mut board = open(
        gap_with(|site| {
            site.anchors.extend([(0, -317), (1200, -317)].map(|(x, y)| Point::new(x, y)))
        }),
        &[],
    );
    board.board.set_design(
        [0.0, 3.0, 6.0, 9.0].map(|x| beam((x, 0.0), (x + 3.0, 0.0), Road)).to_vec().into(),
    );
    let ends = [Point::new(0, -317), Point::new(1200, -317)];
    board.set_material(Steel);
    let arched = board.board.arc(board.settings, ends, 3.0).applied_to(board.design());
    let at_crown = arched.beams().iter().filter(|beam| beam.ends().contains(&point((6.0, 0.0))));
    assert_eq!(at_crown.count(), 4);
    assert!(!looks_joined_and_is_not(&arched));
}

#[test]
fn a_joint_that_is_drawn_moved_or_pasted_onto_a_road_joins_it() {
    let ramp = beam((0.0, 0.0), (3.5, 0.4), Road);
    let strut = beam((0.0, -3.0), (2.0, -1.5), Wood);
    let ways: [fn(&mut Drafting); 3] = [
        |board| {
            board.set_material(Wood);
            board.stroke((0.0, -3.0), (2.0, 0.05));
        },
        |board| {
            board.set_tool(Tool::Move);
            board.stroke((2.0, -1.5), (2.0, 0.05));
        },
        |board| {
            board.select(vec![beam((0.0, -3.0), (2.0, -1.5), Wood)]);
            board.copy();
            board.paste();
            board.stroke((2.0, -1.25), (1.0, -0.75));
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut board = open(gap(), &[ramp, strut]);
        way(&mut board);
        let roads = board.design().beams().iter().filter(|beam| beam.material == Road);
        assert_eq!(roads.count(), 2, "{index}: {:?}", board.design());
        assert!(!looks_joined_and_is_not(board.design()), "{index}");
    }
}

#[test]
fn a_tool_that_does_nothing_says_why() {
    let why = |beams: &[Beam], act: fn(&mut Drafting)| {
        let mut board = open(gap(), beams);
        act(&mut board);
        match board.last_feedback() {
            Some(Feedback::NoEffect(why)) => why,
            other => panic!("{other:?}"),
        }
    };
    use NoEffect::*;
    assert_eq!(why(&[], Drafting::triangulate), NoRoad);
    assert_eq!(why(&road(), |board| (0..2).for_each(|_| board.triangulate())), AlreadyBraced);
    assert_eq!(why(&road(), |board| board.tap(finger((6.0, 5.0)))), NoJointHere);
    assert_eq!(why(&road(), |board| board.erase_at(finger((6.0, 5.0)))), NoBeamHere);
    for act in [Drafting::copy, Drafting::flip, Drafting::delete_selection] {
        assert_eq!(why(&road(), act), NothingSelected);
    }
    for act in [Drafting::select_all, Drafting::reset] {
        assert_eq!(why(&[], act), NothingBuilt);
    }
    assert_eq!(why(&[], Drafting::paste), NothingCopied);
    assert_eq!(
        [why(&[], Drafting::undo), why(&[], Drafting::redo)],
        [NothingToUndo, NothingToRedo]
    );
    let flip_all = |board: &mut Drafting| {
        board.select_all();
        board.flip();
    };
    assert_eq!(why(&road(), flip_all), Symmetrical);
    for tool in [Tool::Erase, Tool::Move, Tool::Split] {
        for (place, expected) in [((6.0, 5.0), NoBeamHere), ((0.0, -3.0), Fixed)] {
            let mut board = open(gap(), &road());
            board.set_tool(tool);
            board.tap(finger(place));
            assert_eq!(board.last_feedback(), Some(Feedback::NoEffect(expected)), "{tool:?}");
        }
    }
}
