//! The places by which a level's pieces are dragged.

use super::List;
use crate::{
    geometry::DVec2,
    level::{Level, Piece},
};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// All of a piece. A vehicle leaves its flag where it is.
    Whole(Piece),
    /// A corner of ground or of a zone, or an end of a pre-built beam.
    Corner(Piece, usize),
    /// These two are of the trip with this index.
    Flag(usize),
    Stop(usize),
    Mast,
    /// The top of the finished tower, which sets its floors.
    Roof,
}

impl Handle {
    pub fn piece(self) -> Piece {
        match self {
            Self::Whole(piece) | Self::Corner(piece, _) => piece,
            Self::Flag(trip) | Self::Stop(trip) => Piece::Trip(trip),
            Self::Mast | Self::Roof => Piece::Tower,
        }
    }

    /// `None` if the level has no such thing, or it has no place, as a quake has none.
    pub fn place(self, level: &Level) -> Option<DVec2> {
        Some(match self {
            Self::Corner(piece, index) => *corners(level, piece).get(index)?,
            Self::Flag(trip) => level.traffic().get(trip)?.flag,
            Self::Stop(trip) => level.traffic().get(trip)?.stop?.at,
            Self::Mast => level.tower().map(|site| site.base + DVec2::X * site.mast)?,
            Self::Roof => {
                let site = level.tower()?;
                let plinth = level.skyspan().map_or(0.0, |site| site.plinth_height());
                site.base + DVec2::Y * (plinth + site.floor_width * f64::from(site.floors?))
            }
            Self::Whole(piece) => match piece {
                Piece::Level | Piece::Frame | Piece::Bridge => return None,
                Piece::Water => level.frame.centre().with_y(level.water?),
                Piece::Terrain(index) => *level.terrain.get(index)?.outline.first()?,
                Piece::Prop(index) => level.scenery.get(index)?.at,
                Piece::Anchor(index) => level.anchors().get(index)?.metres(),
                Piece::Prebuilt(index) => level.prebuilt().get(index)?.middle(),
                Piece::NoBuild(index) => level.no_build().get(index)?.centre(),
                Piece::Trip(index) => level.traffic().get(index)?.start,
                Piece::Scheduled(index) => level.schedule().get(index)?.ship()?.1.at,
                Piece::Tower => level.tower()?.base,
            },
        })
    }
}

fn corners(level: &Level, piece: Piece) -> Vec<DVec2> {
    match piece {
        _ if !level.has(piece) => Vec::new(),
        Piece::Terrain(index) => level.terrain[index].outline.clone(),
        Piece::NoBuild(index) => level.no_build()[index].corners().into(),
        Piece::Prebuilt(index) if !level.prebuilt()[index].is_fitting() => {
            level.prebuilt()[index].ends().map(|end| end.metres()).into()
        }
        _ => Vec::new(),
    }
}

/// Every handle that has a place, with it.
pub fn handles(level: &Level) -> Vec<(Handle, DVec2)> {
    let pieces = List::VARIANTS.iter().flat_map(|it| (0..it.count(level)).map(|at| it.piece(at)));
    let mut found = Vec::new();
    for piece in pieces.chain([Piece::Water, Piece::Tower]) {
        let own = match piece {
            Piece::Trip(trip) => vec![Handle::Flag(trip), Handle::Stop(trip)],
            Piece::Tower => vec![Handle::Mast, Handle::Roof],
            _ => Vec::new(),
        };
        let own = own.into_iter().chain([Handle::Whole(piece)]);
        found.extend(own.filter_map(|handle| Some((handle, handle.place(level)?))));
        let corners = corners(level, piece).into_iter().enumerate();
        found.extend(corners.map(|(index, at)| (Handle::Corner(piece, index), at)));
    }
    found
}
