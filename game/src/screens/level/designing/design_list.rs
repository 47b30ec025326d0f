//! A level's designs, with the best win and whatever was last cleared.

use super::command::Command;
use crate::{
    screens::{
        Context, Request, Requests, Screen, common::close_button, question::Question,
        text_prompt::TextPrompt,
    },
    sound::Effect,
    t,
    ui::{style::*, *},
    words,
};
use paint::{Align, colour::CREAM};
use saves::{LevelForm, MAX_DESIGNS, Saves, StoredRecording};
use serde_json::Value;
use sim::{design::Design, level::Level};
use std::{rc::Rc, sync::Arc};

/// The size of a design's picture.
const PICTURE: (f32, f32) = (84.0, 52.0);

pub struct DesignList {
    level: Arc<Level>,
    rows: Vec<Row>,
    /// The number of the design on the board.
    open: u32,
}

struct Row {
    source: Source,
    /// What the player calls it, if anything.
    name: String,
    design: Rc<Design>,
    cost: u32,
    stars: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Saved(u32),
    Cleared(u32),
    BestWin,
}

/// Each names a row by its place.
#[derive(Clone, Copy)]
enum Choice {
    Open(usize),
    Copy(usize),
    Rename(usize),
    Delete(usize),
}

impl Row {
    fn new(source: Source, name: &str, design: Design, stars: u8) -> Self {
        Self { source, name: name.into(), cost: design.cost(), design: design.into(), stars }
    }
}

impl DesignList {
    pub fn new(form: &LevelForm, open: u32, saves: &mut Saves) -> Self {
        let (saved, design) =
            (saves.designs(&form.id), |beams: &StoredRecording| beams.read().design);
        let mut rows = Vec::from_iter(saved.iter().map(|saved| {
            let beams = saved.beams.as_ref().map(design).unwrap_or_default();
            Row::new(
                Source::Saved(saved.number),
                &saved.name,
                beams,
                saved.stars(form).unwrap_or(0),
            )
        }));
        if saved.iter().all(|saved| saved.number != open) {
            let place = saved.partition_point(|saved| saved.number < open);
            rows.insert(place, Row::new(Source::Saved(open), "", Design::default(), 0));
        }
        // Stars that were won on an earlier form of the level say nothing of today's.
        let today = saves.bests(form).run.filter(|run| run.result.stars > 0);
        if let Some(best) = today.as_ref().or(saves.record(&form.id).best_win()) {
            let (beams, stars) =
                (design(&best.recording), today.as_ref().map_or(0, |run| run.result.stars));
            match rows.iter_mut().find(|row| *row.design == beams) {
                Some(row) => row.stars = row.stars.max(stars),
                None => rows.insert(0, Row::new(Source::BestWin, "", beams, stars)),
            }
        }
        for saved in &saved {
            let cleared = saved
                .cleared
                .as_ref()
                .map(design)
                .filter(|it| rows.iter().all(|row| *row.design != *it));
            rows.extend(
                cleared.map(|design| Row::new(Source::Cleared(saved.number), "", design, 0)),
            );
        }
        Self { level: form.level.clone(), rows, open }
    }

    fn row(&self, index: usize, row: &Row) -> Widget {
        let (id, usual) = match row.source {
            Source::Saved(number) => {
                (format!("design({number})"), t!("numbered-design", number = number))
            }
            Source::Cleared(number) => {
                (format!("cleared({number})"), t!("cleared-design", number = number))
            }
            Source::BestWin => ("bestwin".into(), t!("best-win")),
        };
        let name = if row.name.is_empty() { usual } else { row.name.clone() };
        let (level, design) = (self.level.clone(), row.design.clone());
        let sample =
            picture(move |canvas, rect| paint::design_sample(canvas, rect, &level, &design))
                .width(PICTURE.0)
                .height(PICTURE.1);
        let figures = row![
            text(words::money(row.cost), NOTE).align(Align::Left).colour(MUTED).grow(),
            stars(NOTE, [0, 1, 2].map(|star| row.stars > star)).pad(2.0).fill(CREAM)
        ];
        let about = col![text(&*name, LABEL).align(Align::Left), figures.gap(0.0)]
            .gap(2.0)
            .centre_along()
            .grow();
        let style = Style::Quiet.chosen_if(row.source == Source::Saved(self.open));
        let open = pressable(&*id, name)
            .with([sample, about])
            .pad(TIGHT + 2.0)
            .face(style)
            .on(Choice::Open(index))
            .grow();
        let tool = |verb: &str, picture, label, choice| {
            icon_button(format!("{verb}{id}"), picture, label).face(Style::Bare).on(choice)
        };
        let rename = matches!(row.source, Source::Saved(_))
            .then(|| tool("rename", "pencil-simple", t!("rename"), Choice::Rename(index)));
        let has_something = !row.design.beams().is_empty() || !row.name.is_empty();
        let delete = (row.source != Source::BestWin && has_something)
            .then(|| tool("delete", "trash", t!("delete"), Choice::Delete(index)));
        row![open, [rename, delete].map(|tool| tool.unwrap_or_else(|| row![].width(TARGET)))]
            .gap(0.0)
            .centre_across()
    }
}

impl Screen for DesignList {
    fn widgets(&self, _: &Context) -> Widget {
        let has_room = self.rows.len() < MAX_DESIGNS;
        let open =
            self.rows.iter().position(|row| row.source == Source::Saved(self.open)).unwrap_or(0);
        let makers = [
            button("newdesign", Some("plus"), t!("new-design"))
                .on_if(has_room, Command::OpenCopy(Design::default())),
            button("copydesign", Some("copy"), t!("copy")).on_if(has_room, Choice::Copy(open)),
        ];
        let top =
            row![makers.map(|button| button.face(Style::Quiet).grow()), close_button("close")]
                .pad_sides(TIGHT, 0.0)
                .rigid();
        let rows = self.rows.iter().enumerate().map(|(index, row)| self.row(index, row));
        col![dialog(t!("designs"), 460.0).gap(TIGHT).with([top, list("designs", rows)])].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "designs".into();
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        let choice @ (Choice::Open(index)
        | Choice::Copy(index)
        | Choice::Rename(index)
        | Choice::Delete(index)) = *action.get()?;
        let row = self.rows.get(index)?;
        let dialog = match (choice, row.source) {
            (Choice::Open(_), Source::Saved(number)) => {
                return Some(vec![Request::act(Command::Open(number))]);
            }
            (Choice::Rename(_), Source::Saved(number)) => {
                let done = move |name| Action::new(Command::Rename(number, name));
                Request::open(TextPrompt::new(t!("design-name"), &row.name, saves::MAX_NAME, done))
            }
            (Choice::Delete(_), source @ (Source::Saved(number) | Source::Cleared(number))) => {
                let words = [t!("delete-design-question"), t!("delete-design-note"), t!("delete")];
                let cleared = matches!(source, Source::Cleared(_));
                Request::open(Question::new(
                    words,
                    "confirm",
                    Command::DeleteDesign { number, cleared },
                ))
            }
            _ => return Some(vec![Request::act(Command::OpenCopy(Design::clone(&row.design)))]),
        };
        Some(vec![Effect::Tap.into(), dialog])
    }
}
