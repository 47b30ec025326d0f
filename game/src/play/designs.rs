//! The level's list of designs.

use super::{Overlay, Session};
use crate::{action::Command, app::Services};
use saves::{MAX_DESIGNS, StoredPlay};
use sim::design::{self, Design, Drafting, loose_joints};

pub struct Row {
    pub open: Command,
    pub delete: Option<Command>,
    pub design: Design,
    pub stars: Option<u8>,
}

impl Session {
    pub(super) fn keep_history(&self, services: &mut Services) {
        if let Some((open, board)) = self.open.as_ref().zip(self.drafting.as_ref()) {
            services
                .histories
                .insert((self.form.id.clone(), open.number()), board.history().clone());
        }
    }

    pub(super) fn open_design(&mut self, number: u32, services: &mut Services) {
        self.keep_history(services);
        let (open, stored) = services.saves.open_design(&self.form.id, number);
        let kept = services.histories.remove(&(self.form.id.clone(), number));
        let level = &self.form.level;
        let board =
            self.drafting.get_or_insert_with(|| Drafting::new(level.clone(), Design::default()));
        board.open(kept.filter(|kept| kept.design() == stored.design()).unwrap_or(stored));
        (self.saved_revision, self.first_break) = (board.revision(), None);
        self.loose = loose_joints(level, board.design());
        (self.open, self.overlay) = (Some(open), Overlay::None);
    }

    pub(super) fn open_copy(&mut self, design: &Design, services: &mut Services) {
        let number = services.saves.unused_design(&self.form.id);
        let (mut open, _) = services.saves.open_design(&self.form.id, number);
        services.saves.save_design(&mut open, design);
        self.open_design(open.number(), services);
    }

    pub(super) fn repair(&mut self, services: &mut Services) {
        let repaired =
            self.design().map(|it| design::repaired(&self.level, it)).unwrap_or_default();
        self.open_copy(&repaired, services);
    }

    pub fn take_in_import(&mut self, services: &mut Services) {
        if self.trial.is_none() && self.design().is_some_and(|design| design.beams().is_empty()) {
            let number = services.saves.chosen_design(&self.form.id);
            self.open_design(number, services);
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.list.len() < MAX_DESIGNS
    }

    pub(super) fn list_designs(&mut self, services: &mut Services) {
        let saved = services.saves.designs(&self.form.id);
        let best = services.saves.bests(&self.form).run.filter(|run| run.result.stars > 0);
        let best = best.map(|run| (run.play.play().design, run.result.stars));
        let design = |beams: &StoredPlay| beams.play().design;
        self.list.clear();
        for saved in &saved {
            let number = saved.number;
            let design = saved.beams.as_ref().map(design).unwrap_or_default();
            let is_best = best.as_ref().filter(|best| best.0 == design);
            self.list.push(Row {
                open: Command::Design(number),
                delete: saved.beams.is_some().then_some(Command::DeleteDesign(number)),
                stars: saved.stars(&self.form).max(is_best.map(|best| best.1)),
                design,
            });
        }
        if let Some((design, stars)) =
            best.filter(|best| self.list.iter().all(|row| row.design != best.0))
        {
            self.list.insert(
                0,
                Row { open: Command::BestWin, delete: None, design, stars: Some(stars) },
            );
        }
        for saved in &saved {
            let cleared = saved.cleared.as_ref().map(design);
            if let Some(design) = cleared.filter(|it| self.list.iter().all(|row| row.design != *it))
            {
                let (open, delete) =
                    (Command::Cleared(saved.number), Command::DeleteCleared(saved.number));
                self.list.push(Row { open, delete: Some(delete), design, stars: None });
            }
        }
        self.open(Overlay::Designs, services);
    }
}
