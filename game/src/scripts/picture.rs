//! An author's own picture, carried in the level's file.

use super::{Part, Placed, Reading, declare::prelude::*};
use crate::t;
use fyrox::{
    asset::untyped::ResourceKind,
    core::visitor::BinaryBlob,
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::dim2::rectangle::Rectangle,
};
use image::{ImageFormat, ImageReader, Limits};
use std::{
    collections::BTreeSet,
    fmt,
    io::Cursor,
    sync::{Arc, OnceLock},
};

/// The most that a level's pictures may come to. In the file they are a third larger, which leaves
/// over a megabyte of it for the rest of the level.
const ALL_BYTES: usize = 2 << 20;
/// The same in pixels, each of which takes four bytes of memory and four on the graphics card.
const ALL_PIXELS: u64 = 10_000_000;

script! {
    "5ba45a1e-0000-4000-8000-000000000015"
    /// A copy of its Rectangle's texture, so that friends see it too. The editor adds this script
    /// and keeps it up to date.
    pub struct Picture {
        /// The file that it was made from.
        #[reflect(read_only)]
        pub file: String,
        /// The engine stores what is behind an `Arc` once, however many nodes share it.
        #[reflect(hidden)]
        pub png: Arc<Png>,
    }
}

impl Picture {
    /// The first of a scene's pictures that is past a limit, and which. It decodes none.
    pub fn oversize(root: Placed) -> Option<(Placed, String)> {
        let (mut seen, mut bytes, mut pixels) = (BTreeSet::new(), 0, 0);
        for (node, it) in root.all::<Self>().filter(|(_, it)| seen.insert(Arc::as_ptr(&it.png))) {
            let [width, height] = it.png.size().unwrap_or_default();
            if width.max(height) > Png::SIDE {
                return Some((node, t!("node-picture-too-large", side = Png::SIDE)));
            }
            (bytes, pixels) = (bytes + it.png.bytes.len(), pixels + u64::from(width * height));
            if bytes > ALL_BYTES || pixels > ALL_PIXELS {
                let (megabytes, megapixels) = (ALL_BYTES >> 20, ALL_PIXELS / 1_000_000);
                let what =
                    t!("node-too-many-pictures", megabytes = megabytes, megapixels = megapixels);
                return Some((node, what));
            }
        }
        None
    }

    /// Refuses pictures that are too large or damaged. One that an author has only just added is empty.
    pub fn check_all(root: Placed, reading: &mut Reading) {
        if let Some((node, what)) = Self::oversize(root) {
            return reading.refuse(node, what);
        }
        for (node, Self { png, .. }) in root.all::<Self>() {
            if !png.bytes.is_empty() && png.texture().is_none() {
                reading.refuse(node, t!("node-picture-damaged"));
            }
        }
    }
}

impl ScriptTrait for Picture {}

impl Part for Picture {
    fn is_decoration(&self) -> bool {
        true
    }

    fn read(&self, node: Placed, reading: &mut Reading) {
        if node.node().cast::<Rectangle>().is_none() {
            reading.warn(node, t!("node-needs-rectangle"));
        }
    }
}

/// The bytes of a PNG file, from anyone. They are decoded once, when they are first wanted.
#[derive(Default)]
pub struct Png {
    bytes: Vec<u8>,
    texture: OnceLock<Option<TextureResource>>,
}

impl Png {
    /// The most pixels across or down.
    pub const SIDE: u32 = 1024;

    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, texture: OnceLock::new() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The width and height that its header claims.
    pub fn size(&self) -> Option<[u32; 2]> {
        let header = self.bytes.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR")?;
        let &[width, height] = header.as_chunks().0.first_chunk()?;
        Some([width, height].map(u32::from_be_bytes))
    }

    /// Always RGBA in bytes, which every platform can draw. `None` if it is damaged or too large.
    pub fn texture(&self) -> Option<TextureResource> {
        self.texture.get_or_init(|| self.decode()).clone()
    }

    fn decode(&self) -> Option<TextureResource> {
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(Self::SIDE), Some(Self::SIDE));
        // Twice the deepest pixels. It also bounds the packed text that a PNG can hold.
        limits.max_alloc = Some(16 * u64::from(Self::SIDE).pow(2));
        let mut reader = ImageReader::with_format(Cursor::new(&self.bytes), ImageFormat::Png);
        reader.limits(limits);
        let image = reader.decode().ok()?.into_rgba8();
        TextureResource::from_bytes(
            Uuid::new_v4(),
            TextureKind::Rectangle { width: image.width(), height: image.height() },
            TexturePixelKind::RGBA8,
            image.into_raw(),
            ResourceKind::Embedded,
        )
    }
}

impl Visit for Png {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        BinaryBlob { vec: &mut self.bytes }.visit(name, visitor)
    }
}

impl fmt::Debug for Png {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Png({} bytes)", self.bytes.len())
    }
}
