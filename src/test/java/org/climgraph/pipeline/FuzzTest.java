package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import org.apache.commons.io.file.PathUtils;
import org.apache.jena.graph.Triple;
import org.climgraph.Mutants;
import org.climgraph.corpus.WorkFiles;
import org.climgraph.document.Documents;
import org.climgraph.extract.llm.CandidateFiles;
import org.climgraph.fetch.Classpath;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.Document;
import org.climgraph.model.Findings;
import org.climgraph.model.InputException;
import org.climgraph.model.Passage;
import org.climgraph.rdf.Iris;
import org.climgraph.rdf.Paper;
import org.climgraph.store.Graphs;
import org.climgraph.store.Ledger;
import org.climgraph.store.Store;
import org.climgraph.vocabulary.Catalogues;
import org.climgraph.vocabulary.Cmip;
import org.climgraph.vocabulary.Gcmd;
import org.climgraph.vocabulary.GeoNames;
import org.climgraph.vocabulary.Importer;
import org.climgraph.vocabulary.RdfVocabulary;
import org.climgraph.vocabulary.Ror;
import org.climgraph.vocabulary.Source;
import org.climgraph.vocabulary.esgf.Esgf;

/** A damaged file is refused by name, or gives triples that a store reads back. Nothing else is thrown. */
class FuzzTest {
    static final List<String> PAPERS =
            List.of("paper.md", "paper.txt", "paper.html", "boxes.html", "jats.xml", "tei.xml", "word.xml", "pdf.txt");
    static final List<String> IMPORTS = List.of(
            "datasets.csv",
            "datasets.json",
            "esgf.json",
            "cmip.json",
            "gcmd.csv",
            "geonames.txt",
            "ror.json",
            "rdf.ttl",
            "works.json",
            "candidates.csv");
    private static final Setup SETUP = Setup.builtIn();

    private final Path folder = Files.createTempDirectory("climgraph");
    private final Ledger ledger = Store.create(folder.resolve("kg")).ledger();

    record Sample(String name, String text) {
        static Sample named(String name) {
            return new Sample(name, Classpath.text(Mutants.class, "fuzz/" + name));
        }

        Arbitrary<Sample> mutants() {
            return Mutants.of(text).map(mutant -> new Sample(name, mutant));
        }
    }

    FuzzTest() throws IOException {}

    @AfterProperty
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Provide
    Arbitrary<Sample> papers() {
        return Arbitraries.oneOf(
                PAPERS.stream().map(name -> Sample.named(name).mutants()).toList());
    }

    @Provide
    Arbitrary<Sample> imports() {
        return Arbitraries.oneOf(
                IMPORTS.stream().map(name -> Sample.named(name).mutants()).toList());
    }

    @Example
    void theSamplesThemselvesAreSound() {
        assertThat(PAPERS)
                .allSatisfy(name -> assertThat(read(Sample.named(name)).text()).contains("ERA5"));
        List<String> badRows = new ArrayList<>();
        assertThat(IMPORTS)
                .allSatisfy(name ->
                        assertThat(imported(Sample.named(name), badRows)).isPositive());
        assertThat(badRows).isEmpty();
    }

    @Property(seed = "1", tries = 400)
    void aDamagedPaperIsRefusedOrQuotedRightly(@ForAll("papers") Sample sample) throws IOException {
        Document document;
        try {
            document = read(sample);
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageStartingWith(fileName(sample) + ": ");
            return;
        }
        int end = 0;
        for (Passage passage : document.passages()) {
            assertThat(passage.span().start()).isGreaterThanOrEqualTo(end);
            end = passage.span().end();
        }
        assertThat(end).isLessThanOrEqualTo(document.text().length());
        assertThat(DocumentJson.read(DocumentJson.write(document))).isEqualTo(document);

        Findings findings = SETUP.analyser().analyse(document);
        findings.mentions()
                .forEach(mention ->
                        assertThat(mention.span().of(document.text())).isEqualTo(mention.text()));
        String id = document.doi() == null ? "paper/1" : Iris.doi(document.doi());
        Paper paper = new Paper(id, document.title(), document.doi(), List.of(new Paper.Rendition("0", "a", "text")));
        assertStorable(SETUP.writer().paper(paper, document, findings, Instant.EPOCH));
    }

    @Property(seed = "1", tries = 500)
    void aDamagedImportIsRefusedOrStorable(@ForAll("imports") Sample sample) throws IOException {
        try {
            imported(sample, new ArrayList<>());
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).contains(sample.name());
        }
    }

    private static String fileName(Sample sample) {
        return Map.of("word.xml", "paper.docx", "pdf.txt", "paper.pdf").getOrDefault(sample.name(), sample.name());
    }

    private static Document read(Sample sample) throws IOException {
        byte[] content = sample.text().getBytes(UTF_8);
        if (fileName(sample).endsWith(".docx")) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (ZipOutputStream zip = new ZipOutputStream(packed)) {
                zip.putNextEntry(new ZipEntry("word/document.xml"));
                zip.write(content);
            }
            content = packed.toByteArray();
        }
        return Documents.read(fileName(sample), content);
    }

    /** The number of things read. */
    private int imported(Sample sample, List<String> badRows) throws IOException {
        List<Path> files =
                List.of(Files.write(folder.resolve(sample.name()), sample.text().getBytes(UTF_8)));
        List<Object> things = new ArrayList<>();
        switch (sample.name()) {
            case "works.json" ->
                things.addAll(WorkFiles.read(files, work -> true, badRows::add).list());
            case "candidates.csv" ->
                InputFiles.walk(files, file -> things.addAll(CandidateFiles.read(file, badRows::add)));
            default -> {
                for (Source source : importer(sample.name()).read(files, badRows::add)) {
                    things.addAll(source.entities());
                    assertStorable(SETUP.writer().vocabulary(source));
                }
            }
        }
        return things.size();
    }

    private static Importer importer(String name) {
        return switch (name.substring(0, name.indexOf('.'))) {
            case "esgf" -> new Esgf();
            case "cmip" -> new Cmip();
            case "gcmd" -> new Gcmd();
            case "geonames" -> new GeoNames(0);
            case "ror" -> new Ror();
            case "rdf" -> new RdfVocabulary(SETUP.schema(), "Variable");
            default -> new Catalogues();
        };
    }

    private void assertStorable(List<Triple> triples) {
        List<Triple> stored = Graphs.triples(ledger, Graphs.entry(ledger, "https://example.org/g", triples, Map.of()));
        assertThat(new HashSet<>(stored)).isEqualTo(new HashSet<>(triples));
    }
}
