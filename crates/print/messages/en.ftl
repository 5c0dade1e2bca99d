# Every word that Ninefold prints, in Fluent's syntax. To add a language, translate a copy of this
# file, try it with `sudoku print --messages FILE`, and give it a row in src/book/language.rs.

# The language's tag. It chooses the plural forms, and a font's regional letter forms.
language = en

## Pages

sudoku = Sudoku
contents = Contents
puzzles = Puzzles
answers = Answers
puzzle-number = Puzzle { $number }
puzzle-numbers = Puzzles { $first }–{ $last }
answer-number = Answer { $number }
answer-page = Answer on page { $page }
puzzle-page = page { $page }
puzzle-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
# The levels are in lower case here.
level-range = { puzzle-count }, { $low } to { $high }
kind-and-level = { $kind } · { $level }
by-author = by { $author }
title-by-author = { $title }, by { $author }
pupil-name = Name
date = Date
draft = Draft
# What a pair of " in the publisher's own text becomes.
opening-quote = “
closing-quote = ”

## Levels

beginner = Beginner
easy = Easy
medium = Medium
hard = Hard
expert = Expert
extreme = Extreme
unrated = Unrated

## How to play

how-to-play = How to play
one-solution = Every puzzle has exactly one solution.
further-rules = Further rules stand at the start of a section, or with the puzzle that has them.
marks-advice = The small digits in a cell are those that no given digit rules out.
answers-advice = The answers are at the back, with the given digits shaded.
example = A finished row, column and box

## Shapes

jigsaw = Jigsaw
samurai = Samurai
latin = Latin square
variants = Variants
# $shape is boxes, jigsaw, latin or samurai.
grid = { $shape ->
    [samurai] each of the five overlapping 9×9 grids
   *[other] the grid
}
houses = { $shape ->
    [latin] row and column
    [jigsaw] row, column and outlined region
   *[other] row, column and box
}
fill-digits = Fill { grid } so that every { houses } holds each digit from 1 to { $size } once.
fill-numbers = Fill { grid } so that every { houses } holds each number from 1 to { $size } once.
fill-symbols = Fill { grid } so that every { houses } holds each of these once: { $symbols }.
symbol-values = In that order, they count as the digits 1 to { $size }.
own-marks = A cell with small digits holds one of them.
tags = Cells with the same # number belong to one region or cage.

## Rules. Each has a name, for headings, and a sentence.

diagonal = Diagonal
    .rule = Diagonal: no digit repeats along a line from corner to corner.
windoku = Windoku
    .rule = Windoku: no digit repeats in a shaded square.
disjoint-groups = Disjoint groups
    .rule = Disjoint groups: { $shape ->
        [jigsaw] cells at the same place in their regions, counting in reading order,
       *[other] cells in the same position in their boxes
    } hold different digits.
extra-region = Extra regions
    .rule = Extra region: no digit repeats in a shaded region.
anti-knight = Anti-knight
    .rule = Anti-knight: cells a chess knight’s move apart hold different digits.
anti-king = Anti-king
    .rule = Anti-king: cells that touch, even at a corner, hold different digits.
non-consecutive = Non-consecutive
    .rule = Non-consecutive: cells that share a side { $form ->
        [dots] and have no dot between them never differ by 1.
       *[plain] never differ by 1.
    }
negative-ratio = Kropki
    .rule = Of two cells that share a side and have no dot, neither is { $form ->
        [numbered] { $ratios } times
       *[plain] twice
    } the other.
# Joins those ratios.
either = { $first } or { $last }
negative-xv = XV
    .rule = Cells that share a side and have no X or V never add up to 10 or 5.
killer = Killer
    .rule = Killer: the digits in a dashed cage do not repeat, and add up to the number in its corner, if it has one.
sum-cage = Sum cages
    .rule = Sum cage: the digits in { $form ->
        [solid] a cage with a thin, solid outline
       *[plain] a dashed cage
    } add up to the number in its corner, and may repeat where the other rules allow.
little-killer = Little killer
    .rule = Little killer: a number with an arrow is the sum of the diagonal that it points along, where digits may repeat.
outside-number = { $form ->
    [circled] a circled number
    [boxed] a boxed number
   *[plain] a plain number
}
sandwich = Sandwich
    .rule = Sandwich: { outside-number } outside is the sum of the digits between the 1 and the { $size } of its row or column.
x-sum = X-sums
    .rule = X-sum: { outside-number } outside is the sum of the first X digits from that side, where X is the first digit.
skyscraper = Skyscrapers
    .rule = Skyscraper: { outside-number } outside counts the digits, from that side, that are higher than all before them.
thermometer = Thermometers
    .rule = Thermometer: digits rise from a solid bulb to the tip.
slow-thermometer = Slow thermometers
    .rule = Slow thermometer: digits rise or stay the same from a hollow bulb to the tip.
arrow = Arrows
    .rule = Arrow: the digits along an arrow add up to the digit in its circle.
pill = Arrows
    .rule = Pill: the digits along its arrow add up to the number in it, read across or down.
palindrome = Palindromes
    .rule = Palindrome: a narrow, plain line reads the same from both ends.
between = Between lines
    .rule = Between: the digits on a line that joins two circles lie strictly between the digits in those circles.
least-gap = { $form ->
    [numbered] the number on it
   *[plain] { $gap }
}
whisper = Whispers
    .rule = Whisper: neighbours on a broad line with no bulb differ by at least { least-gap }.
renban = Renban
    .rule = Renban: a hollow line holds consecutive digits in any order, with no repeat.
region-sum = Region sums
    .rule = Region sum: a dashed line has the same sum on each visit to a box or region.
entropic = Entropic lines
    .rule = Entropic: any three successive cells on a dotted line hold a low ({ $low }), a middle ({ $middle }) and a high ({ $high }) digit.
zipper = Zippers
    .rule = Zipper: on a toothed line, all pairs of cells equally far from the middle have the same sum, and a middle cell holds that sum.
modular = Modular lines
    .rule = Modular: any three successive cells on a thread with beads leave different remainders when divided by 3.
parity-line = Parity lines
    .rule = Parity: odd and even digits alternate along a thread with rings.
nabner = Nabner
    .rule = Nabner: no two digits anywhere on a triple line are equal or consecutive.
double-arrow = Double arrows
    .rule = Double arrow: the two digits at the ends of a line that joins two squares have the same sum as the digits between them.
lockout = Lockout lines
    .rule = Lockout: on a line that joins two diamonds, their digits differ by at least { least-gap }, and every other digit is higher than both or lower than both.
unless-numbered = { $form ->
    [numbered] , unless the dot shows another number.
   *[plain] .
}
# Follows the rule of a dot, an X or a V, unless every such pair has its mark.
unmarked-pairs = { $rule } The same may hold for unmarked pairs.
white-dot = Kropki
    .rule = White dot: the two digits differ by 1{ unless-numbered }
black-dot = Kropki
    .rule = Black dot: one digit is 2 times the other{ unless-numbered }
x = XV
    .rule = X: the two digits add up to 10.
v = XV
    .rule = V: the two digits add up to 5.
greater-than = Greater than
    .rule = Greater than: a sign between two cells points to the lower of their digits.
odd = Odd and even
    .rule = Odd: a shaded circle holds an odd digit.
even = Odd and even
    .rule = Even: a small shaded square holds an even digit.
inequality = Inequalities
    .rule = Inequality: a sign at the edge of a cell points to the lower of the two digits.
clone = Clones
    .rule = Clone: cells with the same small letter hold the same digit.
quadruple = Quadruples
    .rule = Quadruple: the digits in a circle on a corner all appear in the cells around it.
row-index = Indexing
    .rule = Row index: a cell marked R in row N says in which row its column has the digit N.
column-index = Indexing
    .rule = Column index: a cell marked C in column N says in which column its row has the digit N.
box-index = Indexing
    .rule = Box index: a cell marked B at place N of its box says at which place the box has the digit N, counting in reading order.
