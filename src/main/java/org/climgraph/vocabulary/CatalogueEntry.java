package org.climgraph.vocabulary;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Dois;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;

/** One dataset as a catalogue describes it, with the providers and resolutions that it brings along. */
final class CatalogueEntry {
    private static final Pattern YEAR =
            Pattern.compile("(?<![\\d])(1[4-9]\\d\\d|2[0-3]\\d\\d)(?:[01]\\d[0-3]\\d)?(?![\\d])");
    private static final Pattern OPEN =
            Pattern.compile("(?i)\\.{0,3}|-|(to |until |the )?(present|now|ongoing|today|current|date)( day)?|n/?a");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile(".*(?<![\\d.,])[1-9]\\d{0,2},\\d{3}(?!\\d).*");

    private final List<Name> names;
    private final List<Attribute> attributes = new ArrayList<>();
    private final List<Entity> companions = new ArrayList<>();
    private final String code;
    private String doi = "";

    /** @param code the catalogue's own short name, if it has one */
    CatalogueEntry(String title, String code, List<String> aliases) {
        this.code = code;
        names = CommonWords.shared()
                .names(Stream.concat(Stream.of(title, code), aliases.stream()).toList());
        if (names.isEmpty() || Ids.key(names.get(0).text()).isEmpty()) {
            throw new IllegalArgumentException("the dataset has no name");
        }
        Properties.addText(attributes, Properties.IDENTIFIER, code);
    }

    static String doiIri(String doi) {
        return "https://doi.org/" + doi;
    }

    String code() {
        return code;
    }

    String label() {
        return names.get(0).text();
    }

    String version() {
        return attributes.stream()
                .filter(attribute -> attribute.property().equals(Terms.cg("version")))
                .map(Attribute::value)
                .collect(Collectors.joining());
    }

    /** In lower case; empty if it has none. */
    String doi() {
        return doi;
    }

    /** Takes a DOI, bare or as an address. Anything else, such as "Not provided", is passed over. */
    CatalogueEntry doi(String text) {
        doi = Dois.whole(text);
        return text("doi", doi);
    }

    CatalogueEntry text(String property, String text) {
        Properties.addText(attributes, Terms.cg(property), text);
        return this;
    }

    /** Keeps the catalogue's word for something, and links to the starter's thing if it has just one of that name. */
    void term(String textProperty, String text, String property, String className) {
        text(textProperty, text);
        Starter.named(Terms.cg(className), text)
                .ifPresent(thing -> attributes.add(Attribute.link(Terms.cg(property), thing.id())));
    }

    /** @param providerNames one provider's names, any of which the starter may know */
    CatalogueEntry provider(String... providerNames) {
        List<Name> written = CommonWords.shared().names(List.of(providerNames)).stream()
                .map(name -> new Name(
                        name.text(), "", name.ambiguous() || !name.text().contains(" ")))
                .toList();
        if (!written.isEmpty() && !Ids.key(written.get(0).text()).isEmpty()) {
            String id = written.stream()
                    .flatMap(name -> Starter.named(Properties.INSTITUTION, name.text()).stream())
                    .map(Entity::id)
                    .findFirst()
                    .orElseGet(() ->
                            companion(Properties.INSTITUTION, written.get(0).text(), written));
            attributes.add(Attribute.link(Terms.cg("providedBy"), id));
        }
        return this;
    }

    /** Only the years are kept, so the order of day and month does not matter. */
    CatalogueEntry period(String start, String end) {
        String first = year(start);
        String last = year(end);
        if (!first.isEmpty() && !last.isEmpty() && first.compareTo(last) > 0) {
            throw new IllegalArgumentException("the period ends in " + last + ", before it starts in " + first);
        }
        if (!first.isEmpty()) {
            attributes.add(Attribute.integer(Terms.cg("startYear"), Long.parseLong(first)));
            text("period", first + "/" + (last.isEmpty() ? ".." : last));
        }
        if (!last.isEmpty()) {
            attributes.add(Attribute.integer(Terms.cg("endYear"), Long.parseLong(last)));
        }
        return this;
    }

    /** A publisher's dates, which the user cannot mend: if they make no sense, the dataset is kept without them. */
    CatalogueEntry publishedPeriod(String start, String end) {
        try {
            return period(start, end);
        } catch (IllegalArgumentException e) {
            return this;
        }
    }

    /** A period in one cell: 1979-2020, 1/1/1979 to present, since 1979, 2015. */
    CatalogueEntry period(String text) {
        List<String> years =
                YEAR.matcher(text).results().map(year -> year.group(1)).toList();
        if (years.size() == 2 || OPEN.matcher(text).matches()) {
            return years.isEmpty() ? this : period(years.get(0), years.get(1));
        }
        if (text.matches(
                "(?i)(since|from) .*|.*([-–—/]|\\.\\.|present|now|ongoing|today|current|date|onwards?)( day)?")) {
            return period(text, "");
        }
        if (!text.matches("\\d{4}")) {
            throw new IllegalArgumentException(
                    "the period '" + text + "' is unclear; write it like 1979-2020 or 1979-present");
        }
        return period(text, text);
    }

    CatalogueEntry resolution(String text) {
        if (THOUSANDS_OR_DECIMALS.matcher(text).matches()) {
            throw new IllegalArgumentException("the comma in the resolution '" + text
                    + "' may mark decimals or thousands; write a point or nothing");
        }
        String name = StringUtils.normalizeSpace(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("(?<=\\d),(?=\\d)", ".")
                .replaceAll("(?<=\\d)\\.0+(?!\\d)", "");
        if (!Ids.key(name).isEmpty()) {
            String id = companion(Terms.cg("Resolution"), Ids.spelt(name), List.of(new Name(name, "", true)));
            attributes.add(Attribute.link(Terms.cg("hasResolution"), id));
        }
        return this;
    }

    /** The dataset under an id, and what it brings along. */
    Stream<Entity> entities(String id) {
        return Stream.concat(Stream.of(new Entity(id, Properties.DATASET, names, attributes)), companions.stream());
    }

    private String companion(String type, String name, List<Name> all) {
        companions.add(new Entity(Ids.mint(type, name), type, all, List.of()));
        return Ids.mint(type, name);
    }

    private static String year(String date) {
        if (date.matches("\\d{4}(-\\d\\d-\\d\\d([T ].*)?)?")) {
            return date.substring(0, 4);
        }
        List<String> years =
                YEAR.matcher(date).results().map(year -> year.group(1)).toList();
        if (years.size() != 1 && !OPEN.matcher(date).matches()) {
            throw new IllegalArgumentException(
                    "the year of '" + date + "' is unclear; write it with four digits, like 1979-01-31");
        }
        return years.isEmpty() ? "" : years.get(0);
    }
}
