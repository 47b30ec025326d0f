//! The processor time of each feature through the plugin's own inputs: the input, the save, the
//! simulation and the painting, but not the drawing.

use crate::{
    Times,
    rig::player::{FINGER, Player, code_of, solution_code},
};
use game::{
    input::{Input, Key},
    library::Shelf,
    scene::{Nodes, SceneView},
    scripts::Placed,
};
use glam::{DVec2, Vec2};
use paint::{Camera, Canvas, Moment, RunMarks, Shown, Stage};
use platform::Memory;
use saves::{LevelForm, LevelId, Saves};
use sim::{
    beam::Beam,
    bot,
    design::Design,
    engineer::shortcuts,
    geometry::Point,
    level::Level,
    material::Material,
    run::{Recording, Run, perform},
    scenes::Scene,
};
use std::{fs, rc::Rc, sync::Arc};

const SIZE: [u32; 2] = [844, 390];
/// Where the browser's benchmark finds the same designs.
const FOR_THE_WEB: &str = "dist/bench.json";

fn report(feature: &str, mut times: Times) {
    println!("  {feature:<44}{:>8.2}{:>8.2}", times.median(), times.worst());
}

fn repeat(count: u32, mut work: impl FnMut(u32)) -> Times {
    let mut times = Times::default();
    (0..count).for_each(|index| times.take(|| work(index)));
    times
}

/// A deck across the sandbox under as many storeys of braced metre squares as it takes.
fn lattice(level: &Level, beams: usize) -> Design {
    let banks = level.anchors().iter().filter(|anchor| anchor.y == 0).map(|anchor| anchor.x);
    let (left, right) = (banks.clone().min().unwrap(), banks.max().unwrap());
    let cells = (0..).flat_map(|storey| (left..right).step_by(100).map(move |x| (x, storey * 100)));
    let members = cells.flat_map(|(x, y)| {
        let material =
            |along: bool| if along && y == 0 { Material::ReinforcedRoad } else { Material::Steel };
        [(100, 0), (0, 100), (100, 100)].map(|(dx, dy)| {
            Beam::new(Point::new(x, y), Point::new(x + dx, y + dy), material(dy == 0))
        })
    });
    members.take(beams).collect()
}

fn with_design(design: &Design) -> (Player, String) {
    let store = Rc::new(Memory::default());
    let mut saves = Saves::open(store.clone());
    let (mut open, _) = saves.open_design(&LevelId::built_in("sandbox"), 1);
    saves.save_design(&mut open, design);
    let mut player = Player::with_store(Some("sandbox"), SIZE, store);
    player.rate = 60.0;
    player.wait(1.0);
    (player, saves.export().unwrap())
}

/// Returns the export that holds the design, its code, and the pixel of a joint in it.
fn designing(sandbox: &Arc<Level>, beams: usize) -> [String; 3] {
    let design = lattice(sandbox, beams);
    let (mut player, export) = with_design(&design);
    let player = &mut player;
    player.key(Key::Char('v'));
    let joint = player.pixel(design.beams()[beams / 2].b.metres());
    player.input(Input::Down(FINGER, joint));
    let drag = repeat(60, |step| {
        player.input(Input::Move(FINGER, joint + Vec2::from_angle(step as f32) * 14.0));
        player.frame();
    });
    report(&format!("dragging a joint, {beams} beams"), drag);
    player.input(Input::Cancel(FINGER));
    [Key::Ctrl('a'), Key::Delete].into_iter().for_each(|key| player.key(key));
    let undo = repeat(41, |step| player.key(Key::Char(if step % 2 == 0 { 'z' } else { 'y' })));
    assert_eq!(player.design(), design);
    report(&format!("undo, redo and autosave, {beams} beams"), undo);

    let test =
        repeat(10, |step| player.key(if step % 2 == 0 { Key::Char('p') } else { Key::Enter }));
    report(&format!("starting and leaving a test, {beams} beams"), test);
    ['p', 's', 's'].into_iter().for_each(|letter| player.key(Key::Char(letter)));
    // A crash plays slowly the first time, so it is skipped and then played again.
    for _ in 0..240 {
        if player.has("skip") { player.key(Key::Space) } else { player.frame() }
    }
    player.key(Key::Char('f'));
    report(&format!("4x playback, {beams} beams"), repeat(240, |_| player.frame()));
    let [corner, size] = player.button("timeline");
    player.input(Input::Down(FINGER, corner + size / 2.0));
    let scrub = repeat(60, |step| {
        player.input(Input::Move(FINGER, corner + size * (step * 37 % 60) as f32 / 60.0));
        player.frame();
    });
    report(&format!("scrubbing the timeline, {beams} beams"), scrub);
    let code = code_of(sandbox, &Recording { design, ..Recording::default() });
    report(&format!("opening a code, {beams} beams"), repeat(10, |_| player.paste(&code)));

    let (mut player, _) = with_design(&lattice(sandbox, beams / 2));
    [Key::Ctrl('a'), Key::Ctrl('c')].into_iter().for_each(|key| player.key(key));
    let paste = repeat(20, |_| player.key(Key::Ctrl('v')));
    report(&format!("pasting {0} beams beside {0}", beams / 2), paste);
    [export, code, format!("{joint}")]
}

/// Returns the export that holds two leaves of 100 beams each.
fn previewing() -> String {
    let leaf = Scene::gap(10.0, 0.0).warren([Material::Road, Material::Wood], 25, 1.0);
    let leaf = leaf.part(Material::Ram, [(0.0, -4.0), (4.0, 0.0)], 25).beams;
    let twin = |end: Point| Point::new(4000 - end.x, end.y);
    let twins = leaf.iter().map(|beam| Beam::new(twin(beam.a), twin(beam.b), beam.material));
    let (mut player, export) = with_design(&twins.chain(leaf.iter().copied()).collect());
    let player = &mut player;
    // They open and close, but do not meet.
    assert!(player.design().beams().len() == 200 && player.preview()["failure"] == "gap");
    player.key(Key::Char('n'));
    for (id, feature) in [("stroke", "previewing a stroke"), ("setting", "setting that stroke")] {
        let [corner, size] = player.button(id);
        player.settle();
        player.input(Input::Down(FINGER, corner + size / 2.0));
        let slide = repeat(60, |step| {
            player.input(Input::Move(FINGER, corner + size * (0.5 + (step % 20) as f32 / 60.0)));
            player.frame();
        });
        player.input(Input::Cancel(FINGER));
        report(&format!("{feature}, 200 beams"), slide);
    }
    export
}

fn tower(endless: &Arc<Level>, floors: u32) -> Run {
    let mut run = Run::new(endless.clone(), Design::default(), Default::default()).unwrap();
    while run.tower().unwrap().floors() < floors {
        bot::drop_one(&mut run, 0.0);
        run.drain_events().for_each(drop);
        assert!(run.verdict().is_none());
    }
    run
}

/// Returns the code of the tall tower.
fn stacking(endless: &Arc<Level>) -> String {
    let nodes = Nodes::of_level(endless);
    for floors in [10, 10_000] {
        let (mut run, stage, mut canvas) =
            (tower(endless, floors), Stage::new(endless.clone()), Canvas::new());
        let (viewport, centre) = (Vec2::new(844.0, 390.0), DVec2::Y * run.tower().unwrap().top());
        let camera = Camera { centre, pixels_per_metre: 20.0, viewport, density: 1.0 };
        let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: false };
        let frames = repeat(300, |_| {
            (0..4).for_each(|_| run.step());
            canvas.begin(viewport);
            let shown = Shown::Run(&run, RunMarks { alpha: 1.0, ..RunMarks::default() });
            SceneView { root: Placed::root(&nodes), stage: &stage }.paint(
                &mut canvas,
                Vec2::ZERO,
                moment,
                shown,
            );
        });
        report(&format!("a tower's frame at floor {floors} (no HUD)"), frames);
    }
    let player = &mut Player::new(Some("endless"), SIZE);
    (0..200).for_each(|_| player.drop_floor(0.0));
    while player.play()["verdict"].is_null() {
        player.drop_floor(0.45);
    }
    assert!(player.verdict()["floors"].as_u64() >= Some(200));
    player.rate = 60.0;
    report("a 200-floor collapse", repeat(600, |_| player.frame()));
    player.tap_all(["share", "share-link"]);
    player.settle();
    report("rebuilding after it", repeat(1, |_| player.tap("stop")));
    player.device.borrow().clipboard.clone()
}

/// The finale, on its own first design.
fn staging() {
    let player = &mut Player::new(Some("span-and-spire"), SIZE);
    player.build_solution();
    player.rate = 60.0;
    player.tap("loadtest");
    report("a load test, with its unseen trials", repeat(240, |_| player.frame()));
    player.tap_all(["stop", "start"]);
    report("a Skyspan's frame, with its forecast", repeat(120, |_| player.frame()));
    player.stack_to_a_rest();
    report("a frame of a rest", repeat(60, |_| player.frame()));
    report("leaving a rest", repeat(1, |_| player.key(Key::Char('p'))));
}

/// Asks for a hint on a level's straight road. Returns the level's name, the export that holds
/// that road, and a code that leads to the level.
fn hinting(form: &LevelForm) -> [String; 3] {
    let store = Rc::new(Memory::default());
    let (mut saves, road) = (Saves::open(store.clone()), shortcuts(&form.level).swap_remove(0));
    let (mut open, _) = saves.open_design(&form.id, 1);
    saves.save_design(&mut open, &road);
    let player = &mut Player::with_store(Some(form.id.as_str()), SIZE, store);
    player.rate = 60.0;
    "hj".chars().for_each(|key| player.key(Key::Char(key)));
    report(&format!("thinking of hints, {}", form.level.name), repeat(10, |_| player.frame()));
    let hint = player.until("second thoughts", |play| play["hint"]["busy"] == false)["hint"].take();
    let [trials, seconds] = ["trials", "seconds"].map(|it| hint[it].as_f64().unwrap());
    println!("    {:.0} trials a second", trials / seconds);
    [form.level.name.clone(), saves.export().unwrap(), solution_code(&form.level)]
}

/// Returns the export of a finished campaign.
fn browsing(campaign: &[LevelForm]) -> String {
    let store = Rc::new(Memory::default());
    let mut saves = Saves::open(store.clone());
    for form @ LevelForm { level, .. } in campaign {
        let play = Recording::from_text(&level.solution).unwrap();
        saves.finish(form, &perform(level.clone(), &play).unwrap(), &play);
    }
    let player = &mut Player::with_store(None, SIZE, store);
    player.rate = 60.0;
    report("the title's first second", repeat(60, |_| player.frame()));
    player.tap("map");
    let (mut map, mut opening) = (Times::default(), Times::default());
    for index in 0..campaign.len() {
        if !player.seen()["buttons"][format!("level({index})")].is_array() {
            player.tap("next");
        }
        (0..5).for_each(|_| map.take(|| player.frame()));
        player.settle();
        let [corner, size] = player.button(&format!("level({index})"));
        opening.take(|| player.tap_at(corner + size / 2.0));
        (0..2).for_each(|_| player.key(Key::Back));
    }
    report("the map with every level done", map);
    report("opening a level", opening);
    saves.export().unwrap()
}

pub fn time() {
    println!("\n{:<46}{:>8}{:>8}", "Milliseconds a frame, at 844x390", "median", "worst");
    let mut player = Player::new(None, SIZE);
    let [sandbox, endless] = ["sandbox", "endless"].map(|id| player.level(id));
    let library = player.library();
    let campaign: Vec<_> =
        library.on(Shelf::Campaign).map(|entry| library.form(entry).clone()).collect();
    let designs = [200, 2000].map(|beams| (beams, designing(&sandbox, beams)));
    let (leaves, collapse) = (previewing(), stacking(&endless));
    staging();
    let stuck = ["market-day", "the-vault", "grand-crossing", "span-and-spire"]
        .map(|id| hinting(&player.form(id)));
    let library = player.library();
    let for_the_web = serde_json::json!({ "designs": designs, "leaves": leaves, "finished": browsing(&campaign), "collapse": collapse, "stuck": stuck, "codes": crate::codes(library) });
    fs::create_dir_all("dist")
        .and_then(|()| fs::write(FOR_THE_WEB, for_the_web.to_string()))
        .unwrap();
}
