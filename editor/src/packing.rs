//! Keeps a copy of each Rectangle's texture in its Picture script, so that it travels with the level.

use crate::open_scene;
use anyhow::Result;
use fyrox::{
    core::{log::Log, pool::Handle, uuid::Uuid},
    engine::ApplicationLoopController,
    scene::{dim2::rectangle::Rectangle, node::Node},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    scene::Sprite,
    scripts::{Picture, Png},
};
use image::{
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

/// The most that one picture takes, so that a level always has room for four.
const MOST_BYTES: usize = 512 << 10;

/// A picture's file as it is if that will do, and otherwise a PNG that is small enough.
fn pack(path: &Path) -> Result<Png> {
    let mut png = Png::new(fs::read(path)?);
    let fits = |png: &Png| png.bytes().len() <= MOST_BYTES && png.texture().is_some();
    if fits(&png) {
        return Ok(png);
    }
    let whole = image::open(path)?;
    let mut side = whole.width().max(whole.height()).min(Png::SIDE);
    while !fits(&png) {
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Default,
            FilterType::Adaptive,
        );
        let smaller = whole.resize(side, side, imageops::FilterType::Triangle);
        smaller.into_rgba8().write_with_encoder(encoder)?;
        (png, side) = (Png::new(bytes), side * 3 / 4);
    }
    Ok(png)
}

/// A node of an open scene.
type Key = (Uuid, Handle<Node>);

#[derive(Default)]
pub struct Packing {
    /// Each file as it was when it was last changed.
    packed: HashMap<PathBuf, (SystemTime, Option<Picture>)>,
    /// The texture that each rectangle named when it was last seen.
    textures: HashMap<Key, Option<Uuid>>,
    /// What it carried with each earlier texture. Undo needs this where the file is on another machine.
    earlier: HashMap<(Key, Option<Uuid>), Option<Picture>>,
}

impl EditorPlugin for Packing {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::SaveScene { .. } | Message::SwitchToBuildMode { .. } = message {
            self.follow(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.follow(editor);
    }
}

impl Packing {
    fn picture(&mut self, path: PathBuf) -> Option<Picture> {
        let changed = fs::metadata(&path).and_then(|it| it.modified()).ok()?;
        if self.packed.get(&path).is_none_or(|(then, _)| *then != changed) {
            let file = path.file_name()?.to_string_lossy().into_owned();
            let png = pack(&path).inspect_err(|error| Log::err(format!("{file}: {error}")));
            let picture = png.ok().map(|png| Picture { file, png: Arc::new(png) });
            self.packed.insert(path.clone(), (changed, picture));
        }
        self.packed[&path].1.clone()
    }

    fn follow(&mut self, editor: &mut Editor) -> Option<()> {
        let scene = editor.scenes.current_scene_entry_ref().id;
        let resources = editor.engine.resource_manager.clone();
        let rectangles = open_scene::root(editor)?.tree().filter_map(|it| {
            let texture = Sprite::named_texture(it.node().cast::<Rectangle>()?);
            Some((it.handle, texture.map(|texture| texture.resource_uuid())))
        });
        for (handle, texture) in Vec::from_iter(rectangles) {
            let (node, key) = (&mut open_scene::graph_mut(editor)?[handle], (scene, handle));
            let carried = node.try_get_script::<Picture>().cloned();
            let mut wanted = carried.clone();
            if let Some(was) = self.textures.insert(key, texture).filter(|&was| was != texture) {
                self.earlier.insert((key, was), carried.clone());
                wanted = self.earlier.get(&(key, texture)).cloned().flatten();
            }
            let file = texture.and_then(|id| resources.uuid_to_resource_path(id));
            let wanted = file.and_then(|path| self.picture(path)).or(wanted);
            let [old, new] = [&carried, &wanted].map(|it| it.as_ref().map(|it| &it.png));
            if old.map(Arc::as_ptr) == new.map(Arc::as_ptr) {
                continue;
            }
            let is_change = old.map(|png| png.bytes()) != new.map(|png| png.bytes());
            carry(node, wanted);
            editor.scenes.current_scene_entry_mut().has_unsaved_changes |= is_change;
            editor.message_sender.send(Message::ForceSync);
        }
        Some(())
    }
}

fn carry(node: &mut Node, picture: Option<Picture>) {
    let is_picture =
        |&index: &usize| node.script(index).is_some_and(|it| it.cast::<Picture>().is_some());
    let index = (0..node.script_count()).find(is_picture);
    match (picture, node.try_get_script_mut::<Picture>()) {
        (Some(new), Some(old)) => *old = new,
        (Some(new), None) => node.add_script(new),
        (None, _) => index.into_iter().for_each(|index| node.remove_script(index)),
    }
}
