# What only the command line says: the flag that would accept an input, and what is wrong with a
# book or a strategy. The page does not carry this file.

error-accepted-with = « { $flag } » l’accepterait.
error-accepted-without = Ce serait accepté sans « { $flag } ».
error-wider-board = Pour une grille plus large, indiquez « --size », par exemple « --size { $width }x6 ».
error-size-flag = Pour une grille d’une autre taille, indiquez « --size ».
error-check-flag = Les positions sans score se lisent sans « --check ».
error-grid-flag = « pions connect4 analyze --file » lit une grille.
error-moves-flag = Donnez une liste de coups sans « --file ».
error-connect-flag = S’il faut aligner plus de pions dans cette partie, indiquez « --connect ».
error-colors-flag = « --colors { $colors } » l’accepterait, et « --symbols » nomme les couleurs d’un vrai jeu.
error-from-zero-flag = Pour des couleurs numérotées depuis 0, donnez-les toutes, comme dans « --symbols { $digits } ».
error-symbols-flag = « --symbols » nomme les couleurs d’un vrai jeu, par exemple « --symbols RVBJOM ».
error-time-flag = Un « --time » plus long lui permet d’aller plus loin.
error-memory-flag = Demandez-en moins avec « --memory ».
error-not-a-book = Ce n’est pas un livre d’ouvertures. « pions connect4 book pack » en fabrique un.
error-book-version = Ce livre est au format { $version }, qui demande une autre version de Pions.
error-book-damaged = Ce livre est abîmé : il a été tronqué ou modifié. Recopiez-le ou reconstruisez-le.
error-book-rules = Ce livre est fait pour { $book }, et non pour { $wanted }.
error-book-score = La position { $position } ne peut pas avoir le score { $score }.
error-book-conflict = La position { $position } a deux scores, { $first } et { $second }.
error-weak-flag = Un livre demande des scores exacts : résolvez avec les mêmes « --size » et « --connect », et sans « --weak ».
error-assist-flag = « pions mastermind assist » retrouve la réponse erronée.
error-optimal-flag = « --method optimal » trouve une stratégie dans cette limite, ou prouve qu’il n’y en a pas.
error-solve-flag = « pions mastermind solve » joue sur tous les plateaux.
error-method-flag = Une autre « --method » en demande bien moins.
error-strategy-syntax = Cette stratégie est mal formée : le défaut est à la ligne { $line }, colonne { $column }. Pions ne lit que son propre format JSON, « pions-mastermind-strategy », celui de « pions mastermind strategy --output ».
error-not-a-strategy = Ce n’est pas une stratégie au format JSON de Pions, « pions-mastermind-strategy », le seul qu’il lise. « pions mastermind strategy --output » en enregistre une.
error-strategy-version = Cette stratégie est au format { $version }, qui demande une autre version de Pions.
error-strategy-guess = « { $text } » n’est pas un code selon les règles de cette stratégie.
error-strategy-answer = « { $text } » n’est pas une réponse qu’un autre essai puisse suivre.
