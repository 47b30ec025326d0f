//! The one plugin that the editor and every launcher package.

use crate::{app::App, play::Trial, scene::scripts};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
};
use std::{fmt, sync::Arc};

#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    /// `None` in the editor, which needs only the scripts.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) app: Option<App>,
}

impl Game {
    /// Brings the run in progress up to this frame's time. Only a frame's first call steps it.
    pub(crate) fn advance(&mut self) -> Option<&mut Trial> {
        self.app.as_mut()?.advance()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Game")
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_editors(&editors);
    }
}
