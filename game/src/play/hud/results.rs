//! The card at the end of a run: stars, figures, bests, and where to go next.

use super::{Purpose, Session, Trial};
use crate::{
    action::{Action, Command},
    app::Services,
    library::{Library, Shelf},
    play::trial::Outcome,
    sound::Effect,
    text,
    ui::{GAP, GREEN, Layout, MUTED, Metrics, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{AMBER, INK, TENSION},
};
use sim::run::{Comparison, Ending};

const CARD: Vec2 = Vec2::new(340.0, 300.0);
/// When the first star appears, and the time to each next one, in seconds.
const FIRST_STAR: f64 = 0.35;
const NEXT_STAR: f64 = 0.3;

/// Takes the card's place out of `room`: beside the building, or under it on a narrow screen.
pub(super) fn place(room: &mut Rect, metrics: Metrics) -> Rect {
    let strip = if metrics.narrow() {
        room.take_bottom(CARD.y)
    } else {
        room.take_right(CARD.x + (room.size().x - 800.0).max(0.0) * 0.2)
    };
    Rect::centred(strip.centre(), CARD.min(strip.size()))
}

/// Sounds each star, and a new best, as it appears.
pub fn ring_stars(trial: &Trial, age: f64, seconds: f64, services: &mut Services) {
    let Some(outcome) = &trial.outcome else { return };
    let due =
        |index: u8| (age - seconds..age).contains(&(FIRST_STAR + NEXT_STAR * f64::from(index)));
    if let Some(star) = (0..outcome.verdict.stars).find(|&star| due(star)) {
        services.sound.play_as(Effect::Star, 1.0, [1.0, 1.26, 1.5][usize::from(star)]);
    } else if due(3) && (outcome.bests.residents || outcome.bests.cost) && !outcome.bests.first_win
    {
        services.sound.play(Effect::Best);
    }
}

pub(super) fn paint(
    session: &Session,
    trial: &Trial,
    ui: &mut Ui,
    age: f64,
    library: &Library,
    services: &Services,
) {
    let Some(outcome) = &trial.outcome else { return };
    let verdict = &outcome.verdict;
    let mut card = place(&mut { ui.metrics.safe }, ui.metrics);
    let rise = Vec2::Y * -12.0 * (1.0 - ui.ease(age, 0.3));
    card = Rect { min: card.min + rise, max: card.max + rise };
    ui.card(card);
    let mut room = card.inset(12.0);

    let endless = session.level.is_endless();
    let heading = match verdict.ending {
        _ if endless => text::floors_high(verdict.floors),
        Ending::Won => text::won(session.level.kind()).to_owned(),
        Ending::Lost(_) => text::LOST.to_owned(),
    };
    ui.label(&heading, room.take_top(28.0), 24.0, Align::Centre, INK);
    paint_buttons(session, trial, ui, &mut room, library);
    let middle = room.take_top(if verdict.won() { 68.0 } else { 22.0 });
    match verdict.ending {
        Ending::Won => paint_stars(session, outcome, ui, middle, age),
        Ending::Lost(cause) => ui.label(text::cause(cause), middle, 15.0, Align::Centre, TENSION),
    }

    if let Some(rival) = &session.rival {
        let row = room.take_bottom(12.0);
        ui.label(
            &text::against(Comparison::of(&session.level, verdict.summary(), *rival)),
            row,
            13.0,
            Align::Centre,
            GREEN,
        );
    }
    let record = &services.saves.bests(&session.form);
    if endless && trial.purpose == Purpose::Attempt {
        let this = (verdict.residents, verdict.floors);
        let mut rows: Vec<_> =
            record.scores.iter().enumerate().map(|(rank, &score)| (Some(rank), score)).collect();
        if outcome.bests.place.is_none() {
            // A run too poor for the table takes its last row.
            rows.truncate(4);
            rows.push((None, this));
        }
        for rank in rows.len()..5 {
            let row = room.cell(1, 5, rank, 0.0);
            ui.label(
                &text::no_score(rank),
                row.at_most(row.size().x - 24.0),
                15.0,
                Align::Left,
                MUTED.alpha(0.5),
            );
        }
        for (index, (rank, score)) in rows.into_iter().enumerate() {
            let row = room.cell(1, 5, index, 0.0);
            if score == this {
                ui.canvas.round_rect(row, 8.0, AMBER);
            }
            let [left, right] = text::score(rank, score.0, score.1);
            ui.label(&left, row.at_most(row.size().x - 24.0), 15.0, Align::Left, INK);
            ui.label(&right, row.at_most(row.size().x - 24.0), 14.0, Align::Right, INK);
        }
        return;
    }
    let figures = text::figures(&session.level, verdict, record, &outcome.bests);
    for (index, figure) in figures.iter().enumerate() {
        let cell = Rect::centred(room.centre(), Vec2::new(room.size().x, 62.0)).cell(
            figures.len(),
            1,
            index,
            0.0,
        );
        ui.figure(
            Rect { max: cell.max - Vec2::Y * 16.0, ..cell }.inset(-2.0),
            figure.heading,
            &figure.value,
            Align::Centre,
        );
        let foot = Rect { min: Vec2::new(cell.min.x, cell.max.y - 18.0), ..cell };
        ui.label(
            &figure.best,
            foot,
            12.0,
            Align::Centre,
            if figure.new_best { GREEN } else { MUTED },
        );
    }
}

fn paint_stars(session: &Session, outcome: &Outcome, ui: &mut Ui, row: Rect, age: f64) {
    let mut earlier = 0.0;
    for (index, goal) in text::goals(&session.level).iter().enumerate() {
        let mut cell = row.cell(3, 1, index, 0.0);
        let met = outcome.verdict.goals[index];
        ui.label(
            goal,
            cell.take_bottom(16.0).inset(2.0),
            12.0,
            Align::Centre,
            if met { INK } else { MUTED },
        );
        ui.star(cell.centre() + Vec2::Y * 3.0, 46.0, false);
        if met {
            let grown = ui.ease(age - FIRST_STAR - NEXT_STAR * earlier, 0.3);
            let overshoot = 1.0 + 0.3 * (grown * std::f32::consts::PI).sin();
            ui.star(cell.centre() + Vec2::Y * 3.0, 47.0 * grown * overshoot, true);
            earlier += 1.0;
        }
    }
}

fn paint_buttons(
    session: &Session,
    trial: &Trial,
    ui: &mut Ui,
    room: &mut Rect,
    library: &Library,
) {
    let won = trial.run().verdict().is_some_and(|verdict| verdict.won());
    let next =
        library.number(&session.form.id).filter(|&next| next < library.on(Shelf::Campaign).count());
    let again = match session.drafting {
        Some(_) => ("pencil-simple", text::EDIT, Action::Play(Command::Stop)),
        None => ("arrow-counter-clockwise", text::REBUILD, Command::Stop.into()),
    };
    let rebuild = ("crane-tower", text::REBUILD, Command::Start.into());
    let map = ("map-trifold", text::MAP, Action::Map);
    let mut others = vec![map, ("share-network", text::SHARE, Command::Share.into())];
    let main = if trial.purpose == Purpose::Replay {
        ("trophy", text::BEAT_IT, Command::Stop.into())
    } else if let Some(next) = next.filter(|_| won) {
        others.push(again);
        ("arrow-right", text::NEXT, Action::Level(next))
    } else if session.retry() == Command::Start {
        others.push(again);
        rebuild
    } else {
        again
    };
    if trial.on_bench() {
        others.push(("eye", text::REVIEW, Command::Close.into()));
    } else if session.drafting.is_some() && trial.purpose == Purpose::Attempt && main != rebuild {
        others.push(rebuild);
    }
    let mut row = room.take_bottom(TARGET + 8.0);
    for (icon, label, action) in others {
        let cell = row.take_left(TARGET + GAP / 2.0);
        row.min.x -= GAP;
        ui.tile(cell, icon, label, Some(action), Style::Bare);
    }
    row.min.x += GAP / 2.0;
    ui.button(row, main.0, main.1, main.2, Style::Primary);
}
