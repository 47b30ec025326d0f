//! What Undo and Redo would do to one design.

use super::{Design, edit::Edit};

/// It outlives the drafting board, so that a design opened again can still be undone.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The design that the edits lead to.
    design: Design,
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl History {
    /// A design with nothing to undo.
    pub fn new(design: Design) -> Self {
        Self { design, ..Self::default() }
    }

    /// An empty design, in which one Undo brings back `cleared`.
    pub fn after_clearing(cleared: Design) -> Self {
        Self { done: vec![Edit::new(cleared.into(), Vec::new())], ..Self::default() }
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        self.design = edit.applied_to(&self.design);
        self.done.push(edit);
        self.undone.clear();
    }

    /// Makes the last two edits one, and tells whether that still changes anything.
    pub(super) fn merge_last_two(&mut self) -> bool {
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for edit in self.done.drain(self.done.len().saturating_sub(2)..) {
            removed.extend(edit.removed);
            added.extend(edit.added);
        }
        let merged = Some(Edit::new(removed, added)).filter(|edit| !edit.is_empty());
        let changes = merged.is_some();
        self.done.extend(merged);
        changes
    }

    /// Tells whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        reverse_last(&mut self.design, &mut self.done, &mut self.undone)
    }

    pub(super) fn redo(&mut self) -> bool {
        reverse_last(&mut self.design, &mut self.undone, &mut self.done)
    }
}

fn reverse_last(design: &mut Design, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> bool {
    let Some(edit) = from.pop().map(Edit::reversed) else { return false };
    *design = edit.applied_to(design);
    to.push(edit);
    true
}
