package org.climgraph.corpus;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goes through the works of a search in a fixed order: the seeds, their citations step by step, then words and topics. */
final class Crawl {
    static final String SEED = "seed";

    /** Takes the works as they are found. */
    interface Taker {
        /** Returns whether it wants more. */
        boolean take(List<Work> works, String foundBy);

        /** The works that it has kept, in order. */
        List<Work> kept();

        void unknownSeed(String doi);
    }

    private final OpenAlex openAlex;
    private final Search search;
    private final Taker taker;

    Crawl(OpenAlex openAlex, Search search, Taker taker) {
        this.openAlex = openAlex;
        this.search = search;
        this.taker = taker;
    }

    /** Returns whether it came to the end. */
    boolean run() {
        // First, so that a mistyped topic costs no other request.
        String topics = search.topics().stream().map(openAlex::topic).collect(Collectors.joining("|"));
        return seeds() && citations() && wordsAndTopics(topics);
    }

    private boolean seeds() {
        List<String> unknown = new ArrayList<>(search.seeds());
        boolean all = openAlex.withDois(search.seeds(), works -> {
            works.forEach(work -> unknown.remove(work.doi()));
            return taker.take(works, SEED);
        });
        if (all) {
            unknown.forEach(taker::unknownSeed);
        }
        return all;
    }

    private boolean citations() {
        int mined = 0;
        for (int step = 1; step <= search.depth() && mined < taker.kept().size(); step++) {
            List<Work> frontier =
                    List.copyOf(taker.kept().subList(mined, taker.kept().size()));
            mined += frontier.size();
            String whom = step == 1 ? "a seed" : "a kept paper (step " + step + ")";
            if (!openAlex.withIds(references(frontier), works -> taker.take(works, "cited by " + whom))) {
                return false;
            }
            for (List<Work> cited : Lists.partition(frontier, OpenAlex.VALUES_PER_FILTER)) {
                String filter = "cites:" + cited.stream().map(Work::id).collect(Collectors.joining("|"));
                if (!openAlex.search("", withYears(filter), works -> taker.take(works, "cites " + whom))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The most often cited first, since a limit may cut the list short. */
    private static List<String> references(List<Work> works) {
        Map<String, Integer> counts = new TreeMap<>();
        works.forEach(work -> work.references().forEach(id -> counts.merge(id, 1, Integer::sum)));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean wordsAndTopics(String topics) {
        if (search.words().isEmpty() && topics.isEmpty()) {
            return true;
        }
        List<String> filters = topics.isEmpty() ? search.yearFilters() : withYears("topics.id:" + topics);
        String foundBy = search.words().isEmpty() ? "topic " + topics : "search for " + search.words();
        return openAlex.search(search.words(), filters, works -> taker.take(works, foundBy));
    }

    private List<String> withYears(String filter) {
        return Stream.concat(Stream.of(filter), search.yearFilters().stream()).toList();
    }
}
