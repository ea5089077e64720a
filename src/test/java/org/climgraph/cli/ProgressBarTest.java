package org.climgraph.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void drawsABarOnATerminalAndWipesItAtTheEnd() {
        assertThat(shown(true))
                .contains("[###############...............] 50% Building")
                .endsWith(" \r");
    }

    @Test
    void givesAFileTheMessagesAlone() {
        assertThat(shown(false)).isEqualToIgnoringNewLines("a.pdf: empty");
    }

    private static String shown(boolean terminal) {
        StringWriter err = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(err), terminal)) {
            bar.update("Building", 0.5);
            bar.message("a.pdf: empty");
        }
        return err.toString();
    }
}
