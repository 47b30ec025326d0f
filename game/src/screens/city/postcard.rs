//! Shares a city, as a link to visit it or as a picture.

use crate::{
    clip::{CityCard, Printing},
    screens::{
        Context, GameCommand, Mode, Request, Requests, Screen, common::close_button, share,
        slices::work_a_slice,
    },
    sound::Effect,
    t,
    ui::{style::*, *},
    words,
};
use serde_json::{Value, json};
use sim::city::City;
use std::rc::Rc;

pub struct Postcard {
    card: Rc<CityCard>,
    code: String,
    printing: Printing,
    png: Option<Vec<u8>>,
    sent: share::SendGuard,
}

enum Command {
    Link,
    Picture,
}

impl Postcard {
    pub fn new(city: City, ctx: &Context) -> Self {
        let code = city.to_code();
        let painter = ctx.library.city_painter(city.map());
        let card = Rc::new(CityCard::new(city, painter, ctx.site.as_deref(), &code));
        let printing = Printing::new(|canvas, rect| card.paint(canvas, rect), Vec::new());
        Self { card, code, printing, png: None, sent: Default::default() }
    }
}

impl Screen for Postcard {
    fn widgets(&self, ctx: &Context) -> Widget {
        let card = self.card.clone();
        let preview = share::framed(CityCard::SIZE, move |canvas, rect| card.paint(canvas, rect));
        let buttons = [
            share::link_button(ctx).face(Style::Primary).on(Command::Link),
            share::file_button(share::Format::Card, ctx)
                .on_if(self.png.is_some(), Command::Picture),
        ];
        let note = paragraph(t!("city-card-note"), NOTE).colour(MUTED);
        let top = title_bar(t!("share"), close_button("close"));
        share::dialog_around(top, preview, note, grid(2, GAP, buttons).rigid(), ctx)
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["city"]["overlay"] = "share".into();
        seen["share"] = json!({ "bytes": self.png.as_ref().map(Vec::len) });
    }

    fn mode(&self, _: &Context) -> Mode {
        Mode { lively: self.png.is_none(), ..Mode::default() }
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        let (city, name) = (self.card.city(), &self.card.city().map().plan().name);
        Some(match action.get()? {
            Command::Link => {
                let rank = words::city::rank(city.reached());
                let lines =
                    vec![t!("city-shared", name = name, rank = rank, count = city.population())];
                vec![
                    Request::act(GameCommand::Close),
                    Request::Share { lines, code: self.code.clone() },
                ]
            }
            Command::Picture => {
                let sent = self
                    .png
                    .as_ref()
                    .and_then(|png| self.sent.send(name, share::Format::Card, png, ctx));
                sent.into_iter().chain([Effect::Tap.into()]).collect()
            }
        })
    }

    fn update(&mut self, seconds: f64, _: &mut Context) -> Requests {
        work_a_slice(seconds, || {
            self.png = self.png.take().or_else(|| self.printing.step());
            self.png.is_none()
        });
        Vec::new()
    }
}
