//! Describes a frame as JSON, so that tests can play through real input and check the outcome.

use super::Game;
use fyrox::scene::SceneContainer;
use paint::Rect;
use serde_json::{Map, Value, json};

fn bounds(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y]
}

impl Game {
    /// Places are in pixels.
    pub fn observation(&mut self, scenes: &SceneContainer) -> Value {
        let (unit, ui) = (self.metrics.unit, &*self.screens.ui());
        // A row that a list has scrolled partly out of sight is no target yet.
        let controls =
            || ui.controls().filter(|node| node.shown().size().abs_diff_eq(node.rect.size(), 0.01));
        let buttons: Map<_, _> = controls()
            .map(|node| {
                (
                    node.widget.id.clone(),
                    json!(bounds(Rect { min: node.rect.min * unit, max: node.rect.max * unit })),
                )
            })
            .collect();
        let labels: Map<_, _> = controls()
            .map(|node| {
                (
                    node.widget.id.clone(),
                    json!({ "role": <&str>::from(node.widget.role), "label": node.widget.label }),
                )
            })
            .collect();
        let focus = ui.focus().map(String::from);
        let texts = self.canvas.texts().iter().map(
            |line| json!({ "text": line.text, "rect": bounds(line.bounds), "hidden": line.hidden }),
        );
        let mut seen = json!({
            "frame": self.pacing.frames,
            "paused": false,
            "size": self.metrics.pixels().round().as_uvec2().to_array(),
            "density": self.metrics.density,
            "dp": unit,
            "buttons": buttons,
            "labels": labels,
            "texts": Vec::from_iter(texts),
            "focus": focus,
            "toast": self.toasts.showing(),
            "sound": self.sound.is_open(),
            "sound_nodes": Vec::from_iter(self.scene.iter().flat_map(|scene| scene.sounding(scenes))),
            "draw_calls": self.canvas.batches().len(),
            "triangles": self.canvas.triangles().len(),
            "play": null,
        });
        for index in 0..=self.screens.top() {
            self.with_screen(index, scenes, |screen, ctx| screen.observe(&mut seen, ctx));
        }
        seen
    }
}
