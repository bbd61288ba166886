package kata.runtime;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * javac, for one source after another. Its arguments are javac's, and the last names the file. Each line of input is
 * a source as JSON; the reply is javac's exit status and words, and the classes are in the folder `classes`.
 */
public final class Compiler {
    /** On standby it compiles this meanwhile, so that its code is loaded and has been through the JIT. */
    private static final String REHEARSAL = """
            import java.util.*;
            class Solution {
                public List<String> solve(int[] numbers) {
                    Map<Integer, List<String>> groups = new HashMap<>();
                    PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
                    for (int number : numbers) {
                        groups.computeIfAbsent(Math.abs(number), key -> new ArrayList<>()).add("n" + number);
                    }
                    return heap.isEmpty() ? groups.get(0) : new ArrayList<>();
                }
            }
            """;
    private static final int REHEARSALS = 8;

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        Channel channel = Channel.open();
        int rehearsals = System.getenv("KATA_STANDBY").isEmpty() ? 0 : REHEARSALS;
        while (rehearsals-- > 0 && !channel.inputs().ready()) {
            compile(REHEARSAL, arguments);
        }
        for (String line; (line = channel.inputs().readLine()) != null; ) {
            channel.send(compile((String) Json.parse(line), arguments));
        }
    }

    private static String compile(String source, String[] arguments) throws IOException {
        for (File old : Files.createDirectories(Path.of("classes")).toFile().listFiles()) {
            Files.delete(old.toPath());
        }
        Files.writeString(Path.of(arguments[arguments.length - 1]), source);
        StringWriter words = new StringWriter();
        int status = com.sun.tools.javac.Main.compile(arguments, new PrintWriter(words, true));
        return status + " " + Json.written(words.toString().replace("\r\n", "\n"));
    }
}
