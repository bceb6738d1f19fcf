// Search homework, for Java 11 or later. A search returns a list of cells, from the start to a
// goal, or an empty list if there is no route.
//
//   problem.start             the first cell
//   problem.isGoal(cell)      whether it is a goal
//   problem.successors(cell)  takes it, and gives its moves: each has move.to and move.cost
//   problem.h(cell)           a guess at the cost to a goal

import java.util.*;

public class Search {
    /** Breadth-first: a route with the fewest moves. */
    static List<Cell> bfs(Problem problem) {
        throw new UnsupportedOperationException("bfs is not written yet");
    }

    /** Depth-first: any route. */
    static List<Cell> dfs(Problem problem) {
        throw new UnsupportedOperationException("dfs is not written yet");
    }

    /** Uniform-cost: a route with the least cost. */
    static List<Cell> ucs(Problem problem) {
        throw new UnsupportedOperationException("ucs is not written yet");
    }

    /** A*: the least cost, with the help of problem.h. */
    static List<Cell> astar(Problem problem) {
        throw new UnsupportedOperationException("astar is not written yet");
    }

    /**
     * A guess at the cost of collecting all the yarn. You are at state.cell, and state.left has the
     * cells that still have yarn. problem.distance(a, b) is the least cost from a to b. Be
     * admissible and consistent, and then guess high.
     */
    static double heuristic(State state, Problem problem) {
        throw new UnsupportedOperationException("heuristic is not written yet");
    }

    // ---- The rest is ready-made. Write your code above. ----
    //
    // Any order of neighbours and any tie-break is right. You may print whatever helps you. You may
    // also add the methods greedy, ids and idaStar.
    //
    // Some mazes have diagonal moves or portals, and some costs are not whole numbers. So take every
    // move and cost from problem.successors, and every h from problem.h.
    //
    // To try a search in a terminal:
    //     mazewright generate --size 6x4 --loops 30 --mud 30 --seed 1 -o maze.maze
    //     mazewright convert maze.maze -o problem.json
    //     java Search.java astar problem.json answer.json
    //     mazewright check maze.maze --as astar --answer answer.json

    /** A maze's cell has x and y, and a graph's has a name. Use equals, or keep them in sets and maps. */
    static final class Cell implements Comparable<Cell> {
        final int x, y;
        final String name;

        Cell(int x, int y) { this.x = x; this.y = y; name = x + "," + y; }
        private Cell(String name) { x = -1; y = -1; this.name = name; }

        @Override public boolean equals(Object it) { return it instanceof Cell && name.equals(((Cell) it).name); }
        @Override public int hashCode() { return name.hashCode(); }
        @Override public int compareTo(Cell other) { return name.compareTo(other.name); }
        @Override public String toString() { return name; }
    }

    static final class Move implements Comparable<Move> {
        final Cell to;
        final double cost;

        Move(Cell to, double cost) { this.to = to; this.cost = cost; }

        @Override public int compareTo(Move other) { return Double.compare(cost, other.cost); }
        @Override public String toString() { return to + " for " + cost; }
    }

    static final class State {
        final Cell cell;
        final Set<Cell> left;

        State(Cell cell, Set<Cell> left) { this.cell = cell; this.left = Collections.unmodifiableSet(left); }

        @Override public String toString() { return cell + " with " + left + " left"; }
    }

    /** A maze or a graph. */
    static final class Problem {
        final Cell start;
        private final boolean isSearch;
        private final List<Cell> goals = new ArrayList<>(), order = new ArrayList<>();
        private final Map<Object, Cell> cells = new HashMap<>();
        private final Map<Cell, List<Move>> moves = new HashMap<>();
        private final Map<Cell, Double> guesses = new HashMap<>();
        private final Map<Cell, Map<Cell, Double>> costs = new HashMap<>();

        private Problem(Object data, boolean isSearch) {
            this.isSearch = isSearch;
            start = cell(Json.field(data, "start"));
            for (Object goal : Json.list(data, "goals")) goals.add(cell(goal));
            for (Object entry : Json.list(data, "cells")) {
                List<Move> own = new ArrayList<>();
                for (Object move : Json.list(entry, "moves")) {
                    own.add(new Move(cell(Json.field(move, "to")), (Double) Json.field(move, "cost")));
                }
                moves.put(cell(Json.field(entry, "at")), own);
                guesses.put(cell(Json.field(entry, "at")), (Double) Json.field(entry, "h"));
            }
        }

        boolean isGoal(Cell cell) { return goals.contains(cell); }

        /** Calling this counts as taking the cell, so call it only for the cell that you expand. */
        List<Move> successors(Cell cell) {
            order.add(known(cell));
            return new ArrayList<>(moves.get(cell));
        }

        /** It is consistent, unless your teacher wrote it. A* may then reopen cells, but need not. */
        double h(Cell cell) { return guesses.get(known(cell)); }

        /** The least cost from a to b, or infinity. It is for heuristic, and is remembered. */
        double distance(Cell a, Cell b) {
            if (isSearch) throw new IllegalStateException("problem.distance is for heuristic; a search has problem.h");
            if (!costs.containsKey(known(a))) {
                Map<Cell, Double> found = new HashMap<>();
                Queue<Move> waiting = new PriorityQueue<>(List.of(new Move(a, 0)));
                while (!waiting.isEmpty()) {
                    Move way = waiting.remove();
                    if (found.putIfAbsent(way.to, way.cost) != null) continue;
                    for (Move move : moves.get(way.to)) waiting.add(new Move(move.to, way.cost + move.cost));
                }
                costs.put(a, found);
            }
            return costs.get(a).getOrDefault(known(b), Double.POSITIVE_INFINITY);
        }

        private Cell known(Cell cell) {
            if (!moves.containsKey(cell)) throw new IllegalArgumentException(cell + " is not a cell of this problem");
            return cell;
        }

        private Cell cell(Object at) {
            if (!cells.containsKey(at)) {
                List<?> xy = at instanceof List ? (List<?>) at : null;
                cells.put(at, xy == null ? new Cell((String) at) : new Cell(Json.whole(xy.get(0)), Json.whole(xy.get(1))));
            }
            return cells.get(at);
        }
    }

    /** Without the files, it reads standard input and writes standard output. */
    public static void main(String[] arguments) throws Throwable {
        if (arguments.length > 3 || arguments.length < 2 && System.console() != null) {
            Homework.fail("usage: java Search.java astar problem.json answer.json");
        }
        String[] given = Arrays.copyOf(arguments, 3);
        Object data = new Json(Homework.read(given[1])).next();
        String name = given[0] != null ? given[0].toLowerCase(Locale.ROOT) : (String) Json.field(data, "algorithm");
        if (name == null) Homework.fail("name the method to run: bfs, dfs, ucs, astar or heuristic");
        java.io.PrintStream out = Homework.open(given[2], given[1]);
        String fields = name.equals("heuristic") ? Homework.guess(data) : Homework.search(name, data);
        String names = "\"problem\":" + Json.quote(Json.field(data, "problem")) + ",\"algorithm\":" + Json.quote(name);
        // On a line of its own, whatever was printed before.
        out.println("\n{" + names + "," + fields + "}");
        out.flush();
    }

    private static final class Homework {
        static void fail(String message) {
            System.err.println(message);
            System.exit(1);
        }

        static String read(String file) {
            try (java.io.InputStream in = file == null ? System.in : new java.io.FileInputStream(file)) {
                // The shells of Windows write UTF-16, which begins with one of these two bytes.
                byte[] bytes = in.readAllBytes();
                return new String(bytes, bytes.length > 0 && (bytes[0] & 0xfe) == 0xfe ? "UTF-16" : "UTF-8");
            } catch (java.io.IOException error) {
                fail("cannot read " + error.getMessage());
                return null;
            }
        }

        /** Empties the file at once, so that a search that crashes leaves no older answer there. */
        static java.io.PrintStream open(String name, String problem) throws java.io.IOException {
            if (name == null) return System.out;
            java.io.File file = new java.io.File(name);
            boolean isProblem = file.exists() && java.nio.file.Files.isSameFile(file.toPath(), java.nio.file.Path.of(problem));
            if (isProblem || !name.toLowerCase(Locale.ROOT).endsWith(".json")) {
                fail("the answer needs a .json file of its own, not " + name);
            }
            return new java.io.PrintStream(file, "UTF-8");
        }

        static String search(String name, Object data) throws Throwable {
            Problem problem = new Problem(data, true);
            Object route = call(name.equals("dijkstra") ? "ucs" : name.equals("ida-star") ? "idaStar" : name, problem);
            return "\"order\":" + cells(name, problem.order) + ",\"path\":" + cells(name, route == null ? List.of() : route);
        }

        static String guess(Object data) throws Throwable {
            if (Json.field(data, "states") == null) fail("this problem has no states to guess at; make it with --collect");
            Problem problem = new Problem(data, false);
            StringJoiner guesses = new StringJoiner(",", "\"h\":[", "]");
            for (Object entry : Json.list(data, "states")) {
                Set<Cell> left = new LinkedHashSet<>();
                for (Object index : Json.list(entry, "left")) left.add(problem.goals.get(Json.whole(index)));
                State state = new State(problem.cell(Json.field(entry, "at")), left);
                double guess = ((Number) call("heuristic", state, problem)).doubleValue();
                // JSON has no infinity.
                guesses.add(Double.isFinite(guess) ? Double.toString(guess) : "null");
            }
            return guesses.toString();
        }

        /** By name, so that you may add a method or leave one out. */
        static Object call(String name, Object... arguments) throws Throwable {
            Class<?>[] types = new Class<?>[arguments.length];
            for (int i = 0; i < types.length; i++) types[i] = arguments[i].getClass();
            Class<?> yours = Homework.class.getEnclosingClass();
            try {
                java.lang.reflect.Method method = yours.getDeclaredMethod(name, types);
                boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
                method.setAccessible(true);
                return method.invoke(isStatic ? null : yours.getDeclaredConstructor().newInstance(), arguments);
            } catch (NoSuchMethodException error) {
                fail("there is no method " + name + (types.length == 1 ? "(Problem)" : "(State, Problem)"));
                return null;
            } catch (java.lang.reflect.InvocationTargetException error) {
                throw error.getCause();
            }
        }

        static String cells(String name, Object route) {
            StringJoiner all = new StringJoiner(",", "[", "]");
            for (Object it : route instanceof Iterable ? (Iterable<?>) route : List.of("")) {
                if (!(it instanceof Cell)) fail(name + " must return a list of cells from the start to a goal, not " + route);
                Cell cell = (Cell) it;
                all.add(cell.x == -1 && cell.y == -1 ? Json.quote(cell.name) : "[" + cell.name + "]");
            }
            return all.toString();
        }
    }

    /** As much of JSON as a problem has. */
    private static final class Json {
        private final String text;
        private int at;

        Json(String text) { this.text = text; }

        static Object field(Object object, String key) { return ((Map<?, ?>) object).get(key); }
        static List<?> list(Object object, String key) { return (List<?>) field(object, key); }
        static int whole(Object number) { return ((Double) number).intValue(); }

        static String quote(Object text) {
            if (text == null) return "null";
            StringBuilder quoted = new StringBuilder("\"");
            for (char c : text.toString().toCharArray()) {
                if (c >= ' ' && c <= '~' && c != '"' && c != '\\') quoted.append(c);
                else quoted.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            }
            return quoted.append('"').toString();
        }

        Object next() {
            if (skips('{')) {
                Map<Object, Object> object = new HashMap<>();
                while (!skips('}')) object.put(next(), next());
                return object;
            } else if (skips('[')) {
                List<Object> list = new ArrayList<>();
                while (!skips(']')) list.add(next());
                return list;
            } else if (skips('"')) {
                StringBuilder string = new StringBuilder();
                for (char c; (c = text.charAt(at++)) != '"'; ) string.append(c == '\\' ? escaped() : c);
                return string.toString();
            }
            int from = at;
            while (at < text.length() && "+-.0123456789eE".indexOf(text.charAt(at)) >= 0) at++;
            if (at == from) Homework.fail("this is not a problem in JSON, at character " + (at + 1));
            return Double.valueOf(text.substring(from, at));
        }

        private char escaped() {
            char c = text.charAt(at++);
            if (c == 'u') return (char) Integer.parseInt(text.substring(at, at += 4), 16);
            return "bfnrt".indexOf(c) < 0 ? c : "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
        }

        private boolean skips(char wanted) {
            while (at < text.length() && " \t\r\n,:\ufeff".indexOf(text.charAt(at)) >= 0) at++;
            if (at == text.length() || text.charAt(at) != wanted) return false;
            at++;
            return true;
        }
    }
}
