//! Puts each new node where its author will find it: a copy beside its original, and a node from the
//! Create menus on the grid. However it was made, one Undo takes it away again.

use crate::{
    adding,
    commands::{self, Name, Placement, Seat, Trade},
    node_names::{NodeNames, family},
    open_scene, shapes,
};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message,
    command::{Command, CommandGroup, CommandStack},
    plugin::EditorPlugin,
};
use game::scripts::Placed;
use sim::{design::GRID, geometry::DVec2, maker};
use std::collections::BTreeMap;

/// The furthest that a copy is put from its original, in metres. A bank is hundreds wide.
const LONGEST_STRIDE: f64 = 6.0;

/// Where each node stood.
type Places = BTreeMap<Handle<Node>, DVec2>;

#[derive(Default)]
pub struct Newcomers {
    /// A scene, as it was before the commands that have just been done.
    before: Option<(Uuid, Places)>,
}

impl EditorPlugin for Newcomers {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::DoCommand(_) if self.before.is_none() => {
                let places = open_scene::root(editor)
                    .map(|root| root.tree().map(|it| (it.handle, it.at())).collect());
                self.before = places.map(|it| (editor.scenes.current_scene_entry_ref().id, it));
            }
            Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand
            | Message::ClearCurrentSceneCommandStack => self.before = None,
            _ => {}
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let scene = editor.scenes.current_scene_entry_ref().id;
        if let Some((_, before)) = self.before.take().filter(|(id, _)| *id == scene) {
            settle(editor, &before);
        }
    }
}

/// Adds copies of the selection, and leaves the clipboard as it is. `None` with nothing selected.
pub fn duplicate(editor: &mut Editor) -> Option<Vec<Command>> {
    let (root, selection) = (open_scene::root(editor)?.handle, open_scene::selection(editor));
    let graph = open_scene::graph_mut(editor)?;
    let (mut adding, mut copies) = (Vec::new(), Vec::new());
    for original in selection.root_nodes(graph).into_iter().filter(|&node| node != root) {
        let (copy, _) = graph.copy_node_inplace(original, &mut |_, _| true);
        graph.link_nodes(copy, graph[original].parent());
        adding.push(commands::add(graph, copy));
        copies.push(copy);
    }
    copies.first()?;
    adding.push(commands::select(copies));
    Some(adding)
}

fn settle(editor: &mut Editor, before: &Places) -> Option<()> {
    let is_new = |node: Placed| !before.contains_key(&node.handle);
    open_scene::root(editor)?.tree().find(|&node| is_new(node))?;
    open_scene::graph_mut(editor)?.update_hierarchical_data();
    // The editor's commands are private types, and tell what they are by their names alone.
    let entry = editor.scenes.current_scene_entry_mut();
    let (stack, selection) = (&mut entry.command_stack, &mut entry.selection);
    let done = entry.controller.command_names(stack, selection, &mut editor.engine).pop()?;

    let root = open_scene::root(editor)?;
    let new =
        root.tree().skip(1).filter(|&node| is_new(node) && !node.ancestors().take(1).any(is_new));
    let mends = match done.contains("Add Node") {
        true => new.flat_map(|node| onto_grid(root, node, before)).collect(),
        false => beside_originals(root, &Vec::from_iter(new), before, done == "Paste"),
    };
    (!mends.is_empty()).then(|| join_last_command(editor, mends))
}

/// The editor puts a node 5 m in front of its camera, or at the world's origin. A new parent takes
/// its child there too.
fn onto_grid(root: Placed, node: Placed, before: &Places) -> Vec<Command> {
    let children = node.node().children().iter();
    let adopted = Vec::from_iter(children.filter_map(|child| before.get_key_value(child)));
    let parent = node.ancestors().next().filter(|parent| parent.handle != root.handle);
    let near = adopted.first().map(|it| *it.1).or(parent.map(Placed::at)).unwrap_or(node.at());
    let shift = maker::snap(near) - node.transform().translation;
    let mut own = Placement::shifted(node, shift);
    own.position.z = 0.0;
    let kept = adopted.into_iter().map(|(&handle, &was)| {
        let child = Placed { handle, ..node };
        Placement::shifted(child, was - child.transform().translation - shift)
    });
    kept.chain([own]).map(Trade::command).collect()
}

/// The node that this may be a copy of. A paste goes under the root, whatever it came from.
fn original<'a>(root: Placed<'a>, copy: Placed, old: &Places, pasted: bool) -> Option<Placed<'a>> {
    let position = |node: Placed| **node.node().local_transform().position();
    let alike = || {
        root.tree().filter(|&it| {
            old.contains_key(&it.handle)
                && it.node().name() == copy.node().name()
                && position(it) == position(copy)
        })
    };
    let is_astray = pasted && copy.node().parent() == root.handle;
    let sibling = alike().find(|it| it.node().parent() == copy.node().parent());
    sibling.or_else(|| alike().find(|_| is_astray))
}

/// Several copies keep their places among themselves.
fn beside_originals(root: Placed, new: &[Placed], old: &Places, pasted: bool) -> Vec<Command> {
    let pairs = new.iter().filter_map(|&copy| Some((copy, original(root, copy, old, pasted)?)));
    let pairs = Vec::from_iter(pairs);
    let width = shapes::around(pairs.iter().flat_map(|(_, original)| shapes::of(*original)));
    let width = maker::snap(width.unwrap_or_default().size()).x;
    let stride = DVec2::X * (width + GRID).clamp(2.0 * GRID, LONGEST_STRIDE);
    let is_free = |shift: &DVec2| {
        pairs.iter().all(|(_, original)| {
            let mut alike = root.tree().filter(|it| family(*it) == family(*original));
            alike.all(|it| it.at().distance(original.at() + shift) >= GRID / 2.0)
        })
    };
    let shift = (1..).map(|count| stride * f64::from(count)).find(is_free).unwrap_or(stride);
    let mut mends = Vec::new();
    // Last first, so that seating one copy moves no other's original along.
    for &(copy, original) in pairs.iter().rev() {
        let corner = adding::next_corner(original);
        // A terrain's outline is its order. Anything else goes last, and so renumbers nothing.
        if corner.is_some() || copy.node().parent() != original.node().parent() {
            mends.push(Seat::after(original, copy.handle).command());
        }
        let place = Placement::shifted(original, corner.map_or(shift, |at| at - original.at()));
        mends.push(Placement { node: copy.handle, ..place }.command());
    }
    let mut names = NodeNames::of(root);
    mends.extend(pairs.iter().map(|&(copy, _)| Name(copy.handle, names.take(copy)).command()));
    mends
}

/// Does some commands as part of the one that has just been done.
fn join_last_command(editor: &mut Editor, commands: Vec<Command>) {
    let (entry, mut aside) = (editor.scenes.current_scene_entry_mut(), CommandStack::new(false, 1));
    let group = Command::new(CommandGroup::from(commands));
    entry.controller.do_command(&mut aside, group, &mut entry.selection, &mut editor.engine);
    let both = entry.command_stack.commands.pop().into_iter().chain(aside.commands);
    entry.command_stack.commands.push(Command::new(CommandGroup::from(Vec::from_iter(both))));
}
