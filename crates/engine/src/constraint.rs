//! What can be demanded of cells. Cells are numbered from 0, and digits run from 1.

/// Takes a state, the number of digits read so far and the next digit. It gives the next state, or
/// `None` if the digits cannot go on like that.
pub type Step = Box<dyn Fn(u64, usize, u8) -> Option<u64>>;

/// One demand on the digits of some cells.
pub enum Constraint {
    /// The cell holds one of these digits. Bit `d - 1` stands for digit `d`.
    Within(usize, u32),
    /// No digit repeats in these cells.
    Distinct(Vec<usize>),
    /// If the first cell holds `d`, the second holds one of the digits at index `d - 1`.
    Pair([usize; 2], Vec<u32>),
    /// The cells' digits, each times its weight, add up to the total.
    Sum(Vec<(usize, i32)>, i32),
    /// Starting from state 0, the step takes the digit of each of these cells in turn.
    Sequence(Vec<usize>, Step),
}

fn digits_where(order: u8, is_allowed: impl Fn(u8) -> bool) -> u32 {
    (1..=order).map(|digit| u32::from(is_allowed(digit)) << (digit - 1)).sum()
}

impl Constraint {
    /// The cell's digit, which is at most `order`, passes the test.
    pub fn within(cell: usize, order: u8, test: impl Fn(u8) -> bool) -> Self {
        Self::Within(cell, digits_where(order, test))
    }

    /// The two cells' digits, which are at most `order`, pass the test.
    pub fn pair(cells: [usize; 2], order: u8, test: impl Fn(u8, u8) -> bool) -> Self {
        Self::Pair(cells, (1..=order).map(|a| digits_where(order, |b| test(a, b))).collect())
    }

    /// The demand's cells, and the demand with those numbered from 0.
    pub fn on_its_own(mut self) -> (Vec<usize>, Self) {
        let mut cells = Vec::new();
        let mut renumber = |cell: &mut usize| {
            cells.extend(Some(*cell).filter(|cell| !cells.contains(cell)));
            *cell = cells.iter().take_while(|known| *known != cell).count();
        };
        match &mut self {
            Self::Within(cell, _) => renumber(cell),
            Self::Distinct(all) | Self::Sequence(all, _) => all.iter_mut().for_each(renumber),
            Self::Pair(both, _) => both.iter_mut().for_each(renumber),
            Self::Sum(terms, _) => terms.iter_mut().for_each(|(cell, _)| renumber(cell)),
        }
        (cells, self)
    }

    /// Whether a full grid meets the demand.
    pub fn holds(&self, digits: &[u8]) -> bool {
        let bit = |cell: usize| 1u32 << (digits[cell] - 1);
        match self {
            Self::Within(cell, allowed) => bit(*cell) & allowed != 0,
            Self::Distinct(cells) => {
                cells.iter().fold(0, |seen, &cell| seen | bit(cell)).count_ones() as usize
                    == cells.len()
            }
            Self::Pair([a, b], table) => table[usize::from(digits[*a] - 1)] & bit(*b) != 0,
            Self::Sum(terms, total) => {
                let weighted = terms.iter().map(|&(cell, weight)| weight * i32::from(digits[cell]));
                weighted.sum::<i32>() == *total
            }
            Self::Sequence(cells, step) => (cells.iter().enumerate())
                .try_fold(0, |state, (read, &cell)| step(state, read, digits[cell]))
                .is_some(),
        }
    }
}
