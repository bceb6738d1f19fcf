//! A paragraph of a user's own text, which may run from right to left.
//!
//! egui shapes each Arabic or Hebrew word rightly, and then sets the words from the left. So such
//! text is broken into lines here, and each line's words are put in the order that they are seen in.

use bevy_egui::egui::accesskit::Role;
use unicode_bidi::ParagraphBidiInfo;

use super::basic::{paragraph, text_width};
use super::describing::describe_part;
use crate::game::prelude::*;

pub(crate) fn own_paragraph(ui: &mut Ui, text: &str, font: FontId) {
    if !text.chars().any(is_set_from_the_right) {
        return paragraph(ui, RichText::new(text).font(font));
    }
    let room = ui.available_width();
    ui.vertical(|ui| {
        // A screen reader needs the words in the order that they were typed.
        describe_part(ui, Role::Label, || text.into());
        ui.spacing_mut().item_spacing.y = 2.0;
        for text in text.lines() {
            let fits = |line: &str| text_width(ui.painter(), line.into(), font.clone()) <= room;
            let (lines, is_from_right) = lines_as_seen(text, fits);
            let side = if is_from_right { Align::Max } else { Align::Min };
            ui.with_layout(egui::Layout::top_down(side), |ui| {
                for line in lines {
                    ui.add(Label::new(RichText::new(line).font(font.clone())).extend());
                }
            });
        }
    });
}

/// Whether it is in the Hebrew or Arabic font, whose runs egui turns round by itself.
pub(crate) fn is_set_from_the_right(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200c}' | '\u{200d}')
}

/// Also says whether the paragraph as a whole runs from the right.
pub(crate) fn lines_as_seen(text: &str, fits: impl Fn(&str) -> bool) -> (Vec<String>, bool) {
    if text.is_empty() {
        return (vec![String::new()], false);
    }
    let mut lines: Vec<std::ops::Range<usize>> = Vec::new();
    for word in text.split_inclusive(' ') {
        let start = lines.last().map_or(0, |line| line.end);
        match lines.last_mut() {
            Some(line) if fits(&text[line.start..start + word.len()]) => line.end += word.len(),
            _ => lines.push(start..start + word.len()),
        }
    }
    let bidi = ParagraphBidiInfo::new(text, None);
    let as_seen = |line| -> String {
        let (levels, runs) = bidi.visual_runs(line);
        let seen: String = runs
            .into_iter()
            .map(|run| run_as_seen(&text[run.clone()], levels[run.start].is_rtl()))
            .collect();
        seen.trim().into()
    };
    (lines.into_iter().map(as_seen).collect(), bidi.paragraph_level.is_rtl())
}

fn run_as_seen(run: &str, is_from_right: bool) -> String {
    let mut seen: Vec<char> = run.chars().collect();
    if is_from_right {
        let mirrored = |c| "()[]{}<>«»".chars().zip(")(][}{><»«".chars()).find(|pair| pair.0 == c);
        seen = seen.into_iter().rev().map(|c| mirrored(c).map_or(c, |pair| pair.1)).collect();
    }
    // Turned once more, for egui to turn back.
    let parts =
        seen.chunk_by_mut(|&one, &next| is_set_from_the_right(one) && is_set_from_the_right(next));
    parts.for_each(<[char]>::reverse);
    seen.into_iter().collect()
}

/// A short text, such as a name, on one line.
pub(crate) fn line_as_seen(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if text.chars().any(is_set_from_the_right) {
        lines_as_seen(&text, |_| true).0.concat()
    } else {
        text
    }
}
