package kata.runtime;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reading and writing values. What is read comes from kata, so it is well formed and has no spaces. */
final class Json {
    private static final int DEEPEST = 32;

    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        return new Json(text).value();
    }

    private Object value() {
        char first = text.charAt(at++);
        if (first == '"') {
            return string();
        }
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            while (continues(']')) {
                items.add(value());
            }
            return items;
        }
        if (first == '{') {
            Map<Object, Object> fields = new HashMap<>();
            while (continues('}')) {
                Object key = value();
                at++;
                fields.put(key, value());
            }
            return fields;
        }
        int start = at - 1;
        boolean isInteger = true;
        for (char c; (c = text.charAt(at)) != ',' && c != ']' && c != '}'; at++) {
            isInteger &= c >= '0' && c <= '9';
        }
        if (first == 'n' || first == 't' || first == 'f') {
            return first == 'n' ? null : Boolean.valueOf(first == 't');
        }
        return isInteger ? (Object) Long.parseLong(text, start, at, 10) : (Object) Double.valueOf(text.substring(start, at));
    }

    private boolean continues(char end) {
        char next = text.charAt(at);
        if (next == end || next == ',') {
            at++;
        }
        return next != end;
    }

    private String string() {
        StringBuilder plain = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            if (c != '\\') {
                plain.append(c);
            } else if ((c = text.charAt(at++)) == 'u') {
                plain.append((char) Integer.parseInt(text, at, at + 4, 16));
                at += 4;
            } else {
                int letter = "bfnrt".indexOf(c);
                plain.append(letter < 0 ? c : "\b\f\n\r\t".charAt(letter));
            }
        }
        return plain.toString();
    }

    static String written(Object value) {
        StringBuilder out = new StringBuilder();
        write(out, value, 0);
        return out.toString();
    }

    private static void write(StringBuilder out, Object value, int depth) {
        if (depth > DEEPEST) {
            throw Fault.badAnswer("the result cannot be written down: it contains itself");
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(out, value.toString());
        } else if (value instanceof Iterable<?> items) {
            int count = 0;
            out.append('[');
            for (Object item : items) {
                write(count++ > 0 ? out.append(',') : out, item, depth + 1);
            }
            out.append(']');
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int index = 0, length = Array.getLength(value); index < length; index++) {
                write(index > 0 ? out.append(',') : out, Array.get(value, index), depth + 1);
            }
            out.append(']');
        } else {
            throw Fault.badAnswer("returned a value of type " + value.getClass().getSimpleName());
        }
    }

    private static void writeString(StringBuilder out, String text) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
