//! An open scene as the game would read it: what to paint, what to mend, and its figures.

use crate::{
    map_view::MapView,
    solution,
    viewport::{self, Content},
};
use game::{
    scene,
    scripts::{self, NodeDiagnostic, Placed, Reading},
};
use paint::Stage;
use std::{path::Path, sync::Arc};

pub struct Findings {
    /// `None` if it cannot be painted.
    pub content: Option<Content>,
    pub diagnostics: Vec<NodeDiagnostic>,
    pub figures: String,
}

/// `old` is what the viewport has been showing of the scene, and is kept unless that has changed.
pub fn of_level(root: Placed, file: &Path, old: Option<Content>) -> Findings {
    let Reading { level, diagnostics, .. } = scene::read(root, file);
    let (paintable, figures) = (viewport::is_paintable(&level), solution::figures(&level));
    let content = match old {
        Some(Content::Level(stage)) if **stage.level() == level || !paintable => Some(stage),
        _ => paintable.then(|| Stage::new(Arc::new(level)).into()),
    };
    Findings { content: content.map(Content::Level), diagnostics, figures }
}

pub fn of_map(root: Placed, file: &Path, old: Option<Content>) -> Findings {
    let reading = scripts::read_map(root, file);
    let view = match old {
        Some(Content::Map(view)) if view.reading == reading => view,
        _ => MapView::new(reading).into(),
    };
    let (diagnostics, figures) = (view.reading.diagnostics.clone(), view.figures());
    Findings { content: Some(Content::Map(view)), diagnostics, figures }
}
