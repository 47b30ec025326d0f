//! A level's part of the description that tests read.

use super::Session;
use serde_json::{Value, json};

impl Session {
    pub fn observation(&self) -> Value {
        let camera = self.view.camera();
        let run = self.trial.as_ref().map(|trial| trial.run());
        let rubble = self.trial.as_ref().map_or(&[][..], |trial| &trial.rubble);
        let tower = run.and_then(|run| run.tower()).map(|tower| {
            json!({
                "floors": tower.floors(),
                "lives": tower.lives(),
                "residents": tower.residents(),
                "fallen": rubble.iter().filter(|(_, pose)| pose.angle.abs() > 0.5).count(),
                "sway": tower.sway(),
                "aim": tower.hanging(1.0).map(|_| tower.aim()),
            })
        });
        let verdict = run.and_then(|run| run.verdict()).map(|verdict| {
            json!({
                "won": verdict.won(),
                "stars": verdict.stars,
                "goals": verdict.goals,
                "floors": verdict.floors,
                "hash": format!("{:016x}", verdict.hash),
            })
        });
        let joints = self.level.bridge.as_ref().map(|site| {
            let ends = site.prebuilt.iter().flat_map(|beam| [beam.a, beam.b]);
            site.anchors.iter().copied().chain(ends).collect::<Vec<_>>()
        });
        json!({
            "level": self.form.id,
            "design": self.open.as_ref().map(|open| open.number()),
            "overlay": match self.overlay {
                super::Overlay::Question(_) => "question".into(),
                overlay => format!("{overlay:?}").to_lowercase(),
            },
            "origin": camera.to_screen(Default::default()).to_array(),
            "pixels_per_metre": camera.pixels_per_metre,
            "beams": self.design().map(|design| design.beams().len()),
            "cost": self.design().map(|design| design.cost()),
            "joints": joints,
            "solution": self.solution,
            "tick": run.map(|run| run.tick()),
            "tower": tower,
            "verdict": verdict,
        })
    }
}
