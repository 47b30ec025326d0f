//! The outline of each node's art: what a click picks, and what a selection shows.

use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptTrait};
use game::{
    scene::Sprite,
    scripts::{self, Placed},
};
use sim::{
    geometry::{Area, DVec2, distance_to_segment, sides},
    level::{Level, Terrain},
    material::Material,
};

pub struct Shape {
    pub node: Handle<Node>,
    pub outline: Vec<DVec2>,
    /// Whether a click inside picks it, or only one on its edge.
    solid: bool,
}

fn around(at: DVec2, min: [f64; 2], max: [f64; 2]) -> Vec<DVec2> {
    Area { min: at + DVec2::from(min), max: at + DVec2::from(max) }.corners().into()
}

struct Finder<'a> {
    root: Placed<'a>,
    shapes: Vec<Shape>,
}

impl Finder<'_> {
    fn each<T: ScriptTrait>(&mut self, solid: bool, outline: impl Fn(Placed, &T) -> Vec<DVec2>) {
        let found = Vec::from_iter(self.root.all::<T>()).into_iter().rev();
        self.shapes.extend(found.map(|(placed, script)| Shape {
            node: placed.handle,
            outline: outline(placed, script),
            solid,
        }));
    }
}

/// Every shape, with small things before the large ones that they lie on.
pub fn of(root: Placed, level: &Level) -> Vec<Shape> {
    let picture = |name: &str, node: Placed| {
        let bounds =
            paint::picture_bounds(name).unwrap_or(Area { min: DVec2::NEG_X, max: DVec2::ONE });
        bounds.corners().map(|corner| node.transform().transform_point2(corner)).into()
    };
    let mut finder = Finder { root, shapes: Vec::new() };
    finder.each::<scripts::Anchor>(true, |node, _| around(node.at(), [-0.25; 2], [0.25; 2]));
    finder.each::<scripts::Corner>(true, |node, _| around(node.at(), [-0.15; 2], [0.15; 2]));
    finder.each::<scripts::Flag>(true, |node, _| around(node.at(), [-0.3, 0.0], [1.3, 2.2]));
    finder.each::<scripts::Vehicle>(true, |node, vehicle| {
        picture(paint::vehicle_picture((*vehicle.kind).into()), node)
    });
    finder.each::<scripts::Stop>(true, |node, _| around(node.at(), [-0.7, 0.0], [0.7, 1.4]));
    let marker = |node: Placed| around(node.at(), [-0.5; 2], [0.5; 2]);
    finder.each::<scripts::Opening>(true, |node, _| marker(node));
    finder.each::<scripts::Quake>(true, |node, _| marker(node));
    finder.each::<scripts::Gale>(true, |node, _| marker(node));
    finder.each::<scripts::Beam>(true, |node, beam| {
        match Material::from(*beam.material).is_fitting() {
            true => marker(node),
            false => node.places::<scripts::Corner>(),
        }
    });
    finder.each::<scripts::Ship>(true, |node, ship| ship.placed(node).outline().to_vec());
    finder.each::<scripts::Tower>(true, |node, tower| {
        let half = f64::from(*tower.base_width) / 2.0;
        around(node.at(), [-half, -1.0], [half, 1.0])
    });
    finder.each::<scripts::Crane>(true, |node, crane| {
        around(node.at(), [-0.8, 0.0], [0.8, f64::from(*crane.rope) + 5.0])
    });
    finder.shapes.extend(root.tree().filter_map(|node| {
        Some(Shape { node: node.handle, outline: Sprite::of(node)?.corners.into(), solid: true })
    }));
    finder.each::<scripts::NoBuildZone>(true, |node, zone| {
        node.area(*zone.width, *zone.height).corners().into()
    });
    finder.each::<scripts::CameraFrame>(false, |_, _| level.frame.corners().into());
    finder.each::<scripts::Terrain>(true, |node, _| node.places::<scripts::Corner>());
    finder.each::<scripts::Scenery>(true, |node, scenery| {
        picture(&format!("scenery/{}", *scenery.picture), node)
    });
    finder.each::<scripts::Water>(true, |node, _| {
        around(DVec2::Y * node.at().y, [-1e3, -100.0], [1e3, 0.0])
    });
    finder.shapes
}

impl Shape {
    pub fn hit(&self, place: DVec2, slack: f64) -> bool {
        sides(&self.outline).any(|(a, b)| distance_to_segment(a, b, place) < slack)
            || (self.solid && Terrain { outline: self.outline.clone() }.depth(place) > 0.0)
    }
}
