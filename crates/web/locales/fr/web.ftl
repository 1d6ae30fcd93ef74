# The labels of the page. The wording of the games is in the session crate.

## web/build.js copies these two into index.html, so they take one line and no argument.

web-description = Puissance 4 et Mastermind, avec un entraîneur qui vous explique pourquoi. En français et en anglais, même hors ligne.
web-cannot-start = Pions n’a pas pu démarrer. Il lui faut un navigateur récent, avec JavaScript et WebAssembly, et une connexion pour la première visite.

## Everywhere

web-home = Accueil
web-close = Fermer
web-other-language = English
web-light-theme = Thème clair
web-dark-theme = Thème sombre
web-reload = Recharger
web-new-version = Une nouvelle version de Pions est prête.
web-engine-failed = Le moteur s’est arrêté, ou n’a pas pu être téléchargé.
web-no-language = L’autre langue n’a pas pu être téléchargée.
web-no-book = La bibliothèque d’ouvertures n’est pas arrivée. En attendant, l’expert et l’entraîneur devront parfois se contenter d’estimations.
web-nothing-here = Cette adresse ne mène nulle part dans cet onglet. Vos parties sont dans « Vos parties », et « Partager » donne un lien qui s’ouvre partout.
web-storage-failed = Le stockage de ce navigateur est bloqué ou plein : les parties disparaîtront à la fermeture de la page. Vous pouvez continuer à jouer, et exporter une partie pour la garder.

## Home

web-tagline = Jouez, comprenez vos défaites, puis gagnez.
web-connect4-pitch = Alignez vos pions avant l’autre.
web-mastermind-pitch = Percez le code, essai après essai.
web-continue = Reprendre votre partie
web-play = Jouer
web-options = Options
web-daily = Problème du jour
web-puzzles = Problèmes
web-lessons = Leçons
web-games = Vos parties
web-rules = Règles
web-offline = Fonctionne hors ligne.
web-friend = Jouer avec un ami
web-to-friend = Retrouver votre ami
web-qr-code = Le même lien, pour l’appareil photo d’un téléphone
web-presence = { $connected ->
    [true] en ligne
   *[false] hors ligne
}
web-keep-name = Enregistrer
web-resign = Abandonner cette partie ?
web-keep-playing = Continuer
web-privacy-with-server = Seules les parties avec un ami passent par le serveur.
web-privacy = Vos parties restent sur cet appareil.
web-licences = Licences

## Options

web-start = Commencer
web-less = { $label } : un de moins
web-more = { $label } : un de plus

## At the table

web-new = Nouveau

## Connect Four

web-board = Grille
web-marks = Sur la grille, une étoile indique un meilleur coup, des pointillés les cases dont parle l’entraîneur, et des pions numérotés une suite de coups. Sur le graphique d’un bilan, les barres pointent vers le camp qui mène, un losange plein signale une erreur, et un losange creux une inattention.
web-claim = Case réservée : prenez-la dès que l’adversaire joue dessous.
web-pair = Paire : si l’adversaire prend l’une de ces deux cases, prenez l’autre.
web-disc = { $player ->
    [1] X
   *[2] O
}
web-column = Colonne { $label }, { $count ->
    [0] vide
   *[other] de bas en haut : { $discs }
}
web-values = Valeurs
web-values-title = Valeur de chaque colonne
web-position = Position
web-play-on = Jouer d’ici
web-graph = Déroulement de la partie
web-previous-move = Coup précédent
web-next-move = Coup suivant

## Mastermind

web-rows = Essais
web-row = { $guess } : { $counts }.
web-select-row = Voir l’essai { $number }
web-hole = Pion { $number } : { $state ->
    [empty] vide
    [masked] caché
   *[shown] { $name }
}
web-palette = Couleurs
web-exact = Bien placés
web-misplaced = Mal placés
web-erase = Retirer un pion
web-copy-guess = Recopier le dernier essai
web-guess = Proposer
web-hide = Cacher le code
web-answer = Répondre
web-check = Vérifier
web-use-guess = Utiliser
web-more-corrections = Autres corrections
web-add-clue = Ajouter
web-edit-clue = Modifier la réponse { $number }
web-change-clue = Enregistrer
web-leave-clue = Laisser tel quel
web-remove-clue = Supprimer

## Sharing

web-share = Partager
web-copy = Copier le lien
web-send = Envoyer le lien
web-copied = Copié
web-copy-by-hand = Sélectionné, prêt à copier

## Past games

web-tally = Contre l’ordinateur
web-no-games = Aucune partie pour l’instant. Chacune s’enregistre ici à mesure que vous jouez.
web-older-games = Parties plus anciennes
web-games-help = Choisissez une partie pour la reprendre, ou pour revoir sa fin. Un navigateur peut effacer les données d’un site, et Safari le fait après sept jours sans visite : exportez vos parties pour les garder. Le fichier s’ouvre aussi dans Pions sur un autre appareil, ou dans un terminal.
web-export-all = Tout exporter
web-go-on = Reprendre
web-practice = Entraînement
web-move-count = { $game ->
    [mastermind] { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
   *[other] { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
}
web-deleted = Partie supprimée : { $game }.
web-export = Exporter la partie
web-delete = Supprimer la partie
web-import = Importer
web-file-outcome = { $name } : { $outcome }
web-unreadable-file = Ce fichier est illisible.

## Progress

web-progress = Progrès
web-progress-help = Vos progrès restent sur cet appareil. Pour les garder ou les emporter, choisissez « Tout exporter » dans
web-lesson-done = terminée
web-next-step = Et maintenant ?

## Keys

web-keys = Clavier
web-key-column = Jouer la colonne qui porte ce nom
web-key-aim = Choisir une colonne, ou un coup dans un bilan
web-key-drop = Lâcher le pion
web-key-paste = Coller une position, une grille, un lien ou une partie
web-key-peg = Poser un pion de cette couleur
web-key-hole = Choisir un trou
web-key-counts = Donner les deux nombres, bien placés d’abord
web-key-submit = Valider le code ou la réponse
