//! Fits one game's weights by self-play. `tools/fit_player.py` runs it, and says how.
//!
//! The odds are fitted by TD(λ), on the tables that its plans pass through. The guide is fitted to
//! rank the tables on the way to each win above the others that the search had to choose from.

use std::io::{Read, Write, stdin, stdout};

use planner::chance::Chance;
use planner::net::*;
use planner::player::*;
use planner::table::*;

const LAMBDA: f32 = 0.8;
const REPLAYS: usize = 2;
/// Added to each row's errors, so that a rare feature cannot leap.
const CAUTION: f32 = 1000.0;
const MEMORY: usize = 100_000;
/// A feature that has had less error than this is not worth keeping.
const LEAST_KEPT: f32 = 2.0;

/// AdaGrad, with one sum of squared errors for each row.
struct Learner {
    errors: Vec<f32>,
    chance: Chance,
}

impl Learner {
    fn new(net: &mut Net, seed: u64) -> Self {
        if net.rows.len() == 1 {
            net.output = std::array::from_fn(|at| if at % 2 == 0 { 0.25 } else { -0.25 });
        }
        Self { errors: vec![LEAST_KEPT; net.rows.len()], chance: Chance(seed) }
    }

    /// `error` is how much higher the score should have been.
    fn nudge(&mut self, net: &mut Net, features: &[u16], hidden: &Row, error: f32, rate: f32) {
        let is_active = |at: usize| hidden[at] != 0.0 || at >= WIDTH - 2;
        // A unit that is off still learns a little, so that none stays off for good.
        let slope: Row = std::array::from_fn(|at| {
            error * net.output[at] * if is_active(at) { 1.0 } else { 0.02 }
        });
        for &feature in features {
            let at = &mut net.index[usize::from(feature)];
            if *at == 0 {
                *at = net.rows.len() as u16;
                net.rows.push(std::array::from_fn(|_| 0.003 * (self.chance.fraction() - 0.5)));
                self.errors.push(0.0);
            }
            let errors = &mut self.errors[usize::from(*at)];
            *errors += error * error;
            let step = rate / (*errors + CAUTION).sqrt();
            net.rows[usize::from(*at)]
                .iter_mut()
                .zip(slope)
                .for_each(|(weight, slope)| *weight += step * slope);
        }
    }

    fn write(&self, net: &Net, out: &mut Vec<u8>) {
        let write_row = |row: &Row, out: &mut Vec<u8>| {
            let scale = row.iter().fold(1e-6, |most: f32, weight| most.max(weight.abs())) / 127.0;
            out.extend(scale.to_le_bytes());
            out.extend(row.map(|weight| (weight / scale).round() as i8 as u8));
        };
        let rows = (0..=u16::MAX).zip(net.index.iter().map(|&at| usize::from(at)));
        let kept: Vec<_> =
            rows.filter(|&(_, at)| at > 0 && self.errors[at] >= LEAST_KEPT).collect();
        write_row(&net.output, out);
        out.extend((kept.len() as u16).to_le_bytes());
        for (feature, at) in kept {
            out.extend(feature.to_le_bytes());
            write_row(&net.rows[at], out);
        }
    }
}

/// The same layout, with its cards shuffled.
fn shuffled(mut table: Table, chance: &mut Chance) -> Table {
    let count = table.all().len();
    let mut spots: Vec<_> =
        table.cards[..count].iter_mut().chain(&mut table.cells).filter(|card| **card > 0).collect();
    let mut cards: Vec<_> = spots.iter().map(|card| **card & !FACE_DOWN).collect();
    chance.shuffle(&mut cards);
    spots.iter_mut().zip(cards).for_each(|(spot, card)| **spot = **spot & FACE_DOWN | card);
    table
}

/// A plan's first table, one from its middle, and its last with the odds that it was given.
struct Decision {
    before: Vec<Features>,
    end: Option<(Features, f32)>,
}

type Pair = [(Features, f32); 2];

fn note(
    player: &Player,
    plan: &Plan,
    unseen: &Unseen,
    chance: &mut Chance,
    pairs: &mut Vec<Pair>,
) -> Decision {
    let (nodes, path) = (&plan.tree.nodes, plan.tree.path(plan.end.unwrap_or(0)));
    let features = |at: usize| player.features(&nodes[at].table, unseen);
    if unseen.count == 0 && plan.tree.win.is_some() {
        for (&at, &next) in path.iter().zip(&path[1..]).skip(1) {
            // Some that the search preferred while this one waited, and one that it had in hand.
            let mut rivals = vec![at - chance.below(at.min(20)) + chance.below(next - at).min(5)];
            rivals.extend(
                (0..((next - at) / 30).min(8)).map(|_| nodes[at + chance.below(next - at)].parent),
            );
            for rival in rivals.into_iter().filter(|rival| !path.contains(rival)) {
                pairs.push(
                    [at, rival].map(|at| {
                        (features(at), player.guide_base(&nodes[at].table, nodes[at].toil))
                    }),
                );
            }
        }
    }
    let mut before = vec![features(0)];
    let Some(end) = plan.end.filter(|_| unseen.count > 0 && plan.tree.win.is_none()) else {
        return Decision { before, end: None };
    };
    if path.len() > 2 {
        before.push(features(path[1 + chance.below(path.len() - 2)]));
    }
    let last = features(end);
    let odds = probability(player.odds.score(&last));
    Decision { before, end: Some((last, odds)) }
}

fn remember<T>(memory: &mut Vec<T>, item: T, chance: &mut Chance) {
    if memory.len() < MEMORY {
        memory.push(item);
    } else {
        memory[chance.below(MEMORY)] = item;
    }
}

fn main() {
    let numbers: Vec<f32> = std::env::args().skip(1).map(|text| text.parse().unwrap()).collect();
    let [games, full_rate, consolation, seed] = numbers[..] else {
        panic!("run tools/fit_player.py")
    };
    let mut input = Vec::new();
    stdin().read_to_end(&mut input).unwrap();
    let (habits, layout) = (Habits::read(&input), Table::read(&input[Habits::BYTES..]));
    let mut player = Player::read(&input[Habits::BYTES + Table::BYTES..]);
    let (mut odds, mut guide) =
        (Learner::new(&mut player.odds, 1), Learner::new(&mut player.guide, 2));
    let (mut chance, mut whims) = (Chance(seed as u64), Chance(!(seed as u64)));
    let (mut targets, mut rankings) = (Vec::new(), Vec::new());
    let (mut wins, mut boards, report) = (0, 0, (games as usize / 5).max(1));

    for game in 1..=games as usize {
        let to_go = 1.0 - game as f32 / games;
        let rate = full_rate * (0.1 + 2.0 * to_go).min(1.0);
        let first = shuffled(layout, &mut chance);
        let (mut decisions, mut pairs) = (Vec::new(), Vec::new());
        let last = player.play_out(first, habits, &mut whims, None, |plan, unseen| {
            boards += plan.tree.nodes.len();
            decisions.push(note(&player, plan, unseen, &mut chance, &mut pairs));
        });
        wins += usize::from(player.family.cards_left(&last) == 0);

        // Early on few games are won, and getting further is all that there is to learn from.
        let mut target = player.outcome(&first, &last, 0.03 + consolation * to_go);
        let mut fresh = 0;
        for Decision { mut before, end } in decisions.into_iter().rev() {
            if let Some((features, odds)) = end {
                remember(&mut targets, (features, target), &mut chance);
                target = LAMBDA * target + (1.0 - LAMBDA) * odds;
                fresh += 1;
            }
            fresh += before.len();
            before
                .drain(..)
                .for_each(|features| remember(&mut targets, (features, target), &mut chance));
        }
        for _ in 0..REPLAYS * fresh {
            let (features, target) = &targets[chance.below(targets.len())];
            let hidden = player.odds.hidden(features);
            let error = target - probability(player.odds.score_of(&hidden));
            odds.nudge(&mut player.odds, features, &hidden, error, rate);
        }

        let fresh = pairs.len();
        pairs.into_iter().for_each(|pair| remember(&mut rankings, pair, &mut chance));
        for _ in 0..fresh {
            let [(better, its_base), (worse, other_base)] = &rankings[chance.below(rankings.len())];
            let (high, low) = (player.guide.hidden(better), player.guide.hidden(worse));
            let error = probability(
                player.guide.score_of(&low) + other_base - player.guide.score_of(&high) - its_base,
            );
            guide.nudge(&mut player.guide, better, &high, error, rate);
            guide.nudge(&mut player.guide, worse, &low, -error, rate);
        }

        if game % report == 0 {
            eprint!("{:.1}% ({}) ", 100.0 * wins as f32 / report as f32, boards / report);
            (wins, boards) = (0, 0);
        }
    }
    eprintln!();
    let mut out = Vec::new();
    odds.write(&player.odds, &mut out);
    guide.write(&player.guide, &mut out);
    stdout().write_all(&out).unwrap();
}
