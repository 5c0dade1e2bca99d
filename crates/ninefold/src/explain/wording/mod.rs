//! Steps in words. Everything here reads a step's data, and nothing reads a board.

mod alternating;
mod deadly;
mod eureka;
mod forcing;
mod patterns;
pub(super) mod phrases;
mod variants;

use crate::logic::{Step, Technique};

impl Step {
    /// The step in plain English, such as "In row 4, 7 fits only in r4c2."
    pub fn text(&self) -> String {
        use Technique::*;
        let word = match self.technique() {
            FullHouse | HiddenSingle | NakedSingle => patterns::single,
            Pointing | Claiming | DirectPointing | DirectClaiming => patterns::locked,
            NakedPair | NakedTriple | NakedQuad => patterns::naked_subset,
            HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
                patterns::hidden_subset
            }
            XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish
            | SashimiXWing | SashimiSwordfish | SashimiJellyfish => patterns::fish,
            XyWing | XyzWing => patterns::wing,
            SimpleColouring => patterns::colouring,
            SueDeCoq => patterns::sue_de_coq,
            AlignedPairExclusion | AlignedTripleExclusion => patterns::exclusion,
            UniqueRectangle1 | UniqueLoop1 | Bug1 | UniqueRectangle2 | UniqueRectangle5
            | UniqueLoop2 | Bug2 => deadly::extra_is_true,
            UniqueRectangle3 | UniqueLoop3 | Bug3 => deadly::subset,
            UniqueRectangle4 | UniqueLoop4 | Bug4 => deadly::locked_digit,
            UniqueRectangle6 | HiddenRectangle => deadly::forced_round,
            Skyscraper | TwoStringKite => alternating::turbot,
            EmptyRectangle => alternating::empty_rectangle,
            WWing => alternating::w_wing,
            RemotePairs => alternating::remote_pairs,
            XChain | XyChain | Aic | GroupedAic => alternating::chain,
            AlsXz | AlsXyWing => alternating::almost_locked_sets,
            CageRemainder | CageCombination | CagePointing => variants::cage,
            InnieOrOutie | InniesAndOuties => variants::leftover,
            DirectRule => variants::direct,
            Trial | BruteForce => variants::last_resort,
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
        word(self)
    }

    /// For a chain, its Eureka notation, such as
    /// `(6)r1c3 = (6)r5c3 - (6)r5c9 = (6)r2c9 => r1c7<>6`.
    pub fn eureka(&self) -> Option<String> {
        eureka::notation(self)
    }

    /// For forcing chains, the whole argument that [`text`](Self::text) sums up, a statement to a
    /// line. Lines are indented by two spaces under the assumption that they depend on.
    pub fn proof(&self) -> Vec<String> {
        let mut lines = Vec::new();
        forcing::prove(self, 0, &mut lines);
        lines
    }
}
