package org.climgraph.vocabulary;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.climgraph.fetch.Classpath;
import org.climgraph.model.Entity;
import org.climgraph.model.Ids;

/** The vocabulary in the jar: curated lists, and extracts of GeoNames and CMIP. */
public final class Starter {
    static final String PREFIX = "starter-";
    private static final List<String> CURATED = List.of(PREFIX + "lexicon", PREFIX + "places", PREFIX + "models");

    private Starter() {}

    public static List<Source> sources() {
        return Shared.SOURCES;
    }

    /** Whether the source is part of this or an earlier starter vocabulary. */
    public static boolean holds(Source source) {
        return source.name().startsWith(PREFIX);
    }

    static boolean isCurated(Source source) {
        return CURATED.contains(source.name()) || source.name().equals(Aliases.NAME);
    }

    private static List<Source> load() {
        Source geonames = Source.fromBytes(Bundled.gunzipped("starter/geonames.bin.gz"));
        Source cmip = Source.fromBytes(Bundled.gunzipped("starter/cmip.bin.gz"));
        Lexicon lexicon = new Lexicon();
        EntityTable table = geonames.table();
        for (int row = 0; row < table.size(); row++) {
            if (!Places.isLocal(table.type(row))) {
                lexicon.know(table.get(row));
            }
        }
        Source places = curated("places", lexicon);
        return List.of(curated("lexicon", lexicon), places, curated("models", lexicon), cmip, geonames);
    }

    private static Source curated(String folder, Lexicon lexicon) {
        SortedMap<String, String> files = Classpath.texts(Starter.class, "starter/" + folder + "/");
        return new Source(
                PREFIX + folder,
                Ids.hash(files.values().toArray(String[]::new)).substring(0, 12),
                "https://www.apache.org/licenses/LICENSE-2.0",
                "https://w3id.org/climgraph/starter/" + folder,
                lexicon.read(files));
    }

    private static final class Shared {
        static final List<Source> SOURCES = load();
    }

    /** The extract of CMIP's vocabularies. */
    static Source cmip() {
        return sources().stream()
                .filter(source -> source.name().equals(PREFIX + "cmip"))
                .findFirst()
                .orElseThrow();
    }

    /** The one thing of a class that has this name in the starter. */
    static Optional<Entity> named(String type, String name) {
        List<Entity> named = Vocabulary.starter().senses(name).stream()
                .map(Sense::entity)
                .filter(entity -> entity.type().equals(type))
                .distinct()
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }
}
