//! Runs a search a slice at a time, or on every core, to the same result.
//!
//! A search is an `async fn`, which lets it read from top to bottom and still stop between slices.

use super::trial::{Finding, Trial};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::{
    cell::Cell,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    task::{Context, Poll, Waker},
};

/// A search under way. Dropping it stops it.
pub struct Job<T> {
    lab: Rc<Lab>,
    search: Pin<Box<dyn Future<Output = T>>>,
}

/// Where a job's trials run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cores {
    /// A slice is then well under a millisecond, and so fits between frames.
    One,
    All,
}

impl<T: 'static> Job<T> {
    /// `effort` is the number of trials that the search means to make.
    pub(super) fn new(
        cores: Cores,
        effort: f64,
        search: impl AsyncFnOnce(&Lab) -> T + 'static,
    ) -> Self {
        let lab = Rc::new(Lab { cores, effort, spent: Cell::new(0.0), trials: Cell::new(0) });
        let own = lab.clone();
        Self { lab, search: Box::pin(async move { search(&own).await }) }
    }

    /// Does one slice. Once it has given its result it must not be asked again.
    pub fn step(&mut self) -> Option<T> {
        match self.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(&mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.lab.spent() / self.lab.effort).min(1.0)
    }

    /// Its trials, each weighed by its size and its length.
    pub fn effort(&self) -> f64 {
        self.lab.spent()
    }

    /// How many designs it has tried, of whatever size.
    pub fn trials(&self) -> u32 {
        self.lab.trials.get()
    }
}

/// Runs a search's trials, and keeps count of them.
pub(super) struct Lab {
    cores: Cores,
    effort: f64,
    spent: Cell<f64>,
    trials: Cell<u32>,
}

impl Lab {
    /// In trials, each weighed by its size and its length.
    pub fn spent(&self) -> f64 {
        self.spent.get()
    }

    pub fn left(&self) -> f64 {
        self.effort - self.spent()
    }

    pub fn is_spent(&self) -> bool {
        self.left() <= 0.0
    }

    /// Counts work that is no trial, and ends the slice.
    pub async fn charge(&self, trials: f64) {
        self.spent.update(|spent| spent + trials);
        let mut paused = false;
        poll_fn(
            |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
    }

    pub async fn run(&self, mut trial: Trial<'_>) -> Finding {
        while !trial.advance() {
            self.charge(0.0).await;
        }
        self.count(trial.finding()).await
    }

    /// The findings in order, up to the first trial that stays within its allowance if
    /// `until_passed`. Other cores run ahead, and what they find past that one is thrown away.
    pub async fn run_many<'a>(
        &self,
        trials: impl Iterator<Item = Option<Trial<'a>>> + Send,
        until_passed: bool,
    ) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.cores == Cores::One {
            for trial in trials {
                let Some(trial) = trial else {
                    self.charge(0.0).await;
                    continue;
                };
                if findings.push_mut(self.run(trial).await).passed && until_passed {
                    break;
                }
            }
            return findings;
        }
        let last = AtomicUsize::new(usize::MAX);
        let is_wanted = |index: usize| index <= last.load(Relaxed);
        let queue = trials.flatten().enumerate().take_while(|(index, _)| is_wanted(*index));
        let run = |(index, mut trial): (usize, Trial)| {
            while !trial.advance() {
                is_wanted(index).then_some(())?;
            }
            let finding = trial.finding();
            if finding.passed && until_passed {
                last.fetch_min(index, Relaxed);
            }
            Some((index, finding))
        };
        let mut found: Vec<_> = queue.par_bridge().filter_map(run).collect();
        found.sort_by_key(|(index, _)| *index);
        for (_, finding) in found.into_iter().filter(|(index, _)| is_wanted(*index)) {
            findings.push(self.count(finding).await);
        }
        findings
    }

    async fn count(&self, finding: Finding) -> Finding {
        self.trials.update(|trials| trials + 1);
        self.charge(finding.weight).await;
        finding
    }
}
