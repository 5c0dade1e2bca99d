//! A list of cases, narrowed by those that still fit.

use ninefold_vector::{Vector, vectors};

use super::grid::{Cell, DIGITS, Grid, binary};
use super::questions::{Questions, cleared};
use super::required::Group;
use crate::digits::{Digits, bits};
use crate::graph::Graph;
use crate::propagate;

struct Case {
    /// One for each cell.
    questions: Vec<u32>,
    required: Digits,
    /// For each required digit, a bit for each cell that may hold it.
    places: Vec<(usize, u32)>,
}

pub(super) struct Cases {
    group: Group,
    questions: Questions,
    cases: Vec<Case>,
    /// The digits that any case requires.
    required: Digits,
}

impl Cases {
    pub fn new(source: &propagate::Cases, graph: &Graph) -> Self {
        let all_digits = (1 << graph.size) - 1;
        let possible = source.cases.iter().filter(|case| case.required & !all_digits == 0);
        let mut cases = Vec::from_iter(possible.clone().map(|case| {
            let places = |digit: usize| {
                case.allowed.iter().rfold(0, |places, set| places << 1 | set >> digit & 1)
            };
            let places = bits(case.required).map(|digit| (digit, places(digit))).collect();
            Case { questions: Vec::new(), required: case.required, places }
        }));
        let mut questions = Questions::default();
        for (at, &cell) in source.cells.iter().enumerate() {
            let numbers =
                questions.ask(cell, possible.clone().map(|case| case.allowed[at]), graph.size);
            cases.iter_mut().zip(numbers).for_each(|(case, number)| case.questions.push(number));
        }
        let required = cases.iter().fold(0, |all, case| all | case.required);
        Self { group: Group::new(&source.cells, graph), questions, cases, required }
    }

    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    /// Keeps the candidates of the cases that fit. Returns the lanes in which none does.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut Grid<V>, live: V, scratch: &mut Vec<V>) -> V {
        let (answers, useful) =
            cleared(scratch, 2 * self.questions.count).split_at_mut(self.questions.count);
        self.questions.answer(grid, answers);
        let (mut alive, mut spared) = (V::zero(), [V::zero(); DIGITS]);
        for case in &self.cases {
            let mut fits = live;
            for &question in &case.questions {
                fits = fits & answers[question as usize];
            }
            if !fits.any() {
                continue;
            }
            for &(digit, places) in &case.places {
                let mut somewhere = V::zero();
                for at in bits(places) {
                    somewhere = somewhere | grid.cells[self.group.cells[at]][digit];
                }
                fits = fits & somewhere;
            }
            alive = alive | fits;
            for &question in &case.questions {
                useful[question as usize] = useful[question as usize] | fits;
            }
            for digit in bits(self.required & !case.required) {
                spared[digit] = spared[digit] | fits;
            }
        }
        self.questions.keep(useful, grid);
        let ever_required: Cell<V> = binary(self.required as i32);
        self.group.require(&vectors!(|digit| ever_required[digit] & alive & !spared[digit]), grid);
        !alive
    }
}
