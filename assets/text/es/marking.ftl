# The verdict on a student's search.

marking-right = Correcto: cada paso es válido, y también la ruta.
marking-right-no-route = Correcto: se tomaron todas las celdas alcanzables, y no hay ruta.
marking-repeat = El paso { $step } toma { $cell } por segunda vez, y se pasa por alto.
marking-repeats = { $count } pasos repiten una celda, y se pasan por alto. El primero es el paso { $step }, en { $cell }.
marking-too-many-repeats = { $count } pasos repiten una celda, y eso supera el número de celdas distintas, { $cells }. El primero es el paso { $step }, en { $cell }. Esta búsqueda debe recordar las celdas que ya tomó, y saltarlas.

## The order

marking-not-a-cell = Paso { $step }: tomaste { $cell }, que es un muro o está fuera del laberinto.
marking-not-start = Paso 1: tomaste { $cell }, pero una búsqueda empieza en el inicio, { $other }.
marking-not-open = Paso { $step }: tomaste { $cell }, que no estaba abierta: ninguna celda ya tomada lleva a ella.
marking-after-goal = Paso { $step }: tomaste { $cell } después de la meta { $other }, donde la búsqueda termina.
marking-not-least = Paso { $step }: tomaste { $cell } con { $letter } = { $rank } mientras { $other } estaba abierta con { $letter } = { $least }.
marking-not-nearest = Paso { $step }: tomaste { $cell } a profundidad { $rank } mientras { $other } estaba abierta a profundidad { $least }.
marking-not-deepest = Paso { $step }: tomaste { $cell } mientras { $other } estaba abierta junto a la celda del paso { $later }. La búsqueda en profundidad sigue desde la última celda que tiene una vecina sin tomar.
marking-not-newest = Paso { $step }: tomaste { $cell }, abierta en el paso { $earlier }, mientras { $other }, abierta en el paso { $later }, estaba encima en la pila.
marking-empty-order = El orden está vacío. Debe listar las celdas según se toman, desde el inicio, { $other }.
marking-stopped = Paraste tras el paso { $step } sin llegar a una meta, mientras { $other } seguía abierta.
marking-stopped-at-sight = Paraste tras el paso { $step } con la meta { $cell } abierta con { $letter } = { $rank }, mientras { $other } estaba abierta con { $letter } = { $least } y podía llevar a una ruta más barata.

## The path

marking-path-empty = La ruta está vacía, pero tu búsqueda llegó a una meta.
marking-path-without-route = No se puede llegar a ninguna meta, así que la ruta debe estar vacía.
marking-path-backwards = La ruta está al revés: debe empezar en el inicio, { $other }.
marking-path-start = La ruta empieza en { $cell }, y no en el inicio, { $other }.
marking-path-move = La ruta va de { $other } a { $cell }, que no es un movimiento válido.
marking-path-twice = La ruta pasa dos veces por { $cell }.
marking-path-untaken = La ruta pasa por { $cell }, que tu búsqueda nunca tomó.
marking-path-past-goal = La ruta sigue más allá de la meta { $cell }.
marking-path-end = La ruta termina en { $cell }, que no es una meta.
marking-path-long = La ruta tiene { $found } movimientos, y hay una de { $least }.
marking-path-expensive = La ruta cuesta { $found }, y hay una que cuesta { $least }.

## What the whole order fits

mistake-h-ignored = Error probable: se ignora h. Tu orden encaja con una búsqueda que toma la menor g.
mistake-g-ignored = Error probable: se ignora g. Tu orden encaja con una búsqueda que toma la menor h.
mistake-cost-ignored = Error probable: se ignora el costo. Tu orden encaja con una búsqueda en que cada movimiento cuesta 1.
mistake-queue-for-heap = Error probable: se ignoran el costo y h. Tu orden encaja con la búsqueda en anchura.
mistake-first-sight = Error probable: parar al ver la meta por primera vez. Comprueba la meta al tomar una celda, no al abrirla.
mistake-goal-listed-early = Error probable: parar al ver la meta y listarla como tomada. Puedes parar ahí, pero entonces deja la meta fuera del orden.
mistake-first-way-kept = Error probable: se ignoró un camino más barato a una celda abierta. Tu orden encaja con una búsqueda que conserva la primera g que halla.
mistake-stack-for-queue = Error probable: una pila en vez de una cola. Tu orden encaja con la búsqueda en profundidad.
mistake-queue-for-stack = Error probable: una cola en vez de una pila. Tu orden encaja con la búsqueda en anchura.
mistake-cost-counted = Error probable: se cuentan los costos. Tu orden encaja con una búsqueda que toma el menor costo, y no los menos movimientos.
mistake-h-added = Error probable: se suma h. Tu orden encaja con A*.
mistake-g-added = Error probable: se suma g. Tu orden encaja con A*.
mistake-cost-rounded = Error probable: se redondean los costos. Tu orden encaja con una búsqueda que convierte cada costo en un número entero.
mistake-h-weighted = Error probable: se pondera h. Tu orden encaja con una búsqueda en que h pesa más que g.
mistake-fits-another = También encaja con otro, y este laberinto no permite distinguirlos.
marking-h-and-diagonals = Este laberinto tiene movimientos diagonales, así que la distancia Manhattan es demasiado alta para h. Usa la h que da el problema.
marking-h-and-portals = Este laberinto tiene portales, así que una distancia sobre la cuadrícula puede ser demasiado alta para h. Usa la h que da el problema.

## Iterative deepening

marking-too-deep = Paso { $step }: tomaste { $cell } a profundidad { $rank }, pero el límite de la pasada { $pass } es como mucho { $bound }.
marking-over-bound = Paso { $step }: tomaste { $cell } con f = { $rank }, pero la cota de la pasada { $pass } es como mucho { $bound }.
marking-missed-depth = Paso { $step }: empezaste otra pasada, pero la pasada { $pass } nunca tomó { $other }, que está dentro de su límite, a profundidad { $rank }.
marking-missed-f = Paso { $step }: empezaste otra pasada, pero la pasada { $pass } nunca tomó { $other }, que está dentro de su cota, con f = { $rank }.
marking-off-the-way = Paso { $step }: tomaste { $cell }, pero nada en tu camino del inicio a { $top } lleva allí.
marking-pass-stopped = Paraste tras el paso { $step } sin llegar a una meta, aunque la pasada { $pass } no había tomado { $other }, que se puede alcanzar.
marking-goal-over-bound = Paraste tras el paso { $step } en la meta { $cell }, cuya f es al menos { $rank }, pero la cota de la pasada { $pass } es como mucho { $bound }.
mistake-no-bound = Error probable: no hay límite. Tu orden encaja con una sola búsqueda en profundidad.
mistake-no-passes-bfs = Error probable: no hay pasadas. Tu orden encaja con la búsqueda en anchura.
mistake-no-passes-astar = Error probable: no hay pasadas. Tu orden encaja con A*.
mistake-visited-shared = Error probable: un solo conjunto de visitados para toda la pasada, que descarta un camino mejor que llega después. Salta solo lo que está en el camino actual, o lo que esta pasada ya alcanzó por un camino igual o mejor.
mistake-visited-kept = Error probable: lo visitado se recuerda de una pasada a otra. Empieza cada pasada desde cero.
mistake-goal-before-bound = Error probable: se comprueba la meta antes que la cota. Comprueba primero la cota.
mistake-bound-raised = Error probable: la cota es demasiado alta, o se comprueba tarde. Súbela solo al menor valor que la superó, y compruébala antes de pedir los sucesores.
mistake-gave-up = Error probable: rendirse demasiado pronto. Solo no hay ruta cuando una pasada no descarta nada por superar su cota.
mistake-pass-not-deep = Error probable: una cola en vez de una pila. Cada pasada debe ir en profundidad, desde el inicio.

## A heuristic for collecting all the yarn

marking-no-collecting = Una búsqueda es una ruta a una sola meta, así que no puede recogerlas todas. Ese es el ejercicio de la heurística.
marking-too-many-states = Esto es demasiado grande para pedir cada h. Los límites son { $states } estados, { $moves } movimientos entre ellos y { $goals } metas. Cada meta menos reduce los estados casi a la mitad.
marking-cannot-collect = Desde { $cell } no se pueden recoger todos los ovillos de { $left }, así que no hay costo que estimar.
marking-h-right = Correcto: h es admisible y consistente. Estados que A* expande con ella: { $count }, frente a { $blind } con h = 0.
marking-h-strong = Correcto: h es admisible y consistente, y A* expande { $count } estados con ella. Este nivel permite { $most }, y h = 0 necesita { $blind }.
marking-h-weak = Tu h es admisible y consistente, pero A* expande { $count } estados con ella. Este nivel permite { $most }, y h = 0 necesita { $blind }. Una h más alta ahorra más.
marking-h-count = La lista h debe tener un número por estado, { $states } en total, pero tiene { $count }.
marking-h-no-number = En { $cell }, con ovillos pendientes en { $left }, h no es un número finito.
marking-h-negative = En { $cell }, con ovillos pendientes en { $left }, h = { $h }. No debe ser negativa.
marking-h-at-end = En { $cell }, sin ovillos pendientes, h = { $h }. Ahí debe ser 0.
marking-h-too-high = No es admisible: en { $cell }, con ovillos pendientes en { $left }, h = { $h }, pero recogerlos cuesta solo { $cost }.
marking-h-drops = No es consistente: en { $cell }, con ovillos pendientes en { $left }, h = { $h }, y tras ir a { $other } es { $after }. Baja { $drop }, pero el movimiento cuesta solo { $cost }.
mistake-distances-added = Error probable: se suman las distancias a todos los ovillos, aunque un recorrido puede pasar por varios.
mistake-yarn-counted = Error probable: se cuentan los ovillos, aunque aquí un movimiento puede costar menos de 1.
mistake-yarn-counted-twice = Error probable: el ovillo más cercano cuenta dos veces, por su distancia y en el número de ovillos.
mistake-across-grid = Error probable: una distancia sobre la cuadrícula, que una diagonal o un portal pueden acortar. Usa problem.distance.
mistake-tree-with-place = Error probable: el árbol de expansión incluye tu posición, así que un movimiento puede acortar varias ramas. Une solo los ovillos, y suma la distancia al más cercano.
marking-h-and-short-cuts = Este laberinto tiene diagonales o portales, así que una distancia sobre la cuadrícula puede ser demasiado alta.

## The same on a graph

marking-right-no-route-on-graph = Correcto: se tomaron todos los nodos alcanzables, y no hay ruta.
marking-repeats-on-graph = { $count } pasos repiten un nodo, y se pasan por alto. El primero es el paso { $step }, en { $cell }.
marking-too-many-repeats-on-graph = { $count } pasos repiten un nodo, y eso supera el número de nodos distintos, { $cells }. El primero es el paso { $step }, en { $cell }. Esta búsqueda debe recordar los nodos que ya tomó, y saltarlos.
marking-not-a-cell-on-graph = Paso { $step }: tomaste { $cell }, que no es un nodo del grafo.
marking-not-open-on-graph = Paso { $step }: tomaste { $cell }, que no estaba abierto: ningún nodo ya tomado lleva a él.
marking-not-least-on-graph = Paso { $step }: tomaste { $cell } con { $letter } = { $rank } mientras { $other } estaba abierto con { $letter } = { $least }.
marking-not-nearest-on-graph = Paso { $step }: tomaste { $cell } a profundidad { $rank } mientras { $other } estaba abierto a profundidad { $least }.
marking-not-deepest-on-graph = Paso { $step }: tomaste { $cell } mientras { $other } estaba abierto junto al nodo del paso { $later }. La búsqueda en profundidad sigue desde el último nodo que tiene un vecino sin tomar.
marking-not-newest-on-graph = Paso { $step }: tomaste { $cell }, abierto en el paso { $earlier }, mientras { $other }, abierto en el paso { $later }, estaba encima en la pila.
marking-empty-order-on-graph = El orden está vacío. Debe listar los nodos según se toman, desde el inicio, { $other }.
marking-stopped-on-graph = Paraste tras el paso { $step } sin llegar a una meta, mientras { $other } seguía abierto.
marking-stopped-at-sight-on-graph = Paraste tras el paso { $step } con la meta { $cell } abierta con { $letter } = { $rank }, mientras { $other } estaba abierto con { $letter } = { $least } y podía llevar a una ruta más barata.
mistake-first-sight-on-graph = Error probable: parar al ver la meta por primera vez. Comprueba la meta al tomar un nodo, no al abrirlo.
mistake-first-way-kept-on-graph = Error probable: se ignoró un camino más barato a un nodo abierto. Tu orden encaja con una búsqueda que conserva la primera g que halla.
mistake-fits-another-on-graph = También encaja con otro, y este grafo no permite distinguirlos.

## The names of the tests, which must be short

test-own = { $name }
test-start-is-goal = Inicio en meta
test-one-route = Una ruta
test-no-route = Sin ruta
test-first-sight = Primera vista
test-loops = Ciclos
test-mud = Barro
test-cheaper-way = Vía más barata
test-several-goals = Varias metas
test-all-together = Todo junto
test-weight = Peso de h
test-fractions = Decimales
test-one-ball = Un ovillo
test-two-balls = Dos ovillos
test-diagonals = Diagonales
test-nearest-first = El más cercano
test-portal = Portal
test-drop = Caída brusca
test-step-1 = Rápida
test-step-2 = Más rápida
test-step-3 = La más rápida
