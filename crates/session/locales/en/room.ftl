# What a server says of a room. The page does not carry this file.

room-title = { $who ->
    [named] { $game } with { $name }
   *[other] { $game } with a friend
}
room-link = { $waiting ->
    [true] Send this link to your friend
   *[false] Link to watch this game
}
room-waiting = Waiting for your friend to open the link…
room-declined = { player-subject } said no.
room-away = { player-subject } is not connected. The game will keep.
room-watchers = { $count ->
    [one] One person is watching.
   *[other] { $count } people are watching.
}
room-only-watching = Both seats are taken: you are watching.
room-moved-on = The game changed just then, so nothing was done. Try again.

consent-asked = { $wish ->
    [rematch] { $who ->
        [you] You have offered a rematch.
       *[other] { player-subject } offers a rematch.
    }
   *[undo] { $who ->
        [you] You have asked to take your move back.
       *[other] { player-subject } asks to take a move back.
    }
}
consent-awaited = The other player has not answered yet.
