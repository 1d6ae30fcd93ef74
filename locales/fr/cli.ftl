# What the commands say, and what is wrong with their arguments and files.

cli-at = { $place } : { $cause }
cli-line = ligne { $line }
cli-file-line = { $name }, ligne { $line }
cli-clue = réponse { $number } ({ $text })
cli-clue-line = ligne { $line } ({ $text })
cli-verbatim = { $text }

## Arguments

cli-unknown-flag = Cette commande n’a pas d’option « { $flag } ».
cli-extra-argument = « { $text } » est un argument de trop. Mettez entre guillemets un argument qui contient des espaces.
cli-unknown-command = La commande « { $name } » n’existe pas.
cli-missing-command = Il manque une commande : { $choices }.
cli-missing-argument = Cette commande a besoin de { $names }.
cli-missing-value = « { $flag } » attend une valeur.
cli-extra-value = « { $flag } » ne prend pas de valeur.
cli-flag-twice = « { $flag } » figure deux fois.
cli-flags-conflict = « { $flag } » ne peut pas accompagner « { $other } ».
cli-argument-not-text = Un argument n’est pas du texte UTF-8 valide.
cli-bad-arguments = Ces arguments sont illisibles.
cli-see-help = « --help » indique ce qui est accepté.
cli-did-you-mean = Vouliez-vous dire { $names } ?
cli-goes-after = Elle se place après { $commands }.
cli-level-in-play = { $place } Dans une partie, le niveau se donne à « --p1 » et « --p2 », comme dans « --p2 hard ».
cli-size-as-command = Pour une grille de cette taille, écrivez « pions connect4 --size { $size } ».
cli-position-as-command = Pour une position, écrivez « pions connect4 analyze { $position } » ou « pions connect4 --from { $position } ».
cli-quoted = « { $text } »
cli-not-whole = « { $text } » n’est pas un nombre entier de { $min } à { $max }.
cli-not-seconds = « { $text } » n’est pas un nombre de secondes supérieur à 0, comme 2 ou 0,5.
cli-not-a-choice = « { $text } » ne fait pas partie des choix. Écrivez { $choices }.
cli-play-only = « { $flag } » sert à lancer une partie, et ne peut pas accompagner cette commande.
cli-names = « --names » prend deux noms séparés par une virgule, comme Ana,Ben, et les deux places doivent être « human ».
cli-unknown-lesson = Cette leçon n’existe pas. Choisissez { $ids }.
cli-lesson-rules = Les leçons se jouent avec les règles habituelles : retirez les options qui les changent.
cli-other-grid = Cette grille mesure { $width }x{ $height }, et non la taille indiquée. Une grille fixe elle-même sa taille : retirez « --size ».
cli-position-flag = « { $flag } » ne s’emploie qu’avec « solve », « analyze » et « move », et « --zero-based » aussi avec « match ».
cli-zero-based-flag = « --zero-based » les compte à partir de 0.
cli-file-as-position = « { $name } » est un fichier, alors qu’il faut une liste de coups comme 4453. « pions connect4 analyze --file » lit une grille, et « pions connect4 solve » une liste de positions.
cli-adversary-secret = L’adversaire ne fixe jamais de secret. Retirez « --secret », ou choisissez un autre « --maker ».
cli-symbols-count = « --symbols » nomme { $named } couleurs, mais « --colors » en demande { $colors }. « --symbols » suffit.
cli-meant-symbols = « { $flags } »{ $replaces ->
        [true] , à la place de « --colors »,
       *[false] {""}
    } l’accepterait, si ce sont bien toutes les couleurs de votre jeu.
cli-meant-names = Pour nommer les couleurs, donnez toutes celles de votre jeu : « { $flags } ».
cli-no-clues = Le fichier ne contient aucune réponse. Écrivez-en une par ligne, comme « aabb=1,2 » : ce qui suit un « # » est un commentaire.
cli-guesses-without-secret = Indiquez une seule partie enregistrée, ou bien le secret et ses essais : « --secret CODE ESSAI... ».
cli-secret-without-guesses = Il manque les essais : « --secret CODE ESSAI... ».

## Files

cli-line-too-long = Cette ligne dépasse 1 Mio, le maximum que lit Pions.
cli-line-not-text = Cette ligne n’est pas du texte. Pions lit l’UTF-8 et l’UTF-16.
cli-line-json = Cette ligne est du JSON, que cette commande ne lit pas. Donnez-lui des lignes simples, comme celles écrites sans « --json ».
cli-line-spreadsheet-error = Cette ligne commence par une erreur de tableur. Corrigez la cellule, ou mettez une espace après « # » pour en faire un commentaire.
cli-entry-unproven = C’est une position dont le score n’a pas été prouvé. Pour la résoudre à nouveau, retirez le « ? ».
cli-entry-empty-cell = { $cell ->
        [1] La première cellule est vide. Elle attend la position ; la grille vide s’écrit « - ».
       *[other] La deuxième cellule est vide. Elle attend le score.
    }
cli-entry-columns = On dirait une ligne de « solve --columns » : une position, puis un score par colonne. Ne gardez que la position, { $position }.
cli-entry-guesses = On dirait une ligne de « mastermind solve » : un secret, puis ses essais. Ne gardez que le secret, { $secret }.
cli-file-too-long = { $name } dépasse { $mib } Mio, le maximum que Pions lit ici.
cli-file-not-text = { $name } n’est pas du texte. Pions lit l’UTF-8 et l’UTF-16.
cli-cannot-read = Impossible de lire { $name } : { $why }.
cli-not-a-list = Cette commande lit une liste. Pour une seule entrée, écrivez « echo { $text } | pions { $game } solve ».
cli-cannot-write = Impossible d’écrire { $name } : { $why }.
cli-io-not-found = ce fichier ou ce dossier n’existe pas
cli-io-denied = l’accès est refusé
cli-io-folder = c’est un dossier
cli-io-full = le disque est plein
cli-io-other = { $text }

## Progress

cli-progress = { $status } ({ $seconds } s)
cli-searching = Recherche en cours
cli-after-line = Terminé jusqu’à la ligne { $line }
cli-progress-bounds = { $position } : le score est entre { $lower } et { $upper }, après { $nodes } nœuds
cli-progress-parts = Recherche : { $done } sur { $total }

## Connect Four

cli-finished-won = Cette partie est terminée : { $winner } a gagné.
cli-finished-drawn = Cette partie est terminée : elle est nulle.
cli-mismatch = Le score de { $position } est { $found }, alors que { $expected } était attendu.
cli-book-discs = Sur cette grille, une partie en cours a au plus { $max } pions. Indiquez un « --discs » plus petit.
cli-book-too-many = Lister les positions à { $discs } pions prendrait plus de { $mib } Mio. Indiquez un « --discs » plus petit ou un « --memory » plus grand.
cli-book-weak = Le score exact de { $position } est { $exact }. Un livre demande des scores exacts : résolvez sans « --weak ».
cli-book-would-lose = { $name } contient des scores que le nouveau livre perdrait. Complétez-le avec « --book { $name } », ou supprimez-le d’abord.
cli-book-not-replaced = Ce fichier n’a pas été remplacé : supprimez-le, ou donnez un autre « --output ».
cli-book-not-written = Le livre n’a pas été écrit, à cause de { $bad } { $bad ->
        [one] ligne incorrecte
       *[other] lignes incorrectes
    }.
cli-book-packed = Le livre contient { $positions } { $positions ->
        [one] position
       *[other] positions
    } (dont { $added } { $added ->
        [one] nouvelle
       *[other] nouvelles
    }) en { $bytes } octets.
cli-book-unproven = { $count ->
        [one] 1 ligne sans score prouvé a été laissée de côté.
       *[other] { $count } lignes sans score prouvé ont été laissées de côté.
    }
cli-to-move = À { $symbol } de jouer.
cli-column = {"  "}Colonne { $column } : { $value }
cli-best = { $proven ->
        [true] Meilleur coup : { $columns }. Meilleure suite : { $line }
       *[false] Meilleur coup (estimation) : { $columns }. Suite probable : { $line }
    }

## Mastermind

cli-clue-read = {"  "}{ $number }. { $guess } : { $counts }
cli-corrections = { $count ->
        [one] Cette correction y remédierait :
       *[other] Chacune de ces corrections suffirait à y remédier :
    }
cli-strategy =
    Ouverture : { $opening }
    Secrets : { $secrets }
    Total des essais : { $total } ({ $mean } en moyenne)
    Pire cas : { $worst }
    Trouvés en 1, 2, … essais : { $distribution }
cli-strategy-proof = { $optimal ->
        [true] Optimale, c’est prouvé : aucune stratégie { $bound ->
            [true] respectant ces contraintes n’a un total plus bas.
           *[false] n’a un total plus bas.
        }
       *[false] Sans preuve qu’elle soit optimale. « --method optimal » cherche le total le plus bas.
    }
cli-strategy-bounds = Pas encore de preuve qu’elle soit optimale : le total le plus bas { $bound ->
        [true] sous ces contraintes est
       *[false] est
    } compris entre { $lower } et { $upper }.
cli-progress-total = Le total le plus bas est entre { $lower } et { $upper }
cli-not-share = « { $text } » n’est pas une part. Écrivez K/N, par exemple 3/8, avec K de 1 à N et N au plus égal à { $max }.
cli-work-method = Seule une preuve a un fichier de travail : ajoutez « --method optimal ».
cli-work-advice = Accordez-lui plus de temps avec « --time ». Avec « --work FICHIER », une preuve peut reprendre là où elle s’est arrêtée.
cli-work-kept = La preuve est gardée dans { $name } : la même commande la poursuit.
cli-work-not-a-file = { $name } ne peut pas servir de fichier de travail : donnez le nom d’un fichier ordinaire.
cli-work-other = { $name } est la preuve d’une autre question. Donnez les mêmes règles, indices, « --first » et « --max-guesses » qu’à son lancement.
cli-work-same-output = « --output » remplacerait le fichier de travail. Donnez-lui un autre nom.
cli-work-unreadable = { $name } n’est pas le fichier de travail d’une preuve, ou il est abîmé. Il a été laissé tel quel.
cli-work-version = { $name } est au format { $version }, qui demande une autre version de Pions.
cli-verified = Vérifié : la stratégie trouve tous les secrets{ $clues ->
        [0] {"."}
       *[other] {" "}compatibles avec les réponses ci-dessus.
    }
cli-too-slow = La stratégie demande jusqu’à { $worst } essais, alors que « --turns » en accorde { $turns }.
cli-missed = La stratégie ne trouve pas { $secret } : elle n’a rien à jouer après l’essai { $guesses }.
cli-other-strategy = { $name } est une stratégie pour d’autres règles ({ $rules }). Le fichier fixe les règles : retirez leurs options.
