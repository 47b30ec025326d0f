//! What an author adds to a scene works in the game, or is listed as a problem.

use crate::player::{Player, solution_code};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
        visitor::{Visitor, VisitorFlags},
    },
    graph::SceneGraph,
    scene::{
        Scene, base::BaseBuilder, dim2::rectangle::RectangleBuilder, graph::Graph, node::Node,
        particle_system::ParticleSystemBuilder,
    },
    script::ScriptTrait,
};
use game::{
    library::Library,
    scene::{self, Nodes, Reader},
    scripts::{self, Placed},
};
use glam::{DAffine2, DVec2};
use platform::Arrival;
use std::{fs, path::Path};

fn file(level: &str) -> String {
    fs::read_to_string(format!("../data/levels/{level}.rgs")).unwrap()
}

/// A campaign level's file after an author has changed it.
pub fn edited(level: &str, edit: impl FnOnce(&mut Graph)) -> Vec<u8> {
    let (nodes, mut scene) =
        (Reader::default().open(file(level).as_bytes()).unwrap(), Scene::new());
    scene.graph = nodes
        .clone_ex(nodes.get_root(), true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {})
        .0;
    edit(&mut scene.graph);
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_string().into()
}

pub fn playing(bytes: Vec<u8>) -> Player {
    let mut player = Player::new(None, [1280, 720]);
    player.receive(Arrival::File { name: "mine.rgs".into(), bytes });
    player.wait(0.5);
    assert_eq!(player.seen()["screen"], "play", "{}", player.toast());
    player
}

fn first<T: ScriptTrait>(graph: &Graph) -> Handle<Node> {
    Placed::root(graph).all::<T>().next().unwrap().0.handle
}

/// Its shade tells it from everything else in the picture.
pub fn add_sprite(graph: &mut Graph, shade: u8, z: f32) -> Handle<Node> {
    let sprite = RectangleBuilder::new(BaseBuilder::new().with_name(format!("Sprite {shade}")));
    let sprite = sprite.with_color(Color::opaque(1, 2, shade)).build(graph).to_base::<Node>();
    graph[sprite].local_transform_mut().set_position(Vector3::z() * z);
    sprite
}

fn running<R>(player: &Player, name: &str, look: impl FnOnce(Placed) -> R) -> R {
    let root = Placed::root(&player.host.scenes().iter().next().unwrap().graph);
    look(root.tree().find(|placed| placed.node().name() == name).expect(name))
}

fn place_of(player: &Player, name: &str) -> DAffine2 {
    running(player, name, |placed| placed.transform())
}

#[test]
fn sprites_are_drawn_by_their_z_behind_and_in_front_of_the_play() {
    let player = &mut playing(edited("level-banks", |graph| {
        for (shade, z) in [(4, 2.0), (3, 1.0), (2, 0.0), (1, -1.0)] {
            add_sprite(graph, shade, z);
        }
    }));
    let order = |player: &mut Player| {
        let vertices = player.host.game.picture().0.vertices();
        [1, 2, 3, 4]
            .map(|shade| vertices.iter().position(|it| it.colour == [1, 2, shade, 255]).unwrap())
    };
    let bare = order(player);
    player.build_solution();
    let built = order(player);
    assert!(bare.is_sorted() && built.is_sorted());
    assert!(
        built[2] - built[1] > bare[2] - bare[1] + 100,
        "the beams come between z = 0 and z = 1"
    );
}

#[test]
fn a_sprite_stays_with_its_own_hauler_on_every_trip() {
    let player = &mut playing(edited("room-with-a-view", |graph| {
        let hauler = first::<scripts::Vehicle>(graph);
        let (second, _) = graph.copy_node_inplace(hauler, &mut |_, _| true);
        *graph[second].try_get_script_mut::<scripts::Vehicle>().unwrap().delay = 4.0;
        for (shade, vehicle) in [(1, hauler), (2, second)] {
            let sprite = add_sprite(graph, shade, 1.0);
            graph.link_nodes(sprite, vehicle);
        }
    }));
    player.build_solution();
    player.tap("start");
    let places =
        |player: &Player| ["Sprite 1", "Sprite 2"].map(|name| place_of(player, name).translation.x);
    let (start, mut last, mut trips) = (places(player)[0], places(player), [0, 0]);
    for _ in 0..40 * 30 {
        player.frame();
        for (hauler, x) in places(player).into_iter().enumerate() {
            let set_off_again = (x - start).abs() < 0.5 && (last[hauler] - start).abs() > 5.0;
            assert!(
                set_off_again || (x - last[hauler]).abs() < 1.0,
                "sprite {hauler} jumped to {x}"
            );
            trips[hauler] += u32::from(set_off_again);
            last[hauler] = x;
        }
    }
    assert!(trips.iter().all(|&trips| trips > 0), "{trips:?}");
}

#[test]
fn the_windmill_turns_the_ferry_passes_the_gulls_fly_and_the_bell_swings() {
    for (level, name) in [
        ("the-ruin", "Sails"),
        ("the-ruin", "Ferry"),
        ("level-banks", "Gull 1"),
        ("bell-ropes", "Bell"),
        ("gale-warning", "Blades"),
    ] {
        // As part of the game, and as a file by itself.
        for mut player in [Player::new(Some(level), [1280, 720]), playing(file(level).into())] {
            player.wait(0.5);
            let before = place_of(&player, name);
            player.wait(2.7);
            let after = place_of(&player, name);
            assert!(!after.abs_diff_eq(before, 0.1), "{name} stands still on {level}");
            player.host.game.change_settings(|settings| settings.reduced_motion = true);
            player.wait(0.1);
            let stilled = place_of(&player, name);
            player.wait(1.0);
            assert_eq!(place_of(&player, name), stilled);
        }
    }
}

#[test]
fn sound_nodes_play_to_their_end_and_come_again() {
    for (level, name) in [("the-ruin", "Horn"), ("level-banks", "Cries"), ("bell-ropes", "Peal")] {
        let (player, mut heard) = (&mut Player::new(Some(level), [844, 390]), Vec::new());
        player.rate = 10.0;
        // The engine decodes on another thread.
        let buffer =
            running(player, name, |it| it.node().cast::<fyrox::scene::sound::Sound>()?.buffer());
        fyrox::core::futures::executor::block_on(buffer.unwrap()).unwrap();
        for _ in 0..550 {
            player.frame();
            heard.push(player.seen()["sound_nodes"][0] == name);
        }
        heard.dedup();
        assert!(heard.starts_with(&[false, true, false, true, false]), "{name}: {heard:?}");
    }
}

#[test]
fn what_the_game_ignores_is_a_problem_that_names_its_node() {
    let problems = |edit: fn(&mut Graph)| {
        let nodes = Reader::default().open(&edited("mind-the-masts", edit)).unwrap();
        let reading = scene::read(Placed::root(&nodes), Path::new(""));
        assert!(reading.diagnostics.iter().all(|it| !it.fatal));
        Vec::from_iter(reading.diagnostics.into_iter().map(|it| it.text))
    };
    fn turn<T: ScriptTrait>(graph: &mut Graph) {
        let node = first::<T>(graph);
        graph[node]
            .local_transform_mut()
            .set_rotation(UnitQuaternion::from_euler_angles(0.0, 0.0, 0.2));
    }
    assert_eq!(problems(turn::<scripts::Scenery>), [""; 0]);
    assert_eq!(
        problems(turn::<scripts::NoBuildZone>),
        ["No-build zone 1: the game ignores its rotation"]
    );
    assert_eq!(
        problems(|graph| _ =
            ParticleSystemBuilder::new(BaseBuilder::new().with_name("Smoke")).build(graph)),
        ["Smoke: the game ignores this kind of node"]
    );
    assert_eq!(
        problems(|graph| {
            let anchor = first::<scripts::Anchor>(graph);
            graph[anchor].set_enabled(false);
        }),
        ["Anchor 1: it is hidden or disabled, but still takes part in play"]
    );
}

#[test]
fn what_is_missing_is_a_problem_that_says_how_to_add_it() {
    fn without<T: ScriptTrait>() -> Vec<String> {
        let bytes = edited("room-with-a-view", |graph| graph.remove_node(first::<T>(graph)));
        let nodes = Reader::default().open(&bytes).unwrap();
        let reading = scene::read(Placed::root(&nodes), Path::new("a.rgs"));
        Vec::from_iter(reading.diagnostics.into_iter().map(|it| it.text))
    }
    for (problems, part) in [
        (without::<scripts::Flag>(), "flag"),
        (without::<scripts::Level>(), "level"),
        (without::<scripts::CameraFrame>(), "camera frame"),
    ] {
        let names_it = problems[0].contains(&format!("choose \"{part}\""));
        assert!(problems.len() == 1 && names_it, "{problems:?}");
    }
}

#[test]
fn an_anchor_is_held_by_a_building_as_far_as_its_picture_goes_and_by_a_sprite() {
    use sim::{geometry::Point, level::Prop};
    let banks = Reader::default().level("", file("level-banks").as_bytes()).unwrap();
    let mut buildings = 0;
    for picture in paint::scenery_names() {
        let (at, bounds) = (DVec2::Y * 2.0, paint::picture_bounds(&format!("scenery/{picture}")));
        let holds = |place: DVec2| {
            let mut level = banks.clone();
            level.scenery = vec![Prop { picture: picture.into(), at, scale: DVec2::ONE }];
            level.bridge_mut().unwrap().anchors.push(Point::nearest(at + place));
            level.diagnostics().iter().all(|it| it.error != sim::level::LevelError::AnchorInAir)
        };
        let (min, max) = bounds.map(|it| (it.min, it.max)).unwrap();
        if holds(min.midpoint(max)) {
            buildings += 1;
            for (corner, out) in [(max, DVec2::X), (max, DVec2::Y), (max.with_x(min.x), -DVec2::X)]
            {
                assert!(holds(corner) && !holds(corner + out / 2.0), "{picture} at {corner}");
            }
        }
    }
    assert_eq!(buildings, 28, "a building's picture has gone");

    for (height, problems) in [(0.0, 1), (3.0, 0)] {
        let bytes = edited("level-banks", |graph| {
            let [anchor, sprite] = [first::<scripts::Anchor>(graph), add_sprite(graph, 1, 0.0)];
            graph[anchor].local_transform_mut().set_position(Vector3::y() * 3.0);
            graph[sprite].local_transform_mut().set_position(Vector3::y() * height);
        });
        let nodes = Reader::default().open(&bytes).unwrap();
        assert_eq!(scene::read(Placed::root(&nodes), Path::new("")).diagnostics.len(), problems);
    }
}

#[test]
fn a_disabled_scene_with_particles_still_plays() {
    let player = &mut playing(edited("level-banks", |graph| {
        ParticleSystemBuilder::new(BaseBuilder::new()).build(graph);
        let root = graph.get_root();
        graph[root].set_enabled(false);
    }));
    player.build_solution();
    player.tap("start");
    assert_eq!(player.verdict()["stars"], 3);
}

#[test]
fn the_campaign_follows_its_prefabs_and_a_lone_file_does_not_need_them() {
    let (reader, library) = (Reader::default(), Library::new(Reader::default()));
    for entry in library.entries() {
        let nodes = library.nodes(library.form(entry)).unwrap();
        let parts = nodes.linear_iter().filter(|node| node.has_scripts_assigned());
        let copies = parts.filter(|node| node.resource().is_none()).map(|node| node.name());
        assert_eq!(Vec::from_iter(copies), ["Level"], "{}", entry.id);
        let alone = reader.level("", &entry.scene().unwrap());
        assert_eq!(alone, nodes.level(""), "run `cargo xtask editor --resave`");
    }
    // As if the car's prefab had had another pace when the level was saved.
    let stale = file("level-banks")
        .replace("Pace[Value<f32:1>Flags<u8:0>]", "Pace[Value<f32:2>Flags<u8:0>]");
    let pace = |nodes: Result<Nodes, _>| nodes.unwrap().level("").unwrap().traffic()[0].pace;
    assert_eq!(pace(reader.open_built_in(stale.as_bytes())), 1.0);
    assert_eq!(pace(reader.open(stale.as_bytes())), 2.0);

    let meta = include_str!("../../../data/prefabs/car.rgs.meta");
    let unknown =
        stale.replace(meta.split('"').nth(1).unwrap(), "00000000-0000-4000-8000-000000000001");
    assert_ne!(unknown, stale);
    let player = &mut playing(unknown.into());
    assert_eq!(player.level("custom:level-banks").traffic()[0].pace, 2.0);
}

#[test]
fn a_level_that_is_only_data_is_built_into_nodes_that_read_back_and_play() {
    let library = Library::new(Reader::default());
    for entry in library.entries() {
        let level = &library.form(entry).level;
        assert_eq!(Nodes::of_level(level).level("").as_ref(), Ok(&**level));
    }
    // Once its author has changed it, the form that the code was made on has no scene.
    let player = &mut playing(file("houseboat").into());
    let id = "custom:houseboat";
    let code = solution_code(&player.level(id));
    let longer = edited("houseboat", |graph| {
        let crane = first::<scripts::Crane>(graph);
        *graph[crane].try_get_script_mut::<scripts::Crane>().unwrap().rope += 1.0;
    });
    player.receive(Arrival::File { name: "mine.rgs".into(), bytes: longer });
    player.paste(&code);
    assert_eq!(player.verdict()["stars"], 3);
}
