list-and = et
list-or = ou

game-connect4 = Puissance 4
game-mastermind = Mastermind

## Seats and difficulties

seat-human = Humain
seat-computer = Ordinateur
seat-adversary = Adversaire retors
seat-beginner = Débutant
seat-easy = Facile
seat-medium = Moyen
seat-hard = Difficile
seat-expert = Expert
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

## Actions that cannot be taken

game-is-over = La partie est terminée.
game-not-over = La partie n’est pas terminée.
computers-turn = C’est à l’ordinateur de jouer.
not-your-turn = Ce n’est pas à vous de jouer.
not-offered = Ce n’est pas possible ici.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à refaire.
out-of-time = La recherche a manqué de temps.
puzzle-preparing = Préparation du problème…
puzzle-unavailable = Pas de problème à proposer.
puzzle-wait = Un instant : votre dernier essai attend sa réponse.
puzzle-of-day = Problème du { $day } · { $difficulty }
puzzle-is-over = Ce problème est terminé.
review-empty = Aucun coup n’a été joué dans cette partie : il n’y a rien à revoir.
date-unreadable = « { $text } » n’est pas une date. Écrivez l’année, le mois et le jour, comme dans 2027-01-31.

## Records and links

record-too-large = C’est trop gros pour être une partie enregistrée : la limite est de 1 Mio.
record-foreign = Ce n’est pas une partie enregistrée par Pions.
record-is-export = C’est un export de plusieurs parties : importez-le, avec « pions import » ou depuis vos parties.
record-newer = Cette partie vient d’un Pions plus récent (format { $version } ; celui-ci lit jusqu’au format { $known }). Mettez Pions à jour pour l’ouvrir.
record-damaged = Cette partie enregistrée est abîmée. { $cause }
record-malformed = Son JSON est tronqué ou incorrect vers la ligne { $line }.
record-bad-field = Son champ « { $name } » manque ou est incorrect.
record-illegal-move = Le coup { $number } est impossible.
link-unreadable = Impossible d’ouvrir ce lien. { $cause }
link-too-long = Il est trop long.
link-other-board = Cette adresse est faite pour une autre grille : { $width }x{ $height }, avec { $connect } pions à aligner.
link-bad-field = Son paramètre « { $name } » manque ou est incorrect.
link-wrong-field = Son paramètre « { $name } » est incorrect. { $cause }
link-empty = Ce lien ne contient rien à ouvrir.
link-no-game = Ce lien ne contient pas de partie.
link-no-position = Ce lien ne contient pas de position de Puissance 4.
link-game = Lien vers cette partie
link-position = Lien vers cette position
link-puzzle = Lien vers ce problème
link-challenge = Défi : trouver ce code

## The list of games

summary-c4-title = Puissance 4 { $width }×{ $height }
summary-mm-title = Mastermind { $pegs }×{ $colors }
summary-seats = { $first } contre { $second }
summary-seat = { $who ->
    [named] { $name }
    [you] { $place ->
        [first] Vous
       *[second] vous
    }
    [player] { $place ->
        [first] Un joueur
       *[second] un autre joueur
    }
   *[computer] { $place ->
        [first] L’ordinateur
       *[second] l’ordinateur
    }{ $seat ->
        [adversary] {" "}(retors)
        [beginner] {" "}(débutant)
        [easy] {" "}(facile)
        [medium] {" "}(moyen)
        [hard] {" "}(difficile)
        [expert] {" "}(expert)
       *[computer] {""}
    }
}
summary-won = { $who ->
    [you] Vous avez gagné
    [computer] L’ordinateur ({ $symbol }) a gagné
    [named] { $name } a gagné
   *[player] Le joueur { $number } a gagné
}
summary-drawn = Partie nulle
summary-found = Trouvé en { $guesses }
summary-not-found = Non trouvé
summary-unfinished = En cours
tally-opponent = { $game }, { $opponent }
tally-results = { tally-won }, { $drawn } { $drawn ->
    [one] nulle
   *[other] nulles
}, { tally-lost }
tally-results-no-draw = { tally-won }, { tally-lost }
tally-won = { $won } { $won ->
    [one] gagnée
   *[other] gagnées
}
tally-lost = { $lost } { $lost ->
    [one] perdue
   *[other] perdues
}

## Saved games

none-unfinished = Il n’y a aucune partie en cours à reprendre.
none-saved = { $game ->
    [connect4] Aucune partie de Puissance 4 n’est encore enregistrée.
    [mastermind] Aucune partie de Mastermind n’est encore enregistrée.
   *[any] Aucune partie n’est encore enregistrée.
}
no-such-game = Aucune partie n’est enregistrée ici sous le nom « { $name } ».
in-game = { $name } : { $cause }
review-other-game = { $game ->
    [connect4] C’est une partie de Puissance 4 : « pions connect4 review » la revoit.
   *[mastermind] C’est une partie de Mastermind : « pions mastermind review » la revoit.
}
changed-elsewhere = Cela a été modifié ailleurs entre-temps. Regardez de nouveau avant de continuer.
storage-declined = Rien n’est enregistré cette fois-ci.
game-now-practice = Cette partie est revue avant sa fin : elle devient un entraînement, dont vos résultats ne tiendront pas compte.
game-forked = Cette partie a continué ailleurs entre-temps. Les deux sont gardées : celle-ci devient une nouvelle partie.
export-damaged = Cet export est abîmé : son JSON est tronqué ou incorrect vers la ligne { $line }.
export-newer = Cet export vient d’un Pions plus récent (format { $version } ; celui-ci lit jusqu’au format { $known }). Mettez Pions à jour pour l’importer.
import-added = { $count ->
    [one] { $count } partie importée.
   *[other] { $count } parties importées.
}
import-updated = { $count ->
    [one] { $count } partie mise à jour.
   *[other] { $count } parties mises à jour.
}
import-known = { $count ->
    [one] { $count } partie était déjà là.
   *[other] { $count } parties étaient déjà là.
}
import-refused = { $count ->
    [one] { $count } partie n’a pas pu être importée. { $cause }
   *[other] { $count } parties n’ont pas pu être importées. La première : { $cause }
}
progress-newer = Ces progrès ont été enregistrés par un Pions plus récent. Mettez Pions à jour pour les lire.
progress-damaged = Les progrès enregistrés sont abîmés : leçons, problèmes et séries sont illisibles.
import-progress = Progrès fusionnés.
import-progress-refused = Les progrès de ce fichier n’ont pas été importés. { $cause }
import-empty = Ce fichier ne contient rien qui ne soit déjà ici.

## Games. $who is "you", "computer", "named" (with a $name) or "player" (with a $number).

player-name = { $who ->
    [you] Vous
    [named] { $name }
    [computer] { $seat ->
        [computer] { $level }
        [adversary] { $level }
       *[other] Ordinateur ({ $level })
    }
   *[player] Joueur { $number }
}
player-subject = { $who ->
    [named] { $name }
    [computer] L’ordinateur
   *[player] Le joueur { $number }
}
series-wins = { $player } { $won }
series-score = Score : { $first }, { $second }{ $drawn ->
    [0] {""}
    [one] , { $drawn } nulle
   *[other] , { $drawn } nulles
}
practice = Entraînement ({ $aids }) : vos résultats n’en tiennent pas compte.
aid-hints = indices
aid-values = valeurs affichées
aid-take-backs = coups repris
aid-set-position = position donnée
aid-retry = nouvel essai
aid-link = reçue par un lien
aid-other = autre aide
game-looking-back = Cette partie est terminée et ne changera plus. Un coup joué d’ici en commence une autre.
game-resigned = { $who ->
    [you] Vous avez abandonné.
   *[other] { player-subject } a abandonné.
}
review = Analyse

## Play at a distance

room-connecting = Connexion…
room-offline = { $busy ->
    [true] Pas de connexion. Votre coup sera envoyé dès son retour…
   *[false] Pas de connexion au serveur. Nouvel essai…
}
room-refused = { $reason } Nouvel essai…
room-local-link = Ce lien ne marche que sur cet ordinateur. Pour un ami qui en a un autre, utilisez l’adresse du serveur sur le réseau.
room-too-long = C’est bien trop long pour être un coup.
room-says = { $reason }
room-bad-server = Ce n’est pas l’adresse d’un serveur, comme http://192.168.1.20:8000.
room-bad-link = Ce n’est pas un lien complet vers une partie avec un ami. Il se termine par #room/ et 16 lettres ou chiffres.
room-needs-server = Une partie avec un ami à distance demande un serveur Pions.

## Buttons

button-hint = Indice
button-undo = Annuler
button-redo = Refaire
button-values = Valeurs
button-count = Codes restants
button-marks = Plan
button-why = Pourquoi ?
button-reveal = Solution
button-review = Revoir
button-rematch = Revanche
button-another = Un autre
button-restart = Recommencer
button-resign = Abandonner
button-agree = Accepter
button-decline = Refuser
button-key-move = Coup clé
button-next-mistake = Erreur suivante
button-forward = La suite
button-better = Meilleure suite
button-find = Trouver mieux
button-retry = Réessayer
button-plan = Jouer le plan
button-return = Retour à la partie
