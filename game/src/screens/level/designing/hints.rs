//! Hints, in steps: the level's idea in words, and then the Engineer's changes, one beam at a time.

use super::command::Command;
use crate::screens::slices::work_a_slice;
use crate::{
    screens::{Context, level::state::LevelState},
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{
    Align, Canvas,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use serde_json::{Value, json};
use sim::{
    design::{Design, Drafting, Tool},
    engineer::{Advice, Advisor, Change},
};
use web_time::Instant;

const WIDEST: f32 = 560.0;

pub struct Hints {
    /// It starts while the words are being read.
    advisor: Advisor,
    /// The last change that the tools and the view were made ready for.
    prepared: Option<Change>,
    /// The seconds that the Engineer has had, for the benchmarks.
    worked: f64,
}

impl Hints {
    pub fn are_offered(state: &LevelState) -> bool {
        !state.tutoring
    }

    pub fn new(state: &LevelState, design: &Design) -> Self {
        let rest = state.rest.as_ref().map(|rest| &**rest.live.run());
        Self {
            advisor: Advisor::new(state.level.clone(), rest, design.clone()),
            prepared: None,
            worked: 0.0,
        }
    }

    pub fn show_changes(&mut self) {
        self.advisor.watch();
    }

    fn advice(&self) -> Option<Advice> {
        self.advisor.is_watched().then(|| self.advisor.advice())
    }

    pub fn change(&self) -> Option<Change> {
        let Advice::Change { change, .. } = self.advice()? else { return None };
        Some(change)
    }

    /// Goes on a step: from the words to the first change, or to the next with this one made.
    pub fn make_change(&mut self, board: &mut Drafting) {
        self.change()
            .into_iter()
            .for_each(|change| board.exchange(change.old(), change.new_beam()));
        self.show_changes();
    }

    pub fn follow(&mut self, design: &Design) {
        self.advisor.follow(design);
    }

    pub fn is_busy(&self) -> bool {
        self.advisor.is_busy()
    }

    pub fn update(&mut self, seconds: f64, board: &mut Drafting, state: &mut LevelState) {
        let began = Instant::now();
        work_a_slice(seconds, || self.advisor.step());
        self.worked += began.elapsed().as_secs_f64();
        let Some(change) = self.change().filter(|&it| self.prepared != Some(it) && !board.busy())
        else {
            return;
        };
        self.prepared = Some(change);
        // So that tracing the ghost builds what it shows.
        if let Some(beam) = change.new_beam().filter(|_| board.tool() == Tool::Build) {
            board.set_material(beam.material);
        }
        let (beam, room) = (change.beam(), state.camera.room());
        let is_in_view =
            |joint| (room.min.x + GAP..room.max.x - GAP).contains(&state.joint_on_screen(joint).x);
        if !beam.ends().into_iter().all(is_in_view) {
            state.camera.slide_to(beam.middle().x);
        }
    }

    pub fn banner(&self, design: &Design, state: &LevelState, ctx: &Context) -> Widget {
        let words = |words: String| paragraph(words, NOTE).align(Align::Left);
        let budget =
            state.level.bridge().and_then(|site| site.budget).filter(|_| !state.level.has_stages());
        let (words, command) = match self.advice() {
            None => {
                let idea = Some(state.level.hint.clone()).filter(|it| !it.is_empty());
                let show = button("showhint", None, t!("hint-show")).on(Command::ShowHint);
                (words(idea.unwrap_or_else(|| t!("hint-general"))), Some(show))
            }
            Some(Advice::Thinking(share)) => {
                (col![words(t!("hint-thinking")), meter(share as f32, INK)].gap(2.0), None)
            }
            Some(Advice::Change { change, left, saves }) => {
                let left = if saves {
                    t!("hint-left-saving", count = left)
                } else {
                    t!("hint-left", count = left)
                };
                let lines = [text(change.words(), BODY), text(left, SMALL)];
                let follow = button("followhint", None, t!("hint-follow")).on(Command::FollowHint);
                (col![lines.map(|line| line.align(Align::Left))].gap(0.0), Some(follow))
            }
            Some(Advice::Holds) if budget.is_some_and(|it| design.cost() > it) => {
                (words(t!("hint-holds-dearly")), None)
            }
            Some(Advice::Holds) => (words(t!("hint-holds")), None),
            Some(Advice::Stumped) if state.rest.is_some() => {
                (words(t!("hint-stumped-at-rest")), None)
            }
            Some(Advice::Stumped) => (words(t!("hint-stumped")), None),
        };
        let bulb = (!ctx.metrics.narrow()).then(|| icon("lightbulb", ICON));
        // It keeps one height from change to change, so that the view stays still.
        let words = row![row![].height(TARGET), bulb, col![words].grow()].centre_across();
        let words = words.pad_sides(TIGHT, 0.0).solid().plate(AMBER.mix(CREAM, 0.45)).grow();
        let command = command.map(|button| button.width(88.0).height(TARGET));
        row![row![words, command].centre_across().width_up_to(WIDEST)].centre_along()
    }

    /// A cross on a beam that is to go, which takes it out.
    pub fn cross(&self, state: &LevelState) -> Option<Widget> {
        let change = self.change().filter(|it| it.new_beam().is_none())?;
        let [a, b] = change.beam().ends().map(|end| state.joint_on_screen(end));
        let cross = pressable("takeout", change.words()).square(TARGET).drawn_by(|canvas, rect| {
            canvas.circle(rect.centre(), 13.0, TENSION);
            canvas.icon("x", rect.centre(), 15.0, WHITE);
        });
        Some(cross.on(Command::FollowHint).anchored(a.midpoint(b), Vec2::splat(0.5), Vec::new()))
    }

    /// Picks out the beam that is to change.
    pub fn paint(&self, canvas: &mut Canvas, state: &LevelState, seconds: f64) {
        let Some(change) = self.change() else { return };
        let [a, b] = change.beam().ends().map(|end| state.joint_on_screen(end));
        let (middle, swell) = (a.midpoint(b), (seconds * 1.2).fract() as f32);
        canvas.line(
            a,
            b,
            7.0,
            if change.new_beam().is_some() { AMBER.alpha(0.5) } else { TENSION.alpha(0.75) },
        );
        canvas.ring(middle, 14.0 + 14.0 * swell, 3.0, AMBER.alpha(1.0 - swell));
    }

    pub fn observe(&self) -> Value {
        let step = match self.advice() {
            None => "words",
            Some(Advice::Thinking(_)) => "thinking",
            Some(Advice::Change { .. }) => "change",
            Some(Advice::Holds) => "holds",
            Some(Advice::Stumped) => "stumped",
        };
        let change = self.change();
        json!({ "step": step, "old": change.and_then(Change::old), "new": change.and_then(Change::new_beam), "busy": self.is_busy(), "trials": self.advisor.trials(), "seconds": self.worked })
    }
}
