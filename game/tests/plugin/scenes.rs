//! Scene files as people hand them over.

use game::{
    scene::{MAX_BYTES, Reader, SceneError},
    words::Words,
};

const SCENE: &str = include_str!("../released/version-1/scenes/my-bridge.rgs");

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let reader = Reader::default();
    let clean = reader.level("a.rgs", SCENE.as_bytes()).unwrap();
    let spaced = SCENE.replace('\t', "  ").replace('\n', " \n");
    for text in [SCENE.replace('\n', "\r\n"), format!("\u{feff}{SCENE}"), format!("\n{spaced}\n\n")]
    {
        assert_eq!(reader.level("a.rgs", text.as_bytes()).as_ref(), Ok(&clean));
    }
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let reader = Reader::default();
    let error = |text: &str| reader.level("a.rgs", text.as_bytes()).unwrap_err();
    for length in (10..SCENE.trim_end().len()).step_by(997) {
        assert_eq!(error(&SCENE[..length]), SceneError::CutShort);
    }
    assert_eq!(error("{\"nodes\": []}"), SceneError::NotAScene);
    assert_eq!(error(&" ".repeat(MAX_BYTES + 1)), SceneError::TooLarge);
    assert!(matches!(error(&format!("FTAX:0;{}", "a[]{".repeat(100_000))), SceneError::Damaged(_)));
    assert_eq!(error(&SCENE.replace("Budget<", "Purse<")), SceneError::LostScripts(1));
    assert_eq!(
        error(&SCENE.replace("8000-000000000005", "8000-0000000000ff")),
        SceneError::LostScripts(1)
    );
    assert!(error(&SCENE.replace("Pace<f32:1>", "Pace<f32:NaN>")).words().starts_with("Car: "));
    assert!(
        error(include_str!("../../../data/prefabs/anchor.rgs")).words().contains("not a level")
    );
}

#[test]
fn a_scene_with_any_number_changed_is_refused_or_plays() {
    let (reader, mut random) = (Reader::default(), fastrand::Rng::with_seed(5));
    let numbers: Vec<_> = SCENE.match_indices("32:").map(|(at, _)| at + 3).collect();
    let mut played = 0;
    for _ in 0..600 {
        let start = *random.choice(&numbers).unwrap();
        let end = start + SCENE[start..].find([';', '>']).unwrap();
        let value = random
            .choice(["0", "1", "3", "-1", "900", "4294967295", "1e30", "NaN", "inf", ""])
            .unwrap();
        let text = format!("{}{value}{}", &SCENE[..start], &SCENE[end..]);
        match reader.level("a.rgs", text.as_bytes()) {
            Ok(level) => {
                let mut run =
                    sim::run::Run::new(level.into(), Default::default(), Default::default())
                        .unwrap();
                (0..20).for_each(|_| run.step());
                played += 1;
            }
            Err(error) => assert!(!error.words().contains('\n')),
        }
    }
    assert!((100..590).contains(&played), "{played}");
}

#[test]
fn a_level_with_no_goal_or_from_a_newer_game_is_refused_with_the_cause() {
    let error =
        |text: String| Reader::default().level("a.rgs", text.as_bytes()).unwrap_err().words();
    // The vehicle becomes a second flag.
    assert!(error(SCENE.replace("8000-00000000000b", "8000-00000000000c")).contains("no goal"));
    assert!(error(SCENE.replace("Brief<", "Format<u32:5>Brief<")).contains("newer version"));
}
