//! The parts that the Level panel adds to a scene.

use crate::{
    commands::{self, Placement, Seat, Trade},
    level_files::{MAP_TEMPLATE, template_file},
    level_ids,
    node_names::NodeNames,
    open_scene,
};
use anyhow::{Context, Result, anyhow};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use fyroxed_base::{Editor, command::Command};
use game::{
    scene::{self, Reader},
    scripts::{self, Cells, Placed},
};
use sim::{
    city::{Ground, MapPlan},
    geometry::DVec2,
    level::Level,
    maker::{self, NewPart},
    ship::ShipKind,
};
use std::{fs, path::Path};

const PREFABS: &str = "data/prefabs";
/// The parts that have no prefab, since nothing in them is shared between scenes.
const LEVEL: &str = "level";
const CITY_MAP: &str = "map_city_map";
/// How the name of a part of a city's map begins.
const FOR_MAPS: &str = "map_";

/// The parts of a map, or else those of a level.
pub fn part_names(of_map: bool) -> Vec<String> {
    let files = fs::read_dir(PREFABS).into_iter().flatten().flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rgs")?.to_owned()));
    let names = names.filter(|name| !["corner", "ground", "scenery"].contains(&name.as_str()));
    let names = names.chain([LEVEL, CITY_MAP].map(String::from));
    let mut names = Vec::from_iter(names.filter(|name| name.starts_with(FOR_MAPS) == of_map));
    names.sort();
    names
}

pub fn label(part: &str) -> String {
    part.trim_start_matches(FOR_MAPS).replace('_', " ")
}

/// Where a corner goes that follows this one in its terrain's outline.
pub fn next_corner(corner: Placed) -> Option<DVec2> {
    let terrain = corner.ancestors().find(|it| it.node().has_script::<scripts::Terrain>())?;
    let index = terrain.all::<scripts::Corner>().position(|it| it.0.handle == corner.handle)?;
    let mut outline = terrain.places::<scripts::Corner>();
    let added = maker::add_corner(&mut outline, index);
    Some(outline[added])
}

#[derive(Clone)]
pub enum Addition {
    /// One of the [`part_names`].
    Part(String),
    Scenery(&'static str),
    Corner,
}

impl Addition {
    /// Where the game's maker would put it: an anchor on the rock, a tree on the ground, a ship afloat.
    fn usual_place(&self, mut level: Level) -> Option<DVec2> {
        let part = match self {
            Self::Scenery(picture) => NewPart::Scenery(picture),
            Self::Corner => return None,
            Self::Part(prefab) => match prefab.as_str() {
                "anchor" => NewPart::Anchor,
                "terrain" => NewPart::Pier,
                "water" => NewPart::Water,
                "ship" => NewPart::Ship(ShipKind::Yacht),
                "airship" => NewPart::Ship(ShipKind::Airship),
                _ => return None,
            },
        };
        let piece = level.is_valid().then(|| maker::add(&mut level, part))??;
        // Ground goes by its first corner, and its node by the middle of its top.
        let origin = if part == NewPart::Pier { maker::PIER[0].into() } else { DVec2::ZERO };
        Some(maker::Handle::Whole(piece).place(&level)? - origin)
    }
}

/// Whatever is added can be seen: if its usual place is out of view, it goes in the middle.
pub fn add(editor: &mut Editor, addition: Addition) -> Result<Vec<Command>> {
    let entry = editor.scenes.current_scene_entry_ref();
    let (root, scene) =
        open_scene::root(editor).zip(open_scene::handle(entry)).context("Open a level first.")?;
    let view = open_scene::camera(editor).map(|camera| camera.visible()).unwrap_or_default();
    let file = entry.path.clone().unwrap_or_default();
    let usual = addition.usual_place(scene::read(root, &file).level);
    let at = usual.filter(|&at| view.contains(at)).unwrap_or(maker::snap(view.centre()));
    let plan = scripts::read_map(root, &file).plan;
    let (root, selected) = (root.handle, open_scene::selection(editor).nodes().first().copied());
    let engine = &mut editor.engine;
    let mut adder = Adder { scene: &mut engine.scenes[scene], resources: &engine.resource_manager };
    match addition {
        Addition::Scenery(picture) => adder.scenery(root, picture, at),
        Addition::Corner => adder.corner(selected),
        Addition::Part(prefab) => match prefab.as_str() {
            LEVEL => Ok(adder.level(root, &file)),
            CITY_MAP => adder.city_map(root, &file),
            _ if prefab.starts_with(FOR_MAPS) => adder.map_part(root, &prefab, &plan, at),
            "flag" | "stop" => adder.ahead_of_vehicle(&prefab, selected),
            _ => adder.part(root, &prefab, at),
        },
    }
}

/// The nearest place where a block covers only meadow, or a crossing has a cell of water to itself.
fn free_place(plan: &MapPlan, part: &Node, near: DVec2) -> Option<DVec2> {
    let (size, ground) = match part.try_get_script::<scripts::Block>() {
        Some(block) => ([*block.columns, *block.rows], Ground::Meadow),
        None => ([1, 1], Ground::Water),
    };
    let is_free = |cell| {
        let is_taken = ground == Ground::Water && plan.crossings.iter().any(|it| it.at == cell);
        plan.ground(cell) == Some(ground) && !is_taken
    };
    let places = plan.cells().map(|cell| Cells::one(cell).place());
    let free = places.filter(|&at| Cells::from_place(at, size).iter().all(is_free));
    free.min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)))
}

/// The first script of a kind in a scene's file.
fn stored<T: ScriptTrait + Clone>(file: &Path) -> Option<T> {
    let nodes = Reader::default().open(&fs::read(file).ok()?).ok()?;
    Some(Placed::root(&nodes).all::<T>().next()?.1.clone())
}

/// Makes instances of prefabs in a scene.
struct Adder<'a> {
    scene: &'a mut Scene,
    resources: &'a ResourceManager,
}

impl Adder<'_> {
    fn instance(&mut self, name: &str, parent: Handle<Node>, at: DVec2) -> Result<Handle<Node>> {
        let path = Path::new(PREFABS).join(name).with_extension("rgs");
        let prefab = block_on(self.resources.request::<Model>(&path))
            .map_err(|error| anyhow!("{}: {error}", path.display()))?;
        let node = prefab.instantiate(self.scene);
        self.scene.graph.link_nodes(node, parent);
        self.place(node, at);
        Ok(node)
    }

    fn place(&mut self, node: Handle<Node>, at: DVec2) {
        let transform = self.scene.graph[node].local_transform_mut();
        transform.set_position(Vector3::new(at.x as f32, at.y as f32, transform.position().z));
    }

    fn commands(&mut self, node: Handle<Node>) -> Vec<Command> {
        vec![commands::add(&mut self.scene.graph, node), commands::select([node])]
    }

    /// An instance cannot lose a child that its prefab has, so each corner is an instance of its own.
    fn terrain(&mut self, root: Handle<Node>, at: DVec2) -> Result<Handle<Node>> {
        let ground = self.instance("ground", root, at)?;
        for corner in maker::PIER {
            self.instance("corner", ground, corner.into())?;
        }
        Ok(ground)
    }

    fn part(&mut self, root: Handle<Node>, prefab: &str, at: DVec2) -> Result<Vec<Command>> {
        let node = match prefab {
            "terrain" => self.terrain(root, at),
            _ => self.instance(prefab, root, at),
        }?;
        Ok(self.commands(node))
    }

    fn map_part(
        &mut self,
        root: Handle<Node>,
        prefab: &str,
        plan: &MapPlan,
        near: DVec2,
    ) -> Result<Vec<Command>> {
        let mut names = NodeNames::of(Placed { graph: &self.scene.graph, handle: root });
        let node = self.instance(prefab, root, near)?;
        let name = names.take(Placed { graph: &self.scene.graph, handle: node });
        self.scene.graph[node].set_name(name);
        self.place(node, free_place(plan, &self.scene.graph[node], near).unwrap_or(near));
        Ok(self.commands(node))
    }

    fn scenery(&mut self, root: Handle<Node>, picture: &str, at: DVec2) -> Result<Vec<Command>> {
        let handle = self.instance("scenery", root, at)?;
        let node = &mut self.scene.graph[handle];
        node.set_name(picture);
        if let Some(script) = node.try_get_script_mut::<scripts::Scenery>() {
            *script.picture = picture.into();
        }
        Ok(self.commands(handle))
    }

    /// Puts the Level node back as `file` has it, or else makes one that is named after the file.
    fn level(&mut self, root: Handle<Node>, file: &Path) -> Vec<Command> {
        let script = stored(file).unwrap_or_else(|| scripts::Level {
            name: level_ids::stem(file).into(),
            ..Default::default()
        });
        self.plain(root, "Level", script)
    }

    /// Puts the City map node back as `file` has it, or else as the template does.
    fn city_map(&mut self, root: Handle<Node>, file: &Path) -> Result<Vec<Command>> {
        let script =
            stored::<scripts::CityMap>(file).or_else(|| stored(&template_file(MAP_TEMPLATE)));
        Ok(self.plain(root, "City map", script.context("The city's template is missing.")?))
    }

    /// A node that is no instance.
    fn plain(&mut self, root: Handle<Node>, name: &str, script: impl ScriptTrait) -> Vec<Command> {
        let base = BaseBuilder::new().with_name(name).with_script(script);
        let node = PivotBuilder::new(base).build(&mut self.scene.graph).to_base();
        self.scene.graph.link_nodes(node, root);
        self.commands(node)
    }

    /// Gives the selected vehicle a flag or a stop, a little way ahead of it.
    fn ahead_of_vehicle(
        &mut self,
        prefab: &str,
        selected: Option<Handle<Node>>,
    ) -> Result<Vec<Command>> {
        let vehicle =
            selected.filter(|&node| self.scene.graph[node].has_script::<scripts::Vehicle>());
        let vehicle = vehicle.with_context(|| format!("Click the {prefab}'s vehicle first."))?;
        let node = self.instance(prefab, vehicle, DVec2::X * 4.0)?;
        Ok(self.commands(node))
    }

    /// Adds a corner on the way from the selected one to the next.
    fn corner(&mut self, selected: Option<Handle<Node>>) -> Result<Vec<Command>> {
        let corner = selected.map(|handle| Placed { graph: &self.scene.graph, handle });
        let (corner, at) = (corner.zip(corner.and_then(next_corner)))
            .context("Click one of the terrain's white corners first.")?;
        let place = Placement::shifted(corner, at - corner.at());
        let (handle, parent) = (corner.handle, corner.node().parent());
        let node = self.instance("corner", parent, DVec2::ZERO)?;
        let seat = Seat::after(Placed { graph: &self.scene.graph, handle }, node);
        let mut commands = self.commands(node);
        commands.extend([seat.command(), Placement { node, ..place }.command()]);
        Ok(commands)
    }
}
