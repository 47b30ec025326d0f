//! The forms that levels once had, on which old codes and bests still play.

use super::{Entry, Library, Shelf};
use saves::{LevelForm, LevelId, Saves};
use sim::{
    code::{CodeError, Form, Shared},
    level::Level,
    run::Run,
};
use std::sync::Arc;

/// A line of JSON for every form that a built-in level has been released in, oldest first.
pub const RELEASED_FORMS: &str = "data/levels/released.jsonl";

fn released_forms(lines: &str, name: &str) -> Vec<Level> {
    let start = format!("{{\"id\":{},", serde_json::Value::from(name));
    let own = lines.lines().filter(|line| line.starts_with(&start));
    own.map(|line| serde_json::from_str(line).expect("a released form is a level")).collect()
}

impl Entry {
    /// Its forms, oldest first, with no words or scenery. Today's may be among them.
    pub fn earlier(&self) -> &[Level] {
        self.earlier.get_or_init(|| match self.custom() {
            Some(custom) => custom.earlier.clone(),
            None => {
                released_forms(include_str!("../../../data/levels/released.jsonl"), self.id.name())
            }
        })
    }
}

impl Library {
    /// An earlier form, with as much of today's looks as still fits it.
    fn revive(&self, entry: &Entry, old: &Level) -> LevelForm {
        let today = self.form(entry);
        let mut level =
            Level { id: today.level.id.clone(), name: today.level.name.clone(), ..old.clone() };
        if level.fingerprint() == today.fingerprint {
            level.brief.clone_from(&today.level.brief);
            level.scenery.clone_from(&today.level.scenery);
        }
        LevelForm::new(entry.id.clone(), Arc::new(level), entry.earlier().first())
    }

    fn fitting(&self, entry: &Entry, form: Form) -> Option<LevelForm> {
        let today = || Some(self.form(entry)).filter(|today| form.fits(&today.level)).cloned();
        let earlier =
            || Some(self.revive(entry, entry.earlier().iter().find(|old| form.fits(old))?));
        match form {
            Form::Fingerprint(_) => today().or_else(earlier),
            // These store no result, so they keep theirs only with the budget that they had.
            Form::Version1(_) => earlier().or_else(today),
        }
    }

    /// A budget or a star's threshold can change with no change to play. A run that lost a star by
    /// that is shown with the goals that it had.
    fn as_priced(&self, entry: &Entry, form: LevelForm, shared: &Shared) -> LevelForm {
        let is_twin = |old: &&Level| {
            old.goals() != form.level.goals() && old.fingerprint() == form.fingerprint
        };
        let twins = Vec::from_iter(entry.earlier().iter().rev().filter(is_twin));
        let Some(stored) = shared.result.filter(|_| !twins.is_empty()) else { return form };
        // Goals that the figures alone decide spare most runs a second playing.
        let met = |level: &Level| level.goals().map(|goal| stored.meets(goal));
        let keeps = |form: &LevelForm| {
            let run =
                Run::new(form.level.clone(), shared.recording.design.clone(), shared.options());
            run.is_ok_and(|mut run| shared.kept_its_result(&run.finish(&shared.recording)))
        };
        let differing = twins.into_iter().filter(|old| met(old) != met(&form.level));
        differing.map(|old| self.revive(entry, old)).find(keeps).unwrap_or(form)
    }

    /// The level, in the form that a share code was made on.
    pub fn form_of(&mut self, shared: &Shared) -> Result<LevelForm, CodeError> {
        if let Some(level) = &shared.level {
            return Ok(self.receive(level));
        }
        self.admit(&LevelId::built_in(&shared.level_id));
        let ids = [LevelId::built_in, LevelId::custom].map(|id| id(&shared.level_id));
        let named = ids.iter().filter_map(|id| self.get(id));
        // A level with no id of its own is named after its file, which its sender may call otherwise.
        let alike = self
            .on(Shelf::Custom)
            .filter(|entry| entry.custom().is_some_and(|custom| shared.form.fits(&custom.outline)));
        let form = |entry| Some(self.as_priced(entry, self.fitting(entry, shared.form)?, shared));
        let found = named.clone().chain(alike).find_map(form);
        found.ok_or_else(|| shared.no_level(named.count() > 0))
    }

    /// The form that a tower in progress can go on in, if the level has since been remade. An
    /// author who changes their own level wants to see the change, so those have none.
    pub fn form_of_old_tower(&self, entry: &Entry, saves: &Saves) -> Option<LevelForm> {
        let begun_on = saves.tower_form(&entry.id).filter(|_| entry.shelf != Shelf::Custom)?;
        let form = self.fitting(entry, Form::Fingerprint(begun_on))?;
        (begun_on != self.form(entry).fingerprint && saves.can_resume_tower(&form)).then_some(form)
    }

    /// The player's best run on the latest form of the level on which they have one.
    pub fn best_run(&self, entry: &Entry, saves: &Saves) -> Option<(LevelForm, Shared)> {
        let earlier = entry.earlier().iter().rev().map(|old| self.revive(entry, old));
        [self.form(entry).clone()].into_iter().chain(earlier).find_map(|form| {
            let best = saves.record(&entry.id).best_run(&form)?;
            let shared = Shared {
                level_id: form.level.id.clone(),
                form: Form::Fingerprint(form.fingerprint),
                rules: best.rules,
                result: Some(best.result),
                recording: best.recording.read(),
                level: None,
            };
            Some((self.as_priced(entry, form, &shared), shared))
        })
    }

    /// The lines that [`RELEASED_FORMS`] lacks.
    pub fn unreleased_forms(&self) -> String {
        let built_in = self.entries.iter().filter(|entry| entry.shelf != Shelf::Custom);
        let forms = built_in.map(|entry| (entry.earlier(), self.form(entry)));
        let is_same = |old: &Level, form: &LevelForm| {
            old.fingerprint() == form.fingerprint && old.goals() == form.level.goals()
        };
        let new = forms.filter(|(old, form)| !old.iter().any(|old| is_same(old, form)));
        new.map(|(_, form)| serde_json::to_string(&form.level.bare()).expect("plain data") + "\n")
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{library::Source, scene::Reader};
    use platform::{Folder, Memory};
    use sim::code;
    use std::{fs, rc::Rc};

    const RELEASED: &str = "tests/released/version-1";

    /// The library of a later game, in which Level Banks has been changed in the editor.
    fn with_level_banks(change: impl Fn(&str) -> String) -> (Library, LevelId) {
        let (mut library, id) = (Library::new(Reader::default()), LevelId::built_in("level-banks"));
        let scene = fs::read_to_string(format!("{RELEASED}/scenes/my-bridge.rgs")).unwrap();
        let changed = change(&scene);
        assert_ne!(changed, scene);
        let entry = library.entries.iter_mut().find(|entry| entry.id == id).unwrap();
        entry.source = Source::BuiltIn(changed.leak().as_bytes());
        (library, id)
    }

    fn released_saves() -> Saves {
        let folder = Folder::new(format!("{RELEASED}/saves").into());
        Saves::open(Rc::new(Memory::copy_of(&folder).unwrap()))
    }

    fn replay(form: &LevelForm, shared: &Shared) -> sim::run::Verdict {
        let run = Run::new(form.level.clone(), shared.recording.design.clone(), shared.options());
        run.unwrap().finish(&shared.recording)
    }

    fn released_code() -> Shared {
        let codes = fs::read_to_string(format!("{RELEASED}/codes.jsonl")).unwrap();
        code::decode(codes.lines().find(|line| line.contains("level-banks")).unwrap()).unwrap()
    }

    #[test]
    fn a_remade_level_still_plays_its_codes_and_bests_and_starts_new_bests() {
        let mut before = Library::new(Reader::default());
        let form = before.form_of(&released_code()).unwrap();
        let verdict = replay(&form, &released_code());
        let newer =
            code::decode(&code::encode(&form.level, &released_code().recording, &verdict)).unwrap();

        let (mut library, id) =
            with_level_banks(|scene| scene.replace("Kind[Id<u32:1>", "Kind[Id<u32:3>"));
        for shared in [released_code(), newer] {
            assert_eq!(replay(&library.form_of(&shared).unwrap(), &shared), verdict);
        }
        let (entry, saves) = (library.get(&id).unwrap(), released_saves());
        let today = library.form(entry);
        assert!(!replay(today, &released_code()).won(), "a truck breaks what carried the car");
        let (old, best) = library.best_run(entry, &saves).unwrap();
        assert!(best.kept_its_result(&replay(&old, &best)));
        assert_eq!(saves.record(&id).stars(), 3);
        assert_eq!([&old, today].map(|form| saves.bests(form).lowest_cost), [Some(1202), None]);
        assert_eq!(
            saves.record(&id).best_win().map(|win| win.recording.read()),
            Some(best.recording)
        );
        assert!(library.unreleased_forms().starts_with("{\"id\":\"level-banks\""));
    }

    #[test]
    fn a_new_camera_and_budget_keep_a_levels_codes_and_bests() {
        let (mut library, id) = with_level_banks(|scene| {
            scene
                .replace("Width<f32:", "Width<f32:1")
                .replace("Budget<u32:", "Budget<u32:9>Was<u32:")
        });
        let form = library.form_of(&released_code()).unwrap();
        let today = library.form(library.get(&id).unwrap());
        assert_eq!(replay(today, &released_code()).stars, 2);
        assert_eq!(replay(&form, &released_code()).stars, 3);
        assert_eq!(
            (form.fingerprint, &form.level.scenery),
            (today.fingerprint, &today.level.scenery)
        );
        assert_eq!(released_saves().bests(today).lowest_cost, Some(1202));

        // A code with a result keeps it, whichever budget it was made under.
        for (made_on, stars) in [(form, 3), (today.clone(), 2)] {
            let (recording, verdict) =
                (released_code().recording, replay(&made_on, &released_code()));
            let shared = code::decode(&code::encode(&made_on.level, &recording, &verdict)).unwrap();
            assert_eq!(replay(&library.form_of(&shared).unwrap(), &shared).stars, stars);
        }
        let (form, best) = library.best_run(library.get(&id).unwrap(), &released_saves()).unwrap();
        assert!(best.kept_its_result(&replay(&form, &best)));
    }

    #[test]
    fn every_built_in_level_has_its_form_on_record() {
        let missing = Library::new(Reader::default()).unreleased_forms();
        assert_eq!(missing, "", "run `cargo xtask editor --resave`, and commit {RELEASED_FORMS}");
    }
}
