//! Settings, in three tabs so that each fits the smallest screen with no scrolling.

use super::{Context, GameCommand, Request, Requests, Route, Screen, common::close_button};
use crate::{
    library::TUTORIALS,
    sound::Effect,
    t,
    ui::{style::*, *},
};
use paint::Align;
use saves::{LevelId, Settings, UI_SIZES};
use serde_json::Value;

/// The width of a slider's name.
const NAME: f32 = 84.0;

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
}

#[derive(Clone, Copy)]
enum Command {
    Tab(usize),
    Toggle(fn(&mut Settings) -> &mut bool),
    Slide(fn(&mut Settings, f32), f32),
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

fn named_slider(id: &str, label: String, value: f32, set: fn(&mut Settings, f32)) -> Widget {
    let name = text(&*label, LABEL).align(Align::Left).width(NAME);
    row![
        row![].width(TIGHT),
        name,
        slider(id, label, value, move |value| Command::Slide(set, value)).grow()
    ]
    .centre_across()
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
    const RANGE: f32 = UI_SIZES.end - UI_SIZES.start;
    let resize = |it: &mut Settings, to| it.ui_size = UI_SIZES.start + RANGE * stepped(to, 10.0);
    let controls = [
        Some(named_slider("uisize", t!("ui-size"), (now.ui_size - UI_SIZES.start) / RANGE, resize)),
        ctx.device
            .has_fullscreen
            .then(|| toggle("fullscreen", t!("fullscreen"), now, |it| &mut it.fullscreen)),
        Some(toggle("reducedmotion", t!("reduced-motion"), now, |it| &mut it.reduced_motion)),
        Some(toggle("relaxedswing", t!("relaxed-swing"), now, |it| &mut it.relaxed_swing)),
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
            Command::ReplayTutorials => {
                let levels = TUTORIALS.map(LevelId::built_in);
                levels.iter().for_each(|level| ctx.saves.set_tutorial_done(level, false));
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
