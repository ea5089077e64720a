package org.climgraph.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.climgraph.model.Decision;
import org.climgraph.model.Decision.Action;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Progress;
import org.climgraph.pipeline.Review;
import org.climgraph.pipeline.ReviewItem;
import org.climgraph.pipeline.ReviewRequest;
import org.climgraph.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "review",
        description = "Lists what awaits a curator, and records decisions that outlast every rebuild.")
final class ReviewCommand {
    private static final String ITEM = "An id from 'review list', or the IRI of a claim.";
    private static final String MENTION = "A doubtful link's id, or a fact's followed by :subject or :object.";
    private static final String ENTITY = "An entity's IRI or name.";

    @Spec
    private CommandSpec spec;

    /** Who decides, and in which store. */
    static final class Signed {
        @Mixin
        private StoreOption store;

        @Option(
                names = "--by",
                paramLabel = "NAME",
                defaultValue = "${sys:user.name}",
                description = "The curator, as the graph will show it. Default: your login name.")
        private String curator;
    }

    /** Why, as well. */
    static final class Noted {
        @Mixin
        private Signed signed;

        @Option(
                names = "--note",
                paramLabel = "TEXT",
                defaultValue = "",
                description = "The reason, which the graph keeps.")
        private String note;
    }

    @Command(description = "Lists doubtful links and merges, and rejected facts.")
    int list(
            @Mixin StoreOption store,
            @Option(names = "--kind", paramLabel = "link|rejected", description = "Only one kind.")
                    ReviewItem.@Nullable Kind kind,
            @Option(names = "--csv", description = "As a sheet to fill in and give to 'review apply'.") boolean csv)
            throws IOException {
        try (Store opened = Store.open(store.path())) {
            List<ReviewItem> items = new Review(opened)
                    .open().stream()
                            .filter(item -> kind == null || item.kind() == kind)
                            .toList();
            if (csv) {
                ReviewListing.csv(items, out());
            } else {
                ReviewListing.text(items, out());
            }
        }
        StandardOutput.requireWritten(out());
        return Main.DONE;
    }

    @Command(description = "Accepts facts, or doubtful links as they stand.")
    int accept(
            @Mixin Noted noted,
            @Parameters(paramLabel = "ITEM", arity = "1..*", description = ITEM) List<String> items) {
        return decide(noted, Action.ACCEPT, items, "");
    }

    @Command(description = "Rejects facts, or says that doubtful words name nothing.")
    int reject(
            @Mixin Noted noted,
            @Parameters(paramLabel = "ITEM", arity = "1..*", description = ITEM) List<String> items) {
        return decide(noted, Action.REJECT, items, "");
    }

    @Command(description = "Says what a name stands for in one paper.")
    int relink(
            @Mixin Noted noted,
            @Parameters(paramLabel = "MENTION", description = MENTION) String mention,
            @Parameters(paramLabel = "TARGET", description = ENTITY + " Or an option's number.") String target) {
        return decide(noted, Action.RELINK, List.of(mention), target);
    }

    @Command(description = "Gives a name in one paper an entity of its own, apart from its namesakes.")
    int split(@Mixin Noted noted, @Parameters(paramLabel = "MENTION", description = MENTION) String mention) {
        return decide(noted, Action.SPLIT, List.of(mention), "");
    }

    @Command(description = "Makes two entities one, in every paper.")
    int merge(
            @Mixin Noted noted,
            @Parameters(paramLabel = "RETIRED", description = ENTITY) String retired,
            @Parameters(paramLabel = "KEPT", description = ENTITY) String kept) {
        return decide(noted, Action.MERGE, List.of(retired), kept);
    }

    @Command(description = "Gives an entity another name, to be found in every paper.")
    int alias(
            @Mixin Noted noted,
            @Parameters(paramLabel = "NAME", description = "The new name.") String name,
            @Parameters(paramLabel = "ENTITY", description = ENTITY) String entity) {
        return decide(noted, Action.ALIAS, List.of(name), entity);
    }

    @Command(description = "Makes the decisions of a sheet with the columns item, decision, target and note.")
    int apply(@Mixin Signed signed, @Parameters(paramLabel = "FILE", description = "A CSV file.") Path file) {
        List<String> badRows = new ArrayList<>();
        List<ReviewRequest> requests = ReviewRequest.read(file, badRows::add);
        badRows.forEach(spec.commandLine().getErr()::println);
        if (requests.isEmpty() && badRows.isEmpty()) {
            spec.commandLine().getErr().println(file + ": no row has a decision, so nothing was changed");
        }
        int code = change(signed, (review, progress) -> review.decide(requests, signed.curator, progress));
        return badRows.isEmpty() ? code : Main.PROBLEMS;
    }

    @Command(description = "Takes decisions back.")
    int undo(
            @Mixin Signed signed,
            @Parameters(paramLabel = "NUMBER", arity = "1..*", description = "As 'review log' lists them.")
                    List<Integer> numbers) {
        return change(signed, (review, progress) -> review.undo(numbers, signed.curator, progress));
    }

    @Command(description = "Lists the decisions, with who made them and when.")
    int log(@Mixin StoreOption store) {
        try (Store opened = Store.open(store.path())) {
            ReviewListing.log(new Review(opened).log(), out());
        }
        return Main.DONE;
    }

    private int decide(Noted noted, Action action, List<String> subjects, String target) {
        List<ReviewRequest> requests = subjects.stream()
                .map(subject -> new ReviewRequest(action, subject, target, noted.note, ""))
                .toList();
        return change(noted.signed, (review, progress) -> review.decide(requests, noted.signed.curator, progress));
    }

    private int change(Signed signed, BiFunction<Review, Progress, Review.Outcome> operation) {
        Review.Outcome outcome;
        try (Store opened = Store.open(signed.store.path());
                ProgressBar progress = new ProgressBar(spec.commandLine().getErr())) {
            outcome = operation.apply(new Review(opened), progress);
        }
        for (Decision decision : outcome.decisions()) {
            out().println(Faults.oneLine((decision.withdrawal() == null ? "Decision " : "Undid decision ")
                    + decision.number() + ": " + decision.summary()));
        }
        outcome.failures().forEach(spec.commandLine().getErr()::println);
        return Main.exitCode(outcome.failures().isEmpty());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
