//! Sends a painted canvas to the screen: one forward pass, one draw call per batch.
//!
//! The engine's scene renderer would put it through a deferred HDR pipeline whose tone mapping
//! cannot be turned off, which shifts every colour and costs many times as much.

use crate::scene::Sprite;
use fyrox::{
    core::{
        math::{Rect, TriangleDefinition},
        sstorage::ImmutableString,
    },
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange, ScissorBox,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        gpu_program::{GpuProgram, SamplerKind, ShaderResourceDefinition, ShaderResourceKind},
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        sampler::{
            GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode,
        },
        server::GraphicsServer,
    },
    resource::texture::TextureResource,
};
use glam::Vec2;
use paint::{Canvas, Texture, Vertex};

const VERTEX_SHADER: &str = "
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec2 place;
    layout(location = 2) in vec4 colour;
    out vec2 uv;
    out vec4 tint;
    void main() { uv = place; tint = colour; gl_Position = vec4(position, 0.0, 1.0); }";

/// A phone's GPU draws a frame or two behind. The engine overwrites a buffer in place, so with
/// only one, Mali's driver would wait for those frames to end.
const FRAMES_IN_FLIGHT: usize = 3;

pub struct Gpu {
    /// This frame's is first.
    geometry: Vec<GpuGeometryBuffer>,
    plain: GpuProgram,
    glyphs: GpuProgram,
    sprite: GpuProgram,
    sampler: GpuSampler,
    /// The glyph atlas, and the revision of it that was last sent.
    atlas: Option<(GpuTexture, u64)>,
    sprites: Vec<(TextureResource, GpuTexture)>,
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Gpu {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let program = |name: &str, colour: &str| {
            let image = ShaderResourceDefinition {
                name: ImmutableString::new("image"),
                kind: ShaderResourceKind::Texture {
                    kind: SamplerKind::Sampler2D,
                    fallback: Default::default(),
                },
                binding: 0,
            };
            let fragment = format!(
                "in vec2 uv; in vec4 tint; out vec4 result; void main() {{ result = {colour}; }}"
            );
            server.create_program(name, VERTEX_SHADER.into(), 0, fragment, 0, &[image])
        };
        let attribute = |location, kind, component_count, normalized| AttributeDefinition {
            location,
            kind,
            component_count,
            normalized,
            divisor: 0,
        };
        let geometry = |_| {
            server.create_geometry_buffer(GpuGeometryBufferDescriptor {
                name: "Canvas",
                buffers: &[VertexBufferDescriptor {
                    usage: BufferUsage::StreamDraw,
                    attributes: &[
                        attribute(0, AttributeKind::Float, 2, false),
                        attribute(1, AttributeKind::Float, 2, false),
                        attribute(2, AttributeKind::UnsignedByte, 4, true),
                    ],
                    data: VertexBufferData::new::<Vertex>(None),
                }],
                usage: BufferUsage::StreamDraw,
                elements: ElementsDescriptor::Triangles(&[]),
            })
        };
        Ok(Self {
            geometry: (0..FRAMES_IN_FLIGHT).map(geometry).collect::<Result<_, _>>()?,
            plain: program("Plain", "tint")?,
            glyphs: program("Glyphs", "vec4(tint.rgb, tint.a * texture(image, uv).r)")?,
            sprite: program("Sprite", "tint * texture(image, uv)")?,
            sampler: server.create_sampler(GpuSamplerDescriptor {
                min_filter: MinificationFilter::Linear,
                mag_filter: MagnificationFilter::Linear,
                s_wrap_mode: WrapMode::ClampToEdge,
                t_wrap_mode: WrapMode::ClampToEdge,
                ..Default::default()
            })?,
            atlas: None,
            sprites: Vec::new(),
            vertices: Vec::new(),
            triangles: Vec::new(),
        })
    }

    /// Draws `canvas`, which was painted for a target of `size` pixels.
    pub fn draw(
        &mut self,
        server: &dyn GraphicsServer,
        target: &GpuFrameBuffer,
        size: Vec2,
        canvas: &Canvas,
        sprites: &[Sprite],
    ) -> Result<(), FrameworkError> {
        self.upload(server, size, canvas, sprites)?;
        let viewport = Rect::new(0, 0, size.x as i32, size.y as i32);
        let mut parameters = DrawParameters {
            cull_face: None,
            depth_write: false,
            depth_test: None,
            blend: Some(BlendParameters {
                // The target stays opaque, so no compositor shows what is behind the window.
                func: BlendFunc::new_separate(
                    BlendFactor::SrcAlpha,
                    BlendFactor::OneMinusSrcAlpha,
                    BlendFactor::One,
                    BlendFactor::OneMinusSrcAlpha,
                ),
                ..Default::default()
            }),
            ..Default::default()
        };
        for batch in canvas.batches().iter().filter(|batch| !batch.triangles.is_empty()) {
            let (program, texture) = match batch.texture {
                Texture::None => (&self.plain, None),
                Texture::Glyphs => (&self.glyphs, self.atlas.as_ref().map(|(atlas, _)| atlas)),
                Texture::Sprite(id) => {
                    let wanted =
                        sprites.iter().find(|it| it.id == id).and_then(|it| it.texture.as_ref());
                    let sent = self.sprites.iter().find(|(known, _)| Some(known) == wanted);
                    (&self.sprite, sent.map(|(_, texture)| texture))
                }
            };
            let binding =
                texture.map(|texture| ResourceBinding::texture(texture, &self.sampler, 0));
            parameters.scissor_box = batch.clip.map(|clip| ScissorBox {
                x: clip.min.x as i32,
                y: (size.y - clip.max.y) as i32,
                width: clip.size().x.max(0.0) as i32,
                height: clip.size().y.max(0.0) as i32,
            });
            let _statistics = target.draw(
                &self.geometry[0],
                viewport,
                program,
                &parameters,
                &[ResourceBindGroup { bindings: binding.as_slice() }],
                ElementRange::Specific {
                    offset: batch.triangles.start,
                    count: batch.triangles.len(),
                },
            )?;
        }
        Ok(())
    }

    fn upload(
        &mut self,
        server: &dyn GraphicsServer,
        size: Vec2,
        canvas: &Canvas,
        sprites: &[Sprite],
    ) -> Result<(), FrameworkError> {
        let scale = Vec2::new(2.0, -2.0) / size;
        self.vertices.clear();
        self.vertices.extend(canvas.vertices().iter().map(|&vertex| Vertex {
            position: [vertex.position[0] * scale.x - 1.0, vertex.position[1] * scale.y + 1.0],
            ..vertex
        }));
        self.geometry.rotate_left(1);
        self.geometry[0].set_buffer_data_of_type(0, &self.vertices);
        self.triangles.clear();
        self.triangles.extend(canvas.triangles().iter().copied().map(TriangleDefinition));
        self.geometry[0].set_triangles(&self.triangles);

        let texture = |kind, pixel_kind, data| {
            let descriptor =
                GpuTextureDescriptor { kind, pixel_kind, data: Some(data), ..Default::default() };
            server.create_texture(GpuTextureDescriptor { max_level: 0, ..descriptor })
        };
        let atlas = canvas.atlas();
        if self.atlas.as_ref().is_none_or(|&(_, sent)| sent != atlas.revision) {
            let kind = GpuTextureKind::Rectangle { width: atlas.size, height: atlas.size };
            self.atlas = Some((texture(kind, PixelKind::R8, &atlas.pixels)?, atlas.revision));
        }

        let wanted = || sprites.iter().filter_map(|sprite| sprite.texture.as_ref());
        self.sprites.retain(|(known, _)| wanted().any(|texture| texture == known));
        for resource in wanted() {
            if self.sprites.iter().all(|(known, _)| known != resource) {
                let image = resource.data_ref();
                let Some(size) = image.kind().rectangle_size() else { continue };
                let sent = server.create_texture(GpuTextureDescriptor {
                    kind: GpuTextureKind::Rectangle {
                        width: size.x as usize,
                        height: size.y as usize,
                    },
                    pixel_kind: fyrox::renderer::cache::texture::convert_pixel_kind(
                        image.pixel_kind(),
                    ),
                    data: Some(image.mip_level_data(0)),
                    max_level: 0,
                    ..Default::default()
                })?;
                self.sprites.push((resource.clone(), sent));
            }
        }
        Ok(())
    }
}
