# UNUSED: figures

## A move in words

move-turn-over = turn the waste over
move-home = { $card } to its foundation
move-to-cell = { $card } into a free cell
move-after-turns =
    { $turns ->
        [one] deal once, then { $move }
       *[other] deal { $turns } times, then { $move }
    }
card-from-home = { $card } from its foundation
step-dealt-row = Dealt a row of { $count } cards
step-turned-over = Turned the waste over
step-after-turns =
    { $turns ->
        [one] Dealt once, then { $step }
       *[other] Dealt { $turns } times, then { $step }
    }


## Buttons (plain). Three share a row on a phone. "Home" is a card's foundation.

# With ↻10♦ for a card, four more letters just fit, and no arrow.
button-to-home = { $card } home
button-to-cell = { $card } → cell
button-fill-cell = To a cell…
# Turns the waste over. It shares a row with three others.
button-turn-over = Recycle
button-pick-home = Home
button-pick-cell = Cell


## Under the board

figures-runs = Runs { $done }/{ $total } · Moves { $moves } · Time { $time }
figures-foundations = Home { $done }/{ $total } · Moves { $moves } · Time { $time }
figures-layout = Cleared { $done }/{ $total } · Moves { $moves } · Time { $time }
stuck-to-and-fro = <b>Stuck: the moves that are left gain nothing.</b>
stuck-going-round = <b>Stuck: the stock only goes round.</b>
fill-to-deal = To deal, fill every column.
news-then-home = { $step }. Sent home: { $cards }
news-then-many-home = { $step }. Sent home: { $count } cards
news-then-moves =
    { $count ->
        [one] { $step }. One more move followed
       *[other] { $step }. { $count } more moves followed
    }
already-played = I have already played that for you.
filling-one = 👆 Which card fills { $column }?
filling-cell = 👆 Which card goes to a free cell?
won-earlier = Finished: { $score }


## The coach

advice-way-back = Rewind returns to a position that is known to win.
solution-as-file = It is too long for a message, so here it is as a record.
solution-cut = Here are the first { $count }; ask again once they are played.


## Settings

setting-safe-auto = Safe cards home
setting-safe-tap = Home by hand


## Dates, as CLDR patterns, and lists. These belong under that heading in en.ftl.

date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } and { $last }
list-or = { $others } or { $last }
