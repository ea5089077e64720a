package org.climgraph.bench;

import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** A part of the benchmark. It prints its tables, and throws if a command fails or an answer is wrong. */
abstract class Part implements Callable<Integer> {
    @ParentCommand
    Benchmark options = new Benchmark();

    abstract void run(Workspace workspace) throws Exception;

    @Override
    public final Integer call() throws Exception {
        Workspace workspace = options.workspace();
        try (workspace) {
            run(workspace);
        }
        return 0;
    }
}
