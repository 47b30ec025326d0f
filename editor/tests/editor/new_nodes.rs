//! Where copies and new nodes land.

use crate::{author::*, project};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode,
        menu::{MenuItem, MenuItemMessage},
        message::KeyCode::{KeyC, KeyD, KeyV, KeyY, KeyZ},
        text::Text,
    },
    scene::node::Node,
};
use fyroxed_base::Editor;
use game::scripts::{self, Placed};
use sim::{geometry::DVec2, maker::snap};

const BANKS: &str = "levels/level-banks";

#[test]
fn each_copy_lands_beside_the_last_and_is_undone_in_one_step() {
    for copy in [KeyV, KeyD] {
        let project = project();
        let before = saved(&project, BANKS);
        let (anchor, count) = (before.anchors()[0].metres(), before.anchors().len());
        let copies = move || {
            check(move |level| {
                let places = level.anchors()[count..].iter().map(|it| it.metres() - anchor);
                assert_eq!(Vec::from_iter(places), [DVec2::X, 2.0 * DVec2::X]);
            })
        };
        let mut steps = vec![select::<scripts::Anchor>(0), ctrl(KeyC), ctrl(copy), ctrl(copy)];
        steps.extend([copies(), ctrl(KeyZ), ctrl(KeyZ)]);
        steps.extend([check(move |level| assert_eq!(level, before)), ctrl(KeyY), ctrl(KeyY)]);
        steps.push(copies());
        steps.push(step(|editor| assert_eq!(selected(editor).node().name(), "Anchor 6")));
        assert_eq!(work(&project, BANKS, steps), 0);
    }
}

#[test]
fn a_pasted_corner_joins_its_outline_and_a_part_added_twice_is_not_stacked() {
    let project = project();
    let mut outline = saved(&project, BANKS).terrain[0].outline.clone();
    sim::maker::add_corner(&mut outline, 2);
    let steps = vec![
        select::<scripts::Corner>(2),
        ctrl(KeyC),
        ctrl(KeyV),
        ctrl(KeyZ),
        ctrl(KeyY),
        check(move |level| assert_eq!(level.terrain[0].outline, outline)),
        choose("no build zone"),
        choose("no build zone"),
        check(|level| assert!(level.no_build()[1].min.x > level.no_build()[0].max.x)),
    ];
    assert_eq!(work(&project, BANKS, steps), 0);
}

/// Clicks the Pivot item of the Create menus, which are the bar's and a node's child, parent and
/// replacement, in the order in which the editor builds them.
fn create_pivot(menu: usize) -> Step {
    step(move |editor| {
        let ui = editor.engine.user_interfaces.first();
        let is_pivot = |node: &UiNode| node.cast::<Text>().is_some_and(|it| it.text() == "Pivot");
        let texts = ui.nodes().pair_iter().filter(|(_, node)| is_pivot(node));
        let item = |(text, _): (Handle<UiNode>, _)| {
            ui.find_up(text, &mut |node| node.cast::<MenuItem>().is_some())
        };
        ui.post(texts.filter_map(item).nth(menu).unwrap().0, MenuItemMessage::Click);
    })
}

fn selected(editor: &Editor) -> Placed<'_> {
    let selection = editor.scenes.current_scene_entry_ref().selection.as_graph().unwrap();
    let handle: Handle<Node> = selection.nodes()[0];
    Placed { handle, ..root(editor) }
}

#[test]
fn a_new_group_is_on_the_grid_and_moves_nothing() {
    for (menu, children) in [(0, 0), (1, 0), (2, 1)] {
        let project = project();
        let before = saved(&project, BANKS);
        let steps = vec![
            select::<scripts::Vehicle>(0),
            create_pivot(menu),
            ctrl(KeyZ),
            ctrl(KeyY),
            step(move |editor| {
                let (group, node) = (selected(editor), selected(editor).node());
                assert_eq!((node.name(), node.children().len()), ("Pivot", children));
                assert_eq!((group.at(), node.global_position().z), (snap(group.at()), 0.0));
            }),
            check(move |level| assert_eq!(level, before)),
        ];
        assert_eq!(work(&project, BANKS, steps), 0);
    }
}
