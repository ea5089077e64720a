package org.climgraph.bench;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The stores that people would use instead. Each keeps its database in a folder that it is given. */
public enum Peer {
    /** Jena's own server on TDB2, with the heap that its script gives it. */
    FUSEKI("Fuseki") {
        @Override
        public Optional<String> missing() {
            return Optional.empty();
        }

        @Override
        public void load(Path folder, Path triples) throws IOException, InterruptedException {
            Endpoint.run(jena("tdb2.tdbloader", "--loc", data(folder), triples.toString()), folder.resolve(LOAD_LOG));
        }

        @Override
        public Endpoint start(Path folder) throws IOException, InterruptedException {
            String port = Integer.toString(Endpoint.freePort());
            String main = "org.apache.jena.fuseki.main.cmds.FusekiMainCmd";
            List<String> command =
                    jena("-Xmx4g", main, "--localhost", "--port", port, "--tdb2", "--loc", data(folder), "/sparql");
            return serve(command, folder, port + "/sparql");
        }
    },

    /** Takes queries at {@code /query}, updates at {@code /update} and graphs at {@code /store}. */
    OXIGRAPH("Oxigraph") {
        @Override
        public Optional<String> missing() {
            return unlessOnPath("oxigraph", "pip install oxigraph");
        }

        @Override
        public void load(Path folder, Path triples) throws IOException, InterruptedException {
            Path log = folder.resolve(LOAD_LOG);
            Endpoint.run(List.of("oxigraph", "load", "-l", data(folder), "--lenient", "-f", triples.toString()), log);
            Endpoint.run(List.of("oxigraph", "optimize", "-l", data(folder)), log);
        }

        @Override
        public Endpoint start(Path folder) throws IOException, InterruptedException {
            int port = Endpoint.freePort();
            return serve(List.of("oxigraph", "serve", "-l", data(folder), "-b", HOST + port), folder, port + "/query");
        }
    },

    /** Has system graphs beside ours, so its address names the one graph that {@link #load} fills. */
    VIRTUOSO("Virtuoso") {
        private static final String GRAPH = "urn:climgraph:merged";

        @Override
        public Optional<String> missing() {
            return unlessOnPath("virtuoso-t", "apt-get install virtuoso-opensource-7-bin");
        }

        @Override
        public void load(Path folder, Path triples) throws IOException, InterruptedException {
            Path link = Files.createDirectories(folder).resolve("triples.nt").toAbsolutePath();
            Files.createSymbolicLink(link, triples.toAbsolutePath());
            try (Endpoint unused = start(folder)) {
                sql(folder, "ld_add('" + link + "', '" + GRAPH + "'); rdf_loader_run(); checkpoint;");
            }
        }

        @Override
        public Endpoint start(Path folder) throws IOException, InterruptedException {
            String sql = HOST + Endpoint.freePort();
            int port = Endpoint.freePort();
            Path settings = Files.createDirectories(folder).resolve("virtuoso.ini");
            Files.writeString(
                    settings,
                    IOUtils.toString(Peer.class.getResource("virtuoso.ini"), StandardCharsets.UTF_8)
                            .replace("{folder}", folder.toAbsolutePath().toString())
                            .replace("{sql}", sql)
                            .replace("{http}", HOST + port));
            Files.writeString(folder.resolve(SQL_ADDRESS), sql);
            // A server that was killed leaves its lock behind.
            Files.deleteIfExists(folder.resolve("virtuoso.lck"));
            return serve(
                    List.of("virtuoso-t", "+foreground", "+configfile", settings.toString()),
                    folder,
                    port + "/sparql?default-graph-uri=" + GRAPH);
        }
    };

    private static final String HOST = "127.0.0.1:";
    private static final String LOAD_LOG = "load.log";
    private static final String SQL_ADDRESS = "sql-address";

    private final String title;

    Peer(String title) {
        this.title = title;
    }

    /** How to get the program, if it is not installed. */
    public abstract Optional<String> missing();

    /** Fills a new folder from a file of N-Triples, as one graph, with the program's own bulk loader. */
    public abstract void load(Path folder, Path triples) throws IOException, InterruptedException;

    /** Serves the folder's database, which is empty if nothing was loaded. */
    public abstract Endpoint start(Path folder) throws IOException, InterruptedException;

    /** Runs statements as the administrator of the Virtuoso that serves this folder. */
    public static void sql(Path folder, String statements) throws IOException, InterruptedException {
        String address = Files.readString(folder.resolve(SQL_ADDRESS));
        Endpoint.run(List.of("isql-vt", address, "dba", "dba", "exec=" + statements), folder.resolve("sql.log"));
    }

    /** A command of Jena's own, with neither our classes nor the modules that its distribution lacks. */
    static List<String> jena(String... arguments) {
        String jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry ->
                        entry.endsWith(".jar") && !entry.matches(".*(climgraph|jena-geosparql|jena-text)[^/]*"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String quiet = "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn";
        // With this set, the commands do not look for Log4j, which is not among the jars.
        String logging = "-Dlog4j.configurationFile=none";
        return Stream.concat(Stream.of(java, quiet, logging, "-cp", jars), Stream.of(arguments))
                .toList();
    }

    private static String data(Path folder) throws IOException {
        return Files.createDirectories(folder.resolve("data")).toString();
    }

    private static Endpoint serve(List<String> command, Path folder, String portAndPath)
            throws IOException, InterruptedException {
        return Endpoint.start(
                new ProcessBuilder(command), folder.resolve("serve.log"), URI.create("http://" + HOST + portAndPath));
    }

    private static Optional<String> unlessOnPath(String program, String remedy) {
        boolean found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
        return found ? Optional.empty() : Optional.of(program + " is not on the PATH; get it with: " + remedy);
    }

    @Override
    public String toString() {
        return title;
    }
}
