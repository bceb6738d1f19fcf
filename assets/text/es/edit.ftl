### Edit

tools = Herramientas
entry-cost = Al entrar
key-redo = Ctrl+Y
redo = Rehacer
nothing-to-redo = No hay nada que rehacer.
empty-grid = Vaciar malla
status-route = Ruta de { $solver }: { moves }, costo { $cost }.
tool-portal-second = Ahora haz clic en el otro extremo del portal.
notice-portal-touches = Los dos extremos de un portal no deben tocarse.
notice-no-bridge-here = Un puente necesita una celda libre a cada lado, y no puede estar en la boca de otro túnel.
