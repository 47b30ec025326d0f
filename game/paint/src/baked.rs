//! The format of `data/art/baked.bin`, which `tools/bake-art` writes from the SVG pictures.
//!
//! The file is a list of [`Entry`] in postcard, sorted by name. Each level of detail is deflated by
//! itself, so that opening the file reads only the names and a picture is unpacked when first drawn.

use crate::{Rgba, mesh::Mesh};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// For each level of detail, the greatest [`extent`], in pixels, at which its curves look smooth.
pub const DETAILS: [f32; 4] = [24.0, 64.0, 190.0, 800.0];
/// Points are whole multiples of a picture's extent over this.
const STEPS: f32 = 8192.0;

/// One length for a picture of any shape.
pub fn extent(size: Vec2) -> f32 {
    size.element_product().sqrt()
}

/// The spacing of the grid that a picture's points are kept on, in SVG units.
pub fn quantum(size: Vec2) -> f32 {
    extent(size) / STEPS
}

#[derive(Serialize, Deserialize)]
pub struct Entry<'a> {
    pub name: &'a str,
    /// The corners of the SVG's view box.
    pub min: Vec2,
    pub max: Vec2,
    /// The output of [`pack`] for each of [`DETAILS`].
    #[serde(borrow)]
    pub details: [&'a [u8]; DETAILS.len()],
}

/// One fill or stroke of a picture.
pub struct Shape {
    pub colour: Rgba,
    pub mesh: Mesh,
    /// False where a stroke hides the edge.
    pub feathered: bool,
}

/// Each number is the difference from the one before, which is small and so packs well.
#[derive(Serialize, Deserialize)]
struct Packed {
    colour: [u8; 4],
    feathered: bool,
    points: Vec<IVec2>,
    corners: Vec<i32>,
}

pub fn pack(shapes: &[Shape], quantum: f32) -> Vec<u8> {
    let packed = shapes.iter().map(|Shape { colour, mesh, feathered }| Packed {
        colour: colour.0,
        feathered: *feathered,
        points: differences(mesh.points.iter().map(|p| (p / quantum).round().as_ivec2())),
        corners: differences(mesh.triangles.as_flattened().iter().map(|&index| index as i32)),
    });
    let bytes = postcard::to_vec(&packed.collect::<Vec<_>>()).expect("shapes are plain data");
    miniz_oxide::deflate::compress_to_vec(&bytes, 9)
}

pub(crate) fn unpack(bytes: &[u8], quantum: f32) -> Option<Vec<Shape>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec(bytes).ok()?;
    let shapes = postcard::from_bytes::<Vec<Packed>>(&bytes).ok()?.into_iter().map(|packed| {
        let points = totals(packed.points).map(|p| p.as_vec2() * quantum).collect();
        let corners: Vec<_> = totals(packed.corners).map(|index| index as u32).collect();
        let mesh = Mesh::new(points, corners.as_chunks().0.to_vec());
        Shape { colour: Rgba(packed.colour), mesh, feathered: packed.feathered }
    });
    Some(shapes.collect())
}

fn differences<T: Copy + Default + std::ops::Sub<Output = T>>(
    values: impl Iterator<Item = T>,
) -> Vec<T> {
    values.scan(T::default(), |last, value| Some(value - std::mem::replace(last, value))).collect()
}

fn totals<T: Copy + Default + std::ops::AddAssign>(steps: Vec<T>) -> impl Iterator<Item = T> {
    steps.into_iter().scan(T::default(), |total, step| {
        *total += step;
        Some(*total)
    })
}
