//! The shared run that the player is trying to beat on each level.

use crate::{LevelForm, LevelId, Saves, StoredRecording, format::Contents};
use serde::{Deserialize, Serialize};
use sim::{
    code::{Form, Shared},
    level::Fingerprint,
    rules::Rules,
    run::Summary,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RivalFile {
    rival: Option<Rival>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    /// Of the level that it was made on.
    pub fingerprint: Fingerprint,
    pub rules: Rules,
    pub recording: StoredRecording,
    /// At today's prices, so that the two can be compared.
    pub result: Summary,
    pub relaxed: bool,
}

impl Rival {
    /// As its code had it.
    pub fn shared(&self, form: &LevelForm) -> Shared {
        Shared {
            level_id: form.level.id.clone(),
            form: Form::Fingerprint(self.fingerprint),
            rules: self.rules,
            // An earlier version of the rules had other prices.
            result: (self.rules == Rules::CURRENT).then_some(self.result),
            recording: self.recording.read(),
            level: None,
        }
    }
}

impl Contents for RivalFile {
    fn absorb(&mut self, other: Self) {
        self.rival = self.rival.take().or(other.rival);
    }
}

impl Saves {
    /// A run on another form of the level is nothing to beat.
    pub fn rival(&self, form: &LevelForm) -> Option<&Rival> {
        let rival = self.rivals.get(&form.id)?.rival.as_ref();
        rival.filter(|rival| rival.fingerprint == form.fingerprint)
    }

    pub fn set_rival(&mut self, level: &LevelId, rival: Option<Rival>) {
        self.rivals.change(&mut self.storage, level, |file| file.rival = rival);
    }
}
