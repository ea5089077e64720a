package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.climgraph.store.Store;
import org.climgraph.store.Stores;
import org.eclipse.rdf4j.model.Model;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.rio.Rio;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreCommandsTest {
    @TempDir
    static Path folder;

    private record Outcome(int exit, String out, String err) {}

    @BeforeAll
    static void build() {
        Stores.example(folder.resolve("kg"));
    }

    private static Outcome run(String... args) {
        return runOn(folder.resolve("kg"), args);
    }

    private static Outcome runOn(Path store, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(
                new PrintWriter(out), new PrintWriter(err), ArrayUtils.addAll(args, "--store", store.toString()));
        return new Outcome(exit, out.toString(), err.toString());
    }

    private static Outcome query(String text, String format) throws IOException {
        return run("query", Files.writeString(folder.resolve("q.rq"), text).toString(), "--format", format);
    }

    private static Model exported(String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(run("export", "--output", file.toString())).isEqualTo(new Outcome(0, "", ""));
        try (InputStream in = Files.newInputStream(file)) {
            return Rio.parse(in, Rio.getParserFormatForFileName(name).orElseThrow());
        }
    }

    @Test
    void printsASavedQueryAsATable() {
        assertThat(run("query", "corroborated-facts", "--bind", "atLeast=2")
                        .out()
                        .lines())
                .containsExactly(
                        "subject  property             object  papers  firstHand",
                        "-------  -------------------  ------  ------  ---------",
                        "ENSO     cg:influencesRegion  India   2       1",
                        "(1 row)");
    }

    @Test
    void hintsAtTheNameThatAParameterMisspells() {
        assertThat(run("query", "facts-about-place", "--bind", "place=Madagaskar")
                        .err())
                .contains("nothing in the store is named 'Madagaskar'; did you mean 'Madagascar'?");
        assertThat(run("query", "facts-about", "--bind", "name=Xanadu Dome")
                        .err()
                        .strip())
                .endsWith("nothing in the store is named 'Xanadu Dome'");
        assertThat(run("query", "teleconnections", "--bind", "place=madagascar").err())
                .isEmpty();
    }

    @Test
    void buildRefusesAServerOptionWithoutServe() {
        assertThat(run("build", "paper.txt", "--port", "8080").err()).contains("--port needs --serve");
        assertThat(run("build", "paper.txt", "--no-public-services").err()).contains("needs --serve");
    }

    @Test
    void printsEveryKindOfQuery() throws IOException {
        assertThat(query("\uFEFFASK { ?s a cg:Paper }\r\n", "table").out()).isEqualToIgnoringNewLines("true");
        assertThat(query("ASK { ?s a cg:Nothing }", "json").out()).containsIgnoringWhitespaces("\"boolean\":false");
        assertThat(query("CONSTRUCT WHERE { ?s cg:doi ?o }", "tsv").out()).contains("#doi>\t\"10.0000/dry\"");
        assertThat(query("DESCRIBE <https://example.org/rain>", "CSV").out()).contains("#label,precipitation");
    }

    @Test
    void textInCsvIsNeverAFormula() throws IOException {
        assertThat(query("SELECT ?q ?n { [] cg:proposedQuotation ?q . [] cg:latitude ?n }", "csv")
                        .out())
                .contains("\"'=1+1, ", "🌧\",-20.00");
    }

    @Test
    void aSyntaxErrorIsOneLineWithItsPlace() throws IOException {
        Outcome outcome = query("SELECT *\n{ ?s ?p }", "table");
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains("q.rq", "unexpected \"}\" at line 2, column 9");
    }

    @Test
    void listsTheSavedQueriesForAMissingOrUnknownName() {
        assertThat(run("query").out()).contains("teleconnections [--bind place=\"India\"]");
        Outcome unknown = run("query", "nothing");
        assertThat(unknown.exit()).isEqualTo(2);
        assertThat(unknown.err()).contains("review-queue", "nothing: no such file");
    }

    @ParameterizedTest
    @CsvSource({"trig,true", "jsonld,true", "brf,true", "ttl,false", "nt,false", "rdf,false"})
    void everyFormatHoldsTheSameStatements(String extension, boolean named) throws IOException {
        Model quads = exported("all.nq");
        assertThat(quads).hasSize((int) Stores.exampleGraphs().stream().count() + 3);
        assertThat(exported("all." + extension).stream().map(statement -> text(statement, named)))
                .containsExactlyInAnyOrderElementsOf(quads.stream()
                        .map(statement -> text(statement, named))
                        .distinct()
                        .toList());
    }

    private static String text(Statement statement, boolean named) {
        return statement.getSubject() + " " + statement.getPredicate() + " " + statement.getObject() + " "
                + (named ? statement.getContext() : "");
    }

    @Test
    void equalStoresExportEqualBytesWithEachTripleOnce(@TempDir Path other) {
        Store detour = Store.create(other);
        Stores.put(detour, "second", ":x skos:altLabel 'soon replaced' .");
        Stores.example(other);
        assertThat(runOn(other, "export", "--format", "trig")).isEqualTo(run("export", "--format", "trig"));
        assertThat(run("export", "--format", "ntriples").out().lines())
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void aFailedExportLeavesTheOldFile(@TempDir Path other) throws IOException {
        String object = Stores.example(other)
                .ledger()
                .entries("graph/")
                .values()
                .iterator()
                .next()
                .object();
        Files.delete(other.resolve("ledger/objects/" + object.substring(0, 2) + "/" + object + ".gz"));
        Path file = Files.writeString(folder.resolve("old.nq"), "old");
        assertThat(runOn(other, "export", "--output", file.toString()).err()).contains(object, "missing");
        assertThat(file).hasContent("old");
    }

    @Test
    void statusCountsWhatTheStoreHolds() {
        assertThat(run("status").out().replaceAll(" +", " ").lines())
                .contains(
                        "Papers 2",
                        "Facts 4",
                        "Claims 5",
                        "Rejected by conformance gate 2",
                        "Rejected by judge gate 0",
                        "To review 1",
                        "Vocabulary example (1)");
    }
}
