//! The Engineer at work on the open level, on other threads.

use crate::commands;
use anyhow::{Context, Result};
use fyroxed_base::command::Command;
use game::scripts::{self, Placed};
use sim::{
    engineer::{Cores, EFFORT, Mastery, mastery},
    level::Level,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

/// Dropping it stops the search.
pub struct Solving {
    level: Arc<Level>,
    percent: Arc<AtomicU32>,
    thread: JoinHandle<Option<Mastery>>,
}

impl Solving {
    pub fn start(level: Arc<Level>) -> Self {
        let percent = Arc::new(AtomicU32::new(0));
        let (report, own) = (Arc::downgrade(&percent), level.clone());
        let thread = thread::spawn(move || {
            let mut job = mastery(own, EFFORT, Cores::All);
            loop {
                report.upgrade()?.store((job.progress() * 99.0) as u32, Relaxed);
                if let Some(found) = job.step() {
                    return Some(found);
                }
            }
        });
        Self { level, percent, thread }
    }

    pub fn is_of(&self, level: &Arc<Level>) -> bool {
        self.level.fingerprint() == level.fingerprint()
    }

    /// Words for the author, until it has finished.
    pub fn progress(&self) -> Option<String> {
        let percent = self.percent.load(Relaxed);
        (!self.thread.is_finished()).then(|| format!("Solving: {percent}%. Press Solve to stop."))
    }

    /// Stores what it found. A solution of the author's own that still wins is kept.
    pub fn edits(self, root: Placed) -> Result<Vec<Command>> {
        let Mastery { master, challenge } = self.thread.join().ok().flatten().unwrap_or_default();
        let master = master.context(
            "The Engineer found no way to win. Offer more anchors or materials, or win with Play \
             and keep that win for it to start from.",
        )?;
        let wins = self.level.won_by(&self.level.solution).is_some();
        Ok(commands::change(root, |level: &mut scripts::Level| {
            if !wins {
                level.solution.set_value_and_mark_modified(master.proof.clone());
            }
            level.set_mastery(Some(master), challenge);
        }))
    }
}
