//! Everything that can be added to a level, each with its picture.

use super::{Panel, commands::Command};
use crate::{
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect,
    colour::{AMBER, INK, TENSION},
};
use sim::{
    level::Level,
    maker::{NewPart, PIER},
    material::Material,
    ship::ShipKind,
    vehicle::Vehicle,
};

const COLUMNS: usize = 4;
const SAMPLE: Vec2 = Vec2::new(52.0, 36.0);

fn cell(id: String, label: String, sample: Widget) -> Widget {
    let sample = row![sample].centre().width(SAMPLE.x).height(SAMPLE.y);
    captioned(id, sample, label, SMALL).face(Style::Quiet).height(SAMPLE.y + 30.0)
}

fn drawn(paint: impl Fn(&mut Canvas, Rect) + 'static) -> Widget {
    picture(paint).width(SAMPLE.x).height(SAMPLE.y)
}

fn art(name: String) -> Widget {
    drawn(move |canvas, rect| canvas.fit_picture(&name, rect))
}

fn sample(part: NewPart, level: &Level) -> Widget {
    let colours = paint::palette(level.district);
    let shape = |corners: [[f32; 2]; 4], colour| {
        drawn(move |canvas, rect| {
            canvas.convex(&corners.map(|at| rect.min + rect.size() * Vec2::from(at)), colour)
        })
    };
    let sign = |name| icon(name, 30.0);
    match part {
        NewPart::Pier => {
            shape(PIER.map(|[x, y]| [0.5 + x as f32 / 8.0, (y as f32 / -40.0)]), colours.earth)
        }
        NewPart::Cliff => shape([[0.0, 0.1], [0.9, 0.1], [0.55, 0.7], [0.0, 0.9]], colours.earth),
        NewPart::Water => shape([[0.0, 0.4], [1.0, 0.4], [1.0, 1.0], [0.0, 1.0]], colours.water[0]),
        NewPart::Zone => {
            shape([[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]], TENSION.alpha(0.5))
        }
        NewPart::Anchor => drawn(|canvas, rect| {
            canvas.circle(rect.centre(), 11.0, INK);
            canvas.circle(rect.centre(), 8.0, AMBER);
        }),
        NewPart::Tower => sign("crane-tower"),
        NewPart::Drawbridge => sign("bridge"),
        NewPart::Opening => sign("arrow-line-up"),
        NewPart::Closing => sign("arrow-line-down"),
        NewPart::Quake => sign("pulse"),
        NewPart::Gale => sign("wind"),
        NewPart::Vehicle(vehicle) => art(paint::vehicle_picture(vehicle).into()),
        NewPart::Ship(kind) => art(format!("ships/{}", <&str>::from(kind))),
        NewPart::Prebuilt(material) => {
            drawn(move |canvas, rect| paint::beam_sample(canvas, rect, material))
        }
        NewPart::Scenery(picture) => art(format!("scenery/{picture}")),
    }
}

fn part_cell(part: NewPart, level: &Level) -> Widget {
    let id = format!("add-{part:?}").to_lowercase().replace('"', "");
    cell(id, part.words(), sample(part, level)).on(Command::Add(part))
}

pub fn parts(level: &Level) -> Vec<Widget> {
    use NewPart::{
        Anchor, Cliff, Closing, Drawbridge, Gale, Opening, Pier, Quake, Tower, Water, Zone,
    };
    let cells = |parts: Vec<NewPart>| {
        Vec::from_iter(
            parts.into_iter().filter(|it| it.suits(level)).map(|it| part_cell(it, level)),
        )
    };
    // With so little else, the scenery needs no page of its own.
    if level.bridge().is_none() {
        return vec![grid(COLUMNS, TIGHT, cells(vec![Pier, Water])), self::scenery()];
    }
    let scenery = cell("scenery".into(), t!("part-scenery"), art("scenery/tree_round".into()));
    let mut site = cells(vec![Pier, Anchor, Zone, Cliff, Water, Tower, Drawbridge]);
    site.push(scenery.on(Command::Show(Some(Panel::Scenery))));
    let beams = Material::ALL.into_iter().filter(|&it| it != Material::Guy).map(NewPart::Prebuilt);
    let groups = [
        (t!("group-site"), site),
        (t!("group-vehicles"), cells(Vehicle::ALL.map(NewPart::Vehicle).into())),
        (t!("group-ships"), cells(ShipKind::ALL.map(NewPart::Ship).into())),
        (t!("group-events"), cells(vec![Opening, Closing, Quake, Gale])),
        (t!("group-prebuilt"), cells(beams.collect())),
    ];
    let group = |(heading, cells): (String, Vec<Widget>)| {
        [text(heading, SMALL).align(Align::Left).colour(MUTED), grid(COLUMNS, TIGHT, cells)]
    };
    groups.into_iter().filter(|(_, cells)| !cells.is_empty()).flat_map(group).collect()
}

pub fn scenery() -> Widget {
    // The rest are pieces of the editor's moving scenery.
    let is_whole = |name: &&str| {
        !["bell", "gull_", "turbine_", "windmill_"]
            .iter()
            .any(|it| name == it || it.ends_with('_') && name.starts_with(it))
    };
    let cells = paint::scenery_names().filter(is_whole).map(|name| {
        let part = NewPart::Scenery(name);
        pressable(format!("add-scenery({name})"), part.words())
            .with(art(format!("scenery/{name}")).height(TILE))
            .centre()
            .pad(TIGHT)
            .face(Style::Quiet)
            .on(Command::Add(part))
    });
    grid(COLUMNS, TIGHT, cells)
}
