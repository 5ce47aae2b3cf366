//! TriPeaks and Weave.

use crate::net::Features;
use crate::note;
use crate::rules::*;
use crate::table::*;

pub struct Peaks(pub Rules);

fn filled_places(table: &Table) -> u64 {
    table.tableau().iter().rev().fold(0, |set, &card| set << 1 | u64::from(card > 0))
}

impl Peaks {
    fn covers(&self, place: u8, filled: u64) -> u64 {
        self.0.covers[usize::from(place)] & filled
    }
}

impl Family for Peaks {
    fn rules(&self) -> &Rules {
        &self.0
    }

    fn hops(&self, table: &Table, _first: bool, hops: &mut Vec<Move>) {
        let filled = filled_places(table);
        let fits = |&place: &u8| {
            self.covers(place, filled) == 0
                && self.0.goes_on(table.cards[usize::from(place)], table.cells[0])
        };
        hops.extend(
            members(filled).filter(fits).map(|place| Move::new(PLACES, place.into(), WASTE)),
        );
        if table.top(STOCK) > 0 {
            hops.push(DEAL);
        }
    }

    fn step(&self, table: &mut Table, hop: Move) {
        if hop == DEAL {
            table.turn_up(table.start(STOCK));
            table.cells[0] = table.take(STOCK, 0);
            return;
        }
        table.cells[0] = std::mem::take(&mut table.cards[usize::from(hop.row)]);
        let filled = filled_places(table);
        members(filled)
            .filter(|&place| self.covers(place, filled) == 0)
            .for_each(|place| table.turn_up(place.into()));
    }

    fn key(&self, table: &Table) -> u64 {
        table.key(0)
    }

    fn cards_left(&self, table: &Table) -> usize {
        filled_places(table).count_ones() as usize
    }

    fn disorder(&self, table: &Table) -> f32 {
        let filled = filled_places(table);
        let covered = members(filled).filter(|&place| self.covers(place, filled) > 0).count();
        (2 * self.cards_left(table) + covered) as f32
    }

    fn describe(&self, table: &Table, unseen: &Unseen, features: &mut Features) {
        let (filled, stock, waste) =
            (filled_places(table), table.pile(STOCK).len(), table.cells[0]);
        let (mut free, mut lying, mut over) = ([0u8; 16], [0u8; 16], [0u64; 64]);
        // A place comes before those that lie on it.
        for place in (0..table.tableau().len()).rev().filter(|&place| table.cards[place] > 0) {
            let covers = self.covers(place as u8, filled);
            over[place] = members(covers).fold(covers, |all, cover| all | over[usize::from(cover)]);
            let at = usize::from(rank(table.cards[place]));
            lying[at] += 1;
            free[at] += u8::from(covers == 0);
        }
        let beside =
            |counts: &[u8; 16], at: usize| (counts[at % 13 + 1], counts[(at + 11) % 13 + 1]);
        let around = |counts: &[u8; 16], at: usize| beside(counts, at).0 + beside(counts, at).1;
        for place in members(filled).map(usize::from) {
            let (card, depth) = (table.cards[place], over[place].count_ones());
            note!(features, 1, place, depth.min(3), card == BLANK);
            if card < 64 {
                let at = usize::from(rank(card));
                let buried =
                    members(filled).filter(|&under| over[usize::from(under)] >> place & 1 > 0);
                let (mut count, mut neighbours, mut follows) = (0, 0, false);
                for under in buried.map(usize::from) {
                    let fits = self.0.goes_on(table.cards[under], card);
                    count += 1;
                    neighbours += usize::from(fits);
                    follows |= fits && over[under] == 1 << place;
                }
                note!(
                    features,
                    2,
                    depth.min(4),
                    count.min(5),
                    around(&unseen.of_rank, at),
                    around(&free, at).min(2)
                );
                note!(
                    features,
                    3,
                    depth.min(5),
                    neighbours.min(2),
                    follows,
                    around(&lying, at).min(5),
                    around(&unseen.of_rank, at).min(3)
                );
            }
        }
        let (mut outs, mut short) = (0, 0);
        for at in 1..=13 {
            let ((up, down), to_come) = (beside(&free, at), around(&unseen.of_rank, at));
            outs += if up + down > 0 { usize::from(unseen.of_rank[at]) } else { 0 };
            short += lying[at].saturating_sub(to_come + around(&lying, at));
            note!(
                features,
                4,
                free[at].min(3),
                up.min(down).min(2),
                up.max(down).min(2),
                unseen.of_rank[at]
            );
            note!(features, 5, lying[at], around(&lying, at), to_come);
            if waste < 64 && at == usize::from(rank(waste)) {
                let onward = [at % 13 + 1, (at + 11) % 13 + 1]
                    .map(|next| if free[next] > 0 { 1 + around(&free, next).min(2) } else { 0 });
                note!(
                    features,
                    6,
                    onward[0].min(onward[1]),
                    onward[0].max(onward[1]),
                    to_come.min(5),
                    free[15]
                );
            }
        }
        let (left, in_reach) = (filled.count_ones(), free.iter().sum::<u8>());
        note!(features, 7, stock, left);
        note!(features, 8, stock, waste == BLANK);
        note!(features, 9, left / 3, in_reach);
        note!(features, 10, 10 * outs / unseen.count.max(1), waste == BLANK, stock.min(9) / 3);
        note!(features, 11, short.min(3), table.hidden() / 2, free[15]);
    }
}
