package org.climgraph.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A command to kill. Each run has a folder of its own, with the store in it.
 *
 * @param store the store that it starts from, or null for none
 */
record Victim(Workspace workspace, String name, @Nullable Path store, List<Object> arguments) {
    static final String BACKUP = "kg.zip";
    private static final int KILLED = 128 + 9;

    /** How long an undisturbed run took, how often it changed its folder, and what it left. */
    record Run(long millis, int changes, Map<String, Long> graphsBefore, Remains remains) {}

    record Outcome(Victim victim, boolean hadWritten, List<String> faults) {}

    private record End(int exit, long millis, int changes) {}

    Run undisturbed() throws IOException, InterruptedException {
        Path folder = prepare("undisturbed-" + name.hashCode());
        Map<String, Long> before = Remains.graphSizes(folder);
        End end = run(folder, (millis, changes) -> false);
        if (end.exit() != 0) {
            throw new IllegalStateException(name + " failed: " + Files.readString(log(folder)));
        }
        return new Run(end.millis(), end.changes(), before, Remains.in(folder));
    }

    /**
     * Kills it, trying again if it ended first, and runs it once more.
     *
     * @param atChange whether to draw the moment from the changes to its files, which take little of its time
     */
    Outcome kill(String trial, Run undisturbed, boolean atChange, Random random)
            throws IOException, InterruptedException {
        for (int missed = 0; ; missed++) {
            Path folder = prepare(trial);
            double share = random.nextDouble() / (1 + missed / 3);
            End end = run(
                    folder,
                    (millis, changes) ->
                            atChange ? changes > share * undisturbed.changes() : millis > share * undisturbed.millis());
            if (end.exit() == KILLED) {
                String moment = name + ", killed after " + end.millis() + " ms and " + end.changes() + " changes: ";
                List<String> faults =
                        rerun(folder, undisturbed).stream().map(moment::concat).toList();
                FileUtils.deleteDirectory(folder.toFile());
                return new Outcome(this, end.changes() > 0, faults);
            }
        }
    }

    private List<String> rerun(Path folder, Run undisturbed) throws IOException, InterruptedException {
        List<String> faults = new ArrayList<>();
        Map<String, Long> graphs = Remains.graphSizes(folder);
        boolean done = graphs.equals(undisturbed.remains().graphSizes());
        if (store != null && !done && !graphs.equals(undisturbed.graphsBefore())) {
            faults.add("the ledger is neither as before nor as after");
        }
        // With its work done, remove finds no such paper and restore no empty folder.
        boolean mayRefuse =
                done && List.of("remove", "restore").contains(arguments.get(0).toString());
        if (start(folder).waitFor() != 0 && !mayRefuse) {
            faults.add("the rerun failed: " + Files.readString(log(folder)));
        } else {
            faults.addAll(Remains.in(folder).differencesFrom(undisturbed.remains()));
        }
        return faults;
    }

    private Path prepare(String trial) throws IOException, InterruptedException {
        Path folder = workspace.scratch(trial);
        FileUtils.deleteDirectory(folder.toFile());
        Files.createDirectory(folder);
        if (store != null) {
            workspace.copy(store, trial + "/" + Remains.STORE);
        }
        return folder;
    }

    /** Watches the folder every millisecond, and kills the process once the time and the count of changes say so. */
    private End run(Path folder, BiPredicate<Long, Integer> due) throws IOException, InterruptedException {
        Map<File, Long> seen = look(folder);
        Process process = start(folder);
        long start = System.nanoTime();
        long millis = 0;
        int changes = 0;
        while (!process.waitFor(1, TimeUnit.MILLISECONDS)) {
            Map<File, Long> now = look(folder);
            changes += now.equals(seen) ? 0 : 1;
            seen = now;
            millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (due.test(millis, changes)) {
                process.destroyForcibly().waitFor();
            }
        }
        return new End(process.exitValue(), millis, changes);
    }

    private static Map<File, Long> look(Path folder) {
        Map<File, Long> sizes = new TreeMap<>();
        for (String part : List.of("..", ".", "ledger", "tdb2", "run")) {
            File[] files = folder.resolve(Remains.STORE)
                    .resolve(part)
                    .normalize()
                    .toFile()
                    .listFiles();
            for (File file : files == null ? new File[0] : files) {
                sizes.put(file, file.isDirectory() ? file.lastModified() : file.length());
            }
        }
        return sizes;
    }

    private Process start(Path folder) throws IOException {
        Object[] all = Stream.concat(arguments.stream(), Stream.of("--store", Remains.STORE))
                .toArray();
        return workspace
                .process(Workspace.climgraph(all))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log(folder).toFile())
                .start();
    }

    private static Path log(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".log");
    }
}
