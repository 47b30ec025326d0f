//! Notices changes in values that are polled. Hearing of them from Android needs a Java class.

/// Reports a change once the new value has been read twice running.
///
/// Android lists a new sound device a moment before it routes sound there, and a stream opened in
/// that moment would be disconnected at once.
pub struct Settled<T> {
    reported: Option<T>,
    last: Option<T>,
}

impl<T: Clone + PartialEq> Settled<T> {
    pub fn new() -> Self {
        Self { reported: None, last: None }
    }

    /// Takes a reading, and tells whether it completes a change. The first is no change.
    pub fn changes_to(&mut self, value: T) -> bool {
        let reported = self.reported.get_or_insert_with(|| value.clone());
        let changed = *reported != value && self.last.as_ref() == Some(&value);
        if changed {
            reported.clone_from(&value);
        }
        self.last = Some(value);
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(readings: &str) -> Vec<usize> {
        let mut settled = Settled::new();
        readings
            .char_indices()
            .filter(|&(_, it)| settled.changes_to(it))
            .map(|(at, _)| at)
            .collect()
    }

    #[test]
    fn plugging_in_and_unplugging_are_each_reported_once() {
        assert_eq!(changes("aaaa"), [0; 0]);
        assert_eq!(changes("aabbbbaaa"), [3, 7]);
    }

    #[test]
    fn a_headset_that_connects_in_stages_is_one_change() {
        assert_eq!(changes("abccc"), [3]);
    }
}
