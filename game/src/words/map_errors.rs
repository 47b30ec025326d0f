//! What is wrong with a city's map, for its author.

use super::Words;
use crate::t;
use sim::{
    city::{FLOORS, MAX_CROSSINGS, MAX_LOTS, MAX_SIDE, MAX_WIND, MapError, SPANS},
    level::limits::TEXT,
};

impl Words for MapError {
    fn words(&self) -> String {
        match self {
            Self::NoGrid => t!("map-error-no-grid"),
            Self::TooLarge => t!(
                "map-error-too-large",
                side = MAX_SIDE,
                lots = MAX_LOTS,
                crossings = MAX_CROSSINGS,
                characters = TEXT
            ),
            Self::Hall => t!("map-error-hall"),
            Self::NoFirstLot => t!("map-error-no-first-lot"),
            Self::Adrift(_) => t!("map-error-adrift"),
            Self::SecondWay(_) => t!("map-error-second-way"),
            Self::Span(_) => t!("map-error-span", least = SPANS.start(), most = SPANS.end()),
            Self::CutOff(_) => t!("map-error-cut-off"),
            Self::Floors => t!("map-error-floors", least = FLOORS.start(), most = FLOORS.end()),
            Self::Wind => t!("map-error-wind", most = MAX_WIND),
            Self::Milestones => t!("map-error-milestones"),
        }
    }
}
