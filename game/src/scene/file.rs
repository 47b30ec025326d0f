//! Opens the bytes of a scene file, refusing what would make the engine's reader panic or hang.

use super::{prefabs::Prefabs, read};
use crate::{
    scripts::{self, NodeDiagnostic, Placed},
    t,
    words::Words,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        dyntype::DynTypeConstructorContainer,
        log::Log,
        pool::Handle,
        task::TaskPool,
        variable::VariableFlags,
        visitor::{Visit, Visitor, VisitorFlags, error::VisitError},
    },
    engine::SerializationContext,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
    script::{Script, constructor::ScriptConstructor},
};
use sim::{
    city::{CityMap, MapPlan},
    level::Level,
};
use std::{borrow::Cow, cell::OnceCell, collections::BTreeSet, ops::Deref, path::Path, sync::Arc};

/// The largest level file. The campaign's are under a twentieth of this.
pub const MAX_BYTES: usize = 4 << 20;
/// The engine recurses once per level of nesting, in the file and in the tree of nodes.
const MAX_DEPTH: usize = 64;
/// How the line of a value ends if its author has not changed it from the prefab's.
const INHERITED: &str = "Flags<u8:0>]{}";

#[derive(Debug, PartialEq)]
pub enum SceneError {
    TooLarge,
    NotAScene,
    CutShort,
    Damaged(String),
    LostScripts(usize),
    Unplayable(String),
}

impl Words for SceneError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => t!("scene-too-large", megabytes = MAX_BYTES >> 20),
            Self::NotAScene => t!("scene-not-a-scene"),
            Self::CutShort => t!("scene-cut-short"),
            Self::Damaged(why) => t!("scene-damaged", why = why),
            Self::LostScripts(count) => t!("scene-lost-scripts", count = count),
            Self::Unplayable(why) => why.clone(),
        }
    }
}

/// Turns scene files into nodes. It needs no window, sound device or running engine.
pub struct Reader {
    scripts: Arc<SerializationContext>,
    resources: ResourceManager,
    prefabs: OnceCell<Prefabs>,
}

impl Default for Reader {
    fn default() -> Self {
        let io = Arc::new(crate::assets::Embedded);
        Self::new(ResourceManager::new(io, Arc::new(TaskPool::new())))
    }
}

impl Reader {
    /// `resources` finds a level's textures and sounds.
    pub fn new(resources: ResourceManager) -> Self {
        let (known, context) = (SerializationContext::new(), SerializationContext::new());
        scripts::register(&known.script_constructors);
        for (id, ScriptConstructor { mut constructor, name, source_path, assembly_name }) in
            std::mem::take(&mut *known.script_constructors.map())
        {
            let constructor = Box::new(move || unread(constructor()));
            let added = context.script_constructors.add_custom(
                id,
                ScriptConstructor { constructor, name, source_path, assembly_name },
            );
            added.expect("each script has its own id");
        }
        Self { scripts: Arc::new(context), resources, prefabs: OnceCell::new() }
    }

    /// The playable level in a file. It takes its id from `file_name` unless it has its own.
    pub fn level(&self, file_name: &str, bytes: &[u8]) -> Result<Level, SceneError> {
        self.open(bytes)?.level(file_name)
    }

    /// A file's nodes as they are stored. The editor stores every value, inherited or not, so a
    /// level plays as its author saw it whatever has become of its prefabs.
    pub fn open(&self, bytes: &[u8]) -> Result<Nodes, SceneError> {
        let text = decode(bytes)?;
        let stored = count_scripts(&text)?;
        let mut nodes = self.parse(&text)?;
        let scripts = nodes.linear_iter().flat_map(|node| node.scripts());
        let loaded = scripts.filter(|script| is_whole(script)).count();
        if loaded < stored {
            return Err(SceneError::LostScripts(stored - loaded));
        }
        if !is_tree(&nodes) {
            return Err(SceneError::Damaged(t!("scene-not-a-tree")));
        }
        // Painting decodes them, whether or not a level is ever read from these nodes.
        if let Some((at, what)) = scripts::Picture::oversize(Placed::root(&nodes)) {
            let why = t!("node-diagnostic", node = at.node().name(), what = what);
            return Err(SceneError::Unplayable(why));
        }
        nodes.0.update_hierarchical_data();
        Ok(nodes)
    }

    /// The same for one of the game's own levels, which follows the game's prefabs as they are now.
    pub fn open_built_in(&self, bytes: &[u8]) -> Result<Nodes, SceneError> {
        let in_scene = |mut nodes: Nodes| {
            let mut scene = Scene::default();
            scene.set_skybox(None);
            std::mem::swap(&mut scene.graph, &mut nodes.0);
            scene
        };
        // Inherited values are about to be replaced, and are a third of the time to read a level.
        let text = decode(bytes)?;
        let own = text.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(INHERITED));
        let mut scene = in_scene(self.parse(&String::from_iter(own))?);
        let prefab =
            |bytes: &[u8]| in_scene(self.open(bytes).expect("the game's own prefabs are whole"));
        quietly(|| self.prefabs().inherit(&mut scene, &prefab));
        Ok(Nodes(std::mem::take(&mut scene.graph)))
    }

    fn parse(&self, text: &str) -> Result<Nodes, SceneError> {
        self.prefabs();
        let damaged = |error: VisitError| SceneError::Damaged(error.to_string().replace('\n', " "));
        let mut visitor =
            Visitor::load_ascii_from_memory(text.trim_ascii_start().as_bytes()).map_err(damaged)?;
        visitor.blackboard.register(self.scripts.clone());
        visitor.blackboard.register(Arc::new(DynTypeConstructorContainer::default()));
        visitor.blackboard.register(Arc::new(self.resources.clone()));
        let mut scene = visitor.enter_region("Scene").map_err(|_| SceneError::NotAScene)?;
        let mut nodes = Nodes(Graph::default());
        // With no engine running, each sound would be logged as an error.
        quietly(|| nodes.0.visit("Graph", &mut scene)).map_err(damaged)?;
        Ok(nodes)
    }

    fn prefabs(&self) -> &Prefabs {
        self.prefabs.get_or_init(|| Prefabs::register(&self.resources))
    }
}

/// The engine takes a missing field for one that is inherited, and leaves it at zero. So each starts
/// with a flag that is never stored, and that reading it replaces or joins with another.
fn unread(mut script: Script) -> Script {
    script.fields_mut(&mut |fields| {
        for field in fields.iter_mut().filter(|field| field.tag != "optional") {
            field.value.field_value_as_reflect_mut().as_inheritable_variable_mut(&mut |variable| {
                variable
                    .into_iter()
                    .for_each(|variable| variable.set_flags(VariableFlags::NEED_SYNC));
            });
        }
    });
    script
}

fn is_whole(script: &Script) -> bool {
    let mut whole = true;
    script.fields_ref(&mut |fields| {
        for field in fields {
            field.value.field_value_as_reflect().as_inheritable_variable(&mut |variable| {
                whole &=
                    variable.is_none_or(|variable| variable.flags() != VariableFlags::NEED_SYNC);
            });
        }
    });
    whole
}

/// A scene's nodes, read but not running.
#[derive(Default)]
pub struct Nodes(pub(super) Graph);

impl Nodes {
    pub fn of_level(level: &Level) -> Self {
        Self(scripts::build(level))
    }

    pub fn of_map(plan: &MapPlan) -> Self {
        Self(scripts::build_map(plan))
    }

    /// Each node keeps its handle.
    pub(super) fn copy(&self) -> Self {
        let root = self.get_root();
        let copy =
            || self.clone_ex(root, true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
        let mut nodes = Self(quietly(copy).0);
        nodes.0.update_hierarchical_data();
        nodes
    }

    pub(super) fn remove(&mut self, node: Handle<Node>) {
        quietly(|| self.0.remove_node(node));
    }

    /// Refuses a scene that has parts which this game would take for something else.
    pub fn check_version(&self) -> Result<(), SceneError> {
        self.refuse_map()?;
        match Placed::root(self).all::<scripts::Level>().any(|(_, it)| it.format > scripts::FORMAT)
        {
            true => Err(SceneError::Unplayable(t!("node-newer-version"))),
            false => Ok(()),
        }
    }

    /// A scene file of them, with every value stored, as the editor saves one.
    pub fn to_file(&self) -> Vec<u8> {
        let (mut copy, mut visitor) = (self.copy(), Visitor::new());
        visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
        let mut scene = Scene::default();
        scene.set_skybox(None);
        std::mem::swap(&mut scene.graph, &mut copy.0);
        scene.save("Scene", &mut visitor).expect("nodes that were read can be written");
        std::mem::swap(&mut scene.graph, &mut copy.0);
        visitor.save_ascii_to_string().into_bytes()
    }

    /// The level, if it is playable. It takes its id from `file_name` unless it has its own.
    pub fn level(&self, file_name: &str) -> Result<Level, SceneError> {
        self.refuse_map()?;
        let reading = read(Placed::root(self), Path::new(file_name));
        refusal(reading.diagnostics).map_or(Ok(reading.level), Err)
    }

    pub fn is_city_map(&self) -> bool {
        scripts::is_city_map(Placed::root(self))
    }

    /// The map, if it is playable. It takes its id and name from `file_name` unless it has its own.
    pub fn city_map(&self, file_name: &str) -> Result<CityMap, SceneError> {
        let reading = scripts::read_map(Placed::root(self), Path::new(file_name));
        reading.map.ok_or_else(|| refusal(reading.diagnostics).expect("it says why there is none"))
    }

    fn refuse_map(&self) -> Result<(), SceneError> {
        match self.is_city_map() {
            true => Err(SceneError::Unplayable(t!("node-map-not-level"))),
            false => Ok(()),
        }
    }
}

fn refusal(diagnostics: Vec<NodeDiagnostic>) -> Option<SceneError> {
    diagnostics.into_iter().find(|it| it.fatal).map(|it| SceneError::Unplayable(it.text))
}

impl Deref for Nodes {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.0
    }
}

impl Drop for Nodes {
    /// The engine warns of every script that it drops outside a running scene. These never ran.
    fn drop(&mut self) {
        quietly(|| self.0 = Graph::default());
    }
}

fn quietly<R>(work: impl FnOnce() -> R) -> R {
    let set = |[info, warning, error]: [bool; 3]| {
        Log::set_log_info(info);
        Log::set_log_warning(warning);
        Log::set_log_error(error);
    };
    let before = [Log::is_logging_info(), Log::is_logging_warning(), Log::is_logging_error()];
    set([false; 3]);
    let result = work();
    set(before);
    result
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

/// The engine drops a script that it cannot read and says nothing, so this is the number to hold a
/// loaded scene to.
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
                return Err(SceneError::Damaged(t!("scene-too-deep")));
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
