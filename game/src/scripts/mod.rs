//! The scripts that levels are made of. Each file has all of one part: the fields that its author
//! edits, how it is read into a level and built from one, and what it does while the level plays.
//! Those of a city's map are under `city`.

mod bridge;
mod bridge_sounds;
mod city;
mod collapse;
mod crane;
mod declare;
mod fixtures;
mod ground;
mod level;
mod message;
mod nodes;
mod part;
mod picture;
mod reading;
mod repeat;
mod scenery;
mod schedule;
mod tower;
mod vehicle;

pub use bridge::Bridge;
pub use city::{
    Block, CELL, Cells, CityMap, Crossing, MAP_FORMAT, MapReading, build_map, is_city_map, read_map,
};
pub use crane::Crane;
pub use fixtures::{Anchor, Beam, NoBuildZone};
pub use ground::{Corner, Terrain, Water};
pub use level::{CameraFrame, FORMAT, Level};
pub use message::RunMessage;
pub use nodes::Placed;
pub use part::{Part, PartCommand, PartInput, layer_at};
pub use picture::{Picture, Png};
pub use reading::{NodeDiagnostic, Reading};
pub use repeat::Repeat;
pub use scenery::Scenery;
pub use schedule::{Gale, Opening, Quake, Ship};
pub use tower::Tower;
pub use vehicle::{Flag, Stop, Vehicle};

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::graph::Graph,
    script::{Script, constructor::ScriptConstructorContainer},
};

macro_rules! parts {
    ($($name:literal => $script:ident,)*) => {
        pub fn register(scripts: &ScriptConstructorContainer) {
            $(scripts.add::<$script>($name);)*
        }

        pub fn part(script: &Script) -> Option<&dyn Part> {
            None$(.or_else(|| Some(script.cast::<$script>()? as &dyn Part)))*
        }

        pub fn part_mut(script: &mut Script) -> Option<&mut dyn Part> {
            $(if script.cast::<$script>().is_some() {
                return Some(script.cast_mut::<$script>()?);
            })*
            None
        }

        /// The nodes and scripts of a level that has no scene.
        pub fn build(level: &sim::level::Level) -> Graph {
            let mut graph = Graph::new();
            $($script::build(level, &mut graph);)*
            graph.update_hierarchical_data();
            graph
        }
    };
}

// Every script, with its name in the editor.
parts! {
    "Level" => Level,
    "Camera frame" => CameraFrame,
    "Terrain" => Terrain,
    "Corner" => Corner,
    "Water" => Water,
    "Scenery" => Scenery,
    "Picture" => Picture,
    "Repeat" => Repeat,
    "Bridge" => Bridge,
    "Anchor" => Anchor,
    "Pre-built beam" => Beam,
    "No-build zone" => NoBuildZone,
    "Vehicle" => Vehicle,
    "Flag" => Flag,
    "Stop" => Stop,
    "Opening" => Opening,
    "Ship" => Ship,
    "Quake" => Quake,
    "Gale" => Gale,
    "Tower" => Tower,
    "Crane" => Crane,
    "City map" => CityMap,
    "Block" => Block,
    "Crossing" => Crossing,
}

pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<level::District, _>();
    editors.register_inheritable_enum::<level::Townsperson, _>();
    editors.register_inheritable_enum::<fixtures::BeamMaterial, _>();
    editors.register_inheritable_enum::<vehicle::VehicleKind, _>();
    editors.register_inheritable_enum::<schedule::ShipKind, _>();
    editors.register_inheritable_enum::<city::BlockGround, _>();
    editors.register_inheritable_enum::<city::Footing, _>();
    editors.register_inheritable_inspectable::<bridge::Supply>();
}
