package org.climgraph.vocabulary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.climgraph.fetch.Downloader;
import org.climgraph.fetch.InputFile;
import org.climgraph.fetch.InputFiles;
import org.climgraph.fetch.JsonRecords;
import org.climgraph.model.Entity;

/** Imports the vocabularies of CMIP6, CMIP5, CORDEX and obs4MIPs and CF's standard names, each as its own source. */
public final class Cmip implements Importer {
    private static final String GITHUB = "https://github.com/";

    /** Known by the names that their publishers give the files, and otherwise by their content. */
    private enum Project {
        CMIP6("cmip6", Source.CC_BY, "WCRP-CMIP/CMIP6_CVs"),
        CMIP6_TABLES("cmip6-tables", Source.BSD, "PCMDI/cmip6-cmor-tables"),
        CMIP5("cmip5", Source.NOT_STATED, "PCMDI/cmip5-cmor-tables"),
        CORDEX("cordex", Source.BSD, "WCRP-CORDEX/cordex-cmip6-cv"),
        OBS4MIPS("obs4mips", Source.NOT_STATED, "PCMDI/obs4MIPs-cmor-tables");

        private final String source;
        private final String licence;
        private final String repository;

        Project(String source, String licence, String repository) {
            this.source = source;
            this.licence = licence;
            this.repository = repository;
        }

        static Project of(InputFile file) throws IOException {
            String name = file.name().toLowerCase(Locale.ROOT);
            if (name.contains("cordex") || name.contains("obs4mips")) {
                return name.contains("cordex") ? CORDEX : OBS4MIPS;
            }
            if (!file.isJson()) {
                return CMIP5;
            }
            return file.startsWith("\\{\\s*\"(Header|variable_entry|axis_entry|formula_entry|CV)\"")
                    ? CMIP6_TABLES
                    : CMIP6;
        }

        List<Entity> entities(CmipFiles files) {
            return switch (this) {
                case CORDEX -> new ProjectTerms(files).cordex();
                case OBS4MIPS -> new ProjectTerms(files).obs4mips();
                default -> new CmipTerms(files).entities();
            };
        }
    }

    @Override
    public List<Source> read(List<Path> paths, Consumer<String> badRows) {
        Map<Project, CmipFiles> projects = new EnumMap<>(Project.class);
        SortedMap<String, Source> sources = new TreeMap<>();
        InputFiles.walk(paths.stream().sorted().toList(), file -> {
            if (file.startsWith("<")) {
                sources.put(StandardNames.SOURCE, StandardNames.read(file));
            } else {
                projects.computeIfAbsent(Project.of(file), unused -> new CmipFiles())
                        .read(file, badRows);
            }
        });
        projects.forEach((project, files) -> sources.put(
                project.source,
                new Source(
                        project.source,
                        files.version(),
                        project.licence,
                        GITHUB + project.repository,
                        project.entities(files))));
        return sources.values().stream()
                .filter(source -> !source.entities().isEmpty())
                .toList();
    }

    @Override
    public String address() {
        return "https://raw.githubusercontent.com/";
    }

    @Override
    public void download(Downloader downloader, String address, Path folder) {
        Downloads downloads = new Downloads(downloader, address, folder);
        Bundled.lines("cmip-downloads.txt").forEach(downloads::file);
        for (String table : JsonRecords.texts(
                JsonRecords.tree(folder.resolve("CMIP6_table_id.json")).path("table_id"))) {
            downloads.file(
                    Project.CMIP6_TABLES.repository + "/HEAD/Tables/CMIP6_" + table.replaceAll("\\W", "") + ".json");
        }
    }
}
