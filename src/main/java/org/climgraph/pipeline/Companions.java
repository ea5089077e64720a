package org.climgraph.pipeline;

import java.util.regex.Pattern;

/** Knows the files that lie beside papers and are plainly not papers. */
final class Companions {
    private static final Pattern NAME = Pattern.compile("(?is)(?:readme|licen[cs]e|copying|changelog)(?:\\.\\w+)?"
            + "|.*\\.(?:csv|tsv|xlsx?|ods|jsonl?|ya?ml|bib|ris|enw|log|png|jpe?g|gif|svg|tiff?|webp|css|js|nc)");

    private Companions() {}

    static boolean include(String path) {
        return NAME.matcher(Locations.name(path)).matches();
    }
}
