//! The screens that are open: one page, and any sheet and dialogs that lie over it.

use crate::{
    screens::{Presentation, Screen, title::Title},
    ui::{Targets, Ui},
};
use std::any::Any;

struct Entry {
    screen: Box<dyn Screen>,
    /// On the game's clock.
    opened_at: f64,
}

pub struct Stack {
    entries: Vec<Entry>,
    /// For the page or its sheet, and for the topmost dialog. Those under that are not shown.
    page_ui: Ui,
    dialog_ui: Ui,
    /// How many times the top screen has changed.
    changes: u64,
}

impl Default for Stack {
    fn default() -> Self {
        let title = Entry { screen: Box::new(Title::default()), opened_at: 0.0 };
        Self { entries: vec![title], page_ui: Ui::default(), dialog_ui: Ui::default(), changes: 0 }
    }
}

impl Stack {
    /// A page takes the place of everything, and anything else goes on top.
    pub fn open(&mut self, screen: Box<dyn Screen>, now: f64) {
        if screen.presentation() == Presentation::Page {
            self.entries.clear();
        }
        self.entries.push(Entry { screen, opened_at: now });
        self.forget_controls();
    }

    /// Takes away the topmost screen, unless it is the page, and tells whether it did.
    pub fn close(&mut self) -> bool {
        let closed = self.top() > 0 && self.entries.pop().is_some();
        if closed {
            self.forget_controls();
        }
        closed
    }

    fn forget_controls(&mut self) {
        self.page_ui.forget();
        self.dialog_ui.forget();
        // The next screen may have a control of the same name.
        self.page_ui.blur();
        self.dialog_ui.blur();
        self.changes += 1;
    }

    pub fn targets(&mut self) -> Targets {
        let screen = self.changes;
        Targets::of(self.ui(), screen)
    }

    pub fn page(&self) -> &dyn Screen {
        &*self.entries[0].screen
    }

    /// Whether such a screen is open, on top or under others.
    pub fn has<T: Screen>(&self) -> bool {
        self.entries.iter().any(|entry| (&*entry.screen as &dyn Any).is::<T>())
    }

    pub fn top(&self) -> usize {
        self.entries.len() - 1
    }

    /// The place of the screen whose widgets the page shows: its sheet, or itself.
    pub fn front(&self) -> usize {
        self.entries
            .iter()
            .rposition(|entry| entry.screen.presentation() != Presentation::Dialog)
            .unwrap_or(0)
    }

    pub fn has_dialog(&self) -> bool {
        self.front() != self.top()
    }

    /// The interface that input goes to.
    pub fn ui(&mut self) -> &mut Ui {
        if self.has_dialog() { &mut self.dialog_ui } else { &mut self.page_ui }
    }

    /// The seconds since a screen opened.
    pub fn age(&self, index: usize, now: f64) -> f64 {
        now - self.entries[index].opened_at
    }

    /// A screen, with the page's interface and the dialog's.
    pub fn parts(&mut self, index: usize) -> (&mut dyn Screen, &mut Ui, &mut Ui) {
        (&mut *self.entries[index].screen, &mut self.page_ui, &mut self.dialog_ui)
    }
}
