package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.climgraph.model.Allowance;
import org.climgraph.model.InputException;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void onlyThePaperThatFillsTheHeapByItselfIsLost() {
        Set<String> tried = ConcurrentHashMap.newKeySet();
        List<String> lines = new ArrayList<>();

        Workers.<String, Attempt<String>>map(
                List.of("huge", "bystander"),
                2,
                name -> Attempt.of(name, () -> {
                    if (tried.add(name) || name.equals("huge")) {
                        throw new OutOfMemoryError();
                    }
                    return name;
                }),
                fraction -> {},
                (name, attempt) -> attempt.handle(lines::add, lines::add));

        assertThat(lines).containsExactly("huge: " + Faults.OUT_OF_MEMORY, "bystander");
    }

    @Test
    void noStepOutlivesAFailedRun() {
        CountDownLatch begun = new CountDownLatch(1);
        AtomicBoolean ended = new AtomicBoolean();

        assertThatThrownBy(() -> Workers.map(
                        List.of("failing", "endless"),
                        2,
                        name -> {
                            if (name.equals("failing")) {
                                Uninterruptibles.awaitUninterruptibly(begun);
                                throw new InputException("No space left on device");
                            }
                            try {
                                begun.countDown();
                                while (true) {
                                    Allowance.check();
                                }
                            } finally {
                                ended.set(true);
                            }
                        },
                        fraction -> {},
                        (name, result) -> {}))
                .hasMessageContaining("No space");

        assertThat(ended).isTrue();
    }
}
