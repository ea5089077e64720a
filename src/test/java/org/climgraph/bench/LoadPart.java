package org.climgraph.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "load",
        description = "Checks every answer that many clients get during a build, some of them runaways.")
final class LoadPart extends Part {
    private static final int PAPERS_PER_BUILD = 50;

    @Option(names = "--clients", paramLabel = "N", description = "Clients, three of which send runaway queries.")
    int clients = 32;

    @Option(names = "--seconds", paramLabel = "N", description = "How long they keep asking.")
    int seconds = 300;

    private double heap;
    private double resident;

    @Override
    void run(Workspace workspace) throws Exception {
        Path store = workspace.copy(workspace.store(options.papers), "kg");
        GeneratedPapers generator = workspace.generator();
        ExecutorService threads = Executors.newCachedThreadPool();
        try (Served served = Served.start(workspace, store)) {
            Crowd crowd = new Crowd(served, options.papers, Duration.ofSeconds(seconds));
            List<Future<?>> tasks = new ArrayList<>();
            for (int i = 0; i < clients; i++) {
                tasks.add(threads.submit(crowd.client(i)));
            }
            tasks.add(threads.submit(() -> watch(served, crowd)));
            int built = options.papers;
            for (; crowd.isAsking(); built += PAPERS_PER_BUILD) {
                Path papers = generator.write(workspace.scratch("from" + built), built, built + PAPERS_PER_BUILD, 0);
                crowd.expect(built, built + PAPERS_PER_BUILD);
                workspace.run("build", papers, "--store", store);
            }
            for (Future<?> task : tasks) {
                task.get();
            }
            List<String> faults = crowd.faults();
            crowd.print(clients + " clients for " + seconds + " seconds, from " + options.papers + " to " + built
                    + " papers");
            new Table("The server", "Peak heap, MB", "Peak resident memory, MB", "Wrong or half answers")
                    .row(heap, resident, faults.size());
            if (!faults.isEmpty()) {
                throw new IllegalStateException(faults.get(0));
            }
            if (crowd.added() == 0) {
                throw new IllegalStateException("no new paper came while the clients asked; give more --seconds");
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private boolean watch(Served served, Crowd crowd) throws Exception {
        while (crowd.isAsking()) {
            heap = Math.max(heap, served.heapMegabytes());
            resident = Math.max(resident, served.residentMegabytes());
            Thread.sleep(1_000);
        }
        return true;
    }
}
