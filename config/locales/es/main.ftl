# Model-written, and not yet read by a native speaker.

## The language itself

language-name = Español
decimal-mark = ,
language-locales = es-ES es-419

## Ships and units

ship-carrier = Portaaviones
ship-battleship = Acorazado
ship-cruiser = Crucero
ship-submarine = Submarino
ship-destroyer = Destructor
seconds = { $count ->
    [one] 1 segundo
   *[other] { $count } segundos
}
minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
}
nameless = Comandante
erased = Exparticipante
level-cadet = Cadete
level-captain = Capitán
level-admiral = Almirante

## What people may type, separated by spaces. The beginning of a ship's name is enough. Case and accents do
## not matter. A word may have one hyphen, which people may also leave out or type as a space.

words-fire = disparar dispara disparo fuego tirar tira tiro atacar ataca
words-place = colocar coloca poner pon mover mueve ubicar ubica
words-shuffle = mezclar mezcla barajar aleatorio azar
words-ready = listo lista confirmar
words-board = tablero tableros
words-resign = rendirse rendirme rindo me-rindo abandonar abandono
words-help = ayuda
words-hint = pista
words-rematch = revancha
words-pause = pausa pausar
words-stop = parar basta
words-carrier = portaaviones portaviones
words-battleship = acorazado
words-cruiser = crucero cruceros
words-submarine = submarino submarinos
words-destroyer = destructor destructores
words-right = horizontal horizontalmente derecha d
words-down = vertical verticalmente abajo
words-left = izquierda
words-up = arriba
words-to = a al hasta
words-and = y e
words-axis = fila columna
words-filler = el la los las mi mis en de del desde hacia para yendo casilla barco barcos por-favor porfa
words-numbers = uno dos tres cuatro cinco seis siete ocho nueve diez

## Commands, as Discord lists them

command-challenge = Reta a alguien a Batalla naval
command-challenge-person = Retar
command-challenge-opponent = Contra quién jugar. Omítelo para que acepte cualquiera
command-challenge-preset = Qué flota: quick tiene tres barcos; sea-battle y german, diez
command-challenge-mode = Classic: un disparo por turno. Salvo: uno por barco. Race: cada cual dispara cuando quiere
command-challenge-size = El lado del tablero, de 6 a 26. Lo habitual es 10
command-challenge-touching = False impide que los barcos se toquen, ni por las esquinas. La flota estándar pide tamaño 8
command-challenge-streak = True da otro disparo tras un acierto. Solo en Clásico
command-challenge-clock = Cuánto puede durar cada turno
command-challenge-where = Aquí, en un hilo propio o por MD
command-challenge-rated = False deja ambas puntuaciones como están
command-solo = Juega contra la máquina
command-solo-level = Principiante, buen nivel (lo habitual) o lo mejor que sé jugar
command-solo-mode = Clásico: un disparo por turno. Salva: uno por cada barco tuyo a flote
command-any-match = Qué partida, por su número
command-matches = Tus partidas y las que empezaron en este canal
command-watch = Sigue una partida en un solo MD que se va actualizando
command-replay = Vuelve a ver una partida terminada, animada o turno a turno
command-stats = El historial y la puntuación de alguien en este servidor
command-stats-player = De quién. Omítelo para ver lo tuyo
command-leaderboard = La clasificación de este servidor, por puntuación
command-leaderboard-post = True la muestra a todo el canal
command-leaderboard-season = Una temporada anterior, por su número. La primera es la 1
command-tournament = Eliminatorias y arenas
command-tournament-create = Abre un torneo en este canal, de 2 a 64 participantes
command-tournament-name = Cómo se llama
command-tournament-at = Cuándo empieza, como 19:00 o viernes 19:00, en la zona horaria del servidor
command-tournament-repeat = Cada semana, el mismo día y a la misma hora
command-tournament-ping = Un rol al que avisar diez minutos antes del inicio
command-tournament-format = Eliminatoria (lo habitual): si pierdes, quedas fuera. Arena: juegas hasta que se acabe el tiempo
command-tournament-preset = Qué flota. Lo habitual es quick, con tres barcos
command-tournament-clock = Cuánto puede durar cada turno. Lo habitual es blitz
command-tournament-starts = En cuántos minutos empieza por sí solo. Omítelo para empezarlo con su botón
command-tournament-minutes = Cuántos minutos dura una arena. Lo habitual es 30
command-tournament-standings = Cómo va el torneo de este canal
command-tournament-cancel = Cancela el torneo de este canal
command-tournament-remove = Saca a alguien del torneo de este canal
command-crew = Todo el canal contra el ordenador, por votación
command-crew-preset = Qué flota. La habitual es standard
command-crew-pace = Una ronda dura 20 segundos desde el primer voto, o una hora con slow
command-crew-target = La casilla por la que votas, como B4
command-any-player = Qué persona
command-season = Las temporadas de este servidor
command-season-end = Publica el podio, guarda la tabla y reinicia las puntuaciones. Pregunta primero
command-mod = Mantén justas las puntuaciones de este servidor
command-mod-history = Las partidas puntuadas y los rivales de alguien
command-mod-void = Retira los puntos de una partida terminada y lo que sumó a los historiales
command-mod-ban = Veta a alguien en la clasificación, las partidas puntuadas, los torneos y los resultados diarios
command-mod-unban = Levanta un veto
command-privacy = Consulta, exporta o borra lo que guardo sobre ti
command-place = Mira y mueve tus barcos, en privado
command-place-ships = Por ejemplo: portaaviones A1 horizontal
command-fire = Dispara a la flota rival
command-fire-target = Una casilla, como B4. En Salva, todos tus disparos
command-board = Mira los tableros, en privado
command-board-area = En un tablero grande, la casilla cuya zona quieres ver, como M13
command-preferences = Tus preferencias: aspecto de los tableros, idioma y menciones
command-preferences-language = El idioma de lo que solo ves tú. auto usa el de tu Discord
command-preferences-pings = False evita que te mencione, incluso en tu turno
command-preferences-challenges = False impide que te reten por tu nombre
command-preferences-style = Emojis, texto simple, imagen o palabras para un lector de pantalla
command-settings = El idioma, los tableros y las reglas habituales de este servidor
command-settings-language = El idioma de lo que ve todo el mundo. auto usa el del servidor en Discord
command-settings-tidy = True conserva solo el último tablero de cada jugador
command-settings-preset = La flota de las partidas que no indiquen una
command-settings-mode = El modo de las partidas que no indiquen uno
command-settings-size = El lado del tablero, de 6 a 26, si la partida no lo indica
command-settings-touching = False impide que los barcos se toquen, si la partida no indica un preset
command-settings-streak = True da otro disparo tras un acierto en Clásico, si la partida no indica un preset
command-settings-clock = El reloj de las partidas que no indiquen uno
command-settings-where = Dónde se juega una partida si no indica lugar
command-settings-style = Emojis, texto simple, imagen o palabras para un lector de pantalla
command-daily = La flota oculta de hoy, la misma para todos aquí
command-daily-target = Una casilla, como B4. Omítela para usar los botones
command-settings-daily = El canal para un mensaje al día, con los resultados de /daily
command-settings-daily-hour = La hora UTC a la que cambia el día de /daily, de 0 a 23
command-settings-time-zone = La zona horaria de los torneos. Escribe una ciudad
command-settings-hosts = Un rol que puede organizar torneos como un administrador. @everyone es ninguno
command-settings-champion = Un rol para quien gane el último torneo oficial. @everyone es ninguno
command-resign = Ríndete en tu partida
command-abort = Anula la partida de este canal. En tu propia batalla, equivale a rendirte
command-status = Qué puedo hacer en este canal y qué ha fallado en este servidor
command-help = Cómo jugar a Batalla naval

## Buttons and menus

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-place = Ocultar flota
button-ready = Listo
button-shuffle = Mezclar
button-undo = Deshacer
button-by-hand = Colocar a mano
button-last-fleet = Última flota
button-across = Horizontal
button-down = Vertical
button-fire = Disparar
button-fire-salvo = Lanzar salva
button-more = Más
button-give-time = Dar tiempo
button-pause = Pausa
button-back = Volver
button-board = Tablero
button-resign = Rendirse
button-stay = Seguir jugando
button-rematch = Revancha
button-race = Mejor una carrera
button-notify = Avísame
button-stop-alerts = Dejar de avisar
button-watch = Observar
button-unwatch = Dejar de ver
button-refresh = Actualizar
button-replay = Repetición
button-review = Análisis
button-share = Compartir
button-hint = Pista
button-take-hint = Usar una pista
button-play-someone = Jugar con alguien
button-play-computer = Jugar con la máquina
button-daily = Flota del día
button-play = Jugar
button-table = Tabla
button-stop-daily = Parar los mensajes diarios
button-set-up = Configurar
button-weekly-event = Torneo semanal
button-schedule = Abrir la inscripción
button-back-to-settings = Ajustes
button-this-week = Esta semana
button-for-good = Para siempre
button-vote = Votar
button-end-game = Terminar la partida
button-play-again = Jugar otra vez
menu-more-settings = Más ajustes
menu-other-zone = Otra…
menu-day = Día
menu-hour = Hora
menu-setting-time-zone = Zona horaria
menu-setting-champion = Rol de campeón
menu-setting-hosts = Rol de organizador
menu-setting-language = Idioma
menu-setting-style = Estilo
menu-setting-tidy = Recoger
menu-setting-preset = Flota
menu-setting-mode = Modo
menu-setting-clock = Reloj
menu-setting-size = Tamaño
menu-setting-touching = Barcos juntos
menu-setting-streak = Repetir al tocar
menu-setting-where = Dónde jugar
menu-setting-daily = Mensaje diario
menu-setting-daily-hour = Cambio de día (UTC)
button-help-start = Volver
button-help-rules = Reglas
button-help-options = Opciones
button-help-commands = Comandos
button-previous = Anterior
button-next = Siguiente
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-standings = Posiciones
button-end-season = Cerrar temporada
button-keep-season = Dejar que siga
button-export = Exportar
button-delete = Borrar
button-erase = Borrar todo
button-keep = Conservar datos
button-fire-at = Disparar a { $cell }
button-aim-there = Apuntar ahí
button-best = Mejor de { $player }
button-worst = Peor de { $player }
button-summary = Resumen
button-steps = Paso a paso
button-step-back = Atrás
button-step-next = Siguiente
button-step-start = Inicio
button-step-end = Final
button-leap-back = −{ $count }
button-leap-on = +{ $count }
menu-match = Abrir una partida…
menu-preset = Cambiar la flota…
menu-preset-minutes = { $preset }: { $ships } barcos, unos { $minutes } minutos
menu-preset-turns = { $preset }: { $ships } barcos, unos { $turns } turnos por bando
button-match = #{ $number } vs { $opponent }
menu-ship = Mover un barco…
menu-rows = Filas { $from } a { $to }
menu-columns = Columnas { $from } a { $to }
menu-take-back = Quitar { $cell }

## Challenges

mode-classic = Clásico
mode-salvo = Salva
mode-race = Carrera
preset-standard = Estándar
preset-quick = Rápida
preset-sea-battle = Sea Battle
preset-german = Alemana
terms = { $mode } · { $size }×{ $size } · { $time } por turno
terms-no-touching = los barcos no pueden tocarse
terms-streak = quien acierta repite
terms-arena = Arena
terms-rated = puntúa
terms-unrated = no puntúa
challenge-salvo = Tienes un disparo por cada barco tuyo a flote, hasta cinco, todos a la vez.
challenge-long = ⏳ Tablero grande, partida larga: unos { $turns } turnos por bando.
challenge-thread = -# Se jugará en un hilo.
challenge-dms = -# Se jugará por MD.
challenge-race = -# Una carrera: no hace falta coincidir. Cada cual dispara en privado, y se gana como en el clásico.
challenge-replies-only = -# Aquí solo puedo responder a botones y comandos. No envío recordatorios, y quizá no avise del fin del tiempo hasta que alguien pulse un botón.
challenge-direct = ⚓ ¡{ $host } reta a { $guest } a Batalla naval!
challenge-open = ⚓ { $host } quiere jugar a Batalla naval. ¡Cualquiera puede aceptar!
challenge-rematch = ⚓ ¡{ $host } quiere la revancha con { $guest }!
challenge-starter = { $player } disparará primero.
challenge-declined = { $guest } rechazó el reto de { $host }.
challenge-cancelled = { $host } retiró su reto.
challenge-lapsed = El reto de { $host } no tuvo respuesta a tiempo.
challenge-race-instead = En una carrera no hace falta coincidir.
challenge-aborted = La moderación anuló el reto de { $host }.
challenge-bot-removed = El reto de { $host } terminó cuando me quitaron del servidor.
rematch-offered = Voy a proponer tu revancha en { $channel }.
rematch-wanted = ⚓ ¡{ $host } quiere la revancha! Pulsa **Revancha** para aceptar.
rematch-accepted = ¡Hay revancha! Hora de ocultar tu flota.
rematch-began = ⚓ Se aceptó la revancha: partida #{ $number }.
alerts-started = 🔔 Te escribiré cuando alguien quiera jugar aquí, como mucho una vez al día. Deja abiertos tus MD, o dejaré de hacerlo.
alerts-stopped = Ya no te avisaré de los retos de ese servidor. **Avísame** lo activa de nuevo.
alert = 🔔 Alguien quiere jugar en { $channel }. Pulsa **Aceptar** allí.
card-title = ⚓ { $host } vs { $guest } · partida #{ $number }
card-placing = ¡A ocultar las flotas! Busca mi MD o pulsa **Ocultar flota**.
card-placing-here = ¡A ocultar las flotas! Pulsa **Ocultar flota**.
card-placing-solo = ¡Oculta tu flota! La de la máquina ya está lista. Si no ves la tuya, pulsa **Ocultar flota**.
card-thread-solo = ⚓ { $host }, este hilo es para tu partida.
card-opening-thread = Le estoy abriendo un hilo.
card-awaiting-thread = El reloj espera a que Discord le abra un hilo. Si tarda { $time }, se juega por MD.
card-in-thread = Se juega en { $channel }.
card-by-dm = Se juega por MD, y publicaré aquí el resultado.
card-race = Es una carrera: cada cual dispara cuando quiere, y publicaré aquí el resultado.
card-paused = ⏸️ En pausa: ahora va con el reloj diario, y este canal queda libre.
by-dm-channel-taken = Va por MD porque el canal ya tenía una partida y no pude abrir un hilo allí.
by-dm-no-thread = Va por MD porque no pude abrir un hilo en el canal.
card-thread = ⚓ { $host } vs { $guest }: este hilo es para la partida.
thread-name = { $host } vs { $guest } · partida #{ $number }
place-channel = en { $channel }
place-dms = por MD
place-chat = en un chat entre amigos
deadline = Plazo: { $when }
deadline-held = Cada bando tiene { $time } para pulsar **Listo**, o pierde por abandono.
clock-extended = se añadió tiempo
clock-pause-asked = se pidió una pausa
clock-paused = en pausa

## The fleet panel

match-label = Partida #{ $number } vs { $opponent }, { $place }
race-label = Carrera #{ $number }
panel-title = **Oculta tu flota**
panel-start = **{ $ship } ({ $length })**: toca la fila y la columna donde empieza.
panel-direction = **{ $ship } ({ $length })** desde **{ $cell }**: toca **Horizontal** o **Vertical**.
panel-help-dm =
    ¿Te gusta así? Pulsa **Listo**.
    -# O mueve un barco con el menú, o escribiendo
    `{ $placement }`
panel-help-channel =
    ¿Te gusta así? Pulsa **Listo**.
    -# O mueve un barco con el menú, o con
    `{ $placement }`
panel-help-tap =
    ¿Te gusta así? Pulsa **Listo**.
    -# O mueve un barco con el menú.
panel-no-touching = -# Los barcos no pueden tocarse, ni por las esquinas.
panel-ready = ✅ **Todo listo.** Esperando a { $opponent }.
panel-ready-early = ✅ **Todo listo,** y puedes irte. Te escribiré cuando puedas disparar.
panel-unready = Cambiaste tu flota: pulsa **Listo** otra vez.
panel-outdated = Ese panel era antiguo, así que nada cambió. Esta es tu flota ahora.
panel-reused = Esta fue tu flota en la partida #{ $number }. Quien vio ese final la conoce.
panel-elsewhere = Seguiste con tu flota en otro sitio. Pulsa **Ocultar flota** para verla aquí.
panel-battle = ⚔️ **La batalla empezó** { $place }.
panel-first-yours = Primer disparo: **tú**.
panel-first-theirs = Primer disparo: { $player }.
your-turn-channel = Te toca{ $shots }. Pulsa **Disparar** o usa `/fire { $example }`
your-turn-tap = Te toca{ $shots }. Pulsa **Disparar**.
panel-over = La partida #{ $number } terminó.
panel-over-see = { panel-over } Mira { $channel }.
fleet-title = **Tu flota**

## The battle

battle-begins = ⚔️ **¡Empieza la batalla!**
race-begins = 🏁 **¡Empieza la carrera!** Dispara hasta hundir su flota: no tienes que esperar.
battle-first = { $player }, disparas primero.
battle-how = Pulsa **Disparar** o indica { $count ->
    [one] una casilla
   *[other] { $count } casillas
}, como `/fire { $example }`
battle-how-tap = Pulsa **Disparar** para apuntar.
battle-first-yours = Disparas primero.
battle-first-theirs = { $player } dispara primero. Te aviso aquí.
shot-miss = { $shooter } dispara a **{ $cell }**: agua.
shot-hit = { $shooter } dispara a **{ $cell }**: **¡tocado!**
shot-sunk = { $shooter } dispara a **{ $cell }** y hunde: ¡**{ $ship }**!
last-ship = ¡Último barco!
own-shot-miss = Disparas a **{ $cell }**: agua.
own-shot-hit = Disparas a **{ $cell }**: **¡tocado!**
own-shot-sunk = ¡Disparas a **{ $cell }** y hundes su **{ $ship }**!
target-title = Disparos de { $shooter } a { $opponent }
own-target-title = **Tus disparos** a { $opponent }
afloat = A flote: { $ships }
afloat-of = A flote de { $owner }: { $ships }
sunk = Hundidos: { $ships }
lead-bar = { $host } { $chance } % { $bar } { $other } % { $guest }
watchers = 👀 { $count } mirando
streak-hits = { $shooter } acierta en { $cells }.
streak-sunk = { $cell } (hunde: { $ship })
wreck-unlocated = El barco hundido ({ $ship }) encaja de varias formas en esos aciertos: solo marco como hundidas sus casillas seguras.
salvo = { $shooter } lanza una salva: { salvo-hits }
own-salvo = Lanzas una salva: { salvo-hits }
salvo-hits = { $hits ->
    [0] sin aciertos.
    [one] **¡1 acierto!**
   *[other] **¡{ $hits } aciertos!**
}
salvo-miss = { $cells }: agua
salvo-hit = **{ $cells }**: { $ship }, tocado
salvo-sunk = **{ $cells }**: { $ship }, **¡hundido!**
ship-hits = { $ship } { $hits }/{ $length }: { $cells }
ship-hits-sunk = { $ship } { $hits }/{ $length }: { $cells } (hundido)
class-hits = { $ship } tocado: { $cells }
shots-due = { ", " }con { $count ->
    [one] 1 disparo
   *[other] { $count } disparos
}
your-turn = { $player }, te toca{ $shots }.
your-turn-dm = **Te toca{ $shots }.** Pulsa **Disparar** o escribe { $count ->
    [one] una casilla
   *[other] las casillas
}, como `{ $example }`.
their-turn = Turno de { $player }{ $shots }.
over-to = Pasa el turno a { $player }{ $shots }.
again = { $player } dispara otra vez.
damage = Tus barcos: { $ships }
damage-none = Tus barcos están intactos.
ship-damaged = { $ship } tocado { $hits }/{ $length }
ship-sunk = { $ship } hundido

## The console

console-turn = **Te toca{ $shots }.**
console-again = **¡Otra vez!**
console-race = **¡Sigue!**
race-run = 🏁 **Hundiste la flota en { $shots } disparos.** La carrera espera ahora a { $opponent }.
console-tap = Toca fila y columna.
console-tap-or-type = Toca fila y columna, o escribe, como `{ $example }`.
aim-so-far = **Apunta { $count } más.** Aún sin disparar: **{ $cells }**
aim-ready = Pulsa **Lanzar salva** para **{ $cells }**, o toca uno otra vez para quitarlo.
aim-or-type-dm = Si escribes, empiezas de cero: da todos los tiros, como `{ $example }`
aim-or-type-channel = Si escribes, empiezas de cero: da todos los tiros, como `/fire { $example }`
aim-outdated = Eso era de un turno anterior y no se disparó nada.
brief-your-turn = 🎯 **Te toca:** { $label }
brief-their-turn = Turno de tu rival: { $label }
went-on = La partida #{ $number } siguió { $place }.

## Boards in each style

window = Ves de { $from } a { $to }. Mira otra zona con `/board area:{ $example }`
whole-board = { $title }: todo el tablero
pair-beside =
    Izquierda: { $first }
    Derecha: { $second }
pair-below =
    Arriba: { $first }
    Abajo: { $second }
no-shots = Aún sin disparos.
size-in-words = { $size } por { $size }, de A1 a { $last }.
row-in-words = Fila { $letter }: { $parts }.
row-hit = tocado { $numbers }
row-sunk = hundido { $numbers }
row-empty = vacío { $numbers }
row-miss = agua { $numbers }
row-untried = libre { $numbers }
row-rest-missed = resto agua
row-all-missed = todo agua
row-run = { $from } a { $to }
placed-ship = { $ship } { $from } a { $to }.
placed-ship-hit = { $ship } { $from } a { $to }, tocado { $hits }.
placed-ship-sunk = { $ship } { $from } a { $to }, hundido.
placed-one-cell = { $ship } en { $from }.
placed-one-cell-sunk = { $ship } en { $from }, hundido.
alt-grid = Tablero { $size } por { $size }, { $misses ->
    [one] 1 fallo
   *[other] { $misses } fallos
}.
alt-hits = Tocado: { $list }.
alt-sunk = Y hundido: { $list }.
alt-latest = Último: { $list }.
alt-aimed = Apuntado: { $list }.

## Preferences and settings

saved = ✅ Guardado.
style-emoji = cuadros de colores, y también una imagen si el tablero es grande
style-paper = texto simple, con X para tocado y O para agua
style-image = una imagen de ambos tableros
style-words = sin tablero, con los disparos fila a fila, para un lector de pantalla
style-needs-files = No tengo Adjuntar archivos en este canal, o el servidor tiene las subidas limitadas, así que aquí usaré **paper**.
preferences-title = **Tus preferencias**
preferences-scope = El estilo y el idioma son para lo que solo ves tú. Para cambiar algo, indica su opción, como `/preferences style:paper`
settings-title = **Ajustes de este servidor**
choice-style = `style` **{ $value }**: { $about }
choice-language = `language` **{ $value }**: { $name }
choice-language-auto = `language` **auto**: como en Discord, es decir, { $name }
choice-language-challengers = `language` **auto**: el de quien empieza una partida o un torneo
choice-pings-true = `pings` **true**: te menciono cuando una partida te necesita
choice-pings-false = `pings` **false**: nunca te menciono, y el reloj sigue corriendo
choice-challenges-true = `challenges` **true**: cualquiera puede retarte
choice-challenges-false = `challenges` **false**: nadie puede retarte por tu nombre
choice-tidy-true = `tidy` **true**: solo quedan los últimos tableros
choice-tidy-false = `tidy` **false**: cada turno conserva su tablero
choice-daily = `daily` { $channel }: un mensaje al cambiar el día. Si no llega, `/status` dice por qué
choice-daily-off = `daily` **desactivado**: indica un canal para recibir allí los resultados de cada día
choice-daily-hour = `daily-hour` **{ $hour }**: el día cambia a las { $hour }:00 UTC. Una hora nueva vale tras el próximo cambio
choice-clock = `clock` **{ $value }**: { $time } por turno
choice-streak-in-salvo = `streak`: no se usa en Salva
choice-champion = `champion` { $role }: pasa a quien gane cada torneo vuestro
choice-champion-off = `champion` **no**: un rol para quien ganó la última vez
choice-hosts = `hosts` { $role }: organizan torneos, como los administradores
choice-hosts-off = `hosts` **no**: solo los administradores crean una serie
settings-lacks-threads = Para abrir hilos aquí necesito **Crear hilos públicos**, **Enviar mensajes en hilos** y **Leer el historial de mensajes**.
welcome =
    ### ⚓ Llegó la batalla naval
    Hunde una flota con unos toques. Con **Configurar**, un administrador crea un torneo semanal que funciona solo.
weekly-plan =
    ### Una eliminatoria semanal en este canal
    Elige el día y la hora, en la zona { $zone }. La primera sería el { $first }.
weekly-plan-more = Para un nombre, un rol al que avisar u otras reglas, usa `/tournament create`.
role-of-the-champion = el rol de campeón
role-not-passed = ⚠️ No pude pasar el rol de campeón. El resultado vale. { $why } Luego elígelo otra vez en `/settings` y me pondré al día.
role-gone = Ese rol ya no existe. Elige otro.
role-managed = Discord o una app gestiona { $role }, así que nadie puede darlo. Elige un rol normal.
role-powerful = Ninguna partida puede dar poderes de moderador u organizador, y { $role } los tendría. Elige un rol sin ellos, ni en el servidor ni en ningún canal.
role-setter-may-not = Quien elija { $role } necesita **Gestionar roles**, como para darlo a mano. Pídeselo a alguien que lo tenga.
role-above-setter = Quien elija { $role } necesita un rol más alto. Bájalo en Ajustes del servidor > Roles, o pídeselo a alguien por encima.
role-bot-may-not = Para dar { $role } necesito **Gestionar roles**. Dáselo a mi rol o [permítelo aquí]({ $link }).
role-above-bot = Solo puedo dar roles por debajo del mío. En Ajustes del servidor > Roles, arrastra el mío por encima de { $role }.
role-refused = Discord lo rechazó. Comprueba que tengo **Gestionar roles** y que mi rol está más alto que { $role }.
role-unread = No pude leer los roles del servidor ahora. Prueba de nuevo en un minuto.
role-pings-everyone = Nunca menciono a todo un servidor. Elige un rol para quienes quieran el aviso.
role-may-not-ping = No puedes mencionar a { $role } aquí, así que no lo haré por ti. Elige un rol que cualquiera pueda mencionar, o quita `ping`.
role-bot-may-not-ping = No puedo mencionar a { $role } aquí. En los ajustes de ese rol, permite que cualquiera lo mencione.

## Records and ratings. A rating that is still provisional arrives with a ? after it.

stats-title = 📊 { $player } en este servidor
stats-title-elsewhere = 📊 { $player } fuera de servidores
stats-rating = Puntuación **{ $rating }** · puesto { $rank } de { $players }
stats-rating-unranked = Puntuación **{ $rating }** · fuera de la clasificación
stats-titles = 🏆 Torneos ganados: { $count }
stats-unrated-season = Aún sin partidas puntuadas esta temporada.
stats-unrated = Aún sin partidas puntuadas.
stats-no-matches = Aún sin partidas terminadas contra personas. `/challenge` empieza una.
stats-no-matches-elsewhere = Sin partidas terminadas contra personas fuera de servidores.
stats-score = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
}, { $losses ->
    [one] 1 derrota
   *[other] { $losses } derrotas
}
stats-streak = Racha de victorias: { $streak } (mejor: { $best })
stats-accuracy = Precisión: { $percent }%
stats-fewest = Victoria con menos disparos en 10×10: { $shots }
stats-fewest-in = Victoria con menos disparos, { $preset }: { $shots }
stats-rivalry = Tú contra { $player }: { $score }
stats-computer = **Contra la máquina**
stats-level = { $level }: { $score }
stats-level-best = { $level }: { $score }, récord de { $shots } disparos
stats-level-best-in = récord de { $shots } disparos en { $preset }
stats-elsewhere = Cada servidor tiene sus historiales y puntuaciones. Usa `/stats` en uno para verlos.
stats-chart-alt = Gráfico de la puntuación en el tiempo, de { $first } a { $last }. Su máximo es { $peak }.
stats-chart = La puntuación desde { $when }. Máximo: { $peak }.
provisional = ? indica una puntuación provisional. Se asienta con más partidas y va por detrás de las asentadas.
leaderboard-title = 🏆 **Clasificación** · página { $page } de { $pages }
leaderboard-entry = { $player } · **{ $rating }** · { $wins }–{ $losses }
leaderboard-own = Tu puesto es el **{ $rank }** de { $players }, con una puntuación de **{ $rating }**
leaderboard-not-ranked = Termina una partida puntuada para tener puesto. Empieza una con `/challenge`.
leaderboard-empty = Aquí nadie tiene puntuación aún. Termina una partida puntuada y estrena la lista: `/challenge`.
leaderboard-new-season = La temporada { $season } aún no tiene puntuaciones. Termina una partida puntuada y estrena la lista: `/challenge`. La última tabla está en `/leaderboard season:{ $last }`.
leaderboard-banned = La moderación te quitó de la clasificación.
page-of = Página { $page } de { $pages }

## Seasons

season-current = Temporada { $season }
season-ended-on = Temporada { $season }, que terminó el { $when }
season-ask = ⚠️ **¿Cerrar la temporada { $season }?** No se puede deshacer. Todas las puntuaciones se reinician, y los historiales se quedan. Guardaré la tabla y publicaré aquí su podio:
season-kept = Nada cambió, y la temporada sigue.
season-over = 🏁 **¡Terminó la temporada { $season }!**
season-afresh = Las puntuaciones se reinician. La tabla completa está en `/leaderboard season:{ $season }`.

## Tournaments

tournament-knockout = ### 🏆 Torneo eliminatorio
tournament-arena = ### 🏆 Torneo arena
tournament-about-knockout = Si pierdes, quedas fuera. Si hay pases directos, son para quienes tienen mejor puntuación.
tournament-about-arena = Dura { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
}, y puedes unirte o salir cuando quieras. Una victoria da 2 puntos, o 4 tras dos victorias seguidas (🔥).
tournament-seeds = Los números son el orden de cabezas de serie, por puntuación.
tournament-sections = Pulsa **Posiciones** para ver tu parte del cuadro.
tournament-way = **Tu camino a la final**
tournament-bye = pasas sin jugar
tournament-either = { $one } o { $other }
tournament-one-of = alguien de entre { $count }
tournament-starts-at = Pulsa **Unirse** para jugar. Empieza { $when }.
tournament-starts-by-creator = Pulsa **Unirse** para jugar. Empieza cuando { $creator } pulse **Empezar**.
tournament-starts-by-moderator = Pulsa **Unirse** para jugar. Empieza cuando la moderación pulse **Empezar**.
tournament-joined = Participantes: **{ $count }** de { $most }
tournament-ends-at = Termina { $when }. Participantes: **{ $count }**
tournament-left-in = Siguen en juego: **{ $count }**
tournament-won-by = Terminó. El título es para { $player }
tournament-no-champion = El torneo terminó y nadie gana: de quienes quedaban, nadie ganó una batalla.
tournament-cancelled = 🛑 Se canceló.
tournament-lapsed = ⌛ No llegó a empezar. Abre otro con `/tournament create`.
tournament-week-lapsed = ⌛ Se apuntó muy poca gente, así que no se jugó.
tournament-weekly = 🔁 Cada semana. Aviso a los inscritos diez minutos antes.
tournament-unnamed = El torneo
tournament-reminder = ⏰ **{ $name }** empieza { $when }.
tournament-ask-cancel = Este torneo se juega cada semana. ¿Cancelo solo el de esta semana o termino la serie para siempre?
tournament-week-cancelled-by = 🛑 { $player } canceló el torneo de esta semana. El de la próxima sigue en pie.
tournament-series-lapsed = ⌛ Faltó gente { $count } semanas seguidas, así que el torneo semanal termina. Crea otro con `/tournament create`.
tournament-in-utc = Leí esa hora en UTC, porque el servidor aún no tiene zona horaria. Si no era esa, usa `/tournament cancel` y pide a un administrador que elija una en `/settings`.
time-days =
    lunes, lun, lu
    martes, mar, ma
    miércoles, mié, mi
    jueves, jue, ju
    viernes, vie, vi
    sábado, sábados, sáb, sá
    domingo, domingos, dom, do
time-today = hoy
time-tomorrow = mañana
time-morning = am, a.m., de la mañana, por la mañana
time-evening = pm, p.m., de la tarde, por la tarde
time-hour = h, hs, horas
time-fillers = a, la, las, el, los, cada
tournament-round = { $places ->
    [2] Final
    [4] Semifinal
    [8] Cuartos de final
    [16] Octavos de final
   *[other] Ronda de { $places }
}
tournament-in-match = partida #{ $number }
tournament-waiting = en espera
tournament-has-left = se fue
tournament-out = fuera: { $round }
tournament-seeded = { $player } (serie { $seed })
tournament-points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
tournament-bracket-alt = El cuadro del torneo, con el nombre y el número de cabeza de serie de cada participante. La lista de arriba dice hasta dónde llegó cada cual.
tournament-champion = ### 🏆 ¡{ $player } gana el torneo!
tournament-no-title = No da título: para eso, { $count } personas tienen que haber jugado una batalla.
tournament-you-joined = ✅ Estás dentro. Te mencionaré en un hilo cuando empiece tu partida, y tendrás { $time } para prepararte.
tournament-you-joined-no-pings = ✅ Estás dentro, pero has desactivado las menciones, así que no puedo avisarte. Usa `/preferences pings:true` o vigila este canal: cuando empiece tu partida, tendrás { $time } para prepararte.
tournament-you-joined-dms = ✅ Estás dentro. Te enviaré un MD cuando empiece tu partida, y tendrás { $time } para prepararte.
tournament-you-left = Saliste del torneo.
tournament-you-left-playing = Saliste del torneo. Termina la partida que estás jugando: aún cuenta.
tournament-ask-leave = ¿Salir de la eliminatoria? Ya empezó, así que no podrás volver.
tournament-stayed = No cambió nada.
tournament-you-started = ✅ Ya empezó. Estoy llamando a cada participante a su partida.
tournament-removed = { $player } queda fuera de este torneo y no puede volver a unirse. Si estaba jugando, esa partida se anula.
tournament-cancelled-by = 🛑 { $player } canceló el torneo.
tournament-announce-cancelled = 🛑 El torneo queda cancelado.
tournament-announce-stopped = 🛑 El torneo queda cancelado y nadie lo gana. Las partidas ya empezadas se juegan hasta el final y siguen puntuando.
crew-intro = ⚓ Este canal es una tripulación. Pulsa **Votar**: se dispara a la casilla más votada.
crew-name = La tripulación
crew-title = **Tripulación contra { $level }** · barcos { $ours }–{ $theirs }
crew-own-fleet = **Nuestra flota** · daños { $hits }/{ $cells }
crew-fleet = Nuestra flota
crew-their-fleet = Flota: { $level }
crew-closes = La ronda { $round } se cierra { $when }.
crew-waits = La ronda { $round } dura { $time } desde el primer voto.
crew-tap = Toca una fila y una columna para votar.
crew-voted = 🗳️ Tu voto: **{ $cell }**. Toca para cambiarlo.
crew-going-on = Este canal ya tiene esta partida en curso.
crew-sunk = Hundidos: { $ships }
crew-called-by = { $ship }, idea de { $player }
crew-won = 🏆 ¡La tripulación gana contra { $level } con { $shots } disparos!
crew-lost = 🌊 Gana { $level }: hundió toda la flota de la tripulación con { $shots } disparos.
crew-stopped = 🛑 La partida se terminó sin ganador.
crew-lapsed = ⌛ Nadie votó en mucho tiempo, así que la partida terminó.
crew-took-part =
    { $count ->
        [one] Participó una persona.
       *[other] Participaron { $count } personas.
    }
crew-best = 🎯 Votos que acertaron: { $voters }
crew-record = Este servidor contra { $level }: ganadas { $wins }, perdidas { $losses }.
crew-ask-end = ¿Terminar esta partida para todos? No habrá ganador.
crew-you-ended = Terminaste la partida.
crew-goes-on = La partida sigue.

## /mod

history-title = 🔎 Partidas puntuadas de { $player } en este servidor: **{ $count }**
history-banned = Tiene un veto aquí. `/mod unban` lo levanta.
history-opponents = Rivales más frecuentes: { $list }
history-won = **#{ $number }** ganó a { $opponent } · { $change } · { $when }
history-lost = **#{ $number }** perdió contra { $opponent } · { $change } · { $when }
history-void = invalidada
history-early = abandono temprano
history-how = Para retirar un resultado, indica su número, como `/mod void match:{ $number }`
void-done = ✅ La partida #{ $number } queda invalidada. Se retiran sus puntos y lo que sumó a los historiales, y las partidas posteriores se mantienen.
void-rating = { $player } tiene una puntuación de **{ $rating }**
void-no-rating = { $player } ya no tiene puntuación.
void-earlier-season = Se jugó en una temporada anterior, así que ninguna puntuación cambió. La tabla de esa temporada se queda como terminó.
ban-done = ✅ { $player } queda fuera de la clasificación, las partidas puntuadas, los torneos y los resultados diarios de este servidor. Sus partidas anteriores se mantienen: mira `/mod history`.
ban-already = { $player } ya tiene un veto, así que nada cambió. `/mod unban` lo levanta.
unban-done = ✅ { $player } ya no tiene veto, y su puntuación, si la tenía, vuelve a la clasificación.
unban-already = { $player } no tiene veto, así que nada cambió. `/mod history` muestra su situación.

## The daily board

daily-intro = ⚓ Una flota oculta al día, la misma para todos aquí. Húndela con los menos disparos posibles. Tienes un solo intento.
daily-title = **Flota del día #{ $number }** · de este servidor · disparos: { $shots }
daily-title-dms = **Flota del día #{ $number }** · de los MD · disparos: { $shots }
daily-begun = ↪️ Empezaste la flota del día de un servidor, que es otra. Para seguir con esa, usa `/daily` en { $channel }.
daily-until = Cuenta si terminas antes de que cambie el día, { $when }.
daily-late = Ese día ya terminó, así que esto no cuenta. `/daily` abre el tablero de hoy.
daily-sunk = 🏆 Hundiste la flota en **{ $shots } disparos**.
daily-par = Par, la media del Almirante: { $par }.
daily-standing = Puesto por ahora: **{ $rank }** de { $players } · Racha: 🔥{ $streak }
daily-incomplete = No pude calcularlo todo ahora. Usa `/daily` de nuevo en un minuto.
daily-next = La próxima flota llega { $when }.
daily-table = **Flota del día #{ $number }** en este servidor
daily-share = Flota del día #{ $number } · { $shots } disparos
daily-share-par = par { $par }
daily-post-fleet = La **flota del día #{ $number }** terminó. Estaba así:
daily-post-entry = { $shots } disparos: { $players }
daily-post-others = Y { $count } más.
daily-post-nobody = Nadie la hundió.
daily-post-streak = 🔥 Racha de este servidor: { $streak ->
    [one] 1 día
   *[other] { $streak } días
}
daily-post-invite = La flota de hoy ya está escondida. Pulsa **Jugar** o usa `/daily`.
daily-probe = Compruebo que puedo publicar aquí el tablero diario.
stats-daily = **Flota del día** · días jugados: { $days } · media: { $average } disparos · racha: { $streak } (mejor: { $best })

## Privacy

privacy =
    ### Lo que guardo sobre ti
    - Tu ID de Discord y tu nombre visible en cada partida.
    - Tus partidas: dónde y cuándo, las flotas y los disparos.
    - Tus historiales y puntuaciones, tus preferencias e idioma, y las partidas que observas.
    - Durante una semana, tus disparos a la flota del día con tu nombre visible, y tu historial en ella.
    - Los torneos que creaste o a los que te uniste, tu puesto en temporadas pasadas y cualquier veto que tengas en un servidor.
    - Los servidores de cuyos retos abiertos pediste aviso.
    - Los roles de campeón que elegiste, ganaste o tienes.
    - Mientras dura una partida de tripulación: tu nombre, tu voto, tus aciertos y si la empezaste.
    No guardo el texto de los mensajes. Los datos de un servidor se borran 30 días después de que me quiten de él.
    Pulsa **Exportar** para recibir todo lo tuyo en un archivo. **Borrar** pregunta primero y luego lo elimina.
privacy-policy = La política completa: { $link }
privacy-export = Esto es todo lo que guardo sobre ti. Incluye tus flotas en juego, así que no lo compartas mientras juegas.
privacy-export-part = Archivo { $part } de { $parts }
privacy-export-alt = Tus datos guardados, en JSON.
privacy-ask =
    ⚠️ **¿Borrar todos tus datos?** No se puede deshacer.
    Se borran tus puntuaciones, historiales y preferencias, en todos los servidores. Tus rivales conservan lo suyo, sin tu nombre, y lo quito de los títulos de mis hilos. Solo se queda esto:
    - Los mensajes que ya están en Discord.
    - Si hoy disparaste a la flota del día, una marca de ello hasta que cambie el día, para que no haya segundo intento.
    - Tu id en un torneo hasta que termine, para que no entres como alguien nuevo, salvo que solo te hubieras apuntado.
    - El veto de un servidor, hasta que se levante o se borren los datos de ese servidor.
    - Las copias de seguridad y los registros de quien aloja el bot, mientras los guarde.
privacy-ask-live = { $count ->
    [one] Antes termina tu partida o reto en curso, como si te rindieras.
   *[other] Antes terminan tus { $count } partidas y retos en curso, como si te rindieras.
}
privacy-erased = ✅ Tus datos están borrados. Si vuelves a jugar, empiezas de cero.
privacy-kept = No se borró nada.

## Lists of matches

matches-own = **Tus partidas**
matches-here = **En curso aquí**
matches-watched = **Observando**
matches-recent = **Terminadas**
matches-none = Aún no hay partidas. Empieza una con `/challenge`.
matches-more = Y { $count } más. Búscalas con la opción `match` de un comando.
matches-unread = No pude consultar las partidas terminadas. Prueba en un minuto.
entry-challenge = #{ $number }, { $mode }, tu reto
entry-challenge-to = #{ $number }, { $mode }, tu reto a { $guest }
entry-own = #{ $number } vs { $opponent }, { $mode }, { $status }
entry-other = #{ $number } { $host } vs { $guest }, { $mode }, { $status }
entry-live = { $entry }, { $place }
entry-due = { $entry }, { $place }. Plazo: { $when }
status-your-fleet = oculta tu flota
status-placing = ocultan flotas
status-your-turn = te toca
status-their-turn = su turno
status-turn = juega { $player }
status-you-won = ganaste
status-you-lost = perdiste
status-won = ganó { $player }
status-called-off = anulada

## Spectators and replays

watch-sending = 👀 Te envío la partida #{ $number } por MD, en un mensaje que se irá actualizando.
watch-already = 👀 Ya observas la partida #{ $number } en tus MD.
watch-stopped = Dejaste de observar la partida #{ $number }.
watch-placing = Aún están ocultando sus flotas.
watch-dms-closed = No pude enviarte un MD: pulsa **Actualizar** para ver lo último.
watch-full = Nadie más puede seguir esta partida por MD: pulsa **Actualizar** para ver lo último.
watch-title = Disparos de { $shooter }
watch-side = { $player }: { $shots ->
    [0] aún sin disparos
   *[other] acertó { $hits } de { $shots } ({ $percent }%)
} · { $afloat }
watch-afloat = { $count ->
    [one] 1 barco a flote
   *[other] { $count } barcos a flote
}
replay-failed = No pude enviar la animación. Pulsa **Repetición** para reintentarlo.
replay-follows = Este es su registro, y ahora llega la animación.
replay-busy = Estoy dibujando demasiadas animaciones. Pídela en un minuto.
replay-no-files = La animación y el registro son archivos. Aquí no tengo Adjuntar archivos, o el servidor tiene las subidas limitadas.
replay-record = Reglas, flotas, disparos y resultado de la partida #{ $number }, en texto simple.
shared-by = Compartido por { $player }
share-failed = No pude publicarlo aquí. Ábrelo otra vez y pulsa **Compartir**, aquí o en otro canal.
replay-alt = Animación de las flotas de { $host } y de { $guest } durante { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}. El botón Paso a paso cuenta cada turno con palabras.
replay-turn = { $turn ->
    [0] **Antes del primer disparo**
   *[other] **Turno { $turn } de { $turns }**
} · partida #{ $number }

## Hints and reviews

hint-best = 💡 Lo más probable: { $cells }
hint-cell = **{ $cell }** ({ $percent }%)
hint-no-record = Con pistas, una victoria no cuenta en tu historial. Una derrota sí.
hint-ask = ¿Usar una pista en la partida #{ $number }? Tras ella, una victoria no cuenta en tu historial. Una derrota sí.
heat-legend = Cuanto más clara la casilla, más probable es acertar. Los números, si caben, son porcentajes.
heat-legend-paper = `+` sugerida · `9` más probable · `1` improbable · `.` no cabe barco · `-` agua · `X` tocado
heat-alt = Un mapa de calor.
review-coming = 🔎 Estoy repasando cada tiro. El análisis saldrá aquí enseguida.
review-failed = No pude analizarla. Pulsa **Análisis** para reintentar.
review-verdict = { $player } { $aim } y { $luck }.
review-too-few = { $player }: pocos tiros para juzgar.
review-no-shots = { $player } no disparó.
review-aim-superb = apuntó genial
review-aim-good = apuntó bien
review-aim-fair = no apuntó mal
review-aim-loose = apuntó a ojo
review-luck-great = tuvo gran suerte
review-luck-good = tuvo suerte
review-luck-even = tuvo suerte normal
review-luck-bad = tuvo mala suerte
review-luck-awful = tuvo pésima suerte
review-aim = Puntería: { $percent }% de la mejor posible
review-luck = Suerte: { $hits ->
    [one] 1 acierto
   *[other] { $hits } aciertos
}; lo esperado: { $expected }
review-chart = Aciertos por tiros: { $host } en dorado grueso, { $guest } en blanco fino. Puntos: lo esperado.
review-chart-alt = Gráfico de aciertos por tiros. Oro: { $host }. Blanco: { $guest }.
review-race = Aciertos de { $player }: { $race }
review-mark = { $hits } al tiro { $shots }
review-best = 🎯 Mejor tiro de { $player }: el { $number }, a **{ $cell }**.
review-worst = 🌊 Peor tiro de { $player }: el { $number }, a **{ $cell }**.
review-hit = Probabilidad: { $percent }%. Acertó.
review-missed = Probabilidad: { $percent }%. Falló.
review-likeliest = La más probable era **{ $cell }**, con { $percent }%.
review-none-better = No había otra mejor.

## Reminders, and DMs that did not arrive

remind-placing = ⏳ { $player }, tu flota aún no está lista.
remind-turn = ⏳ { $player }, sigue siendo tu turno.
time-given = ⏳ Le diste más tiempo a { $opponent }.
pause-request = ⏸️ { $player }, { $asker } pidió una pausa. Pulsa **Aceptar** para jugar el resto con el reloj diario.
pause-asked = ⏸️ { $asker } pide una pausa. Con **Aceptar**, el resto va con el reloj diario.
pause-agreed = ⏸️ La partida #{ $number } está en pausa: desde ahora hay { $time } por turno.
pause-declined = Rechazaste la pausa, así que el reloj sigue.
pause-was-accepted = ⏸️ { $player }, { $opponent } aceptó tu pausa: ahora hay { $time } por turno.
pause-was-declined = ⏸️ { $player }, { $opponent } rechazó tu pausa, así que el reloj sigue.
pause-lapsed = ⏸️ No hay pausa: { $opponent } disparó, así que el reloj sigue.
undelivered-panel = { $player }, no pude enviarte un MD. Pulsa **Ocultar flota**.
undelivered-turn = { $player }, no pude enviarte un MD. Te toca: pulsa **Disparar** o usa `/fire { $example }`
undelivered-ending = { $player }, no pude enviarte un MD. Tu partida terminó.

## When the store is slow, or a channel takes no posts

still-working = ⏳ Sigo en ello. Aparecerá aquí.
still-saving = ⏳ Sigo guardando y aún no sé si eso contó. Te aviso aquí. Si no lo hago en un minuto, mira `/board`.
saved-after-all = ✅ Sí contó.
fallback-no-file = -# ⚠️ Discord rechaza mis archivos aquí, así que este mensaje va sin él.
fallback-automod = -# ⚠️ El AutoMod de este servidor ha bloqueado esta respuesta, así que solo la ves tú. La moderación puede ver qué palabra fue.
fallback-text-only = -# ⚠️ Discord ha rechazado esta respuesta, así que aquí va solo su texto.
fallback-notice = ⚠️ Discord no ha querido mostrar mi respuesta. Si era una jugada, puede que haya contado: `/board` muestra cómo vas.
trouble-no-view = No puedo publicar en { $channel }: la moderación debe darme **Ver canal** y **Enviar mensajes** allí.
trouble-no-send = No puedo publicar en { $channel }: la moderación debe darme **Enviar mensajes** allí.
trouble-no-send-in-threads = No puedo publicar en { $channel }: la moderación debe darme **Enviar mensajes en hilos** allí.
trouble-no-connect = No puedo publicar en { $channel }: la moderación debe darme **Conectar** allí.
trouble-not-in-thread = No puedo publicar en { $channel }, un hilo privado en el que no estoy: mencióname allí para añadirme.
trouble-timed-out = No puedo publicar en { $channel }: la moderación me ha aislado temporalmente, y puede quitar el aislamiento.
trouble-locked = No puedo publicar en { $channel }: está bloqueado.
trouble-deleted = Se eliminó el canal de la partida.
trouble-other = Discord rechaza mis mensajes en { $channel }. Quien gestione el servidor puede ver por qué con `/status`.
trouble-in-dm = ⚠️ { $why } Puedes seguir jugando aquí.
trouble-in-channel = ⚠️ { $why } Mientras, lo que no pueda publicar aquí irá por MD.
trouble-challenge = ⚠️ { $why } Así que nadie vio tu reto. Lanza uno en otro canal con `/challenge`.

status-title = ### Battleship { $version }
status-clocks-running = ⏱️ Los relojes están en marcha.
status-clocks-store = ⏸️ Los relojes están parados, porque no puedo guardar jugadas. Avisa a quien me aloja.
status-clocks-discord = ⏸️ Los relojes están parados hasta que recupere toda la conexión con Discord.
status-clocks-replica = ⏸️ Los relojes están parados, porque una parte de mí está caída. Si dura, avisa a quien me aloja.
status-permissions = **Mis permisos en { $channel }**
status-lacks = ❌ **{ $name }**: { $effect }
status-how = Para darme uno, abre Editar canal y luego Permisos.
status-no-member = ⚠️ No soy miembro de este servidor, así que solo puedo responder, y no publicar por mi cuenta. Para añadirme: { $link }
status-no-failures = **No ha fallado nada** en este servidor en el último día, o desde que arranqué.
status-failures = **Qué ha fallado últimamente en este servidor**, en palabras de Discord
status-failure = - { $when } en { $channel }: { $words }
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-threads = Crear hilos públicos
permission-history = Leer el historial de mensajes
permission-files = Adjuntar archivos
permission-embeds = Insertar enlaces
without-view = solo puedo responder, y el resto va por MD.
without-send = los avisos y los resultados van por MD.
without-send-in-threads = no puedo publicar en el hilo de una partida.
without-threads = una partida que necesita un hilo va por MD.
without-history = no puedo abrir un hilo.
without-files = las imágenes son texto, y las repeticiones no tienen animación.
without-embeds = las novedades van sobre la imagen de la consola, no debajo.

## Endings

resign-ask = ¿Te rindes en la partida #{ $number }? Ganará { $opponent }.
resign-ask-early = ¿Dejas la partida #{ $number }? Aún no hay disparos, así que nadie pierde.
resign-ask-forfeit = ¿Abandonas la partida #{ $number }? No puntúa, pero la gana { $opponent } y sales del torneo.
resign-confirm = Pulsa **Rendirse** para confirmar.
resign-outdated = La partida avanzó desde que pregunté, así que nada cambió.
resign-done = Te rendiste en la partida #{ $number }.
resign-done-early = Dejaste la partida #{ $number }.
resign-dropped = Bien. La partida sigue.
end-rating = Puntuación de { $player }: { $before } → **{ $after }** ({ $change })
end-provisional = La puntuación empieza en 1500, y cambia mucho en las primeras partidas.
end-no-gain = Los abandonos tempranos repetidos no dan puntos.
end-ceiling = Por encima de { $points }, solo da puntos ganar a una puntuación asentada.
end-excused = No puntúa: la misma ausencia ya costó una partida puntuada.
end-banned = No puntúa: una de las dos personas no puede jugar partidas puntuadas en este servidor.
end-void = Invalidada: la moderación retiró este resultado.
end-hinted = Se jugó con pistas: una victoria no cuenta, y una derrota sí.
abort-done = Anulaste la partida #{ $number }.
result-label = Partida #{ $number }, { $place }
end-sunk = 🏆 ¡Gana { $winner }, que hunde toda la flota de { $loser } en { $shots } disparos!
story-best = 🌟 Es una nueva mejor marca para { $winner }.
story-close = 😮 { $loser } se quedó a { $count ->
    [one] un acierto
   *[other] { $count } aciertos
} de ganar.
story-comeback = 🔥 Remontada: { $winner } llegó a ir { $count } aciertos por detrás.
story-afloat = ⚓ { $winner } terminó con { $count ->
    [one] un barco
   *[other] { $count } barcos
} a flote.
end-resigned = 🏆 Gana { $winner }: { $loser } se rindió.
end-out-of-time = 🏆 Gana { $winner }: { $loser } se quedó sin tiempo.
end-withdrawn = 🏳️ { $leaver } se fue antes del primer disparo: se anula la partida con { $other }. Nadie gana.
end-no-show = ⌛ { $late } se quedó sin tiempo antes del primer disparo: se anula la partida con { $other }. Nadie gana.
end-no-show-both = ⌛ Ni { $host } ni { $guest } se prepararon a tiempo: se anula la partida. Nadie gana.
end-forfeit = 🏳️ Gana { $winner } por abandono, sin puntuar. { $loser } no llegó a disparar y sale del torneo.
end-forfeit-both = ⌛ Ni { $host } ni { $guest } se prepararon a tiempo, así que salen del torneo.
end-aborted-paired = 🛑 Se anuló la partida de { $host } contra { $guest }. Si ambos siguen en el torneo, la vuelven a jugar.
end-removed = 🛑 La moderación sacó a { $leaver } del torneo, así que la partida contra { $other } se anula sin puntuar.
end-removed-by-ban = 🛑 La moderación vetó a { $leaver } en los torneos del servidor, así que la partida contra { $other } se anula sin puntuar.
end-aborted = 🛑 La moderación anuló la partida de { $host } contra { $guest }. Nadie gana.
end-bot-removed = 🛑 Me quitaron del servidor: se anula la partida de { $host } contra { $guest }. Nadie gana.
revealed-title = Flota de { $player }
paper-legend = `S` barco · `X` tocado · `#` hundido · `O` agua
paper-legend-empty = { paper-legend } · `-` vacío

## Help and hints

help-start =
    ### Batalla naval
    Hunde todos los barcos de tu rival antes de que hunda los tuyos.
    1. **Reta.** En un servidor, usa `/challenge` para elegir rival. Con **Jugar con alguien** acepta cualquiera.
    2. **Oculta tu flota.** Te doy una por MD. Pulsa **Listo** o mueve antes los barcos.
    3. **Juega por turnos.** Pulsa **Disparar**, usa `/fire B4` o escríbeme `B4` por MD. La letra es la fila.
    -# `/challenge mode:race` es el clásico sin coincidir. Oculta tu flota ya, y luego dispara todo seguido. Gana quien use menos disparos, y un empate lo decide la moneda.
help-rules =
    ### Clásico
    Un disparo por turno, aciertes o no. Los barcos van en horizontal o vertical y pueden tocarse. Solo sabes a cuál diste al hundirlo. Si se te acaba el tiempo, pierdes.
    Portaaviones 5 · Acorazado 4 · Crucero 3 · Submarino 3 · Destructor 2
    ### Salva
    Cada turno, un disparo por cada barco tuyo a flote, hasta cinco, todos a la vez: `/fire A1 B2 C3 D4 E5`. Cada acierto revela el barco.
    ### Tableros
    🟦 mar · 🚢 tu barco
    ⚪ agua · 🔴 tocado · 💀 hundido
    💦 y 💥 marcan los últimos disparos, y 🔹 lo que se sabe vacío.
help-options =
    ### La máquina
    Con `/solo` juegas contra `cadet`, `captain` o `admiral`. Solo sabe el resultado de sus disparos: no puede espiar tu flota. **Pista** muestra las casillas más probables, pero entonces una victoria no cuenta.
    ### Opciones del reto
    `where` lo lleva a un hilo o a MD. `size` va de 6 a 26. `touching:false` separa los barcos. `streak:true` da otro disparo tras acertar, en Clásico.
    `preset` elige la flota: `quick` son tres barcos en 7×7. `sea-battle` y `german` son diez que no pueden tocarse, y quien acierta repite.
help-commands =
    ### Más
    `/daily` es una flota oculta al día, la misma para todo el servidor.
    `/tournament create` abre un torneo. Con `/crew` juega todo un canal contra mí.
    `/board` muestra los tableros y `/preferences` cambia su aspecto. `/place` mueve tus barcos antes de la batalla y con `/resign` te rindes.
    `/matches` lista tus partidas, `/watch` sigue una ajena y `/replay` repite una terminada, con un **Análisis** de suerte y puntería.
    `/stats` y `/leaderboard` muestran historiales y puntuaciones. `/privacy` dice qué guardo.
help-support = Para avisar de un problema: { $link }
which-match = ¿Para qué partida es eso?
which-match-for = ¿Para qué partida es **{ $cells }**?
which-waiting = Partida #{ $number }, { $place }: **te espera**
which-other = Partida #{ $number }, { $place }

## Refusals. Each says what was wrong and what to do instead.

refuse-too-fast = Demasiadas acciones en un minuto. Espera unos segundos y prueba otra vez.
refuse-busy = Ahora no doy abasto, así que eso no contó. Prueba en unos segundos.
refuse-undecoded = No he podido leer eso tal como lo envió Discord, así que no ha contado. Inténtalo de nuevo y, si sigue pasando, avisa a quien me aloja.
refuse-no-challenges = { $player } no acepta retos. Usa `/challenge` sin más para que acepte cualquiera.
refuse-opponent-gone = Tu rival ya no está aquí. Empieza otra partida con `/challenge`.
refuse-no-leaderboard = Cada servidor tiene su clasificación. Usa `/leaderboard` en uno, o `/stats` aquí.
refuse-bot-stats = Los bots no tienen historial. Elige a una persona, o usa `/stats` sin más para ver cómo te va contra mí.
refuse-records-unread = No pude consultarlo ahora. Prueba en un minuto.
refuse-export-no-files = Aquí no puedo enviar tus datos: no tengo Adjuntar archivos, o el servidor tiene las subidas limitadas. Usa `/privacy` en un MD conmigo.
refuse-erase-unfinished = No pude terminar de borrar tus datos y algunos siguen guardados. Prueba otra vez con `/privacy` en un minuto.
refuse-unknown = No conozco ese comando o botón. Mira en `/help` lo que sé hacer.
refuse-needs-server = Los retos se lanzan en un servidor. Usa `/challenge` en un canal donde yo esté, o juega aquí contra mí con `/solo`.
refuse-only-here = No soy miembro aquí, así que no puedo abrir hilos ni enviar MD. Omite `where` para jugar aquí mismo.
refuse-play-it-there = No puedo publicar donde empezó esa partida, así que hay que jugarla allí. Vuelve a ese chat y usa sus botones.
refuse-replies-hidden = Este servidor oculta lo que dicen tus apps, así que nadie vería tus jugadas. Pide a la moderación que me añada, o juega en un MD con tu rival.
refuse-only-away = Este canal no tiene partida propia, pero algunas empezaron aquí. Elige una con la opción `match` o mira `/matches`.
refuse-not-from-dm = Las partidas se observan desde su canal. Ve allí y pulsa **Observar**.
refuse-no-such-match = No encuentro esa partida desde aquí. `/matches` lista las tuyas y las que empezaron en este canal.
refuse-abort-elsewhere = Una partida se anula desde su canal o desde donde empezó. Para dejar la tuya, usa `/resign`.
refuse-own-match = Tú juegas en esa partida. Mira tus tableros con `/board`.
refuse-own-battle = No puedes anular tu propia batalla. Pídeselo a otra persona de la moderación, o ríndete.
refuse-not-watching = No estás observando ninguna partida. Para dejar una tuya, escribe `rendirse`.
refuse-unread = No pude consultar esa partida ahora. Prueba en un minuto.
refuse-jobs-busy = Estoy calculando demasiadas cosas. Vuelve a pulsar en un minuto.
refuse-still-working = Aún estoy con lo que pediste antes. Prueba otra vez cuando llegue.
refuse-not-a-member = Ya no estás en ese servidor, así que no puedes jugar allí. Empieza una partida en otro, o usa `/solo` aquí.
refuse-rematch-begun = Tu revancha ya empezó: es la partida #{ $number }. Búscala con `/matches`.
refuse-no-hints = Solo hay pistas en partidas contra la máquina. Empieza una con `/solo`.
refuse-not-waiting = La partida te espera a ti, así que solo tu rival puede dar tiempo. Para un descanso largo, usa **Pausa**, en **Más**.
refuse-most-time = { $opponent } ya tiene un día, que es el máximo. Podrás dar más luego.
refuse-already-daily = Esa partida ya va con el reloj diario, así que descansa. `/matches` muestra el plazo.
refuse-pause-asked = Ya se pidió una pausa, y solo se puede una vez por turno. El reloj sigue hasta que se acepte una.
refuse-no-pause-asked = Esa petición ya no está abierta. Para pedir una pausa, usa **Pausa**, en **Más**.
refuse-own-pause = Esa petición es tuya. Espera a que responda { $opponent }.
refuse-not-finished = Esa partida sigue en curso y aún no tiene repetición ni análisis. Mientras, usa `/board`.
refuse-nothing-finished = Aún no hay partidas terminadas que ver. Empieza una con `/challenge`.
refuse-nothing-to-replay = En esa partida no hubo disparos: no hay nada que repetir ni analizar. Elige otra con la opción `match`.
refuse-already-shared = Eso ya se compartió aquí. Para compartirlo en otro sitio, usa `/replay` allí.
refuse-cannot-share = Solo quienes la jugaron pueden compartir una partida, en un canal donde otros vean mis respuestas. Usa `/replay` en uno.
refuse-no-daily = Ese tablero del día no está abierto para ti aquí. `/daily` abre el de hoy.
refuse-daily-finished = Ya hundiste esa flota, y hay un intento al día. `/daily` muestra cómo vas.
refuse-daily-erased = Jugaste hoy antes de borrar tus datos, y hay un intento al día. Usa `/daily` cuando llegue la próxima flota, { $when }.
refuse-daily-one-shot = En la flota del día se dispara de uno en uno, así que no se disparó nada. Indica una casilla, como `{ $shot }`.
refuse-not-in-daily = En la flota del día no hay pistas, reloj ni rendición. Dispara a una casilla, o déjala: `/daily` la trae de vuelta.
refuse-fire-is-for-matches = `/fire` es para las partidas, y no tienes ninguna en curso. Para la flota del día, escribe solo la casilla o usa `/daily target:B7`.
refuse-cannot-share-daily = Solo se comparte un resultado que cuenta, y solo donde otros ven mis respuestas. `/daily` muestra el de hoy.
refuse-daily-already-shared = Ya lo compartiste aquí. Para compartirlo en otro canal, usa `/daily` allí.
refuse-daily-channel = { $why } Así que no cambió nada. Indica otro canal, o prueba de nuevo cuando pueda escribir.
refuse-daily-banned = La moderación te vetó en los resultados diarios de este servidor. Aún puedes jugar a `/daily` en un MD conmigo.
refuse-banned = La moderación te vetó en las partidas puntuadas de este servidor. Aún puedes jugar con `/challenge rated:false` o `/solo`.
refuse-opponent-banned = Esa persona no puede jugar partidas puntuadas en este servidor. Rétala con `rated:false`.
refuse-in-tournament = En una partida de torneo no hay pausa, tiempo extra ni revancha. Para jugar por tu cuenta, usa `/challenge`.
refuse-tournament-needs-server = Los torneos se juegan en servidores de los que soy miembro. Usa `/tournament` en uno de ellos, o pide a un administrador que me invite al tuyo.
refuse-tournament-channel = { $why } Así que no puedo organizar un torneo aquí. Usa `/tournament create` en otro canal.
refuse-minutes-need-arena = Solo una arena tiene duración fija. Añade `format:arena` u omite `minutes`. Para fijar cuándo empieza, usa `starts`.
refuse-no-tournament = No encuentro ningún torneo aquí. Ve a su canal o abre uno con `/tournament create`.
refuse-tournament-taken = Este canal ya tiene un torneo. Míralo con `/tournament standings` o usa otro canal.
refuse-tournament-banned = La moderación te vetó en los torneos de este servidor. Aún puedes jugar con `/challenge rated:false` o `/solo`.
refuse-tournament-too-many = Estás en { $limit } torneos sin terminar, que es el máximo. Cancela uno o espera a que alguno termine.
refuse-tournament-over = Ese torneo terminó. Abre otro con `/tournament create`.
refuse-tournament-started = Ese torneo ya empezó. Síguelo con `/tournament standings`.
refuse-tournament-full = Ese torneo está lleno: admite { $most } participantes. Prueba otra vez si alguien sale, o abre uno en otro canal.
refuse-tournament-already-in = Ya estás dentro. Te aviso cuando empiece tu partida.
refuse-tournament-was-removed = Te sacaron de este torneo, así que no puedes volver a unirte. Espera al próximo o usa `/challenge`.
refuse-tournament-was-erased = Borraste tus datos con este torneo en marcha, así que no puedes unirte. Espera al próximo o usa `/challenge`.
refuse-tournament-not-in = No estás en ese torneo, así que no puedes salir de él. Síguelo con `/tournament standings`.
refuse-tournament-they-are-not-in = Esa persona no está en este torneo. Mira quién participa con `/tournament standings`.
refuse-tournament-playing = Tienes una partida del torneo en curso. Para salir, usa `/resign` en ella.
refuse-tournament-too-few = Un torneo necesita al menos dos participantes. Espera a que más gente pulse **Unirse**.
refuse-tournament-not-creator = Solo puede hacerlo quien creó el torneo o alguien con el permiso Gestionar mensajes. Pídeselo a una de esas personas.
refuse-tournament-not-moderator = Con el torneo ya empezado, eso requiere el permiso Gestionar mensajes. Pídeselo a la moderación.
refuse-two-starts = Indica `at` o `starts`, no ambos.
refuse-needs-at = `repeat` y `ping` necesitan una hora. Añade una, como `at:viernes 19:00`.
refuse-series-needs-host = Solo un administrador o un organizador puede crear una serie. Pídeselo, o quita `repeat`.
refuse-unknown-zone = Necesito el nombre de una zona horaria. Escribe en inglés una gran ciudad cercana en la opción `time-zone` de `/settings`, y elígela de la lista.
refuse-time-unread = No entiendo esa hora. Prueba `19:00`, `viernes 19:00` o `2027-03-26 19:00`.
refuse-time-no-hour = Falta la hora. Añádela, como en `viernes 19:00`.
refuse-time-unclear-hour = Puede ser de día o de noche. Usa las 24 horas, como `07:00` o `19:00`.
refuse-time-unclear-date = Esos números se leen de dos formas. Escribe primero el año: `2027-03-04 19:00`.
refuse-time-impossible = Esa fecha u hora no existe. Revisa los números.
refuse-time-wrong-day = Esa fecha no cae en ese día. Indica solo uno de los dos.
refuse-time-skipped = Entonces se adelanta el reloj y esa hora no existe. Elige una hora más tarde.
refuse-time-doubled = Entonces se atrasa el reloj y esa hora ocurre dos veces. Elige otra.
refuse-time-past = Esa hora ya pasó. Elige una futura.
refuse-time-too-far = Falta más de un año. Elige una fecha más cercana.
refuse-crew-needs-server = Una tripulación juega en un servidor del que soy miembro. Usa `/crew` allí, o juega a solas con `/solo`.
refuse-crew-channel = { $why } Así no puedo mantener al día el mensaje de la partida. Usa `/crew` en otro canal.
refuse-crew-none = Este canal no tiene partida de tripulación. Empieza una con `/crew` y luego vota.
refuse-crew-over = Esa partida terminó. Usa `/crew` para la siguiente.
refuse-crew-banned = Un moderador te ha vetado en las partidas de tripulación de este servidor. Aún puedes jugar con `/solo`.
refuse-crew-round-closed = ⚠️ Esa ronda se cerró. Vota de nuevo.
refuse-crew-not-a-cell = Vota por una casilla de A1 a { $last }, como `/crew target:B4`.
refuse-crew-tried = { $cell } ya se probó, o se sabe que está vacía. Vota por otra casilla.
refuse-crew-may-not-end = Solo puede terminarla quien la empezó, o alguien con el permiso Gestionar mensajes. Pídeselo.
refuse-no-such-season = Esa temporada no existe: este servidor va por la { $season }. Indica ese número o uno menor.
refuse-empty-season = Nadie tiene puntuación esta temporada, así que no hay nada que cerrar. Prueba otra vez tras una partida puntuada.
refuse-season-ended = La temporada { $season } ya se cerró, así que nada cambió. Su tabla está en `/leaderboard season:{ $season }`.
refuse-mod-not-manager = Eso requiere el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refuse-mod-bot = Los bots no juegan partidas puntuadas. Elige a una persona.
refuse-void-unknown = Este servidor no tiene ninguna partida con ese número. `/mod history` lista las de una persona, con sus números.
refuse-void-not-over = Esa partida no ha terminado, así que aún no sumó nada. Para anularla, usa `/abort` en su canal.
refuse-void-no-result = Esa partida no sumó nada en este servidor: nadie la ganó, o fue contra la máquina. `/mod history` lista las que sí sumaron.
refuse-void-again = Esa partida ya está invalidada, así que nada cambió. `/mod history` muestra cuáles lo están.
refuse-self = No puedes jugar contra ti. Elige a otra persona, o usa `/challenge` sin más para que acepte cualquiera.
refuse-bot = Otros bots no pueden jugar. Elige a una persona, o juega contra mí con `/solo`.
refuse-not-moderator = Anular una partida requiere el permiso Gestionar mensajes. Para dejar la tuya, usa `/resign`.
refuse-not-manager = Los ajustes del servidor requieren el permiso Gestionar servidor. Para los tuyos, usa `/preferences`.
refuse-status-not-manager = Mi estado requiere el permiso Gestionar servidor. Si algo va mal, pide a alguien que lo tenga que use `/status` aquí.
refuse-size = Los tableros miden de { $smallest } a { $largest } por lado. Indica un `size` en ese rango.
refuse-too-small = Separar los barcos requiere un tablero de { $size }×{ $size } o más. Sube `size` o indica `touching:true`.
refuse-preset-too-small = La flota { $preset } requiere un tablero de { $size }×{ $size } o más. Indica `size:{ $size }` o elige otro `preset`.
refuse-preset-touching = En la flota { $preset }, los barcos nunca pueden tocarse. Omite `touching` o elige otro `preset`.
refuse-streak-in-salvo = Repetir tras un acierto es solo para Clásico. Omite `streak` o usa `mode:classic`.
refuse-not-an-area = La zona es una casilla de A1 a { $last }, como `/board area:{ $last }`.
refuse-no-match-here = No hay partida en este canal. Empieza una con `/challenge`.
refuse-match-elsewhere = No hay partida en este canal. La tuya se juega { $place }: ve allí o añade `match:{ $number }`.
refuse-match-in-a-chat = No hay partida en este canal. La tuya está { $place }: juégala allí.
refuse-no-match = No tienes partidas en curso. Juega contra mí con `/solo`, o usa `/challenge` en un servidor donde yo esté.
refuse-forgotten = Esa partida ya no está en curso. Empieza otra con `/challenge`.
refuse-channel-taken = Este chat ya tiene una partida en curso y no puedo abrir otra a la vez. Espera a que termine o usa `/challenge` en otro lugar.
refuse-too-many = Ya tienes { $limit ->
    [one] una partida o reto
   *[other] { $limit } partidas y retos
} en curso, que es el máximo. Termina o cancela algo primero.
refuse-already-challenged = Tu reto ya espera respuesta. Pulsa **Cancelar** en él para lanzar otro.
refuse-own-challenge = Ese reto es tuyo. Espera una respuesta o pulsa **Cancelar**.
refuse-not-invited = Ese reto es para otra persona. Lanza el tuyo con `/challenge`.
refuse-nothing-to-decline = Ese reto está abierto a cualquiera: no hace falta rechazarlo. Déjalo pasar.
refuse-not-challenger = Solo quien retó puede cancelar. Si no quieres jugar, déjalo pasar.
refuse-not-their-menu = Solo quien retó puede cambiar la flota. Pídeselo, o lanza tu propio reto con `/challenge`.
refuse-terms-changed = Las reglas han cambiado, así que no ha empezado nada. Vuelve a leer el reto y pulsa **Aceptar** si aún quieres jugar.
refuse-preset-picked = Las opciones que diste lo impiden, así que nada cambió. Pulsa **Cancelar** y reta de nuevo. { $why }
refuse-already-accepted = Ese reto ya fue aceptado. Sigue la partida con `/board`.
refuse-not-accepted = Nadie ha aceptado aún ese reto. La partida empieza al pulsar **Aceptar** en él.
refuse-not-a-player = No juegas en esa partida. Mírala con `/board`, o empieza la tuya con `/challenge` o `/solo`.
refuse-not-your-rematch = Solo quienes jugaron pueden pedir la revancha. Empieza tu partida con `/challenge` o `/solo`.
refuse-nothing-to-rematch = La revancha sigue a una partida terminada. Acaba la tuya, o empieza una con `/challenge` o `/solo`.
refuse-no-last-fleet = No tienes una batalla reciente con estos barcos, este tamaño y esta regla de contacto, así que nada cambió. Pulsa **Colocar a mano** o quédate con esta flota.
refuse-race-run = Ya hundiste toda la flota, así que no queda a qué disparar. Te diré el resultado cuando juegue { $opponent }.
refuse-race-needs-people = Una carrera es entre dos personas, en un servidor en el que yo esté. Quita `mode:race` o reta a alguien allí.
refuse-race-terms = Una carrera va siempre con el reloj diario, y en privado. Quita `clock` y `where`.
refuse-still-placing = La batalla no ha empezado. Usa `/place` y pulsa **Listo** primero.
refuse-opponent-placing = La batalla no ha empezado: { $opponent } sigue ocultando su flota. Te diré cuándo disparar.
refuse-fleet-locked = La batalla ya empezó y tus barcos no pueden moverse. Míralos con `/board`.
refuse-stale = La partida avanzó desde que apareció ese botón. Mira cómo va con `/board`.
refuse-overtaken = Enviaste ese disparo antes de tu turno, así que no contó. Ahora sí te toca: dispara otra vez.
refuse-late = Eso me llegó después de algo más reciente, así que no contó. Reenvíalo si aún lo quieres.
refuse-store-down = No pude guardarlo: no contó y nada cambió. Los relojes están parados hasta que pueda. Prueba en un minuto.
refuse-over = Esa partida terminó. Empieza otra con `/challenge`.
refuse-other-match = Si era para la partida #{ $number }, { $place }, añade `match:{ $number }`.
refuse-challenge-over = Ese reto ya no está abierto. Lanza otro con `/challenge`.
refuse-out-of-turn = Es el turno de { $opponent }. Te aviso cuando te toque.
refuse-one-shot = En Clásico hay un disparo por turno, e indicaste { $given }. Di una casilla, como `{ $shot }`.
refuse-salvo-count = Tienes { $due ->
    [one] 1 disparo
   *[other] { $due } disparos
} este turno e indicaste { $given }, así que no se disparó nada. Prueba algo como `{ $shot }`.
refuse-cell-twice = Repetiste **{ $cell }**, así que no se disparó nada. Da a cada disparo su casilla, como `{ $shot }`.
refuse-tried-miss = Ya disparaste a **{ $cell }**, y fallaste. { $advice }
refuse-tried-hit = Ya disparaste a **{ $cell }**, y acertaste. { $advice }
refuse-tried-empty = **{ $cell }** está junto a un barco hundido, así que ahí no hay nada. { $advice }
advice-another-cell = Elige otra casilla, como `{ $shot }`.
advice-another-salvo = No se disparó nada. Usa solo casillas sin probar, como `{ $shot }`.
refuse-off-board = Eso queda fuera del tablero: las filas son A-{ $letter } y las columnas 1-{ $number }. Prueba `{ $example }`.
refuse-salvo-off-board = Una queda fuera del tablero, así que no se disparó nada: las filas son A-{ $letter } y las columnas 1-{ $number }. Prueba `{ $example }`.
refuse-crooked-range = Un guion abarca las casillas intermedias, y { $from } y { $to } no comparten fila ni columna, así que no se disparó nada. Prueba `{ $shot }`.
refuse-too-long = Es demasiado largo: leo hasta { $limit } caracteres. Prueba algo como `{ $example }`.
refuse-not-a-cell = Eso no es una casilla. Indica letra de fila y número de columna, como `{ $shot }`.
refuse-not-latin = Esa fila no es una letra latina de la A a la Z, aunque lo parezca, así que nada cambió. Escríbela con un teclado latino, como `{ $example }`.
refuse-second-edit = Solo leo una edición. Envía un mensaje nuevo para probar otra vez.
refuse-not-a-salvo = Una parte no es una casilla, así que no se disparó nada. Escribe cada disparo con letra de fila y número de columna, como `{ $shot }`.
refuse-not-a-placement = No entendí eso como un barco y un lugar. Prueba `{ $placement }` o pulsa **Listo** en tu flota.
refuse-runs-off = Tu { $ship } ocupa { $length } casillas y desde ahí se sale del tablero. Prueba otra casilla o dirección, como `{ $placement }`.
refuse-diagonal = Los barcos van en horizontal o vertical, nunca en diagonal. Prueba `{ $placement }`.
refuse-no-heading = ¿Horizontal o vertical desde { $cell }? Indícalo, como `{ $placement }`.
refuse-no-position = ¿Dónde va tu { $ship }? Indica casilla y dirección, como `{ $placement }`.
refuse-no-ship = ¿Qué barco? Nómbralo, como `{ $placement }`. Se dispara cuando ambas flotas estén listas.
refuse-which-ship = ¿{ $one } o { $other }? Escribe más letras de su nombre, como `{ $placement }`.
refuse-wrong-length = Tu { $ship } ocupa { $length ->
    [one] 1 casilla
   *[other] { $length } casillas
}, e indicaste { $given }. Prueba `{ $placement }`.
refuse-no-such-length = Ningún barco mide { $given }: ocupan de { $shortest } a { $longest } casillas. Prueba `{ $placement }`.
refuse-ship-twice = Eso coloca tu { $ship } dos veces, así que nada se movió. Da un solo lugar a cada barco.
refuse-no-such-ship = Esta flota no tiene { $ship }. Tiene { $ships }. Prueba `{ $placement }`.
refuse-too-many-ships = La flota solo tiene { $count }× { $ship }, así que nada se movió. Da un solo lugar a cada barco.
refuse-overlap = Tu { $ship } y tu { $other } chocarían en { $cell }, así que nada se movió. Elige otro lugar para uno de esos barcos.
refuse-touch = Tu { $ship } y tu { $other } se tocarían en { $cell }, y en esta partida no pueden, ni por las esquinas. Nada se movió: deja un espacio en medio.
refuse-no-room = Así no caben tus otros barcos, y nada se movió. Elige otro lugar o pulsa **Mezclar**.
example-placement-dm = { $ship } { $cell } { $heading }
example-placement-channel = /place ships:{ $ship } { $cell } { $heading }
example-across = horizontal
example-down = vertical
