//! Sentences and proofs for forcing chains.

use super::phrases::{cells_of, one_of, outcome};
use super::reasoning::Statement;
use crate::list::{and, or};
use crate::logic::{Candidate, Chain, Inference, Reason, Step};

fn says(candidate: Candidate, holds: bool) -> String {
    format!("{} is {}{}", candidate.cell, if holds { "" } else { "not " }, candidate.digit)
}

fn claim(inference: &Inference) -> String {
    says(inference.candidate, inference.holds)
}

fn conclusion(chain: &Chain) -> &Inference {
    &chain.inferences[chain.inferences.len() - 1]
}

/// A chain without branches as one sentence: its assumption, each digit that it places, and its
/// conclusion.
fn walk(chain: &Chain) -> String {
    let inner = chain.inferences[1..chain.inferences.len() - 1].iter().filter(|it| it.holds);
    let claims: Vec<String> = inner.chain([conclusion(chain)]).map(claim).collect();
    format!("If {}, then {}.", claim(&chain.inferences[0]), claims.join(", so "))
}

pub(super) fn cycle(step: &Step) -> String {
    format!(
        "{} That closes a loop, which can be filled in just two ways. In both, {}.",
        walk(&step.chains()[0]),
        outcome(step)
    )
}

/// A single chain, a contradiction, a candidate tried both ways, or every option of a cell or house.
pub(super) fn cases(step: &Step) -> String {
    let chains = step.chains();
    let outcome = outcome(step);
    let first = &chains[0].inferences[0];
    let end = conclusion(&chains[0]);
    let Some(second) = chains.get(1).map(|chain| &chain.inferences[0]) else {
        return format!("{} That is a contradiction, so {outcome}.", walk(&chains[0]));
    };
    if first == second {
        let Candidate { cell, digit } = end.candidate;
        return format!(
            "If {}, it follows both that {cell} is {digit} and that it is not. So {outcome}.",
            claim(first)
        );
    }
    if first.candidate == second.candidate {
        return format!(
            "Whether or not {}, it follows that {outcome}.",
            says(first.candidate, true)
        );
    }
    let options: Vec<Candidate> = chains.iter().map(|it| it.inferences[0].candidate).collect();
    let choice = match step.houses() {
        [house] => format!(
            "In {house}, {} fits only in {}",
            first.candidate.digit,
            and(cells_of(&options))
        ),
        _ => one_of(&options),
    };
    format!("{choice}. In each case, it follows that {outcome}.")
}

/// Appends the argument of each chain. What a digit rules out in its own cell and houses goes
/// without saying, unless it is the conclusion.
pub(super) fn prove(step: &Step, depth: usize, lines: &mut Vec<String>) {
    let indent = "  ".repeat(depth);
    // A single chain has no branches, and its sentence already says it all.
    let chains = if step.chains().len() > 1 { step.chains() } else { &[] };
    let mut said: Vec<(Candidate, bool)> = Vec::new();
    for (at, chain) in chains.iter().enumerate() {
        let assumption = &chain.inferences[0];
        if at == 0 || *assumption != chains[at - 1].inferences[0] {
            lines.push(format!("{indent}If {}:", claim(assumption)));
            said.clear();
        }
        for inference in &chain.inferences {
            let is_last = std::ptr::eq(inference, conclusion(chain));
            let is_obvious =
                !inference.holds && matches!(inference.reason, Reason::Cell | Reason::House(_));
            let fact = (inference.candidate, inference.holds);
            if !is_last
                && (is_obvious || inference.reason == Reason::Assumption || said.contains(&fact))
            {
                continue;
            }
            said.push(fact);
            lines.push(format!("{indent}  {}", because(chain, inference)));
            if let Reason::Step(inner) = &inference.reason {
                prove(inner, depth + 2, lines);
            }
        }
    }
}

/// Every inference of the step's chains. Chains with the same assumption are told as one.
pub(super) fn statements(step: &Step) -> Vec<Statement> {
    let mut statements = Vec::new();
    for branch in step.chains().chunk_by(|one, other| one.inferences[0] == other.inferences[0]) {
        let mut said: Vec<(Candidate, bool)> = Vec::new();
        for chain in branch {
            for inference in &chain.inferences {
                let fact = (inference.candidate, inference.holds);
                if !said.contains(&fact) {
                    said.push(fact);
                    statements.push(statement(chain, inference));
                }
            }
        }
    }
    statements
}

fn statement(chain: &Chain, inference: &Inference) -> Statement {
    let is_assumed = inference.reason == Reason::Assumption;
    let text = match is_assumed {
        true => format!("Suppose that {}.", claim(inference)),
        false => because(chain, inference),
    };
    let mut statement = Statement { text, depth: 1, is_assumed, ..Statement::default() };
    let side = if inference.holds { &mut statement.holds } else { &mut statement.fails };
    side.push(inference.candidate);
    statement.links.extend(chain.link_to(inference));
    match &inference.reason {
        Reason::House(house) => statement.houses.push(*house),
        Reason::Step(inner) if inner.chains().is_empty() => statement.cells = inner.cells().into(),
        _ => {}
    }
    statement
}

/// One line of a proof: a statement and its reason.
fn because(chain: &Chain, inference: &Inference) -> String {
    let claim = claim(inference);
    let digit = inference.candidate.digit;
    let premises = || or(inference.premises.iter().map(|&at| self::claim(&chain.inferences[at])));
    match (&inference.reason, inference.holds) {
        (Reason::Assumption, _) => format!("{claim}, as assumed."),
        (Reason::Step(inner), _) => {
            format!("{claim}. {}: {}", inner.technique().title(), inner.text())
        }
        (Reason::Cell, true) => format!("{claim}, its last candidate."),
        (Reason::House(house), true) => format!("{claim}, the last place for {digit} in {house}."),
        (_, false) => format!("{claim}, because {}.", premises()),
    }
}
