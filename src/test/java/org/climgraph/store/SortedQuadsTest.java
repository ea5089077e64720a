package org.climgraph.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortedQuadsTest {
    @ParameterizedTest
    @CsvSource({"0, 10", "1, 10", "100, 10", "9000, 2048", "9000, 5000", "9000, 20000"})
    void givesEachRowOnceInTheOrderOfItsBytes(int rows, int rowsPerRun, @TempDir Path folder) throws IOException {
        Random random = new Random(rows);
        int[] columns = {2, 3, 1, 0};
        ByteBuffer bytes = ByteBuffer.allocate(rows * SortedQuads.ROW_BYTES);
        SortedSet<String> expected = new TreeSet<>();
        for (int row = 0; row < rows; row++) {
            long[] ids = {7, random.nextInt(3) << 20, random.nextInt(5), row % 2 == 0 ? random.nextLong() : row % 9};
            StringBuilder hex = new StringBuilder();
            for (int i = 0; i < ids.length; i++) {
                bytes.putLong(ids[i]);
                hex.append(HexFormat.of().toHexDigits(ids[columns[i]]));
            }
            expected.add(hex.toString());
        }
        List<String> found = new ArrayList<>();
        try (FileChannel source = FileChannel.open(Files.write(folder.resolve("rows"), bytes.array()));
                SortedQuads sorted = new SortedQuads(folder.resolve("runs"))) {
            sorted.sort(source, columns, rowsPerRun);
            sorted.forEachRemaining(row -> found.add(HexFormat.of().formatHex(row)));
        }
        assertThat(found).isEqualTo(List.copyOf(expected));
    }
}
