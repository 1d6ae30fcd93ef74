## Games at a distance

remote-unreachable = Cannot reach { $server }. { $why }
remote-not-listening = No server is running there.
remote-no-answer = It does not answer.
remote-no-pions = What answers there is not a Pions server.
remote-other = The system says: { $text }
remote-here = { $name } is connected.
remote-how-to-join = Your friend opens it in a browser, or gives it to “pions join”.
remote-go-on = To go on with this game: pions join '{ $link }'
remote-none = You have no unfinished game with a friend. Give the link that you were sent: pions join LINK
remote-listed = { $title }, { $date }: pions join '{ $link }'
remote-name-alone = “--name” goes with “--server”. For two people at this screen, use “--names”.
line-ask-consent = { $status } Type agree or decline.
line-ask-after-room = Type review, rematch or quit.
tui-resign-again = To give up this game, press the same key again.
line-c4-how-distant = Type a column, or undo, resign, help or quit.
line-mm-how-distant = Type a code such as { $example }, or undo, resign, help or quit.
tui-menu-rejoin = Rejoin your friend
