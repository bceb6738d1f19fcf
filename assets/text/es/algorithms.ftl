# Machine-written translation of ../en.

generator-walk-jump = Caminar y saltar
generator-walk-jump-about = Camina al azar y, si se atasca, salta a cualquier celda que aún pueda crecer.
generator-walk-jump-code =
    begin        | ir a la primera celda
    carve branch | mientras haya celdas sin visitar
    carve branch |   si no hay vecinas sin visitar
    branch       |     saltar a una celda visitada
    branch       |     que aún tenga alguna
    carve branch |   abrir paso a una al azar
generator-backtracker = Vuelta atrás
generator-backtracker-about = Camina al azar y, si se atasca, retrocede por su propio rastro.
generator-backtracker-code =
    begin        | poner la primera celda en el rastro
    carve branch | mientras el rastro no esté vacío
    carve branch |   si no hay vecinas sin visitar
    branch       |     retroceder por el rastro
    carve branch |   si no, abrir paso a una al azar
    carve branch |     y añadirla al rastro
generator-hunt-kill = Cazar y matar
generator-hunt-kill-about = Camina al azar y, si se atasca, busca fila por fila una celda sin visitar.
generator-hunt-kill-code =
    begin        | ir a la primera celda
    carve branch | mientras haya celdas sin visitar
    carve branch |   si hay vecinas sin visitar
    carve        |     abrir paso a una al azar
    branch       |   si no, buscar la primera celda
    branch       |     sin visitar y unirla al laberinto
generator-prim = Prim
generator-prim-about = Crece hacia fuera uniendo al laberinto una celda de la frontera al azar.
generator-prim-code =
    begin | empezar con una celda al azar
    carve | mientras haya frontera
    carve |   tomar de ella una celda al azar
    carve |   unirla a una vecina al azar
    carve |     que esté en el laberinto
    carve |   añadir sus otras vecinas
generator-kruskal = Kruskal
generator-kruskal-about = Derriba, en orden aleatorio, las paredes que separan dos conjuntos distintos.
generator-kruskal-code =
    begin | dar a cada celda su propio conjunto
    carve | para cada pared, en orden aleatorio
    carve |   si separa dos conjuntos distintos
    carve |     derribarla
    carve |     unir los conjuntos
generator-wilson = Wilson
generator-wilson-about = Añade caminatas aleatorias con los ciclos borrados, así que todos los laberintos son igual de probables.
generator-wilson-code =
    begin        | poner una celda en el laberinto
    wander carve | para cada celda fuera del laberinto
    wander       |   hasta tocar el laberinto
    wander       |     ir a una vecina al azar
    wander       |     borrar todo ciclo que se cierre
    carve        |   excavar lo que quede del camino
generator-aldous-broder = Aldous-Broder
generator-aldous-broder-about = Deambula hasta pasar por todas partes, así que todos los laberintos son igual de probables.
generator-aldous-broder-code =
    begin        | ir a la primera celda
    wander carve | mientras haya celdas sin visitar
    wander carve |   ir a una vecina al azar
    wander carve |   si estaba sin visitar
    carve        |     derribar la pared recién cruzada
generator-binary-tree = Árbol binario
generator-binary-tree-about = Cada celda derriba su pared superior o izquierda, lo que deja un fuerte sesgo diagonal.
generator-binary-tree-code =
    begin carve | para cada celda salvo la primera
    carve       |   lanzar una moneda
    carve       |   abrir hacia arriba o a la izquierda
generator-sidewinder = Sidewinder
generator-sidewinder-about = Excava cada fila en tramos y une cada tramo a la fila de arriba.
generator-sidewinder-code =
    begin carve branch | para cada celda, fila por fila
    carve branch       |   lanzar una moneda
    carve              |   cara: alargar el tramo a la derecha
    branch             |   cruz: cerrarlo y abrir hacia arriba
    branch             |     desde una de sus celdas, al azar
generator-eller = Eller
generator-eller-about = Trabaja fila por fila y solo recuerda qué celdas de la fila están conectadas.
generator-eller-code =
    begin carve branch | para cada fila
    carve              |   unir algunas vecinas que estén
    carve              |     en conjuntos distintos
    carve              |     (en la última fila, todas)
    branch             |   abrir hacia abajo cada conjunto
    branch             |     al menos una vez
generator-division = División
generator-division-about = Empieza sin paredes y divide cada sala con una pared que tiene una puerta.
generator-division-code =
    begin | toda la malla es una sala
    build | mientras se pueda dividir una sala
    build |   elegir una línea y una puerta
    build |   levantar la pared, salvo la puerta
    -     |   las dos mitades son ahora salas
generator-growing-tree = Árbol creciente
generator-growing-tree-about = Crece desde la celda activa más reciente o, de vez en cuando, desde una al azar.
generator-growing-tree-code =
    begin        | activar la primera celda
    carve branch | mientras haya celdas activas
    branch       |   a veces tomar una al azar,
    carve        |   si no, la más reciente
    carve branch |   abrir paso a una vecina sin visitar
    -            |   o, si no hay, retirar la celda
generator-tile-prim = Prim en casillas
generator-tile-prim-about = Excava entre bloques sin abrir nunca uno que cierre un ciclo.
generator-tile-prim-code =
    begin  | hacer candidata a 1,1
    carve  | mientras haya candidatas
    carve  |   tomar una al azar
    carve  |   si tiene una vecina libre o ninguna
    carve  |     abrirla y añadir sus vecinas
    branch | abrir un hueco a izquierda y derecha
generator-obstacles = Obstáculos
generator-obstacles-about = Esparce bloques por un campo abierto; la meta puede quedar encerrada.
generator-obstacles-code =
    begin | elegir una meta al azar
    build | para cada una de las demás casillas
    build |   sortear entre las que quedan
    build |   si sale, convertirla en bloque
generator-caves = Cuevas
generator-caves-about = Suaviza ruido aleatorio hasta formar una sola cueva conexa.
generator-caves-code =
    begin carve | abrir más o menos media malla
    branch      | varias veces, para cada casilla
    branch      |   imitar a la mayoría que la rodea
    build       | conservar una sola cueva conexa
    build       | ajustarla a cerca de media malla
generator-empty = Vacío
generator-empty-about = Sin paredes, para dibujar o para ver un algoritmo en campo abierto.
generator-empty-code = begin | dejar libres todas las celdas

generator-braid = Trenzado
generator-braid-code =
    carve | hasta quitar suficientes callejones
    carve |   tomar un callejón al azar
    carve |   derribar una de sus paredes
generator-loops = Ciclos
generator-loops-code =
    carve | para cada pared interior
    carve |   sortear entre las que quedan
    carve |   si sale, derribarla
generator-blocks = Bloqueos
generator-blocks-code =
    build | para cada pasaje
    build |   sortear entre los que quedan
    build |   si sale, cerrarlo
generator-mud = Lodo
generator-mud-code =
    build | hasta que haya suficiente lodo
    build |   ampliar el charco en una celda,
    build |   o empezar otro
generator-weave = Puentes
generator-weave-code =
    begin | busca lugares para los cruces
    carve | para la proporción pedida
    carve |   pon un pasillo sobre un túnel

generator-portals = Portales
generator-portals-code =
    build | para cada par
    build |   unir dos celdas al azar
    build |   que no se toquen

solver-dfs = DFS
solver-dfs-long = búsqueda en profundidad
solver-dfs-about = Avanza por la primera vecina sin visitar y retrocede si se atasca; le sirve cualquier ruta.
solver-dfs-code =
    begin     | apilar el inicio
    step      | mientras la pila no esté vacía
    step      |   celda = tope de la pila
    step      |   si hay vecinas sin visitar
    deeper    |     apilar la primera
    goal      |     si es la meta: fin
    back fail |   si no, desapilar y retroceder
    .nodes =
        begin     | apilar el inicio
        step      | mientras la pila no esté vacía
        step      |   nodo = tope de la pila
        step      |   si hay vecinos sin visitar
        deeper    |     apilar el primero
        goal      |     si es la meta: fin
        back fail |   si no, desapilar y retroceder
solver-astar = A*
solver-astar-long = costo más estimación
solver-astar-about = Toma la celda con menor suma de costo acumulado y estimación del resto; halla la ruta más barata.
solver-astar-code =
    begin  | abrir el inicio
    step   | mientras haya celdas abiertas
    step   |   celda = la abierta con menor g + h
    goal   |   si celda es la meta: fin
    expand |   para cada vecina
    expand |     si el camino es nuevo o más barato
    open   |       fijar su padre y abrirla
    fail   | no hay ruta
    .nodes =
        begin  | abrir el inicio
        step   | mientras haya nodos abiertos
        step   |   nodo = el abierto con menor g + h
        goal   |   si nodo es la meta: fin
        expand |   para cada vecino
        expand |     si el camino es nuevo o más barato
        open   |       fijar su padre y abrirlo
        fail   | no hay ruta
solver-bfs = BFS
solver-bfs-long = búsqueda en anchura
solver-bfs-about = Se extiende en anillos, empezando por la celda más antigua; halla la ruta con menos movimientos.
solver-bfs-code =
    begin  | encolar el inicio
    step   | mientras la cola no esté vacía
    step   |   celda = { $next } de la cola
    goal   |   si celda es la meta: fin
    expand |   para cada vecina
    expand |     si está sin visitar
    open   |       fijar su padre y encolarla
    fail   | no hay ruta
    .nodes =
        begin  | encolar el inicio
        step   | mientras la cola no esté vacía
        step   |   nodo = { $next } de la cola
        goal   |   si nodo es la meta: fin
        expand |   para cada vecino
        expand |     si está sin visitar
        open   |       fijar su padre y encolarlo
        fail   | no hay ruta
solver-bfs-early-code =
    begin  | encolar el inicio
    step   | mientras la cola no esté vacía
    step   |   celda = { $next } de la cola
    expand |   para cada vecina
    expand |     si está sin visitar
    open   |       fijar su padre y encolarla
    goal   |       si es la meta: fin
    fail   | no hay ruta
    .nodes =
        begin  | encolar el inicio
        step   | mientras la cola no esté vacía
        step   |   nodo = { $next } de la cola
        expand |   para cada vecino
        expand |     si está sin visitar
        open   |       fijar su padre y encolarlo
        goal   |       si es la meta: fin
        fail   | no hay ruta
bfs-takes-oldest = la más antigua
    .nodes = el más antiguo
bfs-takes-alphabetical = el primer nombre del nivel
bfs-takes-newest = la última de menor g
    .nodes = el último de menor g
solver-dijkstra = Dijkstra
solver-dijkstra-long = primero la más barata
solver-dijkstra-about = Toma la celda a la que costó menos llegar; halla la ruta más barata.
solver-dijkstra-code =
    begin  | abrir el inicio
    step   | mientras haya celdas abiertas
    step   |   celda = la abierta con menor g
    goal   |   si celda es la meta: fin
    expand |   para cada vecina
    expand |     si el camino es nuevo o más barato
    open   |       fijar su padre y abrirla
    fail   | no hay ruta
    .nodes =
        begin  | abrir el inicio
        step   | mientras haya nodos abiertos
        step   |   nodo = el abierto con menor g
        goal   |   si nodo es la meta: fin
        expand |   para cada vecino
        expand |     si el camino es nuevo o más barato
        open   |       fijar su padre y abrirlo
        fail   | no hay ruta
solver-ucs = UCS
solver-ucs-long = búsqueda de costo uniforme
solver-ucs-about = Dijkstra con otro nombre: toma la celda a la que costó menos llegar; halla la ruta más barata.
solver-ucs-code = { solver-dijkstra-code }
    .nodes = { solver-dijkstra-code.nodes }
solver-ids = IDS
solver-ids-long = profundización iterativa
solver-ids-about = Busca en profundidad una y otra vez, cada vez un movimiento más hondo; halla los menos movimientos.
solver-ids-code =
    begin      | límite = 0
    pass       | pasada: apilar el inicio
    step       |   mientras la pila no esté vacía
    step       |     si hay un camino nuevo o mejor
    step       |     con profundidad ≤ límite
    deeper     |       apilar su celda
    goal       |       si es la meta: fin
    back       |     si no, desapilar
    raise fail |   límite + 1, si alguna lo pasó
    .nodes =
        begin      | límite = 0
        pass       | pasada: apilar el inicio
        step       |   mientras la pila no esté vacía
        step       |     si hay un camino nuevo o mejor
        step       |     con profundidad ≤ límite
        deeper     |       apilar su nodo
        goal       |       si es la meta: fin
        back       |     si no, desapilar
        raise fail |   límite + 1, si alguno lo pasó
solver-ida-star = IDA*
solver-ida-star-long = A* con profundización iterativa
solver-ida-star-about = Busca en profundidad una y otra vez, con un límite creciente de g + h; halla la ruta más barata.
solver-ida-star-code =
    begin      | límite = h del inicio
    pass       | pasada: apilar el inicio
    step       |   mientras la pila no esté vacía
    step       |     si hay un camino nuevo o mejor
    step       |     con g + h ≤ límite
    deeper     |       apilar su celda
    goal       |       si es la meta: fin
    back       |     si no, desapilar
    raise fail |   límite = menor f que lo pasó
    .nodes =
        begin      | límite = h del inicio
        pass       | pasada: apilar el inicio
        step       |   mientras la pila no esté vacía
        step       |     si hay un camino nuevo o mejor
        step       |     con g + h ≤ límite
        deeper     |       apilar su nodo
        goal       |       si es la meta: fin
        back       |     si no, desapilar
        raise fail |   límite = menor f que lo pasó
solver-greedy = Voraz
solver-greedy-long = la que parece más cerca
solver-greedy-about = Toma la celda que parece más cercana a la meta; es rápido, pero le sirve cualquier ruta.
solver-greedy-code =
    begin  | abrir el inicio
    step   | mientras haya celdas abiertas
    step   |   celda = la abierta con menor h
    goal   |   si celda es la meta: fin
    expand |   para cada vecina
    expand |     si está sin visitar
    open   |       fijar su padre y abrirla
    fail   | no hay ruta
    .nodes =
        begin  | abrir el inicio
        step   | mientras haya nodos abiertos
        step   |   nodo = el abierto con menor h
        goal   |   si nodo es la meta: fin
        expand |   para cada vecino
        expand |     si está sin visitar
        open   |       fijar su padre y abrirlo
        fail   | no hay ruta
solver-bi-bfs = BFS bidireccional
solver-bi-bfs-long = anillos desde ambos lados
solver-bi-bfs-about = Extiende anillos desde el inicio y la meta hasta que se encuentran; halla la ruta con menos movimientos.
solver-bi-bfs-code =
    begin  | encolar el inicio; encolar la meta
    step   | alternar entre los dos lados
    step   |   celda = { $next } de su cola
    expand |   para cada vecina
    expand |     anotar si los lados se tocan
    open   |     si está sin visitar, encolarla
    goal   |   si no cabe mejor contacto: fin
    fail   | no hay ruta
solver-bi-astar = A* bidireccional
solver-bi-astar-long = A* desde ambos lados
solver-bi-astar-about = Ejecuta A* desde ambos extremos hasta que no puede haber un encuentro mejor; halla la ruta más barata.
solver-bi-astar-code =
    begin  | abrir el inicio; abrir la meta
    step   | alternar entre los dos lados
    step   |   celda = la abierta con menor g + h
    expand |   para cada vecina
    expand |     anotar si los lados se tocan
    open   |     si es nueva o más barata, abrirla
    goal   |   si no cabe mejor contacto: fin
    fail   | no hay ruta
solver-jps = JPS
solver-jps-long = búsqueda por puntos de salto
solver-jps-about = Un A* que salta en línea recta por un mapa de casillas; halla la ruta más barata.
solver-jps-code =
    begin  | abrir el inicio
    step   | mientras haya celdas abiertas
    step   |   celda = la abierta con menor g + h
    goal   |   si celda es la meta: fin
    expand |   para cada dirección útil
    expand |     saltar a un giro forzado o la meta
    open   |     si es nueva o más barata, abrirla
    fail   | no hay ruta
solver-tremaux = Trémaux
solver-tremaux-long = caminar con tiza
solver-tremaux-about = Marca su camino con tiza y no recorre ningún pasaje más de dos veces; le sirve cualquier ruta.
solver-tremaux-code =
    begin        | situarse en el inicio
    step         | hasta llegar a la meta
    deeper again |   tomar un pasaje sin marca; marcarlo
    again        |     en una celda ya vista, volver
    back         |   si no hay, salir por donde se entró
    goal         | la ruta: los pasajes con una marca
    fail         | de vuelta en el inicio: no hay ruta
solver-dead-end = Rellenar callejones
solver-dead-end-long = desde arriba
solver-dead-end-about = Rellena todos los callejones sin salida y luego recorre lo que queda; le sirve cualquier ruta.
solver-dead-end-code =
    fill  | para cada callejón sin salida
    fill  |   rellenarlo hasta su cruce
    begin | encolar el inicio
    step  | mientras la cola no esté vacía
    step  |   celda = la más antigua de la cola
    goal  |   si celda es la meta: fin
    open  |   encolar vecinas nuevas sin rellenar
    fail  | no hay ruta
solver-wall-follower = Seguidor de pared
solver-wall-follower-long = mano izquierda en la pared
solver-wall-follower-about = Mantiene la mano izquierda en la pared; se rinde si eso lo hace andar en círculos.
solver-wall-follower-code =
    begin | ir a la derecha hasta una pared
    step  | con la mano izquierda en ella
    step  |   girar a la izquierda; si no, recto;
    step  |   si no, a la derecha; si no, volver
    goal  |   si es la meta: fin
    fail  |   si vuelve al primer punto: rendirse

heuristic-auto = Automática
heuristic-auto-long = distancia sin paredes
heuristic-auto-about = La estimación más ajustada que nunca sobrestima en este laberinto, contando los portales.
heuristic-manhattan = Manhattan
heuristic-manhattan-long = distancia Manhattan
heuristic-manhattan-about = Columnas más filas. Sobrestima si hay diagonales.
heuristic-euclidean = Euclidiana
heuristic-euclidean-long = distancia en línea recta
heuristic-euclidean-about = La línea recta. Es segura sin portales, pero una estimación débil en una malla.
heuristic-octile = Octil
heuristic-octile-long = distancia octil
heuristic-octile-about = Movimientos diagonales mientras ayuden, y luego rectos.
heuristic-chebyshev = Chebyshev
heuristic-chebyshev-long = distancia de Chebyshev
heuristic-chebyshev-about = El máximo entre columnas y filas.
heuristic-zero = Cero
heuristic-zero-long = sin estimación
heuristic-zero-about = Ninguna estimación, lo que convierte A* en Dijkstra.
