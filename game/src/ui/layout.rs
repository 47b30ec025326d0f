//! Gives each widget of a tree its rectangle.

use super::{
    Widget,
    floating::nearest_free,
    scrolling::Scrolls,
    style::LEADING,
    widget::{Behaviour, Flow, Look, Text},
};
use glam::Vec2;
use paint::{Canvas, Rect};
use std::ops::Range;
use taffy::{AvailableSpace, NodeId, Size, TaffyTree, prelude::length};

/// A widget, without its children, and where it is.
pub struct Node {
    pub widget: Widget,
    pub rect: Rect,
    /// The list that it can be seen through, if it is in one.
    pub(super) window: Option<Rect>,
    pub(super) parent: Option<usize>,
    /// The indices of all that it holds.
    pub(super) inside: Range<usize>,
    /// Its rectangle from its parent's corner, before any scrolling or anchoring.
    local: Rect,
}

impl Node {
    /// The part of it that can be seen.
    pub fn shown(&self) -> Rect {
        self.window.map_or(self.rect, |window| self.rect.intersection(window))
    }

    fn measured_text(&self) -> Option<(&str, Text)> {
        match self.widget.look {
            Look::Text(text) if text.flow != Flow::Fit => Some((&self.widget.label, text)),
            _ => None,
        }
    }

    fn is_sized_like(&self, other: &Self) -> bool {
        self.parent == other.parent
            && self.widget.style == other.widget.style
            && self.measured_text() == other.measured_text()
    }
}

/// A tree in the order that it is painted, parents first.
#[derive(Default)]
pub struct Layout {
    pub(super) nodes: Vec<Node>,
    /// The pixels in a dp, which the widths of words depend on a little.
    unit: f32,
}

impl Layout {
    /// Makes `root` fill `area`. Most frames change no sizes, and keep those of the one before.
    pub(super) fn set(&mut self, root: Widget, area: Rect, canvas: &Canvas, scrolls: &mut Scrolls) {
        let mut root = root;
        root.style.size = Size { width: length(area.size().x), height: length(area.size().y) };
        let mut nodes = Vec::with_capacity(self.nodes.len());
        flatten(root, None, &mut nodes);
        let unit = canvas.transform().matrix2.x_axis.x;
        let pairs = || nodes.iter().zip(&self.nodes);
        if unit == self.unit
            && nodes.len() == self.nodes.len()
            && pairs().all(|(new, old)| new.is_sized_like(old))
        {
            nodes.iter_mut().zip(&self.nodes).for_each(|(new, old)| new.local = old.local);
        } else {
            solve(&mut nodes, canvas);
        }
        place(&mut nodes, area, scrolls);
        *self = Self { nodes, unit };
    }

    pub fn find(&self, id: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.widget.id == id)
    }

    pub fn rect(&self, id: &str) -> Option<Rect> {
        self.find(id).map(|node| node.rect)
    }

    /// The controls that can be worked.
    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.widget.is_control())
    }

    /// The places that show something.
    pub fn taken(&self) -> impl Iterator<Item = Rect> {
        taken(&self.nodes)
    }

    /// The topmost widget here that stops a pointer.
    pub(super) fn at(&self, at: Vec2) -> Option<&Node> {
        let stops = |node: &&Node| !matches!(node.widget.behaviour, Behaviour::Inert);
        self.nodes.iter().rev().filter(stops).find(|node| node.shown().contains(at))
    }

    /// A node, its parent, and so on up.
    pub(super) fn lineage<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        std::iter::successors(Some(node), |node| Some(&self.nodes[node.parent?]))
    }

    /// The list that a node is, or is in.
    pub(super) fn list_of<'a>(&'a self, node: &'a Node) -> Option<&'a Node> {
        self.lineage(node).find(|node| matches!(node.widget.behaviour, Behaviour::Scroll))
    }
}

/// The outermost of these nodes that show something.
fn taken(nodes: &[Node]) -> impl Iterator<Item = Rect> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let shows = |node: &&Node| !matches!(node.widget.look, Look::Nothing);
        let node = nodes.get(next..)?.iter().find(shows)?;
        next = node.inside.end;
        Some(node.rect)
    })
}

fn flatten(mut widget: Widget, parent: Option<usize>, nodes: &mut Vec<Node>) {
    let (index, children) = (nodes.len(), std::mem::take(&mut widget.children));
    nodes.push(Node {
        widget,
        rect: Rect::default(),
        window: None,
        parent,
        inside: 0..0,
        local: Rect::default(),
    });
    children.into_iter().for_each(|child| flatten(child, Some(index), nodes));
    nodes[index].inside = index + 1..nodes.len();
}

fn solve(nodes: &mut [Node], canvas: &Canvas) {
    const OURS: &str = "the node was added to this tree";
    let mut tree = TaffyTree::with_capacity(nodes.len());
    // A dp is no whole number of pixels.
    tree.disable_rounding();
    let mut ids: Vec<NodeId> = Vec::with_capacity(nodes.len());
    for (index, node) in nodes.iter().enumerate() {
        let id = tree.new_leaf_with_context(node.widget.style.clone(), index).expect(OURS);
        node.parent.into_iter().for_each(|parent| tree.add_child(ids[parent], id).expect(OURS));
        ids.push(id);
    }
    let room = Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
    let measured = tree.compute_layout_with_measure(ids[0], room, |input, _, index, style| {
        let text = index.and_then(|index| nodes[*index].measured_text());
        taffy::compute_leaf_layout(
            input,
            style,
            |_, _| 0.0,
            |known, room| {
                let room = known.width.or(room.width.into_option());
                let size =
                    text.map_or(Vec2::ZERO, |(words, text)| measure(canvas, words, text, room));
                known.unwrap_or(Size { width: size.x, height: size.y })
            },
        )
    });
    measured.expect(OURS);
    for (node, id) in nodes.iter_mut().zip(ids) {
        let taffy::Layout { location, size, .. } = tree.layout(id).expect(OURS);
        node.local = Rect::new(location.x, location.y, size.width, size.height);
    }
}

fn measure(canvas: &Canvas, words: &str, text: Text, room: Option<f32>) -> Vec2 {
    let lines = match room.filter(|_| text.flow == Flow::Wrap) {
        Some(room) => canvas.wrap(words, text.size, room),
        None => vec![words],
    };
    let width = lines.iter().map(|line| canvas.text_width(line, text.size)).fold(0.0, f32::max);
    Vec2::new(width, lines.len() as f32 * text.size * LEADING)
}

fn place(nodes: &mut [Node], area: Rect, scrolls: &mut Scrolls) {
    for index in 0..nodes.len() {
        let (size, parent) =
            (nodes[index].local.size(), nodes[index].parent.map(|parent| &nodes[parent]));
        let (outer, mut window) =
            parent.map_or((area, None), |parent| (parent.rect, parent.window));
        let mut min = match &nodes[index].widget.anchor {
            Some(anchor) => {
                let taken = Vec::from_iter(taken(&nodes[..index]).chain(anchor.avoid.clone()));
                let min = anchor.at - size * anchor.share;
                nearest_free(Rect { min, max: min + size }, outer, &taken).min
            }
            None => outer.min + nodes[index].local.min,
        };
        if let Some(list) =
            parent.filter(|parent| matches!(parent.widget.behaviour, Behaviour::Scroll))
        {
            min.y -= scrolls.fit(&list.widget.id, size.y - outer.size().y);
            window = Some(outer);
        }
        (nodes[index].rect, nodes[index].window) = (Rect { min, max: min + size }, window);
    }
}
