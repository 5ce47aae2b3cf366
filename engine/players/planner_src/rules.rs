//! What the planner asks of a family, and the answers for games that are played on columns.

use crate::net::Features;
use crate::table::*;

/// A variant, as `engine/players/wire.py` writes it.
pub struct Rules {
    pub family: u8,
    pub columns: usize,
    pub kings_only: bool,
    pub has_foundations: bool,
    pub cells: usize,
    /// How many cards Klondike turns at once.
    pub draw: usize,
    /// Whether one move of Spider carries several suits.
    pub moves_parts: bool,
    children: [u64; 64],
    parents: [u64; 64],
    /// For each place in a layout of peaks, those that lie on it.
    pub covers: [u64; 64],
}

pub const KINGS: u64 = 0x2000_2000_2000_2000;

impl Rules {
    pub const BYTES: usize = 7 + 3 * 64 * 8;

    pub fn read(bytes: &[u8]) -> Self {
        let sets = |nth: usize| {
            std::array::from_fn(|at| {
                u64::from_le_bytes(bytes[7 + (nth * 64 + at) * 8..][..8].try_into().unwrap())
            })
        };
        Self {
            family: bytes[0],
            columns: bytes[1].into(),
            kings_only: bytes[2] > 0,
            has_foundations: bytes[3] > 0,
            cells: bytes[4].into(),
            draw: bytes[5].into(),
            moves_parts: bytes[6] > 0,
            children: sets(0),
            parents: sets(1),
            covers: sets(2),
        }
    }

    pub fn children(&self, card: Card) -> u64 {
        self.children.get(usize::from(card)).copied().unwrap_or(0)
    }

    pub fn parents(&self, card: Card) -> u64 {
        self.parents.get(usize::from(card)).copied().unwrap_or(0)
    }

    pub fn goes_on(&self, card: Card, under: Card) -> bool {
        self.children(under) & bit(card) != 0
    }

    pub fn starters(&self) -> u64 {
        if self.kings_only { KINGS } else { !0 }
    }

    pub fn empty_columns(&self, table: &Table) -> usize {
        (0..self.columns).filter(|&column| table.top(column) == 0).count()
    }

    /// The columns that a short last deal will cover, which makes them unlike the rest.
    pub fn fixed_columns(&self, table: &Table) -> usize {
        if self.has_foundations { 0 } else { table.pile(STOCK).len() % self.columns }
    }

    /// The cards that each column takes. Of empty columns that are alike, only the first takes any.
    pub fn wants(&self, table: &Table) -> [u64; MOST_COLUMNS] {
        let (mut wants, mut offered) = ([0; MOST_COLUMNS], [false; 2]);
        let fixed = self.fixed_columns(table);
        for (column, wanted) in wants[..self.columns].iter_mut().enumerate() {
            *wanted = match table.top(column) {
                0 if !std::mem::replace(&mut offered[usize::from(column < fixed)], true) => {
                    self.starters()
                }
                top => self.children(top),
            };
        }
        wants
    }

    /// Adds a card's moves to each column that takes it, unless that only slides a column across.
    pub fn to_columns(
        &self,
        table: &Table,
        wants: &[u64],
        card: Card,
        from: usize,
        row: usize,
        hops: &mut Vec<Move>,
    ) {
        for to in (0..self.columns).filter(|&to| wants[to] & bit(card) != 0 && to != from) {
            let fixed = || self.fixed_columns(table);
            if row > 0 || from >= STOCK || table.top(to) != 0 || (from < fixed()) != (to < fixed())
            {
                hops.push(Move::new(from, row, to));
            }
        }
    }

    /// The moves of columns' last cards to their foundations.
    pub fn homeward(&self, table: &Table) -> impl Iterator<Item = (Card, Move)> {
        let columns = if self.has_foundations { self.columns } else { 0 };
        (0..columns).filter(|&from| table.is_next_home(table.top(from))).map(|from| {
            let card = table.top(from);
            (card, Move::new(from, table.pile(from).len() - 1, HOMES + suit(card)))
        })
    }

    pub fn is_childless(&self, table: &Table, card: Card) -> bool {
        members(self.children(card)).all(|child| table.is_home(child))
    }

    /// Where only sequences move: whatever would go on this card can go home instead.
    pub fn is_spare(&self, table: &Table, card: Card) -> bool {
        let lead = |other: usize| if other / 2 == suit(card) / 2 { 3 } else { 2 };
        self.is_childless(table, card)
            || (0..4).all(|other| rank(card) <= table.homes[other] + lead(other))
    }

    pub fn step(&self, table: &mut Table, made: Move) {
        let (from, row, to) = made.parts();
        if made == DEAL {
            for column in 0..self.columns.min(table.pile(STOCK).len()) {
                let card = table.take(STOCK, 0);
                table.put(column, card);
                self.settle(table, column);
            }
            return;
        }
        if from < STOCK && to < STOCK {
            table.shift(from, row, to);
        } else {
            let card = match from {
                ..CELLS => table.take(from, row),
                CELLS..HOMES => std::mem::take(&mut table.cells[from - CELLS]),
                _ => {
                    table.homes[from - HOMES] -= 1;
                    16 * (from - HOMES) as u8 + table.homes[from - HOMES] + 1
                }
            };
            match to {
                ..CELLS => table.put(to, card),
                CELLS..HOMES => table.cells[to - CELLS] = card,
                _ => table.homes[to - HOMES] += 1,
            }
        }
        for column in [from, to].into_iter().filter(|&pile| pile < STOCK) {
            self.settle(table, column);
        }
    }

    /// The last card turns up, and runs leave.
    fn settle(&self, table: &mut Table, column: usize) {
        while table.top(column) > 0 {
            table.turn_up(table.start(column + 1) - 1);
            let (cards, last) = (table.pile(column), table.top(column));
            let run = cards.iter().rev().zip(last..).take_while(|&(&card, next)| card == next);
            if self.has_foundations || rank(last) != 1 || run.count() < KING.into() {
                return;
            }
            let first = cards.len() - usize::from(KING);
            for _ in 0..KING {
                table.take(column, first);
            }
            table.homes[suit(last)] += KING;
        }
    }

    /// A beginner's rule of thumb, in cards out of place. The fitted player does not rest on it.
    pub fn disorder(&self, table: &Table) -> f32 {
        let mut cost = table.cells.iter().filter(|&&card| card > 0).count() as f32 * 1.7;
        cost += table.all().len() as f32 * if self.has_foundations { 0.7 } else { 0.2 };
        if self.has_foundations && table.hidden() > 0 {
            // A card that goes home too soon is missed on the table.
            let safe = table.homes.iter().min().unwrap() + 2;
            cost += table
                .homes
                .iter()
                .map(|home| f32::from(home.saturating_sub(safe)) * 2.5)
                .sum::<f32>();
        }
        for column in 0..self.columns {
            let (mut under, mut lowest) = (0, KING);
            for &card in table.pile(column) {
                cost += match card {
                    FACE_DOWN.. => 4.0,
                    _ if under == 0 => 1.5 + f32::from(rank(card) != KING) * 0.5,
                    _ if !self.goes_on(card, under) => 1.0,
                    _ if !self.has_foundations && card + 1 != under => 0.5,
                    _ => 0.0,
                };
                if self.has_foundations && card < 64 {
                    cost += f32::from(rank(card) > lowest) * 0.5;
                    lowest = lowest.min(rank(card));
                }
                under = card;
            }
        }
        cost
    }
}

/// A hop is what a player thinks of as one move, though it may take several.
pub trait Family {
    fn rules(&self) -> &Rules;

    /// Those worth a thought. `first` is whether they would begin a plan.
    fn hops(&self, table: &Table, first: bool, hops: &mut Vec<Move>);

    /// What a good player notices.
    fn describe(&self, table: &Table, unseen: &Unseen, features: &mut Features);

    /// Makes a hop or a single move.
    fn step(&self, table: &mut Table, hop: Move) {
        self.rules().step(table, hop);
    }

    /// A hop's single moves.
    fn spell(&self, _table: &Table, hop: Move, moves: &mut Vec<Move>) {
        moves.push(hop);
    }

    /// How tiresome a hop is, in moves.
    fn toil(&self, _table: &Table, _hop: Move) -> f32 {
        1.0
    }

    /// A hop to a foundation that can cost nothing.
    fn safe_hop(&self, _table: &Table) -> Option<Move> {
        None
    }

    fn key(&self, table: &Table) -> u64 {
        table.key(self.rules().fixed_columns(table))
    }

    fn cards_left(&self, table: &Table) -> usize {
        table.all().len() + table.cells.iter().filter(|&&card| card > 0).count()
    }

    fn disorder(&self, table: &Table) -> f32 {
        self.rules().disorder(table)
    }
}

impl dyn Family {
    /// Makes the hop, if any, and then the safe ones until a card turns up.
    pub fn play(&self, table: &mut Table, hop: Option<Move>, mut moves: Option<&mut Vec<Move>>) {
        let mut next = hop.or_else(|| self.safe_hop(table));
        while let Some(hop) = next {
            if let Some(moves) = &mut moves {
                self.spell(table, hop, moves);
            }
            self.step(table, hop);
            next = if table.news { None } else { self.safe_hop(table) };
        }
    }
}
