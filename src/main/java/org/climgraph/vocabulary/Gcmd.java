package org.climgraph.vocabulary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.Request;
import org.climgraph.model.Attribute;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;
import org.climgraph.model.Name;
import org.climgraph.model.Terms;
import org.climgraph.vocabulary.GcmdFiles.Concept;

/** Imports GCMD's keywords under their own IRIs, as one source for each scheme. */
public final class Gcmd implements Importer {
    static final String CONCEPTS = "https://gcmd.earthdata.nasa.gov/kms/concept/";

    private static final List<String> SCHEMES =
            List.of("instruments", "locations", "platforms", "projects", "providers", "sciencekeywords");
    private static final int PAGE_SIZE = 2000;
    private static final int MOST_PAGES = 50_000 / PAGE_SIZE;
    private static final int DEEPEST = 20;
    /** From this depth on, a category of platforms is a series such as Landsat. */
    private static final int SERIES_DEPTH = 3;

    private static final Pattern PLURAL = Pattern.compile("(?i)[a-z ]{5,}[a-rt-z]s");
    private static final Pattern WITH_REMARK = Pattern.compile("(.+? .+?) \\(([A-Z-]+|\\D+ \\D+)\\)");
    private static final Pattern WITH_ACRONYM = Pattern.compile("(.+?)(?: \\((\\S+)\\))?");

    @Override
    public List<Source> read(List<Path> paths, Consumer<String> badRows) {
        GcmdFiles files = new GcmdFiles(paths, badRows);
        GcmdBranches branches = new GcmdBranches();
        return files.schemes().stream()
                .map(scheme -> new Source(
                        "gcmd-" + scheme,
                        files.newest(scheme).getKey().toString(),
                        Source.NASA_OPEN_DATA,
                        address() + scheme,
                        entities(scheme, files.newest(scheme).getValue(), branches)))
                .toList();
    }

    @Override
    public String address() {
        return "https://cmr.earthdata.nasa.gov/kms/concepts/concept_scheme/";
    }

    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Downloads downloads = new Downloads(downloader, address, folder);
        for (String scheme : SCHEMES) {
            long pages = 1;
            for (int page = 1; page <= pages; page++) {
                Request request = downloads
                        .at(scheme)
                        .with("format", "rdf")
                        .with("page_num", page)
                        .with("page_size", PAGE_SIZE);
                String total = downloader
                        .download(request, folder.resolve(scheme + "-" + page + ".rdf"))
                        .firstValue("X-Total-Pages")
                        .orElse("1");
                pages = total.matches("\\d{1,9}") ? Long.parseLong(total) : Long.MAX_VALUE;
                if (pages > MOST_PAGES) {
                    throw new InputException(request + ": '" + total + "' pages are more than the service can give");
                }
            }
        }
    }

    private static List<Entity> entities(String scheme, SortedMap<String, Concept> concepts, GcmdBranches branches) {
        Map<List<String>, String> byPath = new HashMap<>();
        concepts.forEach((uuid, concept) -> byPath.putIfAbsent(concept.path, uuid));
        List<GcmdNamesakes.Filed> filed = new ArrayList<>();
        concepts.forEach((uuid, concept) -> {
            if (concept.path.size() > 1) {
                concept.parent = byPath.getOrDefault(concept.path.subList(0, concept.path.size() - 1), concept.parent);
            }
            List<String> path = concept.path.isEmpty() ? path(concept, concepts, scheme) : concept.path;
            boolean thing = !concept.category || isSeries(scheme, path) || scheme.equals("sciencekeywords");
            String type = thing && !path.isEmpty() ? branches.type(scheme, path, concept.longName) : Properties.CONCEPT;
            filed.add(new GcmdNamesakes.Filed(entity(uuid, concept, type), concept, path.isEmpty() ? "" : path.get(0)));
        });
        return GcmdNamesakes.settle(filed);
    }

    private static boolean isSeries(String scheme, List<String> path) {
        return scheme.equals("platforms")
                && path.size() >= SERIES_DEPTH
                && (path.get(path.size() - 1).matches(".*\\d.*")
                        || !CommonWords.shared().isEveryday(path.get(path.size() - 1)));
    }

    /** A long name may repeat the short one, as "Weather Research and Forecasting (WRF) Model" does. */
    static String withoutAcronym(String longName, String acronym) {
        return longName.replace(" (" + acronym + ")", "");
    }

    /** The labels above a concept, without the scheme's root. */
    private static List<String> path(Concept concept, Map<String, Concept> concepts, String scheme) {
        List<String> path = new ArrayList<>();
        for (Concept step = concept; step != null && path.size() < DEEPEST; step = concepts.get(step.parent)) {
            if (!Ids.key(step.label).equals(scheme)) {
                path.add(0, step.label);
            }
        }
        return path;
    }

    private static Entity entity(String uuid, Concept concept, String type) {
        List<Attribute> attributes = new ArrayList<>();
        if (!concept.parent.isEmpty()) {
            attributes.add(Attribute.link(Properties.BROADER, CONCEPTS + concept.parent));
        }
        Properties.addText(attributes, Properties.DEFINITION, concept.definition);
        if (type.equals(Properties.INSTITUTION) && (!concept.longName.isEmpty() || concept.label.contains("/"))) {
            Properties.addText(attributes, Properties.IDENTIFIER, concept.label);
            return new Entity(CONCEPTS + uuid, type, providerNames(concept), attributes);
        }
        return new Entity(CONCEPTS + uuid, type, names(concept, type), attributes);
    }

    private static List<Name> names(Concept concept, String type) {
        List<String> names = new ArrayList<>();
        Matcher label = WITH_ACRONYM.matcher(concept.label);
        boolean variable = type.equals(Properties.VARIABLE);
        if ((variable || type.equals(Terms.cg("Teleconnection"))) && label.matches()) {
            String words = label.group(1).toLowerCase(Locale.ROOT);
            names.add(variable ? words : WordUtils.capitalize(words, ' ', '-', '/'));
            names.add(Objects.toString(label.group(2), ""));
        } else {
            names.addAll(List.of(concept.label, concept.longName, withoutAcronym(concept.longName, concept.label)));
            Stream.of(concept.label, concept.longName)
                    .map(WITH_REMARK::matcher)
                    .filter(Matcher::matches)
                    .forEach(name -> names.add(name.group(1)));
            if (label.matches() && label.group(2) != null && concept.category) {
                names.add(0, label.group(2));
            }
        }
        List<Name> all = new ArrayList<>(CommonWords.shared().names(names));
        // Kinds of instrument and platform are listed in the plural.
        if (PLURAL.matcher(concept.label).matches()
                && !type.equals(Properties.CONCEPT)
                && (concept.longName.isEmpty() || concept.longName.equalsIgnoreCase(concept.label))) {
            all.add(new Name(StringUtils.chop(concept.label).toLowerCase(Locale.ROOT), "", true));
        }
        return all;
    }

    /** Both names of a provider are addresses: UCAR/NCAR, and the centre's name followed by the corporation's. */
    private static List<Name> providerNames(Concept provider) {
        List<Name> names = new ArrayList<>(
                CommonWords.shared().names(List.of(StringUtils.defaultIfEmpty(provider.longName, provider.label))));
        String own = StringUtils.substringBefore(provider.longName, ",");
        String acronym = provider.label.substring(provider.label.lastIndexOf('/') + 1);
        Stream.of(own, own.replaceAll(" \\([^()]*\\)", ""), acronym)
                .filter(text -> !text.isBlank())
                .distinct()
                .forEach(text -> names.add(new Name(text.strip(), "", true)));
        return names;
    }
}
