//! The way into the level maker: a new level, a copy of one, a file, or a draft to go on with.

use super::{
    Context, GameCommand, Request, Requests, Route, Screen,
    common::{close_button, kind_icon},
    question::Question,
};
use crate::{
    library::{Beginning, Shelf},
    sound::Effect,
    t,
    ui::{style::*, *},
    words::Words,
};
use paint::Align;
use saves::{LevelId, Saves};
use serde_json::Value;
use sim::{
    design::Design,
    level::{Kind, Level},
};
use std::rc::Rc;

const THUMBNAIL: (f32, f32) = (64.0, 40.0);

pub struct Drafts {
    drafts: Vec<(LevelId, Rc<Level>)>,
    /// Whether it lists the levels to copy instead.
    is_copying: bool,
}

enum Command {
    Copying(bool),
    AskToDelete(LevelId),
    Delete(LevelId),
}

impl Drafts {
    pub fn new(saves: &Saves) -> Self {
        let valid = saves.drafts().into_iter().filter(|(_, draft)| draft.level.is_valid());
        let drafts = valid.map(|(id, draft)| (id.clone(), draft.level.clone().into())).collect();
        Self { drafts, is_copying: false }
    }

    fn beginnings(&self, ctx: &Context) -> Vec<Widget> {
        let kinds = [Kind::Bridge, Kind::Tower, Kind::Skyspan].map(|kind| {
            captioned(
                format!("new-{}", <&str>::from(kind)),
                icon(kind_icon(kind), 34.0),
                kind.words(),
                LABEL,
            )
            .face(if kind == Kind::Bridge { Style::Primary } else { Style::Quiet })
            .height(76.0)
            .on(Route::NewDraft(Beginning::Template(kind)))
        });
        let others = [
            Some(button("copylevel", Some("copy"), t!("copy-level")).on(Command::Copying(true))),
            (ctx.device.has_file_picker).then(|| {
                button("openfile", Some("folder-open"), t!("open-scene")).on(GameCommand::PickFile)
            }),
        ];
        let others = others.into_iter().flatten().map(|button| button.face(Style::Quiet).grow());
        let heading = |words| text(words, SMALL).align(Align::Left).colour(MUTED);
        let drafts = self.drafts.iter().enumerate().map(|(index, (id, level))| {
            let shown = level.clone();
            let sample = match level.kind() {
                Kind::Tower => row![icon(kind_icon(Kind::Tower), ICON)].centre(),
                _ => picture(move |canvas, rect| {
                    paint::design_sample(canvas, rect, &shown, &Design::default())
                }),
            };
            let open = entry(
                format!("draft({index})"),
                &level.name,
                sample.width(THUMBNAIL.0).height(THUMBNAIL.1),
            );
            let delete = icon_button(format!("deletedraft({index})"), "trash", t!("delete"));
            row![
                open.on(Route::Map(Some(id.clone()))).grow(),
                delete.face(Style::Bare).on(Command::AskToDelete(id.clone()))
            ]
        });
        [heading(t!("new-level")), grid(3, GAP, kinds), row![others]]
            .into_iter()
            .chain((!self.drafts.is_empty()).then(|| heading(t!("drafts"))))
            .chain(drafts)
            .collect()
    }
}

fn entry(id: String, name: &str, picture: Widget) -> Widget {
    pressable(id, name.into())
        .with([picture, text(name, LABEL).align(Align::Left).grow()])
        .centre_across()
        .pad_sides(GAP, 0.0)
        .face(Style::Quiet)
}

/// The player's own levels, then the campaign's.
fn originals(ctx: &Context) -> Vec<Widget> {
    let library = ctx.library;
    let on = |shelf| library.entries().iter().enumerate().filter(move |(_, it)| it.shelf == shelf);
    let rows = on(Shelf::Custom).chain(on(Shelf::Campaign)).map(|(index, it)| {
        let (name, sign) = match it.shelf {
            Shelf::Custom => (library.name(it).into(), "users"),
            _ => {
                let level = &library.form(it).level;
                (
                    t!("numbered-level", number = index + 1, name = &level.name),
                    kind_icon(level.kind()),
                )
            }
        };
        entry(format!("copy({index})"), &name, icon(sign, ICON).colour(MUTED))
            .on(Route::NewDraft(Beginning::CopyOf(it.id.clone())))
    });
    rows.collect()
}

impl Screen for Drafts {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (id, title, close, rows) = match self.is_copying {
            true => (
                "originals",
                t!("copy-level"),
                close_button("back").on(Command::Copying(false)),
                originals(ctx),
            ),
            false => ("drafts", t!("level-maker"), close_button("back"), self.beginnings(ctx)),
        };
        col![
            dialog(title.clone(), 440.0)
                .with([title_bar(title, close), list(&format!("{id}-list"), rows)])
        ]
        .centre()
        .id(id)
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "drafts".into();
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        let mut requests = vec![Effect::Tap.into()];
        match action.get()? {
            &Command::Copying(on) => self.is_copying = on,
            Command::AskToDelete(id) => {
                let words = [t!("delete-draft-question"), t!("delete-draft-note"), t!("delete")];
                requests.push(Request::open(Question::new(
                    words,
                    "confirm",
                    Command::Delete(id.clone()),
                )));
            }
            Command::Delete(id) => {
                ctx.saves.delete_draft(id);
                *self = Self::new(ctx.saves);
            }
        }
        Some(requests)
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        let was_copying = std::mem::take(&mut self.is_copying);
        Vec::from_iter((!was_copying).then(|| Request::act(GameCommand::Close)))
    }
}
