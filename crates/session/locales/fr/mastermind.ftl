## Rules and counts

mm-rules = { $pegs } { $pegs ->
    [one] pion
   *[other] pions
}, { $colors } couleurs ({ $symbols }), { $repeats ->
    [false] sans répétition,{" "}
   *[true] {""}
}{ $scoring }
mm-symbol-range = { $first } à { $last }
mm-scoring-standard = décompte standard
mm-scoring-per-peg = décompte pion par pion
mm-counts = { $exact } { $exact ->
    [one] bien placé
   *[other] bien placés
}, { $misplaced } { $misplaced ->
    [one] mal placé
   *[other] mal placés
}
mm-guesses = { $guesses } { $guesses ->
    [one] essai
   *[other] essais
}
mm-marks = Pions : { $marks }.
mm-peg-exact = { $symbol } bien placé
mm-peg-misplaced = { $symbol } mal placé
mm-peg-absent = { $symbol } absent
mm-how-to-play-goal = Le codeur cache un code fait de pions de couleur. Le décodeur le cherche par essais successifs ; chaque essai reçoit deux nombres, qui ne disent pas quels pions ils concernent.
mm-how-to-count-standard = Décompte standard : comptez d’abord les pions bien placés, de la bonne couleur à la bonne place. Parmi les autres, un pion est mal placé si sa couleur figure parmi les pions restants du secret ; chaque pion du secret ne sert qu’une fois.
mm-how-to-count-per-peg = Décompte pion par pion : un pion de la bonne couleur à la bonne place est bien placé. Tout autre pion est mal placé si sa couleur figure ailleurs dans le secret, même si ce pion-là a déjà servi.
mm-how-to-play-end = Le décodeur gagne quand tous les pions sont bien placés. Quand les essais sont épuisés, le secret est dévoilé.
mm-how-to-play-adversary = L’adversaire retors est un codeur qui ne fixe jamais son secret. Il ne ment pas pour autant : il donne la réponse vraie qui vous fera chercher le plus longtemps.

## A game. $who is "you", "computer", "named" or "player".

mm-enter-secret = { $waits ->
    [true] { player-subject } choisit le secret…
   *[false] { $who ->
        [you] Choisissez le secret.
        [named] { $name }, choisissez le secret. Le décodeur regarde ailleurs.
       *[other] Codeur, choisissez le secret. Le décodeur regarde ailleurs.
    }
}
mm-role = { $side ->
    [first] Décodeur
   *[second] Codeur
}
mm-enter-guess = { $who ->
    [you] Essai { $turn } sur { $turns }.
   *[other] { player-subject } : essai { $turn } sur { $turns }.
}
mm-enter-counts = Essai { $turn } sur { $turns } : l’ordinateur propose { $guess }. Combien de bien placés et de mal placés ?
mm-thinking = L’ordinateur réfléchit…
mm-mend-conflict = Aucun code ne correspond à ces réponses. Choisissez une correction, ou annulez.
mm-won = { $who ->
    [you] Vous avez trouvé { $secret } en { mm-guesses } !
    [computer] L’ordinateur a trouvé { $secret } en { mm-guesses }.
   *[other] { player-subject } a trouvé { $secret } en { mm-guesses } !
}
mm-retry-secret-may-change = Vous avez vu le secret, il peut donc changer : ce sera n’importe quel code qui s’accorde avec les réponses déjà données.
mm-challenge-no-undo = Dans un défi, un essai qui a reçu sa réponse ne se reprend pas.
mm-challenge-choose = Choisissez le code que l’autre devra trouver.
mm-challenge-ready = Le code est caché. Envoyez le lien à qui vous voulez défier.
mm-lost = Plus d’essai. Le secret était { $secret }.
mm-lost-to-adversary = Plus d’essai. Le code { $secret } correspond à toutes les réponses.
mm-lost-unseen = L’ordinateur n’a plus d’essai : vous avez gagné !
mm-hint-secret = Tout code convient : { $rules }.
mm-secret-refused = Ce n’est pas un code de cette partie : { $rules }.
mm-no-such-correction = { $count ->
    [0] Il n’y a pas de correction à choisir : annulez plutôt.
    [one] Tapez 1 pour la correction, ou annulez.
   *[other] Choisissez une correction de 1 à { $count }, ou annulez.
}

## Games that cannot be

mm-turns-out-of-range = Une partie compte de { $min } à { $max } essais.
mm-adversary-has-no-secret = L’adversaire retors ne fixe jamais de secret : on ne peut pas lui en donner un.
mm-played-after-end = Un essai vient après la fin de la partie.
mm-guess-after-win = L’essai { $number } est le secret : aucun essai ne peut le suivre.
mm-secret-does-not-fit = Le secret ne correspond pas aux réponses.
mm-secret-missing = Le secret manque.
mm-answer-missing = Un essai n’a pas de réponse.
mm-sealed-unreadable = Le secret est illisible.
mm-symbols-mismatch = Les symboles ne désignent pas exactement { $colors } couleurs.

## The assistant

mm-assist-next = Jouez un essai, puis donnez sa réponse.
mm-assist-counts = Combien de pions de { $guess } sont bien placés, et combien mal placés ?
mm-assist-conflict = Choisissez une correction, ou modifiez une réponse.
mm-assist-solved = Résolu en { mm-guesses }.
mm-counts-without-guess = Aucun essai n’attend cette réponse. Tapez aussi l’essai, avec « = » avant les deux nombres.
mm-no-such-clue = { $count ->
    [0] Il n’y a pas encore de réponse.
    [one] Il n’y a que la réponse 1.
   *[other] Les réponses vont de 1 à { $count }.
}

## A review

mm-review-found = Le secret { $secret } a été trouvé en { mm-guesses }.
mm-review-not-found = Le secret { $secret } restait caché après { mm-guesses }.
mm-review-open = Le secret reste caché après { mm-guesses }.
mm-review-conflict = À partir de la réponse { $clue }, aucun code ne convient : une des réponses est fausse.
mm-guess-title = Essai { $number } : { $guess }
mm-review-certain = Après la réponse { $clue }, un seul code convenait : le secret était certain dès l’essai { $turn }.
mm-review-adversary = L’adversaire retors choisit toujours la réponse la plus dure : contre lui, la malchance ne doit rien au hasard.
mm-review-found-early = Il a été trouvé avant que les réponses ne le rendent certain.
mm-retry-needs-secret = Un essai ne se rejoue qu’une fois le secret connu.

## A puzzle

mm-puzzle-task = Un seul code correspond à ces réponses. Lequel ?
mm-puzzle-wrong = Pas tout à fait : si le secret était { $code }, la réponse { $clue } serait { $counts }.
mm-puzzle-hint = Le code commence par { $pegs }.
mm-puzzle-solved = Résolu : le code est { $secret }. Bravo !
mm-puzzle-revealed = Le code est { $secret }.
mm-puzzle-too-small = Ces règles ne permettent aucun problème à trois réponses utiles. Ajoutez des pions ou des couleurs.
mm-puzzle-not-unique = Rien ne prouve que ces réponses laissent exactement un code : elles ne forment pas un problème.

## What follows from the clues

mm-amount-exact = { $count }
mm-amount-about = environ { $count } (estimation)
mm-amount-huge = environ { $digits } × 10^{ $power } (estimation)
mm-amount-unknown = un nombre inconnu
mm-codes-left = Il reste { $count } { $count ->
    [one] code
   *[other] codes
}.
mm-codes-left-roughly = Codes restants : { $amount }.
mm-no-code-yet = Aucun code compatible n’a encore été trouvé, et aucune contradiction non plus.
mm-certain = C’est certain : { $facts }.
mm-fact-absent = aucun { $symbol }
mm-fact-at = { $symbol } en position { $place }
mm-fact-exactly = { $symbol } exactement { mm-times }
mm-fact-at-least = { $symbol } au moins { mm-times }
mm-times = { $count ->
    [1] une fois
   *[other] { $count } fois
}
mm-conflict = { $count ->
    [one] Contradiction : aucun code ne correspond à la réponse { $clues }.
   *[other] Contradiction : les réponses { $clues } ne peuvent pas être vraies ensemble.
}
mm-contradiction = Aucun code ne correspond aux réponses.
mm-conflict-maybe-smaller = Une partie de ces réponses suffit peut-être à la contradiction.
mm-other-scoring = Toutes les réponses s’accorderaient avec le { $scoring }.
mm-one-more-color = Toutes les réponses s’accorderaient si le jeu avait { $colors } couleurs.
mm-no-correction = Aucune correction isolée ne suffit : au moins deux réponses sont fausses.
mm-corrections-incomplete = La recherche de corrections a été écourtée : il peut y en avoir d’autres.
mm-correction = la réponse { $clue } ({ $guess }) pourrait être { $counts }, { $left }
mm-correction-leaves = ce qui laisse { $amount } codes
mm-correction-leaves-one = ce qui ne laisse que { $code }

## Advice

mm-estimate = { $proven ->
   *[true] {""}
    [false] {" "}(estimation)
}
mm-suggestion = { $proven ->
    [true] Meilleur essai : { $guess } (optimal, c’est prouvé).
   *[false] Meilleur essai trouvé : { $guess } (sans preuve qu’il soit optimal).
}
mm-suggestion-probe = Ce ne peut pas être le secret : c’est un simple sondage, pour départager les codes.
mm-suggestion-risk = { $proven ->
    [true] La victoire n’est pas assurée avec les essais qui restent : celui-ci gagne à temps contre { $percent } % des codes, et aucun ne fait mieux.
   *[false] La victoire n’est pas assurée avec les essais qui restent : celui-ci peut gagner à temps contre au moins { $percent } % des codes.
}
mm-suggestion-expected = En moyenne, encore { mm-guesses }, celui-ci compris{ mm-estimate }.
