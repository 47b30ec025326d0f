//! Values as versioned JSON: reading every older version, and saving what can be of a damaged one.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

/// How many unreadable parts are dropped from one value before all of it is given up.
const MOST_DROPPED: usize = 32;

/// Rewrites a JSON object from one version to the next. It must not trust what it is given.
pub type Migration = fn(&mut Map<String, Value>);

/// Nothing changes, but a game from before moving parts cannot read the recordings and levels.
pub fn before_moving_parts(_: &mut Map<String, Value>) {}

/// The same for a game from before stages and choices of floor.
pub fn before_stages(_: &mut Map<String, Value>) {}

/// The same for a game that would forget which masters and challenges have been met.
pub fn before_masters(_: &mut Map<String, Value>) {}

pub trait Contents: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// From version 1 to 2, from 2 to 3, and so on. Add one, even an empty one, whenever an older
    /// game would lose something by rewriting the file.
    const MIGRATIONS: &[Migration] = &[];

    /// Takes in a value with a separate history, and loses nothing that the player earned in either.
    fn absorb(&mut self, other: Self);
}

#[derive(Debug, PartialEq)]
pub enum Reading<T> {
    Whole(T),
    /// Some fields or items could not be read, and are left out.
    Partial(T),
    Unreadable,
    Newer,
}

fn version<T: Contents>() -> u64 {
    T::MIGRATIONS.len() as u64 + 1
}

pub fn write<T: Contents>(contents: &T) -> Value {
    let mut json = serde_json::to_value(contents).expect("saves are plain data");
    json["version"] = version::<T>().into();
    json
}

pub fn read<T: Contents>(json: Value) -> Reading<T> {
    let Value::Object(mut fields) = json else { return Reading::Unreadable };
    // The parts of a version 1 export have no version of their own.
    match fields.get("version").map_or(Some(1), Value::as_u64) {
        Some(stored) if stored > version::<T>() => return Reading::Newer,
        Some(stored @ 1..) => {
            T::MIGRATIONS[stored as usize - 1..].iter().for_each(|migrate| migrate(&mut fields));
        }
        _ => return Reading::Unreadable,
    }
    let mut json = Value::Object(fields);
    for dropped in 0..=MOST_DROPPED {
        match serde_path_to_error::deserialize(&json) {
            Ok(contents) if dropped == 0 => return Reading::Whole(contents),
            Ok(contents) => return Reading::Partial(contents),
            Err(error) if remove(&mut json, &Vec::from_iter(error.path())) => {}
            Err(_) => break,
        }
    }
    Reading::Unreadable
}

/// Removes the field or item at the end of a path, and tells whether there was one.
fn remove(json: &mut Value, path: &[&Segment]) -> bool {
    let Some((first, rest)) = path.split_first() else { return false };
    match (json, first) {
        (Value::Object(fields), Segment::Map { key }) => {
            fields.get_mut(key).is_some_and(|field| remove(field, rest))
                || fields.remove(key).is_some()
        }
        (Value::Array(items), &&Segment::Seq { index }) if index < items.len() => {
            if !remove(&mut items[index], rest) {
                items.remove(index);
            }
            true
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Record, record::from_version_1};
    use serde::Deserialize;
    use serde_json::json;

    /// A record as a later game might have it: with a field renamed, and one added.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct LaterRecord {
        goals: [bool; 3],
        losses: u32,
        medals: Vec<String>,
    }

    impl Contents for LaterRecord {
        const MIGRATIONS: &[Migration] =
            &[from_version_1, before_moving_parts, before_stages, before_masters, |fields| {
                let failures = fields.remove("failures");
                fields.extend(failures.map(|failures| ("losses".into(), failures)));
            }];

        fn absorb(&mut self, _: Self) {}
    }

    #[test]
    fn a_later_version_reads_each_earlier_one_and_is_not_misread_by_them() {
        let first = json!({ "version": 1, "stars": 3, "won": true, "failures": 4 });
        let Reading::Whole(today) = read::<Record>(first.clone()) else { panic!() };
        let later = LaterRecord { goals: [true; 3], losses: 4, medals: Vec::new() };
        for json in [first, write(&today), write(&later)] {
            assert_eq!(read(json), Reading::Whole(later.clone()));
        }
        assert_eq!(read::<Record>(write(&later)), Reading::Newer);
    }

    #[test]
    fn only_the_unreadable_parts_are_dropped() {
        let json = json!({ "version": 6, "goals": [true], "losses": 2, "medals": ["a", 7, "b"] });
        let rest =
            LaterRecord { goals: [false; 3], losses: 2, medals: vec!["a".into(), "b".into()] };
        assert_eq!(read(json), Reading::Partial(rest));
        assert_eq!(read::<LaterRecord>(json!({ "version": 0 })), Reading::Unreadable);
    }
}
