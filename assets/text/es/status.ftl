# Machine-written translation of ../en.

status-reading = Leyendo el laberinto…
status-writing = Creando el archivo…
status-carving = Generando un laberinto de { $size } con la semilla { $seed }. Intro termina, P pausa.
    .touch = Generando un laberinto de { $size } con la semilla { $seed }.
status-then-swipe = Después, desliza el dedo para recorrerlo.
status-carving-paused = Generación en pausa. P continúa, el punto avanza un paso, Intro termina.
    .touch = Generación en pausa.
status-finishing = Terminando un laberinto de { $size } con la semilla { $seed }…
status-choosing = Eligiendo entre 25 laberintos de { $size }…
status-play = Ve a la estrella con las flechas o WASD, o guía al jugador con el puntero. Espacio muestra la solución.
    .touch = Ve a la estrella: desliza el dedo para correr hasta el próximo cruce, o arrastra al jugador.
status-walk = Ve a la meta con las flechas o WASD.
    .touch = Ve a la meta: desliza el dedo o arrastra al jugador.
status-fog = Encuentra la estrella. Solo ves a lo largo de los pasillos abiertos; H da una pista.
    .touch = Desliza el dedo para buscar la estrella. Solo ves a lo largo de los pasillos abiertos.
status-race = Llega a la estrella antes que el triángulo rojo. Arranca cuando tú lo hagas.
    .touch = Desliza el dedo y llega a la estrella antes que el triángulo rojo. Sale cuando sales tú.
status-race-lost = Tu rival llegó primero. Sigue caminando o pulsa la tecla Inicio para repetir la carrera.
    .touch = Tu rival llegó primero. Sigue caminando o toca «Reiniciar» para repetir la carrera.
status-paused = En pausa, con el reloj detenido. Muévete o pulsa P para seguir.
    .touch = En pausa, con el reloj detenido. Muévete para seguir.
status-leading = Guiando: mueve el puntero por un pasaje. Aléjalo bastante para soltar.
    .touch = Guiando: mueve el dedo por un pasillo.
status-on-portal = Estás en un portal. E te lleva al otro con la misma letra.
    .touch = Estás en un portal. «Usar portal» te lleva al otro con la misma letra.
status-cut-off = Desde aquí no se puede llegar a la meta. R crea otro laberinto.
    .touch = Desde aquí no se puede llegar a la meta. En el menú está «Nuevo laberinto».
status-walking = Recorriendo la ruta de { $solver }. Toma el control con cualquier tecla de dirección.
    .touch = Recorriendo la ruta de { $solver }. Desliza el dedo para tomar el control.
status-solving = { $solver } está buscando. Intro termina.
    .touch = { $solver } está buscando.
status-solved = { $solver } encontró una ruta de { moves } tras expandir { cells }.
status-solved-walking = { $solver } encontró una ruta de { moves } tras { steps } por { cells }.
status-no-route = No se puede llegar a la meta. El color muestra hasta dónde llegó { $solver }: { cells }.
status-fish-walled-in = El pez está encerrado y no se puede alcanzar. El color muestra hasta dónde llegó { $solver }: { cells }.
status-routing = Buscando la ruta…
status-route = Ruta de { $solver }: { moves }, costo { $cost }.
status-lesson-done = Lección completada: { $title }.
moves = { $moves ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
}
cells = { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}
steps = { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
times = { $count ->
    [one] vez
   *[other] veces
}

tool-wall-hint = Arrastra por las líneas de la malla para levantar paredes, o haz clic en una.
tool-solid-hint = Arrastra para pintar bloques.
tool-erase-hint = Arrastra sobre paredes, bloques, lodo y portales para quitarlos.
tool-cost-hint = Arrastra para pintar el costo de entrar en las celdas.
tool-portal-hint = Haz clic en dos celdas para unirlas, o en un portal para quitarlo.
tool-portal-second = Ahora haz clic en el otro extremo del portal.
tool-bridge-hint = Haz clic en una celda para convertirla en puente, y otra vez para girarlo. Borrar tapa su túnel.
tool-start-hint = Haz clic o arrastra para mover el inicio.
tool-goal-hint = Haz clic para añadir o quitar una meta, o arrástrala.

won-title = ¡Lo lograste!
won-title-guided = En la meta
won-title-cat = ¡El gato ya tiene su pez!
won-title-second = Segundo lugar
won = Llegaste a la meta en { $seconds } s y { moves }.
won-guided = La ruta del algoritmo fue de { moves }.
won-cat = El gato llegó al pez en { moves }.
won-shortest = No hay ruta más corta.
won-shortest-is = La ruta más corta es de { $moves }.
won-cost = Costó { $cost }; la más barata cuesta { $best }.
won-visited = Celdas visitadas: { $visited }. DFS expandió { $dfs } y A*, { $astar }.
race-won = Venciste a tu rival.
race-lost = Tu rival llegó primero, así que este intento no cuenta.
record = Tu récord: { $stars } de 3 estrellas, { $seconds } s.
record-new = ¡Nuevo récord, con { $stars } de 3 estrellas!
record-none-hint = Con una pista no hay estrellas ni récord.
record-none-solution = Si ves la solución no hay estrellas ni récord.
record-none-overlay = Con las flechas o el mapa de calor no hay estrellas ni récord.
record-none-seen-solved = Ya se te mostró el camino de este laberinto, así que no da estrellas ni récord.
record-none-seen-without-fog = Viste este laberinto sin niebla, así que no da estrellas ni récord.
record-none-moved = No hay récord si se movió el inicio o la meta.

verdict-searching = { $solvers } { $count ->
    [one] está buscando, una celda por paso.
   *[other] están buscando, una celda por paso cada uno.
} P pausa, Intro termina.
    .touch = Buscando, una celda por paso: { $solvers }.
verdict-still-searching = { $solvers } { $count ->
    [one] sigue
   *[other] siguen
} buscando.
verdict-paused = En pausa. P continúa; la coma retrocede un paso y el punto avanza uno.
    .touch = En pausa.
verdict-judging = Calculando el resultado…
verdict-arrived = { $solver } llegó a la meta tras { cells }, por una ruta de { moves }.
verdict-arrived-walking = { $solver } llegó a la meta tras { steps }, por una ruta de { moves }.
verdict-your-run = Hiciste { moves } y visitaste { cells }.
verdict-unreachable = No se puede llegar a la meta.
verdict-start-is-goal = El inicio es una meta, así que la ruta no tiene movimientos.
verdict-same-work = { $solvers } { $count ->
    [one] expandió { cells }.
   *[other] expandieron { cells } cada uno.
}
verdict-less-work = { $count ->
    [2] Menos celdas expandidas
   *[other] Mínimo de celdas expandidas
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
verdict-lucky = DFS tuvo suerte con su orden de direcciones, y no garantiza nada.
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
reason-inconsistent = su heurística no sobrestima en la mejor ruta, pero es inconsistente
verdict-cut-short = { $solver } se detuvo tras { $steps } pasos, porque el juego no reproduce más. Prueba un laberinto menor.
verdict-gave-up = { $solver } se rindió en el paso { $steps }: { $steps ->
    [1] no tenía adónde ir
   *[other] estaba dando vueltas en círculo
}.
verdict-refused = { $solver } no funciona aquí: { $reason }.
refusal-thin-walls = necesita un mapa de casillas, y este laberinto tiene paredes finas
refusal-not-square = necesita una malla de cuadrados
refusal-costs = necesita costos iguales, y este laberinto tiene lodo
refusal-portals = no puede usar portales
refusal-corners = no puede cortar esquinas

quiz-ask = Haz clic en la próxima celda que tomará { $solver }.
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

study-idle = Una sola búsqueda demuestra poco. «Iniciar estudio» prueba los algoritmos elegidos en { study-subject }.
study-subject = { $unit ->
    [pairs] { $count } pares de inicio y meta al azar en { $name }
   *[mazes] { $count } laberintos de { $name }
}
study-running = Resolviendo { study-subject }…
study-done = Estudio de { study-subject }.
study-winners = Gana el algoritmo que { $unit ->
    [steps] da menos pasos
   *[cells] expande menos celdas
}. { $wins }.
study-wins = { $solver } ganó { $count } { times }
study-tie = { $solvers } empataron con el mínimo de { $unit ->
    [steps] pasos
   *[cells] celdas
} { $count } { times }.
study-ties = Hubo empate { $count } { times }.
study-gave-up = { $solver } se rindió { $count } { times }.
study-refused = { $solver } no funcionó { $count } { times }: { $reason }.
study-no-route = No hubo ruta { $count } { times }.
study-skipped-ends = Omitidos porque el inicio o la meta fijos eran sólidos: { $count } más.
study-skipped-recipe = Omitidos porque la semilla no dio un laberinto con estos ajustes: { $count } más.
study-outdated = Los ajustes cambiaron desde entonces; «Iniciar estudio» usa los nuevos.

notice-problem = { $problem }
notice-solid-end = Esa celda es un bloque. Elige una libre.
notice-lesson-locked = Esta lección depende de su laberinto, así que no se puede cambiar.
notice-lesson-predicts = En esta lección la búsqueda solo avanza cuando haces clic en una celda.
notice-kept-is-gone = Ese laberinto ya no está en «Mis laberintos».
notice-too-small = Este generador necesita al menos { $least }×{ $least } celdas.
notice-no-room = Máximo de { $what ->
    [obstacles] obstáculos
    [blocks] bloqueos
   *[portals] pares de portales
} que caben en este laberinto: { $most }.
notice-needs-squares = { $name } necesita una malla de cuadrados completa, así que se usó otro generador.
notice-empty-mask = Con este tamaño la máscara no cubre ninguna celda, así que se quitó.
notice-portal-touches = Los dos extremos de un portal no deben tocarse.
notice-no-bridge-here = Un puente necesita una celda libre a cada lado, y no puede estar en la boca de otro túnel.
notice-cannot-weave = Los puentes necesitan cuadrados, y Vuelta atrás o Kruskal, así que este laberinto no tiene.
notice-no-difficulty = Ninguno de 25 laberintos con estos ajustes tiene ruta, así que no se pudo elegir por dificultad.
notice-opened = Se abrió { $name }, { $size }.
status-preview = Comprueba cómo se leyó { $name } y luego ábrelo.
notice-file-saved = Se guardó { $name }, así que se actualizó el laberinto.
notice-file-saved-over-edits = Se guardó { $name }, pero has editado el laberinto aquí.
notice-saved = Se guardó { $name }. { $notes }
notice-not-saved = No se pudo guardar { $name }: { $problem }
notice-no-file = No se eligió ningún archivo.
notice-no-dialog = No se eligió ningún archivo. Si no apareció ningún diálogo, instala xdg-desktop-portal o zenity.
notice-nothing-to-paste = No hay texto ni imagen en el portapapeles.
notice-paste-refused = El navegador no permitió leer el portapapeles. Permítelo o abre un archivo.
notice-link-copied = Enlace copiado.
notice-link-copied-desktop = Enlace copiado. Pégalo en el juego o añádelo al final de la dirección de la página web.
notice-link-too-large = Este laberinto es demasiado grande para un enlace. Compártelo como archivo.

store-newer = { $file } es de una versión más reciente de Mazewright. Se deja como está, así que sus cambios no se guardarán.
store-damaged = { $file } está dañado ({ $problem }). Se conservó como { $kept }.
store-unreadable = No se puede leer { $file } ({ $problem }). Se deja como está, así que sus cambios no se guardarán.
store-unwritable = No se pudo escribir { $file } ({ $problem }). Se conserva el anterior; usa «Guardar» para no perder tu trabajo.
store-full = El almacenamiento está lleno y los últimos cambios no se guardaron. No se borró nada anterior. En «Mis laberintos» puedes exportar todo o borrar laberintos para hacer sitio.
store-not-removed = No se pudo borrar { $file } ({ $problem }).
store-no-home = no hay carpeta de datos; define MAZEWRIGHT_HOME
backup-imported = Se importó la copia con sus ajustes. Laberintos añadidos: { $added }; ya estaban: { $known }. Récords combinados: { $records }.
backup-newer = { $name } es una copia de un Mazewright más reciente, así que no se importó nada.
backup-damaged = { $name } es una copia dañada ({ $problem }), así que no se importó nada.

cannot-start = el juego no puede iniciarse: { $cause }. Los comandos generate, solve, info y convert no necesitan ventana; consulta mazewright --help.
gpu-failed = La tarjeta gráfica dejó de funcionar ({ $cause }), así que el juego guardó y se cerró. Ábrelo de nuevo para seguir donde estabas.
no-display = no hay pantalla
no-adapter = no hay adaptador gráfico
