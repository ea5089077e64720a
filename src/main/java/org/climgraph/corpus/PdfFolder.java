package org.climgraph.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.document.Documents;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.FetchException;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.Request;
import org.climgraph.model.InputException;

/** A folder of open-access PDFs, each named after its work's id and title. Nothing but a whole PDF appears in it. */
public final class PdfFolder {
    private static final Pattern NAME = Pattern.compile("(W\\d+)(-.*)?\\.pdf");
    private static final int MAX_COPIES = 4;
    private static final int TITLE_LENGTH = 60;
    /** Readers accept a PDF's first and last marks this far from its ends. */
    private static final int MARGIN = 4096;

    /**
     * A file's name, or why there is none.
     *
     * @param lasting whether trying again would be in vain
     */
    record Result(String file, String fault, boolean lasting) {}

    private final Path folder;
    private final Path staging;
    private final Downloader downloader;
    private final Request origin;
    private final Map<String, String> present = new HashMap<>();

    PdfFolder(Path folder, Path staging, Downloader downloader, Request origin) throws IOException {
        this.folder = folder;
        this.staging = staging;
        this.downloader = downloader;
        this.origin = origin;
        for (Path file : InputFiles.children(folder)) {
            String name = file.getFileName().toString();
            workOf(name).ifPresent(id -> present.put(id, name));
        }
    }

    /** The id of the work that a file was downloaded for. */
    public static Optional<String> workOf(String fileName) {
        Matcher name = NAME.matcher(fileName);
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }

    Optional<Result> present(Work work) {
        return Optional.ofNullable(present.get(work.id())).map(name -> new Result(name, "", true));
    }

    /** Tries the work's open-access copies in turn. */
    Result download(Work work) {
        List<String> faults = new ArrayList<>();
        boolean lasting = true;
        for (String link : work.pdfs().stream().limit(MAX_COPIES).toList()) {
            try {
                return new Result(download(work, origin.follow(link).atMost(Documents.MAX_BYTES)), "", true);
            } catch (FetchException e) {
                if (e.kind() == FetchException.Kind.BUDGET_SPENT) {
                    throw e;
                }
                lasting &= e.kind() == FetchException.Kind.LASTING;
                faults.add(e.getMessage());
            } catch (InputException e) {
                faults.add(e.getMessage());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Result("", String.join("; ", faults), lasting);
    }

    private String download(Work work, Request request) throws IOException {
        Path draft = staging.resolve(work.id());
        downloader.download(request, draft);
        try {
            check(draft, request);
            String name = name(work);
            Files.move(draft, folder.resolve(name));
            return name;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void check(Path file, Request request) throws IOException {
        try (RandomAccessFile pdf = new RandomAccessFile(file.toFile(), "r")) {
            byte[] end = new byte[(int) Math.min(MARGIN, pdf.length())];
            pdf.readFully(end);
            String head = new String(end, ISO_8859_1);
            if (!head.contains("%PDF-") || head.stripLeading().startsWith("<")) {
                throw new InputException(request.brief() + ": the reply is not a PDF");
            }
            pdf.seek(pdf.length() - end.length);
            pdf.readFully(end);
            if (!new String(end, ISO_8859_1).contains("%%EOF")) {
                throw new InputException(request.brief() + ": the PDF is cut off");
            }
        }
    }

    private static String name(Work work) {
        String words =
                StringUtils.stripAccents(work.title()).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return StringUtils.stripEnd(
                        work.id() + "-" + StringUtils.left(StringUtils.strip(words, "-"), TITLE_LENGTH), "-")
                + ".pdf";
    }
}
