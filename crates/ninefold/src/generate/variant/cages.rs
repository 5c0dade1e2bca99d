//! Divides a full grid into killer cages.

use super::neighbours;
use crate::Grid;
use crate::random::Random;
use crate::rules::Rule;

/// Cages with sizes drawn from `sizes`, or one more cell where a cell would otherwise be left alone.
pub(super) fn cages(grid: &Grid, sizes: &[usize], random: &mut Random) -> Vec<Rule> {
    let (side, digits) = (usize::from(grid.geometry().side()), grid.digits());
    let mut turns: Vec<usize> = (0..digits.len()).collect();
    random.shuffle(&mut turns);
    let (mut owners, mut cages) = (vec![None; digits.len()], Vec::<Vec<usize>>::new());
    let admits = |cage: &[usize], cell: usize| cage.iter().all(|&it| digits[it] != digits[cell]);
    // Cells that are nearly shut in go first, while they still have company.
    let room = |owners: &[Option<usize>], cell| {
        neighbours(cell, side).filter(|&it| owners[it].is_none()).count()
    };
    while let Some(first) =
        turns.iter().copied().filter(|&it| owners[it].is_none()).min_by_key(|&it| room(&owners, it))
    {
        let (mut cage, size) =
            (vec![first], sizes[random.below(sizes.len() as u32) as usize].min(side - 1));
        while cage.len() < size {
            let around = cage.iter().flat_map(|&cell| neighbours(cell, side));
            let free: Vec<usize> =
                around.filter(|&it| owners[it].is_none() && admits(&cage, it)).collect();
            let Some(&next) = free.get(random.below(free.len() as u32) as usize) else { break };
            cage.push(next);
        }
        let hosts = neighbours(first, side).filter_map(|it| owners[it]).filter(|_| cage.len() == 1);
        let hosts = hosts.filter(|&host: &usize| {
            sizes.iter().any(|&size| cages[host].len() <= size) && admits(&cages[host], first)
        });
        let owner = hosts.min_by_key(|&host| cages[host].len()).unwrap_or(cages.len());
        cage.iter().for_each(|&cell| owners[cell] = Some(owner));
        cages.resize(cages.len().max(owner + 1), Vec::new());
        cages[owner].extend(cage);
    }
    let rule = |cage: Vec<usize>| Rule::Cage {
        sum: Some(cage.iter().map(|&cell| u16::from(digits[cell])).sum()),
        cells: cage.into_iter().map(|cell| grid.geometry().cells()[cell]).collect(),
    };
    cages.into_iter().map(rule).collect()
}
