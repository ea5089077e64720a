package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.climgraph.pipeline.SmallStore.paper;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.web.AuthScheme;
import org.apache.jena.fuseki.auth.Auth;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.publish.Publisher;
import org.climgraph.pipeline.publish.Publisher.Options;
import org.climgraph.pipeline.publish.Publisher.Outcome;
import org.climgraph.pipeline.publish.Target;
import org.climgraph.rdf.Samples;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;
import org.climgraph.store.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishTest {
    private static final String GRAPH = Ids.DEFAULT_BASE + "graph/";
    private static final String MERGED = GRAPH + "all";
    private static final Options REPLACE = new Options(true, false);

    @TempDir
    Path dir;

    private final StockFuseki fuseki = new StockFuseki();
    private Store store;

    @BeforeEach
    void makeStore() {
        store = bareStore("kg");
        put("a", "shared", "only a");
        put("b", "shared", "only b");
    }

    @AfterEach
    void stop() {
        fuseki.close();
    }

    @Test
    void sendsPapersAndThenOnlyWhatChanged() {
        try (SmallStore papers = new SmallStore(dir.resolve("papers-kg"), dir.resolve("papers"))) {
            store = papers.graph().store();
            for (String name : List.of("a", "b", "c")) {
                papers.build(papers.write(name + ".md", paper(name, "10.5555/" + name, "ENSO influences Africa.")));
            }
            int graphs = publish().sent().size();
            assertLevel();
            assertThat(publish()).extracting(Outcome::sent, Outcome::unchanged).containsExactly(List.of(), graphs);

            papers.graph().remove(List.of("a.md"));
            papers.build(
                    papers.write("b.md", paper("b", "10.5555/b", "ENSO influences Madagascar.")),
                    papers.write("d.md", paper("d", "10.5555/d", "ENSO influences Madagascar.")));
            Outcome outcome = publish();

            assertThat(outcome.sent()).containsExactlyInAnyOrder(graphOf("b"), graphOf("d"));
            assertThat(outcome.removed()).containsExactly(graphOf("a"));
            assertLevel();
        }
    }

    @Test
    void aDryRunTellsTheChangesAndMakesNone() {
        publish();
        List<Quad> before = fuseki.quads();
        put("a", "new");
        drop("b");

        Outcome outcome = publish(new Options(true, true));

        assertThat(outcome.sent()).containsExactly(GRAPH + "a");
        assertThat(outcome.removed()).containsExactly(GRAPH + "b");
        assertThat(fuseki.quads()).containsExactlyInAnyOrderElementsOf(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DROP ALL",
                "DROP GRAPH g:all",
                "DROP GRAPH g:a",
                "INSERT DATA { GRAPH g:all { g:x g:y g:z } }",
                "INSERT DATA { GRAPH g:b { g:x g:y g:z } }"
            })
    void mendsWhatSomeoneElseChanged(String update) {
        publish();
        fuseki.update("PREFIX g: <" + GRAPH + "> " + update);
        put("a", "new");

        publish();

        assertLevel();
    }

    @Test
    void leavesOtherGraphsAloneAndIsNotMisledByThem() {
        publish();
        fuseki.update("COPY <%1$sa> TO <%1$stheirs> ; COPY <%1$sa> TO DEFAULT".formatted(GRAPH));
        drop("a");

        publish(REPLACE);

        assertThat(fuseki.graph(GRAPH + "theirs")).hasSize(2);
        assertThat(fuseki.quads()).filteredOn(Quad::isDefaultGraph).hasSize(2);
        assertThat(fuseki.graph(MERGED)).containsExactlyInAnyOrderElementsOf(fuseki.graph(GRAPH + "b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b", "all"})
    void overwritesAGraphThatItDidNotSendOnlyIfAsked(String name) {
        fuseki.update("INSERT DATA { GRAPH <" + GRAPH + name + "> { <urn:x:s> <urn:x:p> 1 } }");

        assertThatThrownBy(this::publish).hasMessageContainingAll("<" + GRAPH + name + ">", "--replace");
        assertThat(fuseki.quads()).hasSize(1);

        publish(REPLACE);
        assertLevel();
    }

    @Test
    void takesOverFromAnotherStoreOnlyIfAsked() {
        publish();
        Store first = store;
        store = bareStore("other");
        put("c", "shared");

        assertThatThrownBy(this::publish).hasMessageContaining("another store");
        assertThat(fuseki.graph(MERGED)).hasSize(3);

        publish(REPLACE);
        assertLevel();
        store = first;
        assertThatThrownBy(this::publish).hasMessageContaining("another store");
    }

    @Test
    void goesOnWhereverItWasCutOffEvenWithoutTransactionsAndWithAChangeBetween() {
        for (int operations = 0; ; operations++) {
            put("a", "shared", "only a");
            put("b", "shared", "only b");
            publish();
            assertLevel();
            put("a", "changed", "only a");
            drop("b");
            AtomicInteger left = new AtomicInteger(operations);
            fuseki.interceptor = (request, response) -> {
                if (!request.getRequestURI().endsWith("/update")) {
                    return false;
                }
                Stream.of(new String(request.getInputStream().readAllBytes(), UTF_8).split(";\n", -1))
                        .takeWhile(operation -> left.getAndDecrement() > 0)
                        .forEach(fuseki::update);
                response.setStatus(left.get() < 0 ? 400 : 204);
                return true;
            };
            Throwable fault = catchThrowable(this::publish);
            fuseki.interceptor = (request, response) -> false;
            if (fault == null) {
                assertThat(operations).isGreaterThan(20);
                assertLevel();
                return;
            }
            assertThat(fault).hasMessageContaining("status 400");
        }
    }

    @Test
    void sendsALargeGraphInSmallRequestsAndNeverShowsAPartOfIt() {
        publish();
        Stream<String> texts = IntStream.range(0, 1_200).mapToObj(i -> i + "旱".repeat(i < 400 ? 1_000 : 0));
        put("a", texts.toArray(String[]::new));
        List<Integer> bytes = new ArrayList<>();
        List<Integer> seen = new ArrayList<>();
        fuseki.interceptor = (request, response) -> {
            bytes.add(request.getContentLength());
            seen.add(fuseki.graph(GRAPH + "a").size());
            return false;
        };

        publish();

        assertThat(bytes).allMatch(size -> size < 1 << 20);
        assertThat(seen).containsOnly(2, 1_200);
        assertLevel();
    }

    @Test
    void aGraphOfMoreThanOneTransactionComesAndGoesInSlices() {
        commit(
                "a",
                IntStream.range(0, 50_010)
                        .mapToObj(i -> triple(NodeFactory.createURI("urn:x:s" + (i == 0 ? "" : i)), "shared"))
                        .toList());
        publish();
        assertLevel();

        drop("a");
        publish();

        assertLevel();
    }

    @Test
    void textStaysText() {
        put("a", "\" } } ; DROP ALL #", "\\u0022 \\\\u0022 \\U00000022 \\", "line\r\n\t'''", "${merged} $1", "旱 🌊");

        publish();

        assertLevel();
    }

    @Test
    void aBlankNodeBecomesOneIri() {
        Node blank = NodeFactory.createBlankNode();
        commit("a", Stream.of("x", "y").map(text -> triple(blank, text)).toList());

        publish();

        assertThat(fuseki.graph(GRAPH + "a").stream().map(Triple::getSubject).distinct())
                .singleElement()
                .matches(Node::isURI);
        assertThat(publish().sent()).isEmpty();
    }

    @Test
    void triesAgainAfterAPassingFault() {
        AtomicInteger requests = new AtomicInteger();
        fuseki.interceptor = (request, response) -> {
            boolean busy = requests.incrementAndGet() == 5;
            response.setStatus(busy ? 503 : 200);
            return busy;
        };

        publish();

        assertLevel();
    }

    @Test
    void noticesATargetThatAcceptsUpdatesAndKeepsNothing() {
        fuseki.interceptor = (request, response) -> request.getRequestURI().endsWith("/update");

        assertThatThrownBy(this::publish).hasMessageContaining("has 0 of the 2 triples");
    }

    @ParameterizedTest
    @EnumSource(names = {"BASIC", "DIGEST"})
    void logsInWithAPassword(AuthScheme scheme) throws IOException {
        Path users = Files.writeString(dir.resolve("users"), "editor: s3cret\n");
        try (StockFuseki guarded = new StockFuseki(
                builder -> builder.auth(scheme).passwordFile(users.toString()).serverAuthPolicy(Auth.ANY_USER))) {
            assertThatThrownBy(() -> publishTo(guarded, Map.of(Target.USER, "editor", Target.PASSWORD, "wrong")))
                    .hasMessageContainingAll("status 401", Target.PASSWORD);

            publishTo(guarded, Map.of(Target.USER, "editor", Target.PASSWORD, "s3cret"));

            assertThat(guarded.graph(MERGED)).hasSize(3);
        }
    }

    @Test
    void sendsATokenAndKeepsItOutOfMessages() {
        fuseki.interceptor = (request, response) -> {
            response.setStatus(400);
            response.getWriter().print("bad " + request.getHeader("Authorization"));
            return true;
        };

        assertThatThrownBy(() -> publishTo(fuseki, Map.of(Target.TOKEN, "s3cret")))
                .hasMessageEndingWith("status 400: bad Bearer ***");
    }

    @Test
    void followsNoRedirectAndTakesNoPasswordInTheAddress() {
        fuseki.interceptor = (request, response) -> {
            response.setStatus(307);
            response.setHeader("Location", "/elsewhere");
            return true;
        };

        assertThatThrownBy(this::publish).hasMessageContaining("redirects");
        assertThatThrownBy(() -> new Target(fuseki.updateUrl().replace("//", "//me:s3cret@"), null, Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageNotContaining("s3cret");
    }

    /** The target has the store's graphs and their merge, and beside those only the record. */
    private void assertLevel() {
        Map<String, Set<Triple>> expected = new HashMap<>();
        store.forEachGraph((name, triples) -> expected.put(name.getURI(), Set.copyOf(triples)));
        expected.put(MERGED, expected.values().stream().flatMap(Set::stream).collect(toSet()));
        expected.values().removeIf(Set::isEmpty);
        Map<String, Set<Triple>> actual = fuseki.quads().stream()
                .collect(groupingBy(quad -> quad.getGraph().getURI(), mapping(Quad::asTriple, toSet())));
        assertThat(actual.remove(GRAPH + "published")).hasSize(2 * expected.size() + 1);
        assertThat(actual).isEqualTo(expected);
    }

    private Outcome publish() {
        return publish(Options.DEFAULT);
    }

    private Outcome publish(Options options) {
        return Publisher.publish(store, new Target(fuseki.updateUrl(), null, Map.of()), options, Progress.NONE);
    }

    private void publishTo(StockFuseki server, Map<String, String> environment) {
        Publisher.publish(store, new Target(server.updateUrl(), null, environment), Options.DEFAULT, Progress.NONE);
    }

    /** With a setup and no graphs. */
    private Store bareStore(String name) {
        Store bare = Store.create(dir.resolve(name));
        bare.ledger()
                .commit(Setup.builtIn().withVocabulary(() -> Samples.VOCABULARY).put(bare.ledger()), List.of());
        return bare;
    }

    private void put(String graph, String... texts) {
        commit(
                graph,
                Stream.of(texts)
                        .map(text -> triple(NodeFactory.createURI("urn:x:s"), text))
                        .toList());
    }

    private void commit(String graph, Collection<Triple> triples) {
        Ledger ledger = store.ledger();
        ledger.commit(List.of(Graphs.entry(ledger, GRAPH + graph, triples, Map.of())), List.of());
    }

    private void drop(String graph) {
        store.ledger().commit(List.of(), List.of(Graphs.key(GRAPH + graph)));
    }

    private static Triple triple(Node subject, String text) {
        return Triple.create(subject, NodeFactory.createURI("urn:x:p"), NodeFactory.createLiteralString(text));
    }

    private static String graphOf(String name) {
        return Setup.builtIn().iris().paperGraph("https://doi.org/10.5555/" + name);
    }
}
