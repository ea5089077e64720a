package org.climgraph.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Writes what a user would import beside the generated papers. All of it is made up. */
final class GeneratedMetadata {
    private static final String OPENALEX = "https://openalex.org/";
    private static final int CATALOGUED = 300;
    private static final int MODELS = 24;
    private static final int DRIVERS = 5;

    private final Names names;

    GeneratedMetadata(Names names) {
        this.names = names;
    }

    /** OpenAlex works for the first papers, with authors, affiliations, years, journals and citations. */
    Path works(Path file, int count) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < count; number++) {
                out.write(work(number) + "\n");
            }
        }
        return file;
    }

    /** A table of the most common of the datasets that the starter vocabulary lacks. */
    Path catalogue(Path file) throws IOException {
        Random random = Names.random(0, 2);
        List<String> rows = new ArrayList<>(List.of("name,doi,provider,variables"));
        for (int i = 0; i < CATALOGUED; i++) {
            rows.add(Names.word(i) + " Rainfall Archive,10.5555/data." + i + ",\"" + names.draw("Institution", random)
                    + "\",\"" + names.draw("Variable", random) + "\"");
        }
        return Files.write(file, rows);
    }

    /** ESGF records of global and regional simulations, of which one in fifty is retracted. */
    Path holdings(Path file) throws IOException {
        Random random = Names.random(0, 3);
        List<String> rows = new ArrayList<>();
        List<String> models = names.all("CmipModel").subList(0, MODELS);
        for (String model : models) {
            for (String experiment : names.all("CmipExperiment")) {
                for (int run = 1 + Names.rank(10, random); run > 0; run--) {
                    for (String variable : names.all("CmipVariable")) {
                        ObjectNode record = record("CMIP6", model, experiment, "r" + run + "i1p1f1", variable);
                        rows.add(
                                record.put("retracted", random.nextInt(50) == 0).toString());
                    }
                }
            }
        }
        for (String domain : names.all("CordexDomain")) {
            for (String driver : models.subList(0, DRIVERS)) {
                ObjectNode record =
                        record("CORDEX", names.draw("CordexModel", random), "historical", "r1i1p1", "day.pr");
                rows.add(record.put("domain", domain)
                        .put("driving_model", driver)
                        .toString());
            }
        }
        return Files.write(file, rows);
    }

    private static ObjectNode record(String project, String model, String experiment, String member, String variable) {
        String[] frequencyAndName = variable.split("\\.", -1);
        return JsonNodeFactory.instance
                .objectNode()
                .put("project", project)
                .put("source_id", model)
                .put("experiment_id", experiment)
                .put("member_id", member)
                .put("frequency", frequencyAndName[0])
                .put("variable_id", frequencyAndName[1])
                .put("version", "20200101");
    }

    private ObjectNode work(int number) {
        Random random = Names.random(number, 1);
        ObjectNode work = JsonNodeFactory.instance
                .objectNode()
                .put("id", OPENALEX + "W" + (number + 1))
                .put("doi", "https://doi.org/" + GeneratedPapers.doi(number))
                .put("title", GeneratedPapers.title(number, names))
                .put("type", "article")
                .put("publication_year", 2025 - Names.rank(30, random))
                .put("cited_by_count", Names.rank(2_000, random))
                .put("is_retracted", random.nextInt(500) == 0);
        name(work.putObject("primary_location").putObject("source"), "S", Names.rank(300, random), " Letters");
        name(work.putArray("topics").addObject(), "T", Names.rank(100, random), " studies");
        ArrayNode authorships = work.putArray("authorships");
        for (int left = 2 + Names.rank(12, random); left > 0; left--) {
            // Authors are less skewed than names, and their number grows with that of the papers.
            int author = (int) (Math.pow(random.nextDouble(), 2) * (50 + 4 * number));
            ObjectNode authorship = authorships.addObject();
            name(authorship.putObject("author"), "A", author, " Example");
            int employer = Names.rank(3_000, Names.random(author, 4));
            name(authorship.putArray("institutions").addObject(), "I", employer, " University");
        }
        ArrayNode references = work.putArray("referenced_works");
        for (int left = Math.min(number, random.nextInt(8)); left > 0; left--) {
            references.add(OPENALEX + "W" + (1 + Names.rank(number, random)));
        }
        return work;
    }

    private static void name(ObjectNode thing, String letter, int number, String suffix) {
        thing.put("id", OPENALEX + letter + (number + 1)).put("display_name", Names.word(number) + suffix);
    }
}
