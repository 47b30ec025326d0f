//! Reads an SVG as flat areas of colour, refusing what triangles cannot show.

use crate::outline;
use anyhow::{Context, Result, bail, ensure};
use paint::{
    Rect, Rgba,
    baked::{self, Shape},
    mesh::FillRule,
};
use usvg::{Group, Node, Paint, Transform, roxmltree, tiny_skia_path::Path};

/// How far an outline may stray from its curve, in pixels.
const TOLERANCE: f32 = 0.35;
/// A stroke this many pixels wide hides the stepped edge of the fill under it.
const HIDING_WIDTH: f32 = 2.0;

pub struct Drawing {
    /// The view box.
    pub bounds: Rect,
    areas: Vec<Area>,
}

/// A fill, or the outline of a stroke, in the view box's units.
struct Area {
    path: Path,
    rule: FillRule,
    colour: Rgba,
    /// The width of the opaque stroke that runs along its whole edge, or 0.
    border: f32,
}

impl Drawing {
    pub fn parse(text: &str) -> Result<Self> {
        let document = roxmltree::Document::parse(text)?;
        let unbakeable =
            |node: &roxmltree::Node| ["text", "image"].contains(&node.tag_name().name());
        ensure!(!document.descendants().any(|n| unbakeable(&n)), "text and images cannot be baked");
        let view: svgtypes::ViewBox =
            document.root_element().attribute("viewBox").context("there is no viewBox")?.parse()?;
        let bounds = Rect::new(view.x as f32, view.y as f32, view.w as f32, view.h as f32);
        let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())?;
        // usvg moves the view box to the origin, and the game needs the artist's origin back.
        let scale = bounds.size().x / tree.size().width();
        let restore = Transform::from_row(scale, 0.0, 0.0, scale, bounds.min.x, bounds.min.y);
        let mut drawing = Self { bounds, areas: Vec::new() };
        drawing.add_group(tree.root(), restore, 1.0)?;
        Ok(drawing)
    }

    /// Triangles fine enough to draw it at an extent of `pixels`.
    pub fn shapes(&self, pixels: f32) -> Vec<Shape> {
        let size = self.bounds.size();
        let pixel = baked::extent(size) / pixels;
        let shapes = self.areas.iter().map(|area| Shape {
            colour: area.colour,
            mesh: outline::mesh(&area.path, area.rule, TOLERANCE * pixel, baked::quantum(size)),
            feathered: area.border < HIDING_WIDTH * pixel,
        });
        shapes.filter(|shape| !shape.mesh.triangles.is_empty()).collect()
    }

    fn add_group(&mut self, group: &Group, outer: Transform, opacity: f32) -> Result<()> {
        ensure!(
            group.clip_path().is_none() && group.mask().is_none() && group.filters().is_empty(),
            "clips, masks and filters cannot be baked"
        );
        let (place, opacity) =
            (outer.pre_concat(group.transform()), opacity * group.opacity().get());
        for node in group.children() {
            match node {
                Node::Group(group) => self.add_group(group, place, opacity)?,
                Node::Path(path) if path.is_visible() => self.add_path(path, place, opacity)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_path(&mut self, path: &usvg::Path, place: Transform, opacity: f32) -> Result<()> {
        let scale = place.get_scale().0;
        let mut areas = Vec::new();
        let mut border = 0.0;
        if let Some(stroke) = path.stroke() {
            let colour = flat(stroke.paint(), opacity * stroke.opacity().get())?;
            let style = stroke.to_tiny_skia();
            let line = match &style.dash {
                Some(dash) => path.data().dash(dash, scale),
                None => Some(path.data().clone()),
            };
            let solid = colour.0[3] == u8::MAX && style.dash.is_none();
            if solid && path.paint_order() == usvg::PaintOrder::FillAndStroke {
                border = style.width * scale;
            }
            let edge = line.and_then(|line| line.stroke(&style, 4.0 * scale)?.transform(place));
            areas.extend(edge.map(|path| Area {
                path,
                rule: FillRule::NonZero,
                colour,
                border: 0.0,
            }));
        }
        if let Some(fill) = path.fill() {
            let colour = flat(fill.paint(), opacity * fill.opacity().get())?;
            let rule = match fill.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            };
            if path.data().segments().last() != Some(usvg::tiny_skia_path::PathSegment::Close) {
                border = 0.0;
            }
            let inside = path.data().clone().transform(place);
            areas.extend(inside.map(|path| Area { path, rule, colour, border }));
        }
        if path.paint_order() == usvg::PaintOrder::FillAndStroke {
            areas.reverse();
        }
        self.areas.extend(areas);
        Ok(())
    }
}

fn flat(paint: &Paint, opacity: f32) -> Result<Rgba> {
    match paint {
        Paint::Color(c) => Ok(Rgba([c.red, c.green, c.blue, u8::MAX]).alpha(opacity)),
        _ => bail!("gradients and patterns cannot be baked"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(body: &str) -> Result<Drawing> {
        let open = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -100 100 100">"#;
        Drawing::parse(&format!("{open}{body}</svg>"))
    }

    fn area(shape: &Shape) -> f32 {
        let corners = shape.mesh.triangles.iter().map(|t| t.map(|i| shape.mesh.points[i as usize]));
        corners.map(|[a, b, c]| (b - a).perp_dot(c - a).abs() / 2.0).sum()
    }

    #[test]
    fn a_stroked_square_keeps_its_place_and_its_areas() {
        let square =
            r#"<rect x="-20" y="-60" width="40" height="40" stroke="red" stroke-width="4"/>"#;
        let shapes = drawing(square).unwrap().shapes(200.0);
        let [fill, stroke] = &shapes[..] else { panic!("expected a fill and a stroke") };
        let centre = Rect::around(fill.mesh.points.iter().copied()).centre();
        assert!(centre.distance((0.0, -40.0).into()) < 0.1);
        assert!((area(fill) - 1600.0).abs() < 2.0);
        assert!((area(stroke) - (44.0 * 44.0 - 36.0 * 36.0)).abs() < 3.0);
        assert_eq!(stroke.mesh.edges.len(), 8);
        assert!(stroke.feathered && !fill.feathered);
    }

    #[test]
    fn what_triangles_cannot_show_is_refused_by_name() {
        let gradient = r#"<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/>
            </linearGradient><circle r="9" fill="url(#g)"/>"#;
        for (body, cause) in [(gradient, "gradients"), ("<text>Hello</text>", "text")] {
            assert!(drawing(body).err().unwrap().to_string().contains(cause));
        }
    }
}
