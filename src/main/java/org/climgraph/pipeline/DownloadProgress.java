package org.climgraph.pipeline;

import java.time.Duration;
import org.climgraph.fetch.Downloader;

/** Shows downloads as progress. */
record DownloadProgress(Progress progress) implements Downloader.Listener {
    @Override
    public void received(String address, long bytes, long total) {
        progress.update("Downloading " + address, total > 0 ? Math.min(1, (double) bytes / total) : 0);
    }

    @Override
    public void waiting(String line, Duration pause) {
        progress.message(Faults.oneLine(line));
    }
}
