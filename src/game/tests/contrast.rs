//! WCAG's ratios, for each colour on each ground that it is used on.

use crate::game::core::contrast;
use crate::game::prelude::*;
use crate::game::widgets::ink_on;

#[track_caller]
fn assert_contrast(least: f32, inks: &[Color32], grounds: &[Color32]) {
    for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |it| (ink, it))) {
        let ratio = contrast(ink, ground);
        assert!(ratio >= least, "{ink:?} on {ground:?} is {ratio:.2} to 1");
    }
}

#[test]
fn the_ratio_is_wcags() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color32::WHITE, hex(0x767676)) - 4.54).abs() < 0.01);
}

#[test]
fn text_is_four_and_a_half_to_one_in_both_themes() {
    for it in Palette::BOTH {
        let solvers: Vec<Color32> = Solver::all().map(|solver| it.solver(solver)).collect();
        let grounds = [it.background, it.surface, it.floor, it.raised];
        assert_contrast(4.5, &[it.text, it.muted, it.start, it.problem, it.highlight], &grounds);
        assert_contrast(4.5, &[it.text, it.muted, it.start, it.problem], &[it.hovered]);
        assert_contrast(4.5, &[it.text], &[it.wash(it.accent), it.wash(it.problem)]);
        assert_contrast(4.5, &[Color32::WHITE], &[it.accent]);
        // A pane's title, a plot's labels, and the colours of code.
        assert_contrast(4.5, &solvers, &[it.surface, it.floor]);
        assert_contrast(4.5, &[it.as_text(it.accent)], &[it.surface]);
        for &fill in solvers.iter().chain(&[it.accent, it.highlight]) {
            assert_contrast(4.5, &[ink_on(fill)], &[fill]);
        }
    }
}

#[test]
fn marks_are_three_to_one_in_both_themes() {
    for it in Palette::BOTH {
        let marks = [
            it.wall,
            it.strong_wall,
            it.accent,
            it.start,
            it.goal,
            it.mud,
            it.problem,
            it.second_side,
            it.highlight,
        ];
        let marks: Vec<Color32> =
            Solver::all().map(|solver| it.solver(solver)).chain(marks).collect();
        assert_contrast(3.0, &marks, &[it.floor, it.surface]);
        assert_contrast(
            3.0,
            &(0..100).map(|pair| it.portal(pair)).collect::<Vec<_>>(),
            &[it.floor],
        );
        assert_contrast(3.0, &[it.edge], &[it.surface, it.background, it.raised]);
    }
}

#[test]
fn the_letters_on_a_portal_can_be_read() {
    for palette in Palette::BOTH {
        for fill in (0..100).map(|pair| palette.portal(pair)) {
            assert_contrast(4.5, &[ink_on(fill)], &[fill]);
        }
    }
}
