//! The events of a level's schedule. Each has a step, and those with the same step happen together.

use super::{
    Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self, tidy},
};
use sim::{
    geometry::DVec2,
    level::{Act, Level, Piece, Scheduled},
    machinery, ship,
};

choice!(ShipKind "5ba45a1e-0000-4000-8000-000000000105" => ship::ShipKind {
    Yacht, Tug, Freighter, Clipper, Liner, Airship
});

fn schedule(
    reading: &mut Reading,
    node: Placed,
    [step, floor]: [u32; 2],
    optional: bool,
    act: Act,
) {
    reading.claim(Piece::Scheduled(reading.bridge.schedule.len()), node);
    reading.bridge.schedule.push(Scheduled { step, act, optional, floor });
    reading.expect_plain(node);
}

script! {
    "5ba45a1e-0000-4000-8000-000000000010"
    /// A step in which the bridge's rams, winches and latches open it, or close it again.
    pub struct Opening {
        /// Steps happen in the order of their numbers.
        #[reflect(max_value = 15.0)]
        pub step: InheritableVariable<u32>,
        /// In Skyspan, its step waits until this many floors stand.
        #[reflect(tag = "optional", display_name = "At floor", max_value = 200.0)]
        pub floor: InheritableVariable<u32>,
        /// Brings everything back as it was built, instead.
        pub closes: InheritableVariable<bool>,
    }
}

impl ScriptTrait for Opening {}

impl Part for Opening {
    fn read(&self, node: Placed, reading: &mut Reading) {
        let act = if *self.closes { Act::Close } else { Act::Open };
        schedule(reading, node, [*self.step, *self.floor], false, act);
    }

    /// Builds every event, because a recording knows each by its place among them all.
    fn build(level: &Level, graph: &mut Graph) {
        let number = |value: f64| (value as f32).into();
        for &Scheduled { step, act, optional, floor } in level.schedule() {
            let (step, floor, optional, at) =
                (step.into(), floor.into(), optional.into(), DVec2::ZERO);
            match act {
                Act::Open | Act::Close => {
                    nodes::add(graph, at, Self { step, floor, closes: (act == Act::Close).into() })
                }
                Act::Ship(ship::Ship { kind, at, size }) => {
                    let kind = ShipKind::from(kind).into();
                    nodes::add(graph, at, Ship { step, floor, kind, size: number(size), optional })
                }
                Act::Quake(machinery::Quake { amplitude, frequency, seconds }) => {
                    let [amplitude, frequency, seconds] =
                        [amplitude, frequency, seconds].map(number);
                    nodes::add(
                        graph,
                        at,
                        Quake { step, floor, amplitude, frequency, seconds, optional },
                    )
                }
                Act::Gale(machinery::Gale { speed, seconds }) => {
                    let [speed, seconds] = [speed, seconds].map(number);
                    nodes::add(graph, at, Gale { step, floor, speed, seconds, optional })
                }
            };
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000011"
    /// A ship or an airship that comes through here, and must touch nothing.
    pub struct Ship {
        /// Steps happen in the order of their numbers.
        #[reflect(max_value = 15.0)]
        pub step: InheritableVariable<u32>,
        /// In Skyspan, its step waits until this many floors stand.
        #[reflect(tag = "optional", display_name = "At floor", max_value = 200.0)]
        pub floor: InheritableVariable<u32>,
        /// Chooses its picture and its outline.
        pub kind: InheritableVariable<ShipKind>,
        /// Multiplies its usual size.
        #[reflect(display_name = "Size (x)", min_value = 0.5, max_value = 3.0, step = 0.1)]
        pub size: InheritableVariable<f32>,
        /// It comes only if the player switches it on.
        pub optional: InheritableVariable<bool>,
    }
}

impl Ship {
    pub fn placed(&self, node: Placed) -> ship::Ship {
        ship::Ship { kind: (*self.kind).into(), at: node.at(), size: tidy(*self.size) }
    }
}

impl ScriptTrait for Ship {}

impl Part for Ship {
    fn read(&self, node: Placed, reading: &mut Reading) {
        schedule(
            reading,
            node,
            [*self.step, *self.floor],
            *self.optional,
            Act::Ship(self.placed(node)),
        );
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000012"
    /// Shakes the ground from side to side.
    pub struct Quake {
        /// Steps happen in the order of their numbers.
        #[reflect(max_value = 15.0)]
        pub step: InheritableVariable<u32>,
        /// In Skyspan, its step waits until this many floors stand.
        #[reflect(tag = "optional", display_name = "At floor", max_value = 200.0)]
        pub floor: InheritableVariable<u32>,
        /// How far the ground goes to each side.
        #[reflect(display_name = "Shift (m)", min_value = 0.01, max_value = 0.5, step = 0.01)]
        pub amplitude: InheritableVariable<f32>,
        /// Shakes in a second. The force grows with its square.
        #[reflect(display_name = "Rate (Hz)", min_value = 0.5, max_value = 5.0, step = 0.1)]
        pub frequency: InheritableVariable<f32>,
        /// How long it lasts.
        #[reflect(display_name = "Lasts (s)", min_value = 2.0, max_value = 30.0, step = 1.0)]
        pub seconds: InheritableVariable<f32>,
        /// It comes only if the player switches it on.
        pub optional: InheritableVariable<bool>,
    }
}

impl ScriptTrait for Quake {}

impl Part for Quake {
    fn read(&self, node: Placed, reading: &mut Reading) {
        let [amplitude, frequency, seconds] =
            [*self.amplitude, *self.frequency, *self.seconds].map(tidy);
        let quake = machinery::Quake { amplitude, frequency, seconds };
        schedule(reading, node, [*self.step, *self.floor], *self.optional, Act::Quake(quake));
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000013"
    /// A gusting wind, which presses on raised leaves and lifts level decks.
    pub struct Gale {
        /// Steps happen in the order of their numbers.
        #[reflect(max_value = 15.0)]
        pub step: InheritableVariable<u32>,
        /// In Skyspan, its step waits until this many floors stand.
        #[reflect(tag = "optional", display_name = "At floor", max_value = 200.0)]
        pub floor: InheritableVariable<u32>,
        /// At the height of a gust; positive blows to the right.
        #[reflect(display_name = "Wind (m/s)", min_value = -60.0, max_value = 60.0, step = 1.0)]
        pub speed: InheritableVariable<f32>,
        /// How long it lasts.
        #[reflect(display_name = "Lasts (s)", min_value = 2.0, max_value = 30.0, step = 1.0)]
        pub seconds: InheritableVariable<f32>,
        /// It comes only if the player switches it on.
        pub optional: InheritableVariable<bool>,
    }
}

impl ScriptTrait for Gale {}

impl Part for Gale {
    fn read(&self, node: Placed, reading: &mut Reading) {
        let gale = machinery::Gale { speed: tidy(*self.speed), seconds: tidy(*self.seconds) };
        schedule(reading, node, [*self.step, *self.floor], *self.optional, Act::Gale(gale));
    }
}
