# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = Docencia
present = Presentar
present-about = Pantalla completa, texto grande y sin panel lateral. Av Pág y Re Pág dan un paso.
stop-presenting = Salir
save-for-class = Para una clase
save-handout = Ficha en PDF
save-handout-about = El laberinto con una tabla para trazar a mano, y su solución, para cada algoritmo en pantalla que lo permita.
handout-too-large = Una ficha necesita un laberinto de hasta { $most } celdas libres y { $side } por lado.
handout-no-solver = Una ficha traza BFS, DFS, Dijkstra, UCS, voraz, A*, IDS o IDA*.
save-problem = Problema JSON
save-problem-about = El laberinto como grafo, para la búsqueda de un estudiante. Suelta su respuesta en la ventana.
notice-too-slow-to-film = Un GIF muestra IDS o IDA* en un laberinto de hasta { $most } celdas libres.

## A course's conventions

conventions = Convenciones del curso
convention-usual = Habitual
convention-usual-about = BFS toma la más antigua, y los demás, la más reciente.
ties = Empates
ties-newest = La más reciente
ties-newest-about = Entre iguales, la celda que se abrió última.
ties-newest-short = la más reciente
ties-oldest = La más antigua
ties-oldest-about = Entre iguales, la celda que se abrió primero.
ties-oldest-short = la más antigua
ties-unused = Ningún algoritmo elegido admite un desempate.
order = Orden
order-about = El orden en que se prueban las vecinas de una celda.
order-needs-squares = Un orden de vecinas necesita una cuadrícula.
order-unused = Ningún algoritmo elegido admite un orden de vecinas.
early-goal = BFS para al ver la meta
early-goal-about = Comprueba la meta al encolar una celda, y no al tomarla.
early-goal-short = meta al encolar
early-goal-unused = Solo BFS puede parar ahí y cumplir su promesa.
way-0 = der.
way-1 = izq.
way-2 = abajo
way-3 = arriba
way-4 = abajo der.
way-5 = arriba izq.
way-6 = abajo izq.
way-7 = arriba der.
quiz-tie-newest = No: { $guess } empataba con { $next }, que se abrió después, y la más reciente va primero.
quiz-tie-oldest = No: { $guess } empataba con { $next }, que se abrió antes, y la más antigua va primero.

## A student's answer

open-answer = Abrir una respuesta…
open-answer-about = La corrige en este laberinto y la muestra junto a nuestra búsqueda. También puedes soltarla o pegarla.
student = Estudiante
student-long = corregida como { $algorithm }
pane-right = correcta
pane-wrong = incorrecta
pane-wrong-at = falla en el paso { $step }
answer-heading = Respuesta del estudiante
answer-judging = Corrigiendo la respuesta…
answer-is-right = La respuesta es correcta como { $algorithm }: cada paso es válido, sea cual sea su desempate, y también el resultado.
answer-is-wrong = La respuesta es incorrecta como { $algorithm }.
answer-guessed = No dice qué búsqueda es, así que se supuso la que mejor encaja.
answer-on-this-maze = No dice de qué laberinto es, así que se supuso que de este. Si es de otro, ábrelo.
answer-for-other-maze = La respuesta es de otro laberinto. Ábrelo para corregirla.
check-as = Como
remove-answer = Cerrar la respuesta
go-to-fault = Ir al paso { $step }
program-heading = Programa del estudiante
program-running = El programa del estudiante se está ejecutando…
program-failed = El programa del estudiante falló: { $cause }
run-again = Ejecutarlo de nuevo

## A teacher's own lesson

write-lesson = Crear lección…
write-lesson-title = Crear una lección
write-lesson-about = Lleva el laberinto en pantalla ({ $size }), { $solvers } y las casillas de «Mostrar». Tu texto se conserva al cerrar.
use-opened-lesson = Reemplazar con el texto de esta lección
lesson-field-text = Texto
lesson-field-task = Tarea
lesson-field-conclusion = Al terminar la tarea (opcional)
lesson-text-is-full = Caben hasta { $most } caracteres.
lesson-lacks-letters = Las fuentes del juego no tienen el carácter { $code }. Se conserva, pero se dibuja como un recuadro.
lesson-right-to-left = Estos campos muestran en mal orden las palabras de derecha a izquierda, y colocan mal el cursor. Escribe ese texto en otro lugar y pégalo. «Probarla» muestra lo que verán los estudiantes.
lesson-untitled = Una lección
lesson-of-teacher = La lección de tu docente
try-lesson = Probarla
copy-lesson-link = Copiar su enlace
save-lesson-file = Guardar su archivo
task-checking = Comprobando que la tarea se puede hacer…
task-reads = Los estudiantes leen: { $instruction }
task-predictions = Cuántas
task-watch = Observar hasta el final
task-watch-instruction = Pulsa «Ejecutar» y observa hasta el final.
task-watch-unfair = Uno de los algoritmos no funciona en este laberinto.
task-predict = Predecir la siguiente celda
task-predict-instruction = Elige la celda que { $solver } toma a continuación, hasta acertar { $count }.
task-predict-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una primera búsqueda con más pasos que predicciones.
task-find-difference = Hallar la primera diferencia
task-find-difference-instruction = Detente en el primer paso en que las búsquedas difieren.
task-find-difference-unfair = Esta tarea necesita dos algoritmos que funcionen aquí y tomen celdas distintas.
task-show-best = Ver una ruta óptima
task-show-best-instruction = Pulsa «Ejecutar» y, al final, «Ver ruta óptima».
task-show-best-unfair = Esta tarea necesita algoritmos que funcionen aquí, y que uno no halle la ruta óptima.
task-walk = Caminar hasta la meta
task-walk-instruction = Camina hasta la estrella con las flechas.
    .touch = Desliza para caminar hasta la estrella.
task-walk-unfair = Esta tarea necesita algoritmos que funcionen aquí, y una ruta que recorrer.
task-swap-ends = Invertir inicio y meta
task-swap-ends-instruction = Observa, invierte el inicio y la meta, y observa otra vez.
task-swap-ends-unfair = Esta tarea necesita dos algoritmos, y que el segundo dé menos pasos solo tras invertir los extremos.
task-move-goal = Mover la meta
task-move-goal-instruction = Elige una celda para mover la meta adonde { $solver } la encuentre, y observa hasta el final.
task-move-goal-unfair = Esta tarea necesita que el primer algoritmo pueda salir del inicio y no halle la meta donde está ahora.
