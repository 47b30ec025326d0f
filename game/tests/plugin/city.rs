//! The city, by touch.

use crate::player::{FINGER, Player, city::MOMENTS};
use game::{
    input::{Input, Key},
    library::Library,
    scene::Reader,
};
use glam::Vec2;
use platform::Arrival;
use sim::city::{City, Drawings, Mayor};

const PHONE: [u32; 2] = [390, 844];

fn in_a_city(city: Option<&City>) -> Player {
    let mut player = Player::new(None, PHONE);
    player.tap("city");
    city.into_iter().for_each(|city| player.inherit(city));
    player
}

fn come_back(player: &Player) -> Player {
    let mut player = player.restarted(None);
    player.tap("city");
    player
}

#[test]
fn a_first_tower_stands_within_a_minute_and_outlasts_a_kill_at_each_step() {
    let player = &mut in_a_city(None);
    assert_eq!(player.seen()["screen"], "city");
    player.tap("stack");
    (0..3).for_each(|_| player.drop_floor(0.0));
    let mut seconds = player.now;

    let player = &mut come_back(player);
    player.tap_all(["stack", "close"]);
    assert_eq!(player.play()["tower"]["floors"], 3);
    player.stack_to_the_end();
    player.results();
    let residents = player.play()["tower"]["residents"].take();
    seconds += player.now;

    let player = &mut come_back(player);
    assert_eq!(player.city()["in_hand"], residents);
    player.tap("place");
    assert!(seconds + player.now < 60.0);

    let player = &mut come_back(player);
    assert_eq!(player.city()["population"], residents);
    player.tap("undo");
    assert_eq!((&player.city()["population"], &player.city()["in_hand"]), (&0.into(), &residents));
}

#[test]
fn a_thumb_that_misses_still_picks_a_marked_lot_and_a_drag_picks_nothing() {
    let player = &mut in_a_city(Some(&MOMENTS.bank_full));
    player.tap("shops");
    assert!(player.texts().iter().any(|it| it.starts_with("No empty lot: beat")));
    player.stack_for_the_city("homes");
    player.wait(1.0);
    for turn in 0..8 {
        let at = player.spot("lots", turn % 2) + Vec2::from_angle(turn as f32) * 20.0;
        player.tap_at(at);
        assert_eq!(player.city()["selection"], format!("Lot({})", turn % 2));
    }
    let (before, scale) = (player.spot("lots", 0), player.city()["scale"].as_f64().unwrap());
    let pulled = before + Vec2::new(-60.0, -30.0);
    player.pull(before, pulled, 0.0);
    player.wait(0.5);
    player.input(Input::Up(FINGER, pulled));
    player.wait(0.5);
    assert!(player.spot("lots", 0).distance(pulled) < 1.0);
    player.pinch(player.middle(), player.middle(), 1.5);
    assert!((player.city()["scale"].as_f64().unwrap() / scale - 1.5).abs() < 0.01);
    assert_eq!(player.city()["selection"], "Lot(1)");
    player.key(Key::Left);
    assert_eq!(player.city()["selection"], "Lot(0)");
}

#[test]
fn the_first_bridge_is_taught_and_its_limit_is_known_before_it_is_needed() {
    let player = &mut in_a_city(Some(&MOMENTS.bank_full));
    let money = player.city()["money"].as_u64().unwrap();
    player.tap_all(["goal", "design"]);
    assert!(player.play()["lesson"].is_array());
    player.build_solution();
    let cost = player.design().cost();
    let mut poor = City::new(MOMENTS.bank_full.map().clone());
    poor.receive(sim::city::Building::straight(Default::default(), 8, 6 * 120));
    poor.place(0).unwrap();
    assert!(cost <= poor.money(), "six Homes of 120 residents pay for it");
    player.tap("start");
    player.results();
    player.tap("map");
    player.wait(3.0);
    assert_eq!(player.city()["money"], money - u64::from(cost));
    assert!(player.other_window().city().unwrap().span(0).unwrap().is_rated);
    let far = player.spot("lots", 4);
    assert!(far.x < PHONE[0] as f32, "the new bank is in view");
}

#[test]
fn hints_mend_a_broken_bridge_starting_from_the_one_that_stands() {
    let city = &MOMENTS.bridge_broken;
    let player = &mut in_a_city(Some(city));
    player.tap_all(["goal", "design"]);
    assert_eq!(player.design(), city.span(0).unwrap().design);
    player.follow_hints();
    player.tap("start");
    player.results();
    player.tap("map");
    assert_eq!(player.city()["population"], city.population() + city.commuters(0));
}

#[test]
fn a_skyspan_is_raised_on_the_citys_bridge_and_then_strengthened_by_a_load_test() {
    let city = &MOMENTS.skyspans_open;
    let player = &mut in_a_city(Some(city));
    player.tap_all(["goal", "skyspan-homes"]);
    player.follow_hints();
    player.tap("start");
    player.stack_to_the_end();
    player.results();
    let residents = player.play()["tower"]["residents"].as_u64().unwrap();
    player.tap("map");
    player.cheer();
    assert_eq!(player.city()["population"], u64::from(city.population()) + 2 * residents);

    player.tap_spot("bridges", 0);
    let holds = |player: &Player| player.other_window().city().unwrap().span(0).unwrap().holds;
    let before = holds(player);
    player.tap("design");
    player.follow_hints();
    player.tap("loadtest");
    player.verdict();
    player.frame();
    assert_eq!(player.toast(), "The city's bridge is now this one.");
    assert_eq!(Some(holds(player)), before.next());
    player.tap("map");
    assert_eq!(player.city()["population"], u64::from(city.population()) + 2 * residents);
}

#[test]
fn a_friend_visits_from_a_code_and_their_own_city_is_untouched() {
    let city = &MOMENTS.skyspan_built;
    let player = &mut in_a_city(Some(city));
    player.device.borrow_mut().takes_files = true;
    player.tap_all(["menu", "share"]);
    while player.seen()["share"]["bytes"].is_null() {
        player.frame();
    }
    player.tap_all(["share-file", "share-link"]);
    assert!(player.device.borrow().files[0].2.starts_with(b"\x89PNG"));
    let sent = player.device.borrow().clipboard.clone();

    let friend = &mut in_a_city(Some(&MOMENTS.bank_full));
    let own = friend.other_window().export();
    friend.receive(Arrival::Link(sent.clone()));
    assert_eq!(
        (&friend.city()["visiting"], &friend.city()["population"]),
        (&true.into(), &city.population().into())
    );
    friend.tap_spot("bridges", 0);
    "zh1".chars().for_each(|key| friend.key(Key::Char(key)));
    assert!(!friend.has("design"));
    friend.tap("city");
    assert_eq!(friend.city()["population"], MOMENTS.bank_full.population());
    assert_eq!(friend.other_window().export(), own);
    friend.paste(&sent[..400]);
    assert!(friend.toast().contains("cut"), "{}", friend.toast());
}

#[test]
fn a_run_in_the_city_is_shared_as_any_level_is() {
    let player = &mut in_a_city(None);
    player.tap("stack");
    let hash = player.stack_to_the_end()["hash"].take();
    player.results();
    player.tap_all(["share", "share-link"]);
    let (code, friend) = (player.device.borrow().clipboard.clone(), &mut Player::new(None, PHONE));
    friend.paste(&code);
    friend.tap("watch");
    assert_eq!(friend.verdict()["hash"], hash);
    assert!(friend.other_window().cities().is_empty());
}

#[test]
fn stars_open_styles_and_a_map_file_founds_a_city() {
    let player = &mut Player::with_store(None, PHONE, crate::player::released_store());
    player.tap("city");
    player.tap_all(["menu", "styles", "ornament(1)", "ornament(7)"]);
    let saves = player.other_window();
    let (floors, roof) = saves.city().map(|city| (city.floors, city.roof)).unwrap();
    assert_eq!([floors, roof].map(<&str>::from), ["old-town", "harbour"]);

    let bytes = std::fs::read("../data/cities/millbrook.rgs").unwrap();
    player.receive(Arrival::File { name: "mine.rgs".into(), bytes });
    assert_eq!(player.city()["map"], "custom-millbrook");
    let player = &mut Player::new(Some("../data/templates/city.rgs"), PHONE);
    assert_eq!(player.seen()["screen"], "city");
}

#[test]
fn a_bridge_can_be_strengthened_while_the_tower_that_would_break_it_waits() {
    let mut city = MOMENTS.bridge_broken.clone();
    city.undo();
    let player = &mut in_a_city(Some(&city));
    let (lot, _) = city.places(city.in_hand().unwrap().kind()).find(|it| it.1 == 0).unwrap();
    player.tap_spot("lots", lot);
    assert!(
        player.texts().iter().any(|it| it.starts_with("Rush hour will break")),
        "{}",
        player.city()
    );
    player.tap("design");
    player.follow_hints();
    player.tap("start");
    player.results();
    player.tap("map");
    assert!(!player.has("undo"), "a stray tap must not take a bridge down");
    player.tap_spot("lots", lot);
    player.tap("place");
    assert_eq!(
        player.city()["population"],
        city.population() + city.in_hand().unwrap().residents()
    );
}

#[test]
fn a_lot_that_was_picked_is_kept_and_a_lost_tower_still_pays() {
    let player = &mut in_a_city(None);
    let money = player.city()["money"].as_u64().unwrap();
    player.tap_spot("lots", 5);
    player.tap("stack");
    (0..2).for_each(|_| player.drop_floor(0.0));
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.8);
    }
    player.results();
    let lost = player.play()["tower"]["residents"].as_u64().unwrap();
    player.tap("stop");
    player.stack_to_the_end();
    player.results();
    player.tap("map");
    let seen = player.city();
    assert_eq!(seen["selection"], "Lot(5)");
    assert!(lost > 0);
    assert_eq!(seen["money"], money + lost + seen["in_hand"].as_u64().unwrap());
}

/// `cargo run --example balance cities` has the other maps, and more seeds.
#[test]
fn on_the_first_map_planning_pays_and_the_bridges_matter() {
    let (map, drawings) =
        (Library::new(Reader::default()).city_maps()[0].clone(), &mut Drawings::default());
    let [(tally, planned), (_, greedy)] = [true, false].map(|looks_ahead| {
        let mut mayor = Mayor::new(City::new(map.clone()), 0.07, 7, drawings);
        mayor.planner.looks_ahead = looks_ahead;
        mayor.play_until(|_| false);
        (mayor.tally, mayor.city.population())
    });
    assert!(planned >= greedy + greedy / 4, "{planned} against {greedy}");
    assert!((45.0..75.0).contains(&(tally.finished.unwrap() / 60.0)), "{tally:?}");
    assert!(tally.bridge_needed.unwrap() < 600.0 && tally.strengthened > 0 && tally.skyspans > 0);
}
