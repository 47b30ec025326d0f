use super::*;
use crate::{Affine2, DVec2, Rgba, Vec2, palette::LAMPLIGHT, things::member};
use sim::{
    beam::Beam, design::MAX_BEAMS, geometry::Point, level::TowerSite, material::Material,
    scenes::Scene, vehicle::Vehicle,
};

const SCREENS: [(f32, f32); 4] = [(340.0, 604.0), (604.0, 340.0), (1280.0, 720.0), (1700.0, 720.0)];

/// Eight plots that snake under a header.
fn grid(screen: Vec2) -> [Rect; 8] {
    let columns = if screen.x < screen.y { 2 } else { 4 };
    let cells = Vec2::new(columns as f32, (8 / columns) as f32);
    let cell = ((screen - Vec2::new(10.0, 66.0)) / cells).min(Vec2::new(280.0, 260.0));
    let origin = (screen + Vec2::Y * 56.0 - cell * cells) / 2.0;
    std::array::from_fn(|index| {
        let (row, column) = (index / columns, index % columns);
        let column = if row % 2 == 0 { column } else { columns - 1 - column };
        let min = origin + cell * Vec2::new(column as f32, row as f32);
        Rect { min, max: min + cell }.inset(5.0)
    })
}

fn paint(size: Vec2, district: Option<District>, plots: &[Plot]) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.begin(size);
    super::district(&mut canvas, Rect { min: Vec2::ZERO, max: size }, district, plots, 12.5);
    canvas
}

fn places_of(canvas: &Canvas, colour: Rgba) -> Vec<Vec2> {
    let coloured = canvas.vertices().iter().filter(|vertex| vertex.colour == colour.0);
    coloured.map(|vertex| vertex.position.into()).collect()
}

fn bridge() -> (Level, Design) {
    let scene = Scene::gap(16.0, 0.0).warren([Material::Road, Material::Wood], 5, 2.5);
    let scene = scene.crossed_by(Vehicle::Car, 0.0);
    (Level::clone(&scene.level()), scene.design().clone())
}

#[test]
fn what_the_player_built_appears_on_its_own_plot_above_the_name() {
    let (span, design) = bridge();
    let lot = Level { site: sim::level::Site::Tower(TowerSite::default()), ..Level::default() };
    for (size, index) in SCREENS.map(Vec2::from).into_iter().flat_map(|size| [(size, 1), (size, 6)])
    {
        for (level, colour) in [(&span, member::colour(Material::Wood)), (&lot, LAMPLIGHT)] {
            let mut plots = grid(size).map(|rect| Plot { rect, level, design: None, floors: 0 });
            assert_eq!(places_of(&paint(size, None, &plots), colour), []);

            plots[index] = Plot { design: Some(&design), floors: 10, ..plots[index] };
            let places = places_of(&paint(size, None, &plots), colour);
            let (drawn, plot) = (Rect::around(places.iter().copied()), plots[index].rect);
            assert!(!places.is_empty() && plot.contains(drawn.min) && plot.contains(drawn.max));
            assert!(drawn.max.y < plot.max.y - site::CAPTION);
            assert!(drawn.size().max_element() > 0.2 * plot.size().min_element());
        }
    }
}

#[test]
fn any_page_of_any_levels_is_finite_repeatable_and_bounded() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut point = || Point::new(random.i32(-90_000..90_000), random.i32(-90_000..90_000));
    let tangle: Design =
        (0..MAX_BEAMS).map(|_| Beam::new(point(), point(), Material::Steel)).collect();
    let (span, design) = bridge();
    let tower = TowerSite { base: DVec2::X * 8.0, floors: None, ..TowerSite::default() };
    let levels = [
        Level::default(),
        Level::default(),
        Level { site: sim::level::Site::Tower(tower.clone()), ..Level::default() },
        Level {
            site: sim::level::Site::Tower(TowerSite { softness: 1.0, ..tower.clone() }),
            ..Level::default()
        },
        span.clone().with_tower(tower),
        span,
    ];
    for page in 0..96 {
        let (size, district) = (SCREENS[page % 4].into(), District::ALL.get(page % 6).copied());
        let plots = grid(size).map(|rect| Plot {
            rect,
            level: &levels[random.usize(..levels.len())],
            design: [None, Some(&design), Some(&tangle)][random.usize(..3)],
            floors: [0, 3, u32::MAX][random.usize(..3)],
        });
        let plots = &plots[..random.usize(1..=8)];
        let canvas = paint(size, district, plots);
        assert!(
            canvas.vertices().iter().all(|vertex| Vec2::from(vertex.position).is_finite()),
            "page {page}"
        );
        assert!(canvas.vertices() == paint(size, district, plots).vertices(), "page {page}");
        assert!(canvas.triangles().len() < 45_000, "page {page}: {}", canvas.triangles().len());
        assert_eq!((canvas.transform(), canvas.opacity()), (Affine2::IDENTITY, 1.0));
    }
}
