//! The bare land, and the record of which parts of it are taken.

use super::Page;
use crate::{Canvas, Rect, miniature::curve::oval, noise::dice};
use glam::{UVec2, Vec2};

/// The spacing of meadows, in units.
const PATCHES: Vec2 = Vec2::new(110.0, 74.0);
/// The side of a square of [`Taken`], in units.
const SQUARE: f32 = 2.5;

pub fn draw(canvas: &mut Canvas, page: &Page) {
    let Page { screen, theme, unit, .. } = page;
    let land = Rect {
        min: screen.min.with_y(page.horizon),
        max: screen.max.with_y(screen.max.y.min(page.coast + 12.0 * unit)),
    };
    canvas.gradient(land, theme.ground.mix(theme.palette.sky[2], 0.18), theme.ground);
    let cells = (land.size() / (PATCHES * *unit)).ceil().as_uvec2();
    for (x, y) in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| (x, y))) {
        let mut dice = dice(10 + theme.seed, x.into(), y.into());
        let cell = UVec2::new(x, y).as_vec2() + Vec2::new(dice.f32(), 0.3 + 0.5 * dice.f32());
        let (radii, turn) =
            (PATCHES * Vec2::new(0.3, 0.17) * (0.7 + 0.5 * dice.f32()), 6.0 * dice.f32());
        let swell = |angle: f32| 1.0 + 0.06 * (3.0 * angle + turn).sin();
        let outline = oval::<16>(land.min + cell * PATCHES * *unit, radii * *unit, swell);
        canvas.convex(&outline, theme.patch.alpha(0.75));
    }
}

/// The squares of the screen on which nothing more may stand.
pub struct Taken {
    origin: Vec2,
    side: f32,
    columns: usize,
    squares: Vec<bool>,
}

impl Taken {
    pub fn new(page: &Page) -> Self {
        let side = SQUARE * page.unit;
        let size = (page.screen.size() / side).as_uvec2() + 1;
        let squares = vec![false; size.element_product() as usize];
        Self { origin: page.screen.min, side, columns: size.x as usize, squares }
    }

    pub fn take(&mut self, rect: Rect) {
        for row in self.rows(rect) {
            self.squares[row].fill(true);
        }
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.rows(rect).all(|row| !self.squares[row].contains(&true))
    }

    /// The runs of squares whose middles are in `rect`.
    fn rows(&self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (columns, rows) = (self.columns, self.squares.len() / self.columns);
        let [from, to] =
            [rect.min, rect.max].map(|corner| (corner - self.origin) / self.side + 0.5);
        let [left, right] = [from.x, to.x.max(from.x)].map(|x| (x as usize).min(columns));
        let [top, bottom] = [from.y, to.y].map(|y| (y as usize).min(rows));
        (top..bottom).map(move |row| row * columns + left..row * columns + right)
    }
}
