//! Formulas as students type them, and as nobody should.

use proptest::prelude::{ProptestConfig, any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::Formula;

#[test]
fn arithmetic_is_that_of_school() {
    for (text, at_3_4) in [
        ("dx + dy", 7.0),
        ("1 + 2 * dx - dy / 8", 6.5),
        ("10 - dx - dy", 3.0),
        ("24 / dx / dy", 2.0),
        ("sqrt(dx^2 + dy**2)", 5.0),
        ("2^3^2", 512.0),
        ("-dx^2 + 10", 1.0),
        ("2^-1", 0.5),
        ("MAX(dx, dy, 2) + .5 * Min(DX, dy)", 5.5),
        ("abs (dx − dy) × 2", 2.0),
        ("max（dx，dy）", 4.0),
    ] {
        assert_eq!(text.parse::<Formula>().unwrap().at(3.0, 4.0), at_3_4, "{text}");
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, cause) in [
        ("dx + dz", "\"dz\""),
        ("", "empty"),
        ("(dx", "ends too soon"),
        ("dx)", "\")\" is not expected at character 3"),
        ("dx dy", "at character 4"),
        ("1,5 * dx", "\",\""),
        ("1.2.3", "\"1.2.3\""),
        ("abs(dx, dy)", "abs takes one value"),
        ("min()", "\")\""),
    ] {
        let refusal = text.parse::<Formula>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn no_depth_or_length_overflows_the_stack() {
    for (before, after) in [("(", ")"), ("abs(", ")"), ("-", ""), ("1^", "")] {
        let nested = |depth| format!("{}dx{}", before.repeat(depth), after.repeat(depth));
        assert!(nested(30).parse::<Formula>().unwrap().at(1.0, 0.0) == 1.0);
        for depth in [90, 1_000_000] {
            assert!(nested(depth).parse::<Formula>().unwrap_err().to_string().contains("at most"));
        }
    }
    assert_eq!(["1"; 250].join("+").parse::<Formula>().unwrap().at(0.0, 0.0), 250.0);
}

const SCRAPS: [&str; 16] =
    ["", "(", ")", ",", "-", "*", "^", "/0", ".", "9", "dx", "min", " ", "\n", "é", "²"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn altered_text_is_refused_or_prints_as_the_same_formula(
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(&SCRAPS[..])), 1..4),
    ) {
        let mut text: Vec<char> = "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)^1".chars().collect();
        for (at, length, scrap) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + length), scrap.chars());
        }
        match String::from_iter(text).parse::<Formula>() {
            Ok(formula) => prop_assert_eq!(formula.to_string().parse(), Ok(formula)),
            Err(refusal) => prop_assert!(!refusal.to_string().contains('\n')),
        }
    }
}
