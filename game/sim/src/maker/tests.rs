use super::*;
use crate::{
    dice::Dice,
    geometry::{Area, DVec2, Point},
    level::{Kind, Level, LevelError, Piece, Site, TowerSite},
    material::Material,
    scenes::Scene,
    ship::ShipKind,
    vehicle::Vehicle,
};
use std::sync::Arc;

/// What a thumb's reach comes to on a phone, in metres.
const REACH: f64 = 1.0;

fn crossing() -> Level {
    let scene = Scene::gap(10.0, 0.0).anchors([(0.0, -2.0), (10.0, -2.0)]);
    let mut level = scene.crossed_by(Vehicle::Car, 0.0).level();
    level.terrain.truncate(2);
    level.bridge_mut().unwrap().supplies.truncate(Material::PLAIN.len());
    Level { name: "Gap".into(), water: Some(-5.0), ..level }
}

fn errors(level: &Level) -> Vec<LevelError> {
    level.diagnostics().into_iter().map(|it| it.error).collect()
}

fn finish(mut proving: Proving) -> Result<Proof, Unproven> {
    std::iter::repeat_with(|| proving.step()).flatten().next().unwrap()
}

fn shifted(level: &Level, handle: Handle, by: [f64; 2]) -> Level {
    drag(level, handle, handle.place(level).unwrap() + DVec2::from(by), REACH)
}

#[test]
fn a_bank_takes_its_anchors_its_flag_and_the_frame_along() {
    let before = crossing();
    let after = shifted(&before, Handle::Whole(Piece::Terrain(1)), [3.1, 0.9]);
    let anchors = [(0, 0), (1300, 100), (0, -200), (1300, -100)].map(|(x, y)| Point::new(x, y));
    assert_eq!(after.anchors(), anchors);
    let trip = after.traffic()[0];
    assert_eq!([trip.start, trip.flag], [before.traffic()[0].start, DVec2::new(19.0, 1.0)]);
    assert_eq!(after.frame, Area { max: before.frame.max + DVec2::new(3.0, 1.0), ..before.frame });
    assert_eq!(errors(&after), []);
    assert_eq!(shifted(&after, Handle::Whole(Piece::Terrain(1)), [-3.0, -1.0]), before);
}

#[test]
fn a_corner_takes_its_anchor_and_leaves_nothing_hanging() {
    let after = shifted(&crossing(), Handle::Corner(Piece::Terrain(0), 0), [-1.0, -1.0]);
    assert_eq!(after.anchors()[0], Point::new(-100, -100));
    assert_eq!(errors(&after), []);
}

#[test]
fn an_anchor_that_a_thumb_lets_go_near_the_rock_or_in_it_lands_on_its_edge() {
    let lands = |x, y| landing(&crossing(), Handle::Whole(Piece::Anchor(2)), (x, y).into(), REACH);
    assert_eq!(lands(0.8, -3.1), DVec2::new(0.0, -3.0));
    assert_eq!(lands(-2.5, -4.1), DVec2::new(0.0, -4.0));
    assert_eq!(lands(0.2, 0.3), DVec2::ZERO);
    assert_eq!(lands(5.1, 2.1), DVec2::new(5.0, 2.0));
}

#[test]
fn a_zone_is_resized_from_its_far_corner_and_never_to_nothing() {
    let zone = Area::between(DVec2::ZERO, DVec2::new(4.0, 2.0));
    assert_eq!(resized(zone, 2, DVec2::new(6.0, 3.0)).max, DVec2::new(6.0, 3.0));
    assert_eq!(resized(zone, 2, DVec2::ZERO).size(), DVec2::splat(0.5));
    assert_eq!(resized(zone, 0, DVec2::new(5.0, 0.0)).min, DVec2::new(4.0, 0.0));
}

#[test]
fn each_new_part_comes_with_no_problem_even_when_added_twice() {
    use NewPart::*;
    let parts = [Pier, Anchor, Zone, Drawbridge, Quake, Gale, Scenery("bush")].into_iter();
    let parts = parts.chain(crate::vehicle::Vehicle::ALL.map(Vehicle));
    let parts = parts.chain([Ship(ShipKind::Yacht), Ship(ShipKind::Airship)]);
    for part in parts.chain([Material::Road, Material::Steel, Material::Ballast].map(Prebuilt)) {
        let mut level = crossing();
        for _ in 0..2 {
            let piece = add(&mut level, part).unwrap();
            assert!(level.has(piece));
            assert_eq!(errors(&level), [], "{part:?}");
        }
    }
    for parts in [[Pier, Drawbridge], [Drawbridge, Pier]] {
        let mut level = shifted(&crossing(), Handle::Whole(Piece::Terrain(1)), [4.0, 0.0]);
        parts.into_iter().for_each(|part| _ = add(&mut level, part));
        assert_eq!(errors(&level), [], "{parts:?}");
    }
    let mut level = crossing();
    for part in [Cliff, Tower] {
        add(&mut level, part).unwrap();
    }
    assert_eq!((level.kind(), errors(&level)), (Kind::Skyspan, vec![]));
    assert_eq!(add(&mut level, Tower), None);
}

#[test]
fn a_boat_floats_a_crane_keeps_to_its_bank_and_a_towers_top_moves_by_floors() {
    let mut level = crossing();
    for part in [NewPart::Scenery("ferry"), NewPart::Tower] {
        add(&mut level, part);
    }
    assert_eq!(level.scenery[0].at, DVec2::new(5.0, -5.0));
    let mast = |level: &Level| level.tower().unwrap().mast;
    assert_eq!(
        mast(&shifted(&level, Handle::Whole(Piece::Terrain(0)), [-2.0, 0.0])),
        mast(&level) - 2.0
    );
    let floors = |by| shifted(&level, Handle::Roof, [3.0, by]).tower().unwrap().floors;
    assert_eq!([0.9, 4.4, -50.0].map(floors), [6, 8, 2].map(Some));
}

#[test]
fn deleting_a_pier_deletes_its_anchor() {
    let mut draft = Draft::new(crossing());
    let pier = add(&mut draft.level, NewPart::Pier).unwrap();
    draft.remove(pier);
    assert_eq!(draft.level, crossing());
    assert_eq!(draft.removed, [(List::Anchors, 4), (List::Terrain, 2)]);
}

#[test]
fn a_number_steps_both_ways_over_the_same_values_and_stops_at_its_ends() {
    for (least, most, step) in [(0.0, 1e6, 50.0), (-60.0, 60.0, 5.0), (0.01, 0.5, 0.01)] {
        let field = |value| Field {
            property: Property::Budget,
            value,
            control: Control::Number { least, most, step },
        };
        let walk = |from, way| std::iter::successors(Some(from), move |&it| field(it).next(way));
        let (up, mut down) = (Vec::from_iter(walk(least, 1)), Vec::from_iter(walk(most, -1)));
        down.reverse();
        assert_eq!((up.last(), &up), (Some(&most), &down));
        assert!(up.len() < 300, "{}", up.len());
    }
}

#[test]
fn any_sequence_of_edits_leaves_every_field_within_the_limits() {
    use NewPart::*;
    let parts = [Pier, Cliff, Anchor, Zone, Water, Tower, Opening, Closing, Quake, Gale];
    let parts = parts.into_iter().chain(Material::ALL[..10].iter().copied().map(Prebuilt));
    let more = [Vehicle(crate::vehicle::Vehicle::Bus), Ship(ShipKind::Tug), Scenery("bush")];
    let parts = Vec::from_iter(parts.chain(more));
    for seed in 0..40 {
        let (mut dice, mut draft) = (Dice(seed), Draft::new(crossing()));
        for _ in 0..60 {
            let (handle, at) = dice.pick(&handles(&draft.level));
            let piece = dice.pick(&[handle.piece(), handle.piece(), Piece::Level, Piece::Bridge]);
            match dice.below(8) {
                0 | 1 => _ = add(&mut draft.level, dice.pick(&parts)),
                2 if handles(&draft.level).len() > 20 => draft.remove(piece),
                3 => _ = duplicate(&mut draft.level, piece),
                4 | 5 => {
                    let to = at + DVec2::new(dice.normal(), dice.normal()) * 3.0;
                    draft.level = drag(&draft.level, handle, to, REACH);
                }
                _ => {
                    for field in fields(&draft, piece) {
                        let Some(value) = field.next(dice.pick(&[-1, 1])) else { continue };
                        let was_listed = fields(&draft, piece).contains(&field);
                        set(&mut draft, piece, field.property, value);
                        let is_set =
                            fields(&draft, piece).contains(&Field { value, ..field.clone() });
                        assert!(is_set || !was_listed, "{field:?}");
                    }
                }
            }
            let is_number = |it: &LevelError| matches!(it, LevelError::OutOfRange { .. });
            assert!(
                !errors(&draft.level).iter().any(is_number),
                "{seed}: {:?}",
                errors(&draft.level)
            );
        }
    }
}

#[test]
fn the_engineer_proves_and_prices_each_kind_of_level() {
    let mut skyspan = crossing();
    add(&mut skyspan, NewPart::Tower);
    let mut staged = skyspan.clone();
    staged.bridge_mut().unwrap().budget = Some(1);
    let site = staged.tower_mut().unwrap();
    (site.stage_floors, site.rent) = (3, 5);
    let site = TowerSite { base: DVec2::X * -5.0, floors: Some(5), ..TowerSite::default() };
    let (tower, mut opening) = (Level { site: Site::Tower(site), ..crossing() }, crossing());
    add(&mut opening, NewPart::Drawbridge);
    for level in [crossing(), opening, tower, skyspan, staged] {
        let Proof { level: proven, verdict } = finish(Proving::by_engineer(&level, false)).unwrap();
        assert_eq!(verdict.stars, 3, "{:?}", level.kind());
        assert_eq!(Arc::new(proven.clone()).won_by(&proven.solution), Some(verdict));
        assert!(proven.master.is_some());
        assert!(proven.bridge().is_none_or(|site| site.budget > Some(500)));
        assert!(proven.bridge().is_some() || proven.tower().unwrap().star_residents[0] > 0);
    }
}

#[test]
fn an_authors_own_win_proves_a_level_and_their_own_budget_stands() {
    let scene = Scene::gap(10.0, 0.0).warren([Material::Road, Material::Steel], 5, 1.5);
    let win = crate::run::Recording { design: scene.design(), ..Default::default() }.to_text();
    let mut level = crossing();
    level.bridge_mut().unwrap().budget = Some(50);
    let budget = |own| {
        let proof = finish(Proving::by_author(&level, own, win.clone())).unwrap();
        assert_eq!(proof.level.solution, win);
        proof.level.bridge().unwrap().budget.unwrap()
    };
    assert_eq!([budget(true), budget(false)], [50, crate::suggest::budget(scene.design().cost())]);

    let wider = shifted(&level, Handle::Whole(Piece::Terrain(1)), [2.0, 0.0]);
    assert_eq!(finish(Proving::by_author(&wider, false, win)), Err(Unproven::NoWin));
    let shut = shifted(&level, Handle::Whole(Piece::Terrain(1)), [-10.0, 0.0]);
    assert_eq!(finish(Proving::by_engineer(&shut, false)), Err(Unproven::NoGap));
}
