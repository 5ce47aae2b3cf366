# UNUSED: rules tip-twins

## Choosing a game

button-all-variants = All games
button-variants = 🃏 Games
button-other-games = Other games…
button-other-dailies = 📅 Other dailies…
button-family = { $name } family
button-numbered =
    { $op ->
        [level] { $other }, level { $number }
       *[new] { $other }, deal { $number }
    }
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
unknown-variant = I don't know that game. Choose by family or by difficulty:
unknown-variant-alike =
    { $count ->
        [1] I don't know that game. Did you mean this one?
       *[other] I don't know that game. Did you mean one of these?
    }
game-or-number =
    { $op ->
        [level] The game <b>{ $game }</b>, or level { $number } of { $other }?
       *[new] The game <b>{ $game }</b>, or deal { $number } of { $other }?
    }
    <i>To skip this question, send <code>/{ $op } { $id }</code> or <code>/{ $op } { $other_id } { $number }</code>.</i>


## The variants and their rules. A family's rules are given its policies.

variant-heading = <b>{ $variant }</b>: { $about }
about-scorpion = the original, where only Kings fill empty columns
about-scorpion-2 = Scorpion with three fewer hidden cards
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
variant-winnable-at-least = at least { $share } of shuffles winnable
variant-not-fair = Its deals are proven winnable, but not called fair: even a careful player seldom wins.
variant-not-measured = Its deals are proven winnable. How often a careful player wins has not been measured.
variant-details =
    <b>Winnable deals on this bot</b>
    { $winnable }

    <b>Random deals on this bot</b>
    { $random }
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
    • Turn up hidden cards, but first check that the move locks nothing.
    • { $twins ->
        [1] A card has twins: choose the one that frees the most.
       *[0] A card cannot go on one below it in its own column: move that one away first.
    }
    • { $reserve ->
        [0] Usually deal late, but deal rather than lock cards.
       *[other] Nothing can go on a reserve card until you play it.
    }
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


## A deal that is not ready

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
refusal-no-such-kind =
    { $kind ->
        [easy] { $variant } has no easy deals: none that we can find is won often enough without thought.
       *[hard] { $variant } has no hard deals: none that we can find is reliably decided by thought.
    } Its other deals are proven winnable too.


## Results, statistics and trophies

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
result-legend =
    { $goal ->
        [foundations] <i>🟨 turned a card up · 🟦 dealt · 🟩 another quarter of the cards home</i>
        [layout] <i>🟨 turned a card up · 🟦 dealt · 🟩 another quarter of the cards cleared</i>
       *[runs] <i>🟨 turned a card up · 🟦 dealt · 🟩 finished a run</i>
    }
top-other-dailies = Also won today: { $variants }.
stats-total =
    <b>All { $games } games</b>
    { stats-played }
shelf-note = <i>* In Scorpion's family, or in a game that /variants calls hard.</i>
task-swift = win unassisted in under 5 minutes*
task-lean = win unassisted in 50 moves or fewer*
task-against-the-odds = win an unproven deal unassisted*
task-full-house = win all seven games of Scorpion's family
trophy-explorer = Explorer
task-explorer = win in three families of games
trophy-all-rounder = All-rounder
task-all-rounder = win in six families of games
trophy-grand-tour = Grand tour
task-grand-tour = win twenty different games


## Finding one's way

about-short = Twenty solitaires, from Scorpion to Klondike: winnable deals, hints that win, one tap a move.
about = Twenty games of solitaire: Scorpion, Klondike, Spider, FreeCell, Yukon, TriPeaks and their kin. Every new deal is proven winnable, a move takes one tap, and your game waits for you. Play the daily, climb the levels, or share a board with a group.
menu-variants = Choose a game
greeting =
    🦂 <b>Scorpion solitaire</b>, right here in the chat, with Klondike, Spider, FreeCell and more.
    Every new deal is proven winnable, and a move takes one tap.
    Put it down whenever you like: your game will wait.
group-greeting =
    🦂 <b>Scorpion solitaire</b> for this group, with Klondike, Spider, FreeCell and more.
    Play one board together, or race each other on the daily deal.
    Call me with /daily@{ $bot } or /new@{ $bot }.
help =
    <b>Moving</b>
    Tap a move under the board, or type it:
    <code>c3:5 -&gt; c6</code> moves the 5th card of column 3 to column 6
    <code>9c</code> or <code>9c 10c</code> moves 9♣ onto 10♣
    <code>r1</code> is a reserve card or a free cell, <code>f1</code> a foundation, <code>w</code> the waste and <code>p19</code> a place in the peaks
    <code>d</code> deals, <code>u</code> undoes, <code>h</code> hints
    Commas separate several moves. In a group, reply to the board. A record from /export, as text or a file, loads that game.

    <b>Commands</b>
    { $commands }
command-stats = /stats [variant] – your figures and trophies
command-variants = /variants [name] – choose a game, or search for one
