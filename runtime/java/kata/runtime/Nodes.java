package kata.runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds and reads one linked type, through our node class or the solution's own. */
final class Nodes {
    private static final Map<String, List<String>> LINKS = Map.of(
            "linked-list", List.of("next"),
            "cyclic-list", List.of("next"),
            "tree", List.of("left", "right"),
            "tree-node", List.of("left", "right"),
            "graph", List.of("neighbors"),
            "random-list", List.of("next", "random"));
    private static final Map<Class<?>, Nodes> KNOWN = new HashMap<>();

    private final String kind;
    private final Constructor<?> constructor;
    private final Object[] blanks;
    private final Field val;
    private final Field[] links;

    private Nodes(String kind, Class<?> type) throws ReflectiveOperationException {
        this.kind = kind.equals("tree-node") ? "tree" : kind;
        val = field(type, "val");
        links = new Field[LINKS.get(kind).size()];
        for (int index = 0; index < links.length; index++) {
            links[index] = field(type, LINKS.get(kind).get(index));
        }
        constructor = simplestConstructor(type);
        blanks = blanksFor(constructor);
    }

    static boolean isLinked(String kind) {
        return LINKS.containsKey(kind);
    }

    /** Whether the class has the fields of that kind of node. It runs none of the solution's code. */
    static boolean fits(String kind, Class<?> type) {
        try {
            field(type, "val");
            for (String link : LINKS.get(kind)) {
                field(type, link);
            }
            return true;
        } catch (NoSuchFieldException missing) {
            return false;
        }
    }

    /** Throws NoSuchFieldException if the class is no such node. */
    static Nodes of(String kind, Class<?> type) throws ReflectiveOperationException {
        if (!KNOWN.containsKey(type)) {
            KNOWN.put(type, new Nodes(kind, type));
        }
        return KNOWN.get(type);
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name) && field.trySetAccessible()) {
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(name);
    }

    private static Constructor<?> simplestConstructor(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            if (simplest == null || other.getParameterCount() < simplest.getParameterCount()) {
                simplest = other;
            }
        }
        simplest.setAccessible(true);
        return simplest;
    }

    /** Zeros and nulls; an inner class also needs an instance of the class around it. */
    private static Object[] blanksFor(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] blanks = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            if (types[index] == constructor.getDeclaringClass().getEnclosingClass()) {
                Constructor<?> outer = simplestConstructor(types[index]);
                blanks[index] = outer.newInstance(blanksFor(outer));
            } else {
                blanks[index] = Array.get(Array.newInstance(types[index], 1), 0);
            }
        }
        return blanks;
    }

    Object build(List<?> rows) throws ReflectiveOperationException {
        // The spare places stand for the nulls that the written form leaves off.
        Object[] made = new Object[2 * rows.size() + 1];
        for (int at = 0; at < rows.size(); at++) {
            if (rows.get(at) != null) {
                Object written = kind.equals("random-list") ? ((List<?>) rows.get(at)).get(0) : rows.get(at);
                made[at] = constructor.newInstance(blanks);
                val.set(made[at], kind.equals("graph") ? at + 1 : ((Long) written).intValue());
            }
        }
        for (int at = 0, child = 1; at < rows.size(); at++) {
            if (kind.equals("graph")) {
                List<Object> neighbors = new ArrayList<>();
                for (Object label : (List<?>) rows.get(at)) {
                    neighbors.add(made[((Long) label).intValue() - 1]);
                }
                links[0].set(made[at], neighbors);
            } else if (!kind.equals("tree")) {
                links[0].set(made[at], made[at + 1]);
            } else if (made[at] != null) {
                links[0].set(made[at], made[child++]);
                links[1].set(made[at], made[child++]);
            }
            if (kind.equals("random-list") && ((List<?>) rows.get(at)).get(1) instanceof Long index) {
                links[1].set(made[at], made[index.intValue()]);
            }
        }
        return made[0];
    }

    Object val(Object node) throws IllegalAccessException {
        return node == null ? null : val.get(node);
    }

    Object find(Object root, long wanted) throws IllegalAccessException {
        for (Object node : reachable(root)) {
            if (((Number) val(node)).longValue() == wanted) {
                return node;
            }
        }
        return null;
    }

    void closeCycle(Object head, int position) throws IllegalAccessException {
        List<Object> nodes = chain(head);
        links[0].set(nodes.get(nodes.size() - 1), nodes.get(position));
    }

    private List<?> linksOf(Object node) throws IllegalAccessException {
        Object first = links[0].get(node);
        if (kind.equals("graph")) {
            return first == null ? List.of() : (List<?>) first;
        }
        return Arrays.asList(first, links[links.length - 1].get(node));
    }

    Set<Object> reachable(Object start) throws IllegalAccessException {
        Set<Object> found = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> waiting = new ArrayList<>(Collections.singleton(start));
        while (!waiting.isEmpty()) {
            Object node = waiting.remove(waiting.size() - 1);
            if (node != null && found.add(node)) {
                waiting.addAll(linksOf(node));
            }
        }
        return found;
    }

    private List<Object> chain(Object head) throws IllegalAccessException {
        List<Object> found = new ArrayList<>();
        for (Object node = head; node != null; node = links[0].get(node)) {
            // In a cycle, a node sooner or later equals the one half as far along.
            if (!found.isEmpty() && found.get(found.size() / 2) == node) {
                throw Fault.badAnswer("the returned list has a cycle");
            }
            found.add(node);
        }
        return found;
    }

    /** The written form. */
    List<?> read(Object start) throws IllegalAccessException {
        return switch (kind) {
            case "tree" -> vals(levelOrder(start));
            case "graph" -> readGraph(start);
            case "random-list" -> readRandom(start);
            default -> vals(chain(start));
        };
    }

    private List<Object> vals(List<?> nodes) throws IllegalAccessException {
        List<Object> vals = new ArrayList<>();
        for (Object node : nodes) {
            vals.add(val(node));
        }
        return vals;
    }

    private List<Object> levelOrder(Object root) throws IllegalAccessException {
        // Sharing a subtree is allowed, so only endless unfolding shows a cycle.
        long most = 100L * reachable(root).size() + 1000;
        List<Object> order = new ArrayList<>(Collections.singleton(root));
        for (int at = 0; at < order.size(); at++) {
            if (order.size() > most) {
                throw Fault.badAnswer("the returned tree has a cycle");
            }
            if (order.get(at) != null) {
                order.addAll(linksOf(order.get(at)));
            }
        }
        while (!order.isEmpty() && order.get(order.size() - 1) == null) {
            order.remove(order.size() - 1);
        }
        return order;
    }

    private List<?> readGraph(Object start) throws IllegalAccessException {
        Set<Object> nodes = reachable(start);
        Object[] rows = new Object[nodes.size()];
        for (Object node : nodes) {
            int index = ((Number) val(node)).intValue() - 1;
            if (index < 0 || index >= rows.length || rows[index] != null) {
                throw Fault.badAnswer("the returned graph does not have each value from 1 up exactly once");
            }
            rows[index] = vals(linksOf(node));
        }
        if (start != null && ((Number) val(start)).intValue() != 1) {
            throw Fault.badAnswer("the returned node is not the copy of node 1");
        }
        return Arrays.asList(rows);
    }

    private List<?> readRandom(Object head) throws IllegalAccessException {
        List<Object> nodes = chain(head);
        Map<Object, Integer> positions = new IdentityHashMap<>();
        for (Object node : nodes) {
            positions.put(node, positions.size());
        }
        List<Object> rows = new ArrayList<>();
        for (Object node : nodes) {
            Object random = links[1].get(node);
            if (random != null && !positions.containsKey(random)) {
                throw Fault.badAnswer("a random pointer leaves the list");
            }
            rows.add(Arrays.asList(val(node), positions.get(random)));
        }
        return rows;
    }
}
