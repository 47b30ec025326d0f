//! What a player gets with no thought: a straight road, and the Truss button on that.

use super::{roads, task::Task};
use crate::{
    bot::Bot,
    design::{Design, Drafting},
    level::Level,
    run::{Recording, Verdict},
};
use std::sync::Arc;

/// Each road on offer, dragged from bank to bank or laid as the solution has it: bare, and trussed
/// in each material.
pub fn shortcuts(level: &Arc<Level>) -> Vec<Design> {
    let task = Task::new(level.clone(), None, None);
    let dragged = task.choices(true).into_iter().map(|material| {
        let mut board = Drafting::new(level.clone(), Design::default());
        board.set_material(material);
        roads::ways(level).into_iter().for_each(|[from, to]| board.draw(from, to));
        board.design().clone()
    });
    let authors = Recording::from_text(&level.solution).ok();
    let authors =
        authors.map(|it| it.design.beams().iter().copied().filter(|beam| beam.is_road()).collect());
    let mut designs = Vec::new();
    for road in dragged.chain(authors) {
        let trussed = task.choices(false).into_iter().map(|material| {
            let mut board = Drafting::new(level.clone(), road.clone());
            board.set_material(material);
            board.triangulate();
            board.design().clone()
        });
        for design in [road.clone()].into_iter().chain(trussed) {
            if !designs.contains(&design) {
                designs.push(design);
            }
        }
    }
    designs
}

/// The shortcut that wins with the most stars and then the lowest cost, under a flawless stacker.
pub fn best_shortcut(level: &Arc<Level>) -> Option<Verdict> {
    let play = |design| {
        let plan = Recording { design, ..Recording::default() };
        Some(Bot::new(0.0).play(level.clone(), &plan, 0)?.play_out())
    };
    let wins = shortcuts(level).into_iter().filter_map(play).filter(Verdict::won);
    wins.max_by_key(|verdict| (verdict.stars, std::cmp::Reverse(verdict.cost)))
}
