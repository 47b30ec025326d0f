//! Hides the Inspector's rows that mean nothing to a level, so that a script's fields are in view.

use fyrox::{
    graph::SceneGraph,
    gui::{inspector::Inspector, widget::WidgetMessage},
    scene::node::Node,
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};
use game::scene;

/// Fields that every node has, for 3D rendering and for imported models.
const NOISE: [&str; 17] = [
    "pre_rotation",
    "post_rotation",
    "rotation_offset",
    "rotation_pivot",
    "scaling_offset",
    "scaling_pivot",
    "render_mask",
    "lifetime",
    "lod_group",
    "tag",
    "cast_shadows",
    "properties",
    "frustum_culling",
    "is_resource_instance_root",
    "resource",
    "instance_id",
    "global_",
];

/// What the game ignores in every part but scenery.
const IGNORED: [&str; 3] = ["local_rotation", "visibility", "enabled"];

/// Tidies the Inspector if a level's part is selected, and tells whether that changed anything.
pub fn tidy(editor: &Editor, selected: Option<&Node>) -> bool {
    let Some(node) = selected.filter(|node| node.has_scripts_assigned()) else { return false };
    let ignored: &[_] = if scene::is_in_play(node) { &IGNORED } else { &[] };
    let root = editor.plugins.get::<InspectorPlugin>().inspector;
    let ui = editor.engine.user_interfaces.first();
    let inspectors = ui.traverse_iter(root).filter_map(|(_, widget)| widget.cast::<Inspector>());
    let rows = inspectors.flat_map(|inspector| &inspector.context.entries);
    let noisy = rows
        .filter(|row| NOISE.iter().chain(ignored).any(|name| row.property_name.starts_with(name)));
    let showing = noisy.map(|row| row.property_container).filter(|&row| ui[row].visibility());
    showing.inspect(|&row| ui.send(row, WidgetMessage::Visibility(false))).count() > 0
}
