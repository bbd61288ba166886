package kata.nodes;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A list or a tree as LeetCode writes it, for our nodes and a solution's own. A node that comes again is not followed. */
public final class Printed {
    /** A print in a loop over a long list must not take quadratic time. */
    private static final int MOST_PRINTED = 30;

    private Printed() {}

    public static String of(Object start) {
        List<String> links = start.getClass().getSimpleName().equals("TreeNode") ? List.of("left", "right") : List.of("next");
        List<Object> order = new ArrayList<>(List.of(start));
        Map<Object, Object> seen = new IdentityHashMap<>();
        List<String> parts = new ArrayList<>();
        while (parts.size() < order.size()) {
            Object node = order.get(parts.size());
            if (node == null || seen.containsKey(node)) {
                parts.add(node == null ? "null" : "cycle to " + field(node, "val"));
            } else if (seen.size() == MOST_PRINTED) {
                parts.add("...");
                break;
            } else {
                seen.put(node, node);
                parts.add(String.valueOf(field(node, "val")));
                for (String link : links) {
                    order.add(field(node, link));
                }
            }
        }
        while (parts.size() > 1 && parts.get(parts.size() - 1).equals("null")) {
            parts.remove(parts.size() - 1);
        }
        return "[" + String.join(",", parts) + "]";
    }

    private static Object field(Object node, String name) {
        try {
            Field field = node.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(node);
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }
}
