//! Small pictures of levels, prefabs and scenery. The engine's own show only what its renderer
//! draws, which is none of the painter's work.

use crate::{
    guides,
    map_view::{self, MapView},
    shapes, viewport,
};
use fyrox::{
    asset::{
        manager::ResourceManager,
        untyped::{ResourceKind, UntypedResource},
    },
    core::{TypeUuidProvider, color::Color, pool::Handle, uuid::Uuid},
    engine::{Engine, GraphicsContext},
    graphics::{
        framebuffer::{Attachment, GpuFrameBuffer, ReadTarget},
        gpu_texture::PixelKind,
        server::GraphicsServer,
    },
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    },
    scene::{Scene, camera, node::Node},
};
use fyroxed_base::{
    Editor,
    asset::preview::{AssetPreviewGenerator, AssetPreviewTexture, ModelPreview, TexturePreview},
};
use game::{
    gpu::Gpu,
    scene::{self, SceneView, Sprite},
    scripts::{self, Placed},
};
use paint::{Camera, Canvas, DVec2, Moment, Rect, Rgba, Shown, Stage, Vec2, colour::INK};
use sim::geometry::Area;
use std::{cell::RefCell, collections::HashMap, path::Path, sync::Arc};

/// In pixels.
const SIDE: usize = 128;
const TILE: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(SIDE as f32) };
const SKY: Rgba = Rgba::hex(0xbfe0f7);
/// How much of a prefab shows, in metres each way from its origin. Water and ground go on for ever.
const REACH: f64 = 16.0;
const MARGIN: f64 = 0.5;

struct Studio {
    gpu: Gpu,
    target: GpuFrameBuffer,
    canvas: Canvas,
}

thread_local! {
    /// Its shaders are slow to compile, and the editor lets a generator keep only what is `Send`.
    static STUDIO: RefCell<Option<Studio>> = const { RefCell::new(None) };
}

impl Studio {
    fn new(server: &dyn GraphicsServer) -> Option<Self> {
        let texture =
            server.create_2d_render_target("Thumbnail", PixelKind::RGBA8, SIDE, SIDE).ok()?;
        let target = server.create_frame_buffer(None, vec![Attachment::color(texture)]).ok()?;
        Some(Self { gpu: Gpu::new(server).ok()?, target, canvas: Canvas::new() })
    }
}

/// Turns what is painted into a texture. `None` with no window.
fn take(
    engine: &Engine,
    paint: impl FnOnce(&mut Canvas) -> Vec<Sprite>,
) -> Option<TextureResource> {
    let GraphicsContext::Initialized(graphics) = &engine.graphics_context else { return None };
    let server = graphics.renderer.graphics_server();
    let rows_up = STUDIO.with_borrow_mut(|studio| {
        *studio = studio.take().or_else(|| Studio::new(server));
        let Studio { gpu, target, canvas } = studio.as_mut()?;
        canvas.begin(TILE.max);
        canvas.rect(TILE, SKY);
        let sprites = paint(canvas);
        gpu.draw(server, target, TILE.max, canvas, &sprites).ok()?;
        target.read_pixels(ReadTarget::Color(0))
    })?;
    TextureResource::from_bytes(
        Uuid::new_v4(),
        TextureKind::Rectangle { width: SIDE as u32, height: SIDE as u32 },
        TexturePixelKind::RGBA8,
        rows_up.rchunks(4 * SIDE).flatten().copied().collect(),
        ResourceKind::Embedded,
    )
}

pub fn scenery(engine: &Engine, name: &str) -> Option<TextureResource> {
    take(engine, |canvas| {
        canvas.fit_picture(&format!("scenery/{name}"), TILE.inset(8.0));
        Vec::new()
    })
}

/// Has the Asset Browser show scenes as the game paints them.
pub fn install(editor: &mut Editor) {
    editor.asset_browser.preview_generators.add(Model::type_uuid(), SceneThumbnails::default());
}

#[derive(Default)]
struct SceneThumbnails {
    /// For the Inspector, which asks when there is nothing to draw with.
    taken: HashMap<Uuid, TextureResource>,
}

impl AssetPreviewGenerator for SceneThumbnails {
    fn generate_scene(
        &mut self,
        resource: &UntypedResource,
        resources: &ResourceManager,
        scene: &mut Scene,
        camera: Handle<camera::Camera>,
    ) -> Handle<Node> {
        let Some(texture) = self.taken.get(&resource.resource_uuid()) else { return Handle::NONE };
        TexturePreview.generate_scene(&texture.clone().into_untyped(), resources, scene, camera)
    }

    fn generate_preview(
        &mut self,
        resource: &UntypedResource,
        engine: &mut Engine,
    ) -> Option<AssetPreviewTexture> {
        let mut scene = Scene::new();
        resource.try_cast::<Model>()?.instantiate(&mut scene);
        let texture = take(engine, |canvas| paint_scene(canvas, &mut scene))?;
        self.taken.insert(resource.resource_uuid(), texture.clone());
        Some(AssetPreviewTexture { texture, flip_y: false, color: Color::WHITE })
    }

    fn simple_icon(
        &self,
        resource: &UntypedResource,
        resources: &ResourceManager,
    ) -> Option<TextureResource> {
        ModelPreview.simple_icon(resource, resources)
    }
}

/// The icon of a prefab that shows nothing by itself.
fn icon(part: Placed) -> Option<&'static str> {
    let node = part.node();
    let is_bare_ground = node.has_script::<scripts::Terrain>() && node.children().is_empty();
    let icons = [
        (node.has_script::<scripts::Bridge>(), "bridge"),
        (node.has_script::<scripts::CameraFrame>(), "corners-out"),
        (node.has_script::<scripts::Corner>() || is_bare_ground, "triangle"),
        (node.has_script::<scripts::Crane>(), "crane-tower"),
        (node.has_script::<scripts::Flag>(), "flag"),
        (node.has_script::<scripts::Stop>(), "hand-palm"),
    ];
    let event = guides::event(part).filter(|_| !node.has_script::<scripts::Ship>());
    icons.into_iter().find_map(|(has, icon)| has.then_some(icon)).or(event.map(|it| it.icon))
}

/// What to show of a prefab: its largest piece, such as one gull, but never a vehicle's flag.
fn subject(root: Placed) -> Area {
    let is_flag = |node: Handle<Node>| root.graph[node].has_script::<scripts::Flag>();
    let pieces = shapes::of(root).into_iter().filter(|shape| !is_flag(shape.node));
    let boxes = pieces.filter_map(|shape| shapes::around([shape]));
    let largest = boxes.max_by(|a, b| a.size().length().total_cmp(&b.size().length()));
    let Area { min, max } = largest.unwrap_or_default();
    Area::between(min.max(DVec2::splat(-REACH)) - MARGIN, max.min(DVec2::splat(REACH)) + MARGIN)
}

fn paint_map(canvas: &mut Canvas, root: Placed) {
    let view = MapView::new(scripts::read_map(root, Path::new("")));
    let camera = Camera::fitting(map_view::framed(root), TILE.max, 1.0);
    view.paint(canvas, camera, root);
    // A crossing by itself shows only among the guides.
    if view.reading.map.is_none() {
        view.paint_guides(canvas, camera, root);
    }
}

/// Paints a scene whose root has one instance under it.
fn paint_scene(canvas: &mut Canvas, scene: &mut Scene) -> Vec<Sprite> {
    let graph = &mut scene.graph;
    if scripts::is_city_map(Placed::root(graph)) {
        graph.update_hierarchical_data();
        paint_map(canvas, Placed::root(graph));
        return Vec::new();
    }
    let icon = Placed::root(graph).tree().nth(1).and_then(icon);
    // It is the Bridge that paints anchors, beams, vehicles and ships.
    if Placed::root(graph).all::<scripts::Level>().next().is_none() {
        let root = graph.get_root();
        graph[root].add_script(scripts::Bridge::default());
    }
    graph.update_hierarchical_data();
    let root = Placed::root(graph);
    let level = scene::read(root, Path::new("")).level;
    if let Some(icon) = icon.or((!viewport::is_paintable(&level)).then_some("warning")) {
        canvas.icon(icon, TILE.centre(), 0.6 * TILE.max.x, INK);
        return Vec::new();
    }
    let area = viewport::framed(&level).unwrap_or_else(|| subject(root));
    let camera = Camera::fitting(area, TILE.max, 1.0);
    let stage = Stage::new(Arc::new(level));
    let view = SceneView { root, stage: &stage };
    let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true };
    view.paint(canvas, Vec2::ZERO, moment, Shown::Site);
    guides::zones(canvas, camera, root);
    view.sprites()
}

#[cfg(test)]
mod tests {
    use super::*;
    use game::scene::Reader;
    use std::fs;

    #[test]
    fn every_prefab_has_a_thumbnail_that_shows_more_than_the_sky() {
        let (reader, mut canvas) = (Reader::default(), Canvas::new());
        let mut painted = |scene: &mut Scene| {
            canvas.begin(TILE.max);
            paint_scene(&mut canvas, scene);
            let shown = canvas.vertices().iter().filter(|it| TILE.contains(it.position.into()));
            Vec::from_iter(shown.map(|it| it.colour))
        };
        let sky = painted(&mut Scene::new());
        let files = fs::read_dir("../data/prefabs").unwrap().map(|file| file.unwrap().path());
        for file in files.filter(|file| file.extension().is_some_and(|end| end == "rgs")) {
            let (nodes, mut scene) =
                (reader.open(&fs::read(&file).unwrap()).unwrap(), Scene::new());
            let (all, root) = (&mut |_, _: &Node| true, nodes.get_root());
            nodes.copy_node(root, &mut scene.graph, false, all, &mut |_, _| {}, &mut |_, _, _| {});
            assert!(painted(&mut scene).iter().any(|colour| !sky.contains(colour)), "{file:?}");
        }
    }
}
