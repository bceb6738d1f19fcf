# Machine-written translation of ../en.

name = Mazewright
window-title = Mazewright — { $status }
list = { $first } y { $last }
list-comma = ,{" "}

screen-play = Jugar
screen-compare = Comparar
screen-learn = Curso
adventure = Aventura
more-places = Más
settings = Ajustes

daily = Diario
fog = Niebla

maze = Laberinto
preset = Plantilla
preset-custom = Personalizado
preset-20x15 = Pequeño, 20×15
preset-30x20 = Mediano, 30×20
preset-80x50 = Grande, 80×50
preset-blocks = Bloques
preset-blocks-about = Un laberinto de bloques, con entrada a la izquierda y salida a la derecha. Tu rastro se dibuja junto a la ruta de A*.
preset-cat-and-fish = El gato y el pez
preset-cat-and-fish-about = A* busca en un campo de bloques, y luego un gato camina hasta el pez.
preset-portals = Portales
preset-portals-about = Ciclos, pasajes bloqueados y tres pares de portales.
preset-bridges = Puentes
preset-bridges-about = Pasajes que se cruzan por encima y por debajo.
preset-swamp = Pantano
preset-swamp-about = Ciclos y lodo: la ruta más corta ya no es la más barata.
preset-hexagons = Hexágonos
preset-hexagons-about = Seis salidas por celda. Para las oblicuas, pulsa dos teclas a la vez.
preset-triangles = Triángulos
preset-triangles-about = Tres salidas por celda.
preset-circle = Círculo
preset-circle-about = Anillos concéntricos, del centro al borde.
preset-heart = Corazón
preset-heart-about = Un laberinto recortado según una silueta.
generator = Generador
only-whole-squares = Solo para una malla de cuadrados sin máscara.
only-squares = Solo para una malla de cuadrados.
rings = Anillos
shape = Forma
shape-square = Cuadrados
shape-hex = Hexágonos
shape-triangle = Triángulos
shape-polar = Círculo
mask = Máscara
mask-none = Ninguna
mask-heart = Corazón
mask-ring = Anillo
mask-star = Estrella
mask-cat = Gato
mask-fish = Pez
mask-house = Casa
mask-tree = Árbol
mask-rocket = Cohete
mask-butterfly = Mariposa
mask-car = Coche
mask-boat = Barco
mask-moon = Luna
mask-flower = Flor
mask-apple = Manzana
mask-duck = Pato
mask-picture = Una imagen…
mask-text = Texto
mask-text-hint = Un nombre o un número
keep-proportions = Mantener las proporciones
width = Ancho
height = Alto
side-about = Escribe cualquier número de 1 a { $most }.
loops = Ciclos
loops-about = La proporción de paredes interiores que se quitan después.
seed = Semilla
seed-none = ninguna
seed-invalid = Una semilla es un número entero de 0 a { $most }.
seed-fixed = Pulsa antes «Nuevo laberinto»; este se reemplazaría.
difficulty = Dificultad
difficulty-about = Cada laberinto nuevo se elige entre 25 del mismo tipo y tamaño.
difficulty-any = Cualquiera
difficulty-1 = 1, muy fácil
difficulty-2 = 2, fácil
difficulty-3 = 3, media
difficulty-4 = 4, difícil
difficulty-5 = 5, muy difícil
this-maze = Este
rating-score = { $score } puntos
rating-no-route = sin ruta
rating-in-fog = oculto por la niebla
rating-stars = Dificultad { $level } de 5, entre 25 laberintos de este tipo y tamaño.
rating-about = Los movimientos de una ruta más corta, más la profundidad de cada desvío, hasta 10 celdas.
farthest-ends = Extremos más alejados
farthest-ends-about = Pone la salida y la meta lo más lejos posible.
more-maze = Ciclos, lodo, forma y semilla
braid = Trenzado
braid-about = La proporción de callejones sin salida que se abren.
blocks = Bloqueos
blocks-about = Paredes que cierran pasajes. Pueden dejar aislada la meta.
mud = Lodo
mud-about = La proporción de celdas en las que entrar cuesta 5.
portals = Portales
portals-about = Pares de celdas que quedan a un solo movimiento.
weave = Puentes
weave-about = La proporción de lugares posibles donde un pasaje cruza por encima de otro. Solo con Vuelta atrás y Kruskal.
branching = Ramas
obstacles = Obstáculos
only-for = Solo para el generador { $name }.
diagonals = Diagonales
diagonals-never = Nunca
diagonals-never-about = Solo movimientos rectos.
diagonals-no-corners = Sin esquinas
diagonals-no-corners-about = Se permiten si los dos caminos que rodean la esquina están libres.
diagonals-one-corner = Una esquina
diagonals-one-corner-about = Se permiten si al menos un camino que rodea la esquina está libre.
diagonals-squeeze = Entre bloques
diagonals-squeeze-about = Como con una esquina, y también entre dos bloques que se tocan.
new-maze = Nuevo laberinto
next-maze = Próximo laberinto
next-maze-about = El laberinto en pantalla se queda hasta que pulses «Nuevo laberinto».
next-maze-about-kept = El laberinto en pantalla está en «Mis laberintos». Se queda hasta que pulses «Nuevo laberinto».

solver = Búsqueda
algorithms = Algoritmos
algorithm = Algoritmo
more-solvers = Más…
add-solver = { $name }: { $long }
cannot-choose = No en este laberinto: { $reason }.
click-to-remove = Haz clic para quitarlo.
panes-full = El máximo es cuatro; quita uno primero.
panes-last = Añade otro antes de quitarlo.
tuning = Heurística y convenciones
heuristic = Heurística
weight = Peso
weight-about = Multiplica la heurística. Por encima de 1 la búsqueda es más rápida, pero su ruta puede no ser óptima.

speed = Velocidad
steps-a-second = pasos/s
speed-follows = Velocidad automática
speed-follows-about = Generar o buscar tarda unos diez segundos con cualquier tamaño.
speed-fixed = Velocidad fija
animate-search = Animar búsqueda
animate-search-about = Si se desactiva, el laberinto aparece resuelto al instante tras cada cambio.
search-not-animated = Sin animación
show = Inspector, números, árbol
show-inspector = Inspector
show-inspector-about = El pseudocódigo y las próximas celdas.
close-inspector = Cerrar el inspector
show-arrows = Flechas
show-arrows-about = Por dónde se llegó a cada celda (V).
show-numbers = g, h, f
show-numbers-about = f en el centro, g abajo a la izquierda y h abajo a la derecha. Acerca la vista si las celdas son muy pequeñas.
show-tree = Árbol de búsqueda
show-tree-about = Cada celda bajo aquella desde la que se llegó, en un laberinto pequeño. Señala un nodo para ver su celda.
show-heat = Mapa de calor
show-heat-about = Lo que cuesta llegar a cada celda desde el inicio.
show-waypoints = Puntos de paso
show-waypoints-about = La ruta como unas pocas rectas en cualquier ángulo, que no cruzan paredes ni cuestan más.
options = Opciones
run-to-junction = Avanzar hasta el próximo cruce
reduced-motion = Reducir el movimiento
language = Idioma
language-usual = El del sistema
light-theme = Tema claro
text-size = Texto

tool-wall = Pared
tool-solid = Bloque
tool-erase = Borrar
tool-cost = Costo
tool-portal = Portal
tool-bridge = Puente
tool-start = Inicio
tool-goal = Meta

study-mazes = Laberintos

open = Abrir
save = Guardar
link = Enlace
link-about = Copia un enlace a este laberinto, pantalla, paso y opciones.
help = Ayuda

name-edited = { $name }, editado
size-rings = { $rings ->
    [one] 1 anillo
   *[other] { $rings } anillos
}
you = Tú
you-long = tu propio recorrido
score = { $moves ->
    [one] 1 movimiento
   *[other] { $moves } movimientos
} · { $clock }
pane-searching = buscando…
pane-paused = en pausa
pane-g-is-moves = g cuenta pasos
pane-g-is-cost = g es el costo
pane-found = ✓ hallada
pane-shortest = ✓ la más corta
pane-cheapest = ✓ la más barata
pane-fewest = mínimo de movimientos
pane-longer = hallada, { moves } de más
pane-over-best = { $excess } más que la óptima
pane-no-route = sin ruta
pane-pass = pasada { $pass }, límite { $bound }
pane-cut-short = demasiados pasos
pane-gave-up = se rindió
pane-refused = no funciona aquí
count-expanded = expandidas
    .nodes = expandidos
    .states = expandidos
count-entered = visitadas
count-steps = pasos
count-visited = visitadas
count-chalk = con una marca
count-trail = en el rastro
count-stack = en la pila
count-queue = en la cola
count-open = abiertas
count-peak = memoria máxima
count-time = tiempo
count-moves = { $count ->
    [one] movimiento
   *[other] movimientos
}
count-cost = costo
list-stack = pila, desde el tope
list-stack-short = pila
list-chalk = con una marca
list-more = +{ $count } más
list-nothing = no recuerda nada
list-queue = cola
list-open = lista abierta
list-from-start = desde el inicio
list-from-goal = desde la meta
numbers-sum = g { $g } + h { $h } = f { $f }
numbers-guess = h { $h }
numbers-so-far = g { $g } (costo)
numbers-moves = g { $g } (pasos)
facts-parent = alcanzada desde { $parent }
facts-root = aquí empezó la búsqueda
facts-open = abierta en el paso { $opened }
facts-expanded = abierta en el paso { $opened }, expandida en el { $expanded }
facts-filled = rellenada en el paso { $step }
facts-unreached = no alcanzada en este paso

legend-start = inicio
legend-goal = meta
legend-trail = tu rastro
legend-expanded = expandida (intensa: más reciente)
    .nodes = expandido
    .states = expandida (intensa: más estados)
legend-open = abierta
legend-route = ruta
legend-best-route = una ruta óptima
legend-mud = lodo
legend-bridge = puente
legend-heat = costo desde el inicio: amarillo 0, azul { $farthest }
legend-working = celda actual
legend-active = en proceso
legend-unreached = aún sin alcanzar
hide-side = Ocultar el panel lateral (B)
no-room-for-inspector = No cabe el inspector: necesita una ventana mayor, un texto más pequeño o menos paneles.
no-room-for-counts = No caben los contadores.
no-room-for-tree = El árbol de búsqueda es para laberintos de hasta { $most } celdas libres.
    .nodes = El árbol de búsqueda es para grafos de hasta { $most } nodos.
no-room-for-numbers = Acerca la vista para ver g, h y f.
hint-clicks = Clic: meta · Clic derecho: inicio · Rueda: zoom
    .touch = Toque: meta · Toque largo: inicio · Pellizco: zoom
hint-inspect = Clic: inspeccionar · Arrastra el inicio o la meta
    .touch = Toque: inspeccionar · Arrastra el inicio o la meta
hint-edit = Clic derecho: inicio · Botón central: desplazar · Rueda: zoom
    .touch = Dos dedos: desplazar y zoom

key-enter = Intro
key-space = Espacio
key-escape = Esc
run = Ejecutar
pause = Pausar
finish = Terminar
step-on = Paso adelante
step-back = Paso atrás
to-beginning = Al principio
to-end = Al final
timeline = Línea de tiempo
step-of = paso { $step } de { $length }
carving-step = { $stage }: paso { $step }
carving-share = Cerca del { $percent } % hecho
fit = Ajustar
restart = Reiniciar
hint = Pista
take-portal = Usar portal
swap-ends = Invertir inicio y meta
reset-ends = Restablecer inicio y meta
undo = Deshacer
cancel = Cancelar
again = Otra vez
dismiss = Cerrar

close = Cerrar
help-title = Controles
help-controls =
    Flechas o WASD | Moverse; mantén para repetir
    Posar el puntero en el jugador y moverlo | Guiar al jugador por un pasaje
    Deslizar, o arrastrar al jugador | Moverse con el dedo
    E | Usar un portal
    H | Una pista
    Inicio | Volver al inicio
    Clic, clic derecho | Poner la meta, poner el inicio
    Toque, toque largo | Lo mismo, con el dedo
    Mayús+flechas, luego G o Mayús+G | Lo mismo, con el teclado
    Arrastrar el inicio o una meta | Moverlos
    Clic o toque, con la búsqueda en pausa | Inspeccionar la celda
    Rueda, pellizco, + y − | Zoom
    Arrastrar, botón central, dos dedos | Desplazar la vista
    F | Ajustar el laberinto al panel
    R | Nuevo laberinto
    Intro | Terminar la animación
    Espacio | Ver u ocultar la solución
    V | Flechas de dirección
    C | Comparar
    P, coma, punto | Pausar o ejecutar, paso atrás, paso adelante
    Re Pág, Av Pág | Paso atrás, paso adelante, como un presentador
    T | Presentar: pantalla completa y laberintos grandes
    Ctrl+Z, Ctrl+Y | Deshacer, rehacer
    M, L | Mis laberintos, los niveles
    Mayús+letra | Su atajo, si tu teclado la tiene donde WASD
    Ctrl+O, Ctrl+S, Ctrl+V | Abrir, guardar, pegar un laberinto o enlace
    Tab, luego Intro | Ir a cualquier control y pulsarlo
    B | Ocultar o mostrar el panel lateral
    F1 o ? | Esta lista

open-title = Abrir un laberinto
your-drawing = Tu dibujo

save-title = Guardar
title = Título
with-cat-and-fish = Gato y pez
book-title = Libro de laberintos
my-mazes = Mis laberintos
page-stopped = El juego se detuvo por un fallo propio o del controlador gráfico. Recarga para seguir donde estabas.
page-reload = Recargar
page-copy-link = El navegador no permitió copiar. Cópialo de aquí:

legend-unit = unidad
legend-swimmer = nadadora
legend-stuck = sin camino
legend-waypoints = puntos de paso
pane-waypoints = { $count ->
    [one] 1 punto de paso
   *[other] { $count } puntos de paso
}
