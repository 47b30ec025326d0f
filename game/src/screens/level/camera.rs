//! Where the camera looks. It never touches the simulation.

use crate::{input::Key, ui::Metrics};
use glam::{DVec2, Vec2};
use paint::{Camera, Rect};
use sim::{
    design::Design,
    geometry::{Area, Point, Pose},
    level::{Kind, Level},
    material::Material,
    tower::Tower,
};

/// How quickly the camera closes on where it should be, per second: in play, and pulling back.
const EASE: (f64, f64) = (5.0, 1.8);
/// How far down the view the top of the tower is held, and how far it is let down to fit the crane.
const TOP_DOWN: (f64, f64) = (0.4, 0.52);
/// The height that the crane keeps on the shortest screens, in dp.
const LEAST_SWING_ROOM: f64 = 170.0;
/// How far a Skyspan's view pulls back, as a share of a tower's, to keep the bridge in it.
const SKYSPAN_ZOOM: f64 = 0.7;
/// The widest swing as a share of the rope, with some to spare.
const SWING: f64 = 0.62;
/// The closest zoom, in dp per metre, and the farthest as a share of the fitted one.
const CLOSEST: f64 = 160.0;
const FARTHEST: f64 = 0.5;
const KEY_ZOOM: f32 = 1.2;
/// The least dp to a metre at which a thumb can build.
const WORKING_SCALE: f64 = 26.0;

/// The place in the middle of the screen, and the dp that a metre takes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Look {
    centre: DVec2,
    scale: f64,
}

impl Look {
    /// Shows `place` at `at`.
    fn pinning(place: DVec2, at: Vec2, scale: f64, screen: Rect) -> Self {
        Self { centre: place - upright(at - screen.centre()) / scale, scale }
    }

    fn fitting(area: Area, room: Rect, screen: Rect) -> Self {
        let scale = (room.size().as_dvec2() / area.size().max(DVec2::ONE)).min_element();
        Self::pinning(area.centre(), room.centre(), scale.min(CLOSEST), screen)
    }
}

/// The anchors, but for those out beyond the traffic on a level with guys, which are for them.
fn bridge_anchors(level: &Level) -> impl Iterator<Item = Point> {
    let has_guys = level.supplies_material(Material::Guy);
    let ends = || level.traffic().iter().flat_map(|trip| [trip.start.x, trip.flag.x]);
    let is_between = move |x: f64| ends().any(|end| end < x) && ends().any(|end| end > x);
    let all = !has_guys || level.traffic().is_empty();
    level.anchors().iter().copied().filter(move |anchor| all || is_between(anchor.metres().x))
}

/// The tower and every anchor, for hanging guys.
pub fn guying(level: &Level, tower: &Tower) -> Area {
    let anchors = level.anchors().iter().map(|anchor| anchor.metres());
    let top = Area::between(tower.still_top(), tower.still_top());
    let area = anchors.fold(top, Area::including);
    // Buttons float along the foot of the view, and must not cover an anchor.
    let below = (0.2 * area.size().y).max(2.0);
    Area { min: area.min - DVec2::new(2.0, below), max: area.max + 2.0 }
}

/// The frame, cut down to the width of the anchors and of the author's bridge.
pub fn gap(level: &Level, solution: &Design) -> Area {
    const MARGIN: f64 = 1.5;
    let anchors = bridge_anchors(level);
    let joints = anchors.chain(solution.beams().iter().flat_map(|beam| [beam.a, beam.b]));
    let across: Vec<_> = joints.map(|joint| joint.metres().x).collect();
    let mut gap = level.frame;
    if !solution.beams().is_empty() {
        gap.min.x = across.iter().copied().fold(f64::MAX, f64::min) - MARGIN;
        gap.max.x = across.iter().copied().fold(f64::MIN, f64::max) + MARGIN;
    }
    gap
}

/// What the first view shows: every vehicle, flag and anchor, and the author's frame. An upright
/// screen has no width to spare for the sides of that.
pub fn site(level: &Level, metrics: Metrics) -> Area {
    /// Around an anchor, and from the foot of a flag to the far corner of its cloth, in metres.
    const ANCHOR: DVec2 = DVec2::splat(1.0);
    const FLAG: DVec2 = DVec2::new(1.4, 2.6);
    let anchors = level.anchors().iter().map(|anchor| (anchor.metres(), ANCHOR));
    let trips = level.traffic().iter().flat_map(|trip| {
        let body = trip.vehicle.properties().body;
        [(trip.start, DVec2::new(body.length / 2.0 + 0.2, body.height)), (trip.flag, FLAG)]
    });
    let corners = anchors.chain(trips).flat_map(|(at, reach)| [at - reach, at + reach]);
    let mut frame = level.frame;
    if metrics.narrow() && !level.anchors().is_empty() {
        (frame.min.x, frame.max.x) = (f64::MAX, f64::MIN);
    }
    corners.fold(frame, Area::including)
}

/// Whether the whole site is too small on an upright screen to build on.
pub fn is_cramped(level: &Level, metrics: Metrics) -> bool {
    metrics.narrow()
        && f64::from(metrics.safe.size().x) / site(level, metrics).size().x < WORKING_SCALE
}

fn upright(offset: Vec2) -> DVec2 {
    DVec2::new(offset.x.into(), (-offset.y).into())
}

pub enum Subject<'a> {
    /// All of the site. The player can pan and zoom away from it.
    Site,
    /// The same for any part of it.
    Area(Area),
    /// A crash, wherever the player was looking.
    Close(Area),
    /// Whatever it shows now, because a finger is drawing on it.
    Held,
    /// The top of a tower that is rising.
    Top(&'a Tower),
    /// All of a tower, and any floors that have fallen from it.
    Building(&'a Tower, &'a [(u32, Pose)]),
}

#[derive(Default)]
pub struct LevelCamera {
    now: Option<(Look, Metrics)>,
    /// Where the player has panned and zoomed to, if they have.
    chosen: Option<Look>,
    /// Where they were building, while a run has the whole site in view.
    working: Option<Look>,
    fitted_scale: f64,
    /// Whether it last followed the site.
    on_site: bool,
    room: Rect,
}

impl LevelCamera {
    /// Eases toward the right view of its subject within `room`, the part of the screen left clear.
    pub fn follow(
        &mut self,
        level: &Level,
        subject: Subject,
        metrics: Metrics,
        room: Rect,
        seconds: f64,
    ) {
        let room = Rect { max: room.max.max(room.min + 1.0), ..room };
        let resized = self.now.is_none_or(|(_, was)| was.screen != metrics.screen);
        if resized {
            (self.chosen, self.working) = (None, None);
        }
        (self.room, self.on_site) = (room, matches!(subject, Subject::Site));
        let (wanted, ease) = match subject {
            Subject::Building(tower, rubble) => {
                (Look::fitting(whole(level, tower, rubble), room, metrics.screen), EASE.1)
            }
            Subject::Top(tower) => (stacking(level, tower, room, metrics.screen), EASE.0),
            Subject::Close(area) => (Look::fitting(area, room, metrics.screen), EASE.0),
            Subject::Held if !resized => return,
            Subject::Site | Subject::Area(_) | Subject::Held => {
                let area =
                    if let Subject::Area(area) = subject { area } else { site(level, metrics) };
                let fitted = Look::fitting(area, room, metrics.screen);
                self.fitted_scale = fitted.scale;
                (self.chosen.unwrap_or(fitted), EASE.0)
            }
        };
        let look = match self.now {
            Some((now, _)) if !resized => {
                let share = 1.0 - (-ease * seconds).exp();
                // Easing the size of the view, not the scale, keeps a pull-back on its subject.
                let span = 1.0 / now.scale + (1.0 / wanted.scale - 1.0 / now.scale) * share;
                Look { centre: now.centre.lerp(wanted.centre, share), scale: 1.0 / span }
            }
            _ => wanted,
        };
        self.now = Some((look, metrics));
    }

    /// Pans and zooms so that what was under `from` is under `to`.
    pub fn look(&mut self, from: Vec2, to: Vec2, zoom: f32, level: &Level) {
        let place = self.to_world(from);
        let Some((now, metrics)) = &mut self.now else { return };
        let scale = (now.scale * f64::from(zoom)).max(self.fitted_scale * FARTHEST).min(CLOSEST);
        let bounds = level.bounds();
        *now = Look::pinning(place, to, scale, metrics.screen);
        now.centre = now.centre.clamp(bounds.min, bounds.max);
        self.chosen = Some(*now);
    }

    /// Zooms about a place, or the middle of the view, if that is what the key does.
    pub fn zoom_key(&mut self, key: Key, about: Option<DVec2>, level: &Level) -> Option<()> {
        let zoom = match key {
            Key::Char('+' | '=') => KEY_ZOOM,
            Key::Char('-') => 1.0 / KEY_ZOOM,
            Key::Char('0') => {
                self.fit();
                return Some(());
            }
            _ => return None,
        };
        let about = self.to_screen(about.unwrap_or(self.camera().centre));
        self.look(about, about, zoom, level);
        Some(())
    }

    /// Whether the level has been shown yet. Until then a place on the screen means nothing.
    pub fn is_ready(&self) -> bool {
        self.now.is_some()
    }

    pub fn is_on_site(&self) -> bool {
        self.on_site
    }

    pub fn fit(&mut self) {
        self.chosen = None;
    }

    pub fn is_fitted(&self) -> bool {
        self.chosen.is_none()
    }

    /// Whether it is, or is about to be, close enough to build.
    pub fn is_close(&self) -> bool {
        self.chosen.is_some_and(|look| look.scale >= WORKING_SCALE)
    }

    pub fn zoom_to(&mut self, area: Area) {
        self.chosen = self.now.map(|(_, metrics)| Look::fitting(area, self.room, metrics.screen));
    }

    /// Comes close enough to build, on the middle of `gap`.
    pub fn zoom_to_work(&mut self, gap: Area) {
        let Some((_, metrics)) = self.now else { return };
        let scale = Look::fitting(gap, self.room, metrics.screen).scale.max(WORKING_SCALE);
        self.chosen = Some(Look::pinning(gap.centre(), self.room.centre(), scale, metrics.screen));
    }

    /// Goes along to `x`, as close as it was.
    pub fn slide_to(&mut self, x: f64) {
        self.chosen.iter_mut().for_each(|look| look.centre.x = x);
    }

    /// Shows all of a run, and afterwards goes back to the work.
    pub fn stand_back(&mut self) {
        self.working = self.chosen.take();
    }

    pub fn come_back(&mut self) {
        self.chosen = self.working.take().or(self.chosen);
    }

    /// The part of the screen that the widgets leave clear, in dp.
    pub fn room(&self) -> Rect {
        self.room
    }

    pub fn camera(&self) -> Camera {
        let (centre, scale, viewport, density) = match self.now {
            Some((look, metrics)) => (look.centre, look.scale, metrics.pixels(), metrics.unit),
            None => (DVec2::ZERO, 1.0, Vec2::ONE, 1.0),
        };
        Camera { centre, pixels_per_metre: scale * f64::from(density), viewport, density }
    }

    /// From dp.
    pub fn to_world(&self, at: Vec2) -> DVec2 {
        let camera = self.camera();
        camera.to_world(at * camera.density)
    }

    /// To dp.
    pub fn to_screen(&self, place: DVec2) -> Vec2 {
        let camera = self.camera();
        camera.to_screen(place) / camera.density
    }

    pub fn metres_per_dp(&self) -> f64 {
        self.now.map_or(1.0, |(look, _)| 1.0 / look.scale)
    }
}

/// Holds the top of the tower part-way down the view, with the whole swing in sight above it.
fn stacking(level: &Level, tower: &Tower, room: Rect, screen: Rect) -> Look {
    let site = tower.site();
    let (room_top, height) = (f64::from(room.min.y), f64::from(screen.size().y));
    let headroom = tower.pivot(1.0).y - tower.top() + 0.35 * site.floor_width;
    let breadth = 2.0 * (site.rope * SWING + site.trolley + site.floor_width);
    let above = (height * TOP_DOWN.1 - room_top).max(LEAST_SWING_ROOM);
    let mut scale = (f64::from(screen.size().x) / breadth).min(above / headroom);
    let floor = f64::from(room.max.y);
    // The ground, or in Skyspan the underside of the bridge, is kept in view while that is easy.
    let mut foot = site.base.y - 1.6 * site.floor_width;
    if level.kind() == Kind::Skyspan {
        foot = foot.min(level.frame.min.y.midpoint(site.base.y));
        let all = (floor - room_top) / (tower.top() + headroom - foot);
        let bridge = f64::from(screen.size().x) / level.frame.size().x;
        scale = scale.min(all.min(bridge).max(scale * SKYSPAN_ZOOM));
    }
    let held = (height * TOP_DOWN.0).max(room_top + headroom * scale);
    let down = held.max(floor - (tower.top() - foot) * scale);
    let at = Vec2::new(screen.centre().x, down as f32);
    Look::pinning(tower.still_top(), at, scale, screen)
}

/// The whole building, or what is left of it.
fn whole(level: &Level, tower: &Tower, rubble: &[(u32, Pose)]) -> Area {
    let site = tower.site();
    let margin = DVec2::new(3.0, 1.5) * site.floor_width;
    let top = DVec2::new(site.base.x, tower.top().max(site.base.y + 4.0 * site.floor_width));
    let mut area = Area { min: site.base - margin, max: top + margin };
    let reach = area.size().y;
    for (_, pose) in rubble {
        let x = pose.centre.x.clamp(site.base.x - reach, site.base.x + reach);
        (area.min.x, area.max.x) = (area.min.x.min(x - margin.y), area.max.x.max(x + margin.y));
    }
    if level.kind() == Kind::Skyspan {
        area = area.union(level.frame);
    }
    area
}
