### Opening files, their preview, and My mazes

open-about = Un archivo .maze o un enlace, un laberinto en texto o de una hoja de cálculo, un grafo en DOT o CSV, una imagen, un nivel de Tiled o LDtk, un mapa de Moving AI, la respuesta o el archivo Python de un estudiante, o el zip de una clase.
choose-file = Elegir un archivo…
paste = Pegar texto o un enlace
open-by-dropping = También puedes soltar un archivo en la ventana o pulsar Ctrl+V.
the-link = el enlace
change-reading = Cambiar cómo se lee…
no-reading-to-change = El laberinto en pantalla no viene de un archivo de símbolos, casillas o colores.
read-again = Abrirlo de nuevo
preview-title = ¿Es este el laberinto?
preview-route = { $size }. La ruta más corta tiene { $moves ->
        [one] 1 movimiento
       *[other] { $moves } movimientos
    }.
preview-no-route = { $size }. No hay ruta entre estos extremos.
preview-unknown = { $count ->
        [one] Falta el significado de 1 símbolo.
       *[other] Falta el significado de { $count } símbolos.
    }
preview-layer = Capa
preview-all-layers = Automática
preview-picture = Imagen
preview-cells = Celdas
preview-pixels = Píxeles
preview-no-grid = No se encontró una cuadrícula en esta imagen.
preview-invert = Paredes claras
preview-crop = Esquina del recorte
preview-no-walls = No se encontraron paredes, así que esta imagen no es un laberinto.
preview-no-outline = No se encontró un laberinto con pared exterior. Recorta la foto, o arrastra el inicio y la meta hasta el laberinto.
preview-in-parts = No hay ruta: las líneas dividen el suelo en { $count } partes. Los puentes dibujados no se pueden leer, pero puedes añadirlos en Editar.
preview-crossing = La ruta cruzaría una línea en el círculo. Pinta esa línea como pared o como suelo.
preview-brush = Pincel
preview-brush-wall = Pared
preview-brush-floor = Suelo
preview-brush-undo = Deshacer
preview-brush-unused = No se ha pintado nada.
preview-brush-about = Corrige una pared que falta, o una que sobra.
preview-brush-in-hand = Arrastra sobre la imagen. Las paredes leídas se ven moradas. Pulsa el botón otra vez para soltar el pincel.
preview-legend = Leyenda
preview-blank = vacío
preview-count = × { $count }
preview-rest-floor = El resto es suelo
preview-rest-wall = El resto es pared
preview-no-rest = Todos los símbolos tienen significado.
preview-ends = Inicio y meta
preview-drag = Arrastra el disco o la estrella para moverlos.
preview-drag-picture = Arrastra el disco o la estrella para moverlos, y una esquina cuadrada para recortar la imagen.
preview-ends-xy = Usar los números del archivo como x, y
preview-ends-row-column = Usarlos como fila, columna
preview-ends-in-wall = Un extremo quedaría en una pared o fuera del laberinto.
preview-assumed = Lo que se supuso
preview-reset = Restablecer
preview-unchanged = No se ha cambiado nada.
role-unknown = Elegir…
role-wall = Pared
role-floor = Suelo
role-start = Inicio
role-goal = Meta
role-cost = Costo { $cost }
my-mazes-about = Cada laberinto que editas o abres se guarda aquí hasta que lo borres.
my-mazes-about-web = Cada laberinto que editas o abres se guarda en este navegador hasta que lo borres. El navegador puede vaciar sus datos, como hace Safari tras una semana sin visitas, así que exporta una copia.
my-mazes-none = Aún no hay ninguno. Dibuja uno en «Editar» o abre un archivo.
export-backup = Exportar todo
export-backup-about = Guarda un archivo con estos laberintos, tus programas, tus récords y tus ajustes.
import-backup = Importar…
import-backup-about = Añade a los tuyos los laberintos, programas y récords de una copia, y toma sus ajustes.
kept-name = Nombre
kept-unstored = Sin guardar. Se perderá al salir, salvo que lo exportes o hagas sitio.
kept-deleted = Borrado: { $name }
delete = Borrar
notice-kept-is-gone = Ese laberinto ya no está en «Mis laberintos».
notice-opened = Se abrió { $name }, { $size }.
status-preview = Comprueba cómo se leyó { $name } y luego ábrelo.
notice-file-saved = Se guardó { $name }, así que se actualizó el laberinto.
notice-file-saved-over-edits = Se guardó { $name }, pero has editado el laberinto aquí.
