//! What the blueprint keeps of the player's last run.

use sim::{
    beam::Beam,
    bridge::{Failure, Flight},
    design::Design,
    run::Run,
    tower::Grade,
};

#[derive(Default)]
pub struct LastTest {
    design: Design,
    pub failure: Option<Failure>,
    pub jumps: Vec<Flight>,
    /// In canonical order.
    pub peaks: Vec<(Beam, f64)>,
}

impl LastTest {
    pub fn of(run: &Run) -> Self {
        let Some(bridge) = run.bridge() else { return Self::default() };
        let mut peaks = Vec::from_iter(bridge.peaks());
        peaks.sort_unstable_by_key(|&(beam, _)| beam);
        // What only a rough landing breaks is no fault to point at.
        let is_sound = run.forgiveness().is_some_and(|it| it.grade >= Grade::Good);
        let failure =
            bridge.failure().or(run.forgiveness().and_then(|it| it.failure).filter(|_| !is_sound));
        let jumps = bridge.jumps().collect();
        Self { design: run.design().clone(), failure, jumps, peaks }
    }

    /// The failure stays marked until the player works on it.
    pub fn follow(&mut self, design: &Design) {
        self.failure.take_if(|failure| {
            let joints = match (*failure, failure.beam()) {
                (
                    Failure::Binds(_)
                    | Failure::Overreaches(_)
                    | Failure::TooHeavy(_)
                    | Failure::Overbalanced(_)
                    | Failure::Blocked(..)
                    | Failure::LeftOpen(_),
                    _,
                ) => {
                    return *design != self.design;
                }
                (Failure::Folded(bay, _), _) => bay.to_vec(),
                (Failure::Bent(corner, _), _) => corner.to_vec(),
                (Failure::Hinged(joint, _) | Failure::Unsupported(_, joint), _) => vec![joint],
                (_, Some(beam)) => beam.ends().to_vec(),
                (_, None) => return *design != self.design,
            };
            let near = |beam: &&Beam| beam.ends().iter().any(|end| joints.contains(end));
            design.beams().iter().filter(near).ne(self.design.beams().iter().filter(near))
        });
    }
}
