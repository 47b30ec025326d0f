//! A level's schedule as icons: on a strip, and along the timeline.

use crate::{
    t,
    ui::{style::*, *},
    words::Words,
};
use paint::colour::{AMBER, CREAM, INK};
use sim::{
    level::{Act, Level},
    ship::ShipKind,
};

const STEP_ICON: f32 = 19.0;

/// One step, as the player has it switched.
pub struct Step {
    pub number: u32,
    /// For each thing in it: its icon, its name, and whether it will happen.
    pub things: Vec<(&'static str, String, bool)>,
    /// A bit for each of its optional events.
    pub extras: u16,
}

/// There are none on a level whose traffic just goes.
pub fn steps(level: &Level, extras: u16) -> Vec<Step> {
    let step = |number: u32| {
        let events = || (0..).zip(level.events(extras)).filter(|(_, (it, _))| it.step == number);
        let acts = events().map(|(_, (it, on))| {
            let (icon, name) = match it.act {
                Act::Open => ("arrow-line-up", t!("step-open")),
                Act::Close => ("arrow-line-down", t!("step-close")),
                Act::Ship(ship) if ship.kind == ShipKind::Airship => ("balloon", ship.kind.words()),
                Act::Ship(ship) => ("boat", ship.kind.words()),
                Act::Quake(_) => ("pulse", t!("step-quake")),
                Act::Gale(_) => ("wind", t!("step-gale")),
            };
            (icon, name, on)
        });
        let traffic = level.traffic_steps().any(|step| step == number);
        let traffic = traffic.then(|| ("car-profile", t!("step-traffic"), true));
        let optional = events().filter(|(_, (it, _))| it.optional);
        Step {
            number,
            things: acts.chain(traffic).collect(),
            extras: optional.map(|(bit, _)| 1 << bit).sum(),
        }
    };
    let numbers = level.steps();
    let is_plain = numbers.len() <= 1 && level.schedule().is_empty();
    numbers.into_iter().filter(|_| !is_plain).map(step).collect()
}

impl Step {
    pub fn words(&self) -> String {
        Vec::from_iter(self.things.iter().map(|(_, name, _)| name.as_str())).join(" + ")
    }

    pub fn icons(&self) -> impl Iterator<Item = Widget> {
        self.things.iter().map(|&(name, _, on)| {
            icon(name, STEP_ICON).colour(INK.alpha(if on { 1.0 } else { 0.3 }))
        })
    }

    /// As it shows when it cannot be pressed.
    pub fn cell(&self, is_now: bool) -> Widget {
        let cell = row![self.icons()].gap(0.0).centre().pad(TIGHT).label(self.words());
        if is_now { cell.fill(AMBER) } else { cell }
    }
}

pub fn strip(cells: impl IntoIterator<Item = Widget>) -> Widget {
    row![cells].gap(2.0).centre().pad_sides(GAP, 0.0).plate(CREAM).label(t!("schedule"))
}
