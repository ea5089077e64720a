package org.climgraph.model;

/** A fault that the user can mend. Its message is one line that names the input and the cause. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
