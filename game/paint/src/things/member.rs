//! A beam as the painters take it: its place, its colour and its state.

use crate::{
    Rgba,
    colour::{COMPRESSION, TENSION, WHITE},
    palette::ASPHALT,
};
use glam::DVec2;
use sim::{
    beam::Beam,
    bridge::{Activity, BeamView, Sag},
    material::Material,
};

/// A beam as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Member {
    pub a: DVec2,
    pub b: DVec2,
    pub(super) material: Material,
    pub(super) colour: Rgba,
    /// A moving part's length as built, its setting, and what it is doing.
    pub(super) built: f64,
    pub(super) amount: i16,
    pub(super) activity: Activity,
    /// Force over limit; positive in tension.
    pub(super) load: f64,
    /// How far its middle hangs, in metres.
    pub(super) sag: f64,
    /// The colour of a border that picks it out.
    pub(super) mark: Option<Rgba>,
}

pub const fn colour(material: Material) -> Rgba {
    match material {
        Material::Road => ASPHALT,
        Material::ReinforcedRoad => Rgba::hex(0x4b5470),
        Material::Wood => Rgba::hex(0xdb9a55),
        Material::Steel => Rgba::hex(0xaab6cc),
        Material::Cable => Rgba::hex(0x2c3756),
        Material::Ram | Material::Winch => Rgba::hex(0xf5872f),
        Material::Latch => Rgba::hex(0xc96be0),
        Material::Ballast => Rgba::hex(0x7d869f),
        Material::Spring => Rgba::hex(0x5fd38a),
        Material::Guy => Rgba::hex(0x0f8f8a),
    }
}

pub(super) fn strain_colour(load: f64) -> Rgba {
    if load > 0.0 { TENSION } else { COMPRESSION }
}

impl Member {
    pub fn new(a: DVec2, b: DVec2, material: Material) -> Self {
        Self {
            a,
            b,
            material,
            colour: colour(material),
            built: a.distance(b),
            amount: material.adjustment().map_or(0, |it| it.usual),
            activity: Activity::Holding,
            load: 0.0,
            sag: 0.0,
            mark: None,
        }
    }

    /// A ram's barrel is at the end that was built lower, and a winch's drum at the higher.
    fn placed(beam: &Beam, a: DVec2, b: DVec2) -> Self {
        let turned = match beam.material {
            Material::Ram => beam.b.y < beam.a.y,
            Material::Winch => beam.b.y > beam.a.y,
            _ => false,
        };
        let (a, b) = if turned { (b, a) } else { (a, b) };
        Self { built: beam.length(), amount: beam.setting.amount, ..Self::new(a, b, beam.material) }
    }

    pub fn at_rest(beam: &Beam) -> Self {
        Self::placed(beam, beam.a.metres(), beam.b.metres())
    }

    /// Where it is, or would go, on a bridge that has sagged.
    pub fn sagging(beam: &Beam, sag: &Sag) -> Self {
        Self::placed(beam, sag.place(beam.a), sag.place(beam.b))
    }

    pub fn loaded(view: &BeamView) -> Self {
        let rest = Self::placed(&view.beam, view.a, view.b);
        let colour =
            rest.colour.mix(strain_colour(view.load), (1.15 * view.load.abs()).powf(0.85) as f32);
        // A parabola of span s and sag d is about 8 d² / 3 s longer than its chord.
        let spare = if view.slack { (-view.stretch).max(0.0) } else { 0.0 };
        let sag = (3.0 / 8.0 * view.a.distance(view.b) * spare).sqrt();
        Self { colour, load: view.load, sag, activity: view.activity, ..rest }
    }

    pub fn marked(self, mark: Rgba) -> Self {
        Self { mark: Some(mark), ..self }
    }

    pub fn tinted(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    pub fn refused(self) -> Self {
        Self { colour: TENSION, ..self.marked(TENSION.mix(WHITE, 0.5)) }
    }
}
