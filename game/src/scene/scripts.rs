//! The scripts that carry a level's fields. Their doc comments are the editor's tooltips.
//!
//! Stored levels must keep opening. So give a new field `#[visit(optional)]` (the engine drops a
//! script that lacks a required one), and add an enum's new variants at its end. Fields are plain,
//! not inheritable, so a scene holds every value and opens without the prefabs it was made from.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::{ScriptTrait, constructor::ScriptConstructorContainer},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The version of level scenes. Raise it when an older game would play a level wrongly by ignoring
/// something in it. Version 1 did not store its number, which so reads as 0.
pub const FORMAT: u32 = 2;

pub fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Level>("Level")
        .add::<Frame>("Camera frame")
        .add::<Terrain>("Terrain")
        .add::<Corner>("Corner")
        .add::<Water>("Water")
        .add::<Scenery>("Scenery")
        .add::<Bridge>("Bridge")
        .add::<Anchor>("Anchor")
        .add::<Beam>("Pre-built beam")
        .add::<NoBuildZone>("No-build zone")
        .add::<Vehicle>("Vehicle")
        .add::<Flag>("Flag")
        .add::<Tower>("Tower")
        .add::<Crane>("Crane");
}

pub fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<District, _>();
    editors.register_inheritable_enum::<BeamMaterial, _>();
    editors.register_inheritable_enum::<VehicleKind, _>();
    editors.register_inheritable_inspectable::<Supply>();
}

/// A drop-down list for one of the simulation's enums, which cannot know the engine's traits.
macro_rules! choice {
    ($name:ident $id:literal => $target:ty { $first:ident $(, $rest:ident)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(AsRefStr, EnumString, VariantNames)]
        #[type_uuid(id = $id)]
        pub enum $name {
            #[default]
            $first,
            $($rest,)*
        }

        impl From<$name> for $target {
            fn from(choice: $name) -> Self {
                match choice {
                    $name::$first => Self::$first,
                    $($name::$rest => Self::$rest,)*
                }
            }
        }
    };
}

choice!(District "5ba45a1e-0000-4000-8000-000000000101" => sim::level::District {
    Harbour, OldTown, Canyon, Highlands, Downtown
});
choice!(BeamMaterial "5ba45a1e-0000-4000-8000-000000000102" => sim::material::Material {
    Road, ReinforcedRoad, Wood, Steel, Cable
});
choice!(VehicleKind "5ba45a1e-0000-4000-8000-000000000103" => sim::vehicle::Vehicle {
    Scooter, Car, Bus, Truck, Hauler
});

/// Declares scripts, each with the identifier that scenes store it by.
macro_rules! scripts {
    ($($id:literal $script:item)*) => {$(
        #[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
        #[type_uuid(id = $id)]
        $script
    )*};
}

scripts! {
    "5ba45a1e-0000-4000-8000-000000000001"
    /// The level's name and district. Every level has one.
    pub struct Level {
        /// Names the level in saves and share codes, whatever its file is called.
        pub id: String,
        /// The name that players see.
        pub name: String,
        /// One short line about the level's idea, shown as it opens.
        pub brief: String,
        /// Chooses the colours, the skyline, the buildings and the music.
        pub district: District,
        /// A winning run. "Keep last win" in the Level panel fills it in.
        pub solution: String,
        #[visit(optional)]
        #[reflect(hidden)]
        pub format: u32,
    }

    "5ba45a1e-0000-4000-8000-000000000002"
    /// What the camera shows at first, centred on this node.
    pub struct Frame {
        /// The least width that players see.
        #[reflect(display_name = "Width (m)", min_value = 4.0, max_value = 400.0, step = 0.5)]
        pub width: f32,
        /// The least height that players see.
        #[reflect(display_name = "Height (m)", min_value = 4.0, max_value = 400.0, step = 0.5)]
        pub height: f32,
    }

    "5ba45a1e-0000-4000-8000-000000000003"
    /// Solid ground. Its Corner children, in order, are its outline.
    pub struct Terrain {}

    "5ba45a1e-0000-4000-8000-000000000004"
    /// A corner of terrain, or an end of a pre-built beam.
    pub struct Corner {}

    "5ba45a1e-0000-4000-8000-000000000005"
    /// Water, whose surface is at this node's height.
    pub struct Water {}

    "5ba45a1e-0000-4000-8000-000000000006"
    /// A picture that takes no part in play. A negative X scale mirrors it.
    pub struct Scenery {
        /// The name of a picture in data/art/scenery, such as tree_round.
        pub picture: String,
    }

    "5ba45a1e-0000-4000-8000-000000000007"
    /// Lets the player build a bridge, and says with what.
    pub struct Bridge {
        /// What a bridge may cost and still earn the budget star.
        #[reflect(display_name = "Budget ($)", max_value = 10000000.0, step = 100.0)]
        pub budget: u32,
        /// Ignores the budget, as the sandbox does.
        pub no_budget: bool,
        /// Carries wheels; heavy and weak.
        pub road: Supply,
        /// Carries heavy traffic; dear.
        pub reinforced_road: Supply,
        /// Cheap and short.
        pub wood: Supply,
        /// Strong, long and dear.
        pub steel: Supply,
        /// Very long, and only pulls.
        pub cable: Supply,
    }

    "5ba45a1e-0000-4000-8000-000000000008"
    /// A fixed point to build from.
    pub struct Anchor {}

    "5ba45a1e-0000-4000-8000-000000000009"
    /// A free beam that comes with the level, between its two Corner children.
    pub struct Beam {
        /// What the beam is made of.
        pub material: BeamMaterial,
    }

    "5ba45a1e-0000-4000-8000-00000000000a"
    /// A box, centred on this node, that no beam may enter.
    pub struct NoBuildZone {
        /// The box's width.
        #[reflect(display_name = "Width (m)", min_value = 0.5, max_value = 400.0, step = 0.5)]
        pub width: f32,
        /// The box's height.
        #[reflect(display_name = "Height (m)", min_value = 0.5, max_value = 400.0, step = 0.5)]
        pub height: f32,
    }

    "5ba45a1e-0000-4000-8000-00000000000b"
    /// A vehicle that drives from here to its Flag child.
    pub struct Vehicle {
        /// In Skyspan, a hauler makes its trip again for as long as floors are needed.
        pub kind: VehicleKind,
        /// How long it waits before setting off.
        #[reflect(display_name = "Delay (s)", min_value = 0.0, max_value = 30.0, step = 0.5)]
        pub delay: f32,
        /// Multiplies its usual speed; jumps need more than 1.
        #[reflect(display_name = "Pace (x)", min_value = 0.25, max_value = 4.0, step = 0.1)]
        pub pace: f32,
    }

    "5ba45a1e-0000-4000-8000-00000000000c"
    /// Where its parent Vehicle must get to.
    pub struct Flag {}

    "5ba45a1e-0000-4000-8000-00000000000d"
    /// The tower's foundation or, in a level that has a Bridge too, its plinth on the deck.
    pub struct Tower {
        /// The width of the foundation or plinth.
        #[reflect(display_name = "Base (m)", min_value = 1.0, max_value = 12.0, step = 0.5)]
        pub base_width: f32,
        /// How much the foundation gives: 0 is bedrock and 1 a barge.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub softness: f32,
        /// Narrow floors are harder to stack.
        #[reflect(display_name = "Floor (m)", min_value = 1.0, max_value = 4.0, step = 0.1)]
        pub floor_width: f32,
        /// What each floor adds to a Skyspan bridge's load.
        #[reflect(display_name = "Floor (kg)", min_value = 50.0, max_value = 20000.0, step = 50.0)]
        pub floor_mass: f32,
        /// Floors to raise, the roof included; 0 makes the tower endless.
        #[reflect(max_value = 200.0)]
        pub floors: u32,
        /// The number of misses that ends the run.
        #[reflect(min_value = 1.0, max_value = 5.0)]
        pub lives: u32,
        /// The residents needed for two stars.
        #[reflect(display_name = "Two stars")]
        pub two_stars: u32,
        /// The residents needed for three stars.
        #[reflect(display_name = "Three stars")]
        pub three_stars: u32,
    }

    "5ba45a1e-0000-4000-8000-00000000000e"
    /// The crane, whose mast stands at this node, and the wind that it works in.
    pub struct Crane {
        /// From the pivot to the middle of the floor. A long rope swings wide and slowly.
        #[reflect(display_name = "Rope (m)", min_value = 2.0, max_value = 12.0, step = 0.5)]
        pub rope: f32,
        /// How far the trolley runs to each side; 0 holds it still.
        #[reflect(display_name = "Trolley (m)", min_value = 0.0, max_value = 5.0, step = 0.25)]
        pub trolley: f32,
        /// The steady wind; positive blows to the right.
        #[reflect(display_name = "Wind (m/s)", min_value = -20.0, max_value = 20.0, step = 1.0)]
        pub wind: f32,
        /// How far gusts rise and fall around the steady wind.
        #[reflect(display_name = "Gusts (m/s)", min_value = 0.0, max_value = 20.0, step = 1.0)]
        pub gusts: f32,
    }
}

/// Whether a material is on offer, and how much of it.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5ba45a1e-0000-4000-8000-000000000104")]
pub struct Supply {
    /// Whether the player may use it.
    pub allowed: bool,
    /// How many beams of it may be used; 0 for any number.
    #[reflect(max_value = 2000.0)]
    pub pieces: u32,
}

// Crane, Tower and Bridge act at run time, in `actors`. The rest only carry fields.
impl ScriptTrait for Level {}
impl ScriptTrait for Frame {}
impl ScriptTrait for Terrain {}
impl ScriptTrait for Corner {}
impl ScriptTrait for Water {}
impl ScriptTrait for Scenery {}
impl ScriptTrait for Anchor {}
impl ScriptTrait for Beam {}
impl ScriptTrait for NoBuildZone {}
impl ScriptTrait for Vehicle {}
impl ScriptTrait for Flag {}
