# What a server says of a room. The page does not carry this file.

room-title = { $who ->
    [named] { $game } avec { $name }
   *[other] { $game } avec un ami
}
room-link = { $waiting ->
    [true] Envoyez ce lien à votre ami
   *[false] Lien pour regarder cette partie
}
room-waiting = En attente de votre ami, qui doit ouvrir le lien…
room-declined = { player-subject } a refusé.
room-away = { player-subject } n’est pas en ligne. La partie est conservée.
room-watchers = { $count ->
    [one] Une personne regarde.
   *[other] { $count } personnes regardent.
}
room-only-watching = Les deux places sont prises : vous regardez la partie.
room-moved-on = La partie vient de changer, donc rien n’a été fait. Réessayez.

consent-asked = { $wish ->
    [rematch] { $who ->
        [you] Vous avez proposé une revanche.
       *[other] { player-subject } propose une revanche.
    }
   *[undo] { $who ->
        [you] Vous avez demandé à reprendre votre coup.
       *[other] { player-subject } demande à reprendre un coup.
    }
}
consent-awaited = L’autre joueur n’a pas encore répondu.
