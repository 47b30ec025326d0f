use super::*;

#[test]
fn each_rule_gives_its_reason() {
    let level = gap_with(|site| {
        site.no_build.push(Area::between(DVec2::new(5.0, 2.0), DVec2::new(7.0, 4.0)));
        site.prebuilt.push(beam((0.0, -3.0), (2.0, -3.0), Wood));
        site.supplies.retain(|supply| supply.material != Cable);
        site.supplies[0].pieces = Some(2);
    });
    let one = |from, to, material| vec![beam(from, to, material)];
    for (beams, verdict) in [
        (one((0.0, 0.0), (0.25, 0.0), Wood), Ok(())),
        (one((0.0, 0.0), (2.4, 3.2), Wood), Ok(())),
        (one((0.0, 0.0), (-3.0, 0.0), Road), Ok(())),
        (one((0.0, 0.0), (-0.05, -3.0), Wood), Ok(())),
        (one((4.0, 2.0), (8.0, 2.0), Wood), Ok(())),
        (one((4.0, 3.0), (6.0, 1.0), Wood), Ok(())),
        (one((0.0, 0.0), (0.0, 0.0), Wood), Err(DesignError::TooShort)),
        (one((0.0, 0.0), (0.24, 0.0), Wood), Err(DesignError::TooShort)),
        (one((0.0, 0.0), (4.01, 0.0), Wood), Err(DesignError::TooLong)),
        (one((0.0, -3.0), (2.0, -3.0), Steel), Err(DesignError::Duplicate)),
        (
            [Wood, Steel].map(|m| beam((0.0, 0.0), (1.0, 1.0), m)).into(),
            Err(DesignError::Duplicate),
        ),
        (one((-2.0, 0.0), (0.0, -3.0), Wood), Err(DesignError::InRock)),
        (one((-2.0, 1.0), (1.0, -2.0), Steel), Err(DesignError::InRock)),
        (one((-5.0, -5.0), (-4.0, -5.0), Wood), Err(DesignError::InRock)),
        (one((4.0, 3.0), (8.0, 3.0), Wood), Err(DesignError::NoBuildZone)),
        (one((0.0, 2001.0), (1.0, 2001.0), Wood), Err(DesignError::OutOfBounds)),
        (one((0.0, 0.0), (1.0, 1.0), Cable), Err(DesignError::NotSupplied(Cable))),
        (road().into(), Err(DesignError::OutOfPieces(Road))),
    ] {
        assert_eq!(check(&level, &beams.clone().into()), verdict, "{beams:?}");
    }
}

#[test]
fn the_tools_keep_near_the_frame_but_a_design_outlasts_a_move_of_the_camera() {
    let mut board = open(gap(), &[]);
    board.set_material(Cable);
    board.stroke((0.0, 0.0), (0.0, 30.0));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::OutOfBounds)));
    assert_eq!(check(&gap(), &vec![beam((0.0, 0.0), (0.0, 30.0), Cable)].into()), Ok(()));
}

fn crowd(beams: usize) -> Vec<Beam> {
    let place = |index| ((index % 50) as f64 * 0.5 - 6.0, (index / 50) as f64 * 0.3 + 3.0);
    (0..beams).map(place).map(|(x, y)| beam((x, y), (x + 0.5, y), Wood)).collect()
}

#[test]
fn the_limit_is_two_thousand_beams() {
    assert_eq!(check(&gap(), &crowd(MAX_BEAMS + 1).into()), Err(DesignError::TooManyBeams));
    let mut board = open(gap(), &crowd(MAX_BEAMS - 1));
    board.stroke((0.0, 0.0), (2.0, 0.0));
    assert_eq!(check(&gap(), board.design()), Ok(()));
    board.stroke((2.0, 0.0), (4.0, 0.0));
    assert_eq!(board.last_feedback(), Some(Feedback::Refused(DesignError::TooManyBeams)));
    assert_eq!(board.design().beams().len(), MAX_BEAMS);
}

#[test]
fn a_design_from_a_changed_level_opens_whole_and_can_be_mended() {
    let level = gap_with(|site| site.supplies[0].pieces = Some(1));
    let wild = Beam::new(Point::new(i32::MIN, i32::MAX), Point::new(i32::MAX, 90_000), Steel);
    let stored = [&road()[..], &[beam((0.0, 0.0), (-2.0, -2.0), Wood), wild]].concat();
    let mut board = open(level.clone(), &stored);
    board.set_mirror(true);
    board.select_all();
    board.triangulate();
    board.flip();
    board.assert_holds(&[&stored]);

    board.set_mirror(false);
    board.erase_at(mouse((10.0, 0.0)));
    assert_eq!(board.design().beams().len(), 4);
    assert_eq!(repaired(&level, board.design()).beams(), &road()[..1]);
    board.undo();
    board.assert_holds(&[&stored]);
}
