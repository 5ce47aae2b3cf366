### English. docs/languages.md says how to translate it.
### The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### A section is plain text, with no < or &, or Telegram's HTML. The tests hold a message to the
### "at most N characters" of its own comment, or else of its section.
###
### These variables mean the same everywhere, and none can be declined:
###   $card, $other   a card as the picture shows it, in every language: 10♦, Q♠
###   $column, $pile  a pile in the notation, c3 or f1; in rule-…, $column is the number alone
###   $variant        a game's name, from game-…
###   $name           a person's name, or someone, anonymous or a-group
###   $deal           deal-daily, deal-level or deal-numbered
###   $score          moves, undos, hints, the time and tries, with · between them
###   $day, $time     a date by date-day, and a time such as 4:07
###   $share          a percentage, with its sign


## This language, dates and lists (plain)

# Its name in itself, for the button that chooses it.
language-name = English
# CLDR patterns: https://unicode.org/reports/tr35/tr35-dates.html#Date_Field_Symbol_Table
date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
# $others is all but the last, with commas between them.
list = { $others } and { $last }
list-or = { $others } or { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Scorpion
game-scorpion-2 = Scorpion II
game-scorpion-1suit = Scorpion 1 Suit
game-scorpion-2suits = Scorpion 2 Suits
game-wasp = Wasp
game-wasp-2 = Wasp II
game-three-blind-mice = Three Blind Mice
game-spider-1suit = Spider 1 Suit
game-spider-2suits = Spider 2 Suits
game-spider-4suits = Spider 4 Suits
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-yukon = Yukon
game-russian = Russian
game-alaska = Alaska
game-freecell = FreeCell
game-klondike-1 = Klondike
game-klondike-3 = Klondike Draw 3
game-tripeaks = TriPeaks
game-weave = Weave


## What players type (plain)
## Each is a list, with commas, of every form that a player may type: `дама, даму, дамы, д`.
## Capitals and accents do not matter. English, digits and ♣♠♥♦ work without being listed.
## No form may stand in two lists, but for a letter that is a rank or a suit and also a word.

# A card is a rank and a suit in either order, joined, or with a space or typed-of between them.
typed-rank-1 = ace, a
typed-rank-2 = two
typed-rank-3 = three
typed-rank-4 = four
typed-rank-5 = five
typed-rank-6 = six
typed-rank-7 = seven
typed-rank-8 = eight
typed-rank-9 = nine
typed-rank-10 = ten
typed-rank-11 = jack, j
typed-rank-12 = queen, q
typed-rank-13 = king, k
# With the adjectives (`пиковая`). A suit may have a one-letter form only outside the Latin alphabet.
typed-suit-clubs = clubs, club
typed-suit-spades = spades, spade
typed-suit-hearts = hearts, heart
typed-suit-diamonds = diamonds, diamond
# As in `queen of spades`. Write { "" } for a list with nothing in it.
typed-of = of
# Between a card and its column, as in card-from.
typed-from = from
# Words that are dropped: articles, `move` and `please`.
typed-filler = the, move, please
# Each of these is read as the English words of its key. First, those of a move.
typed-word-to = to, onto, on, into
typed-word-column = column, col
typed-word-row = row
typed-word-empty = empty column, empty, space
typed-word-cell = free cell, cell, reserve
typed-word-home = home, foundation
typed-word-waste = waste, discard
typed-word-place = place
# To deal from the stock, with the words of button-deal and button-turn-over; and that of deal-numbered.
typed-word-deal = deal, draw, stock, recycle
# Requests that need no slash in a private chat.
typed-word-undo = undo
typed-word-redo = redo
typed-word-hint = hint
typed-word-new = new, new game
typed-word-restart = restart, start over
typed-word-give-up = give up
typed-word-rules = rules
typed-word-help = help
typed-word-menu = menu
# With the words of deal-daily and deal-level, so that a board's title can be pasted back.
typed-word-daily = daily
typed-word-level = level
# What may follow a command: /new easy, /undo all, /daily yesterday, /replay slow.
typed-word-easy = easy
typed-word-fair = fair
typed-word-hard = hard
typed-word-winnable = winnable
typed-word-random = random
typed-word-all = all
typed-word-today = today
typed-word-yesterday = yesterday
typed-word-slow = slow
typed-word-normal = normal
typed-word-fast = fast
typed-word-week = week
# What follows /remind to stop it.
typed-turn-off = off, stop, turn off, cancel, disable, never, no, none
# The time after /remind. These lists stand apart from those above, and English ones always apply.
# Each number is followed by its forms. One that is also in a list below is a number only if need be.
typed-time-numbers = 0 zero oh o, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve noon midday, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen, 20 twenty, 24 midnight, 30 thirty, 40 forty, 50 fifty
# Words that are dropped. Not those of `in 2 hours` or `tomorrow`, which must stay unread.
typed-time-filler = at, around, about, by, for, me, us, please, the, a, to play, daily, every day, everyday, each day, o'clock, oclock, sharp, h, hr, hrs, hours
typed-time-minutes = minutes, minute, min, mins
# Hours 0 to 11, then 12 to 23. A morning's 12 could be either; an evening's or a night's is midnight.
typed-time-am = am, a.m.
typed-time-pm = pm, p.m., afternoon, in the afternoon, every afternoon, afternoons
typed-time-morning = morning, in the morning, every morning, each morning, mornings
typed-time-midday = noon, midday
typed-time-evening = evening, in the evening, every evening, each evening, evenings
typed-time-night = night, every night, each night, nightly, tonight, midnight
# Straight before an hour, these count from the one before it: `halb 8` is 7:30.
typed-time-quarter = quarter
typed-time-half = { "" }
typed-time-three-quarters = { "" }
# This counts from the hour itself: `half 8` is 8:30.
typed-time-half-past = half past, half
# As in `10 past 8`, `10 to 8`, `8 y 10`, `8 menos 10` and `без 10 8`.
typed-time-past = past, after
typed-time-to = to, till, before
typed-time-and = { "" }
typed-time-less = { "" }
typed-time-without = { "" }
# A game's other names. That of game-… works without being listed.
typed-game-scorpion = scorpion
typed-game-scorpion-2 = scorpion ii
typed-game-scorpion-1suit = 1 suit
typed-game-scorpion-2suits = 2 suits
typed-game-wasp = wasp
typed-game-wasp-2 = wasp ii
typed-game-three-blind-mice = mice, blind mice, 3 mice, tbm
typed-game-spider-1suit = spider, spider 1
typed-game-spider-2suits = spider 2
typed-game-spider-4suits = spider 4, 4 suits
typed-game-spiderette = spiderette
typed-game-simple-simon = simon
typed-game-yukon = yukon
typed-game-russian = russian
typed-game-alaska = alaska
typed-game-freecell = freecell
typed-game-klondike-1 = klondike draw 1, draw 1, klondike turn 1, classic, solitaire
typed-game-klondike-3 = draw 3, klondike turn 3
typed-game-tripeaks = peaks, 3 peaks
typed-game-weave = weave


## Pictures (plain, at most 16 characters)
## Their font has Latin, Greek and Cyrillic letters, but no suits, arrows or emoji.

# $cards is how many are left.
picture-stock = Stock { $cards }
picture-stock-dealt = Stock dealt
picture-won = You won!
picture-time = Time
picture-moves = Moves
picture-this-game = This game
picture-your-best = Your best
picture-deal-record = Deal record
# Days of the month whose daily is won. At most 22 characters.
picture-days-won = { $won } of { $days } won
# The calendar's legend: won on the day, won later, and not won.
picture-day-won = Won
picture-day-caught-up = Caught up
picture-day-missed = Missed
# Inside one day of the calendar. At most 9 characters.
picture-today = Today
picture-before = Before
picture-after = After
# The legend of a review's chart: what is proven at each move, and the estimated chances.
picture-winnable = Can be won
picture-unknown = Not known
picture-lost = Lost
picture-estimate = Estimated odds
# How many more times the stock can be dealt.
picture-deals =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }


## The two lessons in the picture of a game's rules (plain, at most 75 characters)
## Each is one line, which shrinks to fit: a heading past 45 characters, a detail past 55.

picture-lesson-move = Move any card onto the next one up in its suit
picture-lesson-move-detail = The cards on it come too, and a hidden card turns up.
picture-lesson-empty-king = An empty column takes only a King
picture-lesson-empty-any = An empty column takes any card
picture-lesson-empty-detail = Build King down to Ace in one suit, four times, to win.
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
# $kings is 1 if only a King fills an empty column. $runs is 4 or 8.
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
picture-lesson-room-detail = That makes room, and frees the card beneath.
picture-lesson-deal = When no card fits, deal the next one
picture-lesson-deal-detail = The new card may start a new chain.


## The text board (plain)
## $column, $slot, $source and $target are places in the notation: c3, r1, c3:5.

# $suits is a list of text-suit.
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
# $slots, here and below, is a list of text-slot, text-slot-empty or text-foundation-empty.
text-reserve = Reserve { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: empty
# $hidden is a count, and $cards a list of text-card.
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
       *[other] { $column }: { $hidden } face down, then { $cards }.
    }
text-column-empty-king = { $column }: empty, takes a King.
text-column-empty-any = { $column }: empty, takes any card.
text-card = { $card } (row { $row })
# $notes is a list of text-note-…, each said of a card (selected, also of a column).
text-card-noted = { $card } (row { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = moved
text-note-turned-up = turned up
text-note-selected = selected
text-note-waiting = waiting
# A stretch of a reviewed game, by how it stood after each move. Move 0 is the deal.
text-stretch =
    { $outlook ->
        [winnable] Moves { $first } to { $last }: it could be won.
        [lost] Moves { $first } to { $last }: lost.
       *[unknown] Moves { $first } to { $last }: not known.
    }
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
text-deals =
    { $deals ->
        [one] Stock: { $deals } deal.
       *[other] Stock: { $deals } deals.
    }
text-stock-turns-over = Stock: empty; Deal turns the waste over.
text-waste = Waste w: { $card }.
# $under lists the cards that show under the top one.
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


## Words that many screens share (plain)
## Where a sentence needs another case than { moves } has, select on $count in that sentence.

moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
undos =
    { $count ->
        [one] { $count } undo
       *[other] { $count } undos
    }
wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · try { $number }
    }
# In place of the time of a game in which one message held several moves.
untimed = untimed
# In place of a name.
a-group = a group
# Said of a game in which the solver helped, or did not. Each stands alone, after a ·.
assisted = assisted
unassisted = unassisted
someone = Someone
anonymous = Anonymous
deal-daily = Daily · { $day }
deal-level = Level { $level }
deal-numbered = Deal { $number }
# A FreeCell layout that a player has pasted.
deal-pasted = Pasted layout


## A move in words (plain)
## A $move is one of move-…, and follows a colon. A $step is a move that has been played: one of
## move-… or step-…, which starts a line. Neither ends in a full stop.

move-deal = deal the stock
move-into = { $card } into empty { $column }
move-onto = { $card } onto { $other }
move-onto-twin = { $card } onto { $other } in { $column }
# These two, and card-from-home, stand for $card where the card alone would be unclear.
card-in = { $card } in { $column }
card-from = { $card } from { $column }
# Where the column holds a twin that could move too.
card-from-row = { $card } from { $column } (row { $row })
step-dealt = Dealt { $cards }
# $suits lists the suit of each run: ♠ and ♥.
step-finishing =
    { $count ->
        [1] { $step }, finishing a { $suits } run
       *[other] { $step }, finishing runs of { $suits }
    }
step-turning-up = { $step }, turning up { $cards }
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


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

button-undo = ↶ Undo
button-redo = ↷ Redo
button-hint = 💡 Hint
# Deals from the stock.
button-deal = Deal
# Turns the waste over.
button-turn-over = Recycle
button-more = ☰ More
button-rules-short = Rules
# Where the selected card goes: to its foundation, or to a free cell.
button-pick-home = Home
button-pick-cell = Cell
# A new game.
button-new = New
button-restart = Restart


## Buttons that stand two in a row (plain, at most 22 characters)

# Under a shared result: opens the same deal as a challenge.
button-beat-this = Beat this
button-puzzle-next = Next puzzle
button-puzzle-play-on = Play on
button-puzzle-why = Why? (in private)
button-forget = Erase my data…
button-join = Join standings
button-leave = Leave standings
button-leave-all = Leave all standings
button-see-result = See my result
button-how-to-play = How to play
button-help-all = All commands
button-help-moves = Typing moves
# The two forms of a solution.
button-solution-watch = 🎞 Watch the win
button-solution-moves = List the moves
button-top-by-game = 🥇 By game…
button-keep-data = Keep it
button-keep-playing = Keep playing
button-new-fair = Normal
button-new-winnable = A winnable deal
button-picture-settings = 🎨 Picture…
button-play-settings = 👆 Playing…
button-play-alone = Play on my own
button-play-together = Play together
button-play-next = ▶ Play next
button-play-same = Play same
button-show-name = Show my name
# This and the next have a row to themselves. At most 36 characters.
button-solver-hint = Show a winning move
# The same, while the game could still set a record. At most 36 characters.
button-solver-hint-costs = Show a winning move (no record)
button-peek = Free hint
button-solvers-line = Solver's line
button-timezone = 🕓 Set the time zone
# Each says yes to the ask-… of the same name.
agree-replace = Replace it
agree-set-aside = Set it aside
agree-give-up = Give up
agree-take-back = Take back
agree-rewind = Rewind
agree-solver = Ask the solver
agree-forget = Erase everything
language-follow = As in Telegram
# The answers to language-offer. The first names this language, and the second English.
language-switch = Switch to English
language-keep = Keep English


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = All games
button-puzzle = 🧩 Puzzle
button-board = « Board
button-calendar = Calendar
button-cancel = « Back
button-daily = 📅 Daily
# Opens the daily's menu.
button-dailies = 📅 Daily…
button-export = Export
# These three ask which card goes into an empty column, or into a free cell.
button-fill = Fill column…
button-fill-one = Fill { $column }…
# Plays out a game that is decided.
button-finish = 🏁 Finish
button-giveup = Give up
button-help = Help
button-history = History
button-language = 🌐 Language
button-level = 🪜 Level
button-levels = 🪜 Levels
button-new-game = ▶ New
# These two deal a new game of that kind.
button-new-easy = Easy
button-new-hard = Hard
button-other-games = Other games…
# $name is a group-name-…. At most 22 characters.
button-family = { $name } family
button-page-back = ‹ Back
# At most 18 characters.
button-page-next = Next › { $page }/{ $pages }
button-play = ▶ Play
# Plays the hinted move, or a deal that has become ready.
button-play-it = ▶ Play it
button-privacy = Privacy
button-random = 🎲 Random
button-replay = 🎞 Replay
button-resume = Resume
button-review = 🔍 Review
# These two open a page of a review: the losing move's refutation, or a move by its number.
button-why = Why it loses
button-move = Move { $number }
button-rewind = ⏪ Rewind
button-rules = 📖 Rules
button-settings = ⚙️ Settings
button-share = 📣 Share
button-skip = ⏭ Skip level
button-solution = Solution
button-stats = 📊 Stats
button-today = Today
button-top = 🥇 Top
button-trophies = 🏆 Trophies
button-variants = 🃏 Games
# A replay's speed.
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
# The move to a foundation. With ↻10♦ for a card, five more letters just fit. At most 10 characters.
button-to-home = { $card } home
button-to-cell = { $card } → cell
button-fill-cell = To a cell…


## Under the board (HTML)
## A phone shows about 33 characters a line, and every line here takes room from the buttons.

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · deal { $number }
stuck = <b>Stuck: no moves are left.</b>
# In a group: who did it, and one of news-….
news-by = { $name }: { $news }
news-daily = The day's deal, proven winnable.
news-winnable =
    { $kind ->
        [fair] A Normal deal, proven winnable.
        [easy] An Easy deal, proven winnable.
        [hard] A Hard deal, proven winnable.
       *[winnable] A new deal, proven winnable.
    }
news-kind-up = Two wins in a row, so up you go. { news-winnable }
news-kind-down = Two losses in a row, so a step down. { news-winnable }
news-random = A new deal, which may or may not be winnable.
news-pasted = Your layout. It counts towards no statistic, record or rank.
news-restarted = The same deal, from the start.
news-resumed = Back where this game was left.
news-gave-up = Given up.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }, the last: { $step }
    }
news-redid =
    { $count ->
        [1] Redone: { $step }
       *[other] Redone: { moves }, the last: { $step }
    }
news-undid = Undone: { $move }
news-undid-several = Undone: { moves }
news-rewound = Rewound { moves }.
set-aside = Your last game: /resume, /history
# $lock is a sentence or a few: waits-…, lacks-… or lock-….
locked = 🔒 <b>Lost.</b> { $lock }
going-back-costs = Rewind and Review cost the record.
other-day = Today is { $today } here: /daily.
day-over = This day had already ended for you, so it fills the calendar but not the streak.
# $id is the game's name in commands.
other-reading = For { $variant }, send <code>/new { $id }</code>.
challenge = ⚔️ To beat { $name }: { $score }
challenge-unwon = ⚔️ { $name } did not win this.
selected-card =
    { $below ->
        [0] 👆 Selected { $card }.
        [one] 👆 Selected { $card } and the { $below } card below it.
       *[other] 👆 Selected { $card } and the { $below } cards below it.
    } Where to? ✓ cancels.
selected-column = 👆 { $column }: which card? ✓ cancels.
filling = 👆 Which card fills the column?
# These two are toasts, and plain. $news is one of news-…, without its full stop.
picture-coming = The picture is coming.
picture-coming-after = { $news }. { picture-coming }
no-photos = I may not send photos here, so the board is text.
figures-runs = Runs { $done }/{ $total } · Moves { $moves } · Time { $time }
figures-foundations = Home { $done }/{ $total } · Moves { $moves } · Time { $time }
figures-layout = Cleared { $done }/{ $total } · Moves { $moves } · Time { $time }
# These three are on a newcomer's first board.
aim-runs = To win, build runs: King down to Ace in one suit.
aim-foundations = To win, send each suit home, from its Ace up to its King.
aim-layout = Clear every card to win.
stuck-to-and-fro = <b>Stuck: the moves that are left gain nothing.</b>
stuck-going-round = <b>Stuck: the stock only goes round.</b>
fill-to-deal = To deal, fill every column.
# Cards that went to their foundations by themselves after the move.
news-then-home = { $step }. Sent home: { $cards }
news-then-many-home = { $step }. Sent home: { $count } cards
news-then-moves =
    { $count ->
        [one] { $step }. One more move followed
       *[other] { $step }. { $count } more moves followed
    }
already-played = I have already played that for you.
no-hint-to-play = There is no hint to play. Ask for one with /hint.
filling-one = 👆 Which card fills { $column }?
filling-cell = 👆 Which card goes to a free cell?


## A win (HTML)

won-just-now = 🏆 <b>You won!</b> { $score }
won-earlier = Finished: { $score }
# $label is picture-your-best, group-best or deal-record, and $best a time and moves.
bests = { $label }: { $best }
# Also drawn in the picture. At most 16 characters.
group-best = Group's best
# Anyone's best result on this deal.
deal-record = Deal record
# Also drawn. At most 26 characters.
honour-best-time = New best time
# Also drawn. At most 26 characters.
honour-best-moves = New fewest moves
# Also drawn. At most 26 characters.
honour-record-time = Deal record: time
# Also drawn. At most 26 characters.
honour-record-moves = Deal record: moves
# Also drawn. At most 26 characters.
badge-streak = { $days }-day streak
# Also drawn. At most 26 characters.
badge-assisted = Assisted
# $name is a trophy-….
new-trophy = New trophy: { $icon } { $name }
first-win = The standings have your first win, with any earlier tries added: { $score }
contest-unwon = ⚔️ You beat { $name }, who did not win this deal.
# $own and $others are scores.
contest =
    ⚔️ <b>{ $outcome ->
        [won] You beat { $name }!
        [won-tie] A tie, and you won it before { $name }.
        [lost-tie] A tie, which goes to the earlier win: { $name } stays ahead.
       *[lost] { $name } stays ahead.
    }</b>
    You: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Thinking…
advice-winning = 💡 This wins: { $move }.
advice-face-up = 💡 Try: { $move }.
advice-guess = 💡 The solver could not decide, so this is a guess: { $move }.
advice-still-winnable = 💡 No need to rewind: this position can still be won.
advice-lost = 💡 This game can no longer be won.
advice-finish = 💡 The game is as good as won: Finish plays it out.
advice-no-guess = 💡 The solver found no winning move in time.
advice-locked = 💡 No move helps from here.
advice-never-winnable = 💡 This deal could never be won, whatever was played.
hint-is-free = An ordinary hint is free.
hint-counts = An ordinary hint only counts as one more move.
advice-no-move = 💡 No move leads anywhere new. Try Undo.
review-won-alone = 🔍 You won in { moves }.
# $gap and $solvers are numbers of moves.
review-won-longer = 🔍 You won in { moves }, { $gap } more than the solver's { $solvers }.
review-won-shorter = 🔍 You won in { moves }, { $gap } fewer than the solver's { $solvers }.
review-won-level = 🔍 You won in { moves }, as many as the solver's { $solvers }.
advice-costs = This deal now counts as assisted.
advice-costs-later = Your win stands, but another try at this deal will count as assisted.
solution-from-deal = A win from the deal in { moves }.
solution-from-here = A win from here in { moves }.
solution-cut = Here are the first { $count }; ask again once they are played.
solution-lost = This game can no longer be won.
advice-way-back = Rewind returns to a position that is known to win.
solution-as-file = It is too long for a message, so here it is as a record.


## The coach's reasoning (plain)
## "It" is the move just named. $other is the card that $card goes on, or that goes on it.
## $played, $better and $rival are moves in words, and $reason is one of reason-… or why-deal-….

# $what is a suit's symbol for a run, and else a column.
reason-gains =
    { $gain ->
        [run] It finishes a { $what } run.
        [turn] It turns up a card in { $what }.
       *[empty] It empties { $what }.
    }
reason-frees =
    { $gain ->
        [run] It frees { $card } for { $other }, which then finishes a { $what } run.
        [turn] It frees { $card } for { $other }, which then turns up a card in { $what }.
        [empty] It frees { $card } for { $other }, which then empties { $what }.
       *[none] It frees { $card } for { $other }.
    }
reason-joins = It gives { $card } its place in the run.
reason-uncovers = It uncovers { $card }.
reason-fills = It puts { $card } at the head of { $column }.
reason-stock-may-hold = { $card } needs { $other }, which the stock may hold.
# What a move leads to. $count is at least 2, and includes the move itself.
payoff-win = In { moves } this wins the game.
payoff-run = In { moves } this finishes a { $what } run.
payoff-turn = In { moves } this turns up a card in { $what }.
payoff-empty = In { moves } this empties { $what }.
payoff-clear = It starts a chain of { $cards } cards.
payoff-home =
    { $cards ->
        [one] In { moves } this sends a card home.
       *[other] In { moves } this sends { $cards } cards home.
    }
payoff-joins =
    { $cards ->
        [one] In { moves } this puts a card in suit.
       *[other] In { moves } this puts { $cards } cards in suit.
    }
# $line is a few moves in words, with its full stop.
payoff-then = Next: { $line }
natural-seen = The natural move loses, as the cards in sight show: { $rival }.
natural-hidden = The natural move loses as the hidden cards lie: { $rival }.
natural-unproven = No win was found after the natural move: { $rival }.
# What a bad move buries or uses up. $left is how many remain.
cost-buries = It buries { $card }, where { $other } could have gone.
cost-covers = It buries { $card }.
cost-cell =
    { $left ->
        [0] It uses up the last free cell.
       *[other] It uses up a free cell, leaving { $left }.
    }
cost-column =
    { $left ->
        [0] It spends the only empty column on { $card }.
       *[other] It spends an empty column on { $card }.
    }
cost-home = It takes { $card } out of play, though { $other } may need it.
cost-draws = Without { $card }, the stock brings up other cards when it comes round.
cost-deal =
    { $left ->
        [0] It uses up the last of the stock.
       *[other] It spends a deal, and the stock is down to { $left }.
    }
why-deal-no-other-move = Nothing else is worth playing.
why-deal-others-lock = Every other move loses, as the face-up cards show.
why-deal-blocks-no-move = That costs you no move that you have now.
why-deal-brings-cards =
    { $count ->
        [one] It brings another card into play.
       *[other] It brings { $count } cards into play.
    }
# $blockers is one card, or a list-or of cards.
waits-covered = { $card } needs { $other }, which { $blockers } covers.
waits-carried = { $card } needs { $other }, which stays below it until { $blockers } moves.
waits-in-reserve = { $card } needs { $other }, which is still in the reserve.
lock-no-space = No column can be emptied.
lock-dead-end = Every way of playing on leads to a dead end.
# $cards is a list of one card more than $left.
lock-outnumbered =
    { $left ->
        [0] { $cards } needs a card one rank up or down, and none can come up in time.
       *[other] { $cards } each need a card one rank up or down, and only { $left } can come up in time.
    }
lacks-space = { $card } needs an empty column, and none can be emptied.
lacks-unseen-parent = { $card } needs a face-down { $other }, and no card can be turned up any more.
lacks-free-parent = { $card } must move, and no { $other } can be freed for it.
verdict-mistake = A mistake
verdict-luck = Bad luck
verdict-undecided = A close call
review-lost-by = Move { $number } lost the game: { $played }.
refuted-in-sight = The cards in sight showed that it loses.
refuted-all-known = No card was hidden, so it could have been worked out.
refuted-after = Careful play then reaches a dead end in { moves }.
refuted-line = It goes: { $line }
refuted-try = Even this fails afterwards: { $line }
refuted-at-once = After it, no move gains anything.
# Puzzles. A $move is one of move-…, and $points is a change of the rating, with its sign.
puzzle-title = Puzzle · { $variant }
puzzle-question = One of these keeps the win. Which?
# $cards is a few cards, with spaces between them.
puzzle-known-to-come = Still to come, in some order: { $cards }
puzzle-known-stock = The stock, from the top: { $cards }
puzzle-known-waste = The waste, from the top: { $cards }
puzzle-own = This is from one of your own games.
puzzle-of-kin = { $variant } has no new puzzle, so this is from its nearest kin.
puzzle-for-all = Everyone can answer. Only you see how you did.
puzzle-count = Solved: { $solved } of { $answered }
puzzle-right = ✅ This keeps the win: { $move }.
puzzle-wrong = ❌ This loses: { $move }.
puzzle-trap = The trap: { $move }.
puzzle-rating = Your rating: { $rating }
puzzle-rated = Your rating: { $rating } ({ $points })
puzzle-rated-before = Only your first answer counts ({ $points }). Your rating: { $rating }
puzzle-unrated = A puzzle from your own game is not rated.
puzzle-about = { $theme } · difficulty { $difficulty }
puzzle-theme-time-to-deal = Time to deal
puzzle-theme-early-deal = Dealing too early
puzzle-theme-chain = The wrong chain
puzzle-theme-king = The wrong King
puzzle-theme-cell = The last free cell
puzzle-theme-column = A wasted empty column
puzzle-theme-home = Home too early
puzzle-theme-suit = Cards that wait for each other
puzzle-theme-buried = A buried card
# Here $better and $played are counts: the shuffles won by the better move, and by the one played.
review-odds = Of { $shuffles } reshuffles of the unseen cards, { $better } can be won that way, and { $played } as played.
review-better = Would have kept the win: { $better }. { $reason }
review-only-hidden = Would have kept the win: { $better }. Only the hidden cards made it right.
review-still-winnable = This game could still be won, starting with: { $better }.
review-uncertain = A win is proven up to move { $number }, where this wins: { $better }.
review-lost-after = By move { $number } the game was lost.
review-lost-somewhere = By move { $number } the game was lost. Whether this deal can be won at all is not known.
review-estimates = What cost most, by estimate:
review-estimate = The chances are estimates, from the cards in sight.
# $low and $high are percentages, with their signs.
review-decision = Move { $number }: { $played } ({ $low } to win). Better: { $better } ({ $high }).
# $habit is one of habit-….
review-habit = A habit to watch: { $habit }.
review-habit-often = A habit to watch: { $habit } ({ moves } in this game).
habit-deals-past-a-turn = dealing with a card still to turn up
habit-deals-past-a-join = dealing with a card still to join to its suit
habit-deals-past-a-card = dealing while a card could be played
habit-short-chain = taking a card when another starts a longer chain
habit-last-cell = filling the last free cell
habit-early-home = sending a card home while others may need it
habit-off-suit = building on another suit when the card's own will do
habit-spends-column = filling the last empty column without turning up a card
habit-passes-a-turn = passing over a move that turns up a card
review-best = Your best was move { $number }: { $played }.
review-best-over = By estimate it left { $high } to win, against { $low } for: { $rival }.
review-detour = Largest waste: moves { $first } to { $last } did no more than this: { $better }.
review-circle = Largest waste: moves { $first } to { $last } led back to where they began.
review-risk = Largest waste of chances, by estimate:
review-no-waste = No wasted move was found.
review-nothing-lost = This game was won.
review-never = This deal could never be won, whatever was played.
review-no-time = The solver could not decide in time whether this game can be won.
reason-builds = It puts { $card } in sequence.
reason-goes-home = It makes way there for the next card of its suit.
reason-safely-home = No other card can need it any more.
reason-frees-for-home = It uncovers { $card }, which can go to its foundation.
# The card comes from a free cell (r), or from the waste (w).
reason-brings-into-play =
    { $area ->
        [r] It empties the cell that { $card } takes up.
       *[w] It brings { $card } into play from the stock.
    }
# In the peaks: how many cards can be played next in a chain, and how many it uncovers.
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] It clears a card without spending the stock.
                [one] It uncovers a card.
               *[other] It uncovers { $uncovered } cards.
            }
        [one] Another card can follow it.
       *[other] { $following } more cards can follow it.
    }
why-deal-turns-over = The stock has run out, and the waste turns over.


## Questions (HTML)

others-have-moved = Others have moved in this game.
# "It" is the game in hand.
ask-replace = Replace it? /resume brings it back.
ask-set-aside = Set your current game aside? It will count as lost until you resume it.
ask-give-up = Give it up? It will count as lost.
ask-take-back =
    { $count ->
        [one] That takes back { $count } move that someone else made, which a new move erases. Go ahead?
       *[other] That takes back { $count } moves that others made, which a new move erases. Go ahead?
    }
ask-rewind = Rewinding may take their moves back, and makes the game assisted. Go ahead?
ask-solver = Ask the solver? It sees the hidden cards. This deal will count as assisted: it can still be won, but sets no record and ranks below unassisted wins.
ask-forget = Erase your games, statistics, streak, levels, settings and reminder, and your places, titles and races in every group? This cannot be undone. Messages that are already posted stay, such as a shared result or a champion's name in a group.
asked-again = The game has changed since that question, so I ask again.
# In a group, for a reply that may be a move or only talk.
offer = Was that for the game? Then tap:
which-zone = That could be several time zones. Which has your time?
which-one = Which one?
which-of-several = Which one is move { $number }? None is played yet.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Won: { $score }
       *[other] Won on try { $tries }: { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Lost with { $done }/{ $total } cards home: { $score }
                [layout] Lost with { $done }/{ $total } cards cleared: { $score }
               *[runs] Lost with { $done }/{ $total } runs: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Lost with { $done }/{ $total } cards home on try { $tries }: { $score }
                [layout] Lost with { $done }/{ $total } cards cleared on try { $tries }: { $score }
               *[runs] Lost with { $done }/{ $total } runs on try { $tries }: { $score }
            }
    }
legend-turned-up = turned a card up
legend-dealt = dealt
legend-milestone =
    { $goal ->
        [foundations] another quarter of the cards home
        [layout] another quarter of the cards cleared
       *[runs] finished a run
    }
share-nothing-yet = Finish a game to share it
share-after-the-race = Sharing opens after the race
share-in-private = Your own results are private until you send one. See yours first, and share it from there.
record-as-file = Too long for a message, so here it is as a file.
working-on-replay = Drawing the replay…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Games here</b>, open ones first
history-counting = <i>An open game, unless a daily or a level, counts as lost until it is resumed.</i>
history-empty = No game has been started here yet. /new deals one.
history-state =
    { $state ->
        [playing] on the board, { moves }
        [won] won in { moves }
        [lost] lost after { moves }
        [restarted] restarted after { moves }
       *[open] open, { moves }
    }
history-game =
    { $state ->
        [playing] On the board: { $score }
        [won] Won: { $score }
        [lost] Lost: { $score }
        [restarted] Restarted: { $score }
       *[open] Open: { $score }
    }


## The daily (HTML)

daily-post =
    📅 <b>{ $variant } daily</b> · { $day }

    <b>Standings</b>
    { $standings }

    <i>Play on my own</i> also joins these standings, which show your name and how your dailies go. <i>Play together</i> is the group's own deal.
dailies =
    📅 <b>{ $variant } daily</b> · { $day }
    Each game has one deal a day, the same for everyone. Win any of them each day to build a streak.
calendar =
    📅 <b>{ $month }</b> · { $days ->
        [one] { $days } day won
       *[other] { $days } days won
    }
    Streak { $streak } (best { $best })
    Tap a missed day to play its { $variant } daily. It fills the calendar, not the streak.
# Each is a list of days of the month, or no-days.
calendar-in-words =
    Won on the day: { $on_time }.
    Won later: { $later }.
no-days = none
timezone =
    🕓 <b>Time zone: { $zone }</b>
    Today there is { $day }. The daily changes at its midnight.

    Tap a city, or send <code>/timezone berlin</code>, <code>/timezone Asia/Tehran</code> or <code>/timezone +2</code>.
# Its buttons: the zones in which most who speak this language live. CLDR names their cities.
timezone-cities =
    America/Los_Angeles, America/Chicago, America/New_York, America/Sao_Paulo,
    Europe/London, Europe/Berlin, Europe/Kyiv, Europe/Moscow, Asia/Dubai,
    Asia/Kolkata, Asia/Jakarta, Asia/Singapore, Asia/Tokyo, Australia/Sydney


## Rankings (HTML)

top-wins = <b>Most wins</b> (unassisted, each deal once)
top-daily = <b>Today's { $variant } daily</b>
top-levels = <b>Most levels won</b>
top-today = <b>Today</b>
top-week = <b>This week</b>
top-week-of = <b>This week's { $variant } dailies</b>
top-name-hidden = <i>Others see your name here only if you opt in.</i>
top-how-to-join = <i>Only those who join are listed, with their name and daily results.</i>
standings-joined = You are in the standings: the group sees your name and daily results.
standings-left = You are out of the standings, and your dailies stay private.
standings-joined-by-link = You have joined that group's standings: it sees your name and daily results.
standings-unchecked = I could not check that you are in that group, so you are not in its standings yet. Tap Join standings there.
standings-invitation = Join that group's standings? The group will see your name and daily results.
standings-invitation-to = Join the standings of <b>{ $group }</b>? The group will see your name and daily results.
standings-notice = You are in a group's standings, which show your name and daily results there. To leave, tap below, or Leave standings under that group's /top. To stay, do nothing.
# How many of the days were won with the solver's help.
days-assisted = { $count } assisted
a-player = A player
you = <b>You</b>
you-by-name = <b>{ $name }</b> (you)
more-entrants = and { $count } more
nobody-yet = Nobody yet.
# $level is how many levels are won, and $assisted how many of them with help.
level-in =
    { $assisted ->
        [0] { $level } in { $variant }
       *[other] { $level } in { $variant } · { $assisted } assisted
    }
# $effort is the sum of the three.
week-figures =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } · { $effort } moves, undos and hints
week-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
week-beaten =
    { $count ->
        [one] { $count } rival beaten
       *[other] { $count } rivals beaten
    }


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Your games</b>
stats-of-group = 📊 <b>This group's games</b>
stats-empty = No finished games yet.
stats-played = Played { $played } · won { $won } ({ $share })
# $average and $best are times.
stats-bests = Average { $average } · best { $best } · fewest moves { $fewest }
stats-streak = Winning streak { $streak } (best { $best })
stats-summary =
    Daily streak { $streak } (best { $best })
    Trophies { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Trophies</b> · { $earned } of { $total }
# $name is a trophy-…, and $task its task-….
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = First sting
task-first-win = win a game
trophy-century = Century
task-century = win 100 games
trophy-flawless = Flawless
task-flawless = win unassisted, with no undo
trophy-swift = Swift
task-swift = win unassisted in under 5 minutes*
trophy-lean = Lean
task-lean = win unassisted in 50 moves or fewer*
trophy-on-a-roll = On a roll
task-on-a-roll = win five in a row in one variant
trophy-against-the-odds = Against the odds
task-against-the-odds = win an unproven deal unassisted*
trophy-full-house = Full house
task-full-house = win all seven games of Scorpion's family
trophy-week = Regular
task-week = keep a daily streak for 7 days
trophy-month = Devoted
task-month = keep a daily streak for 30 days
trophy-climber = Climber
task-climber = win 25 levels of a variant
trophy-summit = Summit
task-summit = win all 100 levels of a variant
levels =
    🪜 <b>Levels won</b>
    { $levels } winnable deals a variant, from easy to hard. A win unlocks the next; after three real tries, /skip does too.
# $levels lists the levels' numbers.
levels-skipped = skipped { $levels }
top-other-dailies = Also won today: { $variants }.
stats-total =
    <b>All { $games } games</b>
    { stats-played }
shelf-note = <i>* In Scorpion's family, or in a game that /variants calls hard.</i>
trophy-explorer = Explorer
task-explorer = win in three families of games
trophy-all-rounder = All-rounder
task-all-rounder = win in six families of games
trophy-grand-tour = Grand tour
task-grand-tour = win twenty different games


## The games and their rules (HTML)
## Rules are a picture's caption: with variant-heading, Telegram holds them to 1,024 characters.

about-scorpion = the original, where only Kings fill empty columns
about-scorpion-2 = Scorpion with three fewer hidden cards
about-scorpion-1suit = all spades, the gentlest
about-scorpion-2suits = spades and hearts only
about-wasp = any card fills an empty column
about-wasp-2 = Wasp with three fewer hidden cards
about-three-blind-mice = ten columns and a face-up reserve
unknown-variant = I don't know that game. Choose by family or by difficulty:
variant-won = { $share } won
variant-won-in = { $share } won, typically in { $time }
# The share of random deals that the bot's best player wins, seeing only what a person sees.
variant-odds = expert play wins { $share } of shuffles
variant-played = Played { $played } · won { $share }
variant-typical = A typical win: { $time }, { moves }
variant-deals-won = Deals won at least once: { $share }
# $about is one of about-….
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ marks the kind of deal that comes next. One that you choose stays, until you tap “{ setting-deals-auto }”.
variant-random-here = <b>Random deals on this bot</b>
variant-winnable-here = <b>Winnable deals on this bot</b>
about-spider-1suit = two decks of hearts, the gentlest Spider
about-spider-2suits = two decks of spades and hearts
about-spider-4suits = two full decks, the sternest Spider
about-spiderette = Spider with one deck and seven columns
about-simple-simon = Spider with one deck, all face up, and no stock
about-yukon = any face-up card moves, in alternating colours
about-russian = Yukon built in suit
about-alaska = Yukon built in suit, up or down
about-freecell = all face up, with four cells to park cards
about-klondike-1 = the classic, turning one card at a time
about-klondike-3 = the classic, turning three cards at a time
about-tripeaks = clear three peaks, one rank up or down
about-weave = like TriPeaks, with 39 cards, all face up
rules-build =
    { $build ->
        [any] A card goes on one that is a rank higher, in any suit.
        [alternate] A card goes on one that is a rank higher and of the other colour.
        [either] A card goes on one of its suit that is a rank higher or lower. King and Ace do not meet.
        [neighbour] A card goes on one that is a rank higher or lower, in any suit. King and Ace are neighbours.
       *[suit] A card goes on one of its suit that is a rank higher.
    }
rules-empty =
    { $empty ->
        [king] An empty column takes only a King.
       *[any] An empty column takes any card.
    }
rules-runs = Build { $total } runs, King down to Ace in one suit. A finished run leaves the board.
rules-foundations = Move all { $total } cards to the foundations: each suit from its Ace up to its King.
rules-lift-any = <b>Any</b> face-up card can move to the end of another column. The cards below it come along, in any order.
rules-turn-up = An uncovered face-down card turns up.
# At most 920 characters.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] Deal the stock once, at any time: a card onto each of c1 to c{ $stock }.
       *[other] The { $reserve } reserve cards can be played at any time.
    }

    <b>Tips</b>
    • Turn up hidden cards, but first check that the move buries no card for good.
    • { $twins ->
        [1] A card has twins: choose the one that frees the most.
       *[0] A card cannot go on one below it in its own column: move that one away first.
    }
    • { $reserve ->
        [0] Usually deal late, but deal rather than bury a card for good.
       *[other] Nothing can go on a reserve card until you play it.
    }
    • { $empty ->
        [any] An empty column frees any card: work for one early, and empty it again.
       *[king] Empty a column only for a King, and choose the King that frees the most.
    }
# At most 920 characters.
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] A sequence in one suit moves as one. A mixed one moves if empty columns could carry its parts: each doubles how many.
       *[0] Cards move together only as a sequence in one suit.
    }
    • { rules-empty }
    • { $stock ->
        [0] There is no stock.
       *[other] Deal puts a card on each column, but not while one is empty.
    }

    <b>Tips</b>
    • Work for an empty column: it lets you sort the others.
    • { $stock ->
        [0] Build on the highest cards first.
       *[other] Turn up and tidy all that you can before you deal.
    }
    • { $suits ->
        [1] Every sequence moves as one here: dig out the column with the fewest hidden cards.
       *[other] Build in suit where you can: only that keeps a sequence easy to move.
    }
# At most 920 characters.
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • A column's last card can go to its foundation, and stays there. There is no stock.

    <b>Tips</b>
    • Turn up hidden cards first, in the deepest columns.
    • Keep a card off its foundation while another may need to go on it.
    • { $build ->
        [suit] A card has only one place to go: never bury that place under it.
        [either] A card can go up or down its suit, but reaches home soonest from on top of the higher one.
       *[alternate] A card has two places to go: take the one that buries less.
    }
# At most 920 characters.
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] There are no free cells.
        [one] The free cell holds any one card.
       *[other] Each of the { $cells } free cells holds any one card.
    }
    • { rules-empty }
    • A sequence moves as one if there is room: one card more than the cells that are free, doubled for each other empty column.
    • A card on a foundation stays there.

    <b>Tips</b>
    • Plan first: dig for the Aces and Twos.
    • Fill a cell only if you see how to empty it again.
# At most 920 characters.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } A sequence moves as one.
    • { rules-turn-up }
    • { rules-empty }
    • { $draw ->
        [1] Deal turns a card onto the waste, whose top card can be played.
       *[other] Deal turns { $draw } cards onto the waste, whose top card can be played.
    } The stock goes round as often as you like.
    • A foundation's top card can come back.

    <b>Tips</b>
    • Turn up hidden cards first, in the deepest columns.
    • Play from the waste when it helps to turn one up.
    • { $draw ->
        [1] Every stock card comes round again, so leave it there until you need it.
       *[other] Taking a card changes which ones come up on the next pass: see the stock through first.
    }
# At most 920 characters.
rules-of-peaks =
    Clear all { $total } cards of the layout onto the waste.

    • Any uncovered card can be played on the waste's top card.
    • { rules-build }
    • { $hidden ->
        [0] Every card of the layout lies face up.
       *[other] { rules-turn-up }
    }
    • Deal turns the next of the stock's { $stock } cards onto the waste. There is no second pass.

    <b>Tips</b>
    • Look for the longest chain before you play its first card.
    • Of two cards that fit, take the one that uncovers more.
    • { $hidden ->
        [0] All is in sight: save the ranks that the last cards will need.
       *[other] Open all three peaks evenly: more cards in sight make longer chains.
    }


## Settings (HTML)

settings-play =
    👆 <b>Playing</b>
    { $chat ->
        [group] Tap a setting to change it. A safe card is one that no other can need any more. The warning uses no hidden card.
       *[private] Tap a setting to change it. A safe card is one that no other can need any more. The warning uses no hidden card. In pick mode you find the moves yourself.
    }
settings-picture =
    🎨 <b>Picture</b>
    The text board is for screen readers and slow connections.
settings-first = ⚙️ <b>Settings</b>
settings-deals =
    🎲 <b>Deals</b>
    “Follow my play” starts each game at Easy, goes up after two wins, and down after two losses. Care wins a Normal deal, and thought a Hard one. Only a Random one may be hopeless.
settings-admins-only = Only admins can change these.
# Each chosen-… is a button with a row to itself: a setting, and its value now.
chosen-zone = 🕓 Time zone: { $zone }
chosen-deals =
    🎲 Deals: { $value ->
       *[auto] follow my play
        [easy] Easy
        [fair] Normal
        [hard] Hard
        [winnable] any winnable
        [random] Random
    }
chosen-controls =
    Moves: { $value ->
       *[tap] one tap
        [pick] pick mode
    }
chosen-safe =
    Safe cards home: { $value ->
       *[auto] automatic
        [tap] by hand
    }
chosen-forced =
    The only move: { $value ->
       *[tap] by hand
        [auto] automatic
    }
chosen-warnings =
    Warn when lost: { $value ->
       *[on] on
        [off] off
    }
chosen-speed =
    Replay speed: { $value ->
       *[normal] normal
        [slow] slow
        [fast] fast
    }
chosen-name =
    My name in rankings: { $value ->
       *[hidden] hidden
        [public] shown
    }
chosen-board =
    Board: { $value ->
       *[picture] picture
        [text] text
    }
chosen-suits =
    Suits: { $value ->
        [four] four colours
       *[other] two colours
    }
chosen-print =
    Print: { $value ->
       *[normal] normal
        [large] large
    }
chosen-back =
    Card backs: { $value ->
       *[blue] blue
        [red] red
        [scorpion] scorpion
    }
chosen-background =
    Table: { $value ->
       *[green] green
        [dark] dark
        [contrast] high contrast
    }
language-choose =
    🌐 <b>Language</b>
    { $chat ->
        [group] A group has one language, which only its admins can change.
       *[private] Until you choose one, I follow the language of your Telegram.
    } English commands and card names work in all of them.
# Sent once, in this language, to a chat that has been in English so far. Name this language.
language-offer = 🌐 I speak English now. Switch to it? /language changes it at any time.


## The settings' buttons (plain, at most 22 characters)
## The deals, speeds, backs and backgrounds stand three in a row: keep those to 14.

setting-deals-easy = Easy deals
setting-deals-auto = Follow my play
setting-deals-fair = Normal deals
setting-deals-hard = Hard deals
setting-deals-random = Random deals
setting-controls-tap = One-tap moves
setting-controls-pick = Pick mode
setting-warnings-on = Warn when lost
setting-warnings-off = No warning
setting-forced-tap = Tap every move
setting-forced-auto = Play forced ones
setting-speed-slow = Slow replay
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-name-hidden = Name hidden
setting-name-public = Name public
setting-board-picture = Picture board
setting-board-text = Text board
setting-suits-two = Two colours
setting-suits-four = Four colours
setting-print-normal = Normal print
setting-print-large = Large print
setting-back-blue = Blue back
setting-back-red = Red back
setting-back-scorpion = Scorpion
setting-background-green = Green felt
setting-background-dark = Dark
setting-background-contrast = Contrast
setting-safe-auto = Safe cards home
setting-safe-tap = Home by hand


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

# At most 120 characters.
about-short = Twenty solitaires, from Scorpion to Klondike: winnable deals, hints that teach, one tap a move.
# At most 512 characters.
about = Twenty games of solitaire: Scorpion, Klondike, Spider, FreeCell, Yukon, TriPeaks and their kin. Every new deal is proven winnable, a move takes one tap, and your game waits for you. Play the daily, climb the levels, or share a board with a group.
menu-new = Deal a new game
menu-daily = Today's deal
menu-puzzle = A thirty-second puzzle
menu-undo = Take a move back
menu-hint = Suggest a move
menu-board = Send the board again
menu-more = Everything else, as buttons
menu-help = Help, and all commands
menu-variants = Choose a game
menu-rules = How to play


## Finding one's way (HTML)
## Commands and the notation stay as they are. A word in [brackets] may be one of typed-word-….

greeting =
    🦂 <b>Scorpion solitaire</b>, right here in the chat, with Klondike, Spider, FreeCell and more.
    Every new deal is proven winnable, and a move takes one tap.
    Put it down whenever you like: your game will wait.
group-greeting =
    🦂 <b>Scorpion solitaire</b> for this group, with Klondike, Spider, FreeCell and more.
    Play one board together, or race each other on the daily deal.
    Call me with /daily@{ $bot } or /new@{ $bot }.
more = What would you like to do?
# $commands is the main ones, each with its menu-….
help =
    Tap a move under the board to play it. A hint uses only the cards that you see. The <i>solver</i> sees the hidden ones too, so a game that it helps is <i>assisted</i>, and sets no record.

    <b>Commands</b>
    { $commands }
# Add a card as this language types it, such as <code>дама пик</code>.
help-moves =
    <b>Moving</b>
    Tap a move under the board, or type it:
    <code>c3:5 -&gt; c6</code> moves the 5th card of column 3 to column 6
    <code>9c</code> or <code>9c 10c</code> moves 9♣ onto 10♣
    <code>r1</code> is a reserve card or a free cell, <code>f1</code> a foundation, <code>w</code> the waste and <code>p19</code> a place in the peaks
    <code>d</code> deals, <code>u</code> undoes, <code>h</code> hints
    Commas separate several moves. In a group, reply to the board. A record from /export, as text or a file, loads that game.

    On a button, <code>9♠₃</code> is the 9♠ in column 3, and ↻ deals until that card comes up.
command-new = /new [game] [easy | normal | hard | random | number] – deal a new game
command-daily = /daily [variant] – today's deal
command-level = /level [variant] [number] – play your level
command-move = /move c3:5 -&gt; c6 – make a move
command-deal = /deal – deal the stock
command-undo = /undo [number | all] – take moves back
command-redo = /redo [number | all] – play them again
command-hint = /hint – suggest a move; <code>/hint solver</code> shows a winning one
command-board = /board – send the board again
command-finish = /finish – play out a game that is decided
command-skip = /skip – pass a level after three real tries
command-restart = /restart – start this deal again
command-resume = /resume – bring back the game replaced last
command-giveup = /giveup – give this game up
command-rewind = /rewind – go back to where it could be won
command-review = /review – a mistake, or bad luck?
command-solution = /solution [watch | moves] – how to win from here
command-replay = /replay [slow | normal | fast] – this game as a GIF
command-export = /export – this game as text
command-history = /history – all games here, to resume or look at
command-share = /share – share your last result
command-calendar = /calendar – dailies won and missed
command-stats = /stats [variant] – your figures and trophies
command-top = /top [variant] – the best players
command-variants = /variants [name] – choose a game, or search for one
command-rules = /rules [variant] – how to play
command-settings = /settings – deals, controls and looks
command-timezone = /timezone [berlin | +2] – when your day starts
command-language = /language – the language that I speak here
command-privacy = /privacy – what is kept
command-forget = /forget – erase your data
command-more = /more – everything else, as buttons
command-start = /start – the greeting
command-help = /help [all | moves] – the main commands, all of them, or how to type moves
privacy =
    🔒 <b>What is kept</b>
    • Your Telegram id, first name and language, your settings, and your games with their moves.
    • Your puzzle rating and first answers, the groups where you gave them, and the puzzles made of your mistakes.
    • Your reminder's time, and how many in a row went unanswered.
    • In a group: its games, settings and posting time, who moved or asked the solver in them, who joined or left its standings, who led a daily, each week's places, who raced and how far they came, and which daily results were shared there, with the group's title.
    • When you were last seen in a group, with your surname and username, which are shown there only if someone shares your first name. Until a race is over, its clock outlasts /forget, without your id.
    • The days on which you played, and whether in the Mini App. If this bot's owner has blocked you, your id stays on that list even after /forget.
    • A message to me, only until it is handled. Other talk in a group is never kept.

    Your name is shown in groups where you play, race, join the standings or share, to those who open your challenge, and on /top only if you opt in. Standings also show a daily that you are still playing or have given up.

    /forget erases all that is yours. Messages already posted, and backups that this bot's owner has made, are beyond its reach.


## When something cannot be done (plain, at most 200 characters, to fit a toast)
## $figure is a number.

forgotten = Your data is erased.
not-saved = That was not saved, so nothing has changed: my storage failed. Please try again.
our-fault = Something went wrong on my side, and nothing has changed. Please try again.
outdated-menu = That button is out of date, so nothing has changed.
already-done = Done already: the answer is further down.
takes-no-game = /{ $command } takes no number or game, so nothing was done. /new wasp 331 deals a game, and /history has the earlier ones.
# $why is a record-line.
record-refused = That record was not loaded: { $why }
not-text = I only read text. Tap a button, or send /help.
edit-ignored = Editing a message changes nothing. Send the move again, or /undo.
unknown-command = I don't know that command. /help lists them.
flooded = That is more than I can take at once, so the latest messages were not played.
no-files = I may not send that kind of file here.
not-allowed = This bot is private. To be let in, give its owner this chat's id: { $id }
refusal-no-game = There is no game here yet. /new deals one.
refusal-game-won = This game is won, and a win is final. /new deals another.
refusal-game-given-up = This game was given up. /restart tries it again, /new deals another.
refusal-nothing-to-undo = There is no move to undo.
refusal-nothing-to-redo = There is no undone move to redo.
refusal-nothing-to-resume = No unfinished game has been replaced here, so there is none to resume. /history lists them all.
refusal-nothing-to-replay = There are no moves to replay yet.
refusal-nothing-to-share = You have no result to share yet. Finish a game in our private chat.
refusal-no-position-to-rewind-to = I could not prove any earlier position winnable in time.
refusal-too-early-to-review = A review needs a game with moves in it that is won, lost or given up.
refusal-message-too-long = A message holds at most { $figure } moves, so none was played.
refusal-game-too-long = A game holds at most { $figure } moves. Undo some, or /restart.
refusal-board-not-shown-yet = Someone has just moved, so that row may now be another card. Name the card (like 9c), or answer the new board.
refusal-not-your-selection = Someone else is choosing a card. Give them a moment.
refusal-not-your-button = That button is for the person who asked.
refusal-bad-deal-number = Deals are numbered 1 to { $figure }.
refusal-bad-level = Levels are numbered 1 to { $figure }.
refusal-level-locked = That level is locked. Win level { $figure } first.
refusal-bad-day = The calendar covers the past year, up to today.
refusal-bad-timezone = I don't know that time zone. Try Europe/Berlin, berlin or +2.
refusal-bad-link = That link is not valid, or its game has been erased. /new deals a game.
refusal-bad-button = I don't recognise that button. /board sends the board again.
refusal-question-outdated = That question is out of date. Send your message again.
refusal-anonymous = I keep no record of anonymous senders. Ask under your own name.
refusal-no-such-puzzle = That puzzle is gone. /puzzle brings another.
refusal-no-puzzles-left = There are no new puzzles left. A mistake that /review finds in your games becomes one a day later.
refusal-newer-puzzle = The group already has a newer puzzle.
refusal-deal-is-secret = A daily's record stays secret until its date is over everywhere: { $day }, { $time } ({ $zone }). It will be in /history.
refusal-admins-only = Only the group's admins can change its settings.
refusal-nothing-to-skip = Only the level that holds up your next one can be skipped. /level opens it.
refusal-too-early-to-skip =
    { $figure ->
        [one] This level can be skipped after { $figure } more real try:
       *[other] This level can be skipped after { $figure } more real tries:
    } one that is lost, or ended after ten moves or more.
refusal-cannot-finish = Finish plays out a game that is already decided, and this one is not yet. Its button appears when it is.
refusal-one-deal-at-a-time = Ask for one thing: a deal's number, or one of easy, normal, hard and random.
refusal-bad-count = Say how many moves: a number from 1 up, or "all".
refusal-no-such-game = That game is not one of this chat's. /history lists them.
refusal-not-in-the-group = You are not in that group, so you cannot join its standings.
refusal-file-too-big = That file is too big: a record holds at most { $figure } bytes.
refusal-file-not-text = Line { $figure } of that file is not text in UTF-8. If it is a record, save it as UTF-8 and send it again.
refusal-file-not-fetched = I could not fetch that file from Telegram. Please send it again.
refusal-unknown-speed = The speeds are slow, normal and fast.
refusal-outdated = That board is out of date, so nothing was played.
refusal-busy = I am too busy for that just now. Try again in a moment.
refusal-still-working = Still working on it…
refusal-overtaken = The game has moved on since you asked.


## Why a move or a record was refused (plain, at most 200 characters)
## $parent is the card that $card goes on, or a list-or of them; $rank is likewise a rank, as Q.

rule-game-won = The game is already won.
rule-no-stock = { $variant } has no stock to deal.
rule-stock-dealt = The stock has already been dealt.
rule-no-reserve = { $variant } has no free cells or reserve.
rule-no-such-slot =
    { $area ->
        [cell] There are { $count } free cells, r1 to r{ $count }.
       *[reserve] The reserve has { $count } slots.
    }
rule-empty-slot = That reserve card has already been played.
rule-no-such-column = There are { $count } columns, c1 to c{ $count }.
rule-empty-column = Column { $column } is empty.
rule-rows-start-at-one = Rows start at 1, the top card of a column.
rule-no-such-row =
    { $count ->
        [one] Column { $column } has { $count } card.
       *[other] Column { $column } has { $count } cards.
    }
rule-face-down = That card is face down.
rule-same-column = That is the same column: a card has to go to another one.
rule-wrong-parent = { $card } goes on { $parent }, not on { $other }.
rule-king-on-card = { $card } cannot go on { $other }: a King goes only into an empty column.
rule-kings-only = In { $variant } only a King goes into an empty column, not { $card }.
rule-not-in-sight = No { $card } is face up.
rule-rank-not-in-sight = No card of that rank is face up.
rule-not-in-pile = No { $card } is face up in { $pile }.
rule-does-not-end-in = { $pile } does not end in { $other }.
rule-parent-covered = { $card } needs { $other }, which is covered.
rule-parent-not-in-sight = { $card } needs { $other }, which is not in sight.
rule-parent-in-reserve = { $card } needs { $other }, which is still in the reserve.
rule-parent-in-same-column = { $card } needs { $other }, which is in the same column.
rule-already-in-place = { $card } is already on { $other }.
rule-no-empty-column = { $card } has nowhere to go: a King goes only into an empty column.
rule-nothing-fits =
    { $target ->
        [empty] No face-up card in column { $column } goes into an empty column.
       *[card] No face-up card in column { $column } goes on { $other }.
    }
rule-fits-no-unseen = Whichever card turns up in column { $column }, that move does not fit.
rule-depends-on-unseen = It hinges on cards that are still hidden: play up to there first.
# $moves lists them in the notation.
move-ambiguous = That could mean several moves, such as { $moves }.
move-run-together = That can be read in more than one way. Put commas between the moves.
move-column-alone = A column alone is not a move: say where to.
move-unreadable = I can't read that as a move.
move-not-standard = In standard notation a move is from and to: columns 1-8, cells a-d and h for home, like 3a.
standard-needs-freecell = Those are FreeCell moves. Open their deal first, like /new freecell 617, and send them again.
# $words is a move in words, and $move and $card are what to type for it.
example = For { $words }, type { $move }
example-short = For { $words }, type { $move }, or just { $card }
example-deal = Try: deal
example-none = No moves are left here.
# $moves is how many the message held.
line-failed = Move { $number } of { $moves } failed, so none was played.
line-failed-later = Move { $number } of { $moves }, or a later one, failed, so none was played.
flaw-no-header = A record starts with a variant and a deal number, like: scorpion 331
# $variants is a list-or of names as records write them.
flaw-unknown-variant = Unknown variant. Did you mean { $variants }?
flaw-bad-deal-number = The variant needs a deal number, from 1 to { $deals }.
flaw-too-many-moves = A game holds at most { $moves } moves.
flaw-line-too-long = That line is far too long. A record has a move on each line.
flaw-not-microsofts = Only FreeCell has Microsoft's deals, like ms146692.
# $number is like ms146692.
record-namesake = For Microsoft's deal, write { $number }.
# $doubled and $missing are lists of cards, which may end in layout-more-cards.
layout-doubled = Twice in the layout: { $doubled }.
layout-missing = Missing from the layout: { $missing }. Cards at home or in cells go on lines like Foundations: H-2 S-A and Freecells: 9C.
layout-doubled-and-missing = Twice in the layout: { $doubled }. Missing: { $missing }.
layout-more-cards = { $count } more
layout-not-a-card = “{ $word }” is not a card. Write cards like AS, 10H or Q♦.
layout-columns = A layout has eight columns, one a line. Write an empty one as a colon alone.
layout-cells = FreeCell has only four cells.
layout-out-of-line = { $word } lies under no card of the row above. Write -- for each gap in a row.
layout-all-home = Every card is home already, so there is nothing to play.
# $cause is one of rule-…, move-… or flaw-…, and $text the line itself.
record-line = line { $line }: { $cause }
record-line-quoted = line { $line } ({ $text }): { $cause }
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


## Choosing a game (HTML)
## Here $game and $other are games' names, and $name is a group-name-….

button-numbered =
    { $op ->
        [level] { $other }, level { $number }
       *[new] { $other }, deal { $number }
    }
button-microsofts = Microsoft's deal
button-pysols = This bot's and PySolFC's
# $families is a picker-family a line.
picker =
    🃏 <b>{ $count } games</b>

    { $families }

    Choose by family or by difficulty, or search: <code>/variants spid</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Easy games</b>
        [medium] 🃏 <b>Medium games</b>
        [hard] 🃏 <b>Hard games</b>
       *[family] 🃏 <b>The { $name } family</b>
    }
# A game's difficulty, and then the families. All are also buttons, three in a row.
group-name-easy = Easy
group-name-medium = Medium
group-name-hard = Hard
group-name-scorpion = Scorpion
group-name-spider = Spider
group-name-yukon = Yukon
group-name-freecell = FreeCell
group-name-klondike = Klondike
group-name-peaks = Peaks
family-scorpion = move any card, and build whole suits
family-spider = stack in any suit, and clear whole suits
family-yukon = move any card, and build up from the Aces
family-freecell = all face up, with cells to park cards
family-klondike = the classic, with a stock to turn
family-peaks = quick chains, one rank up or down
variants-found = 🃏 <b>Games with such a name</b>
unknown-variant-alike =
    { $count ->
        [1] I don't know that game. Did you mean this one?
       *[other] I don't know that game. Did you mean one of these?
    }
which-game =
    { $op ->
        [level] The game <b>{ $game }</b>, or level { $number } of { $other }?
       *[new] The game <b>{ $game }</b>, or deal { $number } of { $other }?
    }
    <i>To skip this question, send <code>/{ $op } { $id }</code> or <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    Above 32,000, Microsoft's FreeCell and this bot number their deals differently. Which deal { $number } do you mean?

    <i>To skip this question, send <code>/new ms{ $number }</code> or <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ The { $variant } daily is not ready yet: I am looking for a deal that is proven winnable.
       *[other] ⏳ No such { $variant } deal is ready yet: I am looking for one that is proven winnable.
    } It will arrive here, and you can play on meanwhile.
deal-ready =
    { $kind ->
        [daily] 📅 The { $variant } daily is ready.
       *[other] 🃏 Your { $variant } deal is ready.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] The { $variant } daily is not ready yet. I am drawing it: ask again in a moment.
       *[other] No such { $variant } deal is ready yet. I am looking for one: ask again in a moment.
    }
refusal-no-deal-found = I searched, but could not prove such a deal of { $variant } winnable. Ask again, or take your chance with a random deal.
refusal-no-levels = { $variant } has no levels.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = This bot's owner has blocked you, or this chat.


## Races. $variant is a game's name, $name a person's, and $field the racers, a line each. $time is
## a time of day on the card, with its $zone, and elsewhere a duration. $done of $total is progress,
## which $bar draws; $place is a medal or a number.

deal-race = Race
deal-puzzle = Puzzle
command-race = /race [variant] – race your group on one secret deal
command-puzzle = /puzzle [game] – find the move that keeps the win
button-race = 🏁 Race
button-join-race = 🏁 Join and start
button-race-again = 🏁 Race again
button-add-to-group = Add me to a group
race-needs-a-group = 🏁 A race is for a group: everyone plays one secret deal on their own, and the fastest win takes it. Send /race in a group that I am in.
top-needs-a-group = 🏆 Weeks, titles and head-to-head belong to a group. Send /top in a group that I am in.
race-card =
    🏁 <b>{ $variant } race</b> · until { $time } ({ $zone })
    One secret deal, no hints, fastest win. Your clock starts when you join, and your name and progress show here.

    { $field }
race-over =
    🏁 <b>{ $variant } race</b> · final order

    { $field }
race-nobody-came = Nobody joined.
race-already-on = A { $variant } race is on. The next can start when it is over.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
racer-unfinished = ⏱ { $name }: out of time at { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: gave up at { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> wins the { $variant } race in { $time }!
race-unwon = 🏁 The { $variant } race is over, and nobody won it. Hints and solutions are open now.
news-race = Go! Your clock is running, and the group sees your progress. No hints.
race-place =
    { $count ->
        [one] 🏁 Your race time is { $time }. The order is on the group's card.
       *[other] 🏁 Your race time is { $time }: place { $place } of { $count } so far.
    }
race-final-place = 🏁 The race is over. Your time was { $time }: place { $place } of { $count }.
race-time-is-up = ⏱ Time ran out, so this no longer counts for the race.
race-time-ran-out = ⏱ Time is up: the { $variant } race is over, and the order is in the group. You can still finish the deal, now with hints.
refusal-race-is-on = Not during a race: hints, the solver, the record and sharing open when it is over.
refusal-cards-are-contested = Those cards are from a daily or a race that is still on, so I can’t open them as a layout until it is over.
refusal-race-is-over = That race is over. /race in the group starts another.
refusal-not-your-race = That race is only for the members of its group.


## Reminders, and a group's daily post at a set time. $time is like 09:00, $zone like
## Europe/Berlin, and $variant a game's name. Commands and what follows them stay as they are.

command-remind = /remind [time | off] – a daily reminder; in a group, the daily every day
button-remind = ⏰ Reminder
button-every-day = ⏰ Every day…
button-turn-off = Turn off
button-remind-now = ⏰ Remind me at this hour
button-other-time = Another time…
button-stop-reminders = Stop reminders
button-post-again = ⏰ Post it again every day
button-news-quiet = 🔕 No news
button-news-announce = 🔔 News on
remind-off =
    ⏰ <b>Reminders are off.</b>
    Choose a time ({ $zone }) for one message a day, only if you have not won a daily yet. Or type it: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>I will remind you at { $time }</b> ({ $zone }), only on days when you have not won a daily yet.
    It stops by itself after a week without a daily.
remind-unread = I could not read that as a time or a game. Tap an hour, or type it: <code>/remind 18:30</code>, <code>/remind 7 pm</code> or <code>/remind off</code>.
remind-from-tomorrow = The next one comes tomorrow.
remind-offer = Would you like a reminder on days when you have not won the daily yet? I ask only this once; /remind is always there.
reminder =
    { $streak ->
        [0] 📅 Today's { $variant } daily is waiting.
       *[other] 🔥 Win today's { $variant } daily to carry on your { $streak }-day streak.
    }
reminder-frozen = 🧊 A freeze covered yesterday. Freezes left: { $left }.
reminder-last = This is the last reminder, unless you play a daily.
post-off =
    ⏰ <b>The daily is posted only when asked for.</b>
    An admin can choose a time ({ $zone }) to have the { $variant } daily posted here every day.
post-on =
    ⏰ <b>The { $variant } daily is posted every day at { $time }</b> ({ $zone }).
    It pauses after a week in which nobody plays.
post-paused = Nobody has played for a week, so I have paused the daily post. An admin can start it again.
news-on = News is on: I announce a new leader, three times a day at most, and each week's champion.
news-off = News is off: leaders and champions are only in /top.


## Streak freezes. In frozen-days, $days is a list of days of the month.

freezes = 🧊 Freezes { $count }/{ $most }: { $days } days of streak earn one, and it covers a missed day.
frozen-days = Covered by a freeze: { $days }.
freeze-earned = 🧊 You have a freeze for a missed day ({ $count }/{ $most }).


## A group's standings. $name and $other are people, $score a result, $table and $standings lines
## of results, and $first and $last the dates of a week.

post-yesterday = 👑 Yesterday's winner: { $name }
post-playing = ⏳ Still playing: { $names }
post-gave-up = 🏳️ Gave up: { $names }
names-and-more = { $names } and { $count } more
lead-first = 🥇 <b>{ $name }</b> is the first to win today's { $variant } daily: { $score }
lead-taken = 🥇 <b>{ $name }</b> takes the lead from { $other } in today's { $variant } daily: { $score }
champion =
    🏆 <b>{ $name }</b> is the champion of the week! { $titles ->
        [1] It is their first title.
       *[other] That makes { $titles } titles.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Past weeks
button-titles = 🏆 Titles
button-versus = ⚔️ Versus
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Nobody in the standings won a daily.
titles =
    🏆 <b>Weeks won</b>
    { $table }

    <i>A week's champion is named on Monday morning.</i>
title-count =
    { $count ->
        [one] { $count } title
       *[other] { $count } titles
    }
head-to-head =
    ⚔️ <b>{ $name }, head to head</b>
    { $table }

    <i>Who did better on the dailies that both played, of { $name }'s last { $count }.</i>
duel = { $won }–{ $lost } against { $name }
no-duels = No daily has been decided against anyone here yet.
refusal-not-in-standings = Join the standings first: head-to-head shows your daily results to the group.


## The Mini App

button-open-table = Open table
web-reopen = Please close this page, and open the table again from the chat.
web-not-your-table = This table is not yours, nor that of a group that you are in.
web-members-hidden = Telegram will not tell me whether you are in this group. Tap any other button under the group's board, such as More, and this table will open.
web-too-fast = That was too many requests at once. Wait a moment.
web-too-big = That request is too big.
web-not-json = That request is not a JSON object.
web-bad-field = The request's “{ $name }” is missing, or is not something that I know.
web-unreadable-move = That is not a move as a record writes it, such as c3:7 -> c5 or deal.
# Heads the page, if the group's own name is not known yet.
web-group = A group's table
web-next-deal = Next deal
web-same-deal = Same deal
web-replay = Replay
web-winning-line = How it is won
# $share is an estimate, such as 34%.
web-odds = about { $share } to win
# The page has no commands, so it says in-page-KEY in place of KEY.
in-page-other-day = Today is { $today } here, and has its own daily.
in-page-ask-replace = Replace it? It will stay in History.
in-page-refusal-no-game = There is no game here yet.
in-page-refusal-game-won = This game is won, and a win is final.
in-page-refusal-game-given-up = This game was given up. Restart it, or deal another.
in-page-refusal-nothing-to-resume = There is no unfinished game to go back to. History has all the games.
in-page-refusal-game-too-long = This game can hold no more moves. Undo some, or restart it.
in-page-refusal-bad-button = That cannot be done here.
in-page-refusal-nothing-to-skip = Only the level that holds up your next one can be skipped.
in-page-refusal-no-such-game = That game is not one of this table's.
in-page-refusal-race-is-over = That race is over.
web-setting-background = Table
web-setting-back = Card backs
web-setting-suits = Suits
web-setting-print = Print
web-setting-safe = Safe cards
web-setting-forced = Forced moves
web-setting-warnings = Warnings
# Spoken by a screen reader. $rank is 1 to 13, and $suit is C, S, H or D.
web-card =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [S] spades
        [H] hearts
       *[D] diamonds
    }
pile-name-stock = Stock
pile-name-waste = Waste
pile-name-column = Column { $number }
pile-name-place = Place { $number }
pile-name-reserve = Cell { $number }
pile-name-run = Finished run { $number }
pile-name-foundation =
    { $suit ->
        [C] Foundation of clubs
        [S] Foundation of spades
        [H] Foundation of hearts
       *[D] Foundation of diamonds
    }
# The page's own words take no variables. The first six label small buttons: keep them short.
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-finish = Finish
page-new = New
page-menu = Menu
page-app = Solitaire
page-table = Table
page-controls = Controls
page-close = Close
page-games = Games
page-rules = How to play
page-restart = Restart this deal
page-resume = Back to the last game
page-give-up = Give up
page-play-it = Play it
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-full-screen = Full screen
page-speed = Animation
page-speed-slow = Slow
page-speed-normal = Normal
page-speed-fast = Fast
page-speed-off = Off
page-taps = A tap on a card
page-taps-play = Plays it
page-taps-pick = Picks it up
# On which side of the table the stock lies.
page-stock = Stock
page-stock-left = On the left
page-stock-right = On the right
page-sound = Sound
page-sound-off = Off
page-sound-on = On
page-clock = Clock
page-clock-shown = Shown
page-clock-hidden = Hidden
page-solver-wins = Watch the solver win (no record)
# The controls of a review or a replay. "Run" starts the moves playing by themselves.
page-previous-move = Previous move
page-next-move = Next move
page-run = Play the moves
page-pause = Pause
page-try-from-here = Try from here
page-to-the-game = Back to the game
page-position = Position in the game
page-keys = Arrows go from card to card. Enter plays a card's best move; Shift+Enter picks it up, and Enter puts it down. Space deals, U undoes, R redoes, H hints, F finishes, N starts a new game, and + and − zoom.
page-moves = Moves
page-time = Time
page-face-down = Face down
page-no-move = That card has nowhere to go.
page-picked-up = Picked up. Go to a pile, and press Enter.
page-offline = You are offline. Play goes on when the network is back.
# Heads a list of moves. Each of the next three is a reason, and follows the moves that it is about.
page-not-played = Not played:
page-moved-on = The game had moved on.
page-card-gone = The card was no longer there.
page-question-first = A question had to be answered first.
# The stock's move, in that list.
page-deal = Deal
page-too-old = This browser is too old for the table. Update Telegram and your system (on Android, Android System WebView), or play in the chat.
page-thinking = Thinking…
page-dealing = Dealing…
page-won = You won!
# The screens round the table. The first two, with page-games and page-table, label its tabs.
page-today = Today
page-progress = Progress
page-sections = Sections
page-back = Back
page-loading = Loading…
page-screen-offline = You are offline. This will open as soon as the network is back.
page-outdated = This screen could not be loaded.
page-try-again = Try again
page-play = Play
page-continue = Continue
page-dailies = Dailies
page-daily = Daily
# These two are said of a daily.
page-daily-won = Won
page-daily-begun = Begun
page-all-games = All games
page-fewer = Fewer
page-next-level = Next level
page-recent-games = Recent games
page-search = Search
page-family = Family
page-any-family = All
page-difficulty = Difficulty
# Stands before group-name-easy, -medium and -hard.
page-any-difficulty = Any
page-recently-played = Recently played
page-no-such-game = No game fits that. Try another word, or fewer filters.
page-new-deal = New deal
page-kinds-note = All but a random deal are proven winnable. Your choice stays, until you let the deals follow your play.
page-deal-number = Deal number
page-open-deal = Open
page-character = What to expect
page-luck-note = Of random deals, as played by our best player, who sees only what you see:
page-here = How people fare here
page-too-few = Too few games have been played here to tell.
page-in-full = The rules in full
page-show-me = Show me
page-again = Again
page-stats = Statistics
page-trophies = Trophies
page-calendar = Calendar
page-levels = Levels
page-top = Leaderboards
page-standings = Standings
page-history = History
page-game = Game
page-choose-game = Choose a game
page-no-results = No finished games yet. Your results will show here.
page-no-history = No game has been started here yet.
page-recent-results = Recent results
page-win = Win
page-loss = Loss
# These two head lists of trophies.
page-earned = Earned
page-ahead = Still to earn
page-trophies-note = * In Scorpion's family, or in a hard game.
page-earlier = Earlier
page-later = Later
page-levels-note = Each can be won, and a win unlocks the next. After three real tries, you may skip one.
page-nobody = Nobody yet.
page-review = Review
page-watch = Watch the replay
page-share = Share
# These three stand over a game's name, at the top of Today.
web-first-game = Your first game
web-in-hand = On the table
web-up-next = Another deal?
web-no-streak = No streak yet
web-start-a-streak = Win any daily to start one
web-streak-at-stake = Win a daily today to keep it going
web-streak-detail = Best { $best } · Freezes { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] Won
        [caught-up] Caught up
        [frozen] Freeze
        [today] Today
        [ahead] Still to come
       *[missed] Missed
    }
web-calendar-note = Tap a missed day to play its daily. That fills the calendar, not the streak. Every { $days } days of streak earn a freeze, which covers a missed day.
web-of = { $done } of { $goal }
# Of games, or of a month's days.
web-tally = { $won } of { $played } won
# These two count levels.
web-levels-won = { $won } of { $levels } won
web-won-count = { $count } won
web-rung =
    { $state ->
        [won] Level { $level }: won
        [skipped] Level { $level }: skipped
        [next] Level { $level }: next
       *[locked] Level { $level }: locked
    }
web-won-here = People here win { $share }
# Of one game.
web-difficulty =
    { $level ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
# What a game is like. The first three stand in a line under its name.
web-minutes = ~{ $count } min
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Luck: little
        [much] Luck: much
       *[some] Luck: some
    }
# Stands over web-luck.
web-how-much =
    { $luck ->
        [little] Little
        [much] Much
       *[some] Some
    }
web-luck = Luck
# Each is said of a share of the deals, under page-luck-note.
web-share =
    { $part ->
        [won] Won
        [missed] Lost, though a win may exist
       *[unwinnable] Cannot be won at all
    }
web-tapping = Tapping at random wins { $share }.
# Heads the games that can be played on.
web-unfinished = Unfinished
web-try-it = Try it: { $move }
web-puzzle-how = Drag a marked card, or choose below.
in-page-refusal-no-such-puzzle = That puzzle is gone.
in-page-refusal-no-puzzles-left = There are no new puzzles left.
web-other-move = That is allowed too. This one was meant: { $move }.
# From here to web-hints, each stands under a figure, three in a row.
web-played = Played
web-won = Won
web-share-won = Win rate
web-best-time = Best time
web-average-time = Average time
web-fewest-moves = Fewest moves
web-wins-running = Wins in a row
web-best-run = Most in a row
web-flawless = Flawless wins
web-typical = of a typical win
web-of-games =
    { $count ->
        [one] of { $count } game
       *[other] of { $count } games
    }
web-undos = Undos
web-hints = Hints
# These two say what a trophy still needs. $best is a time, or a number of moves.
web-best-so-far = Best so far: { $best }
web-still-to-win = Still to win: { $variants }
web-hide-name = Hide my name
web-standings =
    { $page ->
        [weeks] Past weeks
        [titles] Titles
        [versus] Versus
       *[now] Now
    }
web-weeks-won = Weeks won
web-duels = Your dailies against theirs
