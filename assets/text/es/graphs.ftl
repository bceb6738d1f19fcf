### Graphs, your own heuristic, and visiting every goal

## Graphs

graph = Grafo
graphs = Grafos
size-nodes = { $nodes ->
    [one] 1 nodo
   *[other] { $nodes } nodos
}
example = Ejemplo
choose-example = Elige uno
example-romania = Rumanía
example-romania-about = El mapa de carreteras del libro de Russell y Norvig, con la distancia en línea recta como h.
example-bad-guess = Una mala estimación
example-bad-guess-about = Su h es admisible pero no consistente, así que A* debe reabrir un nodo.
example-overestimate = Una sobrestimación
example-overestimate-about = Un valor de h es demasiado alto, y A* no da con la ruta más barata.
new-graph = Nuevo grafo
new-graph-pending = Dibujando…
new-graph-about = Un pequeño ejercicio al azar en el que todos los algoritmos elegidos difieren.
random-graph = Grafo al azar
your-graph = Tu grafo
empty-graph = Grafo vacío
show-as-graph = Mostrar como grafo
show-as-graph-about = Cada celda pasa a ser un nodo, y cada pasillo una arista.
too-large-as-graph = Un laberinto de hasta { $most } celdas libres puede mostrarse como grafo.
name-as-graph = { $name } como grafo
graph-files = Abre, suelta o pega texto DOT, o un CSV con from, to y cost.
make-one-way = Hacerlas de un sentido
back-to-maze = Volver a un laberinto
back-to-graph = Volver al grafo
notice-needs-maze = Esta pantalla necesita un laberinto, así que el grafo queda aparte.
notice-solvers-alike = { $solvers } expanden los nodos en el mismo orden: ningún grafo los distingue.
notice-no-exercise = No se halló un grafo pequeño en el que todos difieran; en este algunos pueden coincidir.
edit-as-text = Editar como texto
too-large-as-text = Aquí se editan hasta { $most } nodos y aristas. Guarda un grafo mayor como DOT y ábrelo.
mistake-on-line = Línea { $line }: { $cause }.
no-room-for-labels = Amplía para leer los nombres y los números.
edges-are-cut = Solo se dibujan las primeras { $edges } aristas. Las búsquedas las usan todas.
tree-is-cut = El árbol de búsqueda muestra sus primeros { $most } estados.
count-order = orden
hint-graph = Clic en un coste o h: cambiarlo · Clic derecho: inicio
    .touch = Toca un coste o h: cambiarlo · Mantén: inicio
dfs-order-graph = DFS toma el primer vecino sin visitar, en el orden de las aristas, y retrocede si no hay ninguno.
dfs-order-alphabetical = DFS toma el primer vecino sin visitar en orden alfabético, y retrocede si no hay ninguno.
refusal-needs-maze = necesita un laberinto, y esto es un grafo
experiment-romania = Rumanía
experiment-romania-watch = El mapa del libro de texto. Mira cómo el voraz va derecho a Bucharest y paga más, mientras A* cuenta también el camino recorrido.

## Editing a graph

graph-tool-node = Nodo
graph-tool-node-hint = Haz clic en un hueco para añadir un nodo. Arrastra un nodo para moverlo, y haz clic en un nombre, coste o h para cambiarlo.
graph-tool-edge = Arista
graph-tool-edge-hint = Arrastra de un nodo a otro, o haz clic en ambos, para unirlos en los dos sentidos.
graph-tool-arrow = Flecha
graph-tool-arrow-hint = Arrastra de un nodo a otro, o haz clic en ambos, para unirlos en un sentido.
graph-tool-second = Ahora haz clic en el nodo donde termina la arista.
graph-tool-start = Inicio
graph-tool-start-hint = Haz clic en un nodo para empezar allí.
graph-tool-goal = Meta
graph-tool-goal-hint = Haz clic en un nodo para que sea una meta, o deje de serlo.
graph-tool-erase = Borrar
graph-tool-erase-hint = Haz clic en un nodo o una arista para quitarlos.
rearrange = Reordenar
node-name = Nombre
notice-last-goal = Un grafo necesita una meta. Marca antes otro nodo como meta.
notice-same-name = Ya hay otro nodo llamado { $name }.
notice-no-name = Un nodo necesita un nombre, así que conserva el suyo.
notice-no-number = Un coste o una h es un número desde 0, así que queda el último válido.

## Your own heuristic

h = h
own-heuristic = Tu propia heurística
heuristic-own = La tuya
heuristic-own-long = tu propia h
heuristic-own-about = La fórmula y los valores que diste, o la tabla de un grafo.
formula-about = dx y dy son las columnas y filas hasta la meta. Usa + - * / ^, min, max, abs y sqrt.
formula-when-collecting = Mide hasta la meta pendiente más cercana, y no se evalúa mientras haya que visitarlas todas.
formula-unknown-name = Aquí no se conoce { $name }.
formula-unexpected = No se espera { $sign } en el carácter { $place }.
formula-unfinished = La fórmula está incompleta.
click-sets-h = Un clic fija la h de una celda
hint-set-h = Clic: fijar h · Rueda: zoom
    .touch = Toque: fijar h · Pellizco: zoom
cells-with-own-h = { $count ->
    [one] 1 celda fijada
   *[other] { $count } celdas fijadas
}
clear-own-h = Olvidar mi h
click-h = Haz clic en un valor de h para cambiarlo.
    .touch = Toca un valor de h para cambiarlo.
table-of-h = Tabla de h
table-is-cut = Estos son los primeros { $most } nodos.
h-beside-true-cost = Mostrar también el coste real
show-true-costs = h y coste real
show-true-costs-about = En Comparar: cada h, y luego lo mínimo que cuesta de verdad llegar a una meta desde allí.
h-admissible = Admisible
h-is-not-admissible = no admisible
h-not-admissible = No admisible: { $count ->
    [one] 1 celda
   *[other] { $count } celdas
}. En { $place }, h vale { $h } y el coste real es { $cost }
    .nodes = No admisible: { $count ->
    [one] 1 nodo
   *[other] { $count } nodos
}. En { $place }, h vale { $h } y el coste real es { $cost }
h-consistent = Consistente
h-not-consistent = No consistente: { $count ->
    [one] 1 movimiento
   *[other] { $count } movimientos
}. De { $from } a { $to }, h baja { $fall } con un coste de { $cost }
h-falls = h baja { $fall } en un paso de coste { $cost }
h-unusable = En { $cell } la fórmula no da un número desde 0. Si es negativa o indefinida, cuenta como 0.
legend-too-high = h demasiado alta
legend-drop = h baja demasiado
refusal-own-h = también necesita estimar el camino de vuelta, y tu h no lo hace
reason-taken-too-soon = { $place } se expandió con g = { $g } antes de que { $by } ofreciera g = { $better }, porque h no es consistente de { $from } a { $to }
verdict-not-free = La ruta de { $solver } cuesta { $excess }, y la más barata nada: { $reason }.
experiment-challenge = El reto
experiment-challenge-watch = Escribe una h admisible en el panel lateral, para que A* expanda las menos celdas posibles. Fíjate en lo que cuestan las celdas.
challenge-score = Tu h es admisible, y A* expande { cells }.
challenge-not-admissible = A* expande { cells }, pero no cuenta: tu h es demasiado alta en las celdas marcadas.
challenge-worse-route = A* expande { cells }, pero no cuenta: tu h no es consistente, y no dio con la ruta más barata.
challenge-marks = Manhattan necesita { $automatic }, y ninguna h baja de { $fewest }.
challenge-best = Tu mejor marca: { $best }.

## Expanding a node again

revisit = Revisitar
solver-revisiting-cheaper = { $name } con reapertura
solver-revisiting-always = { $name } en árbol
revisit-never = Nunca
revisit-never-long = nunca reabre
revisit-never-about = Búsqueda en grafo: cada nodo se expande una vez.
revisit-cheaper = Si es más barato
revisit-cheaper-long = reabre si hay un camino más barato
revisit-cheaper-about = Un nodo expandido se reabre cuando aparece un camino más barato. Así a A* le basta una h admisible.
revisit-cheaper-code = open | (también si ya se expandió)
revisit-always = Siempre
revisit-always-long = no recuerda ningún nodo
revisit-always-about = Búsqueda en árbol: cada camino cuenta como nuevo, así que con ciclos puede no terminar.
revisit-always-code = open | (todo camino cuenta como nuevo)
refusal-revisits = aquí no puede usarse un algoritmo que reabre o busca en árbol
verdict-endless-tree = { $solver } se detuvo tras { steps }: con ciclos, el árbol de caminos no tiene fin.
facts-visits = { $count } expansiones aquí

## Visiting every goal

visit-every-goal = Visitar todas las metas
visit-every-goal-about = Una ruta por todas las metas, en cualquier orden. Un estado es entonces un lugar y las metas pendientes.
verdict-one-of-goals = Hay { $goals } metas, y una ruta termina en la primera que alcanza.
verdict-too-many-states = { $solver } se rindió tras { steps }: hay demasiados estados que guardar.
verdict-best-unknown = No se conoce la ruta más barata: hay demasiados estados.
collecting-code = goal | (la meta: nada por recoger)
legend-yarn = ovillo por recoger
facts-left = { $count ->
    [0] nada por recoger
   *[other] { $count } por recoger: { $goals }
}
list-left = (faltan { $count })
heuristic-tour = Árbol de expansión
heuristic-tour-long = árbol de expansión de las metas pendientes
heuristic-tour-about = El camino a las próximas metas, y el árbol más barato que une las demás, con distancias reales.
heuristic-farthest = Meta más lejana
heuristic-farthest-long = la meta pendiente más lejana
heuristic-farthest-about = El coste real hasta la meta pendiente más lejana.
refusal-cannot-collect = no puede visitar todas las metas
refusal-too-many-goals = una ruta puede visitar como mucho { $most } metas
refusal-too-large-to-collect = el laberinto es demasiado grande para medirlo desde cada meta
refusal-farthest = su heurística es para visitar todas las metas
experiment-yarn = Los ovillos
experiment-yarn-watch = Una ruta debe recoger todos los ovillos. Mira los tonos: ambos expanden una celda de nuevo por cada conjunto de ovillos pendientes, y A* muchas menos veces.
