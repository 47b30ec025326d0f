//! Every word that a player reads, in one place for translation. Levels carry their own names.

use saves::{Bests, ImportError, Imported, Loss, NewBests, Notice};
use sim::{
    bridge::BeamView,
    code::CodeError,
    design::{Beam, MAX_BEAMS, Refusal, SHORTEST_BEAM, Tool},
    level::{District, Kind, Level},
    material::Material,
    run::{Cause, Comparison, Summary, Target, Verdict},
    tower::Grade,
};
use std::fmt::Display;

use crate::{
    action::{Command, Slider, Switch},
    library::FolderError,
};

pub const GAME: &str = "Span & Spire";

// The title and the map.
pub const CITY_MAP: &str = "City map";
pub const ENDLESS: &str = "Endless";
pub const FREE_PLAY: &str = "Free play";
pub const OPEN_CODE: &str = "Paste code";
pub const OPEN_LEVEL: &str = "Open level";
pub const ALL_WON: &str = "You have won every one of those. Go for three stars!";

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Tower => "Tower",
        Kind::Bridge => "Bridge",
        Kind::Skyspan => "Skyspan",
    }
}

pub fn district(district: District) -> &'static str {
    match district {
        District::Harbour => "Harbour",
        District::OldTown => "Old Town",
        District::Canyon => "Canyon",
        District::Highlands => "Highlands",
        District::Downtown => "Downtown",
    }
}

pub fn numbered(number: usize, name: &str) -> String {
    format!("{number}. {name}")
}

pub fn place(place: District, number: usize) -> String {
    format!("{} · {number}", district(place).to_uppercase())
}

/// `stars` is those earned and those on offer.
pub fn page(page: usize, pages: usize, stars: Option<(u32, usize)>) -> String {
    let stars = stars.map(|(earned, all)| format!(" · {earned}/{all} STARS")).unwrap_or_default();
    format!("{} OF {pages}{stars}", page + 1)
}

// Settings and credits.
pub const SETTINGS: &str = "Settings";
pub const SETTINGS_TABS: [&str; 3] = ["Sound", "Game", "More"];
pub const EXPORT: &str = "Export progress";
pub const IMPORT_PASTED: &str = "Import from clipboard";
pub const IMPORT_FILE: &str = "Import from file";
pub const TUTORIALS: &str = "Replay the tutorials";
pub const CREDITS: &str = "Credits";
pub const CREDIT_LINES: [(&str, &str); 6] = [
    ("Game, art and music", "The Span & Spire authors · MIT"),
    ("Fyrox engine", "Dmitry Stepanov and contributors · MIT"),
    ("Nunito", "The Nunito Project Authors · SIL OFL 1.1"),
    ("Phosphor icons", "Phosphor Icons · MIT"),
    ("FluidR3Mono instruments", "Frank Wen, Michael Cowgill · MIT"),
    ("Symphonia decoder", "The Project Symphonia Developers · MPL 2.0"),
];
pub const NOTICES: &str = "The full licences of these and of every other library come with the game, in its third-party notices.";

pub fn slider(slider: Slider) -> &'static str {
    match slider {
        Slider::Master => "Volume",
        Slider::Music => "Music",
        Slider::Effects => "Effects",
        Slider::UiSize => "UI size",
        Slider::Timeline => "Timeline",
    }
}

pub fn switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Mute => "Mute",
        Switch::Fullscreen => "Fullscreen",
        Switch::ReducedMotion => "Reduced motion",
        Switch::Haptics => "Haptics",
        Switch::RelaxedSwing => "Relaxed swing",
    }
}

pub fn switched(what: &str, on: bool) -> String {
    format!("{what} {}", if on { "on" } else { "off" })
}

// Designing.
pub const BUILD: &str = "Build";
pub const TEST: &str = "Test";
pub const HINT: &str = "Hint";
pub const GRID: &str = "Grid";
pub const MIRROR: &str = "Mirror";
pub const TRUSS: &str = "Truss";
pub const FIT: &str = "Fit view";
pub const ALL: &str = "All";
pub const COPY: &str = "Copy";
pub const PASTE: &str = "Paste";
pub const FLIP: &str = "Flip";
pub const DELETE: &str = "Delete";
pub const CLOSE: &str = "Close";
pub const RESET: &str = "Reset";
pub const KEEP: &str = "Keep it";
pub const RESET_QUESTION: &str = "Clear this design?";
pub const RESET_NOTE: &str = "Undo will bring it back.";
pub const PASTE_TIP: &str = "Drag the copy into place";
pub const LOOSE: &str = "The ringed joints are loose: each needs another beam";
pub const REPLACES_ROAD: &str = "This replaces the road";
pub const NO_BUDGET: &str = "NO BUDGET";
pub const DESIGNS: &str = "Designs";
pub const NEW: &str = "New";
pub const BEST_RUN: &str = "Best run";
pub const REPAIR: [&str; 3] = [
    "This level has changed",
    "It no longer allows some of these beams. Go on with a copy that lacks them? This design stays in your list.",
    "Mend a copy",
];
pub const DELETE_DESIGN: [&str; 3] =
    ["Delete this design?", "Your stars and your best win are kept.", DELETE];
pub const DELETE_LEVEL: [&str; 3] =
    ["Delete this level?", "Your stars and designs come back if you open its file again.", DELETE];
pub const EVICTION: [&str; 2] = [
    "Keep your city safe",
    "This browser may delete your progress after a week away. Export a copy now. To keep it for good, add the game to your Home Screen and import the copy there.",
];

pub fn abandon_tower(endless: bool) -> [&'static str; 3] {
    let note =
        if endless { "Its residents count for your bests." } else { "Its floors will be lost." };
    ["Give up this tower?", note, "Give up"]
}

pub fn material(material: Material) -> &'static str {
    match material {
        Material::Road => "Road",
        Material::ReinforcedRoad => "Heavy road",
        Material::Wood => "Wood",
        Material::Steel => "Steel",
        Material::Cable => "Cable",
    }
}

pub fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Build => "Draw",
        Tool::Erase => "Erase",
        Tool::Move => "Move",
        Tool::Split => "Split",
        Tool::Select => "Select",
        Tool::Arc => "Arc",
    }
}

pub fn tool_tip(tool: Tool) -> Option<&'static str> {
    Some(match tool {
        Tool::Build => return None,
        Tool::Erase => "Tap or sweep over beams to erase them",
        Tool::Move => "Drag a joint to move it",
        Tool::Split => "Tap a beam to put a joint in it",
        Tool::Select => "Drag a box around beams",
        Tool::Arc => "Drag from end to end, then drag the curve",
    })
}

pub fn design(open: Command) -> String {
    match open {
        Command::Design(number) => format!("Design {number}"),
        Command::Cleared(number) => format!("Cleared from {number}"),
        _ => "Best win".into(),
    }
}

pub fn number(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", self::number(number / 1000), number % 1000),
    }
}

pub fn money(dollars: u32) -> String {
    format!("${}", number(dollars))
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share.abs() * 100.0)
}

pub fn of_budget(budget: u32) -> String {
    format!("of {}", money(budget))
}

pub fn preview(length: f64, cost: i64) -> String {
    let cost = format!("{}{}", if cost < 0 { "−" } else { "" }, money(cost.unsigned_abs() as u32));
    if length > 0.0 { format!("{length:.1} m · {cost}") } else { cost }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooShort => format!("Too short: at least {SHORTEST_BEAM} m"),
        Refusal::TooLong => "Too long for its material".into(),
        Refusal::Duplicate => "There is already a beam here".into(),
        Refusal::InRock => "That goes through rock".into(),
        Refusal::NoBuildZone => "No building in this zone".into(),
        Refusal::OutOfBounds => "Too far from the site".into(),
        Refusal::NotSupplied(of) => format!("{} is not on offer here", material(of)),
        Refusal::OutOfPieces(of) => format!("{}: no pieces left (a split takes one)", material(of)),
        Refusal::TooManyBeams => {
            format!("A design holds at most {} beams", number(MAX_BEAMS as u32))
        }
        Refusal::NothingToBrace => "Lay a road first, or select beams to brace".into(),
        Refusal::NoDeck => "Lay road under the whole plinth first".into(),
    }
}

// Testing.
pub const PLAY: &str = "Play";
pub const HOLD: &str = "Pause";
pub const STEP: &str = "Step";
pub const SPEED: &str = "Speed";
pub const CATCH: &str = "Auto-pause";
pub const INSPECT: &str = "Inspect";
pub const INSPECTOR: &str = "Inspector";
pub const PAUSE_ON_BREAK: &str = "Pause on first break";
pub const EDIT: &str = "Edit";

pub fn speed(times: f64) -> String {
    format!("{times}×")
}

pub fn bridge_load(share: f64) -> String {
    format!("BRIDGE LOAD {}", percent(share))
}

pub fn broken(beams: usize) -> String {
    format!("{beams} BROKEN")
}

/// Why a test failed, and where to start looking.
pub fn post_mortem(why: Cause, first_break: Option<Beam>) -> String {
    let clue = match first_break {
        Some(beam) => format!(
            "{:.1} m of {} broke first.",
            beam.length(),
            material(beam.material).to_lowercase()
        ),
        None => "Nothing broke: is the road whole and held?".into(),
    };
    format!("{}. {clue}", cause(why))
}

pub fn inspection(beam: &BeamView) -> [String; 3] {
    let signed = |value: f64| format!("{value:+.1}").replace('-', "−");
    let state = match beam.force {
        _ if beam.slack => "slack",
        ..0.0 => "pushed",
        _ => "pulled",
    };
    [
        format!("{} · {:.1} m · {state}", material(beam.beam.material), beam.beam.length()),
        format!("{} kN · {} of limit", signed(beam.force / 1e3), percent(beam.load)),
        format!("Stretch {} mm · peak {}", signed(beam.stretch * 1e3), percent(beam.peak)),
    ]
}

pub fn load_test_held(peak: f64, broken: u32) -> String {
    match broken {
        // The test has no sway and no impacts, which add about this much to a fair build.
        0 if peak > 0.85 => {
            format!("It holds at {} load, but leaves little for sway", percent(peak))
        }
        0 => format!("It holds the tower, at {} load", percent(peak)),
        _ => "It holds the tower, but beams broke".into(),
    }
}

// Stacking.
pub const SWAY: &str = "SWAY";
pub const FLOOR: &str = "FLOOR";
pub const BEST: &str = "BEST";

pub fn floors_of(floors: u32, target: Option<u32>) -> String {
    target.map_or(number(floors), |target| format!("{floors} / {target}"))
}

/// `bonus` is the residents who move in when the combo ends.
pub fn combo(chain: u32, bonus: u32) -> String {
    if bonus == 0 { "COMBO".into() } else { format!("×{chain}  +{}", number(bonus)) }
}

pub fn landing(grade: Grade, chain: u32) -> String {
    match grade {
        Grade::Perfect if chain > 1 => format!("Perfect ×{chain}"),
        Grade::Perfect => "Perfect".into(),
        Grade::Good => "Good".into(),
        Grade::Fair => "Fair".into(),
        Grade::Poor => "Wobbly!".into(),
    }
}

// The tutorials.
pub const SKIP: &str = "Skip";
pub const LESSON_PICK_ROAD: &str = "Pick Road";
pub const LESSON_ROAD: &str = "Drag to lay the road";
pub const LESSON_PICK_WOOD: &str = "Now pick Wood";
pub const LESSON_TRUSS: &str = "Triangles hold the road up";
pub const LESSON_TEST: &str = "Send the traffic across";
pub const LESSON_DROP: &str = "Tap anywhere to drop";
pub const LESSON_EARLY: &str = "Tap as the arrow meets the middle";
pub const LESSON_PERFECT: &str = "Dead centre starts a combo";
pub const LESSON_UNAIDED: &str = "Now the roof, with no arrow";
pub const LESSON_SWAY: &str = "Rough drops fill the sway meter";

// Pause and results.
pub const RESUME: &str = "Resume";
pub const RESTART: &str = "Restart";
pub const REBUILD: &str = "Rebuild";
pub const MAP: &str = "Map";
pub const NEXT: &str = "Next";
pub const SHARE: &str = "Share";
pub const RESULTS: &str = "Results";
pub const REVIEW: &str = "Review";
pub const LOST: &str = "Not this time";

pub fn won(kind: Kind) -> &'static str {
    match kind {
        Kind::Bridge => "Safely across!",
        Kind::Tower => "Topped out!",
        Kind::Skyspan => "Span and spire!",
    }
}

pub fn floors_high(floors: u32) -> String {
    format!("{} high", count_of_floors(floors))
}

fn count_of_floors(floors: u32) -> String {
    format!("{} floor{}", number(floors), if floors == 1 { "" } else { "s" })
}

pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Missed => "A floor missed the tower",
        Cause::Swayed => "Rough landings shook it down",
        Cause::Leaned => "It leaned too far to one side",
        Cause::DeckGaveWay => "The deck gave way under the tower",
        Cause::Sank => "A vehicle fell",
        Cause::Stalled => "A vehicle could not reach its flag",
        Cause::Overturned => "A vehicle turned over",
        Cause::Unfinished => "The tower was left unfinished",
    }
}

/// What each star is for.
pub fn goals(level: &Level) -> [String; 3] {
    let residents = |count| format!("{} residents", number(count));
    match (&level.bridge, &level.tower) {
        (None, Some(site)) => [
            "Finished".into(),
            residents(site.star_residents[0]),
            residents(site.star_residents[1]),
        ],
        (_, tower) => {
            [if tower.is_some() { "Finished" } else { "Crossed" }, "In budget", "Nothing broke"]
                .map(String::from)
        }
    }
}

/// One column of the results.
pub struct Figure {
    pub heading: &'static str,
    pub value: String,
    pub best: String,
    pub new_best: bool,
}

pub fn figures(level: &Level, verdict: &Verdict, record: &Bests, new: &NewBests) -> Vec<Figure> {
    let figure = |heading, value, best: Option<String>, new_best| {
        let best = if new_best {
            "New best!".into()
        } else {
            best.map(|best| format!("Best {best}")).unwrap_or_default()
        };
        Figure { heading, value, best, new_best }
    };
    let mut figures = Vec::new();
    if level.tower.is_some() {
        let best = (record.residents > 0).then(|| number(record.residents));
        figures.push(figure("RESIDENTS", number(verdict.residents), best, new.residents));
    }
    if level.bridge.is_some() {
        let best = record.lowest_cost.map(money);
        figures.push(figure("COST", money(verdict.cost), best, new.cost));
        let best = record.lowest_peak.map(percent);
        figures.push(figure("PEAK STRESS", percent(verdict.peak_load), best, new.peak));
    } else {
        let best = (record.floors > 0).then(|| number(record.floors));
        figures.push(figure("FLOORS", number(verdict.floors), best, new.floors));
    }
    figures
}

/// A row of the endless tower's table; `rank` is `None` for a run that did not make it.
pub fn score(rank: Option<usize>, residents: u32, floors: u32) -> [String; 2] {
    let rank = rank.map_or("Now:".into(), |rank| format!("{}.", rank + 1));
    [format!("{rank}  {} residents", number(residents)), count_of_floors(floors)]
}

pub fn no_score(rank: usize) -> String {
    format!("{}.  …", rank + 1)
}

// Sharing, files and saves.
pub const REPLAY: &str = "REPLAY";
pub const WATCHING: &str = "Watching a shared run. Your own design is safe.";
pub const YOUR_TURN: &str = "My turn";
pub const BEAT_IT: &str = "Beat it";
pub const COPIED: &str = "Copied. Paste it to a friend.";
pub const CANNOT_COPY: &str = "The clipboard could not be used.";

pub const WATCHING_BEST: &str = "Watching your best run.";
pub const REMADE: &str = "This level has been remade since. The run plays on the level as it was.";
pub const EXPORT_TOO_LARGE: &str =
    "That is too much to export. Delete some custom levels or designs first.";

pub fn against(comparison: Comparison) -> String {
    let figure = |target| match target {
        Target::Cost(cost) => money(cost),
        Target::Residents(residents) => format!("{} residents", number(residents)),
    };
    match comparison {
        Comparison::Beat(target) => format!("You beat the shared run's {}!", figure(target)),
        Comparison::Tied(target) => format!("You matched the shared run's {}", figure(target)),
        Comparison::Behind(target) => format!("To beat: {}", figure(target)),
        Comparison::WonWhereItLost => "You won where the shared run fell!".into(),
        Comparison::BothLost => "The shared run fell too".into(),
    }
}

pub fn earlier_rules(result: Summary, level: &Level) -> String {
    let figure = match level.tower {
        Some(_) => format!("{} residents", number(result.residents)),
        None => money(result.cost),
    };
    format!(
        "This run was made under earlier rules. Then, it had {} of 3 stars and {figure}.",
        result.stars
    )
}

pub fn unknown_file(name: &str) -> String {
    format!("{name} is not a level, an export or a code.")
}

pub fn code_error(error: &CodeError) -> String {
    match error {
        CodeError::NotFound => "No code found. Copy one first: it runs from SPIRE to FIN.".into(),
        CodeError::Cut => "That code is cut short. Copy all of it, from SPIRE to FIN.".into(),
        CodeError::Mistyped => "That code is mistyped: a character is wrong or missing.".into(),
        CodeError::NewerVersion => "That code needs a newer version of the game.".into(),
        CodeError::TooLarge => "That is too large to be a code.".into(),
        CodeError::UnknownLevel(id) => {
            format!("That code is for a level that you do not have: “{id}”.")
        }
        CodeError::ChangedLevel(id) => {
            format!("The level “{id}” has changed since that code was made.")
        }
    }
}

pub fn illegal_code(why: Refusal) -> String {
    format!("That code's bridge is not allowed. {}.", refusal(why))
}

pub fn cannot_open(name: &str, why: &dyn Display) -> String {
    format!("Could not open {name}: {why}.")
}

pub fn folder_error(error: &FolderError) -> String {
    match error {
        FolderError::Unreadable { file, error } => cannot_open(file, error),
        FolderError::SameId { shown, hidden } => format!(
            "{shown} and {hidden} in your levels folder have the same id, so only the first is listed."
        ),
    }
}

pub fn exported(file: Option<&str>, copied: bool) -> String {
    match (file, copied) {
        (Some(file), true) => format!("Progress copied, and saved as {file}"),
        (Some(file), false) => format!("Progress saved as {file}"),
        (None, true) => "Progress copied. Paste it on your other device.".into(),
        (None, false) => CANNOT_COPY.into(),
    }
}

pub fn imported(imported: &Imported) -> &'static str {
    if imported.partly {
        "Progress imported, but for a part that could not be read."
    } else {
        "Progress imported."
    }
}

pub fn import_error(error: &ImportError) -> String {
    let why = match error {
        ImportError::NotFound => "there is no export in that text",
        ImportError::Cut => "the export is cut short",
        ImportError::Damaged => "the export is damaged",
        ImportError::NewerVersion => "it needs a newer version of the game",
        ImportError::TooLarge => "it is too large to be an export",
    };
    format!("Nothing was imported: {why}.")
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Recovered { set_aside, loss: Loss::Nothing } => {
            format!("A save was damaged, so its last good copy is in use. The damaged one is kept as {set_aside}.")
        }
        Notice::Recovered { set_aside, loss: Loss::All } => {
            format!("A save was damaged and had no good copy. It is kept as {set_aside}.")
        }
        Notice::NewerVersion => "Some saves come from a newer version. They are left untouched, and changes to them are not saved.".into(),
        Notice::CannotWrite(why) => format!("Progress cannot be saved ({why}). Export it from Settings to keep it."),
        Notice::Recovered { set_aside, loss: Loss::Part } => {
            format!("Part of a save was damaged, and the rest is in use. The whole of it is kept as {set_aside}.")
        }
        Notice::SettingsReset => "The game did not start last time, so its settings are back to their defaults. Your progress is whole.".into(),
        Notice::KeptBothDesigns { number } => format!("This design was also changed elsewhere. Both are kept: yours is now Design {number}."),
        Notice::TowerOutdated => "This level has changed, so your unfinished tower cannot go on.".into(),
    }
}

pub fn crashed(log: &str) -> String {
    format!(
        "Sorry: the game hit a fault and restarted. Your progress is saved. The log is in {log}"
    )
}
