# Model-written, and not yet read by a native speaker.

## The language itself

language-name = Deutsch
decimal-mark = ,
language-locales = de

## Ships and units

ship-carrier = Träger
ship-battleship = Schlachtschiff
ship-cruiser = Kreuzer
ship-submarine = U-Boot
ship-destroyer = Zerstörer
seconds = { $count ->
    [one] 1 Sekunde
   *[other] { $count } Sekunden
}
minutes = { $count ->
    [one] 1 Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] 1 Stunde
   *[other] { $count } Stunden
}
nameless = Käpt'n
erased = Ex-Mitglied
level-cadet = Kadett
level-captain = Kapitän
level-admiral = Admiral

## What people may type, separated by spaces. The beginning of a ship's name is enough. Case and accents do
## not matter. A word may have one hyphen, which people may also leave out or type as a space.

words-fire = feuer feuern feuere schuss schieß schiess schieße schiesse schießen schiessen
words-place = setz setze setzen platziere platzieren leg lege stell stelle verschiebe verschieben
words-shuffle = mischen misch mische zufall zufällig zufaellig
words-ready = bereit fertig
words-board = brett spielbrett spielfeld
words-resign = aufgeben kapitulieren
words-help = hilfe anleitung
words-hint = tipp hinweis
words-rematch = revanche
words-pause = pause pausieren
words-stop = stopp stop
words-carrier = träger traeger flugzeugträger flugzeugtraeger
words-battleship = schlachtschiff
words-cruiser = kreuzer
words-submarine = u-boot u-boote unterseeboot
words-destroyer = zerstörer zerstoerer
words-right = waagerecht waagrecht horizontal quer rechts
words-down = senkrecht vertikal runter unten abwärts abwaerts
words-left = links
words-up = hoch oben rauf aufwärts aufwaerts
words-to = bis
words-and = und
words-axis = reihe zeile spalte
words-filler = auf an bei in von ab nach der die das den dem mein meine meinen feld ziel schiffe bitte
words-numbers = eins zwei drei vier fünf sechs sieben acht neun zehn

## Commands, as Discord lists them

command-challenge = Fordere jemanden zum Schiffeversenken heraus
command-challenge-person = Herausfordern
command-challenge-opponent = Gegen wen? Ohne Angabe dürfen alle annehmen
command-challenge-preset = Welche Flotte: quick hat drei Schiffe, sea-battle und german haben zehn
command-challenge-mode = Classic: ein Schuss pro Zug. Salvo: einer pro Schiff. Race: jeder schießt, wann er will
command-challenge-size = Seitenlänge des Bretts, von 6 bis 26. Üblich ist 10
command-challenge-touching = False hält Schiffe auf Abstand, auch über Eck. Mit der Standardflotte erst ab Größe 8
command-challenge-streak = True gibt nach einem Treffer noch einen Schuss. Nur bei Klassisch
command-challenge-clock = Wie lange ein Zug dauern darf
command-challenge-where = Hier, in einem eigenen Thread oder per DM
command-challenge-rated = False lässt beide Wertungen unverändert
command-solo = Spiele gegen den Computer
command-solo-level = Leicht, gut (Standard) oder so stark, wie ich kann
command-solo-mode = Klassisch: ein Schuss pro Zug. Salve: einer für jedes Schiff, das du noch hast
command-any-match = Die Nummer des Spiels
command-matches = Deine Spiele und alle, die in diesem Kanal begonnen haben
command-watch = Verfolge ein Spiel in einer DM, die aktuell bleibt
command-replay = Sieh dir ein beendetes Spiel an, als Animation oder Zug für Zug
command-stats = Bilanz und Wertung einer Person auf diesem Server
command-stats-player = Von wem? Ohne Angabe siehst du deine
command-leaderboard = Die Rangliste dieses Servers, nach Wertung
command-leaderboard-post = True zeigt sie allen in diesem Kanal
command-leaderboard-season = Die Nummer einer früheren Saison. Die erste ist 1
command-tournament = K.-o.-Turniere und Arenen
command-tournament-create = Eröffne ein Turnier in diesem Kanal, für 2 bis 64 Personen
command-tournament-name = Wie es heißt
command-tournament-at = Wann es beginnt, etwa 19:00 oder Fr 19 Uhr, in der Zeitzone des Servers
command-tournament-repeat = Jede Woche am selben Tag zur selben Zeit
command-tournament-ping = Eine Rolle, die zehn Minuten vor Beginn gerufen wird
command-tournament-format = K.-o.-Turnier (Standard): Wer verliert, ist raus. Arena: Du spielst, bis die Zeit um ist
command-tournament-preset = Welche Flotte? Üblich ist quick, mit drei Schiffen
command-tournament-clock = Wie lange ein Zug dauern darf. Üblich ist blitz
command-tournament-starts = In wie vielen Minuten es von selbst beginnt. Ohne Angabe startest du es per Button
command-tournament-minutes = Wie viele Minuten eine Arena dauert. Üblich sind 30
command-tournament-standings = Der Stand des Turniers in diesem Kanal
command-tournament-cancel = Brich das Turnier in diesem Kanal ab
command-tournament-remove = Nimm jemanden aus dem Turnier in diesem Kanal
command-crew = Der ganze Kanal gegen den Computer, per Abstimmung
command-crew-preset = Welche Flotte. Üblich ist standard
command-crew-pace = Eine Runde dauert ab der ersten Stimme 20 Sekunden, mit slow eine Stunde
command-crew-target = Das Feld, für das du stimmst, etwa B4
command-any-player = Welche Person?
command-season = Die Saisons dieses Servers
command-season-end = Podium posten, Tabelle aufbewahren und Wertungen neu starten. Ich frage erst nach
command-mod = Halte die Wertungen auf diesem Server fair
command-mod-history = Die gewerteten Spiele einer Person und gegen wen sie gespielt hat
command-mod-void = Nimm die Punkte und Bilanzeinträge eines beendeten Spiels zurück
command-mod-ban = Sperre jemanden für Rangliste, gewertete Spiele, Turniere und Tagesrätsel-Ergebnisse
command-mod-unban = Hebe eine Sperre auf
command-privacy = Deine gespeicherten Daten ansehen, exportieren oder löschen
command-place = Deine Schiffe geheim ansehen und verschieben
command-place-ships = Zum Beispiel: Träger A1 waagerecht
command-fire = Feuere auf die gegnerische Flotte
command-fire-target = Ein Feld, etwa B4. Bei Salve alle deine Schüsse
command-board = Zeigt die Bretter, nur für dich
command-board-area = Auf großen Brettern: das Feld, dessen Umgebung du sehen willst, etwa M13
command-preferences = Deine Einstellungen: Aussehen der Bretter, Sprache und Pings
command-preferences-language = Die Sprache für das, was nur du siehst. auto folgt deinem Discord
command-preferences-pings = Bei False pinge ich dich nie, auch wenn du dran bist
command-preferences-challenges = Bei False kann dich niemand direkt herausfordern
command-preferences-style = Emojis, reiner Text, ein Bild oder Worte für Screenreader
command-settings = Sprache, Bretter und Standardregeln dieses Servers
command-settings-language = Die Sprache für das, was alle sehen. auto folgt der Discord-Sprache des Servers
command-settings-tidy = True behält nur die neuesten Bretter
command-settings-preset = Die Flotte, wenn ein Spiel keine angibt
command-settings-mode = Der Modus, wenn ein Spiel keinen angibt
command-settings-size = Seitenlänge des Bretts, von 6 bis 26, wenn ein Spiel keine angibt
command-settings-touching = False hält Schiffe auf Abstand, wenn ein Spiel kein preset angibt
command-settings-streak = True gibt bei Klassisch einen Extraschuss pro Treffer, wenn ein Spiel kein preset angibt
command-settings-clock = Die Zugzeit, wenn ein Spiel keine angibt
command-settings-where = Wo gespielt wird, wenn ein Spiel keinen Ort angibt
command-settings-style = Emojis, reiner Text, ein Bild oder Worte für Screenreader
command-daily = Die versteckte Flotte von heute, für alle hier dieselbe
command-daily-target = Ein Feld, etwa B4. Lass es weg, um zu tippen
command-settings-daily = Der Kanal für einen Beitrag pro Tag, mit den Ergebnissen von /daily
command-settings-daily-hour = Die Stunde in UTC, zu der bei /daily der Tag wechselt, von 0 bis 23
command-settings-time-zone = Die Zeitzone für Turniere. Gib eine Stadt ein
command-settings-hosts = Eine Rolle, die Turniere wie die Verwaltung leiten darf. @everyone heißt keine
command-settings-champion = Eine Rolle für den letzten Champion eines offiziellen Turniers. @everyone heißt keine
command-resign = Gib dein Spiel auf
command-abort = Brich das Spiel in diesem Kanal ab. In deiner eigenen Schlacht gibst du damit auf
command-status = Was ich in diesem Kanal darf und was auf diesem Server fehlgeschlagen ist
command-help = So geht Schiffeversenken

## Buttons and menus

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-place = Geheim setzen
button-ready = Bereit
button-shuffle = Mischen
button-undo = Rückgängig
button-by-hand = Selbst setzen
button-last-fleet = Letzte Flotte
button-across = Waagerecht
button-down = Senkrecht
button-fire = Feuer
button-fire-salvo = Salve feuern
button-more = Mehr
button-give-time = Zeit geben
button-pause = Pause
button-back = Zurück
button-board = Brett
button-resign = Aufgeben
button-stay = Weiterspielen
button-rematch = Revanche
button-race = Lieber ein Rennen
button-notify = Gib mir Bescheid
button-stop-alerts = Nicht mehr
button-watch = Zuschauen
button-unwatch = Nicht zuschauen
button-refresh = Aktualisieren
button-replay = Replay
button-review = Analyse
button-share = Teilen
button-hint = Tipp
button-take-hint = Tipp nehmen
button-play-someone = Gegen jemanden
button-play-computer = Gegen den Computer
button-daily = Tagesrätsel
button-play = Spielen
button-table = Tabelle
button-stop-daily = Tägliche Beiträge beenden
button-set-up = Einrichten
button-weekly-event = Wöchentliches Turnier
button-schedule = Anmeldung öffnen
button-back-to-settings = Einstellungen
button-this-week = Diese Woche
button-for-good = Für immer
button-vote = Abstimmen
button-end-game = Spiel beenden
button-play-again = Nochmal spielen
menu-more-settings = Weitere Einstellungen
menu-other-zone = Andere…
menu-day = Tag
menu-hour = Uhrzeit
menu-setting-time-zone = Zeitzone
menu-setting-champion = Champion-Rolle
menu-setting-hosts = Turnierleitung
menu-setting-language = Sprache
menu-setting-style = Stil
menu-setting-tidy = Aufräumen
menu-setting-preset = Flotte
menu-setting-mode = Modus
menu-setting-clock = Uhr
menu-setting-size = Brettgröße
menu-setting-touching = Berühren erlaubt
menu-setting-streak = Nach Treffer nochmal
menu-setting-where = Spielort
menu-setting-daily = Tägliche Beiträge
menu-setting-daily-hour = Tageswechsel (UTC)
button-help-start = Zurück
button-help-rules = Regeln
button-help-options = Optionen
button-help-commands = Befehle
button-previous = Zurück
button-next = Weiter
button-join = Mitmachen
button-leave = Verlassen
button-start = Starten
button-standings = Turnierstand
button-end-season = Saison beenden
button-keep-season = Saison fortsetzen
button-export = Exportieren
button-delete = Löschen
button-erase = Alles löschen
button-keep = Daten behalten
button-fire-at = Feuer auf { $cell }
button-aim-there = Dorthin zielen
button-best = Top: { $player }
button-worst = Flop: { $player }
button-summary = Übersicht
button-steps = Zug für Zug
button-step-back = Zurück
button-step-next = Weiter
button-step-start = Anfang
button-step-end = Ende
button-leap-back = −{ $count }
button-leap-on = +{ $count }
menu-match = Spiel öffnen…
menu-preset = Flotte ändern…
menu-preset-minutes = { $preset }: { $ships } Schiffe, etwa { $minutes } Minuten
menu-preset-turns = { $preset }: { $ships } Schiffe, je etwa { $turns } Züge
button-match = #{ $number } vs { $opponent }
menu-ship = Schiff verschieben…
menu-rows = Reihen { $from } bis { $to }
menu-columns = Spalten { $from } bis { $to }
menu-take-back = { $cell } zurücknehmen

## Challenges

mode-classic = Klassisch
mode-salvo = Salve
mode-race = Rennen
preset-standard = Standard
preset-quick = Schnell
preset-sea-battle = Seeschlacht
preset-german = Deutsch
terms = { $mode } · { $size }×{ $size } · { $time } pro Zug
terms-no-touching = Schiffe mit Abstand
terms-streak = Extraschuss bei Treffer
terms-arena = Arena
terms-rated = gewertet
terms-unrated = ungewertet
challenge-salvo = Du feuerst einen Schuss pro Schiff, das du noch hast, höchstens fünf, alle auf einmal.
challenge-long = ⏳ Großes Brett, langes Spiel: etwa { $turns } Züge pro Person.
challenge-thread = -# Gespielt wird in einem Thread.
challenge-dms = -# Gespielt wird per DM.
challenge-race = -# Ein Rennen: Ihr müsst nicht gleichzeitig online sein. Jeder schießt privat, gewonnen wird wie klassisch.
challenge-replies-only = -# Hier kann ich nur auf Buttons und Befehle antworten. Ich erinnere nicht und melde abgelaufene Zeit evtl. erst, wenn jemand einen Button drückt.
challenge-direct = ⚓ { $host } fordert { $guest } zum Schiffeversenken heraus!
challenge-open = ⚓ { $host } will Schiffeversenken spielen. Alle dürfen annehmen!
challenge-rematch = ⚓ { $host } will eine Revanche gegen { $guest }!
challenge-starter = { $player } feuert zuerst.
challenge-declined = { $guest } hat die Herausforderung von { $host } abgelehnt.
challenge-cancelled = { $host } hat die Herausforderung zurückgezogen.
challenge-lapsed = Die Herausforderung von { $host } ist ohne Antwort abgelaufen.
challenge-race-instead = Bei einem Rennen müsst ihr nicht gleichzeitig online sein.
challenge-aborted = Die Moderation hat die Herausforderung von { $host } abgebrochen.
challenge-bot-removed = Die Herausforderung von { $host } endete, als ich vom Server entfernt wurde.
rematch-offered = Ich biete deine Revanche in { $channel } an.
rematch-wanted = ⚓ { $host } will eine Revanche! Nimm mit **Revanche** an.
rematch-accepted = Die Revanche steht! Versteck deine Flotte.
rematch-began = ⚓ Die Revanche wurde angenommen: Spiel #{ $number }.
alerts-started = 🔔 Ich schreibe dir, wenn hier jemand spielen will, höchstens einmal am Tag. Lass deine DMs offen, sonst höre ich auf.
alerts-stopped = Ich melde dir die Herausforderungen dieses Servers nicht mehr. **Gib mir Bescheid** startet es wieder.
alert = 🔔 Jemand will in { $channel } Schiffe versenken. Drück dort **Annehmen**.
card-title = ⚓ { $host } vs { $guest } · Spiel #{ $number }
card-placing = Versteckt eure Flotten! Schaut in meine DM oder drückt **Geheim setzen**.
card-placing-here = Versteckt eure Flotten! Drückt **Geheim setzen**.
card-placing-solo = Versteck deine Flotte! Der Computer ist bereit. Siehst du sie nicht, drück **Geheim setzen**.
card-thread-solo = ⚓ { $host }, dieser Thread ist für dein Spiel.
card-opening-thread = Ich öffne einen Thread dafür.
card-awaiting-thread = Die Uhr wartet, bis Discord einen Thread dafür geöffnet hat. Dauert das { $time }, wird per DM gespielt.
card-in-thread = Gespielt wird in { $channel }.
card-by-dm = Gespielt wird per DM, das Ergebnis poste ich hier.
card-race = Ein Rennen: Jeder schießt, wann er will, und ich poste das Ergebnis hier.
card-paused = ⏸️ Pausiert: Jetzt gilt die Tagesuhr, und dieser Kanal ist frei.
by-dm-channel-taken = Per DM, weil im Kanal schon ein Spiel lief und ich dort keinen Thread öffnen konnte.
by-dm-no-thread = Per DM, weil ich im Kanal keinen Thread öffnen konnte.
card-thread = ⚓ { $host } und { $guest }, dieser Thread ist für euer Spiel.
thread-name = { $host } vs { $guest } · Spiel #{ $number }
place-channel = in { $channel }
place-dms = per DM
place-chat = in einem privaten Chat
deadline = Frist: { $when }
deadline-held = Ihr habt je { $time }, um **Bereit** zu drücken. Wer das verpasst, verliert kampflos.
clock-extended = Zeit wurde gegeben
clock-pause-asked = um Pause gebeten
clock-paused = pausiert

## The fleet panel

match-label = Spiel #{ $number } vs { $opponent }, { $place }
race-label = Rennen #{ $number }
panel-title = **Versteck deine Flotte**
panel-start = **{ $ship } ({ $length })**: Tipp auf Zeile und Spalte des Anfangs.
panel-direction = **{ $ship } ({ $length })** ab **{ $cell }**: Tipp auf **Waagerecht** oder **Senkrecht**.
panel-help-dm =
    Zufrieden? Drück **Bereit**.
    -# Oder verschieb ein Schiff per Menü oder schreib
    `{ $placement }`
panel-help-channel =
    Zufrieden? Drück **Bereit**.
    -# Oder verschieb ein Schiff per Menü oder mit
    `{ $placement }`
panel-help-tap =
    Zufrieden? Drück **Bereit**.
    -# Oder verschieb ein Schiff per Menü.
panel-no-touching = -# Schiffe dürfen sich nicht berühren, auch nicht über Eck.
panel-ready = ✅ **Du bist bereit.** Wir warten auf { $opponent }.
panel-ready-early = ✅ **Du bist bereit** und kannst gehen. Ich schreibe dir, sobald du schießen kannst.
panel-unready = Du hast deine Flotte geändert, drück also noch mal **Bereit**.
panel-outdated = Die Ansicht war veraltet, nichts wurde geändert. So steht deine Flotte jetzt.
panel-reused = Das war deine Flotte in Spiel #{ $number }. Wer das Ende sah, kennt sie.
panel-elsewhere = Du hast woanders mit deiner Flotte weitergemacht. Mit **Geheim setzen** siehst du sie hier.
panel-battle = ⚔️ **Die Schlacht hat begonnen**, { $place }.
panel-first-yours = Erster Schuss: **du**.
panel-first-theirs = Erster Schuss: { $player }.
your-turn-channel = Du bist dran{ $shots }. Drück **Feuer** oder nutze `/fire { $example }`
your-turn-tap = Du bist dran{ $shots }. Drück **Feuer**.
panel-over = Spiel #{ $number } ist vorbei.
panel-over-see = { panel-over } Siehe { $channel }.
fleet-title = **Deine Flotte**

## The battle

battle-begins = ⚔️ **Die Schlacht beginnt!**
race-begins = 🏁 **Das Rennen läuft!** Schieß, bis die Flotte versenkt ist: Du musst nicht warten.
battle-first = { $player }, du feuerst zuerst.
battle-how = Drück **Feuer** oder nenn { $count ->
    [one] ein Feld
   *[other] { $count } Felder
}, etwa `/fire { $example }`
battle-how-tap = Drück **Feuer** zum Zielen.
battle-first-yours = Du feuerst zuerst.
battle-first-theirs = { $player } feuert zuerst. Ich melde mich hier.
shot-miss = { $shooter } feuert auf **{ $cell }**: Wasser.
shot-hit = { $shooter } feuert auf **{ $cell }**: **Treffer!**
shot-sunk = { $shooter } feuert auf **{ $cell }**: **{ $ship }** versenkt!
last-ship = Letztes Schiff!
own-shot-miss = Du feuerst auf **{ $cell }**: Wasser.
own-shot-hit = Du feuerst auf **{ $cell }**: **Treffer!**
own-shot-sunk = Du feuerst auf **{ $cell }**: **{ $ship }** versenkt!
target-title = Schüsse von { $shooter } auf { $opponent }
own-target-title = **Deine Schüsse** auf { $opponent }
afloat = Übrig: { $ships }
afloat-of = Übrig bei { $owner }: { $ships }
sunk = Versenkt: { $ships }
lead-bar = { $host } { $chance } % { $bar } { $other } % { $guest }
watchers = 👀 { $count } dabei
streak-hits = { $shooter } trifft { $cells }.
streak-sunk = { $cell } ({ $ship } versenkt)
wreck-unlocated = { $ship } versenkt, doch die Lage ist nicht eindeutig. Nur sichere Felder sind so markiert.
salvo = { $shooter } feuert eine Salve: { salvo-hits }
own-salvo = Du feuerst eine Salve: { salvo-hits }
salvo-hits = { $hits ->
    [0] kein Treffer.
   *[other] **{ $hits } Treffer!**
}
salvo-miss = { $cells }: Wasser
salvo-hit = **{ $cells }**: { $ship } getroffen
salvo-sunk = **{ $cells }**: { $ship } **versenkt!**
ship-hits = { $ship } { $hits }/{ $length }: { $cells }
ship-hits-sunk = { $ship } { $hits }/{ $length }: { $cells } (versenkt)
class-hits = { $ship } getroffen: { $cells }
shots-due = { ", " }mit { $count ->
    [one] 1 Schuss
   *[other] { $count } Schüssen
}
your-turn = { $player }, du bist dran{ $shots }.
your-turn-dm = **Du bist dran{ $shots }.** Drück **Feuer** oder schreib { $count ->
    [one] ein Feld
   *[other] die Felder
}, etwa `{ $example }`.
their-turn = { $player } ist dran{ $shots }.
over-to = Weiter geht's bei { $player }{ $shots }.
again = { $player } feuert noch mal.
damage = Deine Schiffe: { $ships }
damage-none = Deine Schiffe sind heil.
ship-damaged = { $ship } { $hits }/{ $length } getroffen
ship-sunk = { $ship } versenkt

## The console

console-turn = **Du bist dran{ $shots }.**
console-again = **Noch ein Schuss!**
console-race = **Weiter!**
race-run = 🏁 **Du hast die Flotte mit { $shots } Schüssen versenkt.** Das Rennen wartet jetzt auf { $opponent }.
console-tap = Tipp Reihe, dann Spalte.
console-tap-or-type = Tipp Reihe und Spalte oder schreib, etwa `{ $example }`.
aim-so-far = **Noch { $count }.** Noch nicht gefeuert: **{ $cells }**
aim-ready = Drück **Salve feuern** für **{ $cells }** oder tipp ein Ziel noch mal, um es zu entfernen.
aim-or-type-dm = Wenn du schreibst, nenn alle Schüsse neu, etwa `{ $example }`
aim-or-type-channel = Wenn du schreibst, nenn alle Schüsse neu, etwa `/fire { $example }`
aim-outdated = Das galt für einen früheren Zug, es fiel kein Schuss.
brief-your-turn = 🎯 **Du bist dran:** { $label }
brief-their-turn = Die Gegenseite ist dran: { $label }
went-on = Spiel #{ $number } ging { $place } weiter.

## Boards in each style

window = Ausschnitt { $from } bis { $to }. Mehr mit `/board area:{ $example }`
whole-board = { $title }: das ganze Brett
pair-beside =
    Links: { $first }
    Rechts: { $second }
pair-below =
    Oben: { $first }
    Unten: { $second }
no-shots = Noch kein Schuss.
size-in-words = { $size } mal { $size }, von A1 bis { $last }.
row-in-words = Reihe { $letter }: { $parts }.
row-hit = Treffer { $numbers }
row-sunk = versenkt { $numbers }
row-empty = leer { $numbers }
row-miss = Wasser { $numbers }
row-untried = offen { $numbers }
row-rest-missed = Rest Wasser
row-all-missed = nur Wasser
row-run = { $from } bis { $to }
placed-ship = { $ship } { $from } bis { $to }.
placed-ship-hit = { $ship } { $from } bis { $to }, Treffer { $hits }.
placed-ship-sunk = { $ship } { $from } bis { $to }, versenkt.
placed-one-cell = { $ship } auf { $from }.
placed-one-cell-sunk = { $ship } auf { $from }, versenkt.
alt-grid = Brett, { $size } mal { $size }, { $misses }-mal Wasser.
alt-hits = Treffer: { $list }.
alt-sunk = Versenkt: { $list }.
alt-latest = Neu: { $list }.
alt-aimed = Ziele: { $list }.

## Preferences and settings

saved = ✅ Gespeichert.
style-emoji = bunte Quadrate, bei großen Brettern auch ein Bild
style-paper = reiner Text, mit X für Treffer und O für Wasser
style-image = ein Bild beider Bretter
style-words = kein Brett, sondern die Schüsse Reihe für Reihe, für Screenreader
style-needs-files = Mir fehlt in diesem Kanal „Dateien anhängen“, oder Uploads sind auf dem Server eingeschränkt, also nutze ich hier **paper**.
preferences-title = **Deine Einstellungen**
preferences-scope = Stil und Sprache gelten für das, was nur du siehst. Zum Ändern gib die Option an, etwa `/preferences style:paper`
settings-title = **Einstellungen dieses Servers**
choice-style = `style` **{ $value }**: { $about }
choice-language = `language` **{ $value }**: { $name }
choice-language-auto = `language` **auto**: wie in Discord, also { $name }
choice-language-challengers = `language` **auto**: die Sprache der Person, die ein Spiel oder Turnier beginnt
choice-pings-true = `pings` **true**: Ich pinge dich, wenn ein Spiel auf dich wartet
choice-pings-false = `pings` **false**: Ich pinge dich nie, die Uhr läuft trotzdem
choice-challenges-true = `challenges` **true**: Alle dürfen dich herausfordern
choice-challenges-false = `challenges` **false**: Niemand kann dich direkt herausfordern
choice-tidy-true = `tidy` **true**: Nur die neuesten Bretter bleiben
choice-tidy-false = `tidy` **false**: Jeder Zug behält sein Brett
choice-daily = `daily` { $channel }: ein Beitrag zum Tageswechsel. Kommt keiner, sagt `/status`, warum
choice-daily-off = `daily` **aus**: Nenn einen Kanal, um dort täglich die Ergebnisse zu bekommen
choice-daily-hour = `daily-hour` **{ $hour }**: Der Tag wechselt um { $hour }:00 UTC. Eine neue Stunde gilt nach dem nächsten Wechsel
choice-clock = `clock` **{ $value }**: { $time } pro Zug
choice-streak-in-salvo = `streak`: nicht bei Salve
choice-champion = `champion` { $role }: geht an den Sieg in jedem eurer Turniere
choice-champion-off = `champion` **aus**: eine Rolle für den letzten Sieg
choice-hosts = `hosts` { $role }: leitet Turniere wie die Verwaltung
choice-hosts-off = `hosts` **aus**: nur die Verwaltung startet eine Serie
settings-lacks-threads = Für Threads brauche ich hier **Öffentliche Threads erstellen**, **Nachrichten in Threads senden** und **Nachrichtenverlauf anzeigen**.
welcome =
    ### ⚓ Schiffeversenken ist da
    Versenke eine Flotte mit wenigen Klicks. Mit **Einrichten** plant die Verwaltung ein wöchentliches Turnier, das von selbst läuft.
weekly-plan =
    ### Ein wöchentliches K.-o.-Turnier in diesem Kanal
    Wähle Tag und Uhrzeit in der Zone { $zone }. Das erste wäre am { $first }.
weekly-plan-more = Für einen Namen, eine zu rufende Rolle oder andere Regeln nutze `/tournament create`.
role-of-the-champion = die Champion-Rolle
role-not-passed = ⚠️ Ich konnte die Champion-Rolle nicht weitergeben. Das Ergebnis gilt. { $why } Wähle sie dann in `/settings` erneut, und ich hole es nach.
role-gone = Diese Rolle gibt es nicht mehr. Wähle eine andere.
role-managed = Discord oder eine App verwaltet { $role }, also kann sie niemand vergeben. Wähle eine einfache Rolle.
role-powerful = Kein Spiel darf Rechte der Moderation oder Turnierleitung einbringen, und { $role } hätte welche. Wähle eine Rolle ohne solche, im Server und in allen Kanälen.
role-setter-may-not = Wer { $role } wählt, braucht **Rollen verwalten**, wie beim Vergeben von Hand. Bitte jemanden mit diesem Recht.
role-above-setter = Wer { $role } wählt, braucht selbst eine höhere Rolle. Schieb sie in den Servereinstellungen nach unten oder bitte jemanden darüber.
role-bot-may-not = Um { $role } zu vergeben, brauche ich **Rollen verwalten**. Gib das meiner Rolle oder [erlaube es hier]({ $link }).
role-above-bot = Ich kann nur Rollen unter meiner vergeben. Zieh meine in den Servereinstellungen über { $role }.
role-refused = Discord hat abgelehnt. Prüfe, ob ich **Rollen verwalten** habe und meine Rolle höher steht als { $role }.
role-unread = Ich konnte die Rollen dieses Servers gerade nicht lesen. Versuch es in einer Minute erneut.
role-pings-everyone = Ich pinge nie einen ganzen Server. Wähle eine Rolle für alle, die gerufen werden wollen.
role-may-not-ping = Du darfst { $role } hier nicht erwähnen, also tue ich es nicht für dich. Wähle eine Rolle, die alle erwähnen dürfen, oder lass `ping` weg.
role-bot-may-not-ping = Ich darf { $role } hier nicht erwähnen. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.

## Records and ratings. A rating that is still provisional arrives with a ? after it.

stats-title = 📊 { $player } auf diesem Server
stats-title-elsewhere = 📊 { $player } außerhalb von Servern
stats-rating = Wertung **{ $rating }** · Platz { $rank } von { $players }
stats-rating-unranked = Wertung **{ $rating }** · nicht in der Rangliste
stats-titles = 🏆 Turniersiege: { $count }
stats-unrated-season = Noch kein gewertetes Spiel in dieser Saison.
stats-unrated = Noch kein gewertetes Spiel.
stats-no-matches = Noch kein beendetes Spiel gegen einen Menschen. `/challenge` startet eins.
stats-no-matches-elsewhere = Kein beendetes Spiel gegen einen Menschen außerhalb von Servern.
stats-score = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}, { $losses ->
    [one] 1 Niederlage
   *[other] { $losses } Niederlagen
}
stats-streak = Siegesserie: { $streak } (Rekord: { $best })
stats-accuracy = Trefferquote: { $percent }%
stats-fewest = Wenigste Schüsse zum Sieg auf 10×10: { $shots }
stats-fewest-in = Wenigste Schüsse zum Sieg, { $preset }: { $shots }
stats-rivalry = Du gegen { $player }: { $score }
stats-computer = **Gegen den Computer**
stats-level = { $level }: { $score }
stats-level-best = { $level }: { $score }, Rekord { $shots } Schüsse
stats-level-best-in = Rekord { $shots } Schüsse bei { $preset }
stats-elsewhere = Jeder Server hat eigene Bilanzen und Wertungen. Du siehst sie dort mit `/stats`.
stats-chart-alt = Ein Diagramm der Wertung im Zeitverlauf, von { $first } bis { $last }. Höchstwert: { $peak }.
stats-chart = Die Wertung seit { $when }. Höchstwert: { $peak }.
provisional = ? heißt: Die Wertung ist vorläufig. Sie festigt sich mit mehr Spielen und steht hinter festen Wertungen.
leaderboard-title = 🏆 **Rangliste** · Seite { $page } von { $pages }
leaderboard-entry = { $player } · **{ $rating }** · { $wins }–{ $losses }
leaderboard-own = Du bist auf Platz **{ $rank }** von { $players }, mit einer Wertung von **{ $rating }**
leaderboard-not-ranked = Für einen Platz brauchst du ein beendetes gewertetes Spiel. Starte eins mit `/challenge`.
leaderboard-empty = Hier hat noch niemand eine Wertung. Mach mit einem gewerteten Spiel den Anfang: `/challenge`.
leaderboard-new-season = In Saison { $season } gibt es noch keine Wertungen. Mach mit einem gewerteten Spiel den Anfang: `/challenge`. Die letzte Tabelle zeigt `/leaderboard season:{ $last }`.
leaderboard-banned = Die Moderation hat dich aus der Rangliste genommen.
page-of = Seite { $page } von { $pages }

## Seasons

season-current = Saison { $season }
season-ended-on = Saison { $season }, beendet am { $when }
season-ask = ⚠️ **Saison { $season } beenden?** Das lässt sich nicht rückgängig machen. Alle Wertungen beginnen neu, die Bilanzen bleiben. Ich bewahre die Tabelle auf und poste hier ihr Podium:
season-kept = Nichts wurde geändert, die Saison geht weiter.
season-over = 🏁 **Saison { $season } ist vorbei!**
season-afresh = Die Wertungen beginnen neu. Die ganze Tabelle zeigt `/leaderboard season:{ $season }`.

## Tournaments

tournament-knockout = ### 🏆 K.-o.-Turnier
tournament-arena = ### 🏆 Arena-Turnier
tournament-about-knockout = Wer verliert, ist raus. Freilose gehen an die mit der höchsten Wertung.
tournament-about-arena = Es dauert { $minutes ->
    [one] 1 Minute
   *[other] { $minutes } Minuten
}, und du kannst jederzeit ein- oder aussteigen. Ein Sieg bringt 2 Punkte, nach zwei Siegen in Folge 4 (🔥).
tournament-seeds = Die Zahlen sind Setzplätze, nach Wertung.
tournament-sections = Mit **Turnierstand** siehst du deinen Teil des Turnierbaums.
tournament-way = **Dein Weg ins Finale**
tournament-bye = Freilos
tournament-either = { $one } oder { $other }
tournament-one-of = jemand von { $count }
tournament-starts-at = Drück **Mitmachen**, um zu spielen. Es beginnt { $when }.
tournament-starts-by-creator = Drück **Mitmachen**, um zu spielen. Es beginnt, wenn { $creator } **Starten** drückt.
tournament-starts-by-moderator = Drück **Mitmachen**, um zu spielen. Es beginnt, wenn die Moderation **Starten** drückt.
tournament-joined = Dabei: **{ $count }** von { $most }
tournament-ends-at = Es endet { $when }. Dabei: **{ $count }**
tournament-left-in = Noch dabei: **{ $count }**
tournament-won-by = Es ist vorbei. Der Titel geht an { $player }
tournament-no-champion = Das Turnier ist vorbei, und niemand gewinnt: Wer noch dabei war, hat keine Schlacht gewonnen.
tournament-cancelled = 🛑 Es wurde abgebrochen.
tournament-lapsed = ⌛ Es hat nie begonnen. Eröffne ein neues mit `/tournament create`.
tournament-week-lapsed = ⌛ Zu wenige waren dabei, also fiel es aus.
tournament-weekly = 🔁 Jede Woche. Wer dabei ist, wird zehn Minuten vorher erinnert.
tournament-unnamed = Das Turnier
tournament-reminder = ⏰ **{ $name }** beginnt { $when }.
tournament-ask-cancel = Dieses Turnier findet jede Woche statt. Nur diese Woche absagen oder die Serie für immer beenden?
tournament-week-cancelled-by = 🛑 { $player } hat das Turnier dieser Woche abgesagt. Nächste Woche geht es weiter.
tournament-series-lapsed = ⌛ { $count } Wochen in Folge waren zu wenige dabei, also endet das wöchentliche Turnier. Starte ein neues mit `/tournament create`.
tournament-in-utc = Ich habe die Zeit als UTC gelesen, da dieser Server noch keine Zeitzone hat. War das nicht gemeint, nutze `/tournament cancel` und lass die Verwaltung in `/settings` eine Zone wählen.
time-days =
    Montag, montags, Mo
    Dienstag, dienstags, Di
    Mittwoch, mittwochs, Mi
    Donnerstag, donnerstags, Do
    Freitag, freitags, Fr
    Samstag, samstags, Sonnabend, Sa
    Sonntag, sonntags, So
time-today = heute
time-tomorrow = morgen
time-morning = morgens, vormittags
time-evening = pm, abends, nachmittags
time-hour = h, Uhr
time-fillers = um, am, jeden
tournament-round = { $places ->
    [2] Finale
    [4] Halbfinale
    [8] Viertelfinale
    [16] Achtelfinale
   *[other] Runde der { $places }
}
tournament-in-match = Spiel #{ $number }
tournament-waiting = wartet
tournament-has-left = gegangen
tournament-out = raus: { $round }
tournament-seeded = { $player } (Setzplatz { $seed })
tournament-points = { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}
tournament-bracket-alt = Der Turnierbaum mit allen Namen und Setzplätzen. Die Liste darüber zeigt, wer wie weit gekommen ist.
tournament-champion = ### 🏆 { $player } gewinnt das Turnier!
tournament-no-title = Einen Titel gibt es nicht: Dafür müssen { $count } Leute eine Schlacht gespielt haben.
tournament-you-joined = ✅ Du bist dabei. Wenn dein Spiel beginnt, pinge ich dich in einem Thread. Dann hast du { $time }, um bereit zu sein.
tournament-you-joined-no-pings = ✅ Du bist dabei, hast aber Pings ausgeschaltet, also kann ich dich nicht rufen. Nutze `/preferences pings:true` oder behalte diesen Kanal im Blick: Wenn dein Spiel beginnt, hast du { $time }, um bereit zu sein.
tournament-you-joined-dms = ✅ Du bist dabei. Wenn dein Spiel beginnt, schicke ich dir eine DM. Dann hast du { $time }, um bereit zu sein.
tournament-you-left = Du hast das Turnier verlassen.
tournament-you-left-playing = Du hast das Turnier verlassen. Bring dein laufendes Spiel zu Ende: Es zählt noch.
tournament-ask-leave = Das K.-o.-Turnier verlassen? Es läuft schon, du kannst also nicht zurück.
tournament-stayed = Es hat sich nichts geändert.
tournament-you-started = ✅ Es hat begonnen. Ich rufe alle zu ihren Spielen.
tournament-removed = { $player } ist raus aus diesem Turnier und kann nicht wieder mitmachen. Lief gerade ein Spiel, ist es abgebrochen.
tournament-cancelled-by = 🛑 { $player } hat das Turnier abgebrochen.
tournament-announce-cancelled = 🛑 Das Turnier ist abgebrochen.
tournament-announce-stopped = 🛑 Das Turnier ist abgebrochen, niemand gewinnt es. Begonnene Spiele werden zu Ende gespielt und weiter gewertet.
crew-intro = ⚓ Dieser Kanal ist eine Mannschaft. Drück **Abstimmen**: Das Feld mit den meisten Stimmen wird beschossen.
crew-name = Die Mannschaft
crew-title = **Mannschaft gegen { $level }** · Schiffe { $ours }:{ $theirs }
crew-own-fleet = **Unsere Flotte** · Schaden { $hits }/{ $cells }
crew-fleet = Unsere Flotte
crew-their-fleet = Flotte: { $level }
crew-closes = Runde { $round } endet { $when }.
crew-waits = Runde { $round } dauert { $time } ab der ersten Stimme.
crew-tap = Tippe zum Abstimmen Reihe und Spalte.
crew-voted = 🗳️ Deine Stimme: **{ $cell }**. Tippe zum Ändern.
crew-going-on = In diesem Kanal läuft schon dieses Spiel.
crew-sunk = Versenkt: { $ships }
crew-called-by = { $ship }, angesagt von { $player }
crew-won = 🏆 Die Mannschaft gewinnt mit { $shots } Schüssen gegen { $level }!
crew-lost = 🌊 { $level } gewinnt und versenkt die Flotte der Mannschaft mit { $shots } Schüssen.
crew-stopped = 🛑 Das Spiel wurde ohne Sieg beendet.
crew-lapsed = ⌛ Lange hat niemand abgestimmt, also ist das Spiel vorbei.
crew-took-part =
    { $count ->
        [one] Eine Person war dabei.
       *[other] { $count } Personen waren dabei.
    }
crew-best = 🎯 Stimmen mit Treffer: { $voters }
crew-record = Dieser Server gegen { $level }: { $wins } gewonnen, { $losses } verloren.
crew-ask-end = Dieses Spiel für alle beenden? Niemand gewinnt.
crew-you-ended = Du hast das Spiel beendet.
crew-goes-on = Das Spiel geht weiter.

## /mod

history-title = 🔎 Gewertete Spiele von { $player } auf diesem Server: **{ $count }**
history-banned = Die Person ist hier gesperrt. `/mod unban` hebt das auf.
history-opponents = Am häufigsten gegen: { $list }
history-won = **#{ $number }** Sieg gegen { $opponent } · { $change } · { $when }
history-lost = **#{ $number }** Niederlage gegen { $opponent } · { $change } · { $when }
history-void = annulliert
history-early = frühe Aufgabe
history-how = Um ein Ergebnis zurückzunehmen, gib seine Nummer an, etwa `/mod void match:{ $number }`
void-done = ✅ Spiel #{ $number } ist annulliert. Seine Punkte und Bilanzeinträge sind zurückgenommen, spätere Spiele bleiben gültig.
void-rating = { $player } hat eine Wertung von **{ $rating }**
void-no-rating = { $player } hat jetzt keine Wertung.
void-earlier-season = Es stammt aus einer früheren Saison, also hat sich keine Wertung geändert. Die Abschlusstabelle jener Saison bleibt, wie sie ist.
ban-done = ✅ { $player } ist auf diesem Server für Rangliste, gewertete Spiele, Turniere und Tagesrätsel-Ergebnisse gesperrt. Bisherige Spiele bleiben gültig: Siehe `/mod history`.
ban-already = { $player } ist schon gesperrt, also wurde nichts geändert. `/mod unban` hebt die Sperre auf.
unban-done = ✅ { $player } ist nicht mehr gesperrt. Gab es eine Wertung, steht sie wieder in der Rangliste.
unban-already = { $player } ist nicht gesperrt, also wurde nichts geändert. `/mod history` zeigt den Stand.

## The daily board

daily-intro = ⚓ Jeden Tag eine versteckte Flotte, für alle hier dieselbe. Versenk sie mit möglichst wenigen Schüssen. Du hast einen Versuch.
daily-title = **Tagesrätsel #{ $number }** · für diesen Server · Schüsse: { $shots }
daily-title-dms = **Tagesrätsel #{ $number }** · für DMs · Schüsse: { $shots }
daily-begun = ↪️ Du hast das Tagesrätsel eines Servers begonnen, mit einer anderen Flotte. Dort geht es mit `/daily` in { $channel } weiter.
daily-until = Es zählt, wenn du vor dem Tageswechsel fertig bist: { $when }.
daily-late = Dieser Tag ist vorbei, also zählt das nicht. `/daily` öffnet das Brett von heute.
daily-sunk = 🏆 Du hast die Flotte mit **{ $shots } Schüssen** versenkt.
daily-par = Par, der Schnitt des Admirals: { $par }.
daily-standing = Bisher Platz **{ $rank }** von { $players } · Serie: 🔥{ $streak }
daily-incomplete = Ich konnte gerade nicht alles berechnen. Nutze `/daily` in einer Minute noch einmal.
daily-next = Die nächste Flotte kommt { $when }.
daily-table = **Tagesrätsel #{ $number }** auf diesem Server
daily-share = Tagesrätsel #{ $number } · { $shots } Schüsse
daily-share-par = Par { $par }
daily-post-fleet = **Tagesrätsel #{ $number }** ist vorbei. Das war die Flotte:
daily-post-entry = { $shots } Schüsse: { $players }
daily-post-others = Und { $count } weitere.
daily-post-nobody = Niemand hat sie versenkt.
daily-post-streak = 🔥 Serie dieses Servers: { $streak ->
    [one] 1 Tag
   *[other] { $streak } Tage
}
daily-post-invite = Die Flotte von heute ist versteckt. Drück **Spielen** oder nutze `/daily`.
daily-probe = Ich prüfe, ob ich das Tagesrätsel hier posten kann.
stats-daily = **Tagesrätsel** · gespielte Tage: { $days } · Schnitt: { $average } Schüsse · Serie: { $streak } (Rekord: { $best })

## Privacy

privacy =
    ### Was ich über dich speichere
    - Deine Discord-ID und deinen Anzeigenamen in jedem Spiel.
    - Deine Spiele: wo und wann, die Flotten und die Schüsse.
    - Deine Bilanzen und Wertungen, Einstellungen und Sprache sowie die Spiele, denen du zuschaust.
    - Eine Woche lang deine Schüsse im Tagesrätsel mit deinem Anzeigenamen, und deine Bilanz darin.
    - Die Turniere, die du eröffnet oder an denen du teilgenommen hast, deinen Platz in früheren Saisons und etwaige Sperren auf Servern.
    - Die Server, deren offene Herausforderungen ich dir melden soll.
    - Champion-Rollen, die du gewählt oder gewonnen hast oder trägst.
    - Solange ein Mannschaftsspiel läuft: dein Name, deine Stimme, deine Treffer und ob du es gestartet hast.
    Nachrichtentexte speichere ich nicht. Die Daten eines Servers lösche ich 30 Tage, nachdem ich dort entfernt wurde.
    Mit **Exportieren** bekommst du all deine Daten als Datei. **Löschen** fragt erst nach und löscht sie dann.
privacy-policy = Die ganze Datenschutzerklärung: { $link }
privacy-export = Das ist alles, was ich über dich speichere. Auch deine aktuellen Flotten stehen drin, also teile es nicht, solange du spielst.
privacy-export-part = Datei { $part } von { $parts }
privacy-export-alt = Deine gespeicherten Daten als JSON.
privacy-ask =
    ⚠️ **All deine Daten löschen?** Das lässt sich nicht rückgängig machen.
    Deine Wertungen, Bilanzen und Einstellungen verschwinden auf allen Servern. Wer gegen dich gespielt hat, behält die eigenen, ohne deinen Namen, und ich nehme ihn aus den Titeln meiner Threads. Nur das bleibt:
    - Nachrichten, die schon in Discord stehen.
    - Hast du heute im Tagesrätsel gefeuert, ein Vermerk darüber bis zum Tageswechsel, damit es keinen zweiten Versuch gibt.
    - Deine ID in einem Turnier, bis es endet, damit du nicht als jemand Neues einsteigst, außer du warst nur angemeldet.
    - Die Sperre eines Servers, bis sie aufgehoben wird oder dessen Daten gelöscht werden.
    - Sicherungen und Protokolle des Betreibers, solange er sie aufbewahrt.
privacy-ask-live = { $count ->
    [one] Dein laufendes Spiel oder deine Herausforderung endet vorher, als hättest du aufgegeben.
   *[other] Deine { $count } laufenden Spiele und Herausforderungen enden vorher, als hättest du aufgegeben.
}
privacy-erased = ✅ Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
privacy-kept = Nichts wurde gelöscht.

## Lists of matches

matches-own = **Deine Spiele**
matches-here = **Läuft hier**
matches-watched = **Du schaust zu**
matches-recent = **Beendet**
matches-none = Noch keine Spiele. Starte eins mit `/challenge`.
matches-more = Und { $count } mehr. Such danach mit der Option `match` eines Befehls.
matches-unread = Ich konnte beendete Spiele gerade nicht abrufen. Versuch es in einer Minute wieder.
entry-challenge = #{ $number }, { $mode }, du forderst heraus
entry-challenge-to = #{ $number }, { $mode }, du forderst { $guest } heraus
entry-own = #{ $number } vs { $opponent }, { $mode }, { $status }
entry-other = #{ $number } { $host } vs { $guest }, { $mode }, { $status }
entry-live = { $entry }, { $place }
entry-due = { $entry }, { $place }. Frist: { $when }
status-your-fleet = Flotte setzen
status-placing = Aufstellung
status-your-turn = dein Zug
status-their-turn = du wartest
status-turn = { $player } am Zug
status-you-won = gewonnen
status-you-lost = verloren
status-won = Sieg: { $player }
status-called-off = abgebrochen

## Spectators and replays

watch-sending = 👀 Ich schicke dir Spiel #{ $number } per DM, als eine Nachricht, die aktuell bleibt.
watch-already = 👀 Du schaust Spiel #{ $number } schon per DM zu.
watch-stopped = Du schaust Spiel #{ $number } nicht mehr zu.
watch-placing = Die Flotten werden noch versteckt.
watch-dms-closed = Ich konnte dir keine DM senden. Den neuesten Stand zeigt **Aktualisieren**.
watch-full = Per DM kann niemand mehr zuschauen. Den neuesten Stand zeigt **Aktualisieren**.
watch-title = Schüsse von { $shooter }
watch-side = { $player }: { $shots ->
    [0] noch kein Schuss
   *[other] { $hits } von { $shots } getroffen ({ $percent }%)
} · { $afloat }
watch-afloat = { $count ->
    [one] 1 Schiff übrig
   *[other] { $count } Schiffe übrig
}
replay-failed = Ich konnte die Animation nicht senden. Drück noch mal **Replay**.
replay-follows = Hier ist das Protokoll, die Animation folgt.
replay-busy = Ich zeichne gerade zu viele Animationen. Frag in einer Minute wieder.
replay-no-files = Animation und Protokoll sind Dateien. Mir fehlt hier „Dateien anhängen“, oder Uploads sind auf dem Server eingeschränkt.
replay-record = Regeln, Flotten, Schüsse und Ergebnis von Spiel #{ $number } als reiner Text.
shared-by = Geteilt von { $player }
share-failed = Ich konnte das hier nicht posten. Öffne es noch mal und drück **Teilen**, hier oder in einem anderen Kanal.
replay-alt = Eine Animation der Flotten von { $host } und { $guest } über { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
}. Der Button „Zug für Zug“ beschreibt jeden Zug in Worten.
replay-turn = { $turn ->
    [0] **Vor dem ersten Schuss**
   *[other] **Zug { $turn } von { $turns }**
} · Spiel #{ $number }

## Hints and reviews

hint-best = 💡 Beste Trefferchance: { $cells }
hint-cell = **{ $cell }** ({ $percent }%)
hint-no-record = Mit Tipps zählt ein Sieg nicht für deine Bilanz, eine Niederlage schon.
hint-ask = Einen Tipp in Spiel #{ $number } nehmen? Danach zählt ein Sieg nicht für deine Bilanz, eine Niederlage schon.
heat-legend = Je heller ein Feld, desto eher ein Treffer. Zahlen, wo sie Platz haben, sind Prozent.
heat-legend-paper = `+` oben genannt · `9` beste Chance · `1` kaum Chance · `.` kein Schiff passt · `-` Wasser · `X` Treffer
heat-alt = Eine Heatmap.
review-coming = 🔎 Ich prüfe jeden Schuss. Die Analyse erscheint gleich hier.
review-failed = Das ging schief. Drück noch mal **Analyse**.
review-verdict = { $player } { $aim } und { $luck }.
review-too-few = { $player }: zu wenige Schüsse dafür.
review-no-shots = { $player } schoss nie.
review-aim-superb = zielte super
review-aim-good = zielte gut
review-aim-fair = zielte ordentlich
review-aim-loose = zielte mäßig
review-luck-great = hatte viel Glück
review-luck-good = hatte Glück
review-luck-even = hatte normales Glück
review-luck-bad = hatte Pech
review-luck-awful = hatte viel Pech
review-aim = Zielen: { $percent }% der besten Chancen
review-luck = Glück: { $hits } Treffer, { $expected } erwartet
review-chart = Treffer nach Schüssen: { $host } dick in Gold, { $guest } dünn in Weiß. Punkte: erwartete Treffer.
review-chart-alt = Diagramm: Treffer nach Schüssen. Gold: { $host }. Weiß: { $guest }.
review-race = { $player }, Treffer: { $race }
review-mark = { $hits } bis Schuss { $shots }
review-best = 🎯 Top von { $player }: Schuss { $number } auf **{ $cell }**.
review-worst = 🌊 Flop von { $player }: Schuss { $number } auf **{ $cell }**.
review-hit = Chance: { $percent }%, und er traf.
review-missed = Chance: { $percent }%, und er ging daneben.
review-likeliest = Das beste Feld war **{ $cell }**, mit { $percent }%.
review-none-better = Kein Feld war besser.

## Reminders, and DMs that did not arrive

remind-placing = ⏳ { $player }, deine Flotte ist noch nicht bereit.
remind-turn = ⏳ { $player }, du bist immer noch dran.
time-given = ⏳ Du hast { $opponent } mehr Zeit gegeben.
pause-request = ⏸️ { $player }, { $asker } hat um eine Pause gebeten. Mit **Annehmen** gilt für den Rest des Spiels die Tagesuhr.
pause-asked = ⏸️ { $asker } bittet um eine Pause. Mit **Annehmen** gilt ab jetzt die Tagesuhr.
pause-agreed = ⏸️ Spiel #{ $number } ist pausiert. Zeit pro Zug ab jetzt: { $time }.
pause-declined = Du hast die Pause abgelehnt, die Uhr läuft weiter.
pause-was-accepted = ⏸️ { $player }, { $opponent } hat deine Pause angenommen. Zeit pro Zug ab jetzt: { $time }.
pause-was-declined = ⏸️ { $player }, { $opponent } hat deine Pause abgelehnt, die Uhr läuft weiter.
pause-lapsed = ⏸️ Keine Pause: { $opponent } hat stattdessen geschossen, die Uhr läuft weiter.
undelivered-panel = { $player }, ich konnte dir keine DM senden. Drück stattdessen **Geheim setzen**.
undelivered-turn = { $player }, ich konnte dir keine DM senden. Du bist dran: Drück **Feuer** oder nutze `/fire { $example }`
undelivered-ending = { $player }, ich konnte dir keine DM senden. Dein Spiel ist vorbei.

## When the store is slow, or a channel takes no posts

still-working = ⏳ Ich arbeite noch daran. Es erscheint dann hier.
still-saving = ⏳ Ich speichere noch und weiß noch nicht, ob das gezählt hat. Ich sag es dir hier. Kommt in einer Minute nichts, schau mit `/board` nach.
saved-after-all = ✅ Das hat gezählt.
fallback-no-file = -# ⚠️ Discord lehnt hier meine Dateien ab, also fehlt sie hier.
fallback-automod = -# ⚠️ Der AutoMod dieses Servers hat diese Antwort blockiert, also siehst nur du sie. Die Moderation kann sehen, an welchem Wort es lag.
fallback-text-only = -# ⚠️ Discord hat diese Antwort abgelehnt, also ist dies nur ihr Text.
fallback-notice = ⚠️ Discord wollte meine Antwort nicht zeigen. Falls das ein Zug war, hat er vielleicht gezählt: `/board` zeigt den Stand.
trouble-no-view = Ich kann in { $channel } nicht posten: Die Moderation muss mir dort **Kanal anzeigen** und **Nachrichten senden** erlauben.
trouble-no-send = Ich kann in { $channel } nicht posten: Die Moderation muss mir dort **Nachrichten senden** erlauben.
trouble-no-send-in-threads = Ich kann in { $channel } nicht posten: Die Moderation muss mir dort **Nachrichten in Threads senden** erlauben.
trouble-no-connect = Ich kann in { $channel } nicht posten: Die Moderation muss mir dort **Verbinden** erlauben.
trouble-not-in-thread = Ich kann in { $channel } nicht posten, denn ich bin nicht in diesem privaten Thread: Erwähne mich dort, um mich hinzuzufügen.
trouble-timed-out = Ich kann in { $channel } nicht posten: Die Moderation hat mir ein Timeout gegeben und kann es aufheben.
trouble-locked = { $channel } ist gesperrt, ich kann dort nicht posten.
trouble-deleted = Der Kanal des Spiels wurde gelöscht.
trouble-other = Discord lehnt meine Nachrichten in { $channel } ab. Wer den Server verwaltet, sieht den Grund mit `/status`.
trouble-in-dm = ⚠️ { $why } Du kannst hier weiterspielen.
trouble-in-channel = ⚠️ { $why } Bis dahin kommt per DM, was ich hier nicht posten kann.
trouble-challenge = ⚠️ { $why } Also hat niemand deine Herausforderung gesehen. Nutze `/challenge` in einem anderen Kanal.

status-title = ### Battleship { $version }
status-clocks-running = ⏱️ Die Uhren laufen.
status-clocks-store = ⏸️ Die Uhren stehen, weil ich keine Züge speichern kann. Sag meinem Betreiber Bescheid.
status-clocks-discord = ⏸️ Die Uhren stehen, bis meine Verbindung zu Discord wieder ganz steht.
status-clocks-replica = ⏸️ Die Uhren stehen, weil ein Teil von mir ausgefallen ist. Bleibt das so, sag meinem Betreiber Bescheid.
status-permissions = **Meine Berechtigungen in { $channel }**
status-lacks = ❌ **{ $name }**: { $effect }
status-how = Um mir eine zu geben, öffne „Kanal bearbeiten“ und dann „Berechtigungen“.
status-no-member = ⚠️ Ich bin kein Mitglied dieses Servers, kann also nur antworten und nichts von selbst posten. So fügst du mich hinzu: { $link }
status-no-failures = **Nichts ist fehlgeschlagen** auf diesem Server, am letzten Tag oder seit meinem Start.
status-failures = **Was auf diesem Server zuletzt fehlschlug**, in Discords Worten
status-failure = - { $when } in { $channel }: { $words }
permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-threads = Öffentliche Threads erstellen
permission-history = Nachrichtenverlauf anzeigen
permission-files = Dateien anhängen
permission-embeds = Links einbetten
without-view = Ich kann nur antworten, der Rest geht per DM.
without-send = Aufrufe und Ergebnisse gehen per DM.
without-send-in-threads = Ich kann im Thread einer Partie nicht posten.
without-threads = Eine Partie, die einen Thread braucht, läuft per DM.
without-history = Ich kann keinen Thread öffnen.
without-files = Bilder sind Text, und Wiederholungen haben keine Animation.
without-embeds = Neues steht über dem Bild der Konsole, nicht darunter.

## Endings

resign-ask = Spiel #{ $number } aufgeben? Dann gewinnt { $opponent }.
resign-ask-early = Spiel #{ $number } verlassen? Es fiel noch kein Schuss, also verliert niemand.
resign-ask-forfeit = Spiel #{ $number } kampflos aufgeben? Es bleibt ungewertet, aber { $opponent } gewinnt, und du verlässt das Turnier.
resign-confirm = Bestätige mit **Aufgeben**.
resign-outdated = Das Spiel ging seit meiner Frage weiter, also wurde nichts geändert.
resign-done = Du hast Spiel #{ $number } aufgegeben.
resign-done-early = Du hast Spiel #{ $number } verlassen.
resign-dropped = Gut. Das Spiel geht weiter.
end-rating = Wertung von { $player }: { $before } → **{ $after }** ({ $change })
end-provisional = Wertungen beginnen bei 1500 und schwanken in den ersten Spielen stark.
end-no-gain = Wiederholtes frühes Aufgeben bringt keine Punkte.
end-ceiling = Über { $points } bringt nur ein Sieg gegen eine feste Wertung Punkte.
end-excused = Ungewertet: Dieselbe Abwesenheit hat schon ein gewertetes Spiel gekostet.
end-banned = Ungewertet: Eine der beiden Personen kann auf diesem Server nicht gewertet spielen.
end-void = Annulliert: Die Moderation hat dieses Ergebnis zurückgenommen.
end-hinted = Mit Tipps gespielt: Ein Sieg zählt nicht, eine Niederlage schon.
abort-done = Du hast Spiel #{ $number } beendet.
result-label = Spiel #{ $number }, { $place }
end-sunk = 🏆 { $winner } gewinnt und versenkt die ganze Flotte von { $loser } mit { $shots } Schüssen!
story-best = 🌟 Neue Bestleistung für { $winner }.
story-close = 😮 { $loser } war nur { $count ->
    [one] einen Treffer
   *[other] { $count } Treffer
} vom Sieg entfernt.
story-comeback = 🔥 Eine Aufholjagd: { $winner } lag { $count } Treffer zurück.
story-afloat = ⚓ { $winner } hat noch { $count ->
    [one] ein Schiff
   *[other] { $count } Schiffe
}.
end-resigned = 🏆 { $winner } gewinnt: { $loser } hat aufgegeben.
end-out-of-time = 🏆 { $winner } gewinnt: Für { $loser } ist die Zeit um.
end-withdrawn = 🏳️ { $leaver } ging vor dem ersten Schuss, das Spiel gegen { $other } fällt aus. Niemand gewinnt.
end-no-show = ⌛ Für { $late } lief die Zeit vor dem ersten Schuss ab, das Spiel gegen { $other } fällt aus. Niemand gewinnt.
end-no-show-both = ⌛ Weder { $host } noch { $guest } war rechtzeitig bereit, das Spiel fällt aus. Niemand gewinnt.
end-forfeit = 🏳️ { $winner } gewinnt kampflos, ungewertet. { $loser } hat nie gefeuert und verlässt das Turnier.
end-forfeit-both = ⌛ Weder { $host } noch { $guest } war rechtzeitig bereit, also verlassen beide das Turnier.
end-aborted-paired = 🛑 Das Spiel zwischen { $host } und { $guest } wurde abgebrochen. Sind beide noch im Turnier, wird es wiederholt.
end-removed = 🛑 Die Moderation hat { $leaver } aus dem Turnier entfernt. Das Spiel gegen { $other } endet ohne Wertung.
end-removed-by-ban = 🛑 Die Moderation hat { $leaver } für Turniere auf diesem Server gesperrt. Das Spiel gegen { $other } endet ohne Wertung.
end-aborted = 🛑 Die Moderation hat das Spiel zwischen { $host } und { $guest } abgebrochen. Niemand gewinnt.
end-bot-removed = 🛑 Ich wurde vom Server entfernt, das Spiel zwischen { $host } und { $guest } ist abgebrochen. Niemand gewinnt.
revealed-title = Flotte von { $player }
paper-legend = `S` Schiff · `X` Treffer · `#` versenkt · `O` Wasser
paper-legend-empty = { paper-legend } · `-` leer

## Help and hints

help-start =
    ### Schiffeversenken
    Versenke alle gegnerischen Schiffe, bevor deine sinken.
    1. **Herausfordern.** Nutze `/challenge` auf einem Server, um jemanden zu nennen. Bei **Gegen jemanden** dürfen alle annehmen.
    2. **Flotte verstecken.** Du bekommst eine per DM. Drück **Bereit** oder verschieb erst Schiffe.
    3. **Abwechselnd feuern.** Drück **Feuer**, nutze `/fire B4` oder schreib mir `B4` per DM. Der Buchstabe ist die Reihe.
    -# `/challenge mode:race` ist klassisch, ohne gleichzeitig online zu sein. Versteck deine Flotte sofort und schieß später alles am Stück. Weniger Schüsse gewinnen, bei Gleichstand der Münzwurf.
help-rules =
    ### Klassisch
    Ein Schuss pro Zug, auch nach Treffern. Schiffe liegen waagerecht oder senkrecht und dürfen sich berühren. Welches du triffst, erfährst du erst, wenn es sinkt. Läuft deine Zeit ab, verlierst du.
    Träger 5 · Schlachtschiff 4 · Kreuzer 3 · U-Boot 3 · Zerstörer 2
    ### Salve
    Pro Zug ein Schuss für jedes Schiff, das du noch hast, höchstens fünf, alle auf einmal: `/fire A1 B2 C3 D4 E5`. Jeder Treffer nennt das Schiff.
    ### Bretter
    🟦 Meer · 🚢 dein Schiff
    ⚪ Wasser (daneben) · 🔴 Treffer · 💀 versenkt
    💦 und 💥 sind die letzten Schüsse, 🔹 ist sicher leer.
help-options =
    ### Der Computer
    `/solo` spielt als `cadet`, `captain` oder `admiral`. Er erfährt nur, was seine Schüsse ergeben, und kann nicht spicken. **Tipp** zeigt die besten Felder, doch dann zählt ein Sieg nicht.
    ### Optionen
    `where` verlegt das Spiel in einen Thread oder in DMs. `size` geht von 6 bis 26. `touching:false` hält Schiffe auf Abstand. `streak:true` gibt bei Klassisch einen Extraschuss pro Treffer.
    `preset` wählt die Flotte: `quick` sind drei Schiffe auf 7×7. `sea-battle` und `german` sind zehn mit Abstand, und wer trifft, schießt weiter.
help-commands =
    ### Mehr
    `/daily` ist jeden Tag eine versteckte Flotte, für alle auf einem Server dieselbe.
    `/tournament create` eröffnet ein Turnier. Mit `/crew` spielt ein Kanal gegen mich.
    `/board` zeigt die Bretter, `/preferences` ändert ihr Aussehen. `/place` verschiebt Schiffe vor der Schlacht, mit `/resign` gibst du auf.
    `/matches` listet deine Spiele, `/watch` verfolgt andere, `/replay` zeigt beendete, mit **Analyse** von Glück und Können.
    `/stats` und `/leaderboard` zeigen Bilanzen und Wertungen. `/privacy` sagt, was ich speichere.
help-support = Ein Problem melden: { $link }
which-match = Für welches Spiel ist das?
which-match-for = Für welches Spiel ist **{ $cells }**?
which-waiting = Spiel #{ $number }, { $place }: **wartet auf dich**
which-other = Spiel #{ $number }, { $place }

## Refusals. Each says what was wrong and what to do instead.

refuse-too-fast = Zu viele Aktionen in einer Minute. Warte ein paar Sekunden und versuch es wieder.
refuse-busy = Ich habe gerade zu viel zu tun, das hat nicht gezählt. Versuch es in ein paar Sekunden wieder.
refuse-undecoded = Ich konnte das nicht so lesen, wie Discord es gesendet hat, also zählt es nicht. Versuch es noch einmal, und sag meinem Betreiber Bescheid, wenn es so bleibt.
refuse-no-challenges = { $player } nimmt keine Herausforderungen an. Nutze nur `/challenge`, dann dürfen alle annehmen.
refuse-opponent-gone = Dein Gegenüber ist nicht mehr da. Starte ein neues Spiel mit `/challenge`.
refuse-no-leaderboard = Jeder Server hat seine eigene Rangliste. Nutze dort `/leaderboard` oder hier `/stats`.
refuse-bot-stats = Bots haben keine Bilanz. Nenn eine Person oder nutze nur `/stats` für deine Bilanz gegen mich.
refuse-records-unread = Ich konnte das gerade nicht abrufen. Versuch es in einer Minute wieder.
refuse-export-no-files = Ich kann deine Daten hier nicht senden: Mir fehlt „Dateien anhängen“, oder Uploads sind auf dem Server eingeschränkt. Nutze `/privacy` in meiner DM.
refuse-erase-unfinished = Ich konnte nicht alles löschen, ein Teil deiner Daten ist noch gespeichert. Versuch es in einer Minute wieder mit `/privacy`.
refuse-unknown = Diesen Befehl oder Button kenne ich nicht. `/help` zeigt, was ich kann.
refuse-needs-server = Herausfordern geht auf Servern. Nutze `/challenge` in einem Kanal, in dem ich bin, oder spiel hier mit `/solo` gegen mich.
refuse-only-here = Ich bin hier kein Mitglied und kann weder Threads öffnen noch DMs senden. Lass `where` weg, um direkt hier zu spielen.
refuse-play-it-there = Wo das Spiel begann, kann ich nicht posten, also geht es nur dort weiter. Geh zurück in den Chat und nutze die Buttons.
refuse-replies-hidden = Dieser Server verbirgt, was deine eigenen Apps sagen, also sähe niemand deine Züge. Bitte die Moderation, mich hinzuzufügen, oder spielt zu zweit in eurer DM.
refuse-only-away = Dieser Kanal hat kein eigenes Spiel, aber einige begannen hier. Wähl eins mit der Option `match` oder schau in `/matches`.
refuse-not-from-dm = Zuschauen geht vom Kanal des Spiels aus. Drück dort **Zuschauen**.
refuse-no-such-match = Von hier aus finde ich das Spiel nicht. `/matches` listet deine und alle, die in diesem Kanal begannen.
refuse-abort-elsewhere = Abbrechen geht im Kanal des Spiels oder dort, wo es begann. Dein eigenes verlässt du mit `/resign`.
refuse-own-match = Da spielst du selbst mit. Deine Bretter siehst du mit `/board`.
refuse-own-battle = Deine eigene Schlacht kannst du nicht abbrechen. Bitte jemand anderen aus der Moderation darum oder gib auf.
refuse-not-watching = Du schaust keinem Spiel zu. Um dein eigenes zu verlassen, schreib `aufgeben`.
refuse-unread = Ich konnte das Spiel gerade nicht abrufen. Versuch es in einer Minute wieder.
refuse-jobs-busy = Ich berechne gerade zu viel auf einmal. Drück in einer Minute noch mal.
refuse-still-working = Ich arbeite noch an deiner letzten Anfrage. Versuch es wieder, sobald sie da ist.
refuse-not-a-member = Du bist nicht mehr auf diesem Server und kannst dort nicht spielen. Starte ein Spiel auf einem anderen oder nutze hier `/solo`.
refuse-rematch-begun = Deine Revanche läuft schon, als Spiel #{ $number }. Du findest sie mit `/matches`.
refuse-no-hints = Tipps gibt es nur in Spielen gegen den Computer. Starte eins mit `/solo`.
refuse-not-waiting = Das Spiel wartet auf dich, also kann nur die Gegenseite Zeit geben. Für länger gibt es **Pause** unter **Mehr**.
refuse-most-time = { $opponent } hat schon einen Tag Zeit, mehr geht nicht. Später kannst du wieder welche geben.
refuse-already-daily = Für das Spiel gilt schon die Tagesuhr, mach also ruhig Pause. `/matches` zeigt die Frist.
refuse-pause-asked = Um eine Pause wurde schon gebeten, das geht nur einmal pro Zug. Bis zur Annahme läuft die Uhr.
refuse-no-pause-asked = Die Bitte gilt nicht mehr. Um selbst zu fragen, nutze **Pause** unter **Mehr**.
refuse-own-pause = Das ist deine eigene Bitte. Warte auf die Antwort von { $opponent }.
refuse-not-finished = Das Spiel läuft noch, also gibt es weder Replay noch Analyse. Nutze bis dahin `/board`.
refuse-nothing-finished = Es gibt noch kein beendetes Spiel für ein Replay. Starte eins mit `/challenge`.
refuse-nothing-to-replay = In dem Spiel fiel kein Schuss, also gibt es weder Replay noch Analyse. Wähl ein anderes mit der Option `match`.
refuse-already-shared = Das wurde hier schon geteilt. Um es woanders zu teilen, nutze dort `/replay`.
refuse-cannot-share = Nur wer gespielt hat, kann ein Spiel teilen, und nur dort, wo andere meine Antworten sehen. Nutze dort `/replay`.
refuse-no-daily = Dieses Tagesrätsel ist hier für dich nicht offen. `/daily` öffnet das von heute.
refuse-daily-finished = Diese Flotte hast du schon versenkt, und es gibt einen Versuch pro Tag. `/daily` zeigt deinen Stand.
refuse-daily-erased = Du hast heute gespielt, bevor du deine Daten gelöscht hast, und es gibt einen Versuch pro Tag. Nutze `/daily`, wenn die nächste Flotte kommt: { $when }.
refuse-daily-one-shot = Im Tagesrätsel gibt es immer nur einen Schuss, also wurde nichts gefeuert. Nenn ein Feld, etwa `{ $shot }`.
refuse-not-in-daily = Im Tagesrätsel gibt es keine Tipps, keine Uhr und kein Aufgeben. Feuer auf ein Feld oder lass es liegen: `/daily` holt es zurück.
refuse-fire-is-for-matches = `/fire` gilt für Partien, und bei dir läuft keine. Für das Tagesrätsel tipp nur das Feld ein oder nimm `/daily target:B7`.
refuse-cannot-share-daily = Teilen lässt sich nur ein Ergebnis, das zählt, und nur dort, wo andere meine Antworten sehen. `/daily` zeigt das von heute.
refuse-daily-already-shared = Das hast du hier schon geteilt. Um es in einem anderen Kanal zu teilen, nutze dort `/daily`.
refuse-daily-channel = { $why } Deshalb hat sich nichts geändert. Nenn einen anderen Kanal oder versuch es wieder, sobald ich schreiben kann.
refuse-daily-banned = Die Moderation hat dich für die Tagesrätsel-Ergebnisse dieses Servers gesperrt. In meiner DM kannst du `/daily` weiter spielen.
refuse-banned = Die Moderation hat dich für gewertete Spiele auf diesem Server gesperrt. Mit `/challenge rated:false` oder `/solo` kannst du weiter spielen.
refuse-opponent-banned = Diese Person kann auf diesem Server nicht gewertet spielen. Fordere sie mit `rated:false` heraus.
refuse-in-tournament = In Turnierspielen gibt es keine Pause, keine Extrazeit und keine Revanche. Starte ein eigenes Spiel mit `/challenge`.
refuse-tournament-needs-server = Turniere gibt es nur auf Servern, auf denen ich Mitglied bin. Nutze `/tournament` dort, oder bitte einen Admin, mich auf deinen Server einzuladen.
refuse-tournament-channel = { $why } Deshalb kann ich hier kein Turnier ausrichten. Nutze `/tournament create` in einem anderen Kanal.
refuse-minutes-need-arena = Nur eine Arena hat eine feste Dauer. Ergänze `format:arena` oder lass `minutes` weg. Den Beginn legst du mit `starts` fest.
refuse-no-tournament = Ich finde hier kein Turnier. Geh in seinen Kanal oder eröffne eins mit `/tournament create`.
refuse-tournament-taken = In diesem Kanal gibt es schon ein Turnier. Sieh es dir mit `/tournament standings` an oder nimm einen anderen Kanal.
refuse-tournament-banned = Die Moderation hat dich für Turniere auf diesem Server gesperrt. Mit `/challenge rated:false` oder `/solo` kannst du weiter spielen.
refuse-tournament-too-many = Du bist in { $limit } Turnieren, die nicht vorbei sind, und mehr geht nicht. Sag eins ab oder warte, bis eins endet.
refuse-tournament-over = Das Turnier ist vorbei. Eröffne ein neues mit `/tournament create`.
refuse-tournament-started = Das Turnier hat schon begonnen. Verfolge es mit `/tournament standings`.
refuse-tournament-full = Das Turnier ist voll: Es hat { $most } Plätze. Versuch es wieder, wenn jemand geht, oder eröffne eins in einem anderen Kanal.
refuse-tournament-already-in = Du bist schon dabei. Ich sage Bescheid, wenn dein Spiel beginnt.
refuse-tournament-was-removed = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder mitmachen. Warte auf das nächste oder nutze `/challenge`.
refuse-tournament-was-erased = Du hast deine Daten gelöscht, während dieses Turnier lief, und kannst deshalb nicht mitmachen. Warte auf das nächste oder nutze `/challenge`.
refuse-tournament-not-in = Du bist nicht in dem Turnier, also kannst du es nicht verlassen. Verfolge es mit `/tournament standings`.
refuse-tournament-they-are-not-in = Die Person ist nicht in diesem Turnier. Wer dabei ist, zeigt `/tournament standings`.
refuse-tournament-playing = Du hast dort gerade ein Spiel. Um das Turnier zu verlassen, nutze in dem Spiel `/resign`.
refuse-tournament-too-few = Ein Turnier braucht mindestens zwei Personen. Warte, bis mehr Leute **Mitmachen** gedrückt haben.
refuse-tournament-not-creator = Das kann nur, wer das Turnier eröffnet hat oder die Berechtigung „Nachrichten verwalten“ hat. Bitte eine dieser Personen darum.
refuse-tournament-not-moderator = Nach Turnierbeginn brauchst du dafür die Berechtigung „Nachrichten verwalten“. Frag die Moderation.
refuse-two-starts = Gib `at` oder `starts` an, nicht beides.
refuse-needs-at = `repeat` und `ping` brauchen eine Zeit. Gib eine an, etwa `at:Fr 19:00`.
refuse-series-needs-host = Nur die Verwaltung oder Turnierleitung kann eine Serie starten. Frag sie oder lass `repeat` weg.
refuse-unknown-zone = Ich brauche den Namen einer Zeitzone. Gib in der Option `time-zone` von `/settings` eine nahe Großstadt auf Englisch ein und wähle sie aus.
refuse-time-unread = Diese Zeit verstehe ich nicht. Versuch `19:00`, `Fr 19 Uhr` oder `2027-03-26 19:00`.
refuse-time-no-hour = Da fehlt die Uhrzeit. Gib eine an, wie in `Fr 19:00`.
refuse-time-unclear-hour = Das kann morgens oder abends sein. Schreib es wie `07:00` oder `19:00`.
refuse-time-unclear-date = Diese Zahlen sind mehrdeutig. Schreib das Jahr zuerst, wie in `2027-03-04 19:00`.
refuse-time-impossible = Dieses Datum oder diese Uhrzeit gibt es nicht. Prüfe die Zahlen.
refuse-time-wrong-day = Das Datum fällt nicht auf diesen Tag. Gib nur eins von beiden an.
refuse-time-skipped = Dann wird die Uhr vorgestellt, und diese Zeit entfällt. Wähle eine Stunde später.
refuse-time-doubled = Dann wird die Uhr zurückgestellt, und diese Zeit gibt es zweimal. Wähle eine andere.
refuse-time-past = Diese Zeit ist vorbei. Wähle eine in der Zukunft.
refuse-time-too-far = Das ist mehr als ein Jahr entfernt. Wähle eine nähere Zeit.
refuse-crew-needs-server = Eine Mannschaft spielt auf einem Server, auf dem ich Mitglied bin. Nutze dort `/crew` oder spiel allein mit `/solo`.
refuse-crew-channel = { $why } So kann ich hier keine Spielnachricht aktuell halten. Nutze `/crew` in einem anderen Kanal.
refuse-crew-none = In diesem Kanal läuft kein Mannschaftsspiel. Starte eins mit `/crew` und stimm dann ab.
refuse-crew-over = Dieses Spiel ist vorbei. Nutze `/crew` für das nächste.
refuse-crew-banned = Die Moderation hat dich von den Mannschaftsspielen hier ausgeschlossen. Mit `/solo` kannst du weiter spielen.
refuse-crew-round-closed = ⚠️ Die Runde ist vorbei. Stimm neu ab.
refuse-crew-not-a-cell = Stimm für ein Feld von A1 bis { $last }, etwa `/crew target:B4`.
refuse-crew-tried = { $cell } wurde schon beschossen oder ist sicher leer. Stimm für ein anderes Feld.
refuse-crew-may-not-end = Nur wer das Spiel gestartet hat oder Nachrichten verwalten darf, kann es beenden. Frag eine dieser Personen.
refuse-no-such-season = Diese Saison gibt es nicht: Der Server ist in Saison { $season }. Gib diese Zahl oder eine kleinere an.
refuse-empty-season = In dieser Saison hat niemand eine Wertung, also gibt es nichts zu beenden. Versuch es nach einem gewerteten Spiel wieder.
refuse-season-ended = Saison { $season } ist schon beendet, also wurde nichts geändert. Ihre Tabelle zeigt `/leaderboard season:{ $season }`.
refuse-mod-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
refuse-mod-bot = Bots spielen nicht gewertet. Nenn eine Person.
refuse-void-unknown = Auf diesem Server gibt es kein Spiel mit dieser Nummer. `/mod history` listet die Spiele einer Person mit Nummern.
refuse-void-not-over = Das Spiel läuft noch, also gibt es nichts zurückzunehmen. Zum Abbrechen nutze `/abort` in seinem Kanal.
refuse-void-no-result = Das Spiel hat auf diesem Server nicht gezählt: Niemand hat gewonnen, oder es ging gegen den Computer. `/mod history` listet die, die gezählt haben.
refuse-void-again = Das Spiel ist schon annulliert, also wurde nichts geändert. `/mod history` zeigt, welche annulliert sind.
refuse-self = Du kannst nicht gegen dich selbst spielen. Nenn jemand anderen oder nutze nur `/challenge`, dann dürfen alle annehmen.
refuse-bot = Andere Bots können nicht spielen. Nenn eine Person oder spiel mit `/solo` gegen mich.
refuse-not-moderator = Zum Abbrechen brauchst du die Berechtigung „Nachrichten verwalten“. Dein eigenes Spiel verlässt du mit `/resign`.
refuse-not-manager = Für Servereinstellungen brauchst du die Berechtigung „Server verwalten“. Deine eigenen änderst du mit `/preferences`.
refuse-status-not-manager = Für meinen Status brauchst du die Berechtigung „Server verwalten“. Wenn etwas nicht stimmt, bitte jemanden, der sie hat, hier `/status` zu nutzen.
refuse-size = Bretter haben { $smallest } bis { $largest } Felder pro Seite. Wähl `size` in diesem Bereich.
refuse-too-small = Schiffe mit Abstand brauchen mindestens { $size }×{ $size } Felder. Erhöhe `size` oder gib `touching:true` an.
refuse-preset-too-small = Die Flotte „{ $preset }“ braucht mindestens { $size }×{ $size } Felder. Gib `size:{ $size }` an oder wähl ein anderes `preset`.
refuse-preset-touching = In der Flotte „{ $preset }“ dürfen sich Schiffe nie berühren. Lass `touching` weg oder wähl ein anderes `preset`.
refuse-streak-in-salvo = Den Extraschuss nach Treffern gibt es nur bei Klassisch. Lass `streak` weg oder nutze `mode:classic`.
refuse-not-an-area = Gib ein Feld von A1 bis { $last } an, etwa `/board area:{ $last }`.
refuse-no-match-here = In diesem Kanal läuft kein Spiel. Starte eins mit `/challenge`.
refuse-match-elsewhere = In diesem Kanal läuft kein Spiel. Deins läuft { $place }: Spiel dort oder ergänze `match:{ $number }`.
refuse-match-in-a-chat = In diesem Kanal läuft kein Spiel. Deins läuft { $place }: Spiel dort weiter.
refuse-no-match = Du hast kein laufendes Spiel. Spiel mit `/solo` gegen mich oder nutze `/challenge` auf einem Server, auf dem ich bin.
refuse-forgotten = Das Spiel läuft nicht mehr. Starte ein neues mit `/challenge`.
refuse-channel-taken = In diesem Chat läuft schon ein Spiel, ein zweites geht nicht. Warte, bis es endet, oder nutze `/challenge` woanders.
refuse-too-many = Du hast schon { $limit ->
    [one] ein Spiel oder eine Herausforderung
   *[other] { $limit } Spiele und Herausforderungen
} offen, mehr geht nicht. Spiel erst zu Ende oder brich etwas ab.
refuse-already-challenged = Deine Herausforderung wartet schon auf Antwort. Drück dort **Abbrechen**, um eine andere zu starten.
refuse-own-challenge = Das ist deine eigene Herausforderung. Warte auf Antwort oder drück **Abbrechen**.
refuse-not-invited = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit `/challenge`.
refuse-nothing-to-decline = Diese Herausforderung gilt allen, du musst nicht ablehnen. Lass sie einfach stehen.
refuse-not-challenger = Abbrechen kann nur, wer herausgefordert hat. Wenn du nicht spielen willst, tu einfach nichts.
refuse-not-their-menu = Die Flotte ändern kann nur, wer herausgefordert hat. Bitte darum, oder fordere selbst mit `/challenge` heraus.
refuse-terms-changed = Die Regeln wurden inzwischen geändert, also hat nichts begonnen. Lies die Herausforderung neu und drück **Annehmen**, wenn du noch spielen willst.
refuse-preset-picked = Deine Optionen schließen das aus, also bleibt alles, wie es war. Drück **Abbrechen** und fordere neu heraus. { $why }
refuse-already-accepted = Die Herausforderung wurde schon angenommen. Verfolge das Spiel mit `/board`.
refuse-not-accepted = Die Herausforderung ist noch offen. Das Spiel beginnt, wenn dort **Annehmen** gedrückt wird.
refuse-not-a-player = Da spielst du nicht mit. Schau mit `/board` zu oder starte selbst mit `/challenge` oder `/solo`.
refuse-not-your-rematch = Revanche fordern kann nur, wer mitgespielt hat. Starte dein eigenes Spiel mit `/challenge` oder `/solo`.
refuse-nothing-to-rematch = Eine Revanche folgt auf ein beendetes Spiel. Spiel deins erst zu Ende oder starte eins mit `/challenge` oder `/solo`.
refuse-no-last-fleet = Du hast kein neueres Gefecht mit diesen Schiffen, dieser Größe und dieser Abstandsregel, nichts wurde geändert. Drück **Selbst setzen** oder behalte diese Flotte.
refuse-race-run = Du hast die ganze Flotte versenkt, es gibt kein Ziel mehr. Ich melde das Ergebnis, sobald { $opponent } gespielt hat.
refuse-race-needs-people = Ein Rennen braucht zwei Menschen und einen Server, auf dem ich bin. Lass `mode:race` weg oder fordere dort jemanden heraus.
refuse-race-terms = Ein Rennen läuft immer mit der Tagesuhr und privat. Lass `clock` und `where` weg.
refuse-still-placing = Die Schlacht hat noch nicht begonnen. Nutze erst `/place` und drück **Bereit**.
refuse-opponent-placing = Die Schlacht hat noch nicht begonnen: { $opponent } versteckt noch die Flotte. Ich sage Bescheid.
refuse-fleet-locked = Die Schlacht läuft, deine Schiffe bleiben, wo sie sind. Du siehst sie mit `/board`.
refuse-stale = Der Button ist veraltet, das Spiel ging weiter. Den Stand zeigt `/board`.
refuse-overtaken = Der Schuss kam vor deinem Zug und hat nicht gezählt. Jetzt bist du dran: Feuere noch mal.
refuse-late = Das kam erst nach etwas Neuerem an und hat nicht gezählt. Schick es noch mal, wenn es noch gilt.
refuse-store-down = Ich konnte das nicht speichern: Es hat nicht gezählt, nichts wurde geändert. Die Uhren stehen so lange still. Versuch es in einer Minute wieder.
refuse-over = Das Spiel ist vorbei. Starte ein neues mit `/challenge`.
refuse-other-match = Falls das für Spiel #{ $number } war, { $place }, ergänze `match:{ $number }`.
refuse-challenge-over = Die Herausforderung ist nicht mehr offen. Starte eine neue mit `/challenge`.
refuse-out-of-turn = { $opponent } ist dran. Ich sage Bescheid, wenn du am Zug bist.
refuse-one-shot = Bei Klassisch gibt es einen Schuss pro Zug, nicht { $given }. Nenn ein Feld, etwa `{ $shot }`.
refuse-salvo-count = Du hast in diesem Zug { $due ->
    [one] 1 Schuss
   *[other] { $due } Schüsse
}, nicht { $given }, also wurde nicht gefeuert. Versuch etwa `{ $shot }`.
refuse-cell-twice = **{ $cell }** kommt doppelt vor, also wurde nicht gefeuert. Gib jedem Schuss ein eigenes Feld, etwa `{ $shot }`.
refuse-tried-miss = Auf **{ $cell }** hast du schon gefeuert: Wasser. { $advice }
refuse-tried-hit = Auf **{ $cell }** hast du schon gefeuert: Treffer. { $advice }
refuse-tried-empty = **{ $cell }** liegt neben einem versenkten Schiff und ist sicher leer. { $advice }
advice-another-cell = Wähl ein anderes Feld, etwa `{ $shot }`.
advice-another-salvo = Es wurde nicht gefeuert. Nimm nur offene Felder, etwa `{ $shot }`.
refuse-off-board = Das liegt außerhalb: Es gibt die Reihen A-{ $letter } und Spalten 1-{ $number }. Versuch `{ $example }`.
refuse-salvo-off-board = Ein Feld liegt außerhalb, also wurde nicht gefeuert: Es gibt die Reihen A-{ $letter } und Spalten 1-{ $number }. Versuch `{ $example }`.
refuse-crooked-range = Ein Strich meint alle Felder dazwischen, doch { $from } und { $to } liegen nicht in einer Reihe oder Spalte. Es wurde nicht gefeuert. Versuch `{ $shot }`.
refuse-too-long = Das ist zu lang: Ich lese höchstens { $limit } Zeichen. Versuch etwa `{ $example }`.
refuse-not-a-cell = Das ist kein Feld. Nenn Reihe (Buchstabe) und Spalte (Zahl), etwa `{ $shot }`.
refuse-not-latin = Diese Reihe ist kein lateinischer Buchstabe von A bis Z, auch wenn sie so aussieht. Nichts wurde geändert. Tipp sie mit lateinischer Tastatur, etwa `{ $example }`.
refuse-second-edit = Eine Bearbeitung lese ich nur einmal. Schick für den nächsten Versuch eine neue Nachricht.
refuse-not-a-salvo = Ein Teil davon ist kein Feld, also wurde nicht gefeuert. Nenn je Schuss Reihe (Buchstabe) und Spalte (Zahl), etwa `{ $shot }`.
refuse-not-a-placement = Schiff und Position konnte ich da nicht erkennen. Versuch `{ $placement }` oder drück bei deiner Flotte **Bereit**.
refuse-runs-off = { $ship }: { $length } Felder ragen von dort über den Rand. Ändere Feld oder Richtung, etwa `{ $placement }`.
refuse-diagonal = Schiffe liegen waagerecht oder senkrecht, nie diagonal. Versuch `{ $placement }`.
refuse-no-heading = Waagerecht oder senkrecht ab { $cell }? Schreib es dazu, etwa `{ $placement }`.
refuse-no-position = { $ship }: Wohin damit? Nenn Feld und Richtung, etwa `{ $placement }`.
refuse-no-ship = Welches Schiff? Nenn es, etwa `{ $placement }`. Gefeuert wird, wenn beide Flotten bereit sind.
refuse-which-ship = { $one } oder { $other }? Schreib mehr vom Namen, etwa `{ $placement }`.
refuse-wrong-length = { $ship }: Das Schiff braucht { $length ->
    [one] 1 Feld
   *[other] { $length } Felder
}, nicht { $given }. Versuch `{ $placement }`.
refuse-no-such-length = Kein Schiff hat die Länge { $given }: Sie belegen { $shortest } bis { $longest } Felder. Versuch `{ $placement }`.
refuse-ship-twice = { $ship } kommt doppelt vor, also wurde nichts verschoben. Gib jedem Schiff nur einen Platz.
refuse-no-such-ship = { $ship } gibt es in dieser Flotte nicht. Sie hat { $ships }. Versuch `{ $placement }`.
refuse-too-many-ships = Die Flotte hat nur { $count }× { $ship }, also wurde nichts verschoben. Gib jedem Schiff nur einen Platz.
refuse-overlap = { $ship } und { $other } würden sich auf { $cell } überlappen, also wurde nichts verschoben. Setz eins davon woandershin.
refuse-touch = { $ship } und { $other } würden sich bei { $cell } berühren. Das geht in diesem Spiel nicht, auch nicht über Eck. Nichts wurde verschoben: Lass eine Lücke.
refuse-no-room = So bleibt kein Platz für deine anderen Schiffe, also wurde nichts verschoben. Wähl eine andere Stelle oder drück **Mischen**.
example-placement-dm = { $ship } { $cell } { $heading }
example-placement-channel = /place ships:{ $ship } { $cell } { $heading }
example-across = waagerecht
example-down = senkrecht
