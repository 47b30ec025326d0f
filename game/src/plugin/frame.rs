//! The work of one frame: the screens' update, the sound and the picture.

use super::Game;
use crate::{
    screens::{GameCommand, title::Title},
    sound::music_for,
    ui::{Action, Metrics, style::GAP},
    words::Words,
};
use fyrox::scene::SceneContainer;
use glam::{Affine2, Vec2};
use paint::colour::INK;
use platform::Surface;
use std::any::Any;

/// Seconds that a new screen takes to appear, and the dp that a dialog rises by as it does.
const TRANSITION: f64 = 0.25;
const RISE: f32 = 16.0;

impl Game {
    /// `scale` is the drawn pixels in one of the window's: under 1 where a page caps its ratio.
    pub fn resize(&mut self, surface: Surface, scale: f32, scenes: &mut SceneContainer) {
        (self.translator.scale, self.translator.density) = (scale, surface.density);
        if !self.screens.ui().is_held() {
            self.ui_size = self.settings().ui_size;
        }
        let metrics = Metrics::new(surface, self.platform.insets(), self.ui_size);
        if std::mem::replace(&mut self.metrics, metrics).pixels().round()
            != metrics.pixels().round()
        {
            self.let_go(scenes);
        }
    }

    pub(super) fn update_screens(&mut self, seconds: f64, scenes: &mut SceneContainer) {
        self.screens.ui().update(seconds as f32);
        if self.screens.has_dialog() {
            self.ask(self.screens.top(), scenes, |dialog, ctx| dialog.update(seconds, ctx));
        }
        // The very first frame stands for no time, and so is drawn before the title reads a scene.
        if seconds > 0.0 && (!self.screens.has_dialog() || self.mode(0, scenes).never_pauses) {
            let front = self.screens.front();
            if front > 0 {
                self.ask(front, scenes, |sheet, ctx| sheet.update(seconds, ctx));
            }
            self.ask(0, scenes, |page, ctx| page.update(seconds, ctx));
        }
    }

    pub(super) fn update_services(&mut self, scenes: &mut SceneContainer) {
        let (seconds, mode) = (self.pacing.seconds, self.mode(0, scenes));
        let heard = self.scene.as_mut().map(|scene| scene.listen(scenes, seconds));
        let (cues, voices) = heard.filter(|_| mode.district.is_some()).unwrap_or_default();
        cues.into_iter().for_each(|cue| self.cue(cue));
        if !self.pacing.away && self.may_sound {
            self.sound.keep_open(seconds, self.saves.settings(), &mut *self.platform);
        }
        self.sound.choose_music(music_for(mode.district), &mut *self.platform);
        self.sound.update(seconds as f32, self.saves.settings());
        self.sound.mirror(&voices);

        self.saves.drain_notices().for_each(|notice| self.toasts.queue(notice.words()));
        if !self.screens.has_dialog() {
            self.toasts.resume();
        }
        self.toasts.update(seconds);
        if !self.told.asked_for_lasting_storage && self.saves.levels_played() > 0 {
            self.told.asked_for_lasting_storage = true;
            self.platform.request_lasting_storage();
        }
        let paused = self.screens.has_dialog() && !mode.never_pauses;
        self.pacing.lively = mode.lively && !paused
            || self.screens.has_dialog() && self.mode(self.screens.top(), scenes).lively;
        if std::mem::replace(&mut self.told.keep_awake, mode.awake && !paused)
            != self.told.keep_awake
        {
            self.platform.keep_awake(self.told.keep_awake);
        }
        let at_title = self.screens.top() == 0 && (self.screens.page() as &dyn Any).is::<Title>();
        if std::mem::replace(&mut self.told.wants_back, !at_title) == at_title {
            self.platform.claim_back(!at_title);
        }
    }

    pub(super) fn paint(&mut self, scenes: &SceneContainer) {
        self.canvas.begin(self.metrics.pixels());
        let shown = self.paint_page(scenes);
        if self.screens.has_dialog() {
            self.paint_dialog(scenes);
        } else {
            self.toast_room = 0.0;
        }
        self.toasts.paint(&mut self.canvas);
        self.pacing.fading = shown < 1.0;
        if self.pacing.fading {
            self.canvas.rect(self.metrics.screen, INK.alpha(1.0 - shown));
        }
        self.sprites =
            self.scene.as_ref().map_or_else(Vec::new, |scene| scene.view(scenes).sprites());

        // Asking the window for its keyboard afresh brings back one that the player has put away.
        self.wants_keyboard = match self.screens.ui().take_prompt() {
            Some(prompt) => {
                self.platform.request_text(&prompt.label, &prompt.text);
                false
            }
            None => self.screens.ui().is_typing(),
        };
    }

    /// Returns how far it has faded in.
    fn paint_page(&mut self, scenes: &SceneContainer) -> f32 {
        let (front, seconds, covered) =
            (self.screens.front(), self.pacing.seconds, self.screens.has_dialog());
        let (widgets, clock) =
            self.with_screen(front, scenes, |screen, ctx| (screen.widgets(ctx), ctx.clock));
        let (ui, canvas) = (self.screens.parts(0).1, &mut self.canvas);
        ui.lay_out(widgets, None, self.metrics, canvas);
        let toast = (!covered).then(|| self.toasts.arrange(canvas, self.metrics, ui.layout()));
        let toast = toast.flatten().map(|(rect, _)| rect);
        ui.layout().taken().chain(toast).for_each(|rect| canvas.reserve(rect));
        let (stack, canvas, ctx) = self.lend(0, scenes);
        let (page, ui, _) = stack.parts(0);
        page.arrange(ui.layout(), seconds, &ctx);
        page.paint_under(canvas, ui.layout(), &ctx);
        if front > 0 {
            rise(canvas, clock.ease(clock.age, TRANSITION), |canvas| ui.paint(canvas));
        } else {
            ui.paint(canvas);
            if !covered {
                page.paint_over(canvas, ui.layout(), &ctx);
            }
        }
        ctx.clock.ease(ctx.clock.age, TRANSITION)
    }

    fn paint_dialog(&mut self, scenes: &SceneContainer) {
        let (top, veil_age) =
            (self.screens.top(), self.screens.age(self.screens.front() + 1, self.pacing.clock()));
        let mut metrics = self.metrics;
        metrics.safe.min.y += self.toast_room;
        let (stack, canvas, ctx) = self.lend(top, scenes);
        let (dialog, _, ui) = stack.parts(top);
        canvas.rect(ctx.metrics.screen, INK.alpha(0.5 * ctx.clock.ease(veil_age, TRANSITION)));
        canvas.forget_texts();
        ui.lay_out(dialog.widgets(&ctx), Some(Action::new(GameCommand::Close)), metrics, canvas);
        rise(canvas, ctx.clock.ease(ctx.clock.age, TRANSITION), |canvas| ui.paint(canvas));
        // The dialog keeps its new place afterwards, so as not to move under a finger twice.
        let dialog = self.screens.ui().layout();
        if let Some((toast, false)) = self.toasts.arrange(&mut self.canvas, self.metrics, dialog) {
            self.toast_room = self.toast_room.max(toast.size().y + GAP);
        }
    }
}

/// Paints something that has come this share of the way up to its place.
fn rise(canvas: &mut paint::Canvas, share: f32, paint: impl FnOnce(&mut paint::Canvas)) {
    let outer = canvas.transform();
    canvas.set_transform(outer * Affine2::from_translation(Vec2::Y * RISE * (1.0 - share)));
    paint(canvas);
    canvas.set_transform(outer);
}
