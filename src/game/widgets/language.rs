//! The choice of shortcuts, language and text size, which both the side panel and the pause menu offer.

use super::describing::Describe;
use super::lists::{Choice, choose};
use crate::game::prelude::*;

pub(crate) fn keys_and_text(ui: &mut Ui, preferences: &mut Preferences) {
    ui.checkbox(&mut preferences.letter_keys, t!("letter-keys")).explained(t!("letter-keys-about"));
    let own =
        Language::all().map(|language| Choice::new(Some(language), language.own_name().into()));
    let languages = [Choice::new(None, t!("language-usual"))].into_iter().chain(own);
    choose(ui, t!("language"), &mut preferences.language, languages);
    let (least, most) = TEXT_SIZES.into_inner();
    let sizes = BTreeSet::from([least, 100, 125, 150, 175, most, preferences.text_size]);
    let sizes = sizes.into_iter().map(|size| Choice::new(size, format!("{size}%")));
    choose(ui, t!("text-size"), &mut preferences.text_size, sizes);
}
