//! The time and size of each campaign level's clip, and what Share costs a frame.

use crate::{
    Times,
    rig::player::{Player, solution_code},
};
use game::{clip, library::Shelf};
use sim::run::{Recording, perform};

pub fn time() {
    let player = &mut Player::new(None, [844, 390]);
    let library = player.library();
    let (mut times, mut sizes) = (Times::default(), Vec::new());
    for form in library.on(Shelf::Campaign).map(|entry| library.form(entry)) {
        let recording = Recording::from_text(&form.level.solution).unwrap();
        let verdict = perform(form.level.clone(), &recording).unwrap();
        let mut bytes = Vec::new();
        times.take(|| bytes = clip::film(library, form, &recording, &verdict, |it| it).unwrap());
        sizes.push(bytes.len() as f64 / 1e6);
    }
    sizes.sort_by(f64::total_cmp);
    let row =
        |what: &str, [median, worst]: [f64; 2]| println!("  {what:<44}{median:>8.2}{worst:>8.2}");
    println!("\n{:<46}{:>8}{:>8}", "Cards and clips", "median", "worst");
    row("seconds for a level's clip", [times.median() / 1e3, times.worst() / 1e3]);
    row("its megabytes", [sizes[sizes.len() / 2], sizes[sizes.len() - 1]]);

    let code = solution_code(&player.level("span-and-spire"));
    player.paste(&code);
    player.results();
    player.rate = 60.0;
    for (what, taps) in [("card", &["share"][..]), ("clip", &["share-clip", "clip-make"])] {
        taps.iter().for_each(|id| player.tap(id));
        let mut frames = Times::default();
        while !player.has("share-file") {
            frames.take(|| player.frame());
        }
        row(&format!("ms a frame, making the finale's {what}"), [frames.median(), frames.worst()]);
    }
}
