//! A city's map in the viewport: as the game shows it, or as plain cells while it cannot be played,
//! and over either the outlines that its author works with.

use crate::shapes;
use game::scripts::{Block, Cells, CityMap, Crossing, MapReading, Placed};
use paint::{
    Affine2, Align, Camera, Canvas, Rect, Rgba, Vec2,
    city::{CityPainter, Look, cell_rect},
    colour::{CREAM, INK, TENSION, WHITE},
};
use sim::{
    city::{Cell, City, Ground},
    geometry::Area,
};

const OFF_GRID: Rgba = Rgba::hex(0x8d99a8);

pub struct MapView {
    pub reading: MapReading,
    /// A city just founded on it.
    playable: Option<(CityPainter, City)>,
}

fn on_screen(area: Area, camera: Camera) -> Rect {
    Rect::around(area.corners().map(|corner| camera.to_screen(corner)))
}

fn grid(root: Placed) -> Option<Cells> {
    Some(root.all::<CityMap>().next()?.1.grid())
}

/// What to show of a map at first, or of a prefab for one.
pub fn framed(root: Placed) -> Area {
    let parts = || shapes::around(shapes::of(root)).unwrap_or_default();
    grid(root).map_or_else(parts, Cells::area)
}

fn plain_look(ground: Ground) -> (Rgba, Option<&'static str>) {
    match ground {
        Ground::Water => (Rgba::hex(0x6db7e8), None),
        Ground::Meadow => (Rgba::hex(0xb5d98a), None),
        Ground::Lot => (CREAM, Some("house")),
        Ground::Park => (Rgba::hex(0x6fb46a), Some("tree")),
        Ground::Hall => (Rgba::hex(0xf2c879), Some("flag")),
    }
}

impl MapView {
    pub fn new(reading: MapReading) -> Self {
        let playable = reading.map.clone().map(|map| (CityPainter::new(&map), City::new(map)));
        Self { reading, playable }
    }

    /// For the Level panel.
    pub fn figures(&self) -> String {
        let Some(map) = &self.reading.map else { return String::new() };
        let skyspans = map.lots().iter().filter(|lot| lot.is_skyspan).count();
        let (lots, crossings) = (map.lots().len() - skyspans, map.crossings().len());
        // Each crossing leads to one more bank.
        let (parks, banks) = (map.parks().len(), crossings + 1);
        format!(
            "Lots: {lots}. Parks: {parks}. Banks: {banks}. \
             Crossings: {crossings}, of which {skyspans} can carry a Skyspan."
        )
    }

    pub fn paint(&self, canvas: &mut Canvas, camera: Camera, root: Placed) {
        let screen = Rect { min: Vec2::ZERO, max: camera.viewport };
        let first = on_screen(Cells::one(Cell::default()).area(), camera);
        match &self.playable {
            Some((painter, city)) => {
                let scale = first.size().x / cell_rect(Cell::default()).size().x;
                let origin = first.min;
                let look = Look { screen, origin, scale, reduced_motion: true, ..Look::default() };
                painter.paint(canvas, city, &look);
                canvas.set_transform(Affine2::IDENTITY);
            }
            None => {
                canvas.rect(screen, OFF_GRID);
                paint_plain(canvas, camera, root);
            }
        }
    }

    /// The grid, each block's edge and each crossing, with red around whatever has a problem.
    pub fn paint_guides(&self, canvas: &mut Canvas, camera: Camera, root: Placed) {
        if let Some(grid) = grid(root) {
            for cell in grid.iter() {
                let rect = on_screen(Cells::one(cell).area(), camera);
                canvas.round_frame(rect, 0.0, 0.5, INK.alpha(0.15));
            }
            canvas.round_frame(on_screen(grid.area(), camera).inset(-2.0), 0.0, 2.0, WHITE);
        }
        for (node, block) in root.all::<Block>() {
            let rect = on_screen(block.cells(node).area(), camera);
            canvas.round_frame(rect, 0.0, 1.0, INK.alpha(0.55));
        }
        for (node, crossing) in root.all::<Crossing>() {
            let plan = crossing.plan(node);
            let rect = on_screen(Cells::one(plan.at).area(), camera);
            let (centre, side) = (rect.centre(), rect.size().x);
            canvas.circle(centre, 0.42 * side, WHITE);
            canvas.icon("bridge", centre - Vec2::Y * 0.12 * side, 0.45 * side, INK);
            let (words, at) = (format!("{} m", plan.span), centre + Vec2::Y * 0.2 * side);
            canvas.text(&words, at, (0.22 * side).min(32.0), Align::Centre, INK);
        }
        let is_wrong = |node| self.reading.diagnostics.iter().any(|it| it.node == node);
        for shape in shapes::of(root).into_iter().filter(|shape| is_wrong(shape.node)) {
            let rect = Rect::around(shape.outline.iter().map(|&at| camera.to_screen(at)));
            canvas.round_frame(rect.inset(2.0), 0.0, 3.0, TENSION);
        }
    }
}

fn paint_plain(canvas: &mut Canvas, camera: Camera, root: Placed) {
    let blocks = root.all::<Block>().map(|(node, it)| (it.cells(node), Ground::from(*it.ground)));
    for (cells, ground) in grid(root).map(|it| (it, Ground::Meadow)).into_iter().chain(blocks) {
        let (colour, icon) = plain_look(ground);
        canvas.rect(on_screen(cells.area(), camera), colour);
        let Some(icon) = icon else { continue };
        // A damaged block may have millions.
        for cell in cells.iter().take(sim::city::MAX_SIDE.pow(2)) {
            let rect = on_screen(Cells::one(cell).area(), camera);
            canvas.icon(icon, rect.centre(), 0.5 * rect.size().x, INK.alpha(0.6));
        }
    }
}
