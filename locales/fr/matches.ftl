# `pions connect4 match`

about-connect4-match = Faire jouer un match à deux niveaux ou programmes, et évaluer le premier
more-connect4-match =
    Un programme lit une ligne avec les colonnes jouées, comme 4453, et répond par une ligne avec sa
    colonne. Il perd la partie par forfait s’il dépasse --time (5 s par défaut), s’arrête, écrit plus
    que cette ligne ou joue une colonne interdite.

    Exemples :
      pions connect4 match difficile moyen
      pions connect4 match "python3 bot.py" facile --games 50 --zero-based
value-a = A
value-b = B
help-connect4-match-a = Le joueur à évaluer : beginner, easy, medium, hard, expert, ou une commande entre guillemets
help-connect4-match-b = Son adversaire : un niveau ou une commande
help-connect4-match-games = Le nombre de parties ; chaque ouverture est jouée des deux côtés (200 par défaut)

match-no-player = « { $name } » n’est ni un niveau (beginner, easy, medium, hard, expert) ni une commande exécutable.
match-shell-said = Le shell a répondu : { $text }
match-cannot-start = Impossible de lancer « { $name } » : { $why }.
match-progress = Partie { $game } sur { $games } : { $score }

match-forfeit = Partie { $game } : { $player } perd par forfait. { $cause }
match-timeout = Il n’a écrit aucune ligne en { $seconds } s. Vide-t-il sa sortie (flush) après chaque réponse ?
match-exit = Il s’est arrêté avec le code { $code }, alors qu’il doit répondre à chaque ligne jusqu’à la fin de son entrée.
match-crash = Il a planté, ou fermé sa sortie.
match-flood = Il a écrit plus qu’une colonne. Tout le reste doit aller sur la sortie d’erreur.
match-no-column = Sa réponse n’est pas une colonne de { $first } à { $last }.
match-full-column = Cette colonne est pleine.
match-from-zero = S’il numérote les colonnes à partir de 0, ajoutez « --zero-based ».

match-result = { $a } (A) contre { $b } (B) : { $score }.
match-score =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
match-forfeits = Forfaits : { $a } de A, { $b } de B.
match-elo = Écart Elo de A sur B : { $elo } (intervalle à 95 % : de { $low } à { $high }).
match-accuracy = Précision de A : { $percent } % ({ $correct } sur { $choices } quand le choix comptait).
match-no-accuracy = Précision de A : aucun de ses coups n’a été prouvé décisif.
match-unjudged = Coups trop difficiles à juger : { $moves }.
match-mistakes = Les pires erreurs de A, chacune au dernier coup de la partie donnée :
match-mistake = La colonne { $column } { $value }, alors que la colonne { $better } { $best }.
