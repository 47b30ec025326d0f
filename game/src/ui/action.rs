//! What a control asks for.

use std::{any::Any, fmt, rc::Rc};

/// A value of any type. Each screen defines its own commands, and takes those that it knows.
#[derive(Clone)]
pub struct Action(Rc<dyn Any>);

impl Action {
    pub fn new(command: impl Any) -> Self {
        // A control may be handed an action that was made elsewhere.
        match (&command as &dyn Any).downcast_ref::<Self>() {
            Some(action) => action.clone(),
            None => Self(Rc::new(command)),
        }
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Action")
    }
}

/// What became of a key.
pub enum KeyUse {
    /// The controls do not want it.
    Free,
    Taken(Option<Action>),
}
