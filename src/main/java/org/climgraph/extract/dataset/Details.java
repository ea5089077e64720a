package org.climgraph.extract.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.climgraph.extract.normal.Addresses;
import org.climgraph.extract.normal.Extent;
import org.climgraph.extract.normal.Found;
import org.climgraph.extract.normal.Period;
import org.climgraph.extract.normal.Resolution;
import org.climgraph.model.Detail;
import org.climgraph.model.Detail.Aspect;
import org.climgraph.model.Document;
import org.climgraph.model.Entity;
import org.climgraph.model.Mention;
import org.climgraph.model.Passage;
import org.climgraph.model.Span;

/** Finds the values in a clause that could be attributes of a dataset, whichever dataset that is. */
final class Details {
    private static final Pattern LEVEL =
            Pattern.compile("(?<![A-Za-z\\d])(?:[Ll]evel[ -]?|L)([1-4])[A-Ca-c]?(?![A-Za-z\\d])");
    private static final Pattern VERSION =
            Pattern.compile("(?<![A-Za-z])(?:[Vv]ersion |[Cc]ollection |[Vv]\\.?)(\\d{1,3}(?:\\.\\d{1,2})*)");
    private static final Pattern CREATOR = Pattern.compile(
            "\\p{Lu}[\\p{L}-]{1,24}(?: et al\\.?| (?:and|&) \\p{Lu}[\\p{L}-]{1,24})(?=,? \\(?(?:19|20)\\d\\d)");
    private static final Pattern YEAR_LIST = Pattern.compile("(?:[,、，和与及\\s]|and|\\d{4})+年");
    private static final Pattern ANOTHER_YEAR = Pattern.compile(",? (?:and )?|, ?");
    private static final Pattern NEXT_PHRASE = Pattern.compile("[,，;)]| (?:of|in|from|to|at|and|with|for|the) ");
    private static final Pattern CITED = Pattern.compile("(?:al\\.?|\\p{Lu}\\p{L}+),? ?\\(?$");
    private static final Pattern PLACE_WORD =
            Pattern.compile("(?:over|in|for|across|of|at|within|around|throughout|covering) (?:the )?$");

    /** Five degrees, in metres; anything larger is the size of a region. */
    private static final double COARSEST = 556_600;

    private Details() {}

    static Detail of(Aspect aspect, String value, Span words, Clause clause) {
        return new Detail(
                aspect, value.replaceAll("\\s+", " "), words, clause.sentence().span(), null);
    }

    static Optional<Detail> of(Aspect aspect, Mention mention, Span evidence) {
        Entity entity = mention.entity();
        return Optional.ofNullable(entity).map(e -> new Detail(aspect, e.label(), mention.span(), evidence, e));
    }

    /** Those of some mentions that are in the title. */
    static List<Detail> inTitle(Aspect aspect, Document document, List<Mention> mentions) {
        return document.passages().stream()
                .filter(passage -> passage.kind() == Passage.Kind.TITLE)
                .limit(1)
                .flatMap(title -> mentions.stream()
                        .filter(mention -> title.span().contains(mention.span()))
                        .flatMap(mention -> of(aspect, mention, title.span()).stream()))
                .toList();
    }

    static List<Detail> addresses(Clause clause) {
        String text = clause.text();
        Span span = clause.span();
        List<Detail> addresses = new ArrayList<>();
        Addresses.dois(text, span).forEach(doi -> addresses.add(of(Aspect.DOI, doi.value(), doi.span(), clause)));
        Addresses.urls(text, span).forEach(url -> addresses.add(of(Aspect.URL, url.value(), url.span(), clause)));
        return addresses;
    }

    static List<Detail> in(Clause clause, Kinds kinds) {
        String text = clause.text();
        Span span = clause.span();
        List<Detail> others = new ArrayList<>(periods(clause));
        Resolution.in(text, span).stream()
                .filter(found -> found.value().metres().doubleValue() <= COARSEST && isSpacing(found.span(), clause))
                .forEach(found -> others.add(of(Aspect.RESOLUTION, found.value().label(), found.span(), clause)));
        Extent.in(text, span)
                .forEach(found -> others.add(of(Aspect.EXTENT, found.value().wkt(), found.span(), clause)));
        clause.all(Wording.FREQUENCY)
                .forEach(words -> others.add(of(Aspect.FREQUENCY, frequency(clause.words(words)), words, clause)));
        matches(LEVEL, Aspect.LEVEL, clause, others);
        matches(VERSION, Aspect.VERSION, clause, others);
        matches(CREATOR, Aspect.CREATOR, clause, others);
        clause.mentions().stream()
                .filter(mention -> kinds.is(mention, "Place") && isPlaceOfData(mention, clause))
                .forEach(mention ->
                        of(Aspect.PLACE, mention, clause.sentence().span()).ifPresent(others::add));
        List<Detail> details = new ArrayList<>(clause.addresses());
        details.addAll(Providers.in(clause));
        // A year in an address and a country in an institution's name say nothing of the data.
        others.removeIf(
                other -> details.stream().anyMatch(whole -> whole.words().overlaps(other.words())));
        details.addAll(others);
        return details;
    }

    private static void matches(Pattern pattern, Aspect aspect, Clause clause, List<Detail> details) {
        pattern.matcher(clause.text())
                .region(clause.span().start(), clause.span().end())
                .results()
                .forEach(m -> details.add(of(aspect, m.group(m.groupCount()), new Span(m.start(), m.end()), clause)));
    }

    private static String frequency(String words) {
        return switch (words) {
            case "逐时", "逐小时" -> "hourly";
            case "逐日", "日值" -> "daily";
            case "逐月", "月值" -> "monthly";
            default -> words.toLowerCase(Locale.ROOT);
        };
    }

    private static boolean isPlaceOfData(Mention place, Clause clause) {
        if (clause.isChinese()) {
            return !Wording.ORGANISATION.isIn(clause.after(place.span(), 10).split("[，,。(（]", -1)[0])
                    && !clause.before(place.span(), 3).matches(".*(?:于|自|由|从)")
                    && !clause.after(place.span(), 1).matches("[A-Za-z]");
        }
        return PLACE_WORD.matcher(clause.before(place.span(), 18)).find();
    }

    private static List<Detail> periods(Clause clause) {
        List<Detail> periods = new ArrayList<>();
        int lastEnd = -1;
        for (Found<Period> found : Period.in(clause.text(), clause.span())) {
            Span span = found.span();
            boolean inList = lastEnd >= 0
                    && ANOTHER_YEAR
                            .matcher(clause.between(lastEnd, span.start()))
                            .matches();
            boolean excluded = Wording.NOT_THE_PERIOD.isIn(clause.before(span, 28))
                    || Wording.NOT_THE_PERIOD.begins(clause.after(span, 18).strip())
                    || found.value().endYear().isEmpty()
                    || clause.mentions().stream()
                            .anyMatch(mention -> mention.span().contains(span));
            if (!excluded && (found.value().isRange() || inList || isYearOfData(span, clause))) {
                periods.add(of(Aspect.PERIOD, found.value().toString(), span, clause));
                lastEnd = span.end();
            }
        }
        return periods;
    }

    private static boolean isYearOfData(Span year, Clause clause) {
        if (clause.words(year).contains("年")
                || YEAR_LIST.matcher(clause.after(year, 60)).lookingAt()) {
            return true;
        }
        String before = clause.before(year, 24);
        String[] words = before.strip().split(" ", -1);
        return Wording.BEFORE_YEAR.isAllOf(words[words.length - 1])
                || (clause.isRow() && !CITED.matcher(before).find());
    }

    private static boolean isSpacing(Span quantity, Clause clause) {
        String near = clause.before(quantity, clause.isChinese() ? 8 : 26) + " "
                + clause.after(quantity, clause.isChinese() ? 3 : 12);
        boolean cell = clause.words(quantity).matches("(?s).*\\d.*[×xX].*\\d.*");
        return !Wording.NOT_SPACING.isIn(near)
                && (cell
                        || clause.isRow()
                        || Wording.SPACING.isIn(clause.before(quantity, clause.isChinese() ? 12 : 40))
                        || Wording.SPACING.isIn(clause.after(quantity, clause.isChinese() ? 7 : 28))
                        || Wording.HEAD.isIn(
                                NEXT_PHRASE.split(clause.after(quantity, clause.isChinese() ? 9 : 30), 2)[0]));
    }
}
