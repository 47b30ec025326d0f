//! Draws levels to PNG files with no engine or display, and prints what each frame costs.
//!
//! `cargo run -p paint --example preview -- level.json --at 3 --size 390x844 --out pictures`

mod raster;

use anyhow::{Context, Result};
use clap::Parser;
use paint::{Camera, Canvas, DVec2, Effects, Marks, Moment, RunMarks, Stage, Vec2};
use sim::{
    STEP,
    geometry::Area,
    level::Level,
    run::{Options, Play, Run},
};
use std::{
    fs,
    io::BufWriter,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Parser)]
struct Arguments {
    /// Files that each hold one `sim::level::Level` as JSON
    #[arg(required = true)]
    levels: Vec<PathBuf>,
    /// Show the stored solution this many seconds into its run, instead of design mode
    #[arg(long)]
    at: Option<f64>,
    /// In pixels
    #[arg(long, default_value = "1280x720", value_parser = parse_size)]
    size: Vec2,
    /// Pixels per dp
    #[arg(long, default_value_t = 1.0)]
    density: f32,
    /// Magnify the usual view
    #[arg(long, default_value_t = 1.0)]
    zoom: f64,
    /// Run Skyspan's load test instead of the build
    #[arg(long)]
    load_test: bool,
    /// The folder for the pictures, which are named after the files
    #[arg(long, default_value = ".")]
    out: PathBuf,
}

fn parse_size(text: &str) -> Result<Vec2> {
    let (width, height) = text.split_once('x').context("expected WIDTHxHEIGHT")?;
    Ok(Vec2::new(width.parse::<u16>()?.into(), height.parse::<u16>()?.into()))
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.out)?;
    let mut canvas = Canvas::new();
    for file in &arguments.levels {
        let about = || format!("in {}", file.display());
        let level =
            serde_json::from_slice(&fs::read(file).with_context(about)?).with_context(about)?;
        canvas.begin(arguments.size);
        draw(&mut canvas, Arc::new(level), &arguments).with_context(about)?;
        let picture =
            arguments.out.join(file.file_name().unwrap_or_default()).with_extension("png");
        write_png(&canvas, arguments.size, &picture)?;
        let (triangles, batches) = (canvas.triangles().len(), canvas.batches().len());
        let overdraw = canvas.overdraw();
        println!(
            "{}: {triangles} triangles, {batches} batches, overdraw {overdraw:.2}",
            picture.display()
        );
    }
    Ok(())
}

/// Starts from magenta, so that any pixel left uncovered stands out.
fn write_png(canvas: &Canvas, size: Vec2, path: &Path) -> Result<()> {
    let pixels = raster::rasterise(canvas, size, [255, 0, 255]);
    let file = BufWriter::new(fs::File::create(path)?);
    let mut encoder = png::Encoder::new(file, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(pixels.as_flattened())?)
}

fn draw(canvas: &mut Canvas, level: Arc<Level>, arguments: &Arguments) -> Result<()> {
    let play =
        if level.solution.is_empty() { Play::default() } else { Play::from_text(&level.solution)? };
    let stage = Stage::new(level.clone());
    let moment = |area: Area, blueprint: f32| {
        let mut camera = Camera::fitting(area, arguments.size, arguments.density);
        camera.pixels_per_metre *= arguments.zoom;
        Moment { camera, seconds: arguments.at.unwrap_or(0.0), blueprint, reduced_motion: false }
    };
    let Some(seconds) = arguments.at else {
        let moment = moment(level.frame, level.bridge.is_some().into());
        stage.backdrop(canvas, &moment);
        match level.bridge {
            Some(_) => stage.design(
                canvas,
                &moment,
                &play.design,
                &Marks { grid: true, ..Marks::default() },
            ),
            None => stage.site(canvas, &moment),
        }
        stage.foreground(canvas, &moment);
        return Ok(());
    };

    let options = Options { relaxed: play.relaxed, load_test: arguments.load_test };
    let mut run = Run::new(level.clone(), play.design, options)?;
    let mut effects = Effects::default();
    while f64::from(run.tick()) * STEP < seconds {
        if play.drops.binary_search(&run.tick()).is_ok() {
            run.drop_floor();
        }
        run.step();
        run.drain_events().for_each(|event| effects.react(&event, &level));
        effects.update(STEP);
    }
    let moment = moment(view(&run), 0.0);
    stage.backdrop(canvas, &moment);
    stage.run(canvas, &moment, &run, 1.0, &effects, &RunMarks::default());
    stage.foreground(canvas, &moment);
    Ok(())
}

/// The level's frame, raised or stretched to hold the crane.
fn view(run: &Run) -> Area {
    let frame = run.level().frame;
    let Some(tower) = run.tower() else { return frame };
    let (jib, site) = (tower.pivot(1.0).y + 3.0, tower.site());
    if run.bridge().is_some() {
        return Area { min: frame.min, max: frame.max.with_y(frame.max.y.max(jib)) };
    }
    let (x, half) = (tower.still_top().x, 0.7 * site.rope + site.trolley + site.floor_width);
    Area::between(
        DVec2::new(x - half, tower.top() - 4.0 * site.floor_width),
        DVec2::new(x + half, jib),
    )
}
