package org.climgraph.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.climgraph.model.InputException;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Preparation;
import org.climgraph.pipeline.Preparation.Outcome;
import org.climgraph.pipeline.ReadFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads files in one stage, brings the renditions of each paper together, and derives and writes parts in a second. */
@Command(
        name = "climgraph-spark.jar",
        mixinStandardHelpOptions = true,
        description = "Reads and analyses papers, and writes parts for 'climgraph import prepared'.")
public final class PrepareJob implements Callable<Integer> {
    private static final int FILES_PER_TASK = 200;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Papers, or folders and zips of them.")
    private List<String> paths;

    @Option(names = "--output", paramLabel = "FOLDER", required = true, description = "A new or empty folder.")
    private String output;

    @Option(
            names = "--store",
            paramLabel = "DIR",
            defaultValue = "kg",
            description = "The store that will take the parts in, on this machine (default: ./kg).")
    private java.nio.file.Path store;

    private PrepareJob() {}

    public static void main(String[] args) {
        int code = new CommandLine(new PrepareJob())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (fault instanceof InputException || fault instanceof IOException) {
                        command.getErr().println("climgraph: " + Faults.describe(fault));
                    } else {
                        fault.printStackTrace(command.getErr());
                    }
                    return 2;
                })
                .execute(args);
        // YARN takes any call of exit for a failure.
        if (code != 0) {
            System.exit(code);
        }
    }

    @Override
    public Integer call() throws IOException {
        SparkConf conf = new SparkConf()
                .setAppName("climgraph")
                // Spark's Kryo, which some clusters make the default, cannot write records.
                .set("spark.serializer", JavaSerializer.class.getName());
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            Configuration hadoop = spark.hadoopConfiguration();
            Path folder = emptyFolder(new Path(output), hadoop);
            Listing listing = new Listing(
                    paths.stream().map(Path::new).toList(), List.of(new Path(store.toUri()), folder), hadoop);
            List<Outcome> parts = run(spark, listing.files(), folder.toUri());

            List<String> failures = Stream.concat(
                            listing.failures().stream(), parts.stream().flatMap(part -> part.failures().stream()))
                    .sorted()
                    .toList();
            failures.forEach(System.err::println);
            System.out.printf(
                    Locale.ROOT,
                    "%d files, %d papers, %d failed; %d parts in %s%n",
                    parts.stream().mapToInt(Outcome::files).sum(),
                    parts.stream().mapToInt(Outcome::papers).sum(),
                    failures.size(),
                    parts.size(),
                    folder);
            return failures.isEmpty() ? 0 : 1;
        }
    }

    private List<Outcome> run(JavaSparkContext spark, List<Listing.File> files, URI folder) throws IOException {
        // An executor keeps one copy of a broadcast, so it loads the schema and vocabulary once.
        Broadcast<Preparation> preparation = spark.broadcast(Preparation.forStore(store));
        Broadcast<SerializableConfiguration> hadoop =
                spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));

        long zips =
                files.stream().filter(file -> ReadFile.isZip(file.location())).count();
        JavaRDD<ReadFile> read = spark.parallelize(files, (int) Math.max(zips, tasks(spark, files.size())))
                .flatMap(file -> untilTaskEnds(file.read(hadoop.value().value())))
                .persist(StorageLevel.DISK_ONLY());

        List<List<Integer>> keys = read.map(Preparation::keysOf).collect();
        int parts = tasks(spark, keys.size());
        Broadcast<Map<Integer, Integer>> partByKey = spark.broadcast(Preparation.divide(keys, parts));

        // A file that is read again, after its executor was lost, may have changed and have a new key.
        return read.keyBy(file ->
                        partByKey.value().getOrDefault(Preparation.keysOf(file).get(0), 0))
                .partitionBy(new HashPartitioner(parts))
                .values()
                .mapPartitionsWithIndex(
                        (number, own) -> {
                            Path part = new Path(new Path(folder), String.format(Locale.ROOT, "part-%05d.zip", number));
                            return List.of(writeWhole(
                                            part,
                                            hadoop.value().value(),
                                            out -> preparation.value().write(own, number, parts, out)))
                                    .iterator();
                        },
                        false)
                .collect();
    }

    private static int tasks(JavaSparkContext spark, int files) {
        return Math.max(1, Math.min(files, Math.max(spark.defaultParallelism(), files / FILES_PER_TASK)));
    }

    private static Iterator<ReadFile> untilTaskEnds(Stream<ReadFile> files) {
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> files.close());
        return files.iterator();
    }

    /** Spark may stop a task at any moment, or run it twice at once. Either attempt's part will do. */
    private static Outcome writeWhole(Path part, Configuration hadoop, IOFunction<OutputStream, Outcome> writer)
            throws IOException {
        FileSystem system = Listing.system(part, hadoop);
        Path draft = new Path(part.getParent(), "." + UUID.randomUUID());
        try {
            Outcome outcome;
            try (OutputStream out = system.create(draft)) {
                outcome = writer.apply(out);
            }
            if (!system.rename(draft, part) && !system.exists(part)) {
                throw new IOException(part + ": cannot be written");
            }
            return outcome;
        } finally {
            system.delete(draft, false);
        }
    }

    private static Path emptyFolder(Path folder, Configuration hadoop) throws IOException {
        FileSystem system = Listing.system(folder, hadoop);
        if (system.exists(folder) && system.listStatus(folder).length > 0) {
            throw new InputException(folder + ": --output must be a new or empty folder");
        }
        if (!system.mkdirs(folder)) {
            throw new InputException(folder + ": this folder cannot be made");
        }
        return system.makeQualified(folder);
    }
}
