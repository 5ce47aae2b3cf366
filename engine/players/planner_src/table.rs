//! A position in few bytes, laid out as `engine/players/wire.py` writes it.

use crate::chance::mix;

/// A card is 16 times its suit, plus its rank. Zero is no card.
pub type Card = u8;
pub const FACE_DOWN: Card = 128;
/// An unseen card that has been turned up in a plan.
pub const BLANK: Card = 127;
pub const KING: u8 = 13;

pub const MOST_COLUMNS: usize = 10;
pub const STOCK: usize = 10;
pub const WASTE: usize = 11;
pub const CELLS: usize = 12;
pub const HOMES: usize = 16;
pub const PLACES: usize = 20;

pub fn rank(card: Card) -> u8 {
    card & 15
}

pub fn suit(card: Card) -> usize {
    usize::from(card >> 4 & 3)
}

/// A set of cards is a bit for each. Only a card in sight has one.
pub fn bit(card: Card) -> u64 {
    if card < 64 { 1 << card } else { 0 }
}

pub fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        first
    })
}

pub fn face_down(cards: &[Card]) -> usize {
    cards.iter().take_while(|&&card| card >= FACE_DOWN).count()
}

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub from: u8,
    pub row: u8,
    pub to: u8,
}

pub const DEAL: Move = Move::new(STOCK, 0, STOCK);

impl Move {
    pub const fn new(from: usize, row: usize, to: usize) -> Self {
        Self { from: from as u8, row: row as u8, to: to as u8 }
    }

    pub fn parts(self) -> (usize, usize, usize) {
        (self.from.into(), self.row.into(), self.to.into())
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    /// The columns and then the stock. A layout of peaks is the first column, with gaps.
    pub cards: [Card; 104],
    starts: [u8; 12],
    /// Also the reserve, and the waste of a layout of peaks.
    pub cells: [Card; 4],
    /// The cards of each suit that have left.
    pub homes: [u8; 4],
    /// How many of the stock's cards lie on Klondike's waste.
    pub turned: u8,
    /// Whether a card has turned up, which ends a plan.
    pub news: bool,
}

impl Table {
    pub const BYTES: usize = 125;

    pub fn read(bytes: &[u8]) -> Self {
        Self {
            cards: bytes[..104].try_into().unwrap(),
            starts: bytes[104..116].try_into().unwrap(),
            cells: bytes[116..120].try_into().unwrap(),
            homes: bytes[120..124].try_into().unwrap(),
            turned: bytes[124],
            news: false,
        }
    }

    pub fn start(&self, pile: usize) -> usize {
        self.starts[pile].into()
    }

    pub fn pile(&self, pile: usize) -> &[Card] {
        &self.cards[self.start(pile)..self.start(pile + 1)]
    }

    pub fn top(&self, pile: usize) -> Card {
        self.pile(pile).last().copied().unwrap_or(0)
    }

    pub fn all(&self) -> &[Card] {
        &self.cards[..self.start(STOCK + 1)]
    }

    pub fn tableau(&self) -> &[Card] {
        &self.cards[..self.start(STOCK)]
    }

    pub fn hidden(&self) -> usize {
        self.tableau().iter().filter(|&&card| card >= FACE_DOWN).count()
    }

    pub fn is_next_home(&self, card: Card) -> bool {
        card < 64 && self.homes[suit(card)] + 1 == rank(card)
    }

    pub fn is_home(&self, card: Card) -> bool {
        rank(card) <= self.homes[suit(card)]
    }

    /// Moves the cards from this row on to the end of another column.
    pub fn shift(&mut self, from: usize, row: usize, to: usize) {
        let (first, end, landing) =
            (self.start(from) + row, self.start(from + 1), self.start(to + 1));
        let count = end - first;
        if from < to {
            self.cards[first..landing].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.cards[landing..end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
    }

    pub fn take(&mut self, pile: usize, row: usize) -> Card {
        let at = self.start(pile) + row;
        let card = self.cards[at];
        self.cards.copy_within(at + 1.., at);
        self.starts[pile + 1..].iter_mut().for_each(|start| *start -= 1);
        card
    }

    pub fn put(&mut self, pile: usize, card: Card) {
        let at = self.start(pile + 1);
        self.cards.copy_within(at..103, at + 1);
        self.cards[at] = card;
        self.starts[pile + 1..].iter_mut().for_each(|start| *start += 1);
    }

    pub fn turn_up(&mut self, at: usize) {
        self.news |= self.cards[at] >= FACE_DOWN;
        self.cards[at] &= !FACE_DOWN;
    }

    /// All that a player may know: the table with blanks, and which cards are missing from it.
    pub fn veiled(&self) -> (Self, Unseen) {
        let (mut seen, mut unseen) = (*self, Unseen::NONE);
        for card in seen.cards[..self.all().len()].iter_mut().filter(|card| **card >= FACE_DOWN) {
            unseen.add(*card & !FACE_DOWN);
            *card = FACE_DOWN | BLANK;
        }
        seen.news = false;
        (seen, unseen)
    }

    /// A table that looks the same, with these cards for its blanks.
    pub fn filled(&self, mut cards: impl Iterator<Item = Card>) -> Self {
        let mut table = *self;
        let all = &mut table.cards[..self.all().len()];
        for blank in table.cells.iter_mut().chain(all.iter_mut()).filter(|card| **card == BLANK) {
            *blank = cards.next().unwrap();
        }
        for blank in all.iter_mut().filter(|card| **card == FACE_DOWN | BLANK) {
            *blank = FACE_DOWN | cards.next().unwrap();
        }
        table
    }

    /// The same for tables that differ only in the order of their cells, or of columns past
    /// the first `fixed`. It leaves out how far the stock is turned.
    pub fn key(&self, fixed: usize) -> u64 {
        let fold = |seed: usize, cards: &[Card]| {
            let step =
                |sum: u64, &card: &Card| (sum ^ u64::from(card)).wrapping_mul(0x100_0000_01b3);
            mix(cards.iter().fold(0xcbf2_9ce4_8422_2325 + ((seed as u64) << 8), step))
        };
        let place = |pile: usize| if pile < fixed || pile == STOCK { pile + 1 } else { 0 };
        let piles = (0..=STOCK).map(|pile| fold(place(pile), self.pile(pile)));
        piles.chain(self.cells.map(|card| mix(card.into()))).fold(0, u64::wrapping_add)
    }
}

/// The cards that a player has not seen, in no order.
pub struct Unseen {
    copies: [u8; 64],
    pub of_rank: [u8; 16],
    pub set: u64,
    pub count: usize,
}

impl Unseen {
    const NONE: Self = Self { copies: [0; 64], of_rank: [0; 16], set: 0, count: 0 };

    fn add(&mut self, card: Card) {
        self.copies[usize::from(card)] += 1;
        self.of_rank[usize::from(rank(card))] += 1;
        self.set |= bit(card);
        self.count += 1;
    }

    pub fn cards(&self) -> Vec<Card> {
        let copies = |card| std::iter::repeat_n(card, self.copies[usize::from(card)].into());
        members(self.set).flat_map(copies).collect()
    }
}
