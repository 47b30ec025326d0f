//! The drafting board: its settings, its commands and its history.

use super::{
    Aim, Beam, Design, DesignError, Feedback, History, NoEffect, Preview, Tool,
    board::{Board, sorted},
    edit::{Edit, count},
    gesture::{Gesture, Pointer},
    mirror::Mirror,
    plans::ToolSettings,
    rules,
};
use crate::{geometry::Point, level::Level, material::Material};
use std::sync::Arc;

/// Where a paste first floats, beside what was copied, in centimetres.
const PASTE_OFFSET: Point = Point::new(100, 100);

/// The whole bridge editor, as a state machine over pointers in the world.
///
/// Nothing changes the design until a gesture ends, and no change adds an illegal beam.
#[derive(Clone, Debug)]
pub struct Drafting {
    pub(super) board: Board,
    pub(super) settings: ToolSettings,
    pub(super) tool: Tool,
    pub(super) gesture: Gesture,
    pub(super) pointer: Pointer,
    pub(super) preview: Preview,
    /// In canonical order.
    pub(super) selection: Vec<Beam>,
    pub(super) feedback: Vec<Feedback>,
    /// Places that draw in the end of a beam, as joints do, and the one that is being asked for.
    pub(super) guides: Vec<Point>,
    pub(super) goal: Option<Point>,
    /// The ends of the moving part that can be set, and of the last to be, with the revision then.
    pub(super) in_hand: Option<[Point; 2]>,
    pub(super) adjusted: Option<([Point; 2], u64)>,
    pub(super) choosing: Option<usize>,
    clipboard: Vec<Beam>,
    pub(super) history: History,
    revision: u64,
}

impl Drafting {
    /// Opens a design whole, even if the level has changed and some of it is now illegal.
    pub fn new(level: Arc<Level>, design: Design) -> Self {
        let material =
            Material::ALL.into_iter().find(|&material| level.supplies_material(material));
        Self {
            board: Board::new(level, design.clone()),
            settings: ToolSettings {
                material: material.unwrap_or(Material::Road),
                grid: true,
                mirror: None,
            },
            tool: Tool::default(),
            gesture: Gesture::Idle,
            pointer: Pointer::default(),
            preview: Preview::default(),
            selection: Vec::new(),
            feedback: Vec::new(),
            guides: Vec::new(),
            goal: None,
            in_hand: None,
            adjusted: None,
            choosing: None,
            clipboard: Vec::new(),
            history: History::new(design),
            revision: 0,
        }
    }

    pub fn design(&self) -> &Design {
        self.board.design()
    }

    /// Rises whenever the design changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn preview(&self) -> &Preview {
        &self.preview
    }

    /// In canonical order.
    pub fn selection(&self) -> &[Beam] {
        &self.selection
    }

    pub fn drain_feedback(&mut self) -> impl Iterator<Item = Feedback> + '_ {
        self.feedback.drain(..)
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn set_tool(&mut self, tool: Tool) {
        if tool != self.tool {
            self.set_choosing(None);
            self.tool = tool;
            if !matches!(tool, Tool::Select | Tool::Move) {
                self.selection.clear();
            }
        }
    }

    pub fn material(&self) -> Material {
        self.settings.material
    }

    /// Like the grid and the mirror, this may change in the middle of a gesture.
    pub fn set_material(&mut self, material: Material) {
        if self.board.level.supplies_material(material) {
            let manner = |it: Material| (it.is_fitting(), it == Material::Guy);
            if manner(material) != manner(self.settings.material) {
                self.board.set_guying(material == Material::Guy);
                self.rest();
            }
            (self.settings.material, self.choosing) = (material, None);
            self.in_hand.take_if(|&mut [a, b]| {
                self.board.design().between(a, b).is_none_or(|part| part.material != material)
            });
            self.refresh();
        } else {
            self.feedback.push(Feedback::Refused(DesignError::NotSupplied(material)));
        }
    }

    pub fn grid(&self) -> bool {
        self.settings.grid
    }

    pub fn set_grid(&mut self, grid: bool) {
        self.settings.grid = grid;
        self.refresh();
    }

    pub fn mirror(&self) -> bool {
        self.settings.mirror.is_some()
    }

    pub fn set_mirror(&mut self, mirror: bool) {
        self.settings.mirror = mirror.then(|| Mirror::of_site(&self.board.level));
        self.refresh();
    }

    /// The x of the mirror's line, in metres, while the mirror is on.
    pub fn mirror_axis(&self) -> Option<f64> {
        self.settings.mirror.map(Mirror::axis)
    }

    /// Has the joints of a ghost attract, and `goal` most of all.
    pub fn set_guides(&mut self, ghost: &[Beam], goal: Option<Point>) {
        (self.guides, self.goal) = (sorted(ghost.iter().flat_map(Beam::ends)), goal);
    }

    /// `None` for any number.
    pub fn pieces_left(&self, material: Material) -> Option<u32> {
        let used = count(self.design().beams(), material) as u32;
        rules::pieces(&self.board.level, material).map(|pieces| pieces.saturating_sub(used))
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn can_undo(&self) -> bool {
        self.busy() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last thing that the player did, which may be to begin a gesture.
    pub fn undo(&mut self) {
        let was_busy = self.busy();
        self.rest();
        if was_busy {
            self.feedback.push(Feedback::Undone);
        } else if self.history.undo() {
            self.follow_history(Feedback::Undone);
        } else {
            self.explain(NoEffect::NothingToUndo);
        }
    }

    pub fn redo(&mut self) {
        self.rest();
        if self.history.redo() {
            self.follow_history(Feedback::Redone);
        } else {
            self.explain(NoEffect::NothingToRedo);
        }
    }

    /// Clears the board. Undo brings it all back.
    pub fn reset(&mut self) {
        let all = Edit::new(self.design().beams().to_vec(), Vec::new());
        self.commit_or(all, Feedback::Erased, NoEffect::NothingBuilt);
    }

    /// Opens another design. The tools' settings and the clipboard stay.
    pub fn open(&mut self, history: History) {
        self.set_choosing(None);
        self.board.set_design(history.design().clone());
        self.history = history;
        self.selection.clear();
        self.revision += 1;
    }

    /// Erases what is under the pointer, whatever the tool. During a gesture it only cancels that.
    pub fn erase_at(&mut self, aim: Aim) {
        if self.busy() {
            self.rest();
        } else {
            let edit = self.board.erase(self.settings, &self.board.tapped_beams(aim));
            self.commit_or(edit, Feedback::Erased, self.board.why_no_beam(aim));
        }
    }

    pub fn select_all(&mut self) {
        self.set_choosing(None);
        self.tool = Tool::Select;
        self.select(self.design().beams().to_vec());
        if self.selection.is_empty() {
            self.explain(NoEffect::NothingBuilt);
        }
    }

    /// Erases the selection, or the part in hand.
    pub fn delete_selection(&mut self) {
        let beams = Vec::from_iter(self.selection.iter().copied().chain(self.part_in_hand()));
        let edit = self.board.erase(self.settings, &beams);
        self.commit_or(edit, Feedback::Erased, NoEffect::NothingSelected);
    }

    pub fn copy(&mut self) {
        if self.selection.is_empty() {
            return self.explain(NoEffect::NothingSelected);
        }
        self.clipboard.clone_from(&self.selection);
        self.feedback.push(Feedback::Copied);
    }

    pub fn can_paste(&self) -> bool {
        !self.clipboard.is_empty()
    }

    /// Floats a copy of the clipboard, until a drag or a tap places it.
    pub fn paste(&mut self) {
        if self.can_paste() {
            self.set_choosing(None);
            self.tool = Tool::Select;
            self.selection.clear();
            let beams = self.clipboard.clone();
            self.gesture = Gesture::Pasting { beams, offset: PASTE_OFFSET, grip: None };
            self.refresh();
        } else {
            self.explain(NoEffect::NothingCopied);
        }
    }

    /// Turns the floating paste, or else the selection, left to right where it stands.
    pub fn flip(&mut self) {
        let flipped = |beams: &[Beam]| {
            let mirror = Mirror::amid(beams.iter().flat_map(Beam::ends));
            Vec::from_iter(beams.iter().map(|&beam| mirror.beam(beam)))
        };
        if let Gesture::Pasting { beams, .. } = &mut self.gesture {
            *beams = flipped(beams);
            self.refresh();
        } else {
            let beams = flipped(&self.selection);
            let edit = self.board.stamp(self.settings, &self.selection, &beams);
            let why =
                if beams.is_empty() { NoEffect::NothingSelected } else { NoEffect::Symmetrical };
            if self.commit_or(edit, Feedback::Moved, why) {
                self.set_selection(beams);
            }
        }
    }

    /// Raises a Warren truss on the selection or, with none, on the bare road.
    pub fn triangulate(&mut self) {
        self.rest();
        match self.board.triangulate(self.settings, &self.selection) {
            Ok(edit) => {
                let material = edit.added[0].material;
                self.commit(edit, Feedback::Placed(material));
            }
            Err(why) => self.feedback.push(why),
        }
    }

    /// Takes away one beam and builds another, exactly as they are given.
    pub fn exchange(&mut self, old: Option<Beam>, new: Option<Beam>) {
        let edit = self.board.edit(old.as_slice(), Vec::from_iter(new));
        self.commit(edit, new.map_or(Feedback::Erased, |beam| Feedback::Placed(beam.material)));
    }

    /// Builds what a drag from one place to the other would, once its ends had snapped.
    pub fn draw(&mut self, from: Point, to: Point) {
        let edit = self.board.build(self.settings, from, to);
        self.commit(edit, Feedback::Placed(self.settings.material));
    }

    /// Ends any gesture and makes an edit if it is allowed. Says whether the design changed.
    pub(super) fn commit(&mut self, edit: Edit, feedback: Feedback) -> bool {
        self.rest();
        if let Err(error) = self.board.check(&edit) {
            self.feedback.push(Feedback::Refused(error));
            return false;
        }
        if edit.is_empty() {
            return false;
        }
        let clears = edit.added.is_empty() && edit.removed.len() == self.design().beams().len();
        self.history.apply(edit);
        self.follow_history(if clears { Feedback::Cleared } else { feedback });
        true
    }

    /// The same, saying why if there is no edit to make.
    pub(super) fn commit_or(&mut self, edit: Edit, feedback: Feedback, why: NoEffect) -> bool {
        if edit.is_empty() {
            self.explain(why);
        }
        self.commit(edit, feedback)
    }

    pub(super) fn explain(&mut self, why: NoEffect) {
        self.feedback.push(Feedback::NoEffect(why));
    }

    fn follow_history(&mut self, feedback: Feedback) {
        self.board.set_design(self.history.design().clone());
        self.set_selection(self.selection.clone());
        self.revision += 1;
        self.feedback.push(feedback);
    }

    /// Selects at the player's asking.
    pub(super) fn select(&mut self, beams: Vec<Beam>) {
        self.set_selection(beams);
        if !self.selection.is_empty() {
            self.feedback.push(Feedback::Selected);
        }
    }

    /// Selects those of `beams` that are in the design.
    pub(super) fn set_selection(&mut self, mut beams: Vec<Beam>) {
        beams.retain(|beam| self.design().beams().binary_search(beam).is_ok());
        beams.sort_unstable();
        beams.dedup();
        self.selection = beams;
    }

    /// Drops the gesture in progress.
    pub(super) fn rest(&mut self) {
        self.gesture = Gesture::Idle;
        self.pointer = Pointer::default();
        self.preview = Preview::default();
    }
}
