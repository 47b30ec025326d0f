//! The subcommands. None needs a display or a sound device.

use crate::{desktop, report};
use anyhow::{Context, Result, anyhow, ensure};
use fyrox::core::log::Log;
use game::{
    clip::{self, Trim},
    library::{Library, Shelf, daily_form, read_file},
    scene::Reader,
    words::Words,
};
use platform::{Folder, Memory};
use saves::{LevelForm, Saves};
use serde_json::{Value, json};
use sim::{
    TICKS_PER_SECOND,
    code::{self, Shared},
    daily::Daily,
    ending::Ending,
    engineer::{Cores, Order},
    level::Level,
    run::{self, Recording, Run, Summary, Verdict},
    truss,
};
use std::{
    fs,
    io::{self, Read},
    path::Path,
    rc::Rc,
    sync::Arc,
};

const RESULT_COLUMNS: [&str; 6] = ["id", "outcome", "stars", "cost", "residents", "hash"];

fn library() -> Library {
    // The engine would log to the standard output, among the results.
    Log::enable_writing_to_stdout(false);
    Library::new(Reader::default())
}

pub fn levels(all: bool, json: bool) -> Result<()> {
    let library = library();
    let listed = library.on(Shelf::Campaign).chain(library.on(Shelf::Free).filter(|_| all));
    let row = |level: &Arc<Level>| {
        json!({
            "id": level.id,
            "kind": level.kind(),
            "district": level.district,
            "name": level.name,
            "budget": level.bridge().and_then(|site| site.budget),
            "master": level.master.as_ref().map(|master| master.figure),
            "challenge": level.challenge.as_ref().map(|it| json!({ "limit": it.limit.to_string(), "price": it.price })),
            "uses": sim::mechanics::used_by(level),
        })
    };
    let rows: Vec<_> = listed.map(|entry| row(&library.form(entry).level)).collect();
    Ok(report::print(&rows, &["id", "kind", "district", "name"], json)?)
}

const NOT_ALLOWED: &str = "the design is not allowed";

/// What a player would be told, begun in lower case as the command line's other errors are.
fn explain(error: impl Words) -> anyhow::Error {
    let words = error.words();
    let mut letters = words.trim_end_matches('.').chars();
    anyhow!(String::from_iter(
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters)
    ))
}

fn result_row(level: &Level, verdict: &Verdict) -> Value {
    let cause = match verdict.ending {
        Ending::Won => None,
        Ending::Lost(cause) => Some(cause),
    };
    json!({
        "id": level.id,
        "outcome": if verdict.won() { "won" } else { "lost" },
        "cause": cause,
        "stars": verdict.stars,
        "cost": verdict.cost,
        "floors": verdict.floors,
        "residents": verdict.residents,
        "hash": format!("{:016x}", verdict.hash),
    })
}

fn solution_row(form: &LevelForm, recording: &Recording, verdict: &Verdict) -> Value {
    let mut row = result_row(&form.level, verdict);
    row["code"] = form.code(recording, verdict).into();
    row
}

pub fn solve(name: &str, fresh: bool, json: bool) -> Result<()> {
    let mut library = library();
    let id = library.locate(name, &mut Saves::open(Rc::new(Memory::default())))?;
    let form = library.form(library.get(&id).context("no level")?);
    let level = &form.level;
    ensure!(!level.is_endless(), "{} is endless, and so has no solution", level.id);
    let order = if fresh { Order::from_nothing(level.clone()) } else { Order::new(level.clone()) };
    let mut job = order.job(Cores::All);
    let found = job.finish().with_context(|| {
        format!("the Engineer found no way to win {} in {} trials", level.id, job.trials())
    })?;
    let mut row = solution_row(form, &found.recording, &found.verdict);
    row["trials"] = job.trials().into();
    row["peak_load"] = found.verdict.peak_load.into();
    Ok(report::print(&[row], &RESULT_COLUMNS, json)?)
}

pub fn daily(date: Option<&str>, json: bool) -> Result<()> {
    let read = |text: &str| {
        Daily::read_date(text.trim())
            .with_context(|| format!("\"{text}\" is not a date such as 2027-01-31"))
    };
    let row = |daily: Daily| {
        let (form, twist) = daily_form(daily);
        let level = &form.level;
        let recording = sim::daily::solution(level).context("the day has no solution")?;
        let mut row = solution_row(
            &form,
            &recording,
            &run::perform(level.clone(), &recording).map_err(explain)?,
        );
        row["kind"] = json!(level.kind());
        row["twist"] = <&str>::from(twist).into();
        row["budget"] = level.bridge().and_then(|site| site.budget).into();
        Ok(row)
    };
    let rows = Daily::both(date.map_or_else(|| Ok(platform::today()), read)?).into_iter().map(row);
    Ok(report::print(&rows.collect::<Result<Vec<_>>>()?, &RESULT_COLUMNS, json)?)
}

pub fn verify(names: &[String], json: bool) -> Result<()> {
    let mut library = library();
    let (mut levels, mut saves) = (Vec::new(), Saves::open(Rc::new(Memory::default())));
    for name in names {
        let id = library.locate(name, &mut saves)?;
        levels.extend(library.get(&id).map(|entry| library.form(entry).clone()));
    }
    if names.is_empty() {
        levels.extend(library.on(Shelf::Campaign).map(|entry| library.form(entry).clone()));
    }
    let (mut rows, mut lost) = (Vec::new(), Vec::new());
    for form @ LevelForm { level, .. } in &levels {
        ensure!(!level.solution.is_empty(), "{} has no stored solution", level.id);
        let context = || format!("the stored solution of {}", level.id);
        let recording = Recording::from_text(&level.solution)
            .map_err(|_| anyhow!("{} is damaged", context()))?;
        let verdict = run::perform(level.clone(), &recording)
            .map_err(explain)
            .context(NOT_ALLOWED)
            .with_context(context)?;
        let row = solution_row(form, &recording, &verdict);
        // An endless tower has no way to end but to fall.
        if !level.is_endless() && row["outcome"] == "lost" {
            lost.push(level.id.as_str());
        }
        rows.push(row);
    }
    report::print(&rows, &RESULT_COLUMNS, json)?;
    ensure!(lost.is_empty(), "the stored solution loses on {}", lost.join(", "));
    Ok(())
}

/// A code, the level that it was made on, and how it ends there.
struct Replayed {
    shared: Shared,
    library: Library,
    form: LevelForm,
    verdict: Verdict,
}

fn play_code(text: &str, level: Option<&str>) -> Result<Replayed> {
    let mut bytes = text.as_bytes().to_vec();
    if text == "-" {
        bytes.clear();
        io::stdin().take(code::MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    }
    let shared = code::decode(&encoding_rs::UTF_8.decode(&bytes).0).map_err(explain)?;
    let (mut library, mut saves) = (library(), Saves::open(Rc::new(Memory::default())));
    if library.form_of(&shared).is_err() {
        let home = desktop::home()?;
        saves = Saves::open(Rc::new(Memory::copy_of(&Folder::new(home.clone()))?));
        library.follow(&saves);
        // A broken file in the folder has nothing to do with this code.
        library.add_folder(desktop::custom_levels(&home), &mut saves);
    }
    if let Some(level) = level {
        library.locate(level, &mut saves)?;
    }
    let form = library.form_of(&shared).map_err(explain)?;
    let run = Run::new(form.level.clone(), shared.recording.design.clone(), shared.options());
    let verdict = run.map_err(explain).context(NOT_ALLOWED)?.finish(&shared.recording);
    Ok(Replayed { shared, library, form, verdict })
}

pub fn replay(text: &str, level: Option<&str>, json: bool) -> Result<()> {
    let Replayed { shared, form, verdict, .. } = play_code(text, level)?;
    let mut row = result_row(&form.level, &verdict);
    if shared.recording.relaxed {
        row["relaxed"] = true.into();
    }
    row["same_rules"] = shared.kept_its_result(&verdict).into();
    if let Some(Summary { stars, cost, residents }) =
        shared.result.filter(|_| row["same_rules"] == false)
    {
        eprintln!(
            "span-and-spire: this run was made under earlier rules, where it had {stars} stars, \
             a cost of {cost} and {residents} residents"
        );
    }
    Ok(report::print(&[row], &RESULT_COLUMNS, json)?)
}

/// `trim` is the start and the length in seconds, where they are not to be those that Share offers.
pub fn clip(
    text: &str,
    level: Option<&str>,
    file: &Path,
    trim: [Option<f64>; 2],
    json: bool,
) -> Result<()> {
    let name = file.display().to_string();
    // A code that a chat has split would otherwise lose its end to the file's name.
    let is_gif = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("gif"));
    ensure!(is_gif, "the file's name must end in .gif, and is {name}");
    let Replayed { shared, library, form, verdict } = play_code(text, level)?;
    let ticks = |seconds: f64| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
    let [start, length] = trim.map(|seconds| seconds.map(ticks));
    let trim = |usual: Trim| Trim {
        start: start.unwrap_or(usual.start),
        length: length.unwrap_or(usual.length),
    };
    let bytes = clip::film(&library, &form, &shared.recording, &verdict, trim).map_err(explain)?;
    fs::write(file, &bytes).with_context(|| name.clone())?;
    let row = json!({ "id": form.level.id, "file": name, "bytes": bytes.len() });
    Ok(report::print(&[row], &["id", "file", "bytes"], json)?)
}

pub fn forces(file: &Path, json: bool) -> Result<()> {
    let name = || file.display().to_string();
    let cases =
        truss::solve(&read_file(file, truss::MAX_BYTES).with_context(name)?).with_context(name)?;
    let rows: Vec<_> = if json {
        cases.iter().map(|forces| json!({ "forces": forces })).collect()
    } else {
        let members = cases.iter().enumerate().flat_map(|(case, forces)| {
            let row = move |(member, force)| json!({ "case": case, "member": member, "force": format!("{force:+.5e}") });
            forces.iter().enumerate().map(row)
        });
        members.collect()
    };
    Ok(report::print(&rows, &["case", "member", "force"], json)?)
}
