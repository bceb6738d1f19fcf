### The pages of a handout

handout = Búsqueda a mano
handout-task = Traza a mano: { $search }
handout-key = Solución: { $search }
handout-tuned = { $name } ({ $tuning })
handout-weight = h multiplicada por { $weight }
handout-ties-newest = en empate, la más reciente
handout-ties-oldest = en empate, la más antigua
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
handout-tunnel = Un túnel bajo un puente es un movimiento hasta la celda del otro lado, y cuesta 1 más. Prueba después los túneles, en el orden derecha, izquierda, abajo, arriba.
handout-portal = Una flecha es un portal a la celda que nombra: un movimiento más, que se prueba al final.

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
