//! What a drawn frame and the first frame cost, beside the baseline.

use crate::{Times, baseline, memory, rig, rig::player::Player};
use fyrox::{
    dpi::PhysicalSize, event_loop::ActiveEventLoop, graphics_gl::server::GlGraphicsServer,
    window::WindowAttributes,
};
use game::gpu::Gpu;
use std::{env, process::Command, time::Instant};

const SIZE: [u32; 2] = [800, 600];
const RECTANGLES: u32 = 500;

fn window() -> WindowAttributes {
    WindowAttributes::default().with_inner_size(PhysicalSize::<u32>::from(SIZE))
}

/// Returns what moves the game on by a frame and shows it.
fn screen(event_loop: &ActiveEventLoop) -> impl FnMut(&mut Player) + use<> {
    let (window, server) = GlGraphicsServer::new(false, None, event_loop, window(), false).unwrap();
    // A tuple drops in order, and the window must outlast its context.
    let mut parts = (Gpu::new(&*server).unwrap(), server, window);
    move |player| {
        let whole = &mut parts;
        let (gpu, server, _) = whole;
        player.frame();
        let (canvas, sprites) = player.host.game.picture();
        gpu.draw(&**server, &server.back_buffer(), player.middle() * 2.0, canvas, sprites).unwrap();
        server.swap_buffers().unwrap();
        server.finish();
    }
}

/// Prints the milliseconds to a first frame, and the megabytes in use a few frames later.
pub fn first(subject: &str) {
    let began = Instant::now();
    rig::with_display(|event_loop| {
        let mut frame: Box<dyn FnMut()> = if subject == "game" {
            let (mut player, mut show) = (Player::new(None, SIZE), screen(event_loop));
            Box::new(move || show(&mut player))
        } else {
            Box::new(baseline::open(
                event_loop,
                window(),
                if subject == "empty" { 0 } else { RECTANGLES },
            ))
        };
        frame();
        let first = began.elapsed().as_secs_f64() * 1e3;
        (0..if subject == "scene" { 0 } else { 60 }).for_each(|_| frame());
        println!("{first} {}", memory::megabytes());
    });
}

fn in_a_fresh_process(subject: &str) -> (f64, f64) {
    let runs = (0..3).map(|_| {
        let output =
            Command::new(env::current_exe().unwrap()).arg(subject).output().unwrap().stdout;
        let output = String::from_utf8(output).unwrap();
        let (first, memory) = output.lines().last().unwrap().split_once(' ').unwrap();
        (first.parse().unwrap(), memory.parse().unwrap())
    });
    runs.min_by(|a: &(f64, f64), b| a.0.total_cmp(&b.0)).unwrap()
}

pub fn compare() {
    rig::with_display(|event_loop| {
        let (player, mut show) = (&mut Player::new(None, SIZE), screen(event_loop));
        let codes = crate::codes(player.host.game.library());
        let (mut busiest, mut calls, mut triangles, mut overdraw) =
            ((0.0, 0.0, String::new()), 0, 0, Vec::new());
        for code in codes {
            player.paste(&code);
            player.wait(4.0);
            let mut times = Times::default();
            (0..15).for_each(|_| times.take(|| show(player)));
            if times.median() > busiest.0 {
                busiest = (times.median(), times.worst(), player.play()["level"].to_string());
            }
            let (canvas, _) = player.host.game.picture();
            (calls, triangles) =
                (calls.max(canvas.batches().len()), triangles.max(canvas.triangles().len()));
            overdraw.push(canvas.overdraw());
        }
        drop(show);
        let (mut frame, mut times) =
            (baseline::open(event_loop, window(), RECTANGLES), Times::default());
        (0..20).for_each(|_| times.take(&mut frame));
        let ((median, worst, id), base) = (busiest, times.median());
        overdraw.sort_by(f32::total_cmp);
        println!("\nFrames at 800x600");
        println!(
            "  busiest level ({id}): {median:.1} ms, worst {worst:.1}; baseline {base:.1} ms; ratio {:.2} (target 0.25)",
            median / base
        );
        println!("  at most {calls} draw calls (target 12) and {triangles} triangles");
        println!(
            "  overdraw: median {:.2}, worst {:.2}",
            overdraw[overdraw.len() / 2],
            overdraw[overdraw.len() - 1]
        );
    });
    let [game, scene, empty] = ["game", "scene", "empty"].map(in_a_fresh_process);
    println!(
        "  first frame: {:.0} ms; baseline {:.0} ms; ratio {:.2} (target 0.25)",
        game.0,
        scene.0,
        game.0 / scene.0
    );
    println!(
        "  memory at the title: {:.0} MB; the empty engine {:.0} MB (target: within 80)",
        game.1, empty.1
    );
}
