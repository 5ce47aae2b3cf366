//! Scorpion and Yukon, where any face-up card moves with all that lies on it.

use crate::net::Features;
use crate::note;
use crate::rules::*;
use crate::table::*;

pub struct AnyCard(pub Rules);

/// When a card can first leave the one that it lies on: in one of the next few rounds of moves,
/// only with the help of an unseen card, or never.
const LATE: u8 = 3;
const WITH_LUCK: u8 = 4;
const NEVER: u8 = 5;

impl AnyCard {
    /// For each card, its round, if moved cards covered nothing.
    fn rounds(&self, table: &Table, unseen: &Unseen) -> [u8; 53] {
        let rules = &self.0;
        let mut rounds = [NEVER; 53];
        let (mut once, mut twice, mut round) = (0, 0, 0);
        let mut fresh: [u64; MOST_COLUMNS] = [0; MOST_COLUMNS];
        // An empty column that takes any card can be used but once, so it counts as luck.
        let after = |under: Card, round: u8| match under {
            0 | FACE_DOWN.. if round == WITH_LUCK => rules.starters(),
            0 => KINGS,
            _ => rules.children(under),
        };
        (0..rules.columns).for_each(|column| fresh[column] = after(table.top(column), 0));
        let mut has_room = rules.empty_columns(table) > 0;
        let mut exposed = (0..rules.columns).fold(0, |set, column| set | bit(table.top(column)));
        loop {
            let mut homeward = 0;
            for suit in (0..4).filter(|_| rules.has_foundations) {
                let next = 16 * suit + 1 + u32::from(table.homes[suit as usize]);
                homeward |= ((1 << (exposed >> next).trailing_ones()) - 1) << next;
            }
            for wanted in std::mem::take(&mut fresh) {
                twice |= once & wanted;
                once |= wanted;
            }
            let mut moved = false;
            for (column, fresh) in fresh[..rules.columns].iter_mut().enumerate() {
                let (start, cards) = (table.start(column), table.pile(column));
                // A card cannot go on a parent that it carries.
                let mut carried = rules.children(table.top(column));
                for (row, &card) in
                    cards.iter().enumerate().rev().take_while(|(_, card)| **card < FACE_DOWN)
                {
                    let under = if row > 0 { cards[row - 1] } else { 0 };
                    let is_free = rounds[start + row] < NEVER;
                    let goes_home = homeward & exposed & bit(card) != 0;
                    let stays = row == 0 && rank(card) == KING;
                    if !is_free
                        && !stays
                        && (goes_home || (once & !carried | twice) & bit(card) != 0)
                    {
                        rounds[start + row] = round;
                        *fresh |= after(under, round);
                        has_room |= under == 0;
                        exposed |= bit(under);
                        moved = true;
                    }
                    if rounds[start + row] < NEVER {
                        carried = rules.children(under);
                    }
                }
            }
            if moved {
                round += u8::from(round < LATE);
            } else if round < WITH_LUCK {
                round = WITH_LUCK;
                exposed |= unseen.set;
                twice |= if has_room { rules.starters() } else { 0 };
                let spare = table.cells.iter().copied().chain(members(unseen.set));
                twice |= spare.fold(0, |wanted, card| wanted | rules.children(card));
            } else {
                return rounds;
            }
        }
    }
}

impl Family for AnyCard {
    fn rules(&self) -> &Rules {
        &self.0
    }

    fn hops(&self, table: &Table, _first: bool, hops: &mut Vec<Move>) {
        let (rules, wants) = (&self.0, self.0.wants(table));
        let wanted = wants.iter().fold(0, |all, each| all | each);
        // No card leaves its parent to fill a column: its whole sequence would do better.
        let joins = wants.map(|wanted| if wanted == !0 { 0 } else { wanted });
        for from in 0..rules.columns {
            for (row, &card) in table.pile(from).iter().enumerate() {
                if wanted & bit(card) != 0 {
                    let is_settled = row > 0 && table.pile(from)[row - 1] == card + 1;
                    rules.to_columns(
                        table,
                        if is_settled { &joins } else { &wants },
                        card,
                        from,
                        row,
                        hops,
                    );
                }
            }
        }
        for (slot, &card) in table.cells.iter().enumerate().filter(|(_, card)| **card > 0) {
            rules.to_columns(table, &wants, card, CELLS + slot, 0, hops);
        }
        hops.extend(rules.homeward(table).map(|(_, hop)| hop));
        if table.top(STOCK) > 0 {
            hops.push(DEAL);
        }
    }

    fn safe_hop(&self, table: &Table) -> Option<Move> {
        let is_safe = |&(card, hop): &(Card, Move)| {
            let under = table.pile(hop.from.into()).iter().rev().nth(1);
            // Building either way, its one child may be the card that it lies on.
            self.0.is_childless(table, card)
                || under == Some(&(card + 1)) && self.0.goes_on(card + 1, card)
        };
        self.0.homeward(table).find(is_safe).map(|(_, hop)| hop)
    }

    fn describe(&self, table: &Table, unseen: &Unseen, features: &mut Features) {
        let rules = &self.0;
        let rounds = self.rounds(table, unseen);
        let (stock, empty, hidden) =
            (table.pile(STOCK).len(), rules.empty_columns(table), table.hidden());

        // How near each card is to taking a child, and what its own move would open.
        const OUT_OF_SIGHT: u8 = 7;
        const TAKEN: u8 = 8;
        const GONE: u8 = 9;
        const UNCOVERS: u8 = 2;
        const LEADS_TO_TURN_UP: u8 = 3;
        const LEADS_TO_CLEARING: u8 = 4;
        const TURNS_UP: u8 = 5;
        const CLEARS: u8 = 6;
        let mut links = Vec::with_capacity(40);
        let (mut nearness, mut opening, mut lies) = ([GONE; 64], [0; 64], [(MOST_COLUMNS, 0); 64]);
        members(unseen.set).for_each(|card| {
            (nearness[usize::from(card)], opening[usize::from(card)]) = (OUT_OF_SIGHT, 1)
        });
        for column in 0..rules.columns {
            let (start, cards) = (table.start(column), table.pile(column));
            for (row, &card) in cards.iter().enumerate().filter(|(_, card)| **card < 64) {
                let near = match cards.get(row + 1) {
                    None => 0,
                    Some(&cover)
                        if cover + 1 == card
                            || rules.has_foundations
                                && rules.goes_on(cover, card)
                                && rounds[start + row + 1] > LATE =>
                    {
                        TAKEN
                    }
                    Some(_) => 1 + rounds[start + row + 1],
                };
                let at = usize::from(card);
                if near < nearness[at] {
                    (nearness[at], lies[at]) = (near, (column, row));
                }
                opening[at] = opening[at].max(match cards[..row] {
                    [] => CLEARS,
                    [.., under] if under >= FACE_DOWN => TURNS_UP,
                    [.., under] if rules.goes_on(card, under) => 0,
                    [.., under] => {
                        links.push((card, under, column, row));
                        UNCOVERS
                    }
                });
            }
        }
        // The uncovered card takes its child, which uncovers the next.
        for _ in 0..3 {
            for &(card, under, column, row) in &links {
                for child in members(rules.children(under)).map(usize::from) {
                    if lies[child].0 != column || lies[child].1 >= row {
                        let onward = match opening[child] {
                            LEADS_TO_CLEARING | CLEARS => LEADS_TO_CLEARING,
                            LEADS_TO_TURN_UP | TURNS_UP => LEADS_TO_TURN_UP,
                            _ => 0,
                        };
                        opening[usize::from(card)] = onward.max(opening[usize::from(card)]);
                    }
                }
            }
        }
        let nearest = |card: Card| {
            members(rules.parents(card)).min_by_key(|&parent| nearness[usize::from(parent)])
        };
        let near_parent =
            |card: Card| nearest(card).map_or(GONE + 1, |parent| nearness[usize::from(parent)]);
        let best_child = |card: Card| {
            members(rules.children(card))
                .map(|child| opening[usize::from(child)])
                .max()
                .unwrap_or(0)
        };

        // The shares of the unseen cards that could move on at once, that would let the game go
        // on in any way, and that would clear a column.
        let moves_on = |card: Card| {
            near_parent(card) == 0
                || rules.has_foundations && table.is_next_home(card)
                || empty > 0 && rank(card) == KING
        };
        let share = |is_one: &dyn Fn(Card) -> bool| {
            (8 * members(unseen.set).filter(|&card| is_one(card)).count())
                .div_ceil(unseen.set.count_ones().max(1) as usize)
        };
        let playable = share(&moves_on);
        let outs = share(&|card| moves_on(card) || best_child(card) > UNCOVERS);
        let room = share(&|card| matches!(best_child(card), LEADS_TO_CLEARING | CLEARS));

        let (mut by_round, mut turn_ups, mut clearings, mut kings, mut blanks) =
            ([0; 6], 0, 0, 0, 0);
        for column in 0..rules.columns {
            let (start, cards) = (table.start(column), table.pile(column));
            let down = face_down(cards);
            let (mut loose, mut held, mut run, mut buried) = (0, 0, 0, 0u64);
            cards.iter().for_each(|&card| buried |= bit(card));
            for row in (down..cards.len()).rev() {
                let (card, round) = (cards[row], rounds[start + row]);
                let under = if row > 0 { cards[row - 1] } else { 0 };
                buried &= !bit(card);
                run += 1;
                if card == BLANK {
                    blanks += 1;
                    note!(features, 26, row.min(3), playable, empty.min(2), under < 64);
                    note!(
                        features,
                        1,
                        down,
                        if under < 64 { rank(under) } else { 14 },
                        best_child(under)
                    );
                    run = 0;
                    continue;
                }
                // It lies on a lower card of its suit, which must go home first.
                let blocks = rules.has_foundations
                    && buried & (bit(card) - 1) & (0xffff << (card & !15)) != 0;
                if rules.has_foundations {
                    let wait = rank(card) - table.homes[suit(card)];
                    note!(features, 2, wait.min(5), (cards.len() - row).min(4), round, blocks);
                }
                if rules.goes_on(card, under) {
                    note!(features, 3, rank(card), rank(under) > rank(card), round <= LATE);
                    continue;
                }
                let footing = if row == down { 1 + down } else { 0 };
                let kin = match nearest(card).map(|parent| lies[usize::from(parent)]) {
                    Some((same, at)) if same == column => {
                        1 + u8::from(at > row) + u8::from(at + 1 == row + run)
                    }
                    _ => 0,
                };
                note!(features, 4, rank(card), footing.min(2), round);
                note!(features, 5, footing.min(4), near_parent(card), kin, round);
                note!(features, 6, down.min(3), loose.min(4), round, kin, blocks);
                note!(features, 7, footing.min(2), run.min(8), rank(card) == KING, loose == 0);
                if row > down {
                    note!(
                        features,
                        8,
                        round,
                        best_child(under),
                        near_parent(under).min(OUT_OF_SIGHT),
                        rank(card) == KING
                    );
                }
                if row > 0 || rank(card) < KING {
                    by_round[usize::from(round)] += 1;
                    held += usize::from(round > LATE);
                    kings += usize::from(rank(card) == KING);
                    turn_ups += usize::from(footing > 1 && round <= LATE);
                    clearings += usize::from(footing == 1 && round <= LATE);
                }
                (loose, run) = (loose + 1, 0);
            }
            let (top, dealt_on) = (table.top(column), column < stock);
            let head = cards.get(down).map_or(0, |&card| rank(card));
            note!(features, 9, down, loose.min(9), head == KING);
            note!(features, 10, down, head);
            note!(features, 11, down.min(2), held.min(6), head == KING, dealt_on);
            note!(features, 12, rank(top), best_child(top), dealt_on);
        }
        for card in members(unseen.set) {
            note!(features, 13, near_parent(card), best_child(card), stock > 0, blanks > 0);
            note!(features, 14, rank(card), near_parent(card) == 0);
        }
        for card in table.cells.into_iter().filter(|&card| card > 0) {
            note!(features, 15, near_parent(card), best_child(card));
        }
        table.homes.iter().for_each(|&home| note!(features, 16, home));
        let soon: usize = by_round[..=usize::from(LATE)].iter().sum();
        note!(features, 17, hidden, stock, blanks);
        note!(features, 18, empty, stock, kings.min(4), (unseen.set & KINGS).count_ones());
        note!(
            features,
            25,
            (empty + clearings).min(4),
            by_round[usize::from(WITH_LUCK)] / 3,
            empty.min(2),
            hidden > blanks
        );
        note!(features, 19, empty, hidden / 2, stock);
        note!(features, 20, turn_ups, clearings.min(3), blanks, stock, empty.min(2));
        note!(features, 21, by_round[usize::from(NEVER)].min(8), empty.min(1), hidden > 0);
        note!(features, 22, by_round[usize::from(WITH_LUCK)] / 2, hidden / 3);
        note!(features, 23, by_round[0].min(6), soon.min(14) / 2, blanks, stock);
        let in_hand = (turn_ups + clearings).min(2);
        note!(features, 24, outs, blanks.min(3), in_hand, empty.min(1), stock);
        note!(features, 27, room, blanks.min(3), (empty + clearings).min(2), stock);
        note!(features, 28, outs, room, blanks.min(1), hidden / 4);
    }
}
