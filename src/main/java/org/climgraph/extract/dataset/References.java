package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.climgraph.extract.dataset.NounPhrases.Phrase;
import org.climgraph.model.DatasetUse.Form;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Span;

/** Finds the references of a clause, and folds together those that stand for one dataset. */
final class References {
    private static final Pattern OF_ORIGIN = Pattern.compile(
            " (?:(?:is|are|was|were|ha(?:s|ve) been) )?(?:\\w+ )?(?:from|by|of|with) (?:the )?(?:\\S+[ /-])?|(?:主要|均)?(?:为|是|采用|选用|来?[源自]于?)");
    private static final Pattern ABOARD =
            Pattern.compile("[\\s/()（）’'s\\d+-]{0,5}|[^,;，]{0,22}(?:on|aboard|board|搭载的?|卫星的?) ?(?:the )?(?:\\S+ )?");
    private static final Pattern MODELS =
            Pattern.compile("\\)? ?(?:\\S+ ){0,2}(?:multi-?model|models|GCMs|ESMs|experiments)|.{0,8}模式");

    private static final Pattern OWN_PRODUCT =
            Pattern.compile(" (?:gridded |operational )?(?:data ?sets?|(?:re-?)?analys[ie]s)| ?(?:格点|再分析|数据集)");

    private final Kinds kinds;
    private final UnlistedDatasets unlisted;

    References(Kinds kinds, UnlistedDatasets unlisted) {
        this.kinds = kinds;
        this.unlisted = unlisted;
    }

    /** In the order of the text; with {@code open}, also those that no vocabulary knows. */
    List<Reference> in(Clause clause, boolean open) {
        List<Phrase> phrases = NounPhrases.in(clause);
        List<Reference> found = new ArrayList<>();
        for (Mention mention : mentions(clause, phrases)) {
            if (kinds.isDataset(mention)) {
                found.add(Reference.to(clause, phraseOf(mention, phrases).orElse(mention.span()), Form.NAMED, mention));
            } else if (kinds.isOrigin(mention)) {
                origin(mention, clause, phrases).ifPresent(found::add);
            } else if (kinds.is(mention, "Institution") && isOwnProduct(mention, clause)) {
                found.add(Reference.to(
                        clause, phraseOf(mention, phrases).orElse(mention.span()), Form.BY_ORIGIN, mention));
            }
        }
        if (open && (!phrases.isEmpty() || clause.isAboutData())) {
            unlisted.in(clause, phrases).stream()
                    .filter(name -> !kinds.isVariable(name.name().text())
                            && !Descriptions.isTopic(name.name().text()))
                    .filter(name -> found.stream().noneMatch(known -> isCovered(name, known)))
                    .toList()
                    .forEach(found::add);
        }
        found.removeIf(reference -> clause.addresses().stream()
                .anyMatch(a -> a.words().overlaps(reference.name().span())));
        found.removeIf(
                reference -> Wording.PORTAL.isAllOf(reference.name().text()) && !kinds.isSensor(reference.name()));
        // In "格点数据集CRU TS" the Chinese words describe the name that follows.
        found.removeAll(found.stream()
                .filter(one -> one.name().entity() == null
                        && Character.isIdeographic(one.name().text().codePointAt(0))
                        && found.stream()
                                .anyMatch(next -> next.name().span().start()
                                        == one.name().span().end()))
                .toList());
        found.sort(Comparator.comparing(reference -> reference.name().span()));
        List<Reference> references = withSharedHeads(withoutCarriers(withAliases(found)));
        return open ? Descriptions.addTo(references, clause, phrases) : references;
    }

    /** Capitalised words that lead up to a listed name only spell it out: "Vegetation Index Product (MOD13C1)". */
    private static boolean isCovered(Reference unlisted, Reference known) {
        Span words = unlisted.name().span();
        Span name = known.name().span();
        Clause clause = unlisted.clause();
        boolean spellsOut = clause.words(words).contains(" ")
                && clause.bracketAround(words.start())
                        .filter(bracket -> bracket.start() >= name.end()
                                ? known.distanceTo(bracket) <= 1
                                : bracket.contains(name)
                                        && clause.text().charAt(name.start())
                                                == clause.text().charAt(words.start()))
                        .isPresent();
        return words.overlaps(name)
                || spellsOut
                || (known.form() == Form.NAMED
                        && words.end() <= name.start()
                        && unlisted.clause().between(words.end(), name.start()).matches("\\s?[(（]"));
    }

    /** In "TM, ETM+ and OLI images" the last word belongs to them all. */
    private static List<Reference> withSharedHeads(List<Reference> found) {
        List<Reference> shared = new ArrayList<>(found);
        for (int i = shared.size() - 2; i >= 0; i--) {
            Reference one = shared.get(i);
            Reference next = shared.get(i + 1);
            if (one.bare() != next.bare() && one.isListedWith(next)) {
                shared.set(i, one.headed());
                shared.set(i + 1, next.headed());
            }
        }
        return shared;
    }

    private List<Mention> mentions(Clause clause, List<Phrase> phrases) {
        List<Mention> mentions = new ArrayList<>(clause.mentions());
        mentions.removeIf(mention -> Wording.HEAD.isAllOf(mention.text()) || Wording.HEAD.isAllOf(mention.name()));
        mentions.replaceAll(mention -> kinds.isSensor(mention) && !kinds.isListed(mention)
                ? new GluedNames(kinds).read(mention.span(), clause.text()).orElse(mention)
                : mention);
        // A paper that spells out "NCEP/NCAR" as two institutions still means the dataset in "NCEP/NCAR reanalysis".
        for (Span run : phrases.isEmpty() ? List.<Span>of() : clause.properRuns()) {
            if (phrases.stream().anyMatch(phrase -> phrase.span().contains(run))
                    && mentions.stream().noneMatch(m -> m.span().overlaps(run) && !kinds.is(m, "Institution"))) {
                kinds.dataset(clause.words(run))
                        .ifPresent(dataset ->
                                mentions.add(Reference.name(run, clause.text()).linkedTo(dataset)));
            }
        }
        if (clause.isChinese()) {
            for (Span run : clause.properRuns()) {
                if (mentions.stream().noneMatch(mention -> mention.span().overlaps(run))) {
                    new GluedNames(kinds).read(run, clause.text()).ifPresent(mentions::add);
                }
            }
        }
        return mentions;
    }

    /** "The CRU dataset" is known by its maker's initials. */
    private static boolean isOwnProduct(Mention institution, Clause clause) {
        return institution.text().matches("[A-Z]{2,6}")
                && OWN_PRODUCT.matcher(clause.after(institution.span(), 30)).lookingAt();
    }

    private static Optional<Span> phraseOf(Mention mention, List<Phrase> phrases) {
        return phrases.stream()
                .map(Phrase::span)
                .filter(phrase -> phrase.overlaps(mention.span()))
                .findFirst()
                .map(mention.span()::union);
    }

    private Optional<Reference> origin(Mention mention, Clause clause, List<Phrase> phrases) {
        Optional<Span> phrase = phraseOf(mention, phrases)
                .or(() -> phrases.stream()
                        .filter(p -> p.span().end() == mention.span().start()
                                || OF_ORIGIN
                                        .matcher(clause.between(
                                                p.span().end(), mention.span().start()))
                                        .matches())
                        .map(p -> p.span().union(mention.span()))
                        .findFirst());
        if (kinds.isModel(mention)) {
            // A model that the authors ran is a tool; its output is a dataset once it is fetched from somewhere.
            boolean fetched = clause.zone() == Zone.AVAILABILITY
                    || clause.all(Wording.ACQUIRED).stream()
                            .anyMatch(verb -> Wording.FETCHED.begins(clause.words(verb)));
            return phrase.filter(p -> fetched).map(p -> Reference.to(clause, p, Form.BY_ORIGIN, mention));
        }
        Matcher models = MODELS.matcher(clause.after(mention.span(), 40));
        boolean headed = phrase.isPresent() || clause.isRow() || (!kinds.isSensor(mention) && models.lookingAt());
        return Optional.of(new Reference(
                clause, phrase.orElse(mention.span()), Form.BY_ORIGIN, List.of(mention), List.of(), !headed));
    }

    private static List<Reference> withAliases(List<Reference> found) {
        List<Reference> kept = new ArrayList<>();
        for (Reference reference : found) {
            if (kept.stream()
                    .flatMap(r -> r.names().stream())
                    .noneMatch(name -> name.span().overlaps(reference.name().span()))) {
                kept.add(
                        reference.form() == Form.NAMED
                                ? reference.alsoNamed(UnlistedDatasets.aliases(reference))
                                : reference);
            }
        }
        return kept;
    }

    /** "Aura" in "MLS on Aura" and "MODIS" in "the MODIS product MOD13Q1" only say where the data come from. */
    private List<Reference> withoutCarriers(List<Reference> found) {
        List<Reference> kept = new ArrayList<>(found);
        for (int i = 0; i + 1 < kept.size(); i++) {
            Reference one = kept.get(i);
            Reference next = kept.get(i + 1);
            int order = Integer.compare(kinds.precision(one), kinds.precision(next));
            if (order != 0 && belongTogether(one, next)) {
                Reference precise = order > 0 ? one : next;
                Reference carrier = order > 0 ? next : one;
                Reference both = new Reference(
                        one.clause(),
                        one.phrase().union(next.phrase()),
                        precise.form(),
                        precise.names(),
                        List.of(),
                        one.bare() && next.bare());
                kept.set(i, both.alsoNamed(carrier.form() == Form.BY_ORIGIN ? carrier.names() : List.of()));
                kept.remove(i + 1);
                i = Math.max(-1, i - 2);
            }
        }
        return kept;
    }

    private boolean belongTogether(Reference one, Reference next) {
        int end = one.names().stream().mapToInt(name -> name.span().end()).max().orElseThrow();
        String gap = one.clause().between(end, next.name().span().start());
        if (next.form() == Form.NAMED
                && !one.bare()
                && kinds.isSensor(one.name())
                && OF_ORIGIN
                        .matcher(one.clause()
                                .between(one.phrase().end(), next.phrase().start()))
                        .matches()
                && !Wording.AND.isIn(gap)) {
            return true;
        }
        Reference named = one.form() == Form.NAMED ? one : next;
        Entity other = (named.equals(one) ? next : one).name().entity();
        // A listed dataset beside an instrument that it does not come from is compared with it.
        if (named.form() == Form.NAMED
                && kinds.isListed(named.name())
                && other != null
                && !gap.isBlank()
                && !kinds.carriers(named.name()).contains(other.id())) {
            return false;
        }
        boolean product = (one.form() == Form.NAMED || next.form() == Form.NAMED) && gap.length() < 40;
        return !Wording.AND.isIn(gap)
                && (product
                        ? one.phrase().overlaps(next.phrase()) || one.distanceTo(next.phrase()) < 4
                        : ABOARD.matcher(gap).matches());
    }
}
