//! The city's rules, on the sample map.

use proptest::{prelude::*, test_runner::RngSeed};
use sim::{
    bot::Bot,
    city::{sample::small_map, *},
    code::CodeError,
    design::Design,
    engineer::shortcuts,
    level::{LevelError, TowerKind, TowerKind::*},
    run::{Options, Recording, Run},
};
use std::{cell::RefCell, sync::LazyLock};

/// The lots on land are numbered row by row:
///
/// ```text
/// P  0  1 ~~  2  3  4 ~  5  6
/// H  7  8 ==  9 10 11 = 12 13
/// . 14 15 ~~ 16 17 18 ~ 19  P
/// ```
const SKYSPAN: usize = 20;

fn put(city: &mut City, lot: usize, kind: TowerKind, residents: u32) -> Result<(), Refusal> {
    city.receive(Building::straight(kind, 8, residents));
    city.place(lot).inspect_err(|_| city.discard())
}

/// Each crossing's roads and trusses, the cheapest first.
static DESIGNS: LazyLock<[Vec<Design>; 2]> = LazyLock::new(|| {
    [0, 1].map(|crossing| {
        let mut all =
            shortcuts(&small_map().level(Project::Bridge(crossing), Rush::default()).into());
        all.sort_by_key(Design::cost);
        all
    })
});

fn test(city: &City, project: Project, design: &Design) -> Run {
    let options = Options { load_test: true, ..Options::default() };
    let mut run = Run::new(city.level(project).into(), design.clone(), options).unwrap();
    run.play_out();
    run
}

/// Builds the cheapest of those that passes.
fn bridge(city: &mut City, crossing: usize) {
    let project = city.standing_project(crossing);
    assert!(DESIGNS[crossing].iter().any(|it| city.finish(project, &test(city, project, it))));
}

/// With every kind open, and money to spare.
fn grown() -> City {
    let mut city = City::new(small_map());
    put(&mut city, 0, Homes, 20_000).unwrap();
    put(&mut city, 0, Homes, 100).unwrap();
    city
}

#[test]
fn a_tower_must_adjoin_each_lesser_kind_but_only_when_it_is_placed() {
    let mut city = City::new(small_map());
    assert!(
        matches!(put(&mut city, 1, Shops, 1), Err(Refusal::Locked(it)) if it.population == 450)
    );
    let city = &mut grown();
    assert_eq!(put(city, 8, Shops, 300), Err(Refusal::Lacks(Homes)), "corners do not adjoin");
    assert_eq!(put(city, 9, Homes, 100), Err(Refusal::CutOff(0)));
    assert_eq!(put(city, SKYSPAN, Homes, 100), Err(Refusal::OnBridge));
    put(city, 1, Shops, 300).unwrap();
    put(city, 15, Homes, 100).unwrap();
    put(city, 8, Offices, 500).unwrap();
    assert_eq!(put(city, 7, Spire, 900), Err(Refusal::Lacks(Shops)));
    put(city, 14, Shops, 300).unwrap();
    put(city, 7, Spire, 900).unwrap();
    put(city, 8, Homes, 50).unwrap();
    assert_eq!(city.population(), 100 + 300 + 100 + 300 + 900 + 50);
    assert_eq!([Homes, Offices].map(|kind| city.to_beat(kind)), [Some(50), Some(50)]);
    assert_eq!(city.to_beat(Spire), None);
}

#[test]
fn undo_gives_the_tower_back_and_takes_away_no_rent_or_milestone() {
    let city = &mut City::new(small_map());
    put(city, 0, Homes, 200).unwrap();
    put(city, 0, Homes, 500).unwrap();
    let money = city.money();
    city.undo();
    assert_eq!((city.population(), city.in_hand().map(Building::residents)), (200, Some(500)));
    assert_eq!((city.reached(), city.money(), city.can_undo()), (1, money, false));
    city.discard();
    assert_eq!((city.in_hand(), city.money()), (None, money));
    city.undo();
    assert_eq!(city.goal(), Goal::Place);
}

#[test]
fn rush_hour_is_the_very_level_and_a_failure_loses_nothing() {
    let city = &mut grown();
    bridge(city, 0);
    bridge(city, 1);
    let mut unwarned = city.clone();
    city.rate_bridges();
    let span = city.span(0).unwrap().clone();
    for (rush, holds) in [(span.holds, true), (span.holds.next().unwrap(), false)] {
        let level = city.map().level(Project::Bridge(0), rush).into();
        let verdict = Run::new(level, span.design.clone(), Options::default()).unwrap().play_out();
        assert_eq!(verdict.won() && verdict.broken == 0, holds);
    }

    let most = span.holds.most_commuters().unwrap();
    assert_eq!([most, most + 1].map(|more| city.would_break(2, more)), [None, Some(0)]);
    for city in [&mut *city, &mut unwarned] {
        put(city, 2, Homes, most - 10).unwrap();
        put(city, 12, Homes, 11).unwrap();
        assert_eq!([0, 1].map(|it| city.commuters(it)), [most + 1, 11]);
        assert_eq!((city.bridge_state(0), city.goal()), (BridgeState::Broken, Goal::Mend(0)));
        assert_eq!((city.population(), city.buildings().count()), (100, 3));
    }
    let purse = city.purse(0);
    bridge(city, 0);
    assert_eq!((city.population(), city.purse(0)), (101 + most, purse));
}

#[test]
fn a_bridge_that_cannot_be_paid_for_waits_for_the_rent() {
    let city = &mut City::new(small_map());
    put(city, 0, Homes, 10).unwrap();
    let (dearest, money) = (DESIGNS[0].last().unwrap(), city.money());
    assert!(city.finish(Project::Bridge(0), &test(city, Project::Bridge(0), dearest)));
    assert_eq!((city.goal(), city.build(0)), (Goal::Save(0, dearest.cost() - money), false));
    city.receive(Building::straight(Homes, 8, (dearest.cost() - money) / tuning::RENT));
    city.discard();
    assert_eq!((city.goal(), city.build(0), city.money()), (Goal::Build(0), true, 0));
}

#[test]
fn a_skyspan_adjoins_both_banks_counts_double_and_weighs_on_every_later_test() {
    let city = &mut grown();
    let (project, strong) = (Project::Skyspan(0, Homes), DESIGNS[0].last().unwrap());
    assert!(!city.finish(project, &test(city, project, strong)), "a load test raises no tower");
    let plan = Recording { design: strong.clone(), ..Recording::default() };
    let mut run = Bot::new(0.0).play(city.level(project).into(), &plan, 0).unwrap();
    let residents = run.play_out().residents;
    assert!(city.finish(project, &run));
    assert_eq!((city.population(), city.commuters(0)), (100 + 2 * residents, 0));
    assert_eq!(city.skyspan(0).unwrap().storeys().count(), 8);
    assert_eq!([8, 16].map(|lot| city.allows(lot, Shops)), [Ok(()); 2]);

    let unloaded = Project::Bridge(0);
    assert!(!city.finish(unloaded, &test(city, unloaded, strong)));
    assert!(city.finish(project, &test(city, project, strong)));
    assert_eq!(city.residents(SKYSPAN), 2 * residents);

    // A poorer one is the player's to take or leave.
    let span = city.span(0).unwrap().clone();
    city.propose(0, Proposal { span, tower: Some(Building::straight(Homes, 8, 1)) });
    assert_eq!((city.residents(SKYSPAN), city.shortfall(0)), (2 * residents, Some(0)));
    assert_ne!(city.goal(), Goal::Build(0));
}

#[test]
fn every_level_of_any_crossing_is_sound() {
    use strum::VariantArray;
    for (&footing, span) in
        Footing::VARIANTS.iter().flat_map(|it| SPANS.step_by(11).map(move |span| (it, span)))
    {
        let mut plan = MapPlan::from(small_map());
        plan.crossings[0] = CrossingPlan { span, footing, ..plan.crossings[0] };
        let map = CityMap::try_from(plan).unwrap();
        for (project, rush) in map.projects().flat_map(|it| Rush::all().map(move |rush| (it, rush)))
        {
            let level = map.level(project, rush);
            let errors = Vec::from_iter(level.diagnostics().into_iter().map(|it| it.error));
            assert_eq!(errors, [LevelError::NoName], "{project}, {footing:?}, {span} m");
            assert_eq!(Rush::on(&level), project.crossing().map(|_| rush));
        }
    }
}

#[test]
fn a_code_holds_what_stands_and_names_what_is_wrong_with_it() {
    let city = &mut grown();
    bridge(city, 0);
    city.receive(Building::straight(Homes, 8, 77));
    let code = city.to_code();
    let wrapped =
        Vec::from_iter(code.as_bytes().chunks(50).map(String::from_utf8_lossy)).join("\r\n> ");
    let seen = City::from_code(&format!("\u{feff}Come and see! {wrapped}.")).unwrap();
    assert!(seen.buildings().eq(city.buildings()));
    assert_eq!((seen.map(), seen.span(0), seen.in_hand()), (city.map(), city.span(0), None));
    assert_eq!(City::from_code(&code[..200]), Err(CodeError::Cut));
    assert_eq!(City::from_code(&[&code[..100], &code[101..]].concat()), Err(CodeError::Mistyped));
    assert!(is_code(&code[..200]) && is_code(&code[200..]));
}

#[test]
fn no_number_in_a_stored_city_can_make_it_panic() {
    let city = &mut grown();
    bridge(city, 0);
    put(city, 2, Homes, 300).unwrap();
    let json = serde_json::to_string(city).unwrap();
    let starts = json
        .char_indices()
        .filter(|&(at, it)| it.is_ascii_digit() && json[..at].ends_with([':', '[', ',', '"']));
    let mut opened = 0;
    for (at, _) in starts {
        let end = at + json[at..].find(|it: char| !it.is_ascii_digit()).unwrap();
        for number in ["0", "1", "99", "2147483647", "4294967295"] {
            let Ok(mut city) =
                serde_json::from_str::<City>(&[&json[..at], number, &json[end..]].concat())
            else {
                continue;
            };
            opened += 1;
            Planner::for_player(&city).plan(&city);
            _ = (
                put(&mut city, 3, Homes, 1),
                city.goal(),
                city.money(),
                city.level(Project::Bridge(0)),
            );
            city.undo();
        }
    }
    assert!(opened > 50, "{opened}");
}

#[derive(Clone, Debug)]
enum Choice {
    Stack(usize, u32),
    Place(usize),
    Discard,
    Undo,
    Design(usize, usize),
    Build(usize),
    Withdraw(usize),
}

fn any_choice() -> impl Strategy<Value = Choice> {
    prop_oneof![
        6 => (0..4usize, 1..700u32).prop_map(|(kind, residents)| Choice::Stack(kind, residents)),
        12 => (0..22usize).prop_map(Choice::Place),
        1 => Just(Choice::Discard),
        1 => Just(Choice::Undo),
        3 => (0..2usize, 0..8usize).prop_map(|(crossing, design)| Choice::Design(crossing, design)),
        1 => (0..2usize).prop_map(Choice::Build),
        1 => (0..2usize).prop_map(Choice::Withdraw),
    ]
}

fn choose(city: &mut City, choice: &Choice) {
    match *choice {
        Choice::Stack(kind, residents) if city.to_beat(TowerKind::ALL[kind]).is_some() => {
            city.receive(Building::straight(TowerKind::ALL[kind], 8, residents));
        }
        Choice::Stack(..) => {}
        Choice::Place(lot) => _ = city.place(lot),
        Choice::Discard => city.discard(),
        Choice::Undo => city.undo(),
        Choice::Design(crossing, design) => {
            let (project, designs) = (Project::Bridge(crossing), &DESIGNS[crossing]);
            city.finish(project, &test(city, project, &designs[design % designs.len()]));
        }
        Choice::Build(crossing) => _ = city.build(crossing),
        Choice::Withdraw(crossing) => city.withdraw(crossing),
    }
}

thread_local! {
    static DRAWINGS: RefCell<Drawings> = RefCell::default();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// There is always a move that earns money, and the bot can finish the map from wherever it is left.
    #[test]
    fn no_choices_leave_a_city_stuck(choices in prop::collection::vec(any_choice(), 0..150)) {
        let mut city = City::new(small_map());
        for choice in &choices {
            let wealth = |city: &City| city.purse(0) + city.purse(1) - city.money();
            let before = (wealth(&city), city.reached());
            choose(&mut city, choice);
            prop_assert!(wealth(&city) >= before.0 && city.reached() >= before.1);
            prop_assert!(city.to_beat(Homes).is_some());
        }
        let city = DRAWINGS.with_borrow_mut(|drawings| {
            let mut mayor = Mayor::new(city, 0.04, 0, drawings);
            mayor.planner.builds_skyspans = false;
            mayor.play_until(|it| it.tally.finished.is_some());
            mayor.city
        });
        prop_assert_eq!(city.next_milestone(), None, "{:?} at {}", city.goal(), city.population());
    }
}
