//! A look at a level's scene, in the game or in the editor: its picture, and what its parts say.

use super::Sprite;
use crate::scripts::{self, Part, PartCommand, PartInput, Placed, Tower, layer_at};
use glam::Vec2;
use paint::{Canvas, Effects, Layer, Moment, Shown, Stage, View};
use sim::{geometry::Pose, run::Run};

#[derive(Clone, Copy)]
pub struct SceneView<'a> {
    pub root: Placed<'a>,
    pub stage: &'a Stage,
}

enum Piece<'a> {
    Part(Placed<'a>, &'a dyn Part),
    Sprite(Sprite),
}

impl<'a> SceneView<'a> {
    fn parts(self) -> impl Iterator<Item = (Placed<'a>, &'a dyn Part)> {
        self.root.tree().flat_map(|placed| {
            placed.node().scripts().filter_map(scripts::part).map(move |part| (placed, part))
        })
    }

    /// Covers the camera's whole view, whose top left corner is at this pixel. Within a layer,
    /// pieces go by their z and then by the tree's order.
    pub fn paint(self, canvas: &mut Canvas, corner: Vec2, moment: Moment, shown: Shown) {
        let outer = canvas.transform();
        canvas.set_transform(glam::Affine2::from_translation(corner));
        let mut pieces = Vec::new();
        for placed in self.root.tree() {
            let z = placed.node().global_position().z;
            for part in placed.node().scripts().filter_map(scripts::part) {
                pieces.extend(
                    part.layers(placed, self.stage)
                        .iter()
                        .map(|&layer| (layer, z, Piece::Part(placed, part))),
                );
            }
            pieces.extend(
                Sprite::of(placed)
                    .map(|sprite| (layer_at(z, &[Layer::Sprites])[0], z, Piece::Sprite(sprite))),
            );
        }
        pieces.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));

        let (view, mut pieces) =
            (View::new(self.stage, moment, shown, self.rubble()), pieces.into_iter().peekable());
        for &layer in Layer::ALL {
            view.surroundings(canvas, layer);
            while let Some((.., piece)) = pieces.next_if(|piece| piece.0 == layer) {
                match piece {
                    Piece::Part(placed, part) => part.paint(placed, layer, &view, canvas),
                    Piece::Sprite(sprite) => sprite.paint(canvas, &moment.camera),
                }
            }
        }
        canvas.set_transform(outer);
    }

    /// The graphics need their textures.
    pub fn sprites(self) -> Vec<Sprite> {
        self.root.tree().filter_map(Sprite::of).collect()
    }

    /// Offers an input to each part, until one wants something done.
    pub fn command(self, input: PartInput, run: &Run) -> Option<PartCommand> {
        self.parts().find_map(|(_, part)| part.command(input, run))
    }

    pub fn rubble(self) -> &'a [(u32, Pose)] {
        self.stage
            .level()
            .tower()
            .and_then(|_| self.root.all::<Tower>().next())
            .map_or(&[], |(_, tower)| tower.rubble())
    }

    fn effects(self) -> impl Iterator<Item = &'a Effects> {
        self.parts().filter_map(|(_, part)| part.effects())
    }

    /// How far to move the camera, in dp.
    pub fn shake(self) -> Vec2 {
        self.effects()
            .map(Effects::shake)
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default()
    }

    /// Whether every effect has died away.
    pub fn is_still(self) -> bool {
        self.effects().all(Effects::is_still)
    }
}
