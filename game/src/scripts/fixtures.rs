//! What a bridge site comes with: anchors, beams, and places where nothing may be built.

use super::{
    Corner, Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self},
};
use crate::t;
use sim::{
    beam,
    geometry::{DVec2, Point},
    level::{self, Level},
};

choice!(BeamMaterial "5ba45a1e-0000-4000-8000-000000000102" => sim::material::Material {
    Road, ReinforcedRoad, Wood, Steel, Cable
});

script! {
    "5ba45a1e-0000-4000-8000-000000000008"
    /// A fixed point to build from.
    pub struct Anchor {}
}

impl ScriptTrait for Anchor {}

impl Part for Anchor {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.claim(level::Piece::Anchor(reading.bridge.anchors.len()), node);
        reading.bridge.anchors.push(Point::nearest(node.at()));
    }

    fn build(level: &Level, graph: &mut Graph) {
        for anchor in level.anchors() {
            nodes::add(graph, anchor.metres(), Self {});
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000009"
    /// A free beam that comes with the level, between its two Corner children.
    pub struct Beam {
        /// What the beam is made of.
        pub material: InheritableVariable<BeamMaterial>,
    }
}

impl ScriptTrait for Beam {}

impl Part for Beam {
    fn read(&self, node: Placed, reading: &mut Reading) {
        match Vec::from_iter(reading.adopt::<Corner>(node))[..] {
            [a, b] if (a + b).is_finite() => {
                reading.claim(level::Piece::Prebuilt(reading.bridge.prebuilt.len()), node);
                let beam =
                    beam::Beam::new(Point::nearest(a), Point::nearest(b), (*self.material).into());
                reading.bridge.prebuilt.push(beam);
            }
            _ => reading.warn(node, t!("node-needs-corners")),
        }
    }

    fn build(level: &Level, graph: &mut Graph) {
        for beam in level.prebuilt() {
            let parent = nodes::add(
                graph,
                DVec2::ZERO,
                Self { material: BeamMaterial::from(beam.material).into() },
            );
            for end in beam.ends() {
                nodes::add_child(graph, parent, end.metres(), Corner {});
            }
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-00000000000a"
    /// A box, centred on this node, that no beam may enter.
    pub struct NoBuildZone {
        /// The box's width.
        #[reflect(display_name = "Width (m)", min_value = 0.5, max_value = 400.0, step = 0.5)]
        pub width: InheritableVariable<f32>,
        /// The box's height.
        #[reflect(display_name = "Height (m)", min_value = 0.5, max_value = 400.0, step = 0.5)]
        pub height: InheritableVariable<f32>,
    }
}

impl ScriptTrait for NoBuildZone {}

impl Part for NoBuildZone {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.claim(level::Piece::NoBuild(reading.bridge.no_build.len()), node);
        reading.bridge.no_build.push(node.area(*self.width, *self.height));
        reading.expect_upright(node);
    }

    fn build(level: &Level, graph: &mut Graph) {
        for zone in level.no_build() {
            let size = zone.size().as_vec2();
            nodes::add(graph, zone.centre(), Self { width: size.x.into(), height: size.y.into() });
        }
    }
}
