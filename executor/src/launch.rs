//! Opens the window and plays.

use crate::{
    alert, clipboard,
    desktop::{self, Desktop},
    report::one_line,
    speaker,
};
use anyhow::{Result, anyhow};
use fyrox::resource::texture::{CompressionOptions, Texture, TextureImportOptions};
use game::{
    EventLoop, Start, WindowAttributes,
    winit::{dpi::LogicalSize, window::Icon},
};
use sim::run::Recording;
use std::{
    backtrace::Backtrace,
    env, fs, panic,
    path::PathBuf,
    process::{self, Command},
    thread,
};

#[derive(clap::Args)]
pub struct Options {
    /// Open a level at once: an id from `levels`, "endless", "sandbox" or a scene file
    #[arg(long, value_name = "ID|FILE.rgs")]
    level: Option<String>,
    /// The scene that the editor's Play button passes
    #[arg(long, hide = true)]
    override_scene: Option<String>,
    /// Where the editor wants each winning run written
    #[arg(long, hide = true)]
    wins: Option<PathBuf>,
    /// Print a line of JSON for each frame, for tests that play through real input
    #[arg(long, hide = true)]
    observe: bool,
    /// The game before this one ended in a panic
    #[arg(long, hide = true)]
    crashed: bool,
}

pub fn play(options: Options) -> Result<()> {
    let home = desktop::home()?;
    let log = home.join("crash.log");
    let crash_log = options.crashed.then(|| log.display().to_string());
    report_panics(log, !options.crashed);
    // So that players can find where custom levels go. Saving reports a folder that cannot be made.
    let _ = fs::create_dir_all(home.join("levels"));

    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!("there is no display to open a window on (the subcommands need none; see --help)")
    })?;
    let start = Start {
        crash_log,
        assets_on_disk: options.override_scene.is_some(),
        level: options.override_scene.or(options.level),
        on_win: options.wins.map(|file| {
            Box::new(move |recording: &Recording| {
                if let Err(error) = fs::write(&file, recording.to_text()) {
                    eprintln!("span-and-spire: {}: {error}", file.display());
                }
            }) as _
        }),
    };
    #[cfg(target_os = "linux")]
    let clipboard = crate::wayland::Wayland::connect(&event_loop).or_else(clipboard::of_system);
    #[cfg(not(target_os = "linux"))]
    let clipboard = clipboard::of_system();
    let desktop = Desktop {
        home: home.clone(),
        arrivals: Vec::new(),
        observed: options.observe,
        clipboard,
        speaker: None,
    };
    let result = game::run(event_loop, window(), Box::new(desktop), start);
    #[cfg(target_os = "linux")]
    if result.as_ref().is_err_and(anyhow::Error::is::<game::NoOpenGl>) {
        crate::egl::restart_without_glx(&home);
    }
    result
}

fn window() -> WindowAttributes {
    let window = WindowAttributes::default()
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(340, 340))
        .with_window_icon(icon());
    // The name by which the desktop finds the game's .desktop entry, on X11 and Wayland alike.
    #[cfg(target_os = "linux")]
    let window = game::winit::platform::x11::WindowAttributesExtX11::with_name(
        window,
        "span-and-spire",
        "span-and-spire",
    );
    window
}

fn icon() -> Option<Icon> {
    let plain = TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    let image = Texture::load_from_memory(include_bytes!("../../data/art/icon.png"), plain).ok()?;
    let size = image.kind().rectangle_size()?;
    Icon::from_rgba(image.mip_level_data(0).to_vec(), size.x, size.y).ok()
}

/// A panic writes a log and ends the game. Saves are written as they change, so they are whole.
/// Most players have no terminal, so the game starts again, once, to tell them.
fn report_panics(log: PathBuf, restart: bool) {
    panic::set_hook(Box::new(move |panic| {
        // The speaker is seen to have stopped, and another is opened.
        while speaker::caused(panic) {
            thread::park();
        }
        let version = env!("CARGO_PKG_VERSION");
        let _ = fs::write(
            &log,
            format!("Span & Spire {version}\n{panic}\n{}", Backtrace::force_capture()),
        );
        let cause = one_line(panic.payload_as_str().unwrap_or("an unknown fault"));
        let cause = format!("{cause} (the log is {})", log.display());
        let again = || Command::new(env::current_exe()?).arg("--crashed").spawn();
        if restart && again().is_ok() {
            alert::print(&cause);
        } else {
            alert::show(&cause);
        }
        process::exit(1);
    }));
}
