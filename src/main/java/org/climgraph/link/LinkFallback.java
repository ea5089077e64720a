package org.climgraph.link;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.climgraph.llm.Inquiry;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;
import org.climgraph.schema.Schema;
import org.climgraph.vocabulary.Vocabulary;

/**
 * Lets a model settle the names of one paper that the rules could not: first as one of the listed options, and failing
 * that as a new concept or as noise.
 */
final class LinkFallback {
    static final String NOISE = "a language model takes it for noise";

    private static final int MOST_OPTIONS = 10;

    private final Inquiry inquiry;
    private final Vocabulary vocabulary;
    private final Supplier<ChoiceStage> choices;
    private final Supplier<NoiseStage> noise;
    private final Function<Span, String> sentenceAround;
    private final Map<String, Unsettled> byName = new HashMap<>();

    /** A name at its first doubtful mention. */
    record Unsettled(Mention mention, String sentence, List<Entity> options) {}

    LinkFallback(Inquiry inquiry, Schema schema, Vocabulary vocabulary, Function<Span, String> sentenceAround) {
        this.inquiry = inquiry;
        this.vocabulary = vocabulary;
        this.choices = Suppliers.memoize(() -> new ChoiceStage(schema, vocabulary));
        this.noise = Suppliers.memoize(() -> new NoiseStage(schema));
        this.sentenceAround = sentenceAround;
    }

    /** Asks about all the mentions together, before any is settled. */
    void consult(List<Mention> mentions, Function<Mention, Link> rules) {
        if (inquiry.isSilent()) {
            return;
        }
        List<Unsettled> unlisted = new ArrayList<>();
        List<ChoiceStage.Ballot> ballots = new ArrayList<>();
        for (Mention mention : mentions) {
            Link link = rules.apply(mention);
            if ((isMinted(link) || !link.options().isEmpty()) && !byName.containsKey(key(mention))) {
                List<Entity> options =
                        link.options().stream().limit(MOST_OPTIONS).toList();
                Unsettled name = new Unsettled(mention, sentenceAround.apply(mention.span()), options);
                byName.put(key(mention), name);
                if (!options.isEmpty()) {
                    ballots.add(new ChoiceStage.Ballot(name, false));
                    ballots.add(new ChoiceStage.Ballot(name, true));
                }
                if (isMinted(link)) {
                    unlisted.add(name);
                }
            }
        }
        ballots.sort(Comparator.comparing(ChoiceStage.Ballot::shifted));
        inquiry.ask(choices.get(), ballots);
        inquiry.ask(
                noise.get(),
                unlisted.stream().filter(name -> choice(name).isEmpty()).toList());
    }

    /**
     * The rules' link, or a better one. A model's choice stays under review.
     *
     * @param found whether the built-in extractor found the name, in which case a model's word alone does not unlink it
     */
    Link settle(Mention mention, Link link, boolean found) {
        Unsettled name = byName.get(key(mention));
        Optional<Entity> chosen = name == null ? Optional.empty() : choice(name).filter(link.options()::contains);
        if (chosen.isPresent()) {
            return new Link(
                    chosen.get(), "a language model chose " + chosen.get().label(), link.options());
        }
        if (!isMinted(link)) {
            return link;
        }
        Optional<Boolean> isNoise = isNoise(mention);
        if (isNoise.orElse(false)) {
            return new Link(found ? link.entity() : null, NOISE, link.options());
        }
        return found || isNoise.isPresent() ? link : Link.NONE;
    }

    /** Whether the name would be minted if a model said that it is a concept, and none has said anything. */
    boolean awaits(Mention mention, Link link) {
        return isMinted(link) && isNoise(mention).isEmpty();
    }

    private Optional<Boolean> isNoise(Mention mention) {
        return Optional.ofNullable(byName.get(key(mention)))
                .flatMap(name -> inquiry.answer(noise.get(), name))
                .map(NoiseStage::isNoise);
    }

    /** A model that goes by the order of the options, as weak ones do, contradicts itself and so chooses nothing. */
    private Optional<Entity> choice(Unsettled name) {
        return name.options().stream()
                .filter(option -> Stream.of(false, true)
                        .allMatch(shifted -> inquiry.answer(choices.get(), new ChoiceStage.Ballot(name, shifted))
                                .filter(answer -> ChoiceStage.chose(answer, option))
                                .isPresent()))
                .findFirst();
    }

    private boolean isMinted(Link link) {
        Entity entity = link.entity();
        return entity != null && vocabulary.entity(entity.id()).isEmpty();
    }

    private static String key(Mention mention) {
        return Ids.mint(mention.type(), mention.name());
    }
}
