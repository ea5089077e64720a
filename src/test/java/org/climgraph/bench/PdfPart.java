package org.climgraph.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.climgraph.fetch.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "pdf", description = "Times a build of PDFs beside bare PDFBox text extraction.")
final class PdfPart extends Part {
    /** The cost of a further paper is the difference between all files and one in this many. */
    private static final int SAMPLE = 5;

    @Parameters(paramLabel = "FOLDER", description = "A folder of PDFs of different papers.")
    Path folder = Path.of("");

    @Override
    void run(Workspace workspace) throws Exception {
        List<Path> files = InputFiles.children(folder).stream().sorted().toList();
        Path few = Files.createDirectory(workspace.scratch("few"));
        for (int i = 0; i < files.size(); i += SAMPLE) {
            Files.copy(files.get(i), few.resolve(files.get(i).getFileName()));
        }
        int further = files.size() - InputFiles.children(few).size();
        Map<String, Time> all = medians(workspace, folder);
        Table.ofRatios(files.size() + " PDFs, with start-up", all);
        Map<String, Time> each = medians(workspace, few);
        each.replaceAll((name, time) -> all.getOrDefault(name, time).minus(time).times(100.0 / further));
        Table.ofRatios("100 further PDFs, from the last " + further, each);
    }

    private Map<String, Time> medians(Workspace workspace, Path pdfs) throws IOException, InterruptedException {
        List<Path> jars = Workspace.libraries("pdfbox|fontbox|jcl-over|slf4j-api");
        List<String> same = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");
        Path store = workspace.scratch("kg");
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("PDFBox, default JVM options", workspace.java(List.of(), jars, BarePdfBox.class, pdfs));
        commands.put("PDFBox, the launcher's options", workspace.java(same, jars, BarePdfBox.class, pdfs));
        commands.put("`build`", Workspace.climgraph("build", pdfs, "--store", store));
        Map<String, List<Time>> runs = new LinkedHashMap<>();
        for (int round = 0; round < options.rounds; round++) {
            FileUtils.deleteDirectory(store.toFile());
            for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                runs.computeIfAbsent(command.getKey(), name -> new ArrayList<>())
                        .add(workspace.time(command.getValue()));
            }
        }
        return Time.medians(runs);
    }

    /** Extracts the text of each PDF, on one thread per core, and does nothing with it. */
    public static final class BarePdfBox {
        private BarePdfBox() {}

        public static void main(String[] args) throws Exception {
            ExecutorService pool =
                    Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
            try (Stream<Path> files = Files.list(Path.of(args[0]))) {
                long characters = 0;
                List<Callable<Integer>> tasks = files.sorted()
                        .<Callable<Integer>>map(file -> () -> length(file))
                        .toList();
                for (Future<Integer> length : pool.invokeAll(tasks)) {
                    characters += length.get();
                }
                System.out.println(characters + " characters");
            } finally {
                pool.shutdown();
            }
        }

        private static int length(Path file) {
            try (PDDocument pdf = Loader.loadPDF(Files.readAllBytes(file))) {
                return new PDFTextStripper().getText(pdf).length();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
