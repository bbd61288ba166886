package kata.runtime;

/** A failure that is not an exception of the solution's. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The record that reports it. */
    final String kind;

    private Fault(String kind, String why) {
        super(why);
        this.kind = kind;
    }

    /** A result that cannot be written down, or that breaks a rule of its type. */
    static Fault badAnswer(String why) {
        return new Fault("bad", why);
    }

    /** The text says what does not fit. */
    static Fault noEntry(String why) {
        return new Fault("entry", why);
    }
}
