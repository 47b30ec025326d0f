//! What players and authors stored with released versions opens whole, and keeps its results.

use crate::player::{Player, RELEASED, released_store};
use game::{library::Library, scene::Reader};
use platform::Arrival;
use saves::{LevelId, Saves};
use serde_json::{Value, json};
use sim::{
    code::{self, Shared},
    ending::Ending,
    level::Level,
    run::{Recording, Run},
};
use std::{fs, rc::Rc, sync::Arc};

fn lines(file: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{RELEASED}/{file}")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What `verify --json` printed for a run.
fn result(level: Arc<Level>, shared: &Shared, code: &Value) -> Value {
    let run = Run::new(level.clone(), shared.recording.design.clone(), shared.options());
    let verdict = run.unwrap().finish(&shared.recording);
    assert!(shared.kept_its_result(&verdict));
    json!({
        "id": level.id,
        "code": code,
        "outcome": if verdict.won() { "won" } else { "lost" },
        "cause": if let Ending::Lost(cause) = verdict.ending { json!(cause) } else { Value::Null },
        "stars": verdict.stars,
        "cost": verdict.cost,
        "floors": verdict.floors,
        "residents": verdict.residents,
        "hash": format!("{:016x}", verdict.hash),
    })
}

#[test]
fn every_code_keeps_its_result() {
    let mut library = Library::new(Reader::default());
    let codes = ["codes.jsonl", "../version-3/codes.jsonl"].map(lines);
    assert_eq!(codes.each_ref().map(Vec::len), [48, 56]);
    for then in codes.concat() {
        let shared = code::decode(then["code"].as_str().unwrap()).unwrap();
        assert_eq!(result(library.form_of(&shared).unwrap().level, &shared, &then["code"]), then);
    }
}

#[test]
fn every_scene_opens_and_plays_its_solution_and_its_code() {
    let scenes = lines("scenes.jsonl");
    assert_eq!(scenes.len(), 5);
    for then in scenes {
        let file = format!("{RELEASED}/scenes/{}.rgs", then["id"].as_str().unwrap());
        let level = Reader::default().level(&file, &fs::read(&file).unwrap()).unwrap();
        let shared = code::decode(then["code"].as_str().unwrap()).unwrap();
        assert!(shared.form.fits(&level) && level.scenery.len() > 5);
        assert_eq!(Recording::from_text(&level.solution).as_ref(), Ok(&shared.recording));
        assert_eq!(result(level.into(), &shared, &then["code"]), then);
    }
}

#[test]
fn a_scene_from_before_moving_parts_is_the_same_level() {
    let (reader, library) = (Reader::default(), Library::new(Reader::default()));
    let then = reader.level("a", include_bytes!("../released/version-2/the-ruin.rgs")).unwrap();
    let today = library.form(library.get(&LevelId::built_in("the-ruin")).unwrap());
    assert_eq!(then.fingerprint(), today.fingerprint);
}

/// Holds the saves to what the released files say, field by field.
fn assert_whole(saves: &mut Saves) {
    let mut library = Library::new(Reader::default());
    library.locate(&format!("{RELEASED}/scenes/my-bridge.rgs"), saves).unwrap();
    let play = |text: &Value| Recording::from_text(text.as_str().unwrap()).unwrap();
    let mut checked = 0;
    for file in fs::read_dir(format!("{RELEASED}/saves")).unwrap() {
        let then: Value = serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        let Ok(id) = serde_json::from_value::<LevelId>(then["level"].clone()) else { continue };
        checked += 1;
        if then["slots"].is_array() {
            let lists = ["slots", "spares"].map(|list| then[list].as_array());
            let stored = lists.into_iter().flatten().flatten().filter(|text| !text.is_null());
            let listed = saves.designs(&id).into_iter().map(|saved| saved.beams.unwrap().read());
            assert_eq!(Vec::from_iter(listed), Vec::from_iter(stored.map(play)), "{id}");
            continue;
        }
        let (form, best) = library.best_run(library.get(&id).unwrap(), saves).unwrap();
        let (record, bests) = (saves.record(&id), saves.bests(&form));
        assert_eq!(
            json!([record.stars(), record.failures]),
            json!([then["stars"], then["failures"]])
        );
        assert_eq!(best.recording, play(&then["best_play"]), "{id}");
        let replayed = result(form.level.clone(), &best, &Value::Null);
        let replayed = json!([replayed["stars"], replayed["residents"], replayed["cost"]]);
        assert_eq!(replayed, then["best_play_result"], "{id}");
        if record.won() || form.level.is_endless() {
            let now = json!([
                bests.lowest_cost,
                bests.lowest_peak,
                bests.residents,
                bests.floors,
                bests.scores
            ]);
            let fields = ["lowest_cost", "lowest_peak", "best_residents", "best_floors", "scores"];
            assert_eq!(now, json!(fields.map(|field| &then[field])), "{id}");
        }
    }
    assert_eq!(checked, 150);
    assert_eq!(saves.record(&LevelId::built_in("first-span")).goals, [true, false, true]);
    assert!(saves.tutorial_done(&LevelId::built_in("first-floors")));
    assert_eq!(Vec::from_iter(saves.drain_notices()), []);
}

#[test]
fn the_save_folder_and_its_export_open_whole_and_travel_on() {
    let mut opened = Saves::open(released_store());
    assert_whole(&mut opened);
    let settings = *opened.settings();
    assert_eq!((settings.music, settings.ui_size, settings.window), (0.35, 1.2, Some([1000, 700])));
    assert_eq!(opened.chosen_design(&LevelId::built_in("bell-ropes")), 3);

    for export in
        [fs::read_to_string(format!("{RELEASED}/export.txt")).unwrap(), opened.export().unwrap()]
    {
        let store = Rc::new(platform::Memory::default());
        Saves::open(store.clone()).import(export.as_bytes()).unwrap();
        assert_whole(&mut Saves::open(store));
    }
}

#[test]
fn a_returning_player_finds_every_design_and_their_custom_level() {
    let player = &mut Player::with_store(Some("level-banks"), [844, 390], released_store());
    assert_eq!(player.design(), player.solution());
    player.tap_all(["tools", "designs"]);
    assert_eq!(player.listed_designs(), ["design(1)", "design(2)", "design(3)", "design(4)"]);

    // The level was never stored, so they download it again, under the name that a browser gives.
    let bytes = fs::read(format!("{RELEASED}/scenes/my-bridge.rgs")).unwrap();
    player.receive(Arrival::File { name: "my-bridge (1).rgs".into(), bytes });
    assert_eq!(player.play()["level"], "custom:my-bridge");
    assert_eq!(player.design(), player.solution());
}

#[test]
fn a_released_draft_and_its_code_keep_their_level() {
    let read = |file| fs::read_to_string(format!("{RELEASED}/../version-5/{file}")).unwrap();
    let carried = code::decode(&read("made.code")).unwrap().level.unwrap();
    let player = &mut Player::new(None, [390, 844]);
    player.paste(&read("export.txt"));
    player.tap_all(["make", "draft(0)"]);
    assert_eq!((player.draft(), &player.maker()["proven"]), (carried.clone(), &true.into()));
    assert_eq!(Reader::default().level("", read("made.rgs").as_bytes()).unwrap(), carried);
}

#[test]
fn a_released_city_and_its_code_keep_their_towers_and_a_bridge_that_still_holds() {
    let read = |file| fs::read_to_string(format!("{RELEASED}/../version-6/{file}")).unwrap();
    let player = &mut Player::new(None, [390, 844]);
    player.paste(&read("export.txt"));
    player.tap("city");
    assert_eq!(
        (&player.city()["population"], &player.city()["money"]),
        (&10_763.into(), &12_603.into())
    );
    let city = sim::city::City::from_code(&read("city.code")).unwrap();
    assert!(city.buildings().eq(player.other_window().city().unwrap().buildings()));

    let (span, options) =
        (city.span(0).unwrap(), sim::run::Options { load_test: true, ..<_>::default() });
    let level = city.map().level(city.standing_project(0), span.holds);
    let verdict =
        sim::run::Run::new(level.into(), span.design.clone(), options).unwrap().play_out();
    assert!(verdict.won() && verdict.broken == 0);
}
