package org.climgraph.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.logging.LogManager;
import org.climgraph.pipeline.Faults;
import org.climgraph.pipeline.Software;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code climgraph} program. */
@Command(
        name = "climgraph",
        description = "Turns climate papers into a knowledge graph in which every fact shows its sentence.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            BuildCommand.class,
            AnnotateCommand.class,
            DiscoverCommand.class,
            ValidateCommand.class,
            OntologyCommand.class,
            RemoveCommand.class,
            ReviewCommand.class,
            EvalCommand.class,
            ImportCommand.class,
            ServeCommand.class,
            QueryCommand.class,
            ExportCommand.class,
            PublishCommand.class,
            StatusCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Main {
    static final int DONE = 0;
    /** A check found problems, or some inputs failed and the rest are kept. */
    static final int PROBLEMS = 1;

    static final int COULD_NOT_RUN = 2;

    private static final String DEBUG = "--debug";

    @Option(names = DEBUG, scope = ScopeType.INHERIT, description = "Show stack traces and the libraries' logs.")
    private boolean debug;

    private Main() {}

    public static void main(String[] args) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // Loggers read their level when a class first asks for one, which may be while the options are parsed.
        configureLogging(List.of(args).contains(DEBUG));
        System.exit(run(writer(System.out), writer(System.err), args));
    }

    /** Runs one command, with results to {@code out} and messages to {@code err}, and gives its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        Main main = new Main();
        CommandLine commandLine = new CommandLine(main)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, unused) -> misused(fault, err))
                .setExecutionExceptionHandler((fault, command, parsed) -> main.failed(fault, err));
        try {
            return commandLine.execute(args);
        } catch (VirtualMachineError | LinkageError fault) {
            return main.failed(fault, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Of a command that ran to its end. */
    static int exitCode(boolean withoutProblems) {
        return withoutProblems ? DONE : PROBLEMS;
    }

    private static int misused(ParameterException fault, PrintWriter err) {
        err.println("climgraph: " + fault.getMessage());
        CommandLine command = fault.getCommandLine();
        if (!UnmatchedArgumentException.printSuggestions(fault, err)
                && !command.getSubcommands().isEmpty()) {
            err.println(
                    "Commands: " + String.join(", ", command.getSubcommands().keySet()));
        }
        err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return COULD_NOT_RUN;
    }

    private int failed(Throwable fault, PrintWriter err) {
        err.println("climgraph: " + Faults.describe(fault));
        if (debug) {
            fault.printStackTrace(err);
        }
        return COULD_NOT_RUN;
    }

    private static void configureLogging(boolean debug) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", debug ? "info" : "off");
        if (debug) {
            System.setProperty("org.slf4j.simpleLogger.log.org.climgraph", "debug");
        } else {
            LogManager.getLogManager().reset();
        }
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"climgraph " + Software.version()};
        }
    }
}
