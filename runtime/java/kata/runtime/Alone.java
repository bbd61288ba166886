package kata.runtime;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Making one call with no kata around. */
public final class Alone implements Chooser {
    private final List<?> chosen;

    private Alone(List<?> chosen) {
        this.chosen = chosen;
    }

    /** The arguments are JSON, and so is the result. */
    public static String answer(String signature, String chosen, String input) throws Throwable {
        try {
            Caller caller = Caller.of((Map<?, ?>) Json.parse(signature), new Alone((List<?>) Json.parse(chosen)));
            return caller.call((List<?>) Json.parse(input)).written();
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    @Override
    public List<Target> choose(List<Plan> plans) throws ClassNotFoundException {
        List<Target> targets = new ArrayList<>();
        for (Plan plan : plans) {
            Map<?, ?> named = (Map<?, ?>) chosen.get(targets.size());
            Class<?> owner = Class.forName(((String) named.get("owner")).replace("::", "$"));
            targets.add(Finder.methodsOf(owner).stream()
                    .filter(it -> it.method().getName().equals(named.get("name")) && Finder.takes(it.method(), plan))
                    .min(Comparator.comparingInt(it -> Finder.widened(it.method(), plan)))
                    .orElseThrow());
        }
        return targets;
    }
}
