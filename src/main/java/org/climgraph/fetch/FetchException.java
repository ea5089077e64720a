package org.climgraph.fetch;

import org.climgraph.model.InputException;

/** A download that failed for good. It keeps no cause, whose message could hold a key. */
public final class FetchException extends InputException {
    private static final long serialVersionUID = 1L;

    /** What a caller can do about it. */
    public enum Kind {
        /** The downloader has made as many requests as it may. */
        BUDGET_SPENT,
        /** The server was busy, slow or out of reach; a later run may succeed. */
        PASSING,
        /** Asking again would give the same. */
        LASTING
    }

    private final Kind kind;
    private final int status;

    FetchException(Request request, Kind kind, int status, String cause) {
        super(request.brief() + ": " + request.hideKey(cause).replaceAll("[\\p{Cc}\\s]+", " "));
        this.kind = kind;
        this.status = status;
    }

    public Kind kind() {
        return kind;
    }

    /** The HTTP status, or 0 if that was not the fault. */
    public int status() {
        return status;
    }
}
