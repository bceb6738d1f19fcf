//! Joins combining accents to their letters and takes them off again, for the letters that the
//! plain font has. Vietnamese keyboards, and file names on macOS, write accents apart.

/// An accent, the letters that take it, and what they become. A letter with two accents takes them
/// in this order.
const ACCENTS: [(char, &str, &str); 16] = [
    ('\u{31b}', "OoUu", "ƠơƯư"),
    ('\u{323}', "AaEeIiOoƠơUuƯưYy", "ẠạẸẹỊịỌọỢợỤụỰựỴỵ"),
    ('\u{327}', "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"),
    ('\u{328}', "AaEeIiUu", "ĄąĘęĮįŲų"),
    ('\u{302}', "AEIOUaeiouCcGgHhJjSsWwYyẠạẸẹỌọ", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẬậỆệỘộ"),
    ('\u{306}', "AaEeGgIiOoUuУИиуẠạ", "ĂăĔĕĞğĬĭŎŏŬŭЎЙйўẶặ"),
    ('\u{308}', "AEIOUaeiouyYΙΥιυЕІеі", "ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"),
    ('\u{300}', "AEIOUaeiouЕИеиÂâĂăÊêÔôƠơƯưYy", "ÀÈÌÒÙàèìòùЀЍѐѝẦầẰằỀềỒồỜờỪừỲỳ"),
    (
        '\u{301}',
        "AEIOUYaeiouyCcLlNnRrSsZzΑΕΗΙΟΥΩϊαεηιϋουωГКгкÂâĂăÊêÔôƠơƯư",
        "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќẤấẮắẾếỐốỚớỨứ",
    ),
    ('\u{303}', "ANOanoIiUuÂâĂăEeÊêÔôƠơƯưYy", "ÃÑÕãñõĨĩŨũẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ"),
    ('\u{309}', "AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy", "ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ"),
    ('\u{304}', "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"),
    ('\u{307}', "CcEeGgIZz", "ĊċĖėĠġİŻż"),
    ('\u{30a}', "AaUu", "ÅåŮů"),
    ('\u{30b}', "OoUu", "ŐőŰű"),
    ('\u{30c}', "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"),
];

fn is_accent(character: char) -> bool {
    ACCENTS.iter().any(|&(accent, ..)| accent == character)
}

/// The character of `to` that stands where `letter` does in `from`.
fn counterpart(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(own, _)| own == letter).map(|(_, other)| other)
}

/// The bare letter, and its accents from the innermost outwards.
pub(super) fn take_apart(mut letter: char) -> (char, Vec<char>) {
    let mut accents = Vec::new();
    for &(accent, plain, accented) in ACCENTS.iter().rev() {
        if let Some(bare) = counterpart(letter, accented, plain) {
            letter = bare;
            accents.insert(0, accent);
        }
    }
    (letter, accents)
}

/// The text with each letter and its accents as one character, in whatever order they were typed.
/// An accent that its letter cannot take stays as it is.
pub(crate) fn composed(text: &str) -> String {
    let (mut characters, mut whole) = (text.chars().peekable(), String::new());
    while let Some(first) = characters.next() {
        let (mut letter, mut accents) = take_apart(first);
        accents.extend(std::iter::from_fn(|| characters.next_if(|&next| is_accent(next))));
        for &(accent, plain, accented) in &ACCENTS {
            if let Some(place) = accents.iter().position(|&typed| typed == accent)
                && let Some(joined) = counterpart(letter, plain, accented)
            {
                letter = joined;
                accents.remove(place);
            }
        }
        whole.push(letter);
        whole.extend(accents);
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::{ACCENTS, composed, take_apart};
    use crate::generate::lettering;

    #[test]
    fn accents_join_their_letter_in_any_order() {
        for typed in ["ệ", "ê\u{323}", "ẹ\u{302}", "e\u{302}\u{323}", "e\u{323}\u{302}"] {
            assert_eq!(composed(&format!("Vi{typed}t")), "Việt");
        }
        assert_eq!(composed("Nguye\u{302}\u{303}n Hu\u{31b}o\u{31b}\u{300}ng"), "Nguyễn Hường");
        assert_eq!(composed("\u{301}q\u{301}"), "\u{301}q\u{301}");
    }

    #[test]
    fn every_accented_letter_is_in_the_font_and_comes_apart_and_together() {
        for (_, plain, accented) in ACCENTS {
            assert_eq!(plain.chars().count(), accented.chars().count());
            assert_eq!(lettering::missing_note(accented), None);
            for letter in accented.chars() {
                let (bare, accents) = take_apart(letter);
                let typed = String::from_iter([bare].into_iter().chain(accents));
                assert!(typed.chars().count() > 1 && composed(&typed) == letter.to_string());
            }
        }
    }
}
