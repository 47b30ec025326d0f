//! Sets a level's master and its challenge, each with its proof.

use super::{
    job::{Cores, Job},
    solve::{Order, Solution},
};
use crate::{
    dice::Dice,
    level::{Challenge, Level, Limit, Master},
    material::Material,
    run::{Recording, perform},
    suggest,
};
use std::sync::Arc;

/// The share of the master's effort that each try at a challenge has.
const CHALLENGE_SHARE: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mastery {
    pub master: Option<Master>,
    pub challenge: Option<Challenge>,
}

/// It goes on from the level's master if it has one, and otherwise from its solution.
pub fn mastery(level: Arc<Level>, effort: u32, cores: Cores) -> Job<Mastery> {
    Job::new(cores, f64::from(effort + 2 * effort / CHALLENGE_SHARE), async move |lab| {
        let usual = Order {
            effort,
            seed: level.master.as_ref().map_or(0, |it| it.figure.into()),
            ..Order::new(level.clone())
        };
        // A tower's solution may be flawless, which is too much to ask even of a master.
        let order = Order { start: level.bridge().and(usual.start.clone()), ..usual.clone() };
        let Some(mut best) = order.solve(lab).await else { return Mastery::default() };
        let from = |start: &Solution, limit| Order {
            start: Some(start.recording.clone()),
            master: None,
            limit,
            effort: effort / CHALLENGE_SHARE,
            ..usual.clone()
        };
        let mut challenge = None;
        for limit in limits(&level, &best) {
            let Some(found) = from(&best, Some(limit)).solve(lab).await else { continue };
            // A limit can lead the search to a better idea than it had.
            if found.verdict.cost < best.verdict.cost {
                let better = from(&found, None).solve(lab).await;
                best = better.filter(|it| it.verdict.stars >= best.verdict.stars).unwrap_or(best);
            }
            let (price, proof) = (suggest::budget(found.verdict.cost), found.recording.to_text());
            challenge = Some(Challenge { limit, price, proof });
            break;
        }
        let figure = best.verdict.summary().figure_on(&level);
        Mastery { master: Some(Master { figure, proof: best.recording.to_text() }), challenge }
    })
}

/// Limits that the master's own design breaks, in an order that differs from level to level. Those
/// that ask for another shape come before those that only ask for more of the same. The last is one
/// that the master keeps, so that there is always some challenge.
fn limits(level: &Level, master: &Solution) -> Vec<Limit> {
    if level.bridge().is_none() {
        return Vec::new();
    }
    let beams = master.recording.last_design().beams();
    let (anchors, parts) = (level.anchors_used(beams) as u32, beams.len() as u32);
    let is_used = |material: &Material| beams.iter().any(|beam| beam.material == *material);
    let without = |materials: &[Material]| {
        Vec::from_iter(materials.iter().copied().filter(is_used).map(Limit::Without))
    };
    let mut first = without(&[Material::Steel, Material::Cable]);
    first.extend((anchors > 2).then_some(Limit::Anchors(2)));
    first.extend((parts > 5).then_some(Limit::Parts(parts * 3 / 4)));
    // With a tower, it is the landings that set the peak.
    let peak = if level.tower().is_some() { 0.0 } else { 100.0 * master.verdict.peak_load };
    let sides = [Limit::NothingAbove, Limit::NothingBelow].into_iter();
    first.extend(sides.filter(|it| it.excess(level, beams) > 0 && level.openings().is_empty()));
    let mut dice = Dice(level.fingerprint().0.into());
    first.sort_by_cached_key(|_| dice.below(1000));
    first.extend((peak > 60.0).then_some(Limit::Load(50)));
    first.extend(without(&[Material::Wood, Material::ReinforcedRoad]));
    first.extend((parts > 1).then(|| Limit::Parts(parts - 1)));
    let gentler = [0.75, 0.95].map(|share| (peak * share / 5.0) as u32 * 5);
    first.extend(gentler.into_iter().filter(|&it| it > 0).map(Limit::Load));
    first.push(Limit::Parts(parts));
    first
}

impl Mastery {
    /// Those of a level's own whose proofs still hold.
    pub fn proven(level: &Arc<Level>) -> Self {
        let play = |proof: &str| {
            let recording = Recording::from_text(proof).ok()?;
            Some((perform(level.clone(), &recording).ok()?, recording))
        };
        let master = |it: &Master| {
            play(&it.proof).is_some_and(|(verdict, _)| {
                verdict.stars == 3 && verdict.summary().figure_on(level) == it.figure
            })
        };
        let challenge = |it: &Challenge| {
            play(&it.proof).is_some_and(|(verdict, recording)| {
                verdict.meets_challenge(level, recording.last_design())
            })
        };
        Self {
            master: level.master.clone().filter(master),
            challenge: level.challenge.clone().filter(challenge),
        }
    }
}
