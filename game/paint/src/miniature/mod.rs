//! What the campaign's map and the city share. On both, the ground is seen from above and whatever
//! stands on it from the side.

pub mod clock;
pub mod curve;
pub mod motif;
pub mod roadworks;
pub mod sketch;
pub mod stamp;
pub mod theme;
