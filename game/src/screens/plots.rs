//! A level's plot, on the map or the calendar: its button, and what the player has built there.

use super::{Context, Route, common::kind_icon};
use crate::ui::*;
use paint::{
    Canvas, Plot,
    colour::{AMBER, CREAM, INK},
};
use saves::LevelForm;
use sim::{design::Design, level::District};

/// All of a plot is its level's button, with the name and the stars on a sign at its foot.
pub fn button(
    id: String,
    name: String,
    form: &LevelForm,
    suggested: bool,
    letters: f32,
    ctx: &Context,
) -> Widget {
    let (level, record) = (&form.level, ctx.saves.record(&form.id));
    let badge = match ctx.saves.tower_form(&form.id) {
        Some(_) => "pause",
        None if suggested => "play",
        None => kind_icon(level.kind()),
    };
    let badge = icon(badge, 1.1 * letters);
    let sign = row![suggested.then(|| glow(ctx.clock.seconds)), badge, text(&*name, letters).hug()]
        .gap(style::TIGHT)
        .centre()
        .height(2.0 * letters)
        .pad_sides(0.7 * letters, 0.0);
    let feats = ctx.saves.feats(form);
    let marks = [
        ("trophy", level.master.is_some(), feats.master),
        ("medal", level.challenge.is_some(), feats.challenge),
    ];
    let marks = marks.into_iter().filter(|&(_, has, _)| has && record.stars() == 3);
    let marks = marks.map(|(name, _, met)| {
        icon(name, letters).colour(if met { AMBER } else { CREAM.alpha(0.35) })
    });
    let earned = stars(letters, [0, 1, 2].map(|star| record.stars() > star))
        .with(marks)
        .pad_sides(0.45 * letters, 0.18 * letters)
        .fill(INK);
    let contents = [
        space(),
        row![sign.face(if suggested { Style::Primary } else { Style::Card })].centre_along(),
        // The stars hang under the sign, outside the plot.
        col![row![].height(0.5 * letters), record.won().then(|| earned.rigid())]
            .gap(0.0)
            .centre()
            .height(0.0),
    ];
    pressable(id, name).with(contents).upright().gap(0.0).on(Route::Level(form.id.clone())).grow()
}

/// Paints the whole screen as a district, with each level where its button is.
pub fn paint<'a>(
    canvas: &mut Canvas,
    district: Option<District>,
    levels: impl Iterator<Item = (String, &'a LevelForm)>,
    layout: &Layout,
    ctx: &Context,
) {
    let built = Vec::from_iter(levels.filter_map(|(id, form)| {
        let bests = ctx.saves.bests(form);
        let design = bests.run.map(|run| {
            let recording = run.recording.read();
            Design::from_iter(
                recording.last_design().beams().iter().filter(|it| !it.is_guy()).copied(),
            )
        });
        Some((layout.rect(&id)?, form, design, bests.floors))
    }));
    let plots = built.iter().map(|(rect, form, design, floors)| Plot {
        rect: *rect,
        level: &form.level,
        design: design.as_ref(),
        floors: *floors,
    });
    paint::district(
        canvas,
        ctx.metrics.screen,
        district,
        &Vec::from_iter(plots),
        ctx.clock.seconds,
    );
}
