//! A walk through every screen, by touch. The layout test and `cargo xtask screens` both take it.

use super::player::{FINGER, Player, city::MOMENTS, solution_code};
use game::input::{Input, Key};

pub const SIZES: [[u32; 2]; 5] = [[360, 640], [390, 844], [844, 390], [1280, 720], [3840, 2160]];

pub fn tour(size: [u32; 2], stop: &mut dyn FnMut(&str, &mut Player)) {
    let player = &mut Player::new(None, size);
    player.taps_twice = true;
    let mut show = |name: &str, player: &mut Player| {
        player.wait(0.4);
        stop(name, player);
    };
    player.wait(9.0);
    show("title", player);
    player.tap("settings");
    for page in 0..3 {
        player.tap(&format!("page({page})"));
        show(&format!("settings-{page}"), player);
    }
    player.tap("credits");
    show("credits", player);
    player.tap("back");
    player.tap("back");

    player.tap("bridge");
    show("bridge-tutorial", player);
    player.build_solution();
    player.tap("start");
    player.results();
    show("bridge-results", player);
    player.tap("share");
    show("share-card", player);
    player.tap("share-clip");
    show("share-clip", player);
    player.tap("close");
    player.tap_all(["stop", "pause"]);
    show("pause-master", player);

    player.tap_all(["map", "back", "daily"]);
    show("calendar", player);
    player.tap("daily(crossing)");
    show("daily-errand", player);
    player.follow_hints();
    player.tap("start");
    player.results();
    player.wait(1.2);
    show("daily-results", player);
    player.tap("map");
    show("calendar-won", player);
    player.tap_all(["daily(tower)", "pause", "hint"]);
    show("tower-hint", player);
    player.tap_all(["map", "back", "map"]);
    player.open_from_map("level-banks");
    show("design-empty", player);
    let solution = player.solution();
    let road: Vec<_> = solution
        .beams()
        .iter()
        .copied()
        .filter(|beam| beam.material.properties().carries_wheels)
        .collect();
    player.build(&road, 0.0);
    for _ in 0..2 {
        player.tap("start");
        while !player.has("skip") {
            player.frame();
        }
        player.wait(0.5);
        show("bridge-snap", player);
        player.verdict();
        show("bridge-splash", player);
        player.aftermath();
        player.wait(0.6);
        show("bridge-lost", player);
        player.tap("stop");
    }
    player.tap_all(["peaks", "hint"]);
    player.wait_for_camera();
    show("design-peaks", player);
    player.tap("showhint");
    player.hint();
    show("design-hint", player);
    player.key(Key::Char('t'));
    player.hint();
    show("design-hint-cross", player);
    player.tap_all(["undo", "hint"]);
    let [corner, size] = player.button("material(wood)");
    player.settle();
    player.input(Input::Down(FINGER, corner + size / 2.0));
    player.wait(0.2);
    show("design-material", player);
    player.input(Input::Cancel(FINGER));
    let joint = player.pixel(road[1].a.metres());
    player.tap_at(joint);
    show("design-tapped", player);
    player.tap("cancel");
    let [from, to] =
        [road[1].a.metres(), road[1].a.metres() + 2.0].map(|place| player.pixel(place));
    player.tap("material(wood)");
    player.pull(from, to, 0.0);
    show("design-drawing", player);
    player.input(Input::Cancel(FINGER));
    player.tap("tools");
    show("design-tools", player);
    player.tap("reset");
    show("design-reset", player);
    player.tap("confirmreset");
    player.build_solution();
    player.tap_all(["tools", "designs", "copydesign", "tools", "designs"]);
    show("design-list", player);
    player.tap("deletedesign(2)");
    show("design-delete", player);
    player.tap_all(["confirm", "design(1)", "tools", "tool(select)"]);
    player.tap("selectall");
    show("design-select", player);
    player.tap("start");
    player.tap("inspector");
    player.wait(3.0);
    show("bench", player);
    player.tap("pause");
    show("pause", player);

    player.key(Key::Back);
    player.tap("back");
    player.tap("tower");
    show("tower-tutorial", player);
    player.stack_to_the_end();
    player.results();
    show("tower-results", player);

    player.tap("map");
    player.tap("back");
    player.tap("endless");
    (0..14).for_each(|_| player.drop_floor(0.0));
    show("endless", player);
    player.tap("pause");
    show("endless-pause", player);
    player.tap("stop");
    show("endless-give-up", player);
    player.tap_all(["close", "close"]);
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.4);
    }
    player.results();
    show("endless-results", player);
    player.tap("review");
    player.wait(1.5);
    show("endless-review", player);
    player.tap("results");

    player.tap("map");
    show("map-free", player);
    player.tap("back");
    player.tap("skyspan");
    player.build_solution();
    show("skyspan-design", player);
    player.tap("loadtest");
    player.verdict();
    show("skyspan-load-test", player);
    player.tap("stop");
    player.tap("start");
    (0..3).for_each(|_| player.drop_floor(0.0));
    show("skyspan-build", player);
    player.stack_to_the_end();
    player.results();
    show("skyspan-results", player);
    player.tap_all(["stop", "tools", "reset", "confirmreset"]);
    let road = player.solution();
    let road = road.beams().iter().filter(|beam| beam.material.properties().carries_wheels);
    player.build(&Vec::from_iter(road.copied()), 0.0);
    player.tap("start");
    player.stack_to_the_end();
    player.results();
    show("skyspan-lost", player);
    player.tap("review");
    player.verdict();
    show("skyspan-review", player);
    player.tap("results");
    player.tap("map");
    show("map", player);
    player.tap("next");
    show("map-district", player);

    player.open_from_map("leap-of-faith");
    show("design-long", player);
    player.tap("start");
    player.aftermath();
    show("jump-lost", player);
    let arch = player.level("goldsmiths-arch");
    player.paste(&solution_code(&arch));
    player.until("nine floors", |play| play["tower"]["floors"] == 9);
    show("skyspan-replay", player);

    player.tap_all(["pause", "map"]);
    player.open_from_map("tent-pegs");
    player.build_solution();
    show("stage-design", player);
    player.tap("start");
    player.stack_to_a_rest();
    player.wait_for_camera();
    show("stage-rest", player);
    player.rebuild_solution();
    player.tap("material(guy)");
    player.wait_for_camera();
    show("stage-guys", player);
    player.tap("loadtest");
    player.verdict();
    show("stage-load-test", player);
    player.tap("start");
    (0..3).for_each(|_| player.drop_floor(0.0));
    show("stage-build", player);
    player.tap("pause");
    show("stage-pause", player);
    player.tap("close");
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.8);
    }
    player.results();
    show("stage-lost", player);
    player.tap("map");
    show("map-canyon", player);
    player.open_from_map("mule-train");
    player.build_solution();
    player.tap("start");
    (0..10).for_each(|_| player.drop_floor(0.0));
    player.until("a hauler", |play| play["tower"]["hauler"] == true);
    show("deliveries", player);
    player.tap_all(["pause", "map"]);
    player.open_from_map("the-last-word");
    (0..7).for_each(|_| player.drop_floor(0.0));
    show("floor-choice", player);

    player.tap_all(["pause", "map"]);
    player.open_from_map("meet-in-the-middle");
    show("moving-empty", player);
    let solution = player.solution();
    let (latch, rest): (Vec<_>, Vec<_>) = solution.beams().iter().partition(|it| it.is_fitting());
    player.build(&rest, 0.0);
    player.preview();
    show("moving-binds", player);
    player.tap("material(latch)");
    let ram = rest.iter().find(|beam| beam.material.is_moving_part()).unwrap();
    for place in [latch[0].middle(), ram.middle()] {
        let at = player.pixel(place);
        player.tap_at(at);
        player.tap("material(ram)");
    }
    player.preview();
    show("moving-preview", player);
    player.tap("start");
    player.until("the ship", |play| play["step"] == 1);
    player.wait(2.4);
    show("moving-ship", player);
    player.tap_all(["pause", "map"]);
    show("map-docklands", player);
    player.open_from_map("tall-and-wide");
    player.build_solution();
    player.tap("step(0)");
    player.preview();
    show("moving-choose", player);
    player.tap_all(["pause", "map"]);
    player.open_from_map("sandbox");
    player.tap_all(["step(2)", "material(cable)"]);
    show("sandbox", player);

    player.tap_all(["pause", "map", "back"]);
    making(player, &mut show);

    // A player may come to the city before anything else.
    let player = &mut Player::new(None, [player.surface.width, player.surface.height]);
    player.taps_twice = true;
    city(player, &mut show);
}

pub fn city(player: &mut Player, show: &mut dyn FnMut(&str, &mut Player)) {
    player.wait(1.0);
    player.tap("city");
    show("city-new", player);
    player.tap("stack");
    (0..4).for_each(|_| player.drop_floor(0.0));
    show("city-stacking", player);
    player.stack_to_the_end();
    player.results();
    show("city-tower-results", player);
    player.tap("map");
    show("city-placing", player);
    player.tap("place");
    player.stack_for_the_city("homes");
    player.tap_spot("lots", 1);
    player.tap("place");
    player.wait(2.0);
    show("city-milestone", player);
    player.cheer();
    player.tap("shops");
    show("city-shops", player);

    player.inherit(&MOMENTS.bank_full);
    player.tap("goal");
    show("city-crossing", player);
    player.tap("design");
    show("city-bridge-tutorial", player);
    player.build_solution();
    player.tap("start");
    player.results();
    show("city-bridge-results", player);
    player.tap("map");
    player.cheer();
    player.tap_spot("bridges", 0);
    show("city-bridge", player);
    player.inherit(&MOMENTS.bridge_broken);
    player.tap("goal");
    show("city-broken", player);
    player.inherit(&MOMENTS.skyspans_open);
    player.tap_all(["fit", "hint"]);
    show("city-hint", player);
    player.tap("goal");
    show("city-skyspans", player);
    player.tap("skyspan-homes");
    show("city-skyspan-design", player);
    player.tap("map");
    player.inherit(&MOMENTS.skyspan_built);
    player.tap("fit");
    player.tap_spot("bridges", 0);
    show("city-skyspan", player);
    player.tap("menu");
    show("city-menu", player);
    player.tap("styles");
    show("city-styles", player);
    player.tap_all(["close", "share"]);
    show("city-share", player);
    player.paste(&MOMENTS.skyspan_built.to_code());
    show("city-visit", player);
}

pub fn making(player: &mut Player, show: &mut dyn FnMut(&str, &mut Player)) {
    player.tap("make");
    show("drafts-empty", player);
    player.tap("copylevel");
    show("drafts-copy", player);
    player.tap_all(["back", "new-tower"]);
    show("maker-tower", player);
    player.tap_all(["rules", "toweroptions"]);
    show("maker-tower-options", player);
    player.tap_all(["close", "back", "new-skyspan"]);
    show("maker-skyspan", player);
    player.tap_all(["back", "new-bridge"]);
    show("maker", player);
    player.tap("add");
    show("maker-parts", player);
    player.tap("scenery");
    show("maker-scenery", player);
    player.tap("add-scenery(bush)");
    for part in ["add-pier", "add-zone", "add-ship(liner)"] {
        player.tap("add");
        player.reach(part);
    }
    player.wait_for_camera();
    show("maker-chosen", player);
    let bank = player.pixel((-3.0, -2.5).into());
    player.tap_at(bank);
    player.tap("reshape");
    show("maker-reshaping", player);
    player.tap_all(["done", "problems"]);
    show("maker-problem", player);
    player.key(Key::Back);
    player.tap("rules");
    show("maker-rules", player);
    player.tap("materials");
    show("maker-materials", player);
    player.tap_all(["close", "rules", "schedule"]);
    show("maker-schedule", player);
    player.tap_all(["close", "undo", "undo", "undo", "rename"]);
    show("maker-name", player);
    player.tap_all(["close", "prove"]);
    player.proof();
    player.wait_for_camera();
    show("maker-proven", player);
    player.tap("share");
    player.wait(2.0);
    show("maker-share", player);
    player.tap("close");
    let code = player.shared_code();
    player.tap("test");
    show("maker-test", player);
    player.build_solution();
    player.tap("start");
    player.results();
    show("maker-test-won", player);
    player.tap("map");
    player.proof();
    player.tap("back");
    show("drafts", player);
    player.paste(&code);
    show("invitation", player);
    player.tap("accept");
    show("rival", player);
    player.tap("pause");
    show("rival-pause", player);
    let tower = player.level("houseboat");
    player.paste(&solution_code(&tower));
    player.wait(1.0);
    player.tap("stop");
    show("rival-tower", player);
}
