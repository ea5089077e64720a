package org.climgraph.sparql;

import org.climgraph.model.InputException;

/** An allowed endpoint gave no whole answer. */
public final class ServiceException extends InputException {
    private static final long serialVersionUID = 1L;

    ServiceException(String endpoint, String cause) {
        super("SERVICE <" + endpoint + "> " + cause);
    }
}
