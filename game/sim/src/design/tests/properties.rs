use super::*;
use crate::material::Material;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

#[derive(Clone, Debug)]
enum Act {
    /// A press on one of the joints, a drag by an offset, and a release or a cancel.
    Stroke {
        joint: usize,
        by: Place,
        touch: bool,
        cancelled: bool,
    },
    Pointer(fn(&mut Drafting, Aim), Place, bool),
    Command(fn(&mut Drafting)),
    Tool(Tool),
    Material(Material),
}

fn act() -> impl Strategy<Value = Act> {
    let pointers: Vec<fn(&mut Drafting, Aim)> = vec![
        |board, aim| _ = board.press(aim),
        Drafting::drag,
        Drafting::release,
        Drafting::hover,
        Drafting::tap,
        Drafting::erase_at,
    ];
    let commands: Vec<fn(&mut Drafting)> = vec![
        Drafting::cancel,
        Drafting::copy,
        Drafting::paste,
        Drafting::flip,
        Drafting::select_all,
        Drafting::delete_selection,
        Drafting::triangulate,
        Drafting::take_next_part,
        |board| {
            board.adjusted = None;
            board.nudge(1)
        },
        |board| board.set_choosing(Some(0)),
        |board| board.set_grid(!board.grid()),
        |board| board.set_mirror(!board.mirror()),
        |board| board.set_tool(Tool::Build),
    ];
    let stroke = (0..1000_usize, (-6.0..6.0, -4.0..4.0), any::<bool>(), prop::bool::weighted(0.1));
    prop_oneof![
        8 => stroke.prop_map(|(joint, by, touch, cancelled)| Act::Stroke { joint, by, touch, cancelled }),
        3 => (select(pointers), (-3.0..15.0, -5.0..6.0), any::<bool>())
            .prop_map(|(send, at, touch)| Act::Pointer(send, at, touch)),
        5 => select(commands).prop_map(Act::Command),
        1 => select(&Tool::ALL[..]).prop_map(Act::Tool),
        2 => select(&Material::ALL[..]).prop_map(Act::Material),
    ]
}

fn perform(board: &mut Drafting, act: Act) {
    match act {
        Act::Stroke { joint, by, touch, cancelled } => {
            let from = board.board.joints()[joint % board.board.joints().len()].metres();
            let (before, to) = (board.design().clone(), from + DVec2::from(by));
            board.press(Aim { touch, ..finger(from) });
            board.drag(Aim { touch, ..finger(to) });
            if cancelled {
                board.cancel();
            }
            board.release(Aim { touch, ..finger(to) });
            assert!(!cancelled || *board.design() == before);
        }
        Act::Pointer(send, at, touch) => send(board, Aim { touch, ..finger(at) }),
        Act::Command(command) => command(board),
        Act::Tool(tool) => board.set_tool(tool),
        Act::Material(material) => board.set_material(material),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_a_legal_design_that_undo_restores(acts in prop::collection::vec(act(), 1..150)) {
        let level = gap_with(|site| {
            site.no_build.push(Area::between(DVec2::new(7.0, -6.0), DVec2::new(9.0, -2.0)));
            site.prebuilt.push(beam((0.0, -3.0), (2.0, -2.0), Wood));
            site.supplies[0].pieces = Some(12);
        });
        let mut board = open(level.clone(), &road());
        let mut history = vec![board.design().clone()];
        for act in acts {
            let revision = board.revision();
            perform(&mut board, act);
            prop_assert_eq!(check(&level, board.design()), Ok(()));
            let on_a_beam = |it: &Beam| board.board.all_beams().any(|beam| beam.ends().contains(&it.a));
            prop_assert!(board.design().beams().iter().all(on_a_beam));
            prop_assert!(board.selection().iter().all(|beam| board.design().beams().contains(beam)));
            prop_assert_eq!(board.revision() != revision, Some(board.design()) != history.last());
            if board.revision() != revision {
                history.push(board.design().clone());
            }
        }
        board.rest();
        for earlier in history.iter().rev().skip(1) {
            board.undo();
            prop_assert_eq!(board.design(), earlier);
        }
        prop_assert!(!board.can_undo());
        for later in &history[1..] {
            board.redo();
            prop_assert_eq!(board.design(), later);
        }
    }

    #[test]
    fn splitting_a_beam_keeps_its_price(
        step in (-9..9, 1..9),
        cuts in prop::collection::btree_set(1..40, 1..20),
        material in select(Material::PLAIN),
    ) {
        let joint = |along: i32| Point::new(step.0 * along, step.1 * along);
        let joints = Vec::from_iter([0].into_iter().chain(cuts).chain([40]).map(joint));
        let pieces = joints.windows(2).map(|ends| Beam::new(ends[0], ends[1], material));
        let whole = Design::from(vec![Beam::new(joint(0), joint(40), material)]);
        prop_assert_eq!(Design::from_iter(pieces).cost(), whole.cost());
    }

    #[test]
    fn a_run_is_unbroken_legal_and_no_longer_than_needed(
        to in (-3000..3000, -3000..3000),
        material in select(Material::PLAIN),
        grid: bool,
    ) {
        let cell = if grid { 50 } else { 1 };
        let whole = Beam::new(Point::default(), Point::new(to.0 / cell * cell, to.1 / cell * cell), material);
        prop_assume!(!whole.is_too_short());
        let beams = shapes::run(whole.a, whole.b, material, grid);
        let length: f64 = beams.iter().map(Beam::length).sum();
        prop_assert!((length - whole.length()).abs() < 0.01);
        prop_assert!(beams.windows(2).all(|pair| pair[0].ends().iter().any(|end| pair[1].ends().contains(end))));
        prop_assert!(!beams.iter().any(|beam| beam.is_too_long() || beam.is_too_short()));
        prop_assert!(beams.len() as f64 <= (length / (material.properties().longest - 0.02)).ceil());
    }

    /// Each drag starts 20 dp off its joint and ends up to 15 dp off a joint, or 4 dp off a new one.
    #[test]
    fn a_clumsy_thumb_builds_sixty_beams_exactly(angles in prop::collection::vec(0.0..6.3, 180)) {
        let mut level = gap_with(|site| site.anchors = vec![point((0.0, 0.0))]);
        level.terrain.clear();
        level.frame.max.x = 64.0;
        let joint = |index: usize| (index as f64 * 2.0, (index % 2) as f64 * 2.5);
        let strokes = (1..=31).flat_map(|to| [(to - 1, to), (to, to.max(2) - 2)]).skip(2);
        let strokes = Vec::from_iter([(0, 1)].into_iter().chain(strokes).take(60));
        let mut board = open(level, &[]);
        board.set_material(Wood);
        for (&(from, to), angles) in strokes.iter().zip(angles.chunks(3)) {
            let off = |index, dp: f64, angle| {
                finger(DVec2::from(joint(index)) + DVec2::from_angle(angle) * dp * METRES_PER_DP)
            };
            let miss = if to > from { 4.0 } else { 15.0 };
            prop_assert!(board.press(off(from, 20.0, angles[0])));
            board.drag(off(to, 15.0, angles[1]));
            board.drag(off(to, miss, angles[2]));
            board.release(off(to, miss, angles[2]));
        }
        let meant = strokes.iter().map(|&(from, to)| beam(joint(from), joint(to), Wood));
        prop_assert_eq!(board.design(), &meant.collect());
    }
}
