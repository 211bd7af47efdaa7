### English. A message about a player gets $name, and $who: "you", "tie" or "other".
### $face is "heads", "tails" or a symbol's own letter. $often is one of the frequency messages.

## The page. index.html repeats the messages that must show before the app has loaded.

app-name = Penney Ante
tab-title = { $page } · Penney Ante
shell-description = Two players each pick a pattern of coin flips, and the first to show wins. It looks fair. Can you beat Penney?
shell-loading = Getting the coins out…
shell-no-script = Penney Ante needs JavaScript, and it is switched off in this browser.
shell-no-wasm = Penney Ante needs WebAssembly, and this browser does not run it. Try an up-to-date browser.
shell-download = Penney Ante could not be loaded. Check the connection, then try again.
shell-crash = Something went wrong inside Penney Ante. Your matchup is in the address, so reloading brings it back.
shell-reload = Reload
rooms = Rooms
room-play = Play
sound = Sound
theme = Switch between light and dark
close = Close
cancel = Cancel
copied = Copied.
copy-failed = This browser will not copy for us. The text is selected: copy it from there.
bad-setting = The setting { $key } cannot be “{ $value }”, so it has its default.

## Numbers and lists

group-mark = ,
decimal-mark = .
percent = { $number }%
percent-under = under { $number }%
percent-over = over { $number }%
frequency = { $part ->
    [one] 1 game in { $whole }
   *[other] { $part } games in { $whole }
}
frequency-percent = { $percent } of games
frequency-never = no games at all
frequency-always = every game
list = { $items } and { $last }
fraction-expand = { $number }: show the exact fraction
fraction-title = The exact value
fraction-copy = Copy the fraction
wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
games = { $count ->
    [one] 1 game
   *[other] { $count } games
}

## Players, coins and slow work

name-you = You
name-penney = Penney
name-friend = Your friend
name-player = Player { $number }
name-tie = Tie
face = { $face ->
    [heads] heads
    [tails] tails
   *[other] { $face }
}
odds = Chances of winning
stream = { $count ->
    [0] No flips yet
   *[other] The latest flips: { $flips }
}
pattern-matched = { $pattern }, with { $matched } of { $length } matched
turn-coin = Coin { $place }: { $face }. Turn it over
shorter = One coin fewer
longer = One more coin
thinking = Penney is looking for the best answer…
solving = Working out the exact odds…
playing-many = Flipping every coin…
job-cancelled = Stopped.
job-failed = The calculation stopped before it finished. This device may be short of memory.
job-retry = Try again

## The diagram and its table

diagram = State diagram. The arrow keys read the odds from each state.
state-start = start
state-won = { $who ->
    [you] You win
    [tie] Tie
   *[other] { $name } wins
}
edge-other = other
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Follow the game
inspect-start = From the start
inspect-from = From
states = Every state, its odds, and where each flip leads
states-state = State
states-after = After { $face }
states-here = now
states-page = States { $first } to { $last } of { $count }
states-earlier = Earlier states
states-later = Later states

## Play: what is happening

title-open = Can you beat { $pattern }?
versus = vs
say-ready = { $symbols ->
    [2] Whose coins show up first?
   *[other] Whose pattern shows up first?
}
say-beat-it = { $name } picked { $pattern }. Beat it.
say-over = { $who ->
    [you] You win!
    [tie] It’s a tie!
   *[other] { $name } wins!
}
say-decider = The next flip decides it.
say-one-away = One more { $face ->
    [heads] head
    [tails] tail
   *[other] { $face }
} and { $who ->
    [you] you win.
    [tie] it’s a tie.
   *[other] { $name } wins.
}
say-settled = { $who ->
    [you] Nothing can stop you now.
    [tie] This can only end in a tie.
   *[other] Nothing can stop { $name } now.
}
say-back-to-start = No match. Back to the start.
say-ahead = { $who ->
    [you] You have the best chance.
   *[other] { $name } has the best chance.
}
say-level = It’s neck and neck.
say-invite = Tap your coins to pick a pattern, then flip. The first pattern to show wins.
say-your-turn = Tap your coins to answer, then flip. The first pattern to show wins.
say-your-turn-race = Tap your coins to answer her. The first to win three games takes the race.
say-answer = { $name } answers { $pattern }, which wins { $often }.
say-answer-found = { $name } answers { $pattern }, the best that a limited search found. It wins { $often }.
say-favourite = { $who ->
    [you] Your { $pattern } wins { $often }.
   *[other] { $name }’s { $pattern } wins { $often }.
}
say-even = { $players ->
    [2] It’s an even match.
   *[other] No one player is the favourite.
}
say-bent = { $symbols ->
    [2] The coin is bent:
   *[other] The symbols are weighted:
} { $letters } = { $weights }.
say-blocked = { $pattern } can never win: { $other } is inside it, and always shows sooner.
say-can-tie = { $pattern } can only tie: it ends in { $other }, so they finish on the same flip.
say-clash = Turn a coin over to make the patterns different.
say-rings = Each ring shows who is likely to win from there.
say-took = { $pattern } showed first, { $flips ->
    [one] on the very first flip.
   *[other] after { $flips } flips.
}
say-tied = { $patterns } finished on the same flip.
spoken-flip = Flip { $number }: { $face }. { $news }
too-long-days = A game like this takes about { $flips } flips: { $time } days, at one a second. You can still flip it by hand.
too-long-years = A game like this takes about { $flips } flips: { $time } years, at one a second. You can still flip it by hand.

## Play: controls

flip = { $symbols ->
    [2] Flip
   *[other] Roll
}
again = Again
new-game = Start a new game
play-out = Play it out
play-many = Play { $games } games
play-many-short = ×{ $games }
pause = Pause
speed = Speed
speed-is = Speed: { $speed }
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
more = More controls
modes = Who picks first
mode-you = You first
mode-penney = Penney first
mode-friends = Friends
views = What to show
view-diagram = Diagram
view-table = Table
view-score = Score
real = { $symbols ->
    [2] Real coin
   *[other] Real roll
}
real-enter = Enter { $face }
undo = Undo the last entry
note-tap = Tap a coin to turn it over
note-second = Picked after seeing yours
note-first = Picked first
edit = Type a pattern or a name
edit-title = { $who ->
    [you] Your pattern
   *[other] { $name }’s pattern
}
edit-pattern = Pattern, written with { $letters }
edit-several = Several patterns, with commas between them, set everyone’s at once.
edit-name = Name (optional)
edit-apply = Use this
edit-remove = Remove this player
options = Options
options-bits = Show coins as bits: heads is 0 and tails is 1
options-add = Add a player
options-fair = Go back to a fair coin
options-keys = Keyboard shortcuts
options-keys-help = Space or F flips, P plays it out or pauses, M plays many games, and N starts a new one. H and T enter a real coin’s flips, and U undoes one.

## Play: the score

score-heading = { $games ->
    [0] No games yet.
    [one] The score after 1 game
   *[other] The score after { $games } games
}
score-detail = Solid lines are the share of games won so far. Dashed lines are the exact odds.
score-chart = Each player’s share of the wins, against the number of games
score-games = games
score-player = Player
score-wins = Wins
score-share = So far
score-exact = Exact
score-clear = Clear
desks = Add a desk’s wins
desks-help = Played with real coins? Enter how many games each pattern won, and they join the chart.
desks-add = Add to the score

## Play: the trick and the race

coach-offer = Penney knows a trick. Want it?
coach-accept = Show me
coach-decline = Not now
coach-your-go = Now use it on her.
coach-swap = Swap places
coach-back = Back
coach-hint = Hint
coach-copy-it = Turn your coins to match.
coach-got-it = That’s it. Now flip!
coach-use = Use it
coach-race = First to three: you { $mine }, Penney { $hers }.
coach-earned = You beat Penney! Your answer wins { $often }.
coach-lucky = You beat Penney, with some luck: your answer wins only { $often }.
coach-unlucky = That was bad luck. Your answer was the better pattern: it wins { $often }.
coach-outplayed = Penney takes the race. Your answer wins only { $often }.
coach-rematch = Race again
coach-challenge = Which pattern would show up sooner?
coach-answered = Happy with your answer?
coach-send = Send my answer
trick-heading = The trick: pick second.
trick-rule = Take the opposite of their second coin, then their first two. { $pattern } wins { $often }.
trick-front = Copy all of theirs but the last, and put { $face } in front. { $pattern } wins { $often }.
trick-searched = No simple rule fits here, but a search finds { $pattern }, which wins { $often }.
trick-picture = The answer to { $pick } is { $reply }.
trick-pick = { $who ->
    [you] Your pick
   *[other] { $name }
}
trick-answer = The answer
trick-opposite = opposite of the second
trick-new = new
trick-copy = { $count ->
    [one] the first one
    [2] the first two
   *[other] the first { $count }
}

## Sharing

share = Share
share-what = What to send
share-matchup = This matchup
share-matchup-help = The link opens these patterns, ready to play.
share-challenge = Challenge a friend
share-challenge-help = Your friend sees only your pattern, and has to beat it.
share-answer = My answer
share-answer-help = The link shows your friend both patterns, ready to play.
share-name = Your name (optional)
share-flips = Send the same flips too
share-copy = Copy the link
share-send = Send…
share-code = QR code of the link
share-no-code = This link is too long for a QR code.

## What cannot be read

refused-title = This link does not open
refused-advice = The address is as you gave it, so you can correct it there. Or start afresh.
refused-start = Play a new game
error-long-link = The link has { $length } characters, and the most is { $most }.
error-page = There is no page called “{ $text }”.
error-repeated-key = The link gives { $key } twice, as “{ $first }” and as “{ $second }”. Keep one.
error-weight = “{ $text }” is not a weight. A weight is a number above zero, such as 3, 0.6, 60% or 3/5.
error-lone-weight = “{ $text }” alone is the first symbol’s chance, so it must be between 0 and 1.
error-mixed-weights = “{ $text }” mixes percentages with other numbers, and they do not add up to 100%.
error-weight-count = “{ $text }” gives { $weights ->
    [one] 1 weight
   *[other] { $weights } weights
} for { $symbols } symbols. Give one for each.
error-weight-total = As whole numbers in lowest terms, the weights “{ $text }” total more than { $most }, which is the most.
error-number = “{ $text }” is not a whole number from { $least } to { $most }.
error-past-the-end = The flips “{ $text }” go on past the end of the game, which came on flip { $end }.
error-first = “{ $text }” cannot go first. It must be penney or friend.
error-empty-challenge = A challenge (“first=friend”) needs a pattern to beat, such as p=HHT.
error-long-name = The name “{ $text }” is too long. The most is { $most } characters.
error-name = The name “{ $text }” has a comma or a character that does not print.
error-extra-name = “{ $text }” is a name too many: there are { $players } players.
error-symbol-count = “{ $text }” is not 2 to { $most } symbols: it is { $count }.
error-symbol = “{ $letter }” in “{ $text }” cannot be a symbol. Use letters from A to Z and digits.
error-repeated-symbol = “{ $text }” lists the symbol “{ $letter }” twice.
error-letter = “{ $text }” contains “{ $letter }”, but the only symbols here are { $letters }.
error-empty-pattern = A pattern is empty. Each needs 1 to { $most } symbols.
error-length = “{ $text }” has { $length } symbols, and the most in a pattern is { $most }.
error-players = There are { $count } patterns, and the most is { $most }. The first one too many is “{ $text }”.
error-same-pattern = Two players have the same pattern, “{ $text }”, so neither could come first. Patterns must differ.
error-other = “{ $text }” does not fit this game.
