package org.climgraph.corpus;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.climgraph.document.Dois;
import org.climgraph.fetch.InputFiles;
import org.climgraph.model.InputException;

/**
 * Where to look for papers.
 *
 * @param words empty for none; with topics, a work must fit both
 * @param topics OpenAlex's topics by id or name, any of which will do
 * @param seeds DOIs, which are kept unscreened
 * @param depth how many steps of citation to go from the seeds, both ways
 * @param fromYear 0 for no limit
 * @param toYear 0 for no limit
 */
public record Search(String words, List<String> topics, List<String> seeds, int depth, int fromYear, int toYear) {
    public Search {
        words = words.strip();
        topics = topics.stream().map(String::strip).toList();
        seeds = seeds.stream().map(Search::doi).distinct().toList();
        if (words.isEmpty() && topics.isEmpty() && seeds.isEmpty()) {
            throw new InputException("say what to look for: words, --topic or --seed");
        }
        if (depth < 0 || fromYear < 0 || toYear < 0) {
            throw new InputException("the depth and the years cannot be negative");
        }
        if (toYear > 0 && fromYear > toYear) {
            throw new InputException("the first year, " + fromYear + ", is after the last, " + toYear);
        }
    }

    /** The DOIs in files that have one to a line, and perhaps a heading, empty lines and comments after {@code #}. */
    public static List<String> seedsIn(List<Path> files) {
        List<String> dois = new ArrayList<>();
        InputFiles.walk(files, file -> {
            List<String> lines = file.text().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i).replaceAll("^[\\s\"]++|(?<![\\s\",;])[\\s\",;]++$", "");
                if (!Dois.whole(line).isEmpty()) {
                    dois.add(line);
                } else if (!line.matches("(?i)|#.*|dois?")) {
                    throw file.fault(i + 1L, "not a DOI; give one to a line and nothing else");
                }
            }
        });
        return dois;
    }

    boolean covers(int year) {
        return year >= fromYear && (toYear == 0 || year <= toYear);
    }

    /** The years as OpenAlex's filters. */
    List<String> yearFilters() {
        if (fromYear == 0 && toYear == 0) {
            return List.of();
        }
        String years =
                toYear == 0 ? ">" + (fromYear - 1) : fromYear == 0 ? "<" + (toYear + 1) : fromYear + "-" + toYear;
        return List.of("publication_year:" + years);
    }

    private static String doi(String given) {
        String doi = Dois.whole(given);
        if (doi.isEmpty()) {
            throw new InputException("the seed '" + given + "' is not a DOI such as 10.5194/gmd-9-1937-2016");
        }
        return doi;
    }
}
