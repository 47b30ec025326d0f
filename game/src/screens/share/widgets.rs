//! Share's dialog: a preview, with the controls under it or beside it.

use super::{Command, Format, Share, Studio};
use crate::{
    clip::Trim,
    screens::{Context, common::close_button},
    t,
    ui::{style::*, *},
    words,
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect,
    colour::{AMBER, INK},
};
use sim::STEP;

/// The most that the dialog takes, upright and on its side.
const UPRIGHT: [f32; 2] = [440.0, 720.0];
const WIDE: [f32; 2] = [760.0, 460.0];
/// The width of the controls, beside the preview.
const CONTROLS: f32 = 300.0;
/// The width of the words before a slider.
const SLIDER_LABEL: f32 = 64.0;

pub fn dialog_of(share: &Share, ctx: &Context) -> Widget {
    let (tabs, close, details) = (tabs(share), close_button("close"), details(share, ctx));
    let (top, details) = match ctx.metrics.narrow() {
        true => (title_bar(t!("share"), close), col![tabs, details]),
        // A phone on its side has no height to spare for a title.
        false => (row![tabs.grow(), close].rigid(), details),
    };
    dialog_around(top, preview(share), details, buttons(share, ctx), ctx)
}

pub fn dialog_around(
    top: Widget,
    preview: Widget,
    details: Widget,
    buttons: Widget,
    ctx: &Context,
) -> Widget {
    let ([width, height], contents) = match ctx.metrics.narrow() {
        true => (UPRIGHT, col![top, preview, details.rigid(), buttons]),
        false => {
            let controls = col![top, col![details.rigid()].centre_along().grow(), buttons];
            (WIDE, row![preview, controls.width(CONTROLS)].gap(PADDING))
        }
    };
    col![dialog(t!("share"), width).height_up_to(height).with(contents.grow())].centre()
}

fn tabs(share: &Share) -> Widget {
    let tab = |id, icon, label, format| {
        let face = Style::Quiet.chosen_if(share.format == format);
        button(id, Some(icon), label).face(face).on(Command::Choose(format))
    };
    let clip = if share.is_puzzle { t!("share-solution") } else { t!("share-clip") };
    let tabs = [
        tab("share-card", "grid-four", t!("share-card"), Format::Card),
        tab("share-clip", "play", clip, Format::Clip),
    ];
    grid(2, GAP, tabs).rigid()
}

fn preview(share: &Share) -> Widget {
    let Some((size, paint)) = share.studio.as_ref().map(Studio::preview) else {
        let waiting = match &share.survey {
            Some(survey) => {
                col![text(t!("share-replaying"), NOTE), meter(survey.progress(), AMBER)]
            }
            None => col![paragraph(t!("share-no-picture"), NOTE)],
        };
        return col![waiting.pad(2.0 * PADDING)].centre_along().fill(TRACK).colour(MUTED).grow();
    };
    framed(size, paint)
}

/// A picture of this shape, as large as there is room for.
pub fn framed(size: Vec2, paint: impl Fn(&mut Canvas, Rect) + 'static) -> Widget {
    let framed = picture(move |canvas, rect| {
        let scale = (rect.inset(GAP).size() / size).min_element().max(0.0);
        let rect = Rect::centred(rect.centre(), size * scale);
        canvas.round_rect(rect.inset(-3.0), 5.0, INK);
        paint(canvas, rect);
    });
    col![framed.label(t!("share-preview")).grow()].fill(TRACK).grow()
}

/// It keeps one height, so that the tabs stay where they are.
fn details(share: &Share, ctx: &Context) -> Widget {
    let contents = match (share.format, &share.studio) {
        (Format::Card, studio) => {
            let note = match (studio, &ctx.site) {
                (Some(studio), _) if !studio.card().has_qr() => t!("card-note-no-qr"),
                _ if share.is_puzzle => t!("card-note-level"),
                (_, Some(_)) => t!("card-note-link"),
                (_, None) => t!("card-note-code"),
            };
            col![paragraph(note, NOTE).colour(MUTED)].pad_sides(PADDING, 0.0)
        }
        (Format::Clip, Some(studio)) => match studio.progress() {
            Some(share) => {
                let words = t!("clip-making", percent = words::percent(share.into()));
                col![text(words, BODY), meter(share, GREEN)].pad_sides(PADDING, 0.0)
            }
            None => sliders(studio),
        },
        (Format::Clip, None) => col![],
    };
    col![contents].centre_along().height(2.0 * TARGET)
}

fn sliders(studio: &Studio) -> Widget {
    let (trim, ticks) = (studio.trim(), studio.ticks());
    let line =
        |id, label: String, value: u32, [least, most]: [u32; 2], set: fn(Trim, u32) -> Trim| {
            let seconds = t!("clip-seconds", seconds = words::tenths(f64::from(value) * STEP));
            let lines = [text(&*label, SMALL).colour(MUTED), text(seconds, LABEL)];
            let figure = col![lines.map(|line| line.align(Align::Left))].gap(0.0).centre_along();
            let range = most.saturating_sub(least) as f32;
            let moved = move |share: f32| Command::Trim(set(trim, least + (share * range) as u32));
            let share = (value - least) as f32 / range.max(1.0);
            row![figure.width(SLIDER_LABEL), slider(id, label, share, moved).grow()].gap(0.0)
        };
    let latest = [0, ticks - trim.length];
    let lengths = [Trim::SHORTEST, Trim::LONGEST.min(ticks)];
    col![
        line("clip-start", t!("clip-start"), trim.start, latest, |it, start| Trim { start, ..it }),
        line("clip-length", t!("clip-length"), trim.length, lengths, |it, length| Trim {
            length,
            ..it
        }),
    ]
    .gap(0.0)
    .pad_sides(TIGHT, 0.0)
}

fn buttons(share: &Share, ctx: &Context) -> Widget {
    let is_made = share.studio.as_ref().is_some_and(|it| it.file(share.format).is_some());
    let main = match share.format {
        _ if share.is_filming() => {
            button("clip-cancel", Some("x"), t!("cancel")).face(Style::Quiet).on(Command::Cancel)
        }
        Format::Clip if !is_made => button("clip-make", Some("scissors"), t!("clip-make"))
            .face(Style::Go)
            .on_if(share.studio.is_some(), Command::Film),
        format => file_button(format, ctx).on_if(is_made, Command::Send),
    };
    let face = if share.is_puzzle { Style::Primary } else { Style::Quiet };
    grid(2, GAP, [link_button(ctx).face(face).on(Command::Link), main]).rigid()
}

pub fn file_button(format: Format, ctx: &Context) -> Widget {
    let (icon, label) = match (ctx.device.shares_files, format) {
        (true, Format::Card) => ("export", t!("card-send")),
        (true, Format::Clip) => ("export", t!("clip-send")),
        (false, Format::Card) => ("download-simple", t!("card-save")),
        (false, Format::Clip) => ("download-simple", t!("clip-save")),
    };
    button("share-file", Some(icon), label).face(Style::Go)
}

pub fn link_button(ctx: &Context) -> Widget {
    let (icon, label) = match (ctx.device.shares_files, ctx.site.is_some()) {
        (true, true) => ("share-network", t!("link-send")),
        (true, false) => ("share-network", t!("code-send")),
        (false, true) => ("copy", t!("link-copy")),
        (false, false) => ("copy", t!("code-copy")),
    };
    button("share-link", Some(icon), label)
}
