//! Statics by the direct stiffness method on a dense matrix. It shares no code with the game.

use serde_json::json;

#[derive(Clone, Debug, Default)]
pub struct Truss {
    pub nodes: Vec<[f64; 2]>,
    /// The two ends and EA.
    pub members: Vec<(usize, usize, f64)>,
    /// For each node.
    pub fixed: Vec<[bool; 2]>,
    /// For each node.
    pub loads: Vec<[f64; 2]>,
}

impl Truss {
    /// A member's EA/L, and how each of four coordinates lengthens it.
    fn bar(&self, &(a, b, ea): &(usize, usize, f64)) -> (f64, [(usize, f64); 4]) {
        let [x, y] = [0, 1].map(|axis| self.nodes[b][axis] - self.nodes[a][axis]);
        let length = x.hypot(y);
        let (c, s) = (x / length, y / length);
        (ea / length, [(2 * a, -c), (2 * a + 1, -s), (2 * b, c), (2 * b + 1, s)])
    }

    /// The small displacements under some loads, as x and y for each node in turn.
    fn displacements(&self, loads: &[[f64; 2]]) -> Vec<f64> {
        let n = 2 * self.nodes.len();
        let mut rows = vec![vec![0.0; n + 1]; n];
        for (stiffness, terms) in self.members.iter().map(|member| self.bar(member)) {
            for (i, p) in terms {
                for (j, q) in terms {
                    rows[i][j] += stiffness * p * q;
                }
            }
        }
        for i in 0..n {
            rows[i][n] = loads[i / 2][i % 2];
            if self.fixed[i / 2][i % 2] {
                rows.iter_mut().for_each(|row| row[i] = 0.0);
                rows[i].fill(0.0);
                rows[i][i] = 1.0;
            }
        }
        for i in 0..n {
            let pivot = rows[i].clone();
            for (_, row) in rows.iter_mut().enumerate().filter(|(r, _)| *r != i) {
                let factor = row[i] / pivot[i];
                row.iter_mut().zip(&pivot).for_each(|(entry, p)| *entry -= factor * p);
            }
        }
        (0..n).map(|i| rows[i][n] / rows[i][i]).collect()
    }

    /// The linear answer.
    pub fn forces(&self) -> Vec<f64> {
        let moved = self.displacements(&self.loads);
        let force = |(stiffness, terms): (f64, [(usize, f64); 4])| {
            stiffness * terms.iter().map(|&(i, p)| p * moved[i]).sum::<f64>()
        };
        self.members.iter().map(|member| force(self.bar(member))).collect()
    }

    /// The forces that balance the loads in the sagged shape, by Hooke's law on true lengths.
    pub fn sagged_forces(&self) -> Vec<f64> {
        self.sag_from(&self.lengths()).1
    }

    pub fn lengths(&self) -> Vec<f64> {
        self.members.iter().map(|member| member.2 / self.bar(member).0).collect()
    }

    /// The same for members with these lengths under no load, and the shape that they come to.
    pub fn sag_from(&self, lengths: &[f64]) -> (Self, Vec<f64>) {
        let (mut sagged, mut forces) = (self.clone(), Vec::new());
        for _ in 0..12 {
            let mut unbalanced = self.loads.clone();
            forces.clear();
            for (member, length) in self.members.iter().zip(lengths) {
                let (now, terms) = sagged.bar(member);
                let force = member.2 * (member.2 / now / length - 1.0);
                terms.iter().for_each(|&(i, p)| unbalanced[i / 2][i % 2] -= force * p);
                forces.push(force);
            }
            for (i, change) in sagged.displacements(&unbalanced).into_iter().enumerate() {
                sagged.nodes[i / 2][i % 2] += change;
            }
        }
        (sagged, forces)
    }

    pub fn json(&self) -> Vec<u8> {
        let members = self.members.iter().map(|(a, b, ea)| json!({"a": a, "b": b, "EA": ea}));
        let supports = (self.fixed.iter().enumerate())
            .map(|(node, [x, y])| json!({"node": node, "fix_x": x, "fix_y": y}));
        let loads = (self.loads.iter().enumerate())
            .map(|(node, [x, y])| json!({"node": node, "fx": x, "fy": y}));
        let problem = json!({
            "nodes": self.nodes,
            "members": Vec::from_iter(members),
            "supports": Vec::from_iter(supports),
            "cases": [{"loads": Vec::from_iter(loads)}],
        });
        problem.to_string().into_bytes()
    }
}
