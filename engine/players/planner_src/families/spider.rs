//! Spider. A hop may carry several suits across, by way of empty columns.

use crate::net::Features;
use crate::note;
use crate::rules::*;
use crate::table::*;

pub struct Spider(pub Rules);

/// The row at which the run in suit that ends before `end` begins.
fn run_start(cards: &[Card], end: usize) -> usize {
    (1..end).rev().find(|&row| cards[row] >= 64 || cards[row] + 1 != cards[row - 1]).unwrap_or(0)
}

fn parts(packet: &[Card]) -> usize {
    1 + packet.windows(2).filter(|pair| pair[1] + 1 != pair[0]).count()
}

impl Spider {
    /// A cheap way to fill a column for the deal: the highest run that lies on no parent.
    fn fill(&self, table: &Table) -> Option<Move> {
        let to = (0..self.0.columns).find(|&column| table.top(column) == 0)?;
        let choices =
            (0..self.0.columns).filter(|&from| table.pile(from).len() > 1).filter_map(|from| {
                let cards = table.pile(from);
                let row = match run_start(cards, cards.len()) {
                    row if row == face_down(cards) => cards.len() - 1,
                    row => row,
                };
                let (card, under) = (cards[row], cards[row - 1]);
                let worth = (card + 1 != under, !self.0.goes_on(card, under), rank(card));
                (under < FACE_DOWN).then_some((worth, from, row))
            });
        choices.max().map(|(_, from, row)| Move::new(from, row, to))
    }

    fn can_deal(&self, mut table: Table) -> bool {
        table.news = false;
        while table.top(STOCK) > 0
            && let Some(fill) = self.fill(&table)
        {
            self.0.step(&mut table, fill);
        }
        table.top(STOCK) > 0 && !table.news && self.0.empty_columns(&table) == 0
    }

    /// As in the Tower of Hanoi: half of the parts wait in a spare column.
    fn carry(&self, table: &mut Table, hop: Move, spare: &[usize], moves: &mut Vec<Move>) {
        let (from, row, to) = hop.parts();
        let cards = table.pile(from);
        let count = parts(&cards[row..]);
        if count == 1 || self.0.moves_parts {
            moves.push(hop);
            return table.shift(from, row, to);
        }
        let waiting = if count <= spare.len() + 1 { 1 } else { count / 2 };
        let split = (0..waiting).fold(cards.len(), |end, _| run_start(cards, end));
        self.carry(table, Move::new(from, split, spare[0]), &spare[1..], moves);
        self.carry(table, hop, &spare[1..], moves);
        self.carry(table, Move::new(spare[0], 0, to), &spare[1..], moves);
    }
}

impl Family for Spider {
    fn rules(&self) -> &Rules {
        &self.0
    }

    fn hops(&self, table: &Table, _first: bool, hops: &mut Vec<Move>) {
        let (rules, wants) = (&self.0, self.0.wants(table));
        let empty = rules.empty_columns(table);
        for from in 0..rules.columns {
            let cards = table.pile(from);
            let mut count = 1;
            for row in (0..cards.len()).rev() {
                let (card, under) = (cards[row], if row > 0 { cards[row - 1] } else { 0 });
                let in_suit = card + 1 == under;
                for to in (0..rules.columns).filter(|&to| wants[to] & bit(card) != 0 && to != from)
                {
                    let onto = table.pile(to);
                    let is_worth = match onto.last() {
                        None => false,
                        // A run is parted only to make a longer one.
                        Some(&top) if in_suit => {
                            top == under
                                && count <= 1 << empty
                                && onto.len() - run_start(onto, onto.len())
                                    > row - run_start(cards, row)
                        }
                        Some(_) => count <= 1 << empty,
                    };
                    if is_worth {
                        hops.push(Move::new(from, row, to));
                    }
                }
                // The first empty column is the one that a player is offered, so a part goes there first.
                let mut spaces = (0..rules.columns).filter(|&to| table.top(to) == 0);
                if card < 64 && !in_suit && row > 0 && 2 * count <= 1 << empty {
                    let to = if count == 1 || rules.moves_parts {
                        spaces.next()
                    } else {
                        spaces.next_back()
                    };
                    hops.extend(to.map(|to| Move::new(from, row, to)));
                }
                if !rules.goes_on(card, under) {
                    break;
                }
                count += usize::from(!in_suit);
            }
        }
        if self.can_deal(*table) {
            hops.push(DEAL);
        }
    }

    fn step(&self, table: &mut Table, hop: Move) {
        while hop == DEAL
            && let Some(fill) = self.fill(table)
        {
            self.0.step(table, fill);
        }
        self.0.step(table, hop);
    }

    fn spell(&self, table: &Table, hop: Move, moves: &mut Vec<Move>) {
        let mut table = *table;
        if hop != DEAL {
            let is_spare = |&column: &usize| table.top(column) == 0 && column != hop.to.into();
            let spare: Vec<_> = (0..self.0.columns).filter(is_spare).collect();
            let first = moves.len();
            self.carry(&mut table, hop, &spare, moves);
            if moves.len() > first + 1 {
                let pair = [moves[first].to, spare[0] as u8];
                let swapped = |pile: u8| {
                    pair.iter().position(|&each| each == pile).map_or(pile, |at| pair[1 - at])
                };
                moves[first..]
                    .iter_mut()
                    .for_each(|made| (made.from, made.to) = (swapped(made.from), swapped(made.to)));
            }
            return;
        }
        while let Some(fill) = self.fill(&table) {
            self.0.step(&mut table, fill);
            moves.push(fill);
        }
        moves.push(DEAL);
    }

    fn toil(&self, table: &Table, hop: Move) -> f32 {
        if hop == DEAL { 1.0 } else { parts(&table.pile(hop.from.into())[hop.row.into()..]) as f32 }
    }

    fn describe(&self, table: &Table, unseen: &Unseen, features: &mut Features) {
        let rules = &self.0;
        let (empty, hidden) = (rules.empty_columns(table), table.hidden());
        let deals = table.pile(STOCK).len().div_ceil(rules.columns);
        let blanks = (0..rules.columns).filter(|&column| table.top(column) == BLANK).count();
        let dealt = matches!(table.pile(0), [.., ..64, BLANK]);
        // By rank: the cards that end a column, and the heads of the sequences that do.
        let (mut ends, mut heads) = ([0u8; 17], [0u8; 16]);
        // By rank, all over the table: the cards that lack a parent, and those that lack a child.
        let (mut orphans, mut childless) = ([0u8; 16], [0u8; 17]);
        let (mut in_sight, mut at_hand, mut longest) = (0u64, 0u64, [0; 4]);
        let (mut breaks_in_all, mut seams_in_all, mut clearable, mut turnable, mut open) =
            (0, 0, 0, 0, 0);
        for column in 0..rules.columns {
            if let Some(&last) = table.pile(column).iter().rfind(|&&card| card < 64)
                && (dealt || last == table.top(column))
            {
                ends[usize::from(rank(last))] += 1;
            }
        }
        for column in 0..rules.columns {
            let cards = table.pile(column);
            let down = face_down(cards);
            let mut end = cards.len() - usize::from(table.top(column) == BLANK);
            let (mut breaks, mut seams, mut kings, mut lacking, mut is_last) = (0, 0, 0, 0, true);
            while end > down {
                let row = run_start(cards, end);
                let (head, tail, length) = (cards[row], cards[end - 1], end - row);
                let under = if row > 0 { cards[row - 1] } else { 0 };
                let footing = match under {
                    0 => 0,
                    FACE_DOWN.. => 1,
                    _ if rules.goes_on(head, under) => 2,
                    _ if rank(under) > rank(head) => 3,
                    _ => 4,
                };
                let set = (bit(head) << 1) - bit(tail);
                in_sight |= set;
                at_hand |= if breaks == 0 { set } else { 0 };
                longest[suit(head)] = length.max(longest[suit(head)]);
                childless[usize::from(rank(tail))] += u8::from(is_last);
                note!(features, 1, footing, rank(head), breaks.min(3));
                note!(features, 2, footing, length.min(6), deals, breaks.min(2));
                if length > 2 {
                    note!(features, 3, rank(head), length, breaks > 0);
                }
                is_last = footing != 2;
                if footing == 2 {
                    seams += 1;
                } else {
                    let has_parent = ends[usize::from(rank(head)) + 1] > 0;
                    orphans[usize::from(rank(head))] += 1;
                    heads[usize::from(rank(head))] += u8::from(breaks == 0);
                    kings += usize::from(rank(head) == KING && row > 0);
                    lacking += usize::from(!has_parent);
                    if breaks < 2 {
                        note!(
                            features,
                            4,
                            footing,
                            breaks,
                            seams.min(3),
                            has_parent,
                            empty.min(2),
                            dealt
                        );
                    }
                    breaks += 1;
                }
                end = row;
            }
            let is_easy = breaks > 0 && lacking == 0 && seams <= empty;
            clearable += usize::from(is_easy && down == 0);
            turnable += usize::from(is_easy && down > 0);
            open += usize::from(down == 0 && breaks <= 1);
            (breaks_in_all, seams_in_all) = (breaks_in_all + breaks, seams_in_all + seams);
            let based_on_king = down == 0 && cards.first().is_some_and(|&card| rank(card) == KING);
            note!(features, 5, down, breaks.min(5), deals, dealt);
            note!(
                features,
                6,
                down.min(3),
                (breaks + seams).min(7),
                kings.min(2),
                based_on_king,
                dealt
            );
            note!(
                features,
                7,
                down.min(2),
                breaks.min(4),
                lacking.min(3),
                seams.min(3),
                table.top(column) == BLANK
            );
        }
        let (mut fitting, mut homeless) = (0, 0);
        for at in 1..=usize::from(KING) {
            let surplus = (i32::from(orphans[at]) - i32::from(childless[at + 1])).clamp(-3, 4);
            let edge = u8::from(at == 1) + 2 * u8::from(at == 13);
            fitting += if ends[at + 1] > 0 { usize::from(unseen.of_rank[at]) } else { 0 };
            homeless += if at < 13 { surplus.max(0) } else { 0 };
            note!(features, 8, edge, heads[at].min(3), ends[at + 1].min(3), surplus + 3, dealt);
            note!(
                features,
                9,
                edge,
                unseen.of_rank[at].min(5),
                ends[at + 1].min(2),
                heads[at - 1].min(2),
                blanks.min(2)
            );
        }
        for (suit, longest) in longest.into_iter().enumerate().filter(|&(_, longest)| longest > 0) {
            let ranks = |set: u64| (set >> (16 * suit) & 0xffff).count_ones();
            note!(features, 10, ranks(in_sight).max(8), longest, deals.min(2));
            note!(features, 11, ranks(at_hand), ranks(in_sight) == 13, empty.min(2), dealt);
        }
        let runs = table.homes.iter().sum::<u8>() / KING;
        note!(features, 12, empty, deals, blanks.min(2));
        note!(features, 13, hidden / 2, deals);
        note!(features, 14, runs, deals, dealt);
        note!(features, 15, (empty + clearable).min(4), turnable.min(3), deals, blanks.min(2));
        note!(features, 16, breaks_in_all / 2, deals, dealt);
        note!(features, 17, seams_in_all / 2, deals);
        note!(features, 18, open, deals, dealt);
        note!(features, 19, 6 * fitting / unseen.count.max(1), blanks.min(2), empty.min(2));
        note!(features, 20, homeless.min(14), deals.min(3), empty.min(2));
    }
}
