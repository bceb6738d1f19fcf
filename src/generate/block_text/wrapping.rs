//! Breaks a text into lines.

use crate::generate::accents::take_apart;
use crate::generate::lettering::is_chinese;

/// A shorter word is broken only if it must be.
const LONG_WORD: usize = 7;
/// The fewest letters on either side of a hyphen.
const SHORTEST_PART: usize = 2;
const VOWELS: &str = "AEIOUYΑΕΗΙΟΥΩАЕИОУЫЭЮЯІ";
/// Pairs of consonants that stay together at the beginning of a syllable.
const ONSETS: [&str; 10] = ["CH", "PH", "SH", "TH", "BR", "CR", "DR", "GR", "TR", "PR"];

/// Where a line may end inside a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hyphens {
    Nowhere,
    BetweenSyllablesOfLongWords,
    BetweenSyllables,
    Anywhere,
}

impl Hyphens {
    pub const ALL: [Self; 4] =
        [Self::Nowhere, Self::BetweenSyllablesOfLongWords, Self::BetweenSyllables, Self::Anywhere];
}

/// The fewest lines that are at most `widest`, and of those the most even ones.
pub(super) fn wrap(
    text: &[char],
    hyphens: Hyphens,
    widest: i32,
    width_of: impl Fn(&[char]) -> i32,
) -> Option<Vec<Vec<char>>> {
    // For each place, the best way to set what follows: its lines, hyphens and width come first.
    let mut best = vec![None; text.len() + 1];
    best[text.len()] = Some(((0, 0, 0), Vec::new()));
    for from in (0..text.len()).rev() {
        for to in from + 1..=text.len() {
            let Some(needs_hyphen) = line_end(text, to, hyphens) else { continue };
            let Some(((lines, broken, width), rest)) = &best[to] else { continue };
            let mut line = text[from..to].strip_suffix(&[' ']).unwrap_or(&text[from..to]).to_vec();
            line.extend(needs_hyphen.then_some('-'));
            let own_width = width_of(&line);
            let cost = (lines + 1, broken + usize::from(needs_hyphen), own_width.max(*width));
            if own_width <= widest && best[from].as_ref().is_none_or(|(least, _)| cost < *least) {
                best[from] = Some((cost, [vec![line], rest.clone()].concat()));
            }
        }
    }
    best.swap_remove(0).map(|(_, lines)| lines)
}

/// `None` if no line may end before this character, and otherwise whether it needs a hyphen.
fn line_end(text: &[char], at: usize, hyphens: Hyphens) -> Option<bool> {
    let Some(&next) = text.get(at) else { return Some(false) };
    let last = text[at - 1];
    if !next.is_alphanumeric() && last != ' ' {
        return None;
    }
    if matches!(last, ' ' | '-') || is_chinese(last) || is_chinese(next) {
        return Some(false);
    }
    let is_letter = |letter: &&char| letter.is_alphanumeric();
    let before = text[..at].iter().rev().take_while(is_letter).count();
    let after = text[at..].iter().take_while(is_letter).count();
    let is_allowed = before.min(after) >= SHORTEST_PART
        && match hyphens {
            Hyphens::Nowhere => false,
            Hyphens::BetweenSyllablesOfLongWords if before + after < LONG_WORD => false,
            Hyphens::Anywhere => true,
            _ => begins_syllable(&text[at - before..at], &text[at..at + after]),
        };
    is_allowed.then_some(true)
}

/// A guess that suits most names: a consonant goes with the vowel after it.
fn begins_syllable(before: &[char], after: &[char]) -> bool {
    let is_vowel = |letter: &char| VOWELS.contains(take_apart(*letter).0);
    let is_onset = |pair: [char; 2]| ONSETS.contains(&&*String::from_iter(pair));
    let consonants = after.iter().take_while(|letter| !is_vowel(letter)).count();
    let begins = match consonants {
        1 => !is_onset([before[before.len() - 1], after[0]]),
        2 => is_onset([after[0], after[1]]),
        _ => false,
    };
    // A last E is often silent, as in CHARLOTTE.
    begins
        && consonants < after.len()
        && after[consonants..] != ['E']
        && before.iter().any(is_vowel)
}
