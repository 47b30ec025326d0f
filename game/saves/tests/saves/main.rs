//! The saves as the game uses them, on stores that fail in each way that real ones do.

mod bests;
mod carrying;
mod cities;
mod custom_levels;
mod designs;
mod nothing_is_lost;
mod sample;
mod towers;

use platform::{Memory, Store};
use saves::{LevelForm, LevelId, Loss, Notice, Saves, Settings};
use sim::{
    beam::Beam,
    design::Design,
    ending::{Cause, Ending},
    geometry::Point,
    level::{Level, TowerSite},
    material::Material,
    rules::Rules,
    run::{Recording, Verdict},
};
use std::{
    cell::Cell,
    io::{self, ErrorKind},
    rc::Rc,
};

/// A store that can fill up or be forbidden, and that counts what it is given.
#[derive(Default)]
struct Fickle {
    files: Rc<Memory>,
    /// How many more writes succeed; `None` for all.
    writes_left: Cell<Option<usize>>,
    forbidden: Cell<bool>,
    bytes_written: Cell<usize>,
}

impl Fickle {
    fn files(&self) -> io::Result<&Memory> {
        if self.forbidden.get() { Err(ErrorKind::PermissionDenied.into()) } else { Ok(&self.files) }
    }
}

impl Store for Fickle {
    fn names(&self) -> io::Result<Vec<String>> {
        self.files()?.names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files()?.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(ErrorKind::StorageFull)?));
        }
        self.bytes_written.update(|so_far| so_far + bytes.len());
        self.files()?.write(name, bytes)
    }

    fn exclusively(&self, job: &mut dyn FnMut()) -> io::Result<()> {
        self.files()?.exclusively(job)
    }
}

fn fresh() -> Saves {
    Saves::open(Rc::new(Memory::default()))
}

fn id(name: &str) -> LevelId {
    LevelId::built_in(name)
}

fn form(name: &str, level: Level) -> LevelForm {
    LevelForm::new(id(name), level.into(), None)
}

fn ford() -> LevelForm {
    form("ford", Level::default())
}

fn tower(name: &str, floors: Option<u32>) -> LevelForm {
    form(
        name,
        Level {
            site: sim::level::Site::Tower(TowerSite { floors, ..TowerSite::default() }),
            ..Level::default()
        },
    )
}

fn endless() -> LevelForm {
    tower("endless", None)
}

fn design(beams: usize) -> Design {
    let joint = |i: i32| Point::new(i * 200 + i * i % 37, i % 2 * 300 + i * i % 41);
    (0..beams as i32)
        .map(|i| Beam::new(joint(i / 2), joint(i / 2 + 1 + i % 2), Material::Wood))
        .collect()
}

fn building(beams: usize) -> Recording {
    Recording { design: design(beams), ..Recording::default() }
}

fn stacking(floors: u32) -> Recording {
    Recording { drops: (1..=floors).map(|floor| floor * 500).collect(), ..Recording::default() }
}

fn crossed(stars: u8, cost: u32, peak_load: f64) -> Verdict {
    let goals = [1, 2, 3].map(|star| star <= stars);
    Verdict { ending: Ending::Won, stars, goals, cost, peak_load, ..toppled(0, 0) }
}

fn toppled(residents: u32, floors: u32) -> Verdict {
    Verdict {
        rules: Rules::CURRENT,
        ending: Ending::Lost(Cause::Swayed),
        stars: 0,
        goals: [false; 3],
        cost: 0,
        peak_load: 0.0,
        broken: 0,
        floors,
        residents,
        hash: 0,
        tick: 0,
    }
}

/// Opens a design and draws this many beams in it.
fn draw(saves: &mut Saves, level: &str, number: u32, beams: usize) {
    let (mut open, _) = saves.open_design(&id(level), number);
    saves.save_design(&mut open, &design(beams));
}

/// An evening's play, as steps that each save one thing.
const EVENING: [fn(&mut Saves); 7] = [
    |saves| saves.set_tutorial_done(&id("bridge"), true),
    |saves| saves.set_settings(Settings { music: 0.25, mute: true, ..Settings::default() }),
    |saves| draw(saves, "ford", 1, 3),
    |saves| _ = saves.open_design(&id("ford"), 3),
    |saves| _ = saves.finish(&ford(), &crossed(2, 900, 0.75), &building(5)),
    |saves| draw(saves, "ford", 3, 5),
    |saves| _ = saves.finish(&endless(), &toppled(31, 9), &stacking(10)),
];

fn after_an_evening(store: Rc<dyn Store>) -> Saves {
    let mut saves = Saves::open(store);
    EVENING.iter().for_each(|step| step(&mut saves));
    saves
}

/// All that a player could see of their saves.
fn everything(saves: &mut Saves) -> (String, Settings) {
    (exported(saves), *saves.settings())
}

fn notices(saves: &mut Saves) -> Vec<Notice> {
    saves.drain_notices().collect()
}

fn exported(saves: &mut Saves) -> String {
    saves.export().unwrap()
}

/// The number of each of a level's designs, and how many beams it has.
fn listed(saves: &mut Saves, level: &str) -> Vec<(u32, usize)> {
    let beams = |beams: Option<saves::StoredRecording>| {
        beams.map_or(0, |it| it.read().design.beams().len())
    };
    saves.designs(&id(level)).into_iter().map(|saved| (saved.number, beams(saved.beams))).collect()
}

fn best_play(saves: &Saves, form: &LevelForm) -> Option<Recording> {
    saves.bests(form).run.map(|run| run.recording.read())
}

/// A level's stars and lowest cost.
fn standing(saves: &Saves, form: &LevelForm) -> (u8, Option<u32>) {
    (saves.record(&form.id).stars(), saves.bests(form).lowest_cost)
}
