### The words that players see and hear. docs/how-to/change-the-words.md says how to change or translate them.

## Terms

# A brand, so the other languages take it from here.
-xp = Stim XP
-streak = Stim Streak

## Shared

common-back = Back
common-close = Close
common-cancel = Cancel
common-loading = Loading…
common-try-again = Try again
common-theme = Theme
common-unreachable = Couldn't reach the server. Check your connection and try again.
common-not-loaded = That didn't load
common-not-loaded-why = Check your connection, then reload the page.
common-playing-as = Playing as { $name }.
common-not-you = Not you? Sign out
common-streak = { $days }-day { -streak }
common-xp = { $total } { -xp }
common-level = Level { $level }
common-next-board = Next board at { $time }
# A time under a minute.
common-seconds = { $seconds }s

## The connection

link-reconnecting = Reconnecting… Keep playing.
link-offline = You're offline. Keep playing: your win will count.
link-taken-over = Playing somewhere else
link-taken-over-why = This board is open in another tab or on another device.
link-picked-up = Your moves from your other device have been picked up.
link-play-here = Play here
error-offline = You're offline
error-offline-why = Opening a board needs the network once. After that you can play without it.
error-store_down = Just a moment
error-store_down-why = The server can't open the board right now. Nothing is lost.
error-no_such_puzzle = No such puzzle
error-no_such_puzzle-why = It may have left the catalog.
error-not_offered = Not available yet
error-not_offered-why = This game isn't available for your account yet. Thank you for stopping by.
error-day_over = That day has ended
error-day_over-why = A new board is ready.
error-unexpected = Something went wrong
error-unexpected-why = Nothing is lost.

## Saving a win

save-saving = Saving…
save-saved = Saved
save-safe = Your win is safe on this device, and you can close this tab. It will be sent by your next visit.
save-keep-open = Keep this page open until your win is saved.
save-sign-in-needed = Your win is kept on this device. Sign in to save it.
save-sign-in = Sign in
save-storage-denied = This browser isn't letting the game store anything. Keep this page open until your win is saved.
save-duplicate = Another game of yours was saved first for that day, so its result is the one that counts.
save-rejected = The server couldn't confirm your last solve, so it isn't counted. Whoever runs this site can restore the day.
save-too_late = A win from over 30 days ago arrived too late to count. Whoever runs this site can restore the day.

## Before and after a game

screen-practice = Practice
screen-ready = Map today's path
screen-ready-practice = Ready when you are
screen-goal = Turn the pipes until the light reaches every tile.
screen-resumable = Your board is just as you left it.
screen-start = Start
screen-resume = Resume
screen-yesterday = Finish yesterday's board
screen-finish-day = Finish the board of { $date }
# These are for a day that a change of time zone has left open. $date is like "May 15", and $time like "Friday 5:00 PM".
screen-play-day = Play the board of { $date }
screen-day-open = The board of { $date } is still open for you, until { $time }. It counts in your { -streak }.
screen-calm = Calm mode: hide the clock
screen-sound = Sound: lamps play notes
screen-help = How to play
screen-paused = Paused
screen-paused-why = Take your time. The board will wait.
screen-done = You already mapped today's path
screen-solved-board = Your solved board
screen-level-select = Level Select
screen-today = Go to today's board

## Each weekday's kind of board

character-avenues = Avenues
character-avenues-line = Long straight runs. The walls show the way.
character-lanterns = Lanterns
character-lanterns-line = Crowded with lamps, and no two can join.
character-river = River
character-river-line = One long stream, winding far from its source.
character-courtyard = Courtyard
character-courtyard-line = Pipe all round the walls, and every lamp inside.
character-lace = Lace
character-lace-line = Not one straight pipe. Mind the loops.
character-harbour = Harbour
character-harbour-line = Every lamp on the shore, and loops to dodge within.
character-islands = Islands
character-islands-line = Lamps in clusters. Leave none cut off.

## In play

play-board = Board
play-controls = Controls
play-clock = Time
play-progress = { $lit } of { $total } lit
play-pause = Pause
# The six tools share one row of a phone, so each has room for about seven letters.
play-undo = Undo
play-redo = Redo
play-reverse = Reverse
play-pin = Pin
play-reset = Reset
play-hint = Hint
play-reverse-why = Taps turn anticlockwise
play-pin-why = Taps pin or unpin a tile
play-pinning = Taps now pin or unpin. Press Pin again to turn tiles.
play-method = Start at the walls, and work inward.
play-skip = Skip
play-cost-first = 15 s and a star
play-cost-next = 15 s
play-cost-practice = Costs a star
play-cost-free = Again: free
play-cost-offline = Needs network
play-hint-pending = Finding a hint…
# $ends is a list of directions, and $why the sentences that explain them.
play-hint-says = Hint: { $place } needs ends { $ends }. { $why }
play-hint-plain = Turn the outlined tile until its ends meet the arrows.
play-ask-reset = Reset the board?
play-ask-reset-why = Every tile turns back, and pins are cleared.
play-ask-reset-star = Every tile turns back, and pins are cleared. That counts as rework, so it costs a star.
play-ask-reset-yes = Reset board
play-was-reset = Board reset.
play-refused-pinned = That tile is pinned. Unpin it to turn it.
play-refused-not_playing = The board is not in play.
play-refused-nothing = Nothing to change.
play-refused-needs_network = Hints need the network. You can play on without it.
play-split = No leaks, but the board is split: the striped tiles are cut off from the rest.
play-island = The striped tiles are sealed off from the rest.
play-loop = The dotted pipes close a loop, so one of them is turned wrong.
play-pans = This board is wider than the screen. Slide it sideways to see the rest.

## Tiles, as a screen reader speaks them

# $ends is a list of directions, and $states a list of the states below.
tile-label = { $place }, { $shape }, ends { $ends }, { $states }
tile-source-label = { $place }, source, { $shape }, ends { $ends }, { $states }
tile-place = row { $row }, column { $column }
tile-lamp = lamp
tile-end = dead end
tile-straight = straight
tile-corner = corner
tile-tee = T-junction
tile-cross = cross
# Sides are those of the screen, in every language: the board is never mirrored.
tile-up = up
tile-right = right
tile-down = down
tile-left = left
tile-lit = lit
tile-dim = dim
tile-pinned = pinned
tile-loop = in a loop
tile-island = sealed off
tile-hinted = hinted
tile-reason = reason for the hint
# Each side is one of the five that follow.
tile-around = up: { $up }. right: { $right }. down: { $down }. left: { $left }.
tile-side-wall = wall
tile-side-joined = joined
tile-side-open = open end
tile-side-offered = a pipe points here
tile-side-blank = no pipe
tile-turned = Tile { $label } turned. { $lit } of { $total } tiles connected.
tile-was-pinned = Tile { $place } pinned.
tile-was-unpinned = Tile { $place } unpinned.

## The result

result-title = Path mapped
result-perfect = Perfect
result-announce = Puzzle complete. You finished in { $time }.
result-announce-practice = Puzzle complete.
result-stars = { $stars } of 3 stars
result-solved = Solved
result-hints =
    { $count ->
        [0] No hint
        [one] { $count } hint
       *[other] { $count } hints
    }
# A rework is a second visit to a tile.
result-reworks =
    { $count ->
        [0] No rework
        [one] { $count } rework
       *[other] { $count } reworks
    }
result-restored = This day was restored for you.
result-review = Your critical path
result-earned = You earned { $total } { -xp } ({ $base } base + { $bonus } speed bonus).
result-ranked = Faster than { $percentile }% of players today.
result-first = One of the first today.
result-uncompared = Couldn't load today's comparison.
# These three are for yesterday's board, finished after midnight.
result-ranked-then = Faster than { $percentile }% of that day's players.
result-first-then = One of the first that day.
result-uncompared-then = Couldn't load that day's comparison.
result-quicker = { $by } quicker than your usual { $usual }.
result-slower = { $by } slower than your usual { $usual }.
result-usual = Right on your usual { $usual }.

## What a win adds to

tree-title = Your tree
tree-lamps =
    { $count ->
        [one] { $count } lamp
       *[other] { $count } lamps
    }
# $lamps is the message above.
tree-label = Your tree: { $lamps }, one for each win.
tree-about = This tree is yours. Every win adds a lamp.
tree-key = Every win adds a lamp. A Perfect burns white, and every 25th is a star.
level-reached = Level { $level } reached
level-ahead = { $xp } { -xp } to level { $level }
reward-best = Your best time for { $character }, by { $by }.
reward-unlocked = { $theme } theme unlocked
reward-try-on = Try it on
reward-take-off = Change back
reward-tomorrow = Tomorrow: { $character }

## Themes

theme-name-default = Default
theme-name-forest = Forest
theme-name-midnight = Midnight
theme-name-solar = Solar

## Signing in

# On the page of play, so its key begins as that page's do.
screen-recovery-offer = Get your recovery code
sign-in-title-login = Sign in to play
sign-in-title-register = Create your account
sign-in-title-recover = Choose a new password
sign-in-lead-login = One board a day. About two minutes.
sign-in-lead-register = Turn the pipes until the light reaches every tile. One puzzle a day, in about two minutes.
sign-in-lead-recover = Use the recovery code you saved.
sign-in-action-login = Sign in
sign-in-action-register = Create account
sign-in-action-recover = Set password
sign-in-link-login = Sign in instead
sign-in-with-taken-name = Is it yours? Sign in
sign-in-link-register = Create an account
sign-in-link-recover = Forgot password?
sign-in-name = Name
sign-in-password = Password
sign-in-new-password = New password
sign-in-password-help = At least 8 characters.
sign-in-first-password-help = At least 8 characters. No email needed.
sign-in-code = Recovery code
sign-in-session-ended = You've been signed out on this device. Sign in to carry on where you left off.
sign-in-host-only = Open the game from the app or site that offers it, and you will be signed in.
sign-in-session-ended-host-only = You've been signed out on this device. Open the game again from your app to carry on.
sign-in-through-host = Sign in
sign-in-through-host-instead = Sign in with your usual account
sign-in-link-failed = That sign-in link no longer works. Sign in again to play.
sign-in-handoff-failed = That sign-in link no longer works. Open the game again from your app.

## The server's refusals, by their code

refusal-bad_credentials = That name and password do not match.
refusal-bad_credentials-code = That name and recovery code do not match.
refusal-name_taken = That name is taken.
refusal-wrong_password = That is not your current password.
refusal-bad_request = Check what you entered, and try again.
refusal-bad_request-name = A name has 1 to 40 characters that can be seen.
refusal-bad_request-password = A password has 8 to 256 characters.
# $when is such as "in 5 minutes".
refusal-too_many_tries = Too many tries. Try again { $when }.
refusal-busy = The server is busy. Try again shortly.
refusal-sign_in_needed = Sign in first.
refusal-wrong_player = Someone else has signed in since this page was opened.
refusal-left_to_host = That is done in the app that you came from.
refusal-unknown_push_service = This browser's push service is not one that the server uses.
refusal-other = That didn't work. Try again shortly.

## The recovery code

recovery-title = Save your recovery code
recovery-why = It is the only way back in if you forget your password, and it is shown only once.
recovery-copy = Copy code
recovery-copied = Copied.
recovery-copy-by-hand = Selected, for you to copy.
recovery-done = Done
recovery-new-code = New recovery code
recovery-new-code-why = It is the only way back in if you forget your password. Any earlier code will stop working.
recovery-replaced = A newer code has replaced that one, so it no longer works. You can make another here.
recovery-current-password = Current password
recovery-make = Make a new code
recovery-decline = No thanks

## How to play

tutorial-board = Example board
tutorial-goal = Light every tile, and leave no pipe end open.
tutorial-wall = Start at a wall
tutorial-wall-how = No pipe may point into a wall, so this corner fits only one way. Tap to turn it.
tutorial-neighbour = A sure tile settles its neighbour
tutorial-neighbour-how = The corner points at this lamp, so the lamp must face it. Tap until they join.
tutorial-pin = Hold to pin
tutorial-pin-how = That lamp is now certain. Press and hold it, or press P, so that it cannot turn by accident.
tutorial-finish = Work inward
tutorial-finish-how = Two more tiles point into a wall. Turn them, and the light does the rest.
tutorial-progress = Step { $step } of { $steps }
# A new step, as it is spoken.
tutorial-next = { $title }. { $how }
tutorial-where = The tile is at { $place }.
tutorial-elsewhere = Try the outlined tile first.
tutorial-hold-longer = Hold it a little longer, or press Pin and then tap it.
tutorial-solved = Every tile is lit. Three stars make a Perfect:
tutorial-star-solved = Light the whole board.
tutorial-star-hints = Work it out yourself.
tutorial-star-reworks = Turn a tile when you are sure, and never come back to it.
tutorial-done = Got it
tutorial-skip = Skip the lesson
tutorial-more = Controls and shortcuts

## The table of controls

controls-action = Action
controls-pointer = Touch or mouse
controls-keys = Keys
controls-gamepad = Gamepad
controls-move = Move
controls-move-keys = Arrows, Tab
controls-move-gamepad = D-pad
controls-turn = Turn
controls-turn-pointer = Tap
controls-turn-keys = Enter, Space
controls-back = Turn back
controls-back-pointer = Right-click, Reverse
controls-back-keys = Shift+Enter
controls-pin-pointer = Hold, middle-click, Pin
controls-run = Pin a run
controls-run-pointer = Drag
controls-run-keys = Shift+Arrows
controls-undo-keys = U, Ctrl+Z
controls-redo-keys = Y, Ctrl+Y
controls-pause-gamepad = Menu
controls-describe = Describe sides
controls-help = Help

## Hints. A side in a key is that of the screen: the board is never mirrored.

# One fact that settles the tile by itself.
hint-lamp-offered-up = The pipe above points here, so this lamp must face up.
hint-lamp-offered-right = The pipe on the right points here, so this lamp must face right.
hint-lamp-offered-down = The pipe below points here, so this lamp must face down.
hint-lamp-offered-left = The pipe on the left points here, so this lamp must face left.
hint-straight-offered-up = The pipe above points here, so this straight pipe must run up and down.
hint-straight-offered-right = The pipe on the right points here, so this straight pipe must lie across.
hint-straight-offered-down = The pipe below points here, so this straight pipe must run up and down.
hint-straight-offered-left = The pipe on the left points here, so this straight pipe must lie across.
hint-straight-wall-up = This straight pipe cannot point into the wall above, so it must lie across.
hint-straight-wall-right = This straight pipe cannot point into the wall on the right, so it must run up and down.
hint-straight-wall-down = This straight pipe cannot point into the wall below, so it must lie across.
hint-straight-wall-left = This straight pipe cannot point into the wall on the left, so it must run up and down.
hint-straight-refused-up = The tile above has no pipe on this side, so this straight pipe must lie across.
hint-straight-refused-right = The tile on the right has no pipe on this side, so this straight pipe must run up and down.
hint-straight-refused-down = The tile below has no pipe on this side, so this straight pipe must lie across.
hint-straight-refused-left = The tile on the left has no pipe on this side, so this straight pipe must run up and down.
hint-tee-wall-up = This T cannot point into the wall above, so it must point left, down and right.
hint-tee-wall-right = This T cannot point into the wall on the right, so it must point up, left and down.
hint-tee-wall-down = This T cannot point into the wall below, so it must point left, up and right.
hint-tee-wall-left = This T cannot point into the wall on the left, so it must point up, right and down.
hint-tee-refused-up = The tile above has no pipe on this side, so this T must point left, down and right.
hint-tee-refused-right = The tile on the right has no pipe on this side, so this T must point up, left and down.
hint-tee-refused-down = The tile below has no pipe on this side, so this T must point left, up and right.
hint-tee-refused-left = The tile on the left has no pipe on this side, so this T must point up, right and down.
# One fact among several.
hint-wall-up = This tile cannot point into the wall above.
hint-wall-right = This tile cannot point into the wall on the right.
hint-wall-down = This tile cannot point into the wall below.
hint-wall-left = This tile cannot point into the wall on the left.
hint-offered-up = The pipe above points here, and must be met.
hint-offered-right = The pipe on the right points here, and must be met.
hint-offered-down = The pipe below points here, and must be met.
hint-offered-left = The pipe on the left points here, and must be met.
hint-refused-up = The tile above has no pipe on this side.
hint-refused-right = The tile on the right has no pipe on this side.
hint-refused-down = The tile below has no pipe on this side.
hint-refused-left = The tile on the left has no pipe on this side.
# What follows from the facts. The key lists the ends that the tile must have.
hint-so-up = So this lamp must face up.
hint-so-right = So this lamp must face right.
hint-so-down = So this lamp must face down.
hint-so-left = So this lamp must face left.
hint-so-right-left = So this straight pipe must lie across.
hint-so-up-down = So this straight pipe must run up and down.
hint-so-up-right = So this corner must point up and right.
hint-so-right-down = So this corner must point down and right.
hint-so-down-left = So this corner must point down and left.
hint-so-up-left = So this corner must point up and left.
hint-so-right-down-left = So this T must point left, down and right.
hint-so-up-down-left = So this T must point up, left and down.
hint-so-up-right-left = So this T must point left, up and right.
hint-so-up-right-down = So this T must point up, right and down.
hint-so-source-up = So the source must face up.
hint-so-source-right = So the source must face right.
hint-so-source-down = So the source must face down.
hint-so-source-left = So the source must face left.
hint-pinned = This tile is pinned the wrong way. Unpin it first.
hint-trusted = A tick marks a tile that is already right.
# Several facts in one sentence. A key counts the pipes that point here, and then the blocked sides.
hint-walls = It cannot point into either wall.
hint-sides-2-0 = Two pipes point here.
hint-sides-3-0 = Three pipes point here.
hint-sides-1-1 = One pipe points here, and one side is blocked.
hint-sides-0-2 = Two sides are blocked.
hint-sides-0-3 = Three sides are blocked.
# The hard steps. The review uses these too.
hint-lamps = Any other turn that fits would join two lamps, cutting both off.
hint-loop = Any other turn that fits would close the dotted loop.
hint-island = Any other turn that fits would seal off the striped tiles.
hint-loop-or-island = Any other turn that fits would close the loop or seal off the stripes.
# Said before one of those, when the step proves a tile that was dealt right.
hint-first =
    { $count ->
        [one] The ringed tile is already right.
       *[other] The ringed tiles are already right.
    }
# Why a pinned turn fails, when the right one cannot be proved yet.
hint-ahead = Working in from the walls forces the pale pipe.
hint-pin-clash = This turn does not fit it.
hint-pin-lamps = This turn joins two lamps, cutting both off.
hint-pin-loop = This turn would close the dotted loop.
hint-pin-island = This turn would seal off the striped tiles.
hint-lapsed = This hint relies on the pale pipe, which has since been turned.
# For a screen reader, in place of the marks on the board.
hint-loop-spoken = Another turn would close a loop through { $places }.
hint-island-spoken = Another turn would seal off { $places }.
hint-first-spoken = First, { $place } is already right.
hint-then-spoken = Now for { $place }.
hint-ahead-spoken = Working in from the walls settles { $places }, and this turn does not fit that.
hint-lapsed-spoken = It relies on how { $places } stood when you asked.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = Your solve, move by move
review-thinking = Thinking…
review-skip = Skip to the path
review-watch = Watch the replay
review-watch-again = Watch again
review-offline = Your win is safe. Its path will appear here as soon as the server can be reached.
review-unsaved = Your win is still being saved. Its path will appear here in a moment.
review-closed = A path is shown once its win is saved, and only while its board can still be played.
review-chain =
    { $steps ->
        [one] The longest chain of logic: { $steps } step.
       *[other] The longest chain of logic: { $steps } steps.
    }
review-reworked =
    { $tiles ->
        [one] You came back to { $tiles } tile.
       *[other] You came back to { $tiles } tiles.
    }
review-steps = Each tile in the chain helps to settle the next.
review-step = Row { $row }, column { $column }.
review-crux-step = Row { $row }, column { $column }: the crux.
review-reworked-tile = You came back to row { $row }, column { $column }.
review-crux = The ringed tile is the crux.
# What the player did at the crux. Each must stay true of its fact in engine/story.py.
review-crux-found = You paused for { $time }, then got it right. You found the hard part.
review-crux-first_go = You got it right in one go.
review-crux-hinted = A hint pointed you to it.
review-crux-tried = You tried more than one turn there, and got it in the end.
review-crux-returned = You had it right at your first go, and came back to it later.
review-hints =
    { $count ->
        [one] { $count } hint added { $time }.
       *[other] { $count } hints added { $time }.
    }
# One of these is said. $time is the longest pause.
review-smooth = No pause, no hint and no rework. One smooth run.
review-steady = You kept at it until every lamp was lit.
review-pause-opening = Your longest pause came first: { $time } before your opening move.
review-pause-tile = Your longest pause, { $time }, came just before row { $row }, column { $column }.
review-pause-hint = Your longest pause, { $time }, ended with a hint.
review-pause-reset = Your longest pause, { $time }, ended with a fresh start.

## Settings

settings-title = Settings
settings-play = Play
settings-calm-why = On this device. Your time still shows at the end.
settings-language = Language
settings-language-auto = Automatic
settings-language-why = On all your devices, and for the reminder.
settings-language-save = Change language
settings-account = Account
settings-signed-in = Signed in as { $name }
# The name of a host's player who was given none.
settings-nameless = Player
settings-via-host = You sign in through the app that offers this game.
settings-change-password = Change password
settings-new-password-help = At least 8 characters. Your other devices will be signed out.
settings-password-changed = Password changed.
settings-sign-out = Sign out
settings-everywhere = Sign out everywhere
settings-everywhere-ask = Sign out everywhere?
settings-everywhere-why = “{ $name }” is signed out on every device, this one too. Your streak and results stay.
settings-data = Your data
settings-data-why = Take a copy of all that is kept about you, or erase it.
settings-data-why-host = Take a copy of all that is kept about you. To erase it, use the app that offers this game.
settings-export = Export my data
settings-exported = Your download has started.
settings-erase = Erase my account
settings-erase-ask = Erase the account “{ $name }”?
settings-erase-why = Your streak, { -xp }, themes and results go for good. This cannot be undone.
settings-gone = No longer signed in
settings-gone-why = “{ $name }” is no longer signed in here, so nothing was done just now.

## The reminder

reminder-title = Notifications
reminder-switch = Daily reminder
reminder-lead = One a day, and only while the board is still unsolved.
reminder-opt-in = When should it come?
reminder-turn-on = Turn on
reminder-time = Time
reminder-zone = Time zone
reminder-zone-help = Check that this is where you are.
reminder-quiet = Quiet hours
reminder-quiet-from = From
reminder-quiet-until = Until
reminder-quiet-help = A reminder that falls in these hours waits for their end.
reminder-quiet-same = Quiet hours must start and end at different times.
reminder-save = Save
reminder-unsaved = Not saved yet.
reminder-saved = Saved.
reminder-saved-next = Saved. Next reminder: { $when }.
reminder-saved-off = Saved, but the reminder has been turned off on another device.
reminder-off = The reminder is off.
reminder-next = Next reminder: { $when }.
reminder-nowhere = No device gets it at the moment.
reminder-here = This device gets it.
reminder-not-here = This device doesn't get it.
reminder-add-here = Remind me here
reminder-stop-here = Stop on this device
reminder-unavailable = Couldn't load your reminder.
reminder-stale = Couldn't check your reminder, so this may be out of date.
reminder-dismissed = The reminder needs your permission. Try again, and choose Allow.
reminder-failed = This browser couldn't set up notifications. A private window, or a push setting that is off, can prevent it.
reminder-obstacle-denied = Notifications are blocked for this site. Allow them in your browser's site settings, then come back.
reminder-obstacle-homeScreen = On iPhone and iPad, reminders need the game on your Home Screen. Tap Share, then Add to Home Screen, and open it from there.
reminder-obstacle-framed = Browsers don't allow notifications inside another page or app. Open the game in a tab of its own to turn them on.
reminder-obstacle-insecure = Reminders need this site to use HTTPS.
reminder-obstacle-unsupported = This browser can't show reminders.

## The dashboard

home-ready-action = Play
home-playing-lead = It is just as you left it.
home-playing-action = Continue
home-done-action = See result
home-yesterday = Yesterday's board can still be finished.
home-other-day = The board of { $date } can still be finished.
home-menu = More
home-about-stats = Streaks and times
home-about-practice = No clock, no limit
home-about-settings = Reminder, account
home-stale = You're offline, or the server is. This is your progress as this device knows it.
home-offline-why = This page needs the network. It will open when you are back online.
home-store_down-why = The server can't answer right now. Nothing is lost.

## Stats

stats-title = Stats
stats-practice-title = Stats of practice
stats-practice-lead = These count your first try at each puzzle.
stats-kinds = Which stats
stats-daily = Daily
stats-streak = { -streak }
stats-streak-best = Best { -streak }
stats-streak-meaning = Days solved in a row
stats-streak-first = Any solve lights the first lamp.
stats-streak-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
stats-perfects = Perfect streak
stats-perfects-best = Best Perfect streak
stats-perfects-meaning = Three-star solves in a row
stats-perfects-first = Solve with no hint or rework.
stats-perfects-count =
    { $count ->
        [one] { $count } solve
       *[other] { $count } solves
    }
stats-best = Best: { $count }
stats-bests = Best times
stats-out-of = { $part } / { $whole }
stats-days-5x5 = Monday and Tuesday
stats-days-6x6 = Wednesday to Friday
stats-days-7x7 = The weekend
stats-all-daily = All boards
stats-all-practice = All tracks
stats-solved = Solved
stats-perfect = Perfect
stats-average = Average time
stats-reworks = Reworks
stats-hints = Hints
stats-ahead = Still to come
stats-empty-daily = It starts with one board
stats-empty-daily-why = Your times and stars will gather here.
stats-empty-daily-action = Play today's board
stats-empty-practice = It starts with one puzzle
stats-empty-practice-why = Your first try at each puzzle will count here.
stats-empty-practice-action = Choose a puzzle
stats-recent = Recent times
# $count is 2 or more.
stats-plot = Your last { $count } times run from { $quickest } to { $slowest }. The latest is { $latest }.
stats-time-on = { $day }: { $time }
stats-latest = Latest: { $time }
stats-size = { $size }×{ $size }
stats-table = Show as a table
stats-column-day = Day
stats-column-board = Board
stats-column-time = Time
stats-column-stars = Stars

## Practice

practice-lead = No clock. Stars keep your best try.
practice-progress = { $solved } of { $total } solved
practice-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
practice-up-next = Up next
practice-all-perfect = All Perfect
practice-unsolved = Not solved yet
practice-started = In progress
practice-too-wide = Wider than this screen
practice-not-yet-perfect = First not yet Perfect: { $title }
practice-replay = Replay
practice-next = Next Puzzle
practice-rate = How hard was it?
practice-rating =
    { $rating ->
        [1] { $rating } of 5, easy
        [5] { $rating } of 5, hard
       *[other] { $rating } of 5
    }
practice-easy = Easy
practice-hard = Hard
practice-rated = Thank you.
practice-not-rated = Couldn't save that. Try again.

## Sharing. The player speaks here, to a friend.

share-share = Share
share-ranked = Faster than { $percentile }% of players today
share-first = One of the first today
share-ranked-then = Faster than { $percentile }% of that day's players
share-first-then = One of the first that day
share-message = { $name }, { $date }: mapped in { $time }.
# $rank is one of the two lines of the card.
share-ranked-message = { $name }, { $date }: mapped in { $time }. { $rank }.
share-copied = Link copied!
share-copy-by-hand = Copy this to share it.
share-text = Text to share
share-save = Save picture

## The theme picker

theme-free = Always yours
# $days is 7, 30 or 100.
theme-earned = Earned with a { $days }-day streak
theme-needs = Needs a { $days }-day streak
theme-unavailable = Not available right now
theme-not-saved = Couldn't save that theme. Try again when you're online.
theme-scheme = Light or dark
theme-scheme-auto = Auto
theme-scheme-light = Light
theme-scheme-dark = Dark

## The tile on a host's page

embed-playing = Your board is waiting
embed-about = One board. About two minutes.
embed-also-open = An earlier board is still open
embed-failed = Couldn't open the game. Try again.
embed-signed-out = You're signed out. Sign in to play.
embed-blocked = Allow pop-ups for this site to open the game.

## What the server words. $name is the game's.

server-push = Today's { $name } is ready — 2 minutes to map the path.
server-description = A daily pipes puzzle. Two minutes to map the path.
server-no-script = { $name } needs JavaScript.
server-too-old = This browser is too old for { $name }, so please update it or use another.

## The built-in practice catalog, by its IDs

catalog-track-techniques = The Four Techniques
catalog-title-start-at-the-walls = Start at the Walls
catalog-lesson-start-at-the-walls = No pipe may point at a wall, so a tile on the edge often has only one way to sit.
catalog-title-follow-the-neighbours = Follow the Neighbours
catalog-lesson-follow-the-neighbours = A tile that is right tells you about the next: its pipe must be met, and its blank side must stay blank.
catalog-title-dead-ends-never-meet = Dead Ends Never Meet
catalog-lesson-dead-ends-never-meet = Two dead ends never point at each other, or they would be cut off from the rest.
catalog-title-a-crowd-of-dead-ends = A Crowd of Dead Ends
catalog-lesson-a-crowd-of-dead-ends = Where dead ends crowd together, rule out each one that they face, and see which way is left.
catalog-title-never-close-a-loop = Never Close a Loop
catalog-lesson-never-close-a-loop = The finished network has no loop. A join that would close one is wrong.
catalog-title-the-loop-not-taken = The Loop Not Taken
catalog-lesson-the-loop-not-taken = If two neighbours are already linked the long way round, they cannot join directly too.
catalog-title-leave-no-island = Leave No Island
catalog-lesson-leave-no-island = A turn that would seal a group of tiles off from the rest is wrong.
catalog-title-keep-a-way-out = Keep a Way Out
catalog-lesson-keep-a-way-out = Every group of tiles needs a way out. When only one is left, it must be used.
catalog-track-easy = Easy
catalog-title-garden-hose = Garden Hose
catalog-title-rain-barrel = Rain Barrel
catalog-title-kitchen-tap = Kitchen Tap
catalog-title-watering-can = Watering Can
catalog-title-bird-bath = Bird Bath
catalog-title-dewdrop = Dewdrop
catalog-title-puddle-jump = Puddle Jump
catalog-title-drinking-fountain = Drinking Fountain
catalog-title-slow-drip = Slow Drip
catalog-title-lily-pond = Lily Pond
catalog-title-downspout = Downspout
catalog-title-stepping-stones = Stepping Stones
catalog-title-village-pump = Village Pump
catalog-title-wishing-well = Wishing Well
catalog-title-greenhouse = Greenhouse
catalog-title-spring-thaw = Spring Thaw
catalog-track-medium = Medium
catalog-title-mill-race = Mill Race
catalog-title-boiler-room = Boiler Room
catalog-title-towpath = Towpath
catalog-title-water-tower = Water Tower
catalog-title-oxbow = Oxbow
catalog-title-lock-keeper = Lock Keeper
catalog-title-eddy = Eddy
catalog-title-sluice-gate = Sluice Gate
catalog-title-roundabout = Roundabout
catalog-title-rice-terrace = Rice Terrace
catalog-title-root-system = Root System
catalog-title-tributary = Tributary
catalog-title-aqueduct = Aqueduct
catalog-title-switchback = Switchback
catalog-title-tide-pool = Tide Pool
catalog-title-canal-quarter = Canal Quarter
catalog-track-hard = Hard
catalog-title-sandbar = Sandbar
catalog-title-causeway = Causeway
catalog-title-undertow = Undertow
catalog-title-salt-marsh = Salt Marsh
catalog-title-atoll = Atoll
catalog-title-engine-room = Engine Room
catalog-title-whirlpool = Whirlpool
catalog-title-catacombs = Catacombs
catalog-title-mangrove = Mangrove
catalog-title-fjord = Fjord
catalog-title-floodplain = Floodplain
catalog-title-refinery = Refinery
catalog-title-watershed = Watershed
catalog-title-archipelago = Archipelago
catalog-title-river-delta = River Delta
catalog-title-the-waterworks = The Waterworks
catalog-track-experiments = Experiments
catalog-title-deep-chain = Deep Chain
catalog-title-wide-cascade = Wide Cascade
catalog-title-distant-reasons = Distant Reasons
catalog-title-the-long-way-round = The Long Way Round
catalog-title-open-doors = Open Doors
catalog-title-loop-after-loop = Loop After Loop
