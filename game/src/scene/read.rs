//! Reads a level out of a scene's nodes, and lists whatever in them the game would ignore.

use super::Sprite;
use crate::{
    scripts::{self, Anchor, Picture, Placed, Reading, Scenery},
    t,
};
use fyrox::{
    core::algebra::Vector3,
    scene::{
        animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
        dim2::rectangle::Rectangle,
        node::Node,
        pivot::Pivot,
        sound::Sound,
    },
};
use sim::level::{GRAZE, LevelError, Terrain};
use std::{collections::BTreeSet, path::Path};

/// A level with no id or name of its own takes its file's.
pub fn read(root: Placed, file: &Path) -> Reading {
    let mut reading = Reading::default();
    let players = root.tree().filter_map(|placed| placed.node().cast::<AnimationPlayer>());
    let tracks = players
        .flat_map(|player| player.animations().iter())
        .flat_map(|it| it.track_bindings().values());
    let animated = BTreeSet::from_iter(tracks.map(|track| track.target));
    for placed in root.tree() {
        let node = placed.node();
        let mut parts = node.scripts().filter_map(scripts::part).peekable();
        if parts.peek().is_some() && !placed.transform().is_finite() {
            reading.refuse(placed, t!("node-nowhere"));
            continue;
        }
        parts.for_each(|part| part.read(placed, &mut reading));
        if !is_supported(node) {
            reading.warn(placed, t!("node-unsupported"));
        }
        if leaves_its_picture_behind(node) {
            reading.warn(placed, t!("node-picture-left-behind"));
        }
        if is_in_play(node) {
            if !node.global_visibility() || !node.is_globally_enabled() {
                reading.warn(placed, t!("node-switched-off"));
            }
            if placed.ancestors().chain([placed]).any(|it| animated.contains(&it.handle)) {
                reading.warn(placed, t!("node-animated"));
            }
        } else if is_picture(node) && is_tilted(node) {
            reading.warn(placed, t!("node-tilted"));
        }
    }
    Picture::check_all(root, &mut reading);
    excuse_anchors_on_sprites(root, &mut reading);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    for text in
        [&mut reading.level.id, &mut reading.level.name].into_iter().filter(|text| text.is_empty())
    {
        text.push_str(&stem);
    }
    reading.finish(root.graph);
    reading
}

/// The rules know nothing of a mast that its author has drawn.
fn excuse_anchors_on_sprites(root: Placed, reading: &mut Reading) {
    let outlines = root.tree().filter_map(Sprite::outline);
    let solids = Vec::from_iter(outlines.map(|corners| Terrain { outline: corners.into() }));
    for (anchor, _) in root.all::<Anchor>() {
        if solids.iter().any(|solid| solid.depth(anchor.at()) >= -GRAZE) {
            reading.excuse(anchor, LevelError::AnchorInAir);
        }
    }
}

/// Whether the game does anything with this kind of node.
pub(super) fn is_supported(node: &Node) -> bool {
    node.cast::<Pivot>().is_some()
        || node.cast::<Rectangle>().is_some()
        || node.cast::<Sound>().is_some()
        || node.cast::<AnimationPlayer>().is_some()
        || node.cast::<AnimationBlendingStateMachine>().is_some()
}

/// Whether it has a script that the rules depend on.
pub fn is_in_play(node: &Node) -> bool {
    node.scripts().filter_map(scripts::part).any(|part| !part.is_decoration())
}

fn leaves_its_picture_behind(node: &Node) -> bool {
    let texture = node.cast::<Rectangle>().and_then(Sprite::named_texture);
    texture.is_some_and(|it| it.kind().is_external()) && !node.has_script::<Picture>()
}

fn is_picture(node: &Node) -> bool {
    node.has_script::<Scenery>() || node.cast::<Rectangle>().is_some()
}

/// Turned out of the level's plane. Half a turn only mirrors it.
fn is_tilted(node: &Node) -> bool {
    (**node.local_transform().rotation() * Vector3::z()).z.abs() < 0.999
}
