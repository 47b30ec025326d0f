//! Share: a run as a link, a card or a clip.

mod sending;
mod studio;
mod widgets;

use super::{Context, GameCommand, Mode, Request, Requests, Screen};
use crate::{
    clip::{Card, Subject, Survey, Trim},
    sound::Effect,
    ui::{Action, Widget},
};
use saves::LevelForm;
pub use sending::SendGuard;
use serde_json::{Value, json};
use sim::run::{Recording, Verdict};
pub use studio::Format;
use studio::Studio;
use web_time::{Duration, Instant};
pub use widgets::{dialog_around, file_button, framed, link_button};

/// The share of a frame's time that goes to pictures, and the least and most that is, in seconds.
const WORK: f64 = 0.7;
const WORK_SECONDS: (f64, f64) = (0.006, 0.05);

pub struct Share {
    /// The level's.
    name: String,
    lines: Vec<String>,
    code: String,
    format: Format,
    /// Whether it is the level that is shared, and the run only its solution.
    is_puzzle: bool,
    /// One of these at a time, or neither if the recording cannot be played.
    survey: Option<Survey>,
    studio: Option<Studio>,
    sent: SendGuard,
}

#[derive(Clone, Copy)]
enum Command {
    Link,
    Choose(Format),
    Trim(Trim),
    Film,
    Cancel,
    Send,
}

impl Share {
    /// `lines` go before the link, which is made of `code`.
    pub fn new(
        form: LevelForm,
        recording: Recording,
        verdict: Verdict,
        lines: Vec<String>,
        code: String,
    ) -> Self {
        Self {
            name: form.level.name.clone(),
            lines,
            code,
            format: Format::Card,
            is_puzzle: false,
            survey: Survey::new(form, recording, verdict).ok(),
            studio: None,
            sent: SendGuard::default(),
        }
    }

    pub fn of_puzzle(self) -> Self {
        Self { is_puzzle: true, ..self }
    }

    fn send(&mut self, ctx: &Context) -> Option<Request> {
        let bytes = self.studio.as_ref()?.file(self.format)?;
        self.sent.send(&self.name, self.format, bytes, ctx)
    }

    fn is_filming(&self) -> bool {
        self.studio.as_ref().is_some_and(Studio::is_filming)
    }

    /// Does a little of what is to be done, and tells whether there was any.
    fn work(&mut self, ctx: &Context) -> bool {
        if let Some(survey) = self.survey.take_if(|survey| survey.is_done()) {
            let replay = survey.finish(ctx.library);
            let subject = if self.is_puzzle { Subject::Puzzle } else { Subject::Run };
            let card = Card::new(ctx.site.as_deref(), &self.code, subject);
            self.studio = Some(Studio::new(replay, self.format, card));
        } else if let Some(survey) = &mut self.survey {
            survey.step();
        } else {
            return self.studio.as_mut().is_some_and(Studio::work);
        }
        true
    }
}

impl Screen for Share {
    fn widgets(&self, ctx: &Context) -> Widget {
        widgets::dialog_of(self, ctx)
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        if seen["play"].is_object() {
            seen["play"]["overlay"] = "share".into();
        }
        let studio = self.studio.as_ref();
        seen["share"] = json!({
            "trim": studio.map(|studio| [studio.trim().start, studio.trim().length]),
            "progress": studio.and_then(Studio::progress),
            "bytes": studio.and_then(|studio| studio.file(self.format)).map(<[u8]>::len),
        });
    }

    fn mode(&self, _: &Context) -> Mode {
        let is_printed = self.studio.as_ref().is_some_and(|it| it.file(Format::Card).is_some());
        Mode { lively: self.format == Format::Clip || !is_printed, ..Mode::default() }
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        let mut requests = vec![Effect::Tap.into()];
        match (*action.get()?, &mut self.studio) {
            (Command::Link, _) => {
                let (lines, code) = (self.lines.clone(), self.code.clone());
                requests = vec![Request::act(GameCommand::Close), Request::Share { lines, code }];
            }
            (Command::Choose(format), studio) => {
                (self.format, self.sent) = (format, SendGuard::default());
                studio.iter_mut().for_each(|studio| studio.show(format));
            }
            (Command::Send, _) => requests.extend(self.send(ctx)),
            (Command::Trim(trim), Some(studio)) => {
                studio.set_trim(trim);
                requests.clear();
            }
            (Command::Film, Some(studio)) => studio.film(ctx.library),
            (Command::Cancel, Some(studio)) => studio.cancel(),
            (_, None) => {}
        }
        Some(requests)
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![match self.is_filming() {
            true => Request::act(Command::Cancel),
            false => Request::act(GameCommand::Close),
        }]
    }

    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        let budget = (WORK * seconds).clamp(WORK_SECONDS.0, WORK_SECONDS.1);
        let until = Instant::now() + Duration::from_secs_f64(budget);
        let was_filming = self.is_filming();
        self.studio.iter_mut().for_each(|studio| studio.pass(seconds));
        while self.work(ctx) && Instant::now() < until {}
        Vec::from_iter((was_filming && !self.is_filming()).then(|| Effect::Toggle.into()))
    }
}
