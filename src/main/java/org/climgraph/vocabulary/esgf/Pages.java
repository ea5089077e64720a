package org.climgraph.vocabulary.esgf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.Request;
import org.climgraph.model.Ids;
import org.climgraph.model.InputException;

/** The replies of a search service, kept compressed in a folder, so that a later run asks only for the rest. */
final class Pages {
    private final ObjectMapper json = new ObjectMapper();
    private final Downloader downloader;
    private final Path folder;

    Pages(Downloader downloader, Path folder) {
        this.downloader = downloader;
        this.folder = folder;
    }

    /**
     * Gives the reply, which is kept only if it is usable.
     *
     * @throws InputException with the fault, if it is not
     */
    JsonNode get(Request request, Predicate<JsonNode> usable, String fault) {
        Path file = folder.resolve(Ids.hash(request.toString()) + ".json.gz");
        try {
            if (Files.exists(file)) {
                try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                    return json.readTree(in);
                }
            }
            byte[] body = downloader.get(request).body();
            JsonNode page = json.readTree(body);
            if (!usable.test(page)) {
                throw new InputException(request + ": " + fault);
            }
            Path part = folder.resolve("." + file.getFileName());
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(part))) {
                out.write(body);
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            return page;
        } catch (JsonProcessingException e) {
            throw new InputException(request + ": the reply is not JSON", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
