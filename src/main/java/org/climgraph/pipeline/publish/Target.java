package org.climgraph.pipeline.publish;

import java.net.URI;
import java.util.Map;
import org.climgraph.fetch.Request;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** The endpoints of a SPARQL store, and who logs in there. It never shows a password or token. */
public final class Target {
    public static final String USER = "CLIMGRAPH_PUBLISH_USER";
    public static final String PASSWORD = "CLIMGRAPH_PUBLISH_PASSWORD";
    public static final String TOKEN = "CLIMGRAPH_PUBLISH_TOKEN";

    final URI updates;
    final URI queries;
    final String user;
    final String password;
    final String token;

    /**
     * Takes the login from {@link #USER} and {@link #PASSWORD}, or from {@link #TOKEN}, in the environment.
     *
     * @param queryUrl null for the one that goes with the update URL in the common stores
     */
    public Target(String updateUrl, @Nullable String queryUrl, Map<String, String> environment) {
        updates = address(updateUrl);
        queries = address(
                queryUrl != null
                        ? queryUrl
                        : updates.toString()
                                .replaceFirst("/update(?=\\?|$)", "/query")
                                .replaceFirst("/statements(?=\\?|$)", ""));
        user = environment.getOrDefault(USER, "");
        password = environment.getOrDefault(PASSWORD, "");
        token = environment.getOrDefault(TOKEN, "").strip();
        if (!token.matches("\\p{Graph}*")) {
            throw new InputException(TOKEN + " has a character that no token can have");
        }
        if (user.isEmpty() != password.isEmpty() || (!user.isEmpty() && !token.isEmpty())) {
            throw new InputException("to log in, set either " + USER + " and " + PASSWORD + ", or " + TOKEN);
        }
    }

    /** For a server's words, which may repeat a request. */
    String withoutSecrets(String text) {
        String secret = token.isEmpty() ? password : token;
        return secret.isEmpty() ? text : text.replace(secret, "***");
    }

    /** An address without its parameters, among which some stores take a key. */
    static String shown(URI address) {
        return address.toString().replaceFirst("\\?.*", "");
    }

    private static URI address(String url) {
        return URI.create(Request.to(url).toString());
    }

    @Override
    public String toString() {
        return shown(updates);
    }
}
