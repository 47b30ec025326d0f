//! Hides the Inspector's rows that mean nothing to a level, so that a script's fields are in view.

use fyrox::{
    core::uuid::Uuid,
    graph::SceneGraph,
    gui::{
        inspector::{Inspector, InspectorMessage},
        widget::WidgetMessage,
    },
    scene::node::Node,
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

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

/// Tidies the Inspector while a level's part is selected.
#[derive(Default)]
pub struct Tidier {
    /// The kind of script that the Inspector was built for.
    script: Option<Uuid>,
}

impl Tidier {
    /// Tells whether it changed anything.
    pub fn tidy(&mut self, editor: &Editor, selected: Option<&Node>) -> bool {
        let script = selected.and_then(|node| node.scripts().next()).map(|script| script.id());
        let root = editor.plugins.get::<InspectorPlugin>().inspector;
        let ui = editor.engine.user_interfaces.first();
        if std::mem::replace(&mut self.script, script) != script {
            // Going from one script to another, it would keep the first one's name and rows.
            ui.send(root, InspectorMessage::Context(Default::default()));
            return true;
        }
        let inspectors =
            ui.traverse_iter(root).filter_map(|(_, widget)| widget.cast::<Inspector>());
        let rows = inspectors
            .flat_map(|inspector| &inspector.context.entries)
            .filter(|_| script.is_some());
        let noisy = rows.filter(|row| NOISE.iter().any(|name| row.property_name.starts_with(name)));
        let showing = noisy.map(|row| row.property_container).filter(|&row| ui[row].visibility());
        showing.inspect(|&row| ui.send(row, WidgetMessage::Visibility(false))).count() > 0
    }
}
