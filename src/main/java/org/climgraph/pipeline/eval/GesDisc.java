package org.climgraph.pipeline.eval;

import static org.climgraph.pipeline.eval.LabelFiles.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Documents;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Sheet;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Terms;
import org.climgraph.pipeline.eval.Marks.Item;
import org.climgraph.vocabulary.Vocabulary;

/** The GES DISC datasets that each paper used, by short name. The labels say nothing of other archives' datasets. */
record GesDisc(Extractor extractor) {
    private static final String SHORT_NAMES = "ges_disc_short_names";

    List<Example> read(Path labels) throws IOException {
        Set<String> archived = archived();
        if (archived.isEmpty()) {
            throw new InputException(
                    labels + ": no dataset of GES DISC is known; give --store with NASA's catalogue imported");
        }
        Path table = LabelFiles.file(labels, "labels.tsv");
        List<Example> examples = new ArrayList<>();
        InputFiles.walk(
                List.of(table),
                file -> Sheet.open(file, "pdf", SHORT_NAMES)
                        .forEach(
                                row -> {
                                    Path pdf = table.resolveSibling(row.get("pdf"));
                                    List<Item> used = Stream.of(StringUtils.split(row.get(SHORT_NAMES)))
                                            .map(name -> new Item(name, ""))
                                            .toList();
                                    examples.add(new Example(
                                            LabelFiles.name(pdf),
                                            marks -> marks.compare("datasets", used, found(pdf, archived))));
                                },
                                fault -> {
                                    throw new InputException(fault);
                                }));
        examples.sort(Comparator.comparing(Example::name, LabelFiles.CODE_POINT_ORDER));
        return examples;
    }

    private List<Item> found(Path pdf, Set<String> archived) throws IOException {
        return LabelFiles.each(extractor.annotate(Documents.read(pdf.toString(), Files.readAllBytes(pdf))), "datasets")
                .filter(use -> !text(use, "role").equals("mentioned") && archived.contains(text(use, "catalogId")))
                .map(use -> new Item(text(use, "catalogId"), "", text(use, "catalogId"), text(use, "evidence")))
                .toList();
    }

    private Set<String> archived() {
        Vocabulary vocabulary = extractor.setup().vocabulary();
        String minted = Ids.mint(Terms.cg("Institution"), "GES DISC");
        String archive = vocabulary.entity(minted).map(Entity::id).orElse(minted);
        return vocabulary.ofType(Terms.cg("Dataset")).stream()
                .filter(dataset -> dataset.values(Terms.cg("providedBy")).contains(archive))
                .flatMap(dataset -> dataset.values(Terms.cg("identifier")).stream())
                .collect(Collectors.toSet());
    }
}
