### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = Racha Stim

## Shared

common-back = Volver
common-close = Cerrar
common-cancel = Cancelar
common-loading = Cargando…
common-try-again = Reintentar
common-theme = Tema
common-unreachable = No se pudo conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.
common-not-loaded = No se pudo cargar
common-not-loaded-why = Revisa tu conexión y recarga la página.
common-playing-as = Juegas como { $name }.
common-not-you = ¿No eres tú? Cerrar sesión
common-streak =
    { $days ->
        [one] { -streak } de { $days } día
       *[other] { -streak } de { $days } días
    }
common-xp = { $total } { -xp }
common-level = Nivel { $level }
common-next-board = Próximo tablero: { $time }
common-seconds = { $seconds } s

## The connection

link-reconnecting = Reconectando… Sigue jugando.
link-offline = Sin conexión. Sigue jugando: tu victoria contará.
link-taken-over = Jugando en otro lugar
link-taken-over-why = Este tablero está abierto en otra pestaña o en otro dispositivo.
link-picked-up = Se han añadido tus jugadas del otro dispositivo.
link-play-here = Jugar aquí
error-offline = Sin conexión
error-offline-why = Para abrir un tablero hace falta conexión. Después puedes jugar sin ella.
error-store_down = Un momento
error-store_down-why = El servidor no puede abrir el tablero ahora. No se ha perdido nada.
error-no_such_puzzle = Ese puzle no existe
error-no_such_puzzle-why = Puede que ya no esté en el catálogo.
error-not_offered = Aún no está disponible
error-not_offered-why = Este juego aún no está disponible para tu cuenta. Gracias por tu visita.
error-day_over = Ese día ya terminó
error-day_over-why = Hay un tablero nuevo.
error-unexpected = Algo salió mal
error-unexpected-why = No se ha perdido nada.

## Saving a win

save-saving = Guardando…
save-saved = Guardado
save-safe = Tu victoria está a salvo en este dispositivo y puedes cerrar la pestaña. Se enviará, a más tardar, cuando vuelvas.
save-keep-open = Deja esta página abierta hasta que se guarde tu victoria.
save-sign-in-needed = Tu victoria sigue en este dispositivo. Inicia sesión para guardarla.
save-sign-in = Iniciar sesión
save-storage-denied = Este navegador no deja que el juego guarde nada. Deja esta página abierta hasta que se guarde tu victoria.
save-duplicate = Otra partida tuya de ese día se guardó antes, así que cuenta ese resultado.
save-rejected = El servidor no pudo confirmar tu última victoria, así que no cuenta. Quien administra este sitio puede restaurar el día.
save-too_late = Una victoria de hace más de 30 días llegó demasiado tarde. Quien administra este sitio puede restaurar el día.

## Before and after a game

screen-practice = Práctica
screen-ready = Traza el camino de hoy
screen-ready-practice = Cuando quieras
screen-goal = Gira los tubos hasta que la luz llegue a todas las piezas.
screen-resumable = Tu tablero está tal como lo dejaste.
screen-start = Empezar
screen-resume = Continuar
screen-yesterday = Terminar el tablero de ayer
screen-finish-day = Terminar el tablero del { $date }
screen-play-day = Jugar el tablero del { $date }
screen-day-open = El tablero del { $date } sigue abierto para ti hasta el { $time }. Cuenta para tu { -streak }.
screen-calm = Modo calma: ocultar el reloj
screen-sound = Sonido: las lámparas suenan
screen-help = Cómo jugar
screen-paused = En pausa
screen-paused-why = Sin prisa. El tablero te espera.
screen-done = Ya trazaste el camino de hoy
screen-solved-board = Tu tablero resuelto
screen-level-select = Elegir nivel
screen-today = Ir al tablero de hoy

## Each weekday's kind of board

character-avenues = Avenidas
character-avenues-line = Largos tramos rectos. Las paredes te guían.
character-lanterns = Faroles
character-lanterns-line = Lleno de lámparas, y nunca se unen dos.
character-river = Río
character-river-line = Una larga corriente que serpentea lejos de su fuente.
character-courtyard = Patio
character-courtyard-line = Tubos junto a las paredes y todas las lámparas dentro.
character-lace = Encaje
character-lace-line = Ni un tubo recto. Ojo con los bucles.
character-harbour = Puerto
character-harbour-line = Las lámparas en la orilla y, dentro, bucles que esquivar.
character-islands = Islas
character-islands-line = Lámparas en grupos. No dejes ninguno aislado.

## In play

play-board = Tablero
play-controls = Controles
play-clock = Tiempo
play-progress = { $lit } de { $total } con luz
play-pause = Pausa
play-undo = Atrás
play-redo = Rehacer
play-reverse = Invertir
play-pin = Fijar
play-reset = Borrar
play-hint = Pista
play-reverse-why = Los toques giran en sentido antihorario
play-pin-why = Los toques fijan o sueltan una pieza
play-pinning = Ahora los toques fijan o sueltan. Pulsa Fijar otra vez para girar.
play-method = Empieza por las paredes y avanza hacia dentro.
play-skip = Saltar
play-cost-first = 15 s, 1 estrella
play-cost-next = 15 s
play-cost-practice = 1 estrella
play-cost-free = Gratis
play-cost-offline = Sin red
play-hint-pending = Buscando una pista…
play-hint-says = Pista: la pieza en { $place } necesita salidas hacia { $ends }. { $why }
play-hint-plain = Gira la pieza marcada hasta que sus salidas den a las flechas.
play-ask-reset = ¿Reiniciar el tablero?
play-ask-reset-why = Todas las piezas vuelven a su posición inicial y se sueltan.
play-ask-reset-star = Todas las piezas vuelven a su posición inicial y se sueltan. Cuenta como retoque, así que cuesta una estrella.
play-ask-reset-yes = Reiniciar tablero
play-was-reset = Tablero reiniciado.
play-refused-pinned = Esa pieza está fijada. Suéltala para girarla.
play-refused-not_playing = El tablero no está en juego.
play-refused-nothing = No hay nada que cambiar.
play-refused-needs_network = Las pistas requieren conexión. Puedes seguir jugando sin ella.
play-split = No hay fugas, pero el tablero está dividido: las piezas rayadas están aisladas del resto.
play-island = Las piezas rayadas están aisladas del resto.
play-loop = Los tubos punteados cierran un bucle, así que uno está mal girado.
play-pans = Este tablero es más ancho que la pantalla. Deslízalo para ver el resto.

## Tiles, as a screen reader speaks them

tile-label = { $place }, { $shape }, salidas hacia { $ends }, { $states }
tile-source-label = { $place }, fuente, { $shape }, salidas hacia { $ends }, { $states }
tile-place = fila { $row }, columna { $column }
tile-lamp = lámpara
tile-end = terminal
tile-straight = recta
tile-corner = codo
tile-tee = unión en T
tile-cross = cruz
tile-up = arriba
tile-right = la derecha
tile-down = abajo
tile-left = la izquierda
tile-lit = encendida
tile-dim = apagada
tile-pinned = fijada
tile-loop = en un bucle
tile-island = aislada
tile-hinted = señalada por la pista
tile-reason = motivo de la pista
tile-around = arriba: { $up }. derecha: { $right }. abajo: { $down }. izquierda: { $left }.
tile-side-wall = pared
tile-side-joined = conectada
tile-side-open = salida abierta
tile-side-offered = un tubo apunta aquí
tile-side-blank = sin tubo
tile-turned = Pieza girada: { $label }. Piezas conectadas: { $lit } de { $total }.
tile-was-pinned = Pieza fijada: { $place }.
tile-was-unpinned = Pieza soltada: { $place }.

## The result

result-title = Camino trazado
result-perfect = Perfecto
result-announce = Puzle completado. Terminaste en { $time }.
result-announce-practice = Puzle completado.
result-stars = { $stars } de 3 estrellas
result-solved = Resuelto
result-hints =
    { $count ->
        [0] Sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }
result-reworks =
    { $count ->
        [0] Sin retoques
        [one] { $count } retoque
       *[other] { $count } retoques
    }
result-restored = Te hemos restaurado este día.
result-review = Tu camino crítico
result-earned = Ganaste { $total } { -xp } ({ $base } de base + { $bonus } por rapidez).
result-ranked = Más veloz que el { $percentile } % de quienes jugaron hoy.
result-first = Entre los primeros de hoy.
result-uncompared = No se pudo cargar la comparación de hoy.
result-ranked-then = Más veloz que el { $percentile } % de quienes jugaron ese día.
result-first-then = Entre los primeros de ese día.
result-uncompared-then = No se pudo cargar la comparación de ese día.
result-quicker = { $by } menos que tu tiempo habitual de { $usual }.
result-slower = { $by } más que tu tiempo habitual de { $usual }.
result-usual = Justo en tu tiempo habitual de { $usual }.

## What a win adds to

tree-title = Tu árbol
tree-lamps =
    { $count ->
        [one] { $count } lámpara
       *[other] { $count } lámparas
    }
tree-label = Tu árbol: { $lamps }, una por cada victoria.
tree-about = Este árbol es tuyo. Cada victoria añade una lámpara.
tree-key = Cada victoria añade una lámpara. Si es perfecta brilla en blanco, y una de cada 25 es una estrella.
level-reached = Nivel { $level } alcanzado
level-ahead = { $xp } { -xp } para el nivel { $level }
reward-best = Tu mejor tiempo en { $character }, por { $by }.
reward-unlocked = Tema { $theme } desbloqueado
reward-try-on = Probarlo
reward-take-off = Volver al anterior
reward-tomorrow = Mañana: { $character }

## Themes

theme-name-default = Clásico
theme-name-forest = Bosque
theme-name-midnight = Medianoche
theme-name-solar = Solar

## Signing in

screen-recovery-offer = Obtén tu código de recuperación
sign-in-title-login = Inicia sesión para jugar
sign-in-title-register = Crea tu cuenta
sign-in-title-recover = Elige otra contraseña
sign-in-lead-login = Un tablero al día. Unos dos minutos.
sign-in-lead-register = Gira los tubos hasta que la luz llegue a todas las piezas. Un puzle al día, en unos dos minutos.
sign-in-lead-recover = Usa el código de recuperación que guardaste.
sign-in-action-login = Iniciar sesión
sign-in-action-register = Crear cuenta
sign-in-action-recover = Guardar contraseña
sign-in-link-login = Ya tengo cuenta
sign-in-with-taken-name = ¿Es tuyo? Inicia sesión
sign-in-link-register = Crear una cuenta
sign-in-link-recover = ¿Olvidaste la contraseña?
sign-in-name = Nombre
sign-in-password = Contraseña
sign-in-new-password = Contraseña nueva
sign-in-password-help = Al menos 8 caracteres.
sign-in-first-password-help = Al menos 8 caracteres. No hace falta correo.
sign-in-code = Código de recuperación
sign-in-session-ended = Tu sesión se cerró en este dispositivo. Inicia sesión para seguir donde lo dejaste.
sign-in-host-only = Abre el juego desde la app o el sitio que lo ofrece y entrarás con tu cuenta.
sign-in-session-ended-host-only = Tu sesión se cerró en este dispositivo. Vuelve a abrir el juego desde tu app para seguir.
sign-in-through-host = Iniciar sesión
sign-in-through-host-instead = Entrar con tu cuenta habitual
sign-in-link-failed = Ese enlace de acceso ya no funciona. Inicia sesión de nuevo para jugar.
sign-in-handoff-failed = Ese enlace de acceso ya no funciona. Vuelve a abrir el juego desde tu app.

## The server's refusals, by their code

refusal-bad_credentials = El nombre y la contraseña no coinciden.
refusal-bad_credentials-code = El nombre y el código de recuperación no coinciden.
refusal-name_taken = Ese nombre ya está en uso.
refusal-wrong_password = Esa no es tu contraseña actual.
refusal-bad_request = Revisa los datos e inténtalo de nuevo.
refusal-bad_request-name = Un nombre tiene de 1 a 40 caracteres visibles.
refusal-bad_request-password = Una contraseña tiene de 8 a 256 caracteres.
refusal-too_many_tries = Demasiados intentos. Vuelve a probar { $when }.
refusal-busy = El servidor está ocupado. Inténtalo en un momento.
refusal-sign_in_needed = Primero inicia sesión.
refusal-wrong_player = Otra persona inició sesión después de abrirse esta página.
refusal-left_to_host = Eso se hace en la app desde la que llegaste.
refusal-unknown_push_service = El servidor no usa el servicio de notificaciones de este navegador.
refusal-other = No ha funcionado. Inténtalo en un momento.

## The recovery code

recovery-title = Guarda tu código de recuperación
recovery-why = Es la única forma de entrar si olvidas tu contraseña, y solo se muestra una vez.
recovery-copy = Copiar código
recovery-copied = Copiado.
recovery-copy-by-hand = Seleccionado, para que lo copies.
recovery-done = Listo
recovery-new-code = Nuevo código de recuperación
recovery-new-code-why = Es la única forma de entrar si olvidas tu contraseña. Los códigos anteriores dejarán de funcionar.
recovery-replaced = Un código más reciente sustituyó a ese, que ya no funciona. Puedes crear otro aquí.
recovery-current-password = Contraseña actual
recovery-make = Crear un código nuevo
recovery-decline = No, gracias

## How to play

tutorial-board = Tablero de ejemplo
tutorial-goal = Enciende todas las piezas sin dejar ningún tubo abierto.
tutorial-wall = Empieza por una pared
tutorial-wall-how = Ningún tubo puede dar a una pared, así que este codo solo encaja de una forma. Tócalo para girarlo.
tutorial-neighbour = Una pieza segura decide la vecina
tutorial-neighbour-how = El codo apunta a esta lámpara, así que ella debe mirarlo. Tócala hasta que se unan.
tutorial-pin = Mantén pulsado para fijar
tutorial-pin-how = Esa lámpara ya es segura. Mantenla pulsada, o pulsa P, para que no gire sin querer.
tutorial-finish = Avanza hacia dentro
tutorial-finish-how = Otras dos piezas dan a una pared. Gíralas y la luz hará el resto.
tutorial-progress = Paso { $step } de { $steps }
tutorial-next = { $title }. { $how }
tutorial-where = La pieza está en { $place }.
tutorial-elsewhere = Prueba primero la pieza marcada.
tutorial-hold-longer = Mantenla un poco más, o pulsa Fijar y luego tócala.
tutorial-solved = Todo encendido. Tres estrellas son un Perfecto:
tutorial-star-solved = Enciende todo el tablero.
tutorial-star-hints = Resuélvelo por tu cuenta.
tutorial-star-reworks = Gira una pieza cuando lo tengas claro y no vuelvas a ella.
tutorial-done = Entendido
tutorial-skip = Saltar la lección
tutorial-more = Controles y atajos

## The table of controls

controls-action = Acción
controls-pointer = Toque o ratón
controls-keys = Teclas
controls-gamepad = Mando
controls-move = Moverse
controls-move-keys = Flechas, Tab
controls-move-gamepad = Cruceta
controls-turn = Girar
controls-turn-pointer = Tocar
controls-turn-keys = Intro, Espacio
controls-back = Girar al revés
controls-back-pointer = Clic derecho, Invertir
controls-back-keys = Mayús + Intro
controls-pin-pointer = Mantener, clic central, Fijar
controls-run = Fijar varias
controls-run-pointer = Arrastrar
controls-run-keys = Mayús + Flechas
controls-undo-keys = U, Ctrl+Z
controls-redo-keys = Y, Ctrl+Y
controls-pause-gamepad = Menú
controls-describe = Describir lados
controls-help = Ayuda

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = El tubo de arriba apunta aquí, así que esta lámpara debe mirar hacia arriba.
hint-lamp-offered-right = El tubo de la derecha apunta aquí, así que esta lámpara debe mirar hacia la derecha.
hint-lamp-offered-down = El tubo de abajo apunta aquí, así que esta lámpara debe mirar hacia abajo.
hint-lamp-offered-left = El tubo de la izquierda apunta aquí, así que esta lámpara debe mirar hacia la izquierda.
hint-straight-offered-up = El tubo de arriba apunta aquí, así que este tubo recto debe ir en vertical.
hint-straight-offered-right = El tubo de la derecha apunta aquí, así que este tubo recto debe ir en horizontal.
hint-straight-offered-down = El tubo de abajo apunta aquí, así que este tubo recto debe ir en vertical.
hint-straight-offered-left = El tubo de la izquierda apunta aquí, así que este tubo recto debe ir en horizontal.
hint-straight-wall-up = Este tubo recto no puede dar a la pared de arriba, así que debe ir en horizontal.
hint-straight-wall-right = Este tubo recto no puede dar a la pared de la derecha, así que debe ir en vertical.
hint-straight-wall-down = Este tubo recto no puede dar a la pared de abajo, así que debe ir en horizontal.
hint-straight-wall-left = Este tubo recto no puede dar a la pared de la izquierda, así que debe ir en vertical.
hint-straight-refused-up = La pieza de arriba no tiene tubo por este lado, así que este tubo recto debe ir en horizontal.
hint-straight-refused-right = La pieza de la derecha no tiene tubo por este lado, así que este tubo recto debe ir en vertical.
hint-straight-refused-down = La pieza de abajo no tiene tubo por este lado, así que este tubo recto debe ir en horizontal.
hint-straight-refused-left = La pieza de la izquierda no tiene tubo por este lado, así que este tubo recto debe ir en vertical.
hint-tee-wall-up = Esta T no puede dar a la pared de arriba, así que debe apuntar hacia la izquierda, abajo y la derecha.
hint-tee-wall-right = Esta T no puede dar a la pared de la derecha, así que debe apuntar hacia arriba, la izquierda y abajo.
hint-tee-wall-down = Esta T no puede dar a la pared de abajo, así que debe apuntar hacia la izquierda, arriba y la derecha.
hint-tee-wall-left = Esta T no puede dar a la pared de la izquierda, así que debe apuntar hacia arriba, la derecha y abajo.
hint-tee-refused-up = La pieza de arriba no tiene tubo por este lado, así que esta T debe apuntar hacia la izquierda, abajo y la derecha.
hint-tee-refused-right = La pieza de la derecha no tiene tubo por este lado, así que esta T debe apuntar hacia arriba, la izquierda y abajo.
hint-tee-refused-down = La pieza de abajo no tiene tubo por este lado, así que esta T debe apuntar hacia la izquierda, arriba y la derecha.
hint-tee-refused-left = La pieza de la izquierda no tiene tubo por este lado, así que esta T debe apuntar hacia arriba, la derecha y abajo.
hint-wall-up = Esta pieza no puede dar a la pared de arriba.
hint-wall-right = Esta pieza no puede dar a la pared de la derecha.
hint-wall-down = Esta pieza no puede dar a la pared de abajo.
hint-wall-left = Esta pieza no puede dar a la pared de la izquierda.
hint-offered-up = El tubo de arriba apunta aquí y hay que conectarlo.
hint-offered-right = El tubo de la derecha apunta aquí y hay que conectarlo.
hint-offered-down = El tubo de abajo apunta aquí y hay que conectarlo.
hint-offered-left = El tubo de la izquierda apunta aquí y hay que conectarlo.
hint-refused-up = La pieza de arriba no tiene tubo por este lado.
hint-refused-right = La pieza de la derecha no tiene tubo por este lado.
hint-refused-down = La pieza de abajo no tiene tubo por este lado.
hint-refused-left = La pieza de la izquierda no tiene tubo por este lado.
hint-so-up = Así que esta lámpara debe mirar hacia arriba.
hint-so-right = Así que esta lámpara debe mirar hacia la derecha.
hint-so-down = Así que esta lámpara debe mirar hacia abajo.
hint-so-left = Así que esta lámpara debe mirar hacia la izquierda.
hint-so-right-left = Así que este tubo recto debe ir en horizontal.
hint-so-up-down = Así que este tubo recto debe ir en vertical.
hint-so-up-right = Así que este codo debe apuntar hacia arriba y la derecha.
hint-so-right-down = Así que este codo debe apuntar hacia abajo y la derecha.
hint-so-down-left = Así que este codo debe apuntar hacia abajo y la izquierda.
hint-so-up-left = Así que este codo debe apuntar hacia arriba y la izquierda.
hint-so-right-down-left = Así que esta T debe apuntar hacia la izquierda, abajo y la derecha.
hint-so-up-down-left = Así que esta T debe apuntar hacia arriba, la izquierda y abajo.
hint-so-up-right-left = Así que esta T debe apuntar hacia la izquierda, arriba y la derecha.
hint-so-up-right-down = Así que esta T debe apuntar hacia arriba, la derecha y abajo.
hint-so-source-up = Así que la fuente debe mirar hacia arriba.
hint-so-source-right = Así que la fuente debe mirar hacia la derecha.
hint-so-source-down = Así que la fuente debe mirar hacia abajo.
hint-so-source-left = Así que la fuente debe mirar hacia la izquierda.
hint-pinned = Esta pieza está fijada en mala posición. Suéltala primero.
hint-trusted = Las piezas con una marca ya están bien.
hint-walls = No puede dar a ninguna de las dos paredes.
hint-sides-2-0 = Dos tubos apuntan aquí.
hint-sides-3-0 = Tres tubos apuntan aquí.
hint-sides-1-1 = Un tubo apunta aquí y un lado está bloqueado.
hint-sides-0-2 = Dos lados están bloqueados.
hint-sides-0-3 = Tres lados están bloqueados.
hint-lamps = Otra posición que encaje uniría dos lámparas y las aislaría.
hint-loop = Otra posición que encaje cerraría el bucle punteado.
hint-island = Otra posición que encaje aislaría las piezas rayadas.
hint-loop-or-island = Otra posición que encaje cerraría el bucle o aislaría lo rayado.
hint-first =
    { $count ->
        [one] La pieza del aro ya está bien.
       *[other] Las piezas con aro ya están bien.
    }
hint-ahead = Desde las paredes se deduce el tubo pálido.
hint-pin-clash = Esta posición no encaja con él.
hint-pin-lamps = Así une dos lámparas y las aísla.
hint-pin-loop = Así cerraría el bucle punteado.
hint-pin-island = Así aislaría las piezas rayadas.
hint-lapsed = La pista se basa en el tubo pálido, que se ha girado después.
hint-loop-spoken = Otra posición cerraría un bucle por { $places }.
hint-island-spoken = Otra posición aislaría { $places }.
hint-first-spoken = Primero, { $place } ya está bien.
hint-then-spoken = Ahora, { $place }.
hint-ahead-spoken = Desde las paredes se deduce { $places }, y esta posición no encaja con eso.
hint-lapsed-spoken = Se basa en cómo estaba { $places } cuando la pediste.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = Tu partida, jugada a jugada
review-thinking = Pensando…
review-skip = Saltar al camino
review-watch = Ver la repetición
review-watch-again = Ver otra vez
review-offline = Tu victoria está a salvo. Su camino aparecerá aquí en cuanto haya conexión con el servidor.
review-unsaved = Tu victoria aún se está guardando. Su camino aparecerá aquí enseguida.
review-closed = El camino se muestra al guardarse la victoria, y solo mientras su tablero se pueda jugar.
review-chain =
    { $steps ->
        [one] La cadena lógica más larga: { $steps } paso.
       *[other] La cadena lógica más larga: { $steps } pasos.
    }
review-reworked =
    { $tiles ->
        [one] Volviste a { $tiles } pieza.
       *[other] Volviste a { $tiles } piezas.
    }
review-steps = Cada pieza de la cadena ayuda a decidir la siguiente.
review-step = Fila { $row }, columna { $column }.
review-crux-step = Fila { $row }, columna { $column }: la clave.
review-reworked-tile = Volviste a la fila { $row }, columna { $column }.
review-crux = La pieza del aro es la clave.
review-crux-found = Paraste { $time } y luego la giraste bien. Diste con lo difícil.
review-crux-first_go = La giraste bien a la primera.
review-crux-hinted = Una pista te la señaló.
review-crux-tried = Probaste más de una posición y al final diste con ella.
review-crux-returned = La acertaste a la primera y más tarde volviste a ella.
review-hints =
    { $count ->
        [one] { $count } pista sumó { $time }.
       *[other] { $count } pistas sumaron { $time }.
    }
review-smooth = Sin pausas, pistas ni retoques. Todo de un tirón.
review-steady = Seguiste hasta encender todas las lámparas.
review-pause-opening = Tu pausa más larga fue al principio: { $time } antes de tu primera jugada.
review-pause-tile = Tu pausa más larga, { $time }, llegó justo antes de la fila { $row }, columna { $column }.
review-pause-hint = Tu pausa más larga, { $time }, terminó con una pista.
review-pause-reset = Tras tu pausa más larga, { $time }, empezaste de nuevo.

## Settings

settings-title = Ajustes
settings-play = Juego
settings-calm-why = En este dispositivo. Tu tiempo se muestra al final.
settings-language = Idioma
settings-language-auto = Automático
settings-language-why = En todos tus dispositivos y en el recordatorio.
settings-language-save = Cambiar idioma
settings-account = Cuenta
settings-signed-in = Sesión iniciada como { $name }
settings-nameless = Anónimo
settings-via-host = Inicias sesión desde la app que ofrece este juego.
settings-change-password = Cambiar contraseña
settings-new-password-help = Al menos 8 caracteres. Se cerrará la sesión en tus otros dispositivos.
settings-password-changed = Contraseña cambiada.
settings-sign-out = Cerrar sesión
settings-everywhere = Cerrar todas las sesiones
settings-everywhere-ask = ¿Cerrar todas las sesiones?
settings-everywhere-why = La sesión de «{ $name }» se cierra en todos los dispositivos, este incluido. Tu racha y tus resultados se conservan.
settings-data = Tus datos
settings-data-why = Descarga todo lo que se guarda sobre ti, o bórralo.
settings-data-why-host = Descarga todo lo que se guarda sobre ti. Para borrarlo, usa la app que ofrece este juego.
settings-export = Exportar mis datos
settings-exported = La descarga ha comenzado.
settings-erase = Borrar mi cuenta
settings-erase-ask = ¿Borrar la cuenta «{ $name }»?
settings-erase-why = Perderás para siempre tu racha, tus { -xp }, tus temas y tus resultados. No se puede deshacer.
settings-gone = La sesión se cerró
settings-gone-why = «{ $name }» ya no tiene sesión aquí, así que no se ha hecho nada.

## The reminder

reminder-title = Notificaciones
reminder-switch = Recordatorio diario
reminder-lead = Uno al día, y solo si aún no resolviste el tablero.
reminder-opt-in = ¿Cuándo lo quieres?
reminder-turn-on = Activar
reminder-time = Hora
reminder-zone = Zona horaria
reminder-zone-help = Comprueba que sea la tuya.
reminder-quiet = Horas de silencio
reminder-quiet-from = Desde
reminder-quiet-until = Hasta
reminder-quiet-help = Si el recordatorio cae en estas horas, espera a que terminen.
reminder-quiet-same = Las horas de silencio deben empezar y terminar a horas distintas.
reminder-save = Guardar
reminder-unsaved = Aún sin guardar.
reminder-saved = Guardado.
reminder-saved-next = Guardado. Próximo recordatorio: { $when }.
reminder-saved-off = Guardado, pero el recordatorio se desactivó en otro dispositivo.
reminder-off = El recordatorio está desactivado.
reminder-next = Próximo recordatorio: { $when }.
reminder-nowhere = Ahora no lo recibe ningún dispositivo.
reminder-here = Este dispositivo lo recibe.
reminder-not-here = Este dispositivo no lo recibe.
reminder-add-here = Recibirlo aquí
reminder-stop-here = No recibirlo aquí
reminder-unavailable = No se pudo cargar tu recordatorio.
reminder-stale = No se pudo comprobar tu recordatorio; puede que esto no esté al día.
reminder-dismissed = El recordatorio necesita tu permiso. Inténtalo de nuevo y elige Permitir.
reminder-failed = Este navegador no pudo activar las notificaciones. Puede deberse a una ventana privada o a un ajuste desactivado.
reminder-obstacle-denied = Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador y vuelve.
reminder-obstacle-homeScreen = En iPhone y iPad, el juego debe estar en tu pantalla de inicio. Toca Compartir, luego Añadir a pantalla de inicio, y ábrelo desde allí.
reminder-obstacle-framed = Los navegadores no permiten notificaciones dentro de otra página o app. Abre el juego en su propia pestaña para activarlas.
reminder-obstacle-insecure = Los recordatorios requieren que este sitio use HTTPS.
reminder-obstacle-unsupported = Este navegador no puede mostrar recordatorios.

## The dashboard

home-ready-action = Jugar
home-playing-lead = Está tal como lo dejaste.
home-playing-action = Continuar
home-done-action = Ver resultado
home-yesterday = Aún puedes terminar el tablero de ayer.
home-other-day = Aún puedes terminar el tablero del { $date }.
home-menu = Más
home-about-stats = Rachas y tiempos
home-about-practice = Sin reloj ni límite
home-about-settings = Recordatorio, cuenta
home-stale = No hay conexión con el servidor. Este es tu progreso según este dispositivo.
home-offline-why = Esta página necesita conexión. Se abrirá cuando la recuperes.
home-store_down-why = El servidor no puede responder ahora. No se ha perdido nada.

## Stats

stats-title = Estadísticas
stats-practice-title = Estadísticas de práctica
stats-practice-lead = Cuentan tu primer intento en cada puzle.
stats-kinds = Qué estadísticas
stats-daily = Diario
stats-streak = { -streak }
stats-streak-best = Mejor { -streak }
stats-streak-meaning = Días seguidos resueltos
stats-streak-first = Resuelve uno y se enciende la primera lámpara.
stats-streak-count =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
stats-perfects = Racha de Perfectos
stats-perfects-best = Mejor racha de Perfectos
stats-perfects-meaning = Tres estrellas, sin fallar una
stats-perfects-first = Resuelve sin pistas ni retoques.
stats-perfects-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-best = Récord: { $count }
stats-bests = Mejores tiempos
stats-out-of = { $part } / { $whole }
stats-days-5x5 = Lunes y martes
stats-days-6x6 = De miércoles a viernes
stats-days-7x7 = El fin de semana
stats-all-daily = Todos los tableros
stats-all-practice = Todas las series
stats-solved = Resueltos
stats-perfect = Perfectos
stats-average = Tiempo medio
stats-reworks = Retoques
stats-hints = Pistas
stats-ahead = Aún por jugar
stats-empty-daily = Todo empieza con un tablero
stats-empty-daily-why = Aquí se reunirán tus tiempos y estrellas.
stats-empty-daily-action = Jugar el tablero de hoy
stats-empty-practice = Todo empieza con un puzle
stats-empty-practice-why = Aquí contará tu primer intento en cada puzle.
stats-empty-practice-action = Elegir un puzle
stats-recent = Tiempos recientes
stats-plot = Tus últimos { $count } tiempos van de { $quickest } a { $slowest }. El más reciente es { $latest }.
stats-time-on = { $day }: { $time }
stats-latest = Último: { $time }
stats-size = { $size }×{ $size }
stats-table = Ver como tabla
stats-column-day = Día
stats-column-board = Tablero
stats-column-time = Tiempo
stats-column-stars = Estrellas

## Practice

practice-lead = Sin reloj. Las estrellas guardan tu mejor intento.
practice-progress = Resueltos: { $solved } de { $total }
practice-puzzles =
    { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    }
practice-up-next = A continuación
practice-all-perfect = Todo Perfecto
practice-unsolved = Aún sin resolver
practice-started = En curso
practice-too-wide = Más ancho que esta pantalla
practice-not-yet-perfect = El primero aún sin Perfecto: { $title }
practice-replay = Repetir
practice-next = Siguiente puzle
practice-rate = ¿Fue difícil?
practice-rating =
    { $rating ->
        [1] { $rating } de 5, fácil
        [5] { $rating } de 5, difícil
       *[other] { $rating } de 5
    }
practice-easy = Fácil
practice-hard = Difícil
practice-rated = Gracias.
practice-not-rated = No se pudo guardar. Inténtalo de nuevo.

## Sharing. The player speaks here, to a friend.

share-share = Compartir
share-ranked = Más veloz que el { $percentile } % de jugadores hoy
share-first = Entre los primeros de hoy
share-ranked-then = Más veloz que el { $percentile } % de jugadores ese día
share-first-then = Entre los primeros de ese día
share-message = { $name }, { $date }: camino trazado en { $time }.
share-ranked-message = { $name }, { $date }: camino trazado en { $time }. { $rank }.
share-copied = ¡Enlace copiado!
share-copy-by-hand = Copia esto para compartirlo.
share-text = Texto para compartir
share-save = Guardar imagen

## The theme picker

theme-free = Siempre tuyo
theme-earned = Ganado con una racha de { $days } días
theme-needs = Requiere una racha de { $days } días
theme-unavailable = No disponible por ahora
theme-not-saved = No se pudo guardar el tema. Inténtalo cuando tengas conexión.
theme-scheme = Claro u oscuro
theme-scheme-auto = Auto
theme-scheme-light = Claro
theme-scheme-dark = Oscuro

## The tile on a host's page

embed-playing = Tu tablero te espera
embed-about = Un tablero. Unos dos minutos.
embed-also-open = Un tablero anterior sigue abierto
embed-failed = No se pudo abrir el juego. Inténtalo de nuevo.
embed-signed-out = No has iniciado sesión. Iníciala para jugar.
embed-blocked = Permite las ventanas emergentes de este sitio para abrir el juego.

## What the server words. $name is the game's.

server-push = Ya está aquí el { $name } de hoy: 2 minutos para trazar el camino.
server-description = Un puzle de tubos diario. Dos minutos para trazar el camino.
server-no-script = { $name } necesita JavaScript.
server-too-old = Este navegador es demasiado antiguo para { $name }: actualízalo o usa otro.

## The built-in practice catalog, by its IDs

catalog-track-techniques = Las cuatro técnicas
catalog-title-start-at-the-walls = Empieza por las paredes
catalog-lesson-start-at-the-walls = Ningún tubo puede dar a una pared, así que una pieza del borde suele tener una sola posición.
catalog-title-follow-the-neighbours = Sigue a las vecinas
catalog-lesson-follow-the-neighbours = Una pieza correcta te habla de la siguiente: su tubo debe conectarse y su lado vacío debe seguir vacío.
catalog-title-dead-ends-never-meet = Dos terminales no se unen
catalog-lesson-dead-ends-never-meet = Dos terminales nunca se apuntan, o quedarían aisladas del resto.
catalog-title-a-crowd-of-dead-ends = Multitud de terminales
catalog-lesson-a-crowd-of-dead-ends = Donde se juntan terminales, descarta los lados que dan a otra y mira cuál queda.
catalog-title-never-close-a-loop = Nunca cierres un bucle
catalog-lesson-never-close-a-loop = La red terminada no tiene bucles. Una unión que cierre uno está mal.
catalog-title-the-loop-not-taken = El bucle que no fue
catalog-lesson-the-loop-not-taken = Si dos vecinas ya están unidas por el camino largo, no pueden unirse también directamente.
catalog-title-leave-no-island = No dejes islas
catalog-lesson-leave-no-island = Una posición que aísle un grupo de piezas del resto está mal.
catalog-title-keep-a-way-out = Deja una salida
catalog-lesson-keep-a-way-out = Todo grupo de piezas necesita una salida. Si solo queda una, hay que usarla.
catalog-track-easy = Fácil
catalog-title-garden-hose = Manguera
catalog-title-rain-barrel = Barril de lluvia
catalog-title-kitchen-tap = Grifo de cocina
catalog-title-watering-can = Regadera
catalog-title-bird-bath = Baño de pájaros
catalog-title-dewdrop = Gota de rocío
catalog-title-puddle-jump = De charco en charco
catalog-title-drinking-fountain = Bebedero
catalog-title-slow-drip = Gota a gota
catalog-title-lily-pond = Estanque de nenúfares
catalog-title-downspout = Canalón
catalog-title-stepping-stones = Piedras de paso
catalog-title-village-pump = Bomba del pueblo
catalog-title-wishing-well = Pozo de los deseos
catalog-title-greenhouse = Invernadero
catalog-title-spring-thaw = Deshielo
catalog-track-medium = Medio
catalog-title-mill-race = Canal del molino
catalog-title-boiler-room = Sala de calderas
catalog-title-towpath = Camino de sirga
catalog-title-water-tower = Torre de agua
catalog-title-oxbow = Meandro
catalog-title-lock-keeper = Esclusero
catalog-title-eddy = Remanso
catalog-title-sluice-gate = Compuerta
catalog-title-roundabout = Rotonda
catalog-title-rice-terrace = Arrozal
catalog-title-root-system = Raíces
catalog-title-tributary = Afluente
catalog-title-aqueduct = Acueducto
catalog-title-switchback = Zigzag
catalog-title-tide-pool = Poza de marea
catalog-title-canal-quarter = Barrio de canales
catalog-track-hard = Difícil
catalog-title-sandbar = Banco de arena
catalog-title-causeway = Calzada
catalog-title-undertow = Resaca
catalog-title-salt-marsh = Marisma
catalog-title-atoll = Atolón
catalog-title-engine-room = Sala de máquinas
catalog-title-whirlpool = Remolino
catalog-title-catacombs = Catacumbas
catalog-title-mangrove = Manglar
catalog-title-fjord = Fiordo
catalog-title-floodplain = Vega
catalog-title-refinery = Refinería
catalog-title-watershed = Cuenca
catalog-title-archipelago = Archipiélago
catalog-title-river-delta = Delta
catalog-title-the-waterworks = La central de aguas
catalog-track-experiments = Experimentos
catalog-title-deep-chain = Cadena profunda
catalog-title-wide-cascade = Gran cascada
catalog-title-distant-reasons = Razones lejanas
catalog-title-the-long-way-round = El camino largo
catalog-title-open-doors = Puertas abiertas
catalog-title-loop-after-loop = Bucle tras bucle
