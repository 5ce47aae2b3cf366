//! Looks ahead, best first. It goes on past a card that turns up, as a blank, but not past a deal.

use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use crate::rules::Family;
use crate::table::*;

/// A table's key is a hash already.
#[derive(Default)]
pub struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().unwrap());
    }
}

pub type Keys = HashSet<u64, BuildHasherDefault<Unhashed>>;

pub struct Node {
    pub table: Table,
    pub parent: usize,
    pub hop: Move,
    pub toil: f32,
    pub score: f32,
}

/// Its root is the first node.
pub struct Tree {
    pub nodes: Vec<Node>,
    pub win: Option<usize>,
    /// Nothing was left to look at.
    pub is_whole: bool,
}

impl Tree {
    /// `score` is given a table, the hop that made it, and the toil of all the hops to it.
    pub fn grow(
        family: &(dyn Family + 'static),
        root: Table,
        boards: usize,
        barred: &Keys,
        mut score: impl FnMut(&Table, Move, f32) -> f32,
    ) -> Self {
        let mut nodes = Vec::with_capacity(boards.min(500) + 40);
        nodes.push(Node { table: root, parent: 0, hop: DEAL, toil: 0.0, score: f32::MIN });
        let mut reached = Keys::with_capacity_and_hasher(nodes.capacity(), Default::default());
        reached.insert(family.key(&root));
        let (mut frontier, mut hops) = (BinaryHeap::from([(0, 0)]), Vec::new());
        while nodes.len() <= boards
            && let Some((_, parent)) = frontier.pop()
        {
            let Node { table: before, toil: so_far, .. } = nodes[parent];
            hops.clear();
            family.hops(&before, parent == 0, &mut hops);
            for &hop in hops.iter().filter(|&&hop| hop != DEAL || !before.news) {
                let mut table = before;
                table.news = false;
                family.play(&mut table, Some(hop), None);
                table.news |= before.news;
                let key = family.key(&table);
                if barred.contains(&key)
                    || parent == 0 && begins_barred(family, before, hop, barred)
                    || !reached.insert(key)
                {
                    continue;
                }
                let toil = so_far + family.toil(&before, hop);
                let node = Node { table, parent, hop, toil, score: score(&table, hop, toil) };
                if hop != DEAL {
                    frontier.push(((node.score * 4096.0) as i32, nodes.len()));
                }
                nodes.push(node);
                if family.cards_left(&table) == 0 {
                    return Self { win: Some(nodes.len() - 1), nodes, is_whole: false };
                }
            }
        }
        Self { nodes, win: None, is_whole: frontier.is_empty() }
    }

    /// The nodes on the way to this one, from the root on.
    pub fn path(&self, end: usize) -> Vec<usize> {
        let before = |&at: &usize| (at > 0).then(|| self.nodes[at].parent);
        let mut path: Vec<_> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        path
    }

    /// Where the way to this node first shows a card, which is as far as a player follows it.
    pub fn stop(&self, end: usize) -> usize {
        self.path(end).into_iter().find(|&at| self.nodes[at].table.news).unwrap_or(end)
    }

    pub fn best(&self, is_wanted: impl Fn(&Node) -> bool) -> Option<usize> {
        let wanted = (1..self.nodes.len()).filter(|&at| is_wanted(&self.nodes[at]));
        wanted.max_by(|&a, &b| self.nodes[a].score.total_cmp(&self.nodes[b].score))
    }
}

/// A hint is one move of a hop, and must not lead back either.
fn begins_barred(family: &dyn Family, mut table: Table, hop: Move, barred: &Keys) -> bool {
    if barred.is_empty() {
        return false;
    }
    let mut moves = Vec::new();
    family.spell(&table, hop, &mut moves);
    family.step(&mut table, moves[0]);
    moves[0] != DEAL && barred.contains(&family.key(&table))
}
