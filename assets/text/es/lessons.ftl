# Machine-written translation of ../en.

lesson-one-route = Laberinto perfecto, ruta única
lesson-one-route-text = Este laberinto tiene 40 celdas y 39 pasajes: los justos para unirlas todas, sin que sobre ninguno para un ciclo. Un laberinto así se llama perfecto. Una segunda ruta entre dos celdas cerraría un ciclo con la primera, así que no puede existir.
lesson-one-route-task = Ve a la estrella con las flechas.
    .touch = Desliza el dedo para ir a la estrella.
lesson-one-route-moral = Aquí cada giro equivocado acaba en un callejón sin salida, y solo queda volver. DFS, BFS y A* buscan de formas muy distintas, pero los tres terminan con la ruta que encontraste. En un laberinto perfecto solo puede variar el esfuerzo.

lesson-stack = La pila de DFS es su ruta
lesson-stack-text = La búsqueda en profundidad prueba derecha, izquierda, abajo y arriba, y apila la primera celda sin visitar. Si no hay vecinas sin visitar, desapila, es decir, retrocede. La línea naranja es la pila.
lesson-stack-task = Haz clic en la próxima celda que tomará DFS, hasta acertar ocho.
lesson-stack-moral = La pila siempre va sin cortes del inicio a la celda actual, porque los callejones sin salida se desapilan. Por eso, cuando DFS pisa la meta no le queda nada que calcular: la pila es la ruta.

lesson-four-orders = Cuatro búsquedas, un algoritmo
lesson-four-orders-text = Las cuatro hacen lo mismo: toman una celda abierta y abren sus vecinas. Solo difieren en cuál va primero. BFS toma la más antigua; Dijkstra, la de menor costo acumulado (g); la voraz, la de menor estimación de lo que falta (h); y A*, la de menor g + h.
lesson-four-orders-task = Pulsa «Ejecutar» y observa las cuatro hasta el final.
lesson-four-orders-moral = Un bucle, cuatro órdenes. BFS y la voraz no tienen en cuenta el lodo y se meten en él. Dijkstra y A* hallan el rodeo más barato, y A*, gracias a su estimación, lo logra con menos celdas.

lesson-detour = El rodeo de DFS
lesson-detour-text = Este laberinto tiene ciclos, así que hay más de una ruta. DFS toma la primera vecina sin visitar sin preguntarse dónde está la meta, y nunca vuelve para mejorar una decisión.
lesson-detour-task = Pulsa «Ejecutar» y, al final, «Ver ruta óptima».
lesson-detour-moral = La meta estaba unos pocos movimientos por debajo del inicio, pero derecha va antes que abajo. DFS garantiza una ruta, pero no su longitud. BFS mira todas las celdas cercanas antes que cualquier lejana, así que la primera ruta que encuentra es de longitud mínima.

lesson-luck = Cuando DFS gana por suerte
lesson-luck-text = Aquí la ruta coincide en cada cruce con el orden de direcciones de DFS, mientras que los pasajes laterales que apuntan a la meta tientan a A*. Pulsa «Ejecutar» y verás ganar a DFS.
lesson-luck-task = Luego invierte el inicio y la meta, y observa otra vez.
lesson-luck-moral = El mismo laberinto y la misma ruta, y ahora gana A*. DFS no sabía nada en ninguno de los dos casos; tuvo suerte una vez. Un solo laberinto demuestra poco: para eso está la pantalla Datos.

lesson-mud = BFS en el lodo
lesson-mud-text = Entrar en el lodo cuesta 5, y en el suelo normal, 1. BFS cuenta movimientos, así que le dan igual. Dijkstra suma los costos y siempre toma la celda abierta de menor costo.
lesson-mud-task = Pulsa «Primera diferencia» para ver dónde se separan, y luego «Ejecutar».
lesson-mud-moral = Donde se separan, BFS entra en el lodo, mientras que Dijkstra deja esa celda en espera hasta acabar con todas las más baratas. BFS termina con el mínimo de movimientos y Dijkstra, con el mínimo costo. Son preguntas distintas.

lesson-trap = La búsqueda voraz, atrapada
lesson-trap-text = La búsqueda voraz toma la celda abierta que parece más cercana a la meta y olvida cuánto ha recorrido. A* cuenta ambas cosas. El pasaje de enfrente parece perfecto.
lesson-trap-task = Pulsa «Ejecutar» y, al final, «Ver ruta óptima».
lesson-trap-moral = Una vez dentro, cada nueva celda seguía pareciendo más cercana que el rodeo, así que la voraz siguió serpenteando por la trampa. A* también entró, pero al crecer su costo volvió a la celda que había dejado abierta.

lesson-overestimate = Una estimación demasiado alta
lesson-overestimate-text = A* solo garantiza la ruta más barata si h nunca sobrestima lo que falta. A la derecha, h se multiplica por 3. Cada celda muestra f en el centro, g a la izquierda y h a la derecha.
lesson-overestimate-task = Pulsa «Ejecutar» y, al final, «Ver ruta óptima».
lesson-overestimate-moral = Con h triplicada, alejarse un paso de la meta parecía tan caro que el mejor camino se quedó en la lista abierta hasta que fue tarde. Expandió menos celdas y lo pagó con una ruta más cara. Los juegos suelen aceptar ese trato a propósito.

lesson-island = Cuando seguir la pared falla
lesson-island-text = Con una mano en la pared pasas por todo lo que esa pared toca. Pero esta meta está en una isla, sin unión con la pared exterior. Pulsa «Ejecutar» para ver cómo el seguidor de pared da la vuelta y se rinde.
lesson-island-task = Luego haz clic en una celda junto a la pared exterior para llevar allí la meta.
lesson-island-moral = Un seguidor de pared no recuerda nada, así que solo puede recorrer la pared en la que empezó. Trémaux marca sus pasajes con tiza y llega a cualquier meta alcanzable.

lesson-ties = Cómo se deshacen los empates
lesson-ties-text = En este campo abierto toda celda de un camino directo tiene f = 12, así que casi cada elección es un empate. Ambos paneles son un A* correcto. Uno toma la más antigua de las celdas empatadas, y el otro, la más reciente.
lesson-ties-task = Pulsa «Ejecutar» y observa ambos hasta el final.
lesson-ties-moral = Ambas rutas cuestan 12, pero una búsqueda expandió las 48 celdas y la otra solo las 13 de su ruta. Un desempate no cambia el costo, solo el trabajo y qué ruta se halla. Por eso dos programas correctos rara vez listan las mismas celdas.

lesson-deepening = Profundización iterativa
lesson-deepening-text = IDS es una búsqueda en profundidad que no puede pasar de un límite. Cuando una pasada falla, sube el límite en uno y empieza de cero. Su pasada y su límite aparecen sobre su panel.
lesson-deepening-task = Pulsa «Ejecutar» y compara su pila con la cola de BFS.
lesson-deepening-moral = Ambos hallaron los menos movimientos. BFS tuvo un anillo entero de celdas esperando a la vez, mientras que la pila de IDS nunca tuvo más de una ruta. IDS lo pagó en pasos, al repetir todas las pasadas anteriores. IDA* hace lo mismo con un límite de g + h.

lesson-graph = Un laberinto es un grafo
lesson-graph-text = Una búsqueda nunca ve paredes. Solo pregunta adónde puede ir desde aquí, y a qué coste. Llama nodo a cada celda y arista a cada pasillo, y el laberinto es un grafo.
lesson-graph-task = Ejecútalo una vez. Luego muestra el laberinto como grafo y mira hasta el final.
lesson-graph-moral = Las búsquedas dieron los mismos pasos en el mismo orden. Todo lo que sabes de laberintos vale también para mapas, rompecabezas y cualquier otro grafo.

lesson-admissible = Admisible
lesson-admissible-text = Una heurística es admisible si nunca supera el coste real de lo que falta. Aquí un valor de h lo supera, y su nodo parece tan malo que A* nunca va allí. UCS, que no tiene h, sí va.
lesson-admissible-task = Ejecútalo. Luego haz clic en la h roja, bájala hasta que sea admisible y mira hasta el final.
lesson-admissible-moral = Ahora ningún nodo de la ruta más barata parece peor de lo que ella es, y A* no puede pasarla por alto. Una estimación baja solo cuesta trabajo; una alta puede costar la mejor ruta.

lesson-consistent = Consistente, y reabrir
lesson-consistent-text = Esta h es admisible, pero baja 6 en un paso que cuesta 1: no es consistente. Por eso C se expande antes de conocer su camino más barato. El segundo A* reabre C; el primero nunca lo hace.
lesson-consistent-task = Ejecútalo. Luego cambia h hasta que también sea consistente, y mira hasta el final.
lesson-consistent-moral = Con una h consistente, f nunca baja a lo largo de una ruta: cada nodo se expande primero por su camino más barato y no hay que reabrir nada. Con una h solo admisible, A* debe reabrir.

lesson-states = Un estado es más que un lugar
lesson-states-text = La ruta debe recoger todos los ovillos. Estar en una celda con tres ovillos pendientes no es lo mismo que estar allí con uno. Un estado es una celda y los ovillos que faltan, y cada celda muestra cuántos de sus estados se expandieron.
lesson-states-task = Pulsa Ejecutar y mira hasta el final.
lesson-states-moral = UCS expandió las mismas celdas una y otra vez, una por cada conjunto de ovillos pendientes. Cada ovillo más puede duplicar los estados, y entonces una buena heurística importa mucho más que en un laberinto.

## The screen, and writing a lesson

lessons = Lecciones
hide-text = Ocultar el texto
show-text = Mostrar el texto
lesson-done = ✓ Completada
lesson-ran-out = La búsqueda terminó sin aciertos suficientes. Pulsa «Otra vez».
next-lesson = Siguiente lección
hint-goal = Clic: meta · Rueda: zoom
    .touch = Toque: meta · Pellizco: zoom
hint-zoom = Rueda: zoom
    .touch = Pellizco: zoom
status-lesson-done = Lección completada: { $title }.
notice-lesson-locked = Esta lección depende de su laberinto, así que no se puede cambiar.
notice-lesson-predicts = En esta lección la búsqueda solo avanza cuando haces clic en una celda.
write-lesson-title = Crear una lección
write-lesson-about = Lleva el laberinto en pantalla ({ $size }), { $solvers } y las casillas de «Mostrar». Tu texto se conserva al cerrar.
use-opened-lesson = Reemplazar con el texto de esta lección
lesson-field-text = Texto
lesson-field-task = Tarea
lesson-field-conclusion = Al terminar la tarea (opcional)
lesson-text-is-full = Caben hasta { $most } caracteres.
lesson-lacks-letters = Las fuentes del juego no tienen el carácter { $code }. Se conserva, pero se dibuja como un recuadro.
lesson-right-to-left = Estos campos muestran en mal orden las palabras de derecha a izquierda, y colocan mal el cursor. Escribe ese texto en otro lugar y pégalo. «Probarla» muestra lo que verán los estudiantes.
lesson-untitled = Una lección
lesson-of-teacher = La lección de tu docente
try-lesson = Probarla
copy-lesson-link = Copiar su enlace
save-lesson-file = Guardar su archivo
task-checking = Comprobando que la tarea se puede hacer…
task-reads = Los estudiantes leen: { $instruction }
task-predictions = Cuántas
task-watch = Observar hasta el final
task-watch-instruction = Pulsa «Ejecutar» y observa hasta el final.
task-watch-unfair = Uno de los algoritmos no funciona en este laberinto.
task-predict = Predecir la siguiente celda
task-predict-instruction = Elige la celda que { $solver } toma a continuación, hasta acertar { $count }.
task-predict-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una primera búsqueda con más pasos que predicciones.
task-find-difference = Hallar la primera diferencia
task-find-difference-instruction = Detente en el primer paso en que las búsquedas difieren.
task-find-difference-unfair = Esta tarea necesita dos algoritmos que funcionen aquí y tomen celdas distintas.
task-show-best = Ver una ruta óptima
task-show-best-instruction = Pulsa «Ejecutar» y, al final, «Ver ruta óptima».
task-show-best-unfair = Esta tarea necesita algoritmos que funcionen aquí, y que uno no halle la ruta óptima.
task-walk = Caminar hasta la meta
task-walk-instruction = Camina hasta la estrella con las flechas.
    .touch = Desliza para caminar hasta la estrella.
task-walk-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una ruta que recorrer.
task-swap-ends = Invertir inicio y meta
task-swap-ends-instruction = Observa, invierte el inicio y la meta, y observa otra vez.
task-swap-ends-unfair = Esta tarea necesita dos algoritmos, y que el segundo dé menos pasos solo tras invertir los extremos.
task-move-goal = Mover la meta
task-move-goal-instruction = Elige una celda para mover la meta adonde { $solver } la encuentre, y observa hasta el final.
task-move-goal-unfair = Esta tarea necesita que el primer algoritmo pueda salir del inicio y no halle la meta donde está ahora.
task-show-graph = Mostrar el laberinto como grafo
task-show-graph-instruction = Pulsa Mostrar como grafo, luego Ejecutar, y mira hasta el final.
task-show-graph-unfair = Esta tarea necesita algoritmos que funcionen aquí, y un laberinto de hasta 100 celdas libres.
task-make-admissible = Hacer h admisible
task-make-admissible-instruction = Cambia h hasta que sea admisible, y mira hasta el final.
task-make-admissible-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una h que aún no sea admisible.
task-make-consistent = Hacer h consistente
task-make-consistent-instruction = Cambia h hasta que sea admisible y consistente, y mira hasta el final.
task-make-consistent-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una h que aún no sea consistente.
