package org.climgraph.vocabulary;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.Request;

/** Fetches files under one address into a folder. */
record Downloads(Downloader downloader, String address, Path folder) {
    private static final long LARGEST_DUMP = 8L << 30;

    /** The request for a path under the address. */
    Request at(String path) {
        return Request.to(StringUtils.stripEnd(address, "/") + "/" + path);
    }

    /** Fetches a path under the address, and keeps its name. */
    Path file(String path) {
        return file(at(path), path.substring(path.lastIndexOf('/') + 1));
    }

    /** Fetches a file, unless a run that failed later got it whole. */
    Path file(Request request, String name) {
        Path target = folder.resolve(name);
        if (Files.notExists(target)) {
            downloader.download(request.atMost(LARGEST_DUMP), target);
        }
        return target;
    }

    /** The last step of the address, fit to name a file. */
    String fileName() {
        String last = StringUtils.substringAfterLast(StringUtils.stripEnd(address.split("[?#]", -1)[0], "/"), '/');
        return StringUtils.defaultIfEmpty(last.replaceAll("^\\.+|[^\\w.-]", ""), "download");
    }
}
