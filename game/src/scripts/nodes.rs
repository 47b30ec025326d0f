//! Nodes in the level's terms: finding them, measuring them, adding them and moving them.

use fyrox::{
    core::{
        algebra::{Point3, UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder, transform::Transform,
    },
    script::ScriptTrait,
};
use glam::{DAffine2, DVec2};
use sim::geometry::{Area, Point, Pose};

/// A node, and the graph that it is in.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub graph: &'a Graph,
    pub handle: Handle<Node>,
}

impl<'a> Placed<'a> {
    pub fn root(graph: &'a Graph) -> Self {
        Self { graph, handle: graph.get_root() }
    }

    pub fn node(self) -> &'a Node {
        &self.graph[self.handle]
    }

    /// It and all under it, in the order of the editor's tree.
    pub fn tree(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self.handle];
        std::iter::from_fn(move || {
            let handle = pending.pop()?;
            pending.extend(self.graph[handle].children().iter().rev());
            Some(Self { handle, ..self })
        })
    }

    /// Every such script from here down.
    pub fn all<T: ScriptTrait>(self) -> impl Iterator<Item = (Self, &'a T)> {
        self.tree().filter_map(|placed| Some((placed, placed.node().try_get_script()?)))
    }

    /// Where each node with such a script stands, from here down.
    pub fn places<T: ScriptTrait>(self) -> Vec<DVec2> {
        self.all::<T>().map(|(placed, _)| placed.at()).collect()
    }

    /// Its parent, its parent's parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        let parent = |placed: &Self| {
            Some(Self { handle: placed.node().parent(), ..*placed })
                .filter(|it| it.handle.is_some())
        };
        std::iter::successors(parent(&self), parent)
    }

    /// From its own metres to the world's, seen flat on.
    pub fn transform(self) -> DAffine2 {
        let matrix = self.node().global_transform();
        let [x, y, origin] = [0, 1, 3]
            .map(|column| DVec2::new(matrix[(0, column)].into(), matrix[(1, column)].into()));
        DAffine2::from_cols(x, y, origin)
    }

    /// To the centimetre.
    pub fn at(self) -> DVec2 {
        to_centimetre(self.transform().translation)
    }

    pub fn scale(self) -> DVec2 {
        let matrix = self.node().global_transform();
        DVec2::new(tidy(matrix[(0, 0)]), tidy(matrix[(1, 1)]))
    }

    /// The box of this size around the node, stretched by the scale gizmo.
    pub fn area(self, width: f32, height: f32) -> Area {
        let half = DVec2::new(tidy(width), tidy(height)) * self.scale() / 2.0;
        let centre = self.node().global_position();
        let centre = DVec2::new(tidy(centre.x), tidy(centre.y));
        Area::between(to_centimetre(centre - half), to_centimetre(centre + half))
    }
}

// Rounding hides the last bits of the engine's f32 arithmetic from the simulation, and adding zero
// turns −0 into 0, so that a level hashes the same on every device and after every save.
pub(super) fn to_centimetre(place: DVec2) -> DVec2 {
    (place * Point::PER_METRE).round() / Point::PER_METRE + 0.0
}

pub(super) fn tidy(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3 + 0.0
}

/// Adds a node with a script, under the root.
pub(super) fn add(graph: &mut Graph, at: DVec2, script: impl ScriptTrait) -> Handle<Node> {
    let name = std::any::type_name_of_val(&script).rsplit("::").next().unwrap_or_default();
    let base = BaseBuilder::new().with_name(name).with_script(script);
    let node = PivotBuilder::new(base).build(graph).to_base();
    set_pose(&mut graph[node], Pose { centre: at, angle: 0.0 });
    node
}

/// The same under a parent, from which `at` is measured.
pub(super) fn add_child(
    graph: &mut Graph,
    parent: Handle<Node>,
    at: DVec2,
    script: impl ScriptTrait,
) {
    let child = add(graph, at, script);
    graph.link_nodes(child, parent);
}

fn turn(angle: f64) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::z_axis(), angle as f32)
}

pub(super) fn set_pose(node: &mut Node, pose: Pose) {
    let position = Vector3::new(pose.centre.x as f32, pose.centre.y as f32, 0.0);
    node.local_transform_mut().set_position(position).set_rotation(turn(pose.angle));
}

/// Makes a script's node, and so its children, follow something in the run.
#[derive(Clone, Debug, Default)]
pub(super) struct Follower {
    /// As its author left it, and where that is in the world.
    rest: Option<(Transform, DVec2)>,
}

impl Follower {
    /// `pose` is told where the node rests. The node keeps its z.
    pub fn follow(
        &mut self,
        graph: &mut Graph,
        handle: Handle<Node>,
        pose: impl FnOnce(DVec2) -> Pose,
    ) {
        let placed = Placed { graph, handle };
        let (rest, at) = self.rest.get_or_insert_with(|| {
            (placed.node().local_transform().clone(), placed.transform().translation)
        });
        let (pose, parent) = (pose(*at), placed.ancestors().next());
        let inverse = parent.and_then(|parent| parent.node().global_transform().try_inverse());
        let world = Point3::new(
            pose.centre.x as f32,
            pose.centre.y as f32,
            placed.node().global_position().z,
        );
        let position = inverse.map_or(world, |inverse| inverse.transform_point(&world)).coords;
        let inherited = parent.map_or(0.0, |parent| parent.transform().matrix2.x_axis.to_angle());
        let rotation = turn(pose.angle - inherited) * **rest.rotation();
        graph[handle]
            .local_transform_mut()
            .set_position(position.xy().push(rest.position().z))
            .set_rotation(rotation);
    }

    pub fn go_back(&self, graph: &mut Graph, handle: Handle<Node>) {
        if let Some((rest, _)) = &self.rest {
            *graph[handle].local_transform_mut() = rest.clone();
        }
    }
}
