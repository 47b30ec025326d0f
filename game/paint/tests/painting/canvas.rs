use crate::pixels::rasterise;
use paint::{Affine2, Align, Canvas, Rect, Texture, Vec2, colour::WHITE};
use std::{f32::consts::PI, fs, path::Path};

const SIZE: Vec2 = Vec2::new(240.0, 160.0);

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.begin(SIZE);
    draw(&mut canvas);
    canvas
}

/// How many pixels' worth of white is on the canvas.
fn ink(canvas: &Canvas) -> f32 {
    rasterise(canvas, SIZE, [0; 3]).iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

fn assert_near(found: f32, expected: f32, share: f32) {
    assert!((found / expected - 1.0).abs() < share, "{found} is not near {expected}");
}

#[test]
fn feathered_shapes_cover_their_true_area() {
    let (a, b) = (Vec2::new(20.3, 30.1), Vec2::new(140.3, 120.1));
    assert_near(ink(&drawn(|c| c.circle(b, 30.0, WHITE))), PI * 900.0, 0.015);
    assert_near(ink(&drawn(|c| c.ring(b, 30.0, 4.0, WHITE))), PI * 240.0, 0.015);
    assert_near(ink(&drawn(|c| c.convex(&[a, b, a.with_y(b.y)], WHITE))), 5400.0, 0.01);
    for width in [0.4, 1.0, 7.0] {
        assert_near(ink(&drawn(|c| c.bar(a, b, width, WHITE))), 150.0 * width, 0.03);
        let capsule = 150.0 * width + PI * width * width / 4.0;
        assert_near(ink(&drawn(|c| c.line(a, b, width, WHITE))), capsule, 0.03);
    }
}

#[test]
fn overdraw_counts_only_what_is_on_the_screen() {
    let canvas = drawn(|canvas| {
        canvas.rect(Rect::new(-500.0, -500.0, 2000.0, 2000.0), WHITE);
        canvas.set_clip(Some(Rect::new(0.0, 0.0, 120.0, 160.0)));
        canvas.rect(Rect::new(0.0, 80.0, 900.0, 900.0), WHITE);
    });
    assert_near(canvas.overdraw(), 1.25, 1e-3);
}

#[test]
fn shapes_and_text_share_a_batch_until_a_sprite_or_clip_parts_them() {
    let card = Rect::new(10.0, 10.0, 100.0, 40.0);
    let canvas = drawn(|canvas| {
        for _ in 0..20 {
            canvas.round_rect(card, 8.0, WHITE);
            canvas.text("Play", card.centre(), 16.0, Align::Centre, WHITE);
            canvas.icon("star", card.centre(), 24.0, WHITE);
        }
        canvas.sprite(7, card.corners(), Rect::new(0.0, 0.0, 1.0, 1.0), WHITE);
        canvas.set_clip(Some(card));
        canvas.rect(card, WHITE);
    });
    let batches: Vec<_> = canvas.batches().iter().map(|b| (b.texture, b.clip)).collect();
    let expected = [
        (Texture::None, None),
        (Texture::Glyphs, None),
        (Texture::Sprite(7), None),
        (Texture::None, Some(card)),
    ];
    assert_eq!(batches, expected);
    let batched: usize = canvas.batches().iter().map(|batch| batch.triangles.len()).sum();
    assert_eq!(batched, canvas.triangles().len());
}

#[test]
fn text_sits_on_whole_pixels_at_any_scale() {
    let canvas = drawn(|canvas| {
        canvas.set_transform(Affine2::from_scale(Vec2::splat(1.37)));
        canvas.text("Łódź · 92%", Vec2::new(80.21, 40.77), 13.3, Align::Centre, WHITE);
    });
    assert_eq!(canvas.triangles().len(), 2 * 8);
    assert!(canvas.vertices().iter().flat_map(|v| v.position).all(|p| p.fract() == 0.0));
}

#[test]
fn text_is_still_drawn_when_the_atlas_is_full() {
    let word = |canvas: &mut Canvas| canvas.text("Spire", SIZE / 2.0, 79.0, Align::Centre, WHITE);
    let usual = drawn(word);
    let mut canvas = drawn(|canvas| {
        for (size, letter) in
            (40..79).flat_map(|size| ('A'..='Z').map(move |letter| (size, letter)))
        {
            canvas.text(&letter.to_string(), SIZE / 2.0, size as f32, Align::Left, WHITE);
        }
        canvas.rect(Rect::new(0.0, 0.0, SIZE.x, SIZE.y), paint::Rgba::hex(0));
    });
    let before = canvas.triangles().len();
    word(&mut canvas);
    assert!(canvas.triangles().len() - before > usual.triangles().len(), "the atlas never filled");
    assert_near(ink(&canvas), ink(&usual), 0.03);

    canvas.begin(SIZE);
    word(&mut canvas);
    assert_eq!(canvas.triangles(), usual.triangles());
}

#[test]
fn wrapping_keeps_every_letter_and_fits_the_width() {
    let canvas = Canvas::new();
    let width = canvas.text_width("Lay a road,", 16.0);
    assert_eq!(
        canvas.wrap(" Lay a road,  then go\r\n\r\nnow", 16.0, width),
        ["Lay a road,", "then go", "", "now"]
    );
    let text = "Zażółć SPIRE4mKq9ZZrT1x8WWWWfFIN … done";
    for width in (20..300).step_by(7).map(|width| width as f32) {
        let lines = canvas.wrap(text, 16.0, width);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| canvas.text_width(line, 16.0) < width + 0.1), "{lines:?}");
    }
    assert_eq!(canvas.wrap("no", 16.0, 0.0), ["n", "o"]);
}

fn line(text: &str) -> Canvas {
    drawn(|canvas| canvas.text(text, Vec2::new(4.0, 80.0), 20.0, Align::Left, WHITE))
}

fn assert_looks_like(text: &str, other: &str) {
    let [found, expected] = [text, other].map(line);
    assert_eq!(found.text_width(text, 20.0), expected.text_width(other, 20.0), "{text:?}");
    assert!(rasterise(&found, SIZE, [0; 3]) == rasterise(&expected, SIZE, [0; 3]), "{text:?}");
}

/// A character of private use, which no font is expected to have.
const BOX: &str = "\u{e000}";

#[test]
fn latin_vietnamese_and_cyrillic_letters_have_glyphs_of_their_own() {
    let stand_in = ink(&line(BOX));
    assert!(stand_in > 20.0);
    let vietnamese = ('\u{1ea0}'..='\u{1ef9}').chain("ĐđƠơƯư".chars());
    for letter in ('Ѐ'..='џ').chain(vietnamese).chain("ҐґӘәҚқŁőȘğİß№".chars()) {
        let found = ink(&line(&letter.to_string()));
        assert!(found > 5.0 && found != stand_in, "{letter}");
    }
}

#[test]
fn accents_join_their_letters_in_any_order() {
    assert_looks_like("Cafe\u{301} и\u{306}", "Café й");
    for typed in ["e\u{323}\u{302}", "e\u{302}\u{323}", "ê\u{323}"] {
        assert_looks_like(typed, "\u{1ec7}");
    }
    assert_looks_like("o\u{301}\u{31b}", "\u{1edb}");
}

#[test]
fn any_other_visible_character_is_one_box() {
    let heaped = format!("z{}", "\u{301}\u{316}".repeat(99));
    for (text, boxes) in [
        ("γέφυρα", 6),
        ("大桥", 2),
        ("جِسْر", 3),
        ("\u{1103}\u{1161}\u{1105}\u{1175}", 2),
        ("👨\u{200d}👩\u{200d}👧👍🏽❤\u{fe0f}", 3),
        ("🇻🇳🇺🇦", 2),
        ("1\u{fe0f}\u{20e3}", 1),
        ("\u{301}", 1),
        (&heaped, 1),
    ] {
        assert_looks_like(text, &BOX.repeat(boxes));
    }
}

#[test]
fn invisible_characters_take_no_room_and_line_ends_are_spaces() {
    for unseen in "\0\u{1b}\u{7f}\u{ad}\u{200b}\u{200d}\u{202e}\u{2066}\u{fe0f}\u{feff}".chars() {
        assert_looks_like(&format!("{unseen}A{unseen}V{unseen}"), "AV");
    }
    assert_looks_like("a\nb\r\nc\td\u{3000}e\u{2028}f", "a b c d e f");
}

#[test]
fn any_long_word_wraps_and_shortens_by_whole_characters_and_is_drawn_as_measured() {
    let characters = ["W", "ж", "桥", "e\u{302}\u{301}", "👩\u{200d}🔧", "🇻🇳", "m\u{200b}"];
    for (character, width) in characters.into_iter().flat_map(|it| [(it, 57.0), (it, 230.0)]) {
        let (canvas, text) = (Canvas::new(), character.repeat(200));
        let (lines, short) = (canvas.wrap(&text, 20.0, width), canvas.shorten(&text, 20.0, width));
        assert_eq!(lines.concat(), text);
        assert_eq!(short.replace(character, ""), "…");
        assert!(lines.iter().all(|line| line.replace(character, "").is_empty()), "{lines:?}");
        for full in [lines[0], &short] {
            let measured = canvas.text_width(full, 20.0);
            assert!(measured < width + 0.1, "{full}");
            assert!(canvas.text_width(&[character, full].concat(), 20.0) > width, "{full}");
            let right = line(full).vertices().iter().map(|v| v.position[0]).fold(0.0, f32::max);
            assert!((right - 4.0 - measured).abs() < 2.5, "{full}: {right}, {measured}");
        }
    }
    let canvas = Canvas::new();
    assert_eq!(canvas.shorten("Мост", 20.0, canvas.text_width("Мост", 20.0)), "Мост");
    assert_eq!(canvas.shorten("Мост", 20.0, 0.0), "…");
    assert_eq!(canvas.wrap("\u{200b}no", 16.0, 0.0), ["\u{200b}n", "o"]);
}

#[test]
fn the_atlas_has_room_for_every_character_at_once() {
    let mut canvas = drawn(|_| ());
    for character in '\0'..'\u{1ffff}' {
        let before = canvas.triangles().len();
        canvas.text(&character.to_string(), SIZE / 2.0, 36.0, Align::Left, WHITE);
        assert!(canvas.triangles().len() - before <= 2, "{character:?} is drawn from its outline");
    }
}

#[test]
fn every_source_picture_is_baked_and_keeps_its_shape_at_each_size() {
    let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/art");
    for folder in
        ["floors", "icons", "people", "scenery", "ships", "sky", "skyline", "ui", "vehicles"]
    {
        let files = fs::read_dir(art.join(folder)).unwrap().map(|file| file.unwrap().file_name());
        for stem in files.filter_map(|file| Some(file.to_str()?.strip_suffix(".svg")?.to_owned())) {
            let name = format!("{folder}/{stem}");
            let [small, large] = [0.25, 1.0].map(|scale| {
                let canvas =
                    drawn(|c| c.fit_picture(&name, Rect::centred(SIZE / 2.0, SIZE * scale)));
                let [dark, light] = [0, 255].map(|shade| rasterise(&canvas, SIZE, [shade; 3]));
                let hidden =
                    dark.iter().zip(light).map(|(d, l)| 255.0 - f32::from(l[0].abs_diff(d[0])));
                hidden.sum::<f32>() / (scale * scale)
            });
            assert!(
                (small / large - 1.0).abs() < 0.3,
                "{name} covers {small} when small, {large} when large"
            );
        }
    }
}
