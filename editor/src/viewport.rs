//! Paints the open level or map in the editor's viewport, through the game's own painter.

use crate::{guides, map_view::MapView, open_scene, shapes::Shape};
use fyrox::{
    core::{pool::Handle, sstorage::ImmutableString},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext, bundle::BundleRenderContext,
    },
    scene::{Scene, mesh::RenderPath, node::Node},
};
use game::{gpu::Gpu, scene::SceneView, scripts::Placed};
use paint::{Canvas, Moment, Shown, Stage, Vec2};
use sim::{
    geometry::Area,
    level::{Level, Piece, Severity, limits},
};
use std::any::TypeId;

/// A prefab is no level and has no frame, but is still worth painting.
pub fn is_paintable(level: &Level) -> bool {
    level.faults().iter().all(|it| it.severity < Severity::Invalid || it.piece == Piece::Frame)
}

/// What to show of a level at first, with the start of its tower. `None` for a prefab.
pub fn framed(level: &Level) -> Option<Area> {
    let mut area = level.frame;
    let is_set = area.size().min_element() >= limits::SMALLEST_FRAME;
    if let Some(site) = level.tower() {
        let floors = f64::from(site.floors.unwrap_or(0).min(12));
        area.max.y = area.max.y.max(site.base.y + floors * site.floor_width);
    }
    is_set.then_some(area)
}

/// What the viewport shows.
pub struct Subject {
    pub scene: Handle<Scene>,
    pub root: Handle<Node>,
    pub grid: Handle<Node>,
    pub content: Content,
    pub selected: Vec<Shape>,
}

pub enum Content {
    Level(Box<Stage>),
    Map(Box<MapView>),
}

pub struct Viewport {
    pub subject: Option<Subject>,
    canvas: Canvas,
    gpu: Option<Gpu>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { subject: None, canvas: Canvas::new(), gpu: None }
    }
}

impl SceneRenderPass for Viewport {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let subject = self.subject.as_ref().filter(|subject| subject.scene == ctx.scene_handle);
        let (eye, viewport) = (ctx.observer.position.translation, ctx.observer.viewport);
        let size = Vec2::new(viewport.w() as f32, viewport.h() as f32);
        let camera = open_scene::flat_camera(eye.xy(), &ctx.observer.projection, size);
        let Some((subject, camera)) = subject.zip(camera) else {
            return Ok(RenderPassStatistics::default());
        };
        let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true };
        let (canvas, graph) = (&mut self.canvas, &ctx.scene.graph);
        let root = Placed { graph, handle: subject.root };
        canvas.begin(size);
        let sprites = match &subject.content {
            Content::Level(stage) => {
                let view = SceneView { root, stage };
                view.paint(canvas, Vec2::ZERO, moment, Shown::Site);
                guides::paint(canvas, camera, stage.level(), root, &subject.selected);
                view.sprites()
            }
            Content::Map(map) => {
                map.paint(canvas, camera, root);
                map.paint_guides(canvas, camera, root);
                guides::selection(canvas, camera, root, &subject.selected);
                Vec::new()
            }
        };
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(Gpu::new(ctx.server)?),
        };
        gpu.draw(ctx.server, ctx.framebuffer, size, canvas, &sprites)?;

        // That covered the gizmos, so draw them again.
        ctx.framebuffer.clear(viewport, None, Some(1.0), None);
        let content: Vec<_> =
            graph.traverse_handle_iter(subject.root).chain([subject.grid]).collect();
        ctx.bundle_storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |bundle| bundle.render_path == RenderPath::Forward,
            |instance| !content.contains(&instance.node_handle),
            BundleRenderContext {
                texture_cache: ctx.texture_cache,
                render_pass_name: &ImmutableString::new("Forward"),
                frame_buffer: ctx.framebuffer,
                viewport,
                uniform_memory_allocator: ctx.uniform_memory_allocator,
                resource_manager: ctx.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                renderer_resources: ctx.renderer_resources,
                ambient_light: ctx.scene.rendering_options.ambient_lighting_color,
                scene_depth: None,
            },
        )
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
