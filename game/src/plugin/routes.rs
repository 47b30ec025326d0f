//! Makes the screen that a route names.

use super::Game;
use crate::{
    screens::{
        News, Requests, Route, Screen, calendar::Calendar, city::CityScreen, credits::Credits,
        drafts::Drafts, eviction::Eviction, level::LevelScreen, maker::Maker, map::Map,
        my_levels::MyLevels, settings::SettingsScreen, title::Title,
    },
    sound::Effect,
    t,
    words::{self, Words},
};
use fyrox::scene::SceneContainer;
use saves::{LevelForm, LevelId};
use sim::{
    city::{City, CityMap},
    code::Shared,
    daily::Daily,
};

/// Levels played, after which the saves are worth a warning.
const REAL_PROGRESS: usize = 3;

impl Game {
    pub(super) fn go(&mut self, route: &Route, scenes: &mut SceneContainer) {
        self.today = self.platform.today();
        match route {
            Route::Calendar => self.open_calendar(None, scenes),
            Route::Map(Some(id)) if let Some(daily) = id.daily() => {
                self.open_calendar(Some(daily), scenes)
            }
            Route::Map(Some(id)) if id.is_draft() => self.open_draft(id, scenes),
            Route::Map(Some(id)) if id.is_project() => self.go(&Route::City(None), scenes),
            Route::City(key) => {
                self.leave(scenes);
                let latest = self.saves.cities().first().map(|&(key, _)| key);
                match key.or(latest.filter(|_| self.saves.city().is_none())) {
                    Some(key) => self.saves.open_city(key),
                    None if latest.is_none() => return self.go(&Route::NewCity(0), scenes),
                    None => {}
                }
                self.show_city(scenes);
            }
            Route::NewCity(map) => self.found_city(&self.library.city_maps()[*map].clone(), scenes),
            Route::Drafts => self.open(Box::new(Drafts::new(&self.saves)), scenes),
            Route::NewDraft(from) => match self.library.begin_draft(from, &mut self.saves) {
                Ok(id) => self.open_draft(&id, scenes),
                Err(error) => self.toasts.answer(words::sentence(&error.words())),
            },
            Route::SharedRun(id) => {
                let form = self.todays_form(id);
                if let Some((run, form)) =
                    form.and_then(|it| Some((self.saves.rival(&it)?.shared(&it), it)))
                {
                    self.watch(&form, run, true, scenes);
                }
            }
            Route::Settings => self.open(Box::new(SettingsScreen::default()), scenes),
            Route::Credits => self.open(Box::new(Credits), scenes),
            Route::MyLevels => self.open(Box::new(MyLevels), scenes),
            Route::Title => self.turn_to(Title::default(), Vec::new(), scenes),
            Route::Map(level) => {
                self.leave(scenes);
                self.toasts.dismiss();
                self.read_levels_folder();
                let next = || self.library.next_unwon(&self.saves, None).map(|entry| &entry.id);
                self.turn_to(
                    Map::at(level.as_ref().or_else(next), &self.library),
                    Vec::new(),
                    scenes,
                );
            }
            Route::Level(id) => self.open_level(id, scenes),
            Route::NextUnwon(kind) => match self.library.next_unwon(&self.saves, Some(*kind)) {
                Some(entry) => self.open_level(&entry.id.clone(), scenes),
                None => {
                    self.go(&Route::Map(None), scenes);
                    self.toasts.answer(t!("all-won"));
                }
            },
            Route::BestRun(id) => {
                if let Some((form, run)) =
                    self.library.get(id).and_then(|entry| self.library.best_run(entry, &self.saves))
                {
                    self.watch(&form, run, false, scenes);
                }
            }
        }
    }

    pub(super) fn found_city(&mut self, map: &CityMap, scenes: &mut SceneContainer) {
        self.leave(scenes);
        self.saves.found_city(map);
        self.show_city(scenes);
    }

    fn show_city(&mut self, scenes: &mut SceneContainer) {
        self.toasts.dismiss();
        match CityScreen::new(&self.saves, &self.library) {
            Some(screen) => self.turn_to(screen, Vec::new(), scenes),
            None => self.go(&Route::Title, scenes),
        }
    }

    pub(super) fn visit(&mut self, city: City, scenes: &mut SceneContainer) {
        self.leave(scenes);
        self.toasts.dismiss();
        self.turn_to(CityScreen::visiting(city, &self.library), Vec::new(), scenes);
    }

    fn open_calendar(&mut self, at: Option<Daily>, scenes: &mut SceneContainer) {
        self.leave(scenes);
        self.toasts.dismiss();
        self.turn_to(
            Calendar::new(at.map(|daily| daily.date), self.today, &self.saves),
            Vec::new(),
            scenes,
        );
    }

    pub(super) fn open_draft(&mut self, id: &LevelId, scenes: &mut SceneContainer) {
        self.leave(scenes);
        let Some((draft, original)) = self.library.open_draft(id, &self.saves) else {
            self.go(&Route::Title, scenes);
            return self.toasts.answer(t!("draft-damaged"));
        };
        let (maker, requests) = Maker::new(id.clone(), draft, original, &mut self.saves);
        self.turn_to(maker, requests, scenes);
    }

    /// Shelves the level that a code held, and offers it.
    pub(super) fn invite(&mut self, form: LevelForm, shared: &Shared, scenes: &mut SceneContainer) {
        self.leave(scenes);
        match LevelScreen::inviting(form.clone(), shared, &mut self.saves) {
            Ok((screen, requests)) => {
                self.library.shelve(&form.id, &mut self.saves);
                self.turn_to(screen, requests, scenes);
            }
            Err(why) => self.toasts.answer(t!("illegal-code", why = why.words())),
        }
    }

    fn todays_form(&self, id: &LevelId) -> Option<LevelForm> {
        self.library.get(id).map(|entry| self.library.form(entry).clone())
    }

    pub(super) fn open_level(&mut self, id: &LevelId, scenes: &mut SceneContainer) {
        self.library.admit(id);
        if id.is_draft() {
            self.library.admit_draft(id, &self.saves);
        }
        if id.is_project() {
            self.library.admit_project(id, &mut self.saves);
        }
        let Some(form) = self.todays_form(id) else { return };
        self.leave(scenes);
        let old =
            self.library.get(id).and_then(|it| self.library.form_of_old_tower(it, &self.saves));
        let (screen, requests) = match old {
            Some(old) => LevelScreen::finishing(old, &mut self.saves),
            None => LevelScreen::playing(form, &mut self.saves),
        };
        self.turn_to(screen, requests, scenes);
    }

    pub(super) fn watch(
        &mut self,
        form: &LevelForm,
        shared: Shared,
        challenge: bool,
        scenes: &mut SceneContainer,
    ) {
        let Some(today) = self.todays_form(&form.id) else { return };
        self.leave(scenes);
        match LevelScreen::watching(today, form, shared, challenge, &mut self.saves) {
            Ok((screen, requests)) => self.turn_to(screen, requests, scenes),
            Err(why) => self.toasts.answer(t!("illegal-code", why = why.words())),
        }
    }

    /// Has the page save all that it has, before anything reads the saves in its place.
    pub(super) fn leave(&mut self, scenes: &mut SceneContainer) {
        self.ask(0, scenes, |page, ctx| page.hear(News::Leaving, ctx));
    }

    fn turn_to(&mut self, page: impl Screen, requests: Requests, scenes: &mut SceneContainer) {
        self.open(Box::new(page), scenes);
        self.unload(scenes);
        self.carry_out(requests, scenes);
        self.cue(Effect::Whoosh.into());
        // A file dropped on a window that is not in front waits for the player.
        if self.pacing.away {
            self.interrupt(scenes);
        }
        // In a city it would cover a tower or a new bridge, so there it waits for the title.
        if self.told.storage_may_be_evicted
            && (self.saves.city().is_none() || self.screens.has::<Title>())
            && !self.saves.warned_of_eviction()
            && self.saves.levels_played() >= REAL_PROGRESS
        {
            self.saves.set_warned_of_eviction();
            self.toasts.postpone();
            self.open(Box::new(Eviction), scenes);
        }
    }
}
