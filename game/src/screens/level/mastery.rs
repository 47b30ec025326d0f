//! The master and the challenge, which show once a level has its three stars.

use crate::{
    screens::Context,
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{AMBER, INK},
};
use saves::{LevelForm, Saves};
use sim::{
    level::{Level, Master},
    run::Summary,
};

/// How far past either end of the scale a result can be marked, as a share of it.
const OVERSHOOT: f32 = 0.08;

fn master_words(level: &Level, master: &Master) -> String {
    match level.bridge() {
        Some(_) => t!("master-price", dollars = master.figure),
        None => t!("master-score", count = master.figure),
    }
}

fn aim(name: &'static str, words: String, is_met: bool) -> Widget {
    let mark = icon(name, LARGE).colour(if is_met { AMBER } else { TRACK.mix(INK, 0.25) });
    let words = paragraph(words, SMALL).colour(if is_met { GREEN } else { INK });
    row![mark, words].gap(TIGHT).centre()
}

fn challenge(form: &LevelForm, saves: &Saves) -> Option<Widget> {
    Some(aim("medal", form.level.challenge.as_ref()?.words(), saves.feats(form).challenge))
}

fn master<'a>(form: &'a LevelForm, saves: &Saves) -> Option<&'a Master> {
    form.level.master.as_ref().filter(|_| saves.record(&form.id).stars() == 3)
}

/// What there is still to try for.
pub fn aims(form: &LevelForm, saves: &Saves) -> Option<Widget> {
    let words = master_words(&form.level, master(form, saves)?);
    Some(col![aim("trophy", words, saves.feats(form).master), challenge(form, saves)].gap(2.0))
}

/// A result on a scale from the budget, or a tower's third star, to the master.
pub fn standing(
    form: &LevelForm,
    result: Summary,
    budget: Option<u32>,
    ctx: &Context,
) -> Option<Widget> {
    let (level, master) = (&form.level, master(form, ctx.saves)?);
    let (start, start_words) = match budget {
        Some(dollars) => (dollars, t!("scale-budget", dollars = dollars)),
        None => {
            let count = level.tower()?.star_residents[1];
            (count, t!("scale-stars", count = count))
        }
    };
    let way = |figure: u32| figure as f32 - start as f32;
    let share = if start == master.figure {
        1.0
    } else {
        way(result.figure_on(level)) / way(master.figure)
    };
    let share = share.clamp(-OVERSHOOT, 1.0 + OVERSHOOT) * ctx.clock.ease(ctx.clock.age - 0.5, 0.8);
    let is_matched = result.masters(level);
    let scale = picture(move |canvas, rect| {
        let width = rect.size().x / (1.0 + 2.0 * OVERSHOOT) - GAP;
        let at = |share: f32| rect.centre() + Vec2::X * width * (share - 0.5);
        canvas.line(at(-OVERSHOOT), at(1.0 + OVERSHOOT), 7.0, TRACK);
        canvas.line(at(0.0), at(share.max(0.001)), 7.0, if is_matched { AMBER } else { GREEN });
        for end in [0.0, 1.0] {
            canvas.rect(Rect::centred(at(end), Vec2::new(2.0, rect.size().y)), INK);
        }
        let tip = at(share);
        canvas.convex(&[tip, tip + Vec2::new(-6.0, -9.0), tip + Vec2::new(6.0, -9.0)], INK);
    });
    let ends = row![
        text(start_words, SMALL).align(Align::Left).colour(MUTED).grow(),
        aim("trophy", master_words(level, master), ctx.saves.feats(form).master),
    ];
    let short = result.figure_on(level).abs_diff(master.figure);
    let cheer = match level.bridge() {
        _ if is_matched => Some(text(t!("master-matched"), NOTE).colour(GREEN)),
        _ if result.stars < 3 || ctx.saves.feats(form).master => None,
        Some(_) => Some(text(t!("master-cheaper", dollars = short), SMALL)),
        None => Some(text(t!("master-more", count = short), SMALL)),
    };
    Some(col![scale.height(14.0), ends.centre_across(), cheer, challenge(form, ctx.saves)].gap(2.0))
}
