//! Settings, in three tabs so that each fits the smallest screen with no scrolling.

use super::{Context, GameCommand, Request, Requests, Route, Screen, common::close_button};
use crate::{
    library::TUTORIALS,
    sound::Effect,
    t,
    ui::{style::*, *},
    words,
};
use paint::Align;
use saves::{LevelId, Settings, UI_SIZES};
use serde_json::Value;

/// The width of a slider's name.
const NAME: f32 = 100.0;

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
}

#[derive(Clone, Copy)]
enum Command {
    Tab(usize),
    Toggle(fn(&mut Settings) -> &mut bool),
    Slide(fn(&mut Settings, f32), f32),
    RelaxedSwing,
    ReplayTutorials,
}

fn toggle(
    id: &str,
    label: String,
    mut now: Settings,
    field: fn(&mut Settings) -> &mut bool,
) -> Widget {
    switch(id, label, *field(&mut now)).on(Command::Toggle(field))
}

fn slider_row(
    id: &str,
    label: String,
    value: f32,
    command: impl Fn(f32) -> Command + 'static,
) -> Widget {
    let name = text(&*label, LABEL).align(Align::Left).width(NAME);
    row![row![].width(TIGHT), name, slider(id, label, value, command).grow()].centre_across()
}

fn named_slider(id: &str, label: String, value: f32, set: fn(&mut Settings, f32)) -> Widget {
    slider_row(id, label, value, move |value| Command::Slide(set, value))
}

/// Whole steps, so that a drag saves a few times and not at every pixel.
fn stepped(share: f32, steps: f32) -> f32 {
    (share * steps).round() / steps
}

fn sound(now: Settings) -> Vec<Widget> {
    vec![
        named_slider("master", t!("volume"), now.master, |it, to| it.master = stepped(to, 20.0)),
        named_slider("music", t!("music"), now.music, |it, to| it.music = stepped(to, 20.0)),
        named_slider("effects", t!("effects"), now.effects, |it, to| {
            it.effects = stepped(to, 20.0)
        }),
        toggle("mute", t!("mute"), now, |it| &mut it.mute),
        toggle("haptics", t!("haptics"), now, |it| &mut it.haptics),
    ]
}

fn game(now: Settings, ctx: &Context) -> Vec<Widget> {
    // All of the slider's travel is sizes that this window has room for.
    let range = ctx.metrics.largest_ui_size.min(UI_SIZES.end) - UI_SIZES.start;
    let size = (range > 0.02).then(|| {
        let share = ((now.ui_size - UI_SIZES.start) / range).min(1.0);
        let percent = words::percent((UI_SIZES.start + range * share).into());
        let resize = move |to| {
            Command::Slide(|it, size| it.ui_size = size, UI_SIZES.start + range * stepped(to, 10.0))
        };
        slider_row("uisize", t!("ui-size", percent = percent), share, resize)
    });
    let controls = [
        size,
        ctx.device.has_fullscreen.then(|| {
            switch("fullscreen", t!("fullscreen"), ctx.device.is_fullscreen)
                .on(GameCommand::Fullscreen)
        }),
        Some(toggle("reducedmotion", t!("reduced-motion"), now, |it| &mut it.reduced_motion)),
        Some(
            switch("relaxedswing", t!("relaxed-swing"), now.relaxed_swing)
                .on(Command::RelaxedSwing),
        ),
    ];
    controls.into_iter().flatten().collect()
}

fn more(ctx: &Context) -> Vec<Widget> {
    let buttons = [
        Some(button("export", Some("export"), t!("export")).on(GameCommand::Export)),
        Some(button("paste", Some("clipboard-text"), t!("import-pasted")).on(GameCommand::Paste)),
        ctx.device.has_file_picker.then(|| {
            button("openfile", Some("folder-open"), t!("import-file")).on(GameCommand::PickFile)
        }),
        Some(
            button("tutorials", Some("graduation-cap"), t!("replay-tutorials"))
                .on(Command::ReplayTutorials),
        ),
        Some(button("credits", Some("info"), t!("credits")).on(Route::Credits)),
    ];
    buttons.into_iter().flatten().map(|button| button.face(Style::Quiet)).collect()
}

impl Screen for SettingsScreen {
    fn widgets(&self, ctx: &Context) -> Widget {
        let names = [t!("settings-sound"), t!("settings-game"), t!("settings-more")]
            .into_iter()
            .enumerate();
        let tabs = names.map(|(tab, name)| {
            button(format!("page({tab})"), None, name)
                .face(Style::Quiet.chosen_if(tab == self.tab))
                .on(Command::Tab(tab))
                .grow()
        });
        let controls = match self.tab {
            0 => sound(*ctx.saves.settings()),
            1 => game(*ctx.saves.settings(), ctx),
            _ => more(ctx),
        };
        // Every tab is as high as the fullest, so that the tabs stay under the finger.
        let (columns, rows, width) =
            if ctx.metrics.narrow() { (1, 5.0, 380.0) } else { (2, 3.0, 580.0) };
        let contents = [
            row![tabs, close_button("back")].gap(TIGHT),
            grid(columns, TIGHT, controls).height(rows * (TARGET + TIGHT) - TIGHT),
        ];
        col![dialog(t!("settings"), width).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "settings".into();
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        Some(match *action.get()? {
            Command::Tab(tab) => {
                self.tab = tab;
                vec![Effect::Tap.into()]
            }
            Command::Toggle(field) => {
                change(ctx, Effect::Toggle, |settings| *field(settings) ^= true)
            }
            Command::Slide(set, value) => change(ctx, Effect::Tap, |settings| set(settings, value)),
            Command::RelaxedSwing => {
                let mut requests = change(ctx, Effect::Toggle, |it| it.relaxed_swing ^= true);
                requests.push(Request::Say(match ctx.saves.settings().relaxed_swing {
                    true => t!("relaxed-swing-on"),
                    false => t!("relaxed-swing-off"),
                }));
                requests
            }
            Command::ReplayTutorials => {
                let levels = TUTORIALS.map(LevelId::built_in);
                levels.iter().for_each(|level| ctx.saves.set_tutorial_done(level, false));
                // The lesson needs an empty board, and the player's own bridge stays in its list.
                let (level, saves) = (&levels[0], &mut *ctx.saves);
                let empty = saves.designs(level).into_iter().find(|saved| saved.beams.is_none());
                let number = empty.map_or_else(|| saves.unused_design(level), |saved| saved.number);
                saves.open_design(level, number);
                vec![Request::act(Route::Level(levels[0].clone()))]
            }
        })
    }
}

/// Sounds only if something has changed.
fn change(ctx: &mut Context, sound: Effect, edit: impl FnOnce(&mut Settings)) -> Requests {
    let (before, mut after) = (*ctx.saves.settings(), *ctx.saves.settings());
    edit(&mut after);
    ctx.saves.set_settings(after);
    Vec::from_iter((after != before).then(|| sound.into()))
}
