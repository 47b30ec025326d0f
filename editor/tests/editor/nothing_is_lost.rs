use crate::{author::*, project};
use fyrox::gui::message::KeyCode;
use fyroxed_base::Message;
use game::scripts;
use std::fs;

const BANKS: &str = "levels/level-banks";

fn send(message: Message) -> Step {
    step(|editor| editor.message_sender.send(message))
}

#[test]
fn closing_asks_about_each_unsaved_scene() {
    for (answers, anchors_added) in
        [(["No", "Yes"], [0, 1]), (["Yes", "No"], [1, 0]), (["Yes", "Yes"], [1, 1])]
    {
        let (project, scenes) = (project(), [BANKS, "levels/uphill"]);
        let anchors = || scenes.map(|scene| saved(&project, scene).anchors().len());
        let before = anchors();
        let steps = vec![
            choose("anchor"),
            send(Message::LoadScene("data/levels/uphill.rgs".into())),
            choose("anchor"),
            send(Message::Exit { force: false }),
            press(answers[0]),
            wait(0.5),
            press(answers[1]),
            step(|_| ()),
        ];
        assert_eq!(work(&project, BANKS, steps), 1, "it closes after the second answer");
        assert_eq!([0, 1].map(|scene| anchors()[scene] - before[scene]), anchors_added);
    }
}

#[test]
fn undo_puts_a_deleted_node_back_in_its_place() {
    let project = project();
    let mut steps = Vec::new();
    let corner = select::<scripts::Corner>(1);
    let scenery = select::<scripts::Scenery>(0);
    for node in [corner, scenery] {
        let [whole, same] = [0, 1].map(|_| saved(&project, BANKS));
        steps.extend([node, key(KeyCode::Delete), check(move |level| assert_ne!(level, whole))]);
        steps.extend([ctrl(KeyCode::KeyZ), ctrl(KeyCode::KeyY), ctrl(KeyCode::KeyZ)]);
        steps.push(check(move |level| assert_eq!(level, same)));
    }
    assert_eq!(work(&project, BANKS, steps), 0);
}

#[test]
fn save_and_undo_work_after_a_menu_and_in_the_middle_of_a_text() {
    let project = project();
    let anchors = saved(&project, BANKS).anchors().len();
    let steps = vec![
        choose("anchor"),
        choose("anchor"),
        ctrl(KeyCode::KeyZ),
        select::<scripts::Level>(0),
        step(|_| ()),
        focus_text("Inspector", "Level Banks"),
        ctrl(KeyCode::KeyA),
        write("Typed"),
        ctrl(KeyCode::KeyS),
    ];
    work(&project, BANKS, steps);
    let level = saved(&project, BANKS);
    assert_eq!((level.name.as_str(), level.anchors().len()), ("Typed", anchors + 1));
}

#[test]
fn every_level_has_an_id_of_its_own() {
    let project = project();
    let levels = project.path().join("data/levels");
    let released = include_str!("../../../game/tests/released/version-1/scenes/my-bridge.rgs");
    let utf_16 =
        format!("\u{feff}{released}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(levels.join("old.rgs"), utf_16).unwrap();
    fs::copy(levels.join("uphill.rgs"), levels.join("copied.rgs")).unwrap();
    let steps = vec![
        ctrl(KeyCode::KeyS),
        send(Message::LoadScene("data/levels/copied.rgs".into())),
        ctrl(KeyCode::KeyS),
        focus_text("LevelPanel", ""),
        write("Ford"),
        press("New bridge"),
        step(|editor| {
            let id = editor.scenes.current_scene_entry_ref().id;
            editor
                .message_sender
                .send(Message::SaveScene { id, path: "data/levels/variant.rgs".into() });
        }),
    ];
    work(&project, "levels/old", steps);
    let id = |name| saved(&project, &format!("levels/{name}")).id;
    assert_eq!(id("old"), "old", "its codes and saves already go by its file's name");
    for name in ["copied", "ford", "variant"] {
        assert_eq!(id(name).strip_prefix(name).map(str::len), Some(7), "{}", id(name));
    }
    assert_eq!(saved(&project, "levels/ford").name, "Ford");
}

#[test]
fn the_editor_opens_on_the_last_level_while_that_is_there() {
    let last = |name: &'static str| {
        step(move |_| assert_eq!(editor::last_level(), std::path::Path::new(name)))
    };
    let steps = vec![
        open("levels/uphill"),
        open("prefabs/car"),
        last("data/levels/uphill.rgs"),
        step(|_| fs::remove_file("data/levels/uphill.rgs").unwrap()),
        last("data/levels/level-banks.rgs"),
    ];
    assert_eq!(work(&project(), "levels/houseboat", steps), 0);
}
