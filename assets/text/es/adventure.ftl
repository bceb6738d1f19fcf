## The map

world-garden = Jardín
world-snow = Nieve
world-castle = Castillo
world-labyrinth = Laberinto
endless = Sin fin
endless-about = Niveles inventados sin fin, cada vez más difíciles.
daily-about = Igual para todos, más difícil de lunes a domingo, y nuevo a medianoche UTC.
daily-past = Un día pasado da estrellas, pero no cuenta para la racha.
daily-to-come = Ese día aún no ha llegado.
daily-streak = Días seguidos: { $count }.
days-in-a-row = Racha: { $count }
months = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
month-and-year = { $month } de { $year }
weekdays = lun mar mié jue vie sáb dom
earlier = Antes
later = Después
level-title = { $number }: { $name }
level-locked = Supera primero { $level }.
status-map = { $title }. Estrellas: { $stars } de 3.
play-level = Jugar
copy-result = Copiar
notice-result-copied = Resultado copiado.
notice-not-a-day = Este enlace a un nivel diario no tiene una fecha válida. Debe terminar como { $example }.

## A level

own-level = Tu nivel
shared-level = Un nivel compartido
any-level-about = Recoge los ovillos y luego el pez. Los perros se mueven cuando tú lo haces.
status-making-level = Preparando: { $title }…
status-level = { $title }. Movimientos: { $moves }. Ovillos: { $yarn }. El gato está en { $cell }.
status-par = Par: { $par }.
par = par { $par }
status-dog = El perro { $name } está en { $cell }.
status-cat-on-portal = Pulsa E para cruzar el portal.
    .touch = Toca el botón del portal, o su otro extremo, para cruzarlo.
count-of-moves =
    { $count ->
        [one] 1 turno
       *[other] { $count } turnos
    }
dog-wading = atascado: { $count }
remark-locked = Esa puerta está cerrada. Busca la llave con la misma forma.
remark-danger = El gato se ha parado, porque con el siguiente paso lo atraparían.
remark-no-way = El gato no sabe cómo detenerse ahí.
remark-unseen = El gato no ve tan lejos.
remark-lost = Desde aquí ya no se puede ganar. Deshaz algunos movimientos.
remark-hint-costs = Una pista cuesta la estrella del par. Pulsa H otra vez para pedirla.
    .touch = Una pista cuesta la estrella del par. Toca la bombilla otra vez para pedirla.
hint-searching = Pensando…
hint-step = Pista: ve al anillo verde.
hint-wait = Pista: espera un turno, con Espacio.
    .touch = Pista: espera un turno. Toca el reloj de arena.
hint-portal = Pista: cruza el portal.
hint-without-yarn = Este camino deja atrás algún ovillo.
caught-by-greedy = ¡Atrapado! El perro voraz da dos pasos por turno, pero ninguno que lo aleje de ti.
caught-by-wall-follower = ¡Atrapado! El seguidor de pared nunca persigue. Apártate y déjalo pasar.
caught-by-bfs = ¡Atrapado! El perro BFS llega a ti con los menos pasos, aunque haya barro.
caught-by-astar = ¡Atrapado! El perro A* siempre toma el camino más rápido. Frénalo o déjalo fuera.
caught-undo = Pulsa Z para deshacer.
    .touch = Deshacer es gratis.
level-won-so-far = ¡Conseguiste el pez!
level-won = ¡Conseguiste el pez! Estrellas: { $stars } de 3.
level-won-hinted = Gana sin pistas para lograr la estrella del par.
star-fish = El pez
star-yarn = Ovillos: { $held } de { $all }
star-par = Par: { $par }
star-par-needs-yarn = Par: faltan ovillos
star-hinted = Con pista
star-no-par = Sin par conocido
wait = Esperar
whole-level = Todo el nivel
next-level = Siguiente nivel
go-on = Seguir
done = Listo
to-map = Al mapa
copy-link = Copiar un enlace a este nivel
open-in-edit = Abrir en el editor
dark-level-unwon = El editor mostraría todo este nivel oscuro. Gánalo primero.
key-backspace = Retroceso
sound = Sonido
sound-on = Activar el sonido
sound-off = Quitar el sonido
built-without-sound = En Linux, el sonido requiere compilar con --features sound.
dog-plans = Mostrar los planes de los perros
ending-title = Fin
ending = El gato ya ha cenado, y los perros solo querían jugar. Tienes { $stars } de { $most } estrellas. Te esperan Sin fin y Diario.
adventure-controls =
    Flechas, WASD, deslizar; mando: cruceta | Avanzar una celda
    Clic o toque en una celda | Ir allí, parando ante el peligro
    Espacio, un toque en el gato; mando: X | Esperar un turno
    E, Intro; mando: A | Cruzar un portal
    Z, Retroceso; mando: B | Deshacer
    R; mando: Select | Reiniciar
    H; mando: Y | Una pista, que cuesta la estrella del par
    V; mando: gatillo derecho | Mostrar u ocultar los planes de los perros
    F; mando: gatillo izquierdo | Ver entero un nivel grande
    M | Activar o quitar el sonido
    Esc; mando: Start | Pausa; salir del mapa
    Coma, punto; mando: botones superiores | Pasar las páginas del mapa

## Making a level in Edit

make-a-level = Crear un nivel
play-as-level = Jugar como nivel
tool-dog = Perro: { $name }
tool-yarn = Ovillo
tool-ice = Hielo
tool-key-circle = Llave redonda
tool-key-triangle = Llave triangular
tool-key-square = Llave cuadrada
tool-gate-circle = Puerta redonda
tool-gate-triangle = Puerta triangular
tool-gate-square = Puerta cuadrada
tool-dog-hint = Haz clic en una celda para poner un perro o quitarlo.
wall-follower-sets-off = Un seguidor de pared va primero a la derecha (en anillos, hacia fuera) hasta dar con una pared.
tool-yarn-hint = Haz clic en una celda para poner un ovillo o quitarlo.
tool-key-hint = Haz clic en una celda para poner la llave o quitarla.
tool-gate-hint = Haz clic entre dos celdas para poner una puerta o quitarla.
tool-ice-hint = Arrastra para pintar hielo.
misplaced-too-large = Un nivel tiene como máximo { $most } celdas, y este laberinto tiene más.
misplaced-solid = No se puede poner nada sobre una casilla sólida.
misplaced-taken = Ahí ya hay algo.
misplaced-not-neighbours = Una puerta va entre dos celdas.
misplaced-too-many-dogs = Un nivel tiene como máximo cuatro perros. Haz clic en uno para quitarlo.
misplaced-too-much-yarn = Un nivel tiene como máximo tres ovillos. Haz clic en uno para quitarlo.
misplaced-second-key = Un nivel tiene una llave de cada forma.
level-checking = Calculando si el nivel se puede ganar…
level-can-be-won =
    El nivel se puede ganar en { $moves ->
        [one] 1 turno
       *[other] { $moves } turnos
    }.
level-with-yarn = Con todos los ovillos son { $moves }.
level-not-with-yarn = No se puede ganar con todos los ovillos.
level-yarn-too-large = Con todos los ovillos, es demasiado grande para saberlo.
level-cannot-be-won = Este nivel no se puede ganar.
level-starts-on-dog = Hay un perro en el inicio. Mueve uno de los dos para jugar este nivel.
level-too-large = Este nivel es demasiado grande para saber si se puede ganar.

## Buttons and notices

screen-edit = Editar
