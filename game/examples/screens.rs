//! Renders every screen at every size, and every level solved, into a folder: `cargo xtask screens`.
//! A second argument, such as `844x390` or `levels`, renders only that set.

mod rig;
#[path = "../tests/plugin/tour.rs"]
mod tour;

use fyrox::{
    graphics::{
        framebuffer::{Attachment, ReadTarget},
        gpu_texture::PixelKind,
        server::GraphicsServer,
    },
    graphics_gl::server::GlGraphicsServer,
};
use game::{gpu::Gpu, library::Shelf};
use image::{RgbaImage, imageops};
use rig::player::{self, Player};
use sim::run::{Recording, perform};
use std::{env, fs, path::PathBuf};

const THUMBNAIL: [u32; 2] = [640, 360];
const ACROSS: u32 = 5;

fn photograph(server: &dyn GraphicsServer, player: &Player) -> RgbaImage {
    let (width, height) = (player.surface.width, player.surface.height);
    let texture = server.create_2d_render_target(
        "Photograph",
        PixelKind::RGBA8,
        width as usize,
        height as usize,
    );
    let target =
        server.create_frame_buffer(None, vec![Attachment::color(texture.unwrap())]).unwrap();
    let (canvas, sprites) = player.host.game.picture();
    Gpu::new(server)
        .unwrap()
        .draw(server, &target, player.middle() * 2.0, canvas, sprites)
        .unwrap();
    imageops::flip_vertical(
        &RgbaImage::from_raw(width, height, target.read_pixels(ReadTarget::Color(0)).unwrap())
            .unwrap(),
    )
}

/// Each level part-way through its stored solution.
fn contact_sheet(server: &dyn GraphicsServer) -> RgbaImage {
    let player = &mut Player::new(None, THUMBNAIL.map(|side| side * 2));
    player.rate = 10.0;
    let library = player.host.game.library();
    let levels: Vec<_> =
        library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone()).collect();
    let [width, height] = THUMBNAIL;
    let mut sheet = RgbaImage::new(width * ACROSS, height * (levels.len() as u32).div_ceil(ACROSS));
    for (index, level) in (0..).zip(levels) {
        let play = Recording::from_text(&level.solution).unwrap();
        let moment = u64::from(perform(level.clone(), &play).unwrap().tick) * 3 / 5;
        player.paste(&player::code_of(&level, &play));
        player.until("the moment", |play| play["tick"].as_u64() >= Some(moment));
        let small = imageops::thumbnail(&photograph(server, player), width, height);
        imageops::replace(
            &mut sheet,
            &small,
            (index % ACROSS * width).into(),
            (index / ACROSS * height).into(),
        );
    }
    sheet
}

fn main() {
    let folder = PathBuf::from(env::args().nth(1).expect("name the folder for the pictures"));
    let wanted = |set: &str| env::args().nth(2).is_none_or(|only| only == set);
    fs::create_dir_all(&folder).unwrap();
    rig::with_display(|event_loop| {
        let (_window, server) =
            GlGraphicsServer::new(false, None, event_loop, Default::default(), false).unwrap();
        for [width, height] in tour::SIZES {
            let set = format!("{width}x{height}");
            if wanted(&set) {
                tour::tour([width, height], &mut |name, player| {
                    photograph(&*server, player)
                        .save(folder.join(format!("{set}-{name}.png")))
                        .unwrap();
                });
            }
        }
        if wanted("levels") {
            contact_sheet(&*server).save(folder.join("levels.png")).unwrap();
        }
    });
    println!("The pictures are in {}", folder.display());
}
