//! The game in a window on its own virtual screen, worked with xdotool.

use serde_json::Value;
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard,
        mpsc::{Receiver, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// Ends a process when the test does.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    pub fn new(options: &[&str]) -> Self {
        // Timed taps need the processor to themselves.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        if crate::windows_program().is_some() {
            // Until its server ends, Wine stays with the display that it first had.
            for option in ["--kill", "--wait"] {
                Command::new("wineserver").arg(option).status().expect("wineserver");
            }
        }
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]).args(options);
        let mut server =
            Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server, _turn: turn }
    }

    pub fn xdotool(&self, words: &str) {
        let status =
            Command::new("xdotool").env("DISPLAY", &self.name).args(words.split(' ')).status();
        assert!(status.expect("xdotool").success(), "{words}");
    }
}

pub struct Window<'a> {
    game: Running,
    display: &'a Display,
    frames: Receiver<Value>,
}

impl<'a> Window<'a> {
    /// With no `alsa` configuration the game finds no sound device.
    pub fn open(display: &'a Display, home: &Path, args: &[&str], alsa: Option<&Path>) -> Self {
        let mut game = crate::game(home);
        game.args(args).envs(alsa.map(|alsa| ("ALSA_CONFIG_PATH", alsa)));
        Self::run(display, game)
    }

    pub fn run(display: &'a Display, mut game: Command) -> Self {
        game.env("DISPLAY", &display.name);
        let window = Self::watch(display, game);
        window.xdotool(
            "search --sync --onlyvisible --class span-and-spire windowmove 0 0 windowfocus --sync",
        );
        window
    }

    /// Leaves it to `command` to say where the window opens.
    pub fn watch(display: &'a Display, mut command: Command) -> Self {
        if command.get_envs().all(|(name, _)| name != "ALSA_CONFIG_PATH") {
            command.env("ALSA_CONFIG_PATH", "/dev/null");
        }
        let mut game = Running(command.arg("--observe").stdout(Stdio::piped()).spawn().unwrap());
        let (output, (sender, frames)) = (BufReader::new(game.0.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let window = Self { game, display, frames };
        window.seen();
        window
    }

    pub fn xdotool(&self, words: &str) {
        self.display.xdotool(words);
    }

    /// The next frame to be drawn.
    pub fn seen(&self) -> Value {
        self.frames.try_iter().for_each(drop);
        self.frames.recv_timeout(Duration::from_secs(60)).expect("the game stopped drawing")
    }

    pub fn until(&self, what: &str, mut done: impl FnMut(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let seen = self.seen();
            if done(&seen) {
                return seen;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "never saw {what}: {seen}");
        }
    }

    pub fn click(&self, id: &str) {
        let seen = self.until(id, |seen| seen["buttons"][id].is_array());
        let [x, y, w, h]: [f32; 4] = serde_json::from_value(seen["buttons"][id].clone()).unwrap();
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", x + w / 2.0, y + h / 2.0));
        // Any sooner, and the next click could be half of a double click.
        self.seen();
        thread::sleep(Duration::from_millis(350));
    }

    pub fn quit_code(mut self) -> Option<i32> {
        self.game.0.wait().unwrap().code()
    }
}
