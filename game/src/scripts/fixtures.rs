//! What a bridge site comes with: anchors, beams, and places where nothing may be built.

use super::{
    Corner, Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self},
};
use crate::t;
use sim::{
    beam::{self, Setting},
    geometry::{DVec2, Point},
    level::{self, Level},
    material::Material,
};

choice!(BeamMaterial "5ba45a1e-0000-4000-8000-000000000102" => Material {
    Road, ReinforcedRoad, Wood, Steel, Cable, Ram, Winch, Latch, Ballast, Spring, Guy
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
    /// A free beam that comes with the level, between its two Corner children. A latch or
    /// ballast has none, and sits on the joint where its node is.
    pub struct Beam {
        /// What the beam is made of.
        pub material: InheritableVariable<BeamMaterial>,
        /// A ram's or a winch's stroke in percent, a spring's preload in kN, or ballast's kilograms.
        #[reflect(tag = "optional", min_value = -50.0, max_value = 6000.0)]
        pub setting: InheritableVariable<i16>,
        /// The openings in which it stays as built: add 1 for the first, 2 for the second, then 4.
        #[reflect(tag = "optional")]
        pub rests: InheritableVariable<u8>,
    }
}

impl ScriptTrait for Beam {}

impl Part for Beam {
    fn read(&self, node: Placed, reading: &mut Reading) {
        let material = Material::from(*self.material);
        let ends = match material.is_fitting() {
            true => vec![node.at(); 2],
            false => reading.adopt::<Corner>(node).collect(),
        };
        let amount = material.adjustment().map_or(0, |_| *self.setting);
        let setting = Setting { amount, rests: if material.opens() { *self.rests } else { 0 } };
        match ends[..] {
            [a, b] if (a + b).is_finite() => {
                reading.claim(level::Piece::Prebuilt(reading.bridge.prebuilt.len()), node);
                let beam = beam::Beam::new(Point::nearest(a), Point::nearest(b), material);
                reading.bridge.prebuilt.push(beam::Beam { setting, ..beam });
            }
            _ => reading.warn(node, t!("node-needs-corners")),
        }
    }

    fn build(level: &Level, graph: &mut Graph) {
        for beam in level.prebuilt() {
            let script = Self {
                material: BeamMaterial::from(beam.material).into(),
                setting: beam.setting.amount.into(),
                rests: beam.setting.rests.into(),
            };
            if beam.is_fitting() {
                nodes::add(graph, beam.a.metres(), script);
                continue;
            }
            let parent = nodes::add(graph, DVec2::ZERO, script);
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
