//! Chooses among the floors, roofs and landmarks that milestones and stars have opened.

use super::command::Command;
use crate::{
    screens::{Context, Request, Requests, Screen, common::close_button},
    sound::Effect,
    t,
    ui::{style::*, *},
    words::Words,
};
use paint::{Align, colour::INK};
use serde_json::Value;
use sim::{
    city::{Need, ORNAMENTS, Ornament},
    level::Facade,
};

pub struct Styles {
    /// With a park it lists the landmarks for that, and otherwise the floors and the roofs.
    pub park: Option<usize>,
}

pub fn sample(ornament: Ornament) -> Widget {
    picture(move |canvas, rect| {
        let facade = match ornament {
            Ornament::Floors(floors) => Facade { floors, ..Facade::default() },
            Ornament::Roof(roof) => Facade { roof, ..Facade::default() },
            Ornament::Landmark(landmark) => {
                return paint::city::landmark_sample(canvas, rect, landmark);
            }
        };
        paint::city::tower_sample(canvas, rect, facade);
    })
}

impl Screen for Styles {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (milestones, stars) =
            (ctx.saves.milestones_reached(), ctx.library.campaign_stars(ctx.saves));
        let is_in_use = |ornament| {
            ctx.saves.city().is_some_and(|city| match ornament {
                Ornament::Floors(district) => city.floors == district,
                Ornament::Roof(district) => city.roof == district,
                Ornament::Landmark(it) => {
                    self.park.and_then(|park| city.landmarks.get(&park)) == Some(&it)
                }
            })
        };
        let tiles = |is_listed: fn(&Ornament) -> bool| {
            let listed = ORNAMENTS.into_iter().enumerate().filter(|(_, (it, _))| is_listed(it));
            grid(
                3,
                TIGHT,
                listed.map(|(index, (ornament, need))| {
                    let (id, is_open) =
                        (format!("ornament({index})"), need.is_met(milestones, stars));
                    let name = match ornament {
                        _ if !is_open => need.words(),
                        Ornament::Floors(district) | Ornament::Roof(district) => district.words(),
                        Ornament::Landmark(_) => ornament.words(),
                    };
                    let lock = (!is_open)
                        .then(|| icon("lock", LABEL).colour(INK).in_corner(glam::Vec2::splat(GAP)));
                    let tile = captioned(id, sample(ornament).square(52.0), name, SMALL).with(lock);
                    let tile = tile.face(Style::Quiet.chosen_if(is_in_use(ornament))).height(80.0);
                    match (ornament, self.park) {
                        _ if !is_open => tile.colour(MUTED).on(need),
                        (Ornament::Landmark(it), Some(park)) => {
                            tile.on(Command::Decorate(park, it))
                        }
                        _ => tile.on(ornament),
                    }
                }),
            )
        };
        let heading = |words| text(words, SMALL).align(Align::Left).colour(MUTED);
        let (title, mut rows) = match self.park {
            Some(_) => {
                (t!("city-landmarks"), vec![tiles(|it| matches!(it, Ornament::Landmark(_)))])
            }
            None => (
                t!("city-styles"),
                vec![
                    heading(t!("city-styles-floors")),
                    tiles(|it| matches!(it, Ornament::Floors(_))),
                    heading(t!("city-styles-roofs")),
                    tiles(|it| matches!(it, Ornament::Roof(_))),
                ],
            ),
        };
        rows.push(
            paragraph(t!("city-styles-note", milestones = milestones, stars = stars), SMALL)
                .colour(MUTED),
        );
        let contents = [title_bar(title.clone(), close_button("close")), list("ornaments", rows)];
        col![dialog(title, 420.0).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["city"]["overlay"] = "styles".into();
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        if let Some(need) = action.get::<Need>() {
            return Some(vec![
                Effect::Refuse.into(),
                Request::Say(t!("city-needs", need = need.words())),
            ]);
        }
        let &ornament = action.get()?;
        ctx.saves.change_city(|city| match ornament {
            Ornament::Floors(district) => city.floors = district,
            Ornament::Roof(district) => city.roof = district,
            Ornament::Landmark(_) => {}
        });
        Some(vec![Effect::Toggle.into()])
    }
}
