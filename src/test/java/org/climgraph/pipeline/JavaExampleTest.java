package org.climgraph.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaExampleTest {
    @Test
    void theManualsProgramBuildsPapersAndCountsQuads(@TempDir Path dir) throws IOException, InterruptedException {
        String manual = Files.readString(Path.of("docs/java.md"));
        Files.writeString(dir.resolve("Example.java"), StringUtils.substringBetween(manual, "```java", "```"));
        try (SmallStore store = new SmallStore(dir.resolve("kg"), dir.resolve("papers"))) {
            store.write("a.md", SmallStore.paper("First", "10.5555/a", "ENSO influences Madagascar."));
            store.write("b.md", SmallStore.paper("Second", "10.5555/b", "ENSO influences Africa."));
            // A process of its own, since the program's paths are relative to the working directory.
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder command = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "Example.java")
                    .directory(dir.toFile())
                    .redirectErrorStream(true);
            command.environment().put("CLASSPATH", System.getProperty("java.class.path"));

            Process program = command.start();
            String output = new String(program.getInputStream().readAllBytes(), UTF_8);

            assertThat(program.waitFor()).as(output).isZero();
            long quads = store.graph().store().read(dataset -> dataset.stream().count());
            assertThat(output.lines()).contains("2 papers, " + quads + " quads");
        }
    }
}
