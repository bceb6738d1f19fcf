## The map

hedges = Setos
hedges-about = Planta setos y alarga el camino del perro todo lo que puedas.
daily-hedges = Setos del día
daily-hedges-about = El mismo tablero para todos, nuevo a medianoche UTC.
daily-hedges-past = Un día pasado da medalla, pero no cuenta para la racha.
daily-board = Tablero del día
numbered-boards = Tableros
own-hedges = Tu tablero
shared-hedges = Un tablero compartido
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-crown = Corona
medal-earned = { $medal }, con { $score }.
no-medal-yet = Aún sin medalla.
count-of-crowns =
    { $count ->
        [one] 1 corona
       *[other] { $count } coronas
    }
medals-of-page = Medallas: { $medals } de { $most }. Coronas: { $crowns }.

## A board

turns-unit =
    { $count ->
        [one] turno
       *[other] turnos
    }
score-lead = una ventaja de { $figures }
score-now = Puntuación: { $score }.
race-now = Celdas exploradas: DFS { $dfs }, A* { $astar }. Es { $score }.
hedges-left = Setos restantes: { $count }.
hedges-searching = Buscando lo mejor…
best-proved = El máximo, { $score }, está demostrado.
best-known = Lo mejor conocido es { $score }; el tablero es demasiado grande para demostrarlo.
best-known-label = Mejor conocido: { $score }
to-beat-label = A batir: { $score }
to-beat-impossible = La puntuación del enlace es más alta de lo que permite este tablero.
order-of-dfs = DFS prueba:
order-of-ties = Empates del voraz:
order-of-both = DFS y empates del voraz:
seals-dog = Ese seto encerraría al perro. Tiene que quedar un camino.
seals-cat = Ese seto aislaría al gato. Tiene que quedar un camino.
seals-bone = Ese seto aislaría un hueso. Tiene que quedar un camino.
no-hedge-left = No quedan setos. Haz clic en uno para quitarlo.
    .touch = No quedan setos. Toca uno para quitarlo.
no-room-for-hedge = Ahí hay una pared. Planta entre dos celdas abiertas.
release-dogs =
    { $count ->
        [one] Soltar al perro
       *[other] Soltar a los perros
    }
dogs-running =
    { $count ->
        [one] ¡Ahí viene el perro!
       *[other] ¡Ahí vienen los perros!
    }
skip-run = Saltar
lift-all = Quitar todos los setos
try-again = Reintentar
next-board = Siguiente
copy-hedges-link = Copiar enlace
result-crown = ¡La corona, por { $score }! Nadie puede mejorarlo.
result-medal = ¡{ $medal }, por { $score }!
result-too-low = ¡No basta! Lograste { $score }.
result-after-best = Lograste { $score }. Ya se mostró la solución, así que no gana nada.
bronze-needs = El bronce pide { $score }.
silver-needs = La plata pide { $score }.
gold-needs = El oro pide { $score }.
crown-needs = La corona pide { $score }.
sharer-ahead = Hay que batir { $score }.
sharer-matched = Igualaste la marca de { $score }.
sharer-beaten = ¡Superaste { $score }!
show-hedges = Ver la solución
show-best-giving-up = ¿Te rindes? Cuando hayas visto los mejores setos, ningún resultado en este tablero dará medalla. Conservas la que tengas.
show-best-after-gold = Conservas tu oro. Cuando hayas visto los mejores setos, ya no contará ningún resultado en este tablero.
show-best-anyway = Mostrarla
keep-trying = Seguir intentando
best-shown = Estos setos son los mejores. Suelta al perro para ver por qué.
best-found-shown = Son los mejores setos que encontró la búsqueda. Puede haber mejores.
best-was-shown = Ya viste la solución, así que este tablero no da nada más.
hedges-secret = Una copia mostraría su solución. Gana antes la corona, o ríndete.
not-loaded-yet = Aún no está listo.
several-dogs-about = Decide el primer perro que llega al gato: retrásalos a todos.
opponent-astar-about = El perro A* siempre toma el camino más rápido. Alárgalo.
opponent-bfs-about = El perro BFS da los menos pasos, aunque haya barro. Entre caminos iguales, elige el más limpio.
opponent-dfs-about = El perro DFS va a la primera celda nueva en su orden, y retrocede si no hay ninguna.
opponent-greedy-about = El perro voraz va a la celda nueva más cercana en línea recta, y retrocede si no hay ninguna.
opponent-race-about = Haz que DFS (discos) explore menos celdas que A* (anillos). A* tiene suerte en cada empate.
hedges-controls =
    Clic o toque entre dos celdas | Plantar o quitar un seto
    Flechas; mando: cruceta | Mover un cursor, que muestra cuánto suma cada seto a su alrededor
    Espacio y luego una flecha; mando: X | Plantar o quitar en ese lado
    Intro; mando: A | Soltar al perro
    Z, Retroceso; mando: B | Deshacer
    R; mando: Select | Quitar todos los setos
    H; mando: Y | Ver la solución
    Esc; mando: Start | Pausa
    La puntuación | Los turnos hasta que el primer perro llega al gato. Entrar en el barro cuesta tantos como su número
    A* | Toma el camino más rápido
    BFS | Da los menos pasos y, entre caminos iguales, elige el más limpio
    DFS | Va a la primera celda nueva en el orden mostrado, y retrocede si no hay ninguna
    Voraz | Lo mismo, pero va a la celda nueva más cercana en línea recta
    Una línea doble | El perro da ese paso más de una vez
    Huesos | Cada perro los recoge antes, por orden

## For a screen reader

canvas-hedges = Jardín
canvas-hedges-keys = Las flechas mueven un cursor. Espacio y luego una flecha planta o quita un seto. Intro suelta al perro. F2 dice dónde está todo.
garden-size = El jardín es de { $size }.
thing-cat = gato
thing-is-at = En { $cell }: { $thing }.
hedge-between = entre { $one } y { $other }
hedge-planted = Plantado { $hedge }.
hedge-lifted = Quitado { $hedge }.
hedges-standing = Setos: { $hedges }.
hedges-standing-none = No hay ningún seto.
dog-way = Camino del perro { $name }: { $moves }.
dog-goes-on = { $name } sigue: { $moves }.
dog-searches-here = { $name } explora aquí.
side-would-add = Un seto { $direction }: { $adds }.
side-would-seal = Un seto { $direction } cerraría el camino.
side-has-hedge = Plantado { $direction }, vale { $adds }.

## Making a board in Edit

make-hedges = Hacer un tablero de Setos
make-hedges-about = El perro entra por el inicio, y el gato duerme en la meta. Los perros que pongas también corren.
unmake-hedges = Laberinto normal
play-hedges = Jugar y compartir
opponent = Perro
opponent-astar = A*
opponent-bfs = BFS
opponent-dfs = DFS
opponent-greedy = Voraz
opponent-race = DFS contra A*
hedges-order = Orden
hedges-to-plant = Setos
tool-bone = Hueso { $number }
tool-bone-hint = Haz clic en una celda para poner el hueso o quitarlo.
misplaced-bone-number = Un tablero tiene un hueso de cada número.
hedges-range = Los setos pueden llevarlo de { $from } a { $to }, y está demostrado.
hedges-range-known = Los setos pueden llevarlo de { $from } a { $to }, lo mejor conocido.
hedges-no-use = Aquí ningún seto puede ganar medalla. Un tablero necesita más de un camino hasta el gato.
hedges-no-use-known = No se encontraron setos que ganen medalla aquí.
open-loops = Abrir algunas paredes
hedges-pieces-unused = Ovillos, hielo, llaves, puertas, niebla y seguidores de pared no cuentan, y una carrera no admite más perros.
unfit-too-large = Un tablero de Setos tiene como máximo { $most } celdas, y este laberinto tiene más.
unfit-no-way = Cada perro necesita un camino hasta cada hueso y hasta el gato.
unfit-order-on-rings = En anillos, DFS y el voraz no tienen un orden de direcciones que mostrar. Usa A* o BFS.

## The boards

level-first-hedge = Un seto
level-first-hedge-about = Haz clic en el anillo para plantar un seto. Luego suelta al perro.
    .touch = Toca el anillo para plantar un seto. Luego suelta al perro.
level-weak-spot = El punto débil
level-weak-spot-about = El perro A* toma el camino más rápido. ¿Qué seto lo alarga más?
level-fence = La valla
level-fence-about = Aquí un seto solo no suma nada. Dos pueden cerrar un hueco.
level-false-friend = Falso amigo
level-false-friend-about = El seto que más suma al principio no es el que necesitas.
level-zigzag = Zigzag
level-zigzag-about = Imagina primero el camino más largo. Luego cierra cada atajo.
level-mud-bath = Baño de barro
level-mud-bath-about = El perro BFS da los menos pasos, aunque sea por el barro, donde un paso cuesta 3 turnos.
level-wallow = Revolcón
level-wallow-about = Entre caminos con los mismos pasos, BFS elige el más limpio. Déjale solo los embarrados.
level-clean-paws = Patas limpias
level-clean-paws-about = A* cuenta el barro, y lo rodea si así llega antes.
level-pocket = El bolsillo
level-pocket-about = El perro voraz va a la celda nueva más cercana al gato. Haz que no tenga salida.
level-deep-pocket = Bolsillo hondo
level-deep-pocket-about = El voraz nunca cruza su rastro, y debe desandar cada callejón.
level-digger = El excavador
level-digger-about = El perro DFS va a la primera celda nueva en el orden de arriba. Nunca mira al gato.
level-grand-tour = La gran vuelta
level-grand-tour-about = Un orden nuevo. Manda a DFS por todo el jardín, y de vuelta.
level-fetch = Busca
level-fetch-about = El perro recoge primero el hueso. Un buen seto le estorba dos veces.
level-two-bones = Dos huesos
level-two-bones-about = El hueso 1, luego el 2, luego el gato. BFS sigue sin fijarse en el barro.
level-molehill = La topera
level-molehill-about = Un portal es un paso, y ningún seto lo detiene.
level-wrong-hole = El agujero equivocado
level-wrong-hole-about = Para el voraz, el otro extremo de un portal es un vecino más.
level-beehive = La colmena
level-beehive-about = Cerrar seis salidas por celda pide más setos.
level-sticky-honey = Miel pegajosa
level-sticky-honey-about = BFS en hexágonos. Un atajo con barro te conviene más que un rodeo limpio.
level-odd-couple = La extraña pareja
level-odd-couple-about = Dos perros. Decide el primero que llega al gato: retrasa a los dos.
level-pack = La jauría
level-pack-about = Un seto que retrasa a BFS puede enseñarle el camino a DFS.
level-upset = La sorpresa
level-upset-about = Haz que DFS (discos) explore menos celdas que A* (anillos). A* tiene suerte en cada empate.
level-underdog = El tapado
level-underdog-about = A* explora más cuanto peor es su estimación. Engáñalo, y guía a DFS.
level-three-bones = Tres huesos
level-three-bones-about = El voraz va a por cada hueso por orden, y en cada uno olvida su rastro.
level-prize-garden = El jardín premiado
level-prize-garden-about = Cinco setos contra A*, con barro, un hueso y un portal.
