package org.climgraph.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.LoopbackServer;
import org.climgraph.fetch.LoopbackServer.Answer;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each importer's downloads, from a server that throttles the first request and breaks off the second. */
class DownloadsTest {
    @TempDir
    Path folder;

    private final LoopbackServer server = new LoopbackServer().thenThrottle(0).thenBreakOff();

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void geoNamesResumesItsDump() {
        file("/countryInfo.txt", "# ISO\n".repeat(100));
        file("/admin1CodesASCII.txt", "MG.01\tQuillby\tQuillby\t900009\n");
        server.file("/allCountries.zip", LoopbackServer.gzip(Upstream.GEONAMES.getBytes(UTF_8)));
        file("/alternateNamesV2.zip", "1\t900003\ten\tQuillby City\t\t\t\t\t\t\n");
        Vocabulary vocabulary = download(new GeoNames(GeoNames.SMALLEST_CITY), "/");
        assertThat(vocabulary.ancestors(vocabulary.senses("Quillby City").get(0).entity()))
                .extracting(Entity::label)
                .containsExactly("Quillby");
        assertThat(server.calls()).anyMatch(call -> call.headers().containsKey("Range"));
    }

    @Test
    void gcmdFollowsItsPages() {
        server.on("/kms/", call -> {
            int page = call.number("page_num", 0);
            String scheme = Ids.localName(call.path());
            int first = Math.floorMod(scheme.hashCode(), 1000) * 10;
            String rdf = """
                    <?xml version="1.0"?>
                    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:gcmd="https://example.org/kms#"
                        xmlns:skos="http://www.w3.org/2004/02/skos/core#">
                      <gcmd:gcmd><gcmd:keywordVersion>4.5</gcmd:keywordVersion></gcmd:gcmd>
                      <skos:Concept rdf:about="%s"><skos:inScheme rdf:resource="https://example.org/%s"/>
                        <skos:prefLabel>QUILL-%d</skos:prefLabel><skos:broader rdf:resource="%s"/>
                        <gcmd:altLabel gcmd:category="primary" gcmd:text="Quill Sounder %3$d"/>
                      </skos:Concept>
                    </rdf:RDF>""".formatted(Upstream.uuid(first + page), scheme, page, Upstream.uuid(first + page + 1));
            return Answer.of(200, rdf).header("X-Total-Pages", 2).gzipped();
        });
        Vocabulary vocabulary = download(new Gcmd(), "/kms");
        assertThat(vocabulary.sources())
                .hasSize(6)
                .allMatch(source -> source.version().equals("4.5"));
        List<Entity> instruments = vocabulary.ofType(Terms.cg("Instrument"));
        assertThat(instruments)
                .extracting(instrument -> instrument.names().get(1).text())
                .containsExactly("Quill Sounder 1", "Quill Sounder 2");
        assertThat(instruments)
                .flatMap(instrument -> instrument.values(Properties.BROADER))
                .containsExactly(instruments.get(1).id());
    }

    @Test
    void rorFindsItsDumpInTheLatestRelease() {
        file("/latest", "{\"files\": [{\"key\": \"ror-data.zip\", \"links\": {\"self\": \"/files/content\"}}]}");
        file("/files/content", Upstream.ROR);
        assertThat(download(new Ror(), "/latest").ofType(Properties.INSTITUTION))
                .hasSize(3);
    }

    @Test
    void cmrIsReadToItsLastPage() {
        List<String> items = IntStream.range(0, 2001)
                .mapToObj(i -> "{\"umm\": {\"ShortName\": \"EX" + i + "\"}}")
                .toList();
        server.on("/collections.umm_json", call -> {
            int size = call.number("page_size", 10);
            List<String> page = LoopbackServer.page(items, (call.number("page_num", 1) - 1) * size, size);
            return Answer.of(200, "{\"hits\": 2001, \"items\": " + page + "}");
        });
        assertThat(download(new Catalogues(), "/collections.umm_json?provider=X")
                        .ofType(Properties.DATASET))
                .hasSize(2001);
    }

    @Test
    void stacLinksAreFollowedOnce() {
        String links =
                "\"links\": [{\"rel\": \"child\", \"href\": \"a.json\"}, {\"rel\": \"next\", \"href\": \"b.json\"}]}";
        file("/catalog.json", "{\"type\": \"Catalog\", \"id\": \"root\", " + links);
        file("/a.json", "{\"type\": \"Collection\", \"id\": \"a\", " + links);
        file("/b.json", "{\"collections\": [{\"id\": \"b\"}]}");
        assertThat(download(new Catalogues(), "/catalog.json").ofType(Properties.DATASET))
                .extracting(Entity::label)
                .containsExactly("a", "b");
    }

    @Test
    void cmipFetchesTheTablesThatItsVocabularyLists() {
        Map<String, String> files = Map.of(
                "CMIP6_table_id.json", "{\"table_id\": [\"Xmon\"]}",
                "CMIP6_Xmon.json",
                        "{\"variable_entry\": {\"quill\": {\"modeling_realm\": \"atmos\", \"units\": \"K\"}}}",
                "CMIP6_experiment_id.json", "{\"experiment_id\": {\"ssp245-GHG\": {}}}",
                "CORDEX-CMIP6_source_id.json", "{\"source_id\": {\"QuillRCM2\": {}}}",
                "obs4MIPs_source_id.json",
                        "{\"source_id\": {\"AIRS-9\": {\"source_type\": \"satellite\", \"source_variables\": [\"ta\"]}}}",
                "cf-standard-name-table.xml",
                        "<t><entry id='quill_flux'><canonical_units>W</canonical_units></entry></t>");
        Bundled.lines("cmip-downloads.txt")
                .forEach(path -> file("/" + path, files.getOrDefault(Ids.localName(path), "{}")));
        file("/PCMDI/cmip6-cmor-tables/HEAD/Tables/CMIP6_Xmon.json", files.getOrDefault("CMIP6_Xmon.json", ""));
        assertThat(download(new Cmip(), "/").sources())
                .flatMap(Source::entities)
                .flatMap(Entity::attributes)
                .extracting(Attribute::value)
                .contains(
                        "K",
                        "realm/atmos",
                        "forcing/greenhousegasforcing",
                        "experiment-family/sharedsocioeconomicpathways",
                        "QuillRCM2",
                        "instrument/airs",
                        "variable/ta",
                        "quill_flux");
    }

    @Test
    void anRdfFileNeedsNoExtension() {
        file("/ns/terms", "<https://example.org/a> <http://www.w3.org/2000/01/rdf-schema#label> \"Quill\" .");
        assertThat(download(new RdfVocabulary(Schema.builtIn(), "Keyword"), "/ns/terms")
                        .senses("Quill"))
                .hasSize(1);
    }

    private void file(String path, String content) {
        server.file(path, content.getBytes(UTF_8));
    }

    private Vocabulary download(Importer importer, String path) {
        importer.download(new Downloader(LoopbackServer.QUICK, Downloader.Listener.NONE), server.url(path), folder);
        return Vocabulary.of(importer.read(List.of(folder), Assertions::fail));
    }
}
