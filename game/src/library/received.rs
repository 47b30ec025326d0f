//! Levels that come in share codes.

use super::{Entry, Library, Shelf, Source};
use saves::{CustomLevel, LevelForm, LevelId, Saves};
use sim::level::{Level, limits, plain_text};

/// Whether two levels give every run the same result.
fn plays_alike(a: &Level, b: &Level) -> bool {
    a.fingerprint() == b.fingerprint() && a.goals() == b.goals()
}

impl Library {
    /// The level that a code holds. One that the game does not have is known until it quits, or for
    /// good once [`Self::shelve`] has it. It never takes the place of another, whatever its id.
    pub(super) fn receive(&mut self, level: &Level) -> LevelForm {
        let [id, name, brief, hint] =
            [&level.id, &level.name, &level.brief, &level.hint].map(|text| plain_text(text));
        let daily = LevelId::built_in(&id);
        self.admit(&daily);
        let digest = saves::digest(&serde_json::to_vec(&level.bare()).expect("plain data"));
        let stem = String::from_iter(id.chars().take(limits::TEXT - 20));
        let spare = LevelId::custom(&format!("{stem}-{digest:016x}"));
        let own = (!id.is_empty()).then(|| LevelId::custom(&id));
        let ids = [daily.daily().map(|_| daily), own.clone(), Some(spare.clone())];
        let mut known = ids.iter().flatten().filter_map(|id| Some(self.form(self.get(id)?)));
        if let Some(form) = known.find(|form| plays_alike(&form.level, level)) {
            return form.clone();
        }
        let id = own.filter(|id| self.get(id).is_none()).unwrap_or(spare);
        let name = if name.is_empty() { id.name().to_owned() } else { name };
        let level = Level { id: id.name().into(), name, brief, hint, ..level.clone() };
        let entry =
            Entry::new(id, Shelf::Custom, Source::Custom(CustomLevel::without_scene(level).into()));
        let form = self.form(&entry).clone();
        self.unlisted.push(entry);
        form
    }

    /// Stores a level that has been received, unless that is done.
    pub fn shelve(&mut self, id: &LevelId, saves: &mut Saves) {
        let received = self.unlisted.extract_if(.., |it| it.id == *id && it.shelf == Shelf::Custom);
        Vec::from_iter(received)
            .iter()
            .flat_map(Entry::custom)
            .for_each(|it| saves.keep_level(it.clone()));
        self.follow(saves);
    }
}
