//! What a press, a drag and a release mean to each tool.

use super::{
    Aim, Beam, Drafting, Feedback, NoEffect, Tool,
    board::beam_near,
    edit::Edit,
    gesture::{Gesture, Pointer},
    snap::{GRAB, SWEEP, TAP},
};
use crate::geometry::{Area, DVec2, Point, crossing, distance_to_segment};

fn extent(beams: &[Beam]) -> Area {
    let ends = beams.iter().flat_map(Beam::ends).map(Point::metres);
    Area { min: ends.clone().fold(DVec2::MAX, DVec2::min), max: ends.fold(DVec2::MIN, DVec2::max) }
}

impl Drafting {
    /// Whether there is a gesture for `cancel` to drop.
    pub fn busy(&self) -> bool {
        !matches!(self.gesture, Gesture::Idle)
    }

    /// Whether a gesture stands half-made, and will until the next press.
    pub fn is_waiting(&self) -> bool {
        matches!(
            self.gesture,
            Gesture::Drawing { clicked: true, .. }
                | Gesture::Bending { .. }
                | Gesture::Pasting { .. }
        )
    }

    /// Returns false if there is nothing to take hold of here, so that the drag can pan the view.
    /// If it then proves to be a tap, call [`Self::tap_beside`].
    pub fn press(&mut self, aim: Aim) -> bool {
        let mut first_tap = None;
        match &mut self.gesture {
            _ if self.choosing.is_some() => return false,
            Gesture::Drawing { clicked: true, .. } if !aim.touch => {}
            &mut Gesture::Drawing { from, clicked: true } => {
                let Some(joint) = self.board.grabbed_joint(aim) else { return false };
                (self.gesture, first_tap) =
                    (Gesture::Drawing { from: joint, clicked: false }, Some(from));
            }
            Gesture::Bending { .. } => {}
            Gesture::Pasting { beams, offset, grip } => {
                let (extent, held) = (extent(beams), aim.at - offset.metres());
                let on_it = held.clamp(extent.min, extent.max).distance(held) <= aim.metres(GRAB);
                *grip = Some(if on_it { held } else { extent.centre() });
            }
            _ => {
                self.rest();
                self.gesture = self.begin(aim).unwrap_or(Gesture::Idle);
            }
        }
        if self.busy() {
            self.pointer =
                Pointer { aim: Some(aim), pressed: Some(aim.at), dragged: false, first_tap };
            self.refresh();
        }
        self.busy()
    }

    /// A tap where there was nothing to take hold of ends the beam that another began, or picks a
    /// moving part.
    pub fn tap_beside(&mut self, aim: Aim) {
        match self.tool {
            _ if self.busy() => {
                self.pointer.pressed = Some(aim.at);
                self.release(aim);
            }
            _ if let Some(opening) = self.choosing => self.choose(opening, aim),
            Tool::Build if let Some(part) = self.board.tapped_part(aim) => self.take_in_hand(part),
            Tool::Build if let Some(part) = self.board.labelled_part(aim) => {
                self.take_in_hand(part)
            }
            Tool::Build if self.part_in_hand().is_some() => self.put_down(),
            Tool::Build | Tool::Arc if self.settings.material.is_fitting() => {
                self.explain(NoEffect::BareJoint)
            }
            Tool::Build | Tool::Arc => self.explain(NoEffect::NoJointHere),
            _ => self.explain(self.board.why_no_beam(aim)),
        }
    }

    fn begin(&self, aim: Aim) -> Option<Gesture> {
        let selected = || {
            beam_near(&self.selection, aim.at, aim.metres(GRAB))?;
            self.moving(&self.selection, aim)
        };
        match self.tool {
            Tool::Build | Tool::Arc if self.settings.material.is_fitting() => {
                self.board.grabbed_joint(aim).map(|_| Gesture::Fitting)
            }
            Tool::Build | Tool::Arc => {
                self.board.grabbed_joint(aim).map(|from| Gesture::Drawing { from, clicked: false })
            }
            Tool::Erase => {
                let beams = self.board.tapped_beams(aim).into_iter().collect();
                Some(Gesture::Erasing { beams, swept_to: aim.at })
            }
            Tool::Move => selected().or_else(|| {
                let free = |joint| !self.board.is_fixed(joint);
                match self.board.joint_near(aim.at, aim.metres(GRAB), free) {
                    Some(handle) => Some(Gesture::Moving { joints: vec![handle], handle }),
                    None => self.moving(&[self.board.grabbed_beam(aim)?], aim),
                }
            }),
            Tool::Split => self.board.grabbed_beam(aim).map(|beam| Gesture::Splitting { beam }),
            Tool::Select => selected().or(Some(Gesture::Boxing)),
        }
    }

    fn moving(&self, beams: &[Beam], aim: Aim) -> Option<Gesture> {
        let joints = self.board.free_joints(beams);
        let distance = |joint: &Point| joint.metres().distance(aim.at);
        let handle =
            *joints.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        Some(Gesture::Moving { joints, handle })
    }

    pub fn drag(&mut self, aim: Aim) {
        let Some(pressed) = self.pointer.pressed else { return };
        self.pointer.aim = Some(aim);
        self.pointer.dragged |= pressed.distance(aim.at) > aim.metres(TAP);
        if let Gesture::Erasing { beams, swept_to } = &mut self.gesture
            && self.pointer.dragged
        {
            let path = (std::mem::replace(swept_to, aim.at), aim.at);
            beams.extend(self.board.design().beams().iter().filter(|beam| {
                let (a, b) = (beam.a.metres(), beam.b.metres());
                crossing(path, (a, b)).is_some()
                    || distance_to_segment(a, b, aim.at) <= aim.metres(SWEEP)
            }));
        }
        self.refresh();
    }

    /// The mouse moved with no button down.
    pub fn hover(&mut self, aim: Aim) {
        if self.pointer.pressed.is_none() {
            self.pointer.aim = Some(aim);
            if let Gesture::Pasting { beams, grip, .. } = &mut self.gesture {
                *grip = Some(extent(beams).centre());
            }
            self.refresh();
        }
    }

    pub fn release(&mut self, aim: Aim) {
        if self.pointer.pressed.is_none() {
            return;
        }
        self.drag(aim);
        let tapped = !self.pointer.dragged;
        if let Some(from) = self.pointer.first_tap.filter(|_| tapped) {
            self.gesture = Gesture::Drawing { from, clicked: true };
            self.refresh();
        }
        let cursor = self.preview.cursor.map(Point::nearest);
        let edit =
            Edit { removed: self.preview.removed.clone(), added: self.preview.added.clone() };
        let placed = Feedback::Placed(self.settings.material);
        match self.gesture.clone() {
            Gesture::Drawing { from, clicked: false } if tapped => {
                match self.board.tapped_part(aim).filter(|_| self.tool == Tool::Build) {
                    Some(part) => self.take_in_hand(part),
                    None => self.await_press(Gesture::Drawing { from, clicked: true }),
                }
            }
            Gesture::Drawing { from, .. } if cursor == Some(from) => self.rest(),
            Gesture::Drawing { from, .. } if self.tool == Tool::Arc => {
                self.await_press(Gesture::Bending { ends: [from, cursor.unwrap_or(from)] });
            }
            Gesture::Drawing { from, .. } => {
                self.finish(edit, placed);
                self.in_hand = cursor.map(|to| [from, to]);
                self.in_hand = self.part_in_hand().map(|part| part.ends());
            }
            Gesture::Bending { .. } => self.finish(edit, placed),
            Gesture::Fitting => self.finish_fitting(cursor, edit),
            Gesture::Erasing { .. } => {
                self.commit_or(edit, Feedback::Erased, self.board.why_no_beam(aim));
            }
            Gesture::Splitting { .. } => self.finish(edit, Feedback::Split),
            Gesture::Moving { .. } | Gesture::Boxing if tapped && self.tool == Tool::Select => {
                self.rest();
                self.toggle(self.board.grabbed_beam(aim));
            }
            Gesture::Moving { joints, handle } => {
                let moved = self.movement(&joints, handle, cursor.unwrap_or(handle));
                let selection = self.selection.iter().map(|beam| beam.mapped(&moved)).collect();
                drop(moved);
                if self.commit(edit, Feedback::Moved) {
                    self.set_selection(selection);
                }
            }
            Gesture::Boxing => {
                let area = self.preview.marquee.unwrap_or_default();
                let inside = |beam: &&Beam| area.contains(beam.middle());
                self.rest();
                self.select(self.design().beams().iter().filter(inside).copied().collect());
            }
            Gesture::Pasting { beams, offset, .. } => match self.preview.error {
                Some(error) => {
                    self.feedback.push(Feedback::Refused(error));
                    self.await_press(Gesture::Pasting { beams, offset, grip: None });
                }
                None => {
                    self.commit(edit, Feedback::Placed(beams[0].material));
                    self.set_selection(beams.iter().map(|beam| beam.shifted(offset)).collect());
                }
            },
            Gesture::Idle => self.rest(),
        }
    }

    /// Abandons the gesture, leaving the design as it was. If a pointer is down on a floating paste
    /// or a half-made arc, those stay, so that a second finger can pan and zoom on the way.
    pub fn cancel(&mut self) {
        match self.gesture.clone() {
            _ if self.pointer.pressed.is_none() => self.rest(),
            Gesture::Pasting { beams, offset, .. } => {
                self.await_press(Gesture::Pasting { beams, offset, grip: None });
            }
            bending @ Gesture::Bending { .. } => self.await_press(bending),
            _ => self.rest(),
        }
    }

    /// Drops the gesture, even one that is waiting.
    pub fn abandon(&mut self) {
        self.rest();
    }

    fn await_press(&mut self, gesture: Gesture) {
        self.rest();
        self.gesture = gesture;
        self.refresh();
    }

    fn finish(&mut self, edit: Edit, feedback: Feedback) {
        match self.preview.error {
            Some(error) => {
                self.rest();
                self.feedback.push(Feedback::Refused(error));
            }
            None => _ = self.commit(edit, feedback),
        }
    }

    /// A tap adds a beam to the selection or takes it out; one on nothing clears it.
    fn toggle(&mut self, tapped: Option<Beam>) {
        let mut beams = std::mem::take(&mut self.selection);
        if let Some(beam) = tapped {
            match beams.binary_search(&beam) {
                Ok(index) => _ = beams.remove(index),
                Err(_) => beams.push(beam),
            }
            self.select(beams);
        }
    }
}
