//! Moving parts on the drafting board: fitting them, taking one in hand, and setting it.

use super::{
    Aim, Beam, Drafting, Feedback, NoEffect,
    board::{Board, beam_near, nearest},
    edit::Edit,
    plans::ToolSettings,
    snap::GRAB,
};
use crate::{geometry::Point, material::Material};

/// How far from a part's middle its label ends, in dp.
const LABEL_REACH: f64 = 68.0;

impl Board {
    /// Puts the fitting in hand on a joint, and on its twin. One that is already there stays as set.
    pub fn fit(&self, settings: ToolSettings, joint: Point) -> Edit {
        let twin = settings.mirror.map(|mirror| mirror.point(joint));
        let joints = [joint].into_iter().chain(twin).filter(|&joint| {
            let known = self.design().between(joint, joint);
            known.is_none_or(|known| known.material != settings.material)
                && !(settings.material == Material::Ballast
                    && self.level.anchors().contains(&joint))
        });
        self.edit(&[], joints.map(|joint| Beam::new(joint, joint, settings.material)).collect())
    }

    fn part_near(&self, aim: Aim, wanted: impl Fn(Material) -> bool) -> Option<Beam> {
        let parts = self.design().beams().iter().filter(|beam| wanted(beam.material));
        beam_near(parts, aim.at, aim.metres(GRAB))
    }

    /// The ram, winch or spring that a tap means, unless it is nearer to a joint than to its middle.
    pub fn tapped_part(&self, aim: Aim) -> Option<Beam> {
        let part = self.part_near(aim, |it| it.is_moving_part() && !it.is_fitting())?;
        let joint = self.grabbed_joint(aim).map(|joint| joint.metres().distance(aim.at));
        joint.is_none_or(|away| part.middle().distance(aim.at) < away).then_some(part)
    }

    /// The part whose setting is written where this tap fell.
    pub fn labelled_part(&self, aim: Aim) -> Option<Beam> {
        let parts = self.design().beams().iter().filter(|it| it.material.adjustment().is_some());
        let parts = parts.map(|&part| (part.middle().distance(aim.at), part));
        nearest(parts, aim.metres_per_dp * LABEL_REACH)
    }
}

impl Drafting {
    /// The moving part that was last drawn or tapped, which can be set.
    pub fn part_in_hand(&self) -> Option<Beam> {
        let [a, b] = self.in_hand?;
        self.design().between(a, b).filter(|beam| beam.material.is_moving_part())
    }

    pub fn put_down(&mut self) {
        self.in_hand = None;
    }

    pub(super) fn take_in_hand(&mut self, part: Beam) {
        self.rest();
        self.in_hand = Some(part.ends());
        self.feedback.push(Feedback::Selected);
    }

    /// Takes the next moving part in hand, for a player with no pointer.
    pub fn take_next_part(&mut self) {
        let parts = || self.design().beams().iter().filter(|it| it.material.is_moving_part());
        match parts().find(|part| Some(part.ends()) > self.in_hand).or(parts().next()) {
            Some(&part) => self.take_in_hand(part),
            None => self.explain(NoEffect::NoPartInHand),
        }
    }

    /// Sets the part in hand, and its twin, as near to `amount` as it goes. One Undo takes back a
    /// whole series of these.
    pub fn adjust(&mut self, amount: f64) {
        let Some((part, range)) =
            self.part_in_hand().and_then(|it| Some((it, it.material.adjustment()?)))
        else {
            return self.explain(NoEffect::NoPartInHand);
        };
        let steps =
            (amount.clamp(range.least.into(), range.most.into()) / f64::from(range.step)).round();
        let amount = steps as i16 * range.step;
        if amount == part.setting.amount {
            return;
        }
        let twin = self.settings.mirror.map(|mirror| mirror.beam(part));
        let twin = twin.and_then(|twin| self.design().between(twin.a, twin.b));
        let parts = [part].into_iter().chain(twin.filter(|twin| twin.material == part.material));
        let edit = self.board.edit(&[], parts.map(|part| part.set_to(amount)).collect());
        let continues = self.adjusted == Some((part.ends(), self.revision()));
        if self.commit(edit, Feedback::Adjusted) {
            let is_undoable = !continues || self.history.merge_last_two();
            self.adjusted = is_undoable.then_some((part.ends(), self.revision()));
        }
    }

    /// Sets it so many steps on.
    pub fn nudge(&mut self, steps: i16) {
        let amount = self
            .part_in_hand()
            .and_then(|part| Some(part.setting.amount + steps * part.material.adjustment()?.step));
        self.adjust(amount.unwrap_or(0).into());
    }

    /// The opening whose parts are being chosen, by its place among the level's.
    pub fn choosing(&self) -> Option<usize> {
        self.choosing
    }

    /// Until it is `None` again, a tap on a ram, a winch or a latch says whether this opening works it.
    pub fn set_choosing(&mut self, opening: Option<usize>) {
        self.rest();
        (self.choosing, self.in_hand) = (opening, None);
    }

    pub(super) fn choose(&mut self, opening: usize, aim: Aim) {
        let Some(mut part) = self.board.part_near(aim, Material::opens) else {
            return self.explain(NoEffect::NoPartHere);
        };
        part.setting.rests ^= 1 << opening;
        self.commit(self.board.edit(&[], vec![part]), Feedback::Adjusted);
    }

    /// Ends a press with a fitting in hand.
    pub(super) fn finish_fitting(&mut self, joint: Option<Point>, edit: Edit) {
        let material = self.settings.material;
        let Some(joint) = joint else { return self.rest() };
        match self.design().between(joint, joint).filter(|known| known.material == material) {
            Some(known) => self.take_in_hand(known),
            None => {
                let on_anchor = self.board.level.anchors().contains(&joint);
                let why = match material {
                    _ if self.board.prebuilt.between(joint, joint).is_some() => NoEffect::Fixed,
                    Material::Ballast if on_anchor => NoEffect::BallastOnAnchor,
                    _ => NoEffect::BareJoint,
                };
                if self.commit_or(edit, Feedback::Placed(material), why) {
                    self.in_hand = Some([joint; 2]);
                }
            }
        }
    }
}
