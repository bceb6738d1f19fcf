//! Which generators make every perfect maze equally often.

use std::collections::HashMap;

use crate::cases::recipe;
use crate::oracle::passages;

const PERFECT_3X3_MAZES: u64 = 192;
const DRAWS_OF_EACH: u64 = 150;
/// With 191 degrees of freedom, a fair generator exceeds this once in a thousand tries.
const CRITICAL: f64 = 257.1;

fn chi_square(generator: &str) -> f64 {
    let mut counts = HashMap::new();
    for seed in 0..PERFECT_3X3_MAZES * DRAWS_OF_EACH {
        let maze = recipe(generator, 3, 3, seed).generate().unwrap();
        *counts.entry(passages(&maze)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len() as u64, PERFECT_3X3_MAZES, "{generator} misses some mazes");
    let expected = DRAWS_OF_EACH as f64;
    counts.values().map(|count: &f64| (count - expected).powi(2) / expected).sum()
}

#[test]
fn wilson_and_aldous_broder_are_uniform() {
    for generator in ["wilson", "aldous-broder"] {
        let statistic = chi_square(generator);
        assert!(statistic < CRITICAL, "{generator} scores {statistic}");
    }
}

#[test]
fn kruskal_is_not_uniform() {
    let statistic = chi_square("kruskal");
    assert!(statistic > CRITICAL, "kruskal scores {statistic}");
}
