package org.climgraph.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.climgraph.pipeline.Climgraph;
import org.climgraph.pipeline.Progress;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that takes {@code --store}, and gives its exit code. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    StoreOption store;

    /** For results. */
    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For messages. */
    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    Climgraph graph() {
        return Climgraph.at(store.path());
    }

    /** Does some work under a progress bar, which is gone before a result is printed. */
    <T> T withProgress(Function<Progress, T> work) {
        try (ProgressBar progress = new ProgressBar(err())) {
            return work.apply(progress);
        }
    }
}
