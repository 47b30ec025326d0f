//! Whole runs, played through the public interface.

mod crane;
mod fairness;
mod playback;
mod scenes;
mod scoring;
mod skyspan;

use sim::{
    TICKS_PER_SECOND as SECOND, bot,
    design::Design,
    level::TowerSite,
    run::{Event, Run},
    tower::{Grade, Tower, TowerEvent},
};

fn tower(run: &Run) -> &Tower {
    run.tower().expect("a tower")
}

fn empty(site: TowerSite) -> Run {
    scenes::start(&scenes::plot(site), &Design::default())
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
