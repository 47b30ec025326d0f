//! Settings, in three tabs so that each fits the smallest screen with no scrolling.

use crate::{
    action::{Action, Slider, Switch},
    app::Services,
    text,
    ui::{GAP, Layout, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{Align, Rect, colour::INK};
use saves::{Settings, UI_SIZES};

pub fn switch(settings: &mut Settings, switch: Switch) -> &mut bool {
    match switch {
        Switch::Mute => &mut settings.mute,
        Switch::Fullscreen => &mut settings.fullscreen,
        Switch::ReducedMotion => &mut settings.reduced_motion,
        Switch::Haptics => &mut settings.haptics,
        Switch::RelaxedSwing => &mut settings.relaxed_swing,
    }
}

pub fn paint(ui: &mut Ui, page: usize, age: f64, services: &Services) {
    let mut settings = *services.saves.settings();
    let (size, columns, rows) = if ui.metrics.narrow() {
        (Vec2::new(380.0, 350.0), 1, 5)
    } else {
        (Vec2::new(580.0, 250.0), 2, 3)
    };
    let mut room = ui.dialog(size, age, Action::Back);
    let mut tabs = room.take_top(TARGET);
    ui.icon_button(tabs.take_right(TARGET), "x", Some(Action::Back), Style::Bare);
    for (index, label) in text::SETTINGS_TABS.into_iter().enumerate() {
        let style = Style::Quiet.chosen_if(index == page);
        let (face, ink) =
            ui.face(tabs.cell(3, 1, index, GAP / 2.0), Some(Action::Page(index)), style);
        ui.label(label, face.inset(4.0), 16.0, Align::Centre, ink);
    }

    let mut cells = (0..).map(|index| room.cell(columns, rows, index, GAP / 2.0));
    let mut next = || cells.next().unwrap_or(room);
    let ui_size = (settings.ui_size - UI_SIZES.start) / (UI_SIZES.end - UI_SIZES.start);
    let (sliders, switches): (&[_], &[_]) = match page {
        0 => (
            &[
                (Slider::Master, settings.master),
                (Slider::Music, settings.music),
                (Slider::Effects, settings.effects),
            ],
            &[Switch::Mute, Switch::Haptics],
        ),
        1 => (
            &[(Slider::UiSize, ui_size)],
            &[Switch::Fullscreen, Switch::ReducedMotion, Switch::RelaxedSwing],
        ),
        _ => (&[], &[]),
    };
    for &(slider, value) in sliders {
        let mut row = next();
        let label = row.take_left(88.0);
        ui.label(
            text::slider(slider),
            Rect { min: label.min + Vec2::X * 10.0, ..label },
            16.0,
            Align::Left,
            INK,
        );
        ui.slider(row, slider, value.clamp(0.0, 1.0));
    }
    for &which in switches
        .iter()
        .filter(|&&which| which != Switch::Fullscreen || services.platform.can_switch_fullscreen())
    {
        ui.switch(
            next(),
            text::switch(which),
            *switch(&mut settings, which),
            Action::Toggle(which),
        );
    }
    if sliders.is_empty() {
        let buttons = [
            ("export", text::EXPORT, Action::Export),
            ("clipboard-text", text::IMPORT_PASTED, Action::Paste),
            ("folder-open", text::IMPORT_FILE, Action::OpenFile),
            ("graduation-cap", text::TUTORIALS, Action::Tutorials),
            ("info", text::CREDITS, Action::Credits),
        ];
        for (icon, label, action) in buttons {
            if action != Action::OpenFile || services.platform.has_file_picker() {
                ui.button(next(), icon, label, action, Style::Quiet);
            }
        }
    }
}

pub fn paint_eviction(ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(360.0, 240.0), age, Action::Back);
    ui.label(text::EVICTION[0], room.take_top(32.0), 22.0, Align::Centre, INK);
    let row = room.take_bottom(TARGET + 4.0);
    ui.paragraph(text::EVICTION[1], room, 14.0, INK);
    ui.button(row.cell(2, 1, 0, GAP), "x", text::CLOSE, Action::Back, Style::Quiet);
    ui.button(row.cell(2, 1, 1, GAP), "export", text::EXPORT, Action::Export, Style::Primary);
}
