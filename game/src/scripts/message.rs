//! What the scripts are told of the run.

use fyrox::script::{ScriptContext, ScriptMessagePayload};
use sim::{
    level::Level,
    run::{Event, Run},
};
use std::{fmt, sync::Arc};

pub enum RunMessage {
    /// The run has been left, or wound back: forget what it did.
    Reset,
    Happened(Event, Arc<Level>),
    Won(Arc<Run>),
    /// Comes each frame, after that frame's events. Do not keep the run, or each step copies it.
    Advanced {
        run: Arc<Run>,
        /// How far to draw between the previous tick and the present one.
        alpha: f64,
        /// The real seconds that the run was going for, and how fast.
        seconds: f64,
        speed: f64,
    },
}

impl RunMessage {
    pub(super) fn subscribe(ctx: &mut ScriptContext) {
        ctx.message_dispatcher.subscribe_to::<Self>(ctx.handle);
    }
}

impl ScriptMessagePayload for RunMessage {}

impl fmt::Debug for RunMessage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("RunMessage")
    }
}
