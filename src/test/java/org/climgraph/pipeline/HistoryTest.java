package org.climgraph.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.climgraph.pipeline.SmallStore.paper;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A store's graph depends on which files it holds, and not on how they got there. */
class HistoryTest {
    private static final String TITLE = "An example on the rains of an island";
    private static final String DOI = "10.5555/example.1";
    private static final List<String> NAMES = List.of("a.md", "b.md", "c.txt", "d.md", "sub/a.md", "sub/e.md");
    /** Renditions, a supplement, a DOI under another title, a minted place spelt two ways, and no title at all. */
    private static final List<String> CONTENTS = List.of(
            paper(TITLE, DOI, "ENSO influences Madagascar."),
            paper(TITLE, DOI, "ENSO influences southern Madagascar."),
            paper("Supplement of " + TITLE, DOI, "ENSO influences Antananarivo."),
            paper("Another example", DOI, "ENSO influences Africa."),
            paper("A third example", "", "Southern Madagascar is influenced by ENSO."),
            "We used ERA5. It shows that ENSO does not influence Africa, though it does influence Antananarivo.");

    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void anyMixOfBuildsEditsAndRemovalsEqualsAFreshBuild(long seed) {
        Random random = new Random(seed);
        Map<String, String> held = new TreeMap<>();
        try (SmallStore store = new SmallStore(dir.resolve("kg"), dir.resolve("papers"));
                SmallStore fresh = new SmallStore(dir.resolve("fresh"), dir.resolve("copies"))) {
            for (int step = 0; step < 7; step++) {
                if (held.size() > 1 && random.nextInt(3) == 0) {
                    String name = pick(random, List.copyOf(held.keySet()));
                    held.remove(name);
                    store.graph()
                            .remove(List.of(dir.resolve("papers").resolve(name).toString()));
                } else {
                    Path[] files = new Path[1 + random.nextInt(3)];
                    for (int i = 0; i < files.length; i++) {
                        String name = pick(random, NAMES);
                        held.put(name, pick(random, CONTENTS));
                        files[i] = store.write(name, held.get(name));
                    }
                    assertThat(store.build(files).failures()).isEmpty();
                }
            }
            held.forEach(fresh::write);

            assertThat(fresh.build(dir.resolve("copies")).tally().claims()).isPositive();
            assertThat(store.export()).isEqualTo(fresh.export());
        }
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
