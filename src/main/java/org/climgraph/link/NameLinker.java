package org.climgraph.link;

import java.util.List;
import java.util.function.Predicate;
import org.climgraph.extract.Naming;
import org.climgraph.extract.Token;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Name;
import org.climgraph.vocabulary.Sense;
import org.climgraph.vocabulary.Vocabulary;

/** Links everything but places and events: by name or alias, then for ordinary words by likeness, else by minting. */
final class NameLinker {
    private final Vocabulary vocabulary;
    private final Naming naming;
    private final SimilarNames similar;

    NameLinker(Vocabulary vocabulary, Naming naming, SimilarNames similar) {
        this.vocabulary = vocabulary;
        this.naming = naming;
        this.similar = similar;
    }

    boolean isExcluded(Mention mention) {
        return naming.excludes(mention.text());
    }

    Link link(Mention mention) {
        String name = mention.name();
        String type = mention.type();
        if (Ids.key(name).isEmpty()) {
            return Link.open("the words hold no name", List.of());
        }
        List<Sense> senses = vocabulary.senses(name).stream()
                .filter(sense -> naming.alike(type, sense.entity().type())
                        && Ids.spelt(name).startsWith(leadingNumber(sense.name().text())))
                .toList();
        senses = prefer(senses, sense -> sense.name().text().equals(name));
        senses = prefer(senses, sense -> sense.entity().type().equals(type));
        senses = prefer(senses, sense -> !sense.name().ambiguous());
        senses = prefer(
                senses, sense -> sense.name().text().equals(sense.entity().label()));
        List<Entity> entities = senses.stream().map(Sense::entity).distinct().toList();
        if (entities.size() == 1) {
            return Link.to(entities.get(0));
        }
        if (!entities.isEmpty()) {
            return Link.open("several listed things have this name", entities);
        }
        Entity minted = mint(mention);
        boolean identifier = naming.style(type) == Naming.Style.IDENTIFIER || Character.isDigit(name.charAt(0));
        return identifier ? Link.to(minted) : similar.link(name, type).orElse(minted);
    }

    private Entity mint(Mention mention) {
        String id = Ids.mint(mention.type(), Ids.spelt(mention.name()));
        List<Name> names = List.of(mention.name(), mention.text().replaceAll("\\s+", " ")).stream()
                .distinct()
                .map(Name::of)
                .toList();
        return vocabulary.entity(id).orElseGet(() -> new Entity(id, mention.type(), names, List.of()));
    }

    private static String leadingNumber(String name) {
        Token first = Token.of(name).get(0);
        return first.isNumber() ? Ids.spelt(first.text()) : "";
    }

    private static List<Sense> prefer(List<Sense> senses, Predicate<Sense> better) {
        return senses.stream().anyMatch(better) ? senses.stream().filter(better).toList() : senses;
    }
}
