//! A canvas as pixels, and those as files.

use glam::UVec2;
use paint::{
    Canvas, Census, Gif, Image, Png, Rect, Rgba, Vec2,
    colour::{AMBER, INK, WHITE},
};
use std::{io::Cursor, rc::Rc};

/// Rows from the top, drawn over `background`.
pub fn rasterise(canvas: &Canvas, size: Vec2, [r, g, b]: [u8; 3]) -> Vec<[u8; 3]> {
    let mut image = Image::filled(size.as_uvec2(), Rgba([r, g, b, u8::MAX]));
    image.draw(canvas, 0..size.y as u32, &[]);
    image.pixels().iter().map(|&[r, g, b, _]| [r, g, b]).collect()
}

const SIZE: UVec2 = UVec2::new(96, 64);

fn ball(x: f32) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.begin(SIZE.as_vec2());
    canvas.gradient(Rect::new(0.0, 0.0, 96.0, 64.0), Rgba::hex(0x62b6f0), Rgba::hex(0xd3eefc));
    canvas.circle(Vec2::new(x, 30.0), 14.0, AMBER);
    canvas.text("Ab", Vec2::new(10.0, 40.0), 20.0, paint::Align::Left, INK);
    canvas
}

fn whole(canvas: &Canvas, sprites: &[(u32, Rc<Image>)]) -> Image {
    let mut image = Image::filled(SIZE, INK);
    image.draw(canvas, 0..SIZE.y, sprites);
    image
}

/// What shows during each frame, and for how many hundredths of a second.
fn play(bytes: &[u8]) -> Vec<(Vec<[u8; 4]>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut shown = vec![[0; 4]; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let painted = shown.iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        painted.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
        frames.push((shown.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

#[test]
fn a_png_drawn_in_bands_is_the_picture_drawn_at_once() {
    let (canvas, mut image, mut png) = (ball(40.5), Image::filled(SIZE, INK), Png::new(SIZE));
    for rows in [0..7, 7..33, 33..64] {
        image.draw(&canvas, rows.clone(), &[]);
        png.add(&image, rows);
    }
    let mut reader = png::Decoder::new(Cursor::new(png.finish())).read_info().unwrap();
    let mut read = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut read).unwrap();
    reader.finish().unwrap();
    assert_eq!(read, rasterise(&canvas, SIZE.as_vec2(), [0; 3]).as_flattened());
}

#[test]
fn a_sprite_shows_its_image_or_else_its_plain_colour() {
    let (red, clear) = ([255, 0, 0, 255], [0, 255, 0, 0]);
    let image = Image::new(UVec2::new(2, 1), vec![red, clear]).unwrap();
    let mut canvas = Canvas::new();
    canvas.begin(SIZE.as_vec2());
    canvas.sprite(
        7,
        Rect::new(0.0, 0.0, 96.0, 64.0).corners(),
        Rect::new(0.0, 0.0, 1.0, 1.0),
        WHITE,
    );
    let ends = |image: Image| [image.pixels()[0], image.pixels()[95]];
    assert_eq!(ends(whole(&canvas, &[(7, image.into())])), [red, INK.0]);
    assert_eq!(ends(whole(&canvas, &[])), [WHITE.0; 2]);
}

#[test]
fn corners_that_are_far_away_or_no_number_do_no_harm() {
    let mut canvas = Canvas::new();
    canvas.begin(SIZE.as_vec2());
    canvas.convex(&[Vec2::ZERO, Vec2::new(f32::NAN, 9.0), Vec2::new(50.0, f32::INFINITY)], AMBER);
    canvas.rect(Rect { min: Vec2::splat(-1e30), max: Vec2::splat(1e30) }, WHITE);
    assert_eq!(whole(&canvas, &[]), Image::filled(SIZE, WHITE));
}

#[test]
fn a_gif_shows_each_picture_in_nearly_its_own_colours() {
    let pictures = [20.0, 33.3, 33.3, 70.0].map(|x| whole(&ball(x), &[]));
    let mut census = Census::default();
    pictures.iter().for_each(|picture| census.count(picture));
    let mut gif = Gif::new(SIZE, census);
    pictures.iter().for_each(|picture| gif.add(picture, 5));
    let frames = play(&gif.finish());
    assert_eq!(frames.len(), pictures.len());
    for ((shown, delay), picture) in frames.iter().zip(&pictures) {
        assert_eq!(*delay, 5);
        for (shown, row) in shown.iter().zip(picture.pixels().windows(4)) {
            // A shade on a smooth edge is rare, and need not be as near as a flat area's.
            let allowed = if row.iter().all(|pixel| *pixel == row[0]) { 6 } else { 32 };
            let is_near = shown.iter().zip(row[0]).all(|(a, b)| a.abs_diff(b) <= allowed);
            assert!(is_near, "{shown:?} stands for {:?}", row[0]);
        }
    }
}

#[test]
fn six_seconds_of_noise_still_fit_in_three_megabytes() {
    let (size, mut dice) = (UVec2::splat(480), fastrand::Rng::with_seed(1));
    let mut noise = || {
        let pixels = (0..size.element_product()).map(|_| (dice.u32(..) | 0xff << 24).to_le_bytes());
        Image::new(size, pixels.collect()).unwrap()
    };
    let (pictures, mut census) = ([noise(), noise(), noise()], Census::default());
    census.count(&pictures[0]);
    let mut gif = Gif::new(size, census);
    pictures.iter().cycle().take(120).for_each(|picture| gif.add(picture, 5));
    let bytes = gif.finish();
    assert!(bytes.len() < 3_000_000, "{}", bytes.len());
    assert_eq!(play(&bytes).iter().map(|(_, delay)| delay).sum::<u16>(), 600);
}
