store-cannot-save = Impossible d’enregistrer dans { $folder } : { $why }. Le jeu continue sans enregistrement.
store-no-home = Aucun dossier de données où enregistrer : indiquez-en un dans PIONS_HOME. Le jeu continue sans enregistrement.
store-no-such-game = « { $name } » n’est ni une partie enregistrée ni un fichier. « pions games » donne la liste des parties.
store-id-or-moves = « { $name } » peut désigner une partie enregistrée ou une liste de coups. Écrivez g{ $name } pour la partie, ou « [{ $name }] » pour les coups.
store-read-as-moves = Aucune partie ni aucun fichier ne porte ce nom, et ce n’est pas une liste de coups
