//! Drawing guys, which run from a joint or an anchor up to a floor.

use super::{
    Aim, Beam, DesignError, Drafting, Preview,
    board::{Board, nearest},
    edit::Edit,
    plans::ToolSettings,
    snap::{GRAB, TAP},
};
use crate::{geometry::Point, material::Material};

impl Board {
    pub fn is_eyelet(&self, point: Point) -> bool {
        self.eyelets.binary_search(&point).is_ok()
    }

    pub fn check_guy(&self, guy: &Beam) -> Result<(), DesignError> {
        self.is_eyelet(guy.foot_and_eyelet()[1]).then_some(()).ok_or(DesignError::NoFloor)
    }

    fn is_foothold(&self, point: Point) -> bool {
        !self.is_eyelet(point) && self.joints().binary_search(&point).is_ok()
    }

    /// The guy, and its twin if the mirror is on and the site has a place for one.
    fn guys(&self, settings: ToolSettings, guy: Beam) -> Vec<Beam> {
        let fits = |twin: &Beam| {
            self.is_foothold(twin.foot_and_eyelet()[0]) && self.check_beams(&[*twin]).is_ok()
        };
        let twin = settings.mirror.map(|mirror| mirror.beam(guy)).filter(fits);
        twin.into_iter().chain([guy]).collect()
    }

    fn hung(&self) -> impl Iterator<Item = Beam> {
        self.design().beams().iter().copied().filter(Beam::is_guy)
    }

    /// Hangs these guys. If there are too few pieces for that, they replace those on their feet.
    fn hang(&self, guys: Vec<Beam>) -> Edit {
        let foot = |guy: &Beam| guy.foot_and_eyelet()[0];
        let shares_a_foot = |old: &Beam| guys.iter().any(|new| foot(new) == foot(old));
        let old = Vec::from_iter(self.hung().filter(shares_a_foot));
        let adding = self.edit(&[], guys.clone());
        match self.check(&adding) {
            Err(DesignError::OutOfPieces(_)) => self.edit(&old, guys),
            _ => adding,
        }
    }

    /// Takes every guy on one floor to another.
    fn rehang(&self, from: Point, to: Point) -> Edit {
        let old = Vec::from_iter(self.hung().filter(|guy| guy.foot_and_eyelet()[1] == from));
        let moved = |guy: &Beam| Beam::new(guy.foot_and_eyelet()[0], to, Material::Guy);
        self.edit(&old, old.iter().map(moved).collect())
    }
}

impl Drafting {
    /// Lets guys go up to this many floors.
    pub fn set_floors(&mut self, floors: u32) {
        let site = self.board.level.skyspan();
        let eyelets = (0..floors).filter_map(|floor| Some(site?.eyelet(floor)));
        self.board.eyelets = eyelets.collect();
        self.board.set_guying(self.settings.material == Material::Guy);
    }

    /// A guy drawn upward goes to the nearest floor however wide of it the pointer is, as nothing
    /// else can be meant.
    pub(super) fn guying(&self, from: Point, aim: Option<Aim>) -> Preview {
        let Some(aim) = aim.filter(|aim| aim.at.distance(from.metres()) > aim.metres(TAP)) else {
            return Preview { cursor: Some(from.metres()), ..Preview::default() };
        };
        let (to, missing) = if self.board.is_eyelet(from) {
            let is_guyed = self.board.hung().any(|guy| guy.foot_and_eyelet()[1] == from);
            let wanted = |joint| !self.board.is_eyelet(joint) || (is_guyed && joint != from);
            (self.board.joint_near(aim.at, 2.0 * aim.metres(GRAB), wanted), DesignError::NoFoothold)
        } else {
            let eyelets = self.board.eyelets.iter().map(|&it| (it.metres().distance(aim.at), it));
            (nearest(eyelets, f64::INFINITY), DesignError::NoFloor)
        };
        let guy = Beam::new(from, to.unwrap_or(Point::nearest(aim.at)), Material::Guy);
        let preview = match to {
            Some(floor) if self.board.is_eyelet(from) && self.board.is_eyelet(floor) => {
                self.show_new(self.board.rehang(from, floor), to)
            }
            Some(_) => self.show_new(self.board.hang(self.board.guys(self.settings, guy)), to),
            None => Preview {
                added: vec![guy],
                error: Some(missing),
                cursor: Some(aim.at),
                ..Preview::default()
            },
        };
        Preview { length: guy.length(), ..preview }
    }
}
