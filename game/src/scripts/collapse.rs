//! A tower's fall, played by the engine's 2D physics. The outcome is already decided.

use super::nodes::set_pose;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::RigidBodyBuilder,
        },
        graph::Graph,
        node::Node,
        pivot::PivotBuilder,
        rigidbody::RigidBodyType,
    },
};
use glam::DVec2;
use sim::{
    ending::{Cause, Ending},
    geometry::Pose,
    run::Run,
    tower::Tower,
};

/// Only this many floors at the top fall, which bounds the work; those below stay standing.
const MOST_BODIES: u32 = 200;
/// The sideways speed given to the top floor, in metres a second per √m of height: enough to carry
/// the middle of any tower past its base.
const SHOVE: f64 = 1.1;
/// Stronger than life, so that a fall matches the pace of a dropped floor.
const GRAVITY_SCALE: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Collapse {
    /// Holds every body.
    parent: Handle<Node>,
    /// Holds those of a bridge, until something of it breaks, and how many beams had by the start.
    deck: Option<(Handle<Node>, usize)>,
    /// One for each of `rubble`.
    bodies: Vec<Handle<Node>>,
    rubble: Vec<(u32, Pose)>,
}

impl Collapse {
    /// `None` while the tower stands.
    pub fn start(graph: &mut Graph, run: &Run) -> Option<Self> {
        let (tower, direction) = run.tower().and_then(|tower| Some((tower, tower.toppled()?)))?;
        let parent = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
        let (rubble, bodies) = topple(graph, parent, run, tower, direction).into_iter().unzip();
        Some(Self { parent, deck: deck(graph, parent, run), bodies, rubble })
    }

    /// Notes where the floors have got to.
    pub fn watch(&mut self, graph: &mut Graph, run: &Run) {
        let has_broken =
            |deck: &mut (_, usize)| run.bridge().is_some_and(|it| it.broken() > deck.1);
        if let Some((deck, _)) = self.deck.take_if(has_broken) {
            graph.remove_node(deck);
        }
        for ((_, pose), &body) in self.rubble.iter_mut().zip(&self.bodies) {
            let transform = graph[body].local_transform();
            let centre = DVec2::new(transform.position().x.into(), transform.position().y.into());
            *pose = Pose { centre, angle: transform.rotation().euler_angles().2.into() };
        }
    }

    pub fn rubble(&self) -> &[(u32, Pose)] {
        &self.rubble
    }

    pub fn clear(self, graph: &mut Graph) {
        graph.remove_node(self.parent);
    }
}

fn fixed() -> RigidBodyBuilder {
    RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(RigidBodyType::Static)
}

fn add_edge(graph: &mut Graph, parent: Handle<Node>, a: DVec2, b: DVec2) {
    let [a, b] = [a, b].map(|end| Vector2::new(end.x as f32, end.y as f32));
    add(graph, parent, fixed(), ColliderShape::segment(a, b), Pose::default());
}

/// The road and the plinth, unless they are on their way down too.
fn deck(graph: &mut Graph, parent: Handle<Node>, run: &Run) -> Option<(Handle<Node>, usize)> {
    let gave_way = run.verdict().is_some_and(|it| it.ending == Ending::Lost(Cause::DeckGaveWay));
    let (bridge, tower) = run.bridge().zip(run.tower()).filter(|_| !gave_way)?;
    let deck = PivotBuilder::new(BaseBuilder::new()).build(graph).to_base();
    graph.link_nodes(deck, parent);
    for view in bridge.beams(1.0).filter(|view| view.beam.material.properties().carries_wheels) {
        add_edge(graph, deck, view.a, view.b);
    }
    let [a, b] = [-0.5, 0.5].map(|side| DVec2::X * side * tower.site().base_width);
    add_edge(graph, deck, tower.foundation(1.0).to_world(a), tower.foundation(1.0).to_world(b));
    Some((deck, bridge.broken()))
}

fn topple(
    graph: &mut Graph,
    parent: Handle<Node>,
    run: &Run,
    tower: &Tower,
    direction: f64,
) -> Vec<((u32, Pose), Handle<Node>)> {
    let site = tower.site();
    let half = site.floor_width as f32 / 2.0;
    let first = tower.floors().saturating_sub(MOST_BODIES);
    for (a, b) in run.level().terrain.iter().flat_map(|terrain| terrain.sides()) {
        add_edge(graph, parent, a, b);
    }
    if run.bridge().is_none() {
        let reach = DVec2::X * site.base_width / 2.0;
        add_edge(graph, parent, site.base - reach, site.base + reach);
    }
    let shape = |floor| {
        let width = tower.floor(floor, 1.0).kind.properties().width as f32;
        ColliderShape::cuboid(half * width, half * 0.99)
    };
    if let Some(stump) = first.checked_sub(1) {
        add(graph, parent, fixed(), shape(stump), tower.floor(stump, 1.0).pose);
    }

    let count = f64::from(tower.floors() - first);
    let height = count * site.floor_width;
    let top_speed = direction * SHOVE * height.sqrt();
    (first..tower.floors())
        .map(|floor| {
            // The square root gives the lowest floors enough of a push to go too.
            let share = ((f64::from(floor - first) + 0.5) / count).sqrt();
            let body = RigidBodyBuilder::new(BaseBuilder::new())
                .with_lin_vel(Vector2::new((top_speed * share) as f32, 0.0))
                .with_ang_vel((-top_speed / height) as f32)
                .with_gravity_scale(GRAVITY_SCALE);
            let pose = tower.floor(floor, 1.0).pose;
            ((floor, pose), add(graph, parent, body, shape(floor), pose))
        })
        .collect()
}

fn add(
    graph: &mut Graph,
    parent: Handle<Node>,
    body: RigidBodyBuilder,
    shape: ColliderShape,
    pose: Pose,
) -> Handle<Node> {
    let collider = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(shape)
        .with_friction(0.6)
        .with_restitution(0.15)
        .build(graph);
    let mut body = body.build_node();
    set_pose(&mut body, pose);
    let body = graph.add_node(body);
    graph.link_nodes(collider, body);
    graph.link_nodes(body, parent);
    body
}
