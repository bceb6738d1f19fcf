### Crowd

screen-crowd = Masa
key-undo = Ctrl+Z
nothing-to-undo = No hay nada que deshacer.
crowd-units = Unidades
crowd-mud = Lodo
crowd-field = Un solo campo
crowd-searches = Cada una busca: { $solver }
crowd-time-about = Lo que tardó en hallar camino para todas las unidades tras el último cambio.
crowd-milliseconds = { $figure } ms
crowd-so-far = { $time } para las primeras { $done }
crowd-not-timed = Elígela para medirla
crowd-arrivals = Han llegado: { $count }
crowd-walking = { $count ->
    [one] Una unidad va hacia la meta.
   *[other] { $count } unidades van hacia la meta.
}
crowd-paused = { $count ->
    [one] Una unidad está en pausa.
   *[other] { $count } unidades están en pausa.
}
crowd-stuck = No se halló camino a la meta para { $stuck } de { $count }.
crowd-goal-hint = Arrastra la meta, o elige una herramienta y dibuja.
crowd-fields = Dos campos
crowd-room = Ocupan sitio
crowd-room-about = Nunca hay dos unidades en una celda. Hacen cola y se ceden el paso.
crowd-room-for = Caben { $count }: un cuarto de las celdas.
crowd-teams = Dos equipos
crowd-teams-about = La mitad de las unidades nada por el lodo hasta el inicio. Las demás no pueden entrar en él, y caminan a la meta.
crowd-no-mud = Dibuja lodo: solo las nadadoras lo cruzan.
crowd-needs-fields = Los equipos, y las unidades que ocupan sitio, siempre siguen un campo.
crowd-crossing = Se cruzan { $count } unidades: unas caminan a la meta y otras nadan al inicio.
