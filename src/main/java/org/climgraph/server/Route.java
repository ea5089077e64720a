package org.climgraph.server;

import java.io.IOException;

/** Answers a request. A {@link Refusal} becomes its status, and an {@code InputException} status 400. */
@FunctionalInterface
public interface Route {
    void answer(Exchange exchange) throws IOException;
}
