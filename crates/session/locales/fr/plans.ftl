## Hints

c4-idea-win = Vous pouvez compléter un alignement tout de suite.
c4-idea-block = Votre adversaire est sur le point de compléter un alignement.
c4-idea-double-threat = Un seul pion peut créer deux menaces à la fois.
c4-idea-forcing-run = Menacez à chaque coup, et vous gagnez en { $moves }.
c4-idea-trap = Il y a un gain en { $moves }. Il passe par un coup tranquille, qui ne menace rien tout de suite.
c4-idea-only-move = Il ne reste qu’une colonne.
c4-idea-stop-double-threat = Attention : la plupart des coups laisseraient votre adversaire créer deux menaces avec un seul pion.
c4-idea-stop-forcing-run = Attention : la plupart des coups laisseraient votre adversaire gagner par une suite de menaces.
c4-idea-resist = Contre le meilleur jeu, c’est perdu. Tenez le plus longtemps possible : votre adversaire peut se tromper.
c4-idea-build-threat = Créez une menace impossible à bloquer pour l’instant, au-dessus d’une case vide.
c4-idea-keep-threat = Vous avez une menace en { $cell }. Ne jouez pas dessous : votre adversaire la bloquerait.
c4-idea-avoid-cell = Votre adversaire gagnerait en { $cell }. Ne jouez pas dessous.
c4-idea-centre = Regardez le milieu de la grille, où se croisent le plus d’alignements.
c4-idea-quiet = Rien ne presse. Demandez-vous où pourront passer vos futurs alignements.
c4-idea-careful = Ce coup compte plus qu’il n’y paraît. Cherchez les alignements qu’un camp peut commencer, et que l’autre doit couper dès maintenant.
c4-idea-unclear = Il est trop tôt pour être sûr de quoi que ce soit. Cherchez une case qui sert vos alignements et coupe ceux de votre adversaire.
c4-idea-most-keep = La plupart des coups conservent { $wins ->
    [true] le gain
   *[false] la nulle
}, mais pas tous.
c4-idea-keeping = { $count ->
    [one] Un seul coup conserve
   *[other] Seuls { $count } coups conservent
} { $wins ->
    [true] le gain
   *[false] la nulle
}.
c4-hint-move = { $lost ->
    [true] Toutes les colonnes perdent contre le meilleur jeu. La colonne { $column } résiste le plus longtemps : elle { $value }.
   *[false] Jouez en colonne { $column } : ce coup { $value }.
}

## Reasons. $player made the move.

c4-reason-missed-line = { $player } pouvait gagner tout de suite en { $cell }, en complétant { $line }.
c4-reason-left-line-open = { $opponent } menaçait de gagner en { $cell }, en complétant { $line }, et ce coup ne l’en empêche pas.
c4-reason-played-under = Ce pion permet à { $opponent } de jouer juste au-dessus, en { $cell }, et de compléter { $line }.
c4-reason-spoiled-threat = { $player } avait une case gagnante en { $cell }, sur { $line }. Jouer dessous permet à { $opponent } de la prendre.
c4-reason-missed-double-threat = Un pion en { $cell } aurait créé deux menaces : en { $first } et en { $second }. { $opponent } n’aurait pas pu parer les deux.
c4-reason-allowed-double-threat = { $opponent } peut maintenant jouer en { $cell } et créer deux menaces : en { $first } et en { $second }. { $player } ne peut pas parer les deux.
c4-reason-missed-forcing-run = { $player } pouvait gagner en menaçant à chaque coup : { $play }.
c4-reason-allowed-forcing-run = { $opponent } peut maintenant gagner en menaçant à chaque coup : { $play }.
c4-reason-missed-trap = { $player } pouvait gagner grâce à un coup tranquille et imparable en { $cell } : { $play }.
c4-reason-allowed-trap = { $opponent } peut maintenant gagner grâce à un coup tranquille et imparable en { $cell } : { $play }.
c4-reason-missed-waiting-threat = { $player } a une menace en attente en { $cell }, sur { $line }. Après le meilleur coup, { $opponent }, à court de coups, aurait été forcé de jouer dessous.
c4-reason-lost-waiting-threat = { $opponent } a une menace en attente en { $cell }, sur { $line }. Si { $opponent } joue bien, { $player }, à court de coups, sera forcé de jouer dessous.
c4-missed-a-win = { $player } pouvait gagner { $reason ->
    [missed_line] tout de suite.
    [missed_double_threat] en créant deux menaces avec un seul pion.
    [missed_forcing_run] en menaçant à chaque coup.
   *[missed_trap] grâce à un coup tranquille.
}
c4-find-invitation = Il y avait un meilleur coup. Saurez-vous le trouver ?
c4-in-the-game = Dans la partie, vous aviez choisi la colonne { $column }, qui { $value }.
c4-better-move = { $proven ->
   *[true] Mieux valait la colonne { $column }, qui { $value }.
    [false] La colonne { $column } est peut-être meilleure : elle { $value }.
}
c4-quicker-move = La colonne { $column } allait plus vite : elle { $value }.
c4-tougher-move = La colonne { $column } résistait plus longtemps : elle { $value }.
c4-no-short-reason = Aucune idée simple n’explique cette erreur. Meilleure suite : { $play }.
c4-other-moves = { $count ->
    [0] Aucun autre coup ne conservait
    [one] La colonne { $columns } conservait aussi
   *[other] Les colonnes { $columns } conservaient aussi
} { $wins ->
    [true] le gain
   *[false] la nulle
}.
c4-verdict-oversight = étourderie

## Plans: what $player plays for (an $aim), why it works, and how it starts.

c4-plan-next = { $player } obtient maintenant { $aim }.
c4-plan-later = { $player } peut maintenant { $held ->
    [true] compter sur
   *[false] viser
} { $aim }.
c4-plan-missed = { $player } pouvait { $held ->
    [true] compter sur
   *[false] viser
} { $aim }.
c4-plan-hinted = { $held ->
    [true] Comptez sur
   *[false] Voyez plus loin : vos prochains coups peuvent construire
} { $aim }.
c4-plan-feared = Attention : après un faux pas, { $player } pourrait { $held ->
    [true] compter sur
   *[false] construire par la suite
} { $aim }.
c4-plan-draw = { $player } peut maintenant tenir la nulle.
c4-plan-draw-hinted = Vous pouvez tenir la nulle.
c4-plan-first = { $player } commence en colonne { $column }, puis { $wins ->
    [true] gagne
   *[false] ne peut plus perdre,
} quoi que fasse { $opponent }.
c4-plan-lead-in = Une suite parmi d’autres : { $play }. Ensuite, { $player } { $wins ->
    [true] gagne
   *[false] ne peut plus perdre,
} quoi que fasse { $opponent }.
c4-plan-none = Il n’y a pas de plan simple dans cette position.

c4-will = { $supposed ->
    [true] serait
   *[false] sera
}
c4-aim-line = un gain immédiat, en { $cell }
c4-aim-double-threat = deux menaces à la fois : en { $first } et en { $second }
c4-why-double-threat = { $opponent } ne peut pas parer les deux.
c4-aim-stacked-threats = deux menaces superposées en colonne { $column }, rangées { $lower } et { $upper }
c4-why-stacked-threats = Si { $opponent } bloque celle du bas, { $player } gagne juste au-dessus.
c4-aim-waiting-threat = une menace en { $cell }
c4-why-waiting-threat = Cette rangée est { $parity ->
    [odd] impaire
   *[even] paire
}, ce qui profite à { $player } : une fois le reste de la grille rempli, { $opponent } { c4-will } forcé de jouer dessous.
c4-aim-two-waiting-threats = deux menaces : en { $first } et en { $second }
c4-why-two-waiting-threats = Sur une rangée { $parity ->
    [odd] impaire
   *[even] paire
}, une seule menace ne suffit pas à { $player }, mais deux suffisent : une fois le reste de la grille rempli, { $opponent } { c4-will } forcé de jouer sous l’une des deux.
c4-aim-undercut = une menace en { $cell }, sous celle de { $opponent } en rangée { $above }
c4-why-undercut = La menace la plus basse passe en premier{ $wins ->
    [true] , et sa rangée est { $parity ->
        [odd] impaire
       *[even] paire
    }, ce qui profite à { $player } : à court de coups, { $opponent } { c4-will } forcé de jouer dessous.
   *[false] , si bien que celle de { $opponent } ne sert à rien et que { $player } tient la nulle.
}
c4-aim-waiting-row = un alignement sur la rangée { $row }, de la colonne { $left } à la colonne { $right }
c4-why-waiting-row = Cette rangée est { $parity ->
    [odd] impaire
   *[even] paire
}, ce qui profite à { $player } : à mesure que la grille se remplit, { $opponent } { c4-will } forcé de jouer sous chacune des cases qui manquent.
c4-why-waiting-line = Ses dernières cases vides tombent sur des rangées { $parity ->
    [odd] impaires
   *[even] paires
}, ce qui profite à { $player } : à mesure que la grille se remplit, { $opponent } { c4-will } forcé de jouer sous chacune.
c4-aim-two-lines = deux alignements à la fois : l’un passe en { $first }, l’autre en { $second }
c4-why-two-lines = { $opponent } ne peut bloquer qu’une de ces deux cases, et { $player } n’a qu’à attendre pour obtenir celles qui lui manquent encore.
c4-why-harmless-threat = Une menace en { $cell } est sans danger, car les rangées { $parity ->
    [odd] impaires
   *[even] paires
} ne profitent pas à { $opponent } : { $player } attend que { $opponent } joue dessous, puis la bloque.
c4-why-blockade = Tous les alignements encore possibles pour { $opponent } peuvent être coupés à temps.

## The rule of a plan, said to its player

c4-rule-win = Gagnez si vous le pouvez.
c4-rule-claims = Prenez une case réservée dès que { $opponent } joue dessous. Vos cases réservées : { $cells }.
c4-rule-pairs = Quand { $opponent } prend une case d’une paire, prenez l’autre. Les paires : { $cells }.
c4-rule-wait = Sinon, jouez où vous voulez{ $claims ->
    [0] .
   *[other] , sauf juste sous une case réservée.
}
c4-rule-cells = colonne { $column }, { $count ->
    [one] rangée
   *[other] rangées
} { $rows }
c4-rule-apart = { $first } avec { $second }
c4-rule-list = { $rest } ; { $last }

## Carrying a plan out

c4-step-line = Pour arriver au plan, { $mover } joue en colonne { $column }.
c4-step-theirs = Quoi que joue { $opponent }, le plan a une réponse.
c4-step-win = Complétez votre alignement en { $cell }.
c4-step-claim = { $opponent } a joué sous une de vos cases réservées : prenez-la, en { $cell }.
c4-step-answer = { $opponent } a pris une case d’une paire : prenez l’autre, en { $cell }.
c4-step-wait = Il n’y a rien à parer. { $anywhere ->
    [true] Jouez où vous voulez.
   *[false] Évitez le dessous de vos cases réservées : jouez en colonne { $columns }.
}
c4-step-done = Le plan a été mené à bien.
c4-step-left = La partie a quitté le plan : ses marques ne garantissent plus rien.
