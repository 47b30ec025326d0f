//! Hides the Inspector's rows that mean nothing to a level, so that a script's fields are in view.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UserInterface, inspector::Inspector, widget::WidgetMessage},
};

/// Fields that every node has, for 3D rendering and for imported models.
const NOISE: [&str; 20] = [
    "local_rotation",
    "pre_rotation",
    "post_rotation",
    "rotation_offset",
    "rotation_pivot",
    "scaling_offset",
    "scaling_pivot",
    "visibility",
    "enabled",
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

/// Tells whether there was anything to hide.
pub fn tidy(ui: &UserInterface) -> bool {
    let window = ui.find_by_name_from_root("Inspector").map_or(Handle::NONE, |(window, _)| window);
    let inspectors = ui.traverse_iter(window).filter_map(|(_, widget)| widget.cast::<Inspector>());
    let rows = inspectors.flat_map(|inspector| &inspector.context.entries);
    let noisy = rows.filter(|row| NOISE.iter().any(|name| row.property_name.starts_with(name)));
    let showing = noisy.map(|row| row.property_container).filter(|&row| ui[row].visibility());
    showing.inspect(|&row| ui.send(row, WidgetMessage::Visibility(false))).count() > 0
}
