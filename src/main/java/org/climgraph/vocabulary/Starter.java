package org.climgraph.vocabulary;

import java.util.List;
import java.util.SortedMap;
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

    /** Curated labels win over imported ones, and an import is fresher than the extract in the jar. */
    static int precedence(Source source) {
        if (isCurated(source)) {
            return 0;
        }
        return holds(source) ? 2 : 1;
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
        SortedMap<String, String> files = Bundled.tables("starter/" + folder + "/");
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
}
