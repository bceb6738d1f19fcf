### Study

screen-study = Datos
study-pairs = Pares
study-fixed-ends = Mantener fijos el inicio y la meta
study-fixed-ends-about = Si no, se sortean en cada laberinto, porque las esquinas fijas favorecen a DFS.
study-always-random = En un solo laberinto, el inicio y la meta siempre se sortean.
plot-expanded = Celdas expandidas
plot-expanded-about = Un punto por búsqueda que no se rindió. La caja abarca la mitad central, y su línea es la mediana.
plot-steps = Pasos dados
plot-steps-about = Un paso expande una celda, o es un movimiento de un algoritmo que camina. Se omiten las búsquedas que se rindieron.
plot-cost = Costo respecto al óptimo
plot-cost-about = 1 es una ruta de costo mínimo y 2 cuesta el doble. Se omiten las búsquedas sin ruta.
plot-peak = Máximo de celdas abiertas
plot-peak-about = La mayor cantidad de celdas a la vez en la lista abierta o la pila.
plot-time = Tiempo en microsegundos
plot-time-about = En este equipo, sin registrar nada. Una búsqueda corta se repite, y cuenta la ronda más rápida.
plots-work = Trabajo y costo
plots-memory = Memoria y tiempo
plot-median =
    { $solver }
    mediana { $median }
plot-median-of =
    { $solver }
    mediana { $median }
    solo { $count } { times }
run-study = Iniciar estudio
save-csv = Guardar CSV
no-study-yet = Primero haz un estudio.
study-progress = { $done } de { $count }
cells = { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}
    .nodes = { $cells ->
    [one] 1 nodo
   *[other] { $cells } nodos
}
    .states = { $cells ->
    [one] 1 estado
   *[other] { $cells } estados
}
steps = { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
study-idle = Una sola búsqueda demuestra poco. «Iniciar estudio» prueba los algoritmos elegidos en { study-subject }.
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
