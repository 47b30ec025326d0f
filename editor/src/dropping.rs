//! A picture that is dragged from the Asset Browser: it becomes the texture of the Rectangle that it
//! is dropped on, and anywhere else in the viewport a new one.

use crate::{
    commands::{self, Trade},
    level_ids, open_scene, shapes,
};
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, message::UiMessage, widget::WidgetMessage},
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{
        base::BaseBuilder,
        dim2::rectangle::{Rectangle, RectangleBuilder},
        graph::Graph,
        node::Node,
    },
};
use fyroxed_base::{
    Editor, asset::item::AssetItem, plugin::EditorPlugin, plugins::inspector::InspectorPlugin,
    world::item::SceneItem,
};
use game::scene::Sprite;
use sim::maker;

/// Of a new sprite, in metres.
const HEIGHT: f32 = 3.0;

pub struct Dropping;

impl EditorPlugin for Dropping {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(&WidgetMessage::Drop(item)) = message.data() {
            drop_picture(editor, item, message.destination());
        }
    }
}

fn drop_picture(editor: &mut Editor, item: Handle<UiNode>, onto: Handle<UiNode>) -> Option<()> {
    let item =
        editor.engine.user_interfaces.first().try_get_node(item).ok()?.cast::<AssetItem>()?;
    let path = item.relative_path().ok()?;
    let texture = block_on(editor.engine.resource_manager.try_request::<Texture>(&path)?).ok()?;
    let size = texture.data_ref().kind().rectangle_size()?.cast::<f32>();
    let mut material = Material::standard_2d();
    material.bind(Sprite::TEXTURE, texture);

    let (mut edits, target) = (Vec::new(), rectangle_under(editor, onto));
    let (root, at) = (open_scene::root(editor)?.handle, open_scene::cursor(editor));
    let in_viewport = onto == editor.scene_viewer.frame();
    let graph = open_scene::graph_mut(editor)?;
    let node = match target {
        Some(node) => node,
        None => {
            let at = maker::snap(at.filter(|_| in_viewport)?).as_vec2();
            let base = BaseBuilder::new().with_name(level_ids::stem(&path));
            let node = RectangleBuilder::new(base).build(graph).to_base::<Node>();
            graph.link_nodes(node, root);
            let transform = graph[node].local_transform_mut();
            transform.set_position(Vector3::new(at.x, at.y, 0.0));
            transform.set_scale(Vector3::new(HEIGHT, HEIGHT, 1.0));
            node
        }
    };
    // A square has not been given a shape yet, and so takes the picture's.
    let mut scale = **graph[node].local_transform().scale();
    scale.x *= if scale.x.abs() == scale.y.abs() { size.x / size.y } else { 1.0 };
    edits.extend(target.is_none().then(|| commands::add(graph, node)));
    let look = Look { node, material: MaterialResource::new_embedded(material), scale };
    edits.extend([look.command(), commands::select([node])]);
    editor.message_sender.do_command_group(edits);
    Some(())
}

/// The one under the cursor in the viewport or the World Viewer, or the one that the Inspector shows.
fn rectangle_under(editor: &Editor, widget: Handle<UiNode>) -> Option<Handle<Node>> {
    let (ui, root) = (editor.engine.user_interfaces.first(), open_scene::root(editor)?);
    let nodes = if widget == editor.scene_viewer.frame() {
        let at = open_scene::cursor(editor)?;
        shapes::of(root).iter().filter(|it| it.hit(at, 0.0)).map(|it| it.node).collect()
    } else if ui.is_node_child_of(widget, editor.plugins.get::<InspectorPlugin>().inspector) {
        open_scene::selection(editor).nodes().to_vec()
    } else {
        let (_, row) = ui.find_up(widget, &mut |it| it.cast::<SceneItem>().is_some())?;
        vec![row.cast::<SceneItem>()?.entity_handle.into()]
    };
    let is_rectangle = |node: &Node| node.cast::<Rectangle>().is_some();
    nodes.into_iter().find(|&node| root.graph.try_get_node(node).is_ok_and(is_rectangle))
}

/// Copies of a rectangle share its material, so it is given another rather than having that changed.
#[derive(Debug)]
struct Look {
    node: Handle<Node>,
    material: MaterialResource,
    scale: Vector3<f32>,
}

impl Trade for Look {
    fn trade(&mut self, graph: &mut Graph) {
        let Some(rectangle) = graph[self.node].cast_mut::<Rectangle>() else { return };
        std::mem::swap(&mut **rectangle.material_mut(), &mut self.material);
        let before = **rectangle.local_transform().scale();
        rectangle.local_transform_mut().set_scale(std::mem::replace(&mut self.scale, before));
    }
}
