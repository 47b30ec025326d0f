//! The bridge's piece of a view: its blueprint or its beams under load, its traffic and its ships.

use super::{Layer, Marks, RunMarks, Shown, View, blueprint, crane, failure};
use crate::{
    Canvas, Effects,
    colour::AMBER,
    pen::Pen,
    things::{beam, member::Member, ship, vehicle},
};
use sim::{
    bridge::{Bridge, VehicleView},
    design::Design,
    tower::Tower,
    vehicle::Vehicle,
};

impl View<'_> {
    pub fn bridge(&self, canvas: &mut Canvas, layer: Layer, effects: &Effects) {
        let level = &*self.stage.level;
        match (layer, self.shown) {
            (Layer::Paper, Shown::Design(_, marks)) => {
                blueprint::paper(&mut self.pen(canvas), level, &marks)
            }
            (Layer::Paper, _) => blueprint::paper(&mut self.pen(canvas), level, &Marks::default()),
            (Layer::Bridge, Shown::Site) => {
                self.at_rest(&mut self.pen(canvas), &Design::default(), &Marks::default())
            }
            (Layer::Bridge, Shown::Design(design, marks)) => {
                self.at_rest(&mut self.pen(canvas), design, &marks)
            }
            (Layer::Bridge, Shown::Run(run, marks)) => {
                run.bridge()
                    .into_iter()
                    .for_each(|bridge| self.under_load(&mut self.pen(canvas), bridge, marks));
            }
            (Layer::Afloat | Layer::Front, Shown::Run(run, marks))
                if let Some(bridge) = run.bridge() =>
            {
                self.shipping(&mut self.pen(canvas), bridge, marks.alpha, layer == Layer::Front)
            }
            (Layer::Effects, Shown::Run(..)) => effects.draw(canvas, &self.moment),
            _ => {}
        }
    }

    /// The ships behind the bridge, or those in front of it with the gale.
    fn shipping(&self, pen: &mut Pen, bridge: &Bridge, alpha: f64, in_front: bool) {
        /// A gale has this many times the speed of a wind that troubles a crane.
        const FURY: f64 = 2.5;
        for (ship, seconds) in bridge.coming_ships().map(|it| (it, 0.0)).chain(bridge.ships(alpha))
        {
            if ship::has_passed(seconds) == in_front {
                ship::passing(pen, &ship, seconds, self.stage.palette.distance[1]);
            }
        }
        if in_front && bridge.wind() != 0.0 {
            crane::wind(pen, bridge.wind() / FURY);
        }
    }

    fn at_rest(&self, pen: &mut Pen, design: &Design, marks: &Marks) {
        blueprint::schedule(pen, &self.stage.level, marks);
        match marks.rest.and_then(|(run, _)| run.bridge()) {
            Some(bridge) => self.traffic(pen, &Vec::from_iter(bridge.vehicles(1.0))),
            None => self.traffic(pen, &self.stage.parked),
        }
        blueprint::design(pen, &self.stage.level, &self.stage.bare_edges, design, marks);
    }

    fn under_load(
        &self,
        pen: &mut Pen,
        bridge: &Bridge,
        RunMarks { alpha, inspected, failure, .. }: RunMarks,
    ) {
        let vehicles = Vec::from_iter(bridge.vehicles(alpha));
        self.traffic(pen, &vehicles);
        if let Some(failure) = &failure {
            bridge.jumps().for_each(|jump| failure::arc(pen, &jump));
            failure::outline(pen, bridge.peaks().map(|(beam, _)| beam));
            failure::glow(pen, failure);
        }
        let members = bridge.beams(alpha).map(|view| match Some(view.index) == inspected {
            true => Member::loaded(&view).marked(AMBER),
            false => Member::loaded(&view),
        });
        let pieces =
            bridge.pieces(alpha).map(|piece| Member::new(piece.a, piece.b, piece.material));
        beam::structure(pen, members.chain(pieces), Some(&mut bridge.joints(alpha)));
        beam::anchors(pen, self.stage.level.anchors());
        failure.iter().for_each(|failure| failure::badge(pen, failure));
        vehicles.iter().filter(|view| view.alarmed).for_each(|view| vehicle::alarm(pen, view));
    }

    /// The flags and the vehicles.
    fn traffic(&self, pen: &mut Pen, vehicles: &[VehicleView]) {
        for trip in self.stage.level.traffic() {
            let reached = vehicles.iter().any(|view| view.arrived && view.flag == trip.flag);
            vehicle::flag(pen, trip, reached);
        }
        let hauler = self.stage.level.traffic().iter().find(|it| it.vehicle == Vehicle::Hauler);
        let tower =
            self.standing_tower().map(|(tower, _)| tower).or(self.stage.idle_tower.as_ref());
        if let Some((trip, floors)) = hauler.zip(tower.and_then(Tower::yard)) {
            vehicle::yard(pen, trip, floors);
        }
        let first = self.stage.first_step;
        for view in vehicles {
            let trip = self.stage.level.traffic().get(view.trip).filter(|trip| trip.step > first);
            trip.into_iter().for_each(|trip| vehicle::barrier(pen, trip, view.released));
        }
        let cargo = self.stage.level.tower().map(|site| (&self.stage.floors, site));
        let traffic = self.stage.level.traffic();
        for far in [true, false] {
            for view in vehicles.iter().filter(|view| vehicle::is_oncoming(view, traffic) == far) {
                vehicle::draw(pen, view, cargo, far);
            }
        }
    }
}
