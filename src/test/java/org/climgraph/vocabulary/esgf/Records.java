package org.climgraph.vocabulary.esgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.model.Terms.cg;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.vocabulary.Source;

/** Example records, and what an import makes of them. */
final class Records {
    private Records() {}

    /** A CMIP6 Solr record for a model, experiment, member, table and variable, such as "CESM2.amip.r1i1p1f1.day.pr". */
    static ObjectNode cmip6(String codes, int version) {
        String[] code = codes.split("\\.", -1);
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        record.put("id", "CMIP6.CMIP.NCAR." + codes + ".gn.v" + version + "|node.example.org");
        record.put("type", "Dataset");
        record.putArray("project").add("CMIP6");
        record.putArray("activity_id").add("CMIP");
        record.putArray("institution_id").add("NCAR");
        List<String> facets = List.of("source_id", "experiment_id", "member_id", "table_id", "variable_id");
        for (int i = 0; i < code.length; i++) {
            record.putArray(facets.get(i)).add(code[i]);
        }
        return record;
    }

    static String solr(List<ObjectNode> records) {
        return "{\"responseHeader\":{},\"response\":{\"numFound\":" + records.size() + ",\"docs\":" + records + "}}";
    }

    static Path write(Path folder, String content) {
        try {
            return Files.writeString(Files.createTempFile(folder, "records", ""), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Source read(Path folder, String... contents) {
        List<Path> files = new ArrayList<>();
        for (String content : contents) {
            files.add(write(folder, content));
        }
        List<String> badRows = new ArrayList<>();
        Source source = new Esgf().read(files, badRows::add).get(0);
        assertThat(badRows).isEmpty();
        return source;
    }

    static List<Entity> ofType(Source source, String className) {
        return source.entities().stream()
                .filter(entity -> entity.type().equals(cg(className)))
                .toList();
    }

    static List<String> values(Source source, String id, String property) {
        return source.entities().stream()
                .filter(entity -> entity.id().equals(id))
                .flatMap(entity -> entity.values(cg(property)).stream())
                .toList();
    }

    /** Each counted link as "subject property object count". */
    static List<String> counts(Source source) {
        return ofType(source, "LinkCount").stream()
                .map(count -> String.join(
                        " ",
                        count.values(cg("countedSubject")).get(0),
                        Ids.localName(count.values(cg("countedProperty")).get(0)),
                        count.values(cg("countedObject")).get(0),
                        count.values(cg("datasetCount")).get(0)))
                .toList();
    }
}
