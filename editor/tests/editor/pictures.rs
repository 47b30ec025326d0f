//! An author's own pictures, from the Asset Browser to a friend's copy of the level.

use crate::{author::*, project};
use fyrox::gui::{message::KeyCode, widget::WidgetBuilder, widget::WidgetMessage};
use fyroxed_base::asset::item::AssetItemBuilder;
use game::{
    scene::{MAX_BYTES, Original, Reader, Sprite},
    scripts::Placed,
};
use image::{Rgb, RgbImage};
use sim::maker::Draft;
use std::fs;
use tempfile::TempDir;

const BANKS: &str = "levels/level-banks";

fn draw(project: &TempDir, name: &str, image: RgbImage) {
    image.save(project.path().join("data/sprites").join(name)).unwrap();
}

fn drop_at(name: &'static str, place: [f64; 2]) -> Step {
    step(move |editor| {
        point_at(editor, place);
        let (resources, sender) = (&editor.engine.resource_manager, &editor.message_sender);
        let ui = editor.engine.user_interfaces.first_mut();
        let item = AssetItemBuilder::new(WidgetBuilder::new().with_visibility(false))
            .with_path(format!("data/sprites/{name}"))
            .build(resources.clone(), sender.clone(), &mut ui.build_ctx());
        ui.post(editor.scene_viewer.frame(), WidgetMessage::Drop(item.to_base()));
    })
}

/// The width and height of each sprite's picture, in pixels.
fn sizes(root: Placed) -> Vec<[u32; 2]> {
    let textures = root.tree().filter_map(Sprite::of).map(|sprite| sprite.texture.unwrap());
    textures.map(|it| it.data_ref().kind().rectangle_size().unwrap().into()).collect()
}

fn shows(expected: &'static [[u32; 2]]) -> Step {
    step(move |editor| assert_eq!(sizes(root(editor)), expected))
}

#[test]
fn a_dropped_picture_makes_or_sets_a_rectangle_and_reaches_a_friend() {
    let (author, friend) = (project(), project());
    draw(&author, "wide.png", RgbImage::new(40, 20));
    draw(&author, "tall.png", RgbImage::new(10, 30));
    let steps = vec![
        drop_at("wide.png", [4.0, 2.0]),
        shows(&[[40, 20]]),
        drop_at("tall.png", [6.5, 2.0]),
        shows(&[[10, 30]]),
        ctrl(KeyCode::KeyZ),
        ctrl(KeyCode::KeyD),
        shows(&[[40, 20], [40, 20]]),
        ctrl(KeyCode::KeyS),
    ];
    assert_eq!(work(&author, BANKS, steps), 0);
    let file = fs::read(author.path().join(format!("data/{BANKS}.rgs"))).unwrap();
    assert_eq!(String::from_utf8_lossy(&file).matches("<data:iVBOR").count(), 1);
    assert_eq!(sizes(Placed::root(&Reader::default().open(&file).unwrap())), [[40, 20]; 2]);

    // The friend passes it through the game's maker, and their editor has only the level's copy.
    let original = Original::new(Reader::default().open(&file).unwrap());
    let file = original.edited(&Draft::new(original.level.clone())).to_file();
    fs::write(friend.path().join(format!("data/{BANKS}.rgs")), file).unwrap();
    draw(&friend, "own.png", RgbImage::new(8, 8));
    let steps = vec![
        says("None."),
        drop_at("own.png", [4.0, 2.0]),
        shows(&[[8, 8], [40, 20]]),
        ctrl(KeyCode::KeyZ),
        ctrl(KeyCode::KeyS),
    ];
    assert_eq!(work(&friend, BANKS, steps), 0);
    let file = fs::read(friend.path().join(format!("data/{BANKS}.rgs"))).unwrap();
    assert_eq!(sizes(Placed::root(&Reader::default().open(&file).unwrap())), [[40, 20]; 2]);
}

#[test]
fn a_photograph_is_shrunk_to_fit_the_file() {
    let (project, mut noise) = (project(), 1_u32);
    let mut next = || {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        noise.to_be_bytes()[0]
    };
    draw(&project, "photo.png", RgbImage::from_fn(1800, 900, |_, _| Rgb([next(), next(), next()])));
    assert!(fs::read(project.path().join("data/sprites/photo.png")).unwrap().len() > MAX_BYTES);
    let steps = vec![drop_at("photo.png", [4.0, 2.0]), says("None."), ctrl(KeyCode::KeyS)];
    assert_eq!(work(&project, BANKS, steps), 0);
    let file = fs::read(project.path().join(format!("data/{BANKS}.rgs"))).unwrap();
    let [[width, height]] = sizes(Placed::root(&Reader::default().open(&file).unwrap()))[..] else {
        panic!("there is one sprite");
    };
    assert!(width >= 400 && width == 2 * height, "{width} by {height}");
}
