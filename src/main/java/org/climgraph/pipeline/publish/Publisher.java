package org.climgraph.pipeline.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.Setup;
import org.climgraph.pipeline.publish.Mirror.Sent;
import org.climgraph.store.Entry;
import org.climgraph.store.Lock;
import org.climgraph.store.Store;

/** Brings a target level with a store, sending only the graphs in which they differ. */
public final class Publisher {
    private static final String KEY = "publisher";
    private static final String ID = "id";

    /**
     * How to publish.
     *
     * @param replace whether to send every graph, also over one of its name that this store did not send
     * @param dryRun whether to change nothing, and only tell what would be done
     */
    public record Options(boolean replace, boolean dryRun) {
        public static final Options DEFAULT = new Options(false, false);
    }

    /**
     * What was done, or would be.
     *
     * @param triples those of the graphs that were sent
     * @param endpoint where queries see the union of the graphs as their default graph
     */
    public record Outcome(List<String> sent, List<String> removed, int unchanged, long triples, String endpoint) {}

    private final Store store;
    private final Options options;
    private final Progress progress;
    private final String base;
    private final Mirror mirror;
    private final SortedMap<String, Sent> recorded;
    private final SortedSet<String> names = new TreeSet<>();
    private final List<String> sent = new ArrayList<>();
    private int unchanged;
    private long triples;
    private boolean begun;

    private Publisher(Store store, Connection connection, Options options, Progress progress) {
        this.store = store;
        this.options = options;
        this.progress = progress;
        this.base = Setup.in(store.ledger())
                .orElseThrow(() -> new InputException(store.folder() + ": there is nothing to publish yet"))
                .iris()
                .base();
        this.mirror = new Mirror(connection, base);
        this.recorded = mirror.recorded();
        names.addAll(store.graphNames());
    }

    /** Publishes the store's last commit, and keeps its writers waiting meanwhile. After a fault, call it again. */
    public static Outcome publish(Store store, Target target, Options options, Progress progress) {
        Lock lock = store.lockForWriting();
        try (lock;
                Connection connection = new Connection(target)) {
            return new Publisher(store, connection, options, progress).run(target);
        }
    }

    private Outcome run(Target target) {
        progress.update("Checking " + target, 0);
        SortedSet<String> concerned = new TreeSet<>(names);
        concerned.addAll(recorded.keySet());
        concerned.addAll(mirror.workingGraphs());
        Map<String, Long> sizes = mirror.sizes(concerned);
        if (!options.replace) {
            requireOurs(target, sizes);
        }

        boolean altered = recorded.entrySet().stream()
                .anyMatch(graph -> !graph.getValue().equals(Sent.UNFINISHED)
                        && graph.getValue().triples() != sizes.getOrDefault(graph.getKey(), 0L));
        if (altered) {
            progress.message("Some published graphs were changed in " + target + " since they were sent");
        }
        if ((altered || options.replace) && !options.dryRun) {
            // Before the record changes, which alone tells the next run that this is still to do.
            mirror.sweep();
        }
        Sent merge = recorded.remove(mirror.merged());
        boolean mergeIsWhole =
                !altered && !Objects.requireNonNullElse(merge, Sent.UNFINISHED).equals(Sent.UNFINISHED);

        store.forEachGraph((name, graph) -> {
            if (!graph.isEmpty()) {
                level(name.getURI(), new Content(base, graph), sizes.getOrDefault(name.getURI(), 0L), mergeIsWhole);
                progress.update("Publishing to " + target, (double) (sent.size() + unchanged) / names.size());
            }
        });
        List<String> removed = List.copyOf(recorded.keySet());
        removed.forEach(name -> change(() -> mirror.remove(name, sizes.getOrDefault(name, 0L))));
        if (begun) {
            mirror.finish();
        }
        String endpoint =
                Target.shown(target.queries) + "?default-graph-uri=" + URLEncoder.encode(mirror.merged(), UTF_8);
        return new Outcome(List.copyOf(sent), removed, unchanged, triples, endpoint);
    }

    private void level(String name, Content content, long sizeThere, boolean mergeIsWhole) {
        if (new Sent(content.version(), sizeThere).equals(recorded.remove(name)) && !options.replace) {
            unchanged++;
            if (!mergeIsWhole) {
                change(() -> mirror.merge(name, content));
            }
        } else {
            change(() -> mirror.replace(name, sizeThere, content));
            sent.add(name);
            triples += content.triples().size();
        }
    }

    /** Stores that keep the default base IRI have the same names for their graphs, and must not remove each other's. */
    private void requireOurs(Target target, Map<String, Long> sizes) {
        Optional<String> owner = mirror.owner();
        String remedy = "; give --replace to overwrite it, or build this store with a --base-iri of its own";
        if (owner.isPresent() && !owner.equals(id())) {
            throw new InputException(target + " has what another store published under <" + base + ">" + remedy);
        }
        sizes.keySet().stream()
                .filter(name -> owner.isEmpty()
                        || !(recorded.containsKey(name)
                                || mirror.workingGraphs().contains(name)))
                .sorted()
                .findFirst()
                .ifPresent(name -> {
                    throw new InputException(
                            target + " has a graph <" + name + "> that this store did not publish" + remedy);
                });
    }

    private void change(Runnable operation) {
        if (options.dryRun) {
            return;
        }
        if (!begun) {
            String id = id().orElseGet(() -> UUID.randomUUID().toString());
            store.ledger().commit(List.of(new Entry(KEY, null, Map.of(ID, id))), List.of());
            mirror.begin(id);
            begun = true;
        }
        operation.run();
    }

    private Optional<String> id() {
        return store.ledger().entry(KEY).map(entry -> entry.meta().get(ID));
    }
}
