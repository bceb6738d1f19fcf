### Saving files and links

save-on-picture = La ruta sobre tu imagen (PNG)
picture-resized = El laberinto ya no tiene el tamaño que tiene en la imagen.
save-to-open-again = Para volver a abrir
save-to-print = Para imprimir
save-animation = Animación
format-maze = Archivo .maze
format-text = Texto
format-map = Moving AI
format-svg = SVG
format-png = PNG
format-pdf = PDF
with-solution = Con la solución
save-carving-gif = GIF de la generación
save-search-gif = GIF de la búsqueda
no-carving = Este laberinto se abrió o se editó, así que no hay generación que mostrar.
save-as-file = Guardar un archivo .maze
status-writing = Creando el archivo…
notice-link-too-large = Este laberinto es demasiado grande para un enlace. Compártelo como archivo.
save-for-class = Para una clase
save-handout = Ficha en PDF
save-handout-about = El laberinto con una tabla para trazar a mano, y su solución, para cada algoritmo en pantalla que lo permita.
handout-too-large = Una ficha necesita un laberinto de hasta { $most } celdas libres y { $side } por lado.
handout-no-solver = Una ficha traza BFS, DFS, Dijkstra, UCS, voraz, A*, IDS o IDA*.
save-problem = Problema JSON
save-problem-about = El laberinto como grafo, para la búsqueda de un estudiante. Suelta su respuesta en la ventana.
notice-too-slow-to-film = Un GIF muestra IDS o IDA* en un laberinto de hasta { $most } celdas libres.
