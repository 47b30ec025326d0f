use crate::game_to_its_end;
use game::library::{Library, Shelf};
use serde_json::Value;
use std::{fs, io::Write, path::Path, process::Stdio};
use tempfile::tempdir;

const SCENE: &str = include_str!("../../../data/levels/uphill.rgs");

fn lines(home: &Path, args: &[&str], input: &str) -> Vec<Value> {
    let mut child = game_to_its_end(home)
        .args(args)
        .arg("--json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{args:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn verify_wins_every_level_and_each_code_replays_to_the_same_hash() {
    let home = tempdir().unwrap();
    let (levels, results) =
        (lines(home.path(), &["levels"], ""), lines(home.path(), &["verify"], ""));
    let count = Library::new(Default::default()).on(Shelf::Campaign).count();
    assert_eq!((levels.len(), results.len()), (count, count));
    let listed = |id: &str| levels.iter().find(|level| level["id"] == id).unwrap();
    assert_eq!(listed("lock-and-key")["uses"], serde_json::json!(["ram", "latch", "ship"]));
    assert!(listed("first-span")["budget"] == 1100 && listed("first-floors")["budget"].is_null());
    for (level, result) in levels.iter().zip(&results) {
        assert!(
            result["id"] == level["id"] && result["outcome"] == "won" && result["stars"] == 3,
            "{result}"
        );
        let link = format!(
            "Try this: <https://example.org/game/?from=chat#{}>!\r\n",
            result["code"].as_str().unwrap()
        );
        let replayed = &lines(home.path(), &["replay", "-"], &link)[0];
        assert!(
            ["id", "outcome", "stars", "hash"]
                .iter()
                .all(|&field| replayed[field] == result[field]),
            "{replayed}"
        );
        assert_eq!(replayed["same_rules"], true);
    }
}

#[test]
fn a_level_file_plays_the_same_under_any_name_and_line_end() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("côte à côte.rgs"), SCENE.replace('\n', "\r\n")).unwrap();
    let utf_16 =
        format!("\u{feff}{SCENE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(home.path().join("notepad.rgs"), utf_16).unwrap();
    let results = lines(home.path(), &["verify", "uphill", "côte à côte.rgs", "notepad.rgs"], "");
    assert_eq!(results[1], results[2]);
    // A file's code holds its level, and so plays where the file is not.
    let replay = |row: &Value| {
        lines(tempdir().unwrap().path(), &["replay", row["code"].as_str().unwrap()], "")
    };
    assert_eq!(replay(&results[0]), replay(&results[1]));
    assert_eq!(replay(&results[1])[0]["hash"], results[0]["hash"]);
    assert!(sim::code::decode(results[1]["code"].as_str().unwrap()).unwrap().level.is_some());
}

#[test]
fn a_released_code_replays_to_its_result() {
    let codes = include_str!("../../../game/tests/released/version-1/codes.jsonl");
    let mut then: Value = serde_json::from_str(codes.lines().next().unwrap()).unwrap();
    let code = then.as_object_mut().unwrap().remove("code").unwrap();
    then["same_rules"] = true.into();
    assert_eq!(lines(tempdir().unwrap().path(), &["replay", code.as_str().unwrap()], ""), [then]);
}

#[test]
fn clip_writes_a_gif_of_the_length_asked_for() {
    let home = tempdir().unwrap();
    let verified = lines(home.path(), &["verify", "uphill"], "");
    let code = verified[0]["code"].as_str().unwrap();
    let trimmed = ["clip", "-", "a.gif", "--start", "999", "--length", "1.5"];
    for (args, input, hundredths) in
        [(&["clip", code, "a.gif"][..], "", 600), (&trimmed, code, 150)]
    {
        let told = lines(home.path(), args, input);
        let bytes = fs::read(home.path().join("a.gif")).unwrap();
        assert!(told[0]["id"] == "uphill" && told[0]["bytes"] == bytes.len(), "{told:?}");
        let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
        assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), hundredths);
    }
}

#[test]
fn forces_prints_a_line_for_each_case() {
    let home = tempdir().unwrap();
    let truss = r#"{"nodes": [[0, 0], [4, 0], [4, 3]],
        "members": [{"a": 0, "b": 2, "EA": 1e6}, {"a": 1, "b": 2, "EA": 1e6}],
        "supports": [{"node": 0, "fix_x": true, "fix_y": true}, {"node": 1, "fix_x": true, "fix_y": true}],
        "cases": [{"loads": [{"node": 2, "fx": 4, "fy": 0}]}, {"loads": [{"node": 2, "fx": 0, "fy": -7}]}]}"#;
    fs::write(home.path().join("truss.json"), truss).unwrap();
    let cases = lines(home.path(), &["forces", "truss.json"], "");
    let forces = cases
        .iter()
        .flat_map(|case| case["forces"].as_array().unwrap())
        .map(|force| force.as_f64().unwrap());
    let errors: Vec<_> =
        forces.zip([5.0, -3.0, 0.0, -7.0]).map(|(force, exact)| (force - exact).abs()).collect();
    assert!(errors.len() == 4 && errors.iter().all(|&error| error < 0.01), "{cases:?}");
}

#[test]
fn every_failure_is_one_line_and_exit_code_one() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cut.rgs"), &SCENE[..SCENE.len() / 2]).unwrap();
    fs::write(home.path().join("notes.rgs"), "shopping list").unwrap();
    fs::write(home.path().join("new.rgs"), include_str!("../../../data/templates/bridge.rgs"))
        .unwrap();
    let no_vehicle = include_str!("../../../game/tests/released/version-1/scenes/my-bridge.rgs")
        .replace("8000-00000000000b", "8000-00000000000c");
    fs::write(home.path().join("idle.rgs"), no_vehicle).unwrap();
    let mut cases: Vec<(&[&str], &str)> = vec![
        (&["verify", "nowhere"], "no level called"),
        (&["verify", "gone.rgs"], "gone.rgs"),
        (&["verify", "cut.rgs"], "cut short"),
        (&["verify", "notes.rgs"], "not a level"),
        (&["verify", "new.rgs"], "no stored solution"),
        (&["verify", "idle.rgs"], "no goal"),
        (&["replay", "hello"], "no code"),
        (&["clip", "hello", "a.gif"], "no code"),
        (&["clip", "hello", "notes.rgs"], "must end in .gif"),
        (&["clip", "hello", "a.gif", "--length", "nan"], "out of range"),
        (&["forces", "notes.rgs"], "notes.rgs"),
        (&["forces"], "required"),
        (&["--lvel", "x"], "--lvel"),
    ];
    if cfg!(target_os = "linux") && crate::windows_program().is_none() {
        cases.push((&[], "no display"));
    }
    for (args, cause) in cases {
        let output = game_to_its_end(home.path()).args(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count()),
            (Some(1), 1),
            "{args:?}: {message}"
        );
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_within_a_second_and_half_a_gigabyte() {
    let home = tempdir().unwrap();
    for command in ["verify /dev/zero", "forces /dev/zero", "replay - </dev/zero"] {
        let capped = format!("ulimit -t 1; ulimit -d 500000; exec \"$0\" {command}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &capped, env!("CARGO_BIN_EXE_span-and-spire")]);
        let output = shell.env("SPAN_AND_SPIRE_HOME", home.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && message.contains("large"),
            "{command}: {message}"
        );
    }
}

#[test]
fn solve_and_daily_give_codes_that_replay_with_no_file() {
    let home = tempdir().unwrap();
    let run = |args: &[&str]| lines(home.path(), args, "");
    let listed = run(&["levels"]).into_iter().find(|level| level["id"] == "uphill").unwrap();
    let (fresh, best) = (run(&["solve", "--fresh", "uphill"]), run(&["solve", "uphill"]));
    assert!(best[0]["cost"].as_u64() <= listed["master"].as_u64());
    let daily = run(&["daily", " 2031-05-04\r"]);
    assert_eq!(daily[0]["id"], "daily-crossing-2031-05-04");
    assert_eq!((daily.len(), run(&["daily"]).len()), (2, 2));
    for result in [fresh, best, daily].concat() {
        let replayed = &run(&["replay", result["code"].as_str().unwrap()])[0];
        assert!(result["stars"] == 3 && replayed["hash"] == result["hash"], "{result}");
    }
    for (args, cause) in
        [(["daily", "2027-02-30"], "is not a date"), (["solve", "endless"], "is endless")]
    {
        let output = game_to_its_end(home.path()).args(args).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}
