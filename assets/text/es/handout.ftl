### The pages of a handout

handout = Búsqueda a mano
handout-task = Traza a mano: { $search }
handout-key = Solución: { $search }
handout-tuned = { $name } ({ $tuning })
handout-weight = h multiplicada por { $weight }
handout-ties-newest = en empate, la más reciente
handout-ties-oldest = en empate, la más antigua
handout-number = Ejercicio { $number } · { $heading }
handout-ties-alphabetical = orden alfabético
handout-revisit-cheaper = con reapertura
handout-revisit-always = búsqueda en árbol
handout-solver-astar = A*
handout-solver-bfs = Búsqueda en anchura
handout-solver-dfs = Búsqueda en profundidad
handout-solver-dijkstra = Algoritmo de Dijkstra
handout-solver-greedy = Búsqueda voraz
handout-solver-ida-star = IDA*
handout-solver-ids = Búsqueda con profundización iterativa
handout-solver-ucs = Búsqueda de costo uniforme

## The rules of the maze

handout-between-sentences = {" "}
handout-ends = Empieza en el círculo y llega a una estrella. Entrar en una celda cuesta 1, salvo que indique otro costo.
handout-diagonal = Un movimiento diagonal cuesta eso por √2, cerca de 1,41.
handout-diagonal-no-corners = Necesita libres los dos caminos que rodean la esquina.
handout-diagonal-one-corner = Necesita libre uno de los caminos que rodean la esquina.
handout-diagonal-squeeze = Necesita libre uno de los caminos que rodean la esquina, o pasa entre dos bloques.
handout-order = Prueba las vecinas en este orden: { $order }.
handout-right = derecha
handout-left = izquierda
handout-down = abajo
handout-up = arriba
handout-down-right = abajo a la derecha
handout-up-left = arriba a la izquierda
handout-down-left = abajo a la izquierda
handout-up-right = arriba a la derecha
handout-order-hex = derecha, izquierda, abajo a la derecha, arriba a la izquierda, abajo a la izquierda, arriba a la derecha
handout-order-triangle = derecha, izquierda y luego abajo o arriba
handout-order-polar = sentido horario, sentido antihorario, hacia fuera, hacia dentro y luego la segunda celda hacia fuera; desde el centro, el anillo 1 en el orden de sus nombres
handout-tunnel = Un túnel bajo un puente es un movimiento hasta la celda del otro lado, y cuesta 1 más.
handout-portal = Una flecha es un portal a la celda que nombra: un movimiento más.
handout-tunnel-order = Prueba después los túneles, en el orden derecha, izquierda, abajo, arriba.
handout-portal-order = Prueba el portal al final.
handout-order-alphabetical = Prueba las vecinas en orden alfabético.
handout-long-alphabet = Los nombres de dos letras van después de la Z.
handout-weighted = El dibujo muestra h ya multiplicada.

## The rules of a graph

handout-from-to = Busca desde { $start } hasta { $goals }.
handout-from-to-any = Busca desde { $start } hasta una cualquiera de estas metas: { $goals }.
handout-edge-costs = El número de una arista es su costo.
handout-one-way = Una flecha solo se puede seguir en su sentido.
handout-parallel = Entre varias aristas de un nodo a otro, usa solo la más barata.
handout-order-listed = Prueba los vecinos en orden alfabético, salvo en estos casos.
handout-order-from = Desde { $node }: { $order }.

## The rules of the search

handout-depth-first = Cada paso entra en la primera vecina en la que aún no se ha entrado, y la apila. Si no hay ninguna, desapila hasta que la haya. g es el número de movimientos en la pila. Para al entrar en una meta.
handout-rank-moves = g (el número de movimientos)
handout-rank-cost = g (el costo acumulado)
handout-rank-guess = f = h
handout-rank-sum = f = g + h
handout-passes = Busca en profundidad, con una cota para { $rank }. La primera cota es el valor del inicio. Cada paso entra en una vecina que no supere la cota, salvo que esta pasada ya la haya alcanzado con una g igual o menor. Cuando la pila quede vacía, sube la cota al menor valor que admita una celda nueva y empieza otra vez. Para al entrar en una meta.
handout-best-first = Cada paso toma la celda abierta con menor { $rank } y abre sus vecinas que nunca se han tomado.
handout-tie-first = En un empate, toma la que se abrió primero.
handout-tie-last = En un empate, toma la que se abrió última.
handout-opened-again = Una celda abierta que obtiene una g menor cuenta como abierta de nuevo.
handout-opened-once = Una celda abierta conserva su primera g y su lugar.
handout-stop = Para cuando se toma una meta, no cuando se abre.
handout-stop-early = Para cuando se abre una meta.
handout-depth-first-tree = Cada paso entra en la siguiente vecina sin probar de la cima de la pila, aunque ya se haya entrado en ella, y la apila. Si no hay ninguna, desapila hasta que la haya. g es el número de movimientos en la pila. Para al entrar en una meta.
handout-passes-tree = Busca en profundidad, con una cota para { $rank }. La primera cota es el valor del inicio. Cada paso entra en una vecina que no supere la cota, aunque ya se haya entrado en ella. Cuando la pila quede vacía, sube la cota al menor valor que la superó y empieza otra vez. Para al entrar en una meta.
handout-best-first-tree = Cada paso toma la entrada con menor { $rank } y abre todas sus vecinas, aunque ya estén abiertas o tomadas. Por eso una celda puede estar varias veces en la lista.
handout-tie-alphabetical = En un empate, toma la que va primero en el alfabeto.
handout-tie-same-name = De dos entradas de una celda, toma la más reciente.
handout-reopened = Una celda que obtiene una g menor se abre de nuevo, aunque ya se haya tomado.

## The question about h

handout-h-question = ¿Es h admisible? ¿Es consistente? Si no, indica una celda o un movimiento que lo demuestre.
handout-admissible = h es admisible: nunca supera el costo real.
handout-not-admissible = h no es admisible. Supera el costo real en: { $faults }.
handout-consistent = h es consistente: nunca baja más de lo que cuesta un movimiento.
handout-not-consistent = h no es consistente. Baja más de lo que cuesta el movimiento en: { $faults }.

## The table and the key

handout-step = Paso
handout-bound = Cota
handout-cell = Celda
handout-list-by-f = Lista abierta tras el paso, empezando por la siguiente, con cada f
handout-list-by-g = Lista abierta tras el paso, empezando por la siguiente, con cada g
handout-stack = Pila tras el paso, desde el fondo
handout-empty = vacía
handout-route = Ruta: { $cells }. Movimientos: { $moves }. Costo: { $cost }.
handout-no-route = No hay ruta.

## Only in HTML

handout-typing = Escribe en los campos. Para conservar tus respuestas, imprime esta página en papel o en PDF: al cerrarla se pierden. Cada tabla tiene más filas de las necesarias.
handout-picture = El laberinto. La tabla «El laberinto en palabras» lo describe.
handout-picture-route = La ruta está marcada en el dibujo.
handout-about-table = La tabla siguiente contiene lo que muestra el dibujo. Da los movimientos en el orden en que hay que probarlos, con el costo total de cada uno.
handout-in-words = El laberinto en palabras. Inicio: { $start }. Metas: { $goals }.
handout-neighbours = Vecinas en orden, con el costo del movimiento
handout-start = { $name } (inicio)
handout-goal = { $name } (meta)
handout-start-and-goal = { $name } (inicio y meta)
handout-move = { $name } (costo { $cost })
handout-no-moves = no hay
handout-your-steps = Tus pasos: { $search }
handout-right-steps = Los pasos correctos: { $search }
handout-field = Paso { $step }: { $column }

## The same on a graph

handout-ties-newest-on-graph = en empate, el más reciente
handout-ties-oldest-on-graph = en empate, el más antiguo
handout-ties-alphabetical-on-graph = orden alfabético
handout-order-alphabetical-on-graph = Prueba los vecinos en orden alfabético.
handout-depth-first-on-graph = Cada paso entra en el primer vecino en el que aún no se ha entrado, y lo apila. Si no hay ninguno, desapila hasta que lo haya. g es el número de movimientos en la pila. Para al entrar en una meta.
handout-depth-first-tree-on-graph = Cada paso entra en el siguiente vecino sin probar de la cima de la pila, aunque ya se haya entrado en él, y lo apila. Si no hay ninguno, desapila hasta que lo haya. g es el número de movimientos en la pila. Para al entrar en una meta.
handout-passes-on-graph = Busca en profundidad, con una cota para { $rank }. La primera cota es el valor del inicio. Cada paso entra en un vecino que no supere la cota, salvo que esta pasada ya lo haya alcanzado con una g igual o menor. Cuando la pila quede vacía, sube la cota al menor valor que admita un nodo nuevo y empieza otra vez. Para al entrar en una meta.
handout-passes-tree-on-graph = Busca en profundidad, con una cota para { $rank }. La primera cota es el valor del inicio. Cada paso entra en un vecino que no supere la cota, aunque ya se haya entrado en él. Cuando la pila quede vacía, sube la cota al menor valor que la superó y empieza otra vez. Para al entrar en una meta.
handout-best-first-on-graph = Cada paso toma el nodo abierto con menor { $rank } y abre sus vecinos que nunca se han tomado.
handout-best-first-tree-on-graph = Cada paso toma la entrada con menor { $rank } y abre todos sus vecinos, aunque ya estén abiertos o tomados. Por eso un nodo puede estar varias veces en la lista.
handout-tie-first-on-graph = En un empate, toma el que se abrió primero.
handout-tie-last-on-graph = En un empate, toma el que se abrió último.
handout-tie-alphabetical-on-graph = En un empate, toma el que va primero en el alfabeto.
handout-tie-same-name-on-graph = De dos entradas de un nodo, toma la más reciente.
handout-opened-again-on-graph = Un nodo abierto que obtiene una g menor cuenta como abierto de nuevo.
handout-opened-once-on-graph = Un nodo abierto conserva su primera g y su lugar.
handout-reopened-on-graph = Un nodo que obtiene una g menor se abre de nuevo, aunque ya se haya tomado.
handout-h-question-on-graph = ¿Es h admisible? ¿Es consistente? Si no, indica un nodo o un movimiento que lo demuestre.
handout-cell-on-graph = Nodo
handout-list-by-f-on-graph = Lista abierta tras el paso, empezando por el siguiente, con cada f
handout-list-by-g-on-graph = Lista abierta tras el paso, empezando por el siguiente, con cada g
handout-picture-on-graph = El grafo. La tabla «El grafo en palabras» lo describe.
handout-in-words-on-graph = El grafo en palabras. Inicio: { $start }. Metas: { $goals }.
handout-neighbours-on-graph = Vecinos en orden, con el costo del movimiento
