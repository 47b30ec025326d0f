//! The card that opens beside the level: parts to add, a piece's options, the rules, the problems.

use super::{
    Maker, Panel,
    commands::{Command, Text},
    fields, palette,
};
use crate::{
    t,
    ui::{style::*, *},
    words,
};
use paint::{Align, colour::TENSION};
use sim::{level::Piece, maker::Property};

pub fn panel(panel: Panel, maker: &Maker) -> Widget {
    let (draft, level) = (&maker.work.draft, &maker.work.draft.level);
    let (title, rows) = match panel {
        Panel::Parts => (t!("add"), palette::parts(level)),
        Panel::Scenery => (t!("part-scenery"), vec![palette::scenery()]),
        Panel::Options(piece) => {
            let delete = button("delete", Some("trash"), t!("delete")).face(Style::Quiet);
            let delete = draft.can_remove(piece).then(|| delete.on(Command::Delete));
            let rows = fields::rows(draft, piece, |_| true).chain(delete);
            (words::maker::piece(level, piece), rows.collect())
        }
        Panel::Rules => (t!("rules"), rules(maker)),
        Panel::Schedule => {
            let trips =
                level.traffic().iter().enumerate().map(|(at, it)| (it.step, Piece::Trip(at)));
            let events = level.schedule().iter().enumerate();
            let mut steps =
                Vec::from_iter(trips.chain(events.map(|(at, it)| (it.step, Piece::Scheduled(at)))));
            steps.sort_by_key(|&(step, _)| step);
            let rows = steps.into_iter().enumerate().map(|(index, (step, piece))| {
                let (name, step) =
                    (words::maker::piece(level, piece), t!("step-number", step = step));
                link(format!("step({index})"), name, step)
                    .on(Command::Show(Some(Panel::Options(piece))))
            });
            (
                t!("schedule"),
                [paragraph(t!("schedule-note"), SMALL).colour(MUTED)]
                    .into_iter()
                    .chain(rows)
                    .collect(),
            )
        }
        Panel::Problems => {
            let rows = maker.work.problems.iter().enumerate().map(|(index, problem)| {
                let words = paragraph(&*problem.words, NOTE).align(Align::Left).grow();
                let contents = [icon("warning", ICON).colour(TENSION), words];
                let row = match problem.piece {
                    Some(piece) => pressable(format!("problem({index})"), problem.words.clone())
                        .face(Style::Quiet)
                        .on(Command::Choose(piece)),
                    None => row![],
                };
                row.with(contents).centre_across().pad(GAP)
            });
            (t!("problems"), rows.collect())
        }
    };
    let close = icon_button("close", "x", t!("close")).face(Style::Bare).on(Command::Show(None));
    let id: &str = panel.into();
    col![title_bar(title, close), list(&format!("{id}-list({})", maker.panels_shown), rows).grow()]
        .gap(0.0)
        .card()
        .pad(GAP)
}

/// A row that leads somewhere, with what is there now.
fn link(id: String, label: String, value: String) -> Widget {
    let contents = [
        text(&*label, LABEL).hug().rigid(),
        text(value, NOTE).align(Align::Right).colour(MUTED).grow(),
        icon("caret-right", LABEL).colour(MUTED),
    ];
    pressable(id, label).with(contents).centre_across().pad_sides(PADDING, 0.0).face(Style::Quiet)
}

fn rules(maker: &Maker) -> Vec<Widget> {
    let (draft, level) = (&maker.work.draft, &maker.work.draft.level);
    let opens = |id: &str, label, value, panel| {
        link(id.into(), label, value).on(Command::Show(Some(panel)))
    };
    let materials = level.bridge().map(|site| {
        let count = words::number(site.supplies.len() as u32);
        opens("materials", t!("piece-materials"), count, Panel::Options(Piece::Bridge))
    });
    let tower = level.tower().map(|site| {
        let floors = site.floors.map_or_else(|| t!("endless"), |count| t!("floors", count = count));
        opens("toweroptions", t!("part-tower"), floors, Panel::Options(Piece::Tower))
    });
    let schedule = (!level.traffic().is_empty() || !level.schedule().is_empty()).then(|| {
        opens("schedule", t!("schedule"), t!("steps", count = level.steps().len()), Panel::Schedule)
    });
    let [name, brief, hint] = [("name", Text::Name), ("brief", Text::Brief), ("hint", Text::Hint)]
        .map(|(id, text)| {
            link(id.into(), text.label(), text.of(level).into()).on(Command::Ask(text))
        });
    let field = |wanted| fields::rows(draft, Piece::Level, move |it| it == wanted);
    let is_figure = |it| !matches!(it, Property::District | Property::Speaker);
    let actions = [
        button("engineer", Some("graduation-cap"), t!("ask-engineer")).on(Command::Prove(true)),
        button("export", Some("export"), t!("export-scene")).on(Command::Export),
    ];
    let rows = materials.into_iter().chain(tower).chain(schedule);
    rows.chain(field(Property::District))
        .chain([name, brief])
        .chain(field(Property::Speaker))
        .chain(hint)
        .chain(fields::rows(draft, Piece::Level, is_figure))
        .chain(actions.map(|button| button.face(Style::Quiet)))
        .collect()
}
