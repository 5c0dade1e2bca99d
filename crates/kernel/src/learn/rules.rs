//! Sudoku as 729 candidates and 324 groups, of which each holds exactly one true candidate.

use std::ops::Not;

/// Candidate `9 * cell + digit`, with both counted from 0.
pub(super) const CANDIDATES: usize = 729;
pub(super) const GROUPS: usize = 324;

/// The claim that a candidate is placed, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub const fn placed(candidate: usize) -> Self {
        Self(2 * candidate as u16)
    }

    pub const fn candidate(self) -> usize {
        self.index() / 2
    }

    pub const fn is_placement(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// Below `2 * CANDIDATES`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A group, and a candidate's place among its nine members.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub group: u16,
    pub place: u16,
}

/// By candidate: its cell, and its digit in its row, column and box.
pub(super) static MEMBERSHIPS: [[Membership; 4]; CANDIDATES] = {
    let mut memberships = [[Membership { group: 0, place: 0 }; 4]; CANDIDATES];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let (cell, digit) = (candidate as u16 / 9, candidate as u16 % 9);
        let (row, column) = (cell / 9, cell % 9);
        let (square, within) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        memberships[candidate] = [
            Membership { group: cell, place: digit },
            Membership { group: 81 + row * 9 + digit, place: column },
            Membership { group: 162 + column * 9 + digit, place: row },
            Membership { group: 243 + square * 9 + digit, place: within },
        ];
        candidate += 1;
    }
    memberships
};

/// By group and place: the placements that would satisfy the group.
pub(super) static MEMBERS: [[Literal; 9]; GROUPS] = {
    let mut members = [[Literal(0); 9]; GROUPS];
    let mut entry = 0;
    while entry < 4 * CANDIDATES {
        let Membership { group, place } = MEMBERSHIPS[entry / 4][entry % 4];
        members[group as usize][place as usize] = Literal::placed(entry / 4);
        entry += 1;
    }
    members
};

/// The members of `group` at the set bits of `places`.
pub(super) fn members(group: usize, mut places: u16) -> impl Iterator<Item = Literal> {
    std::iter::from_fn(move || {
        let member = *MEMBERS[group].get(places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(member)
    })
}
