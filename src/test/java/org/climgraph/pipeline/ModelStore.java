package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.climgraph.llm.ModelServer;
import org.climgraph.llm.ModelServer.Call;
import org.climgraph.llm.ModelServer.Response;
import org.climgraph.llm.Models;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.schema.Validation;
import org.climgraph.store.Ledger;
import org.climgraph.store.SavedQueries;
import org.climgraph.store.Stores;

/** A small store, its papers and a scripted model. */
final class ModelStore implements AutoCloseable {
    static final String KEY = "key-for-a-test-0123456789";
    /** No cue joins these two, so only a model can. */
    static final String UNCUED = "Ask any farmer in Madagascar, and ENSO gets the blame.";

    final SmallStore store;
    final ModelServer server = new ModelServer(Call::agreeably);
    final Path folder;
    final Path papers;

    ModelStore(Path dir) throws IOException {
        folder = dir.resolve("kg");
        papers = dir.resolve("papers");
        store = new SmallStore(folder, papers);
    }

    static Map<String, String> triple(String subject, String relation, String object, String quotation) {
        List<String> from = Splitter.on(':').splitToList(subject);
        List<String> to = Splitter.on(':').splitToList(object);
        return Map.of(
                "subjectType",
                from.get(0),
                "subject",
                from.get(1),
                "relation",
                relation,
                "objectType",
                to.get(0),
                "object",
                to.get(1),
                "quotation",
                quotation);
    }

    static Map<String, String> ensoInfluencesMadagascar(String quotation) {
        return triple("Teleconnection:ENSO", "influencesRegion", "Place:Madagascar", quotation);
    }

    /** Gives these rows whenever that list is asked for, and otherwise agrees. */
    static Function<Call, Response> giving(String list, List<Map<String, String>> rows) {
        return call -> call.list().equals(list) ? call.rows(rows) : call.agreeably();
    }

    Path paper(String name, String body) {
        return store.write(name + ".md", SmallStore.paper("Example " + name, "10.5555/" + name, body));
    }

    Report build(Function<Call, Response> script) {
        return build("openai:m", script);
    }

    Report build(String model, Function<Call, Response> script) {
        server.play(script);
        try (Models models = server.models(model, KEY, ModelServer.limits(Long.MAX_VALUE, 1, 4000))) {
            return store.graph().build(List.of(papers), new BuildOptions(null, null, false, models), Progress.NONE);
        }
    }

    /** Puts in force the built-in schema with some Turtle added to two of its files. */
    void extendSchema(String ontology, String licences) {
        TreeMap<String, String> files = new TreeMap<>(SchemaFiles.builtIn().contents());
        files.merge("ontology/cues.ttl", ontology, String::concat);
        files.merge("shapes/licences.ttl", licences, String::concat);
        store.graph().build(List.of(), new BuildOptions(null, Schema.of(new SchemaFiles(files)), false), Progress.NONE);
    }

    List<String> values(String localName) {
        return store.values(Terms.cg(localName));
    }

    List<String> query(String name) {
        return store.graph()
                .store()
                .query(SavedQueries.named(name).orElseThrow().parse(Map.of()), answer -> Stores.rows(answer.rowSet()));
    }

    void assertValid() {
        var report = store.graph()
                .store()
                .read(dataset -> Validation.of(store.graph().setup().schema()).check(dataset.getDefaultGraph()));
        assertThat(report.conforms()).as(report.text()).isTrue();
    }

    /** Every key and object of the ledger, as text. */
    String ledger() {
        Ledger ledger = store.graph().store().ledger();
        return ledger.entries("").values().stream()
                .map(entry -> entry + (entry.object() == null ? "" : new String(ledger.read(entry.object()), UTF_8)))
                .collect(Collectors.joining());
    }

    @Override
    public void close() {
        server.close();
        store.close();
    }
}
