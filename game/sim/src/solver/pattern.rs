//! The order in which joints are eliminated, and where the factor's blocks then lie.

use std::{collections::BTreeSet, ops::Range};

/// The shape of a lower triangular factor, stored by columns. It depends only on which joints are
/// linked, so it is worked out once and outlives every break.
#[derive(Debug)]
pub struct Pattern {
    /// The row and column of each block below the diagonal, sorted by column and then by row.
    pub blocks: Vec<[u32; 2]>,
    starts: Vec<u32>,
}

impl Pattern {
    /// Orders `joints` joints by minimum degree, and returns each one's place in that order.
    ///
    /// Ties go to the joint touched longest ago. A span is then eaten from both ends in turn,
    /// which gives the processor two independent chains of arithmetic to overlap.
    pub fn new(joints: usize, links: impl Iterator<Item = [usize; 2]>) -> (Self, Vec<u32>) {
        let mut neighbours = vec![Vec::new(); joints];
        for [a, b] in links {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }

        let mut touched = vec![0; joints];
        let mut queue: BTreeSet<_> = (0..joints).map(|j| (neighbours[j].len(), 0, j)).collect();
        let mut order = Vec::with_capacity(joints);
        while let Some((_, _, joint)) = queue.pop_first() {
            order.push(joint);
            let clique = neighbours[joint].clone();
            for &other in &clique {
                let list = &mut neighbours[other];
                queue.remove(&(list.len(), touched[other], other));
                list.extend(&clique);
                // A stable sort merges the two sorted runs in linear time.
                list.sort();
                list.dedup();
                list.retain(|&j| j != joint && j != other);
                touched[other] = order.len();
                queue.insert((list.len(), touched[other], other));
            }
        }

        let mut places = vec![0; joints];
        for (place, &joint) in (0..).zip(&order) {
            places[joint] = place;
        }
        let mut pattern = Self { blocks: Vec::new(), starts: vec![0] };
        for (column, &joint) in (0..).zip(&order) {
            let start = pattern.blocks.len();
            pattern.blocks.extend(neighbours[joint].iter().map(|&j| [places[j], column]));
            pattern.blocks[start..].sort_unstable();
            pattern.starts.push(pattern.blocks.len() as u32);
        }
        (pattern, places)
    }

    pub fn columns(&self) -> usize {
        self.starts.len() - 1
    }

    /// Which of `blocks` lie in this column.
    pub fn column(&self, column: usize) -> Range<usize> {
        self.starts[column] as usize..self.starts[column + 1] as usize
    }

    pub fn row(&self, block: usize) -> usize {
        self.blocks[block][0] as usize
    }

    /// The block that links two places, if both are in the matrix.
    pub fn link(&self, [a, b]: [u32; 2]) -> Option<u32> {
        let wanted = (a.min(b), a.max(b));
        let found = self.blocks.binary_search_by_key(&wanted, |&[row, column]| (column, row));
        found.ok().map(|block| block as u32)
    }
}
