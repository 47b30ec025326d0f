//! The game on OpenGL ES, as phones have it, and on displays with too little of either kind.

use crate::{
    play::build_solution,
    window::{Display, Window},
};
use std::{fs, path::Path, process::Command};
use tempfile::tempdir;

/// Wins a level, and gives the source of every shader that the driver was handed.
fn win_and_list_shaders(
    display: &Display,
    home: &Path,
    settings: &[(&str, &str)],
) -> Vec<std::path::PathBuf> {
    let shaders = home.join("shaders");
    fs::create_dir(&shaders).unwrap();
    let mut game = crate::game(home);
    game.args(["--level", "first-span"])
        .envs(settings.iter().copied())
        .env("MESA_SHADER_DUMP_PATH", &shaders);
    let window = Window::run(display, game);
    build_solution(&window);
    window.click("start");
    window.until("the win", |seen| seen["play"]["verdict"]["won"] == true);
    fs::read_dir(shaders).unwrap().map(|file| file.unwrap().path()).collect()
}

fn is_es(shader: &Path) -> bool {
    fs::read_to_string(shader).unwrap().trim_start().starts_with("#version 300 es")
}

#[test]
fn it_plays_on_opengl_es_3_0_with_shaders_that_the_reference_compiler_accepts() {
    let (display, home) = (Display::new(&["-extension", "GLX"]), tempdir().unwrap());
    let oldest = [("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];
    let shaders = win_and_list_shaders(&display, home.path(), &oldest);
    assert!(shaders.len() >= 4, "{shaders:?}");
    for shader in shaders {
        let is_vertex = shader.file_name().unwrap().to_string_lossy().starts_with("VS");
        let stage = if is_vertex { "vert" } else { "frag" };
        let checked =
            Command::new("glslangValidator").args(["-S", stage]).arg(&shader).output().unwrap();
        assert!(
            is_es(&shader) && checked.status.success(),
            "{}",
            String::from_utf8_lossy(&checked.stdout)
        );
    }
}

#[test]
fn an_old_opengl_under_glx_falls_back_to_opengl_es() {
    let (display, home) = (Display::new(&[]), tempdir().unwrap());
    let shaders =
        win_and_list_shaders(&display, home.path(), &[("MESA_GL_VERSION_OVERRIDE", "2.1")]);
    assert!(!shaders.is_empty() && shaders.iter().all(|shader| is_es(shader)));
}

#[test]
fn a_display_without_opengl_gets_one_clear_line() {
    let (display, home) = (Display::new(&["-extension", "GLX"]), tempdir().unwrap());
    let mut game = crate::game(home.path());
    let output = game
        .env("DISPLAY", &display.name)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1)
            && message.lines().count() == 1
            && message.contains("OpenGL"),
        "{message}"
    );
}
