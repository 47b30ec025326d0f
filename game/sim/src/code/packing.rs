//! A recording as columns of small numbers. Each joint is written once, however many beams meet there.

use super::{
    EnvelopeError,
    columns::{Reader, Writer},
};
use crate::{
    beam::{Beam, Setting},
    design::{Design, MAX_BEAMS},
    geometry::Point,
    material::Material,
    run::Recording,
};
use std::iter;

/// The most drops that a code may hold: more than a day of the endless tower.
pub const MAX_DROPS: usize = 50_000;

const MAX_JOINTS: usize = 2 * MAX_BEAMS;

/// The columns, and their version: the oldest that can hold them. So a recording's text never
/// changes, which saves rely on, and an older game reads whatever it could have made.
pub fn pack(recording: &Recording) -> (u8, Vec<u8>) {
    let beams = recording.design.beams();
    let mut joints: Vec<Point> = beams.iter().flat_map(|beam| [beam.a, beam.b]).collect();
    joints.sort_unstable();
    joints.dedup();
    let index = |place| joints.partition_point(|&joint| joint < place);

    // Beams are in order of their lesser end, so a count at each joint says where they all start.
    let mut starts = vec![0; joints.len()];
    let (mut reaches, mut materials) = (Vec::new(), Vec::new());
    for beam in beams {
        starts[index(beam.a)] += 1;
        reaches.push(index(beam.b) as i64 - index(beam.a) as i64);
        materials.push(beam.material as i64);
    }

    let mut writer = Writer::new();
    writer.column(&[recording.relaxed.into()]);
    writer.column(&differences(joints.iter().map(|joint| joint.x.into())));
    writer.column(&differences(joints.iter().map(|joint| joint.y.into())));
    writer.column(&starts);
    writer.column(&reaches);
    writer.column(&materials);
    writer.column(&differences(recording.drops.iter().map(|&tick| tick.into())));
    let settings = || beams.iter().filter(|it| it.material.is_moving_part()).map(|it| it.setting);
    if settings().next().is_none() && recording.extras == 0 {
        return (2, writer.finish());
    }
    writer.column(&Vec::from_iter(settings().map(|setting| setting.amount.into())));
    writer.column(&Vec::from_iter(settings().map(|setting| setting.rests.into())));
    writer.column(&Vec::from_iter((recording.extras != 0).then_some(recording.extras.into())));
    (3, writer.finish())
}

pub fn unpack(bytes: &[u8], version: u8) -> Result<Recording, EnvelopeError> {
    let mut reader = Reader::new(bytes, version);
    let relaxed = reader.column(1)? == [1];
    let xs = running_totals(reader.column(MAX_JOINTS)?)?;
    let ys = running_totals(reader.column(MAX_JOINTS)?)?;
    let starts = reader.column(MAX_JOINTS)?;
    let reaches = reader.column(MAX_BEAMS)?;
    let materials = reader.column(MAX_BEAMS)?;
    let drops = running_totals(reader.column(MAX_DROPS)?)?;
    // Versions 1 and 2 had no moving parts, and end here.
    let mut later = |limit| if version > 2 { reader.column(limit) } else { Ok(Vec::new()) };
    let settings = iter::zip(later(MAX_BEAMS)?, later(MAX_BEAMS)?);
    let extras = later(1)?.first().map_or(Some(0), |&extras| extras.try_into().ok());
    let joints: Vec<Point> = iter::zip(xs, ys).map(|(x, y)| Point::new(x, y)).collect();
    let design = join(&joints, &starts, &reaches, &materials).and_then(|it| set(it, settings));
    let (design, extras) = design.zip(extras).ok_or(EnvelopeError::Mistyped)?;
    Ok(Recording { design, drops, relaxed, extras })
}

fn join(joints: &[Point], starts: &[i64], reaches: &[i64], materials: &[i64]) -> Option<Vec<Beam>> {
    let mut links = iter::zip(reaches, materials);
    let mut beams = Vec::with_capacity(reaches.len());
    for (from, &count) in starts.iter().enumerate() {
        let onward = joints.get(from..)?;
        for _ in 0..count {
            let (&reach, &material) = links.next()?;
            let to = onward.get(usize::try_from(reach).ok()?)?;
            let material = Material::ALL.into_iter().find(|&known| known as i64 == material)?;
            beams.push(Beam::new(onward[0], *to, material));
        }
    }
    links.next().is_none().then_some(beams)
}

/// Gives each moving part the next of the settings.
fn set(mut beams: Vec<Beam>, mut settings: impl Iterator<Item = (i64, i64)>) -> Option<Design> {
    for part in beams.iter_mut().filter(|beam| beam.material.is_moving_part()) {
        let (amount, rests) = settings.next()?;
        part.setting = Setting { amount: amount.try_into().ok()?, rests: rests.try_into().ok()? };
    }
    settings.next().is_none().then(|| beams.into())
}

fn differences(values: impl Iterator<Item = i64>) -> Vec<i64> {
    values.scan(0, |last, value| Some(value - std::mem::replace(last, value))).collect()
}

fn running_totals<T: TryFrom<i64>>(differences: Vec<i64>) -> Result<Vec<T>, EnvelopeError> {
    let mut total = 0_i64;
    let add = |difference| {
        total = total.saturating_add(difference);
        T::try_from(total).map_err(|_| EnvelopeError::Mistyped)
    };
    differences.into_iter().map(add).collect()
}
