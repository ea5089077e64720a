package org.climgraph.llm;

import java.net.URI;
import java.util.Arrays;
import java.util.Map;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** A model, where it is served, and the key to it. The key never leaves this package but in a request's header. */
public final class Endpoint {
    private final Provider provider;
    private final String name;
    private final URI url;
    private final String key;
    private final boolean lacksKey;

    private Endpoint(Provider provider, String name, @Nullable String url, Map<String, String> environment) {
        this.provider = provider;
        this.name = name;
        this.url = provider.address(url);
        this.key = provider.keyVariables().stream()
                .map(variable -> environment.getOrDefault(variable, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        this.lacksKey = key.isEmpty() && url == null && provider != Provider.OLLAMA;
    }

    /**
     * The endpoint that a user names.
     *
     * @param model as {@code provider:name}
     * @param url null for the provider's own address
     * @param environment the variables that may hold the key
     */
    public static Endpoint of(String model, @Nullable String url, Map<String, String> environment) {
        String[] parts = model.strip().split(":", 2);
        for (Provider provider : Provider.values()) {
            if (parts.length == 2 && provider.toString().equalsIgnoreCase(parts[0]) && !parts[1].isBlank()) {
                return new Endpoint(provider, parts[1].strip(), url, environment);
            }
        }
        throw new InputException("the model '" + model + "' must be PROVIDER:NAME, with one of the providers "
                + Arrays.toString(Provider.values()));
    }

    public boolean sharesProviderWith(Endpoint other) {
        return provider == other.provider;
    }

    /** As {@code provider:name}. */
    @Override
    public String toString() {
        return provider + ":" + name;
    }

    void checkKey() {
        String variables = String.join(" or ", provider.keyVariables());
        if (lacksKey) {
            throw new InputException(this + " needs a key: set " + variables);
        }
        if (!key.matches("\\p{Graph}*")) {
            throw new InputException(variables + " holds characters that no key has");
        }
    }

    /** Some words of the server's, which may repeat the key. A short key is a placeholder, and would match anywhere. */
    String withoutKey(String words) {
        return key.length() < 8 ? words : words.replace(key, "[key]");
    }

    Provider provider() {
        return provider;
    }

    String name() {
        return name;
    }

    URI url() {
        return url;
    }

    /** Local servers take any key, and some clients insist on one. */
    String key() {
        return key.isEmpty() ? "none" : key;
    }
}
