//! How bots fare in whole cities.

use game::{library::Library, scene::Reader};
use sim::city::{City, CityMap, Drawings, Mayor};

/// The games behind each figure.
const SEEDS: u64 = 3;

/// A game that is played until the bot sees no way to grow.
struct Game {
    tally: sim::city::Tally,
    population: u32,
    /// At the time when the planner finishes the map.
    population_then: u32,
}

fn play(
    map: &CityMap,
    drawings: &mut Drawings,
    error: f64,
    seed: u64,
    style: [bool; 2],
    then: f64,
) -> Game {
    let mut mayor = Mayor::new(City::new(map.clone()), error, seed, drawings);
    [mayor.planner.looks_ahead, mayor.planner.builds_skyspans] = style;
    mayor.play_until(|it| it.tally.seconds >= then);
    // A bridge that has just broken would hide what has been built.
    mayor.play_until(|it| !matches!(it.city.goal(), sim::city::Goal::Mend(_)));
    let population_then = mayor.city.population();
    mayor.play_until(|_| false);
    Game { population: mayor.city.population(), population_then, tally: mayor.tally }
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn cities() {
    println!(
        "| Map | Stacker | First bridge needed | Finished | Turns: median, longest | Strengthened \
         | Skyspans | Ends at | Over greedy | Over no Skyspans, when finished |\n{}|",
        "|---".repeat(10)
    );
    for (index, map) in Library::new(Reader::default()).city_maps().iter().enumerate() {
        let drawings = &mut Drawings::default();
        for error in [0.07, 0.04].into_iter().skip(index.min(1)) {
            let mut games = |style, then: &dyn Fn(u64) -> f64| {
                Vec::from_iter(
                    (0..SEEDS).map(|seed| play(map, drawings, error, seed, style, then(seed))),
                )
            };
            let planned = games([true, true], &|_| 0.0);
            let finished =
                |seed: u64| planned[seed as usize].tally.finished.unwrap_or(f64::INFINITY);
            let (greedy, on_land) =
                (games([false, true], &finished), games([true, false], &finished));
            let each = |figure: fn(&Game) -> f64| mean(planned.iter().map(figure));
            let mut turns = Vec::from_iter(planned.iter().flat_map(|it| it.tally.turns.clone()));
            turns.sort_by(f64::total_cmp);
            let (ends, goal) = (each(|it| it.population.into()), map.plan().milestones[4]);
            println!(
                "| {} | {:.0} ms | {:.0} min | {:.0} min | {:.0} s, {:.0} s | {} or more | {:.1} | {ends:.0} | {:.2} | {:.2} |",
                map.plan().name,
                error * 1e3,
                each(|it| it.tally.bridge_needed.unwrap_or(f64::INFINITY)) / 60.0,
                mean((0..SEEDS).map(finished)) / 60.0,
                turns[turns.len() / 2],
                turns[turns.len() - 1],
                planned.iter().map(|it| it.tally.strengthened).min().unwrap_or(0),
                each(|it| it.tally.skyspans.into()),
                ends / mean(greedy.iter().map(|it| it.population.into())),
                f64::from(goal) / mean(on_land.iter().map(|it| it.population_then.into())),
            );
        }
    }
}
