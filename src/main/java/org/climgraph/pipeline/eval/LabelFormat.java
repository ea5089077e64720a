package org.climgraph.pipeline.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.climgraph.model.InputException;
import org.jspecify.annotations.Nullable;

/** The layouts of labelled sets. */
public enum LabelFormat {
    ANNOTATE("annotate"),
    CLIMATEIE("climateie"),
    SEMEVAL("semeval2019-task12"),
    CLIMATE_NER("climate-change-ner"),
    GESDISC("gesdisc"),
    COORDINATES("journalmap-coordinates"),
    TEXT2KGBENCH("text2kgbench");

    private final String label;

    LabelFormat(String label) {
        this.label = label;
    }

    /** The format of this name or, given none, that of the folder's name. A file holds corrected lines. */
    public static LabelFormat of(@Nullable String name, Path labels) {
        if (name == null && !Files.isDirectory(labels)) {
            return ANNOTATE;
        }
        String wanted =
                name != null ? name : LabelFiles.name(labels.toAbsolutePath().normalize());
        return Stream.of(values())
                .filter(format -> format.label.equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException("'" + wanted
                        + "' is no format of labels; give a file of corrected"
                        + " lines, or --set with one of "
                        + Stream.of(values()).map(format -> format.label).collect(Collectors.joining(", "))));
    }

    /** In the order that decides which are set aside. */
    List<Example> read(Path labels, Extractor extractor) throws IOException {
        return switch (this) {
            case ANNOTATE -> new CorrectedLines(extractor).read(labels);
            case CLIMATEIE -> new ClimateIe(extractor).read(labels);
            case SEMEVAL -> new SemEval(extractor).read(labels);
            case CLIMATE_NER -> new ClimateNer(extractor).read(labels);
            case GESDISC -> new GesDisc(extractor).read(labels);
            case COORDINATES -> JournalMap.read(labels);
            case TEXT2KGBENCH -> new Text2KgBench(extractor).read(labels);
        };
    }
}
