//! The editor's settings and layout, made to suit flat levels.

use anyhow::Result;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        Orientation,
        dock::{
            DockingManagerMessage,
            config::{
                DockingManagerLayoutDescriptor, SplitTilesDescriptor, TileContentDescriptor,
                TileDescriptor,
            },
        },
        widget::WidgetMessage,
        window::Window,
    },
    renderer::QualitySettings,
};
use fyrox_build_tools::{BuildProfile, CommandDescriptor, EnvironmentVariable};
use fyroxed_base::{Editor, settings::Settings};
use std::{env, fs};

/// The saves of runs started with Play, kept apart from the author's own progress.
const PLAY_HOME: &str = ".play";
/// Where the game writes the last winning run.
pub const LAST_WIN: &str = ".play/last-win.txt";
/// Where the editor notes the level to open next time.
pub const LAST_LEVEL: &str = ".play/last-level.txt";

/// Used until the author has settings of their own.
pub fn first_settings() -> Settings {
    let mut settings = Settings::default();
    settings.windows.window_size = Vector2::new(1600.0, 900.0);
    // The painter covers what the engine's renderer draws, so none of that need look good.
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.draw_grid = false;
    settings.graphics.gizmo_scale = 0.6;
    settings.general.generate_previews = false;
    settings.general.show_node_removal_dialog = false;
    let snap = &mut settings.move_mode_settings;
    let step = sim::design::GRID as f32;
    (snap.grid_snapping, snap.x_snap_step, snap.y_snap_step) = (true, step, step);
    settings
}

/// Makes Play start the game that was built with this editor. Its usual `cargo run` would pick
/// other engine features and so build the whole engine again.
pub fn aim_play_button(editor: &mut Editor) -> Result<()> {
    fs::create_dir_all(PLAY_HOME)?;
    let game =
        env::current_exe()?.with_file_name(format!("span-and-spire{}", env::consts::EXE_SUFFIX));
    let command = |args: &[&str]| CommandDescriptor {
        command: game.display().to_string(),
        args: args.iter().map(|&arg| arg.into()).collect(),
        environment_variables: vec![EnvironmentVariable {
            name: "SPAN_AND_SPIRE_HOME".into(),
            value: PLAY_HOME.into(),
        }],
        skip_passthrough_marker: true,
    };
    editor.settings.build.selected_profile = 0;
    editor.settings.build.profiles = vec![BuildProfile {
        name: "Game".into(),
        // The editor will not play without a build step, so check that the game is there.
        build_commands: vec![command(&["--version"])],
        run_command: command(&["--wins", LAST_WIN]),
    }];
    Ok(())
}

/// Docks the Level panel, unless the author's own layout already has a place for it.
pub fn dock(editor: &mut Editor, panel: Handle<Window>) {
    use Orientation::{Horizontal, Vertical};
    let ui = editor.engine.user_interfaces.first();
    let tile = |window: Handle<Window>| TileDescriptor {
        content: TileContentDescriptor::Window(ui[window].name.clone()),
    };
    let split = |orientation, splitter, first, second| TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children: [Box::new(first), Box::new(second)],
        }),
    };
    let inspector = TileDescriptor { content: TileContentDescriptor::Window("Inspector".into()) };
    let left = split(Vertical, 0.5, tile(panel), tile(editor.world_viewer.window));
    let below = split(Horizontal, 0.6, tile(editor.asset_browser.window), tile(editor.log.window));
    let middle = split(Vertical, 0.75, tile(editor.scene_viewer.window()), below);
    editor.default_layout = DockingManagerLayoutDescriptor {
        root_tile_descriptor: Some(split(
            Horizontal,
            0.2,
            left,
            split(Horizontal, 0.7, middle, inspector),
        )),
        ..editor.default_layout.clone()
    };
    let own =
        editor.settings.windows.layout.clone().filter(|layout| layout.has_window(&*ui[panel].name));
    let layout = own.unwrap_or_else(|| editor.default_layout.clone());
    ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout.clone()));
    // Closing a window would also undock its neighbours, so these are only hidden.
    for unused in [editor.audio_panel.window, editor.command_stack_viewer.window] {
        if !layout.has_window(&*ui[unused].name) {
            ui.send(unused, WidgetMessage::Visibility(false));
        }
    }
}
