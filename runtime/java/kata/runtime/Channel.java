package kata.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The two channels to kata. */
record Channel(OutputStream results, BufferedReader inputs) {
    static Channel open() throws IOException {
        OutputStream results = new FileOutputStream(System.getenv("KATA_RESULTS"));
        return new Channel(results, new BufferedReader(new FileReader(System.getenv("KATA_INPUTS"), UTF_8)));
    }

    void send(String record) throws IOException {
        System.out.flush();
        System.err.flush();
        results.write((record + "\n").getBytes(UTF_8));
    }

    /** The indexes that kata chooses among candidates, each of which is JSON. */
    List<?> ask(String question, List<String> candidates) throws IOException {
        send(question + " [" + String.join(",", candidates) + "]");
        return (List<?>) Json.parse(inputs.readLine().substring("chosen ".length()));
    }
}
