# Values are Discord markdown. Names, mentions and times arrive ready to show.

## The language itself

language-name = English
decimal-mark = { "." }
# The Discord locales that it serves, separated by spaces. A language that Discord lacks has { "" }.
language-locales = en-US en-GB

## Ships and units

ship-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-submarine = Submarine
ship-destroyer = Destroyer
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
# For someone whose name is all emoji.
nameless = Captain
# For someone who has had their data deleted.
erased = Former player
level-cadet = Cadet
level-captain = Captain
level-admiral = Admiral

## What people may type, separated by spaces. The beginning of a ship's name is enough. Case and accents do
## not matter. A word may have one hyphen, which people may also leave out or type as a space.

words-fire = fire shoot
words-place = place put move
words-shuffle = shuffle random
words-ready = ready
words-board = board
words-resign = resign surrender
words-help = help
words-hint = hint
words-rematch = rematch
words-pause = pause
words-stop = stop
words-carrier = carrier
words-battleship = battleship
words-cruiser = cruiser cruisers
words-submarine = submarine submarines subs
words-destroyer = destroyer destroyers
words-right = across accross acros horizontal horizontally right east h r
words-down = down vertical vertically south v d
words-left = left west l
words-up = up north u
words-to = to through
words-and = and
words-axis = row column col
words-filler = at on from the my going aircraft target ships area please pls
# From one upwards, in order.
words-numbers = one two three four five six seven eight nine ten

## Commands, as Discord lists them

command-challenge = Challenge someone to Battleship
command-challenge-person = Challenge
command-challenge-opponent = Who to play. Leave it out to let anyone accept
command-challenge-preset = Which fleet: quick has three ships, and sea-battle and german have ten
command-challenge-mode = Classic: one shot a turn. Salvo: one for each ship afloat. Race: each fires in their own time
command-challenge-size = The board's side, from 6 to 26. The usual is 10
command-challenge-touching = False keeps ships apart, even at corners. The standard fleet then needs size 8
command-challenge-streak = True gives another shot after a hit. Classic only
command-challenge-clock = How long each turn may take
command-challenge-where = Here, in a thread of its own, or by DM
command-challenge-rated = False leaves both ratings as they are
command-solo = Play the computer
command-solo-level = A beginner, a good player (the usual), or the best that I can do
command-solo-mode = Classic has one shot a turn. Salvo has one for each of your ships afloat
command-any-match = Which match, by its number
command-matches = Your matches, and those that began in this channel
command-watch = Follow a match, in one DM that stays up to date
command-replay = See a finished match again, as an animation or turn by turn
command-stats = A player's record and rating in this server
command-stats-player = Whose. Leave it out for your own
command-leaderboard = This server's players, by rating
command-leaderboard-post = True shows it to everyone in this channel
command-leaderboard-season = An earlier season, by its number. The first is 1
command-tournament = Knockouts and arenas
command-tournament-create = Open a tournament in this channel, for 2 to 64 players
command-tournament-name = What it is called
command-tournament-at = When it starts, such as 19:00 or Fri 7pm, in the server's time zone
command-tournament-repeat = Hold it every week, on the same day and at the same hour
command-tournament-ping = A role to call ten minutes before the start
command-tournament-format = In a knockout (the usual), one loss puts you out. In an arena, you play until time is up
command-tournament-preset = Which fleet. The usual is quick, with three ships
command-tournament-clock = How long each turn may take. The usual is blitz
command-tournament-starts = In how many minutes it starts by itself. Leave it out to start it with its button
command-tournament-minutes = How many minutes an arena lasts. The usual is 30
command-tournament-standings = This channel's tournament, as it stands
command-tournament-cancel = Call off this channel's tournament
command-tournament-remove = Take a player out of this channel's tournament
command-crew = This whole channel against the computer, by vote
command-crew-preset = Which fleet. The usual is standard
command-crew-pace = A round lasts 20 seconds from its first vote, or an hour if slow
command-crew-target = The cell that you vote for, like B4
command-any-player = Which player
command-season = This server's seasons
command-season-end = Post the podium, keep the table, and start ratings afresh. It asks first
command-mod = Keep this server's ratings fair
command-mod-history = A player's rated matches and opponents
command-mod-void = Take back the points and tallies that a finished match gave
command-mod-ban = Keep a player off the leaderboard, and out of rated matches, tournaments and daily results
command-mod-unban = Undo a ban
command-privacy = See, export or delete what is stored about you
command-place = See and move your ships, privately
command-place-ships = Such as: carrier A1 across
command-fire = Fire at your opponent's fleet
command-fire-target = A cell, such as B4. In Salvo, all of your shots
command-board = See the grids, privately
command-board-area = On a big board, the cell to look around, such as M13
command-preferences = Your own choices: how grids look, your language, and pings
command-preferences-language = The language of what only you see. auto follows your Discord
command-preferences-pings = False stops me pinging you, even when it's your turn
command-preferences-challenges = False stops people challenging you by name
command-preferences-style = Emoji, plain text, a picture, or words for a screen reader
command-settings = This server's language, grids, and usual rules
command-settings-language = The language of what everyone sees. auto follows the server's Discord language
command-settings-tidy = True keeps just each player's latest grid
command-settings-preset = The fleet of a match that names none
command-settings-mode = The mode of a match that names none
command-settings-size = The board's side, from 6 to 26, for a match that names none
command-settings-touching = False keeps ships apart, in a match that names no preset
command-settings-streak = True gives another shot after a hit, in a Classic match that names no preset
command-settings-clock = The clock of a match that names none
command-settings-where = Where a match is played if it names no place
command-settings-style = Emoji, plain text, a picture, or words for a screen reader
command-daily = Today's hidden fleet, the same for everyone here
command-daily-target = A cell to fire at, such as B4. Leave it out to tap instead
command-settings-daily = The channel for one post a day, with the results of /daily
command-settings-daily-hour = The hour in UTC at which the day of /daily turns, from 0 to 23
command-settings-time-zone = The time zone of events. Type a city
command-settings-hosts = A role that may run events as a manager does. @everyone means none
command-settings-champion = A role for the latest champion of a host's event. @everyone means none
command-resign = Give up your match
command-abort = Call off this channel's match. In your own battle, this resigns
command-status = What I may do in this channel, and what has failed in this server
command-help = How to play Battleship

## Buttons and menus

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-place = Place privately
button-ready = Ready
button-shuffle = Shuffle
button-undo = Undo
button-by-hand = Place by hand
button-last-fleet = Last fleet
button-across = Across
button-down = Down
button-fire = Fire
button-fire-salvo = Fire salvo
button-more = More
button-give-time = Give time
button-pause = Pause
button-back = Back
button-board = Board
button-resign = Resign
button-stay = Keep playing
button-rematch = Rematch
button-race = Race instead
button-notify = Notify me
button-stop-alerts = Stop these
button-watch = Watch
button-unwatch = Stop watching
button-refresh = Refresh
button-replay = Replay
button-review = Review
button-share = Share
button-hint = Hint
button-take-hint = Take a hint
button-play-someone = Play someone
button-play-computer = Play the computer
button-daily = Daily
button-play = Play
button-table = Table
button-stop-daily = Stop daily posts
button-set-up = Set up
button-weekly-event = Weekly event
button-schedule = Open the sign-up
button-back-to-settings = Settings
button-this-week = This week
button-for-good = For good
button-vote = Vote
button-end-game = End the game
button-play-again = Play again
menu-more-settings = More settings
menu-other-zone = Another…
menu-day = Day
menu-hour = Hour
menu-setting-time-zone = Time zone
menu-setting-champion = Champion's role
menu-setting-hosts = Hosts' role
menu-setting-language = Language
menu-setting-style = Style
menu-setting-tidy = Tidy up
menu-setting-preset = Fleet
menu-setting-mode = Mode
menu-setting-clock = Clock
menu-setting-size = Board size
menu-setting-touching = Ships may touch
menu-setting-streak = Fire again on a hit
menu-setting-where = Where to play
menu-setting-daily = Daily posts
menu-setting-daily-hour = Daily hour (UTC)
button-help-start = Back
button-help-rules = Rules
button-help-options = Options
button-help-commands = Commands
button-previous = Previous
button-next = Next
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-end-season = End the season
button-keep-season = Keep it going
button-export = Export
button-delete = Delete
button-erase = Delete everything
button-keep = Keep my data
button-fire-at = Fire at { $cell }
button-aim-there = Aim at these
button-best = { $player }'s best
button-worst = { $player }'s worst
button-summary = Summary
button-steps = Step through
button-step-back = Back
button-step-next = Next
button-step-start = Start
button-step-end = End
button-leap-back = −{ $count }
button-leap-on = +{ $count }
menu-match = Open a match…
menu-preset = Change the fleet…
menu-preset-minutes = { $preset }: { $ships } ships, about { $minutes } minutes
menu-preset-turns = { $preset }: { $ships } ships, about { $turns } turns each
button-match = #{ $number } vs { $opponent }
menu-ship = Move a ship…
menu-rows = Rows { $from } to { $to }
menu-columns = Columns { $from } to { $to }
menu-take-back = Take back { $cell }

## Challenges

mode-classic = Classic
mode-salvo = Salvo
mode-race = Race
preset-standard = Standard
preset-quick = Quick
preset-sea-battle = Sea Battle
preset-german = German
terms = { $mode } · { $size }×{ $size } · { $time } a turn
terms-no-touching = ships may not touch
terms-streak = a hit fires again
terms-arena = Arena
terms-rated = rated
terms-unrated = unrated
challenge-salvo = You fire one shot for each of your ships afloat, up to five, all at once.
challenge-long = ⏳ A big board makes a long game: roughly { $turns } turns each.
challenge-thread = -# It will be played in a thread.
challenge-dms = -# It will be played by DM.
challenge-race = -# A race: you need not be online together. Each fires all their shots in private, and the winner is Classic's.
challenge-replies-only = -# Here I can only answer buttons and commands. I send no reminders, and may not announce a time-out until someone presses a button.
challenge-direct = ⚓ { $host } challenges { $guest } to Battleship!
challenge-open = ⚓ { $host } wants a game of Battleship. Anyone may accept!
challenge-rematch = ⚓ { $host } wants a rematch with { $guest }!
challenge-starter = { $player } will fire first.
challenge-declined = { $guest } declined { $host }'s challenge.
challenge-cancelled = { $host } took back their challenge.
challenge-lapsed = { $host }'s challenge got no answer in time.
challenge-race-instead = In a race, you need not be online together.
challenge-aborted = A moderator called off { $host }'s challenge.
challenge-bot-removed = { $host }'s challenge ended when I was removed from the server.
rematch-offered = I'm offering your rematch in { $channel }.
rematch-wanted = ⚓ { $host } wants a rematch! Press **Rematch** to accept.
rematch-accepted = The rematch is on! Time to hide your fleet.
rematch-began = ⚓ The rematch was accepted, as match #{ $number }.
alerts-started = 🔔 I'll DM you when someone here wants a game, at most once a day. Keep your DMs open, or I'll stop.
alerts-stopped = I won't tell you of that server's challenges any more. **Notify me** starts it again.
alert = 🔔 Someone wants a game of Battleship in { $channel }. Press **Accept** there.
card-title = ⚓ { $host } vs { $guest } · match #{ $number }
card-placing = Hide your fleets! Look for my DM, or press **Place privately**.
card-placing-here = Hide your fleets! Press **Place privately**.
card-placing-solo = Hide your fleet! The computer's is ready. If you don't see yours, press **Place privately**.
card-thread-solo = ⚓ { $host }, this thread is for your match.
card-opening-thread = I'm opening a thread for it.
card-awaiting-thread = The clock waits until Discord has opened a thread for it. If that takes { $time }, it's played by DM.
card-in-thread = It's played in { $channel }.
card-by-dm = It's played by DM, and I'll post the result here.
card-race = It's a race: each fires in their own time, and I'll post the result here.
card-paused = ⏸️ Paused: it's on the daily clock now, and this channel is free.
by-dm-channel-taken = It's by DM because the channel had a match, and I couldn't open a thread there.
by-dm-no-thread = It's by DM because I couldn't open a thread in the channel.
card-thread = ⚓ { $host } and { $guest }, this thread is for your match.
thread-name = { $host } vs { $guest } · match #{ $number }
place-channel = in { $channel }
place-dms = by DM
place-chat = in a chat between friends
deadline = Deadline: { $when }
deadline-held = You each have { $time } to press **Ready**, or you forfeit.
clock-extended = time was added
clock-pause-asked = a pause was asked for
clock-paused = paused

## The fleet panel

match-label = Match #{ $number } vs { $opponent }, { $place }
race-label = Race #{ $number }
panel-title = **Hide your fleet**
panel-start = **{ $ship } ({ $length })**: tap the row and column where it starts.
panel-direction = **{ $ship } ({ $length })** from **{ $cell }**: tap **Across** or **Down**.
panel-help-dm =
    Happy with it? Press **Ready**.
    -# Or move a ship with the menu, or by typing
    `{ $placement }`
panel-help-channel =
    Happy with it? Press **Ready**.
    -# Or move a ship with the menu, or with
    `{ $placement }`
panel-help-tap =
    Happy with it? Press **Ready**.
    -# Or move a ship with the menu.
panel-no-touching = -# Ships may not touch, even at corners.
panel-ready = ✅ **You're ready.** Waiting for { $opponent }.
panel-ready-early = ✅ **You're ready,** and can leave. I'll DM you when you can fire.
panel-unready = You changed your fleet, so press **Ready** again.
panel-outdated = That panel was out of date, so nothing changed. This is your fleet now.
panel-reused = This was your fleet in match #{ $number }. Whoever saw that ending has seen it.
panel-elsewhere = You went on with your fleet somewhere else. Press **Place privately** to see it here.
panel-battle = ⚔️ **The battle began** { $place }.
panel-first-yours = First shot: **you**.
panel-first-theirs = First shot: { $player }.
your-turn-channel = It's your turn{ $shots }. Press **Fire**, or use `/fire { $example }`
your-turn-tap = It's your turn{ $shots }. Press **Fire**.
panel-over = Match #{ $number } is over.
panel-over-see = { panel-over } See { $channel }.
fleet-title = **Your fleet**

## The battle

battle-begins = ⚔️ **The battle is on!**
race-begins = 🏁 **The race is on!** Fire until their fleet is sunk: you need not wait.
battle-first = { $player }, you fire first.
battle-how = Press **Fire**, or call { $count ->
    [one] a cell
   *[other] { $count } cells
}, like `/fire { $example }`
battle-how-tap = Press **Fire** to aim.
battle-first-yours = You fire first.
battle-first-theirs = { $player } fires first. I'll call you here.
shot-miss = { $shooter } fires at **{ $cell }**: miss.
shot-hit = { $shooter } fires at **{ $cell }**: **hit!**
shot-sunk = { $shooter } fires at **{ $cell }** and sinks the **{ $ship }**!
last-ship = Last ship!
own-shot-miss = You fire at **{ $cell }**: miss.
own-shot-hit = You fire at **{ $cell }**: **hit!**
own-shot-sunk = You fire at **{ $cell }** and sink the **{ $ship }**!
target-title = { $shooter }'s shots at { $opponent }
own-target-title = **Your shots** at { $opponent }
afloat = Afloat: { $ships }
afloat-of = { $owner }'s ships afloat: { $ships }
sunk = Sunk: { $ships }
lead-bar = { $host } { $chance }% { $bar } { $other }% { $guest }
watchers = 👀 { $count } watching
streak-hits = { $shooter } hits { $cells }.
streak-sunk = { $cell } (sinking the { $ship })
wreck-unlocated = The sunk { $ship } fits those hits in more than one way, so only its sure cells show as sunk.
salvo = { $shooter } fires a salvo: { salvo-hits }
own-salvo = You fire a salvo: { salvo-hits }
salvo-hits = { $hits ->
    [0] no hits.
    [one] **1 hit!**
   *[other] **{ $hits } hits!**
}
salvo-miss = { $cells }: miss
salvo-hit = **{ $cells }**: { $ship } hit
salvo-sunk = **{ $cells }**: { $ship } **sunk!**
ship-hits = { $ship } { $hits }/{ $length }: { $cells }
ship-hits-sunk = { $ship } { $hits }/{ $length }: { $cells } (sunk)
class-hits = Hits on a { $ship }: { $cells }
# In Salvo, this is the $shots of the lines about whose turn it is. In Classic that is empty.
shots-due = { ", " }with { $count ->
    [one] 1 shot
   *[other] { $count } shots
}
your-turn = { $player }, your turn{ $shots }.
your-turn-dm = **Your turn{ $shots }.** Press **Fire**, or type { $count ->
    [one] a cell
   *[other] them
}, like `{ $example }`.
their-turn = { $player }'s turn{ $shots }.
over-to = Over to { $player }{ $shots }.
again = { $player } fires again.
damage = Your ships: { $ships }
damage-none = Your ships are unharmed.
ship-damaged = { $ship } hit { $hits }/{ $length }
ship-sunk = { $ship } sunk

## The console

console-turn = **Your turn{ $shots }.**
console-again = **Fire again!**
console-race = **Fire on!**
race-run = 🏁 **You sank the fleet in { $shots } shots.** The race now waits for { $opponent }.
console-tap = Tap a row, then a column.
console-tap-or-type = Tap a row and a column, or type, like `{ $example }`.
aim-so-far = **Aim { $count } more.** Not fired yet: **{ $cells }**
aim-ready = Press **Fire salvo** for **{ $cells }**. A second tap takes one back.
aim-or-type-dm = Typing starts over, so give every shot, like `{ $example }`
aim-or-type-channel = Typing starts over, so give every shot, like `/fire { $example }`
aim-outdated = That was for an earlier turn, so nothing was fired.
brief-your-turn = 🎯 **Your turn:** { $label }
brief-their-turn = Your opponent's turn: { $label }
went-on = Match #{ $number } went on { $place }.

## Boards in each style

window = Showing { $from } to { $to }. Look elsewhere with `/board area:{ $example }`
whole-board = { $title }: the whole board
pair-beside =
    Left: { $first }
    Right: { $second }
pair-below =
    Top: { $first }
    Below: { $second }
no-shots = No shots yet.
size-in-words = { $size } by { $size }, from A1 to { $last }.
row-in-words = Row { $letter }: { $parts }.
row-hit = hit { $numbers }
row-sunk = sunk { $numbers }
row-empty = empty { $numbers }
row-miss = miss { $numbers }
row-untried = untried { $numbers }
row-rest-missed = rest missed
row-all-missed = all missed
row-run = { $from } to { $to }
placed-ship = { $ship } { $from } to { $to }.
placed-ship-hit = { $ship } { $from } to { $to }, hit at { $hits }.
placed-ship-sunk = { $ship } { $from } to { $to }, sunk.
placed-one-cell = { $ship } at { $from }.
placed-one-cell-sunk = { $ship } at { $from }, sunk.
alt-grid = A { $size } by { $size } grid with { $misses ->
    [one] 1 miss
   *[other] { $misses } misses
}.
alt-hits = Hits: { $list }.
alt-sunk = Also sunk: { $list }.
alt-latest = Latest: { $list }.
alt-aimed = Aimed at: { $list }.

## Preferences and settings

saved = ✅ Saved.
style-emoji = coloured squares, and a picture too on a big board
style-paper = plain text, with X for a hit and O for a miss
style-image = a picture of both grids
style-words = no grid, but the shots row by row, for a screen reader
style-needs-files = I lack Attach Files in this channel, or the server's uploads are limited, so here I'll use **paper**.
# Each line begins with the name of an option, which is the same in every language. So is $value.
preferences-title = **Your preferences**
preferences-scope = Style and language are for what only you see. To change one, give its option, like `/preferences style:paper`
settings-title = **This server's settings**
choice-style = `style` **{ $value }**: { $about }
choice-language = `language` **{ $value }**: { $name }
choice-language-auto = `language` **auto**: as in Discord, so { $name }
choice-language-challengers = `language` **auto**: that of whoever starts a match or an event
choice-pings-true = `pings` **true**: I ping you when a match needs you
choice-pings-false = `pings` **false**: I never ping you, and the clock still runs
choice-challenges-true = `challenges` **true**: anyone may challenge you
choice-challenges-false = `challenges` **false**: no one can challenge you by name
choice-tidy-true = `tidy` **true**: only the latest grids stay
choice-tidy-false = `tidy` **false**: every turn keeps its grid
choice-daily = `daily` { $channel }: one post when the day turns. If none comes, `/status` says why
choice-daily-off = `daily` **off**: name a channel to get each day's results there
choice-daily-hour = `daily-hour` **{ $hour }**: the day turns at { $hour }:00 UTC. A new hour applies after the next turn
choice-clock = `clock` **{ $value }**: { $time } a turn
choice-streak-in-salvo = `streak`: not in Salvo
choice-champion = `champion` { $role }: passes to the winner of each event of yours
choice-champion-off = `champion` **off**: a role for the latest winner
choice-hosts = `hosts` { $role }: they run events, as managers do
choice-hosts-off = `hosts` **off**: only managers start a weekly event
settings-lacks-threads = To open threads here, I need **Create Public Threads**, **Send Messages in Threads** and **Read Message History**.
welcome =
    ### ⚓ Battleship is here
    Sink a fleet with a few taps. A manager can press **Set up** for a weekly tournament that runs itself.
weekly-plan =
    ### A weekly knockout in this channel
    Choose its day and its hour, in { $zone } time. The first would be on { $first }.
weekly-plan-more = For a name, a role to call or other rules, use `/tournament create`.
role-of-the-champion = the champion's role
role-not-passed = ⚠️ I couldn't pass the champion's role on. The result stands. { $why } Then choose it again in `/settings`, and I'll catch up.
role-gone = That role no longer exists. Choose another.
role-managed = Discord or an app manages { $role }, so no one can give it. Choose a plain role.
role-powerful = No game may win the powers of a moderator or a host, which { $role } would carry. Choose a role that has none, in the server or in any channel.
role-setter-may-not = Whoever chooses { $role } needs **Manage Roles**, as they would to give it by hand. Ask someone who has that.
role-above-setter = Whoever chooses { $role } needs a higher role of their own. Move it down in Server Settings > Roles, or ask someone above it.
role-bot-may-not = To give { $role }, I need **Manage Roles**. Give it to my role, or [allow it here]({ $link }).
role-above-bot = I can give only a role below my own. In Server Settings > Roles, drag mine above { $role }.
role-refused = Discord refused. See that I have **Manage Roles**, and that my role is above { $role }.
role-unread = I couldn't read this server's roles just now. Try again in a minute.
role-pings-everyone = I never ping a whole server. Choose a role for those who want to be called.
role-may-not-ping = You can't mention { $role } here, so I won't for you. Choose a role that anyone may mention, or leave out `ping`.
role-bot-may-not-ping = I can't mention { $role } here. In that role's settings, allow anyone to mention it.

## Records and ratings. A rating that is still provisional arrives with a ? after it.

stats-title = 📊 { $player } in this server
stats-title-elsewhere = 📊 { $player } outside servers
stats-rating = Rating **{ $rating }** · rank { $rank } of { $players }
stats-rating-unranked = Rating **{ $rating }** · not on the leaderboard
stats-titles = 🏆 Tournaments won: { $count }
stats-unrated-season = No rated match yet this season.
stats-unrated = No rated match yet.
stats-no-matches = No finished match against a person yet. `/challenge` starts one.
stats-no-matches-elsewhere = No finished match against a person outside a server.
stats-score = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}, { $losses ->
    [one] 1 loss
   *[other] { $losses } losses
}
stats-streak = Winning streak: { $streak } (best: { $best })
stats-accuracy = Accuracy: { $percent }%
stats-fewest = Fewest shots to win on 10×10: { $shots }
stats-fewest-in = Fewest shots to win, { $preset }: { $shots }
stats-rivalry = You against { $player }: { $score }
stats-computer = **Against the computer**
stats-level = { $level }: { $score }
stats-level-best = { $level }: { $score }, best { $shots } shots
stats-level-best-in = best { $shots } shots in { $preset }
stats-elsewhere = Each server keeps its own records and ratings. Use `/stats` in one to see those.
stats-chart-alt = A chart of the rating over time, from { $first } to { $last }. Its peak is { $peak }.
stats-chart = Rating since { $when }. Peak: { $peak }.
provisional = ? marks a provisional rating. It settles with more matches, and ranks below settled ones.
leaderboard-title = 🏆 **Leaderboard** · page { $page } of { $pages }
leaderboard-entry = { $player } · **{ $rating }** · { $wins }–{ $losses }
leaderboard-own = Your rank is **{ $rank }** of { $players }, with a rating of **{ $rating }**
leaderboard-not-ranked = Finish a rated match to get a rank. Start one with `/challenge`.
leaderboard-empty = No one here has a rating yet. Finish a rated match to be the first: `/challenge`.
leaderboard-new-season = Season { $season } has no ratings yet. Finish a rated match to be the first: `/challenge`. The last table is at `/leaderboard season:{ $last }`.
leaderboard-banned = A moderator has taken you off the leaderboard.
page-of = Page { $page } of { $pages }

## Seasons

season-current = Season { $season }
season-ended-on = Season { $season }, which ended on { $when }
season-ask = ⚠️ **End season { $season }?** This can't be undone. Everyone's rating starts afresh, and their records stay. I'll keep the table, and post its podium here:
season-kept = Nothing changed, and the season goes on.
season-over = 🏁 **Season { $season } is over!**
season-afresh = Ratings start afresh. The whole table is at `/leaderboard season:{ $season }`.

## Tournaments

tournament-knockout = ### 🏆 Knockout tournament
tournament-arena = ### 🏆 Arena tournament
tournament-about-knockout = One loss puts you out. The best rated players get any byes.
tournament-about-arena = It lasts { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
}, and you can join or leave at any time. A win is 2 points, or 4 after two wins running (🔥).
tournament-seeds = The numbers are seeds, by rating.
tournament-sections = Press **Standings** for your part of the bracket.
tournament-way = **Your way to the final**
tournament-bye = a bye
tournament-either = { $one } or { $other }
tournament-one-of = one of { $count } players
tournament-starts-at = Press **Join** to play. It starts { $when }.
tournament-starts-by-creator = Press **Join** to play. It starts when { $creator } presses **Start**.
tournament-starts-by-moderator = Press **Join** to play. It starts when a moderator presses **Start**.
tournament-joined = Players: **{ $count }** of { $most }
tournament-ends-at = It ends { $when }. Players in: **{ $count }**
tournament-left-in = Players still in: **{ $count }**
tournament-won-by = It's over. Champion: { $player }
tournament-no-champion = The tournament is over, with no champion: of those who were left, no one won a battle.
tournament-cancelled = 🛑 It was cancelled.
tournament-lapsed = ⌛ It never started. Open another with `/tournament create`.
tournament-week-lapsed = ⌛ Too few had joined, so it wasn't held.
tournament-weekly = 🔁 Every week. Those who join are reminded ten minutes before.
tournament-unnamed = The tournament
tournament-reminder = ⏰ **{ $name }** starts { $when }.
tournament-ask-cancel = This tournament is held every week. Cancel only this week's, or end the series for good?
tournament-week-cancelled-by = 🛑 { $player } cancelled this week's tournament. Next week's goes ahead.
tournament-series-lapsed = ⌛ Too few joined for { $count } weeks in a row, so the weekly tournament has ended. Start another with `/tournament create`.
tournament-in-utc = I read that time in UTC, as this server has no time zone yet. If it's not the one you meant, use `/tournament cancel`, and have a manager choose a zone in `/settings`.
time-days =
    Monday, Mondays, Mon
    Tuesday, Tuesdays, Tue, Tues
    Wednesday, Wednesdays, Wed, Weds
    Thursday, Thursdays, Thu, Thur, Thurs
    Friday, Fridays, Fri
    Saturday, Saturdays, Sat
    Sunday, Sundays, Sun
time-today = today
time-tomorrow = tomorrow
time-morning = am, a.m., in the morning
time-evening = pm, p.m., in the afternoon, in the evening
time-hour = h, o'clock
time-fillers = at, on, every
# A round, by how many places it has.
tournament-round = { $places ->
    [2] Final
    [4] Semi-final
    [8] Quarter-final
   *[other] Round of { $places }
}
# These four follow a player's name in the standings, and must be short.
tournament-in-match = match #{ $number }
tournament-waiting = waiting
tournament-has-left = left
tournament-out = out: { $round }
tournament-seeded = { $player } (seed { $seed })
tournament-points = { $points } points
tournament-bracket-alt = The bracket, with each player's name and seed. The list above says how far each has come.
tournament-champion = ### 🏆 { $player } wins the tournament!
tournament-no-title = It earns no title: that takes { $count } people who have played a battle.
tournament-you-joined = ✅ You're in. I'll ping you in a thread when your match starts, and you then have { $time } to be ready.
tournament-you-joined-no-pings = ✅ You're in, but you have turned pings off, so I can't call you. Use `/preferences pings:true`, or watch this channel: once your match starts, you have { $time } to be ready.
tournament-you-joined-dms = ✅ You're in. I'll DM you when your match starts, and you then have { $time } to be ready.
tournament-you-left = You've left the tournament.
tournament-you-left-playing = You've left the tournament. Finish the match that you're in: it still counts.
tournament-ask-leave = Leave the knockout? It has begun, so you can't come back.
tournament-stayed = Nothing changed.
tournament-you-started = ✅ It has started. I'm calling the players to their matches.
tournament-removed = { $player } is out of this tournament, and can't join it again. If they were playing, that match is called off.
tournament-cancelled-by = 🛑 { $player } cancelled the tournament.
tournament-announce-cancelled = 🛑 The tournament is cancelled.
tournament-announce-stopped = 🛑 The tournament is cancelled, with no champion. Matches that have begun are played out, and are still rated.
crew-intro = ⚓ This channel is one crew. Press **Vote**: the cell with most votes is fired.
crew-name = The crew
crew-title = **Crew against the { $level }** · ships { $ours }–{ $theirs }
crew-own-fleet = **Our fleet** · damage { $hits }/{ $cells }
crew-fleet = Our fleet
crew-their-fleet = The { $level }'s fleet
crew-closes = Round { $round } closes { $when }.
crew-waits = Round { $round } lasts { $time } from its first vote.
crew-tap = Tap a row, then a column, to vote.
crew-voted = 🗳️ Your vote: **{ $cell }**. Tap to change it.
crew-going-on = This channel already has this game going.
crew-sunk = Sunk: { $ships }
crew-called-by = { $ship }, called by { $player }
crew-won = 🏆 The crew wins, sinking the { $level }'s whole fleet in { $shots } shots!
crew-lost = 🌊 The { $level } wins, sinking the crew's whole fleet in { $shots } shots.
crew-stopped = 🛑 The game was ended, with no winner.
crew-lapsed = ⌛ No one voted for a long time, so the game is over.
crew-took-part =
    { $count ->
        [one] One person took part.
       *[other] { $count } people took part.
    }
crew-best = 🎯 Votes that hit: { $voters }
crew-record = This server against the { $level }: { $wins } won, { $losses } lost.
crew-ask-end = End this game for everyone? It will have no winner.
crew-you-ended = You ended the game.
crew-goes-on = The game goes on.

## /mod

history-title = 🔎 { $player }'s rated matches in this server: **{ $count }**
history-banned = They are banned here. `/mod unban` undoes that.
history-opponents = Met most: { $list }
history-won = **#{ $number }** beat { $opponent } · { $change } · { $when }
history-lost = **#{ $number }** lost to { $opponent } · { $change } · { $when }
history-void = void
history-early = early forfeit
history-how = To take a result back, give its number, like `/mod void match:{ $number }`
void-done = ✅ Match #{ $number } is void. Its points and tallies are taken back, and later matches stand.
void-rating = { $player } is rated **{ $rating }**
void-no-rating = { $player } has no rating now.
void-earlier-season = It was played in an earlier season, so no rating changed. That season's table stays as it ended.
ban-done = ✅ { $player } is off the leaderboard, and out of this server's rated matches, tournaments and daily results. Their past matches stand: see `/mod history`.
ban-already = { $player } is banned already, so nothing changed. `/mod unban` undoes it.
unban-done = ✅ { $player } is no longer banned, and any rating that they had is back on the leaderboard.
unban-already = { $player } isn't banned, so nothing changed. `/mod history` shows where they stand.

## The daily board

daily-intro = ⚓ One hidden fleet a day, the same for everyone here. Sink it in as few shots as you can. You get one try.
daily-title = **Daily #{ $number }** · this server · shots: { $shots }
daily-title-dms = **Daily #{ $number }** · the board for DMs · shots: { $shots }
daily-begun = ↪️ You have begun a server's board, which has another fleet. To go on with that one, use `/daily` in { $channel }.
daily-until = It counts if you finish before the day turns, { $when }.
daily-late = That day is over, so this doesn't count. `/daily` opens today's board.
daily-sunk = 🏆 You sank the fleet in **{ $shots } shots**.
daily-par = Par, the Admiral's average: { $par }.
daily-standing = Rank so far: **{ $rank }** of { $players } · Streak: 🔥{ $streak }
daily-incomplete = I couldn't work all of that out just now. Use `/daily` again in a minute.
daily-next = The next fleet comes { $when }.
daily-table = **Daily #{ $number }** in this server
daily-share = Daily #{ $number } · { $shots } shots
daily-share-par = par { $par }
daily-post-fleet = **Daily #{ $number }** is over. This was its fleet:
daily-post-entry = { $shots } shots: { $players }
daily-post-others = And { $count } more.
daily-post-nobody = No one sank it.
daily-post-streak = 🔥 This server's streak: { $streak ->
    [one] 1 day
   *[other] { $streak } days
}
daily-post-invite = Today's fleet is hidden. Press **Play**, or use `/daily`.
daily-probe = Checking that I can post the daily board here.
stats-daily = **Daily** · days played: { $days } · average: { $average } shots · streak: { $streak } (best: { $best })

## Privacy

privacy =
    ### What I store about you
    - Your Discord id, and your display name in each match.
    - Your matches: where and when, the fleets and the shots.
    - Your records and ratings, your preferences and language, and the matches that you are watching.
    - Your shots at the daily board for a week, with your display name, and your daily record.
    - The tournaments that you created or joined, your place in past seasons, and any server's ban on you.
    - The servers whose open challenges you asked to be told of.
    - The champion's roles that you chose, won or hold.
    - While a crew game lasts, your name, vote and credits in it, and whether you started it.
    I keep no message text. A server's data goes 30 days after I'm removed from it.
    Press **Export** to get all of yours as a file. **Delete** asks first, and then erases it.
privacy-policy = The whole policy: { $link }
privacy-export = This is all that I store about you. It includes your own live fleets, so don't share it while you play.
privacy-export-part = File { $part } of { $parts }
privacy-export-alt = Your stored data, as JSON.
privacy-ask =
    ⚠️ **Delete all of your data?** This can't be undone.
    Your ratings, records and preferences go, in every server. Your opponents keep their own, with your name taken out, and I take it out of my threads' titles. Only this stays:
    - Messages that are already in Discord.
    - If you have fired at today's daily board, a mark of that stays until the day turns, so that you get no second try.
    - A tournament that is not over keeps your id until it ends, so that you can't join it as someone new, unless you had only signed up.
    - A server's ban on you, until it is lifted or that server's data goes.
    - The operator's backups and logs, for as long as they keep those.
privacy-ask-live = { $count ->
    [one] Your match or challenge that is going on ends first, as if you had resigned.
   *[other] Your { $count } matches and challenges that are going on end first, as if you had resigned.
}
privacy-erased = ✅ Your data is deleted. If you play again, you start afresh.
privacy-kept = Nothing was deleted.

## Lists of matches

matches-own = **Your matches**
matches-here = **Going on here**
matches-watched = **Watching**
matches-recent = **Finished**
matches-none = No matches yet. Start one with `/challenge`.
matches-more = And { $count } more. A command's `match` option can search for them.
matches-unread = I couldn't look up finished matches just now. Try again in a minute.
entry-challenge = #{ $number }, { $mode }, your challenge
entry-challenge-to = #{ $number }, { $mode }, your challenge to { $guest }
entry-own = #{ $number } vs { $opponent }, { $mode }, { $status }
entry-other = #{ $number } { $host } vs { $guest }, { $mode }, { $status }
entry-live = { $entry }, { $place }
entry-due = { $entry }, { $place }. Deadline: { $when }
status-your-fleet = hide your fleet
status-placing = hiding fleets
status-your-turn = your turn
status-their-turn = their turn
status-turn = { $player }'s turn
status-you-won = you won
status-you-lost = you lost
status-won = { $player } won
status-called-off = called off

## Spectators and replays

watch-sending = 👀 I'm sending match #{ $number } to your DMs, where one message will stay up to date.
watch-already = 👀 You're already watching match #{ $number } in your DMs.
watch-stopped = You've stopped watching match #{ $number }.
watch-placing = They're still hiding their fleets.
watch-dms-closed = I couldn't DM you, so press **Refresh** for the latest.
watch-full = No more people can follow this match by DM, so press **Refresh** for the latest.
watch-title = { $shooter }'s shots
watch-side = { $player }: { $shots ->
    [0] no shots yet
   *[other] { $hits } of { $shots } hit ({ $percent }%)
} · { $afloat }
watch-afloat = { $count ->
    [one] 1 ship afloat
   *[other] { $count } ships afloat
}
replay-failed = I couldn't send the animation. Press **Replay** to try again.
replay-follows = This is its record, and the animation follows.
replay-busy = I'm drawing too many animations just now. Ask again in a minute.
replay-no-files = The animation and the record need Attach Files. I lack that here, or the server's uploads are limited.
replay-record = The rules, fleets, shots and result of match #{ $number }, as plain text.
shared-by = Shared by { $player }
share-failed = I couldn't post that here. Open it again and press **Share**, here or in another channel.
replay-alt = An animation of { $host }'s and { $guest }'s fleets over { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}. The Step through button tells each turn in words.
replay-turn = { $turn ->
    [0] **Before the first shot**
   *[other] **Turn { $turn } of { $turns }**
} · match #{ $number }

## Hints and reviews

hint-best = 💡 Likeliest to hit: { $cells }
hint-cell = **{ $cell }** ({ $percent }%)
hint-no-record = With hints, a win won't count in your record. A loss will.
hint-ask = Take a hint in match #{ $number }? After one, a win won't count in your record. A loss will.
heat-legend = The brighter a cell, the likelier a hit. Numbers, where they fit, are per cent.
heat-legend-paper = `+` named above · `9` likeliest · `1` unlikely · `.` no ship fits · `-` miss · `X` hit
heat-alt = A heat map.
review-coming = 🔎 I'm going through every shot. The review will show here in a moment.
review-failed = I couldn't make that review. Press **Review** to try again.
review-verdict = { $player } { $aim }, and { $luck }.
review-too-few = { $player } fired too few shots to judge.
review-no-shots = { $player } never fired.
review-aim-superb = aimed superbly
review-aim-good = aimed well
review-aim-fair = aimed fairly well
review-aim-loose = aimed loosely
review-luck-great = was very lucky
review-luck-good = was lucky
review-luck-even = had ordinary luck
review-luck-bad = was unlucky
review-luck-awful = was very unlucky
review-aim = Aim: { $percent }% of the best chances on offer
review-luck = Luck: { $hits ->
    [one] 1 hit
   *[other] { $hits } hits
}, against { $expected } expected
review-chart = Hits by shots fired: { $host } in thick gold, { $guest } in thin white. Dots are the hits expected.
review-chart-alt = A chart of hits by shots fired. Gold: { $host }. White: { $guest }.
review-race = { $player }'s hits: { $race }
review-mark = { $hits } by shot { $shots }
review-best = 🎯 { $player }'s best was shot { $number }, at **{ $cell }**.
review-worst = 🌊 { $player }'s worst was shot { $number }, at **{ $cell }**.
review-hit = Its chance was { $percent }%, and it hit.
review-missed = Its chance was { $percent }%, and it missed.
review-likeliest = The likeliest cell was **{ $cell }**, at { $percent }%.
review-none-better = No cell was likelier.

## Reminders, and DMs that did not arrive

remind-placing = ⏳ { $player }, your fleet isn't ready yet.
remind-turn = ⏳ { $player }, it's still your turn.
time-given = ⏳ You gave { $opponent } more time.
pause-request = ⏸️ { $player }, { $asker } asked for a pause. Press **Accept** to play the rest of the match on the daily clock.
pause-asked = ⏸️ { $asker } asks for a pause. **Accept** plays the rest on the daily clock.
pause-agreed = ⏸️ Match #{ $number } is paused: from now on, each turn may take { $time }.
pause-declined = You declined the pause, so the clock runs on.
pause-was-accepted = ⏸️ { $player }, { $opponent } accepted your pause: each turn may now take { $time }.
pause-was-declined = ⏸️ { $player }, { $opponent } declined your pause, so the clock runs on.
pause-lapsed = ⏸️ No pause: { $opponent } fired instead, so the clock runs on.
undelivered-panel = { $player }, I couldn't DM you. Press **Place privately** instead.
undelivered-turn = { $player }, I couldn't DM you. It's your turn: press **Fire**, or use `/fire { $example }`
undelivered-ending = { $player }, I couldn't DM you. Your match is over.

## When the store is slow, or a channel takes no posts

still-working = ⏳ I'm still working on that. It will show here.
still-saving = ⏳ I'm still saving, so I can't say yet whether that counted. I'll tell you here. If I haven't in a minute, check `/board`.
saved-after-all = ✅ That counted.
fallback-no-file = -# ⚠️ Discord refuses files from me here, so this has none.
fallback-automod = -# ⚠️ This server's AutoMod blocked this answer, so only you see it. A moderator can see which word it was.
fallback-text-only = -# ⚠️ Discord rejected this answer, so this is just its text.
fallback-notice = ⚠️ Discord wouldn't show my answer. If that was a move, it may have counted: `/board` shows where you stand.
trouble-no-view = I can't post in { $channel }: a moderator must give me **View Channel** and **Send Messages** there.
trouble-no-send = I can't post in { $channel }: a moderator must give me **Send Messages** there.
trouble-no-send-in-threads = I can't post in { $channel }: a moderator must give me **Send Messages in Threads** there.
trouble-no-connect = I can't post in { $channel }: a moderator must give me **Connect** there.
trouble-not-in-thread = I can't post in { $channel }, a private thread that I'm not in: mention me there to add me.
trouble-timed-out = I can't post in { $channel }: a moderator has timed me out, and can lift that.
trouble-locked = I can't post in { $channel }, which is locked.
trouble-deleted = The match's channel was deleted.
trouble-other = Discord refuses my posts in { $channel }. Whoever manages the server can see why with `/status`.
trouble-in-dm = ⚠️ { $why } You can play on here.
trouble-in-channel = ⚠️ { $why } Until then, what I can't post here goes by DM.
trouble-challenge = ⚠️ { $why } So no one has seen your challenge. Make one in another channel with `/challenge`.

## /status

status-title = ### Battleship { $version }
status-clocks-running = ⏱️ Clocks are running.
status-clocks-store = ⏸️ Clocks are stopped, as I can't save moves. Tell whoever runs me.
status-clocks-discord = ⏸️ Clocks are stopped until my connection to Discord is whole again.
status-clocks-replica = ⏸️ Clocks are stopped, as a part of me is down. If that lasts, tell whoever runs me.
status-permissions = **My permissions in { $channel }**
status-lacks = ❌ **{ $name }**: { $effect }
status-how = To give me one, open Edit Channel, then Permissions.
status-no-member = ⚠️ I'm not a member of this server, so I can only answer, and can post nothing by myself. To add me: { $link }
status-no-failures = **Nothing has failed** in this server in the last day, or since I started.
status-failures = **What has lately failed in this server**, in Discord's words
status-failure = - { $when } in { $channel }: { $words }
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-threads = Create Public Threads
permission-history = Read Message History
permission-files = Attach Files
permission-embeds = Embed Links
without-view = I can only answer, and the rest goes by DM.
without-send = calls and results go by DM.
without-send-in-threads = I can't post in a match's thread.
without-threads = a match that needs a thread goes by DM.
without-history = I can't open a thread.
without-files = pictures are text, and replays have no animation.
without-embeds = a console's news is above its picture, not below.

## Endings

resign-ask = Resign match #{ $number }? { $opponent } will win.
resign-ask-early = Leave match #{ $number }? No shot has been fired, so no one loses.
resign-ask-forfeit = Forfeit match #{ $number }? It's unrated, but { $opponent } wins it, and you leave the tournament.
resign-confirm = Press **Resign** to confirm.
resign-outdated = The match has moved on since I asked, so nothing changed.
resign-done = You resigned match #{ $number }.
resign-done-early = You left match #{ $number }.
resign-dropped = Good. The match goes on.
end-rating = { $player }'s rating: { $before } → **{ $after }** ({ $change })
end-provisional = Ratings start at 1500, and move a lot in the first matches.
end-no-gain = Repeated early forfeits earn no points.
end-ceiling = Above { $points }, only a win over a settled rating earns points.
end-excused = Unrated: the same absence has already cost a rated match.
end-banned = Unrated: one of the players can't play rated matches in this server.
end-void = Void: a moderator has taken this result back.
end-hinted = Played with hints: a win doesn't count, and a loss does.
abort-done = You ended match #{ $number }.
result-label = Match #{ $number }, { $place }
end-sunk = 🏆 { $winner } wins, sinking { $loser }'s whole fleet in { $shots } shots!
story-best = 🌟 That's a new best score for { $winner }.
story-close = 😮 { $loser } was { $count ->
    [one] one hit
   *[other] { $count } hits
} from winning.
story-comeback = 🔥 A comeback: { $winner } was { $count } hits behind.
story-afloat = ⚓ { $winner } finished with { $count ->
    [one] one ship
   *[other] { $count } ships
} afloat.
end-resigned = 🏆 { $winner } wins: { $loser } resigned.
end-out-of-time = 🏆 { $winner } wins: { $loser } ran out of time.
end-withdrawn = 🏳️ { $leaver } left before the first shot, so the match with { $other } is off. No one wins.
end-no-show = ⌛ { $late } ran out of time before the first shot, so the match with { $other } is off. No one wins.
end-no-show-both = ⌛ Neither { $host } nor { $guest } was ready in time, so the match is off. No one wins.
end-forfeit = 🏳️ { $winner } wins by forfeit, unrated. { $loser } never fired, and leaves the tournament.
end-forfeit-both = ⌛ Neither { $host } nor { $guest } was ready in time, so both leave the tournament.
end-aborted-paired = 🛑 The match between { $host } and { $guest } was called off. If both are still in the tournament, they play it again.
end-removed = 🛑 A moderator has removed { $leaver } from the tournament, so the match with { $other } is called off, unrated.
end-removed-by-ban = 🛑 A moderator has taken { $leaver } out of this server's tournaments, so the match with { $other } is called off, unrated.
end-aborted = 🛑 A moderator called off the match between { $host } and { $guest }. No one wins.
end-bot-removed = 🛑 I was removed from the server, so the match between { $host } and { $guest } is off. No one wins.
revealed-title = { $player }'s fleet
paper-legend = `S` ship · `X` hit · `#` sunk · `O` miss
paper-legend-empty = { paper-legend } · `-` empty

## Help and hints

help-start =
    ### Battleship
    Sink all of your opponent's ships before they sink yours.
    1. **Challenge.** In a server, use `/challenge` to name an opponent. **Play someone** lets anyone accept.
    2. **Hide your fleet.** I deal you one by DM. Press **Ready**, or move ships first.
    3. **Take turns.** Press **Fire**, use `/fire B4`, or type `B4` in our DM. The letter is the row.
    -# `/challenge mode:race` is Classic for two who are not online together. Hide your fleet at once, and later fire all your shots in one go. Fewer shots win, and a tie goes to the coin toss.
help-rules =
    ### Classic rules
    One shot a turn, hit or miss. Ships lie across or down, and may touch. A hit doesn't say which ship it struck, but a sinking does. Run out of time and you lose.
    Carrier 5 · Battleship 4 · Cruiser 3 · Submarine 3 · Destroyer 2
    ### Salvo
    Each turn, fire one shot for each of your own ships afloat, all at once: `/fire A1 B2 C3 D4 E5`. Every hit names its ship.
    ### Grids
    🟦 water · 🚢 your ship
    ⚪ miss · 🔴 hit · 💀 sunk
    💦 and 💥 mark the latest shots, and 🔹 is known to be empty.
help-options =
    ### The computer
    `/solo` plays a `cadet`, `captain` or `admiral`. It is told only the answers to its shots, so it can't peek at your fleet. **Hint** shows the likeliest cells, but then a win does not count.
    ### Options for a challenge
    `where` puts it in a thread or in DMs. `size` is 6 to 26. `touching:false` keeps ships apart. `streak:true` gives another shot after a hit, in Classic.
    `preset` picks the fleet: `quick` is three ships on 7×7. `sea-battle` and `german` are ten that may not touch, and a hit fires again.
help-commands =
    ### More
    `/daily` is one hidden fleet a day, the same for everyone in a server.
    `/tournament create` opens a tournament. `/crew` is a whole channel against me.
    `/board` shows the grids, and `/preferences` changes how they look. `/place` moves your ships before the battle, and `/resign` gives up.
    `/matches` lists your matches, `/watch` follows someone else's, and `/replay` shows a finished one, with a **Review** of luck and skill.
    `/stats` and `/leaderboard` show records and ratings. `/privacy` says what I store.
help-support = To report a problem: { $link }
which-match = Which match is that for?
which-match-for = Which match is **{ $cells }** for?
which-waiting = Match #{ $number }, { $place }: **waiting for you**
which-other = Match #{ $number }, { $place }

## Refusals. Each says what was wrong and what to do instead.

refuse-too-fast = That's too many actions in one minute. Wait a few seconds and try again.
refuse-busy = I'm too busy to take that just now, so it didn't count. Try again in a few seconds.
refuse-undecoded = I couldn't read that as Discord sent it, so it didn't count. Try again, and if this goes on, tell whoever runs me.
refuse-no-challenges = { $player } isn't taking challenges. Use `/challenge` alone, to let anyone accept.
refuse-opponent-gone = Your opponent is no longer here. Start a new match with `/challenge`.
refuse-no-leaderboard = Each server has its own leaderboard. Use `/leaderboard` in one, or `/stats` here.
refuse-bot-stats = Bots have no record. Name a person, or use `/stats` alone to see how you do against me.
refuse-records-unread = I couldn't look that up just now. Try again in a minute.
refuse-export-no-files = I can't send your data here: I lack Attach Files, or the server's uploads are limited. Use `/privacy` in my DM.
refuse-erase-unfinished = I couldn't finish deleting your data, so some of it is still stored. Try again with `/privacy` in a minute.
refuse-unknown = I don't know that command or button. See `/help` for what I can do.
refuse-needs-server = Challenges are made in a server. Use `/challenge` in a channel that I'm in, or play me here with `/solo`.
refuse-only-here = I'm not a member here, so I can't open a thread or send DMs. Leave out `where` to play right here.
refuse-play-it-there = I can't post where that match began, so it has to be played there. Go back to that chat and use its buttons.
refuse-replies-hidden = This server hides what your own apps say, so no one would see your moves. Ask a moderator to add me, or play in a DM with your friend.
refuse-only-away = This channel has no match of its own, but some began here. Pick one with the `match` option, or see `/matches`.
refuse-not-from-dm = Matches are watched from their own channel. Go there and press **Watch**.
refuse-no-such-match = I can't find that match from here. `/matches` lists yours, and those that began in this channel.
refuse-abort-elsewhere = A match is called off from its own channel, or the one where it began. To leave your own, use `/resign`.
refuse-own-match = You're playing in that match. See your grids with `/board`.
refuse-own-battle = You can't call off your own battle. Ask another moderator, or resign.
refuse-not-watching = You aren't watching a match. To leave one that you're playing, type `resign`.
refuse-unread = I couldn't look that match up just now. Try again in a minute.
refuse-jobs-busy = I'm working too many things out just now. Press that again in a minute.
refuse-still-working = I'm still working on what you asked before. Try again once that has arrived.
refuse-not-a-member = You're no longer in that server, so you can't play there. Start a match in another, or use `/solo` here.
refuse-rematch-begun = Your rematch has already begun, as match #{ $number }. Find it with `/matches`.
refuse-no-hints = Hints are only for matches against the computer. Start one with `/solo`.
refuse-not-waiting = The match is waiting for you, so only your opponent can give time. For a long break, use **Pause**, under **More**.
refuse-most-time = { $opponent } already has a day in hand, which is the most. You can give more later.
refuse-already-daily = That match is already on the daily clock, so take your break. `/matches` shows its deadline.
refuse-pause-asked = A pause has been asked for already, and that's once a turn at most. The clock runs until one is accepted.
refuse-no-pause-asked = That request is no longer open. To ask for a pause, use **Pause**, under **More**.
refuse-own-pause = That's your own request. Wait for { $opponent } to answer it.
refuse-not-finished = That match isn't over, so it has no replay or review yet. Until then, use `/board`.
refuse-nothing-finished = There's no finished match to replay yet. Start one with `/challenge`.
refuse-nothing-to-replay = No shot was fired in that match, so there's nothing to replay or review. Pick another with the `match` option.
refuse-already-shared = That has been shared here already. To share it elsewhere, use `/replay` there.
refuse-cannot-share = Only its players can share a match, in a channel where others see my answers. Use `/replay` in one.
refuse-no-daily = That daily board isn't open for you here. `/daily` opens today's.
refuse-daily-finished = You've already sunk that fleet, and there is one try a day. `/daily` shows where you stand.
refuse-daily-erased = You played today before you deleted your data, and there is one try a day. Use `/daily` when the next fleet comes, { $when }.
refuse-daily-one-shot = The daily board takes one shot at a time, so nothing was fired. Name one cell, like `{ $shot }`.
refuse-not-in-daily = The daily board has no hints, no clock and no giving up. Fire at a cell, or just leave it: `/daily` brings it back.
refuse-fire-is-for-matches = `/fire` is for matches, and you have none going. To fire at the daily board, type just the cell, or use `/daily target:B7`.
refuse-cannot-share-daily = Only a result that counted can be shared, and only where others see my answers. `/daily` shows today's.
refuse-daily-already-shared = You've shared that here already. To share it in another channel, use `/daily` there.
refuse-daily-channel = { $why } So nothing changed. Name another channel, or try again once I can post.
refuse-daily-banned = A moderator has banned you from this server's daily results. You can still play `/daily` in my DM.
refuse-banned = A moderator has banned you from this server's rated matches. You can still play with `/challenge rated:false`, or `/solo`.
refuse-opponent-banned = That player can't play rated matches in this server. Challenge them with `rated:false`.
refuse-in-tournament = A tournament's match has no pause, no extra time and no rematch. For a match of your own, use `/challenge`.
refuse-tournament-needs-server = Tournaments are run in servers that I'm a member of. Use `/tournament` in one of those, or ask a manager to invite me to yours.
refuse-tournament-channel = { $why } So I can't run a tournament here. Use `/tournament create` in another channel.
refuse-minutes-need-arena = Only an arena lasts a set time. Add `format:arena`, or leave out `minutes`. To set when it begins, use `starts`.
refuse-no-tournament = I can't find a tournament here. Go to its channel, or open one with `/tournament create`.
refuse-tournament-taken = This channel already has a tournament. See it with `/tournament standings`, or use another channel.
refuse-tournament-banned = A moderator has banned you from this server's tournaments. You can still play with `/challenge rated:false`, or `/solo`.
refuse-tournament-too-many = You're in { $limit } tournaments that aren't over, which is the most allowed. Cancel one, or wait for one to end.
refuse-tournament-over = That tournament is over. Open another with `/tournament create`.
refuse-tournament-started = That tournament has already started. Follow it with `/tournament standings`.
refuse-tournament-full = That tournament is full: it takes { $most } players. Try again if someone leaves, or open one in another channel.
refuse-tournament-already-in = You're already in. I'll call you when your match starts.
refuse-tournament-was-removed = You were removed from this tournament, so you can't join it again. Wait for the next, or use `/challenge`.
refuse-tournament-was-erased = You deleted your data while this tournament was going on, so you can't join it. Wait for the next, or use `/challenge`.
refuse-tournament-not-in = You're not in that tournament, so there's nothing to leave. Follow it with `/tournament standings`.
refuse-tournament-they-are-not-in = They aren't in this tournament. See who is with `/tournament standings`.
refuse-tournament-playing = You have a match in it now. To leave, use `/resign` in that match.
refuse-tournament-too-few = A tournament needs at least two players. Wait until more have pressed **Join**.
refuse-tournament-not-creator = Only its creator can do that, or someone with the Manage Messages permission. Ask one of them.
refuse-tournament-not-moderator = Once a tournament has started, that needs the Manage Messages permission. Ask a moderator.
refuse-two-starts = Give `at` or `starts`, not both.
refuse-needs-at = `repeat` and `ping` need a time. Add one, such as `at:Fri 19:00`.
refuse-series-needs-host = Only a manager or one of the server's hosts can start a weekly event. Ask one, or leave out `repeat`.
refuse-unknown-zone = I need a time zone's name. Type a big city near you in the `time-zone` option of `/settings`, and pick it from the list.
refuse-time-unread = I can't read that time. Try `19:00`, `Fri 7pm` or `2027-03-26 19:00`.
refuse-time-no-hour = That has no hour. Add one, as in `Fri 19:00`.
refuse-time-unclear-hour = That could be by day or by night. Use the 24-hour clock, as in `07:00` or `19:00`.
refuse-time-unclear-date = Those numbers can be read in two ways. Write the year first, as in `2027-03-04 19:00`.
refuse-time-impossible = There is no such date or time. Check the numbers.
refuse-time-wrong-day = That date is not on that day. Give only one of them.
refuse-time-skipped = The clocks go forward then, and skip that time. Choose an hour later.
refuse-time-doubled = The clocks go back then, and show that time twice. Choose another hour.
refuse-time-past = That time has passed. Choose one that is to come.
refuse-time-too-far = That is more than a year away. Choose a nearer time.
refuse-crew-needs-server = A crew plays in a server that I'm a member of. Use `/crew` in one of those, or play alone with `/solo`.
refuse-crew-channel = { $why } So I can't keep a game's message up to date here. Use `/crew` in another channel.
refuse-crew-none = This channel has no crew game. Start one with `/crew`, and then vote.
refuse-crew-over = That game is over. Use `/crew` for the next.
refuse-crew-banned = A moderator has banned you from this server's crew games. You can still play with `/solo`.
refuse-crew-round-closed = ⚠️ That round has closed. Vote again.
refuse-crew-not-a-cell = Vote for one cell from A1 to { $last }, like `/crew target:B4`.
refuse-crew-tried = { $cell } has been tried, or is known to be empty. Vote for another cell.
refuse-crew-may-not-end = Only whoever started this game can end it, or someone with the Manage Messages permission. Ask one of them.
refuse-no-such-season = There's no such season: this server is in season { $season }. Give that number or a lower one.
refuse-empty-season = No one has a rating this season, so there's nothing to end. Try again after a rated match.
refuse-season-ended = Season { $season } has been ended already, so nothing changed. Its table is at `/leaderboard season:{ $season }`.
refuse-mod-not-manager = That needs the Manage Server permission. Ask someone who has it.
refuse-mod-bot = Bots play no rated matches. Name a person.
refuse-void-unknown = This server has no match with that number. `/mod history` lists a player's, with their numbers.
refuse-void-not-over = That match isn't over, so it has given nothing yet. To call it off, use `/abort` in its channel.
refuse-void-no-result = That match gave nothing in this server: no one won it, or it was against the computer. `/mod history` lists those that did.
refuse-void-again = That match is void already, so nothing changed. `/mod history` shows which are.
refuse-self = You can't play yourself. Name someone else, or use `/challenge` alone to let anyone accept.
refuse-bot = Other bots can't play. Name a person, or play me with `/solo`.
refuse-not-moderator = Calling a match off needs the Manage Messages permission. To leave your own match, use `/resign`.
refuse-not-manager = A server's settings need the Manage Server permission. For your own, use `/preferences`.
refuse-status-not-manager = My status needs the Manage Server permission. If something is wrong, ask someone who has it to use `/status` here.
refuse-size = Boards run from { $smallest } to { $largest } a side. Give a `size` in that range.
refuse-too-small = Keeping ships apart needs a board of { $size }×{ $size } or more. Raise `size`, or give `touching:true`.
refuse-preset-too-small = The { $preset } fleet needs a board of { $size }×{ $size } or more. Give `size:{ $size }`, or pick another preset.
refuse-preset-touching = In the { $preset } fleet, ships may never touch. Leave out `touching`, or pick another preset.
refuse-streak-in-salvo = Another shot after a hit is for Classic only. Leave out `streak`, or use `mode:classic`.
refuse-not-an-area = The area is one cell from A1 to { $last }, like `/board area:{ $last }`.
refuse-no-match-here = There's no match in this channel. Start one with `/challenge`.
refuse-match-elsewhere = There's no match in this channel. Yours is { $place }: play there, or add `match:{ $number }`.
refuse-match-in-a-chat = There's no match in this channel. Yours is { $place }: play it there.
refuse-no-match = You have no match going. Play me with `/solo`, or use `/challenge` in a server that I'm in.
refuse-forgotten = That match is no longer going. Start a new one with `/challenge`.
refuse-channel-taken = This chat already has a match going, and I can't start another beside it. Wait for it to end, or use `/challenge` somewhere else.
refuse-too-many = You already have { $limit ->
    [one] a match or challenge
   *[other] { $limit } matches and challenges
} going, which is the most allowed. Finish or cancel one first.
refuse-already-challenged = Your challenge is already waiting for an answer. Press **Cancel** on it to make a different one.
refuse-own-challenge = That's your own challenge. Wait for an answer, or press **Cancel**.
refuse-not-invited = That challenge is for someone else. Make your own with `/challenge`.
refuse-nothing-to-decline = That challenge is open to anyone, so there's no need to decline. Just leave it.
refuse-not-challenger = Only the challenger can cancel. If you don't want to play, just leave it.
refuse-not-their-menu = Only the challenger can change the fleet. Ask them to, or make your own challenge with `/challenge`.
refuse-terms-changed = The challenger has changed the rules, so nothing has started. Read the challenge again, and press **Accept** if you still want to play.
refuse-preset-picked = The options that you gave rule that out, so nothing changed. Press **Cancel**, and challenge again. { $why }
refuse-already-accepted = That challenge has already been accepted. Follow the match with `/board`.
refuse-not-accepted = That challenge hasn't been accepted yet. The match begins with **Accept**, on the challenge.
refuse-not-a-player = You're not playing in that match. Watch it with `/board`, or start your own with `/challenge` or `/solo`.
refuse-not-your-rematch = Only its players can ask for a rematch. Start your own match with `/challenge` or `/solo`.
refuse-nothing-to-rematch = A rematch follows a match that is over. Finish yours first, or start one with `/challenge` or `/solo`.
refuse-no-last-fleet = You have no recent battle with these ships, this size and this rule on touching, so nothing changed. Press **Place by hand**, or keep this fleet.
refuse-race-run = You have sunk the whole fleet, so there is nothing to fire at. I'll tell you the result once { $opponent } has played.
refuse-race-needs-people = A race is between two people, in a server that I am in. Leave out `mode:race`, or challenge someone there.
refuse-race-terms = A race is always on the daily clock, and in private. Leave out `clock` and `where`.
refuse-still-placing = The battle hasn't begun. Use `/place` and press **Ready** first.
refuse-opponent-placing = The battle hasn't begun: { $opponent } is still hiding their fleet. I'll say when to fire.
refuse-fleet-locked = The battle has begun, so your ships can't move. See them with `/board`.
refuse-stale = The match has moved on since that button was made. See where it stands with `/board`.
refuse-overtaken = That shot was sent before your turn began, so it didn't count. It's your turn now: fire again.
refuse-late = That reached me after something newer, so it didn't count. Send it again if you still want it.
refuse-store-down = I couldn't save that, so it didn't count and nothing changed. The clocks are stopped until I can: try again in a minute.
refuse-over = That match is over. Start a new one with `/challenge`.
refuse-other-match = If that was for match #{ $number }, { $place }, add `match:{ $number }`.
refuse-challenge-over = That challenge is no longer open. Make a new one with `/challenge`.
refuse-out-of-turn = It's { $opponent }'s turn. I'll tell you when it's yours.
refuse-one-shot = Classic has one shot a turn, and that was { $given }. Name one cell, like `{ $shot }`.
refuse-salvo-count = You have { $due ->
    [one] 1 shot
   *[other] { $due } shots
} this turn, and that was { $given }, so nothing was fired. Try something like `{ $shot }`.
refuse-cell-twice = That names **{ $cell }** twice, so nothing was fired. Give each shot its own cell, like `{ $shot }`.
refuse-tried-miss = You already fired at **{ $cell }**, and missed. { $advice }
refuse-tried-hit = You already fired at **{ $cell }**, and hit. { $advice }
refuse-tried-empty = **{ $cell }** is next to a sunk ship, so it's known to be empty. { $advice }
advice-another-cell = Pick another cell, like `{ $shot }`.
advice-another-salvo = Nothing was fired. Use only untried cells, like `{ $shot }`.
refuse-off-board = That's off the board: rows are A-{ $letter } and columns 1-{ $number }. Try `{ $example }`.
refuse-salvo-off-board = One of those is off the board, so nothing was fired: rows are A-{ $letter } and columns 1-{ $number }. Try `{ $example }`.
refuse-crooked-range = A dash means every cell in between, and { $from } and { $to } aren't in one row or column, so nothing was fired. Try `{ $shot }`.
refuse-too-long = That's too long: I read up to { $limit } characters. Try something like `{ $example }`.
refuse-not-a-cell = That's not a cell. Give a row letter and a column number, like `{ $shot }`.
refuse-not-latin = That row is not one of the Latin letters A to Z, though it may look like one, so nothing changed. Type it with a Latin keyboard, like `{ $example }`.
refuse-second-edit = I read an edit only once. Send a new message to try again.
refuse-not-a-salvo = Part of that is not a cell, so nothing was fired. Give each shot a row letter and a column number, like `{ $shot }`.
refuse-not-a-placement = I couldn't read that as a ship and a place. Try `{ $placement }`, or press **Ready** on your fleet.
refuse-runs-off = The { $ship } takes { $length } cells, so from there it runs off the board. Try another cell or direction, like `{ $placement }`.
refuse-diagonal = Ships lie across or down, never diagonally. Try `{ $placement }`.
refuse-no-heading = Across or down from { $cell }? Say which, like `{ $placement }`.
refuse-no-position = Where should the { $ship } go? Give a cell and a direction, like `{ $placement }`.
refuse-no-ship = Which ship? Name it, like `{ $placement }`. Shots come once both fleets are ready.
refuse-which-ship = { $one } or { $other }? Type more of its name, like `{ $placement }`.
refuse-wrong-length = The { $ship } takes { $length ->
    [one] 1 cell
   *[other] { $length } cells
}, and that's { $given }. Try `{ $placement }`.
refuse-no-such-length = No ship is { $given } long: they take { $shortest } to { $longest } cells. Try `{ $placement }`.
refuse-ship-twice = That places the { $ship } twice, so nothing moved. Give each ship one place.
refuse-no-such-ship = This fleet has no { $ship }. It has { $ships }. Try `{ $placement }`.
refuse-too-many-ships = The fleet has only { $count }× { $ship }, and that places more, so nothing moved. Give each ship one place.
refuse-overlap = The { $ship } and the { $other } would overlap at { $cell }, so nothing moved. Pick another place for one of them.
refuse-touch = The { $ship } and the { $other } would touch at { $cell }, and in this match ships may not, even at corners. Nothing moved: leave a gap between them.
refuse-no-room = That leaves no room for your other ships, so nothing moved. Pick another place, or press **Shuffle**.
# How an example is typed, in the bot's DM and anywhere else.
example-placement-dm = { $ship } { $cell } { $heading }
example-placement-channel = /place ships:{ $ship } { $cell } { $heading }
example-across = across
example-down = down
