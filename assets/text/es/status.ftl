# Machine-written translation of ../en.

status-reading = Leyendo el laberinto…
status-carving = Generando un laberinto de { $size } con la semilla { $seed }. Intro termina, P pausa.
    .touch = Generando un laberinto de { $size } con la semilla { $seed }.
status-carving-paused = Generación en pausa. P continúa, el punto avanza un paso, Intro termina.
    .touch = Generación en pausa.
status-finishing = Terminando un laberinto de { $size } con la semilla { $seed }…
status-choosing = Eligiendo entre 25 laberintos de { $size }…
status-routing = Buscando la ruta…
moves = { $moves ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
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
tool-bridge-hint = Haz clic en una celda para convertirla en puente, y otra vez para girarlo. Borrar tapa su túnel.
tool-start-hint = Haz clic o arrastra para mover el inicio.
tool-goal-hint = Haz clic para añadir o quitar una meta, o arrástrala.

won = Llegaste a la meta en { $seconds } s y { moves }.

verdict-unreachable = No se puede llegar a la meta.
    .states = Ninguna ruta visita todas las metas.
verdict-start-is-goal = El inicio es una meta, así que la ruta no tiene movimientos.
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

study-subject = { $unit ->
    [pairs] { $count } pares de inicio y meta al azar en { $name }
   *[mazes] { $count } laberintos de { $name }
}

notice-problem = { $problem }
notice-solid-end = Esa celda es un bloque. Elige una libre.
notice-too-small = Este generador necesita al menos { $least }×{ $least } celdas.
notice-no-room = Máximo de { $what ->
    [obstacles] obstáculos
    [blocks] bloqueos
   *[portals] pares de portales
} que caben en este laberinto: { $most }.
notice-needs-squares = { $name } necesita una malla de cuadrados completa, así que se usó otro generador.
notice-empty-mask = Con este tamaño la máscara no cubre ninguna celda, así que se quitó.
notice-cannot-weave = Los puentes necesitan cuadrados, y Vuelta atrás o Kruskal, así que este laberinto no tiene.
notice-no-difficulty = Ninguno de 25 laberintos con estos ajustes tiene ruta, así que no se pudo elegir por dificultad.

cannot-start = el juego no puede iniciarse: { $cause }. Los comandos generate, solve, info y convert no necesitan ventana; consulta mazewright --help.
gpu-failed = La tarjeta gráfica dejó de funcionar ({ $cause }), así que el juego guardó y se cerró. Ábrelo de nuevo para seguir donde estabas.
no-display = no hay pantalla
no-adapter = no hay adaptador gráfico
