//! Making a city's map.

use crate::{author::*, project};
use fyrox::{
    graph::SceneGraph,
    gui::{message::KeyCode, text::Text},
};
use game::{scene::Reader, scripts};
use sim::city::{Cell, MapPlan};
use std::{fs, path::Path};

const TEMPLATE: &str = "templates/city";

fn check_plan(look: impl FnOnce(MapPlan) + 'static) -> Step {
    step(|editor| look(scripts::read_map(root(editor), Path::new("")).plan))
}

/// A place in the scene, by columns and rows from the middle of the first cell.
fn at(column: f64, row: f64) -> [f64; 2] {
    [column * scripts::CELL, -row * scripts::CELL]
}

fn offers(words: &'static str, is_offered: bool) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first();
        let found = ui.find_from_root(&mut |node| {
            node.is_globally_visible() && node.cast::<Text>().is_some_and(|it| it.text() == words)
        });
        assert_eq!(found.is_some(), is_offered, "{words}");
    })
}

#[test]
fn a_new_map_has_its_name_an_id_of_its_own_and_a_panel_to_suit() {
    let project = project();
    let steps = vec![
        focus_text("LevelPanel", ""),
        write("Two Banks"),
        press("New city map"),
        says("Lots: 18. Parks: 2. Banks: 2. Crossings: 1"),
        offers("Solve", false),
        choose("park"),
        says("Lots: 18. Parks: 3."),
        says("None."),
        step(|editor| assert_eq!(root(editor).tree().last().unwrap().node().name(), "Park 3")),
        ctrl(KeyCode::KeyS),
        open("levels/uphill"),
        says("The solution wins"),
        offers("Solve", true),
    ];
    assert_eq!(work(&project, "levels/level-banks", steps), 0);
    let file = fs::read(project.path().join("data/cities/two-banks.rgs")).unwrap();
    let map = Reader::default().open(&file).unwrap().city_map("").unwrap();
    assert_eq!((map.plan().name.as_str(), map.parks().len()), ("Two Banks", 3));
    assert!(map.plan().id.starts_with("two-banks-"));
}

#[test]
fn a_block_is_stretched_and_moved_by_whole_cells_and_a_crossing_moves_over_its_water() {
    let mut steps = vec![says("None.")];
    steps.extend(click(at(9.0, 3.0)));
    steps.extend(drag(at(9.5, 3.5), at(8.3, 5.3)));
    steps.push(check_plan(|plan| assert_eq!(plan.rows[5], ".....~~##...")));
    steps.extend(drag(at(8.0, 4.0), at(8.2, 5.1)));
    steps.push(check_plan(|plan| assert_eq!(plan.rows[6], ".....~~##...")));
    steps.extend(click(at(6.0, 5.0)));
    steps.extend(drag(at(5.0, 2.0), at(6.1, 4.2)));
    steps.push(check_plan(|plan| {
        assert_eq!(plan.crossings[0].at, Cell::new(6, 4));
        assert_eq!(plan.rows[0], ".....~~.....");
    }));
    // Two of them are selections.
    steps.extend((0..5).map(|_| ctrl(KeyCode::KeyZ)));
    steps.push(check_plan(|plan| assert_eq!(plan.rows[3..5], ["..###~~###..", ".....~~....."])));
    assert_eq!(work(&project(), TEMPLATE, steps), 0);
}

#[test]
fn a_deleted_city_map_node_can_be_put_back() {
    let mut steps = Vec::from(click(at(0.0, 6.0)));
    steps.extend([
        select::<scripts::CityMap>(0),
        key(KeyCode::Delete),
        says("the scene has no City map script"),
        choose("city map"),
        says("None."),
    ]);
    assert_eq!(work(&project(), "cities/millbrook", steps), 0);
}
