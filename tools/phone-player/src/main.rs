//! `phone-player ADB APP ACTIVITY FOLDER` clears the installed app's saves, wins its first level by
//! adb's taps, and leaves a screenshot and the log in FOLDER, whether or not it won.

use anyhow::{Result, bail, ensure};
use phone_player::Phone;
use std::{env, fs, path::Path, process::Command};

struct Adb {
    program: String,
    app: String,
}

impl Adb {
    /// What a command prints on the phone.
    fn shell(&self, command: &str) -> Result<Vec<u8>> {
        let output = Command::new(&self.program).args(["exec-out", command]).output()?;
        ensure!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(output.stdout)
    }

    fn play(&self, activity: &str) -> Result<()> {
        self.shell(&format!("pm clear {}; logcat -c", self.app))?;
        // Android's own note about full screen would cover the game.
        self.shell("settings put secure immersive_mode_confirmations confirmed")?;
        self.shell("setprop debug.spanandspire.observe 1")?;
        self.shell(&format!("am start -n {}/{activity}", self.app))?;
        self.win_first_level()
    }
}

impl Phone for Adb {
    fn latest_frame(&self) -> Option<Vec<u8>> {
        self.shell(&format!("cat /sdcard/Android/data/{}/files/observed.json", self.app)).ok()
    }

    fn tap(&self, [x, y]: [f64; 2]) -> Result<()> {
        self.shell(&format!("input tap {x:.0} {y:.0}")).map(drop)
    }
}

fn main() -> Result<()> {
    let [_, program, app, activity, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: phone-player ADB APP ACTIVITY FOLDER");
    };
    let (adb, folder) = (Adb { program: program.clone(), app: app.clone() }, Path::new(folder));
    let played = adb.play(activity);
    adb.shell("setprop debug.spanandspire.observe 0")?;
    fs::write(folder.join("screen.png"), adb.shell("screencap -p")?)?;
    let log = adb.shell("logcat -d -s SpanAndSpire RustStdoutStderr DEBUG")?;
    fs::write(folder.join("log.txt"), &log)?;
    played?;
    ensure!(
        !String::from_utf8_lossy(&log).contains("could not"),
        "a Java call failed: see log.txt"
    );
    println!("Won the first level. The screenshot and the log are in {}", folder.display());
    Ok(())
}
