## Pictures

picture-deals =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
picture-lesson-move-alternate = Move any card onto the next up in the other colour
picture-lesson-move-any = Move any card onto the next one up, in any suit
picture-lesson-move-either = Move any card onto the next up or down in its suit
picture-lesson-build-in-suit = Build down in one suit
picture-lesson-build-one-suit = Build down, one rank at a time
picture-lesson-build-any-suit = Build down in any suit
picture-lesson-build-alternate = Build down in alternating colours
picture-lesson-build-either-way = Build up or down in one suit
picture-lesson-build-neighbour = Play a card one rank up or down, in any suit
picture-lesson-sequence-detail = A sequence moves together, and a hidden card turns up.
picture-lesson-open-sequence-detail = A sequence moves together.
picture-lesson-last-card-detail = A column's last card can always be picked up.
picture-lesson-cells-detail = Free cells and empty columns let more cards move at once.
picture-lesson-one-suit-detail = Only a sequence in one suit moves together.
picture-lesson-parts-detail = One suit moves together; mixed suits need empty columns.
picture-lesson-run = King down to Ace in one suit leaves the table
picture-lesson-run-detail =
    { $kings ->
        [0] Make { $runs } such runs to win. An empty column takes any card.
       *[other] Make { $runs } such runs to win. An empty column takes only a King.
    }
picture-lesson-home = Build each suit up from its Ace to win
picture-lesson-home-detail =
    { $kings ->
        [0] A column's last card goes up. An empty column takes any card.
       *[other] A column's last card goes up. Only a King fills a space.
    }
picture-lesson-waste-detail =
    { $cards ->
        [one] Deal turns one card, and the stock goes round without limit.
       *[other] Deal turns { $cards } cards, and only the top one can be played.
    }
picture-lesson-cell = A free cell holds any one card
picture-lesson-cell-detail = Build each suit up from its Ace, on f1 to f4, to win.
picture-lesson-uncovered-detail = Only an uncovered card can go to the waste.
picture-lesson-corner = King and Ace are neighbours
picture-lesson-corner-detail = Clear the layout to win. The stock is dealt only once.


## The text board

text-deals =
    { $deals ->
        [one] Stock: { $deals } deal.
       *[other] Stock: { $deals } deals.
    }
text-stock-turns-over = Stock: empty; Deal turns the waste over.
text-waste = Waste w: { $card }.
text-waste-fanned = Waste w: { $card }, on { $under }.
text-waste-empty = Waste w: empty.
text-cells = Free cells { $slots }.
text-foundations = Foundations { $slots }.
text-foundation-empty = { $slot }: needs { $card }
text-layout-cleared = The layout is cleared.
text-places =
    { $hidden ->
        [0] Row { $row }: { $cards }.
       *[other] Row { $row }: { $hidden } face down, and { $cards }.
    }
text-places-hidden = Row { $row }: { $hidden } face down.
text-note-covered = covered
text-hint-after-turns =
    { $turns ->
        [one] Hint: deal once, then { $card } from w to { $target }.
       *[other] Hint: deal { $turns } times, then { $card } from w to { $target }.
    }
text-better-after-turns =
    { $turns ->
        [one] Better: deal once, then { $card } from w to { $target }.
       *[other] Better: deal { $turns } times, then { $card } from w to { $target }.
    }
text-instead-after-turns =
    { $turns ->
        [one] The other way: deal once, then { $card } from w to { $target }.
       *[other] The other way: deal { $turns } times, then { $card } from w to { $target }.
    }
text-played-after-turns =
    { $turns ->
        [one] Played: deal once, then { $card } from w to { $target }.
       *[other] Played: deal { $turns } times, then { $card } from w to { $target }.
    }
text-mistake-after-turns =
    { $turns ->
        [one] Losing move: deal once, then { $card } from w to { $target }.
       *[other] Losing move: deal { $turns } times, then { $card } from w to { $target }.
    }
