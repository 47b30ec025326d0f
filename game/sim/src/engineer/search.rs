//! Finds a cheap design for one task: from nothing, from designs that it is given, or both.

use super::{
    anneal::Walk,
    forms::Form,
    job::Lab,
    moves::Mover,
    task::Task,
    trial::{Finding, Trial},
};
use crate::{design::Design, dice::Dice};

/// The share of the effort that goes on trying forms, and that it may take if none stands.
const SURVEY: f64 = 0.15;
const LONGEST_SURVEY: f64 = 0.6;
/// Forms are tried this many at a time.
const BATCH: usize = 8;
/// How many walks each heat of the race has, the share of what effort is left that it takes, and
/// how hot it is.
const HEATS: [(usize, f64, f64); 3] = [(8, 0.3, 0.3), (3, 0.4, 0.7), (1, 1.0, 1.0)];

/// Forms that have been tried and sized, for a search of so many trials that wants a design for
/// `enough` dollars.
async fn survey(
    lab: &Lab,
    task: &Task,
    (trials, enough): (f64, u32),
    dice: &mut Dice,
) -> Vec<Finding> {
    let (start, mut seen, mut found) = (lab.spent(), Vec::new(), Vec::<Finding>::new());
    while lab.spent() - start
        < trials * if found.iter().any(Finding::stands) { SURVEY } else { LONGEST_SURVEY }
    {
        let mut designs = Vec::new();
        for _ in 0..BATCH {
            let design = Form::any(task, &[], dice);
            lab.charge(0.05 + 0.003 * design.beams().len() as f64).await;
            if !seen.contains(&design) {
                designs.push(seen.push_mut(design).clone());
            }
        }
        // Each sizing changes the forces that the next goes by.
        for thin in [false, true, true] {
            let trials = designs.into_iter().map(|design| Some(Trial::new(task, design)));
            let findings = lab.run_many(trials, false).await;
            let sized = |it: &Finding| {
                Some(Mover::new(task, it, false).resize(thin)).filter(|new| *new != it.design)
            };
            designs = findings.iter().filter(|it| it.stands()).filter_map(sized).collect();
            found.extend(findings);
        }
        if found.iter().any(|it| it.holds() && it.design.cost() <= enough) {
            break;
        }
    }
    found
}

/// The designs that held and were each the cheapest so far. It makes so many trials, and stops
/// early if one costs no more than `enough` dollars.
pub(super) async fn search(
    lab: &Lab,
    task: &Task,
    given: &[Design],
    afresh: bool,
    (trials, enough): (f64, u32),
    dice: &mut Dice,
) -> Vec<Design> {
    let end = lab.spent() + trials;
    let tried = given.iter().map(|design| Some(Trial::new(task, design.clone())));
    let mut starts = lab.run_many(tried, false).await;
    if afresh {
        starts.extend(survey(lab, task, (trials, enough), dice).await);
    }
    let is_nearer = |one: &&Finding, other: &&Finding| {
        (one.fault.max(0.3).total_cmp(&other.fault.max(0.3)))
            .then(one.design.cost().cmp(&other.design.cost()))
    };
    let scale = starts.iter().min_by(is_nearer).map_or(0, |it| it.design.cost());
    let mut walks =
        Vec::from_iter(starts.into_iter().map(|it| Walk::new(task, it, scale, dice.fork())));
    let mut others = walks.split_off(given.len());
    others.sort_by(|one, other| one.score().total_cmp(&other.score()));
    let mut bests = Vec::from_iter(others.iter().flat_map(|walk| walk.bests.clone()));
    for walk in others {
        // One form in several sizes would crowd the rest out.
        if walks.len() < HEATS[0].0
            && walks.iter().all(|it| !is_alike(&it.present.design, &walk.present.design))
        {
            walks.push(walk);
        }
    }
    for (count, share, heat) in HEATS {
        walks.truncate(count);
        let each = (end - lab.spent()).max(0.0) * share / walks.len().max(1) as f64;
        for walk in &mut walks {
            if bests.iter().all(|best| best.cost() > enough) {
                walk.go(lab, each, heat, enough).await;
            }
            bests.extend(walk.bests.iter().cloned());
        }
        walks.sort_by(|one, other| one.score().total_cmp(&other.score()));
    }
    bests.sort_by_key(|design| std::cmp::Reverse(design.cost()));
    bests.dedup_by_key(|design| design.cost());
    bests
}

/// Whether one has no beam where the other has none.
fn is_alike(one: &Design, other: &Design) -> bool {
    let is_within = |small: &Design, large: &Design| {
        small.beams().iter().all(|it| large.between(it.a, it.b).is_some())
    };
    is_within(one, other) || is_within(other, one)
}
