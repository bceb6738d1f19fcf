### Code, and marking a class

## The editor

screen-code = Código
code-editor = Código Python
code-invitation = Escribe { $function } y pulsa Ejecutar (Ctrl+Intro en el editor). Tu búsqueda aparece junto a la nuestra.
    .touch = Escribe { $function } y pulsa Ejecutar. Tu búsqueda aparece junto a la nuestra.
code-run = Ejecutar aquí
    .nodes = Ejecutar aquí
code-run-tests = Probar todo
code-stop = Detener
code-idle = No hay nada en ejecución.
code-save = Guardar { $name }
code-prints = Tu salida
code-yours = Tu { $function }
code-guides-ours = guía a nuestro A*
code-running = Ejecutando tu { $function }…
code-step-line = La línea { $line } tomó esta celda.
code-error-line = El error está en la línea { $line }.
code-edited-since = El código ha cambiado desde entonces.
code-maze-too-large = Tu código se ejecuta en { $most } celdas como máximo. Elige un laberinto menor en Ajustes.
code-no-editor = No se pudo descargar el editor. Aparecerá cuando vuelva la red.

## Programs

code-programs = Programas…
code-new = Nuevo, desde la plantilla
code-start-again = Empezar de nuevo
code-started-again = Tu trabajo anterior está en Programas.
code-open-file = Abrir un archivo .py…
code-delete = Eliminar este programa
code-deleted = Se eliminó «{ $name }».
code-restore = Recuperarlo
code-from-link = { $function }, de un enlace
code-continued = Este es tu trabajo sobre el código inicial del enlace.
code-opened = Se abrió { $name }. Solo se ejecuta si lo pides. Tu otro trabajo está en Programas.
code-too-long = { $name } supera el límite de { $most } bytes de código.
code-changed-elsewhere = Otra pestaña o ventana también cambió este programa. Las dos versiones están en Programas.
backup-programs = Programas añadidos a Código: { $programs }.

## Tests

code-tests = Pruebas
code-tests-about = «Probar todo» prueba cada función en los tipos de laberinto con que se calificará.
code-test-about = Abre el laberinto de esta prueba y ejecuta tu código en él.
tests-running = Ejecutando las pruebas: { $done } de { $all }…
tests-stopped = Las pruebas se detuvieron tras { $done } de { $all }.
tests-passed = Pruebas superadas: { $scores }.
tests-score = { $function } { $passed } de { $of }
tests-open = Ver «{ $test }»

## Python

python-fetching = Descargando Python: { $percent } %. Después funciona sin conexión.
python-starting = Iniciando Python…
python-not-fetched = No se pudo descargar Python: { $cause }. Revisa la red y vuelve a ejecutar.
python-not-installed = Python no está instalado. Consíguelo en python.org o en los paquetes de tu sistema y vuelve a ejecutar. La página web de Mazewright no lo necesita.
python-not-confined = Este sistema no puede aislar un programa de tus archivos, así que aquí no se ejecuta ninguno: { $cause }. La página web de Mazewright los ejecuta con seguridad.
run-timed-out = El programa se detuvo al llegar al límite de { $seconds } s. ¿Hay un bucle que no termina?
run-flooded = El programa se detuvo por imprimir demasiado.
run-stopped = Detuviste el programa.
run-crashed = El programa terminó con un error. { $said }
run-failed = El programa falló: { $cause }

## A class

screen-class = Clase
class-mark-one = Calificar una clase
class-about = Descarga todas las entregas de Moodle o Canvas en un zip y suéltalo aquí. El Python de cada estudiante se ejecuta en este dispositivo, aislado de tus archivos y de los demás. No se sube ni se guarda nada.
class-choose = Elegir el zip…
class-invitation = Suelta en la ventana el zip de entregas de Moodle o Canvas.
    .touch = Elige el zip de entregas de Moodle o Canvas.
class-ready = Estudiantes: { $students }. Elige las funciones y pulsa «Ejecutar y calificar».
class-functions = Funciones que calificar
class-more = Semilla y archivo principal
class-seed = semilla { $seed }
class-entry = Archivo
class-entry-about = El archivo que se ejecuta si hay varios y ninguno es search.py.
class-run = Ejecutar y calificar
class-no-function = Elige una función que calificar.
class-marking = Calificando: { $done } de { $students } estudiantes…
class-stopped = Detenido tras { $done } de { $students } estudiantes.
class-marked = Calificado. Estudiantes: { $students }; con la nota máxima: { $full }; sin calificar: { $missing }. Haz clic en una nota para ver el error. Guarda antes de cerrar.
    .touch = Calificado. Estudiantes: { $students }; con la nota máxima: { $full }; sin calificar: { $missing }. Toca una nota para ver el error. Guarda antes de cerrar.
class-choices-changed = Estas notas son anteriores a tu cambio. Califica de nuevo para aplicarlo.
class-failed-alike = { $count } estudiantes fallaron de la misma manera, así que quizá la causa no sea suya. { $message }
class-not-marked = La clase no se ha terminado de calificar.
class-save-marks = Guardar notas
class-save-feedback = Guardar comentarios
class-total = Total
class-watching = { $name }, en «{ $test }».
class-all-passed = { $name } superó todas las pruebas de { $function }.
