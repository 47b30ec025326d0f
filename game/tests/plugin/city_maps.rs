//! City maps as scene files.

use game::{
    library::Library,
    scene::{Nodes, Reader, SceneError},
    scripts::{self, Placed},
    words::Words,
};
use sim::city::{Cell, CityMap, MapError, MapPlan};
use std::{fs, path::Path};

/// Its first lots are three cells square, from column 2 and row 1, and its water is columns 5 and 6.
const TEMPLATE: &str = include_str!("../../../data/templates/city.rgs");

fn open(text: &str) -> Result<CityMap, SceneError> {
    Reader::default().open(text.as_bytes())?.city_map("mine.rgs")
}

fn problems(nodes: &Nodes) -> Vec<String> {
    let reading = scripts::read_map(Placed::root(nodes), Path::new("mine.rgs"));
    reading.diagnostics.into_iter().map(|it| it.text).collect()
}

/// The template, with the first field of a name after a node's name given another value.
fn with(node: &str, field: &str, value: &str) -> String {
    let after = |from: usize, text: &str| from + TEMPLATE[from..].find(text).unwrap() + text.len();
    let field = after(after(0, &format!("NodeData[Name<str:\"{node}\">")), &format!("\t{field}["));
    let start = after(field, ":");
    format!("{}{value}{}", &TEMPLATE[..start], &TEMPLATE[after(start, ">") - 1..])
}

#[test]
fn the_games_maps_grow_and_have_no_problems() {
    let library = Library::new(Reader::default());
    let maps = library.city_maps();
    let names = Vec::from_iter(maps.iter().map(|map| map.plan().name.as_str()));
    assert_eq!(names, ["Millbrook", "Three Ferries", "Long Sound"]);
    assert!(maps.is_sorted_by(|a, b| a.lots().len() < b.lots().len()));
    for map in maps {
        let file = fs::read(format!("../data/cities/{}.rgs", map.plan().id)).unwrap();
        let nodes = library.reader.open(&file).unwrap();
        assert_eq!(problems(&nodes), [""; 0]);
        assert_eq!(nodes.city_map("renamed.rgs").as_ref(), Ok(map));
    }
}

#[test]
fn the_template_has_no_problems_and_takes_its_files_name() {
    assert_eq!(problems(&Reader::default().open(TEMPLATE.as_bytes()).unwrap()), [""; 0]);
    let plan = MapPlan::from(open(TEMPLATE).unwrap());
    assert_eq!([plan.id, plan.name], ["mine", "mine"]);
}

#[test]
fn a_map_comes_back_from_its_nodes_and_their_file() {
    let library = Library::new(Reader::default());
    for map in library.city_maps() {
        let nodes = library.reader.open(&Nodes::of_map(map.plan()).to_file()).unwrap();
        assert_eq!(problems(&nodes), [""; 0]);
        assert_eq!(nodes.city_map("").as_ref(), Ok(map));
    }
}

#[test]
fn a_node_counts_as_on_the_nearest_cell() {
    let nudged = open(&with("Crossing", "LocalPosition", "2.8; -0.3; 5")).unwrap();
    assert_eq!(nudged.plan().crossings[0].at, Cell::new(6, 1));
}

#[test]
fn each_problem_is_listed_on_its_node() {
    let said = |error: MapError| error.words();
    for (node, field, value, blamed, words, opens) in [
        ("Park", "LocalPosition", "1; -0.5; 0", "Park", "it covers some of Lots".into(), true),
        ("Water", "Rows", "4294967295", "Water", "off the grid".into(), true),
        ("Park", "LocalPosition", "1e30; 0; 0", "Park", "off the grid".into(), true),
        ("Park", "LocalScale", "2; 1; 1", "Park", "its scale".into(), true),
        ("Park", "LocalPosition", "NaN; 0; 0", "Park", "not a number".into(), false),
        ("Town hall", "LocalPosition", "-1; 0; 0", "City map", said(MapError::Hall), false),
        ("Crossing", "LocalPosition", "0; 0; 0", "Crossing", said(MapError::Adrift(0)), false),
        ("Crossing", "LocalPosition", "0; 1; 0", "Lots 2", "no crossings lead".into(), false),
        ("Crossing", "Span", "31", "Crossing", "from 8 to 30 m".into(), false),
        ("City map", "Columns", "4294967295", "City map", said(MapError::TooLarge), false),
        ("City map", "HomeFloors", "3", "City map", said(MapError::Floors), false),
        ("City map", "Wind", "11", "City map", said(MapError::Wind), false),
        ("City map", "SpiresAt", "1", "City map", said(MapError::Milestones), false),
    ] {
        let nodes = Reader::default().open(with(node, field, value).as_bytes()).unwrap();
        let found = problems(&nodes);
        let is_it = |it: &String| it.starts_with(&format!("{blamed}: ")) && it.contains(&words);
        assert!(found.iter().any(is_it), "{node} {field} {value}: {found:?}");
        assert_eq!(nodes.city_map("").is_ok(), opens, "{node} {field} {value}");
    }
}

#[test]
fn a_second_way_a_second_hall_and_a_hall_with_no_lot_are_listed_on_their_nodes() {
    let plan = MapPlan::from(open(TEMPLATE).unwrap());
    let [mut twice, mut rivals, mut bare] = [&plan; 3].map(MapPlan::clone);
    rivals.rows[5].replace_range(..1, "H");
    twice.crossings.push(plan.crossings[0]);
    twice.crossings[1].at.row += 1;
    bare.rows.iter_mut().for_each(|row| row.replace_range(2..5, "..."));
    for (plan, error, cell) in [
        (&twice, MapError::SecondWay(1), twice.crossings[1].at),
        (&rivals, MapError::Hall, Cell::new(0, 5)),
        (&bare, MapError::NoFirstLot, Cell::new(1, 1)),
    ] {
        let nodes = Nodes::of_map(plan);
        let root = Placed::root(&nodes);
        let [found] = &scripts::read_map(root, Path::new("")).diagnostics[..] else { panic!() };
        assert!(found.text.ends_with(&error.words()));
        assert_eq!(Placed { handle: found.node, ..root }.at(), scripts::Cells::one(cell).place());
    }
}

#[test]
fn a_map_is_no_level_and_a_level_no_map() {
    let reader = Reader::default();
    let map = reader.open(TEMPLATE.as_bytes()).unwrap();
    let level = reader.open(include_bytes!("../../../data/templates/bridge.rgs")).unwrap();
    assert!(map.is_city_map() && !level.is_city_map());
    assert!(map.level("").unwrap_err().words().contains("a city map, not a level"));
    assert!(level.city_map("").unwrap_err().words().contains("not a map"));
}

#[test]
fn a_cut_damaged_or_newer_file_is_refused() {
    for length in (10..TEMPLATE.trim_end().len()).step_by(997) {
        assert_eq!(open(&TEMPLATE[..length]), Err(SceneError::CutShort));
    }
    assert_eq!(open(&TEMPLATE.replace("Span[", "Gap[")), Err(SceneError::LostScripts(1)));
    let newer = open(&TEMPLATE.replace("Format<u32:1>", "Format<u32:2>"));
    assert!(newer.unwrap_err().words().contains("newer version"));
}

#[test]
fn a_map_with_any_number_changed_is_refused_or_opens() {
    let (reader, mut random) = (Reader::default(), fastrand::Rng::with_seed(5));
    let numbers = Vec::from_iter(TEMPLATE.match_indices("32:").map(|(at, _)| at + 3));
    let values = ["0", "1", "3", "-1", "900", "4294967295", "1e30", "-1e30", "NaN", "inf", ""];
    let opened = (0..600).filter(|_| {
        let (start, value) = (*random.choice(&numbers).unwrap(), random.choice(values).unwrap());
        let end = start + TEMPLATE[start..].find([';', '>']).unwrap();
        let text = format!("{}{value}{}", &TEMPLATE[..start], &TEMPLATE[end..]);
        reader.open(text.as_bytes()).and_then(|nodes| nodes.city_map("a.rgs")).is_ok()
    });
    assert!((100..590).contains(&opened.count()));
}
