//! Each family's hops and features.

mod any_card;
mod freecell;
mod klondike;
mod peaks;
mod spider;

use crate::rules::{Family, Rules};

/// Numbered as in `engine/players/wire.py`.
pub fn family_of(rules: Rules) -> Box<dyn Family> {
    match rules.family {
        0 | 1 => Box::new(any_card::AnyCard(rules)),
        2 => Box::new(spider::Spider(rules)),
        3 => Box::new(freecell::FreeCell(rules)),
        4 => Box::new(klondike::Klondike(rules)),
        _ => Box::new(peaks::Peaks(rules)),
    }
}
