package org.climgraph.store;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The database's record of the snapshot that it holds. It is written after the data and before the {@link Seal}, which
 * covers it by its extension, so a crash between the two leaves a database that is not trusted.
 */
record Applied(Path folder) {
    /** The snapshot's head and epoch, and the object that each graph was loaded from, by the graph's IRI. */
    record State(String head, String epoch, Map<String, String> objects) {}

    void reached(Snapshot snapshot) throws IOException {
        Disk.replace(file(), bytes -> {
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeUTF(snapshot.head().name());
            out.writeUTF(snapshot.epoch());
            out.writeInt(snapshot.graphs().size());
            for (Map.Entry<String, Entry> graph : snapshot.graphs().entrySet()) {
                out.writeUTF(graph.getKey());
                out.writeUTF(Graphs.object(graph.getValue()));
            }
        });
    }

    boolean exists() {
        return Files.exists(file());
    }

    String head() throws IOException {
        try (DataInputStream in = open()) {
            return in.readUTF();
        }
    }

    State state() throws IOException {
        try (DataInputStream in = open()) {
            State state = new State(in.readUTF(), in.readUTF(), new HashMap<>());
            for (int left = in.readInt(); left > 0; left--) {
                state.objects().put(in.readUTF(), in.readUTF());
            }
            return state;
        }
    }

    private DataInputStream open() throws IOException {
        return new DataInputStream(new BufferedInputStream(Files.newInputStream(file())));
    }

    private Path file() {
        return folder.resolve("applied.obj");
    }
}
