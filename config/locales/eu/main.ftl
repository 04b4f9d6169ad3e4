# Model-written, and not yet read by a native speaker.

## The language itself

language-name = Euskara
decimal-mark = ,
language-locales = { "" }

## Ships and units

ship-carrier = Hegazkin-ontzia
ship-battleship = Korazatua
ship-cruiser = Gurutzontzia
ship-submarine = Urpekoa
ship-destroyer = Suntsitzailea
seconds = { $count ->
    [one] segundo 1
   *[other] { $count } segundo
}
minutes = { $count ->
    [one] minutu 1
   *[other] { $count } minutu
}
hours = { $count ->
    [one] ordu 1
   *[other] { $count } ordu
}
nameless = Kapitaina
erased = Jokalari ohia
level-cadet = Kadetea
level-captain = Kapitaina
level-admiral = Almirantea

## What people may type, separated by spaces. The beginning of a ship's name is enough. Case and accents do
## not matter. A word may have one hyphen, which people may also leave out or type as a space.

words-fire = tiro tiroa tiratu su sua bota jaurti
words-place = jarri kokatu ipini mugitu
words-shuffle = nahastu nahasi ausaz
words-ready = prest
words-board = taula taulak
words-resign = errenditu amore etsi
words-help = laguntza lagundu
words-hint = pista
words-rematch = errebantxa
words-pause = pausa etenaldia
words-stop = gelditu
words-carrier = hegazkin-ontzia hegazkin-ontzi
words-battleship = korazatua korazatu akorazatua
words-cruiser = gurutzontzia gurutzontzi gurutze-ontzia gurutze-ontzi gurutzontziak
words-submarine = urpekoa urpeko urpekaria itsaspekoa itsaspeko urpekoak itsaspekoak
words-destroyer = suntsitzailea suntsitzaile destruktorea suntsitzaileak
words-right = horizontal horizontala horizontalean horizontalki etzanda eskuinera eskuinerantz eskuina eskuin eskumara
words-down = bertikal bertikala bertikalean bertikalki vertical zutik behera beherantz
words-left = ezkerrera ezkerrerantz ezkerra ezker
words-up = gora gorantz
words-to = tik etik dik hasi hasita a
words-and = eta
words-axis = errenkada zutabea
words-filler = an ean en ra era raino eraino ri eri arte nire egin eman ontzia ontziak gelaxka gelaxkan gelaxkatik gelaxkara laukian laukitik laukira de mesedez
words-numbers = bat bi hiru lau bost sei zazpi zortzi bederatzi hamar

## Commands, as Discord lists them

command-challenge = Bota norbaiti erronka ontzi-gudan
command-challenge-person = Bota erronka
command-challenge-opponent = Noren aurka. Utzi hutsik edonork onar dezan
command-challenge-preset = Zein flota: quick-ek hiru ontzi ditu; sea-battle-k eta german-ek, hamar
command-challenge-mode = Classic: tiro bat txandako. Salvo: bat ontziko. Race: bakoitzak bere erritmoan
command-challenge-size = Taularen aldea, 6tik 26ra. Ohikoa 10 da
command-challenge-touching = False: ontziek ezin dute elkar ukitu, ezta izkinetan ere. Flota estandarrak 8ko taula behar du
command-challenge-streak = True: asmatuz gero, beste tiro bat. Klasikoan bakarrik
command-challenge-clock = Zenbat iraun dezakeen txanda bakoitzak
command-challenge-where = Hemen, aparteko hari batean edo DM bidez
command-challenge-rated = False: bien puntuazioak ez dira aldatzen
command-solo = Jokatu ordenagailuaren aurka
command-solo-level = Hasiberria, jokalari ona (ohikoa) edo nire mailarik onena
command-solo-mode = Klasikoa: tiro bat txandako. Salba: bat ur gainean duzun ontzi bakoitzeko
command-any-match = Zein partida, zenbakiaren arabera
command-matches = Zure partidak eta kanal honetan hasitakoak
command-watch = Jarraitu partida bat, eguneratzen den DM bakarrean
command-replay = Ikusi berriro amaitutako partida bat, animazioan edo txandaz txanda
command-stats = Jokalari baten emaitzak eta puntuazioa zerbitzari honetan
command-stats-player = Norenak. Utzi hutsik zureak ikusteko
command-leaderboard = Zerbitzari honetako jokalariak, puntuazioaren arabera
command-leaderboard-post = True: kanal honetako guztiei erakusten die
command-leaderboard-season = Aurreko denboraldi bat, zenbakiaren arabera. Lehena 1 da
command-tournament = Kanporaketak eta arenak
command-tournament-create = Ireki txapelketa bat kanal honetan, 2 eta 64 jokalari artekoa
command-tournament-name = Zer izen duen
command-tournament-at = Noiz hasten den, adibidez 19:00 edo ostirala 19:00, zerbitzariaren ordu-eremuan
command-tournament-repeat = Astero, egun eta ordu berean
command-tournament-ping = Hasi baino hamar minutu lehenago deituko den rola
command-tournament-format = Kanporaketa (ohikoa): galduz gero, kanpora. Arena: denbora amaitu arte jokatzen duzu
command-tournament-preset = Zein flota. Ohikoa quick da, hiru ontzikoa
command-tournament-clock = Zenbat iraun dezakeen txanda bakoitzak. Ohikoa blitz da
command-tournament-starts = Zenbat minutu barru hasiko den bere kabuz. Utzi hutsik botoiarekin hasteko
command-tournament-minutes = Zenbat minutu irauten duen arenak. Ohikoa 30 da
command-tournament-standings = Nola doan kanal honetako txapelketa
command-tournament-cancel = Utzi bertan behera kanal honetako txapelketa
command-tournament-remove = Kendu jokalari bat kanal honetako txapelketatik
command-crew = Kanal osoa ordenagailuaren aurka, bozketaz
command-crew-preset = Zein flota. Ohikoa standard da
command-crew-pace = Txanda batek 20 segundo irauten du lehen botoaz geroztik, edo ordubete slow bada
command-crew-target = Bozkatzen duzun laukia, adibidez B4
command-any-player = Zein jokalari
command-season = Zerbitzari honetako denboraldiak
command-season-end = Argitaratu podiuma, gorde sailkapena eta berrabiarazi puntuazioak. Lehenik galdetzen du
command-mod = Zaindu zerbitzari honetako puntuazioak bidezkoak izan daitezen
command-mod-history = Jokalari baten puntudun partidak eta aurkariak
command-mod-void = Kendu amaitutako partida batek emandako puntuak eta emaitzak
command-mod-ban = Utzi jokalari bat sailkapenetik, puntudun partidetatik, txapelketetatik eta eguneko emaitzetatik at
command-mod-unban = Kendu debeku bat
command-privacy = Ikusi, esportatu edo ezabatu zuri buruz gordetakoa
command-place = Ikusi eta mugitu zure ontziak, ezkutuan
command-place-ships = Adibidez: korazatua A1 horizontal
command-fire = Egin tiro aurkariaren flotari
command-fire-target = Gelaxka bat, adibidez B4. Salban, zure tiro guztiak
command-board = Ikusi taulak, ezkutuan
command-board-area = Taula handian, zein gelaxkaren ingurua ikusi, adibidez M13
command-preferences = Zure aukerak: taulen itxura, hizkuntza eta abisuak
command-preferences-language = Zuk bakarrik ikusten duzunaren hizkuntza. auto: zure Discordekoa
command-preferences-pings = False: ez dizut abisurik emango, ezta zure txandan ere
command-preferences-challenges = False: inork ezin dizu zuzenean erronka bota
command-preferences-style = Emojiak, testu soila, irudia edo pantaila-irakurgailurako hitzak
command-settings = Zerbitzari honetako hizkuntza, taulak eta ohiko arauak
command-settings-language = Denek ikusten dutenaren hizkuntza. auto: zerbitzariak Discorden duena
command-settings-tidy = True: jokalari bakoitzaren azken taula bakarrik geratzen da
command-settings-preset = Partiden flota, zehazten ez bada
command-settings-mode = Partiden modua, zehazten ez bada
command-settings-size = Taularen aldea, 6tik 26ra, zehazten ez bada
command-settings-touching = False: ontziek ezin dute elkar ukitu, partidak preset-ik zehazten ez badu
command-settings-streak = True: asmatuz gero beste tiro bat Klasikoan, partidak preset-ik zehazten ez badu
command-settings-clock = Partiden erlojua, zehazten ez bada
command-settings-where = Partidak non jokatu, zehazten ez bada
command-settings-style = Emojiak, testu soila, irudia edo pantaila-irakurgailurako hitzak
command-daily = Gaurko flota ezkutua, hemengo guztientzat bera
command-daily-target = Gelaxka bat, adibidez B4. Utzi hutsik botoiekin jokatzeko
command-settings-daily = Egunean mezu bat jasotzeko kanala, /daily jokoaren emaitzekin
command-settings-daily-hour = /daily jokoaren eguna aldatzeko ordua (UTC), 0tik 23ra
command-settings-time-zone = Txapelketen ordu-eremua. Idatzi hiri bat
command-settings-hosts = Txapelketak kudeatzaile batek bezala antola ditzakeen rola. @everyone: bat ere ez
command-settings-champion = Azken txapelketa ofizialeko txapeldunaren rola. @everyone: bat ere ez
command-resign = Eman amore zure partidan
command-abort = Utzi bertan behera kanal honetako partida. Zeure guda bada, errenditu egiten zara
command-status = Zer egin dezakedan kanal honetan, eta zerk huts egin duen zerbitzari honetan
command-help = Nola jokatu ontzi-gudan

## Buttons and menus

button-accept = Onartu
button-decline = Uko egin
button-cancel = Utzi
button-place = Jarri ezkutuan
button-ready = Prest
button-shuffle = Nahastu
button-undo = Desegin
button-by-hand = Eskuz jarri
button-last-fleet = Azken flota
button-across = Horizontal
button-down = Bertikal
button-fire = Tiro
button-fire-salvo = Bota salba
button-more = Gehiago
button-give-time = Eman denbora
button-pause = Pausa
button-back = Atzera
button-board = Taula
button-resign = Errenditu
button-stay = Segi jokatzen
button-rematch = Errebantxa
button-race = Lasterketa egin
button-notify = Abisatu
button-stop-alerts = Ez abisatu
button-watch = Ikusi
button-unwatch = Utzi ikusteari
button-refresh = Freskatu
button-replay = Errepikapena
button-review = Azterketa
button-share = Partekatu
button-hint = Pista
button-take-hint = Hartu pista
button-play-someone = Norbaiten aurka
button-play-computer = Ordenagailuaren aurka
button-daily = Eguneko flota
button-play = Jokatu
button-table = Taula
button-stop-daily = Gelditu eguneroko mezuak
button-set-up = Konfiguratu
button-weekly-event = Asteko txapelketa
button-schedule = Ireki izen-ematea
button-back-to-settings = Ezarpenak
button-this-week = Aste honetan
button-for-good = Betiko
button-vote = Bozkatu
button-end-game = Amaitu partida
button-play-again = Jokatu berriro
menu-more-settings = Ezarpen gehiago
menu-other-zone = Beste bat…
menu-day = Eguna
menu-hour = Ordua
menu-setting-time-zone = Ordu-eremua
menu-setting-champion = Txapeldunaren rola
menu-setting-hosts = Antolatzaileen rola
menu-setting-language = Hizkuntza
menu-setting-style = Estiloa
menu-setting-tidy = Txukundu
menu-setting-preset = Flota
menu-setting-mode = Modua
menu-setting-clock = Erlojua
menu-setting-size = Tamaina
menu-setting-touching = Ontziak elkarren ondoan
menu-setting-streak = Berriz jo ondoren
menu-setting-where = Non jokatu
menu-setting-daily = Eguneko mezua
menu-setting-daily-hour = Egun-aldaketa (UTC)
button-help-start = Atzera
button-help-rules = Arauak
button-help-options = Aukerak
button-help-commands = Komandoak
button-previous = Aurrekoa
button-next = Hurrengoa
button-join = Eman izena
button-leave = Irten
button-start = Hasi
button-standings = Postuak
button-end-season = Itxi denboraldia
button-keep-season = Segi dezala
button-export = Esportatu
button-delete = Ezabatu
button-erase = Ezabatu dena
button-keep = Gorde datuak
button-fire-at = Tiro: { $cell }
button-aim-there = Apuntatu hauei
button-best = Onena: { $player }
button-worst = Okerrena: { $player }
button-summary = Laburpena
button-steps = Urratsez urrats
button-step-back = Atzera
button-step-next = Aurrera
button-step-start = Hasiera
button-step-end = Amaiera
button-leap-back = −{ $count }
button-leap-on = +{ $count }
menu-match = Ireki partida bat…
menu-preset = Aldatu flota…
menu-preset-minutes = { $preset }: { $ships } ontzi, { $minutes } minutu inguru
menu-preset-turns = { $preset }: { $ships } ontzi, { $turns } txanda inguru bakoitzak
button-match = #{ $number } vs { $opponent }
menu-ship = Mugitu ontzi bat…
menu-rows = Errenkadak: { $from }–{ $to }
menu-columns = Zutabeak: { $from }–{ $to }
menu-take-back = Kendu { $cell }

## Challenges

mode-classic = Klasikoa
mode-salvo = Salba
mode-race = Lasterketa
preset-standard = Estandarra
preset-quick = Azkarra
preset-sea-battle = Sea Battle
preset-german = Alemaniarra
terms = { $mode } · { $size }×{ $size } · { $time } txandako
terms-no-touching = ontziek ezin dute elkar ukitu
terms-streak = asmatuz gero, beste tiro bat
terms-arena = Arena
terms-rated = puntuekin
terms-unrated = punturik gabe
challenge-salvo = Tiro bat duzu ur gaineko ontzi bakoitzeko, bost gehienez, denak batera.
challenge-long = ⏳ Taula handia, partida luzea: { $turns } txanda inguru bakoitzak.
challenge-thread = -# Hari batean jokatuko da.
challenge-dms = -# DM bidez jokatuko da.
challenge-race = -# Lasterketa: ez duzue aldi berean egon behar. Bakoitzak ezkutuan egiten du tiro, eta klasikoan bezala irabazten da.
challenge-replies-only = -# Hemen botoiei eta komandoei bakarrik erantzun diezaieket. Ez dut gogorarazpenik bidaltzen, eta baliteke denbora amaitu dela ez esatea norbaitek botoi bat sakatu arte.
challenge-direct = ⚓ { $guest }, erronka duzu ontzi-gudan! Aurkaria: { $host }.
challenge-open = ⚓ { $host } ontzi-gudarako gogoz dago. Edonork onar dezake!
challenge-rematch = ⚓ { $guest }, { $host } errebantxa eske dator!
challenge-starter = { $player } hasiko da tiroka.
challenge-declined = { $host } vs { $guest }: erronkari uko egin zaio.
challenge-cancelled = { $host } damutu da, eta erronka kendu du.
challenge-lapsed = { $host }: erronkak ez du garaiz erantzunik izan.
challenge-race-instead = Lasterketa batean ez duzue aldi berean egon behar.
challenge-aborted = { $host }: moderatzaile batek erronka bertan behera utzi du.
challenge-bot-removed = { $host }: erronka amaitu da, zerbitzaritik kendu nautelako.
rematch-offered = Zure errebantxa { $channel } kanalean eskainiko dut.
rematch-wanted = ⚓ { $host } errebantxa eske dator! Onartzeko, sakatu **Errebantxa**.
rematch-accepted = Badugu errebantxa! Ezkutatu zure flota.
rematch-began = ⚓ Errebantxa onartu da: partida #{ $number }.
alerts-started = 🔔 Hemen norbaitek jokatu nahi duenean idatziko dizut, egunean behin gehienez. Utzi mezu pribatuak irekita, bestela utzi egingo diot.
alerts-stopped = Ez dizut gehiago abisatuko zerbitzari horretako erronkez. **Abisatu** botoiak berriro pizten du.
alert = 🔔 Norbaitek jokatu nahi du hemen: { $channel }. Sakatu **Onartu** han.
card-title = ⚓ { $host } vs { $guest } · partida #{ $number }
card-placing = Ezkutatu flotak! Begiratu nire DMa, edo sakatu **Jarri ezkutuan**.
card-placing-here = Ezkutatu flotak! Sakatu **Jarri ezkutuan**.
card-placing-solo = Ezkutatu flota! Ordenagailuarena prest dago. Zurea ikusten ez baduzu, sakatu **Jarri ezkutuan**.
card-thread-solo = ⚓ { $host }, hari hau zure partidarako da.
card-opening-thread = Hari bat irekitzen ari naiz.
card-awaiting-thread = Erlojua zain dago, Discordek hari bat ireki arte. { $time } igaroz gero, DM bidez jokatuko da.
card-in-thread = Hemen jokatzen da: { $channel }.
card-by-dm = DM bidez jokatzen da, eta emaitza hemen jarriko dut.
card-race = Lasterketa da: bakoitzak bere erritmoan egiten du tiro, eta emaitza hemen jarriko dut.
card-paused = ⏸️ Pausan: eguneko erlojua du orain, eta kanal hau libre dago.
by-dm-channel-taken = DM bidez da, kanalak bazuelako partida bat eta ezin izan dudalako han haririk ireki.
by-dm-no-thread = DM bidez da, ezin izan dudalako kanalean haririk ireki.
card-thread = ⚓ { $host } eta { $guest }, hari hau zuen partidarako da.
thread-name = { $host } vs { $guest } · partida #{ $number }
place-channel = { $channel } kanalean
place-dms = DM bidez
place-chat = lagun arteko txatean
deadline = Epea: { $when }
deadline-held = Bakoitzak { $time } du **Prest** sakatzeko; bestela, galdu egingo du.
clock-extended = denbora gehitu da
clock-pause-asked = pausa eskatu da
clock-paused = pausan

## The fleet panel

match-label = Partida #{ $number } vs { $opponent }, { $place }
race-label = Lasterketa #{ $number }
panel-title = **Ezkutatu zure flota**
panel-start = **{ $ship } ({ $length })**: sakatu hasierako errenkada eta zutabea.
panel-direction = **{ $ship } ({ $length })**, hasiera **{ $cell }**: sakatu **Horizontal** edo **Bertikal**.
panel-help-dm =
    Gustura? Sakatu **Prest**.
    -# Edo mugitu ontzi bat menuarekin, edo idatzi
    `{ $placement }`
panel-help-channel =
    Gustura? Sakatu **Prest**.
    -# Edo mugitu ontzi bat menuarekin, edo erabili
    `{ $placement }`
panel-help-tap =
    Gustura? Sakatu **Prest**.
    -# Edo mugitu ontzi bat menuarekin.
panel-no-touching = -# Ontziek ezin dute elkar ukitu, ezta izkinetan ere.
panel-ready = ✅ **Prest zaude.** { $opponent } falta da.
panel-ready-early = ✅ **Prest zaude,** eta joan zaitezke. Tiro egin dezakezunean idatziko dizut.
panel-unready = Flota aldatu duzu: sakatu **Prest** berriro.
panel-outdated = Panel hori zaharkituta zegoen, eta ez da ezer aldatu. Hau da zure flota orain.
panel-reused = Hau zen zure flota #{ $number } partidan. Amaiera hura ikusi zuenak ezagutzen du.
panel-elsewhere = Beste nonbait jarraitu duzu zure flotarekin. Sakatu **Jarri ezkutuan** hemen ikusteko.
panel-battle = ⚔️ **Hasi da guda** { $place }.
panel-first-yours = Lehen tiroa: **zu**.
panel-first-theirs = Lehen tiroa: { $player }.
your-turn-channel = Zure txanda da{ $shots }. Sakatu **Tiro**, edo erabili `/fire { $example }`
your-turn-tap = Zure txanda da{ $shots }. Sakatu **Tiro**.
panel-over = #{ $number } partida amaitu da.
panel-over-see = { panel-over } Ikusi { $channel }.
fleet-title = **Zure flota**

## The battle

battle-begins = ⚔️ **Hasi da guda!**
race-begins = 🏁 **Hasi da lasterketa!** Egin tiro flota hondoratu arte: ez duzu itxaron behar.
battle-first = { $player }, zurea da lehen tiroa.
battle-how = Sakatu **Tiro**, edo esan { $count ->
    [one] gelaxka bat
   *[other] { $count } gelaxka
}, adibidez `/fire { $example }`
battle-how-tap = Sakatu **Tiro** apuntatzeko.
battle-first-yours = Zurea da lehen tiroa.
battle-first-theirs = { $player } hasiko da. Hemen deituko dizut.
shot-miss = { $shooter }, tiroa **{ $cell }** gelaxkara: ura.
shot-hit = { $shooter }, tiroa **{ $cell }** gelaxkara: **ukituta!**
shot-sunk = { $shooter }, tiroa **{ $cell }** gelaxkara: **{ $ship }** hondoratuta!
last-ship = Azken ontzia!
own-shot-miss = Zure tiroa **{ $cell }** gelaxkara: ura.
own-shot-hit = Zure tiroa **{ $cell }** gelaxkara: **ukituta!**
own-shot-sunk = Zure tiroa **{ $cell }** gelaxkara: **{ $ship }** hondoratuta!
target-title = Tiroak: { $shooter } → { $opponent }
own-target-title = **Zure tiroak** → { $opponent }
afloat = Bizirik: { $ships }
afloat-of = { $owner }, ur gainean: { $ships }
sunk = Hondoratuak: { $ships }
lead-bar = { $host } %{ $chance } { $bar } %{ $other } { $guest }
watchers = 👀 { $count } ikusle
streak-hits = { $shooter }, ukituak: { $cells }.
streak-sunk = { $cell } ({ $ship } hondoratuta)
wreck-unlocated = { $ship } hondoratu da, baina era batean baino gehiagotan egon daiteke: gelaxka ziurrak bakarrik ageri dira hondoratuta.
salvo = { $shooter }, salba: { salvo-hits }
own-salvo = Zure salba: { salvo-hits }
salvo-hits = { $hits ->
    [0] denak uretara.
    [one] **ukitu 1!**
   *[other] **{ $hits } ukitu!**
}
salvo-miss = { $cells }: ura
salvo-hit = **{ $cells }**: { $ship } ukituta
salvo-sunk = **{ $cells }**: { $ship } **hondoratuta!**
ship-hits = { $ship } { $hits }/{ $length }: { $cells }
ship-hits-sunk = { $ship } { $hits }/{ $length }: { $cells } (hondoan)
class-hits = { $ship } ukituta: { $cells }
shots-due = { ", " }{ $count ->
    [one] tiro batekin
   *[other] { $count } tirorekin
}
your-turn = { $player }, zure txanda{ $shots }.
your-turn-dm = **Zure txanda{ $shots }.** Sakatu **Tiro**, edo idatzi { $count ->
    [one] gelaxka bat
   *[other] gelaxkak
}, adibidez `{ $example }`.
their-turn = Txanda: { $player }{ $shots }.
over-to = Hurrengoa: { $player }{ $shots }.
again = { $player } berriro tiroka.
damage = Zure ontziak: { $ships }
damage-none = Zure ontziak onik daude.
ship-damaged = { $ship } ukituta { $hits }/{ $length }
ship-sunk = { $ship } hondoan

## The console

console-turn = **Zure txanda{ $shots }.**
console-again = **Egin tiro berriro!**
console-race = **Jarraitu!**
race-run = 🏁 **{ $shots } tirotan hondoratu duzu flota.** Orain honen txanda da: { $opponent }.
console-tap = Sakatu errenkada eta zutabea.
console-tap-or-type = Sakatu errenkada eta zutabea, edo idatzi, adibidez `{ $example }`.
aim-so-far = **Apuntatu beste { $count }.** Bota gabe: **{ $cells }**
aim-ready = Sakatu **Bota salba** (**{ $cells }**), edo sakatu bat berriro kentzeko.
aim-or-type-dm = Idatziz gero, hutsetik hasten zara: eman tiro guztiak, adibidez `{ $example }`
aim-or-type-channel = Idatziz gero, hutsetik hasten zara: eman tiro guztiak, adibidez `/fire { $example }`
aim-outdated = Hori lehengo txanda batekoa zen, eta ez da tirorik egin.
brief-your-turn = 🎯 **Zure txanda:** { $label }
brief-their-turn = Aurkariaren txanda: { $label }
went-on = Partida #{ $number }: { $place } jarraitu du.

## Boards in each style

window = Ikusgai: { $from }–{ $to }. Beste nonbait begiratzeko: `/board area:{ $example }`
whole-board = { $title }: taula osoa
pair-beside =
    Ezkerrean: { $first }
    Eskuinean: { $second }
pair-below =
    Goian: { $first }
    Behean: { $second }
no-shots = Tirorik ez oraindik.
size-in-words = { $size } bider { $size }, A1 gelaxkatik { $last } gelaxkara.
row-in-words = { $letter }: { $parts }.
row-hit = jota { $numbers }
row-sunk = hondoan { $numbers }
row-empty = hutsik { $numbers }
row-miss = ura { $numbers }
row-untried = libre { $numbers }
row-rest-missed = besteak ura
row-all-missed = dena ura
row-run = { $from }–{ $to }
placed-ship = { $ship } { $from }–{ $to }.
placed-ship-hit = { $ship } { $from }–{ $to }, ukituta: { $hits }.
placed-ship-sunk = { $ship } { $from }–{ $to }, hondoan.
placed-one-cell = { $ship }: { $from }.
placed-one-cell-sunk = { $ship }: { $from }, hondoan.
alt-grid = { $size }×{ $size } taula, { $misses ->
    [one] tiro 1
   *[other] { $misses } tiro
} uretara.
alt-hits = Jota: { $list }.
alt-sunk = Hondoan ere: { $list }.
alt-latest = Azkenak: { $list }.
alt-aimed = Jomugan: { $list }.

## Preferences and settings

saved = ✅ Gordeta.
style-emoji = koloretako laukiak, eta taula handian irudia ere bai
style-paper = testu soila: X ukitua da eta O ura
style-image = bi taulen irudia
style-words = taularik ez, tiroak errenkadaz errenkada, pantaila-irakurgailurako
style-needs-files = Kanal honetan ez dut Attach Files baimenik, edo zerbitzariak igoerak mugatuta ditu; beraz, **paper** erabiliko dut.
preferences-title = **Zure hobespenak**
preferences-scope = Estiloa eta hizkuntza zuk bakarrik ikusten duzunerako dira. Zerbait aldatzeko, eman haren aukera, adibidez `/preferences style:paper`
settings-title = **Zerbitzari honen ezarpenak**
choice-style = `style` **{ $value }**: { $about }
choice-language = `language` **{ $value }**: { $name }
choice-language-auto = `language` **auto**: Discorden bezala, hau da, { $name }
choice-language-challengers = `language` **auto**: partida edo txapelketa hasten duenarena
choice-pings-true = `pings` **true**: abisatu egiten dizut partida batek behar zaituenean
choice-pings-false = `pings` **false**: ez dizut inoiz abisatzen, baina erlojua ez da gelditzen
choice-challenges-true = `challenges` **true**: edonork bota diezazuke erronka
choice-challenges-false = `challenges` **false**: inork ezin dizu zuzenean erronka bota
choice-tidy-true = `tidy` **true**: azken taulak bakarrik geratzen dira
choice-tidy-false = `tidy` **false**: txanda bakoitzak bere taula gordetzen du
choice-daily = `daily` { $channel }: mezu bat eguna aldatzean. Iristen ez bada, zergatia: `/status`
choice-daily-off = `daily` **itzalita**: eman kanal bat, egun bakoitzeko emaitzak han jasotzeko
choice-daily-hour = `daily-hour` **{ $hour }**: eguna aldatzeko ordua { $hour }:00 UTC da. Ordu berriak hurrengo aldaketaren ondoren balio du
choice-clock = `clock` **{ $value }**: { $time } txandako
choice-streak-in-salvo = `streak`: Salban ez
choice-champion = `champion` { $role }: zuen txapelketa bakoitzeko irabazleari pasatzen zaio
choice-champion-off = `champion` **ez**: azken irabazlearentzako rola
choice-hosts = `hosts` { $role }: txapelketak antolatzen dituzte, kudeatzaileek bezala
choice-hosts-off = `hosts` **ez**: kudeatzaileek bakarrik sortzen dute serie bat
settings-lacks-threads = Hemen hariak irekitzeko **Create Public Threads**, **Send Messages in Threads** eta **Read Message History** behar ditut.
welcome =
    ### ⚓ Ontzi-guda hemen da
    Hondoratu flota bat ukitu gutxirekin. **Konfiguratu** sakatuta, kudeatzaile batek bere kabuz dabilen asteko txapelketa sor dezake.
weekly-plan =
    ### Asteko kanporaketa kanal honetan
    Aukeratu eguna eta ordua, { $zone } eremuan. Lehena: { $first }.
weekly-plan-more = Izena, deitzeko rola edo beste arau batzuk nahi badituzu, erabili `/tournament create`.
role-of-the-champion = txapeldunaren rola
role-not-passed = ⚠️ Ezin izan dut txapeldunaren rola pasatu. Emaitzak balio du. { $why } Gero aukeratu berriro `/settings` komandoan, eta eguneratuko dut.
role-gone = Rol hori ez dago jada. Aukeratu beste bat.
role-managed = Discordek edo aplikazio batek kudeatzen du { $role }, beraz inork ezin du eman. Aukeratu rol arrunt bat.
role-powerful = Partida batek ezin du moderatzaile edo antolatzaile ahalmenik eman, eta { $role } rolak izango lituzke. Aukeratu halakorik ez duen bat, ez zerbitzarian ez kanaletan.
role-setter-may-not = { $role } aukeratzen duenak **Manage Roles** behar du, eskuz emateko bezala. Eskatu baimen hori duen bati.
role-above-setter = { $role } aukeratzen duenak rol altuago bat behar du. Jaitsi zerbitzariaren ezarpenetan, edo eskatu gorago dagoen bati.
role-bot-may-not = { $role } emateko **Manage Roles** behar dut. Eman nire rolari, edo [baimendu hemen]({ $link }).
role-above-bot = Nirea baino beheragoko rolak bakarrik eman ditzaket. Zerbitzariaren ezarpenetan, jarri nirea { $role } baino gorago.
role-refused = Discordek ukatu egin du. Egiaztatu **Manage Roles** dudala eta nire rola { $role } baino gorago dagoela.
role-unread = Ezin izan ditut zerbitzariko rolak irakurri. Saiatu berriro minutu batean.
role-pings-everyone = Ez diot inoiz zerbitzari osoari deitzen. Aukeratu deia nahi dutenentzako rol bat.
role-may-not-ping = Ezin duzu { $role } hemen aipatu, beraz ez dut zure ordez egingo. Aukeratu edonork aipa dezakeen rol bat, edo kendu `ping`.
role-bot-may-not-ping = Ezin dut { $role } hemen aipatu. Rol horren ezarpenetan, baimendu edonori aipatzea.

## Records and ratings. A rating that is still provisional arrives with a ? after it.

stats-title = 📊 { $player } zerbitzari honetan
stats-title-elsewhere = 📊 { $player } zerbitzarietatik kanpo
stats-rating = Puntuazioa: **{ $rating }** · postua: { $rank }/{ $players }
stats-rating-unranked = Puntuazioa: **{ $rating }** · sailkapenetik kanpo
stats-titles = 🏆 Irabazitako txapelketak: { $count }
stats-unrated-season = Puntudun partidarik ez oraindik denboraldi honetan.
stats-unrated = Puntudun partidarik ez oraindik.
stats-no-matches = Oraindik ez da pertsona baten aurkako partidarik amaitu. Hasi bat: `/challenge`.
stats-no-matches-elsewhere = Zerbitzarietatik kanpo ez da pertsona baten aurkako partidarik amaitu.
stats-score = { $wins ->
    [one] garaipen 1
   *[other] { $wins } garaipen
}, { $losses ->
    [one] porrot 1
   *[other] { $losses } porrot
}
stats-streak = Garaipenak jarraian: { $streak } (onena: { $best })
stats-accuracy = Zehaztasuna: %{ $percent }
stats-fewest = Tiro gutxieneko garaipena 10×10 taulan: { $shots }
stats-fewest-in = Tiro gutxieneko garaipena, { $preset }: { $shots }
stats-rivalry = Zu vs { $player }: { $score }
stats-computer = **Ordenagailuaren aurka**
stats-level = { $level }: { $score }
stats-level-best = { $level }: { $score }, onena { $shots } tiro
stats-level-best-in = onena { $shots } tiro ({ $preset })
stats-elsewhere = Zerbitzari bakoitzak bere emaitzak eta puntuazioak ditu. Ikusteko, erabili `/stats` bertan.
stats-chart-alt = Puntuazioaren bilakaeraren grafikoa. Hasieran { $first }, amaieran { $last }. Gorena: { $peak }.
stats-chart = Puntuazioaren bilakaera. Hasiera: { $when }. Gorena: { $peak }.
provisional = ? ikurra: behin-behineko puntuazioa. Partida gehiagorekin finkatzen da, eta finkatuen atzetik doa.
leaderboard-title = 🏆 **Sailkapena** · orria: { $page }/{ $pages }
leaderboard-entry = { $player } · **{ $rating }** · { $wins }–{ $losses }
leaderboard-own = Zure postua: **{ $rank }**/{ $players }. Puntuazioa: **{ $rating }**
leaderboard-not-ranked = Amaitu puntudun partida bat postua lortzeko. Hasi bat: `/challenge`.
leaderboard-empty = Hemen inork ez du puntuaziorik oraindik. Amaitu puntudun partida bat eta izan lehena: `/challenge`.
leaderboard-new-season = { $season }. denboraldian ez dago puntuaziorik oraindik. Amaitu puntudun partida bat eta izan lehena: `/challenge`. Azken sailkapena: `/leaderboard season:{ $last }`.
leaderboard-banned = Moderatzaile batek sailkapenetik kendu zaitu.
page-of = Orria: { $page }/{ $pages }

## Seasons

season-current = { $season }. denboraldia
season-ended-on = { $season }. denboraldia. Amaiera: { $when }
season-ask = ⚠️ **{ $season }. denboraldia itxi?** Ezin da desegin. Guztien puntuazioak berriro hasiko dira, eta emaitzak bere horretan geratuko dira. Sailkapena gordeko dut, eta podiuma hemen jarriko dut:
season-kept = Ez da ezer aldatu, eta denboraldiak aurrera darrai.
season-over = 🏁 **Amaitu da { $season }. denboraldia!**
season-afresh = Puntuazioak berriro hasten dira. Sailkapen osoa: `/leaderboard season:{ $season }`.

## Tournaments

tournament-knockout = ### 🏆 Kanporaketa-txapelketa
tournament-arena = ### 🏆 Arena-txapelketa
tournament-about-knockout = Galduz gero, kanpora. Norbait jokatu gabe pasatu behar bada, puntuazio onenekoak pasatzen dira.
tournament-about-arena = { $minutes ->
    [one] Minutu 1
   *[other] { $minutes } minutu
} irauten du, eta edonoiz sartu edo irten zaitezke. Garaipenak 2 puntu ematen ditu, edo 4 jarraian bi irabazi ondoren (🔥).
tournament-seeds = Zenbakiak zerrendaburuen ordena dira, puntuazioaren arabera.
tournament-sections = Sakatu **Postuak** zure koadro-zatia ikusteko.
tournament-way = **Zure bidea finalera**
tournament-bye = jokatu gabe aurrera
tournament-either = { $one } edo { $other }
tournament-one-of = { $count } jokalarietako bat
tournament-starts-at = Jokatzeko, sakatu **Eman izena**. Hasiera: { $when }.
tournament-starts-by-creator = Jokatzeko, sakatu **Eman izena**. Sortzaileak ({ $creator }) **Hasi** sakatzean hasiko da.
tournament-starts-by-moderator = Jokatzeko, sakatu **Eman izena**. Moderatzaile batek **Hasi** sakatzean hasiko da.
tournament-joined = Jokalariak: **{ $count }**/{ $most }
tournament-ends-at = Amaiera: { $when }. Jokalariak: **{ $count }**
tournament-left-in = Oraindik lehian: **{ $count }**
tournament-won-by = Amaitu da. Txapelduna: { $player }
tournament-no-champion = Txapelketa txapeldunik gabe amaitu da: geratzen zirenetatik inork ez du borrokarik irabazi.
tournament-cancelled = 🛑 Bertan behera geratu da.
tournament-lapsed = ⌛ Ez da hasi ere egin. Ireki beste bat: `/tournament create`.
tournament-week-lapsed = ⌛ Gutxiegik eman zuten izena, eta ez da jokatu.
tournament-weekly = 🔁 Astero. Izena ematen dutenei hamar minutu lehenago gogorarazten diet.
tournament-unnamed = Txapelketa
tournament-reminder = ⏰ **{ $name }** hastera doa: { $when }.
tournament-ask-cancel = Txapelketa hau astero jokatzen da. Aste honetakoa bakarrik utzi bertan behera, ala seriea betiko amaitu?
tournament-week-cancelled-by = 🛑 { $player } jokalariak aste honetako txapelketa bertan behera utzi du. Datorren astekoa jokatuko da.
tournament-series-lapsed = ⌛ { $count } astez jarraian gutxiegik eman dute izena, eta asteko txapelketa amaitu da. Sortu beste bat `/tournament create` erabiliz.
tournament-in-utc = Ordu hori UTCn irakurri dut, zerbitzariak ez baitu ordu-eremurik. Hori ez bazen, erabili `/tournament cancel`, eta eskatu kudeatzaile bati eremua aukeratzeko `/settings` komandoan.
time-days =
    astelehena, astelehenean, astelehenetan, astelehenero, al
    asteartea, asteartean, astearteetan, asteartero, ar
    asteazkena, asteazkenean, asteazkenetan, asteazkenero, az
    osteguna, ostegunean, ostegunetan, ostegunero, og
    ostirala, ostiralean, ostiraletan, ostiralero, or
    larunbata, larunbatean, larunbatetan, larunbatero, lr
    igandea, igandean, igandeetan, igandero, ig
time-today = gaur
time-tomorrow = bihar
time-morning = am, goizeko, goizean
time-evening = pm, arratsaldeko, arratsaldean
time-hour = h
time-fillers = etan, tan, ean, an
tournament-round = { $places ->
    [2] Finala
    [4] Finalerdia
    [8] Final-laurdena
    [16] Final-zortzirena
   *[other] Azken { $places }ak
}
tournament-in-match = partida #{ $number }
tournament-waiting = zain
tournament-has-left = irten da
tournament-out = kanpo: { $round }
tournament-seeded = { $player } ({ $seed }. burua)
tournament-points = { $points ->
    [one] puntu 1
   *[other] { $points } puntu
}
tournament-bracket-alt = Txapelketaren koadroa, jokalari bakoitzaren izenarekin eta zerrendaburu-zenbakiarekin. Goiko zerrendak dio noraino iritsi den bakoitza.
tournament-champion = ### 🏆 { $player } txapeldun!
tournament-no-title = Ez du titulurik ematen: horretarako { $count } lagunek borroka bat jokatu behar dute.
tournament-you-joined = ✅ Barruan zaude. Zure partida hastean abisua emango dizut hari batean, eta { $time } izango duzu prestatzeko.
tournament-you-joined-no-pings = ✅ Barruan zaude, baina abisuak itzalita dituzu, eta ezin dizut deitu. Erabili `/preferences pings:true`, edo egon adi kanal honetan: zure partida hastean, { $time } izango duzu prestatzeko.
tournament-you-joined-dms = ✅ Barruan zaude. Zure partida hastean DM bat bidaliko dizut, eta { $time } izango duzu prestatzeko.
tournament-you-left = Txapelketatik irten zara.
tournament-you-left-playing = Txapelketatik irten zara. Amaitu jokatzen ari zaren partida: oraindik balio du.
tournament-ask-leave = Kanporaketatik irten? Hasita dago, eta ezingo zara itzuli.
tournament-stayed = Ez da ezer aldatu.
tournament-you-started = ✅ Hasi da. Jokalariei beren partidetara deitzen ari naiz.
tournament-removed = { $player } txapelketa honetatik kanpo dago, eta ezin da berriro sartu. Jokatzen ari bazen, partida hori bertan behera geratu da.
tournament-cancelled-by = 🛑 { $player }: txapelketa bertan behera utzi du.
tournament-announce-cancelled = 🛑 Txapelketa bertan behera geratu da.
tournament-announce-stopped = 🛑 Txapelketa bertan behera geratu da, txapeldunik gabe. Hasitako partidak amaierara arte jokatuko dira, eta puntuatu egingo dute.
crew-intro = ⚓ Kanal hau eskifaia bat da. Sakatu **Bozkatu**: boto gehien dituen laukira egiten da tiro.
crew-name = Eskifaia
crew-title = **Eskifaia – { $level }** · ontziak { $ours }–{ $theirs }
crew-own-fleet = **Gure flota** · kalteak { $hits }/{ $cells }
crew-fleet = Gure flota
crew-their-fleet = Flota: { $level }
crew-closes = { $round }. txandaren itxiera: { $when }.
crew-waits = { $round }. txanda: { $time } lehen botoaz geroztik.
crew-tap = Bozkatzeko, ukitu errenkada eta zutabea.
crew-voted = 🗳️ Zure botoa: **{ $cell }**. Ukitu aldatzeko.
crew-going-on = Kanal honetan partida hau dago martxan.
crew-sunk = Hondoratuak: { $ships }
crew-called-by = { $ship } ({ $player })
crew-won = 🏆 Eskifaiak irabazi du { $shots } tirorekin! Aurkaria: { $level }.
crew-lost = 🌊 Irabazlea: { $level }. Eskifaiaren flota osoa hondoratu du { $shots } tirorekin.
crew-stopped = 🛑 Partida irabazlerik gabe amaitu da.
crew-lapsed = ⌛ Luzaroan inork ez du bozkatu, eta partida amaitu da.
crew-took-part =
    { $count ->
        [one] Pertsona batek hartu du parte.
       *[other] { $count } lagunek hartu dute parte.
    }
crew-best = 🎯 Asmatutako botoak: { $voters }
crew-record = Zerbitzari hau – { $level }: { $wins } irabazita, { $losses } galduta.
crew-ask-end = Partida hau denentzat amaitu? Ez da irabazlerik egongo.
crew-you-ended = Partida amaitu duzu.
crew-goes-on = Partidak aurrera jarraitzen du.

## /mod

history-title = 🔎 { $player }, puntudun partidak zerbitzari honetan: **{ $count }**
history-banned = Debekua du hemen. Kentzeko: `/mod unban`.
history-opponents = Aurkari ohikoenak: { $list }
history-won = **#{ $number }** garaipena vs { $opponent } · { $change } · { $when }
history-lost = **#{ $number }** porrota vs { $opponent } · { $change } · { $when }
history-void = baliogabetua
history-early = amore emate goiztiarra
history-how = Emaitza bat baliogabetzeko, eman haren zenbakia, adibidez `/mod void match:{ $number }`
void-done = ✅ #{ $number } partida baliogabetu da. Haren puntuak eta emaitzak kendu dira, eta geroko partidek balio dute.
void-rating = { $player }, puntuazioa: **{ $rating }**
void-no-rating = { $player } puntuaziorik gabe dago orain.
void-earlier-season = Aurreko denboraldi batean jokatu zen; beraz, ez da puntuaziorik aldatu. Denboraldi hartako sailkapena amaitu zen bezala geratzen da.
ban-done = ✅ { $player } kanpo geratu da zerbitzari honetako sailkapenetik, puntudun partidetatik, txapelketetatik eta eguneko emaitzetatik. Lehengo partidek balio dute: ikusi `/mod history`.
ban-already = { $player }: debekua du jada, eta ez da ezer aldatu. Kentzeko: `/mod unban`.
unban-done = ✅ { $player }: jada ez du debekurik, eta puntuaziorik bazuen, sailkapenean dago berriro.
unban-already = { $player }: ez du debekurik, eta ez da ezer aldatu. Haren egoera: `/mod history`.

## The daily board

daily-intro = ⚓ Egunean flota ezkutu bat, hemengo guztientzat bera. Hondoratu ahalik eta tiro gutxienekin. Saiakera bakarra duzu.
daily-title = **Eguneko flota #{ $number }** · zerbitzari honetakoa · tiroak: { $shots }
daily-title-dms = **Eguneko flota #{ $number }** · mezu pribatuetakoa · tiroak: { $shots }
daily-begun = ↪️ Zerbitzari bateko eguneko flota hasita daukazu, eta beste bat da. Harekin jarraitzeko, erabili `/daily` hemen: { $channel }.
daily-until = Eguna aldatu aurretik amaitzen baduzu balio du: { $when }.
daily-late = Egun hori amaitu da, beraz honek ez du balio. Gaurko taula: `/daily`.
daily-sunk = 🏆 Flota **{ $shots } tirotan** hondoratu duzu.
daily-par = Parra, Almirantearen batezbestekoa: { $par }.
daily-standing = Oraingo postua: **{ $rank }**/{ $players } · Egunak jarraian: 🔥{ $streak }
daily-incomplete = Ezin izan dut dena kalkulatu. Erabili `/daily` berriro minutu bat barru.
daily-next = Hurrengo flota: { $when }.
daily-table = **Eguneko flota #{ $number }** zerbitzari honetan
daily-share = Eguneko flota #{ $number } · { $shots } tiro
daily-share-par = parra { $par }
daily-post-fleet = **Eguneko flota #{ $number }** amaitu da. Hau zen:
daily-post-entry = { $shots } tiro: { $players }
daily-post-others = Eta beste { $count }.
daily-post-nobody = Inork ez du hondoratu.
daily-post-streak = 🔥 Zerbitzari honen egunak jarraian: { $streak }
daily-post-invite = Gaurko flota ezkutatuta dago. Sakatu **Jokatu**, edo erabili `/daily`.
daily-probe = Eguneko taula hemen argitara dezakedala egiaztatzen ari naiz.
stats-daily = **Eguneko flota** · jokatutako egunak: { $days } · batez beste: { $average } tiro · jarraian: { $streak } (onena: { $best })

## Privacy

privacy =
    ### Zer gordetzen dudan zuri buruz
    - Zure Discord IDa, eta partida bakoitzean erakutsitako izena.
    - Zure partidak: non eta noiz, flotak eta tiroak.
    - Zure emaitzak eta puntuazioak, hobespenak eta hizkuntza, eta ikusten ari zaren partidak.
    - Astebetez, eguneko flotari egindako tiroak zure izenarekin, eta joko horretako zure emaitzak.
    - Sortu dituzun edo izena eman duzun txapelketak, aurreko denboraldietako zure postua, eta zerbitzariren batek jarri dizun debekua.
    - Erronka irekien abisua eskatu duzun zerbitzariak.
    - Aukeratu, irabazi edo dituzun txapeldun-rolak.
    - Eskifaia-partida batek dirauen bitartean: zure izena, botoa, asmatutakoak eta zuk hasi zenuen.
    Ez dut mezuen testurik gordetzen. Zerbitzari batetik kentzen nautenean, hango datuak 30 egunera ezabatzen dira.
    Sakatu **Esportatu** zure datu guztiak fitxategi batean jasotzeko. **Ezabatu** botoiak galdetu egiten du lehenik, eta gero ezabatu.
privacy-policy = Politika osoa: { $link }
privacy-export = Hau da zuri buruz gordetzen dudan guztia. Jokoan dituzun flotak ere badaude: ez partekatu jokatzen ari zarela.
privacy-export-part = Fitxategia: { $part }/{ $parts }
privacy-export-alt = Gordetako zure datuak, JSON formatuan.
privacy-ask =
    ⚠️ **Zure datu guztiak ezabatu?** Ezin da desegin.
    Zure puntuazioak, emaitzak eta hobespenak zerbitzari guztietan ezabatuko dira. Aurkariek beraienak gordeko dituzte, zure izenik gabe, eta nire harien izenburuetatik ere kenduko dut. Hau bakarrik geratuko da:
    - Discorden dauden mezuak.
    - Gaurko flotari tiro egin badiozu, horren marka eguna aldatu arte, bigarren saiakerarik egon ez dadin.
    - Zure IDa txapelketa batean, hura amaitu arte, berri gisa sar ez zaitezen; izena eman besterik egin ez baduzu, ez.
    - Zerbitzari baten debekua, kendu arte edo zerbitzari horren datuak ezabatu arte.
    - Botaren arduradunaren babeskopiak eta erregistroak, gordetzen dituen bitartean.
privacy-ask-live = { $count ->
    [one] Martxan duzun partida edo erronka amaituko da lehenik, errenditu bazina bezala.
   *[other] Martxan dituzun { $count } partida eta erronkak amaituko dira lehenik, errenditu bazina bezala.
}
privacy-erased = ✅ Zure datuak ezabatu dira. Berriro jokatzen baduzu, hutsetik hasiko zara.
privacy-kept = Ez da ezer ezabatu.

## Lists of matches

matches-own = **Zure partidak**
matches-here = **Hemen jokoan**
matches-watched = **Ikusten**
matches-recent = **Amaituak**
matches-none = Partidarik ez oraindik. Hasi bat: `/challenge`.
matches-more = Eta beste { $count }. Bilatu komandoen `match` aukerarekin.
matches-unread = Ezin izan ditut amaitutako partidak bilatu. Saiatu minutu bat barru.
entry-challenge = #{ $number }, { $mode }, zure erronka
entry-challenge-to = #{ $number }, { $mode }, zure erronka vs { $guest }
entry-own = #{ $number } vs { $opponent }, { $mode }, { $status }
entry-other = #{ $number } { $host } vs { $guest }, { $mode }, { $status }
entry-live = { $entry }, { $place }
entry-due = { $entry }, { $place }. Epea: { $when }
status-your-fleet = ezkutatu flota
status-placing = flotak jartzen
status-your-turn = zure txanda
status-their-turn = haren txanda
status-turn = txanda: { $player }
status-you-won = irabazita
status-you-lost = galduta
status-won = { $player } garaile
status-called-off = etenda

## Spectators and replays

watch-sending = 👀 #{ $number } partida DM bidez bidaliko dizut, eguneratuko den mezu bakarrean.
watch-already = 👀 #{ $number } partida ikusten ari zara jada zure DMetan.
watch-stopped = #{ $number } partida ikusteari utzi diozu.
watch-placing = Flotak ezkutatzen ari dira oraindik.
watch-dms-closed = Ezin izan dizut DMrik bidali: sakatu **Freskatu** azken berriak ikusteko.
watch-full = Beste inork ezin du partida hau DM bidez jarraitu: sakatu **Freskatu** azken berriak ikusteko.
watch-title = Tiroak: { $shooter }
watch-side = { $player }: { $shots ->
    [0] tirorik ez oraindik
   *[other] { $hits }/{ $shots } asmatuta (%{ $percent })
} · { $afloat }
watch-afloat = { $count ->
    [one] ontzi 1 ur gainean
   *[other] { $count } ontzi ur gainean
}
replay-failed = Ezin izan dut animazioa bidali. Sakatu **Errepikapena** berriro saiatzeko.
replay-follows = Hau da erregistroa, eta animazioa ondoren dator.
replay-busy = Animazio gehiegi marrazten ari naiz. Eskatu berriro minutu bat barru.
replay-no-files = Animazioa eta erregistroa fitxategiak dira. Hemen ez dut Attach Files baimenik, edo zerbitzariak igoerak mugatuta ditu.
replay-record = #{ $number } partidaren arauak, flotak, tiroak eta emaitza, testu soilean.
shared-by = Partekatzailea: { $player }
share-failed = Ezin izan dut hemen argitaratu. Ireki berriro eta sakatu **Partekatu**, hemen edo beste kanal batean.
replay-alt = Floten animazioa, { $host } vs { $guest }, { $turns ->
    [one] txanda batean
   *[other] { $turns } txandatan
}. Urratsez urrats botoiak txanda bakoitza hitzez kontatzen du.
replay-turn = { $turn ->
    [0] **Lehen tiroaren aurretik**
   *[other] **Txanda: { $turn }/{ $turns }**
} · partida #{ $number }

## Hints and reviews

hint-best = 💡 Aukera gehien dutenak: { $cells }
hint-cell = **{ $cell }** (%{ $percent })
hint-no-record = Pistekin, garaipenak ez du balio zure emaitzetan. Porrotak bai.
hint-ask = Pista bat hartu #{ $number } partidan? Ondoren, garaipenak ez du balioko zure emaitzetan. Porrotak bai.
heat-legend = Gelaxka zenbat eta argiagoa, orduan eta aukera gehiago. Zenbakiak, sartzen direnean, ehunekoak dira.
heat-legend-paper = `+` goian aipatua · `9` aukera gehien · `1` aukera gutxi · `.` ontzirik ez da sartzen · `-` ura · `X` ukituta
heat-alt = Bero-mapa bat.
review-coming = 🔎 Tiro guztiak aztertzen ari naiz. Laster izango duzu hemen.
review-failed = Ezin izan dut aztertu. Sakatu berriro **Azterketa**.
review-verdict = { $player }: { $aim } eta { $luck }.
review-too-few = { $player }: tiro gutxiegi epaitzeko.
review-no-shots = { $player }: tirorik ez.
review-aim-superb = punteria aparta
review-aim-good = punteria ona
review-aim-fair = punteria txukuna
review-aim-loose = punteria kaskarra
review-luck-great = zorte itzela
review-luck-good = zorte ona
review-luck-even = zorte arrunta
review-luck-bad = zorte txarra
review-luck-awful = zorte oso txarra
review-aim = Punteria: aukera onenen %{ $percent }
review-luck = Zortea: { $hits ->
    [one] ukitu 1
   *[other] { $hits } ukitu
}, { $expected } espero ziren
review-chart = Ukituak tiroz tiro: { $host } urre lodiz, { $guest } zuri mehez. Puntuak: espero zirenak.
review-chart-alt = Ukituen grafikoa, tiroz tiro. Urrez: { $host }. Zuriz: { $guest }.
review-race = { $player }, ukituak: { $race }
review-mark = { $shots }. tiroan { $hits }
review-best = 🎯 { $player }, onena: { $number }. tiroa, **{ $cell }**.
review-worst = 🌊 { $player }, okerrena: { $number }. tiroa, **{ $cell }**.
review-hit = Aukera %{ $percent } zen, eta jo zuen.
review-missed = Aukera %{ $percent } zen, eta ez zuen jo.
review-likeliest = Gelaxkarik onena **{ $cell }** zen (%{ $percent }).
review-none-better = Ez zegoen hoberik.

## Reminders, and DMs that did not arrive

remind-placing = ⏳ { $player }, zure flota ez dago prest oraindik.
remind-turn = ⏳ { $player }, zure txanda da oraindik.
time-given = ⏳ Denbora gehiago eman diozu: { $opponent }.
pause-request = ⏸️ { $player }, { $asker } pausa eske dator. Sakatu **Onartu** gainerakoa eguneko erlojuarekin jokatzeko.
pause-asked = ⏸️ { $asker } pausa eske dator. **Onartu** sakatuta, gainerakoa eguneko erlojuarekin doa.
pause-agreed = ⏸️ Partida #{ $number } pausan dago: hemendik aurrera, { $time } txandako.
pause-declined = Pausari uko egin diozu; erlojuak aurrera darrai.
pause-was-accepted = ⏸️ { $player }, zure pausa onartu du: { $opponent }. Orain, { $time } txandako.
pause-was-declined = ⏸️ { $player }, zure pausari uko egin dio: { $opponent }. Erlojuak aurrera darrai.
pause-lapsed = ⏸️ Pausarik ez, tiro egin baitu: { $opponent }. Erlojuak aurrera darrai.
undelivered-panel = { $player }, ezin izan dizut DMrik bidali. Sakatu **Jarri ezkutuan**.
undelivered-turn = { $player }, ezin izan dizut DMrik bidali. Zure txanda da: sakatu **Tiro**, edo erabili `/fire { $example }`
undelivered-ending = { $player }, ezin izan dizut DMrik bidali. Zure partida amaitu da.

## When the store is slow, or a channel takes no posts

still-working = ⏳ Horretan ari naiz oraindik. Hemen agertuko da.
still-saving = ⏳ Gordetzen ari naiz, eta oraindik ez dakit balio izan duen. Hemen esango dizut. Minutu batean esan ez badizut, begiratu `/board`.
saved-after-all = ✅ Balio izan du.
fallback-no-file = -# ⚠️ Discordek ez ditu nire fitxategiak onartzen hemen; beraz, honek ez du bat ere.
fallback-automod = -# ⚠️ Zerbitzari honetako AutoModek erantzun hau blokeatu du; beraz, zuk bakarrik ikusten duzu. Moderatzaile batek ikus dezake zein hitz izan den.
fallback-text-only = -# ⚠️ Discordek erantzun hau baztertu du; beraz, testua baino ez da hau.
fallback-notice = ⚠️ Discordek ez du nire erantzuna erakutsi. Jokaldia bazen, baliteke kontatu izana: `/board` erabiliz ikusiko duzu nola zauden.
trouble-no-view = Ezin dut { $channel } kanalean idatzi: moderatzaile batek **View Channel** eta **Send Messages** eman behar dizkit han.
trouble-no-send = Ezin dut { $channel } kanalean idatzi: moderatzaile batek **Send Messages** eman behar dit han.
trouble-no-send-in-threads = Ezin dut { $channel } kanalean idatzi: moderatzaile batek **Send Messages in Threads** eman behar dit han.
trouble-no-connect = Ezin dut { $channel } kanalean idatzi: moderatzaile batek **Connect** eman behar dit han.
trouble-not-in-thread = Ezin dut { $channel } hari pribatuan idatzi, ez nagoelako han: aipa nazazu han, gehitzeko.
trouble-timed-out = Ezin dut { $channel } kanalean idatzi: moderatzaile batek aldi baterako isilarazi nau, eta hori ken dezake.
trouble-locked = Ezin dut { $channel } kanalean idatzi, blokeatuta baitago.
trouble-deleted = Partidaren kanala ezabatu dute.
trouble-other = Discordek ez ditu nire mezuak onartzen { $channel } kanalean. Zerbitzariaren kudeatzaileak `/status` erabiliz ikus dezake zergatik.
trouble-in-dm = ⚠️ { $why } Hemen jarrai dezakezu jokatzen.
trouble-in-channel = ⚠️ { $why } Bitartean, hemen idatzi ezin dudana DM bidez joango da.
trouble-challenge = ⚠️ { $why } Beraz, inork ez du zure erronka ikusi. Bota beste kanal batean: `/challenge`.

status-title = ### Battleship { $version }
status-clocks-running = ⏱️ Erlojuak martxan daude.
status-clocks-store = ⏸️ Erlojuak geldirik daude, ezin baititut jokaldiak gorde. Esan nire arduradunari.
status-clocks-discord = ⏸️ Erlojuak geldirik daude, Discordekiko konexioa osorik berreskuratu arte.
status-clocks-replica = ⏸️ Erlojuak geldirik daude, nire zati bat ez baitabil. Luzatzen bada, esan nire arduradunari.
status-permissions = **Nire baimenak { $channel } kanalean**
status-lacks = ❌ **{ $name }**: { $effect }
status-how = Bat emateko, ireki Edit Channel, eta gero Permissions.
status-no-member = ⚠️ Ez naiz zerbitzari honetako kidea; beraz, erantzun baino ezin dut egin, eta ezin dut neure kabuz ezer argitaratu. Ni gehitzeko: { $link }
status-no-failures = **Ezerk ez du huts egin** zerbitzari honetan azken egunean, edo abiatu nintzenetik.
status-failures = **Zerk huts egin duen azkenaldian zerbitzari honetan**, Discorden hitzetan
status-failure = - { $when }, { $channel }: { $words }
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-threads = Create Public Threads
permission-history = Read Message History
permission-files = Attach Files
permission-embeds = Embed Links
without-view = erantzun baino ezin dut egin, eta gainerakoa DMz doa.
without-send = deiak eta emaitzak DMz doaz.
without-send-in-threads = ezin dut partida baten harian idatzi.
without-threads = haria behar duen partida DMz doa.
without-history = ezin dut haririk ireki.
without-files = irudiak testua dira, eta errepikapenek ez dute animaziorik.
without-embeds = berriak kontsolaren irudiaren gainean doaz, ez azpian.

## Endings

resign-ask = #{ $number } partidan errenditu? { $opponent } izango da garaile.
resign-ask-early = #{ $number } partida utzi? Ez da tirorik egin; beraz, inork ez du galduko.
resign-ask-forfeit = #{ $number } partidan amore eman? Punturik gabea da, baina { $opponent } izango da garaile, eta txapelketatik irtengo zara.
resign-confirm = Sakatu **Errenditu** berresteko.
resign-outdated = Partidak aurrera egin du galdetu dudanetik, eta ez da ezer aldatu.
resign-done = #{ $number } partidan errenditu zara.
resign-done-early = #{ $number } partida utzi duzu.
resign-dropped = Ederki. Partidak aurrera darrai.
end-rating = { $player }, puntuazioa: { $before } → **{ $after }** ({ $change })
end-provisional = Puntuazioa 1500ean hasten da, eta asko aldatzen da lehen partidetan.
end-no-gain = Goiz amore emate errepikatuek ez dute punturik ematen.
end-ceiling = { $points } puntutik gora, puntuazio finkatu bati irabazteak bakarrik ematen ditu puntuak.
end-excused = Punturik gabe: absentzia berak partida puntuatu bat galarazi du jada.
end-banned = Punturik gabe: jokalarietako batek ezin du puntudun partidarik jokatu zerbitzari honetan.
end-void = Baliogabetua: moderatzaile batek emaitza hau kendu du.
end-hinted = Pistekin jokatu da: garaipenak ez du balio, eta porrotak bai.
abort-done = #{ $number } partida amaitu duzu.
result-label = Partida #{ $number }, { $place }
end-sunk = 🏆 { $winner } garaile, { $shots } tirotan! { $loser } flotarik gabe geratu da.
story-best = 🌟 { $winner }: marka onena.
story-close = 😮 { $loser }: irabaztetik { $count ->
    [one] ukitu batera
   *[other] { $count } ukitura
}.
story-comeback = 🔥 { $winner }: buelta eman dio, { $count } ukitu atzetik joan ondoren.
story-afloat = ⚓ { $winner }: { $count ->
    [one] ontzi bat
   *[other] { $count } ontzi
} ur gainean.
end-resigned = 🏆 { $winner } garaile: { $loser } errenditu da.
end-out-of-time = 🏆 { $winner } garaile: { $loser } denborarik gabe geratu da.
end-withdrawn = 🏳️ { $leaver } lehen tiroa baino lehen joan da, eta { $other } partidarik gabe geratu da. Ez dago garailerik.
end-no-show = ⌛ { $late } denborarik gabe geratu da lehen tiroa baino lehen, eta { $other }, partidarik gabe. Ez dago garailerik.
end-no-show-both = ⌛ { $host } eta { $guest } ez dira garaiz prestatu, eta partida bertan behera geratu da. Ez dago garailerik.
end-forfeit = 🏳️ { $winner } garaile, jokatu gabe eta punturik gabe. { $loser } tirorik egin gabe irten da txapelketatik.
end-forfeit-both = ⌛ { $host } eta { $guest } ez dira garaiz prestatu, eta biak txapelketatik kanpo geratu dira.
end-aborted-paired = 🛑 { $host } vs { $guest } partida bertan behera geratu da. Biek txapelketan jarraitzen badute, berriro jokatuko dute.
end-removed = 🛑 Moderatzaile batek { $leaver } txapelketatik kendu du. Partida bertan behera, puntuatu gabe. Aurkaria: { $other }.
end-removed-by-ban = 🛑 Moderatzaile batek { $leaver } zerbitzariko txapelketetatik kendu du. Partida bertan behera, puntuatu gabe. Aurkaria: { $other }.
end-aborted = 🛑 Moderatzaile batek { $host } vs { $guest } partida bertan behera utzi du. Ez dago garailerik.
end-bot-removed = 🛑 Zerbitzaritik kendu naute, eta { $host } vs { $guest } partida bertan behera geratu da. Ez dago garailerik.
revealed-title = { $player } jokalariaren flota
paper-legend = `S` ontzia · `X` ukituta · `#` hondoan · `O` ura
paper-legend-empty = { paper-legend } · `-` hutsik

## Help and hints

help-start =
    ### Ontzi-guda
    Hondoratu aurkariaren ontzi guztiak, hark zureak hondoratu aurretik.
    1. **Bota erronka.** Zerbitzari batean, erabili `/challenge` aurkaria aukeratzeko. **Norbaiten aurka** botoiarekin edonork onar dezake.
    2. **Ezkutatu flota.** DM bidez emango dizut bat. Sakatu **Prest**, edo mugitu ontziak lehenik.
    3. **Jokatu txandaka.** Sakatu **Tiro**, erabili `/fire B4` edo idatzi `B4` gure DMan. Letra errenkada da.
    -# `/challenge mode:race` klasikoa da, aldi berean egon gabe. Ezkutatu flota orain, eta gero egin tiro guztiak jarraian. Tiro gutxien dituenak irabazten du; berdinketan, txanponak.
help-rules =
    ### Arau klasikoak
    Tiro bat txandako, asmatu ala ez. Ontziak horizontalean edo bertikalean doaz, eta elkar uki dezakete. Ukitzean ez da esaten zein ontzi den; hondoratzean bai. Denbora agortuz gero, galdu egiten duzu.
    Hegazkin-ontzia 5 · Korazatua 4 · Gurutzontzia 3 · Urpekoa 3 · Suntsitzailea 2
    ### Salba
    Txanda bakoitzean, tiro bat ur gainean duzun ontzi bakoitzeko, bost gehienez, denak batera: `/fire A1 B2 C3 D4 E5`. Ukitu bakoitzak ontzia salatzen du.
    ### Taulak
    🟦 itsasoa · 🚢 zure ontzia
    ⚪ ura · 🔴 ukituta · 💀 hondoan
    💦 eta 💥 azken tiroak dira, eta 🔹 hutsik dago ziur.
help-options =
    ### Ordenagailua
    `/solo`: jokatu `cadet`, `captain` edo `admiral` mailan. Bere tiroen emaitzak baino ez dakizki: ezin du zure flota ikusi. **Pista** botoiak gelaxka onenak erakusten ditu, baina orduan garaipenak ez du balio.
    ### Erronkaren aukerak
    `where`: hari batean edo DM bidez. `size`: 6tik 26ra. `touching:false`: ontziak bereizita. `streak:true`: asmatuz gero beste tiro bat, Klasikoan.
    `preset`: flota. `quick` hiru ontzi dira, 7×7 taulan. `sea-battle` eta `german` hamar dira, bereizita, eta asmatuz gero beste tiro bat.
help-commands =
    ### Gehiago
    `/daily`: egunean flota ezkutu bat, zerbitzariko guztientzat bera.
    `/tournament create`: txapelketak. `/crew`: kanal osoa nire aurka.
    `/board`: taulak. `/preferences`: haien itxura. `/place`: mugitu ontziak guda aurretik. `/resign`: errenditu.
    `/matches`: zure partidak. `/watch`: jarraitu besteenak. `/replay`: ikusi amaitutako bat, zortearen eta trebeziaren **Azterketa** barne.
    `/stats` eta `/leaderboard`: emaitzak eta puntuazioak. `/privacy`: zer gordetzen dudan.
help-support = Arazo baten berri emateko: { $link }
which-match = Zein partidatarako da hori?
which-match-for = Zein partidatarako da **{ $cells }**?
which-waiting = Partida #{ $number }, { $place }: **zure zain**
which-other = Partida #{ $number }, { $place }

## Refusals. Each says what was wrong and what to do instead.

refuse-too-fast = Ekintza gehiegi minutu batean. Itxaron segundo batzuk eta saiatu berriro.
refuse-busy = Lanpetuegi nago orain, eta ez du balio izan. Saiatu segundo batzuk barru.
refuse-undecoded = Ezin izan dut hori irakurri Discordek bidali bezala; beraz, ez du kontatu. Saiatu berriro eta, horrela jarraitzen badu, esan nire arduradunari.
refuse-no-challenges = { $player } ez dago erronketarako. Erabili `/challenge` soilik, edonork onar dezan.
refuse-opponent-gone = Zure aurkaria ez dago jada hemen. Hasi partida berri bat: `/challenge`.
refuse-no-leaderboard = Zerbitzari bakoitzak bere sailkapena du. Erabili `/leaderboard` haietako batean, edo `/stats` hemen.
refuse-bot-stats = Botek ez dute emaitzarik. Aukeratu pertsona bat, edo erabili `/stats` soilik nire aurka nola zabiltzan ikusteko.
refuse-records-unread = Ezin izan dut hori bilatu. Saiatu minutu bat barru.
refuse-export-no-files = Hemen ezin dizkizut datuak bidali: ez dut Attach Files baimenik, edo zerbitzariak igoerak mugatuta ditu. Erabili `/privacy` nire DMan.
refuse-erase-unfinished = Ezin izan ditut zure datu guztiak ezabatu, eta batzuk gordeta daude oraindik. Saiatu minutu bat barru: `/privacy`.
refuse-unknown = Ez dut komando edo botoi hori ezagutzen. Ikusi zer egin dezakedan: `/help`.
refuse-needs-server = Erronkak zerbitzarietan botatzen dira. Erabili `/challenge` ni nagoen kanal batean, edo jokatu hemen nire aurka: `/solo`.
refuse-only-here = Ez naiz hemengo kide, eta ezin dut haririk ireki edo DMrik bidali. Kendu `where` hementxe jokatzeko.
refuse-play-it-there = Ezin dut idatzi partida hori hasi zen lekuan; beraz, han jokatu behar da. Itzuli txat hartara eta erabili botoiak.
refuse-replies-hidden = Zerbitzari honek zure aplikazioen mezuak ezkutatzen ditu, eta inork ez lituzke zure jokaldiak ikusiko. Eskatu moderatzaile bati ni gehitzeko, edo jokatu lagunarekin DM batean.
refuse-only-away = Kanal honek ez du bere partidarik, baina batzuk hemen hasi ziren. Hautatu bat `match` aukerarekin, edo ikusi `/matches`.
refuse-not-from-dm = Partidak beren kanaletik ikusten dira. Joan hara eta sakatu **Ikusi**.
refuse-no-such-match = Hemendik ez dut partida hori aurkitzen. Ikusi zureak eta kanal honetan hasitakoak: `/matches`.
refuse-abort-elsewhere = Partida bere kanaletik edo hasi zenetik uzten da bertan behera. Zurea uzteko, erabili `/resign`.
refuse-own-match = Partida horretan jokatzen ari zara. Ikusi zure taulak: `/board`.
refuse-own-battle = Ezin duzu zeure borroka bertan behera utzi. Eskatu beste moderatzaile bati, edo errenditu.
refuse-not-watching = Ez zaude partidarik ikusten. Zurea uzteko, idatzi `errenditu`.
refuse-unread = Ezin izan dut partida hori bilatu. Saiatu minutu bat barru.
refuse-jobs-busy = Gauza gehiegi kalkulatzen ari naiz. Sakatu berriro minutu bat barru.
refuse-still-working = Lehen eskatu duzuna prestatzen ari naiz oraindik. Saiatu berriro iristen denean.
refuse-not-a-member = Jada ez zaude zerbitzari horretan, eta ezin duzu han jokatu. Hasi partida bat beste batean, edo erabili `/solo` hemen.
refuse-rematch-begun = Zure errebantxa hasita dago: #{ $number } partida da. Bilatu: `/matches`.
refuse-no-hints = Pistak ordenagailuaren aurkako partidetarako bakarrik dira. Hasi bat: `/solo`.
refuse-not-waiting = Partida zure zain dago; aurkariak bakarrik eman dezake denbora. Atseden luzerako, erabili **Pausa**, **Gehiago** barruan.
refuse-most-time = { $opponent }: egun oso bat du jada, eta hori da gehiena. Geroago eman dezakezu gehiago.
refuse-already-daily = Partida horrek eguneko erlojua du jada; hartu atseden. `/matches`: ikusi epea.
refuse-pause-asked = Pausa eskatu da jada, eta txandako behin baino ezin da. Erlojuak aurrera darrai onartu arte.
refuse-no-pause-asked = Eskaera hori ez dago irekita. Pausa eskatzeko, erabili **Pausa**, **Gehiago** barruan.
refuse-own-pause = Zure eskaera da hori. Itxaron erantzuna: { $opponent }.
refuse-not-finished = Partida hori ez da amaitu, eta oraindik ez du errepikapenik ez azterketarik. Bitartean, erabili `/board`.
refuse-nothing-finished = Oraindik ez dago amaitutako partidarik ikusteko. Hasi bat: `/challenge`.
refuse-nothing-to-replay = Partida horretan ez zen tirorik egin: ez dago zer ikusi edo aztertu. Hautatu beste bat `match` aukerarekin.
refuse-already-shared = Hori partekatuta dago hemen. Beste nonbait partekatzeko, erabili `/replay` han.
refuse-cannot-share = Jokalariek bakarrik parteka dezakete partida, besteek nire erantzunak ikusten dituzten kanal batean. Erabili `/replay` han.
refuse-no-daily = Eguneko taula hori ez duzu hemen irekita. Gaurkoa irekitzeko: `/daily`.
refuse-daily-finished = Flota hori hondoratu duzu jada, eta egunean saiakera bakarra dago. Zure egoera: `/daily`.
refuse-daily-erased = Gaur jokatu duzu datuak ezabatu aurretik, eta egunean saiakera bakarra dago. Erabili `/daily` hurrengo flota iristean: { $when }.
refuse-daily-one-shot = Eguneko flotan tiroak banaka egiten dira, beraz ez da tirorik egin. Eman gelaxka bat, adibidez `{ $shot }`.
refuse-not-in-daily = Eguneko flotan ez dago pistarik, erlojurik edo errenditzerik. Egin tiro gelaxka batera, edo utzi. Itzultzeko: `/daily`.
refuse-fire-is-for-matches = `/fire` partidetarako da, eta ez duzu bat ere martxan. Eguneko flotari tiro egiteko, idatzi gelaxka bakarrik, edo erabili `/daily target:B7`.
refuse-cannot-share-daily = Balio duen emaitza bakarrik parteka daiteke, besteek nire erantzunak ikusten dituzten lekuan. Gaurkoa: `/daily`.
refuse-daily-already-shared = Hori partekatu duzu hemen jada. Beste kanal batean partekatzeko, erabili `/daily` han.
refuse-daily-channel = { $why } Beraz, ez da ezer aldatu. Eman beste kanal bat, edo saiatu berriro idatz dezakedanean.
refuse-daily-banned = Moderatzaile batek zerbitzari honetako eguneko emaitzetatik kanpo utzi zaitu. Oraindik joka dezakezu nire DMan: `/daily`.
refuse-banned = Moderatzaile batek zerbitzari honetako puntudun partidak debekatu dizkizu. Oraindik joka dezakezu: `/challenge rated:false` edo `/solo`.
refuse-opponent-banned = Jokalari horrek ezin du puntudun partidarik jokatu zerbitzari honetan. Bota erronka `rated:false` erabiliz.
refuse-in-tournament = Txapelketako partidetan ez dago pausarik, denbora gehigarririk edo errebantxarik. Zeure partida baterako, erabili `/challenge`.
refuse-tournament-needs-server = Txapelketak ni kide naizen zerbitzarietan jokatzen dira. Erabili `/tournament` horietako batean, edo eskatu administratzaile bati zurera gonbida nazala.
refuse-tournament-channel = { $why } Beraz, ezin dut hemen txapelketarik antolatu. Erabili `/tournament create` beste kanal batean.
refuse-minutes-need-arena = Arenak bakarrik du iraupen finkoa. Gehitu `format:arena`, edo kendu `minutes`. Noiz hasiko den zehazteko, erabili `starts`.
refuse-no-tournament = Ez dut hemen txapelketarik aurkitzen. Joan haren kanalera, edo ireki bat: `/tournament create`.
refuse-tournament-taken = Kanal honek badu txapelketa bat jada. Ikusi (`/tournament standings`), edo erabili beste kanal bat.
refuse-tournament-banned = Moderatzaile batek zerbitzari honetako txapelketak debekatu dizkizu. Oraindik joka dezakezu: `/challenge rated:false` edo `/solo`.
refuse-tournament-too-many = Amaitu gabeko { $limit } txapelketatan zaude, eta hori da gehienezkoa. Utzi bat bertan behera, edo itxaron bat amaitu arte.
refuse-tournament-over = Txapelketa hori amaitu da. Ireki beste bat: `/tournament create`.
refuse-tournament-started = Txapelketa hori hasita dago. Ikusi nola doan: `/tournament standings`.
refuse-tournament-full = Txapelketa hori beteta dago: { $most } jokalari hartzen ditu. Saiatu berriro norbait irteten bada, edo ireki bat beste kanal batean.
refuse-tournament-already-in = Barruan zaude jada. Zure partida hastean deituko dizut.
refuse-tournament-was-removed = Txapelketa honetatik kendu zaituzte, eta ezin zara berriro sartu. Itxaron hurrengoa, edo erabili `/challenge`.
refuse-tournament-was-erased = Txapelketa hau martxan zela ezabatu dituzu zure datuak, eta ezin zara sartu. Itxaron hurrengoa, edo erabili `/challenge`.
refuse-tournament-not-in = Ez zaude txapelketa horretan; beraz, ezin zara irten. Ikusi nola doan: `/tournament standings`.
refuse-tournament-they-are-not-in = Jokalari hori ez dago txapelketa honetan. Ikusi nor dagoen: `/tournament standings`.
refuse-tournament-playing = Txapelketako partida bat duzu martxan. Irteteko, erabili `/resign` partida horretan.
refuse-tournament-too-few = Txapelketak bi jokalari behar ditu gutxienez. Itxaron jende gehiagok **Eman izena** sakatu arte.
refuse-tournament-not-creator = Sortzaileak edo Manage Messages baimena duen norbaitek bakarrik egin dezake hori. Eskatu haietako bati.
refuse-tournament-not-moderator = Txapelketa hasi ondoren, Manage Messages baimena behar da horretarako. Eskatu moderatzaile bati.
refuse-two-starts = Eman `at` edo `starts`, ez biak.
refuse-needs-at = `repeat` eta `ping` aukerek ordua behar dute. Gehitu bat, adibidez `at:ostirala 19:00`.
refuse-series-needs-host = Kudeatzaile edo antolatzaile batek bakarrik sor dezake serie bat. Eskatu bati, edo kendu `repeat`.
refuse-unknown-zone = Ordu-eremu baten izena behar dut. Idatzi ingelesez inguruko hiri handi bat `/settings` komandoko `time-zone` aukeran, eta hautatu zerrendatik.
refuse-time-unread = Ez dut ordu hori ulertzen. Saiatu `19:00`, `ostirala 19:00` edo `2027-03-26 19:00`.
refuse-time-no-hour = Ordua falta da. Gehitu, adibidez `ostirala 19:00`.
refuse-time-unclear-hour = Goizez edo gauez izan daiteke. Erabili 24 orduak: `07:00` edo `19:00`.
refuse-time-unclear-date = Zenbaki horiek bi eratara irakur daitezke. Idatzi horrela: `2027-03-04 19:00`.
refuse-time-impossible = Data edo ordu hori ez dago. Begiratu zenbakiak.
refuse-time-wrong-day = Data hori ez da egun horretan. Eman bietako bat bakarrik.
refuse-time-skipped = Orduan erlojua aurreratu egiten da, eta ordu hori ez dago. Aukeratu ordubete geroago.
refuse-time-doubled = Orduan erlojua atzeratu egiten da, eta ordu hori bi aldiz dago. Aukeratu beste bat.
refuse-time-past = Ordu hori igaro da. Aukeratu etortzeko dagoen bat.
refuse-time-too-far = Urtebete baino gehiago falta da. Aukeratu hurbilagoko bat.
refuse-crew-needs-server = Eskifaiak ni kide naizen zerbitzarietan jokatzen du. Erabili `/crew` horietako batean, edo jokatu bakarrik `/solo` erabiliz.
refuse-crew-channel = { $why } Beraz, ezin dut partidaren mezua hemen eguneratu. Erabili `/crew` beste kanal batean.
refuse-crew-none = Kanal honetan ez dago eskifaia-partidarik. Hasi bat `/crew` erabiliz, eta gero bozkatu.
refuse-crew-over = Partida hori amaitu da. Erabili `/crew` hurrengorako.
refuse-crew-banned = Moderatzaile batek zerbitzari honetako eskifaia-partidak debekatu dizkizu. `/solo` erabil dezakezu oraindik.
refuse-crew-round-closed = ⚠️ Txanda hori itxi da. Bozkatu berriro.
refuse-crew-not-a-cell = Bozkatu lauki bat, A1 eta { $last } artean, adibidez `/crew target:B4`.
refuse-crew-tried = { $cell } probatuta dago, edo hutsik dagoela dakigu. Bozkatu beste lauki bat.
refuse-crew-may-not-end = Partida hasi zuenak edo Manage Messages baimena duenak bakarrik amai dezake. Eskatu horietako bati.
refuse-no-such-season = Ez dago halako denboraldirik: zerbitzari hau { $season }. denboraldian dago. Eman zenbaki hori edo txikiago bat.
refuse-empty-season = Denboraldi honetan inork ez du puntuaziorik; beraz, ez dago zer itxi. Saiatu berriro puntudun partida baten ondoren.
refuse-season-ended = { $season }. denboraldia itxita dago jada, eta ez da ezer aldatu. Haren sailkapena: `/leaderboard season:{ $season }`.
refuse-mod-not-manager = Horretarako, Manage Server baimena behar da. Eskatu baimena duen norbaiti.
refuse-mod-bot = Botek ez dute puntudun partidarik jokatzen. Aukeratu pertsona bat.
refuse-void-unknown = Zerbitzari honetan ez dago zenbaki hori duen partidarik. Jokalari baten partidak, zenbaki eta guzti: `/mod history`.
refuse-void-not-over = Partida hori ez da amaitu, eta oraindik ez du ezer eman. Bertan behera uzteko, erabili `/abort` haren kanalean.
refuse-void-no-result = Partida horrek ez zuen ezer eman zerbitzari honetan: ez zuen inork irabazi, edo ordenagailuaren aurkakoa zen. Zerbait eman zutenak: `/mod history`.
refuse-void-again = Partida hori baliogabetuta dago jada, eta ez da ezer aldatu. Ikusi zein dauden horrela: `/mod history`.
refuse-self = Ezin duzu zeure buruaren aurka jokatu. Aukeratu beste norbait, edo erabili `/challenge` soilik, edonork onar dezan.
refuse-bot = Beste botek ezin dute jokatu. Aukeratu pertsona bat, edo jokatu nire aurka: `/solo`.
refuse-not-moderator = Partida bat bertan behera uzteko, Manage Messages baimena behar da. Zurea uzteko, erabili `/resign`.
refuse-not-manager = Zerbitzariaren ezarpenetarako, Manage Server baimena behar da. Zureetarako, erabili `/preferences`.
refuse-status-not-manager = Nire egoera ikusteko, Manage Server baimena behar da. Zerbait gaizki badabil, eskatu baimena duen norbaiti hemen `/status` erabiltzeko.
refuse-size = Taularen aldea { $smallest } eta { $largest } artekoa da. Eman tarte horretako `size` bat.
refuse-too-small = Ontziak bereizteko, gutxienez { $size }×{ $size } taula behar da. Handitu `size`, edo eman `touching:true`.
refuse-preset-too-small = Flota honek ({ $preset }) gutxienez { $size }×{ $size } taula behar du. Eman `size:{ $size }`, edo aukeratu beste `preset` bat.
refuse-preset-touching = Flota honetan ({ $preset }) ontziek ezin dute inoiz elkar ukitu. Kendu `touching`, edo aukeratu beste `preset` bat.
refuse-streak-in-salvo = Asmatu ondorengo tiroa Klasikoan bakarrik dago. Kendu `streak`, edo erabili `mode:classic`.
refuse-not-an-area = Eremua A1 eta { $last } arteko gelaxka bat da, adibidez `/board area:{ $last }`.
refuse-no-match-here = Kanal honetan ez dago partidarik. Hasi bat: `/challenge`.
refuse-match-elsewhere = Kanal honetan ez dago partidarik. Zurea { $place } jokatzen da: jokatu han, edo gehitu `match:{ $number }`.
refuse-match-in-a-chat = Kanal honetan ez dago partidarik. Zurea { $place } dago: jokatu han.
refuse-no-match = Ez duzu partidarik martxan. Jokatu nire aurka (`/solo`), edo erabili `/challenge` ni nagoen zerbitzari batean.
refuse-forgotten = Partida hori ez dago jada martxan. Hasi berri bat: `/challenge`.
refuse-channel-taken = Txat honek badu partida bat martxan, eta ezin dut beste bat hasi. Itxaron amaitu arte, edo erabili `/challenge` beste nonbait.
refuse-too-many = Dagoeneko { $limit ->
    [one] partida edo erronka bat duzu
   *[other] { $limit } partida eta erronka dituzu
} martxan, eta hori da muga. Amaitu edo utzi bat lehenik.
refuse-already-challenged = Zure erronka erantzunaren zain dago jada. Beste bat botatzeko, sakatu **Utzi** bertan.
refuse-own-challenge = Erronka hori zeurea da. Itxaron erantzuna, edo sakatu **Utzi**.
refuse-not-invited = Erronka hori beste norbaitentzat da. Bota zeurea: `/challenge`.
refuse-nothing-to-decline = Erronka hori edonorentzat da: ez duzu uko egin beharrik. Ez egin kasurik, eta kito.
refuse-not-challenger = Erronka bota duenak bakarrik ken dezake. Jokatu nahi ez baduzu, ez egin kasurik.
refuse-not-their-menu = Erronka bota duenak bakarrik alda dezake flota. Eskatu hari, edo bota zurea `/challenge` erabiliz.
refuse-terms-changed = Arauak aldatu dira, eta ez da ezer hasi. Irakurri erronka berriro, eta sakatu **Onartu** oraindik jokatu nahi baduzu.
refuse-preset-picked = Eman zenituen aukerek ez dute hori uzten, eta ez da ezer aldatu. Kendu erronka, eta bota beste bat. { $why }
refuse-already-accepted = Erronka hori onartuta dago jada. Jarraitu partida: `/board`.
refuse-not-accepted = Erronka hori ez da onartu oraindik. Partida hasteko, **Onartu** sakatu behar da bertan.
refuse-not-a-player = Ez zara partida horretan jokatzen ari. Ikusi (`/board`), edo hasi zeurea: `/challenge` edo `/solo`.
refuse-not-your-rematch = Jokalariek bakarrik eska dezakete errebantxa. Hasi zeure partida: `/challenge` edo `/solo`.
refuse-nothing-to-rematch = Errebantxa amaitutako partida baten ondoren dator. Amaitu zurea, edo hasi bat: `/challenge` edo `/solo`.
refuse-no-last-fleet = Ez duzu borroka berririk ontzi, tamaina eta ukitze-arau hauekin; ez da ezer aldatu. Sakatu **Eskuz jarri**, edo mantendu flota hau.
refuse-race-run = Flota osoa hondoratu duzu; ez dago zeri tiro egin. Emaitza esango dizut honek jokatzean: { $opponent }.
refuse-race-needs-people = Lasterketa bi lagunen artekoa da, ni nagoen zerbitzari batean. Kendu `mode:race`, edo bota erronka han.
refuse-race-terms = Lasterketa beti eguneko erlojuarekin eta ezkutuan jokatzen da. Kendu `clock` eta `where`.
refuse-still-placing = Guda ez da hasi. Lehenik, erabili `/place` eta sakatu **Prest**.
refuse-opponent-placing = Guda ez da hasi: { $opponent } flota ezkutatzen ari da oraindik. Esango dizut noiz egin tiro.
refuse-fleet-locked = Guda hasi da, eta zure ontziak ezin dira mugitu. Ikusteko: `/board`.
refuse-stale = Partidak aurrera egin du botoi hori sortu zenetik. Ikusi nola doan: `/board`.
refuse-overtaken = Tiro hori zure txanda hasi aurretik bidali da, eta ez du balio izan. Orain zure txanda da: egin tiro berriro.
refuse-late = Hori zerbait berriagoaren ondoren iritsi zait, eta ez du balio izan. Nahi baduzu, bidali berriro.
refuse-store-down = Ezin izan dut gorde: ez du balio izan eta ez da ezer aldatu. Erlojuak geldi daude lortu arte: saiatu minutu bat barru.
refuse-over = Partida hori amaitu da. Hasi berri bat: `/challenge`.
refuse-other-match = Partida #{ $number } ({ $place }) esan nahi bazenuen, gehitu `match:{ $number }`.
refuse-challenge-over = Erronka hori ez dago jada irekita. Bota berri bat: `/challenge`.
refuse-out-of-turn = Txanda: { $opponent }. Zurea denean esango dizut.
refuse-one-shot = Klasikoan tiro bat dago txandako, eta { $given } eman dituzu. Esan gelaxka bakarra, adibidez `{ $shot }`.
refuse-salvo-count = Txanda honetan { $due ->
    [one] tiro 1 duzu
   *[other] { $due } tiro dituzu
}, ez { $given }; beraz, ez da tirorik egin. Probatu honelako zerbait: `{ $shot }`.
refuse-cell-twice = **{ $cell }** bi aldiz dago, eta ez da tirorik egin. Eman tiro bakoitzari bere gelaxka, adibidez `{ $shot }`.
refuse-tried-miss = Egin duzu tiro lehen ere **{ $cell }** gelaxkara: ura. { $advice }
refuse-tried-hit = Egin duzu tiro lehen ere **{ $cell }** gelaxkara: ukituta. { $advice }
refuse-tried-empty = **{ $cell }** hondoratutako ontzi baten ondoan dago; beraz, hutsik dago. { $advice }
advice-another-cell = Aukeratu beste gelaxka bat, adibidez `{ $shot }`.
advice-another-salvo = Ez da tirorik egin. Erabili probatu gabeko gelaxkak bakarrik, adibidez `{ $shot }`.
refuse-off-board = Hori taulatik kanpo dago: errenkadak A-{ $letter } dira eta zutabeak 1-{ $number }. Probatu `{ $example }`.
refuse-salvo-off-board = Horietako bat taulatik kanpo dago, eta ez da tirorik egin: errenkadak A-{ $letter } dira eta zutabeak 1-{ $number }. Probatu `{ $example }`.
refuse-crooked-range = Marrak tarteko gelaxka guztiak hartzen ditu, baina { $from } eta { $to } ez daude errenkada edo zutabe berean: ez da tirorik egin. Probatu `{ $shot }`.
refuse-too-long = Luzeegia da: gehienez { $limit } karaktere irakurtzen ditut. Probatu honelako zerbait: `{ $example }`.
refuse-not-a-cell = Hori ez da gelaxka bat. Eman errenkadaren letra eta zutabearen zenbakia, adibidez `{ $shot }`.
refuse-not-latin = Errenkada hori ez da A-tik Z-rako letra latindarra, hala badirudi ere, eta ez da ezer aldatu. Idatzi teklatu latindarrarekin, adibidez `{ $example }`.
refuse-second-edit = Edizio bakarra irakurtzen dut. Bidali mezu berri bat berriro saiatzeko.
refuse-not-a-salvo = Horren zati bat ez da gelaxka, eta ez da tirorik egin. Eman tiro bakoitzari errenkadaren letra eta zutabearen zenbakia, adibidez `{ $shot }`.
refuse-not-a-placement = Ez ditut ontzia eta lekua ulertu. Probatu `{ $placement }`, edo sakatu **Prest** zure flotan.
refuse-runs-off = { $ship } { $length } gelaxkakoa da, eta hortik taulatik irteten da. Probatu beste gelaxka edo norabide bat, adibidez `{ $placement }`.
refuse-diagonal = Ontziak horizontalean edo bertikalean doaz, inoiz ez diagonalean. Probatu `{ $placement }`.
refuse-no-heading = { $cell } gelaxkatik, horizontal ala bertikal? Esan zein, adibidez `{ $placement }`.
refuse-no-position = Non jarriko dugu { $ship }? Eman gelaxka eta norabidea, adibidez `{ $placement }`.
refuse-no-ship = Zein ontzi? Esan izena, adibidez `{ $placement }`. Tiroak bi flotak prest daudenean hasiko dira.
refuse-which-ship = { $one } ala { $other }? Idatzi izenaren letra gehiago, adibidez `{ $placement }`.
refuse-wrong-length = { $ship } { $length } gelaxkakoa da, ez { $given } gelaxkakoa. Probatu `{ $placement }`.
refuse-no-such-length = Ez dago { $given } gelaxkako ontzirik: { $shortest } eta { $longest } artekoak dira. Probatu `{ $placement }`.
refuse-ship-twice = { $ship } bi aldiz jarri duzu, eta ez da ezer mugitu. Eman leku bakarra ontzi bakoitzari.
refuse-no-such-ship = { $ship } ez dago flota honetan. Hauek ditu: { $ships }. Probatu `{ $placement }`.
refuse-too-many-ships = Flotak { $count }× { $ship } baino ez ditu, eta ez da ezer mugitu. Eman leku bakarra ontzi bakoitzari.
refuse-overlap = { $ship } eta { $other } gainjarri egingo lirateke { $cell } gelaxkan, eta ez da ezer mugitu. Aukeratu beste leku bat bietako batentzat.
refuse-touch = { $ship } eta { $other } elkar ukitzen egongo lirateke { $cell } gelaxkan, eta partida honetan ezin da, ezta izkinetan ere. Ez da ezer mugitu: utzi tartea bien artean.
refuse-no-room = Horrela ez dago lekurik beste ontzientzat, eta ez da ezer mugitu. Aukeratu beste leku bat, edo sakatu **Nahastu**.
example-placement-dm = { $ship } { $cell } { $heading }
example-placement-channel = /place ships:{ $ship } { $cell } { $heading }
example-across = horizontal
example-down = bertikal
