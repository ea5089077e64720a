package org.climgraph.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.climgraph.fetch.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "kills",
        description = "Kills commands at random moments, and compares each rerun with an undisturbed run.")
final class KillsPart extends Part {
    private static final int PAPERS = 6;

    @Option(
            names = "--kills",
            paramLabel = "N",
            description = "Kills that hit a live process, spread over the commands.")
    int kills = 100;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the moments.")
    long seed = 1;

    @Override
    void run(Workspace workspace) throws Exception {
        List<Victim> victims = victims(workspace);
        List<Victim.Run> undisturbed = inParallel(victims.stream()
                .<Callable<Victim.Run>>map(victim -> victim::undisturbed)
                .toList());
        Random seeds = new Random(seed);
        List<Callable<Victim.Outcome>> trials = new ArrayList<>();
        for (int i = 0; i < kills; i++) {
            int which = i % victims.size();
            boolean atChange = i / victims.size() % 2 == 0;
            Random random = new Random(seeds.nextLong());
            String name = "kill-" + i;
            trials.add(() -> victims.get(which).kill(name, undisturbed.get(which), atChange, random));
        }
        report(victims, inParallel(trials));
    }

    private static List<Victim> victims(Workspace workspace) throws IOException, InterruptedException {
        Path papers = workspace.generator().write(workspace.scratch("papers"), 0, PAPERS, 0);
        List<Path> files = InputFiles.children(papers);
        Path store = workspace.scratch("kg");
        Path backup = workspace.scratch("kg.zip");
        Path schema = workspace.scratch("schema");
        workspace.run("build", papers, "--store", store);
        workspace.run("backup", backup, "--store", store);
        workspace.run("ontology", "init", schema, "--store", store);
        Path unsealed = workspace.copy(store, "unsealed");
        Files.delete(unsealed.resolve("tdb2/seal"));
        Files.writeString(files.get(0), "\n\nENSO causes drought in Madagascar.\n", StandardOpenOption.APPEND);
        Files.writeString(
                schema.resolve("ontology/more.ttl"),
                "<https://example.org/More> a <http://www.w3.org/2002/07/owl#Class> .\n");
        Path catalogue =
                Files.writeString(workspace.scratch("catalogue.csv"), "name,aliases\nExample rainfall record,ERR\n");
        return List.of(
                new Victim(workspace, "`build`, new store", null, List.of("build", papers)),
                new Victim(workspace, "`build`, edited paper", store, List.of("build", papers)),
                new Victim(workspace, "`import`", store, List.of("import", "datasets", catalogue)),
                new Victim(workspace, "`ontology apply`", store, List.of("ontology", "apply", schema, "--force")),
                new Victim(
                        workspace,
                        "`remove`, which compacts journal and database",
                        store,
                        List.of("remove", files.get(1))),
                new Victim(workspace, "`query` that loads the database afresh", unsealed, List.of("query", "papers")),
                new Victim(workspace, "`backup`", store, List.of("backup", Victim.BACKUP)),
                new Victim(workspace, "`restore`", null, List.of("restore", backup)));
    }

    private static <T> List<T> inParallel(List<Callable<T>> tasks) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : pool.invokeAll(tasks)) {
                results.add(result.get());
            }
            return results;
        } finally {
            pool.shutdown();
        }
    }

    private void report(List<Victim> victims, List<Victim.Outcome> outcomes) {
        Table table = new Table(
                kills + " kills, seed " + seed,
                "Command",
                "Kills",
                "After it had begun to write",
                "Equal after the rerun");
        for (Victim victim : victims) {
            List<Victim.Outcome> own = outcomes.stream()
                    .filter(outcome -> outcome.victim().equals(victim))
                    .toList();
            table.row(
                    victim.name(),
                    own.size(),
                    own.stream().filter(Victim.Outcome::hadWritten).count(),
                    own.stream().filter(outcome -> outcome.faults().isEmpty()).count());
        }
        List<String> faults =
                outcomes.stream().flatMap(outcome -> outcome.faults().stream()).toList();
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join("\n", faults));
        }
    }
}
