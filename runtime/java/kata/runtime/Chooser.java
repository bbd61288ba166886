package kata.runtime;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;

/** Finds what to call. */
interface Chooser {
    /** A method, and the class to call it on, which may have inherited it. */
    record Target(Class<?> owner, Method method) {}

    /** One target for each of the plans: the entry alone, or the methods of a class. */
    List<Target> choose(List<Plan> plans) throws IOException, ReflectiveOperationException;
}
