//! The minlex form by its definition: try every way to move the cells.

use crate::Cells;

fn line_permutations() -> Vec<[usize; 9]> {
    let triples = (0..27).map(|n| [n / 9, n / 3 % 3, n % 3]);
    let triples: Vec<[usize; 3]> = triples.filter(|[a, b, c]| a != b && b != c && a != c).collect();
    let permutation = |n: usize| {
        std::array::from_fn(|line| {
            let within = triples[n / 6usize.pow(line as u32 / 3) % 6];
            triples[n / 216][line / 3] * 3 + within[line % 3]
        })
    };
    (0..1296).map(permutation).collect()
}

/// The smallest equivalent of `lead`; the smallest that `follower` becomes on the way to it, if
/// `lead` has all its digits; and how many ways give both.
pub fn brute_minlex(lead: &Cells, follower: &Cells) -> (Cells, Cells, u64) {
    let permutations = line_permutations();
    let (mut best, mut count) = (([10; 81], [10; 81]), 0);
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &permutations {
            'next: for columns in &permutations {
                let from = |cell: usize| rows[cell / 9] * down + columns[cell % 9] * across;
                let (mut labels, mut used, mut moved, mut is_less) = ([0; 10], 0, [0; 81], false);
                for cell in 0..81 {
                    let digit = usize::from(lead[from(cell)]);
                    if digit != 0 && labels[digit] == 0 {
                        used += 1;
                        labels[digit] = used;
                    }
                    moved[cell] = labels[digit];
                    is_less |= moved[cell] < best.0[cell];
                    if !is_less && moved[cell] > best.0[cell] {
                        continue 'next;
                    }
                }
                let both =
                    (moved, std::array::from_fn(|at| labels[usize::from(follower[from(at)])]));
                if both < best {
                    (best, count) = (both, 0);
                }
                count += u64::from(both == best);
            }
        }
    }
    (best.0, best.1, count)
}
