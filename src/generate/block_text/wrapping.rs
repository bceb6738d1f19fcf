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
    /// As long as that cuts no syllable's vowels apart, and leaves each part a vowel.
    BetweenVowels,
}

impl Hyphens {
    pub const ALL: [Self; 4] = [
        Self::Nowhere,
        Self::BetweenSyllablesOfLongWords,
        Self::BetweenSyllables,
        Self::BetweenVowels,
    ];
}

/// A place where a line may end.
#[derive(Clone, Copy)]
pub(super) struct Break {
    /// Where the next line begins.
    next: usize,
    needs_hyphen: bool,
}

impl Break {
    /// The line that ends here.
    fn line_from(self, text: &[char], from: usize) -> impl Iterator<Item = char> {
        let line = &text[from..self.next];
        let letters = line.strip_suffix(&[' ']).unwrap_or(line).iter().copied();
        letters.chain(self.needs_hyphen.then_some('-'))
    }
}

/// In order, and last the end of the text.
pub(super) fn breaks(text: &[char], hyphens: Hyphens) -> Vec<Break> {
    let at = |next| Some(Break { next, needs_hyphen: line_end(text, next, hyphens)? });
    (1..=text.len()).filter_map(at).collect()
}

/// The fewest lines whose letters advance by at most `widest`, and of those the most even ones.
pub(super) fn wrap(
    text: &[char],
    breaks: &[Break],
    widest: i32,
    advance: impl Fn(char) -> i32,
) -> Option<Vec<Vec<char>>> {
    // For each place, the least lines, hyphens and width of what follows, and its first break.
    let mut best = vec![None; text.len() + 1];
    best[text.len()] = Some(((0, 0, 0), None));
    for first in (0..breaks.len()).rev() {
        let from = first.checked_sub(1).map_or(0, |before| breaks[before].next);
        let widths =
            breaks[first..].iter().map(|&end| (end, end.line_from(text, from).map(&advance).sum()));
        // A later break may fit where this one's hyphen does not.
        let near = widths.take_while(|&(_, width): &(Break, i32)| width <= widest + advance('-'));
        let ways = near.filter(|&(_, width)| width <= widest).filter_map(|(end, width)| {
            let ((lines, hyphens, widest_after), _) = best[end.next]?;
            let hyphens = hyphens + usize::from(end.needs_hyphen);
            Some(((lines + 1, hyphens, width.max(widest_after)), Some(end)))
        });
        best[from] = ways.min_by_key(|&(cost, _)| cost);
    }
    let (mut lines, mut from) = (Vec::new(), 0);
    while let (_, Some(end)) = best[from]? {
        lines.push(end.line_from(text, from).collect());
        from = end.next;
    }
    Some(lines)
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
    let (before, after) = (&text[at - before..at], &text[at..at + after]);
    let is_allowed = before.len().min(after.len()) >= SHORTEST_PART
        && match hyphens {
            Hyphens::Nowhere => false,
            Hyphens::BetweenSyllablesOfLongWords if before.len() + after.len() < LONG_WORD => false,
            Hyphens::BetweenVowels => keeps_vowels(before, after),
            _ => begins_syllable(before, after),
        };
    is_allowed.then_some(true)
}

fn is_vowel(letter: &char) -> bool {
    VOWELS.contains(take_apart(*letter).0)
}

/// So a name of one syllable, such as NGUYỄN, stays whole, and a long number does not.
fn keeps_vowels(before: &[char], after: &[char]) -> bool {
    let [first, second] = [before, after].map(|part| part.iter().any(is_vowel));
    first == second && !(before.last().is_some_and(is_vowel) && is_vowel(&after[0]))
}

/// A guess that suits most names: a consonant goes with the vowel after it.
fn begins_syllable(before: &[char], after: &[char]) -> bool {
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
