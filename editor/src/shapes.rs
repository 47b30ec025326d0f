//! The outline of each node's art: what a click picks, and what a selection shows.

use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptTrait};
use game::{
    scene::Sprite,
    scripts::{self, Placed},
};
use sim::{
    geometry::{Area, DVec2, distance_to_segment, sides},
    level::{PORTAL_HEIGHT, Terrain},
    material::Material,
};

pub struct Shape {
    pub node: Handle<Node>,
    pub outline: Vec<DVec2>,
    pub grip: Grip,
}

/// How the pointer takes hold of a shape.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// Even through a gizmo.
    Point,
    Body,
    /// By its edge alone.
    Edge,
    /// It fills much of the view, and so is dragged only once it is selected.
    Backdrop,
}

fn box_at(at: DVec2, min: [f64; 2], max: [f64; 2]) -> Vec<DVec2> {
    Area { min: at + DVec2::from(min), max: at + DVec2::from(max) }.corners().into()
}

struct Finder<'a> {
    root: Placed<'a>,
    shapes: Vec<Shape>,
}

impl Finder<'_> {
    fn each<T: ScriptTrait>(&mut self, grip: Grip, outline: impl Fn(Placed, &T) -> Vec<DVec2>) {
        let found = Vec::from_iter(self.root.all::<T>()).into_iter().rev();
        self.shapes.extend(found.map(|(placed, script)| Shape {
            node: placed.handle,
            outline: outline(placed, script),
            grip,
        }));
    }
}

/// Every shape, with small things before the large ones that they lie on.
pub fn of(root: Placed) -> Vec<Shape> {
    use Grip::*;
    let bounds = |picture: &str| {
        paint::picture_bounds(picture).unwrap_or(Area { min: DVec2::NEG_X, max: DVec2::ONE })
    };
    let placed = |own: Area, node: Placed| {
        own.corners().map(|corner| node.transform().transform_point2(corner)).into()
    };
    let mut finder = Finder { root, shapes: Vec::new() };
    finder.each::<scripts::Anchor>(Point, |node, _| box_at(node.at(), [-0.25; 2], [0.25; 2]));
    finder.each::<scripts::Corner>(Point, |node, _| box_at(node.at(), [-0.15; 2], [0.15; 2]));
    finder.each::<scripts::Crossing>(Point, |node, crossing| {
        scripts::Cells::one(crossing.plan(node).at).area().corners().into()
    });
    finder.each::<scripts::Flag>(Body, |node, _| box_at(node.at(), [-0.3, 0.0], [1.3, 2.2]));
    finder.each::<scripts::Vehicle>(Body, |node, vehicle| {
        // Its picture has no wheels.
        let body = bounds(paint::vehicle_picture((*vehicle.kind).into()));
        placed(Area { min: body.min.with_y(0.0), ..body }, node)
    });
    finder.each::<scripts::Stop>(Body, |node, _| box_at(node.at(), [-0.7, 0.0], [0.7, 1.4]));
    let marker = |node: Placed| box_at(node.at(), [-0.5; 2], [0.5; 2]);
    finder.each::<scripts::Opening>(Body, |node, _| marker(node));
    finder.each::<scripts::Quake>(Body, |node, _| marker(node));
    finder.each::<scripts::Gale>(Body, |node, _| marker(node));
    finder.each::<scripts::Beam>(Body, |node, beam| {
        match Material::from(*beam.material).is_fitting() {
            true => marker(node),
            false => node.places::<scripts::Corner>(),
        }
    });
    finder.each::<scripts::Ship>(Body, |node, ship| ship.placed(node).outline().to_vec());
    finder.each::<scripts::Tower>(Body, |node, tower| {
        let half = f64::from(*tower.base_width) / 2.0;
        let portal = if *tower.portal { PORTAL_HEIGHT } else { 0.0 };
        box_at(node.at(), [-half, -1.0], [half, 1.0 + portal])
    });
    finder.each::<scripts::Crane>(Body, |node, crane| {
        box_at(node.at(), [-0.8, 0.0], [0.8, f64::from(*crane.rope) + 5.0])
    });
    finder.shapes.extend(Vec::from_iter(root.tree()).into_iter().rev().filter_map(|node| {
        Some(Shape { node: node.handle, outline: Sprite::outline(node)?.into(), grip: Body })
    }));
    let corners = |node: Placed| area(node).unwrap_or_default().corners().into();
    finder.each::<scripts::NoBuildZone>(Body, |node, _| corners(node));
    finder.each::<scripts::CameraFrame>(Edge, |node, _| corners(node));
    finder.each::<scripts::Terrain>(Backdrop, |node, _| node.places::<scripts::Corner>());
    finder.each::<scripts::Scenery>(Body, |node, scenery| {
        placed(bounds(&format!("scenery/{}", *scenery.picture)), node)
    });
    finder.each::<scripts::Water>(Backdrop, |node, _| {
        box_at(DVec2::Y * node.at().y, [-1e3, -100.0], [1e3, 0.0])
    });
    finder.each::<scripts::Block>(Body, |node, _| corners(node));
    finder.shapes
}

/// The box of a zone, of the camera's frame or of a map's block.
pub fn area(node: Placed) -> Option<Area> {
    if let Some(block) = node.node().try_get_script::<scripts::Block>() {
        return Some(block.cells(node).area());
    }
    let zone =
        node.node().try_get_script::<scripts::NoBuildZone>().map(|it| (*it.width, *it.height));
    let frame =
        node.node().try_get_script::<scripts::CameraFrame>().map(|it| (*it.width, *it.height));
    zone.or(frame).map(|(width, height)| node.area(width, height))
}

/// The boxes whose corners can be dragged. Blocks meet at theirs, so a block must be selected.
pub fn stretchable(
    root: Placed,
    is_selected: impl Fn(Handle<Node>) -> bool,
) -> impl Iterator<Item = (Handle<Node>, Area)> {
    root.tree()
        .filter(move |it| !it.node().has_script::<scripts::Block>() || is_selected(it.handle))
        .filter_map(|it| Some((it.handle, area(it)?)))
}

/// The least box that holds them all.
pub fn around(shapes: impl IntoIterator<Item = Shape>) -> Option<Area> {
    let places = shapes.into_iter().flat_map(|shape| shape.outline);
    let boxes = places.map(|at| Area { min: at, max: at });
    boxes.reduce(|a, b| Area { min: a.min.min(b.min), max: a.max.max(b.max) })
}

impl Shape {
    pub fn hit(&self, place: DVec2, slack: f64) -> bool {
        sides(&self.outline).any(|(a, b)| distance_to_segment(a, b, place) < slack)
            || (self.grip != Grip::Edge
                && Terrain { outline: self.outline.clone() }.depth(place) > 0.0)
    }
}
