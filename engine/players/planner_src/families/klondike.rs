//! Klondike. The waste and the stock are one pile, and a hop takes any seen card that dealing reaches.

use crate::net::Features;
use crate::note;
use crate::rules::*;
use crate::table::*;

pub struct Klondike(pub Rules);

fn is_all_seen(table: &Table) -> bool {
    table.top(STOCK) < FACE_DOWN
}

impl Klondike {
    fn after_deal(&self, table: &Table, turned: usize) -> usize {
        let count = table.pile(STOCK).len();
        if turned < count { count.min(turned + self.0.draw) } else { 0 }
    }

    /// The rows of the stock that can come to the top of the waste with no unseen card dealt.
    fn within_reach(&self, table: &Table) -> u64 {
        let (mut stops, mut turned) = (0u64, usize::from(table.turned));
        while stops & 1 << turned == 0 {
            stops |= 1 << turned;
            if is_all_seen(table) {
                turned = self.after_deal(table, turned);
            }
        }
        stops >> 1
    }

    fn drawn(&self, table: &Table) -> impl Iterator<Item = (usize, Card)> {
        members(self.within_reach(table))
            .map(|row| (row.into(), table.pile(STOCK)[usize::from(row)]))
    }

    fn is_safe(&self, table: &Table, card: Card) -> bool {
        rank(card) <= table.homes.iter().min().unwrap() + 3 && self.0.is_spare(table, card)
    }

    /// The cards that a column's card waits for, at once or by way of others that are at hand.
    fn needed(&self, table: &Table) -> u64 {
        let rules = &self.0;
        let mut at_hand = self.drawn(table).fold(0, |set, (_, card)| set | bit(card));
        (0..4).for_each(|suit| at_hand |= bit(16 * suit + table.homes[usize::from(suit)]));
        let mut needed = 0;
        for cards in (0..rules.columns).map(|column| table.pile(column)) {
            let down = face_down(cards);
            for row in
                (down..cards.len()).filter(|&row| row == down || table.is_next_home(cards[row - 1]))
            {
                needed |= rules.parents(cards[row]);
            }
        }
        for rank in 2..KING {
            for card in members(needed & at_hand & KINGS >> (KING - rank)) {
                needed |= rules.parents(card);
            }
        }
        needed
    }
}

impl Family for Klondike {
    fn rules(&self) -> &Rules {
        &self.0
    }

    fn hops(&self, table: &Table, first: bool, hops: &mut Vec<Move>) {
        let (rules, wants, needed) = (&self.0, self.0.wants(table), self.needed(table));
        hops.extend(rules.homeward(table).map(|(_, hop)| hop));
        for from in 0..rules.columns {
            let cards = table.pile(from);
            let down = face_down(cards);
            for row in
                (down..cards.len()).filter(|&row| row == down || table.is_next_home(cards[row - 1]))
            {
                rules.to_columns(table, &wants, cards[row], from, row, hops);
            }
        }
        let mut parents_of_drawn = 0;
        for (row, card) in self.drawn(table) {
            if table.is_next_home(card) {
                hops.push(Move::new(STOCK, row, HOMES + suit(card)));
            }
            // Drawing one, a card is as well kept in the stock until it is needed.
            if rules.draw > 1 || needed & bit(card) != 0 {
                rules.to_columns(table, &wants, card, STOCK, row, hops);
                parents_of_drawn |= rules.parents(card);
            }
        }
        for suit in 0..4 {
            let card = 16 * suit as u8 + table.homes[suit];
            if (needed | parents_of_drawn) & bit(card) != 0 && !self.is_safe(table, card) {
                rules.to_columns(table, &wants, card, HOMES + suit, 0, hops);
            }
        }
        // The stock comes round again, so nothing need be made ready for a deal.
        if first && !is_all_seen(table) {
            hops.push(DEAL);
        }
    }

    fn step(&self, table: &mut Table, hop: Move) {
        let turned = usize::from(table.turned);
        match hop.parts() {
            _ if hop == DEAL => {
                table.turned = self.after_deal(table, turned) as u8;
                (turned..table.turned.into())
                    .for_each(|row| table.turn_up(table.start(STOCK) + row));
            }
            (WASTE, _, to) => self.step(table, Move::new(STOCK, turned - 1, to)),
            (from, ..) => {
                self.0.step(table, hop);
                table.turned = if from == STOCK { hop.row } else { table.turned };
            }
        }
    }

    fn spell(&self, table: &Table, hop: Move, moves: &mut Vec<Move>) {
        let (from, row, to) = hop.parts();
        if from != STOCK || hop == DEAL {
            return moves.push(hop);
        }
        let mut turned = table.turned.into();
        while turned != row + 1 {
            turned = self.after_deal(table, turned);
            moves.push(DEAL);
        }
        moves.push(Move::new(WASTE, 0, to));
    }

    /// A look at the stock is free, but nobody wants to deal while a good move lies on the table.
    fn toil(&self, _table: &Table, hop: Move) -> f32 {
        if hop == DEAL { 12.0 } else { 1.0 }
    }

    fn safe_hop(&self, table: &Table) -> Option<Move> {
        let drawn =
            self.drawn(table).filter(|&(_, card)| self.0.draw == 1 && table.is_next_home(card));
        let drawn = drawn.map(|(row, card)| (card, Move::new(STOCK, row, HOMES + suit(card))));
        self.0
            .homeward(table)
            .chain(drawn)
            .find(|&(card, _)| self.is_safe(table, card))
            .map(|(_, hop)| hop)
    }

    fn key(&self, table: &Table) -> u64 {
        table.key(0) ^ self.within_reach(table)
    }

    fn describe(&self, table: &Table, unseen: &Unseen, features: &mut Features) {
        let (rules, stock, reach) = (&self.0, table.pile(STOCK), self.within_reach(table));
        let (empty, hidden, to_see) = (
            rules.empty_columns(table),
            table.hidden(),
            stock.iter().filter(|&&card| card >= BLANK).count(),
        );

        // Where each card is, the handiest first.
        const LAST: u8 = 0;
        const DRAWN: u8 = 1;
        const NEXT_DRAWN: u8 = 2;
        const IN_STOCK: u8 = 3;
        const UNSEEN: u8 = 4;
        const COVERED: u8 = 5;
        const HOME: u8 = 6;
        let (mut places, mut heads) = ([HOME; 64], [0; 64]);
        members(unseen.set).for_each(|card| places[usize::from(card)] = UNSEEN);
        for (row, &card) in stock.iter().enumerate().filter(|(_, card)| **card < 64) {
            places[usize::from(card)] = match () {
                _ if reach >> row & 1 > 0 || (row + 1) % rules.draw == 0 => DRAWN,
                _ if reach >> row & 2 > 0 => NEXT_DRAWN,
                _ => IN_STOCK,
            };
        }
        for column in 0..rules.columns {
            let cards = table.pile(column);
            let down = face_down(cards);
            for (row, &card) in cards.iter().enumerate().filter(|(_, card)| **card < 64) {
                places[usize::from(card)] = if row + 1 == cards.len() { LAST } else { COVERED };
                heads[usize::from(card)] = if row == down { 1 + down.min(1) } else { 0 };
            }
        }
        let place = |card: Card| places[usize::from(card)];
        let parents = |card: Card| {
            let mut both = members(rules.parents(card)).map(place);
            both.next()
                .zip(both.next())
                .map_or((HOME + 1, empty.min(2) as u8), |(a, b)| (a.min(b), a.max(b)))
        };
        let waiting = |card: Card| {
            members(rules.children(card)).map(|child| heads[usize::from(child)]).sum::<usize>()
        };
        let wait = |card: Card| rank(card) - table.homes[suit(card)];
        // The unseen cards that must go home before it.
        let unseen_below =
            |card: Card| (unseen.set & (bit(card) - 1) & (0xffff << (card & !15))).count_ones();
        let is_playable = |card: Card| {
            wait(card) == 1 || parents(card).0 == LAST || rank(card) == KING && empty > 0
        };

        let (mut ready, mut kings, mut blanks) = (0, 0, 0);
        for column in 0..rules.columns {
            let cards = table.pile(column);
            let down = face_down(cards);
            match cards[down..] {
                [] => {}
                [BLANK, ..] => {
                    blanks += 1;
                    note!(features, 1, down, hidden / 3);
                }
                [head, ..] => {
                    let (last, (near, far)) = (table.top(column), parents(head));
                    ready += usize::from(
                        down > 0 && (near <= DRAWN || cards.len() == down + 1 && wait(head) == 1),
                    );
                    kings += usize::from(down > 0 && rank(head) == KING);
                    note!(features, 2, down, rank(head));
                    note!(features, 3, down.min(4), near, far, heads[usize::from(head ^ 16)] > 0);
                    note!(
                        features,
                        4,
                        down.min(3),
                        (cards.len() - down).min(4),
                        unseen_below(head).min(3),
                        near
                    );
                    note!(
                        features,
                        5,
                        rank(last),
                        waiting(last),
                        members(rules.children(last)).map(place).min().unwrap_or(HOME)
                    );
                    note!(features, 6, down.min(2), wait(last).min(4), wait(head).min(7));
                }
            }
        }
        let mut playable = 0;
        for (row, &card) in stock.iter().enumerate().filter(|(_, card)| **card < 64) {
            note!(features, 7, rank(card), place(card), waiting(card).min(2));
            if rules.draw > 1 {
                let (near, _) = parents(card);
                note!(
                    features,
                    8,
                    row % rules.draw,
                    place(card),
                    near,
                    wait(card).min(3),
                    waiting(card).min(2)
                );
                note!(features, 9, row, is_playable(card), playable.min(2));
                if let Some(&cover) =
                    stock.get(row + 1).filter(|&&cover| cover < 64 && place(card) != DRAWN)
                {
                    note!(
                        features,
                        10,
                        row % rules.draw,
                        is_playable(card),
                        waiting(card) > 0,
                        parents(cover).0,
                        wait(cover).min(3)
                    );
                }
                playable += usize::from(place(card) == DRAWN && is_playable(card));
            }
        }
        let mut fitting = 0;
        for card in members(unseen.set) {
            let (near, far) = parents(card);
            fitting += usize::from(near <= DRAWN || wait(card) == 1);
            note!(features, 11, near, far, heads[usize::from(card ^ 16)] > 0, to_see > 0);
            note!(features, 12, rank(card), waiting(card).min(2), to_see > 0);
            note!(features, 13, near, wait(card).min(4), unseen_below(card).min(2), to_see > 0);
        }
        // Each pair of cards of one rank and colour, beside the pair that they go on.
        for card in (2..KING).chain(34..32 + KING) {
            let (one, twin, (near, far)) = (place(card), place(card ^ 16), parents(card));
            note!(features, 14, one.min(twin), one.max(twin), near, far);
        }
        table.homes.iter().for_each(|&home| note!(features, 15, home));
        note!(features, 16, hidden, to_see / 6);
        note!(features, 17, ready.min(3), blanks, playable.min(3), to_see > 0, hidden / 6);
        note!(features, 18, empty, kings, (unseen.set & KINGS).count_ones());
        note!(features, 19, stock.len(), to_see > 0, playable.min(3));
        note!(features, 20, 6 * fitting / unseen.count.max(1), blanks, ready.min(2));
    }
}
