//! The outline of each node's art: what a click picks, and what a selection shows.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use game::scene::{Placed, place_of, scripts, sprites::Sprite};
use sim::{
    geometry::{Area, DVec2, distance_to_segment, sides},
    level::{Level, Terrain},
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
    graph: &'a Graph,
    root: Handle<Node>,
    shapes: Vec<Shape>,
}

impl Finder<'_> {
    fn each<T: ScriptTrait>(&mut self, solid: bool, outline: impl Fn(&Placed<T>) -> Vec<DVec2>) {
        let found = Placed::<T>::all(self.graph, self.root);
        self.shapes.extend(found.iter().rev().map(|placed| Shape {
            node: placed.handle,
            outline: outline(placed),
            solid,
        }));
    }
}

/// Every shape, with small things before the large ones that they lie on.
pub fn of(graph: &Graph, root: Handle<Node>, level: &Level) -> Vec<Shape> {
    let children = |of| Placed::<scripts::Corner>::all(graph, of).iter().map(Placed::at).collect();
    let picture = |name: &str, at: DVec2, scale: DVec2| {
        let bounds =
            paint::picture_bounds(name).unwrap_or(Area { min: DVec2::NEG_X, max: DVec2::ONE });
        Area::between(at + bounds.min * scale, at + bounds.max * scale).corners().into()
    };
    let mut finder = Finder { graph, root, shapes: Vec::new() };
    finder.each::<scripts::Anchor>(true, |anchor| around(anchor.at(), [-0.25; 2], [0.25; 2]));
    finder.each::<scripts::Corner>(true, |corner| around(corner.at(), [-0.15; 2], [0.15; 2]));
    finder.each::<scripts::Flag>(true, |flag| around(flag.at(), [-0.3, 0.0], [1.3, 2.2]));
    finder.each::<scripts::Vehicle>(true, |vehicle| {
        let name = format!("vehicles/{}", vehicle.script.kind.as_ref().to_lowercase());
        picture(&name, vehicle.at(), DVec2::ONE)
    });
    finder.each::<scripts::Beam>(false, |beam| children(beam.handle));
    finder.each::<scripts::Tower>(true, |tower| {
        let half = f64::from(tower.script.base_width) / 2.0;
        around(tower.at(), [-half, -1.0], [half, 1.0])
    });
    finder.each::<scripts::Crane>(true, |crane| {
        around(crane.at(), [-0.8, 0.0], [0.8, f64::from(crane.script.rope) + 5.0])
    });
    finder.shapes.extend(graph.traverse_iter(root).filter_map(|(node, rectangle)| {
        Some(Shape { node, outline: Sprite::of(rectangle)?.corners.into(), solid: true })
    }));
    finder.each::<scripts::NoBuildZone>(true, |zone| {
        zone.area(zone.script.width, zone.script.height).corners().into()
    });
    finder.each::<scripts::Frame>(false, |_| level.frame.corners().into());
    finder.each::<scripts::Terrain>(true, |terrain| children(terrain.handle));
    finder.each::<scripts::Scenery>(true, |prop| {
        picture(&format!("scenery/{}", prop.script.picture), prop.at(), prop.scale())
    });
    finder.each::<scripts::Water>(true, |water| {
        around(DVec2::Y * place_of(water.node).y, [-1e3, -100.0], [1e3, 0.0])
    });
    finder.shapes
}

impl Shape {
    pub fn hit(&self, place: DVec2, slack: f64) -> bool {
        sides(&self.outline).any(|(a, b)| distance_to_segment(a, b, place) < slack)
            || (self.solid && Terrain { outline: self.outline.clone() }.depth(place) > 0.0)
    }
}
