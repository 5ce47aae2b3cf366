//! FreeCell, where nothing is hidden.

use crate::net::Features;
use crate::note;
use crate::rules::*;
use crate::table::*;

pub struct FreeCell(pub Rules);

impl FreeCell {
    fn homeward(&self, table: &Table) -> impl Iterator<Item = (Card, Move)> {
        let cells =
            table.cells.into_iter().enumerate().filter(|&(_, card)| table.is_next_home(card));
        self.0
            .homeward(table)
            .chain(cells.map(|(slot, card)| (card, Move::new(CELLS + slot, 0, HOMES + suit(card)))))
    }

    fn free_cells(&self, table: &Table) -> impl Iterator<Item = usize> {
        (0..self.0.cells).filter(|&slot| table.cells[slot] == 0)
    }
}

impl Family for FreeCell {
    fn rules(&self) -> &Rules {
        &self.0
    }

    fn hops(&self, table: &Table, _first: bool, hops: &mut Vec<Move>) {
        let (rules, wants) = (&self.0, self.0.wants(table));
        hops.extend(self.homeward(table).map(|(_, hop)| hop));
        let most = (self.free_cells(table).count() + 1) << rules.empty_columns(table);
        for from in 0..rules.columns {
            let cards = table.pile(from);
            for row in (cards.len().saturating_sub(most)..cards.len()).rev() {
                for to in (0..rules.columns).filter(|&to| wants[to] & bit(cards[row]) != 0) {
                    if table.top(to) > 0 || row > 0 && cards.len() - row <= most / 2 {
                        hops.push(Move::new(from, row, to));
                    }
                }
                if row > 0 && !rules.goes_on(cards[row], cards[row - 1]) {
                    break;
                }
            }
            if !cards.is_empty()
                && let Some(slot) = self.free_cells(table).next()
            {
                hops.push(Move::new(from, cards.len() - 1, CELLS + slot));
            }
        }
        for (slot, &card) in table.cells.iter().enumerate().filter(|(_, card)| **card > 0) {
            rules.to_columns(table, &wants, card, CELLS + slot, 0, hops);
        }
    }

    fn safe_hop(&self, table: &Table) -> Option<Move> {
        self.homeward(table).find(|&(card, _)| self.0.is_spare(table, card)).map(|(_, hop)| hop)
    }

    fn describe(&self, table: &Table, _unseen: &Unseen, features: &mut Features) {
        let rules = &self.0;
        let wait = |card: Card| rank(card) - table.homes[suit(card)];
        let wanted =
            (0..rules.columns).fold(0, |wanted, column| wanted | rules.children(table.top(column)));
        let (free, empty) = (self.free_cells(table).count(), rules.empty_columns(table));
        let mut blockers = 0;
        for column in 0..rules.columns {
            let cards = table.pile(column);
            let (mut lowest, mut loose) = (KING, 0);
            for (row, &card) in cards.iter().enumerate() {
                let is_built = row > 0 && rules.goes_on(card, cards[row - 1]);
                let (blocks, depth) = (rank(card) > lowest, cards.len() - 1 - row);
                note!(features, 1, rank(card), is_built, blocks, row == 0);
                note!(
                    features,
                    2,
                    wait(card).min(5),
                    depth.min(7),
                    wanted & bit(card) != 0 && !is_built
                );
                lowest = lowest.min(rank(card));
                loose += usize::from(!is_built);
                blockers += usize::from(blocks);
            }
            note!(features, 3, loose, cards.len().min(10), free.min(2));
        }
        for card in table.cells.into_iter().filter(|&card| card > 0) {
            note!(features, 4, rank(card), wanted & bit(card) != 0);
            note!(features, 5, wait(card));
        }
        note!(features, 6, free, empty, blockers / 6);
        note!(features, 7, *table.homes.iter().min().unwrap(), *table.homes.iter().max().unwrap());
    }
}
