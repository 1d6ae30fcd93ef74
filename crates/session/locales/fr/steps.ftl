## Mastermind's deductions. A colour is a letter, a digit or a name, so it never starts a sentence
## and never follows a word that elides. A clue « trouve » its exact and misplaced pegs together.

mm-steps-heading = Pas à pas (une réponse « trouve » ses pions bien placés et mal placés réunis) :
mm-steps-unexplained = C’est certain aussi, mais sans raison courte : { $facts }.
mm-steps-hardest = La technique la plus difficile à employer : { $technique }.
mm-steps-why = Pourquoi { $fact } : { $count ->
    [one] étape
   *[other] étapes
} { $steps }.
mm-steps-none = À ce stade, rien de simple ne se déduit des réponses.

mm-technique-absent = une couleur est absente
mm-technique-not-here = un pion ne peut pas être là
mm-technique-only-color = la seule couleur qui reste
mm-technique-only-place = la seule place qui reste
mm-technique-count = compter les couleurs
mm-technique-misplaced = pas un mal placé de plus
mm-technique-one-change = un petit changement entre deux essais
mm-technique-two-clues = compter les couleurs sur deux réponses
mm-technique-suppose = supposer le contraire

## The frame of a step. Its first letter is made a capital afterwards.

mm-step = { $because }, donc { $fact }.
mm-step-recalling = on l’a vu, { $facts } ; or { $because }, donc { $fact }.
mm-step-recalled = { $fact } (étape { $step })
mm-step-after = vu { $count ->
    [one] l’étape
   *[other] les étapes
} { $steps }, { $because }, donc { $fact }.
mm-step-pegs = { $count } { $count ->
    [one] pion
   *[other] pions
}
mm-step-bound = { $bound ->
    [least] au moins
    [most] au plus
   *[exactly] exactement
} { mm-times }
mm-step-places = { $count ->
    [one] position
   *[other] positions
} { $places }

## Facts

mm-is-absent = { $count ->
    [one] le secret ne contient aucun { $colors }
   *[other] { $colors } sont absents du secret
}
mm-is-not-at = { $colors } { $count ->
    [one] n’est
   *[other] ne sont
} pas en position { $places }
mm-is-at = { $colors } est en { mm-step-places }
mm-is-count = { $colors } figure { mm-step-bound }

## Counting colours: a whole, then the share of the other colours

mm-whole-found = la réponse { $clue } { $count ->
    [0] ne trouve aucun pion
   *[other] trouve { mm-step-pegs }
}
mm-whole-missed = la réponse { $clue } trouve { mm-whole-leftover }
mm-whole-missed-by-both = les essais { $first } et { $clue } n’ont aucune couleur commune et trouvent à eux deux { mm-whole-leftover }
mm-whole-leftover = { $count ->
    [0] les { $pegs } pions du secret
   *[other] { $found } des { $pegs } pions du secret, ce qui n’en laisse que { $count } à trouver
}
mm-whole-pegs = le secret a { $pegs } pions
mm-share-alone = { $whole } avec la seule couleur { $colors }
mm-share-every = { $whole }, c’est-à-dire tous ceux de l’essai
mm-share-short = { $whole }, et à part { $colors }, les autres couleurs { $count ->
    [0] ne peuvent en fournir aucun
   *[other] { $exactly ->
        [true] en fournissent exactement
       *[false] ne peuvent en fournir que
    } { $count }
}
mm-share-taken = { $whole }, et { $others } en { $several ->
    [true] fournissent
   *[false] fournit
} déjà { $count }
mm-share-played = { $whole } alors que l’essai contient { mm-times } { $colors }{ $all ->
    [true] {" "}(ces pions comptent tous ou pas du tout)
   *[false] {""}
}

## The other techniques. $conclusion: a peg is placed or barred, or a colour capped or absent.

mm-step-exact = { $count } { $count ->
    [one] bien placé
   *[other] bien placés
}
mm-direct-exact = la réponse { $clue } { $count ->
    [0] n’a aucun bien placé
   *[other] { $conclusion ->
        [placed] a { mm-step-exact }, et { $count ->
            [one] un seul pion de l’essai peut
           *[other] seuls { $count } pions de l’essai peuvent
        } encore l’être
       *[other] a seulement { mm-step-exact }
    }
}
mm-direct-changed = l’essai { $clue } ne diffère de l’essai { $first } qu’en { $changes ->
    [one] position
   *[other] positions
} { $places } et obtient { $count ->
    [0] autant de bien placés
   *[other] { mm-step-exact } { $more ->
        [true] de plus
       *[false] de moins
    }{ $conclusion ->
        [barred] , ce qui veut dire que l’essai { $poorer } n’y en a aucun
       *[other] {""}
    }
}
mm-direct-traded = l’essai { $clue } reprend les couleurs de l’essai { $first } en remplaçant { $old } par { $new }, et trouve { $count ->
    [0] autant de pions
   *[other] { mm-step-pegs } { $more ->
        [true] de plus
       *[false] de moins
    }
}
mm-step-traded = { $rank ->
    [1] { $color }
    [2] un deuxième { $color }
    [3] un troisième { $color }
   *[other] un autre { $color }
}
mm-direct-misplaced = la réponse { $clue } { mm-step-misplaced }, et elle en aurait { $count ->
    [0] un
   *[other] davantage
} si { $conclusion ->
    [placed] { $colors } n’y était pas bien placé
    [capped] { $colors } figurait { $cap }
   *[absent] { $colors } figurait dans le secret
}
mm-step-misplaced = { $count ->
    [0] n’a aucun mal placé
    [one] n’a qu’un mal placé
   *[other] n’a que { $count } mal placés
}
mm-direct-color = { $conclusion ->
    [placed] il reste juste assez de place pour { $color }
    [barred] { $repeats ->
       *[true] chaque { $color } du secret est déjà placé
        [false] aucune couleur ne se répète
    }
   *[absent] il ne reste aucune place pour { $color }
}
mm-direct-place = toutes les autres couleurs sont exclues de la position { $place }

## Supposing: what would follow and by what, then what would fail. $miss: over, under or either.

mm-step-suppose = si { $supposition }, alors { $rest } : c’est impossible
mm-step-then = { $facts } ({ $by }), { $last ->
    [true] et
   *[false] puis
} { $rest }
mm-by-found = la réponse { $clue } trouve { mm-step-pegs }
mm-by-missed = la réponse { $clue } laisse échapper { $count } des pions du secret
mm-by-exact = la réponse { $clue } a { mm-step-exact }
mm-by-misplaced = la réponse { $clue } { mm-step-misplaced }
mm-by-color = { $placed ->
    [true] pas d’autre place pour { $color }
   *[false] pas d’autre { $color } possible
}
mm-by-place = seule couleur qui reste
mm-by-pegs = { $pegs } pions en tout
mm-fails-found = la réponse { $clue } { $miss ->
    [over] trouverait plus de
    [under] trouverait moins de
   *[either] ne pourrait pas trouver exactement
} { mm-step-pegs }
mm-fails-missed = { $miss ->
    [over] trop de pions du secret échapperaient à la réponse { $clue }
   *[under] il resterait trop peu de couleurs pour les pions que la réponse { $clue } ne trouve pas
}
mm-fails-exact = la réponse { $clue } aurait { $miss ->
    [over] trop
   *[under] trop peu
} de bien placés
mm-fails-misplaced = la réponse { $clue } aurait trop de mal placés
mm-fails-color = { $miss ->
    [over] { $color } figurerait trop souvent
   *[under] il n’y aurait plus assez de place pour { $color }
}
mm-fails-place = il ne resterait aucune couleur pour la position { $place }
mm-fails-pegs = le secret aurait { $miss ->
    [over] plus
   *[under] moins
} de { $pegs } pions

## Looking back at a guess

mm-hindsight-known = Avant cet essai, vous pouviez déduire : { $facts }.
mm-hindsight-absent = { $count ->
    [one] aucun { $colors }
   *[other] l’absence des couleurs { $colors }
}
mm-hindsight-broken = Cet essai va contre ce que les réponses avaient montré : { $fact }.
mm-merits = Pourquoi { $best } vaut mieux : il { $merits }.
mm-merit-can-win = peut gagner tout de suite
mm-merit-more-colors = teste { $better } couleurs au lieu de { $played }
mm-merit-new-colors = teste { $count ->
    [one] une couleur que vous n’aviez pas essayée
   *[other] { $count } couleurs que vous n’aviez pas essayées
} ({ $colors }){ $played ->
    [0] {""}
   *[other] {" "}au lieu de { $played }
}
mm-merit-less-waste = dépense moins de pions pour ce qui était exclu ({ $colors })
mm-merit-more-answers = peut recevoir { $better } réponses différentes au lieu de { $played }
mm-merit-safer-worst = { $better ->
    [one] ne laisse qu’un code quelle que soit la réponse, au lieu de { $played } au pire
   *[other] laisse au pire { $better } codes au lieu de { $played }
}

## Remarks on a guess

mm-review-narrowing = Codes restants : { $before } avant, { $after } après.
mm-review-deduced = Bien déduit : c’était le seul code possible.
mm-review-was-certain = Les réponses ne laissaient déjà { $named ->
   *[true] que { $best }
    [false] qu’un code
} : cet essai a coûté un tour.
mm-review-best = { $proven ->
    [true] Un essai optimal : aucun ne fait mieux.
   *[false] Un bon essai : aucun meilleur n’a été trouvé (estimation).
}
mm-review-nearly-best = Presque optimal : { $named ->
   *[true] { $best }
    [false] un autre essai
} fait mieux de moins de 0,01 essai en moyenne{ mm-estimate }.
mm-review-loss = { $loss } { $loss ->
    [one] essai
   *[other] essais
} en moyenne{ mm-estimate }
mm-review-cost = { $named ->
   *[true] { $best }
    [false] Un autre essai
} aurait économisé { mm-review-loss }.
mm-review-won-bet = Pari réussi. Avant de connaître la réponse, { $best } était meilleur de { mm-review-loss }.
mm-review-repeated = Le même que l’essai { $guess } : il ne pouvait rien apprendre de plus.
mm-review-good-probe = Ce n’est pas une faute : il ne pouvait pas gagner, mais c’était un bon sondage.
mm-review-lucky = Coup de chance : dans { $percent } % des cas, il serait resté plus de codes{ mm-estimate }.
mm-review-ordinary = Ni chance ni malchance dans cette réponse{ mm-estimate }.
mm-review-unlucky = Pas de chance : dans { $percent } % des cas, il serait resté moins de codes{ mm-estimate }.
mm-review-ignored = La réponse { $clue } l’avait écarté : si c’était le secret, { $guess } aurait reçu { $would_be } au lieu de { $was }.
mm-review-ignored-more = { $count ->
    [one] { $count } autre réponse l’avait écarté aussi.
   *[other] { $count } autres réponses l’avaient écarté aussi.
}
