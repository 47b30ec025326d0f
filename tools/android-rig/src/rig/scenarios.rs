//! What is played on the rig. Each scenario ends as the game's process would.

use super::{
    activity::{Activity, Device, On},
    audio,
    bionic::EXIT,
    graphics,
    input::{BACK, CTRL, SPACE, Z, chord},
    log,
};
use anyhow::{Result, bail, ensure};
use phone_player::{Phone, eventually};
use serde_json::{Value, json};
use std::{fs, path::Path, sync::atomic::Ordering::Relaxed, thread, time::Duration};

const CODES: &str = include_str!("../../../../game/tests/released/version-1/codes.jsonl");
const LEVEL: &str = include_str!("../../../../data/templates/tower.rgs");
const BRIDGE: &str = include_str!("../../../../data/templates/bridge.rgs");

pub fn play(name: &str, device: &Device, pictures: &Path) -> Result<()> {
    match name {
        "life" => life(device, pictures),
        "win" => win(device, pictures),
        "share" => share(device, pictures),
        "no-graphics" => no_graphics(device),
        _ => bail!("there is no scenario called {name}"),
    }?;
    let status = *eventually("the process end", || EXIT.get())?;
    ensure!(status == 0, "the process ended with {status}");
    Ok(())
}

fn start(device: &Device) -> Result<Activity> {
    let game = device.launch("MAIN", "")?;
    device.show(game)?;
    Ok(game)
}

fn hear() -> Result<()> {
    audio::HEARD.store(false, Relaxed);
    eventually("sound", || audio::HEARD.load(Relaxed).then_some(()))
}

fn life(device: &Device, pictures: &Path) -> Result<()> {
    audio::REFUSALS.store(2, Relaxed);
    let game = start(device)?;
    device.did("hide bars", 1)?;
    hear()?;
    device.did("take focus", 1)?;
    device.until("the title", |seen| seen["buttons"]["tower"].is_array())?;
    device.photograph(&pictures.join("title.png"))?;

    device.press("tower")?;
    let floors = |count: u32| move |seen: &Value| seen["play"]["tower"]["floors"] == count;
    let hanging = |seen: &Value| seen["play"]["tower"]["aim"].is_number();
    device.until("a floor on the hook", hanging)?;
    device.tap([270.0, 600.0])?;
    device.until("a floor dropped by a touch", floors(1))?;
    device.did("haptic", 1)?;
    device.until("another floor", hanging)?;
    report_pace();
    chord(&[SPACE]);
    device.until("a floor dropped by Space", |seen| !hanging(seen))?;
    let tower = device.until("another floor", hanging)?["play"]["tower"]["floors"].take();

    device.turn(game)?;
    device.until("the new size", |seen| seen["size"] == json!([960, 540]))?;
    device.next_frame()?;
    device.photograph(&pictures.join("turned.png"))?;
    audio::disconnect();
    device.until("a pause for the headphones", |seen| seen["paused"] == true)?;
    device.until("sound again", |seen| seen["sound"] == true)?;
    hear()?;
    device.press("close")?;
    device.until("play", |seen| seen["paused"] == false)?;

    device.hide(game)?;
    device.did("leave focus", 1)?;
    eventually("the speaker close", || (!audio::is_open()).then_some(()))?;
    device.show(game)?;
    let seen = device.next_frame()?;
    ensure!(
        seen["paused"] == true && seen["play"]["tower"]["floors"] == tower,
        "it came back as {seen}"
    );
    hear()?;
    device.photograph(&pictures.join("returned.png"))?;
    device.hide(game)?;
    device.destroy(game)
}

/// A figure and not a check, since it depends on the machine.
fn report_pace() {
    let before = graphics::SWAPS.load(Relaxed);
    thread::sleep(Duration::from_secs(2));
    let rate = (graphics::SWAPS.load(Relaxed) - before) / 2;
    log::say(&format!("{rate} frames a second on a {} Hz display", graphics::REFRESH_RATE));
}

fn win(device: &Device, pictures: &Path) -> Result<()> {
    start(device)?;
    device.win_first_level()?;
    device.did("keep screen on true", 1)?;
    device.press("share")?;
    device.press("share-file")?;
    device.did("download span-and-spire-first-span.png PNG", 1)?;
    device.did("send image/png span-and-spire-first-span.png", 1)?;
    device.photograph(&pictures.join("card.png"))?;
    device.press("share-link")?;
    device.did("send text/plain", 1)?;
    device.photograph(&pictures.join("won.png"))?;

    device.press("stop")?;
    let beams =
        device.until("the design", |seen| seen["play"]["verdict"].is_null())?["play"]["beams"]
            .take();
    chord(&[CTRL, Z]);
    device.until("a beam undone by Ctrl+Z", |seen| seen["play"]["beams"] != beams)?;

    for id in ["pause", "settings", "page(2)", "export"] {
        device.press(id)?;
    }
    device.did("download span-and-spire-progress.txt SAVEDCITY", 1)?;
    device.did("copy SAVEDCITY", 1)?;
    device.press("paste")?;
    device.did("paste", 1)?;
    device.press("openfile")?;
    device.did("show downloads", 1)?;
    device.did("toast Tap the file", 1)?;
    eventually("Back leave the game", || {
        chord(&[BACK]);
        thread::sleep(Duration::from_secs(1));
        EXIT.get()
    })?;
    device.did("finish", 1)
}

fn share(device: &Device, pictures: &Path) -> Result<()> {
    let runs: Vec<Value> =
        CODES.lines().take(2).map(serde_json::from_str).collect::<Result<_, _>>()?;
    let code = |index: usize| runs[index]["code"].as_str().unwrap_or_default();
    let file = |name: &str, bytes: &[u8]| {
        fs::write(device.folder().join(name), bytes)
            .map(|()| format!("content://files{}/{name}", device.folder().display()))
    };
    let mut couriers = 0;
    let mut send = |action, cargo: &str| {
        let courier = device.launch(action, cargo)?;
        couriers += 1;
        device.did("finish\nstart game", couriers)?;
        device.destroy(courier)
    };
    let opens =
        |level: &Value| device.until("the shared level", |seen| seen["play"]["level"] == *level);
    let says = |words| {
        device.until(words, |seen| seen["toast"].as_str().is_some_and(|it| it.contains(words)))
    };

    // The first comes while the game is not running.
    send("VIEW", &format!("https://example.org/play/#{}", code(0)))?;
    let game = start(device)?;
    opens(&runs[0]["id"])?;
    send("SEND", &format!("Beat this! {}", code(1)))?;
    opens(&runs[1]["id"])?;
    send("VIEW", &file("Mine.rgs", BRIDGE.as_bytes())?)?;
    opens(&json!("custom:Mine"))?;
    send("SEND", &file("Été.rgs", LEVEL.as_bytes())?)?;
    opens(&json!("custom:Été"))?;
    device.photograph(&pictures.join("shared.png"))?;
    send("VIEW", &file("film.txt", &vec![0; 9 << 20])?)?;
    says("too large")?;
    send("VIEW", "content://files/gone.rgs")?;
    says("gone.rgs")?;
    // A second tap on the icon, where Android does not recognise the task as the same.
    send("MAIN", "")?;
    ensure!(device.next_frame()?["play"]["level"] == "custom:Été" && EXIT.get().is_none());
    device.hide(game)?;
    device.destroy(game)
}

fn no_graphics(device: &Device) -> Result<()> {
    graphics::BROKEN.store(true, Relaxed);
    let game = start(device)?;
    device.did("toast Span & Spire stopped: the game needs OpenGL", 1)?;
    device.call(game, On::Pause, 0)?;
    ensure!(EXIT.get().is_none(), "the UI thread was frozen for as long as the toast showed");
    device.did("finish", 1)
}
