//! A full city on the largest map. It leaves that in `dist/bench-city.txt`, as an export, for the
//! web's benchmark.

use crate::{Times, rig::player::Player};
use serde_json::Value;
use sim::{
    city::{Building, City, Drawings, Mayor},
    level::TowerKind,
};

/// As a bot leaves it, with a tower in hand. Undo brings back the same city with no bridge yet seen
/// under today's commuters, and so has rush hour run over every one from cold.
fn full_city(player: &mut Player) -> City {
    let (map, drawings) =
        (player.library().city_maps().last().unwrap().clone(), &mut Drawings::default());
    let mut mayor = Mayor::new(City::new(map), 0.04, 0, drawings);
    mayor.play_until(|_| false);
    let mut city = mayor.city;
    city.rate_bridges();
    city.celebrated = city.reached();
    city.receive(Building::straight(TowerKind::Homes, 16, 400));
    let mut json = serde_json::to_value(&city).unwrap();
    json["before"] = json["estate"].clone();
    for (crossing, span) in json["before"]["spans"].as_object_mut().unwrap() {
        let rush = serde_json::to_value(city.rush(crossing.parse().unwrap())).unwrap();
        (span["holds"], span["is_rated"]) = (Value::from(rush.as_u64().unwrap() - 1), false.into());
    }
    serde_json::from_value(json).unwrap()
}

pub fn time() {
    let player = &mut Player::new(None, [390, 844]);
    let city = full_city(player);
    let mut saves = player.other_window();
    saves.found_city(city.map());
    saves.change_city(|open| *open = city.clone());
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../dist/bench-city.txt"),
        saves.export().unwrap(),
    )
    .unwrap();

    let player = &mut player.restarted(None);
    player.wait(1.0);
    let report = |what: &str, mut times: Times| {
        println!("  {what:<44}{:>8.2}{:>8.2}", times.median(), times.worst());
    };
    let tap = |player: &mut Player, id: &str| {
        let ([corner, size], mut times) = (player.button(id), Times::default());
        player.wait(0.4);
        times.take(|| player.tap_now(corner + size / 2.0));
        times
    };
    let frames = |player: &mut Player| {
        let mut times = Times::default();
        (0..120).for_each(|_| times.take(|| player.frame()));
        times
    };
    let (towers, code) = (city.buildings().count(), city.to_code().len());
    println!(
        "A city of {towers} towers, whose code has {code} characters: the median and the worst, in milliseconds"
    );
    report("opening it", tap(player, "city"));
    report("rush hour on every bridge, from cold", tap(player, "undo"));
    report("a frame, while limits are found", frames(player));
    player.tap("fit");
    report("a frame, with every lot labelled", frames(player));
    player.tap_spot("lots", city.map().lots().len() / 2);
    report("placing a tower, with its rush hour", tap(player, "place"));
    report("a frame", frames(player));
    report("a hint", tap(player, "hint"));
}
