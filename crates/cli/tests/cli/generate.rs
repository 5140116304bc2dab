//! What `generate` prints.

use crate::run::{Ran, tumblewall};

fn generate(puzzle: &str, options: &[&str]) -> Ran {
    tumblewall(&[&["generate", puzzle, "--difficulty", "easy"], options].concat(), "")
}

#[test]
fn the_output_reads_back_as_solvable_levels_of_the_size() {
    for puzzle in ["bloxorz", "walls"] {
        let levels = generate(puzzle, &["--seed", "7", "--count", "3", "--size", "8x9"]).answers();
        let sizes = tumblewall::read(&levels).map(|level| level.unwrap().size().to_string());
        assert!(sizes.eq(["8×9"; 3]));
        assert!(!tumblewall(&["solve"], &levels).answers().contains("Impossible"));
        assert!(levels.ends_with(&generate(puzzle, &["--seed", "9", "--size", "8x9"]).answers()));
    }
}

#[test]
fn a_seed_that_was_picked_is_told() {
    let ran = generate("walls", &[]);
    let seed = ran.stderr.split(' ').nth(2).unwrap();
    assert_eq!(generate("walls", &["--seed", seed]).answers(), ran.stdout);
}

#[test]
fn a_size_that_cannot_work_is_refused() {
    for (size, cause) in [("2x2", "too small"), ("0x9", "too small"), ("9", "10x15")] {
        assert!(generate("bloxorz", &["--size", size]).refusal().contains(cause));
    }
}
