reason-builds = It puts { $card } in sequence.
reason-goes-home = It sends { $card } to its foundation.
reason-frees-for-home = It uncovers { $card }, which can go to its foundation.
reason-brings-into-play =
    { $area ->
        [r] It empties the cell that { $card } takes up.
       *[w] It brings { $card } into play from the stock.
    }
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
why-deal-brings-cards =
    { $count ->
        [one] It brings another card into play.
       *[other] It brings { $count } cards into play.
    }
