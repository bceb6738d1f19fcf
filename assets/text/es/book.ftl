## Printed pages

page-maze = Laberinto { $number }
page-name = Nombre
page-number = Página { $number } de { $count }
page-answers = Soluciones
page-titled-answers = { $title }: soluciones
page-moves = { $count } movimientos
page-one-move = 1 movimiento
page-scan = Escanea y juega
page-help-the-cat = ¡Ayuda al gato a encontrar el pez!
page-disc-to-star = Busca el camino del círculo a la estrella.
page-help-the-cat-cheaply = ¡Ayuda al gato a encontrar el camino más barato hasta el pez!
page-disc-to-star-cheaply = Busca el camino más barato del círculo a la estrella.
page-cost = costo { $cost }
key-bridge = Puente: sigue recto, por encima o por debajo
key-mud = Lodo: cada paso cuenta como 5
key-costs = Lodo: cada paso cuenta como su número
key-portal = Portal: salta a la misma letra
key-water = Agua: solo se une con agua
book-4-6-title = Mis primeros laberintos
book-7-10-title = Laberintos para exploradores
book-adults-title = Laberintos difíciles

## Notes on a page or a book

note-narrow-corridors = los pasillos más estrechos miden { $width } mm, menos de { $wanted } mm
note-text-too-long = el texto no cabe en una página con pasillos de { $wanted } mm, así que pueden medir solo { $width } mm
note-wrapped = para caber en la página, el texto queda como { $lines }
note-thin-letters = los trazos de las letras tienen un solo pasillo de ancho, así que el laberinto es fácil; con pasillos más estrechos es más difícil
note-repeats = algunos laberintos se repiten, porque estas letras permiten pocos; los pasillos más estrechos permiten más
note-fewer-shapes = se omiten algunas formas, porque en ellas el texto tendría pasillos estrechos
note-no-code = un laberinto con un texto no lleva código QR si este estrecharía demasiado sus pasillos

## The dialog

difficulty-rising = Creciente, de 1 a 5
paper-a4 = A4
paper-letter = Carta
book = Libro
make-a-book = Crear un libro, con vista previa…
book-4-6 = De 4 a 6 años
book-7-10 = De 7 a 10 años
book-adults = Adultos
book-4-6-about = Doce laberintos pequeños de caminos anchos, en los que un gato busca un pez.
book-7-10-about = Doce laberintos de muchas formas, algunos con puentes, lodo o portales.
book-adults-about = Doce laberintos grandes, de difíciles a muy difíciles.
book-own = Como el de la pantalla
book-own-about = Varios laberintos con los mismos ajustes, y después sus soluciones.
book-of-one = Este laberinto no tiene receta para crear otros, así que el libro solo lo incluye a él y su solución.
mix-shapes = Mezclar formas
book-pages = Páginas
per-page = Por página
with-name-line = Una línea para el nombre
with-page-numbers = Números de página
always-cat-and-fish = Este libro siempre los incluye.
previous-page = Anterior
next-page = Siguiente
no-more-pages = No hay más páginas en esa dirección.
making-book = Dibujando…
other-mazes = Otros laberintos
save-book = Guardar PDF
book-name = Nombre
book-name-ready = Para el primer laberinto
book-name-own = Para cada laberinto
corridor = Pasillo
corridor-about = El ancho en papel de los pasillos de un nombre o un texto, en milímetros. Con menos de 2 mm, también permite un libro de pasillos así de estrechos.
book-corridors = Pasillos más estrechos: { $width } mm.
book-too-narrow = Los pasillos medirían solo { $width } mm, muy poco para dibujar en ellos. Pon menos laberintos por página, hazlos más pequeños o ajusta Pasillo a { $width } para permitirlo.
answers-apart = Soluciones en un archivo aparte
answers-apart-about = Para un libro o una ficha.
notice-answers-not-saved = Las soluciones no se guardaron, porque no se eligió un archivo para ellas.
save-answers-title = Guardar las soluciones
notice-answers-over-puzzles = Las soluciones no se guardaron, porque { $name } contiene los ejercicios. Guarda de nuevo, con otro nombre para las soluciones.
size-follows-text = El texto y el ancho de sus pasillos deciden el tamaño.
mask-corridor-about = El ancho en papel de los pasillos del texto, en milímetros. Más estrechos dan un laberinto más difícil.
