## Why a move was refused

rule-no-such-slot =
    { $area ->
        [cell] There are { $count } free cells, r1 to r{ $count }.
       *[reserve] The reserve has { $count } slots.
    }
rule-no-such-area =
    { $area ->
        [foundation] { $variant } has no foundations to move a card to or from.
        [waste] { $variant } has no waste.
        [place] { $variant } has columns, not places: they are c1, c2 and so on.
       *[column] { $variant } has no columns: a card goes to the waste.
    }
rule-no-such-pile =
    { $area ->
        [foundation] There are { $count } foundations: f1 for ♣, f2 for ♠, f3 for ♥ and f4 for ♦.
       *[place] There are { $count } places, p1 to p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] Free cell { $pile } is empty.
        [foundation] Foundation { $pile } is empty.
        [waste] The waste is empty: deal to turn a card.
       *[place] The card at { $pile } has already been taken.
    }
rule-same-pile = The card is there already: it has to go somewhere else.
rule-takes-no-card =
    { $area ->
        [waste] Cards reach the waste only from the stock.
        [reserve] No card goes into the reserve.
       *[place] A card goes only to the waste, never onto the layout.
    }
rule-stock-played-out = The stock and the waste are both empty.
rule-fill-before-dealing = The stock is not dealt while a column is empty. Fill column { $column } first.
rule-not-one-lower = { $card } goes on any { $rank }, not on { $other }.
rule-not-alternating = { $card } goes on { $parent }, not on { $other }: one rank higher, in the other colour.
rule-not-next-in-suit = { $card } goes on { $parent }, not on { $other }: one rank up or down, in its suit.
rule-not-a-neighbour = { $card } does not go on { $other }: the waste takes a card one rank higher or lower.
rule-not-a-sequence = { $card } cannot move: only a sequence moves together, and { $other } breaks it.
rule-mixed-suits = { $card } cannot move: a sequence moves together only if it is all one suit.
rule-too-many-parts =
    { $count ->
        [one] That sequence changes suit, so it needs an empty column to spare.
       *[other] That sequence changes suit too often: the empty columns can carry { $count } one-suit parts there.
    }
rule-too-many-cards =
    { $count ->
        [one] With no free cell or empty column to spare, only one card moves at a time.
       *[other] That is too many cards: the free cells and empty columns can carry { $count } there.
    }
rule-one-card-only =
    { $area ->
        [cell] { $card } is covered: only a column's last card goes to a free cell.
       *[foundation] { $card } is covered: only a column's last card goes to a foundation.
    }
rule-cell-taken = Free cell { $pile } already holds { $other }.
rule-no-free-cell = No free cell is empty.
rule-all-columns-filled = No column is empty.
rule-wrong-foundation = The foundation for { $card } is { $pile }.
rule-not-next-home = { $card } cannot go to its foundation yet: { $other } is next.
rule-stays-home = In { $variant } a card never comes back from its foundation.
rule-already-home = { $card } is already on its foundation.
rule-stays-on-waste = { $card } is on the waste, and stays there. Play a card onto it, or deal.
rule-covered = { $card } is still covered, by the card at { $pile }.
rule-out-of-reach = { $card } is in the stock or the waste, but no draw leaves it on top.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } has nowhere to go: it needs any { $rank } at the end of another column.
       *[other] { $card } has nowhere to go: it needs { $parent } at the end of another column.
    }
rule-parent-home = { $card } needs { $other }, which is already on its foundation.
rule-parent-in-cell = { $card } needs { $other }, which is in a free cell.
rule-parent-on-waste = { $card } needs { $other }, which is still on the waste.
flaw-unknown-variant = Unknown variant. Did you mean { $variants }?
