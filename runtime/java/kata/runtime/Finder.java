package kata.runtime;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finding what to call among a solution's classes. */
final class Finder {
    /** A method, and the class to call it on, which may have inherited it. */
    record Target(Class<?> owner, Method method) {}

    /** Solution comes first. */
    private final List<Class<?>> classes = new ArrayList<>();

    Finder(File folder) throws ClassNotFoundException {
        String[] files = folder.list();
        Arrays.sort(files);
        for (String file : files) {
            Class<?> found = Class.forName(file.replace(".class", ""), false, Finder.class.getClassLoader());
            if (!found.isAnonymousClass() && !found.isLocalClass() && !Modifier.isAbstract(found.getModifiers())) {
                classes.add(found.getSimpleName().equals("Solution") ? 0 : classes.size(), found);
            }
        }
    }

    private static List<Method> methodsOf(Class<?> owner) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> base = owner; base != Object.class; base = base.getSuperclass()) {
            for (Method method : base.getDeclaredMethods()) {
                if (!method.isSynthetic() && method.trySetAccessible()) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    private static boolean takes(Executable callee, Plan plan) throws ReflectiveOperationException {
        List<String> kinds = plan.declaredKinds();
        Type[] types = callee.getGenericParameterTypes();
        boolean fits = types.length == kinds.size();
        for (int index = 0; fits && index < types.length; index++) {
            fits = Convert.fits(kinds.get(index), types[index]);
        }
        return fits;
    }

    /** Among overloads: the kata's own spelling, then public, then with no parameter wider than need be. */
    private static int rank(Method method, Plan plan) {
        int rank = (method.getName().equals(plan.name()) ? 0 : 100) + (Modifier.isPublic(method.getModifiers()) ? 0 : 20);
        Class<?>[] types = method.getParameterTypes();
        for (int index = 0; index < types.length; index++) {
            rank += (types[index] == long.class) == plan.declaredKinds().get(index).equals("long") ? 0 : 1;
        }
        return rank;
    }

    private static boolean has(Class<?> owner, Plan plan) {
        for (Method method : methodsOf(owner)) {
            if (plan.isCalled(method.getName())) {
                return true;
            }
        }
        return false;
    }

    static Method method(Class<?> owner, Plan plan) throws ReflectiveOperationException {
        Method best = null;
        for (Method method : methodsOf(owner)) {
            if (plan.isCalled(method.getName()) && takes(method, plan)) {
                best = best == null || rank(method, plan) < rank(best, plan) ? method : best;
            }
        }
        if (best == null) {
            throw Fault.noEntry(has(owner, plan)
                    ? "the parameters of " + plan.name() + " do not fit"
                    : owner.getSimpleName() + " has no method " + plan.name());
        }
        return best;
    }

    Target function(Plan entry, boolean byNameOnly) throws ReflectiveOperationException {
        for (Class<?> owner : classes) {
            if (has(owner, entry)) {
                return new Target(owner, method(owner, entry));
            }
        }
        List<Target> fitting = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Class<?> owner : byNameOnly ? List.<Class<?>>of() : classes) {
            for (Method method : methodsOf(owner)) {
                boolean isOpen = !Modifier.isPrivate(method.getModifiers()) && !method.getName().equals("main");
                if (isOpen && owner.getEnclosingClass() == null && takes(method, entry)) {
                    fitting.add(new Target(owner, method));
                    names.add(method.getName());
                }
            }
            if (owner.getSimpleName().equals("Solution")) {
                break;
            }
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        throw Fault.noEntry(fitting.isEmpty()
                ? ""
                : "nothing is called " + entry.name() + ", and any of " + String.join(", ", names) + " could be meant");
    }

    /** The class that has the kata's name, else the one that has its first method. */
    Class<?> owner(Plan entry, Plan firstMethod) {
        Class<?> fitting = null;
        for (Class<?> owner : classes) {
            if (entry.isCalled(owner.getSimpleName())) {
                return owner;
            }
            fitting = fitting == null && has(owner, firstMethod) ? owner : fitting;
        }
        if (fitting == null) {
            throw Fault.noEntry("");
        }
        return fitting;
    }

    static Constructor<?> constructor(Class<?> owner, Plan plan) throws ReflectiveOperationException {
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            if (takes(constructor, plan)) {
                constructor.setAccessible(true);
                return constructor;
            }
        }
        throw Fault.noEntry(owner.getSimpleName() + " has no constructor that fits");
    }
}
