//! The sentence for each technique. Those for fixed patterns are here; chains, deadly patterns and
//! variants have files of their own.

use super::phrases::{cells_of, digits_of, houses, none_of, one_of, outcome};
use super::{alternating, deadly, forcing, medusa, sets, variants};
use crate::DigitSet;
use crate::list::{and, or};
use crate::logic::{Candidate, Link, Step, Technique};

pub(super) fn text(step: &Step) -> String {
    use Technique::*;
    let write = match step.technique() {
        FullHouse | HiddenSingle | NakedSingle => single,
        Pointing | Claiming | DirectPointing | DirectClaiming => locked,
        NakedPair | NakedTriple | NakedQuad => naked_subset,
        HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
            hidden_subset
        }
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish
        | SashimiXWing | SashimiSwordfish | SashimiJellyfish => fish,
        XyWing | XyzWing => wing,
        WxyzWing => wxyz_wing,
        SimpleColouring => colouring,
        Medusa => medusa::medusa,
        SueDeCoq => sue_de_coq,
        AlignedPairExclusion | AlignedTripleExclusion => exclusion,
        UniqueRectangle1 | UniqueLoop1 | Bug1 | UniqueRectangle2 | UniqueRectangle5
        | UniqueLoop2 | Bug2 => deadly::extra_is_true,
        UniqueRectangle3 | UniqueLoop3 | Bug3 => deadly::subset,
        UniqueRectangle4 | UniqueLoop4 | Bug4 => deadly::locked_digit,
        UniqueRectangle6 | HiddenRectangle => deadly::strong_sides,
        AvoidableRectangle1 | AvoidableRectangle2 => deadly::avoidable,
        Skyscraper | TwoStringKite => alternating::turbot,
        EmptyRectangle => alternating::empty_rectangle,
        WWing => alternating::w_wing,
        RemotePairs => alternating::remote_pairs,
        XChain | XyChain | Aic | GroupedAic | ContinuousLoop | GroupedContinuousLoop => {
            alternating::chain
        }
        AlsXz | AlsXyWing => sets::almost_locked_sets,
        AlsChain => sets::chain_of_sets,
        AlsAic => sets::chain_with_sets,
        DeathBlossom => sets::death_blossom,
        CageRemainder | CageCombination | CagePointing | InnieOrOutie | InniesAndOuties
        | DirectRule | HighsAndLows | ClueCombination | CluePointing | RulePointing
        | LawOfLeftovers | RequiredDigit | BlockedCombination | ClueCases | Parity | ClueSubset
        | HouseSum | RuleChain | LongRuleChain | RuleForcingChain | Trial | BruteForce => {
            variants::text
        }
        XCycle | YCycle | Cycle => forcing::cycle,
        ForcingXChain
        | ForcingChain
        | Nishio
        | CellForcingChain
        | RegionForcingChain
        | DynamicForcingChain
        | DynamicForcingChainPlus
        | NestedForcingChain => forcing::cases,
    };
    write(step)
}

fn single(step: &Step) -> String {
    let Candidate { cell, digit } = step.placements()[0];
    match (step.technique(), step.houses()) {
        (Technique::FullHouse, [house]) => {
            format!("The last empty cell of {house} is {cell}, and the missing digit is {digit}.")
        }
        (_, [house]) => format!("In {house}, {digit} fits only in {cell}."),
        _ => format!("The only digit that fits in {cell} is {digit}."),
    }
}

fn locked(step: &Step) -> String {
    let base = step.houses()[0];
    let cover = step.covers()[0];
    let digit = and(step.digits().iter());
    let lock = format!("In {base}, {digit} fits only in {cover} ({})", and(step.cells()));
    match step.covers().get(1) {
        None => format!("{lock}, so {}.", outcome(step)),
        Some(house) => format!(
            "{lock}, so {}. Then in {house}, {digit} fits only in {}.",
            none_of(step.extras()),
            step.placements()[0].cell
        ),
    }
}

fn naked_subset(step: &Step) -> String {
    let house = step.houses()[0];
    let cells = and(step.cells());
    let digits = and(step.digits().iter());
    format!("In {house}, {cells} must hold {digits} between them, so {}.", outcome(step))
}

fn hidden_subset(step: &Step) -> String {
    let house = step.houses()[0];
    let cells = and(step.cells());
    let digits = and(step.digits().iter());
    let subset = format!("In {house}, the digits {digits} fit only in {cells}");
    match step.placements() {
        [Candidate { cell, digit }] => {
            format!("{subset}, and fill those cells. Then {digit} fits only in {cell}.")
        }
        _ => format!("{subset}, so {}.", outcome(step)),
    }
}

fn fish(step: &Step) -> String {
    let bases = houses(step.houses());
    let covers = houses(step.covers());
    let digit = and(step.digits().iter());
    let outcome = outcome(step);
    let body = format!("In {bases}, the digit {digit} fits only in {covers}");
    match step.extras() {
        [] => format!("{body}. That uses up the {digit}s of {covers}, so {outcome}."),
        fins => format!(
            "{body}, apart from {}. Either {}, or {bases} use up the {digit}s of {covers}. \
             Either way, {outcome}.",
            and(cells_of(fins)),
            one_of(fins),
        ),
    }
}

fn wing(step: &Step) -> String {
    let pivot = step.cells()[0];
    let marks: DigitSet =
        step.pattern().iter().filter(|it| it.cell == pivot).map(|it| it.digit).collect();
    let case =
        |links: &[Link]| format!("if it is {}, {}", links[0].from[0].digit, one_of(&links[1].to));
    let cases: Vec<String> = step.links().chunks(2).map(case).collect();
    let z = step.links()[1].to[0].digit;
    format!(
        "{pivot} is {}: {}. One of {} is {z}, so {}.",
        or(marks.iter()),
        cases.join("; "),
        and(&step.cells()[usize::from(!marks.contains(z))..]),
        outcome(step)
    )
}

fn wxyz_wing(step: &Step) -> String {
    let z = step.eliminations()[0].digit;
    let places_of_z = step.pattern().iter().filter(|it| it.digit == z).map(|it| it.cell);
    format!(
        "{} hold only {}. Each of {} can be in only one of them, as its places there all see each \
         other. So one of {} is {z}, and {}.",
        and(step.cells()),
        and(step.digits().iter()),
        and((step.digits() - z.into()).iter()),
        and(places_of_z),
        outcome(step)
    )
}

fn colouring(step: &Step) -> String {
    let digit = and(step.digits().iter());
    let outcome = outcome(step);
    let [one, other] = [0, 1].map(|colour| and(cells_of(&step.groups()[colour])));
    let colours = format!(
        "Follow the houses where {digit} has just two places: it goes either in {one}, or in {other}."
    );
    match step.houses() {
        [house] => format!("{colours} The first choice puts it twice in {house}, so {outcome}."),
        _ => format!("{colours} Either way, {outcome}."),
    }
}

fn sue_de_coq(step: &Step) -> String {
    let [core, along, within] = [0, 1, 2].map(|part| step.groups()[part].as_slice());
    let line = step.houses()[0];
    let region = step.houses()[1];
    let part = |part| format!("{} ({})", and(cells_of(part)), or(digits_of(part).iter()));
    let locked = |side, other| and((digits_of(side) | (digits_of(core) - digits_of(other))).iter());
    format!(
        "Take {} where {line} meets {region}, with {} in {line} and {} in {region}. To fill them \
         all takes {} from {line}, and {} from {region}, so {}.",
        part(core),
        part(along),
        part(within),
        locked(along, within),
        locked(within, along),
        outcome(step)
    )
}

fn exclusion(step: &Step) -> String {
    format!(
        "List the ways to fill {}, and drop those that repeat a digit in a house or leave nothing \
         for {}. The rest show that {}.",
        and(step.cells()),
        or(cells_of(step.extras())),
        outcome(step)
    )
}
