//! The controls for a bridge that moves: the schedule, the part in hand and the stroke's preview.

use super::{command::Command, stroke_preview::StrokePreview};
use crate::{
    screens::{
        Context,
        level::{
            schedule::{self, Step},
            state::LevelState,
        },
    },
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect,
    colour::{CREAM, INK, TENSION, WHITE},
};
use sim::{
    beam::Beam,
    design::{Design, Drafting},
    material::Material,
};

const CARD: f32 = 380.0;
/// An upright screen this high has room for the part in hand and the preview together.
const TALL: f32 = 700.0;
/// The room for a card's words, beside its slider.
const CAPTION: f32 = 104.0;
const EFFORT: f32 = 70.0;
/// The effort from which a drive has nothing to spare.
const AT_LIMIT: f64 = 0.98;
/// The most parts whose settings are written on the blueprint.
const MOST_LABELS: usize = 24;

/// What to do with a moving part, said as it is chosen.
pub fn tip(material: Material) -> Option<String> {
    Some(match material {
        Material::Ram => t!("tip-ram"),
        Material::Winch => t!("tip-winch"),
        Material::Latch => t!("tip-latch"),
        Material::Ballast => t!("tip-ballast"),
        Material::Spring => t!("tip-spring"),
        Material::Guy => t!("tip-guy"),
        _ => return None,
    })
}

/// They keep their height whatever is in them, so that the view stays still under the finger.
pub fn rows(
    board: &Drafting,
    preview: &StrokePreview,
    state: &LevelState,
    ctx: &Context,
) -> Option<Widget> {
    let in_hand =
        board.choosing().map(choosing_card).or_else(|| board.part_in_hand().map(part_card));
    let (steps, openings) =
        (schedule::steps(&state.level, state.bench.extras), state.level.openings());
    let has_buttons = openings.len() > 1 || steps.iter().any(|step| step.extras != 0);
    let strip = (!steps.is_empty()).then(|| strip(&steps, has_buttons, preview, state));
    let has_parts = state.level.supplies().iter().any(|it| it.material.is_moving_part());
    let is_short = ctx.metrics.narrow() && ctx.metrics.safe.size().y < TALL;
    let cards = match openings.is_empty() {
        true if !has_parts && strip.is_none() => return None,
        true => vec![in_hand.or(strip)],
        false if is_short && !has_buttons => vec![in_hand.or(preview_card(preview)).or(strip)],
        false => vec![in_hand.or(strip), preview_card(preview).or_else(|| idle_card(state))],
    };
    let slots = cards.into_iter().map(|card| row![card].centre_along().height(TARGET));
    let rows = match ctx.metrics.narrow() {
        true => col![slots].gap(TIGHT),
        false => row![slots.map(|slot| slot.width_up_to(CARD))].centre_along(),
    };
    Some(rows.rigid())
}

/// One with no buttons is itself a button, which reads it out.
fn strip(steps: &[Step], has_buttons: bool, preview: &StrokePreview, state: &LevelState) -> Widget {
    let openings = state.level.openings();
    let cells = steps.iter().map(|step| {
        let opening =
            openings.iter().position(|&it| it == step.number).filter(|_| openings.len() > 1);
        let (command, on) = match opening {
            Some(opening) => (Command::Choose(Some(opening)), opening == preview.opening),
            None if step.extras != 0 => {
                (Command::Extras(step.extras), state.bench.extras & step.extras != 0)
            }
            None => return step.cell(false),
        };
        let button = pressable(format!("step({})", step.number), step.words()).with(step.icons());
        button.gap(0.0).centre().face(Style::Quiet.chosen_if(on)).on(command)
    });
    if has_buttons {
        return schedule::strip(cells).solid();
    }
    let button =
        pressable("schedule", t!("schedule")).with(cells).gap(2.0).centre().pad_sides(GAP, 0.0);
    button.face(Style::Card).on(Command::ReadSchedule)
}

fn done(command: Command) -> Widget {
    icon_button("done", "check", t!("done")).face(Style::Quiet).on(command)
}

fn choosing_card(opening: usize) -> Widget {
    let words = figure(t!("opening-number", number = opening + 1), t!("tip-choose"), Align::Left);
    row![words.grow(), done(Command::Choose(None))].gap(0.0).card().width_up_to(CARD)
}

fn part_card(part: Beam) -> Widget {
    let caption = figure(part.material.words().to_uppercase(), setting(part), Align::Left);
    let controls = match part.material.adjustment() {
        Some(range) => {
            let (least, span) = (f32::from(range.least), f32::from(range.most - range.least));
            let share = (f32::from(part.setting.amount) - least) / span;
            let zero = picture(move |canvas, rect| {
                let rail = slider_rail(rect);
                let x = rail.min.x - rail.size().x * least / span;
                canvas.rect(Rect::new(x - 1.0, rail.max.y + 8.0, 2.0, 7.0), MUTED);
            });
            let zero = (least < 0.0).then(|| zero.overlay());
            let set = move |share: f32| Command::Adjust((least + span * share).into());
            vec![
                caption.width(CAPTION + PADDING),
                slider("setting", t!("setting"), share, set).with(zero).grow(),
            ]
        }
        None => vec![caption.grow()],
    };
    row![controls, done(Command::PutDown)].gap(0.0).card().width_up_to(CARD)
}

fn setting(part: Beam) -> String {
    let (amount, size) = (part.setting.amount, part.setting.amount.unsigned_abs());
    match (part.material, amount) {
        (Material::Ballast, _) => words::weight(amount.into()),
        (Material::Latch, _) => t!("setting-latch"),
        (Material::Spring, 0) => t!("setting-no-preload"),
        (Material::Spring, ..0) => t!("setting-preload-pull", kilonewtons = size),
        (Material::Spring, _) => t!("setting-preload-push", kilonewtons = size),
        (_, 0) => t!("setting-still"),
        (_, ..0) => t!("setting-pull", percent = size),
        (Material::Winch, _) => t!("setting-let-out", percent = size),
        _ => t!("setting-push", percent = size),
    }
}

/// Names the drive that the level offers.
fn idle_card(state: &LevelState) -> Option<Widget> {
    let mut offered = state.level.supplies().iter().map(|supply| supply.material);
    let words = match offered.find(|it| it.drive_limit().is_some())? {
        Material::Winch => t!("preview-needs-winch"),
        _ => t!("preview-needs-ram"),
    };
    Some(row![text(words, NOTE).colour(MUTED).grow()].centre_across().card().width_up_to(CARD))
}

fn preview_card(preview: &StrokePreview) -> Option<Widget> {
    let effort = t!("percent", percent = words::percent(preview.effort()?));
    let open = t!("preview-open", percent = words::percent(preview.share()));
    let caption = figure(t!("preview").to_uppercase(), open, Align::Left).width(CAPTION + PADDING);
    let slider = slider("stroke", t!("preview"), preview.share() as f32, |share| {
        Command::Preview(share.into())
    });
    let (verdict, colour) = match preview.failure() {
        Some(_) if preview.effort()? > AT_LIMIT => (Some("warning"), TENSION),
        // The fault is told in the sky, and is not for want of force.
        Some(_) => (None, MUTED),
        None if preview.is_busy() => (Some("dots-three"), MUTED),
        None => (Some("check"), GREEN),
    };
    let verdict = row![verdict.map(|it| icon(it, NOTE)), text(effort, NOTE).hug()]
        .gap(2.0)
        .centre()
        .colour(colour);
    let effort =
        col![text(t!("effort-heading"), TINY).colour(MUTED), verdict].gap(0.0).centre_along();
    Some(row![caption, slider.grow(), effort.width(EFFORT)].gap(0.0).card().width_up_to(CARD))
}

/// What the preview found wrong, said in the sky.
pub fn finding(preview: &StrokePreview) -> Option<Widget> {
    let words = col![paragraph(preview.failure()?.words(), NOTE)].pad_sides(PADDING, TIGHT);
    Some(row![words.plate(TENSION).colour(WHITE).width_at_most(620.0)].centre_along().rigid())
}

/// Writes its setting beside each moving part that has one, or that it rests in this opening.
pub fn paint_settings(canvas: &mut Canvas, design: &Design, opening: usize, state: &LevelState) {
    let beams = design.beams().iter().chain(state.level.prebuilt());
    for &part in beams.filter(|beam| beam.material.is_moving_part()).take(MOST_LABELS) {
        let words = match part.material {
            _ if part.material.opens() && !part.works_in(1 << opening) => t!("setting-rests"),
            Material::Latch => continue,
            Material::Spring if part.setting.amount == 0 => continue,
            _ => setting(part),
        };
        let [a, b] = part.ends().map(|end| state.camera.to_screen(end.metres()));
        let across = (b - a).perp().normalize_or(Vec2::Y);
        let aside = across
            * across.y.signum()
            * Vec2::new(42.0, 20.0)
            * if part.is_fitting() { 1.8 } else { 1.0 };
        let places = [aside, -aside].map(|aside| a.midpoint(b) + aside);
        canvas.label(&words, &places, TINY, [INK.alpha(0.75), CREAM]);
    }
}
