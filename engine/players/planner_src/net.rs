//! A small network that scores a table by its features. `tools/fit_player.rs` fits it.

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];
/// Each is the hash of a kind of fact and its values.
pub type Features = Vec<u16>;

/// Notes a feature: a number for its kind, and then its values, each below 64.
#[macro_export]
macro_rules! note {
    ($features:expr, $kind:expr, $($value:expr),+) => {{
        let mut code: u64 = $kind;
        $(code = code << 6 | $value as u64;)+
        $features.push(((code << 6 | $kind).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16)
    }};
}

pub struct Net {
    /// For each feature, its row. The first row is all zero, for those that were never met.
    pub index: Vec<u16>,
    pub rows: Vec<Row>,
    pub output: Row,
}

/// A row is stored as a scale, and a signed byte for each weight.
pub const ROW_BYTES: usize = 4 + WIDTH;

fn read_row(bytes: &[u8]) -> Row {
    let scale = f32::from_le_bytes(bytes[..4].try_into().unwrap());
    std::array::from_fn(|at| scale * f32::from(bytes[4 + at] as i8))
}

pub fn take_u16(bytes: &mut &[u8]) -> u16 {
    u16::from_le_bytes(bytes.split_off(..2).unwrap().try_into().unwrap())
}

impl Net {
    /// Takes the output row, a count, and that many features, each with its row.
    pub fn read(bytes: &mut &[u8]) -> Self {
        let output = read_row(bytes.split_off(..ROW_BYTES).unwrap());
        let mut net = Self { index: vec![0; 1 << 16], rows: vec![[0.0; WIDTH]], output };
        for row in 1..=take_u16(bytes) {
            net.index[usize::from(take_u16(bytes))] = row;
            net.rows.push(read_row(bytes.split_off(..ROW_BYTES).unwrap()));
        }
        net
    }

    pub fn hidden(&self, features: &[u16]) -> Row {
        let mut sums = [0.0; WIDTH];
        for &feature in features {
            let row = &self.rows[usize::from(self.index[usize::from(feature)])];
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
        }
        // The last few are left linear, so that a plain sum needs no learning.
        sums[..WIDTH - 2].iter_mut().for_each(|sum| *sum = sum.max(0.0));
        sums
    }

    pub fn score_of(&self, hidden: &Row) -> f32 {
        hidden.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum()
    }

    pub fn score(&self, features: &[u16]) -> f32 {
        self.score_of(&self.hidden(features))
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
