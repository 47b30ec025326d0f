//! The mouse in the viewport.

use crate::{author::*, project};
use fyrox::gui::message::KeyCode;
use game::scripts;
use sim::{
    geometry::{Area, DVec2},
    level::{Level, Piece},
    maker::{self, Handle},
};

const BANKS: &str = "levels/level-banks";

/// Takes some steps, looks at the level, and sees one Undo bring `before` back.
fn undone(before: &Level, steps: [Step; 3], look: impl FnOnce(Level) + 'static) -> Vec<Step> {
    let before = before.clone();
    let undo = [ctrl(KeyCode::KeyZ), check(move |level| assert_eq!(level, before))];
    steps.into_iter().chain([check(look)]).chain(undo).collect()
}

#[test]
fn each_handle_is_dragged_as_in_the_games_maker_and_undone_in_one_step() {
    for (scene, handles) in [
        (BANKS, &[Handle::Whole(Piece::Anchor(0)), Handle::Flag(0)][..]),
        (BANKS, &[Handle::Whole(Piece::Trip(0)), Handle::Corner(Piece::Terrain(0), 2)]),
        ("levels/tremor", &[Handle::Corner(Piece::Prebuilt(3), 1)]),
        ("levels/mind-the-masts", &[Handle::Whole(Piece::NoBuild(0))]),
        ("levels/mind-the-masts", &[Handle::Corner(Piece::NoBuild(0), 2)]),
        ("levels/houseboat", &[Handle::Whole(Piece::Tower), Handle::Mast]),
    ] {
        let project = project();
        let (before, mut steps) = (saved(&project, scene), Vec::new());
        for &handle in handles {
            let (from, by) = (handle.place(&before).unwrap(), DVec2::new(-1.1, 0.9));
            let expected = maker::drag(&before, handle, from + by, 0.5);
            assert_ne!(expected, before);
            steps.extend(undone(&before, drag(from.into(), (from + by).into()), move |level| {
                assert_eq!(level.site, expected.site, "{handle:?}");
                assert_eq!(level.terrain, expected.terrain, "{handle:?}");
            }));
        }
        assert_eq!(work(&project, scene, steps), 0);
    }
}

#[test]
fn the_frame_is_resized_by_its_corners_and_escape_gives_a_drag_up() {
    let project = project();
    let [before, same] = [0, 1].map(|_| saved(&project, BANKS));
    let (frame, to) = (before.frame, maker::snap(before.frame.max - 1.0));
    let mut steps = undone(&before, drag(frame.max.into(), to.into()), move |level| {
        assert_eq!(level.frame, Area { max: to, ..frame })
    });
    let [down, moving, up] = drag(frame.max.into(), to.into());
    steps.extend([down, moving, check(move |level| assert_eq!(level.frame.max, to))]);
    steps.extend([key(KeyCode::Escape), up, check(move |level| assert_eq!(level, same))]);
    assert_eq!(work(&project, BANKS, steps), 0);
}

#[test]
fn the_ground_is_dragged_only_once_it_is_selected() {
    let project = project();
    let [before, same] = [0, 1].map(|_| saved(&project, BANKS));
    let (rock, lower) = ([-3.0, -2.0], [-3.0, -3.0]);
    let mut steps = Vec::from(drag(rock, lower));
    steps.push(check(move |level| assert_eq!(level, same)));
    steps.extend(click(rock));
    steps.push(step(|editor| {
        let selected = editor.scenes.current_scene_entry_ref().selection.as_graph().unwrap();
        assert!(root(editor).graph[selected.nodes()[0]].has_script::<scripts::Terrain>());
    }));
    let (corner, start) = (before.terrain[0].outline[0], before.traffic()[0].start);
    steps.extend(undone(&before, drag(rock, lower), move |level| {
        assert_eq!(level.terrain[0].outline[0], corner - DVec2::Y);
        assert_eq!(level.traffic()[0].start, start - DVec2::Y, "what stands on it goes too");
    }));
    assert_eq!(work(&project, BANKS, steps), 0);
}
