package org.climgraph.pipeline;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.climgraph.model.Decisions;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.rdf.GraphWriter;
import org.climgraph.rdf.Iris;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.store.Entry;
import org.climgraph.store.Ledger;
import org.climgraph.vocabulary.Aliases;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.Starter;
import org.climgraph.vocabulary.Vocabulary;

/**
 * All that decides a graph apart from the papers: base IRI, schema, vocabularies and curators' decisions. Each part is loaded when first
 * needed, so a build that finds nothing to do loads none.
 */
public final class Setup {
    private static final String SETTINGS = "settings";
    private static final String SCHEMA = "schema";
    private static final String PAST_SCHEMA = "schemas/";
    private static final String VOCABULARY = "vocabulary/";
    private static final String BASE_IRI = "baseIri";
    private static final String VERSION = "version";
    private static final String BUILT_IN = "builtIn";

    private final Iris iris;
    private final Lazy<Schema> schema;
    private final boolean builtInSchema;
    private final Lazy<Vocabulary> vocabulary;
    private final Lazy<Decisions> decisions;
    private final Lazy<Analyser> analyser;

    private Setup(
            Iris iris,
            Lazy<Schema> schema,
            boolean builtInSchema,
            Lazy<Vocabulary> vocabulary,
            Lazy<Decisions> decisions) {
        this.decisions = decisions;
        this.iris = iris;
        this.schema = schema;
        this.builtInSchema = builtInSchema;
        this.vocabulary = vocabulary;
        this.analyser = new Lazy<>(() -> {
            Workers.preload(vocabulary::get);
            return new Analyser(schema.get(), vocabulary.get(), decisions.get());
        });
    }

    /** This program's own schema and starter vocabulary, under the default base IRI. */
    public static Setup builtIn() {
        return new Setup(
                new Iris(Ids.DEFAULT_BASE),
                new Lazy<>(Schema::builtIn),
                true,
                new Lazy<>(Vocabulary::starter),
                new Lazy<>(() -> Decisions.NONE));
    }

    /** The setup in force in a store; empty until its first build. */
    public static Optional<Setup> in(Ledger ledger) {
        return ledger.entry(SETTINGS).map(settings -> {
            Entry schema = ledger.entry(SCHEMA).orElseThrow();
            Collection<Entry> sources = ledger.entries(VOCABULARY).values();
            Supplier<Vocabulary> vocabulary = () -> Vocabulary.of(sources.stream()
                    .map(entry -> Source.fromBytes(content(ledger, entry)))
                    .toList());
            return new Setup(
                    new Iris(meta(settings, BASE_IRI)),
                    new Lazy<>(() -> Schema.of(schemaFiles(content(ledger, schema)))),
                    Boolean.parseBoolean(meta(schema, BUILT_IN)),
                    new Lazy<>(vocabulary),
                    StoredDecisions.in(ledger));
        });
    }

    public Iris iris() {
        return iris;
    }

    public Schema schema() {
        return schema.get();
    }

    public Vocabulary vocabulary() {
        return vocabulary.get();
    }

    Decisions decisions() {
        return decisions.get();
    }

    /** With these decisions, and their aliases in the vocabulary. */
    Setup withDecisions(Decisions other) {
        Setup setup = new Setup(iris, schema, builtInSchema, vocabulary, new Lazy<>(() -> other));
        List<Source> aliases = Aliases.of(other).stream().toList();
        return aliases.equals(Aliases.of(decisions()).stream().toList())
                ? setup
                : setup.withSources(List.of(Aliases.NAME), aliases);
    }

    public Setup withBase(Iris base) {
        return new Setup(base, schema, builtInSchema, vocabulary, decisions);
    }

    public Setup withSchema(Schema other) {
        boolean builtIn = other.version().equals(SchemaFiles.builtIn().version());
        return new Setup(iris, new Lazy<>(() -> other), builtIn, vocabulary, decisions);
    }

    /** With this program's schema and starter vocabulary for those of an earlier one. The user's own are kept. */
    Setup refreshed() {
        Setup setup = builtInSchema ? new Setup(iris, new Lazy<>(Schema::builtIn), true, vocabulary, decisions) : this;
        return setup.withVocabulary(() -> Vocabulary.of(
                Stream.concat(Starter.sources().stream(), imports().stream()).toList()));
    }

    /** The sources that are no part of the starter vocabulary. */
    List<Source> imports() {
        return vocabulary().sources().stream()
                .filter(source -> !Starter.holds(source))
                .toList();
    }

    Setup withSources(List<String> removed, List<Source> added) {
        Stream<Source> kept = vocabulary().sources().stream().filter(source -> !removed.contains(source.name()));
        List<Source> sources = Stream.concat(kept, added.stream()).toList();
        return withVocabulary(() -> Vocabulary.of(sources));
    }

    Setup withVocabulary(Supplier<Vocabulary> other) {
        return new Setup(iris, schema, builtInSchema, new Lazy<>(other), decisions);
    }

    public Analyser analyser() {
        return analyser.get();
    }

    GraphWriter writer() {
        return new GraphWriter(iris, schema(), vocabulary(), Software.version());
    }

    /** Writes the setup to the ledger, and gives the entries that put it in force. */
    List<Entry> put(Ledger ledger) {
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry(SETTINGS, null, Map.of(BASE_IRI, iris.base())));
        String files = ledger.put(json(schema().files()));
        entries.add(new Entry(PAST_SCHEMA + schema().version(), files, Map.of()));
        entries.add(new Entry(
                SCHEMA, files, Map.of(VERSION, schema().version(), BUILT_IN, Boolean.toString(builtInSchema))));
        for (Source source : vocabulary().sources()) {
            entries.add(new Entry(
                    VOCABULARY + source.name(), ledger.put(source.toBytes()), Map.of(VERSION, source.version())));
        }
        return entries;
    }

    /** A schema that has been in force in a store, by the start of its version. */
    static SchemaFiles pastSchema(Ledger ledger, String version) {
        Collection<Entry> fitting = ledger.entries(PAST_SCHEMA + version).values();
        if (fitting.size() != 1) {
            throw new InputException("'" + version + "' is not one of the store's ontology versions: "
                    + String.join(", ", ledger.entries(PAST_SCHEMA).keySet()).replace(PAST_SCHEMA, ""));
        }
        return schemaFiles(content(ledger, fitting.iterator().next()));
    }

    /** The entries that {@link #in} reads. */
    static List<Entry> entries(Ledger ledger) {
        return Stream.of(
                        ledger.entry(SETTINGS).stream(),
                        ledger.entry(SCHEMA).stream(),
                        ledger.entries(VOCABULARY).values().stream(),
                        ledger.entries(StoredDecisions.PREFIX).values().stream())
                .flatMap(entries -> entries)
                .toList();
    }

    /** The keys that a setup which takes this store over must not inherit. */
    static Set<String> keys(Ledger ledger) {
        return ledger.entries(VOCABULARY).keySet();
    }

    private static byte[] json(SchemaFiles files) {
        try {
            return new ObjectMapper().writeValueAsBytes(files.contents());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SchemaFiles schemaFiles(byte[] json) {
        try {
            return new SchemaFiles(new ObjectMapper().readValue(json, new TypeReference<TreeMap<String, String>>() {}));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] content(Ledger ledger, Entry entry) {
        return ledger.read(requireNonNull(entry.object()));
    }

    private static String meta(Entry entry, String key) {
        return requireNonNull(entry.meta().get(key), key);
    }
}
