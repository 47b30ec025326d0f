mod levels;
mod refusals;

use super::*;
use crate::{
    beam::Beam,
    design::{Design, MAX_BEAMS},
    ending::{Cause, Ending},
    geometry::Point,
    level::{Site, TowerSite},
    material::Material,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

fn level() -> Level {
    Level {
        id: "highlands-cable-stays".into(),
        site: Site::Tower(TowerSite::default()),
        ..Level::default()
    }
}

const WIN: Verdict = Verdict {
    rules: Rules::CURRENT,
    ending: Ending::Won,
    stars: 3,
    goals: [true; 3],
    cost: 24_680,
    peak_load: 0.9,
    broken: 0,
    floors: 0,
    residents: 0,
    hash: 0,
    tick: 0,
};

fn encode(level: &Level, recording: &Recording) -> String {
    super::encode(level, recording, &WIN)
}

/// A Warren truss of 4 m panels whose joints are each moved by `nudge`.
fn truss(beams: usize, nudge: impl Fn(usize) -> (i32, i32)) -> Design {
    let joint = |i: usize| {
        let (dx, dy) = nudge(i);
        Point::new(i as i32 * 200 - 3000 + dx, i as i32 % 2 * 300 + dy)
    };
    let materials = [Material::Wood, Material::Road, Material::Wood, Material::Steel];
    (0..beams)
        .map(|i| Beam::new(joint(i / 2), joint(i / 2 + 1 + i % 2), materials[i % 4]))
        .collect()
}

fn building(design: Design) -> Recording {
    Recording { design, ..Recording::default() }
}

fn sample() -> Recording {
    Recording {
        design: truss(12, |_| (0, 0)),
        drops: vec![130, 633, 1140],
        relaxed: true,
        extras: 0,
        ..Recording::default()
    }
}

fn wrapped(code: &str, line_end: &str) -> String {
    let lines: Vec<_> = code.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
    lines.join(line_end)
}

#[test]
fn a_code_of_each_version_opens() {
    let version_1 = concat!(
        "SPIRE1BWj6jh1xjaKTwmwR32w1DHvYqXHq56YxKMkiNBzmKgs9NKTxZVfo",
        "EydZRAcKe4SG3VYgU3P4ujSgL8KJR32fQkXNjr5robFIN",
    );
    let version_2 = concat!(
        "SPIRE1MDQ7YWWa16KTwmwR32w1DHvYqXHq56bQJoHfGiX2qHz13xkR1BEK",
        "ndTk5EideCKkBa9iCxS5ewKKdhgbQ3Puntq13PNjY7dzuu23UHcFIN",
    );
    assert_eq!(encode(&level(), &sample()), version_2);
    let ram = Beam::new(Point::new(0, -200), Point::new(400, 0), Material::Ram).set_to(-35);
    let moving = Recording { design: vec![ram].into(), extras: 2, ..Recording::default() };
    let version_3 = concat!(
        "SPIRE1Wv58ML1BGcKTwmwR32w1DHvYqXHq56bQJoHfGiX2q",
        "Hz14T1vVqvSJ71XPmAL36Dyv2ybiuEVWu4t3RHFIN"
    );
    assert_eq!(encode(&level(), &moving), version_3);
    assert_eq!(decode(version_3).unwrap().recording, moving);
    for (code, rules, result) in
        [(version_1, Rules::FIRST, None), (version_2, Rules(2), Some(WIN.summary()))]
    {
        let shared = decode(code).unwrap();
        assert!(shared.form.fits(&level()));
        assert!(
            !shared.form.fits(&level().with_tower(TowerSite { lives: 1, ..TowerSite::default() }))
        );
        assert_eq!((shared.rules, shared.result), (rules, result));
        assert_eq!((shared.level_id, shared.recording), (level().id, sample()));
    }
}

#[test]
fn a_later_game_reads_every_earlier_word_and_an_earlier_game_names_a_later_one() {
    for today in [CODE, PLAY] {
        let later = Envelope { version: today.version + 1, ..today };
        let word = today.seal(b"contents");
        assert_eq!(later.open(word.as_bytes()), Ok((today.version, b"contents".into())));
        assert_eq!(
            today.open(later.seal(b"contents").as_bytes()),
            Err(EnvelopeError::NewerVersion)
        );
    }
    let later_rules = Verdict { rules: Rules(Rules::CURRENT.0 + 1), ..WIN };
    assert_eq!(
        decode(&super::encode(&level(), &sample(), &later_rules)),
        Err(CodeError::NewerVersion)
    );
}

#[test]
fn a_code_knows_when_its_result_has_changed() {
    let shared = decode(&encode(&level(), &sample())).unwrap();
    assert!(shared.kept_its_result(&WIN));
    assert!(!shared.kept_its_result(&Verdict {
        ending: Ending::Lost(Cause::Sank),
        stars: 0,
        ..WIN
    }));
    assert!(!shared.kept_its_result(&Verdict { cost: WIN.cost + 1, ..WIN }));
}

#[test]
fn a_code_opens_as_chat_and_mail_deliver_it() {
    let code = encode(&level(), &sample());
    assert!(code.bytes().all(|c| c.is_ascii_alphanumeric()));
    let page = link("https://example.org/SPIRE/?from=chat&x=1#old", &code);
    assert_eq!(page, format!("https://example.org/SPIRE/?from=chat&x=1#{code}"));
    for text in [
        format!("\u{feff}  {code} \r\n"),
        format!("“{code}”"),
        format!("```\n{code}\n```"),
        format!("I beat SPAN & SPIRE, FINALLY, 100%! Try {code}. Can you FINISH it?"),
        format!("[{}…]({page})", &code[..20]),
        format!("<{page}?utm_source=mail>"),
        format!("https://example.org/go?to=https%3A%2F%2Fexample.org%2F%23{code}&safe=1"),
        format!("On Monday, Sam wrote:\r\n> > {}\r\n> > Sam", wrapped(&page, "\r\n> > ")),
        wrapped(&code, " "),
        wrapped(&code, "=\n"),
        wrapped(&code, "%0D%0A%20"),
        wrapped(&code, "\u{200b}\u{ad}\u{a0}"),
    ] {
        assert_eq!(decode(&text).map(|shared| shared.recording), Ok(sample()), "{text}");
    }
}

#[test]
fn a_cut_code_is_called_cut() {
    let code = encode(&level(), &sample());
    for end in CODE.start.len()..code.len() {
        assert_eq!(decode(&code[..end]), Err(CodeError::Cut));
        assert_eq!(decode(&format!("Try {}... good luck", &code[..end])), Err(CodeError::Cut));
    }
    for start in 1..code.len() - 20 {
        assert_eq!(decode(&code[start..]), Err(CodeError::Cut));
    }
}

#[test]
fn every_slip_of_one_character_is_called_mistyped() {
    let code = encode(&level(), &sample());
    for at in CODE.start.len()..code.len() - CODE.end.len() {
        let (before, right, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
        let others = ('0'..='9').chain('A'..='Z').chain('a'..='z').map(String::from);
        for wrong in others.chain([String::new(), right.repeat(2)]).filter(|wrong| wrong != right) {
            assert_eq!(decode(&format!("{before}{wrong}{after}")), Err(CodeError::Mistyped));
        }
    }
}

#[test]
fn text_with_no_code_is_named() {
    for text in ["", "Hello! I am FINE.", "https://example.org/span-and-spire/#top"] {
        assert_eq!(decode(text), Err(CodeError::NotFound));
    }
}

#[test]
fn the_limits_hold_exactly() {
    let opened =
        |recording: &Recording| decode(&encode(&level(), recording)).map(|shared| shared.recording);
    let drops = |count| (0..count as u32).map(|n| n * 500 + n * n % 97).collect();
    let most = Recording {
        design: truss(MAX_BEAMS, |_| (0, 0)),
        drops: drops(MAX_DROPS),
        ..Recording::default()
    };
    assert!(encode(&level(), &most).len() < MAX_TEXT / 4);
    assert_eq!(opened(&most), Ok(most));
    assert_eq!(opened(&building(truss(MAX_BEAMS + 1, |_| (0, 0)))), Err(CodeError::TooLarge));
    assert_eq!(
        opened(&Recording { drops: drops(MAX_DROPS + 1), ..sample() }),
        Err(CodeError::TooLarge)
    );
    assert_eq!(decode(&"SPIREFIN".repeat(MAX_TEXT / 8)), Err(CodeError::Mistyped));
    assert_eq!(decode(&" ".repeat(MAX_TEXT + 1)), Err(CodeError::TooLarge));
}

#[test]
fn a_truss_on_the_grid_is_short() {
    assert_eq!(encode(&level(), &building(truss(100, |_| (0, 0)))).len(), 197);
}

fn any_recording() -> impl Strategy<Value = Recording> {
    let coordinate =
        || prop_oneof![-3..3, -5000..5000, any::<i32>(), Just(i32::MIN), Just(i32::MAX)];
    let point = || (coordinate(), coordinate()).prop_map(|(x, y)| Point::new(x, y));
    let beam = (point(), point(), select(&Material::ALL)).prop_map(Beam::from);
    let beam = (beam, any::<(i16, u8)>()).prop_map(|(beam, (amount, rests))| {
        match beam.material.is_moving_part() {
            true => Beam { setting: crate::beam::Setting { amount, rests }, ..beam },
            false => beam,
        }
    });
    // A design that a rest accepts has no beam twice.
    let rebuild = proptest::collection::btree_set(beam.clone(), 0..20).prop_map(Design::from_iter);
    let ticks = || vec(any::<u32>(), 0..8);
    let later = prop_oneof![Just((vec![], vec![])), (ticks(), vec(rebuild, 0..4))];
    (vec(beam, 0..20), ticks(), any::<(bool, u16)>(), later).prop_map(
        |(beams, drops, (relaxed, extras), (swaps, mut rebuilds))| {
            // The first keeps half of the beams that there were.
            let kept = std::collections::BTreeSet::from_iter(beams.iter().copied().step_by(2));
            rebuilds
                .first_mut()
                .into_iter()
                .for_each(|first| *first = Design::from_iter(kept.clone()));
            Recording { design: beams.into(), drops, relaxed, extras, swaps, rebuilds }
        },
    )
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_recording_comes_back(recording in any_recording(), id in ".{0,12}") {
        prop_assert_eq!(&Recording::from_text(&recording.to_text()).unwrap(), &recording);
        let shared = decode(&encode(&Level { id: id.clone(), ..level() }, &recording)).unwrap();
        prop_assert_eq!((shared.level_id, shared.recording), (id, recording));
    }

    #[test]
    fn a_freehand_truss_of_100_beams_fits(nudges in vec((-90..90, -150..150), 52)) {
        let length = encode(&level(), &building(truss(100, |i| nudges[i]))).len();
        prop_assert!(length <= 400, "{length}");
    }

    /// A tree is the worst that one connected design can be: every beam brings a new joint.
    #[test]
    fn a_scribble_of_100_beams_fits(
        strokes in vec((any::<Index>(), -280..280, -280..280, select(Material::PLAIN)), 100),
    ) {
        let mut joints = vec![Point::default()];
        let design = strokes.into_iter().map(|(from, dx, dy, material)| {
            let from = *from.get(&joints[joints.len().saturating_sub(3)..]);
            joints.push(Point::new(from.x + dx, from.y + dy));
            Beam::new(from, joints[joints.len() - 1], material)
        });
        let length = encode(&level(), &building(design.collect())).len();
        prop_assert!(length <= 600, "{length}");
    }

    #[test]
    fn noise_is_never_a_code(text in "(SPIRE|FIN|%|[1-9a-k]{0,20}|.){0,12}") {
        prop_assert!(decode(&text).is_err());
    }

    /// Damage under a fresh checksum reaches the layers that the checksum usually shields.
    #[test]
    fn whatever_opens_is_a_sound_play(
        recording in any_recording(),
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
        keep in any::<Option<Index>>(),
    ) {
        let mut bytes = CODE.open(encode(&Level::default(), &recording).as_bytes()).unwrap().1;
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(keep.map_or(bytes.len(), |keep| keep.index(bytes.len())));
        if let Ok(Shared { recording, .. }) = decode(&Envelope { version: PLAY.version, ..CODE }.seal(&bytes)) {
            prop_assert_eq!(Recording::from_text(&recording.to_text()).unwrap(), recording);
        }
    }
}
