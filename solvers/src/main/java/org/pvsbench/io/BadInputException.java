package org.pvsbench.io;

/** A fault in what the user gave us. The message stands alone: it names the file, the place and the cause. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
