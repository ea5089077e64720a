package org.climgraph.server;

import java.io.IOException;
import org.apache.jena.atlas.RuntimeIOException;
import org.apache.jena.fuseki.servlets.ActionService;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.eclipse.jetty.http.HttpStatus;

/**
 * An operation that {@code fuseki-config/} may name, answered by routes. Fuseki's own stream their answers, so a
 * time-out cuts one short after its status has been sent.
 */
final class FusekiOperation extends ActionService {
    private final Route get;
    private final Route post;

    FusekiOperation(Route get, Route post) {
        this.get = get;
        this.post = post;
    }

    static void refuseChange(Exchange exchange) {
        exchange.setHeader("Allow", "GET, HEAD");
        throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "This endpoint is read-only");
    }

    @Override
    public void process(HttpAction action) {
        executeLifecycle(action);
    }

    @Override
    public void validate(HttpAction action) {}

    @Override
    public void execute(HttpAction action) {
        action.setResponseStatus(HttpStatus.OK_200);
        Route route = switch (action.getRequestMethod()) {
            case "GET", "HEAD" -> get;
            case "POST" -> post;
            default -> FusekiOperation::refuseChange;
        };
        try {
            new Exchange(action.getRequest(), action.getResponse()).run(route);
        } catch (IOException e) {
            throw new RuntimeIOException(e);
        }
    }
}
