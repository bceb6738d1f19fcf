# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = Docencia
present = Presentar
present-about = Pantalla completa, con laberintos más grandes y sin panel lateral. Av Pág y Re Pág dan un paso.
stop-presenting = Salir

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
ties-alphabetical = Alfabético
ties-alphabetical-about = Entre iguales, el primer nombre; en un laberinto, la primera celda en orden de lectura. DFS prueba los vecinos en ese orden.
ties-alphabetical-short = alfabético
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

## A student's answer

open-answer = Abrir una respuesta…
open-answer-about = La corrige en este laberinto y la muestra junto a nuestra búsqueda. También puedes soltarla o pegarla.
student = Estudiante
student-long = corregida como { $algorithm }
pane-right = correcta
pane-wrong = incorrecta
pane-wrong-at = falla en el paso { $step }

## A teacher's own lesson

write-lesson = Crear lección…
