//! The things that stand on the stage, each drawn by a [`Pen`](crate::pen::Pen) at any zoom.

pub mod beam;
pub mod crane;
pub mod facade;
pub mod floor;
pub mod foundation;
pub mod member;
pub mod part;
pub mod ship;
pub mod vehicle;
