//! Macros that declare a script, and a choice for one of its fields.
//!
//! A script's doc comments are the editor's tooltips. Its fields are `InheritableVariable`s, so that
//! an instance follows its prefab in whatever its author has not changed.
//!
//! Stored levels must keep opening. So mark a new field `#[reflect(tag = "optional")]`, or a file
//! that lacks it is refused as damaged, and add a choice's new variants at its end.

/// What every script's file needs.
pub(super) mod prelude {
    pub(in crate::scripts) use super::{choice, script};
    pub use fyrox::{
        core::{
            reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
            visitor::prelude::*,
        },
        plugin::error::GameResult,
        scene::graph::Graph,
        script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
    };
}

/// Declares a script, with the identifier that scenes store it by.
macro_rules! script {
    ($id:literal $script:item) => {
        #[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
        #[type_uuid(id = $id)]
        $script
    };
}

/// A drop-down list for one of the simulation's enums, which cannot know the engine's traits. It is
/// matched both ways, so a variant that is missing here does not compile.
macro_rules! choice {
    ($name:ident $id:literal => $target:ty { $first:ident $(, $rest:ident)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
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

        impl From<$target> for $name {
            fn from(value: $target) -> Self {
                match value {
                    <$target>::$first => Self::$first,
                    $(<$target>::$rest => Self::$rest,)*
                }
            }
        }
    };
}

pub(super) use choice;
pub(super) use script;
