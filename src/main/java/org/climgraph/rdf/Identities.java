package org.climgraph.rdf;

import static org.climgraph.model.Terms.cg;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.climgraph.corpus.Work;
import org.climgraph.corpus.Work.Named;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** Gives one id and one name to each person, institution, venue and topic, which records of different dates need not. */
final class Identities {
    private static final String ROR = "https://ror.org/";
    private static final String EXACT_MATCH = Terms.SKOS + "exactMatch";
    private static final BinaryOperator<String> FULLEST = BinaryOperator.maxBy(
            Comparator.comparingInt(String::length).thenComparing(Comparator.<String>naturalOrder()));

    private final Vocabulary vocabulary;
    private final Map<String, String> registered = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final SetMultimap<String, String> namesakes = HashMultimap.create();
    private final Map<String, String> listed = new HashMap<>();

    Identities(List<Work> works, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        List<Named> all = new ArrayList<>();
        List<Named> institutions = new ArrayList<>();
        for (Work work : works) {
            all.add(work.venue());
            work.topics().forEach(all::addAll);
            work.authors().forEach(author -> all.add(author.person()));
            work.authors().forEach(author -> institutions.addAll(author.institutions()));
        }
        all.addAll(institutions);
        all.stream()
                .filter(named -> !named.iri().isEmpty() && !named.registered().isEmpty())
                .forEach(named -> registered.merge(named.iri(), named.registered(), FULLEST));
        all.forEach(named -> names.merge(id(named), named.name(), FULLEST));
        institutions.forEach(named -> namesakes.put(Ids.key(name(named)), id(named)));
        for (Entity entity : vocabulary.wellKnown(cg("Institution"))) {
            entity.values(EXACT_MATCH).forEach(other -> listed.putIfAbsent(other, entity.id()));
        }
    }

    /** Its ORCID or ROR IRI if any record gives one, else OpenAlex's, else the empty string. */
    String id(Named named) {
        return registered.getOrDefault(named.iri(), named.registered().isEmpty() ? named.iri() : named.registered());
    }

    String name(Named named) {
        String name = names.getOrDefault(id(named), "");
        return name.isEmpty() ? Ids.localName(id(named)) : name;
    }

    /** The id under which a vocabulary lists the institution, so that papers and authors meet at it, or else its own. */
    String institution(Named named) {
        String id = id(named);
        return vocabulary
                .entity(id)
                .map(Entity::id)
                .orElseGet(() -> listed.computeIfAbsent(id, unlisted -> byName(name(named), id)));
    }

    /** Only a full name counts, which no other institution here has, of an entity that is not known to be another. */
    private String byName(String name, String id) {
        List<Entity> fitting = vocabulary.senses(name).stream()
                .filter(sense -> !sense.name().ambiguous())
                .map(Sense::entity)
                .filter(entity -> entity.type().equals(cg("Institution")))
                .distinct()
                .toList();
        boolean sure = fitting.size() == 1
                && name.contains(" ")
                && namesakes.get(Ids.key(name)).size() == 1
                && Stream.concat(Stream.of(fitting.get(0).id()), fitting.get(0).values(EXACT_MATCH).stream())
                        .noneMatch(other -> other.startsWith(ROR));
        return sure ? fitting.get(0).id() : id;
    }
}
