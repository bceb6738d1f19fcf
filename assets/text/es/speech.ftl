## Names and help for a screen reader

places = Lugares
progress = Progreso
name-with-choice = { $name }: { $choice }
name-expanded = { $name }, expandido
name-collapsed = { $name }, contraído
name-unavailable = { $name }, no disponible
scroll-text = { $name }: las flechas desplazan el texto
code-editor-keys = Ctrl+Intro lo ejecuta. Para salir, pulsa Esc y luego Tab.
preview-handle-keys = Arrástralo o muévelo con las flechas.
letter-keys = Atajos de una sola letra
letter-keys-about = Desactívalos si dictas o pulsas teclas sin querer. Las flechas y los atajos con Ctrl siguen funcionando.
letter-keys-off = Sin atajos de una letra
lesson-finished = { $label }, terminada
line-that-ran = Este paso ejecutó: { $line }
test-passed = { $title }: superada
test-failed = { $title }: fallida
test-not-run = { $title }: sin ejecutar
stars-earned = Estrellas: { $stars } de 3.
stars-of-page = Estrellas en esta página: { $stars } de { $most }.
star-won = Estrella ganada: { $label }
star-missed = Estrella perdida: { $label }
canvas-walk = Laberinto
    .nodes = Grafo
canvas-walk-keys = Las flechas te mueven. Con Mayús exploran. F2 dice dónde estás y F1 muestra todas las teclas.
canvas-search = Búsquedas en el laberinto
    .nodes = Búsquedas en el grafo
canvas-search-keys = Av Pág da un paso y Mayús+F2 lee la lista abierta. Las flechas y Fin mueven un cursor, y Mayús+Intro hace clic allí.
canvas-editor = Laberinto para editar
    .nodes = Grafo para editar
canvas-editor-keys = Las flechas mueven un cursor, y Mayús+Intro usa allí la herramienta.
canvas-level = Nivel
canvas-level-keys = Las flechas mueven al gato y Espacio espera. Con Mayús exploran. F2 dice dónde está todo.
canvas-map = Mapa de los niveles
canvas-map-keys = Las flechas eligen un nivel e Intro lo inicia.
canvas-study = Gráficas
canvas-study-keys = Cada una tiene una tabla con sus números, después de los controles.
key-and-effect = { $key }: { $effect }.
words-controls =
    I o F2 | Decir dónde estás y qué hacer
    O o Mayús+F2 | Decir el paso y la lista abierta de cada búsqueda
    Mayús+flechas | Explorar con un cursor
    N o Fin | El cursor al siguiente nodo u objeto; con Mayús, al anterior
    G o Mayús+Intro | Hacer clic en el cursor
    Esc | Volver de un control al laberinto
press-an-arrow = Pulsa la flecha del lado que quieres.
    .nodes = Pulsa una flecha para añadir un nodo hacia allí, o la misma tecla otra vez para renombrar este.

## The maze in words

sentence = { $words }.
list-semicolon = ;{" "}
count-more = { $count } más
bumped = Pared.
ways-open = Libre: { $ways }.
ways-none = Sin salida.
run-of-cells = { $count } { $direction }
run-into-fog = { $count } { $direction } hasta la niebla
run-to-gate = { $count ->
    [0] { $direction } por una { $gate }
   *[other] { $count } { $direction } hasta una { $gate }
}
goal-lies = Meta: { $offset }.
offset-none = aquí
thing-fog = en la niebla
thing-solid = sólida
thing-mud = lodo que cuesta { $cost }
thing-portal = portal
thing-portal-to = portal a { $cell }
thing-dog = perro { $name }
thing-expanded = expandida
thing-on-route = en la ruta
thing-lies = En { $cell }, { $offset }: { $thing }.
you-are-at = Estás en { $cell }.
cursor-is-at = El cursor está en { $cell }.
edges-to = Aristas: { $edges }.
edges-none = No sale ninguna arista.
hint-in-words = Pista: { $moves }.
dog-is-at = Perro { $name } en { $cell }, { $offset }.
dog-will-step = Perro { $name } en { $cell }, { $offset }; irá { $moves }, a { $next }.
dog-stays = Perro { $name } en { $cell }, { $offset }; no se moverá.
dog-is-stuck = Perro { $name } en { $cell }, { $offset }; atascado { $count ->
    [one] 1 turno
   *[other] { $count } turnos
}.
dog-eyes = Brillan unos ojos en { $cell }, { $offset }.
has-yarn = Ovillos: { $held } de { $all }.
has-key = Tienes la { $key }.

## A search in words

step-took = { $solver } tomó { $place }, f { $f }
step-began = { $solver } empezó en { $place }
step-began-pass = { $solver } empezó la pasada { $pass } en { $place }, con límite { $bound }
step-went = { $solver } fue a { $place }
step-returned = { $solver } volvió a { $place }
step-backed-up = { $solver } retrocedió a { $from } y fue a { $place }
step-filled = { $solver } rellenó { $place }
step-opened = abrió { $places }
step-opened-nothing = no abrió nada
step-improved = halló un camino mejor a { $places }
step-found = la ruta está hallada
at-step = Paso { $step }.
no-search-shown = No se muestra ninguna búsqueda.
waiting-list = Pendientes ({ $list }): { $entries }.
waiting-entry = { $place }, f { $f }
solver-knows = { $solver }: { $facts }.
h-here = h { $h }.
h-and-true-cost-here = h { $h }, coste real { $cost }.
h-too-high-here = h { $h }, por encima del coste real de { $cost }.

## Tables

table-counts = { $solver }: recuentos
table-count = Recuento
table-value = Valor
table-list = { $solver }: { $list }, { $rows } de { $all }
table-place = Celda
    .nodes = Nodo
table-parent = Alcanzada desde
table-too-high = Donde h es demasiado alta, { $rows } de { $all }
table-true-cost = Coste real
table-drops = Donde h baja más de lo que cuesta el movimiento, { $rows } de { $all }
table-from = Desde
table-to = Hasta
table-fall = Caída de h
table-least = Mínimo
table-lower-quartile = Primer cuartil
table-median = Mediana
table-upper-quartile = Tercer cuartil
table-most = Máximo
table-marks = Notas
