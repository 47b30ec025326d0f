use crate::{data, files, project};
use game::{library::Library, scene::Reader, words::LEVEL_WORDS};
use std::{fs, path::Path, process::Command};

#[test]
fn every_scene_survives_the_editor_and_a_damaged_one_is_left_alone() {
    let (data, project) = (data(), project());
    let copy = project.path().join("data");
    for file in files(&data).iter().filter(|file| file.extension().is_some_and(|end| end == "rgs"))
    {
        // The blank lines show afterwards which scenes the editor really wrote.
        fs::write(copy.join(file), fs::read_to_string(data.join(file)).unwrap() + "\n\n\n")
            .unwrap();
    }
    let damaged =
        fs::read_to_string(data.join("templates/bridge.rgs")).unwrap().replace("Budget[", "Purse[");
    fs::write(copy.join("templates/bridge.rgs"), &damaged).unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_editor"))
        .arg("--resave")
        .current_dir(&project)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 of the scripts in"));
    assert_eq!(fs::read_to_string(copy.join("templates/bridge.rgs")).unwrap(), damaged);

    let stale = "run `cargo xtask editor --resave` and commit what it writes";
    assert_eq!(files(&copy), files(&data), "{stale}");
    for record in ["data/resources.registry", LEVEL_WORDS] {
        let text = |data: &Path| {
            fs::read_to_string(data.join("..").join(record)).unwrap().replace('\r', "")
        };
        assert_eq!(text(&copy), text(&data), "{stale}");
    }

    let reader = Reader::default();
    let levels = files(&data).into_iter().filter(|file| {
        file.starts_with("levels") && file.extension().is_some_and(|end| end == "rgs")
    });
    for file in levels {
        let [before, after] = [&data, &copy].map(|folder| fs::read(folder.join(&file)).unwrap());
        assert!(!after.ends_with(b"\n\n\n"), "{file:?} was not saved");
        assert_eq!(
            reader.level("a", &after).unwrap(),
            reader.level("a", &before).unwrap(),
            "{file:?}"
        );
    }
    for map in Library::new(Reader::default()).city_maps() {
        let after = fs::read(copy.join(format!("cities/{}.rgs", map.plan().id))).unwrap();
        assert!(!after.ends_with(b"\n\n\n"), "{} was not saved", map.plan().id);
        assert_eq!(reader.open(&after).unwrap().city_map("a").as_ref(), Ok(map));
    }
}
