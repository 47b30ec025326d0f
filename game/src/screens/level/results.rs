//! The card at the end of a run: stars, figures, bests, and where to go next.

use super::{
    hud::{self, SCORES},
    mastery, project,
    state::{LevelCommand, LevelState},
};
use crate::{
    input::Key,
    screens::{
        Context, Presentation, Request, Requests, Route, Screen,
        common::{ROOM, map_tile},
        live_run::{LiveRun, Purpose},
        share,
    },
    sound::{Cue, Effect},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align,
    colour::{AMBER, TENSION},
};
use saves::{Bests, LevelForm, LevelId, NewBests, Rival};
use serde_json::Value;
use sim::{
    bridge::Failure,
    daily::{Daily, Streak},
    ending::{Cause, Ending},
    level::{Kind, Level},
    run::{Comparison, Recording, Verdict},
};
use std::{cell::OnceCell, sync::Arc};

const CARD: f32 = 340.0;
const STAR: f32 = 46.0;
/// When the first star appears, and the time to each next one, in seconds.
const FIRST_STAR: f64 = 0.35;
const NEXT_STAR: f64 = 0.3;
/// Seconds after it appears during which a tap still meant as a drop does not rebuild.
const REBUILD_GUARD: f64 = 0.3;

pub struct Results {
    form: LevelForm,
    level: Arc<Level>,
    recording: Recording,
    failure: Option<Failure>,
    edge: EdgeGuard,
    purpose: Purpose,
    verdict: Verdict,
    /// The budget or, with stages, the last purse.
    budget: Option<u32>,
    /// Whether a stage was lost, so that stopping goes back to the rest before it.
    lost_stage: bool,
    new: NewBests,
    /// The shared run that the player is trying to beat.
    rival: Option<Rival>,
    /// Counted once, as that reads every record.
    streak: OnceCell<u32>,
}

struct Share;

impl Results {
    pub fn new(state: &LevelState, live: &LiveRun, verdict: Verdict, new: NewBests) -> Self {
        Self {
            form: state.form.clone(),
            level: live.run().level().clone(),
            recording: live.playback.recording(),
            failure: state.last_test.failure,
            edge: EdgeGuard::default(),
            purpose: live.purpose,
            budget: live.run().purse().or(live.run().level().bridge().and_then(|site| site.budget)),
            lost_stage: live.can_retry_stage() && !verdict.won(),
            verdict,
            new,
            streak: OnceCell::new(),
            rival: state.rival.clone().filter(|_| live.purpose == Purpose::Attempt),
        }
    }

    fn kind(&self) -> Kind {
        self.level.kind()
    }

    /// What a lost tower offers first: in Skyspan the bridge is worth another look only if it was
    /// to blame.
    fn retry(&self) -> LevelCommand {
        let own_fault = matches!(
            self.verdict.ending,
            Ending::Lost(Cause::Missed | Cause::Swayed | Cause::Leaned)
        );
        match self.kind() {
            Kind::Skyspan if own_fault && !self.lost_stage && self.verdict.broken == 0 => {
                LevelCommand::Start
            }
            _ => LevelCommand::Stop,
        }
    }

    /// A tap or Space builds a fallen tower again.
    fn rebuild(&self, ctx: &Context) -> Requests {
        let fell =
            self.kind() != Kind::Bridge && self.purpose == Purpose::Attempt && !self.verdict.won();
        // In a city the card has news, and the player may want another kind of tower.
        Vec::from_iter(
            (fell && !self.form.id.is_project() && ctx.clock.age > REBUILD_GUARD)
                .then(|| Request::act(self.retry())),
        )
    }

    /// The player's streak, if this is their own run of a daily level.
    fn streak(&self, ctx: &Context) -> Option<u32> {
        let is_own_daily = self.purpose == Purpose::Attempt && self.form.id.daily().is_some();
        let count = || Streak::of(&ctx.saves.days_won(), ctx.today).present;
        is_own_daily.then(|| *self.streak.get_or_init(count))
    }

    fn stars(&self, clock: Clock) -> Widget {
        let met = self.verdict.goals;
        let star = |index: usize| {
            let earlier = met[..index].iter().filter(|&&met| met).count() as f64;
            let grown = if met[index] {
                clock.ease(clock.age - FIRST_STAR - NEXT_STAR * earlier, 0.3)
            } else {
                0.0
            };
            let size = 1.02 * grown * (1.0 + 0.3 * (grown * std::f32::consts::PI).sin());
            let gold =
                picture(move |canvas, rect| canvas.icon("star", rect.centre(), STAR * size, AMBER));
            star(STAR, false).with(gold.overlay())
        };
        hud::goals(&self.level, star, met)
    }

    fn figures(&self, bests: &Bests) -> Widget {
        let (verdict, new) = (&self.verdict, &self.new);
        let column = |heading, value, best: Option<String>, is_new| {
            let note = match best {
                _ if is_new => text(t!("new-best"), SMALL).colour(GREEN),
                Some(best) => text(t!("best-figure", figure = best), SMALL).colour(MUTED),
                None => text("", SMALL),
            };
            col![figure(heading, value, Align::Centre).pad(0.0), note].gap(0.0).grow()
        };
        let count = |heading, value, best: u32, is_new| {
            column(heading, words::number(value), (best > 0).then(|| words::number(best)), is_new)
        };
        let percent = |share| t!("percent", percent = words::percent(share));
        let residents =
            count(t!("figure-residents"), verdict.residents, bests.residents, new.residents);
        let bridge = [
            column(
                t!("figure-cost"),
                words::money(verdict.cost),
                bests.lowest_cost.map(words::money),
                new.cost,
            ),
            column(
                t!("figure-peak"),
                percent(verdict.peak_load),
                bests.lowest_peak.map(percent),
                new.peak,
            ),
        ];
        match self.kind() {
            Kind::Bridge => row![bridge],
            Kind::Tower => row![
                residents,
                count(t!("figure-floors"), verdict.floors, bests.floors, new.floors)
            ],
            Kind::Skyspan => row![residents, bridge],
        }
        .pad_sides(0.0, TIGHT)
    }

    fn scores(&self, bests: &Bests) -> Widget {
        let own = (self.verdict.residents, self.verdict.floors);
        let mut scores = Vec::from_iter(
            bests.scores.iter().enumerate().map(|(rank, &score)| (Some(rank), score)),
        );
        if self.new.place.is_none() {
            // A run too poor for the table takes its last row.
            scores.truncate(SCORES - 1);
            scores.push((None, own));
        }
        let rows = (0..SCORES).map(|place| match scores.get(place) {
            Some(&(rank, score)) if score == own => hud::score_row(rank, score).fill(AMBER),
            Some(&(rank, score)) => hud::score_row(rank, score),
            None => row![text(t!("score-empty", rank = place + 1), BODY).hug()]
                .colour(MUTED.alpha(0.5))
                .pad_sides(PADDING, 1.0),
        });
        col![rows].gap(2.0)
    }

    fn buttons(&self, ctx: &Context) -> Widget {
        let choice = |id: &str, icon, label, action: Action| (id.to_owned(), icon, label, action);
        let stop = || Action::new(LevelCommand::Stop);
        let again = match self.kind() {
            Kind::Tower => choice("stop", "arrow-counter-clockwise", t!("rebuild"), stop()),
            _ if self.lost_stage => choice("stop", "hammer", t!("retry-stage"), stop()),
            Kind::Bridge | Kind::Skyspan => choice("stop", "pencil-simple", t!("edit"), stop()),
        };
        let rebuild =
            choice("start", "crane-tower", t!("rebuild"), Action::new(LevelCommand::Start));
        let next = ctx
            .library
            .after(&self.form.id)
            .map(|(index, it)| (format!("level({index})"), t!("next"), it.id.clone()));
        let twin = self.form.id.daily().map(Daily::twin);
        let twin = twin.map(|it| ("next".into(), it.puzzle.words(), LevelId::of_daily(it)));
        let twin = twin.filter(|(.., id)| !ctx.saves.record(id).won());
        let next = next.or(twin).filter(|_| self.verdict.won());
        let (is_draft, way_back) =
            (self.form.id.is_draft(), Route::Map(Some(self.form.id.clone())));
        let mut choices = match (self.purpose, next) {
            (Purpose::Replay { .. }, _) => vec![choice("stop", "trophy", t!("beat-it"), stop())],
            _ if is_draft && self.verdict.won() => {
                vec![choice("map", "hammer", t!("maker"), Action::new(way_back)), again]
            }
            _ if self.form.id.is_project() && self.verdict.won() && self.verdict.broken == 0 => {
                let label =
                    if self.kind() == Kind::Tower { t!("city-place-it") } else { t!("city") };
                let city = choice("map", "city", label, Action::new(way_back));
                [city].into_iter().chain((self.kind() != Kind::Tower).then_some(again)).collect()
            }
            (_, Some((button, label, next))) => {
                vec![choice(&button, "arrow-right", label, Action::new(Route::Level(next))), again]
            }
            _ if self.retry() == LevelCommand::Start => vec![rebuild.clone(), again],
            _ => vec![again],
        };
        if self.kind() == Kind::Skyspan
            && self.purpose == Purpose::Attempt
            && self.retry() != LevelCommand::Start
            && !self.lost_stage
        {
            choices.push(rebuild);
        }
        choices.push(choice("review", "eye", t!("review"), Action::new(LevelCommand::Review)));
        let (id, icon, label, action) = choices.remove(0);
        // A draft is shared from the maker, once it has its budget.
        let tiles = [
            (id != "map").then(|| map_tile(&self.form.id)),
            (!is_draft).then(|| tile("share", "share-network", t!("share")).on(Share)),
        ];
        let tiles = tiles.into_iter().flatten().chain(
            choices.into_iter().map(|(id, icon, label, action)| tile(id, icon, label).on(action)),
        );
        let tiles = Vec::from_iter(tiles.map(|tile| tile.face(Style::Bare)));
        let main = button(id, Some(icon), label).face(Style::Primary).on(action);
        match tiles.len() {
            ..4 => {
                let tiles = tiles.into_iter().map(|tile| tile.width(TARGET + TIGHT));
                row![row![tiles].gap(0.0).rigid(), main.grow()].gap(TIGHT).height(TILE)
            }
            _ => col![row![tiles.into_iter().map(Widget::grow)].gap(0.0), main].gap(TIGHT),
        }
    }
}

/// A sheet's card, and the room that it leaves for the level.
pub fn beside_the_level(
    label: String,
    contents: impl IntoIterator<Item = Widget>,
    ctx: &Context,
) -> Widget {
    let (card, room) = (dialog(label, CARD).with(contents).gap(TIGHT), space().id(ROOM));
    match ctx.metrics.narrow() {
        true => col![room, row![card].centre_along().rigid()],
        // On a wide screen it stands in from the edge, nearer the building.
        false => row![
            room,
            col![card].centre_along().width(CARD),
            balance((ctx.metrics.safe.size().x - 800.0).max(0.0) / 10.0)
        ]
        .gap(0.0),
    }
}

impl Screen for Results {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (level, bests) = (&self.level, ctx.saves.bests(&self.form));
        let heading = match (self.verdict.ending, self.kind()) {
            _ if matches!(self.purpose, Purpose::Replay { challenge: true, .. })
                && !level.is_endless() =>
            {
                t!("shared-run")
            }
            _ if level.is_endless() => t!("floors-high", count = self.verdict.floors),
            _ if self.lost_stage => t!("lost-stage", stage = self.recording.rebuilds.len() + 1),
            (Ending::Lost(_), _) => t!("lost"),
            (Ending::Won, Kind::Bridge) => t!("won-bridge"),
            (Ending::Won, Kind::Tower) => t!("won-tower"),
            (Ending::Won, Kind::Skyspan) => t!("won-skyspan"),
        };
        let outcome = match self.verdict.ending {
            Ending::Won if self.form.id.is_project() => col![],
            Ending::Won => self.stars(ctx.clock),
            Ending::Lost(cause) => col![
                text(cause.words(), BODY).colour(TENSION),
                self.failure.map(|failure| paragraph(failure.words(), NOTE))
            ]
            .gap(2.0),
        };
        let table = level.is_endless() && self.purpose == Purpose::Attempt;
        let against = self.rival.as_ref().map(|rival| {
            let comparison = Comparison::of(level, self.verdict.summary(), rival.result);
            words::relaxed(comparison.words(), rival.relaxed)
        });
        let is_own_win = self.verdict.won() && self.purpose == Purpose::Attempt;
        let beyond = is_own_win
            .then(|| mastery::standing(&self.form, self.verdict.summary(), self.budget, ctx));
        let rows = [outcome, if table { self.scores(&bests) } else { self.figures(&bests) }]
            .into_iter()
            .chain(self.recording.relaxed.then(|| text(t!("relaxed-swing"), SMALL).colour(MUTED)))
            .chain(against.map(|words| text(words, NOTE).colour(GREEN)))
            .chain(beyond.flatten())
            .chain(
                project::outcome(&self.form.id, &self.verdict, ctx.saves)
                    .filter(|_| self.purpose == Purpose::Attempt),
            )
            .chain(self.streak(ctx).filter(|&count| is_own_win && count > 0).map(|count| {
                let words = t!("daily-won", name = &level.name, count = count);
                text(words, NOTE).colour(GREEN)
            }));
        let contents = [
            text(heading, TITLE),
            list("outcome", [col![rows].gap(0.0)]),
            self.buttons(ctx).rigid(),
        ];
        beside_the_level(t!("results"), contents, ctx)
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "results".into();
    }

    fn presentation(&self) -> Presentation {
        Presentation::Sheet
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        action.get::<Share>()?;
        let result = |streak| words::daily::result(&self.level, &self.verdict, streak);
        let mut lines = self.streak(ctx).map(result).unwrap_or_default();
        lines.extend(self.recording.relaxed.then(|| t!("relaxed-swing")));
        // A replay may be on an earlier form of the level.
        let form = LevelForm::new(self.form.id.clone(), self.level.clone(), None);
        let (code, recording) = (form.code(&self.recording, &self.verdict), self.recording.clone());
        let dialog = share::Share::new(form, recording, self.verdict, lines, code);
        Some(vec![Effect::Tap.into(), Request::open(dialog)])
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(Route::Map(Some(self.form.id.clone())))]
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> Option<Requests> {
        match (key, self.kind()) {
            (Key::Char('r'), _) | (Key::Space, Kind::Bridge) => {
                Some(vec![Request::act(LevelCommand::Stop)])
            }
            (Key::Space, _) => Some(self.rebuild(ctx)),
            _ => None,
        }
    }

    fn gesture(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        if self.edge.is_tap(gesture, ctx.metrics) { self.rebuild(ctx) } else { Vec::new() }
    }

    /// Sounds each star, and then a new best, as it appears.
    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        let due = |index: u8| {
            (ctx.clock.age - seconds..ctx.clock.age)
                .contains(&(FIRST_STAR + NEXT_STAR * f64::from(index)))
        };
        let shown = if self.form.id.is_project() { 0 } else { self.verdict.stars };
        let stars = (0..shown).zip([1.0, 1.26, 1.5]).filter(|&(star, _)| due(star));
        let stars = stars
            .map(|(_, pitch)| Request::Cue(Cue::Play { effect: Effect::Star, gain: 1.0, pitch }));
        let best = due(3) && (self.new.residents || self.new.cost) && !self.new.first_win;
        stars.chain(best.then(|| Effect::Best.into())).collect()
    }
}
