//! Opens the bytes of a scene file, refusing what would make the engine's reader panic or hang.

use super::{Reading, scripts};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer,
        log::Log,
        pool::Handle,
        task::TaskPool,
        visitor::{Visit, Visitor, error::VisitError},
    },
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use sim::level::Level;
use std::{borrow::Cow, collections::BTreeSet, ops::Deref, path::Path, sync::Arc};

/// The largest level file. The campaign's are under a twentieth of this.
pub const MAX_BYTES: usize = 4 << 20;
/// The engine recurses once per level of nesting, in the file and in the tree of nodes.
const MAX_DEPTH: usize = 64;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SceneError {
    #[error("the file is larger than a level may be ({} MB)", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is not a level saved by the Fyrox editor")]
    NotAScene,
    #[error("the file is cut short")]
    CutShort,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("{0} of its scripts could not be read; it is damaged, or made for a newer version")]
    LostScripts(usize),
    #[error("{0}")]
    Unplayable(String),
}

/// Turns scene files into levels. It needs no window, sound device or running engine.
#[derive(Clone)]
pub struct Reader {
    scripts: Arc<SerializationContext>,
    resources: ResourceManager,
}

impl Default for Reader {
    fn default() -> Self {
        let io = Arc::new(crate::assets::Embedded);
        Self::new(ResourceManager::new(io, Arc::new(TaskPool::new())))
    }
}

impl Reader {
    /// `resources` finds the textures of a level's sprites.
    pub fn new(resources: ResourceManager) -> Self {
        let context = SerializationContext::new();
        scripts::register(&context.script_constructors);
        Self { scripts: Arc::new(context), resources }
    }

    /// The playable level in a file. It takes its id from `file_name` unless it has its own.
    pub fn level(&self, file_name: &str, bytes: &[u8]) -> Result<Level, SceneError> {
        let graph = self.graph(bytes)?;
        let reading = Reading::of(&graph, graph.get_root(), Path::new(file_name));
        match reading.troubles.into_iter().find(|trouble| trouble.fatal) {
            Some(trouble) => Err(SceneError::Unplayable(trouble.text)),
            None => Ok(reading.level),
        }
    }

    /// The file's nodes. Prefabs are not consulted: the editor stores every value in the scene.
    pub fn graph(&self, bytes: &[u8]) -> Result<Nodes, SceneError> {
        let text = decode(bytes)?;
        let stored = count_scripts(&text)?;
        let damaged = |error: VisitError| SceneError::Damaged(error.to_string().replace('\n', " "));
        let mut visitor =
            Visitor::load_ascii_from_memory(text.trim_ascii_start().as_bytes()).map_err(damaged)?;
        visitor.blackboard.register(self.scripts.clone());
        visitor.blackboard.register(Arc::new(DynTypeConstructorContainer::default()));
        visitor.blackboard.register(Arc::new(self.resources.clone()));
        let mut scene = visitor.enter_region("Scene").map_err(|_| SceneError::NotAScene)?;
        let mut nodes = Nodes(Graph::default());
        let graph = &mut nodes.0;
        graph.visit("Graph", &mut scene).map_err(damaged)?;

        let loaded: usize = graph.linear_iter().map(|node| node.scripts().count()).sum();
        if loaded < stored {
            return Err(SceneError::LostScripts(stored - loaded));
        }
        if !is_tree(graph) {
            return Err(SceneError::Damaged("its nodes do not form a tree".into()));
        }
        graph.update_hierarchical_data();
        Ok(nodes)
    }
}

/// A scene's nodes, read but not running.
pub struct Nodes(Graph);

impl Deref for Nodes {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.0
    }
}

impl Drop for Nodes {
    /// The engine warns of every script that it drops outside a running scene. These never ran.
    fn drop(&mut self) {
        Log::set_log_warning(false);
        self.0 = Graph::default();
        Log::set_log_warning(true);
    }
}

/// Copies all of one graph into another, and returns the copy of its root.
pub fn copy(source: &Graph, into: &mut Graph) -> Handle<Node> {
    let (root, _) = source.copy_node(
        source.get_root(),
        into,
        false,
        &mut |_, _| true,
        &mut |_, _| {},
        &mut |_, _, _| {},
    );
    into.update_hierarchical_data();
    root
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, SceneError> {
    if bytes.len() > MAX_BYTES {
        return Err(SceneError::TooLarge);
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// Whether a text begins as a scene does.
pub fn is_scene(text: &str) -> bool {
    text.trim_ascii_start().starts_with(Visitor::MAGIC_ASCII_CURRENT)
}

/// How many scripts a scene file holds. The engine drops one that it cannot read and says nothing,
/// so this is the number to hold a loaded scene to.
pub fn stored_scripts(bytes: &[u8]) -> Result<usize, SceneError> {
    count_scripts(&decode(bytes)?)
}

fn count_scripts(text: &str) -> Result<usize, SceneError> {
    if !is_scene(text) {
        return Err(SceneError::NotAScene);
    }
    let text = text.as_bytes();
    let (mut scripts, mut depth, mut quoted, mut closed) = (0, 0_usize, false, false);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'"' if text[at - 1] != b'\\' => quoted = !quoted,
            _ if quoted => {}
            b'[' if text[..at].trim_ascii_end().ends_with(b"ScriptData") => scripts += 1,
            b'{' if depth == MAX_DEPTH => {
                return Err(SceneError::Damaged("it is nested too deeply".into()));
            }
            b'{' => depth += 1,
            b'}' => {
                depth = depth.saturating_sub(1);
                closed = depth == 0;
            }
            _ => {}
        }
    }
    if closed { Ok(scripts) } else { Err(SceneError::CutShort) }
}

fn is_tree(graph: &Graph) -> bool {
    let mut seen = BTreeSet::new();
    let mut pending = vec![(graph.get_root(), Default::default(), 0)];
    while let Some((handle, parent, depth)) = pending.pop() {
        let Ok(node) = graph.try_get_node(handle) else { return false };
        if node.parent() != parent || depth > MAX_DEPTH || !seen.insert(handle.index()) {
            return false;
        }
        pending.extend(node.children().iter().map(|&child| (child, handle, depth + 1)));
    }
    true
}
