package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.vocabulary.Sense;

/** Reads names that are run together or broken, as OCR leaves them in Chinese text: "Landsat8OLI", "MO-DIS". */
record GluedNames(Kinds kinds) {
    private static final int SHORTEST = 2;

    /** The last dataset or sensor that the run spells out, if it consists of listed names. */
    Optional<Mention> read(Span run, String text) {
        String key = Ids.key(run.of(text));
        List<Mention> parts = new ArrayList<>();
        int from = 0;
        for (int to = key.length(); to >= from + SHORTEST; to--) {
            Optional<Entity> listed = kinds.vocabulary().senses(key.substring(from, to)).stream()
                    .filter(sense -> !sense.name().ambiguous() || !parts.isEmpty())
                    .map(Sense::entity)
                    .filter(entity -> !kinds.is(mention(run, entity, text), "Place"))
                    .findFirst();
            if (listed.isPresent()) {
                parts.add(mention(run, listed.get(), text));
                from = to;
                to = key.length() + 1;
            }
        }
        String rest = key.substring(from);
        Optional<Mention> last = parts.stream()
                .filter(part -> kinds.isDataset(part) || kinds.isSensor(part))
                .reduce((earlier, later) -> kinds.isDataset(earlier) ? earlier : later);
        return last.filter(
                part -> rest.isEmpty() || (kinds.isSensor(part) && rest.matches("(?:l|level)?\\d[a-z]?|dem")));
    }

    private static Mention mention(Span run, Entity entity, String text) {
        return new Mention(run, run.of(text), entity.label(), entity.type(), entity);
    }
}
