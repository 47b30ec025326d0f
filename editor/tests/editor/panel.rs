//! Each thing that the Level panel can ask for.

use crate::{author::*, project};
use fyrox::gui::{message::KeyCode, text::Text};
use fyroxed_base::Message;
use game::{scripts, words::LEVEL_WORDS};
use std::fs;

const BANKS: &str = "levels/level-banks";

#[test]
fn parts_scenery_corners_and_flags_are_added_as_instances_and_undone() {
    let project = project();
    let [before, same] = [0, 1].map(|_| saved(&project, BANKS));
    let mut steps = vec![
        choose("terrain"),
        select::<scripts::Corner>(0),
        press("Add corner"),
        press("Add scenery"),
        press("cactus"),
        choose("passing ferry"),
        select::<scripts::Vehicle>(0),
        choose("flag"),
        says("Flag: the game ignores a Flag that is not its Vehicle's first"),
        step(|editor| {
            let parts = root(editor).tree().filter(|it| it.node().has_scripts_assigned());
            assert_eq!(parts.filter(|it| it.node().resource().is_none()).count(), 1);
        }),
        check(move |level| {
            let (old, new) = (&before.terrain[0].outline, &level.terrain[0].outline);
            assert_eq!(new[..3], [old[0], old[0].move_towards(old[1], 3.0), old[1]]);
            assert_eq!(level.terrain[before.terrain.len()].outline.len(), 4);
            let added = level.scenery[before.scenery.len()..].iter().map(|prop| &prop.picture);
            assert_eq!(Vec::from_iter(added), ["cactus", "ferry"]);
        }),
    ];
    // Two of them are selections.
    steps.extend((0..7).map(|_| ctrl(KeyCode::KeyZ)));
    steps.push(check(move |level| assert_eq!(level, same)));
    assert_eq!(work(&project, BANKS, steps), 0);
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_do_first() {
    let steps = vec![
        says("The solution wins"),
        press("Add corner"),
        says("Click one of the terrain's white corners first."),
        choose("flag"),
        says("Click the flag's vehicle first."),
        press("Duplicate"),
        says("Click something first."),
        press("Keep last win"),
        says("Press Play and win the level first."),
        press("New tower"),
        says("Type the new level's name first."),
        focus_text("LevelPanel", ""),
        write("Uphill"),
        press("New tower"),
        says("That name is taken, by data/levels/uphill.rgs."),
        step(|editor| assert!(editor.scenes.first_unsaved_scene().is_none())),
    ];
    assert_eq!(work(&project(), BANKS, steps), 0);
}

#[test]
fn a_problem_selects_its_node() {
    let steps = vec![
        choose("water"),
        select::<scripts::Level>(0),
        says("Water: a level has only one of these"),
        pick_problem(0),
        step(|editor| {
            let second = root(editor).all::<scripts::Water>().nth(1).unwrap().0.handle;
            let selected = editor.scenes.current_scene_entry_ref().selection.as_graph();
            assert_eq!(selected.unwrap().nodes(), [second]);
        }),
    ];
    assert_eq!(work(&project(), BANKS, steps), 0);
}

#[test]
fn the_last_win_is_kept_and_sets_the_budget_or_the_stars() {
    for (scene, old, new) in [
        (BANKS, "Budget[Value<u32:", "Budget[Value<u32:1>Was<u32:"),
        ("levels/houseboat", "ThreeStars[Value<u32:", "ThreeStars[Value<u32:9"),
    ] {
        let project = project();
        let (whole, file) =
            (saved(&project, scene), project.path().join(format!("data/{scene}.rgs")));
        let text = fs::read_to_string(&file).unwrap();
        fs::write(&file, text.replace(&whole.solution, "").replace(old, new)).unwrap();
        assert_ne!(saved(&project, scene).site, whole.site);
        let win = whole.solution.clone();
        let steps = vec![
            says("No solution yet"),
            press("Use suggestion"),
            says("Keep a winning solution first."),
            step(move |_| fs::write(".play/last-win.txt", win).unwrap()),
            press("Keep last win"),
            says("The solution wins with 2 of 3 stars"),
            press("Use suggestion"),
            says("The solution wins with 3 of 3 stars"),
            ctrl(KeyCode::KeyS),
        ];
        assert_eq!(work(&project, scene, steps), 0);
        assert_eq!(saved(&project, scene).solution, whole.solution);
    }
}

#[test]
fn a_changed_prefab_changes_a_level_and_its_words_follow_a_save() {
    let project = project();
    let car = project.path().join("data/prefabs/car.rgs");
    fs::write(
        &car,
        fs::read_to_string(&car).unwrap().replace("Pace[Value<f32:1>", "Pace[Value<f32:1.5>"),
    )
    .unwrap();
    let steps = vec![
        select::<scripts::Level>(0),
        step(|_| ()),
        focus_text("Inspector", "Level Banks"),
        ctrl(KeyCode::KeyA),
        write("Low {Tide}\\"),
        ctrl(KeyCode::KeyS),
        step(|editor| editor.message_sender.send(Message::ForceSync)),
    ];
    assert_eq!(work(&project, BANKS, steps), 0);
    let level = saved(&project, BANKS);
    assert_eq!((level.traffic()[0].pace, level.name.as_str()), (1.5, "Low {Tide}"));
    let words = fs::read_to_string(project.path().join(LEVEL_WORDS)).unwrap();
    assert!(words.contains("level-level-banks-name = Low {\"{\"}Tide{\"}\"}\n"));
}

#[test]
fn moving_parts_and_a_schedule_are_added_with_their_problems_and_saved() {
    let project = project();
    let mut steps = vec![choose("opening"), says("Opening: the level has no ram, winch or latch")];
    steps.extend(["ram", "winch", "spring", "latch", "ballast", "closing"].map(choose));
    steps.extend(["ship", "airship", "quake", "gale"].map(choose));
    steps.extend([
        check(|level| {
            let (_, ship) = level.schedule().iter().find_map(|it| it.ship()).unwrap();
            assert_eq!(Some(ship.at.y), level.water);
        }),
        choose("stop"),
        says("Click the stop's vehicle first."),
        select::<scripts::Vehicle>(0),
        choose("stop"),
        ctrl(KeyCode::KeyS),
    ]);
    assert_eq!(work(&project, BANKS, steps), 0);
    let level = saved(&project, BANKS);
    assert_eq!(
        sim::mechanics::used_by(&level),
        ["ram", "winch", "latch", "ballast", "spring", "ship", "quake", "gale"]
    );
    assert_eq!(
        (level.steps(), level.traffic()[0].stop.map(|stop| stop.until)),
        (vec![0, 1, 2, 3], Some(2))
    );
    assert!(
        level
            .prebuilt()
            .iter()
            .all(|part| *part == sim::beam::Beam::new(part.a, part.b, part.material))
    );
}

#[test]
fn solve_finds_a_solution_a_master_and_a_challenge_and_can_be_stopped() {
    let project = project();
    let (whole, file) = (saved(&project, BANKS), project.path().join(format!("data/{BANKS}.rgs")));
    let proofs = [whole.solution, whole.master.unwrap().proof, whole.challenge.unwrap().proof];
    let text =
        proofs.iter().fold(fs::read_to_string(&file).unwrap(), |text, it| text.replace(it, ""));
    fs::write(&file, text.replace("Budget[Value<u32:", "Budget[Value<u32:1>Was<u32:")).unwrap();
    let steps = vec![
        says("No solution yet"),
        press("Solve"),
        says("Solving: "),
        press("Solve"),
        says("The Engineer has stopped."),
        press("Solve"),
        says("The solution wins with 2 of 3 stars"),
        press("Use suggestion"),
        says("The solution wins with 3 of 3 stars"),
        ctrl(KeyCode::KeyS),
    ];
    assert_eq!(work(&project, BANKS, steps), 0);
    let level = std::sync::Arc::new(saved(&project, BANKS));
    let proven = sim::engineer::Mastery::proven(&level);
    let ratio = f64::from(level.bridge().unwrap().budget.unwrap())
        / f64::from(proven.master.unwrap().figure);
    assert!(proven.challenge.is_some() && (1.2..=1.35).contains(&ratio), "{ratio}");
}

#[test]
fn the_inspector_can_edit_every_field_of_the_scripts_that_have_choices() {
    let all_editable = || {
        step(|editor| {
            let nodes = editor.engine.user_interfaces.first().nodes().iter();
            let texts = Vec::from_iter(nodes.filter_map(|node| Some(node.cast::<Text>()?.text())));
            assert!(texts.iter().any(|text| text == "Script"));
            assert_eq!(texts.iter().find(|text| text.contains("Editor Is Missing")), None);
        })
    };
    let selections = [
        select::<scripts::Level>(0),
        select::<scripts::Bridge>(0),
        select::<scripts::Vehicle>(0),
        choose("ship"),
        choose("ram"),
    ];
    let steps = selections.into_iter().flat_map(|it| [it, step(|_| ()), all_editable()]);
    assert_eq!(work(&project(), BANKS, steps.collect()), 0);
}

#[test]
fn an_anchor_scenery_and_a_pier_are_added_where_they_make_no_problem() {
    let mut steps = Vec::from(["anchor", "terrain", "anchor", "anchor"].map(choose));
    steps.extend([press("Add scenery"), press("bench"), press("Add scenery"), press("bench")]);
    steps
        .push(check(|level| assert_eq!((level.anchors().len(), level.diagnostics()), (7, vec![]))));
    assert_eq!(work(&project(), BANKS, steps), 0);
}

#[test]
fn the_panel_shows_the_budget_or_the_stars_of_the_level_that_is_open() {
    let project = project();
    let budget = saved(&project, BANKS).bridge().unwrap().budget.unwrap();
    let [two, three] = saved(&project, "levels/houseboat").tower().unwrap().star_residents;
    let steps = vec![
        says(format!("Budget ${budget}.").leak()),
        open("levels/houseboat"),
        says(format!("Stars at {two} and {three} residents.").leak()),
        open("levels/sandbox"),
        says("No budget."),
        open("levels/the-ski-bus"),
        says("First purse $"),
    ];
    assert_eq!(work(&project, BANKS, steps), 0);
}

#[test]
fn a_deleted_level_node_frame_or_flag_is_put_back_as_its_problem_says() {
    let project = project();
    let before = saved(&project, BANKS);
    let steps = vec![
        select::<scripts::Level>(0),
        key(KeyCode::Delete),
        says("the scene has no Level script"),
        choose("level"),
        says("None."),
        check(move |level| assert_eq!(level, before)),
        select::<scripts::CameraFrame>(0),
        key(KeyCode::Delete),
        says("the scene has no camera frame"),
        choose("camera frame"),
        says("None."),
        select::<scripts::Flag>(0),
        key(KeyCode::Delete),
        says("Car: the vehicle has no flag: select it"),
        pick_problem(0),
        choose("flag"),
        check(|level| assert_eq!(level.traffic()[0].flag.x, level.traffic()[0].start.x + 4.0)),
    ];
    assert_eq!(work(&project, BANKS, steps), 0);
}
