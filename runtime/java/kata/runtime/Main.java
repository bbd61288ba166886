package kata.runtime;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * Loading the solution and answering each input. The solution's classes are in the working folder.
 * The runtime has no lambdas, since the first one costs a JVM tens of milliseconds.
 */
public final class Main implements Runnable {
    /** Enough for a million frames; more would make endless recursion slow to fail. */
    private static final long STACK_BYTES = 64L << 20;

    private final File classes = new File(".");

    private Main() {}

    public static void main(String[] arguments) throws InterruptedException {
        Thread worker = new Thread(null, new Main(), "main", STACK_BYTES);
        worker.start();
        worker.join();
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void run() {
        try {
            Channel channel = Channel.open();
            serve((Map<?, ?>) Json.parse(channel.inputs().readLine()), channel);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void serve(Map<?, ?> signature, Channel channel) throws IOException {
        channel.send("started");
        Caller caller;
        try {
            caller = Caller.of(signature, new Finder(classes, channel));
            if (!System.getenv("KATA_TRACE").isEmpty()) {
                Tracer.start(Finder.classesIn(classes), channel, Integer.parseInt(System.getenv("KATA_TRACE")));
            }
        } catch (Throwable error) {
            channel.send(Errors.record(error));
            return;
        }
        channel.send("ready");
        for (String line; (line = channel.inputs().readLine()) != null; ) {
            String record;
            try {
                Caller.Answer answer = caller.call((List<?>) Json.parse(line));
                record = "ok " + answer.nanoseconds() + " " + answer.written();
            } catch (Throwable error) {
                record = Errors.record(error);
            }
            channel.send(record);
        }
    }
}
