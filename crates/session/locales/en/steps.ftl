## Mastermind's deductions. A colour is a letter, a digit or a name, so it never starts a sentence.
## A clue "finds" its exact and its misplaced pegs together.

mm-steps-heading = Step by step (a clue “finds” its exact and misplaced pegs together):
mm-steps-unexplained = Certain too, but for no short reason: { $facts }.
mm-steps-hardest = The hardest technique needed: { $technique }.
mm-steps-why = Why { $fact }: { $count ->
    [one] step
   *[other] steps
} { $steps }.
mm-steps-none = Nothing short follows from the clues at this point.

mm-technique-absent = a colour is absent
mm-technique-not-here = a peg cannot be here
mm-technique-only-color = the only colour left
mm-technique-only-place = the only place left
mm-technique-count = counting colours
mm-technique-misplaced = no misplaced peg to spare
mm-technique-one-change = a small change between two guesses
mm-technique-two-clues = counting colours across two clues
mm-technique-suppose = supposing the opposite

## The frame of a step. Its first letter is made a capital afterwards.

mm-step = { $because }, so { $fact }.
mm-step-recalling = we know that { $facts }; now { $because }, so { $fact }.
mm-step-recalled = { $fact } (step { $step })
mm-step-after = given { $count ->
    [one] step
   *[other] steps
} { $steps }, { $because }, so { $fact }.
mm-step-pegs = { $count } { $count ->
    [one] peg
   *[other] pegs
}
mm-step-bound = { $bound ->
    [least] at least
    [most] at most
   *[exactly] exactly
} { mm-times }
mm-step-places = { $count ->
    [one] place
   *[other] places
} { $places }

## Facts

mm-is-absent = { $count ->
    [one] the secret has no { $colors }
   *[other] { $colors } are not in the secret
}
mm-is-not-at = { $colors } { $count ->
    [one] is
   *[other] are
} not in place { $places }
mm-is-at = { $colors } is in { mm-step-places }
mm-is-count = { $colors } appears { mm-step-bound }

## Counting colours: a whole, then the share of the other colours

mm-whole-found = clue { $clue } finds { $count ->
    [0] no peg at all
   *[other] { mm-step-pegs }
}
mm-whole-missed = clue { $clue } finds { mm-whole-leftover }
mm-whole-missed-by-both = guesses { $first } and { $clue } share no colour and together find { mm-whole-leftover }
mm-whole-leftover = { $count ->
    [0] all { $pegs } pegs of the secret
   *[other] { $found } of the secret’s { $pegs } pegs, which leaves only { $count } to find
}
mm-whole-pegs = the secret has { $pegs } pegs
mm-share-alone = { $whole } with { $colors } alone
mm-share-every = { $whole }, which is every peg of the guess
mm-share-short = { $whole }, and the colours other than { $colors } { $count ->
    [0] can supply none
   *[other] { $exactly ->
        [true] supply exactly
       *[false] can supply only
    } { $count }
}
mm-share-taken = { $whole }, and { $others } already { $several ->
    [true] supply
   *[false] supplies
} { $count }
mm-share-played = { $whole } although the guess has { $colors } { mm-times }{ $all ->
    [true] {" "}(these count all together or not at all)
   *[false] {""}
}

## The other techniques. $conclusion: a peg is placed or barred, or a colour capped or absent.

mm-step-exact = { $count } exact { $count ->
    [one] peg
   *[other] pegs
}
mm-direct-exact = clue { $clue } has { $count ->
    [0] no exact peg
   *[other] { $conclusion ->
        [placed] { mm-step-exact }, and just { $count } of its pegs can still be exact
       *[other] only { mm-step-exact }
    }
}
mm-direct-changed = guess { $clue } differs from guess { $first } only in { $changes ->
    [one] place
   *[other] places
} { $places } and has { $count ->
    [0] as many exact pegs
   *[other] { mm-step-exact } { $more ->
        [true] more
       *[false] fewer
    }{ $conclusion ->
        [barred] , which means that guess { $poorer } has none there
       *[other] {""}
    }
}
mm-direct-traded = guess { $clue } has the colours of guess { $first }, with { $new } instead of { $old }, and finds { $count ->
    [0] as many pegs
   *[other] { mm-step-pegs } { $more ->
        [true] more
       *[false] fewer
    }
}
mm-step-traded = { $rank ->
    [1] { $color }
    [2] a second { $color }
    [3] a third { $color }
   *[other] one more { $color }
}
mm-direct-misplaced = clue { $clue } has { mm-step-misplaced }, and would have { $count ->
    [0] one
   *[other] more
} if { $conclusion ->
    [placed] its { $colors } were not exact
    [capped] { $colors } appeared { $cap }
   *[absent] { $colors } were in the secret
}
mm-step-misplaced = { $count ->
    [0] no misplaced peg
    [one] only 1 misplaced peg
   *[other] only { $count } misplaced pegs
}
mm-direct-color = { $conclusion ->
    [placed] there is just enough room left for { $color }
    [barred] { $repeats ->
       *[true] every { $color } of the secret is already placed
        [false] no colour is repeated
    }
   *[absent] no place is left for { $color }
}
mm-direct-place = every other colour is ruled out of place { $place }

## Supposing: what would follow and by what, then what would fail. $miss: over, under or either.

mm-step-suppose = suppose { $supposition }: then { $rest }, which cannot be
mm-step-then = { $facts } ({ $by }), { $last ->
    [true] and
   *[false] then
} { $rest }
mm-by-found = clue { $clue } finds { mm-step-pegs }
mm-by-missed = clue { $clue } leaves { $count } of the secret’s pegs unfound
mm-by-exact = clue { $clue } has { mm-step-exact }
mm-by-misplaced = clue { $clue } has { mm-step-misplaced }
mm-by-color = { $placed ->
    [true] no other room for { $color }
   *[false] no further { $color } is possible
}
mm-by-place = the only colour left
mm-by-pegs = { $pegs } pegs in all
mm-fails-found = clue { $clue } { $miss ->
    [over] would find more than
    [under] would find fewer than
   *[either] could not find exactly
} { mm-step-pegs }
mm-fails-missed = { $miss ->
    [over] the secret would have too many pegs that clue { $clue } does not find
   *[under] too few colours would be left for the pegs that clue { $clue } does not find
}
mm-fails-exact = clue { $clue } would have too { $miss ->
    [over] many
   *[under] few
} exact pegs
mm-fails-misplaced = clue { $clue } would have too many misplaced pegs
mm-fails-color = { $miss ->
    [over] { $color } would appear too often
   *[under] too few places would be left for { $color }
}
mm-fails-place = no colour would be left for place { $place }
mm-fails-pegs = the secret would have { $miss ->
    [over] more
   *[under] fewer
} than { $pegs } pegs

## Looking back at a guess

mm-hindsight-known = Before this guess you could work out: { $facts }.
mm-hindsight-absent = { $count ->
    [one] no { $colors }
   *[other] the absence of { $colors }
}
mm-hindsight-broken = The guess goes against what the clues had shown: { $fact }.
mm-merits = Why { $best } is better: it { $merits }.
mm-merit-can-win = can win at once
mm-merit-more-colors = tests { $better } colours rather than { $played }
mm-merit-new-colors = tests { $count ->
    [one] a colour
   *[other] { $count } colours
} that you had not tried ({ $colors }){ $played ->
    [0] {""}
   *[other] {" "}rather than { $played }
}
mm-merit-less-waste = spends fewer pegs on what was ruled out ({ $colors })
mm-merit-more-answers = can get { $better } different answers rather than { $played }
mm-merit-safer-worst = { $better ->
    [one] leaves a single code whatever the answer, rather than up to { $played }
   *[other] leaves { $better } codes at worst rather than { $played }
}

## Remarks on a guess

mm-review-narrowing = Codes left: { $before } before, { $after } after.
mm-review-deduced = Well deduced: it was the only code left.
mm-review-was-certain = The clues already left only { $named ->
   *[true] { $best }
    [false] one code
}, so this guess cost one turn.
mm-review-best = { $proven ->
    [true] An optimal guess: none does better.
   *[false] A fine guess: no better one was found (estimate).
}
mm-review-nearly-best = Almost optimal: { $named ->
   *[true] { $best }
    [false] another guess
} is better by less than 0.01 guesses on average{ mm-estimate }.
mm-review-loss = { $loss } { $loss ->
    [1] guess
   *[other] guesses
} on average{ mm-estimate }
mm-review-cost = { $named ->
   *[true] { $best }
    [false] Another guess
} would have saved { mm-review-loss }.
mm-review-won-bet = The bet paid off. Before the answer was known, { $best } was better by { mm-review-loss }.
mm-review-repeated = The same as guess { $guess }, so it could tell nothing new.
mm-review-good-probe = That is no fault: it could not win, but it was a good probe.
mm-review-lucky = A lucky answer: { $percent }% of the time it would have left more codes{ mm-estimate }.
mm-review-ordinary = The answer was neither lucky nor unlucky{ mm-estimate }.
mm-review-unlucky = An unlucky answer: { $percent }% of the time it would have left fewer codes{ mm-estimate }.
mm-review-ignored = Clue { $clue } had ruled it out: were it the secret, { $guess } would have had { $would_be } rather than { $was }.
mm-review-ignored-more = { $count ->
    [one] So had { $count } other clue.
   *[other] So had { $count } other clues.
}
