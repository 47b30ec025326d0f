//! The changes that the Level panel makes to a scene. Each can be undone.

use anyhow::{Context, Result, anyhow, ensure};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, GameSceneContext, graph::AddModelCommand},
    },
    world::selection::GraphSelection,
};
use game::scripts::{self, Placed};
use sim::{design::GRID, geometry::DVec2};
use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

const PREFABS: &str = "data/prefabs";
/// The outline of a new piece of terrain.
const PIER: [[f32; 2]; 4] = [[-1.0, 0.0], [1.0, 0.0], [2.0, -40.0], [-2.0, -40.0]];

/// Replaces a node's script with another value of it.
#[derive(Debug)]
struct Swap<T> {
    node: Handle<Node>,
    script: T,
}

impl<T: ScriptTrait> CommandTrait for Swap<T> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Level".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(script) = graph[self.node].try_get_script_mut() {
            std::mem::swap(script, &mut self.script);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Changes the level's one script of a kind, if it has it.
pub fn change<T: ScriptTrait + Clone>(root: Placed, edit: impl FnOnce(&mut T)) -> Vec<Command> {
    let swap = root.all::<T>().next().map(|(placed, script)| {
        let mut script = script.clone();
        edit(&mut script);
        Command::new(Swap { node: placed.handle, script })
    });
    swap.into_iter().collect()
}

pub fn select(nodes: GraphSelection) -> Command {
    Command::new(ChangeSelectionCommand::new(Selection::new(nodes)))
}

pub fn prefab_names() -> Vec<String> {
    let files = fs::read_dir(PREFABS).into_iter().flatten().flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rgs")?.to_owned()));
    let mut names: Vec<_> =
        names.filter(|name| !["corner", "ground", "scenery"].contains(&name.as_str())).collect();
    names.sort();
    names
}

/// Adds instances of prefabs to a scene.
pub struct Adder<'a> {
    pub scene: &'a mut Scene,
    pub resources: &'a ResourceManager,
}

impl Adder<'_> {
    fn instance(
        &mut self,
        name: &str,
        parent: Handle<Node>,
        at: Vector3<f32>,
    ) -> Result<Handle<Node>> {
        let path = Path::new(PREFABS).join(name).with_extension("rgs");
        let prefab = block_on(self.resources.request::<Model>(&path))
            .map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let node = prefab.instantiate(self.scene);
        self.scene.graph.link_nodes(node, parent);
        let transform = self.scene.graph[node].local_transform_mut();
        transform.set_position(at + Vector3::z() * transform.position().z);
        Ok(node)
    }

    fn commands(&mut self, node: Handle<Node>) -> Vec<Command> {
        let add = AddModelCommand::new(self.scene.graph.take_reserve_sub_graph(node));
        vec![Command::new(add), select(GraphSelection::single_or_empty(node))]
    }

    /// An instance cannot lose a child that its prefab has, so each corner is an instance of its own.
    fn terrain(&mut self, root: Handle<Node>, at: Vector3<f32>) -> Result<Handle<Node>> {
        let ground = self.instance("ground", root, at)?;
        for [x, y] in PIER {
            self.instance("corner", ground, Vector3::new(x, y, 0.0))?;
        }
        Ok(ground)
    }

    /// Adds a prefab, or with a `picture` a piece of scenery, on the grid near `at`.
    pub fn part(
        &mut self,
        root: Handle<Node>,
        prefab: &str,
        picture: Option<&str>,
        at: DVec2,
    ) -> Result<Vec<Command>> {
        let at = ((at / GRID).round() * GRID).as_vec2().extend(0.0).to_array().into();
        let handle = if prefab == "terrain" {
            self.terrain(root, at)
        } else {
            self.instance(prefab, root, at)
        }?;
        let node = &mut self.scene.graph[handle];
        if let Some((picture, script)) = picture.zip(node.try_get_script_mut::<scripts::Scenery>())
        {
            *script.picture = picture.into();
            node.set_name(picture);
        }
        Ok(self.commands(handle))
    }

    /// Gives the selected vehicle a flag or a stop, a little way ahead of it.
    pub fn ahead_of_vehicle(
        &mut self,
        prefab: &str,
        selected: Option<Handle<Node>>,
    ) -> Result<Vec<Command>> {
        let vehicle =
            selected.filter(|&node| self.scene.graph[node].has_script::<scripts::Vehicle>());
        let vehicle = vehicle.with_context(|| format!("Click the {prefab}'s vehicle first."))?;
        let node = self.instance(prefab, vehicle, Vector3::x() * 4.0)?;
        Ok(self.commands(node))
    }

    /// Adds a corner half-way from the selected one to the next.
    pub fn corner(&mut self, selected: Option<Handle<Node>>) -> Result<Vec<Command>> {
        let graph = &self.scene.graph;
        let on_terrain = |&corner: &Handle<Node>| {
            graph[corner].has_script::<scripts::Corner>()
                && graph[graph[corner].parent()].has_script::<scripts::Terrain>()
        };
        let corner = selected
            .filter(on_terrain)
            .context("Click one of the terrain's white corners first.")?;
        let terrain = graph[corner].parent();
        let siblings = graph[terrain].children();
        let index = siblings.iter().position(|&sibling| sibling == corner).unwrap_or(0);
        let place = |node: Handle<Node>| **graph[node].local_transform().position();
        let at = (place(corner) + place(siblings[(index + 1) % siblings.len()])) / 2.0;
        let node = self.instance("corner", terrain, at)?;
        let mut commands = self.commands(node);
        commands.insert(1, Command::new(Reorder { terrain, node, index: index + 1 }));
        Ok(commands)
    }
}

/// Moves a new corner to its place in the outline. Undoing its addition undoes this too.
#[derive(Debug)]
struct Reorder {
    terrain: Handle<Node>,
    node: Handle<Node>,
    index: usize,
}

impl CommandTrait for Reorder {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Place Corner".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        let later: Vec<_> = graph[self.terrain].children()[self.index..].to_vec();
        // Linking a node again moves it to the end.
        for sibling in later.into_iter().filter(|&sibling| sibling != self.node) {
            graph.link_nodes(sibling, self.terrain);
        }
    }

    fn revert(&mut self, _: &mut dyn CommandContext) {}
}

/// Copies a template to a new file among the levels, and never over an old one.
pub fn new_level(template: &str, name: &str) -> Result<PathBuf> {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    ensure!(!words.is_empty(), "Type the new level's name first.");
    let path = Path::new("data/levels").join(words.join("-").to_lowercase() + ".rgs");
    let scene =
        fs::read(format!("data/templates/{template}.rgs")).context("The template is missing")?;
    File::create_new(&path)
        .and_then(|mut file| file.write_all(&scene))
        .with_context(|| path.display().to_string())?;
    Ok(path)
}
