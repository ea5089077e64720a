package org.climgraph.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import org.climgraph.bench.Client.Reply;
import org.climgraph.store.SavedQueries;

/** Clients that ask a server while papers are added to its store, and what was wrong with their answers. */
final class Crowd {
    private static final int PAUSE_MILLIS = 100;

    /** They would take too long, fill the heap and fill the disk. */
    private static final List<String> RUNAWAYS = List.of(
            "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }",
            "SELECT * { ?a ?b ?c . ?d ?e ?f } ORDER BY ?c ?f",
            "SELECT * { ?a ?b ?c . ?d ?e ?f }");

    /** Saved queries on imported records, whose answers no paper changes. */
    private static final List<String> STEADY = List.of("models-with-output", "regional-models");

    /** What a paper states, with the evidence. */
    private static final String PAPER =
            "{ ?item cg:statedIn <https://doi.org/%s> ; prov:wasDerivedFrom ?evidence . ?evidence prov:value ?words . ?item ?p ?o }";

    private final Client client = new Client(Duration.ofMinutes(2));
    private final Served served;
    private final int oldPapers;
    private final long end;
    private final Map<String, Answer> steady = new HashMap<>();
    private final Map<String, Queue<Double>> times = new ConcurrentSkipListMap<>();
    private final Queue<String> faults = new ConcurrentLinkedQueue<>();

    /** For each paper, the hashes of the answers that were not empty. */
    private final Map<Integer, Set<Integer>> seen = new ConcurrentHashMap<>();

    private volatile List<Integer> coming;

    Crowd(Served served, int oldPapers, Duration duration) {
        this.served = served;
        this.oldPapers = oldPapers;
        this.coming = List.of(oldPapers, oldPapers + 1);
        for (String name : STEADY) {
            String query = SavedQueries.named(name).orElseThrow().text();
            steady.put(query, answer(query));
        }
        this.end = System.nanoTime() + duration.toNanos();
    }

    boolean isAsking() {
        return System.nanoTime() < end;
    }

    /** Turns the clients to the papers that are about to be built. */
    void expect(int from, int to) {
        coming = List.of(from, to);
    }

    Callable<Boolean> client(int number) {
        return () -> {
            Random random = new Random(number);
            while (isAsking()) {
                if (number < RUNAWAYS.size()) {
                    ask("Runaway", RUNAWAYS.get(number)).ifPresent(part -> faults.add("a runaway query was answered"));
                } else if (random.nextInt(5) == 0) {
                    String query = List.copyOf(steady.keySet()).get(random.nextInt(steady.size()));
                    ask("Saved query", query)
                            .flatMap(answer -> answer.differenceFrom(steady.get(query)))
                            .ifPresent(difference -> faults.add("a saved query gave " + difference));
                } else {
                    List<Integer> range = random.nextInt(4) == 0 ? List.of(0, oldPapers) : coming;
                    askForPaper(random.nextInt(range.get(0), range.get(1)), random.nextInt(4) == 0);
                }
                Thread.sleep(PAUSE_MILLIS);
            }
            return true;
        };
    }

    /** With GRAPH, the database answers; without, the copy in memory does. */
    private void askForPaper(int paper, boolean fromGraph) {
        ask(fromGraph ? "A paper, by GRAPH" : "A paper", paperQuery(paper, fromGraph))
                .ifPresent(answer -> {
                    if (answer.size() > 0 || paper < oldPapers) {
                        seen.computeIfAbsent(paper, unused -> ConcurrentHashMap.newKeySet())
                                .add(answer.hashCode());
                    }
                });
    }

    private static String paperQuery(int paper, boolean fromGraph) {
        String pattern = PAPER.formatted(GeneratedPapers.doi(paper));
        return "SELECT ?item ?p ?o ?words " + (fromGraph ? "{ GRAPH ?graph " + pattern + " }" : pattern);
    }

    /** Gives nothing for a refusal, and notes any other failure as a fault. */
    private Optional<Answer> ask(String kind, String query) {
        Reply reply = client.query(served.at("/sparql"), query);
        String outcome = reply.status() == 200 ? "answered" : reply.fault();
        times.computeIfAbsent(kind + ": " + outcome, unused -> new ConcurrentLinkedQueue<>())
                .add(reply.millis());
        if (!Set.of(200, 429, 503).contains(reply.status())) {
            faults.add(kind + ": " + outcome);
        }
        return Optional.of(reply).filter(any -> any.status() == 200).map(whole -> Answer.of(query, whole.body()));
    }

    private Answer answer(String query) {
        Reply reply = client.query(served.at("/sparql"), query);
        if (reply.status() != 200) {
            throw new IllegalStateException(query + ": " + reply.fault());
        }
        return Answer.of(query, reply.body());
    }

    /** Once all is quiet, holds each answer on a paper against what the database now has of it. */
    List<String> faults() {
        List<String> all = new ArrayList<>(faults);
        seen.forEach((paper, answers) -> {
            if (!answers.equals(Set.of(answer(paperQuery(paper, true)).hashCode()))) {
                all.add("paper " + paper + " was seen in part");
            }
        });
        return all;
    }

    /** How many of the new papers some client saw. */
    long added() {
        return seen.keySet().stream().filter(paper -> paper >= oldPapers).count();
    }

    void print(String title) {
        Table table = new Table(title, "Requests", "Count", "Median ms", "99th percentile");
        times.forEach((outcome, millis) -> {
            List<Double> sorted = millis.stream().sorted().toList();
            table.row(outcome, sorted.size(), sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 99 / 100));
        });
        System.out.println("\nPapers checked: " + seen.size() + ", of which " + added() + " were added meanwhile");
    }
}
