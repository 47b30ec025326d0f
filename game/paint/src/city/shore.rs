//! The water, laid over the land, and the banks between them.

use super::{
    contour::{shores, simplified},
    frame::Frame,
    terrain::{Terrain, beyond},
};
use crate::{
    Canvas, Rect, Rgba,
    colour::{INK, WHITE},
    mesh::{FillRule, Mesh},
    miniature::theme::Theme,
};
use glam::{Affine2, Vec2};

/// How far the sea goes on: further than any screen shows.
const OCEAN: f32 = 20_000.0;
/// How far a shore may stray from its true line, and the scales at which that changes.
const TOLERANCES: [f32; 3] = [1.0, 0.5, 0.15];
const FINER_FROM: [f32; 2] = [0.85, 1.7];
const SHALLOWS: f32 = 13.0;
const BRINK: f32 = 3.2;

/// A point on the top of a bank.
struct Post {
    top: Vec2,
    /// The water's edge below it.
    foot: Vec2,
    seaward: Vec2,
    cliff: Rgba,
}

struct Coast {
    water: Mesh,
    banks: Vec<Vec<Post>>,
}

/// The coarsest first.
pub struct Shore([Coast; 3]);

pub fn water_colour(theme: &Theme) -> Rgba {
    theme.water[0].mix(theme.water[1], 0.75)
}

impl Shore {
    /// The further a shore is from the `grid`, the more coarsely it is drawn.
    pub fn new(terrain: &Terrain, grid: Rect, theme: &Theme) -> Self {
        let shores = shores(terrain);
        Self(TOLERANCES.map(|least| {
            let tolerance = |at: Vec2| least * (1.0 + beyond(grid, at) / 400.0).clamp(1.0, 2.5);
            let mut lines = Vec::from_iter(shores.iter().map(|it| simplified(it, tolerance)));
            let banks = lines.iter().map(|line| bank(line, theme)).collect();
            lines.push(grid.inset(-OCEAN).corners().into());
            Coast { water: Mesh::fill(&lines, FillRule::EvenOdd), banks }
        }))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let level = FINER_FROM.partition_point(|&scale| scale <= frame.look.scale);
        let (coast, theme) = (&self.0[level], frame.theme);
        let water = water_colour(theme);
        canvas.mesh(&coast.water, Affine2::IDENTITY, false, |_| water);
        let pixel = canvas.pixel();
        let shallows = theme.water[0].mix(WHITE, 0.25);
        let (foam, brink) = (shallows.mix(WHITE, 0.6), theme.brink);
        let lap = 1.6 + 0.6 * frame.clock.sway(0.9, 0.0);
        for bank in &coast.banks {
            // Bands that fade into each other over a pixel need no feather.
            let section = |&Post { top, foot, seaward, cliff }: &Post| {
                [
                    (foot + seaward * SHALLOWS, shallows.alpha(0.0)),
                    (foot + seaward * (lap + pixel), shallows.alpha(0.85)),
                    (foot + seaward * lap, foam),
                    (foot + seaward * pixel, foam),
                    (foot, cliff.mix(INK, 0.12)),
                    (top, cliff),
                    (top - seaward * pixel, brink),
                    (top - seaward * BRINK, brink),
                    (top - seaward * (BRINK + pixel), brink.alpha(0.0)),
                ]
            };
            let is_seen = |posts: &[Post]| {
                frame.sees(Rect::around(posts.iter().map(|it| it.top)).inset(-2.0 * SHALLOWS))
            };
            let mut from = 0;
            for to in 0..bank.len() {
                if bank.get(to..=to + 1).is_some_and(is_seen) {
                    continue;
                }
                let sections = bank[from..=to].iter().map(section);
                match level {
                    _ if from == to => {}
                    0 | 1 => canvas.ribbon(sections.map(|it| [0, 3, 4, 5, 6, 8].map(|i| it[i]))),
                    _ => canvas.ribbon(sections),
                }
                from = to + 1;
            }
        }
    }
}

/// It ends with the post that it begins with.
fn bank(line: &[Vec2], theme: &Theme) -> Vec<Post> {
    let post = |index: usize| {
        let [before, top, after] = [line.len() - 1, 0, 1].map(|it| line[(index + it) % line.len()]);
        let along = (top - before).normalize_or_zero() + (after - top).normalize_or_zero();
        let seaward = -along.perp().normalize_or_zero();
        // A bank shows its face to the south, a little of it sideways and none to the north.
        let face = Vec2::new(0.2 * seaward.x, 1.1 * seaward.y.max(0.0)) * theme.drop;
        let cliff = theme.cliff.mix(theme.palette.shade, 0.25 + 0.3 * seaward.x);
        Post { top, foot: top + face + 0.5 * seaward, seaward, cliff }
    };
    (0..=line.len()).map(post).collect()
}
