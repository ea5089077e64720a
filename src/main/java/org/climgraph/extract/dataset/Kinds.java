package org.climgraph.extract.dataset;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Terms;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** What a mention can be to a dataset. */
record Kinds(Schema schema, Vocabulary vocabulary) {

    boolean is(Mention mention, String className) {
        return schema.isA(mention.type(), Terms.cg(className));
    }

    boolean isDataset(Mention mention) {
        return is(mention, "Dataset");
    }

    /** One instrument or platform, and not a kind of them such as "rain gauge". */
    boolean isSensor(Mention mention) {
        Entity entity = mention.entity();
        return (is(mention, "Instrument") || is(mention, "Platform"))
                && entity != null
                && (entity.label().chars().anyMatch(Character::isUpperCase)
                        || entity.label().endsWith("sonde"));
    }

    boolean isListed(Mention mention) {
        Entity entity = mention.entity();
        return entity != null && vocabulary.entity(entity.id()).isPresent();
    }

    boolean isModel(Mention mention) {
        return is(mention, "Model");
    }

    boolean isOrigin(Mention mention) {
        return isSensor(mention) || isModel(mention) || is(mention, "Project");
    }

    /** Whether the words are listed, however ambiguously, as a variable: "LST data" names no dataset. */
    boolean isVariable(String words) {
        return vocabulary.senses(words).stream()
                .anyMatch(sense -> schema.isA(sense.entity().type(), Terms.cg("Variable")));
    }

    /** The listed dataset that has exactly this name. */
    Optional<Entity> dataset(String words) {
        List<Entity> listed = vocabulary.senses(words).stream()
                .filter(sense -> !sense.name().ambiguous())
                .map(Sense::entity)
                .filter(entity -> entity.type().equals(Reference.DATASET))
                .distinct()
                .toList();
        return listed.size() == 1 ? Optional.of(listed.get(0)) : Optional.empty();
    }

    /** The ids of what the thing is derived from, mounted on or a member of, and so on from those. */
    Set<String> carriers(Mention mention) {
        Set<String> ids = new HashSet<>();
        Deque<Entity> open = new ArrayDeque<>();
        Optional.ofNullable(mention.entity()).ifPresent(open::add);
        while (!open.isEmpty()) {
            Entity entity = open.remove();
            Stream.of(Terms.cg("derivedFrom"), Terms.cg("mountedOn"), Terms.SKOS + "broader")
                    .flatMap(property -> entity.values(property).stream())
                    .filter(ids::add)
                    .forEach(id -> vocabulary.entity(id).ifPresent(open::add));
        }
        return ids;
    }

    /** A product says more than its instrument, and an instrument more than its platform. */
    int precision(Reference reference) {
        if (reference.form() == Form.NAMED) {
            return 3;
        }
        return is(reference.name(), "Instrument") ? 2 : isModel(reference.name()) ? 0 : 1;
    }
}
