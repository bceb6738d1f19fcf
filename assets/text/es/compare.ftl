### Compare, Predict and a student's answer

hint-predict = Clic: tu predicción · Rueda: zoom
    .touch = Toque: tu predicción · Pellizco: zoom
predict = Predecir
predict-about = La búsqueda espera y tú haces clic en la próxima celda que tomará el primer panel.
first-difference = Primera diferencia
no-difference = Hacen falta dos algoritmos que difieran en algún paso.
try-loops = Probar con ciclos
show-best = Ver ruta óptima
hide-best = Ocultar ruta óptima
verdict-searching = { $solvers } { $count ->
    [one] está buscando, una celda por paso.
   *[other] están buscando, una celda por paso cada uno.
} P pausa, Intro termina.
    .touch = Buscando, una celda por paso: { $solvers }.
    .nodes = { $solvers } { $count ->
    [one] está buscando, un nodo por paso.
   *[other] están buscando, un nodo por paso cada uno.
} P pausa, Intro termina.
    .nodes-touch = Buscando, un nodo por paso: { $solvers }.
    .states = { $solvers } { $count ->
    [one] está buscando, un estado por paso.
   *[other] están buscando, un estado por paso cada uno.
} P pausa, Intro termina.
    .states-touch = Buscando, un estado por paso: { $solvers }.
verdict-still-searching = { $solvers } { $count ->
    [one] sigue
   *[other] siguen
} buscando.
verdict-paused = En pausa. P continúa; la coma retrocede un paso y el punto avanza uno.
    .touch = En pausa.
verdict-judging = Calculando el resultado…
verdict-first-difference = El paso { $step } es la primera diferencia: { $choices }.
verdict-takes = { $solver } toma { $cell }
verdict-arrived = { $solver } llegó a la meta tras { cells }, por una ruta de { moves }.
    .nodes = { $solver } llegó a la meta tras { cells.nodes }, por una ruta de { moves }.
    .states = { $solver } llegó a la meta tras { cells.states }, por una ruta de { moves }.
verdict-arrived-walking = { $solver } llegó a la meta tras { steps }, por una ruta de { moves }.
verdict-your-run = Hiciste { moves } y visitaste { cells }.
verdict-same-work = { $solvers } { $count ->
    [one] expandió { cells }.
   *[other] expandieron { cells } cada uno.
}
    .nodes = { $solvers } { $count ->
    [one] expandió { cells.nodes }.
   *[other] expandieron { cells.nodes } cada uno.
}
    .states = { $solvers } { $count ->
    [one] expandió { cells.states }.
   *[other] expandieron { cells.states } cada uno.
}
verdict-less-work = { $count ->
    [2] Menos celdas expandidas
   *[other] Mínimo de celdas expandidas
}: { $solvers }, con { $cells }, frente a { $others }.
    .nodes = { $count ->
    [2] Menos nodos expandidos
   *[other] Mínimo de nodos expandidos
}: { $solvers }, con { $cells }, frente a { $others }.
    .states = { $count ->
    [2] Menos estados expandidos
   *[other] Mínimo de estados expandidos
}: { $solvers }, con { $cells }, frente a { $others }.
verdict-same-steps = { $solvers } { $count ->
    [one] dio { steps }.
   *[other] dieron { steps } cada uno.
}
verdict-fewer-steps = { $count ->
    [2] Menos pasos
   *[other] Mínimo de pasos
}: { $solvers }, con { $steps }, frente a { $others }.
verdict-figure = { $cells } de { $solver }
verdict-lucky = Fue suerte: con otros inicios y metas, { $solver } gana más a menudo.
verdict-no-usual-winner = Eso prueba poco: con otros inicios y metas no hay un ganador claro.
verdict-one-route = { $count ->
    [1] Su ruta de { moves } es la única, porque este laberinto no tiene ciclos.
    [2] Ambos encontraron la misma ruta de { moves }: un laberinto perfecto solo tiene una.
   *[other] Todos encontraron la misma ruta de { moves }: un laberinto perfecto solo tiene una.
}
verdict-shortest = { $count ->
    [0] La ruta más corta es de { moves }.
    [one] { $solvers } encontró una ruta de longitud mínima: { moves }.
   *[other] { $solvers } encontraron una ruta de longitud mínima: { moves }.
}
verdict-cheapest = { $count ->
    [0] El costo mínimo es { $cost }.
   *[other] Costo mínimo: { $solvers }, con { $cost }.
}
verdict-fewest = { $count ->
    [0] El mínimo de movimientos es { $moves }.
   *[other] Mínimo de movimientos: { $solvers }, con { $moves }.
}
verdict-longer = La ruta de { $solver } tiene { moves } de más (+{ $percent }%): { $reason }.
verdict-more-expensive = La ruta de { $solver } cuesta { $excess } más que la más barata (+{ $percent }%): { $reason }.
reason-no-promise = no garantiza la óptima
reason-counts-moves = cuenta movimientos, no costo
reason-overestimates = su heurística sobrestima: calcula { $guess } en { $cell }, donde el resto cuesta { $rest }
    .nodes = su heurística sobrestima: calcula { $guess } en { $cell }, donde el resto cuesta { $rest }
reason-inconsistent = su heurística no es admisible, o no es consistente
luck = ¿Es suerte? Quién trabajó menos en otros { $count } inicios y metas:
luck-cut-short = ¿Es suerte? Quién trabajó menos en solo otros { $count } inicios y metas (con más sería lento):
luck-working = ¿Es suerte? Probando otros inicios y metas…
luck-no-pairs = ¿Es suerte? Ningún otro par de inicio y meta probado tiene ruta.
luck-tie = empate
luck-part = { $solver } ganó { $count }
luck-won = { $solver } trabajó menos en { $count } de { $pairs }, y halló una ruta óptima en { $best }.
luck-tied = En { $count } de { $pairs } no hubo un único ganador.
luck-typical = Haz clic para ver un caso típico, de { $start } a { $goal }. Sus pasos: { $figures }.
notice-typical-win = El inicio y la meta muestran ahora una victoria típica de { $solver }.
notice-typical-tie = El inicio y la meta muestran ahora un empate típico.
try = Prueba
experiment-loops = Ciclos
experiment-loops-watch = Con ciclos hay muchas rutas. Mira cómo DFS da rodeos y se queda con la primera que halla, mientras A* halla una de las más cortas.
experiment-open-field = Campo abierto
experiment-open-field-watch = Mira cómo A* va recto, pues aquí su estimación de la distancia es exacta. BFS no estima nada y se extiende en todas direcciones.
experiment-mud = Lodo
experiment-mud-watch = Fíjate en el costo. BFS solo cuenta movimientos, así que cruza el lodo y lo paga. Dijkstra cuenta el costo y lo rodea.
experiment-trap = Una trampa
experiment-trap-watch = Mira cómo el voraz sigue lo que parece más cerca de la meta y toma el camino sinuoso. A* cuenta también lo recorrido y halla el corto.
experiment-no-route = Sin ruta
experiment-no-route-watch = No hay paso hasta el pez. Mira cómo ambos expanden todas las celdas que alcanzan: ninguna estimación ayuda a probar que no hay ruta.
experiment-changed = Has cambiado este experimento.
experiment-leave = Volver a mi laberinto
experiment-leave-short = Mi laberinto
experiment-next = Sigue: { $name }
quiz-ask = Haz clic en la próxima celda que tomará { $solver }.
    .nodes = Haz clic en el próximo nodo que tomará { $solver }.
quiz-ask-from-goal = Haz clic en la próxima celda que tomará { $solver }, del lado de la meta.
quiz-over = La búsqueda terminó.
quiz-score = Aciertos: { $right } de { $asked }.
quiz-right = ¡Correcto!
quiz-tied = ¡Correcto! Estaba empatada con { $next }, que ganó el desempate.
quiz-not-least = No: { $guess } tiene { $guess_numbers }, pero { $next } tiene { $next_numbers }, y la menor va primero.
quiz-not-open = No: { $guess } no estaba abierta.
quiz-already-expanded = No: { $guess } ya estaba expandida.
quiz-next-least = { $next } estaba abierta, con el menor valor: { $next_numbers }.
quiz-next-oldest = { $next } era la más antigua de la cola.
quiz-not-oldest = No: { $guess } estaba en la cola, pero { $next } entró antes, y la más antigua va primero.
quiz-other-side = No: { $guess } estaba abierta en el otro lado, al que no le tocaba. Este lado tomó { $next }.
quiz-not-scored = Ya habías visto este paso, así que no puntúa.
quiz-dfs-order = No, era { $next } y no { $guess }: DFS prueba { $order }, y desde { $from } el primer camino sin visitar iba { $direction }.
quiz-dfs-backed-up = No, era { $next } y no { $guess }: DFS retrocedió hasta { $from }, la celda más cercana de su pila con una vecina sin visitar, y siguió { $direction }.
quiz-rule = No, era { $next }. { $rule }
dfs-order-hex = DFS toma la primera celda sin visitar en el orden derecha, izquierda, abajo-derecha, arriba-izquierda, abajo-izquierda y arriba-derecha, y retrocede si no hay ninguna.
dfs-order-triangle = DFS toma la primera celda sin visitar en el orden derecha, izquierda, abajo y arriba, y retrocede si no hay ninguna.
dfs-order-polar = DFS toma la primera celda sin visitar en el orden horario, antihorario, hacia fuera, hacia dentro y segunda hacia fuera, y retrocede si no hay ninguna.
direction-0 = a la derecha
direction-1 = a la izquierda
direction-2 = hacia abajo
direction-3 = hacia arriba
direction-4 = hacia abajo a la derecha
direction-5 = hacia arriba a la izquierda
direction-6 = hacia abajo a la izquierda
direction-7 = hacia arriba a la derecha
direction-portal = por el portal
direction-tunnel = por debajo del puente
quiz-tie-newest = No: { $guess } empataba con { $next }, que se abrió después, y la más reciente va primero.
quiz-tie-oldest = No: { $guess } empataba con { $next }, que se abrió antes, y la más antigua va primero.
quiz-tie-alphabetical = No: { $guess } empataba con { $next }, que va antes en orden alfabético.
answer-heading = Respuesta del estudiante
answer-judging = Corrigiendo la respuesta…
answer-is-right = La respuesta es correcta como { $algorithm }: cada paso es válido, sea cual sea su desempate, y también el resultado.
answer-is-wrong = La respuesta es incorrecta como { $algorithm }.
answer-guessed = No dice qué búsqueda es, así que se supuso la que mejor encaja.
answer-stack-guessed = La pila y la g mostradas se deducen del orden, y pueden diferir de las del programa.
answer-on-this-maze = No dice de qué laberinto es, así que se supuso que de este. Si es de otro, ábrelo.
answer-for-other-maze = La respuesta es de otro laberinto. Ábrelo para corregirla.
check-as = Como
remove-answer = Cerrar la respuesta
go-to-fault = Ir al paso { $step }
program-heading = Programa del estudiante
program-running = El programa del estudiante se está ejecutando…
program-failed = El programa del estudiante falló: { $cause }
run-again = Ejecutarlo de nuevo
