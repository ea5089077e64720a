package org.climgraph.fetch;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.climgraph.model.InputException;

/** Walks files as they come: plain, gzip, zip, tar, or a folder of those. Nothing is unpacked to disk. */
public final class InputFiles {
    private static final int MAX_ZIP_ENTRIES = 200_000;
    /** Catalogues of near-identical records shrink a few hundred times; a file made to fill a disk, a thousand. */
    private static final int MAX_EXPANSION = 500;

    private static final long HARMLESS_BYTES = 64L << 20;
    private static final int MAX_NESTING = 4;
    private static final int BUFFER = 1 << 16;
    /** The character set of entry names that the zip does not flag as UTF-8. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    private static final Pattern HIDDEN =
            Pattern.compile("(?is)\\.(?!\\.?$).*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    /** Reads a file, or as much of it as it wants. */
    public interface Visitor {
        void visit(InputFile file) throws IOException;
    }

    private final Visitor visitor;
    private final Set<Path> seen = new HashSet<>();
    private long allowance;

    private InputFiles(Visitor visitor) {
        this.visitor = visitor;
    }

    /**
     * Visits each file once, those of a folder or zip in the order of their names. Hidden files are left out.
     *
     * @throws InputException naming the file, if one is missing, damaged or cut off, or the visitor cannot read it
     */
    public static void walk(List<Path> paths, Visitor visitor) {
        paths.forEach(new InputFiles(visitor)::visit);
    }

    /** What a folder holds, in the order of the names, without hidden files. */
    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(child -> !isHidden(child.getFileName().toString()))
                    .sorted()
                    .toList();
        }
    }

    /** Opens a zip, whichever system wrote its names. */
    public static ZipFile openZip(Path path) throws IOException {
        return new ZipFile(path.toFile(), ZIP_NAMES);
    }

    /** The files of a zip, in the order of their names, without hidden ones. */
    public static List<? extends ZipEntry> entries(ZipFile zip) throws ZipException {
        if (zip.size() > MAX_ZIP_ENTRIES) {
            throw new ZipException("the zip has more than " + MAX_ZIP_ENTRIES + " entries; split it");
        }
        return zip.stream()
                .filter(entry -> !entry.isDirectory() && !isHidden(name(entry)))
                .sorted(Comparator.comparing(InputFiles::name))
                .toList();
    }

    /** An entry's path. Windows PowerShell writes backslashes between folders. */
    public static String name(ZipEntry entry) {
        return entry.getName().replace('\\', '/');
    }

    /** Whether a step of the path is one that systems and editors leave behind. */
    public static boolean isHidden(String path) {
        return Arrays.stream(path.split("/", -1)).anyMatch(HIDDEN.asMatchPredicate());
    }

    private void visit(Path path) {
        try {
            if (!seen.add(path.toRealPath())) {
                return;
            }
            if (Files.isDirectory(path)) {
                children(path).forEach(this::visit);
                return;
            }
            if (!Files.isRegularFile(path)) {
                throw new IOException("not a regular file");
            }
            allowance = Math.max(HARMLESS_BYTES, Files.size(path) * MAX_EXPANSION);
            try (InputStream in = new BufferedInputStream(Files.newInputStream(path), BUFFER)) {
                if (isZip(head(in))) {
                    visitZip(path);
                } else {
                    unpack(path.toString(), path.getFileName().toString(), in, 0);
                }
            }
        } catch (IOException e) {
            throw fault(path.toString(), e);
        }
    }

    private void visitZip(Path path) throws IOException {
        try (ZipFile zip = openZip(path)) {
            for (ZipEntry entry : entries(zip)) {
                try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    unpack(path + "/" + name(entry), name(entry), counted(in), 1);
                    if (in.read() < 0 && in.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException(name(entry) + " is damaged");
                    }
                }
            }
        }
    }

    private void unpack(String shown, String path, InputStream in, int depth) {
        try {
            byte[] head = head(in);
            if (depth > MAX_NESTING || isZip(head)) {
                throw new IOException("an archive inside an archive is not read; unpack the outer one");
            }
            if (GzipCompressorInputStream.matches(head, head.length)) {
                try (InputStream gzip = GzipCompressorInputStream.builder()
                        .setInputStream(CloseShieldInputStream.wrap(in))
                        .setDecompressConcatenated(true)
                        .get()) {
                    unpack(shown, path.replaceFirst("(?i)\\.gz$", ""), counted(gzip), depth + 1);
                }
            } else if (TarArchiveInputStream.matches(head, head.length)) {
                visitTar(shown, in, depth);
            } else {
                String name = path.substring(path.lastIndexOf('/') + 1);
                visitor.visit(new InputFile(shown, name, CloseShieldInputStream.wrap(in)));
            }
        } catch (IOException e) {
            throw fault(shown, e);
        } catch (UncheckedIOException e) {
            throw fault(shown, Objects.requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    shown + ": out of memory while reading it; allow more, for example with JAVA_OPTS=-Xmx4g", e);
        } catch (StackOverflowError e) {
            throw new InputException(shown + ": nested too deeply", e);
        }
    }

    private void visitTar(String shown, InputStream in, int depth) throws IOException {
        TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && !isHidden(entry.getName())) {
                unpack(shown + "/" + entry.getName(), entry.getName(), counted(tar), depth + 1);
            }
        }
        // The gzip around it shows that it is whole only at its end.
        in.transferTo(OutputStream.nullOutputStream());
    }

    private InputStream counted(InputStream in) {
        InputStream counting = new ProxyInputStream(in) {
            @Override
            protected void afterRead(int count) throws IOException {
                allowance -= Math.max(count, 0);
                if (allowance < 0) {
                    throw new IOException(
                            "it expands to more than " + MAX_EXPANSION + " times its size; unpack it first");
                }
            }
        };
        return new BufferedInputStream(counting, BUFFER);
    }

    private static byte[] head(InputStream in) throws IOException {
        in.mark(512);
        byte[] head = in.readNBytes(512);
        in.reset();
        return head;
    }

    private static boolean isZip(byte[] head) {
        return ZipArchiveInputStream.matches(head, head.length);
    }

    private static InputException fault(String shown, IOException e) {
        String cause = Objects.requireNonNullElse(e.getMessage(), "cannot be read")
                .lines()
                .findFirst()
                .orElse("");
        if (e instanceof NoSuchFileException) {
            cause = "no such file";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (e instanceof EOFException) {
            cause = "the file is cut off";
        } else if (e instanceof CharacterCodingException) {
            cause = "the text is not UTF-8";
        } else if (e instanceof ZipException) {
            cause = "not a readable archive (" + cause + ")";
        }
        return new InputException(shown + ": " + cause, e);
    }
}
