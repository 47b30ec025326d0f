//! The way from whatever a beginner has drawn to a bridge that holds.

use super::{Beam, Design, board::Board, plans::ToolSettings};
use crate::{geometry::Point, level::Level, material::Material};
use std::sync::Arc;

/// One drag, from a joint that will be standing by then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub material: Material,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPlan {
    /// None if the design wins as it is.
    pub strokes: Vec<Stroke>,
    /// What they lead to.
    pub design: Design,
}

fn settings(material: Material) -> ToolSettings {
    ToolSettings { material, grid: true, mirror: None }
}

impl LessonPlan {
    /// It keeps to the author's `solution` while the player's road does, and otherwise finishes and
    /// braces the player's own. Each stroke has been tried, and the result tested. `None` if
    /// neither way wins, or beams that it has no use for would take it over the budget.
    pub fn new(
        level: &Arc<Level>,
        solution: &Design,
        design: &Design,
        wins: impl Fn(&Design) -> bool,
    ) -> Option<Self> {
        let start = || Sketch { board: Board::new(level.clone(), design.clone()), strokes: vec![] };
        let budget = level.bridge()?.budget.unwrap_or(u32::MAX);
        let follow = |sketch: Sketch, plan: &[Beam]| {
            let sketch = sketch.draw_all(plan)?;
            let has_strays = sketch.board.design().beams().iter().any(|beam| !plan.contains(beam));
            (!has_strays || sketch.board.design().cost() <= budget).then_some(sketch)
        };
        let authors = || follow(start(), solution.beams());
        let own = || {
            let sketch = start().finish_road(solution)?;
            let plan = sketch.braced_road()?;
            follow(sketch, plan.beams())
        };
        let mut ways: [&dyn Fn() -> Option<Sketch>; 2] = [&authors, &own];
        if design.beams().iter().any(|beam| beam.is_road() && !solution.beams().contains(beam)) {
            ways.reverse();
        }
        let sketches = [start()].into_iter().chain(ways.into_iter().filter_map(|way| way()));
        sketches
            .map(|sketch| Self { design: sketch.board.design().clone(), strokes: sketch.strokes })
            .find(|plan| wins(&plan.design))
    }
}

struct Sketch {
    board: Board,
    strokes: Vec<Stroke>,
}

impl Sketch {
    fn draw(&mut self, stroke: Stroke) -> Option<()> {
        let edit = self.board.build(settings(stroke.material), stroke.from, stroke.to);
        self.board.check(&edit).ok()?;
        if !edit.is_empty() {
            self.board.set_design(edit.applied_to(self.board.design()));
            self.strokes.push(stroke);
        }
        Some(())
    }

    /// The road first, and each beam from an end that stands.
    fn draw_all(mut self, beams: &[Beam]) -> Option<Self> {
        let mut left = beams.to_vec();
        left.sort_by_key(|beam| beam.material);
        while !left.is_empty() {
            let stands = |joint| self.board.joints().binary_search(&joint).is_ok();
            let beam = left.remove(left.iter().position(|beam| stands(beam.a) || stands(beam.b))?);
            let [from, to] = if stands(beam.a) { [beam.a, beam.b] } else { [beam.b, beam.a] };
            self.draw(Stroke { material: beam.material, from, to })?;
        }
        Some(self)
    }

    /// The end of the road that leads on from a joint, to the right or to the left.
    fn road_end(&self, mut joint: Point, rightwards: bool) -> Point {
        let onward = |from: Point| {
            let road = self.board.all_beams().filter(|beam| beam.is_road());
            let mut road = road.map(|beam| if rightwards { beam.ends() } else { [beam.b, beam.a] });
            road.find(|ends| ends[0] == from).map(|ends| ends[1])
        };
        while let Some(next) = onward(joint) {
            joint = next;
        }
        joint
    }

    fn finish_road(mut self, solution: &Design) -> Option<Self> {
        let road = Vec::from_iter(solution.beams().iter().filter(|beam| beam.is_road()));
        let (first, last) = (road.first()?, road.last()?);
        let (from, to) = (self.road_end(first.a, true), self.road_end(last.b, false));
        if from != last.b {
            self.draw(Stroke { material: first.material, from, to })?;
        }
        Some(self)
    }

    /// The truss depends on the road alone, so that it stays the same while it is being drawn.
    fn braced_road(&self) -> Option<Design> {
        let road = self.board.design().beams().iter().copied().filter(Beam::is_road).collect();
        let bare = Board::new(self.board.level.clone(), road);
        Some(bare.triangulate(settings(Material::Wood), &[]).ok()?.applied_to(bare.design()))
    }
}
