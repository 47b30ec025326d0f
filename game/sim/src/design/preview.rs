//! Works out what letting go would do. A release then does exactly what was shown.

use super::{
    Aim, Beam, DesignError, Drafting, Preview, Tool,
    edit::Edit,
    gesture::Gesture,
    shapes,
    snap::{self, GRAB, MAGNET, TAP},
};
use crate::{
    geometry::{Area, DVec2, Point},
    material::Material,
};

/// An arc's bulge until the player sets it, as a share of its chord.
const FIRST_BULGE: f64 = 0.2;

fn in_one_piece(at: Point) -> Preview {
    Preview { error: Some(DesignError::OnePiece), cursor: Some(at.metres()), ..Preview::default() }
}

impl Drafting {
    pub(super) fn refresh(&mut self) {
        self.follow_with_paste();
        let aim = self.pointer.aim;
        self.preview = match (&self.gesture, aim) {
            (Gesture::Drawing { from, clicked }, _) if self.settings.material == Material::Guy => {
                self.guying(*from, aim.filter(|_| *clicked || self.pointer.dragged))
            }
            (Gesture::Drawing { from, clicked }, _) => {
                let aim = aim.filter(|_| *clicked || self.pointer.dragged);
                let (to, origin) = aim.map_or((*from, None), |aim| self.far_end(*from, aim));
                let guide = origin.map(|origin| [origin, to.metres()]);
                Preview { guide, ..self.drawing(*from, to) }
            }
            (Gesture::Bending { ends }, _) => self.bending(*ends, aim),
            (Gesture::Fitting, Some(aim)) => self.fitting(aim),
            (Gesture::Erasing { beams, .. }, _) => {
                self.show(self.board.erase(self.settings, &Vec::from_iter(beams.clone())), None)
            }
            (Gesture::Moving { joints, handle }, Some(aim)) => {
                let moved = self.movement(joints, *handle, self.destination(joints, *handle, aim));
                self.show(self.board.shift(&moved), Some(moved(*handle)))
            }
            (Gesture::Splitting { beam }, Some(aim)) => self.splitting(*beam, aim),
            (Gesture::Boxing, Some(aim)) => {
                let corner = self.pointer.pressed.filter(|_| self.pointer.dragged);
                let marquee = corner.map(|corner| Area::between(corner, aim.at));
                Preview { marquee, ..Preview::default() }
            }
            (Gesture::Pasting { beams, offset, .. }, _) => {
                let beams = Vec::from_iter(beams.iter().map(|beam| beam.shifted(*offset)));
                self.show_new(self.board.stamp(self.settings, &[], &beams), None)
            }
            (Gesture::Idle, Some(aim)) => self.hovering(aim),
            (_, None) => Preview::default(),
        };
    }

    fn show(&self, edit: Edit, cursor: Option<Point>) -> Preview {
        Preview {
            error: self.board.check(&edit).err(),
            cost: edit.cost(self.design()),
            cursor: cursor.map(Point::metres),
            added: edit.added,
            removed: edit.removed,
            ..Preview::default()
        }
    }

    /// Shows an edit that is meant to build something, so that one which would not is a duplicate.
    pub(super) fn show_new(&self, edit: Edit, cursor: Option<Point>) -> Preview {
        let duplicate = edit.is_empty().then_some(DesignError::Duplicate);
        let preview = self.show(edit, cursor);
        Preview { error: preview.error.or(duplicate), ..preview }
    }

    fn fitting(&self, aim: Aim) -> Preview {
        let joint = self.board.grabbed_joint(aim);
        self.show(joint.map(|it| self.board.fit(self.settings, it)).unwrap_or_default(), joint)
    }

    fn hovering(&self, aim: Aim) -> Preview {
        match self.tool {
            _ if self.choosing.is_some() => Preview::default(),
            Tool::Build | Tool::Arc if self.settings.material.is_fitting() => self.fitting(aim),
            Tool::Build | Tool::Arc => self.show(Edit::default(), self.board.grabbed_joint(aim)),
            Tool::Move => {
                let joint = self.board.grabbed_joint(aim);
                self.show(Edit::default(), joint.filter(|&joint| !self.board.is_fixed(joint)))
            }
            Tool::Erase => {
                self.show(self.board.erase(self.settings, &self.board.tapped_beams(aim)), None)
            }
            Tool::Split => {
                let beam = self.board.grabbed_beam(aim);
                beam.map(|beam| self.splitting(beam, aim)).unwrap_or_default()
            }
            Tool::Select => Preview::default(),
        }
    }

    /// Where something dragged to `place` settles if no joint draws it in.
    fn settle(&self, aim: Aim, place: DVec2) -> Point {
        match self.settings.grid {
            true => snap::grid_point(aim, place, self.preview.cursor),
            false => Point::nearest(place),
        }
    }

    /// Where a beam ends and, if a line drew it in, where that comes from.
    fn far_end(&self, from: Point, aim: Aim) -> (Point, Option<DVec2>) {
        let away = |point: Point| point.metres().distance(aim.at);
        let nearer = |point: Point| away(point) < away(from);
        let goal = self.goal.filter(|&goal| away(goal) <= aim.metres(GRAB) && nearer(goal));
        let guides = self.guides.iter().copied();
        let joints = guides
            .filter(|&guide| away(guide) <= aim.metres(MAGNET) && nearer(guide))
            .chain(self.board.magnet(aim, aim.at, nearer));
        if let Some(joint) = goal.or(joints.min_by(|a, b| away(*a).total_cmp(&away(*b)))) {
            return (joint, None);
        }
        let is_road = self.settings.material.properties().carries_wheels;
        let is_meant = |&edge: &Point| away(edge) <= aim.metres(MAGNET) && nearer(edge);
        if is_road
            && !aim.is_dead_on()
            && let Some(edge) = self.board.level.bare_edges().into_iter().find(is_meant)
        {
            return (edge, None);
        }
        // Coming back to the start is how a player thinks better of a beam.
        if away(from) <= aim.metres(TAP) {
            return (from, None);
        }
        let line = self.board.on_line(aim, from, self.settings.material);
        let (to, origin) = line.filter(|_| self.settings.grid).unzip();
        let to = to.unwrap_or_else(|| self.settle(aim, aim.at));
        let Some(split) = self.board.onto_beam(to) else { return (to, origin) };
        // A split is seldom meant so near a joint, and may spend a piece.
        let joint =
            self.board.grabbed_joint(aim).filter(|&joint| nearer(joint) && !aim.is_dead_on());
        joint.map_or((split, origin), |joint| (joint, None))
    }

    fn drawing(&self, from: Point, to: Point) -> Preview {
        let line = Beam::new(from, to, self.settings.material);
        let reach = (from.metres(), self.settings.material.properties().longest);
        let preview = match self.tool {
            _ if from == to => self.show(Edit::default(), Some(to)),
            Tool::Arc => Preview { cursor: Some(to.metres()), ..self.bending([from, to], None) },
            _ => self.show_new(self.board.build(self.settings, from, to), Some(to)),
        };
        let reach = (self.tool == Tool::Build).then_some(reach);
        Preview { length: line.length(), reach, ..preview }
    }

    fn bending(&self, [from, to]: [Point; 2], aim: Option<Aim>) -> Preview {
        if self.settings.material.is_one_piece() {
            return in_one_piece(to);
        }
        let (middle, rising) = (from.metres().midpoint(to.metres()), shapes::rising(from, to));
        let hangs = self.settings.material.properties().tension_only;
        let first = from.metres().distance(to.metres()) * FIRST_BULGE;
        let bulge = match aim {
            Some(aim) => (aim.at - middle).dot(rising),
            None if hangs => -first,
            None => first,
        };
        let bulge = if self.settings.grid { snap::to_grid(bulge) } else { bulge };
        let crown = Point::nearest(middle + rising * bulge);
        let preview = self.show_new(self.board.arc(self.settings, [from, to], bulge), Some(crown));
        Preview { length: bulge.abs(), ..preview }
    }

    fn splitting(&self, beam: Beam, aim: Aim) -> Preview {
        match snap::along(beam, aim.at, self.settings.grid) {
            _ if beam.material.is_one_piece() => in_one_piece(Point::nearest(beam.middle())),
            Some(at) => self.show(self.board.split(self.settings, beam, at), Some(at)),
            None => Preview { error: Some(DesignError::TooShort), ..Preview::default() },
        }
    }

    /// Where the dragged joint goes. It keeps its distance from the finger, so it never jumps.
    fn destination(&self, joints: &[Point], handle: Point, aim: Aim) -> Point {
        let Some(pressed) = self.pointer.pressed.filter(|_| self.pointer.dragged) else {
            return handle;
        };
        let place = handle.metres() + aim.at - pressed;
        // Landing on a joint merges the two, so it takes a nearer approach than a beam's end does.
        let close = |joint: Point| joint.metres().distance(place) <= aim.metres(TAP);
        let other = |joint| joints.binary_search(&joint).is_err() && close(joint);
        self.board.magnet(aim, place, other).unwrap_or_else(|| self.settle(aim, place))
    }

    /// Where each joint goes when `joints` move with `handle` to `to`, and their twins the other way.
    pub(super) fn movement<'a>(
        &'a self,
        joints: &'a [Point],
        handle: Point,
        to: Point,
    ) -> impl Fn(Point) -> Point + 'a {
        let held = |joint: Point| joints.binary_search(&joint).is_ok();
        let mut shift = handle.offset_to(to);
        if self.settings.mirror.is_some_and(|mirror| joints.iter().any(|&j| held(mirror.point(j))))
        {
            // A joint on the mirror's line, or a pair of twins, stays symmetrical only by going
            // straight up or down.
            shift.x = 0;
        }
        move |joint| match self.settings.mirror {
            _ if held(joint) => joint.shifted(shift),
            Some(mirror) if held(mirror.point(joint)) && !self.board.is_fixed(joint) => {
                mirror.point(mirror.point(joint).shifted(shift))
            }
            _ => joint,
        }
    }

    fn follow_with_paste(&mut self) {
        let (Gesture::Pasting { beams, offset, grip: Some(grip) }, Some(aim)) =
            (&mut self.gesture, self.pointer.aim)
        else {
            return;
        };
        let wanted = aim.at - *grip;
        let rough = match self.settings.grid {
            true => snap::grid_point(aim, wanted, Some(offset.metres())),
            false => Point::nearest(wanted),
        };
        let joints = beams.iter().flat_map(Beam::ends).map(|joint| joint.shifted(rough));
        *offset = rough.shifted(self.board.docking(aim, joints).unwrap_or_default());
    }
}
