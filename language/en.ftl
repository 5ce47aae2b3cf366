### English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/


## Dates, as CLDR patterns, and lists

date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } and { $last }


## Pictures

picture-stock = Stock { $cards }
picture-stock-dealt = Stock dealt
picture-won = You won!
picture-time = Time
picture-moves = Moves
picture-this-game = This game
picture-your-best = Your best
picture-deal-record = Deal record
picture-days-won = { $won } of { $days } won
picture-day-won = Won
picture-day-caught-up = Caught up
picture-day-missed = Missed
picture-today = Today
picture-lesson-move = Move any card onto the next one up in its suit
picture-lesson-move-detail = The cards on it come too, and a hidden card turns up.
picture-lesson-empty-king = An empty column takes only a King
picture-lesson-empty-any = An empty column takes any card
picture-lesson-empty-detail = Build King down to Ace in one suit, four times, to win.
picture-before = Before
picture-after = After
picture-backs = Card back
picture-back =
    { $back ->
       *[blue] Blue
        [red] Red
        [scorpion] Scorpion
    }
picture-backgrounds = Background
picture-background =
    { $background ->
       *[green] Green
        [dark] Dark
        [contrast] Contrast
    }


## The text board
## $column, $slot, $source and $target are places in the notation: c3, r1, c3:5.

text-runs =
    { $runs ->
        [0] Runs: 0 of { $total }.
       *[other] Runs: { $runs } of { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] clubs
        [S] spades
        [H] hearts
        [D] diamonds
    }
text-cleared = Every column is cleared.
text-stock =
    { $cards ->
        [0] Stock: dealt.
        [one] Stock: { $cards } card.
       *[other] Stock: { $cards } cards.
    }
text-reserve = Reserve { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: empty
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
       *[other] { $column }: { $hidden } face down, then { $cards }.
    }
text-column-by-rows =
    { $hidden ->
        [0] { $column }: row { $cards }.
       *[other] { $column }: { $hidden } face down; row { $cards }.
    }
text-column-empty-king = { $column }: empty, takes a King.
text-column-empty-any = { $column }: empty, takes any card.
text-card = { $card } (row { $row })
text-card-noted = { $card } (row { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = moved
text-note-turned-up = turned up
text-note-selected = selected
text-note-waiting = waiting
text-hint =
    { $kind ->
        [deal] Hint: deal the stock.
       *[card] Hint: { $card } from { $source } to { $target }.
    }
text-better =
    { $kind ->
        [deal] Better: deal the stock.
       *[card] Better: { $card } from { $source } to { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Losing move: deal the stock.
       *[card] Losing move: { $card } from { $source } to { $target }.
    }
text-played =
    { $kind ->
        [deal] Played: deal the stock.
       *[card] Played: { $card } from { $source } to { $target }.
    }
text-instead =
    { $kind ->
        [deal] The other way: deal the stock.
       *[card] The other way: { $card } from { $source } to { $target }.
    }
