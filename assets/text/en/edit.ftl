### Edit

tools = Tools
entry-cost = To enter
key-redo = Ctrl+Y
redo = Redo
nothing-to-redo = There is nothing to redo.
empty-grid = Empty grid
status-route = { $solver }'s route: { moves }, cost { $cost }.
tool-portal-second = Now click the portal's other end.
notice-portal-touches = The two ends of a portal must not touch.
notice-no-bridge-here = A bridge needs an open cell on both sides, and cannot be at the end of another tunnel.
