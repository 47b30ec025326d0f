//! The city's menu: its styles and its postcard, the player's other cities, and the maps.

use super::{postcard::Postcard, styles::Styles};
use crate::{
    screens::{
        Context, GameCommand, Request, Requests, Route, Screen, common::close_button,
        question::Question,
    },
    sound::Effect,
    t,
    ui::{style::*, *},
    words,
};
use paint::Align;
use saves::CityKey;
use serde_json::Value;

pub struct Menu;

#[derive(Clone, Copy)]
enum Command {
    Share,
    Styles,
    AskToDelete(CityKey),
    Delete(CityKey),
}

fn entry(id: String, sign: &'static str, name: &str, note: String) -> Widget {
    let lines =
        [text(name, LABEL), text(note, SMALL).colour(MUTED)].map(|it| it.align(Align::Left));
    pressable(id, name.into())
        .with([icon(sign, ICON), col![lines].gap(0.0).grow()])
        .centre_across()
        .pad_sides(PADDING, 0.0)
        .face(Style::Quiet)
}

impl Screen for Menu {
    fn widgets(&self, ctx: &Context) -> Widget {
        let tools = [
            tile("share", "share-network", t!("share")).on(Command::Share),
            tile("styles", "paint-brush", t!("city-styles")).on(Command::Styles),
            tile("settings", "gear", t!("settings")).on(Route::Settings),
        ];
        let cities = ctx.saves.cities().into_iter().enumerate().map(|(index, (key, city))| {
            let rank = words::city::rank(city.reached());
            let (count, last) = (city.population(), city.map().plan().milestones[4]);
            let note = t!("city-progress", rank = rank, count = count, goal = last);
            let is_open = ctx.saves.city().is_some_and(|open| std::ptr::eq(open, city));
            let open = entry(format!("city({index})"), "city", &city.map().plan().name, note);
            let delete = icon_button(format!("deletecity({index})"), "trash", t!("delete"));
            row![
                open.face(Style::Quiet.chosen_if(is_open)).on(Route::City(Some(key))).grow(),
                delete.face(Style::Bare).on(Command::AskToDelete(key)),
            ]
        });
        let maps = ctx.library.city_maps();
        let maps = maps.iter().enumerate().map(|(index, map)| {
            let before =
                index.checked_sub(1).map(|it| &maps[it]).filter(|it| !ctx.saves.has_finished(it));
            let (sign, note) = match before {
                Some(before) => (
                    "lock",
                    t!(
                        "city-map-locked",
                        name = &before.plan().name,
                        count = before.plan().milestones[4]
                    ),
                ),
                None => (
                    "plus",
                    t!(
                        "city-map-size",
                        lots = map.lots().iter().filter(|it| !it.is_skyspan).count(),
                        bridges = map.crossings().len()
                    ),
                ),
            };
            entry(format!("newcity({index})"), sign, &map.plan().name, note)
                .on_if(before.is_none(), Route::NewCity(index))
        });
        let file = ctx.device.has_file_picker.then(|| {
            button("openfile", Some("folder-open"), t!("city-open-map"))
                .face(Style::Bare)
                .on(GameCommand::PickFile)
        });
        let heading = |words| text(words, SMALL).align(Align::Left).colour(MUTED);
        let tools = grid(3, GAP, tools.map(|tile| tile.face(Style::Quiet).height(TILE)));
        let rows = [tools, heading(t!("city-yours"))].into_iter().chain(cities);
        let rows = rows.chain(heading(t!("city-new"))).chain(maps).chain(file);
        let contents = [title_bar(t!("city-list"), close_button("close")), list("cities", rows)];
        col![dialog(t!("city-list"), 420.0).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["city"]["overlay"] = "menu".into();
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        let request = match *action.get()? {
            Command::Share => Request::open(Postcard::new(ctx.saves.city()?.clone(), ctx)),
            Command::Styles => Request::open(Styles { park: None }),
            Command::AskToDelete(key) => {
                let words = [t!("city-delete-question"), t!("city-delete-note"), t!("delete")];
                Request::open(Question::new(words, "confirm", Command::Delete(key)))
            }
            Command::Delete(key) => {
                ctx.saves.delete_city(key);
                let is_gone = ctx.saves.city().is_none();
                return Some(vec![if is_gone {
                    Request::act(Route::City(None))
                } else {
                    Effect::Erase.into()
                }]);
            }
        };
        Some(vec![Effect::Tap.into(), request])
    }
}
