//! Chooses plans, and plays games out.

use crate::chance::Chance;
use crate::families::family_of;
use crate::net::{Features, Net, probability};
use crate::rules::{Family, Rules};
use crate::search::{Keys, Tree};
use crate::table::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Eye {
    /// Sees no difference between card moves, and deals last.
    Blind,
    RuleOfThumb,
    Fitted,
}

/// `engine/players/games.py` says what each means.
#[derive(Clone, Copy)]
pub struct Habits {
    pub eye: Eye,
    pub boards: usize,
    pub open_boards: usize,
    pub whim: f32,
    pub patience: usize,
    pub samples: usize,
    pub sample_boards: usize,
    /// Added to the rule of thumb, for each face-down card, filled column, card left and stock card.
    pub quirks: [f32; 4],
}

/// What a move costs, in each measure: log odds, the guide's score, and cards out of place.
const EFFORT: f32 = 0.004;
const OPEN_EFFORT: f32 = 0.1;
const THUMB_EFFORT: f32 = 0.15;
const FIRST_TRY: usize = 2000;
const ANOTHER_WAY: f32 = 3.0;
/// The plans that are tried on samples: so many, of those within this much of the best.
const RIVALS: usize = 5;
const RIVAL_MARGIN: f32 = 0.5;

pub struct Player {
    pub family: Box<dyn Family>,
    /// The log odds of winning.
    pub odds: Net,
    /// With every card in sight: which table to look at first, in the search for a win.
    pub guide: Net,
}

pub struct Plan {
    pub tree: Tree,
    pub end: Option<usize>,
}

impl Player {
    pub fn read(bytes: &[u8]) -> Self {
        let (rules, mut nets) = bytes.split_at(Rules::BYTES);
        Self {
            family: family_of(Rules::read(rules)),
            odds: Net::read(&mut nets),
            guide: Net::read(&mut nets),
        }
    }

    pub fn features(&self, table: &Table, unseen: &Unseen) -> Features {
        let mut features = Vec::with_capacity(256);
        self.family.describe(table, unseen, &mut features);
        features
    }

    /// Before it is fitted, the guide follows the rule of thumb.
    pub fn guide_base(&self, table: &Table, toil: f32) -> f32 {
        -0.5 * self.family.disorder(table) - OPEN_EFFORT * toil
    }

    /// `seen` is veiled, and has no safe hop left.
    pub fn plan(
        &self,
        seen: Table,
        unseen: &Unseen,
        habits: Habits,
        barred: &Keys,
        chance: &mut Chance,
    ) -> Plan {
        let (family, is_open) = (&*self.family, unseen.count == 0);
        let mut features = Features::new();
        let mut grow = |boards: usize, whim: f32| {
            Tree::grow(family, seen, boards, barred, |table, hop, toil| {
                let merit = match habits.eye {
                    Eye::Blind => -f32::from(hop == DEAL) * whim,
                    Eye::RuleOfThumb => {
                        let filled = family.rules().columns - family.rules().empty_columns(table);
                        let counts = [
                            table.hidden(),
                            filled,
                            family.cards_left(table),
                            table.pile(STOCK).len(),
                        ];
                        let quirks = counts
                            .iter()
                            .zip(habits.quirks)
                            .map(|(&count, cost)| count as f32 * cost);
                        -family.disorder(table) - quirks.sum::<f32>() - THUMB_EFFORT * toil
                    }
                    Eye::Fitted => {
                        features.clear();
                        family.describe(table, unseen, &mut features);
                        match is_open {
                            true => self.guide.score(&features) + self.guide_base(table, toil),
                            false => self.odds.score(&features) - EFFORT * toil,
                        }
                    }
                };
                merit + whim * chance.fraction()
            })
        };
        let boards = if is_open { habits.open_boards } else { habits.boards };
        let mut share = if is_open { boards.min(FIRST_TRY) } else { boards };
        let (mut tree, mut left) = (grow(share, habits.whim), boards - share);
        // A search for the win that has gone astray does better to begin again, another way.
        while tree.win.is_none() && !tree.is_whole && left > 0 {
            share = left.min(share + share / 4);
            (tree, left) = (grow(share, ANOTHER_WAY), left - share);
        }
        let looks_ahead = boards > 1;
        let shows_a_card = || match habits.samples {
            0 => tree.best(|node| node.table.news && looks_ahead),
            _ => self.best_on_samples(&tree, unseen, habits),
        };
        let is_hopeless = tree.is_whole && looks_ahead;
        let end = tree.win.or_else(shows_a_card).or_else(|| tree.best(|_| !is_hopeless));
        Plan { tree, end }
    }

    /// Plays on from the ends of the best few plans, with the same guesses at the unseen cards.
    fn best_on_samples(&self, tree: &Tree, unseen: &Unseen, habits: Habits) -> Option<usize> {
        let best = tree.nodes[tree.best(|node| node.table.news)?].score;
        let is_rival =
            |&at: &usize| tree.nodes[at].table.news && tree.nodes[at].score > best - RIVAL_MARGIN;
        let mut rivals: Vec<_> =
            (1..tree.nodes.len()).filter(is_rival).map(|at| (0.0, at)).collect();
        rivals.sort_by(|a, b| tree.nodes[b.1].score.total_cmp(&tree.nodes[a.1].score));
        let mut stops = Vec::new();
        rivals.retain_mut(|(_, at)| {
            stops.len() < RIVALS && !stops.contains(&tree.stop(*at)) && {
                stops.push(tree.stop(*at));
                true
            }
        });
        // The guesses stay the same until a card turns up, so one hint agrees with the next.
        let (mut cards, mut chance) = (unseen.cards(), Chance(unseen.set));
        let quick =
            Habits { boards: habits.boards.min(150), open_boards: 300, samples: 0, ..habits };
        let (mut boards, mut tries) = (0, 0);
        while rivals.len() > 1 && tries < habits.samples && boards < habits.sample_boards {
            // Each card comes first once before any comes again.
            let first = tries % cards.len();
            if first == 0 {
                chance.shuffle(&mut cards);
            }
            let mut guess = cards.clone();
            guess.swap(0, first);
            chance.shuffle(&mut guess[1..]);
            for (sum, at) in &mut rivals {
                let table = tree.nodes[tree.stop(*at)].table.filled(guess.iter().copied());
                *sum += self.look_on(table, quick, &mut boards);
            }
            tries += 1;
        }
        // A few samples are noisy, so the first impression counts too.
        let worth = |&(sum, at): &(f32, usize)| {
            let (node, mean) = (&tree.nodes[at], (sum + 1e-4) / (tries as f32 + 2e-4));
            let trust = tries as f32 / (tries as f32 + 8.0);
            trust * ((mean / (1.0 - mean)).ln().min(9.0) - EFFORT * node.toil)
                + (1.0 - trust) * node.score
        };
        rivals.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).map(|&(_, at)| at)
    }

    /// The chance of a win, as it looks after one more plan. It adds the boards that this took.
    pub fn look_on(&self, mut table: Table, habits: Habits, boards: &mut usize) -> f32 {
        let (seen, unseen) = self.look(&mut table, None);
        if self.family.cards_left(&table) == 0 {
            return 1.0;
        }
        let Plan { tree, end } = self.plan(seen, &unseen, habits, &Keys::default(), &mut Chance(0));
        *boards += tree.nodes.len();
        let Some(end) = end.filter(|_| tree.win.is_none()) else {
            return f32::from(tree.win.is_some());
        };
        probability(match unseen.count {
            0 => self.odds.score(&self.features(&seen, &unseen)),
            _ => tree.nodes[end].score + EFFORT * tree.nodes[end].toil,
        })
    }

    /// Makes the safe hops, and veils what is left.
    pub fn look(&self, table: &mut Table, mut moves: Option<&mut Vec<Move>>) -> (Table, Unseen) {
        while self.family.safe_hop(table).is_some() {
            self.family.play(table, None, moves.as_deref_mut());
        }
        table.news = false;
        table.veiled()
    }

    pub fn follow(
        &self,
        table: &mut Table,
        tree: &Tree,
        end: usize,
        mut moves: Option<&mut Vec<Move>>,
    ) {
        for &at in &tree.path(tree.stop(end))[1..] {
            self.family.play(table, Some(tree.nodes[at].hop), moves.as_deref_mut());
        }
    }

    /// 1 for a win. A loss is worth up to the `consolation`, by how far it got.
    pub fn outcome(&self, first: &Table, last: &Table, consolation: f32) -> f32 {
        let progress = (1.0 - self.family.disorder(last) / self.family.disorder(first)).max(0.0);
        if self.family.cards_left(last) == 0 { 1.0 } else { consolation * progress * progress }
    }

    /// Plays to the end with no undo, and returns the last table. `watch` is shown each plan.
    pub fn play_out(
        &self,
        mut table: Table,
        habits: Habits,
        chance: &mut Chance,
        mut moves: Option<&mut Vec<Move>>,
        mut watch: impl FnMut(&Plan, &Unseen),
    ) -> Table {
        let habits = habits.someone_else(chance);
        let (mut past, mut lowest, mut idle) = (Keys::default(), f32::MAX, 0);
        loop {
            let (seen, unseen) = self.look(&mut table, moves.as_deref_mut());
            if self.family.cards_left(&table) == 0 {
                return table;
            }
            let disorder = self.family.disorder(&seen);
            (lowest, idle) = if disorder < lowest { (disorder, 0) } else { (lowest, idle + 1) };
            let plan = self.plan(seen, &unseen, habits, &past, chance);
            watch(&plan, &unseen);
            let out_of_patience = || plan.tree.win.or(plan.tree.best(|node| node.table.news));
            let Some(end) = (if idle > habits.patience { out_of_patience() } else { plan.end })
            else {
                return table;
            };
            self.follow(&mut table, &plan.tree, end, moves.as_deref_mut());
            if table.news {
                (past, lowest) = (Keys::default(), f32::MAX);
            } else {
                past.extend(
                    plan.tree
                        .path(end)
                        .iter()
                        .map(|&at| self.family.key(&plan.tree.nodes[at].table)),
                );
            }
        }
    }
}

impl Habits {
    pub const BYTES: usize = 7 * 4;

    /// Who plans by a rule of thumb is another person in each game, so that a deal cannot pass by
    /// suiting one.
    fn someone_else(self, chance: &mut Chance) -> Self {
        if self.eye != Eye::RuleOfThumb || self.boards == 1 {
            return self;
        }
        let spans = [(-2.0, 4.0), (-1.5, 2.5), (-0.2, 1.2), (-0.1, 0.6)];
        let quirks = spans.map(|(least, most)| least + (most - least) * chance.fraction());
        Self { quirks, boards: self.boards / 4 + chance.below(self.boards * 3 / 2), ..self }
    }

    pub fn read(bytes: &[u8]) -> Self {
        let number = |nth: usize| f32::from_le_bytes(bytes[4 * nth..][..4].try_into().unwrap());
        Self {
            eye: [Eye::Blind, Eye::RuleOfThumb, Eye::Fitted][number(0) as usize],
            boards: number(1) as usize,
            open_boards: number(2) as usize,
            whim: number(3),
            patience: number(4) as usize,
            samples: number(5) as usize,
            sample_boards: number(6) as usize,
            quirks: [0.0; 4],
        }
    }
}
