//! An author's own pictures, which travel in the level's file.

use crate::authored::{add_sprite, edited, playing};
use fyrox::{
    material::{Material, MaterialResource},
    resource::texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    scene::dim2::rectangle::Rectangle,
};
use game::{
    scene::{Original, Reader, Sprite},
    scripts::{Picture, Png},
    words::Words,
};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use sim::maker::Draft;
use std::{io::Cursor, sync::Arc};

const ORANGE: [u8; 4] = [255, 128, 0, 255];

fn encoded(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn orange(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba(ORANGE))
}

/// A level with so many sprites of each picture.
fn level_with(pictures: Vec<Vec<u8>>, each: usize) -> Vec<u8> {
    edited("level-banks", |graph| {
        for png in pictures.into_iter().map(Png::new).map(Arc::new) {
            for _ in 0..each {
                let sprite = add_sprite(graph, 1, 0.0);
                graph[sprite].add_script(Picture { file: "a.png".into(), png: png.clone() });
            }
        }
    })
}

/// The pixels of each sprite that a player is shown.
fn shown(file: Vec<u8>) -> Vec<Option<Vec<u8>>> {
    let mut player = playing(file);
    player.frame();
    let textures = player.host.game.picture().1.iter().map(|sprite| sprite.texture.as_ref());
    textures.map(|it| Some(it?.data_ref().mip_level_data(0).to_vec())).collect()
}

#[test]
fn a_picture_is_stored_once_and_outlasts_the_games_maker() {
    let deep = DynamicImage::from(orange(3, 2)).into_rgb16();
    let file = level_with(vec![encoded(deep)], 3);
    let original = Original::new(Reader::default().open(&file).unwrap());
    let remade = original.edited(&Draft::new(original.level.clone())).to_file();
    for file in [file, remade] {
        assert_eq!(String::from_utf8_lossy(&file).matches("<data:iVBOR").count(), 1);
        assert_eq!(shown(file), vec![Some(ORANGE.repeat(6)); 3]);
    }
}

#[test]
fn pictures_that_are_damaged_or_too_large_are_refused_with_the_cause() {
    let whole = encoded(orange(64, 64));
    let mut endless = whole.clone();
    endless[16..24].fill(0xff);
    let padded = [whole.clone(), vec![0; 1 << 20]].concat();
    for (pictures, cause) in [
        (vec![b"GIF89a".to_vec()], "is damaged"),
        (vec![whole[..whole.len() / 2].to_vec()], "is damaged"),
        (vec![endless], "pixels wide or high"),
        (vec![encoded(orange(1, Png::SIDE + 1))], "pixels wide or high"),
        (vec![encoded(orange(Png::SIDE, Png::SIDE)); 10], "use fewer"),
        (vec![padded; 2], "use fewer"),
    ] {
        let (reader, file) = (Reader::default(), level_with(pictures, 1));
        assert_eq!(reader.open(&file).is_ok(), cause == "is damaged", "too much is never opened");
        let error = reader.level("a", &file).unwrap_err().words();
        assert!(error.starts_with("Sprite 1: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_picture_with_any_byte_changed_is_refused_or_is_whole() {
    let whole = encoded(orange(5, 4));
    for (index, value) in (0..whole.len()).flat_map(|index| [(index, 0), (index, 0xff)]) {
        let mut bytes = whole.clone();
        bytes[index] = value;
        if let Some(texture) = Png::new(bytes).texture() {
            assert_eq!(texture.data_ref().data().len(), 5 * 4 * 4);
        }
    }
}

#[test]
fn a_texture_that_claims_more_pixels_than_it_has_is_not_drawn() {
    let file = edited("level-banks", |graph| {
        let (kind, rgba) =
            (TextureKind::Rectangle { width: 7, height: 1 }, TexturePixelKind::RGBA8);
        let id = fyrox::core::uuid::Uuid::new_v4();
        let texture = TextureResource::from_bytes(id, kind, rgba, ORANGE.repeat(7), <_>::default());
        let (mut material, sprite) = (Material::standard_2d(), add_sprite(graph, 1, 0.0));
        material.bind(Sprite::TEXTURE, texture.unwrap());
        let rectangle = graph[sprite].cast_mut::<Rectangle>().unwrap();
        **rectangle.material_mut() = MaterialResource::new_embedded(material);
    });
    let lying = String::from_utf8_lossy(&file).replace("Width<u32:7>", "Width<u32:700>");
    assert_eq!(shown(file), [Some(ORANGE.repeat(7))]);
    assert_eq!(shown(lying.into()), [None]);
}
