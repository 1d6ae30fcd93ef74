store-cannot-save = Cannot save in { $folder }: { $why }. Play goes on unsaved.
store-no-home = There is no data folder to save in: set PIONS_HOME to one. Play goes on unsaved.
store-no-such-game = “{ $name }” is neither a saved game nor a file. “pions games” lists the ids.
store-id-or-moves = “{ $name }” may be a saved game or a list of moves. Write g{ $name } for the game, or “[{ $name }]” for the moves.
store-read-as-moves = No saved game or file has this name, and it is not a list of moves
