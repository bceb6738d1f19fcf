### What is kept across restarts

pasted-text = el texto pegado
pasted-picture = la imagen pegada
record = Tu récord: { $stars } de 3 estrellas, { $seconds } s.
notice-saved = Se guardó { $name }. { $notes }
notice-not-saved = No se pudo guardar { $name }: { $problem }
notice-no-file = No se eligió ningún archivo.
notice-no-dialog = No se eligió ningún archivo. Si no apareció ningún diálogo, instala xdg-desktop-portal o zenity.
notice-nothing-to-paste = No hay texto ni imagen en el portapapeles.
notice-paste-refused = El navegador no permitió leer el portapapeles. Permítelo o abre un archivo.
notice-link-copied = Enlace copiado.
notice-link-copied-desktop = Enlace copiado. Pégalo en el juego o añádelo al final de la dirección de la página web.
store-newer = { $file } es de una versión más reciente de Mazewright. Se deja como está, así que sus cambios no se guardarán.
store-damaged = { $file } está dañado ({ $problem }). Se conservó como { $kept }.
store-unreadable = No se puede leer { $file } ({ $problem }). Se deja como está, así que sus cambios no se guardarán.
store-unwritable = No se pudo escribir { $file } ({ $problem }). Se conserva el anterior; usa «Guardar» para no perder tu trabajo.
store-full = El almacenamiento está lleno y los últimos cambios no se guardaron. No se borró nada anterior. En «Mis laberintos» puedes exportar todo o borrar laberintos para hacer sitio.
store-not-removed = No se pudo borrar { $file } ({ $problem }).
store-no-home = no hay carpeta de datos; define MAZEWRIGHT_HOME
backup-imported = Se importó la copia con sus ajustes. Laberintos añadidos: { $added }; ya estaban: { $known }. Récords combinados: { $records }.
backup-newer = { $name } es una copia de un Mazewright más reciente, así que no se importó nada.
backup-damaged = { $name } es una copia dañada ({ $problem }), así que no se importó nada.
