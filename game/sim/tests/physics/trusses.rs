//! The `forces` command's solver.

use crate::{error, oracle::Truss, seeded};
use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};
use sim::truss::{MAX_BYTES, MAX_PARTS, TrussError, solve};

const OPENSEES: &str = include_str!("../data/opensees_three_bar.json");
const POPOV: &str = include_str!("../data/popov_three_bar.json");

fn changed(change: impl FnOnce(&mut Value)) -> Result<Vec<Vec<f64>>, TrussError> {
    let mut problem = serde_json::from_str(OPENSEES).unwrap();
    change(&mut problem);
    solve(problem.to_string().as_bytes())
}

#[test]
fn published_answers_are_met_to_their_last_digit() {
    for (text, tolerance) in [(OPENSEES, 1e-6), (POPOV, 1e-11)] {
        let problem: Value = serde_json::from_str(text).unwrap();
        let published: Vec<f64> =
            serde_json::from_value(problem["cases"][0]["forces"].clone()).unwrap();
        let miss = error(&solve(text.as_bytes()).unwrap()[0], &published);
        println!("{}: {miss:e} of the peak force", problem["name"]);
        assert!(miss < tolerance);
    }
}

/// A jittered strip of triangles on a pin and a roller, with extra members and supports, in units
/// anywhere from tiny to huge.
fn any_truss() -> impl Strategy<Value = Truss> {
    let node = ([-0.3..0.3, -0.3..0.3], [-1.0..1.0, -1.0..1.0], [prop::bool::weighted(0.05); 2]);
    let extras = vec((0..40usize, 0..40usize), 0..20);
    let powers = [-12..12, -30..30, -30..30];
    (vec(node, 3..40), extras, vec(0.0..4.0, 100), powers).prop_map(
        |(nodes, extras, ea, powers)| {
            let [length, stiffness, load] = powers.map(|power| 10f64.powi(power));
            let mut truss = Truss::default();
            for (index, ([x, y], force, fixed)) in nodes.into_iter().enumerate() {
                truss
                    .nodes
                    .push([(index as f64 + x) * length, ((index % 2 * 2) as f64 + y) * length]);
                truss.loads.push(force.map(|force: f64| force * load));
                truss.fixed.push(fixed);
            }
            let count = truss.nodes.len();
            (truss.fixed[0], truss.fixed[1], truss.fixed[count - 1][1]) =
                ([true; 2], [false; 2], true);
            let strip = (1..count).flat_map(|b| (b.saturating_sub(2)..b).map(move |a| (a, b)));
            let extras = extras.into_iter().filter(|&(a, b)| a != b && a.max(b) < count);
            let members = strip.chain(extras).zip(ea);
            truss.members =
                members.map(|((a, b), ea)| (a, b, stiffness * 10f64.powf(ea))).collect();
            truss
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_trusses_match_a_dense_static_solve(truss in any_truss()) {
        let miss = error(&solve(&truss.json()).unwrap()[0], &truss.forces());
        println!("{miss:e} of the peak force");
        prop_assert!(miss < 1e-7, "{miss:e}");
    }
}

#[test]
fn a_cantilever_of_a_thousand_bays_matches_the_method_of_sections() {
    const BAYS: usize = 1000;
    let mut truss = Truss::default();
    for bay in 0..=BAYS {
        truss.nodes.extend([[bay as f64, 0.0], [bay as f64, 1.0]]);
        truss.fixed.extend([[bay == 0; 2]; 2]);
        truss.loads.extend([[0.0, if bay == BAYS { -1.0 } else { 0.0 }], [0.0; 2]]);
    }
    let mut expected = Vec::new();
    for bay in 0..BAYS {
        let (n, arm) = (2 * bay, (BAYS - bay) as f64);
        let ends = [(n, n + 2), (n + 1, n + 3), (n + 1, n + 2), (n + 2, n + 3)];
        truss.members.extend(ends.map(|(a, b)| (a, b, 2e8)));
        expected.extend([-arm, arm - 1.0, 2f64.sqrt(), if bay + 1 == BAYS { 0.0 } else { -1.0 }]);
    }
    assert!(error(&solve(&truss.json()).unwrap()[0], &expected) < 1e-7);
}

#[test]
fn a_rigid_link_beside_soft_members_is_solved() {
    let with = |ea: f64| changed(|p| p["members"][0]["EA"] = json!(ea)).unwrap().remove(0);
    assert!(error(&with(1e14), &with(1e10)) < 1e-4);
}

#[test]
fn each_case_stands_alone_and_loads_on_a_node_add_up() {
    let forces = changed(|problem| {
        problem["cases"] = json!([
            {"loads": [{"node": 3, "fx": 100, "fy": -50}]},
            {"loads": []},
            {"loads": [{"node": 0, "fy": 5}]},
            {"loads": [{"node": 3, "fx": -100}, {"node": 3, "fy": 50}]},
        ]);
    })
    .unwrap();
    assert_eq!(forces[1..3], [[0.0; 3]; 2]);
    assert!(error(&forces[3], &Vec::from_iter(forces[0].iter().map(|force| -force))) < 1e-12);
}

#[test]
fn a_byte_order_mark_crlf_and_utf_16_change_nothing() {
    let saved = format!("\u{feff}{}  \r\n", OPENSEES.replace('\n', "\r\n"));
    let utf_16 = |order: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(order).collect();
    for file in [saved.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(solve(&file).unwrap(), solve(OPENSEES.as_bytes()).unwrap());
    }
}

#[test]
fn a_mechanism_is_refused_only_when_its_loads_would_move_it() {
    let hanging = |load: [f64; 2]| {
        let truss = Truss {
            nodes: vec![[0.0, 0.0], [3.0, -4.0], [9.0, 9.0]],
            members: vec![(0, 1, 1e6)],
            fixed: vec![[true; 2], [false; 2], [false; 2]],
            loads: vec![[0.0; 2], load, [0.0; 2]],
        };
        solve(&truss.json())
    };
    assert!(error(&hanging([3.0, -4.0]).unwrap()[0], &[5.0]) < 1e-9);
    assert!(matches!(hanging([3.0, -4.1]), Err(TrussError::Mechanism(0))));
    assert!(matches!(changed(|p| p["supports"] = json!([])), Err(TrussError::Mechanism(0))));
    assert!(matches!(changed(|p| p["members"] = json!([])), Err(TrussError::Mechanism(0))));
}

#[test]
fn each_fault_in_a_file_is_named() {
    let says = |result: Result<_, TrussError>, words: &str| {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(words) && !message.contains('\n'), "{message}");
    };
    says(changed(|p| p["members"][1]["b"] = json!(4)), "member 1 names node 4");
    says(changed(|p| p["supports"][2]["node"] = json!(9)), "support 2 names node 9");
    says(changed(|p| p["cases"][0]["loads"][0]["node"] = json!(9)), "case 0 names node 9");
    says(changed(|p| p["cases"][0]["loads"][0]["Fy"] = json!(1)), "unknown field `Fy`");
    says(changed(|p| p["members"][1]["b"] = json!(1)), "member 1 has no length");
    says(changed(|p| p["members"][2]["EA"] = json!(0)), "member 2 needs an EA");
    says(changed(|p| p["nodes"] = json!(vec![[0, 0]; MAX_PARTS + 1])), "5001 nodes");
    says(solve(&OPENSEES.as_bytes()[..600]), "EOF");
    says(solve(&vec![b' '; MAX_BYTES + 1]), "larger than 4 MiB");
}
