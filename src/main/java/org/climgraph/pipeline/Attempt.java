package org.climgraph.pipeline;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.climgraph.model.InputException;
import org.slf4j.LoggerFactory;

/** The outcome of work on one file or paper, whose failure must cost no other. */
sealed interface Attempt<T> {
    record Done<T>(T value) implements Attempt<T> {}

    /** The line names the input and the cause. */
    record Failed<T>(String line) implements Attempt<T> {}

    /** Does the work on the input that the user knows as {@code shown}. */
    static <T> Attempt<T> of(String shown, Callable<T> work) {
        try {
            return new Done<>(work.call());
        } catch (InputException | IOException e) {
            return failed(shown, e);
        } catch (Exception | StackOverflowError | OutOfMemoryError | AssertionError e) {
            LoggerFactory.getLogger(Attempt.class).error(shown, e);
            return failed(shown, e);
        }
    }

    private static <T> Attempt<T> failed(String shown, Throwable fault) {
        String input = Faults.oneLine(shown);
        String cause = Faults.describe(fault);
        // A reader's message begins with the file's name, and the file system's with its path.
        for (String named : List.of(input + ": ", input.replaceFirst(".*[/\\\\]", "") + ": ")) {
            if (cause.startsWith(named)) {
                return new Failed<>(input + ": " + cause.substring(named.length()));
            }
        }
        return new Failed<>(input + ": " + cause);
    }

    /** Goes on with the value. A fault in {@code next}, such as a full disk, is not the input's and is thrown. */
    default <R> Attempt<R> then(Function<T, Attempt<R>> next) {
        return this instanceof Done<T> done ? next.apply(done.value()) : new Failed<>(((Failed<T>) this).line());
    }

    default <R> Attempt<R> map(Function<T, R> next) {
        return then(value -> new Done<>(next.apply(value)));
    }

    default T orElse(Function<String, T> onFailure) {
        return this instanceof Done<T> done ? done.value() : onFailure.apply(((Failed<T>) this).line());
    }

    default void handle(Consumer<T> onValue, Consumer<String> onFailure) {
        if (this instanceof Done<T> done) {
            onValue.accept(done.value());
        } else {
            onFailure.accept(((Failed<T>) this).line());
        }
    }
}
