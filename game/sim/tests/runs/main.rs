//! Whole runs, played through the public interface.

mod choices;
mod city;
mod crane;
mod daily;
mod deliveries;
mod engineer;
mod fairness;
mod falling;
mod guys;
mod load_test;
mod playback;
mod scenes;
mod scoring;
mod skyspan;
mod stages;

use sim::{
    TICKS_PER_SECOND as SECOND,
    beam::Beam,
    bot,
    bridge::Bridge,
    design::Design,
    level::{Level, Supply, TowerSite},
    material::Material,
    run::{Event, Recording, Run},
    tower::{Grade, Tower, TowerEvent},
};
use std::sync::Arc;

fn tower(run: &Run) -> &Tower {
    run.tower().expect("a tower")
}

fn bridge(run: &Run) -> &Bridge {
    run.bridge().expect("a bridge")
}

fn springy() -> Design {
    scenes::warren(Material::ReinforcedRoad, Material::Steel)
}

fn without_traffic(level: &Level) -> Arc<Level> {
    let mut level = level.clone();
    level.bridge_mut().unwrap().traffic.clear();
    Arc::new(level)
}

/// A Skyspan on a portal, whose floors strike the deck.
fn solid(floor_mass: f64, change: impl FnOnce(&mut TowerSite)) -> Arc<Level> {
    sim::balance::with_tower(&scenes::skyspan(floor_mass), |site| {
        (site.portal, site.floors_strike) = (true, true);
        change(site);
    })
}

/// Twelve floors in three stages, with a purse of $12,000.
fn staged() -> Arc<Level> {
    let level =
        solid(200.0, |site| (site.floors, site.stage_floors, site.rent) = (Some(12), 4, 10));
    let mut level = Level::clone(&level);
    level.bridge_mut().unwrap().supplies.push(Supply { material: Material::Guy, pieces: None });
    level.into()
}

/// Stacks neatly up to the next rest.
fn finish_stage(run: &mut Run) {
    raise(run, tower(run).site().next_stop(tower(run).floors()).unwrap());
    until(run, Run::is_resting);
}

fn with(design: &Design, beams: impl IntoIterator<Item = Beam>) -> Design {
    design.beams().iter().copied().chain(beams).collect()
}

fn empty(site: TowerSite) -> Run {
    scenes::start(&scenes::plot(site), &Design::default())
}

/// A bot's run on one design.
fn recorded(level: Arc<Level>, design: &Design, error: f64, seed: u64) -> Recording {
    let mut run = scenes::start(&level, design);
    bot::Bot::new(error).stack(&mut run, &[], seed);
    run.recording()
}

fn wait(run: &mut Run, ticks: u32) {
    (0..ticks).for_each(|_| run.step());
}

/// Steps until something is so, which must be within a minute.
fn until(run: &mut Run, mut is_so: impl FnMut(&Run) -> bool) {
    let limit = run.tick() + 60 * SECOND;
    while !is_so(run) {
        assert!(run.tick() < limit, "waited in vain");
        run.step();
    }
}

/// Waits for the falling floor to land or miss, and returns what happened meanwhile.
fn come_down(run: &mut Run) -> Vec<TowerEvent> {
    run.drain_events().for_each(drop);
    until(run, |run| tower(run).falling(1.0).is_none());
    let of_tower = |event| if let Event::Tower(event) = event { Some(event) } else { None };
    run.drain_events().filter_map(of_tower).collect()
}

fn grade(events: &[TowerEvent]) -> Option<Grade> {
    events.iter().find_map(|event| match *event {
        TowerEvent::Landed { grade, .. } => Some(grade),
        _ => None,
    })
}

/// Lands the next floor this many widths to the right of the top's middle.
fn land(run: &mut Run, offset: f64) -> Vec<TowerEvent> {
    until(run, |run| tower(run).ready() && (tower(run).aim() - offset).abs() < 0.015);
    assert!(run.drop_floor());
    come_down(run)
}

/// Stacks neatly up to a height.
fn raise(run: &mut Run, floors: u32) {
    while tower(run).floors() < floors {
        until(run, |run| tower(run).ready());
        bot::drop_one(run, 0.0);
        come_down(run);
    }
}

/// A tall tower with its meter nearly full and its next floor on the hook.
fn swaying(site: TowerSite, floors: u32) -> Run {
    let mut run = empty(site);
    raise(&mut run, floors);
    let mut side = 1.0;
    while tower(&run).sway() < 0.85 {
        land(&mut run, 0.4 * side);
        side = -side;
    }
    wait(&mut run, 2 * SECOND);
    assert!(tower(&run).ready());
    run
}

/// Copies of a run at each of its next ticks.
fn moments(run: &Run, ticks: u32) -> impl Iterator<Item = Run> {
    let mut run = run.clone();
    (0..ticks).map(move |_| {
        run.step();
        run.clone()
    })
}
