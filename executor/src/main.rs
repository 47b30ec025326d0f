//! Span & Spire for the desktop: plays, or answers on the command line with no window.

// Subcommands attach to their parent's console, so double-clicking opens no console window.
#![cfg_attr(windows, windows_subsystem = "windows")]

mod alert;
mod clipboard;
mod commands;
mod desktop;
#[cfg(target_os = "linux")]
mod egl;
mod launch;
mod report;
mod speaker;
#[cfg(target_os = "linux")]
mod wayland;

use clap::{Parser, Subcommand};
use std::{path::PathBuf, process::ExitCode};

/// Stack towers, design bridges, and raise the one on the other.
#[derive(Parser)]
#[command(name = "span-and-spire", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print a line of JSON for each result, not a table
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    play: launch::Options,
}

#[derive(Subcommand)]
enum Command {
    /// List the campaign's levels in order
    Levels {
        /// Also list the endless tower and the sandbox
        #[arg(long)]
        all: bool,
    },
    /// Play the stored solution of each level named, or of the whole campaign
    Verify {
        #[arg(value_name = "ID|FILE.rgs")]
        levels: Vec<String>,
    },
    /// Have the Engineer find its best design for a level
    Solve {
        #[arg(value_name = "ID|FILE.rgs")]
        level: String,
        /// Start from nothing, whatever solution the level has
        #[arg(long)]
        fresh: bool,
    },
    /// Play the solutions of a day's crossing and tower; today's if no date is given
    Daily {
        #[arg(value_name = "YYYY-MM-DD")]
        date: Option<String>,
    },
    /// Play a share code or link; "-" reads it from standard input
    Replay {
        #[arg(value_name = "CODE|-", required = true)]
        code: Vec<String>,
        /// The custom level that the code was made on, if it is not in the levels folder
        #[arg(long, value_name = "FILE.rgs")]
        level: Option<String>,
    },
    /// Make a looping GIF of a share code or link, as Share does; "-" reads it from standard input
    Clip {
        #[arg(value_name = "CODE|-", required = true)]
        code: Vec<String>,
        #[arg(value_name = "FILE.gif")]
        file: PathBuf,
        /// When the clip begins; by default it shows the best of the run, or its crash
        #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0, f64::MAX))]
        start: Option<f64>,
        /// How long the clip is, from 1 to 10; by default 6
        #[arg(long, value_name = "SECONDS", value_parser = seconds(1.0, 10.0))]
        length: Option<f64>,
        /// The custom level that the code was made on, if it is not in the levels folder
        #[arg(long, value_name = "FILE.rgs")]
        level: Option<String>,
    },
    /// Bring a truss to rest with the game's solver and print its member forces, tension positive
    Forces { file: PathBuf },
}

fn seconds(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, &'static str> + Clone {
    move |text| {
        let number = text.parse().map_err(|_| "it is not a number")?;
        (least..=most).contains(&number).then_some(number).ok_or("it is out of range")
    }
}

fn main() -> ExitCode {
    #[cfg(windows)]
    attach_console();
    let arguments = Arguments::try_parse();
    let answers = arguments.as_ref().is_ok_and(|it| it.command.is_some());
    let result = match arguments {
        Ok(arguments) => run(arguments),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let message = error.to_string();
            let cause =
                message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            Err(anyhow::anyhow!("{cause} (see --help)"))
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    let cause = report::one_line(&format!("{error:#}"));
    if answers {
        // A script that reads only the results must not be left waiting on a box.
        alert::print(&cause);
    } else {
        alert::show(&cause);
    }
    ExitCode::FAILURE
}

fn run(Arguments { command, json, play }: Arguments) -> anyhow::Result<()> {
    match command {
        None => launch::play(play),
        Some(Command::Levels { all }) => commands::levels(all, json),
        Some(Command::Verify { levels }) => commands::verify(&levels, json),
        Some(Command::Solve { level, fresh }) => commands::solve(&level, fresh, json),
        Some(Command::Daily { date }) => commands::daily(date.as_deref(), json),
        Some(Command::Replay { code, level }) => {
            commands::replay(&code.join(" "), level.as_deref(), json)
        }
        Some(Command::Clip { code, file, start, length, level }) => {
            commands::clip(&code.join(" "), level.as_deref(), &file, [start, length], json)
        }
        Some(Command::Forces { file }) => commands::forces(&file, json),
    }
}

#[cfg(windows)]
fn attach_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(ATTACH_PARENT_PROCESS);
}
