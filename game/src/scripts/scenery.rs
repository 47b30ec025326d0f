//! Pictures that dress a level.

use super::{
    Part, Placed, Reading,
    declare::prelude::*,
    layer_at,
    nodes::{self},
};
use crate::t;
use fyrox::core::algebra::Vector3;
use paint::{Canvas, Layer, Stage, View};
use sim::level::{self, Level, Prop};

script! {
    "5ba45a1e-0000-4000-8000-000000000006"
    /// A picture that takes no part in play. It can be turned, scaled and animated. With a
    /// negative Z it is behind the ground, and with a positive one in front of the play.
    pub struct Scenery {
        /// The name of a picture in data/art/scenery, such as tree_round.
        pub picture: InheritableVariable<String>,
    }
}

impl ScriptTrait for Scenery {}

impl Part for Scenery {
    fn read(&self, node: Placed, reading: &mut Reading) {
        let picture = self.picture.trim().to_owned();
        if !paint::scenery_names().any(|name| name == picture) {
            reading.warn(node, t!("node-no-picture", picture = &picture));
        }
        reading.claim(level::Piece::Prop(reading.level.scenery.len()), node);
        reading.level.scenery.push(Prop { picture, at: node.at(), scale: node.scale() });
    }

    fn build(level: &Level, graph: &mut Graph) {
        for Prop { picture, at, scale } in &level.scenery {
            let node = nodes::add(graph, *at, Self { picture: picture.clone().into() });
            graph[node].local_transform_mut().set_scale(Vector3::new(
                scale.x as f32,
                scale.y as f32,
                1.0,
            ));
        }
    }

    fn is_decoration(&self) -> bool {
        true
    }

    fn layers(&self, node: Placed, stage: &Stage) -> &'static [Layer] {
        // A piece of a boat goes with the boat.
        let afloat = node
            .ancestors()
            .filter(|it| it.node().has_script::<Self>())
            .chain([node])
            .any(|it| stage.floats(it.at()));
        match node.node().global_visibility() {
            true => layer_at(
                node.node().global_position().z,
                if afloat { &[Layer::Afloat] } else { &[Layer::Scenery] },
            ),
            false => &[],
        }
    }

    fn paint(&self, node: Placed, _: Layer, view: &View, canvas: &mut Canvas) {
        view.scenery(canvas, self.picture.trim(), node.transform());
    }
}
