line-verbatim = { $text }
line-labelled = { $name } : { $text }
line-title = { $name } – { $rules }
line-name = { $activity ->
    [assistant] Assistant Mastermind
   *[other] { $title }
}
line-subtitled = { $title } ({ $subtitle })
line-daily = { $title } du { $date } ({ $difficulty })
line-ask-after = Tapez { $words }, ou Entrée seule pour terminer.
line-ask-next = Appuyez sur Entrée pour l’exercice suivant.
line-switched = { $on ->
   *[true] { $button ->
        [values] Les valeurs sont affichées ; retapez valeurs pour les masquer.
        [count] Les codes restants sont comptés ; retapez compter pour arrêter.
        [why] Les étapes sont affichées ; retapez pourquoi pour les masquer.
        [marks] Le plan est affiché ; retapez plan pour le masquer.
       *[other] { $label } : oui ; retapez { $word } pour arrêter.
    }
    [false] { $button ->
        [values] Les valeurs sont masquées.
        [count] Les codes restants ne sont plus comptés.
        [why] Les étapes sont masquées.
        [marks] Le plan est masqué.
       *[other] { $label } : non.
    }
}
line-still-searching = La recherche continue…
line-see-help = Tapez aide pour voir les commandes, ou quitter pour sortir.
line-no-json = Un dialogue n’a pas de forme JSON. « --json » sert à « games », « review », « puzzle », « assist » avec des réponses, et aux commandes qui résolvent.

## The commands, as “help” lists them

line-word-help = aide : ce texte
line-word-hint = indice : un coup de pouce ; redemandez pour en savoir plus
line-word-undo = annuler : revenir sur votre dernière saisie
line-word-redo = refaire : rejouer ce qui a été annulé
line-word-quit = quitter : sortir de Pions
line-word-menu = menu : revenir au menu
line-word-board = plateau : le plateau en toutes lettres
line-word-link = lien : les liens vers ce qui est affiché
line-word-options = options : changer les règles ou les joueurs, et recommencer
line-word-plan = plan : afficher ou masquer un plan pour qui a le trait
line-word-why = pourquoi : afficher ou masquer les étapes de la déduction
line-word-step = étape 2 : revoir l’étape 2, avec ses pions entre crochets
line-word-values = valeurs : afficher ou masquer ce que vaut chaque colonne
line-word-count = compter : afficher ou masquer le nombre de codes restants
line-word-solution = solution : abandonner et voir la solution
line-word-next = suivant : un autre problème, un autre défi, ou l’exercice suivant
line-word-lesson = leçon : suivre la leçon qui explique cela
line-word-review = revoir : analyser la partie, coup par coup
line-word-rematch = revanche : une autre partie, avec les mêmes règles ; à deux, on change de rôle
line-word-retry = réessayer 7 : rejouer à partir du coup 7, ou du coup affiché
line-word-move = coup 7 : aller au coup 7
line-word-play = jouer 4 : essayer la colonne 4 sur cette grille, et voir ce qu’elle vaut
line-word-key = clé : aller au tournant de la partie, ou à l’essai le plus coûteux
line-word-mistake = erreur : aller à votre erreur suivante
line-word-find = trouver : chercher vous-même un meilleur coup
line-word-better = mieux : remplacer le coup joué par le meilleur
line-word-forward = suite : jouer le pion suivant de la variante ou du plan
line-word-apply = appliquer : jouer le plan contre l’expert
line-word-back = retour : quitter cette variante et revenir à la partie
line-word-edit = modifier 2 : changer la réponse 2 ; un essai et sa réponse peuvent suivre le numéro
line-word-remove = retirer 2 : supprimer l’essai 2 et sa réponse
line-word-restart = recommencer : tout effacer, pour une nouvelle partie

## The menu and its questions

line-welcome = Tapez un numéro ou un nom. Entrée seule choisit la réponse entre crochets. aide, indice, annuler et quitter fonctionnent partout.
line-menu = Que voulez-vous faire ?
line-menu-resume = Reprendre une partie
line-menu-puzzle = Résoudre un problème
line-menu-learn = Suivre une leçon
line-menu-assistant = Assistant, pour un vrai plateau
line-menu-review = Revoir une partie
line-menu-games = Parties enregistrées et résultats
line-menu-more = Plus : progrès, analyse, défi, liens…
line-menu-open = Ouvrir un lien, une position ou un fichier
line-menu-delete = Supprimer une partie enregistrée
line-menu-quit = Quitter
line-question = { $question } [{ $usual }]
line-question-help = Tapez votre réponse, ou Entrée seule pour { $usual }. « annuler » revient à la question précédente.
line-question-help-bare = Tapez votre réponse. « annuler » revient en arrière.
line-choice = Votre choix ?
line-number-expected = Choix non compris. Tapez un nombre de { $min } à { $max }.
line-ask-option = { $ready ->
    [true] Entrée seule pour commencer, ou le numéro d’une option pour la changer.
   *[false] Tapez le numéro de l’option à changer.
}
line-ask-value = { $name } ? { $note }{ $emptiable ->
    [true] {" "}Tapez - pour ne rien mettre.
   *[false] {""}
}
line-ask-open = Collez un lien ou une liste de coups, ou tapez le nom d’un fichier.
line-ask-real-set = D’abord, les règles de votre jeu. Entrée seule à chaque question garde celles-ci : { $rules }.
line-ask-pegs = Combien de pions dans un code ?
line-ask-colors = Combien de couleurs ? Ou nommez-les, comme rouge, vert, bleu ou RVBJOM.
line-ask-scoring = Quel décompte ? Le standard est celui du jeu en boîte ; le pion par pion, celui de bien des programmes faits en classe.
line-scoring = { $scoring ->
    [per-peg] { mm-scoring-per-peg }
   *[standard] { mm-scoring-standard }
}{ $repeats ->
    [no] , sans répétition
   *[yes] {""}
}
line-ask-game = Quel jeu ?

## Saved games

line-result = { $result }{ $counted ->
    [true] {""}
   *[false] , { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
}{ $practice ->
    [true] {" "}(entraînement)
   *[false] {""}
}
line-tally = Vos résultats contre l’ordinateur
line-ask-saved = Quelle partie ?
line-ask-delete = Quelle partie faut-il supprimer ? Entrée seule les garde toutes.
line-deleted = La partie { $id } est supprimée. Tapez annuler pour la récupérer.
line-restored = La partie est récupérée.
line-resuming = Reprise de la partie { $id }.
line-saved = La partie est enregistrée. Pour la reprendre : pions resume { $id }

## Connect Four

line-c4-how = { $activity ->
    [connect4-lesson] Tapez une colonne, ou indice.
    [connect4-puzzle] Tapez une colonne, ou indice, solution ou aide.
   *[other] Tapez une colonne pour y lâcher un pion, ou aide.
}
line-c4-help = Tapez le numéro ou la lettre d’une colonne : 3 et c désignent la même.{ $reveal ->
    [true] {" "}Un mauvais essai est réfuté puis repris ; un bon coup reçoit la meilleure défense.
   *[false] {""}
}
line-column = Colonne { $column }, de bas en haut : { $discs }.
line-column-full = Colonne { $column }, pleine, de bas en haut : { $discs }.
line-column-empty = Colonne { $column } : vide.
line-value = Colonne { $column } : { $value }{ $best ->
    [true] {" "}(meilleur coup)
   *[false] {""}
}
line-key-played = ( ) le coup joué
line-key-suggested = + où jouer
line-key-lit = ! les cases qui comptent
line-key-line = x1, o2… les pions qui mènent au plan, dans l’ordre
line-key-claim = * une case réservée : la prendre dès que l’adversaire joue dessous
line-key-pair = a, b… les paires : si l’adversaire prend une case, prendre l’autre
line-claims = Cases réservées du plan : { $cells }.
line-pairs = Ses paires : { $cells }.

## Mastermind

line-mm-seats = Codeur : { $maker }. Décodeur : { $breaker }.
line-mm-how-guess = { $activity ->
    [mastermind-lesson] Tapez un code, par exemple { $example }, ou indice.
    [mastermind-puzzle] Tapez un code, ou indice, solution ou aide.
   *[other] Tapez un code, par exemple { $example }, ou aide.
}
line-mm-how-counts = Pensez à un code et gardez-le pour vous. Répondez à chaque essai par deux nombres, les bien placés puis les mal placés, par exemple 1 0, ou tapez aide.
line-mm-how-to-count = Tapez deux nombres, les bien placés puis les mal placés, par exemple 1 0, ou indice.
line-mm-help-code = Cette partie se joue ainsi : { $rules }. Tapez une couleur par pion, comme dans { $example } ; les majuscules sont sans effet. Si un code s’écrit comme une commande, séparez ses pions par des espaces.
line-mm-help-counts = Tapez la réponse sous la forme 1 2 ou 1,2, les bien placés d’abord, ou avec des étiquettes dans l’ordre que vous voulez : 1BP 2MP, ou 1N2B (noirs, blancs). Quand les réponses se contredisent, le numéro d’une correction l’applique.
line-unseen = { $question } La saisie est masquée.
line-secret-kept = Le secret est choisi. Au décodeur de jouer.
line-read-as = Compris : { $guess } donne { $counts }.
line-lit = Réponse { $clue } :
line-row = { $counts }{ $conflict ->
    [true] {"  "}(contradiction)
   *[false] {""}
}
line-assist-how = Après avoir joué l’essai proposé, tapez sa réponse, les bien placés puis les mal placés : 1 0. Pour un autre essai, tapez les deux : { $example }=1,0. Tapez aide pour en savoir plus.
line-assist-done = { $status } Tapez recommencer pour une autre partie, ou quitter.

## Reviews

line-review = Analyse d’une partie de { $title }
line-reviewing = Coups déjà analysés : { $done } sur { $total }…
line-verdict = { $title } ({ $verdict }), { $value }
line-see-above = C’est le tournant : voir plus haut.
line-retry-command = Pour rejouer le coup { $number } : { $command }
line-review-help = Un numéro seul mène à ce coup ou à cet essai. Dès que la grille a quitté la partie, un numéro est une colonne à essayer, et Entrée seule joue la suite.
line-ask-review = Tapez { $grid ->
    [true] le numéro d’un coup pour voir sa grille, jouer 2 pour essayer la colonne 2,
   *[false] le numéro d’un essai,
} { $words }. Entrée seule termine.
line-ask-exploring = Tapez { $open ->
    [true] une colonne pour l’essayer,{" "}
   *[false] {""}
}{ $words }. Entrée seule { $forward ->
    [true] joue la suite
   *[false] revient à la partie
}.
