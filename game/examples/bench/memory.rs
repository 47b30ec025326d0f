//! Whether memory stays flat over a long sitting.

use crate::rig::player::Player;
use game::input::Key;

/// This process's resident memory, on Linux.
pub fn megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse().ok());
    line.unwrap_or(f64::NAN) / 1024.0
}

pub fn watch() {
    let player = &mut Player::new(None, [844, 390]);
    player.rate = 10.0;
    let codes = crate::codes(player.host.game.library());
    print!("\nMegabytes after each of five rounds of the {} levels, at 18 s a level:", codes.len());
    for _ in 0..5 {
        for code in &codes {
            player.paste(code);
            player.wait(18.0);
            player.key(Key::Back);
        }
        print!(" {:.1}", megabytes());
    }
    println!();
}
