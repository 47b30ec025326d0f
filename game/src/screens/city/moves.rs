//! Carries out the player's commands in a city, and lets them see and hear what came of each.

use super::{
    CityScreen, advice, celebration, command::Command, menu::Menu, selection::Selection,
    styles::Styles,
};
use crate::{
    screens::{Context, Request, Requests},
    sound::{Cue, Effect},
    t,
    words::{self, Words},
};
use platform::Haptic;
use sim::city::{BridgeState, City, Goal, Ornament};

fn broken(city: &City) -> Vec<usize> {
    (0..city.map().crossings().len())
        .filter(|&it| city.bridge_state(it) == BridgeState::Broken)
        .collect()
}

impl CityScreen {
    pub(super) fn select(&mut self, selection: Option<Selection>, ctx: &Context) {
        (self.selection, self.is_seeking) =
            (selection, matches!(selection, Some(Selection::Kind(_, None))));
        let city = Self::city(&self.visited, ctx);
        if let Some(rect) = selection.zip(city).and_then(|(selection, city)| selection.rect(city)) {
            self.camera.reveal(rect.inset(-24.0));
        }
    }

    pub(super) fn command(&mut self, command: Command, ctx: &mut Context) -> Option<Requests> {
        let city = Self::city(&self.visited, ctx)?;
        let (selection, requests) = match command {
            Command::Select(selection) => (selection, vec![Request::Hush]),
            Command::Goal if city.goal() == Goal::Grow => return self.command(Command::Menu, ctx),
            Command::Goal if matches!(city.goal(), Goal::Rebuild(_)) => {
                return self.command(Command::Hint, ctx);
            }
            Command::Goal => (advice::of_goal(city), vec![Request::Hush]),
            Command::Hint => {
                let aim = match self.selection {
                    Some(Selection::Kind(kind, None)) if city.to_beat(kind) != Some(0) => {
                        Some(kind)
                    }
                    _ => None,
                };
                let (selection, words) = advice::hint(city, aim);
                (selection, vec![Request::Say(words)])
            }
            Command::Fit => {
                self.camera.fit(super::in_reach(city));
                return Some(vec![Effect::Tap.into()]);
            }
            Command::Refuse(why) => {
                return Some(vec![Effect::Refuse.into(), Request::Say(why.words())]);
            }
            _ if self.visited.is_some() => return None,
            Command::Menu => (None, vec![Request::Hush, Request::open(Menu)]),
            Command::Landmarks(park) => {
                (self.selection, vec![Request::open(Styles { park: Some(park) })])
            }
            _ => return self.make_move(command, ctx),
        };
        self.select(selection, ctx);
        Some(requests.into_iter().chain([Effect::Tap.into()]).collect())
    }

    fn make_move(&mut self, command: Command, ctx: &mut Context) -> Option<Requests> {
        let city = ctx.saves.city()?;
        let was_broken = broken(city);
        let gifts = Vec::from_iter(celebration::ornaments(city, city.celebrated, ctx));
        let mut requests = vec![Request::Hush];
        let effect = ctx.saves.change_city(|city| match command {
            Command::Place(lot) => city.place(lot).map_or(Effect::Refuse, |()| Effect::Land),
            Command::Build(crossing) if city.build(crossing) => Effect::Roof,
            Command::Discard => {
                city.discard();
                requests.push(Request::Say(t!("city-discarded")));
                Effect::Erase
            }
            Command::Withdraw(crossing) => {
                city.withdraw(crossing);
                Effect::Erase
            }
            Command::Undo => {
                city.undo();
                requests.push(Request::Say(t!("city-undone")));
                Effect::Undo
            }
            Command::Decorate(park, landmark) => {
                city.landmarks.insert(park, landmark);
                Effect::Land
            }
            Command::Cheer => {
                city.celebrated = city.reached().min(city.celebrated + 1);
                for gift in gifts {
                    if let Ornament::Landmark(landmark) = gift {
                        city.decorate_a_park(landmark);
                    }
                }
                Effect::Tap
            }
            _ => Effect::Refuse,
        })?;
        requests.push(effect.into());
        let city = ctx.saves.city()?;
        (self.selection, self.celebration) = (None, None);
        if let (Command::Place(lot), Effect::Land) = (command, effect) {
            self.landed = Some((lot, ctx.clock.age));
            self.rush_hour = city.commute(lot).next().map(|_| ctx.clock.age);
            requests.extend([Effect::Resident.into(), Request::Cue(Cue::Haptic(Haptic::Tick))]);
        }
        if let Some(crossing) = broken(city).into_iter().find(|it| !was_broken.contains(it)) {
            let words = t!("city-broke", name = words::city::bridge(crossing));
            requests.extend([Effect::SnapWood.into(), Effect::Splash.into(), Request::Say(words)]);
            self.select(Some(Selection::Crossing(crossing)), ctx);
        }
        Some(requests)
    }
}
