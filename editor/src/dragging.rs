//! What a drag does to a scene's nodes. The rules are `sim::maker`'s, as in the game's own maker.

use crate::{commands::Placement, shapes};
use fyrox::{core::pool::Handle as Id, scene::node::Node};
use game::scripts::{self, Placed, Reading};
use sim::{
    geometry::{Area, DVec2},
    level::{Level, Piece},
    maker::{self, Handle},
};
use std::collections::BTreeMap;

/// What the pointer has hold of.
#[derive(Clone, Debug)]
pub enum Hold {
    Nodes(Vec<Id<Node>>),
    /// One of the [`Area::corners`] of a zone, of the camera's frame or of a map's block.
    BoxCorner(Id<Node>, usize),
}

impl Hold {
    pub fn nodes(&self) -> &[Id<Node>] {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::BoxCorner(node, _) => std::slice::from_ref(node),
        }
    }
}

/// How far the pointer has gone, in metres.
#[derive(Clone, Copy)]
pub struct Pull {
    pub by: DVec2,
    /// From how far things draw it to them; `None` while snapping is off.
    pub reach: Option<f64>,
}

/// How far nodes go in the world. Any other goes with its parent.
type Shifts = BTreeMap<Id<Node>, DVec2>;

pub fn placements(root: Placed, reading: &Reading, hold: &Hold, pull: Pull) -> Vec<Placement> {
    let snapped = |it: DVec2| pull.reach.map_or(it, |_| maker::snap(it));
    let shifts = match *hold {
        Hold::BoxCorner(handle, corner) => {
            let node = Placed { handle, ..root };
            let resized = shapes::area(node).map(|area| {
                if node.node().has_script::<scripts::Block>() {
                    return resize_block(node, area.corners(), corner, pull.by);
                }
                resize(
                    node,
                    maker::resized(area, corner, snapped(area.corners()[corner] + pull.by)),
                )
            });
            return resized.into_iter().collect();
        }
        Hold::Nodes(ref nodes) => by_the_rules(root, reading, nodes, pull)
            .unwrap_or_else(|| nodes.iter().map(|&node| (node, snapped(pull.by))).collect()),
    };
    let own = shifts.iter().map(|(&handle, shift)| {
        let node = Placed { handle, ..root };
        let inherited = node.ancestors().find_map(|it| shifts.get(&it.handle));
        (node, shift - inherited.unwrap_or(&DVec2::ZERO))
    });
    let moved = own.filter(|(_, shift)| shift.length() > 1e-3);
    moved.map(|(node, shift)| Placement::shifted(node, shift)).collect()
}

fn resize(node: Placed, area: Area) -> Placement {
    let size = Some((area.size() / node.scale().abs()).as_vec2()).filter(|it| it.is_finite());
    let shift = area.centre() - node.transform().translation;
    Placement { size: size.map(Into::into), ..Placement::shifted(node, shift) }
}

/// The opposite corner stays, and the block keeps to whole cells even while snapping is off.
fn resize_block(node: Placed, corners: [DVec2; 4], corner: usize, by: DVec2) -> Placement {
    let dragged = corners[corner] + maker::snap(by);
    let cells = scripts::Cells::filling(Area::between(dragged, corners[(corner + 2) % 4]));
    let size = Some([cells.columns as f32, cells.rows as f32]);
    Placement { size, ..Placement::shifted(node, cells.place() - node.at()) }
}

/// `None` for several nodes at once, and for one that the rules do not place.
fn by_the_rules(root: Placed, reading: &Reading, held: &[Id<Node>], pull: Pull) -> Option<Shifts> {
    let (&[held], level) = (held, &reading.level) else { return None };
    let nodes = Vec::from_iter(
        maker::handles(level)
            .into_iter()
            .filter_map(|(handle, at)| Some((node_of(root, reading, handle, at)?, handle, at))),
    );
    let &(_, dragged, from) = nodes.iter().find(|it| it.0 == held).filter(|_| level.is_valid())?;
    let after = maker::drag(level, dragged, from + pull.by, pull.reach?);
    let mut shifts = Shifts::new();
    for &(node, handle, at) in &nodes {
        let shift = place_after(handle, level, &after)? - at;
        let counts = match handle {
            // Their corners say where they are.
            Handle::Whole(Piece::Terrain(_)) => handle == dragged,
            Handle::Whole(Piece::Prebuilt(index)) => {
                handle == dragged || level.prebuilt()[index].is_fitting()
            }
            // A mill's sails, or a sign on a truck, go with their parent.
            Handle::Whole(Piece::Prop(_)) => {
                let node = Placed { handle: node, ..root };
                handle == dragged || shift != DVec2::ZERO && !is_inner_scenery(node)
            }
            _ => true,
        };
        shifts.extend(counts.then_some((node, shift)));
    }
    Some(shifts)
}

/// Whether it is a piece of a prefab of scenery, such as one gull of a flock.
pub fn is_inner_scenery(node: Placed) -> bool {
    let node = node.node();
    node.has_script::<scripts::Scenery>()
        && node.resource().is_some()
        && !node.is_resource_instance_root()
}

fn node_of(root: Placed, reading: &Reading, handle: Handle, at: DVec2) -> Option<Id<Node>> {
    let owner = Placed { handle: reading.owner(handle.piece())?, ..root };
    let mut corners = owner.all::<scripts::Corner>().map(|(corner, _)| corner);
    let node = match handle {
        Handle::Whole(_) => owner,
        Handle::Corner(Piece::Terrain(_), index) => corners.nth(index)?,
        Handle::Corner(Piece::Prebuilt(_), _) => corners.find(|it| it.at() == at)?,
        Handle::Corner(..) | Handle::Roof => return None,
        Handle::Flag(_) => owner.all::<scripts::Flag>().next()?.0,
        Handle::Stop(_) => owner.all::<scripts::Stop>().next()?.0,
        Handle::Mast => root.all::<scripts::Crane>().next()?.0,
    };
    Some(node.handle)
}

/// A beam keeps its ends in order, so one that is dragged past the other changes places with it.
fn place_after(handle: Handle, before: &Level, after: &Level) -> Option<DVec2> {
    let Handle::Corner(piece @ Piece::Prebuilt(index), end) = handle else {
        return handle.place(after);
    };
    let [old, new] = [before, after].map(|level| level.prebuilt()[index].ends());
    let has_turned = old[0] == new[1] || old[1] == new[0];
    Handle::Corner(piece, if has_turned { 1 - end } else { end }).place(after)
}
