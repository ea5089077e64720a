package org.climgraph.store;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.climgraph.model.InputException;

/** A store's format and ledger at one commit, as a zip. */
public final class Backup {
    private static final String FORMAT = "format";
    private static final String JOURNAL = "ledger/journal";
    private static final Pattern OBJECT = Pattern.compile("ledger/objects/[0-9a-f]{2}/[0-9a-f]{64}\\.gz");
    private static final long MOST_EXPANSION = 100;

    /** A writer has deleted an object that the copy needs. */
    private static final class Overtaken extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private Backup() {}

    /** Writes the whole file or leaves it as it was. Writers and servers go on meanwhile. */
    public static void write(Store store, Path file) {
        try {
            Path target = target(store, file);
            for (int tries = 0; ; tries++) {
                try {
                    Disk.replace(target, out -> pack(store, out));
                    return;
                } catch (Overtaken e) {
                    Lock.pause(tries);
                }
            }
        } catch (IOException e) {
            throw Disk.failure("write", file, e);
        }
    }

    /** Makes the backup's store in a new or empty folder, which stays so unless all of the backup is sound. */
    public static void restore(Path file, Path folder) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + ": there is no such file");
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (!isBackup(zip)) {
                throw new InputException(file + ": this is not a climgraph backup");
            }
            new Layout(folder).createFrom(draft -> unpack(zip, file, draft));
        } catch (ZipException e) {
            throw new InputException(file + ": this is not a backup, or a damaged one: " + e.getMessage(), e);
        } catch (IOException e) {
            throw Disk.failure("restore to " + folder, file, e);
        }
    }

    private static Path target(Store store, Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InputException(file + ": this is a folder; name the file to write");
        }
        if (!Files.isDirectory(Disk.folderOf(file))) {
            throw new InputException(file + ": there is no such folder to write in");
        }
        Path target = Files.exists(file)
                ? file.toRealPath()
                : Disk.folderOf(file).toRealPath().resolve(file.getFileName());
        if (target.startsWith(store.folder().toRealPath())) {
            throw new InputException(file + ": a backup must be outside the store");
        }
        if (Files.exists(target) && !isReplaceable(target)) {
            throw new InputException(file + ": this file exists and is not a backup; name another");
        }
        return target;
    }

    private static boolean isReplaceable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return isBackup(zip);
        } catch (ZipException e) {
            return Files.size(file) == 0;
        }
    }

    private static boolean isBackup(ZipFile zip) {
        return zip.getEntry(FORMAT) != null && zip.getEntry(JOURNAL) != null;
    }

    private static void pack(Store store, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            IOBiConsumer<Path, byte[]> add = (path, content) -> {
                zip.putNextEntry(
                        new ZipEntry(store.folder().relativize(path).toString().replace(File.separatorChar, '/')));
                zip.write(content);
            };
            Path format = new Layout(store.folder()).format();
            add.accept(format, Files.readAllBytes(format));
            if (!store.ledger().copyTo(add)) {
                throw new Overtaken();
            }
        }
    }

    private static void unpack(ZipFile zip, Path file, Layout draft) throws IOException {
        List<? extends ZipEntry> entries =
                zip.stream().filter(entry -> !entry.isDirectory()).toList();
        if (entries.stream().mapToDouble(ZipEntry::getSize).sum() > (double) MOST_EXPANSION * Files.size(file)) {
            throw new ZipException("it expands to over " + MOST_EXPANSION + " times its size");
        }
        try {
            Files.createDirectories(draft.ledger().resolve("objects"));
            // The format first, since a newer one may have files that this version does not know.
            extract(zip, zip.getEntry(FORMAT), draft);
            draft.check();
            for (ZipEntry entry : entries) {
                if (entry.getName().equals(JOURNAL)
                        || OBJECT.matcher(entry.getName()).matches()) {
                    extract(zip, entry, draft);
                } else if (!entry.getName().equals(FORMAT)) {
                    throw new ZipException("'" + entry.getName() + "' is no file of a ledger");
                }
            }

            Store.open(draft.folder()).ledger().verify();
            Disk.flush(draft.ledger());
        } catch (InputException e) {
            // The draft is gone by the time the user reads this, so the fault is told of the archive.
            String fault = String.valueOf(e.getMessage())
                    .replace(draft.folder().toString(), file.toString())
                    .replace("restore it from a backup", "use another backup");
            throw new InputException(fault, e);
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, Layout draft) throws IOException {
        Path file = draft.folder().resolve(entry.getName());
        Files.createDirectories(Disk.folderOf(file));
        CRC32 crc = new CRC32();
        try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), crc)) {
            Disk.place(file, out -> IOUtils.copyLarge(in, out, 0, entry.getSize()));
        }
        if (crc.getValue() != entry.getCrc()) {
            throw new ZipException(entry.getName() + " does not match its checksum");
        }
    }
}
