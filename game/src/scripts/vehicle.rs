//! The traffic. A vehicle's node goes where the run takes it, with whatever its author hung on it.

use super::{
    Part, Placed, Reading, RunMessage,
    declare::prelude::*,
    nodes::{self, Follower, tidy},
};
use crate::t;
use sim::level::{self, Level, LevelError, Trip};

choice!(VehicleKind "5ba45a1e-0000-4000-8000-000000000103" => sim::vehicle::Vehicle {
    Scooter, Car, Bus, Truck, Hauler
});

script! {
    "5ba45a1e-0000-4000-8000-00000000000b"
    /// A vehicle that drives from here to its Flag child.
    pub struct Vehicle {
        /// In Skyspan, a hauler makes its trip again for as long as floors are needed.
        pub kind: InheritableVariable<VehicleKind>,
        /// How long it waits before setting off.
        #[reflect(display_name = "Delay (s)", min_value = 0.0, max_value = 30.0, step = 0.5)]
        pub delay: InheritableVariable<f32>,
        /// Multiplies its usual speed; jumps need more than 1.
        #[reflect(display_name = "Pace (x)", min_value = 0.25, max_value = 4.0, step = 0.1)]
        pub pace: InheritableVariable<f32>,
        /// The step of the schedule in which it sets off. Until then it waits at a barrier.
        #[reflect(tag = "optional", max_value = 15.0)]
        pub step: InheritableVariable<u32>,
        #[visit(skip)]
        #[reflect(hidden)]
        playing: Playing,
    }
}

#[derive(Clone, Debug, Default)]
struct Playing {
    /// Its place in the level's traffic.
    trip: usize,
    node: Follower,
}

impl ScriptTrait for Vehicle {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        RunMessage::subscribe(ctx);
        let graph = &mut ctx.scene.graph;
        let earlier = Placed::root(graph).tree().take_while(|other| other.handle != ctx.handle);
        self.playing.trip = earlier.filter(|other| other.node().has_script::<Self>()).count();
        // Its flag stays behind when it drives off.
        let flags = Placed { graph, handle: ctx.handle }.all::<Flag>().map(|(flag, _)| flag.handle);
        for flag in Vec::from_iter(flags) {
            graph.link_nodes_keep_global_transform(flag, graph.get_root());
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, Playing { trip, node }) = (&mut ctx.scene.graph, &mut self.playing);
        match message.downcast_ref() {
            Some(RunMessage::Reset) => {
                node.go_back(graph, ctx.handle);
                graph[ctx.handle].set_visibility(true);
            }
            Some(RunMessage::Advanced { run, alpha, .. }) => {
                // In Skyspan, those that have arrived leave the scene when a hauler is sent again.
                let view = run
                    .bridge()
                    .and_then(|bridge| bridge.vehicles(*alpha).find(|view| view.trip == *trip));
                graph[ctx.handle].set_visibility(view.is_some());
                view.into_iter().for_each(|view| node.follow(graph, ctx.handle, |_| view.body));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Part for Vehicle {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.claim(level::Piece::Trip(reading.bridge.traffic.len()), node);
        let flag = reading.adopt::<Flag>(node).next();
        if flag.is_none() {
            reading.warn(node, t!("node-no-flag"));
            reading.excuse(node, LevelError::FlagTooNear);
        }
        let until = node.all::<Stop>().next().map(|(_, stop)| *stop.until);
        let stop = reading.adopt::<Stop>(node).next().zip(until);
        reading.bridge.traffic.push(Trip {
            vehicle: (*self.kind).into(),
            start: node.at(),
            flag: flag.unwrap_or(node.at()),
            delay: tidy(*self.delay),
            pace: tidy(*self.pace),
            step: *self.step,
            stop: stop.map(|(at, until)| level::Stop { at, until }),
        });
        reading.expect_plain(node);
    }

    fn build(level: &Level, graph: &mut Graph) {
        for trip in level.traffic() {
            let [delay, pace] = [trip.delay, trip.pace].map(|value| (value as f32).into());
            let kind = VehicleKind::from(trip.vehicle).into();
            let parent = nodes::add(
                graph,
                trip.start,
                Self { kind, delay, pace, step: trip.step.into(), playing: Playing::default() },
            );
            nodes::add_child(graph, parent, trip.flag - trip.start, Flag {});
            if let Some(level::Stop { at, until }) = trip.stop {
                nodes::add_child(graph, parent, at - trip.start, Stop { until: until.into() });
            }
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-00000000000c"
    /// Where its parent Vehicle must get to.
    pub struct Flag {}
}

impl ScriptTrait for Flag {}

impl Part for Flag {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.is_adopted(node) {
            reading.warn(node, t!("node-stray-flag"));
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000014"
    /// Where its parent Vehicle waits on the way, as it would on a lift.
    pub struct Stop {
        /// The step of the schedule in which it goes on.
        #[reflect(max_value = 15.0)]
        pub until: InheritableVariable<u32>,
    }
}

impl ScriptTrait for Stop {}

impl Part for Stop {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.is_adopted(node) {
            reading.warn(node, t!("node-stray-stop"));
        }
    }
}
