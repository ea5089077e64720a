package org.climgraph.pipeline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.climgraph.model.Terms.cg;
import static org.climgraph.pipeline.SmallStore.paper;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.climgraph.pipeline.impact.Finding;
import org.climgraph.pipeline.impact.Impact;
import org.climgraph.schema.Schema;
import org.climgraph.schema.SchemaFiles;
import org.climgraph.schema.Validation;
import org.climgraph.store.Graphs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.topbraid.shacl.vocabulary.SH;

class EvolutionTest {
    private static final Schema BUILT_IN = Schema.builtIn();
    private static final String LICENCES = "shapes/licences.ttl";
    private static final String CLIMATE = "ontology/climate.ttl";
    private static final String CUES = "ontology/cues.ttl";
    private static final String INFLUENCES = "sh:property [ sh:path cg:influencesRegion ; sh:class cg:Place ] ;";
    private static final List<String> SENTENCES = List.of(
            "ENSO influences Madagascar.",
            "ENSO affects southern Madagascar. ENSO influences Africa.",
            "ERA5 influences Madagascar.",
            "ENSO parches Africa.",
            "We study ENSO near Madagascar.",
            "The ZEPHYR2 model was evaluated against ERA5.",
            "The ZEPHYR2 model was applied to Madagascar.",
            "The ZEPHYR2 model was driven by ENSO.",
            "ENSO does not influence Africa.",
            "The BOREAS3 model is based on the ZEPHYR2 model.");
    private static final List<UnaryOperator<Map<String, String>>> EDITS = List.of(
            replace(LICENCES, INFLUENCES, ""),
            replace(LICENCES, "sh:property [ sh:path cg:studiedIn ; sh:class cg:Place ] ;", ""),
            replace(
                    LICENCES,
                    "sh:path cg:influencesRegion ; sh:class cg:Place",
                    "sh:path cg:influencesRegion ; sh:class cg:Country"),
            licence("Dataset", "influencesRegion", "Place"),
            licence("Model", "drivenBy", "Teleconnection"),
            licence("Teleconnection", "studiedIn", "Place"),
            append(CUES, "cg:influencesRegion cg:cue \"{s} ^parch {o}\" ."),
            append(CUES, "cg:influencesRegion cg:cue \"{s} near {o}\" ."),
            replace(CUES, "\"{s} <based|built on|upon {o}\",", ""),
            replace(CUES, "cg:headWord \"model\", ", "cg:headWord "),
            append("shapes/guards.ttl", """
                    [] a sh:PropertyShape ; sh:targetObjectsOf cg:influencesRegion ; sh:path rdfs:label ;
                        sh:minLength 7 ; sh:message "too short" ."""));

    /** Only previewed on, and so the same for every test. */
    private static SmallStore store;

    @TempDir
    Path dir;

    @BeforeAll
    static void build(@TempDir Path folder) {
        store = storeOf(folder, SENTENCES);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void aRemovedLicenceLosesItsFactsAndDerivesOnlyTheirPapers() {
        List<String> before = store.export();
        Impact impact = diff(replace(LICENCES, "sh:property [ sh:path cg:studiedIn ; sh:class cg:Place ] ;", ""));

        assertThat(impact.breaks()).isTrue();
        assertThat(impact.papers().derived()).isEqualTo(1);
        assertThat(impact.text())
                .contains(
                        "Licences removed (3)",
                        "Model studiedIn Country (1)",
                        "ZEPHYR2 studiedIn Madagascar [Example 6]",
                        "\"The ZEPHYR2 model was applied to Madagascar.\"",
                        "Now: Model studiedIn Country is not licensed",
                        "facts: 1 row lost, 0 gained");
        assertThat(RDFParser.fromString(impact.report().turtle(), Lang.TURTLE)
                        .toModel()
                        .listObjectsOfProperty(SH.focusNode)
                        .toList())
                .map(Object::toString)
                .containsExactly(impact.facts().lost().get(0).iri());
        assertThat(store.export()).isEqualTo(before);
    }

    @Test
    void aNewLicenceBringsBackRejectedFacts() {
        Impact impact = diff(licence("Dataset", "influencesRegion", "Place"));

        assertThat(impact.breaks()).isFalse();
        assertThat(impact.facts().gained()).singleElement().satisfies(claim -> {
            assertThat(claim.fact()).isEqualTo("ERA5 influencesRegion Madagascar");
            assertThat(claim.reason()).contains("is not licensed");
        });
    }

    @Test
    void aNarrowedRangeGivesViolationsAndAnInconsistency() {
        Impact impact = diff(files -> {
            files.compute(
                    CLIMATE,
                    (path, text) ->
                            text.replaceFirst("(?s)(cg:influencesRegion a .*?rdfs:range) cg:Place", "$1 cg:Country"));
            return files;
        });

        assertThat(impact.papers().derived()).isZero();
        assertThat(impact.text())
                .contains(
                        "breaks something",
                        "influencesRegion range Country",
                        "has Place outside the range, which is Country",
                        "The object of influencesRegion must be a Country. Describe it as one, or remove the link. (2)",
                        "Teleconnection influencesRegion Continent (1 in the graph) is impossible",
                        "Continent and Country have no member in common");
    }

    @Test
    void aRenamedClassIsFollowedIntoLicencesFactsAndQueries() {
        Impact impact = diff(replace(CLIMATE, "cg:Teleconnection", "cg:ClimateMode"));

        assertThat(impact.text())
                .contains(
                        "names Teleconnection, which the ontology lacks",
                        "A cue or naming annotation names Teleconnection",
                        "Teleconnection influencesRegion Country (1)",
                        "Now: Teleconnection influencesRegion Country is not licensed: the ontology has no class Teleconnection");
        assertThat(impact.answers())
                .anySatisfy(answer -> assertThat(answer.missingTerms()).contains("Teleconnection"));
    }

    @Test
    void aReversedTupleIsCalledSo() {
        Impact impact = diff(files ->
                append(LICENCES, """
                [] sh:targetClass cg:Place ; sh:property [ sh:path cg:influencesRegion ; sh:class cg:Teleconnection ] .
                """).apply(replace(LICENCES, INFLUENCES, "").apply(files)));

        assertThat(impact.text())
                .contains(
                        "It looks reversed: the ontology allows Teleconnection influencesRegion Place",
                        "Facts lost (3)");
    }

    @Test
    void anotherLayoutChangesNothing() {
        Impact impact = diff(replace(LICENCES, "\n\n", "\n\n# A remark.\n"));

        assertThat(impact.papers().derived()).isZero();
        assertThat(impact.text()).startsWith("The change breaks nothing").hasLineCount(3);
    }

    @Test
    void aCueThatCannotBeReadIsNamed() {
        Schema schema = schema(append(CUES, "cg:mountedOn cg:cue \"{s} rides\" ."));

        assertThat(Evolution.check(schema))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("{s} rides"));
        assertThatThrownBy(() -> store.graph().evolution().diff(schema, false, Progress.NONE))
                .hasMessageContaining("{s} rides");
    }

    @Test
    void theWordsOfAPaperStayTextInEveryFormat() {
        try (SmallStore odd =
                storeOf(dir, List.of("ENSO influences Madagascar, where x \\<b\\> \\*y\\* \\[z\\](u)."))) {
            Impact impact =
                    odd.graph().evolution().diff(schema(replace(LICENCES, INFLUENCES, "")), false, Progress.NONE);

            assertThat(impact.html()).contains("&lt;b&gt;").doesNotContain("<b>");
            assertThat(impact.markdown()).contains("\\<b\\> \\*y\\* \\[z\\]");
        }
    }

    @Test
    void theSuggestedShapesWorkWhenPasted() {
        try (SmallStore own = storeOf(dir, List.of("ERA5 influences Madagascar.", "ERA5 influences Africa."))) {
            Evolution evolution = own.graph().evolution();
            String suggested = evolution.suggest(1);
            Schema pasted = schema(append(LICENCES, suggested));

            assertThat(suggested).contains("Dataset influencesRegion Place: 2 candidates in 2 papers");
            assertThat(Evolution.check(pasted)).isEmpty();
            assertThat(evolution.apply(pasted, Progress.NONE).tally().claims()).isEqualTo(2);
            assertThat(own.graph()
                            .store()
                            .<String>read(graphs -> Validation.of(pasted)
                                    .check(graphs.getDefaultGraph())
                                    .text()))
                    .startsWith("The graph conforms");
            assertThat(evolution.suggest(1)).contains("No unlicensed pattern");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void diffPredictsWhatApplyDoesWhichEqualsAFreshBuild(long seed) {
        Random random = new Random(seed);
        List<String> texts = new ArrayList<>(SENTENCES);
        for (int i = 0; i < 4; i++) {
            texts.add(SENTENCES.get(random.nextInt(SENTENCES.size())) + " "
                    + SENTENCES.get(random.nextInt(SENTENCES.size())));
        }
        List<UnaryOperator<Map<String, String>>> edits = new ArrayList<>(EDITS);
        Collections.shuffle(edits, new Random(0));
        try (SmallStore changing = storeOf(dir.resolve("a"), texts);
                SmallStore fresh = new SmallStore(dir.resolve("b/kg"), dir.resolve("b/papers"))) {
            List<String> original = changing.export();
            Evolution evolution = changing.graph().evolution();
            Map<String, String> files = new HashMap<>(BUILT_IN.files().contents());
            int differences = 0;
            // The three seeds share the edits out, so that each edit is tried.
            for (int i = (int) seed - 1; i < edits.size(); i += 3) {
                Schema next = Schema.of(new SchemaFiles(edits.get(i).apply(files)));
                Impact impact = evolution.diff(next, false, Progress.NONE);
                Set<String> claims = claims(changing);
                Set<Set<String>> graphs = papers(changing);
                evolution.apply(next, Progress.NONE);

                assertThat(iris(impact.facts().lost())).isEqualTo(Sets.difference(claims, claims(changing)));
                assertThat(iris(impact.facts().gained())).isEqualTo(Sets.difference(claims(changing), claims));
                assertThat(Sets.difference(graphs, papers(changing)))
                        .hasSize(impact.papers().changed());
                differences += impact.papers().changed();
            }
            fresh.graph()
                    .build(
                            List.of(dir.resolve("a/papers")),
                            new BuildOptions(null, Schema.of(new SchemaFiles(files)), false),
                            Progress.NONE);

            assertThat(differences).isPositive();
            assertThat(changing.export()).isEqualTo(fresh.export());
            evolution.apply(Schema.of(evolution.version(BUILT_IN.version().substring(0, 8))), Progress.NONE);
            assertThat(changing.export()).isEqualTo(original);
        }
    }

    /** A new reader of the licences could make a paper change that {@link Reach} passes over. */
    @Test
    void onlyCodeThatReachKnowsOfConsultsTheLicences() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.climgraph.schema", "..llm..", "..pipeline..", "..cli..", "..server..")
                .and()
                .haveNameNotMatching(".*\\.(StatementReader|TableReader|KnownNames|DatasetLinker)")
                .should()
                .callMethod(Schema.class, "licenses", String.class, String.class, String.class)
                .orShould()
                .callMethod(Schema.class, "licences")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages(
                                "org.climgraph.extract",
                                "org.climgraph.link",
                                "org.climgraph.verify",
                                "org.climgraph.rdf"));
    }

    private static SmallStore storeOf(Path folder, List<String> texts) {
        SmallStore made = new SmallStore(folder.resolve("kg"), folder.resolve("papers"));
        for (int i = 0; i < texts.size(); i++) {
            made.write(i + ".md", paper("Example " + i, "10.5555/example." + i, texts.get(i)));
        }
        made.build(folder.resolve("papers"));
        return made;
    }

    /** Each paper's triples, without the stamps. */
    private static Set<Set<String>> papers(SmallStore of) {
        var ledger = of.graph().store().ledger();
        return ledger.entries(Graphs.key(of.graph().setup().iris().base() + "graph/paper/")).values().stream()
                .map(entry -> Graphs.triples(ledger, entry).stream()
                        .map(triple -> triple.getSubject() + " " + triple.getPredicate() + " " + triple.getObject())
                        .filter(triple -> !triple.contains("#ontologyVersion ") && !triple.contains("#endedAtTime "))
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
    }

    private static Set<String> claims(SmallStore of) {
        return papers(of).stream()
                .flatMap(Set::stream)
                .filter(triple -> triple.endsWith("#type " + cg("Claim")))
                .map(triple -> triple.substring(0, triple.indexOf(' ')))
                .collect(Collectors.toSet());
    }

    private static Set<String> iris(List<Finding> findings) {
        return findings.stream().map(Finding::iri).collect(Collectors.toSet());
    }

    private static Impact diff(UnaryOperator<Map<String, String>> edit) {
        return store.graph().evolution().diff(schema(edit), false, Progress.NONE);
    }

    private static Schema schema(UnaryOperator<Map<String, String>> edit) {
        return Schema.of(
                new SchemaFiles(edit.apply(new HashMap<>(BUILT_IN.files().contents()))));
    }

    private static UnaryOperator<Map<String, String>> licence(String subject, String property, String object) {
        return append(
                LICENCES,
                "[] sh:targetClass cg:%s ; sh:property [ sh:path cg:%s ; sh:class cg:%s ; cg:widens true ] ."
                        .formatted(subject, property, object));
    }

    private static UnaryOperator<Map<String, String>> append(String file, String turtle) {
        return files -> {
            files.merge(file, "\n" + turtle + "\n", String::concat);
            return files;
        };
    }

    private static UnaryOperator<Map<String, String>> replace(String file, String old, String replacement) {
        return files -> {
            assertThat(BUILT_IN.files().contents().get(file)).contains(old);
            files.compute(file, (path, text) -> text.replace(old, replacement));
            return files;
        };
    }
}
