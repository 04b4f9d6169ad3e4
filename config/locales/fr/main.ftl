# Model-written, and not yet read by a native speaker.

## The language itself

language-name = Français
decimal-mark = ,
language-locales = fr

## Ships and units

ship-carrier = Porte-avions
ship-battleship = Cuirassé
ship-cruiser = Croiseur
ship-submarine = Sous-marin
ship-destroyer = Torpilleur
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
nameless = Capitaine
erased = Anonyme
level-cadet = Cadet
level-captain = Capitaine
level-admiral = Amiral

## What people may type, separated by spaces. The beginning of a ship's name is enough. Case and accents do
## not matter. A word may have one hyphen, which people may also leave out or type as a space.

words-fire = tirer tire tir feu
words-place = placer place mettre mets met poser pose déplacer déplace
words-shuffle = mélanger mélange hasard aléatoire
words-ready = valider valide prêt prête
words-board = grille grilles plateau
words-resign = abandonner abandonne abandon capituler
words-help = aide
words-hint = indice
words-rematch = revanche
words-pause = pause
words-stop = stop arrêter arrête
words-carrier = porte-avions porte-avion
words-battleship = cuirassé
words-cruiser = croiseur croiseurs
words-submarine = sous-marin sous-marins
words-destroyer = torpilleur torpilleurs
words-right = horizontal horizontale horizontalement droite
words-down = vertical verticale verticalement bas
words-left = gauche
words-up = haut
words-to = à jusqu jusque
words-and = et puis
words-axis = ligne colonne
words-filler = le la les mon ma mes en sur de du au dans depuis vers partant allant case cible navire navires l d stp svp
words-numbers = un deux trois quatre cinq six sept huit neuf dix

## Commands, as Discord lists them

command-challenge = Défier quelqu'un à la bataille navale
command-challenge-person = Défier
command-challenge-opponent = Qui affronter. Laisse vide pour ouvrir le défi à tout le monde
command-challenge-preset = Quelle flotte : quick a trois navires, sea-battle et german en ont dix
command-challenge-mode = Classic : un tir par tour. Salvo : un par navire. Race : chacun tire quand il veut
command-challenge-size = Le côté de la grille, de 6 à 26. D'habitude, 10
command-challenge-touching = False sépare les navires, même aux coins. La flotte standard exige alors une taille de 8
command-challenge-streak = True fait rejouer après un touché. En Classique seulement
command-challenge-clock = Le temps accordé à chaque tour
command-challenge-where = Ici, dans un fil à part ou en MP
command-challenge-rated = False laisse les deux cotes inchangées
command-solo = Jouer contre l'ordinateur
command-solo-level = Niveau débutant, bon niveau (par défaut) ou mon meilleur jeu
command-solo-mode = Classique : un tir par tour. Salve : un tir pour chacun de tes navires à flot
command-any-match = Quelle partie, par son numéro
command-matches = Tes parties, et celles lancées dans ce salon
command-watch = Suivre une partie, dans un seul MP tenu à jour
command-replay = Revoir une partie finie, en animation ou tour par tour
command-stats = Le bilan et la cote de quelqu'un sur ce serveur
command-stats-player = De qui. Laisse vide pour voir les tiens
command-leaderboard = Le classement de ce serveur, par cote
command-leaderboard-post = True le montre à tout le salon
command-leaderboard-season = Une saison passée, par son numéro. La première est la 1
command-tournament = Tournois à élimination directe et arènes
command-tournament-create = Ouvrir un tournoi dans ce salon, pour 2 à 64 personnes
command-tournament-name = Son nom
command-tournament-at = Son début, comme 19h ou vendredi 19h, dans le fuseau horaire du serveur
command-tournament-repeat = Chaque semaine, le même jour à la même heure
command-tournament-ping = Un rôle à prévenir dix minutes avant le début
command-tournament-format = Élimination directe (par défaut) : une défaite et tu sors. Arène : tu joues jusqu'à la fin du temps
command-tournament-preset = Quelle flotte. Par défaut, quick, avec trois navires
command-tournament-clock = Le temps accordé à chaque tour. Par défaut, blitz
command-tournament-starts = Dans combien de minutes il commence tout seul. Laisse vide pour le lancer avec son bouton
command-tournament-minutes = La durée d'une arène, en minutes. Par défaut, 30
command-tournament-standings = Où en est le tournoi de ce salon
command-tournament-cancel = Annuler le tournoi de ce salon
command-tournament-remove = Retirer quelqu'un du tournoi de ce salon
command-crew = Tout le salon contre l'ordinateur, par vote
command-crew-preset = Quelle flotte. Par défaut : standard
command-crew-pace = Un tour dure 20 secondes après le premier vote, ou une heure avec slow
command-crew-target = La case pour laquelle tu votes, comme B4
command-any-player = Quelle personne
command-season = Les saisons de ce serveur
command-season-end = Publier le podium, garder le classement et réinitialiser les cotes, après confirmation
command-mod = Veiller à l'équité des cotes de ce serveur
command-mod-history = Les parties classées et les adversaires de quelqu'un
command-mod-void = Retirer les points d'une partie finie, et ce qu'elle a ajouté aux bilans
command-mod-ban = Exclure quelqu'un du classement, des parties classées, des tournois et des résultats du jour
command-mod-unban = Lever une exclusion
command-privacy = Voir, exporter ou supprimer tes données
command-place = Voir et déplacer tes navires, en privé
command-place-ships = Par exemple : porte-avions A1 horizontal
command-fire = Tirer sur la flotte adverse
command-fire-target = Une case, comme B4. En Salve, tous tes tirs
command-board = Voir les grilles, en privé
command-board-area = Sur une grande grille, la case autour de laquelle regarder, comme M13
command-preferences = Tes choix : aspect des grilles, langue et mentions
command-preferences-language = La langue de ce qui ne s'affiche que pour toi. auto suit ton Discord
command-preferences-pings = False m'empêche de te mentionner, même à ton tour
command-preferences-challenges = False empêche de te défier par ton nom
command-preferences-style = Émojis, texte brut, image, ou mots pour un lecteur d'écran
command-settings = La langue, les grilles et les règles par défaut de ce serveur
command-settings-language = La langue de ce que tout le monde voit. auto suit la langue Discord du serveur
command-settings-tidy = True ne garde que la dernière grille de chaque joueur
command-settings-preset = La flotte par défaut d'une partie
command-settings-mode = Le mode par défaut d'une partie
command-settings-size = Le côté par défaut de la grille, de 6 à 26
command-settings-touching = False sépare les navires, dans une partie sans preset
command-settings-streak = True fait rejouer après un touché, dans une partie Classique sans preset
command-settings-clock = Le chrono par défaut d'une partie
command-settings-where = Le lieu par défaut d'une partie
command-settings-style = Émojis, texte brut, image, ou mots pour un lecteur d'écran
command-daily = La flotte cachée du jour, la même pour tout le monde ici
command-daily-target = Une case, comme B4. Omets-la pour viser avec les boutons
command-settings-daily = Le salon d'un message par jour, avec les résultats de /daily
command-settings-daily-hour = L'heure UTC à laquelle le jour de /daily change, de 0 à 23
command-settings-time-zone = Le fuseau horaire des tournois. Tape une ville
command-settings-hosts = Un rôle qui peut organiser des tournois comme un responsable. @everyone : aucun
command-settings-champion = Un rôle pour le dernier champion d'un tournoi officiel. @everyone : aucun
command-resign = Abandonner ta partie
command-abort = Annuler la partie de ce salon. Dans ta propre bataille, c'est un abandon
command-status = Ce que je peux faire dans ce salon, et ce qui a échoué sur ce serveur
command-help = Comment jouer à la bataille navale

## Buttons and menus

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-place = Placer en privé
button-ready = Valider
button-shuffle = Mélanger
button-undo = Rétablir
button-by-hand = Placer à la main
button-last-fleet = Dernière flotte
button-across = Horizontal
button-down = Vertical
button-fire = Tirer
button-fire-salvo = Tirer la salve
button-more = Plus
button-give-time = Donner du temps
button-pause = Pause
button-back = Retour
button-board = Grille
button-resign = Abandonner
button-stay = Continuer
button-rematch = Revanche
button-race = Plutôt une course
button-notify = Préviens-moi
button-stop-alerts = Ne plus prévenir
button-watch = Suivre
button-unwatch = Ne plus suivre
button-refresh = Actualiser
button-replay = Revoir
button-review = Analyse
button-share = Partager
button-hint = Indice
button-take-hint = Prendre un indice
button-play-someone = Jouer à deux
button-play-computer = Contre l'ordinateur
button-daily = Flotte du jour
button-play = Jouer
button-table = Tableau
button-stop-daily = Arrêter les messages quotidiens
button-set-up = Configurer
button-weekly-event = Tournoi hebdomadaire
button-schedule = Ouvrir les inscriptions
button-back-to-settings = Réglages
button-this-week = Cette semaine
button-for-good = Pour de bon
button-vote = Voter
button-end-game = Arrêter la partie
button-play-again = Rejouer
menu-more-settings = Autres réglages
menu-other-zone = Autre…
menu-day = Jour
menu-hour = Heure
menu-setting-time-zone = Fuseau horaire
menu-setting-champion = Rôle du champion
menu-setting-hosts = Rôle des organisateurs
menu-setting-language = Langue
menu-setting-style = Style
menu-setting-tidy = Rangement
menu-setting-preset = Flotte
menu-setting-mode = Mode
menu-setting-clock = Pendule
menu-setting-size = Taille
menu-setting-touching = Navires côte à côte
menu-setting-streak = Rejouer si touché
menu-setting-where = Où jouer
menu-setting-daily = Message du jour
menu-setting-daily-hour = Heure du jour (UTC)
button-help-start = Retour
button-help-rules = Règles
button-help-options = Options
button-help-commands = Commandes
button-previous = Précédent
button-next = Suivant
button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-standings = Positions
button-end-season = Clore la saison
button-keep-season = La poursuivre
button-export = Exporter
button-delete = Supprimer
button-erase = Tout supprimer
button-keep = Tout garder
button-fire-at = Tirer en { $cell }
button-aim-there = Viser ces cases
button-best = Top : { $player }
button-worst = Flop : { $player }
button-summary = Résumé
button-steps = Tour par tour
button-step-back = Précédent
button-step-next = Suivant
button-step-start = Début
button-step-end = Fin
button-leap-back = −{ $count }
button-leap-on = +{ $count }
menu-match = Ouvrir une partie…
menu-preset = Changer de flotte…
menu-preset-minutes = { $preset } : { $ships } navires, environ { $minutes } minutes
menu-preset-turns = { $preset } : { $ships } navires, environ { $turns } tours par camp
button-match = #{ $number } vs { $opponent }
menu-ship = Déplacer un navire…
menu-rows = Lignes { $from } à { $to }
menu-columns = Colonnes { $from } à { $to }
menu-take-back = Retirer { $cell }

## Challenges

mode-classic = Classique
mode-salvo = Salve
mode-race = Course
preset-standard = Standard
preset-quick = Rapide
preset-sea-battle = Sea Battle
preset-german = Allemande
terms = { $mode } · { $size }×{ $size } · { $time } par tour
terms-no-touching = navires sans contact
terms-streak = qui touche rejoue
terms-arena = Arène
terms-rated = classée
terms-unrated = non classée
challenge-salvo = Tu as un tir par navire à flot, cinq au plus, et tous partent d'un coup.
challenge-long = ⏳ Grande grille, longue partie : environ { $turns } tours par camp.
challenge-thread = -# La partie se jouera dans un fil.
challenge-dms = -# La partie se jouera en MP.
challenge-race = -# Une course : pas besoin d'être là ensemble. Chacun tire en privé, et on gagne comme en classique.
challenge-replies-only = -# Ici, je ne peux que répondre aux boutons et aux commandes. Pas de rappels, et un délai dépassé peut n'être annoncé qu'au prochain appui sur un bouton.
challenge-direct = ⚓ { $host } défie { $guest } à la bataille navale !
challenge-open = ⚓ { $host } propose une bataille navale. Tout le monde peut accepter !
challenge-rematch = ⚓ { $host } veut une revanche contre { $guest } !
challenge-starter = { $player } ouvrira le feu.
challenge-declined = { $guest } a refusé le défi lancé par { $host }.
challenge-cancelled = { $host } a retiré son défi.
challenge-lapsed = Le défi lancé par { $host } a expiré sans réponse.
challenge-race-instead = Dans une course, pas besoin d'être là ensemble.
challenge-aborted = La modération a annulé le défi lancé par { $host }.
challenge-bot-removed = Le défi lancé par { $host } a pris fin quand on m'a retiré du serveur.
rematch-offered = Je propose ta revanche dans { $channel }.
rematch-wanted = ⚓ { $host } veut une revanche ! Appuie sur **Revanche** pour accepter.
rematch-accepted = Place à la revanche ! Cache ta flotte.
rematch-began = ⚓ La revanche a été acceptée : partie #{ $number }.
alerts-started = 🔔 Je t'écrirai quand quelqu'un voudra jouer ici, une fois par jour au plus. Garde tes MP ouverts, sinon j'arrête.
alerts-stopped = Je ne te préviendrai plus des défis de ce serveur. **Préviens-moi** le relance.
alert = 🔔 Quelqu'un veut jouer dans { $channel }. Appuie sur **Accepter** là-bas.
card-title = ⚓ { $host } vs { $guest } · partie #{ $number }
card-placing = Cachez vos flottes ! Regardez mon MP, ou appuyez sur **Placer en privé**.
card-placing-here = Cachez vos flottes ! Appuyez sur **Placer en privé**.
card-placing-solo = Cache ta flotte ! Celle de l'ordinateur est prête. Si tu ne vois pas la tienne, appuie sur **Placer en privé**.
card-thread-solo = ⚓ { $host }, voici le fil de ta partie.
card-opening-thread = J'ouvre un fil pour la partie.
card-awaiting-thread = L'horloge attend que Discord ouvre un fil. Si ça prend { $time }, la partie se joue en MP.
card-in-thread = Ça se joue dans { $channel }.
card-by-dm = Ça se joue en MP, et je publierai le résultat ici.
card-race = C'est une course : chacun tire quand il veut, et je publierai le résultat ici.
card-paused = ⏸️ En pause : elle passe à un tour par jour, et ce salon est libre.
by-dm-channel-taken = C'est en MP car le salon avait déjà une partie, et je n'ai pas pu y ouvrir de fil.
by-dm-no-thread = C'est en MP car je n'ai pas pu ouvrir de fil dans le salon.
card-thread = ⚓ { $host } et { $guest }, voici le fil de votre partie.
thread-name = { $host } vs { $guest } · partie #{ $number }
place-channel = dans { $channel }
place-dms = en MP
place-chat = dans une discussion entre amis
deadline = Échéance : { $when }
deadline-held = Chaque camp a { $time } pour appuyer sur **Valider**, sous peine de forfait.
clock-extended = du temps a été ajouté
clock-pause-asked = pause demandée
clock-paused = en pause

## The fleet panel

match-label = Partie #{ $number } vs { $opponent }, { $place }
race-label = Course #{ $number }
panel-title = **Cache ta flotte**
panel-start = **{ $ship } ({ $length })** : touche la ligne et la colonne de départ.
panel-direction = **{ $ship } ({ $length })** depuis **{ $cell }** : touche **Horizontal** ou **Vertical**.
panel-help-dm =
    Ça te va ? Appuie sur **Valider**.
    -# Ou déplace un navire avec le menu, ou en tapant
    `{ $placement }`
panel-help-channel =
    Ça te va ? Appuie sur **Valider**.
    -# Ou déplace un navire avec le menu, ou avec
    `{ $placement }`
panel-help-tap =
    Ça te va ? Appuie sur **Valider**.
    -# Ou déplace un navire avec le menu.
panel-no-touching = -# Aucun contact entre navires, même aux coins.
panel-ready = ✅ **Flotte prête.** On attend { $opponent }.
panel-ready-early = ✅ **C'est prêt,** tu peux partir. Je t'écrirai quand tu pourras tirer.
panel-unready = Ta flotte a changé : appuie de nouveau sur **Valider**.
panel-outdated = Ce panneau était périmé, donc rien n'a changé. Voici ta flotte actuelle.
panel-reused = C'était ta flotte dans la partie #{ $number }. Qui en a vu la fin la connaît.
panel-elsewhere = Tu as continué ta flotte ailleurs. Appuie sur **Placer en privé** pour la voir ici.
panel-battle = ⚔️ **La bataille a commencé** { $place }.
panel-first-yours = Premier tir : **toi**.
panel-first-theirs = Premier tir : { $player }.
your-turn-channel = À toi{ $shots }. Appuie sur **Tirer**, ou utilise `/fire { $example }`
your-turn-tap = À toi{ $shots }. Appuie sur **Tirer**.
panel-over = La partie #{ $number } est finie.
panel-over-see = { panel-over } Va voir { $channel }.
fleet-title = **Ta flotte**

## The battle

battle-begins = ⚔️ **La bataille commence !**
race-begins = 🏁 **La course est lancée !** Tire jusqu'à couler sa flotte : pas besoin d'attendre.
battle-first = { $player }, tu ouvres le feu.
battle-how = Appuie sur **Tirer**, ou annonce { $count ->
    [one] une case
   *[other] { $count } cases
}, comme `/fire { $example }`
battle-how-tap = Appuie sur **Tirer** pour viser.
battle-first-yours = Tu ouvres le feu.
battle-first-theirs = { $player } ouvre le feu. Je t'appellerai ici.
shot-miss = { $shooter } tire en **{ $cell }** : à l'eau.
shot-hit = { $shooter } tire en **{ $cell }** : **touché !**
shot-sunk = { $shooter } tire en **{ $cell }** et coule un navire : **{ $ship }** !
last-ship = Dernier navire !
own-shot-miss = Tu tires en **{ $cell }** : à l'eau.
own-shot-hit = Tu tires en **{ $cell }** : **touché !**
own-shot-sunk = Tu tires en **{ $cell }** et coules un navire : **{ $ship }** !
target-title = { $shooter } : ses tirs sur { $opponent }
own-target-title = **Tes tirs** sur { $opponent }
afloat = À flot : { $ships }
afloat-of = { $owner }, à flot : { $ships }
sunk = Coulés : { $ships }
lead-bar = { $host } { $chance } % { $bar } { $other } % { $guest }
watchers = 👀 Public : { $count }
streak-hits = { $shooter } touche en { $cells }.
streak-sunk = { $cell } (coulé : { $ship })
wreck-unlocated = Navire coulé ({ $ship }) : plusieurs positions sont possibles, seules ses cases sûres sont marquées coulées.
salvo = { $shooter } tire une salve : { salvo-hits }
own-salvo = Tu tires une salve : { salvo-hits }
salvo-hits = { $hits ->
    [0] tout à l'eau.
    [one] **{ $hits } touché !**
   *[other] **{ $hits } touchés !**
}
salvo-miss = { $cells } : à l'eau
salvo-hit = **{ $cells }** : { $ship }, touché
salvo-sunk = **{ $cells }** : { $ship }, **coulé !**
ship-hits = { $ship } { $hits }/{ $length } : { $cells }
ship-hits-sunk = { $ship } { $hits }/{ $length } : { $cells } (coulé)
class-hits = { $ship } touché : { $cells }
shots-due = { ", " }avec { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
your-turn = { $player }, à toi{ $shots }.
your-turn-dm = **À toi{ $shots }.** Appuie sur **Tirer**, ou tape { $count ->
    [one] une case
   *[other] tes cases
}, comme `{ $example }`.
their-turn = À { $player } de jouer{ $shots }.
over-to = La main passe à { $player }{ $shots }.
again = { $player } rejoue.
damage = Tes navires : { $ships }
damage-none = Tes navires sont intacts.
ship-damaged = { $ship } : touché { $hits }/{ $length }
ship-sunk = { $ship } : coulé

## The console

console-turn = **À toi{ $shots }.**
console-again = **Rejoue !**
console-race = **Continue !**
race-run = 🏁 **Tu as coulé la flotte en { $shots } tirs.** La course attend maintenant { $opponent }.
console-tap = Une ligne, puis une colonne.
console-tap-or-type = Une ligne et une colonne, ou tape, comme `{ $example }`.
aim-so-far = **Encore { $count } à viser.** En joue : **{ $cells }**
aim-ready = Appuie sur **Tirer la salve** pour **{ $cells }**, ou rechoisis une case pour la retirer.
aim-or-type-dm = Au clavier, tu repars de zéro : donne tous tes tirs, comme `{ $example }`
aim-or-type-channel = Au clavier, tu repars de zéro : donne tous tes tirs, comme `/fire { $example }`
aim-outdated = C'était pour un tour passé, donc aucun tir n'est parti.
brief-your-turn = 🎯 **À toi :** { $label }
brief-their-turn = À ton adversaire : { $label }
went-on = La partie #{ $number } a continué { $place }.

## Boards in each style

window = Vue de { $from } à { $to }. Regarde ailleurs avec `/board area:{ $example }`
whole-board = { $title } : toute la grille
pair-beside =
    Gauche : { $first }
    Droite : { $second }
pair-below =
    Haut : { $first }
    Bas : { $second }
no-shots = Pas encore de tir.
size-in-words = { $size } sur { $size }, de A1 à { $last }.
row-in-words = Ligne { $letter } : { $parts }.
row-hit = touché { $numbers }
row-sunk = coulé { $numbers }
row-empty = vide { $numbers }
row-miss = raté { $numbers }
row-untried = à tenter { $numbers }
row-rest-missed = reste raté
row-all-missed = tout raté
row-run = { $from } à { $to }
placed-ship = { $ship } { $from } à { $to }.
placed-ship-hit = { $ship } { $from } à { $to }, touché { $hits }.
placed-ship-sunk = { $ship } { $from } à { $to }, coulé.
placed-one-cell = { $ship } en { $from }.
placed-one-cell-sunk = { $ship } en { $from }, coulé.
alt-grid = Grille de { $size } sur { $size }, { $misses ->
    [one] { $misses } raté
   *[other] { $misses } ratés
}.
alt-hits = Touché : { $list }.
alt-sunk = Et coulé : { $list }.
alt-latest = Récent : { $list }.
alt-aimed = Visé : { $list }.

## Preferences and settings

saved = ✅ Enregistré.
style-emoji = des carrés de couleur, plus une image sur une grande grille
style-paper = du texte brut, avec X pour touché et O pour raté
style-image = une image des deux grilles
style-words = pas de grille, mais les tirs ligne par ligne, pour un lecteur d'écran
style-needs-files = Je n'ai pas la permission Joindre des fichiers dans ce salon, ou les envois du serveur sont limités, donc ici j'utiliserai **paper**.
preferences-title = **Tes préférences**
preferences-scope = Le style et la langue valent pour ce qui ne s'affiche que pour toi. Pour changer un réglage, donne son option, comme `/preferences style:paper`
settings-title = **Paramètres de ce serveur**
choice-style = `style` **{ $value }** : { $about }
choice-language = `language` **{ $value }** : { $name }
choice-language-auto = `language` **auto** : comme dans Discord, donc { $name }
choice-language-challengers = `language` **auto** : celle de la personne qui lance la partie ou le tournoi
choice-pings-true = `pings` **true** : je te mentionne quand une partie t'attend
choice-pings-false = `pings` **false** : je ne te mentionne jamais, mais le chrono tourne
choice-challenges-true = `challenges` **true** : tout le monde peut te défier
choice-challenges-false = `challenges` **false** : personne ne peut te défier par ton nom
choice-tidy-true = `tidy` **true** : seules restent les dernières grilles
choice-tidy-false = `tidy` **false** : chaque tour garde sa grille
choice-daily = `daily` { $channel } : un message au changement de jour. S'il ne vient pas, `/status` dit pourquoi
choice-daily-off = `daily` **désactivé** : indique un salon pour y recevoir les résultats de chaque jour
choice-daily-hour = `daily-hour` **{ $hour }** : le jour change à { $hour } h UTC. Une nouvelle heure vaut après le prochain changement
choice-clock = `clock` **{ $value }** : { $time } par tour
choice-streak-in-salvo = `streak` : pas en Salve
choice-champion = `champion` { $role } : passe au vainqueur de chacun de vos tournois
choice-champion-off = `champion` **non** : un rôle pour le dernier vainqueur
choice-hosts = `hosts` { $role } : organisent les tournois, comme les responsables
choice-hosts-off = `hosts` **non** : seuls les responsables lancent une série
settings-lacks-threads = Pour ouvrir des fils ici, il me faut **Créer des fils publics**, **Envoyer des messages dans les fils** et **Voir les anciens messages**.
welcome =
    ### ⚓ La bataille navale est là
    Coule une flotte en quelques gestes. Avec **Configurer**, un responsable crée un tournoi hebdomadaire qui tourne tout seul.
weekly-plan =
    ### Un tournoi hebdomadaire dans ce salon
    Choisis le jour et l'heure, dans le fuseau { $zone }. Le premier serait le { $first }.
weekly-plan-more = Pour un nom, un rôle à prévenir ou d'autres règles, utilise `/tournament create`.
role-of-the-champion = le rôle du champion
role-not-passed = ⚠️ Je n'ai pas pu transmettre le rôle du champion. Le résultat est acquis. { $why } Choisis-le ensuite à nouveau dans `/settings`, et je rattraperai.
role-gone = Ce rôle n'existe plus. Choisis-en un autre.
role-managed = Discord ou une appli gère { $role }, donc personne ne peut le donner. Choisis un rôle simple.
role-powerful = Aucune partie ne doit donner des pouvoirs de modérateur ou d'organisateur, et { $role } en aurait. Choisis un rôle qui n'en a pas, ni sur le serveur ni dans un salon.
role-setter-may-not = Qui choisit { $role } doit avoir **Gérer les rôles**, comme pour le donner à la main. Demande à quelqu'un qui l'a.
role-above-setter = Qui choisit { $role } doit avoir un rôle plus haut. Descends-le dans Paramètres du serveur > Rôles, ou demande à quelqu'un au-dessus.
role-bot-may-not = Pour donner { $role }, il me faut **Gérer les rôles**. Ajoute-le à mon rôle, ou [autorise-le ici]({ $link }).
role-above-bot = Je ne peux donner qu'un rôle sous le mien. Dans Paramètres du serveur > Rôles, place le mien plus haut que { $role }.
role-refused = Discord a refusé. Vérifie que j'ai **Gérer les rôles** et que mon rôle est plus haut que { $role }.
role-unread = Je n'ai pas pu lire les rôles du serveur. Réessaie dans une minute.
role-pings-everyone = Je ne mentionne jamais tout un serveur. Choisis un rôle pour ceux qui veulent être prévenus.
role-may-not-ping = Tu ne peux pas mentionner { $role } ici, donc je ne le ferai pas pour toi. Choisis un rôle que tous peuvent mentionner, ou retire `ping`.
role-bot-may-not-ping = Je ne peux pas mentionner { $role } ici. Dans les réglages de ce rôle, autorise tout le monde à le mentionner.

## Records and ratings. A rating that is still provisional arrives with a ? after it.

stats-title = 📊 { $player } sur ce serveur
stats-title-elsewhere = 📊 { $player } hors serveurs
stats-rating = Cote **{ $rating }** · rang { $rank } sur { $players }
stats-rating-unranked = Cote **{ $rating }** · hors classement
stats-titles = 🏆 Tournois gagnés : { $count }
stats-unrated-season = Pas encore de partie classée cette saison.
stats-unrated = Pas encore de partie classée.
stats-no-matches = Pas encore de partie finie contre une personne. `/challenge` en lance une.
stats-no-matches-elsewhere = Aucune partie finie contre une personne hors des serveurs.
stats-score = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}
stats-streak = Série de victoires : { $streak } (record : { $best })
stats-accuracy = Précision : { $percent } %
stats-fewest = Minimum de tirs pour gagner en 10×10 : { $shots }
stats-fewest-in = Minimum de tirs pour gagner, { $preset } : { $shots }
stats-rivalry = Toi contre { $player } : { $score }
stats-computer = **Contre l'ordinateur**
stats-level = { $level } : { $score }
stats-level-best = { $level } : { $score }, record en { $shots } tirs
stats-level-best-in = record en { $shots } tirs ({ $preset })
stats-elsewhere = Chaque serveur a ses bilans et ses cotes. Utilises-y `/stats` pour les voir.
stats-chart-alt = Courbe de la cote au fil du temps, de { $first } à { $last }. Son record est { $peak }.
stats-chart = La cote (début : { $when }). Record : { $peak }.
provisional = ? signale une cote provisoire. Elle se stabilise au fil des parties, et passe après les cotes stables.
leaderboard-title = 🏆 **Classement** · page { $page } sur { $pages }
leaderboard-entry = { $player } · **{ $rating }** · { $wins }–{ $losses }
leaderboard-own = Ton rang : **{ $rank }** sur { $players }, avec une cote de **{ $rating }**
leaderboard-not-ranked = Termine une partie classée pour avoir un rang. Lances-en une avec `/challenge`.
leaderboard-empty = Personne n'a encore de cote ici. Termine une partie classée pour ouvrir le bal : `/challenge`.
leaderboard-new-season = La saison { $season } n'a pas encore de cotes. Termine une partie classée pour ouvrir le bal : `/challenge`. Le dernier classement : `/leaderboard season:{ $last }`.
leaderboard-banned = La modération a retiré ton nom du classement.
page-of = Page { $page } sur { $pages }

## Seasons

season-current = Saison { $season }
season-ended-on = Saison { $season }, finie le { $when }
season-ask = ⚠️ **Clore la saison { $season } ?** C'est irréversible. Toutes les cotes sont réinitialisées, et les bilans restent. Je garderai le classement, et je publierai son podium ici :
season-kept = Rien n'a changé, et la saison continue.
season-over = 🏁 **La saison { $season } est finie !**
season-afresh = Les cotes sont réinitialisées. Le classement complet : `/leaderboard season:{ $season }`.

## Tournaments

tournament-knockout = ### 🏆 Tournoi à élimination directe
tournament-arena = ### 🏆 Tournoi en arène
tournament-about-knockout = Une défaite et tu sors. S'il y a des qualifications d'office, elles vont aux meilleures cotes.
tournament-about-arena = Il dure { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}, et tu peux le rejoindre ou le quitter à tout moment. Une victoire vaut 2 points, ou 4 après deux victoires de suite (🔥).
tournament-seeds = Les numéros sont ceux des têtes de série, selon la cote.
tournament-sections = Appuie sur **Positions** pour voir ta partie du tableau.
tournament-way = **Ton chemin jusqu'à la finale**
tournament-bye = sans jouer
tournament-either = { $one } ou { $other }
tournament-one-of = quelqu'un parmi { $count }
tournament-starts-at = Appuie sur **Rejoindre** pour jouer. Il commence { $when }.
tournament-starts-by-creator = Appuie sur **Rejoindre** pour jouer. Il commence quand { $creator } appuie sur **Lancer**.
tournament-starts-by-moderator = Appuie sur **Rejoindre** pour jouer. Il commence quand la modération appuie sur **Lancer**.
tournament-joined = Inscriptions : **{ $count }** sur { $most }
tournament-ends-at = Il se termine { $when }. En lice : **{ $count }**
tournament-left-in = Encore en lice : **{ $count }**
tournament-won-by = C'est fini. Le titre revient à { $player }
tournament-no-champion = Le tournoi est fini, sans vainqueur : parmi ceux qui restaient, personne n'a gagné de bataille.
tournament-cancelled = 🛑 Il a été annulé.
tournament-lapsed = ⌛ Il n'a jamais commencé. Ouvres-en un autre avec `/tournament create`.
tournament-week-lapsed = ⌛ Trop peu d'inscrits : il n'a pas eu lieu.
tournament-weekly = 🔁 Chaque semaine. Les inscrits sont prévenus dix minutes avant.
tournament-unnamed = Le tournoi
tournament-reminder = ⏰ **{ $name }** commence { $when }.
tournament-ask-cancel = Ce tournoi a lieu chaque semaine. Annuler seulement celui-ci, ou arrêter la série pour de bon ?
tournament-week-cancelled-by = 🛑 { $player } a annulé le tournoi de cette semaine. Celui de la semaine prochaine est maintenu.
tournament-series-lapsed = ⌛ Trop peu d'inscrits { $count } semaines de suite : le tournoi hebdomadaire s'arrête. Lances-en un autre avec `/tournament create`.
tournament-in-utc = J'ai lu cette heure en UTC, car le serveur n'a pas encore de fuseau. Si ce n'est pas la bonne, utilise `/tournament cancel`, et fais choisir un fuseau dans `/settings`.
time-days =
    lundi, lundis, lun
    mardi, mardis, mar
    mercredi, mercredis, mer
    jeudi, jeudis, jeu
    vendredi, vendredis, ven
    samedi, samedis, sam
    dimanche, dimanches, dim
time-today = aujourd'hui
time-tomorrow = demain
time-morning = am, du matin
time-evening = pm, du soir, de l'après-midi
time-hour = h, heure, heures
time-fillers = à, le, les, tous, chaque
tournament-round = { $places ->
    [2] Finale
    [4] Demi-finale
    [8] Quart de finale
    [16] 8e de finale
    [32] 16e de finale
    [64] 32e de finale
   *[other] Tableau de { $places }
}
tournament-in-match = partie #{ $number }
tournament-waiting = en attente
tournament-has-left = a quitté
tournament-out = sortie : { $round }
tournament-seeded = { $player } (série { $seed })
tournament-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
tournament-bracket-alt = Le tableau du tournoi, avec le nom et le numéro de tête de série de chaque personne. La liste ci-dessus dit jusqu'où chacune est allée.
tournament-champion = ### 🏆 { $player } remporte le tournoi !
tournament-no-title = Il ne donne pas de titre : il faut pour cela que { $count } personnes aient joué une bataille.
tournament-you-joined = ✅ Tu participes. Je te mentionnerai dans un fil au début de ta partie, et tu auras alors { $time } pour valider ta flotte.
tournament-you-joined-no-pings = ✅ Tu participes, mais tu as désactivé les mentions, donc je ne peux pas t'appeler. Utilise `/preferences pings:true`, ou surveille ce salon : au début de ta partie, tu auras { $time } pour valider ta flotte.
tournament-you-joined-dms = ✅ Tu participes. Je t'enverrai un MP au début de ta partie, et tu auras alors { $time } pour valider ta flotte.
tournament-you-left = Tu as quitté le tournoi.
tournament-you-left-playing = Tu as quitté le tournoi. Termine ta partie en cours : elle compte toujours.
tournament-ask-leave = Quitter le tournoi à élimination ? Il a commencé, tu ne pourras donc pas revenir.
tournament-stayed = Rien n'a changé.
tournament-you-started = ✅ C'est parti. J'appelle tout le monde à sa partie.
tournament-removed = { $player } ne participe plus à ce tournoi, et ne peut plus le rejoindre. Si sa partie était en cours, elle est annulée.
tournament-cancelled-by = 🛑 { $player } a annulé le tournoi.
tournament-announce-cancelled = 🛑 Le tournoi est annulé.
tournament-announce-stopped = 🛑 Le tournoi est annulé, sans vainqueur. Les parties commencées vont à leur terme et restent classées.
crew-intro = ⚓ Ce salon est un équipage. Appuie sur **Voter** : on tire sur la case la plus votée.
crew-name = L'équipage
crew-title = **Équipage contre { $level }** · navires { $ours }–{ $theirs }
crew-own-fleet = **Notre flotte** · dégâts { $hits }/{ $cells }
crew-fleet = Notre flotte
crew-their-fleet = Flotte : { $level }
crew-closes = Le tour { $round } se termine { $when }.
crew-waits = Le tour { $round } dure { $time } après le premier vote.
crew-tap = Touche une ligne puis une colonne pour voter.
crew-voted = 🗳️ Ton vote : **{ $cell }**. Touche pour changer.
crew-going-on = Cette partie est déjà en cours dans ce salon.
crew-sunk = Coulés : { $ships }
crew-called-by = { $ship }, proposé par { $player }
crew-won = 🏆 L'équipage gagne contre { $level } en { $shots } tirs !
crew-lost = 🌊 { $level } gagne, en coulant toute la flotte de l'équipage en { $shots } tirs.
crew-stopped = 🛑 La partie a été arrêtée, sans vainqueur.
crew-lapsed = ⌛ Personne n'a voté depuis longtemps : la partie est finie.
crew-took-part =
    { $count ->
        [one] { $count } personne a participé.
       *[other] { $count } personnes ont participé.
    }
crew-best = 🎯 Votes qui ont touché : { $voters }
crew-record = Ce serveur contre { $level } : victoires { $wins }, défaites { $losses }.
crew-ask-end = Arrêter cette partie pour tout le monde ? Il n'y aura pas de vainqueur.
crew-you-ended = Tu as arrêté la partie.
crew-goes-on = La partie continue.

## /mod

history-title = 🔎 { $player }, parties classées sur ce serveur : **{ $count }**
history-banned = Cette personne est exclue ici. `/mod unban` lève l'exclusion.
history-opponents = Adversaires les plus fréquents : { $list }
history-won = **#{ $number }** a battu { $opponent } · { $change } · { $when }
history-lost = **#{ $number }** a perdu contre { $opponent } · { $change } · { $when }
history-void = invalidée
history-early = abandon précoce
history-how = Pour retirer un résultat, donne son numéro, comme `/mod void match:{ $number }`
void-done = ✅ La partie #{ $number } est invalidée. Ses points sont retirés, elle sort des bilans, et les parties suivantes restent valables.
void-rating = { $player } a une cote de **{ $rating }**
void-no-rating = { $player } n'a plus de cote.
void-earlier-season = Elle date d'une saison passée, donc aucune cote n'a changé. Le classement final de cette saison-là reste tel quel.
ban-done = ✅ { $player } sort du classement, des parties classées, des tournois et des résultats du jour de ce serveur. Ses parties passées restent valables : regarde `/mod history`.
ban-already = { $player } fait déjà l'objet d'une exclusion, donc rien n'a changé. `/mod unban` la lève.
unban-done = ✅ L'exclusion est levée pour { $player }, et sa cote, s'il y en avait une, revient au classement.
unban-already = { $player } ne fait l'objet d'aucune exclusion, donc rien n'a changé. `/mod history` montre sa situation.

## The daily board

daily-intro = ⚓ Une flotte cachée par jour, la même pour tout le monde ici. Coule-la avec le moins de tirs possible. Tu as un seul essai.
daily-title = **Flotte du jour #{ $number }** · de ce serveur · tirs : { $shots }
daily-title-dms = **Flotte du jour #{ $number }** · des MP · tirs : { $shots }
daily-begun = ↪️ Tu as commencé la flotte du jour d'un serveur, qui est différente. Pour la reprendre, utilise `/daily` dans { $channel }.
daily-until = Ça compte si tu finis avant le changement de jour, { $when }.
daily-late = Ce jour est passé, donc ça ne compte pas. `/daily` ouvre la grille d'aujourd'hui.
daily-sunk = 🏆 Tu as coulé la flotte en **{ $shots } tirs**.
daily-par = Par, la moyenne de l'Amiral : { $par }.
daily-standing = Rang provisoire : **{ $rank }** sur { $players } · Série : 🔥{ $streak }
daily-incomplete = Je n'ai pas pu tout calculer. Relance `/daily` dans une minute.
daily-next = La prochaine flotte arrive { $when }.
daily-table = **Flotte du jour #{ $number }** sur ce serveur
daily-share = Flotte du jour #{ $number } · { $shots } tirs
daily-share-par = par { $par }
daily-post-fleet = La **flotte du jour #{ $number }**, c'est fini. La voici :
daily-post-entry = { $shots } tirs : { $players }
daily-post-others = Et { $count } de plus.
daily-post-nobody = Personne ne l'a coulée.
daily-post-streak = 🔥 Série de ce serveur : { $streak ->
    [one] 1 jour
   *[other] { $streak } jours
}
daily-post-invite = La flotte d'aujourd'hui est cachée. Appuie sur **Jouer**, ou utilise `/daily`.
daily-probe = Je vérifie que je peux publier ici la grille du jour.
stats-daily = **Flotte du jour** · jours joués : { $days } · moyenne : { $average } tirs · série : { $streak } (record : { $best })

## Privacy

privacy =
    ### Ce que je conserve sur toi
    - Ton identifiant Discord, et ton nom d'affichage dans chaque partie.
    - Tes parties : où et quand, les flottes et les tirs.
    - Tes bilans et tes cotes, tes préférences et ta langue, et les parties que tu suis.
    - Pendant une semaine, tes tirs sur la flotte du jour avec ton nom d'affichage, et ton bilan à ce jeu.
    - Les tournois que tu as créés ou rejoints, ton rang dans les saisons passées, et toute exclusion prononcée contre toi par un serveur.
    - Les serveurs dont tu as demandé à connaître les défis ouverts.
    - Les rôles de champion que tu as choisis, gagnés ou que tu portes.
    - Le temps d'une partie d'équipage : ton nom, ton vote, tes réussites, et si tu l'as lancée.
    Je ne garde le texte d'aucun message. Les données d'un serveur sont effacées 30 jours après mon retrait.
    Appuie sur **Exporter** pour recevoir toutes tes données dans un fichier. **Supprimer** demande confirmation, puis les efface.
privacy-policy = La politique complète : { $link }
privacy-export = Voici tout ce que je conserve sur toi. Tes flottes en jeu y figurent, alors ne le partage pas pendant une partie.
privacy-export-part = Fichier { $part } sur { $parts }
privacy-export-alt = Tes données conservées, en JSON.
privacy-ask =
    ⚠️ **Supprimer toutes tes données ?** C'est irréversible.
    Tes cotes, bilans et préférences disparaissent, sur tous les serveurs. Tes adversaires gardent les leurs, sans ton nom, et je le retire des titres de mes fils. Il ne reste que ceci :
    - Les messages déjà sur Discord.
    - Si tu as tiré sur la flotte du jour, une marque jusqu'au changement de jour, pour qu'il n'y ait pas de second essai.
    - Ton identifiant dans un tournoi, jusqu'à sa fin, pour que tu n'y reviennes pas comme quelqu'un de nouveau, sauf si tu n'avais fait que t'inscrire.
    - L'exclusion prononcée par un serveur, jusqu'à sa levée ou à la suppression des données de ce serveur.
    - Les sauvegardes et journaux de l'hébergeur, tant qu'il les garde.
privacy-ask-live = { $count ->
    [one] Ta partie ou ton défi en cours prend d'abord fin, comme si tu avais abandonné.
   *[other] Tes { $count } parties et défis en cours prennent d'abord fin, comme si tu avais abandonné.
}
privacy-erased = ✅ Tes données sont supprimées. Si tu rejoues, tu repars de zéro.
privacy-kept = Rien n'a été supprimé.

## Lists of matches

matches-own = **Tes parties**
matches-here = **En cours ici**
matches-watched = **Parties suivies**
matches-recent = **Finies**
matches-none = Pas encore de partie. Lances-en une avec `/challenge`.
matches-more = Et { $count } de plus, à chercher avec l'option `match` d'une commande.
matches-unread = Je n'ai pas pu consulter les parties finies. Réessaie dans une minute.
entry-challenge = #{ $number }, { $mode }, ton défi
entry-challenge-to = #{ $number }, { $mode }, ton défi à { $guest }
entry-own = #{ $number } vs { $opponent }, { $mode }, { $status }
entry-other = #{ $number } { $host } vs { $guest }, { $mode }, { $status }
entry-live = { $entry }, { $place }
entry-due = { $entry }, { $place }. Échéance : { $when }
status-your-fleet = cache ta flotte
status-placing = placement
status-your-turn = à toi
status-their-turn = à l'adversaire
status-turn = à { $player }
status-you-won = victoire
status-you-lost = défaite
status-won = { $player } a gagné
status-called-off = annulée

## Spectators and replays

watch-sending = 👀 Je t'envoie la partie #{ $number } en MP, dans un seul message tenu à jour.
watch-already = 👀 Tu suis déjà la partie #{ $number } en MP.
watch-stopped = Tu ne suis plus la partie #{ $number }.
watch-placing = Les flottes sont encore en cours de placement.
watch-dms-closed = Je n'ai pas pu t'envoyer de MP : appuie sur **Actualiser** pour voir la suite.
watch-full = Plus de place pour suivre cette partie en MP : appuie sur **Actualiser** pour voir la suite.
watch-title = { $shooter } : ses tirs
watch-side = { $player } : { $shots ->
    [0] aucun tir
   *[other] { $hits } sur { $shots } au but ({ $percent } %)
} · { $afloat }
watch-afloat = { $count ->
    [one] { $count } navire à flot
   *[other] { $count } navires à flot
}
replay-failed = Je n'ai pas pu envoyer l'animation. Appuie sur **Revoir** pour réessayer.
replay-follows = Voici son relevé, et l'animation arrive.
replay-busy = Je dessine trop d'animations en ce moment. Redemande dans une minute.
replay-no-files = L'animation et le relevé sont des fichiers. Je n'ai pas ici la permission Joindre des fichiers, ou les envois du serveur sont limités.
replay-record = Les règles, flottes, tirs et résultat de la partie #{ $number }, en texte brut.
shared-by = Partagé par { $player }
share-failed = Je n'ai pas pu le publier ici. Rouvre-le et appuie sur **Partager**, ici ou dans un autre salon.
replay-alt = Animation des flottes, { $host } contre { $guest }, sur { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}. Le bouton Tour par tour décrit chaque tour.
replay-turn = { $turn ->
    [0] **Avant le premier tir**
   *[other] **Tour { $turn } sur { $turns }**
} · partie #{ $number }

## Hints and reviews

hint-best = 💡 Meilleures chances : { $cells }
hint-cell = **{ $cell }** ({ $percent } %)
hint-no-record = Avec des indices, une victoire ne compte pas dans ton bilan. Une défaite, si.
hint-ask = Prendre un indice dans la partie #{ $number } ? Ensuite, une victoire ne comptera pas dans ton bilan. Une défaite, si.
heat-legend = Plus une case est claire, plus tu as de chances de toucher. Les nombres, s'ils tiennent, sont des pourcentages.
heat-legend-paper = `+` voir plus haut · `9` le plus probable · `1` peu probable · `.` aucun navire possible · `-` raté · `X` touché
heat-alt = Une carte de chaleur.
review-coming = 🔎 J'étudie chaque tir. L'analyse arrive ici dans un instant.
review-failed = L'analyse a échoué. Appuie sur **Analyse** pour réessayer.
review-verdict = { $player } { $aim }, { $luck }.
review-too-few = { $player } : trop peu de tirs pour juger.
review-no-shots = { $player } : aucun tir.
review-aim-superb = a très bien visé
review-aim-good = a bien visé
review-aim-fair = a assez bien visé
review-aim-loose = a visé au jugé
review-luck-great = avec une chance folle
review-luck-good = avec de la chance
review-luck-even = sans chance ni poisse
review-luck-bad = sans chance
review-luck-awful = mais quelle poisse
review-aim = Visée : { $percent } % des meilleures chances
review-luck = Chance : { $hits } au but, contre { $expected } en théorie
review-chart = Touchés selon les tirs : { $host } en or épais, { $guest } en blanc fin. En pointillé, l'attendu.
review-chart-alt = Courbe des touchés selon les tirs. Or : { $host }. Blanc : { $guest }.
review-race = { $player }, au but : { $race }
review-mark = { $hits } au tir { $shots }
review-best = 🎯 { $player }, meilleur tir : n° { $number }, en **{ $cell }**.
review-worst = 🌊 { $player }, pire tir : n° { $number }, en **{ $cell }**.
review-hit = { $percent } % de chances : touché.
review-missed = { $percent } % de chances : à l'eau.
review-likeliest = Meilleure case : **{ $cell }**, à { $percent } %.
review-none-better = Pas de meilleure case.

## Reminders, and DMs that did not arrive

remind-placing = ⏳ { $player }, ta flotte n'est pas encore prête.
remind-turn = ⏳ { $player }, c'est toujours à toi.
time-given = ⏳ Tu as donné du temps à { $opponent }.
pause-request = ⏸️ { $player }, { $asker } a demandé une pause. Appuie sur **Accepter** pour finir la partie à un tour par jour.
pause-asked = ⏸️ { $asker } demande une pause. **Accepter** finit la partie à un tour par jour.
pause-agreed = ⏸️ La partie #{ $number } est en pause : désormais, { $time } par tour.
pause-declined = Tu as refusé la pause, donc le temps continue.
pause-was-accepted = ⏸️ { $player }, { $opponent } a accepté ta pause : désormais, { $time } par tour.
pause-was-declined = ⏸️ { $player }, { $opponent } a refusé ta pause, donc le temps continue.
pause-lapsed = ⏸️ Pas de pause : { $opponent } a tiré, donc le temps continue.
undelivered-panel = { $player }, je n'ai pas pu t'envoyer de MP. Appuie plutôt sur **Placer en privé**.
undelivered-turn = { $player }, je n'ai pas pu t'envoyer de MP. À toi : appuie sur **Tirer**, ou utilise `/fire { $example }`
undelivered-ending = { $player }, je n'ai pas pu t'envoyer de MP. Ta partie est finie.

## When the store is slow, or a channel takes no posts

still-working = ⏳ J'y travaille encore. Ça s'affichera ici.
still-saving = ⏳ J'enregistre encore, donc je ne sais pas si ça a compté. Je te le dirai ici. Sans nouvelles dans une minute, regarde `/board`.
saved-after-all = ✅ Ça a compté.
fallback-no-file = -# ⚠️ Discord refuse mes fichiers ici, donc ce message n'en a pas.
fallback-automod = -# ⚠️ L'AutoMod de ce serveur a bloqué cette réponse, donc toi seul la vois. La modération peut voir de quel mot il s'agit.
fallback-text-only = -# ⚠️ Discord a rejeté cette réponse, en voici donc seulement le texte.
fallback-notice = ⚠️ Discord n'a pas voulu afficher ma réponse. Si c'était un coup, il a peut-être compté : `/board` montre où tu en es.
trouble-no-view = Je ne peux pas écrire dans { $channel } : la modération doit m'y accorder **Voir le salon** et **Envoyer des messages**.
trouble-no-send = Je ne peux pas écrire dans { $channel } : la modération doit m'y accorder **Envoyer des messages**.
trouble-no-send-in-threads = Je ne peux pas écrire dans { $channel } : la modération doit m'y accorder **Envoyer des messages dans les fils**.
trouble-no-connect = Je ne peux pas écrire dans { $channel } : la modération doit m'y accorder **Se connecter**.
trouble-not-in-thread = Je ne peux pas écrire dans { $channel }, un fil privé dont je ne fais pas partie : mentionne-moi là-bas pour m'y ajouter.
trouble-timed-out = Je ne peux pas écrire dans { $channel } : la modération m'a exclu temporairement, et peut lever l'exclusion.
trouble-locked = Je ne peux pas écrire dans { $channel }, qui est verrouillé.
trouble-deleted = Le salon de la partie a été supprimé.
trouble-other = Discord refuse mes messages dans { $channel }. Qui gère le serveur peut voir pourquoi avec `/status`.
trouble-in-dm = ⚠️ { $why } Tu peux continuer ici.
trouble-in-channel = ⚠️ { $why } D'ici là, ce que je ne peux pas publier ici part en MP.
trouble-challenge = ⚠️ { $why } Personne n'a donc vu ton défi. Lances-en un dans un autre salon avec `/challenge`.

status-title = ### Battleship { $version }
status-clocks-running = ⏱️ Les pendules tournent.
status-clocks-store = ⏸️ Les pendules sont arrêtées, car je ne peux pas enregistrer les coups. Préviens la personne qui m'héberge.
status-clocks-discord = ⏸️ Les pendules sont arrêtées jusqu'au retour complet de ma connexion à Discord.
status-clocks-replica = ⏸️ Les pendules sont arrêtées, car une partie de moi est en panne. Si ça dure, préviens la personne qui m'héberge.
status-permissions = **Mes permissions dans { $channel }**
status-lacks = ❌ **{ $name }** : { $effect }
status-how = Pour m'en donner une, ouvre Modifier le salon, puis Permissions.
status-no-member = ⚠️ Je ne suis pas membre de ce serveur, donc je ne peux que répondre, sans rien publier de moi-même. Pour m'ajouter : { $link }
status-no-failures = **Rien n'a échoué** sur ce serveur depuis un jour, ou depuis mon démarrage.
status-failures = **Ce qui a échoué récemment sur ce serveur**, dans les mots de Discord
status-failure = - { $when } dans { $channel } : { $words }
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-threads = Créer des fils publics
permission-history = Voir les anciens messages
permission-files = Joindre des fichiers
permission-embeds = Intégrer des liens
without-view = je ne peux que répondre, et le reste passe en MP.
without-send = les appels et les résultats passent en MP.
without-send-in-threads = je ne peux pas écrire dans le fil d'une partie.
without-threads = une partie qui a besoin d'un fil passe en MP.
without-history = je ne peux pas ouvrir de fil.
without-files = les images sont du texte, et les rediffusions n'ont pas d'animation.
without-embeds = les nouvelles sont au-dessus de l'image de la console, pas dessous.

## Endings

resign-ask = Abandonner la partie #{ $number } ? { $opponent } gagnera.
resign-ask-early = Quitter la partie #{ $number } ? Aucun tir n'est parti, donc personne ne perd.
resign-ask-forfeit = Déclarer forfait pour la partie #{ $number } ? Elle ne sera pas classée, mais { $opponent } la gagnera, et tu quitteras le tournoi.
resign-confirm = Appuie sur **Abandonner** pour confirmer.
resign-outdated = La partie a avancé depuis ma question, donc rien n'a changé.
resign-done = Tu as abandonné la partie #{ $number }.
resign-done-early = Tu as quitté la partie #{ $number }.
resign-dropped = Parfait. La partie continue.
end-rating = Cote de { $player } : { $before } → **{ $after }** ({ $change })
end-provisional = La cote part de 1500, et bouge beaucoup aux premières parties.
end-no-gain = Les abandons précoces répétés ne rapportent aucun point.
end-ceiling = Au-delà de { $points }, seule une victoire sur une cote stabilisée rapporte des points.
end-excused = Non classée : la même absence a déjà coûté une partie classée.
end-banned = Non classée : l'une des deux personnes ne peut pas jouer de parties classées sur ce serveur.
end-void = Invalidée : la modération a retiré ce résultat.
end-hinted = Jouée avec indices : une victoire ne compte pas, une défaite, si.
abort-done = Tu as mis fin à la partie #{ $number }.
result-label = Partie #{ $number }, { $place }
end-sunk = 🏆 { $winner } gagne en { $shots } tirs : { $loser } n'a plus un navire à flot !
story-best = 🌟 Nouveau meilleur score pour { $winner }.
story-close = 😮 { $loser } était à { $count ->
    [one] un touché
   *[other] { $count } touchés
} de la victoire.
story-comeback = 🔥 Quelle remontée : { $winner } a eu { $count } touchés de retard.
story-afloat = ⚓ { $winner } termine avec { $count ->
    [one] un navire
   *[other] { $count } navires
} à flot.
end-resigned = 🏆 { $winner } gagne : { $loser } a abandonné.
end-out-of-time = 🏆 { $winner } gagne : { $loser } a dépassé le délai.
end-withdrawn = 🏳️ { $leaver } a quitté le jeu avant le premier tir : la partie contre { $other } est annulée. Personne ne gagne.
end-no-show = ⌛ { $late } a dépassé le délai avant le premier tir : la partie contre { $other } est annulée. Personne ne gagne.
end-no-show-both = ⌛ Ni { $host } ni { $guest } n'ont validé à temps : la partie est annulée. Personne ne gagne.
end-forfeit = 🏳️ { $winner } gagne par forfait, en partie non classée. { $loser } n'a jamais tiré, et quitte le tournoi.
end-forfeit-both = ⌛ Ni { $host } ni { $guest } n'ont validé à temps : les deux quittent le tournoi.
end-aborted-paired = 🛑 La partie entre { $host } et { $guest } a été annulée. Si les deux sont encore dans le tournoi, elle sera rejouée.
end-removed = 🛑 La modération a retiré { $leaver } du tournoi, donc la partie contre { $other } est annulée, sans classement.
end-removed-by-ban = 🛑 La modération a exclu { $leaver } des tournois du serveur, donc la partie contre { $other } est annulée, sans classement.
end-aborted = 🛑 La modération a annulé la partie entre { $host } et { $guest }. Personne ne gagne.
end-bot-removed = 🛑 On m'a retiré du serveur : la partie entre { $host } et { $guest } est annulée. Personne ne gagne.
revealed-title = Flotte de { $player }
paper-legend = `S` navire · `X` touché · `#` coulé · `O` raté
paper-legend-empty = { paper-legend } · `-` vide

## Help and hints

help-start =
    ### Bataille navale
    Coule tous les navires adverses avant de perdre les tiens.
    1. **Défie.** Sur un serveur, utilise `/challenge` pour nommer ton adversaire. **Jouer à deux** lance un défi ouvert.
    2. **Cache ta flotte.** Je t'en propose une en MP. Déplace des navires si tu veux, puis appuie sur **Valider**.
    3. **Tire à ton tour.** Appuie sur **Tirer**, utilise `/fire B4`, ou tape `B4` en MP. La lettre est la ligne.
    -# `/challenge mode:race`, c'est le classique sans être là ensemble. Cache ta flotte tout de suite, puis tire tout d'une traite. Le moins de tirs gagne, et la pièce départage.
help-rules =
    ### Classique
    Un tir par tour, touché ou non. Les navires sont horizontaux ou verticaux, et peuvent se toucher. Un navire n'est nommé qu'une fois coulé. Si ton temps est écoulé, tu perds.
    Porte-avions 5 · Cuirassé 4 · Croiseur 3 · Sous-marin 3 · Torpilleur 2
    ### Salve
    À chaque tour, un tir pour chacun de tes navires à flot, cinq au plus, tous d'un coup : `/fire A1 B2 C3 D4 E5`. Tout navire touché est nommé.
    ### Grilles
    🟦 eau · 🚢 ton navire
    ⚪ raté · 🔴 touché · 💀 coulé
    💦 et 💥 marquent les derniers tirs, et 🔹 une case forcément vide.
help-options =
    ### L'ordinateur
    `/solo` t'oppose à un `cadet`, `captain` ou `admiral`. Il ne connaît que le résultat de ses tirs, et ne voit pas ta flotte. **Indice** montre les cases les plus probables, mais une victoire ne compte alors pas.
    ### Options d'un défi
    `where` le place dans un fil ou en MP. `size` va de 6 à 26. `touching:false` sépare les navires. `streak:true` fait rejouer après un touché, en Classique.
    `preset` choisit la flotte : `quick`, trois navires en 7×7. `sea-battle` et `german`, dix navires sans contact, et qui touche rejoue.
help-commands =
    ### Et aussi
    `/daily`, c'est une flotte cachée par jour, la même pour tout un serveur.
    `/tournament create` ouvre un tournoi. Avec `/crew`, tout un salon joue contre moi.
    `/board` montre les grilles, et `/preferences` change leur aspect. `/place` déplace tes navires avant la bataille, et `/resign` abandonne.
    `/matches` liste tes parties, `/watch` suit celle des autres, et `/replay` en montre une finie, avec une **Analyse** de la chance et de l'adresse.
    `/stats` et `/leaderboard` montrent bilans et cotes. `/privacy` dit ce que je conserve.
help-support = Pour signaler un problème : { $link }
which-match = C'est pour quelle partie ?
which-match-for = **{ $cells }**, c'est pour quelle partie ?
which-waiting = Partie #{ $number }, { $place } : **on t'attend**
which-other = Partie #{ $number }, { $place }

## Refusals. Each says what was wrong and what to do instead.

refuse-too-fast = Trop d'actions en une minute. Attends quelques secondes et réessaie.
refuse-busy = J'ai trop à faire en ce moment, donc ça n'a pas compté. Réessaie dans quelques secondes.
refuse-undecoded = Je n'ai pas pu lire cela tel que Discord l'a envoyé, donc ça n'a pas compté. Réessaie et, si ça continue, préviens la personne qui m'héberge.
refuse-no-challenges = { $player } ne prend pas de défis. Utilise `/challenge` seul pour un défi ouvert.
refuse-opponent-gone = Ton adversaire n'est plus là. Lance une nouvelle partie avec `/challenge`.
refuse-no-leaderboard = Chaque serveur a son classement. Utilise `/leaderboard` sur un serveur, ou `/stats` ici.
refuse-bot-stats = Les bots n'ont pas de bilan. Nomme une personne, ou utilise `/stats` seul pour voir tes résultats contre moi.
refuse-records-unread = Je n'ai pas pu consulter ça. Réessaie dans une minute.
refuse-export-no-files = Je ne peux pas envoyer tes données ici : je n'ai pas la permission Joindre des fichiers, ou les envois du serveur sont limités. Utilise `/privacy` en MP avec moi.
refuse-erase-unfinished = Je n'ai pas pu finir de supprimer tes données : il en reste. Réessaie avec `/privacy` dans une minute.
refuse-unknown = Je ne connais pas cette commande ou ce bouton. `/help` dit ce que je sais faire.
refuse-needs-server = Les défis se lancent sur un serveur. Utilise `/challenge` dans un salon où je suis, ou affronte-moi ici avec `/solo`.
refuse-only-here = Je ne suis pas membre ici, donc je ne peux ni ouvrir de fil ni envoyer de MP. Enlève `where` pour jouer ici même.
refuse-play-it-there = Je ne peux pas écrire là où cette partie a commencé, elle doit donc s'y jouer. Retourne dans cette discussion et utilise ses boutons.
refuse-replies-hidden = Ce serveur masque les messages de tes applis, donc personne ne verrait tes coups. Demande à la modération de m'ajouter, ou joue en MP avec ton adversaire.
refuse-only-away = Ce salon n'a pas de partie à lui, mais certaines ont commencé ici. Choisis-en une avec l'option `match`, ou regarde `/matches`.
refuse-not-from-dm = Une partie se suit depuis son salon. Vas-y et appuie sur **Suivre**.
refuse-no-such-match = Je ne trouve pas cette partie d'ici. `/matches` liste les tiennes, et celles lancées dans ce salon.
refuse-abort-elsewhere = Une partie s'annule depuis son salon, ou celui où elle a commencé. Pour quitter la tienne, utilise `/resign`.
refuse-own-match = Tu joues dans cette partie. Regarde tes grilles avec `/board`.
refuse-own-battle = Tu ne peux pas annuler ta propre bataille. Demande à un autre membre de la modération, ou abandonne.
refuse-not-watching = Tu ne suis aucune partie. Pour quitter la tienne, tape `abandonner`.
refuse-unread = Je n'ai pas pu consulter cette partie. Réessaie dans une minute.
refuse-jobs-busy = J'ai trop de calculs en cours. Appuie de nouveau dans une minute.
refuse-still-working = Je travaille encore sur ta demande précédente. Réessaie quand elle sera arrivée.
refuse-not-a-member = Tu n'es plus sur ce serveur, donc tu ne peux plus y jouer. Lance une partie sur un autre, ou utilise `/solo` ici.
refuse-rematch-begun = Ta revanche a déjà commencé : c'est la partie #{ $number }. Retrouve-la avec `/matches`.
refuse-no-hints = Les indices sont réservés aux parties contre l'ordinateur. Lances-en une avec `/solo`.
refuse-not-waiting = La partie t'attend, donc seul ton adversaire peut donner du temps. Pour souffler, utilise **Pause**, sous **Plus**.
refuse-most-time = { $opponent } a déjà un jour devant soi, c'est le maximum. Tu pourras en redonner plus tard.
refuse-already-daily = Cette partie est déjà à un tour par jour, donc fais ta pause. `/matches` montre l'échéance.
refuse-pause-asked = Une pause a déjà été demandée, et c'est une fois par tour au plus. Le temps court tant qu'aucune n'est acceptée.
refuse-no-pause-asked = Cette demande n'est plus ouverte. Pour demander une pause, utilise **Pause**, sous **Plus**.
refuse-own-pause = C'est ta propre demande. Attends la réponse de { $opponent }.
refuse-not-finished = Cette partie n'est pas finie : rien à revoir ni à analyser. En attendant, utilise `/board`.
refuse-nothing-finished = Pas encore de partie finie à revoir. Lances-en une avec `/challenge`.
refuse-nothing-to-replay = Aucun tir dans cette partie : rien à revoir ni à analyser. Choisis-en une autre avec l'option `match`.
refuse-already-shared = C'est déjà partagé ici. Pour le partager ailleurs, utilise `/replay` là-bas.
refuse-cannot-share = Seuls ses joueurs peuvent partager une partie, dans un salon où d'autres voient mes réponses. Utilise `/replay` là-bas.
refuse-no-daily = Cette grille du jour n'est pas ouverte pour toi ici. `/daily` ouvre celle d'aujourd'hui.
refuse-daily-finished = Tu as déjà coulé cette flotte, et il n'y a qu'un essai par jour. `/daily` montre où tu en es.
refuse-daily-erased = Tu as joué aujourd'hui avant de supprimer tes données, et il n'y a qu'un essai par jour. Utilise `/daily` à la prochaine flotte, { $when }.
refuse-daily-one-shot = La flotte du jour se joue un tir à la fois, donc rien n'a été tiré. Donne une seule case, comme `{ $shot }`.
refuse-not-in-daily = La flotte du jour n'a ni indice, ni horloge, ni abandon. Tire sur une case, ou laisse-la : `/daily` la rouvre.
refuse-fire-is-for-matches = `/fire` sert aux parties, et tu n'en as aucune en cours. Pour la flotte du jour, écris juste la case ou utilise `/daily target:B7`.
refuse-cannot-share-daily = Seul un résultat qui compte se partage, et seulement là où les autres voient mes réponses. `/daily` montre celui du jour.
refuse-daily-already-shared = Tu l'as déjà partagé ici. Pour le partager dans un autre salon, utilise `/daily` là-bas.
refuse-daily-channel = { $why } Rien n'a donc changé. Indique un autre salon, ou réessaie quand je pourrai écrire.
refuse-daily-banned = La modération t'a interdit de figurer dans les résultats du jour de ce serveur. Tu peux toujours jouer à `/daily` en MP avec moi.
refuse-banned = La modération t'a interdit les parties classées de ce serveur. Tu peux toujours jouer avec `/challenge rated:false`, ou `/solo`.
refuse-opponent-banned = Cette personne ne peut pas jouer de partie classée sur ce serveur. Défie-la avec `rated:false`.
refuse-in-tournament = Une partie de tournoi n'a ni pause, ni temps en plus, ni revanche. Pour une partie à toi, utilise `/challenge`.
refuse-tournament-needs-server = Les tournois se jouent sur les serveurs dont je suis membre. Utilise `/tournament` sur l'un d'eux, ou demande à un admin de m'inviter sur le tien.
refuse-tournament-channel = { $why } Je ne peux donc pas organiser de tournoi ici. Utilise `/tournament create` dans un autre salon.
refuse-minutes-need-arena = Seule une arène a une durée fixe. Ajoute `format:arena`, ou enlève `minutes`. Pour fixer le début, utilise `starts`.
refuse-no-tournament = Je ne trouve pas de tournoi ici. Va dans son salon, ou ouvres-en un avec `/tournament create`.
refuse-tournament-taken = Ce salon a déjà un tournoi. Regarde-le avec `/tournament standings`, ou utilise un autre salon.
refuse-tournament-banned = La modération t'a interdit les tournois de ce serveur. Tu peux toujours jouer avec `/challenge rated:false`, ou `/solo`.
refuse-tournament-too-many = Tu es dans { $limit } tournois non terminés, et c'est le maximum. Annules-en un, ou attends que l'un se termine.
refuse-tournament-over = Ce tournoi est fini. Ouvres-en un autre avec `/tournament create`.
refuse-tournament-started = Ce tournoi a déjà commencé. Suis-le avec `/tournament standings`.
refuse-tournament-full = Ce tournoi est complet : il a { $most } places. Réessaie si quelqu'un le quitte, ou ouvres-en un dans un autre salon.
refuse-tournament-already-in = Tu participes déjà. Je t'appellerai au début de ta partie.
refuse-tournament-was-removed = On a retiré ton nom de ce tournoi, donc tu ne peux plus le rejoindre. Attends le prochain, ou utilise `/challenge`.
refuse-tournament-was-erased = Tu as supprimé tes données pendant ce tournoi, donc tu ne peux pas le rejoindre. Attends le prochain, ou utilise `/challenge`.
refuse-tournament-not-in = Tu n'es pas dans ce tournoi, donc il n'y a rien à quitter. Suis-le avec `/tournament standings`.
refuse-tournament-they-are-not-in = Cette personne n'est pas dans ce tournoi. Vois qui y participe avec `/tournament standings`.
refuse-tournament-playing = Tu y as une partie en cours. Pour quitter le tournoi, utilise `/resign` dans cette partie.
refuse-tournament-too-few = Un tournoi exige au moins deux personnes. Attends que d'autres appuient sur **Rejoindre**.
refuse-tournament-not-creator = C'est réservé à la personne qui a créé le tournoi, et à celles qui ont la permission Gérer les messages. Demande à l'une d'elles.
refuse-tournament-not-moderator = Une fois le tournoi commencé, cela exige la permission Gérer les messages. Demande à la modération.
refuse-two-starts = Donne `at` ou `starts`, pas les deux.
refuse-needs-at = `repeat` et `ping` demandent une heure. Ajoutes-en une, comme `at:vendredi 19h`.
refuse-series-needs-host = Seul un responsable ou un organisateur peut lancer une série. Demande-lui, ou retire `repeat`.
refuse-unknown-zone = Il me faut le nom d'un fuseau. Tape en anglais une grande ville proche dans l'option `time-zone` de `/settings`, et choisis-la dans la liste.
refuse-time-unread = Je ne comprends pas cette heure. Essaie `19h`, `vendredi 19h` ou `2027-03-26 19:00`.
refuse-time-no-hour = Il manque l'heure. Ajoute-la, comme dans `vendredi 19h`.
refuse-time-unclear-hour = Cela peut être le matin ou le soir. Écris-le comme `07:00` ou `19:00`.
refuse-time-unclear-date = Ces nombres se lisent de deux façons. Écris l'année d'abord : `2027-03-04 19:00`.
refuse-time-impossible = Cette date ou cette heure n'existe pas. Vérifie les nombres.
refuse-time-wrong-day = Cette date ne tombe pas ce jour-là. Ne donne que l'un des deux.
refuse-time-skipped = On avance l'heure à ce moment, et celle-ci n'existe pas. Choisis une heure plus tard.
refuse-time-doubled = On recule l'heure à ce moment, et celle-ci passe deux fois. Choisis-en une autre.
refuse-time-past = Cette heure est passée. Choisis-en une à venir.
refuse-time-too-far = C'est dans plus d'un an. Choisis une date plus proche.
refuse-crew-needs-server = Un équipage joue sur un serveur dont je suis membre. Utilise `/crew` là-bas, ou joue seul avec `/solo`.
refuse-crew-channel = { $why } Je ne peux donc pas tenir à jour le message d'une partie ici. Utilise `/crew` dans un autre salon.
refuse-crew-none = Ce salon n'a pas de partie d'équipage. Lances-en une avec `/crew`, puis vote.
refuse-crew-over = Cette partie est finie. Utilise `/crew` pour la suivante.
refuse-crew-banned = Un modérateur t'a exclu des parties d'équipage de ce serveur. Tu peux encore jouer avec `/solo`.
refuse-crew-round-closed = ⚠️ Ce tour est clos. Vote à nouveau.
refuse-crew-not-a-cell = Vote pour une case de A1 à { $last }, comme `/crew target:B4`.
refuse-crew-tried = { $cell } a déjà été essayée, ou on la sait vide. Vote pour une autre case.
refuse-crew-may-not-end = Seule la personne qui l'a lancée, ou qui peut gérer les messages, peut l'arrêter. Demande-lui.
refuse-no-such-season = Cette saison n'existe pas : ce serveur en est à la saison { $season }. Donne ce numéro, ou un plus petit.
refuse-empty-season = Personne n'a de cote cette saison, donc il n'y a rien à clore. Réessaie après une partie classée.
refuse-season-ended = La saison { $season } est déjà close, donc rien n'a changé. Son classement : `/leaderboard season:{ $season }`.
refuse-mod-not-manager = Cela exige la permission Gérer le serveur. Demande à quelqu'un qui l'a.
refuse-mod-bot = Les bots ne jouent pas de parties classées. Nomme une personne.
refuse-void-unknown = Ce serveur n'a aucune partie avec ce numéro. `/mod history` liste celles d'une personne, avec leurs numéros.
refuse-void-not-over = Cette partie n'est pas finie, donc elle n'a encore rien rapporté. Pour l'annuler, utilise `/abort` dans son salon.
refuse-void-no-result = Cette partie n'a pas compté sur ce serveur : personne ne l'a gagnée, ou c'était contre l'ordinateur. `/mod history` liste celles qui ont compté.
refuse-void-again = Cette partie est déjà invalidée, donc rien n'a changé. `/mod history` montre lesquelles le sont.
refuse-self = Tu ne peux pas jouer contre toi-même. Nomme quelqu'un d'autre, ou utilise `/challenge` seul pour un défi ouvert.
refuse-bot = Les autres bots ne peuvent pas jouer. Nomme une personne, ou affronte-moi avec `/solo`.
refuse-not-moderator = Annuler une partie exige la permission Gérer les messages. Pour quitter la tienne, utilise `/resign`.
refuse-not-manager = Les paramètres d'un serveur exigent la permission Gérer le serveur. Pour les tiens, utilise `/preferences`.
refuse-status-not-manager = Mon état exige la permission Gérer le serveur. Si quelque chose ne va pas, demande à quelqu'un qui l'a d'utiliser `/status` ici.
refuse-size = Une grille fait de { $smallest } à { $largest } cases de côté. Choisis `size` dans ces limites.
refuse-too-small = Séparer les navires exige une grille d'au moins { $size }×{ $size }. Augmente `size`, ou donne `touching:true`.
refuse-preset-too-small = La flotte { $preset } exige une grille d'au moins { $size }×{ $size }. Donne `size:{ $size }`, ou choisis un autre `preset`.
refuse-preset-touching = Dans la flotte { $preset }, les navires ne se touchent jamais. Enlève `touching`, ou choisis un autre `preset`.
refuse-streak-in-salvo = On ne rejoue après un touché qu'en Classique. Enlève `streak`, ou utilise `mode:classic`.
refuse-not-an-area = La zone est une case de A1 à { $last }, comme `/board area:{ $last }`.
refuse-no-match-here = Pas de partie dans ce salon. Lances-en une avec `/challenge`.
refuse-match-elsewhere = Pas de partie dans ce salon. La tienne est { $place } : joue là-bas, ou ajoute `match:{ $number }`.
refuse-match-in-a-chat = Pas de partie dans ce salon. La tienne est { $place } : joue là-bas.
refuse-no-match = Tu n'as pas de partie en cours. Affronte-moi avec `/solo`, ou utilise `/challenge` sur un serveur où je suis.
refuse-forgotten = Cette partie n'est plus en cours. Lances-en une autre avec `/challenge`.
refuse-channel-taken = Une partie est déjà en cours ici, et je ne peux pas en lancer une autre à côté. Attends la fin, ou utilise `/challenge` ailleurs.
refuse-too-many = Tu as déjà { $limit ->
    [one] une partie ou un défi
   *[other] { $limit } parties et défis
} en cours, et c'est le maximum. Termine ou annule d'abord une partie.
refuse-already-challenged = Ton défi attend déjà une réponse. Appuie sur son bouton **Annuler** pour en lancer un autre.
refuse-own-challenge = C'est ton propre défi. Attends une réponse, ou appuie sur **Annuler**.
refuse-not-invited = Ce défi est pour quelqu'un d'autre. Lance le tien avec `/challenge`.
refuse-nothing-to-decline = Ce défi est ouvert à tout le monde, inutile de le refuser. Ignore-le.
refuse-not-challenger = Seule la personne qui a lancé le défi peut l'annuler. Si tu ne veux pas jouer, ignore-le.
refuse-not-their-menu = Seule la personne qui a lancé le défi peut changer de flotte. Demande-le-lui, ou lance le tien avec `/challenge`.
refuse-terms-changed = Les règles ont changé, donc rien n'a commencé. Relis le défi, et appuie sur **Accepter** si tu veux toujours jouer.
refuse-preset-picked = Les options que tu as données l'excluent, donc rien n'a changé. Appuie sur **Annuler**, et relance un défi. { $why }
refuse-already-accepted = Ce défi a déjà été accepté. Suis la partie avec `/board`.
refuse-not-accepted = Ce défi n'est pas encore accepté. La partie commence avec son bouton **Accepter**.
refuse-not-a-player = Tu ne joues pas dans cette partie. Regarde-la avec `/board`, ou lance la tienne avec `/challenge` ou `/solo`.
refuse-not-your-rematch = Il faut avoir joué la partie pour demander une revanche. Lance la tienne avec `/challenge` ou `/solo`.
refuse-nothing-to-rematch = Une revanche suit une partie finie. Termine la tienne, ou lances-en une avec `/challenge` ou `/solo`.
refuse-no-last-fleet = Tu n'as pas de bataille récente avec ces navires, cette taille et cette règle de contact, donc rien n'a changé. Appuie sur **Placer à la main**, ou garde cette flotte.
refuse-race-run = Tu as coulé toute la flotte, il n'y a plus rien à viser. Je te donnerai le résultat quand { $opponent } aura joué.
refuse-race-needs-people = Une course se joue entre deux personnes, sur un serveur où je suis. Enlève `mode:race`, ou défie quelqu'un là-bas.
refuse-race-terms = Une course se joue toujours à un tour par jour, et en privé. Enlève `clock` et `where`.
refuse-still-placing = La bataille n'a pas commencé. Utilise d'abord `/place` et appuie sur **Valider**.
refuse-opponent-placing = La bataille n'a pas commencé : { $opponent } cache encore sa flotte. Je te dirai quand tirer.
refuse-fleet-locked = La bataille a commencé, tes navires ne bougent plus. Regarde-les avec `/board`.
refuse-stale = La partie a avancé depuis ce bouton. Vois où elle en est avec `/board`.
refuse-overtaken = Ce tir a été envoyé avant ton tour, donc il n'a pas compté. C'est à toi maintenant : tire de nouveau.
refuse-late = J'ai reçu ça après une action plus récente, donc ça n'a pas compté. Renvoie-le si tu y tiens.
refuse-store-down = Je n'ai pas pu enregistrer : ça n'a pas compté et rien n'a changé. Les chronos sont arrêtés en attendant. Réessaie dans une minute.
refuse-over = Cette partie est finie. Lances-en une autre avec `/challenge`.
refuse-other-match = Si c'était pour la partie #{ $number }, { $place }, ajoute `match:{ $number }`.
refuse-challenge-over = Ce défi n'est plus ouvert. Lances-en un autre avec `/challenge`.
refuse-out-of-turn = C'est à { $opponent } de jouer. Je te préviendrai à ton tour.
refuse-one-shot = En Classique, c'est un tir par tour, et tu en as donné { $given }. Donne une seule case, comme `{ $shot }`.
refuse-salvo-count = Tu as { $due ->
    [one] { $due } tir
   *[other] { $due } tirs
} ce tour-ci, et tu en as donné { $given } : rien n'est parti. Essaie par exemple `{ $shot }`.
refuse-cell-twice = **{ $cell }** y figure deux fois, donc aucun tir n'est parti. Donne à chaque tir sa case, comme `{ $shot }`.
refuse-tried-miss = Tu as déjà tiré en **{ $cell }** : à l'eau. { $advice }
refuse-tried-hit = Tu as déjà tiré en **{ $cell }** : touché. { $advice }
refuse-tried-empty = **{ $cell }** borde un navire coulé, la case est donc vide. { $advice }
advice-another-cell = Choisis une autre case, comme `{ $shot }`.
advice-another-salvo = Aucun tir n'est parti. Ne vise que de nouvelles cases, comme `{ $shot }`.
refuse-off-board = C'est hors de la grille : lignes A-{ $letter }, colonnes 1-{ $number }. Essaie `{ $example }`.
refuse-salvo-off-board = Une case est hors de la grille, donc aucun tir n'est parti : lignes A-{ $letter }, colonnes 1-{ $number }. Essaie `{ $example }`.
refuse-crooked-range = Un tiret désigne toutes les cases entre les deux, or { $from } et { $to } ne partagent ni ligne ni colonne : aucun tir n'est parti. Essaie `{ $shot }`.
refuse-too-long = C'est trop long : je lis jusqu'à { $limit } caractères. Essaie par exemple `{ $example }`.
refuse-not-a-cell = Ce n'est pas une case. Donne une lettre de ligne et un numéro de colonne, comme `{ $shot }`.
refuse-not-latin = Cette ligne n'est pas une lettre latine de A à Z, même si elle y ressemble, donc rien n'a changé. Tape-la avec un clavier latin, comme `{ $example }`.
refuse-second-edit = Je ne lis qu'une seule modification. Envoie un nouveau message pour réessayer.
refuse-not-a-salvo = Il y a là autre chose que des cases, donc aucun tir n'est parti. Donne à chaque tir une lettre de ligne et un numéro de colonne, comme `{ $shot }`.
refuse-not-a-placement = Je n'y ai pas reconnu un navire et une position. Essaie `{ $placement }`, ou appuie sur **Valider** sous ta flotte.
refuse-runs-off = { $ship } : ce navire prend { $length } cases, et de là il sort de la grille. Essaie une autre case ou direction, comme `{ $placement }`.
refuse-diagonal = Un navire est horizontal ou vertical, jamais en diagonale. Essaie `{ $placement }`.
refuse-no-heading = Horizontal ou vertical depuis { $cell } ? Précise-le, comme `{ $placement }`.
refuse-no-position = { $ship } : où placer ce navire ? Donne une case et une direction, comme `{ $placement }`.
refuse-no-ship = Quel navire ? Nomme-le, comme `{ $placement }`. On tire une fois les deux flottes prêtes.
refuse-which-ship = { $one } ou { $other } ? Tape plus de lettres de son nom, comme `{ $placement }`.
refuse-wrong-length = { $ship } : ce navire prend { $length ->
    [one] 1 case
   *[other] { $length } cases
}, pas { $given }. Essaie `{ $placement }`.
refuse-no-such-length = Aucun navire n'a une longueur de { $given } : ils font de { $shortest } à { $longest } cases. Essaie `{ $placement }`.
refuse-ship-twice = { $ship } : ce navire est placé deux fois, donc rien n'a bougé. Donne une seule position à chacun.
refuse-no-such-ship = Cette flotte n'a pas de { $ship }. Elle a { $ships }. Essaie `{ $placement }`.
refuse-too-many-ships = La flotte n'a que { $count }× { $ship }, donc rien n'a bougé. Donne une seule position à chacun.
refuse-overlap = { $ship } et { $other } se chevaucheraient en { $cell }, donc rien n'a bougé. Place l'un des deux navires ailleurs.
refuse-touch = { $ship } et { $other } se toucheraient en { $cell }, ce qui est interdit dans cette partie, même aux coins. Rien n'a bougé : laisse un espace entre les deux.
refuse-no-room = Tes autres navires n'auraient plus de place, donc rien n'a bougé. Choisis une autre position, ou appuie sur **Mélanger**.
example-placement-dm = { $ship } { $cell } { $heading }
example-placement-channel = /place ships:{ $ship } { $cell } { $heading }
example-across = horizontal
example-down = vertical
