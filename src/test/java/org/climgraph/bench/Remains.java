package org.climgraph.bench;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash2;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.climgraph.store.Backup;
import org.climgraph.store.Graphs;
import org.climgraph.store.Store;

/**
 * What a command left in its folder. Quads are summed by their hashes, less those that say when it ran.
 *
 * @param files how many there are of each kind
 * @param ledger the quads that {@code export} writes; of the backup, if there is one
 * @param database the quads that a query sees
 */
record Remains(Map<String, Long> files, Map<String, Long> graphSizes, long ledger, long database) {
    static final String STORE = "kg";

    static Remains in(Path folder) throws IOException {
        Map<String, Long> files = files(folder);
        Store store = Store.open(folder.resolve(STORE));
        Store exported = store;
        if (Files.exists(folder.resolve(Victim.BACKUP))) {
            Backup.restore(folder.resolve(Victim.BACKUP), folder.resolve("restored"));
            exported = Store.open(folder.resolve("restored"));
        }
        long[] ledger = {0};
        exported.forEachGraph((graph, triples) -> triples.forEach(triple -> ledger[0] += hash(graph, triple)));
        long database = store.read(dataset -> dataset.stream()
                .mapToLong(quad -> hash(quad.getGraph(), quad.asTriple()))
                .sum());
        return new Remains(files, graphSizes(folder), ledger[0], database);
    }

    /** Reads the journal alone, and so mends nothing. */
    static Map<String, Long> graphSizes(Path folder) {
        Map<String, Long> sizes = new TreeMap<>();
        if (Store.exists(folder.resolve(STORE))) {
            Store.open(folder.resolve(STORE))
                    .ledger()
                    .entries(Graphs.key(""))
                    .forEach((key, entry) -> sizes.put(key, Graphs.size(entry)));
        }
        return sizes;
    }

    List<String> differencesFrom(Remains undisturbed) {
        List<String> differences = new ArrayList<>();
        if (ledger != undisturbed.ledger) {
            differences.add("the export differs");
        }
        if (database != undisturbed.ledger) {
            differences.add("the database answers otherwise");
        }
        if (!files.equals(undisturbed.files)) {
            differences.add("the files differ: " + Maps.difference(files, undisturbed.files));
        }
        return differences;
    }

    /** Locks and marks are empty and have fixed names, so they cannot pile up. */
    private static Map<String, Long> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file ->
                            file.toFile().length() > 0 || file.toString().endsWith(".tmp"))
                    .map(file -> folder.relativize(file)
                            .toString()
                            .replaceAll("\\p{XDigit}{2}/\\p{XDigit}{64}|(?<=Data-)\\d+", "*"))
                    .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
        }
    }

    private static long hash(Node graph, Triple triple) {
        return triple.getPredicate().getURI().endsWith("AtTime") ? 0 : MurmurHash2.hash64(graph + " " + triple);
    }
}
