package org.climgraph.pipeline;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A location is the one spelling of a file's path: absolute, with {@code /} between folders, and with links to folders
 * resolved. A zip counts as a folder.
 */
final class Locations {
    private static final Pattern REMOTE = Pattern.compile("[a-z][a-z0-9+.-]+:/");

    private Locations() {}

    /** The location of a path, which need not exist. */
    static String of(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path folder = absolute;
        while (!Files.isDirectory(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        Path real = folder.toRealPath();
        for (int i = folder.getNameCount(); i < absolute.getNameCount(); i++) {
            real = real.resolve(absolute.getName(i));
        }
        real = real.normalize();
        String location = real.toString().replace(File.separatorChar, '/');
        // Names in another character set than the locale's can all decode alike, but their URIs keep the bytes.
        return location.indexOf('\uFFFD') < 0
                ? location
                : real.toUri().getRawPath().replaceFirst("/$", "");
    }

    static String name(String location) {
        return location.substring(location.lastIndexOf('/') + 1);
    }

    static boolean isAtOrUnder(String location, String folder) {
        return location.equals(folder) || location.startsWith(folder + "/");
    }

    /** Whether this is an address on a cluster's file system, such as {@code hdfs://…}, and not a path here. */
    static boolean isRemote(String location) {
        return REMOTE.matcher(location).lookingAt();
    }

    /** Whether neither the file nor a zip around it is there any more. */
    static boolean isGone(String location) {
        if (isRemote(location)) {
            return false;
        }
        try {
            Path path = Path.of(location);
            while (path != null && Files.notExists(path)) {
                path = path.getParent();
            }
            return path == null || Files.isDirectory(path);
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
