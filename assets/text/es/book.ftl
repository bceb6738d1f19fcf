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
key-bridge = Puente: sigue recto, por encima o por debajo
key-mud = Lodo: cada paso cuenta como 5
key-costs = Lodo: cada paso cuenta como su número
key-portal = Portal: salta a la misma letra
key-water = Agua: solo se une con agua
book-4-6-title = Mis primeros laberintos
book-7-10-title = Laberintos para exploradores
book-adults-title = Laberintos difíciles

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
