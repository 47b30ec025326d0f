//! The subcommands. None needs a display or a sound device.

use crate::{desktop, report};
use anyhow::{Context, Result, anyhow, ensure};
use fyrox::core::log::Log;
use game::{
    library::{Library, Shelf, read_file},
    scene::Reader,
};
use serde_json::{Value, json};
use sim::{
    code,
    level::Level,
    run::{self, Ending, Play},
    truss,
};
use std::{
    io::{self, Read},
    path::Path,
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
    let row = |level: &Arc<Level>| json!({ "id": level.id, "kind": level.kind(), "district": level.district, "name": level.name });
    let rows: Vec<_> = listed.map(|index| row(library.level(index))).collect();
    Ok(report::print(&rows, &["id", "kind", "district", "name"], json)?)
}

/// Works out everything about a play by running it.
fn perform(level: &Arc<Level>, play: &Play) -> Result<Value> {
    let verdict = run::perform(level.clone(), play).context("the design is not allowed")?;
    let cause = match verdict.ending {
        Ending::Won => None,
        Ending::Lost(cause) => Some(cause),
    };
    Ok(json!({
        "id": level.id,
        "outcome": if verdict.won() { "won" } else { "lost" },
        "cause": cause,
        "stars": verdict.stars,
        "cost": verdict.cost,
        "floors": verdict.floors,
        "residents": verdict.residents,
        "hash": format!("{:016x}", verdict.hash),
    }))
}

pub fn verify(names: &[String], json: bool) -> Result<()> {
    let mut library = library();
    let mut levels = Vec::new();
    for name in names {
        let index = library.locate(name)?;
        levels.push(library.level(index).clone());
    }
    if names.is_empty() {
        levels.extend(library.on(Shelf::Campaign).map(|index| library.level(index).clone()));
    }
    let (mut rows, mut lost) = (Vec::new(), Vec::new());
    for level in &levels {
        ensure!(!level.solution.is_empty(), "{} has no stored solution", level.id);
        let context = || format!("the stored solution of {}", level.id);
        let play =
            Play::from_text(&level.solution).map_err(|_| anyhow!("{} is damaged", context()))?;
        let mut row = perform(level, &play).with_context(context)?;
        row["code"] = code::encode(level, &play).into();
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

pub fn replay(text: &str, level: Option<&str>, json: bool) -> Result<()> {
    let mut bytes = text.as_bytes().to_vec();
    if text == "-" {
        bytes.clear();
        io::stdin().take(code::MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    }
    let shared = code::decode(&String::from_utf8_lossy(&bytes))?;
    let mut library = library();
    if library.level_of(&shared).is_err() {
        for (name, bytes) in desktop::custom_levels(&desktop::home()?) {
            // A broken file in the folder has nothing to do with this code.
            let _ = library.add(&name, bytes);
        }
    }
    if let Some(level) = level {
        library.locate(level)?;
    }
    let row = perform(library.level(library.level_of(&shared)?), &shared.play)?;
    Ok(report::print(&[row], &RESULT_COLUMNS, json)?)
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
