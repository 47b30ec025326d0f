use super::*;
use crate::material::Material::{Ballast, Latch, Ram, Spring, Winch};

fn fitting(at: Place, material: Material) -> Beam {
    beam(at, at, material)
}

fn ram() -> Beam {
    beam((0.0, -3.0), (4.0, 0.0), Ram)
}

fn with(parts: &[Beam]) -> Drafting {
    open(gap(), &[&road(), parts].concat())
}

#[test]
fn a_ram_is_drawn_in_one_piece_and_a_drag_of_its_stroke_is_one_undo() {
    let mut board = with(&[]);
    board.set_mirror(true);
    board.set_material(Ram);
    board.stroke((0.0, -3.0), (8.0, 0.0));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::TooLong)));
    board.stroke((0.0, -3.0), (4.0, 0.0));
    assert_eq!(board.part_in_hand(), Some(ram()));
    [31.0, 12.0, -400.0].into_iter().for_each(|amount| board.adjust(amount));
    board.nudge(1);
    let rams = [ram(), beam((12.0, -3.0), (8.0, 0.0), Ram)];
    board.assert_holds(&[&road(), &rams.map(|ram| ram.set_to(-45))]);
    board.undo();
    board.assert_holds(&[&road(), &rams]);

    // Coming back to where it began leaves nothing to undo.
    [40.0, 25.0, 30.0].into_iter().for_each(|amount| board.adjust(amount));
    board.undo();
    board.assert_holds(&[&road(), &rams]);
    board.undo();
    board.assert_holds(&[&road()]);
}

#[test]
fn a_tap_on_a_part_takes_it_in_hand_and_one_on_its_joint_begins_a_beam() {
    let mut board = with(&[ram()]);
    board.tap(finger((2.0, -0.8)));
    assert_eq!(board.part_in_hand(), Some(ram()));
    board.tap(finger((6.0, 4.0)));
    assert_eq!(board.part_in_hand(), None);
    board.tap(finger((3.8, -0.5)));
    assert!(board.is_waiting());
    board.take_next_part();
    board.delete_selection();
    board.assert_holds(&[&road()]);
}

#[test]
fn a_tap_on_a_label_takes_its_part_in_hand() {
    let mut board = with(&[ram()]);
    let mut aim = finger((0.0, 0.0));
    aim.at = ram().middle() + crate::geometry::DVec2::new(36.0, -48.0) * aim.metres_per_dp;
    board.tap(aim);
    assert_eq!(board.part_in_hand(), Some(ram()));
}

#[test]
fn a_fitting_goes_on_with_a_clumsy_tap_and_stays_through_a_second() {
    let mut board = with(&[]);
    board.set_material(Ballast);
    board.tap(finger((4.5, 0.6)));
    board.adjust(2000.0);
    board.tap(finger((3.4, -0.5)));
    board.assert_holds(&[&road(), &[fitting((4.0, 0.0), Ballast).set_to(2000)]]);
    assert_eq!(board.design().cost(), 1200 + 240);

    board.tap(finger((12.0, 0.0)));
    assert_eq!(board.last_feedback(), Some(Feedback::NoEffect(NoEffect::BallastOnAnchor)));
    board.set_material(Latch);
    board.tap(finger((12.0, -3.0)));
    assert_eq!(board.last_feedback(), Some(Feedback::NoEffect(NoEffect::BareJoint)));
    board.tap(finger((4.0, 0.0)));
    board.assert_holds(&[&road(), &[fitting((4.0, 0.0), Latch)]]);
}

#[test]
fn a_fitting_moves_with_its_joint_and_goes_with_its_last_beam() {
    let mut board = with(&[fitting((4.0, 0.0), Latch)]);
    board.set_tool(Tool::Split);
    board.tap(finger((4.0, 0.2)));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::OnePiece)));
    board.erase_at(finger((4.0, 0.1)));
    board.assert_holds(&[&road()]);
    board.undo();
    board.erase_at(finger((2.0, 0.0)));
    board.set_tool(Tool::Move);
    board.stroke((4.0, 0.0), (5.0, 1.0));
    let moved = [beam((5.0, 1.0), (8.0, 0.0), Road), fitting((5.0, 1.0), Latch)];
    board.assert_holds(&[&road()[2..], &moved]);
    board.erase_at(finger((6.5, 0.5)));
    board.assert_holds(&[&road()[2..]]);
}

#[test]
fn a_copy_keeps_its_settings_and_no_joint_divides_a_part() {
    let parts = [
        beam((0.0, 0.0), (4.0, 2.0), Winch).set_to(-40),
        beam((4.0, 0.0), (4.0, 2.0), Spring).set_to(8),
        fitting((4.0, 2.0), Ballast).set_to(500),
    ];
    let mut board = open(gap(), &parts);
    board.select_all();
    board.copy();
    board.paste();
    board.stroke((3.0, 2.0), (4.0, 2.0));
    let copies = parts.map(|part| part.shifted(point((2.0, 1.0))));
    board.assert_holds(&[&parts, &copies]);
}

#[test]
fn while_an_opening_is_chosen_a_tap_says_whether_it_works_a_part() {
    let latch = fitting((8.0, 0.0), Latch);
    let mut board = with(&[ram(), latch]);
    board.set_choosing(Some(1));
    for at in [(1.0, -2.0), (8.3, 0.4), (8.0, 0.0)] {
        board.tap(finger(at));
    }
    let works = |part: Beam| {
        [0b01, 0b10].map(|it| board.design().between(part.a, part.b).unwrap().works_in(it))
    };
    assert_eq!([ram(), latch].map(works), [[true, false], [true, true]]);
}

#[test]
fn a_setting_out_of_range_is_illegal() {
    for part in [ram().set_to(51), road()[0].set_to(1), fitting((0.0, 0.0), Ballast).set_to(-250)] {
        assert_eq!(check(&gap(), &vec![part].into()), Err(DesignError::BadSetting));
    }
    let stretched = beam((0.0, 0.0), (1.0, 0.0), Latch);
    assert_eq!(check(&gap(), &vec![stretched].into()), Err(DesignError::TooLong));
}
