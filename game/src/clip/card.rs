//! The card: what the player built, over its result and a QR code of its link. That of a level which
//! the player has made shows it with nothing built, so as to give nothing away.

use super::{
    Replay,
    caption::{self, PILL},
    qr::Qr,
};
use crate::{
    t,
    ui::style::MUTED,
    words::{self, Words},
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect, Rgba,
    colour::{CREAM, INK, TENSION},
};
use sim::{ending::Ending, level::Kind, run::Target};

const MARGIN: f32 = 14.0;
/// Around the QR code, which has a margin of its own.
const QR_MARGIN: f32 = 8.0;
/// The side of the note that stands in for a QR code.
const NOTE_SIDE: f32 = 124.0;
/// The height of the line under either.
const FOOT: f32 = 14.0;
const LOGO: Rect = Rect::new(10.0, 8.0, 84.0, 44.0);

pub struct Card {
    qr: Option<Qr>,
    is_link: bool,
    subject: Subject,
}

/// What its QR code leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Run,
    /// A level, of which the run is only the solution.
    Puzzle,
    City,
}

impl Card {
    /// In its own units, each of which is so many pixels of the file.
    pub const SIZE: Vec2 = Vec2::new(360.0, 450.0);
    pub(super) const PIXELS_PER_UNIT: f32 = 4.0;

    /// `site` is the web build's address. With none, the QR code holds the bare code.
    pub fn new(site: Option<&str>, code: &str, subject: Subject) -> Self {
        let link = site.map(|site| sim::code::link(site, code));
        Self { qr: Qr::of(link.as_deref().unwrap_or(code)), is_link: link.is_some(), subject }
    }

    pub fn has_qr(&self) -> bool {
        self.qr.is_some()
    }

    /// Draws it as large as fits in `rect`, with the run as `replay` now has it.
    pub fn paint(&self, canvas: &mut Canvas, rect: Rect, replay: &Replay) {
        let is_puzzle = self.subject == Subject::Puzzle;
        let picture = |canvas: &mut Canvas, picture: Rect| {
            match is_puzzle {
                true => replay.paint_site(canvas, picture, picture.inset(6.0)),
                false => replay.paint(canvas, picture, picture.inset(6.0), replay.building()),
            }
            let corner = Vec2::new(MARGIN, picture.max.y - PILL * 10.0);
            caption::mark_if_relaxed(canvas, replay.run(), corner, 10.0);
        };
        self.paint_around(canvas, rect, picture, |canvas, rect| {
            result(canvas, rect, replay, is_puzzle)
        });
    }

    /// The same with any picture, and any caption beside the QR code.
    pub(super) fn paint_around(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        picture: impl FnOnce(&mut Canvas, Rect),
        caption: impl FnOnce(&mut Canvas, Rect),
    ) {
        caption::fitted(canvas, rect, Self::SIZE, |canvas| {
            let side = self.qr.as_ref().map_or(NOTE_SIDE, |qr| qr.pixels() / Self::PIXELS_PER_UNIT);
            let top = Self::SIZE.y - side.max(NOTE_SIDE) - FOOT - 2.0 * QR_MARGIN;
            picture(canvas, Rect::new(0.0, 0.0, Self::SIZE.x, top));
            canvas.fit_picture("ui/logo", LOGO);

            canvas.rect(Rect { min: Vec2::new(0.0, top), max: Self::SIZE }, CREAM);
            let square = Rect::new(Self::SIZE.x - QR_MARGIN - side, top + QR_MARGIN, side, side);
            self.invitation(canvas, square);
            let max = Vec2::new(square.min.x - QR_MARGIN, Self::SIZE.y - MARGIN);
            caption(canvas, Rect { min: Vec2::new(MARGIN, top + MARGIN), max });
        });
    }

    fn invitation(&self, canvas: &mut Canvas, square: Rect) {
        let Some(qr) = &self.qr else {
            let note = Rect { max: square.max + Vec2::Y * FOOT, ..square }.inset(4.0);
            canvas.round_rect(note, 10.0, CREAM.mix(INK, 0.07));
            let mut at = note.centre() - Vec2::Y * 32.0;
            canvas.icon("share-network", at, 28.0, MUTED);
            at.y += 16.0;
            for line in caption::lines(canvas, &t!("card-no-qr"), 10.0, note.size().x - 12.0, 5) {
                at.y += 13.0;
                canvas.text(&line, at, 10.0, Align::Centre, MUTED);
            }
            return;
        };
        qr.paint(canvas, square);
        let words = match (self.is_link, self.subject) {
            (true, Subject::Puzzle) => t!("card-scan-level"),
            (true, Subject::Run) => t!("card-scan-link"),
            (true, Subject::City) => t!("city-card-scan"),
            (false, _) => t!("card-scan-code"),
        };
        let at = Vec2::new(square.centre().x, square.max.y + 0.7 * FOOT);
        canvas.text(&words, at, 8.0, Align::Centre, MUTED);
    }
}

/// Up to two lines from the top of `rect`. Returns the room under them.
pub(super) fn write(
    canvas: &mut Canvas,
    mut rect: Rect,
    text: &str,
    size: f32,
    colour: Rgba,
) -> Rect {
    for line in caption::lines(canvas, text, size, rect.size().x, 2) {
        canvas.text(&line, rect.min + Vec2::Y * 0.6 * size, size, Align::Left, colour);
        rect.min.y += 1.2 * size;
    }
    rect
}

pub(super) fn name(canvas: &mut Canvas, rect: Rect, name: &str) -> Rect {
    let size = if canvas.wrap(name, 21.0, rect.size().x).len() > 1 { 17.0 } else { 21.0 };
    write(canvas, rect, name, size, INK)
}

/// The level's name and how it ended, from the top of `rect`, and the figures along its foot.
fn result(canvas: &mut Canvas, rect: Rect, replay: &Replay, is_puzzle: bool) {
    let (level, verdict) = (replay.run().level(), replay.verdict());
    let under = name(canvas, rect, &level.name);
    match verdict.ending {
        _ if is_puzzle => _ = write(canvas, under, &t!("card-puzzle"), 13.0, MUTED),
        _ if level.is_endless() => {
            write(canvas, under, &t!("floors-high", count = verdict.floors), 13.0, MUTED);
        }
        Ending::Won => {
            caption::stars(canvas, verdict.goals, under.min + Vec2::Y * 18.0, 26.0);
        }
        Ending::Lost(cause) => _ = write(canvas, under, &cause.words(), 12.0, TENSION),
    }

    let cost = (t!("figure-cost"), words::money(verdict.cost));
    let residents = (t!("figure-residents"), words::number(verdict.residents));
    let peak = t!("percent", percent = words::percent(verdict.peak_load));
    let pair = match level.kind() {
        _ if is_puzzle => {
            let (name, target) = (t!("to-beat"), Target::of(level, verdict.summary()));
            let budget = level.bridge().and_then(|site| site.budget);
            let other = budget.map_or_else(
                || (t!("figure-floors"), words::number(verdict.floors)),
                |dollars| (t!("card-budget"), words::money(dollars)),
            );
            [(name, target.words()), other]
        }
        Kind::Bridge => [cost, (t!("figure-peak"), peak)],
        Kind::Tower => [residents, (t!("figure-floors"), words::number(verdict.floors))],
        Kind::Skyspan => [cost, residents],
    };
    figures(canvas, rect, pair);
}

/// Each is a heading and a value. They go along the foot of `rect`.
pub(super) fn figures(canvas: &mut Canvas, rect: Rect, figures: [(String, String); 2]) {
    let width = rect.size().x;
    let columns = [(rect.min.x, 0.5 * width), (rect.min.x + 0.55 * width, 0.45 * width)];
    for ((heading, value), (x, room)) in figures.into_iter().zip(columns) {
        let size = 19.0 * (room / canvas.text_width(&value, 19.0)).min(1.0);
        canvas.text(&heading, Vec2::new(x, rect.max.y - 28.0), 8.5, Align::Left, MUTED);
        canvas.text(&value, Vec2::new(x, rect.max.y - 10.0), size, Align::Left, INK);
    }
}
