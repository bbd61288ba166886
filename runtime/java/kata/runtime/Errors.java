package kata.runtime;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Exceptions as records, with the solution's own frames only. */
final class Errors {
    private static final String FILE = "kata_solution.java";
    private static final int MOST_FRAMES = 8;
    private static final int MOST_CHARACTERS = 2000;

    private Errors() {}

    static String record(Throwable thrown) throws IOException {
        Throwable error = thrown;
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Fault fault) {
            return fault.kind + " " + Json.written(fault.getMessage());
        }
        return (error instanceof OutOfMemoryError ? "memory " : "error ") + Json.written(describe(error));
    }

    private static String describe(Throwable error) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(FILE));
        List<String> parts = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            int number = frame.getLineNumber();
            if (!FILE.equals(frame.getFileName()) || number < 1 || number > lines.size()) {
                continue;
            }
            String place = FILE + ":" + number + ", in " + frame.getMethodName() + "\n    " + lines.get(number - 1).strip();
            if (parts.size() < MOST_FRAMES && !parts.contains(place)) {
                parts.add(place);
            }
        }
        Collections.reverse(parts);
        String words = error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
        parts.add(words.substring(0, Math.min(words.length(), MOST_CHARACTERS)).replaceAll("kata\\.(nodes|graph|random)\\.", ""));
        if (error instanceof StackOverflowError) {
            parts.add("The recursion never ends, or goes far deeper than 100,000.");
        }
        return String.join("\n", parts);
    }
}
