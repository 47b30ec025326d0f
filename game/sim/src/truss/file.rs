//! A truss problem as it is written, and what can be wrong with one.

use serde::Deserialize;

/// The largest file, in bytes.
pub const MAX_BYTES: usize = 4 << 20;
/// The most nodes, and the most members.
pub const MAX_PARTS: usize = 5000;
/// The most load cases.
pub const MAX_CASES: usize = 100;

/// Nodes, members and cases are numbered from zero, as in the file.
#[derive(Debug, thiserror::Error)]
pub enum TrussError {
    #[error("the file is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is not a truss: {0}")]
    Malformed(serde_json::Error),
    #[error("the truss has {count} {what}; the limit is {limit}")]
    TooMany { what: &'static str, count: usize, limit: usize },
    #[error("{what} {index} names node {node}, but there are {nodes} nodes, numbered from 0")]
    NoSuchNode { what: &'static str, index: usize, node: usize, nodes: usize },
    #[error("member {0} has no length")]
    NoLength(usize),
    #[error("member {0} needs an EA above zero")]
    NoStiffness(usize),
    #[error("the truss is a mechanism, or too near one: nothing holds the loads of case {0}")]
    Mechanism(usize),
    #[error("the forces of case {0} are too large to write down")]
    Overflow(usize),
}

#[derive(Debug, Deserialize)]
pub struct TrussFile {
    pub nodes: Vec<[f64; 2]>,
    pub members: Vec<Member>,
    pub supports: Vec<Support>,
    pub cases: Vec<Case>,
}

#[derive(Debug, Deserialize)]
pub struct Member {
    pub a: usize,
    pub b: usize,
    #[serde(rename = "EA")]
    pub stiffness: f64,
}

/// An axis left out is free, so a misspelt one is refused rather than ignored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Support {
    pub node: usize,
    #[serde(default)]
    pub fix_x: bool,
    #[serde(default)]
    pub fix_y: bool,
}

#[derive(Debug, Deserialize)]
pub struct Case {
    pub loads: Vec<Load>,
}

/// An axis left out is unloaded, so a misspelt one is refused rather than ignored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Load {
    pub node: usize,
    #[serde(default)]
    pub fx: f64,
    #[serde(default)]
    pub fy: f64,
}

impl TrussFile {
    pub fn read(json: &[u8]) -> Result<Self, TrussError> {
        if json.len() > MAX_BYTES {
            return Err(TrussError::TooLarge);
        }
        let (json, ..) = encoding_rs::UTF_8.decode(json);
        let file: Self = serde_json::from_str(&json).map_err(TrussError::Malformed)?;
        file.check()?;
        Ok(file)
    }

    fn check(&self) -> Result<(), TrussError> {
        let nodes = self.nodes.len();
        for (what, count, limit) in [
            ("nodes", nodes, MAX_PARTS),
            ("members", self.members.len(), MAX_PARTS),
            ("cases", self.cases.len(), MAX_CASES),
        ] {
            if count > limit {
                return Err(TrussError::TooMany { what, count, limit });
            }
        }
        let place = |what, index, node: usize| {
            self.nodes.get(node).ok_or(TrussError::NoSuchNode { what, index, node, nodes })
        };
        for (index, member) in self.members.iter().enumerate() {
            if place("member", index, member.a)? == place("member", index, member.b)? {
                return Err(TrussError::NoLength(index));
            }
            if member.stiffness <= 0.0 {
                return Err(TrussError::NoStiffness(index));
            }
        }
        for (index, support) in self.supports.iter().enumerate() {
            place("support", index, support.node)?;
        }
        for (index, case) in self.cases.iter().enumerate() {
            for load in &case.loads {
                place("case", index, load.node)?;
            }
        }
        Ok(())
    }
}
