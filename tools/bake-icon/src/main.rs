//! Draws a square SVG as a PNG, or as a Windows or macOS icon that holds several sizes.
//! With `--wide` it draws any SVG as a PNG.

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};
use std::{fs, io::Cursor, path::PathBuf};

/// Pixels a side, as Windows and macOS ask for them.
const ICO_SIZES: [u32; 6] = [16, 24, 32, 48, 64, 256];
const ICNS_SIZES: [u32; 5] = [16, 32, 128, 256, 512];

#[derive(Parser)]
struct Job {
    svg: PathBuf,
    /// Its extension picks the format: png, ico or icns
    output: PathBuf,
    /// Pixels a side; for ico and icns, the largest size to hold
    #[arg(value_parser = clap::value_parser!(u32).range(16..=4096))]
    size: u32,
    /// Take a picture that is not square, and write a png of that width
    #[arg(long)]
    wide: bool,
    /// Write nothing, and fail if the output is out of date
    #[arg(long)]
    check: bool,
}

fn draw(tree: &Tree, size: u32) -> Result<Vec<u8>> {
    let scale = size as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round() as u32;
    let mut pixmap = Pixmap::new(size, height).context("an icon needs some pixels")?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

fn parse(svg: &[u8]) -> Result<Tree> {
    Ok(Tree::from_data(svg, &Options::default(), &Resolvers::default())?)
}

fn bake(svg: &[u8], format: &str, largest: u32) -> Result<Vec<u8>> {
    let tree = parse(svg)?;
    ensure!(tree.size().width() == tree.size().height(), "an icon must be square");
    let mut bytes = Vec::new();
    match format {
        "png" => bytes = draw(&tree, largest)?,
        "ico" => {
            let mut icon = ico::IconDir::new(ico::ResourceType::Icon);
            for size in ICO_SIZES.into_iter().filter(|&size| size <= largest) {
                let image = ico::IconImage::read_png(Cursor::new(draw(&tree, size)?))?;
                icon.add_entry(ico::IconDirEntry::encode(&image)?);
            }
            icon.write(&mut bytes)?;
        }
        "icns" => {
            let mut icon = icns::IconFamily::new();
            for size in ICNS_SIZES.into_iter().filter(|&size| size <= largest) {
                icon.add_icon(&icns::Image::read_png(Cursor::new(draw(&tree, size)?))?)?;
            }
            icon.write(&mut bytes)?;
        }
        _ => bail!("the output must end in .png, .ico or .icns"),
    }
    Ok(bytes)
}

fn main() -> Result<()> {
    let Job { svg, output, size, wide, check } = Job::parse();
    let format = output.extension().unwrap_or_default().to_string_lossy();
    let bytes = fs::read(&svg)
        .map_err(Into::into)
        .and_then(|svg| if wide { draw(&parse(&svg)?, size) } else { bake(&svg, &format, size) })
        .with_context(|| format!("cannot draw {}", svg.display()))?;
    if check {
        let is_current = fs::read(&output).is_ok_and(|committed| committed == bytes);
        ensure!(is_current, "{} is out of date: run `cargo xtask art`", output.display());
        return Ok(());
    }
    output
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&output, bytes))
        .with_context(|| format!("cannot write {}", output.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its left half is amber, and its origin is in the middle, as in the game's pictures.
    const SVG: &[u8] = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 10 10">
        <rect x="-5" y="-5" width="5" height="10" fill="#ffb627"/></svg>"##;

    #[test]
    fn the_picture_fills_the_png() {
        let png = ico::IconImage::read_png(Cursor::new(bake(SVG, "png", 64).unwrap())).unwrap();
        let pixel = |x: usize, y: usize| &png.rgba_data()[(y * 64 + x) * 4..][..4];
        assert_eq!(pixel(31, 63), [0xff, 0xb6, 0x27, 0xff]);
        assert_eq!(pixel(32, 63), [0; 4]);
    }

    #[test]
    fn containers_hold_each_size_up_to_the_largest() {
        let ico = ico::IconDir::read(Cursor::new(bake(SVG, "ico", 48).unwrap())).unwrap();
        assert_eq!(ico.entries().iter().map(|it| it.width()).collect::<Vec<_>>(), [16, 24, 32, 48]);
        let icns = icns::IconFamily::read(&bake(SVG, "icns", 512).unwrap()[..]).unwrap();
        let sizes: Vec<_> = icns.available_icons().iter().map(|it| it.pixel_width()).collect();
        assert_eq!(sizes, ICNS_SIZES);
    }

    #[test]
    fn a_wide_picture_is_refused() {
        let wide = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"/>"#;
        assert_eq!(bake(wide, "png", 64).unwrap_err().to_string(), "an icon must be square");
    }
}
