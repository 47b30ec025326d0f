//! The daily levels: one day's crossing and tower, and four weeks of days to choose from.

use super::{Context, GameCommand, Presentation, Request, Requests, Route, Screen, plots};
use crate::{
    library::daily_form,
    sound::Effect,
    t,
    ui::{style::*, *},
    words::{Words, daily},
};
use chrono::{Days, NaiveDate, Weekday};
use paint::{
    Align, Canvas,
    colour::{AMBER, CREAM, INK, TENSION},
};
use saves::{LevelForm, LevelId, Saves};
use serde_json::Value;
use sim::daily::{Daily, FIRST_DAY, Puzzle, Streak};
use std::collections::BTreeSet;

const WEEKS: u64 = 4;
const PAGE: Days = Days::new(7 * WEEKS);
/// The widest that the calendar grows, and the largest that the two plots do.
const WIDEST: f32 = 400.0;
const LARGEST_PLOTS: (f32, f32) = (620.0, 270.0);
/// The least height that has room to explain the streak.
const ROOM_FOR_KEY: f32 = 360.0;

pub struct Calendar {
    chosen: NaiveDate,
    /// The Monday of the top row.
    top: NaiveDate,
    /// The chosen day's levels, each with the words for its twist.
    levels: [(LevelForm, String); 2],
    won: BTreeSet<NaiveDate>,
}

#[derive(Clone, Copy)]
enum Command {
    Choose(NaiveDate),
    Turn(NaiveDate),
}

fn monday(date: NaiveDate) -> NaiveDate {
    date.week(Weekday::Mon).first_day()
}

fn levels(date: NaiveDate) -> [(LevelForm, String); 2] {
    Daily::both(date).map(daily_form).map(|(form, twist)| (form, twist.words()))
}

fn plot_id(puzzle: Puzzle) -> String {
    format!("daily({})", <&str>::from(puzzle))
}

impl Calendar {
    pub fn new(chosen: Option<NaiveDate>, today: NaiveDate, saves: &Saves) -> Self {
        let won = saves.days_won();
        let today = Self::today(today, &won);
        let chosen = chosen.unwrap_or(today);
        // Today's week is the last row, so that the rest are days that can be played.
        let last = if chosen + Days::new(7 * (WEEKS - 1)) < monday(today) {
            chosen
        } else {
            chosen.max(today)
        };
        let top = (monday(last) - Days::new(7 * (WEEKS - 1))).max(monday(FIRST_DAY.min(chosen)));
        Self { chosen, top, levels: levels(chosen), won }
    }

    /// A clock from before the game was made is wrong, and the last day won is the better guess.
    fn today(clock: NaiveDate, won: &BTreeSet<NaiveDate>) -> NaiveDate {
        if clock < FIRST_DAY { won.last().copied().unwrap_or(FIRST_DAY) } else { clock }
    }

    /// A day that has been played stays open, whatever the clock says.
    fn is_open(&self, date: NaiveDate, today: NaiveDate) -> bool {
        (FIRST_DAY..=today).contains(&date) || self.won.contains(&date) || date == self.chosen
    }

    fn day(&self, date: NaiveDate, today: NaiveDate, ctx: &Context) -> Widget {
        let pip = |daily| {
            let colour = match ctx.saves.record(&LevelId::of_daily(daily)).stars() {
                0 => INK.alpha(0.15),
                3 => GREEN,
                _ => GREEN.mix(CREAM, 0.5),
            };
            picture(move |canvas, rect| canvas.circle(rect.centre(), 3.5, colour)).square(7.0)
        };
        let is_open = self.is_open(date, today);
        let number = text(chrono::Datelike::day(&date).to_string(), LABEL);
        let pips = row![Daily::both(date).map(pip).into_iter().filter(|_| is_open)]
            .gap(3.0)
            .centre()
            .height(7.0);
        let ring =
            picture(|canvas, rect| canvas.round_frame(rect.inset(2.0), RADIUS - 2.0, 2.0, INK));
        pressable(format!("day({date})"), daily::date(date))
            .with([number, pips])
            .with((date == today).then(|| ring.overlay()))
            .upright()
            .centre_along()
            .gap(1.0)
            .face(Style::Bare.chosen_if(date == self.chosen))
            .on_if(is_open, Command::Choose(date))
    }

    fn weeks(&self, today: NaiveDate, ctx: &Context) -> Widget {
        let (days, next) = (|| self.top.iter_days(), self.top + PAGE);
        // With no open day on the next page, it goes to the nearest that there is.
        let later = if next <= today { Some(next) } else { self.won.range(next..).next().copied() };
        let before = self
            .top
            .pred_opt()
            .map(|eve| self.won.range(..=eve).last().map_or(today, |won| today.max(*won)).min(eve));
        let earlier = before
            .filter(|&day| day >= FIRST_DAY)
            .map(|day| (monday(day) - Days::new(7 * (WEEKS - 1))).max(monday(FIRST_DAY)));
        let turn = |id, icon, label, to: Option<NaiveDate>| {
            icon_button(id, icon, label)
                .face(Style::Bare)
                .on_if(to.is_some(), Command::Turn(monday(to.unwrap_or(self.top))))
        };
        let dates = t!(
            "daily-dates",
            first = daily::date(self.top),
            last = daily::date(next - Days::new(1))
        );
        let pager = row![
            turn("previous", "caret-left", t!("previous"), earlier),
            text(dates, LABEL).grow(),
            turn("next", "caret-right", t!("next"), later),
        ];
        let names = days().take(7).map(|date| text(daily::weekday(date), TINY).colour(MUTED));
        let cells = days().take(7 * WEEKS as usize).map(|date| self.day(date, today, ctx));
        let key = paragraph(t!("daily-key"), TINY).colour(MUTED).pad_sides(GAP, 0.0);
        let key = (ctx.metrics.safe.size().y > ROOM_FOR_KEY).then_some(key);
        col![pager.centre_across(), grid(7, 0.0, names), grid(7, 0.0, cells), key]
            .gap(0.0)
            .pad_sides(0.0, TIGHT)
            .card()
            .width_up_to(WIDEST)
    }

    fn plots(&self, ctx: &Context) -> Widget {
        let is_waiting = |form: &LevelForm| !ctx.saves.record(&form.id).won();
        let suggested = self.levels.iter().position(|(form, _)| is_waiting(form));
        let plot = |(index, puzzle): (usize, Puzzle)| {
            plots::button(
                plot_id(puzzle),
                puzzle.words(),
                &self.levels[index].0,
                suggested == Some(index),
                LABEL,
                ctx,
            )
        };
        let twist = |(_, words): &(_, String)| {
            col![paragraph(&**words, SMALL)].centre_along().pad(TIGHT).plate(CREAM)
        };
        let plots = row![Puzzle::BOTH.into_iter().enumerate().map(plot)].gap(2.0 * GAP).grow();
        let twists = grid(2, 2.0 * GAP, self.levels.iter().map(twist));
        col![plots, row![].height(GAP), twists.rigid()]
            .width_up_to(LARGEST_PLOTS.0)
            .height_up_to(LARGEST_PLOTS.1)
    }
}

impl Screen for Calendar {
    fn widgets(&self, ctx: &Context) -> Widget {
        let today = Self::today(ctx.today, &self.won);
        let Streak { present, longest } = Streak::of(&self.won, today);
        let streak = match longest {
            0 => t!("daily-no-streak"),
            _ => t!("daily-longest", count = present, longest = longest),
        };
        let chosen = t!(
            "daily-heading",
            weekday = daily::weekday(self.chosen),
            date = daily::date(self.chosen)
        );
        let flame = icon("fire", ICON + TIGHT).colour(if present > 0 {
            AMBER.mix(TENSION, 0.5)
        } else {
            MUTED
        });
        let heading = row![flame, figure(streak, chosen, Align::Left).pad(0.0).grow()];
        let top = row![
            icon_button("back", "house", t!("back")).on(GameCommand::Back),
            heading.centre_across().pad_sides(PADDING, 0.0).plate(CREAM).grow()
        ];
        let (top, weeks, plots) =
            (top.width_up_to(WIDEST).rigid(), self.weeks(today, ctx).rigid(), self.plots(ctx));
        match ctx.metrics.narrow() {
            true => col![top, row![plots].centre().grow().width_up_to(LARGEST_PLOTS.0), weeks]
                .centre_across(),
            false => {
                let width = (ctx.metrics.safe.size().x / 2.0).clamp(7.0 * TARGET, WIDEST);
                row![
                    col![top, weeks].gap(TIGHT).centre_along().width(width),
                    row![plots].centre().width_up_to(LARGEST_PLOTS.0)
                ]
                .gap(2.0 * GAP)
                .centre_along()
            }
        }
        .solid()
    }

    fn observe(&self, seen: &mut Value, ctx: &Context) {
        let streak = Streak::of(&self.won, Self::today(ctx.today, &self.won));
        seen["screen"] = "daily".into();
        seen["daily"] = serde_json::json!({ "date": self.chosen.to_string(), "streak": streak.present, "longest": streak.longest });
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        match *action.get()? {
            Command::Choose(date) => (self.chosen, self.levels) = (date, levels(date)),
            Command::Turn(top) => self.top = top,
        }
        Some(vec![Effect::Tap.into()])
    }

    fn hear(&mut self, _: super::News, ctx: &mut Context) -> Requests {
        self.won = ctx.saves.days_won();
        Vec::new()
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(Route::Title)]
    }

    fn paint_under(&self, canvas: &mut Canvas, layout: &Layout, ctx: &Context) {
        let levels =
            Puzzle::BOTH.into_iter().map(plot_id).zip(self.levels.iter().map(|(form, _)| form));
        plots::paint(canvas, Some(self.levels[0].0.level.district), levels, layout, ctx);
    }
}
