use crate::pixels::rasterise;
use paint::{
    Camera, Canvas, DVec2, Effects, Layer, Marks, Moment, RunMarks, Shown, Stage, Vec2, View,
};
use sim::{
    STEP,
    beam::Beam,
    design::{Design, MAX_BEAMS},
    geometry::{Area, Point},
    level::{District, Level, Site, Terrain, TowerSite},
    material::Material,
    run::{Event, Options, Run},
    scenes::{self, Scene},
    tower::{Grade, TowerEvent},
    vehicle::Vehicle,
};
use std::sync::Arc;

const SCREEN: Vec2 = Vec2::new(1280.0, 720.0);
/// What a frame may cost, to stay smooth on software GL and on a cheap phone.
const MOST_TRIANGLES: usize = 25_000;

fn moment(camera: Camera) -> Moment {
    Moment { camera, seconds: 12.0, blueprint: 0.0, reduced_motion: false }
}

fn frame(stage: &Stage, moment: &Moment, shown: Shown, effects: &Effects) -> Canvas {
    let (mut canvas, view) = (Canvas::new(), View::new(stage, *moment, shown, &[]));
    canvas.begin(moment.camera.viewport);
    for &layer in Layer::ALL {
        view.surroundings(&mut canvas, layer);
        view.crane(&mut canvas, layer);
        view.tower(&mut canvas, layer, effects);
        view.bridge(&mut canvas, layer, effects);
    }
    assert!(canvas.vertices().iter().flat_map(|vertex| vertex.position).all(f32::is_finite));
    canvas
}

fn run_frame(run: &Run, effects: &Effects, moment: &Moment) -> Canvas {
    let shown = Shown::Run(run, RunMarks { alpha: 1.0, ..RunMarks::default() });
    frame(&Stage::new(run.level().clone()), moment, shown, effects)
}

fn start(level: Level, design: Design) -> Run {
    Run::new(Arc::new(level), design, Options::default()).unwrap()
}

fn framed(scene: &Scene) -> Level {
    Level { frame: Area::between(DVec2::new(-6.0, -7.0), DVec2::new(26.0, 7.0)), ..scene.level() }
}

fn tower_level(district: District, floors: Option<u32>) -> Level {
    let frame = Area::between(DVec2::new(-6.0, -2.0), DVec2::new(6.0, 12.0));
    let outline =
        [(-50.0, 0.0), (50.0, 0.0), (50.0, -20.0), (-50.0, -20.0)].map(DVec2::from).to_vec();
    let site = Site::Tower(TowerSite { floors, ..TowerSite::default() });
    Level { district, frame, terrain: vec![Terrain { outline }], site, ..Level::default() }
}

#[test]
fn no_pixel_is_left_unpainted_for_any_ground_or_view() {
    let mut dice = fastrand::Rng::with_seed(7);
    for case in 0..120 {
        let mut level = framed(&Scene::gap(14.0, 3.0 * dice.f64()).crossed_by(Vehicle::Car, 0.0));
        level.district = District::ALL[case % 5];
        level.water = level.water.filter(|_| dice.bool());
        level.site = Site::new(level.bridge().cloned(), dice.bool().then(TowerSite::default));
        level.terrain.truncate(dice.usize(..4));
        // These have too few corners, or cross themselves, as they do while an author drags them.
        for _ in 0..dice.usize(..3) {
            let corners = dice.usize(..9);
            let outline = (0..corners).map(|_| DVec2::new(dice.f64(), dice.f64()) * 40.0 - 20.0);
            level.terrain.push(Terrain { outline: outline.collect() });
        }
        let viewport = [Vec2::new(160.0, 90.0), Vec2::new(78.0, 168.0)][case % 2];
        let pixels_per_metre = (10.0 * dice.f64() - 4.0).exp2();
        let centre = (DVec2::new(dice.f64(), dice.f64()) - 0.5) * (20.0 + 200.0 / pixels_per_metre);
        let camera = Camera { centre, pixels_per_metre, viewport, density: 0.5 };
        let moment = Moment { blueprint: dice.u8(..3) as f32 / 2.0, ..moment(camera) };
        let stage = Stage::new(Arc::new(level));
        let canvas = frame(&stage, &moment, Shown::Site, &Effects::default());
        let [dark, light] = [0, 255].map(|shade| rasterise(&canvas, viewport, [shade; 3]));
        let leak =
            dark.iter().zip(&light).position(|(dark, light)| light[0].abs_diff(dark[0]) > 16);
        assert_eq!(
            leak.map(|at| (at % viewport.x as usize, at / viewport.x as usize)),
            None,
            "case {case}: {camera:?}"
        );
    }
}

#[test]
fn height_costs_nothing_from_near_or_far() {
    let mut run = start(tower_level(District::Harbour, None), Design::default());
    let mut cost = |floors: u32, metres: f64| {
        while run.tower().unwrap().floors() < floors {
            assert!(run.verdict().is_none());
            sim::bot::drop_one(&mut run, 0.0);
        }
        let top = run.tower().unwrap().still_top();
        let view = Area::between(top + 8.0, top - DVec2::new(8.0, metres));
        run_frame(&run, &Effects::default(), &moment(Camera::fitting(view, SCREEN, 1.0)))
            .vertices()
            .len()
    };
    let low = cost(10, 10.0);
    let whole = cost(150, 310.0);
    assert!(cost(600, 10.0) <= low);
    assert!(cost(600, 1250.0) <= whole + whole / 10);
}

#[test]
fn the_largest_design_fits_the_frame_at_every_zoom() {
    let cells = (0..40).flat_map(|x| (0..17).map(move |y| Point::new(x * 100, y * 100)));
    let beams = cells.flat_map(|at| {
        [(100, 0), (0, 100), (100, 100)]
            .map(|(x, y)| Beam::new(at, Point::new(at.x + x, at.y + y), Material::Wood))
    });
    let design: Design = beams.take(MAX_BEAMS).collect();
    let stage = Stage::new(Arc::new(framed(&Scene::gap(40.0, 0.0))));
    for step in 0..24 {
        let pixels_per_metre = 4.0 * 1.25_f64.powi(step);
        let camera = Camera {
            centre: DVec2::new(20.0, 8.0),
            pixels_per_metre,
            viewport: SCREEN,
            density: 1.0,
        };
        let moment = Moment { blueprint: 1.0, ..moment(camera) };
        let canvas =
            frame(&stage, &moment, Shown::Design(&design, Marks::default()), &Effects::default());
        let triangles = canvas.triangles().len();
        assert!(
            triangles < MOST_TRIANGLES,
            "{triangles} triangles at {pixels_per_metre} pixels a metre"
        );
        assert_eq!(canvas.batches().len(), 1);
    }
}

#[test]
fn every_district_draws_a_whole_tower_and_every_vehicle_a_collapse() {
    let towers =
        District::ALL.map(|district| start(tower_level(district, Some(4)), Design::default()));
    let bridges = Vehicle::ALL.map(|vehicle| scenes::collapse().crossed_by(vehicle, 1.0));
    for mut run in
        towers.into_iter().chain(bridges.map(|scene| start(framed(&scene), scene.design())))
    {
        let (level, mut effects) = (run.level().clone(), Effects::default());
        let moment = moment(Camera::fitting(level.frame, SCREEN, 1.0));
        while run.verdict().is_none() {
            if run.tower().is_some_and(|tower| tower.aim().abs() < 0.05) {
                run.drop_floor();
            }
            run.step();
            run.drain_events().for_each(|event| effects.react(&event, &level));
            effects.update(STEP);
            if run.tick().is_multiple_of(100) || run.verdict().is_some() {
                let canvas = run_frame(&run, &effects, &moment);
                let cost = (canvas.triangles().len(), canvas.batches().len());
                assert!(cost.0 < MOST_TRIANGLES && cost.1 <= 2, "{cost:?}");
            }
        }
    }
}

#[test]
fn reduced_motion_stills_the_scene() {
    let level = framed(&scenes::collapse()).with_tower(TowerSite::default());
    let (camera, stage) = (Camera::fitting(level.frame, SCREEN, 1.0), Stage::new(Arc::new(level)));
    let moves = |reduced_motion: bool| {
        let [before, after] = [1.0, 2.5].map(|seconds| {
            let moment = Moment { seconds, reduced_motion, ..moment(camera) };
            frame(&stage, &moment, Shown::Site, &Effects::default())
        });
        before.vertices() != after.vertices()
    };
    assert!(moves(false) && !moves(true));
}

#[test]
fn effects_are_bounded_and_die_away() {
    let level = tower_level(District::Canyon, None);
    let moment = moment(Camera::fitting(level.frame, SCREEN, 1.0));
    let mut effects = Effects::default();
    for floor in 0..5000 {
        let landed = TowerEvent::Landed {
            at: DVec2::ZERO,
            floor,
            grade: Grade::Perfect,
            chain: 9,
            residents: 4,
        };
        effects.react(&Event::Tower(landed), &level);
    }
    effects.update(0.2);
    let mut canvas = Canvas::new();
    canvas.begin(SCREEN);
    effects.draw(&mut canvas, &moment);
    assert!(
        (1..MOST_TRIANGLES / 2).contains(&canvas.triangles().len()),
        "{}",
        canvas.triangles().len()
    );
    effects.update(4.0);
    assert!(effects.is_still() && effects.shake() == Vec2::ZERO);
}

#[test]
fn a_stored_design_with_wild_coordinates_paints_within_the_usual_bounds() {
    let far = [(i32::MIN, i32::MIN), (i32::MAX, i32::MAX), (i32::MAX, 0), (0, i32::MIN)];
    let beams = far.into_iter().flat_map(|(x, y)| {
        Material::ALL.map(|of| Beam::new(Point::new(0, 0), Point::new(x, y), of))
    });
    let (design, level): (Design, _) = (beams.collect(), framed(&Scene::gap(20.0, 0.0)));
    let moment = moment(Camera::fitting(level.frame, SCREEN, 1.0));
    let shown = Shown::Design(&design, Marks::default());
    let mut canvas =
        frame(&Stage::new(Arc::new(level.clone())), &moment, shown, &Effects::default());
    paint::design_sample(&mut canvas, paint::Rect::new(0.0, 0.0, 96.0, 52.0), &level, &design);
    assert!(canvas.triangles().len() < MOST_TRIANGLES);
}

#[test]
fn steel_stands_out_from_downtowns_night() {
    let scene = Scene::gap(14.0, 0.0).anchors([(3.0, 3.0), (11.0, 3.0)]);
    let scene =
        scene.path(Material::Steel, [(3.0, 3.0), (11.0, 3.0)]).crossed_by(Vehicle::Car, 0.0);
    let run = start(Level { district: District::Downtown, ..framed(&scene) }, scene.design());
    let camera = Camera::fitting(run.level().frame, SCREEN / 2.0, 1.0);
    let pixels =
        rasterise(&run_frame(&run, &Effects::default(), &moment(camera)), camera.viewport, [0; 3]);
    let brightness = |y: f64| {
        let at = camera.to_screen(DVec2::new(7.0, y));
        let [r, g, b] =
            pixels[at.y as usize * 640 + at.x as usize].map(|it| (f32::from(it) / 255.0).powf(2.2));
        0.05 + 0.2126 * r + 0.7152 * g + 0.0722 * b
    };
    assert!(brightness(3.0) / brightness(4.0) > 3.0, "{}", brightness(3.0) / brightness(4.0));
}

#[test]
fn each_ship_is_drawn_to_the_outline_that_strikes() {
    for kind in sim::ship::ShipKind::ALL {
        let outline = sim::ship::Ship { kind, at: DVec2::ZERO, size: 1.0 }.outline();
        let [min, max] =
            [DVec2::min, DVec2::max].map(|most| outline.iter().copied().reduce(most).unwrap());
        let drawn = paint::picture_bounds(&format!("ships/{}", <&str>::from(kind))).unwrap();
        assert!(
            drawn.min.abs_diff_eq(min, 0.2) && drawn.max.abs_diff_eq(max, 0.2),
            "{kind:?}: {drawn:?}"
        );
    }
}
