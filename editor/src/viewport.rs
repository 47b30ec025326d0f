//! Paints the open level in the editor's viewport, through the game's own painter.

use crate::{guides, shapes::Shape};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, sstorage::ImmutableString},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext, bundle::BundleRenderContext,
    },
    scene::{
        Scene,
        camera::{OrthographicProjection, Projection},
        graph::Graph,
        mesh::RenderPath,
        node::Node,
    },
};
use fyroxed_base::scene::GameScene;
use game::{gpu::Gpu, scene::sprites};
use paint::{Camera, Canvas, DVec2, Moment, Stage, Vec2};
use sim::{geometry::Area, level::Level};
use std::{any::TypeId, sync::Arc};

/// What the viewport shows.
pub struct Subject {
    pub scene: Handle<Scene>,
    pub root: Handle<Node>,
    pub grid: Handle<Node>,
    pub level: Arc<Level>,
    pub stage: Stage,
    pub selected: Vec<Shape>,
}

pub struct Viewport {
    pub subject: Option<Subject>,
    /// The camera of the last frame, for turning clicks into places.
    pub camera: Option<Camera>,
    canvas: Canvas,
    gpu: Option<Gpu>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { subject: None, camera: None, canvas: Canvas::new(), gpu: None }
    }
}

/// Points the editor's camera at an area, flat on and the right way round.
pub fn frame(open: &GameScene, graph: &mut Graph, area: Area, aspect: f64) {
    let controller = &open.camera_controller;
    let vertical_size = ((area.size() / DVec2::new(aspect, 1.0)).max_element() * 0.62) as f32;
    graph[controller.camera].set_projection(Projection::Orthographic(OrthographicProjection {
        vertical_size,
        ..Default::default()
    }));
    graph[controller.camera].local_transform_mut().set_position(Vector3::zeros());
    let centre = area.centre().as_vec2();
    graph[controller.pivot]
        .local_transform_mut()
        .set_position(Vector3::new(centre.x, centre.y, 0.0));
    // The editor's flat camera looks along +z, which puts +x on the left, and it resets its own
    // rotation every frame. Negating two axes of its hinge turns it about all the same.
    let hinge = graph[controller.camera_hinge].local_transform_mut();
    hinge.set_scale(Vector3::new(-1.0, 1.0, -1.0)).set_position(Vector3::new(0.0, 0.0, 40.0));
}

impl SceneRenderPass for Viewport {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let subject = self.subject.as_ref().filter(|subject| subject.scene == ctx.scene_handle);
        let (Some(subject), Projection::Orthographic(flat)) = (subject, &ctx.observer.projection)
        else {
            return Ok(RenderPassStatistics::default());
        };
        let (eye, viewport) = (ctx.observer.position.translation, ctx.observer.viewport);
        let size = Vec2::new(viewport.w() as f32, viewport.h() as f32);
        let camera = Camera {
            centre: DVec2::new(eye.x.into(), eye.y.into()),
            pixels_per_metre: f64::from(size.y / (2.0 * flat.vertical_size)).clamp(0.05, 2000.0),
            viewport: size,
            density: 1.0,
        };
        self.camera = Some(camera);
        let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true };
        let (canvas, graph) = (&mut self.canvas, &ctx.scene.graph);
        let sprites = sprites::collect(graph, subject.root);
        canvas.begin(size);
        subject.stage.backdrop(canvas, &moment);
        sprites::paint(&sprites, canvas, &camera);
        subject.stage.site(canvas, &moment);
        subject.stage.foreground(canvas, &moment);
        guides::paint(canvas, camera, &subject.level, &subject.selected);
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
