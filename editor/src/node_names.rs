//! Numbers nodes that would share a name, as a problem is known by its node's.

use game::scripts::Placed;
use std::collections::BTreeSet;

/// A node's name without its number.
pub fn family(node: Placed<'_>) -> &str {
    node.node().name().trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ')
}

/// The names that a scene has in use.
pub struct NodeNames(BTreeSet<String>);

impl NodeNames {
    pub fn of(root: Placed) -> Self {
        Self(root.tree().map(|it| it.node().name_owned()).collect())
    }

    /// Takes a node's own name if that is free, and else the first of "Anchor 2", "Anchor 3" and so on.
    pub fn take(&mut self, node: Placed) -> String {
        let numbered = (2..).map(|number| format!("{} {number}", family(node)));
        let mut names = [node.node().name_owned()].into_iter().chain(numbered);
        names.find(|name| self.0.insert(name.clone())).expect("there is no last number")
    }
}
