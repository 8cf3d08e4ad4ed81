//! The networks that the command carries, and the command that trains them.

mod common;

use std::fs;

use common::{assert_fails, field, printed, scratch};
use kalah_core::{
    Rules,
    solver::{Network, Solver},
};

fn solvable() -> impl Iterator<Item = Rules> {
    Rules::ALL.into_iter().filter(|&rules| Solver::fits(rules))
}

#[test]
fn each_network_is_filed_under_its_rules() {
    for rules in Rules::ALL {
        let path =
            format!("{}/../../data/{}", env!("CARGO_MANIFEST_DIR"), Network::file_name(rules));
        let bytes = fs::read(path).unwrap();
        assert_eq!(Network::from_bytes(&bytes).unwrap().rules(), rules);
        assert!(bytes.len() <= 150_000);
    }
}

/// If this fails, `kalah train` no longer makes the networks in `data`: train them again.
#[test]
fn a_seed_trains_the_same_bytes_on_every_machine() {
    let file = scratch("trained.bin");
    printed("train --rules mangala --games 500 --seed 7 trained.bin");
    let checksum = *fs::read(file).unwrap().last_chunk().unwrap();
    assert_eq!(u64::from_be_bytes(checksum), 0x6744_c80d_05e4_f311);
}

#[test]
fn each_network_estimates_better_than_the_lookahead() {
    for rules in solvable() {
        let table = printed(&format!("accuracy --rules {rules} --games 16 --in-pits 22"));
        let [lookahead, network] =
            [1, 2].map(|line| field(&table, line, 2).parse::<f64>().unwrap());
        assert!(network < 0.7 * lookahead, "{rules}\n{table}");
    }
}

#[test]
fn slow_with_its_network_the_top_level_beats_hard_in_the_other_games() {
    for rules in [Rules::Oware, Rules::Togyzkumalak] {
        let table = printed(&format!("arena --rules {rules} --games 4 perfect hard"));
        assert_eq!(field(&table, 1, 3), "4", "{rules}\n{table}");
        let table = printed(&format!("accuracy --rules {rules} --games 4"));
        assert_eq!(field(&table, 2, 5), "100%", "{rules}\n{table}");
    }
}

#[test]
fn slow_no_hint_claims_too_much_and_nearly_all_are_best() {
    for (rules, in_pits) in solvable().zip([32, 32, 26, 22]) {
        for network in ["", "--no-network"] {
            let options = format!("--rules {rules} --in-pits {in_pits} {network}");
            let table = printed(&format!("hints --games 50 --seed 1 {options}"));
            let best = [1, 2, 3].map(|line| field(&table, line, 2).parse::<u32>().unwrap());
            assert!(best.iter().sum::<u32>() >= 49, "{options}\n{table}");
        }
    }
}

#[test]
fn bad_input_exits_2_and_is_named() {
    assert_fails("train nowhere/network.bin", 2, "nowhere");
    assert_fails("train --games 0 network.bin", 2, "--games");
    assert_fails("accuracy --in-pits 3", 2, "--in-pits");
    assert_fails("hints --rules oware", 2, "oware");
}
