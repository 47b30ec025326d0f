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

/// The most rests that a code may hold. A run with a bridge runs out of time sooner.
pub const MAX_REBUILDS: usize = 1000;
/// The most beams in all the designs that its rests left, which bounds the memory that it takes.
const MAX_REBUILT_BEAMS: usize = 250 * MAX_BEAMS;

const MAX_JOINTS: usize = 2 * MAX_BEAMS;

/// Whether a recording can be read back once it is written.
pub fn fits(recording: &Recording) -> bool {
    let rebuilt: usize = recording.rebuilds.iter().map(|design| design.beams().len()).sum();
    recording.drops.len().max(recording.swaps.len()) <= MAX_DROPS
        && recording.rebuilds.len() <= MAX_REBUILDS
        && rebuilt <= MAX_REBUILT_BEAMS
}

/// The columns, and their version: the oldest that can hold them. So a recording's text never
/// changes, which saves rely on, and an older game reads whatever it could have made.
pub fn pack(recording: &Recording) -> (u8, Vec<u8>) {
    let Recording { design, drops, relaxed, extras, swaps, rebuilds } = recording;
    let ticks = |ticks: &[u32]| differences(ticks.iter().map(|&tick| tick.into()));
    let has = |wanted: fn(&Beam) -> bool| design.beams().iter().any(wanted);
    let version = if !swaps.is_empty() || !rebuilds.is_empty() || has(Beam::is_guy) {
        4
    } else if *extras != 0 || has(|beam| beam.material.is_moving_part()) {
        3
    } else {
        2
    };
    let mut writer = Writer::new();
    writer.column(&[(*relaxed).into()]);
    write_beams(&mut writer, design.beams());
    writer.column(&ticks(drops));
    if version >= 3 {
        write_settings(&mut writer, design.beams());
        writer.column(&Vec::from_iter((*extras != 0).then_some((*extras).into())));
    }
    if version >= 4 {
        writer.column(&ticks(swaps));
        writer.column(&[rebuilds.len() as i64]);
        for (before, after) in iter::once(design).chain(rebuilds).zip(rebuilds) {
            let lacks = |design: &Design, beam: &Beam| design.beams().binary_search(beam).is_err();
            let cut = (0..).zip(before.beams()).filter(|(_, beam)| lacks(after, beam));
            writer.column(&differences(cut.map(|(index, _)| index)));
            let added =
                Vec::from_iter(after.beams().iter().filter(|it| lacks(before, it)).copied());
            write_beams(&mut writer, &added);
            write_settings(&mut writer, &added);
        }
    }
    (version, writer.finish())
}

fn write_beams(writer: &mut Writer, beams: &[Beam]) {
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
    writer.column(&differences(joints.iter().map(|joint| joint.x.into())));
    writer.column(&differences(joints.iter().map(|joint| joint.y.into())));
    writer.column(&starts);
    writer.column(&reaches);
    writer.column(&materials);
}

fn write_settings(writer: &mut Writer, beams: &[Beam]) {
    let settings = || beams.iter().filter(|it| it.material.is_moving_part()).map(|it| it.setting);
    writer.column(&Vec::from_iter(settings().map(|setting| setting.amount.into())));
    writer.column(&Vec::from_iter(settings().map(|setting| setting.rests.into())));
}

pub fn unpack(bytes: &[u8], version: u8) -> Result<Recording, EnvelopeError> {
    let mut reader = Reader::new(bytes, version);
    let relaxed = reader.column(1)? == [1];
    let beams = read_beams(&mut reader)?;
    let drops = running_totals(reader.column(MAX_DROPS)?)?;
    let mut recording = Recording { drops, relaxed, ..Recording::default() };
    if version < 3 {
        recording.design = set(beams, iter::empty()).ok_or(EnvelopeError::Mistyped)?;
        return Ok(recording);
    }
    recording.design = read_settings(&mut reader, beams)?;
    recording.extras = read_number(&mut reader)?;
    if version >= 4 {
        recording.swaps = running_totals(reader.column(MAX_DROPS)?)?;
        read_rebuilds(&mut reader, &mut recording)?;
    }
    Ok(recording)
}

fn read_number<T: TryFrom<i64>>(reader: &mut Reader) -> Result<T, EnvelopeError> {
    reader.column(1)?.first().copied().unwrap_or(0).try_into().map_err(|_| EnvelopeError::Mistyped)
}

fn read_beams(reader: &mut Reader) -> Result<Vec<Beam>, EnvelopeError> {
    let xs = running_totals(reader.column(MAX_JOINTS)?)?;
    let ys = running_totals(reader.column(MAX_JOINTS)?)?;
    let starts = reader.column(MAX_JOINTS)?;
    let reaches = reader.column(MAX_BEAMS)?;
    let materials = reader.column(MAX_BEAMS)?;
    let joints: Vec<Point> = iter::zip(xs, ys).map(|(x, y)| Point::new(x, y)).collect();
    join(&joints, &starts, &reaches, &materials).ok_or(EnvelopeError::Mistyped)
}

fn read_settings(reader: &mut Reader, beams: Vec<Beam>) -> Result<Design, EnvelopeError> {
    let settings = iter::zip(reader.column(MAX_BEAMS)?, reader.column(MAX_BEAMS)?);
    set(beams, settings).ok_or(EnvelopeError::Mistyped)
}

fn read_rebuilds(reader: &mut Reader, recording: &mut Recording) -> Result<(), EnvelopeError> {
    let (count, mut total): (usize, _) = (read_number(reader)?, 0);
    for _ in 0..count {
        let cut: Vec<usize> = running_totals(reader.column(MAX_BEAMS)?)?;
        let added = read_beams(reader)?;
        let added = Vec::from(read_settings(reader, added)?);
        let before = recording.last_design().beams().iter().enumerate();
        let kept = before.filter(|(index, _)| cut.binary_search(index).is_err());
        let design = Design::from_iter(kept.map(|(_, &beam)| beam).chain(added));
        total += design.beams().len();
        if count > MAX_REBUILDS || design.beams().len() > MAX_BEAMS || total > MAX_REBUILT_BEAMS {
            return Err(EnvelopeError::TooLarge);
        }
        recording.rebuilds.push(design);
    }
    Ok(())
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
