//! Reads a level out of a scene's nodes, and notes what is wrong with it, node by node.

use super::scripts;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use sim::{
    design::Beam,
    geometry::{Area, DVec2, Point},
    level::{BridgeSite, Level, Part, Prop, Severity, Supply, Terrain, TowerSite, Trip},
    material::Material,
};
use std::path::Path;

/// Something for the author to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub node: Handle<Node>,
    /// Begins with the node's name, where there is one.
    pub text: String,
    /// Whether it stops the level from opening.
    pub fatal: bool,
}

pub struct Reading {
    pub level: Level,
    pub troubles: Vec<Trouble>,
}

/// A script and the node that carries it.
pub struct Placed<'a, T> {
    pub handle: Handle<Node>,
    pub node: &'a Node,
    pub script: &'a T,
}

impl<'a, T: ScriptTrait> Placed<'a, T> {
    /// Every such script from `root` down, in the order of the editor's tree.
    pub fn all(graph: &'a Graph, root: Handle<Node>) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![root]);
        while let Some(handle) = pending.pop() {
            let Ok(node) = graph.try_get_node(handle) else { continue };
            found.extend(node.try_get_script().map(|script| Self { handle, node, script }));
            pending.extend(node.children().iter().rev());
        }
        found
    }

    pub fn at(&self) -> DVec2 {
        place_of(self.node)
    }

    pub fn scale(&self) -> DVec2 {
        let matrix = self.node.global_transform();
        DVec2::new(tidy(matrix[(0, 0)]), tidy(matrix[(1, 1)]))
    }

    /// The box of this size around the node, stretched by the scale gizmo.
    pub fn area(&self, width: f32, height: f32) -> Area {
        let half = DVec2::new(tidy(width), tidy(height)) * self.scale() / 2.0;
        let centre = self.node.global_position();
        let centre = DVec2::new(tidy(centre.x), tidy(centre.y));
        Area::between(to_centimetre(centre - half), to_centimetre(centre + half))
    }
}

/// Where a node stands, to the centimetre.
pub fn place_of(node: &Node) -> DVec2 {
    let position = node.global_position();
    to_centimetre(DVec2::new(position.x.into(), position.y.into()))
}

// Rounding hides the last bits of the engine's f32 arithmetic from the simulation, and adding zero
// turns −0 into 0, so that a level hashes the same on every device and after every save.
fn to_centimetre(place: DVec2) -> DVec2 {
    (place * Point::PER_METRE).round() / Point::PER_METRE + 0.0
}

fn tidy(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3 + 0.0
}

impl Reading {
    pub fn of(graph: &Graph, root: Handle<Node>, file: &Path) -> Self {
        let mut walk = Walk { graph, root, parts: Vec::new(), troubles: Vec::new() };
        let level = walk.level(file);
        for problem in level.problems() {
            let owner = walk.parts.iter().find(|(part, _)| *part == problem.part);
            let node = owner.map_or(Handle::NONE, |&(_, node)| node);
            walk.note(node, &problem.fault.to_string(), problem.severity > Severity::Warning);
        }
        Self { level, troubles: walk.troubles }
    }
}

struct Walk<'a> {
    graph: &'a Graph,
    root: Handle<Node>,
    /// The node behind each part that the simulation may find fault with.
    parts: Vec<(Part, Handle<Node>)>,
    troubles: Vec<Trouble>,
}

impl<'a> Walk<'a> {
    fn note(&mut self, node: Handle<Node>, fault: &str, fatal: bool) {
        let text = match self.graph.try_get_node(node) {
            Ok(owner) => format!("{}: {fault}", owner.name()),
            Err(_) => fault.to_owned(),
        };
        self.troubles.push(Trouble { node, text, fatal });
    }

    fn one<T: ScriptTrait>(&mut self) -> Option<Placed<'a, T>> {
        let mut all = Placed::<T>::all(self.graph, self.root).into_iter();
        let first = all.next();
        all.for_each(|extra| self.note(extra.handle, "a level has only one of these", false));
        first
    }

    fn each<T: ScriptTrait, U>(
        &mut self,
        part: fn(usize) -> Part,
        mut read: impl FnMut(&mut Self, &Placed<'a, T>) -> Option<U>,
    ) -> Vec<U> {
        let mut items = Vec::new();
        for placed in Placed::all(self.graph, self.root) {
            if !placed.at().is_finite() {
                self.note(placed.handle, "its position is not a number", true);
            } else if let Some(item) = read(self, &placed) {
                self.parts.push((part(items.len()), placed.handle));
                items.push(item);
            }
        }
        items
    }

    fn places<T: ScriptTrait>(&self, under: Handle<Node>) -> Vec<DVec2> {
        Placed::<T>::all(self.graph, under).iter().map(Placed::at).collect()
    }

    fn level(&mut self, file: &Path) -> Level {
        let mut level = Level::default();
        match self.one::<scripts::Level>() {
            Some(Placed { handle, script, .. }) => {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                let or_stem = |text: &str| {
                    Some(text.trim()).filter(|text| !text.is_empty()).unwrap_or(&stem).to_owned()
                };
                level.id = or_stem(&script.id);
                level.name = or_stem(&script.name);
                level.brief = script.brief.trim().to_owned();
                level.district = script.district.into();
                level.solution = script.solution.trim().to_owned();
                self.parts.push((Part::Level, handle));
                if script.format > scripts::FORMAT {
                    self.note(handle, "the level was made for a newer version of the game", true);
                }
            }
            None => {
                self.note(Handle::NONE, "the scene has no Level script, so it is not a level", true)
            }
        }
        if let Some(frame) = self.one::<scripts::Frame>() {
            level.frame = frame.area(frame.script.width, frame.script.height);
            self.parts.push((Part::Frame, frame.handle));
        }
        if let Some(water) = self.one::<scripts::Water>() {
            level.water = Some(water.at().y);
            self.parts.push((Part::Water, water.handle));
        }
        level.terrain = self.each(Part::Terrain, |walk, terrain: &Placed<scripts::Terrain>| {
            Some(Terrain { outline: walk.places::<scripts::Corner>(terrain.handle) })
        });
        level.scenery = self.each(Part::Prop, |walk, prop: &Placed<scripts::Scenery>| {
            let picture = prop.script.picture.trim().to_owned();
            if !paint::scenery_names().any(|name| name == picture) {
                walk.note(prop.handle, &format!("there is no picture called \"{picture}\""), false);
            }
            Some(Prop { picture, at: prop.at(), scale: prop.scale() })
        });
        level.bridge = self.one().map(|bridge| self.bridge(&bridge));
        level.tower = self.one().map(|tower| self.tower(&tower));
        // These two scripts are what steps a run.
        let actors =
            self.parts.iter().filter(|(part, _)| matches!(part, Part::Bridge | Part::Tower));
        let actors: Vec<_> = actors.map(|&(_, node)| node).collect();
        if let Some(&first) = actors.first()
            && !actors.iter().any(|&node| self.graph[node].is_globally_enabled())
        {
            self.note(first, "a level needs a Bridge or a Tower that is enabled", true);
        }
        level
    }

    fn bridge(&mut self, bridge: &Placed<scripts::Bridge>) -> BridgeSite {
        let script = bridge.script;
        self.parts.push((Part::Bridge, bridge.handle));
        let offers =
            [&script.road, &script.reinforced_road, &script.wood, &script.steel, &script.cable];
        let supplies = Material::ALL.into_iter().zip(offers).filter(|(_, offer)| offer.allowed);
        BridgeSite {
            budget: (!script.no_budget).then_some(script.budget),
            supplies: supplies
                .map(|(material, offer)| Supply {
                    material,
                    pieces: (offer.pieces > 0).then_some(offer.pieces),
                })
                .collect(),
            anchors: self.each(Part::Anchor, |_, anchor: &Placed<scripts::Anchor>| {
                Some(Point::nearest(anchor.at()))
            }),
            prebuilt: self.each(Part::Prebuilt, |walk, beam: &Placed<scripts::Beam>| {
                match walk.places::<scripts::Corner>(beam.handle)[..] {
                    [a, b] if (a + b).is_finite() => {
                        let material = beam.script.material.into();
                        Some(Beam::new(Point::nearest(a), Point::nearest(b), material))
                    }
                    _ => {
                        walk.note(beam.handle, "a beam needs two Corner children", false);
                        None
                    }
                }
            }),
            no_build: self.each(Part::NoBuild, |_, zone: &Placed<scripts::NoBuildZone>| {
                Some(zone.area(zone.script.width, zone.script.height))
            }),
            traffic: self.each(Part::Trip, |walk, vehicle: &Placed<scripts::Vehicle>| {
                let flags = walk.places::<scripts::Flag>(vehicle.handle);
                Some(Trip {
                    vehicle: vehicle.script.kind.into(),
                    start: vehicle.at(),
                    flag: flags.first().copied().unwrap_or(vehicle.at()),
                    delay: tidy(vehicle.script.delay),
                    pace: tidy(vehicle.script.pace),
                })
            }),
        }
    }

    fn tower(&mut self, tower: &Placed<scripts::Tower>) -> TowerSite {
        let script = tower.script;
        self.parts.push((Part::Tower, tower.handle));
        let mut site = TowerSite {
            base: tower.at(),
            base_width: tidy(script.base_width),
            softness: tidy(script.softness),
            floor_width: tidy(script.floor_width),
            floor_mass: tidy(script.floor_mass),
            floors: (script.floors > 0).then_some(script.floors),
            lives: script.lives,
            star_residents: [script.two_stars, script.three_stars],
            ..TowerSite::default()
        };
        match self.one::<scripts::Crane>() {
            Some(crane) => {
                site.rope = tidy(crane.script.rope);
                site.trolley = tidy(crane.script.trolley);
                site.wind = tidy(crane.script.wind);
                site.gusts = tidy(crane.script.gusts);
                site.mast = to_centimetre(crane.at() - site.base).x;
            }
            None => self.note(tower.handle, "a tower needs a Crane", false),
        }
        site
    }
}
