package org.climgraph.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A SPARQL server in a process of its own, on 127.0.0.1, which ends when this is closed. */
public final class Endpoint implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Process process;
    private final URI address;
    private final Thread atExit;

    private Endpoint(Process process, URI address) {
        this.process = process;
        this.address = address;
        this.atExit = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** Starts the command, and waits until it answers a query at the address. */
    static Endpoint start(ProcessBuilder command, Path log, URI address) throws IOException, InterruptedException {
        Endpoint endpoint = new Endpoint(logged(command, log).start(), address);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Client client = new Client(Duration.ofSeconds(10));
        while (client.query(address, "ASK {}").status() != 200) {
            if (!endpoint.process.isAlive() || System.nanoTime() > deadline) {
                endpoint.close();
                throw failure(command.command(), log);
            }
            Thread.sleep(100);
        }
        return endpoint;
    }

    /** Runs a command to its end, and fails if it does. */
    static void run(List<String> command, Path log) throws IOException, InterruptedException {
        if (logged(new ProcessBuilder(command), log).start().waitFor() != 0) {
            throw failure(command, log);
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Where queries go. */
    public URI address() {
        return address;
    }

    ProcessHandle process() {
        return process.toHandle();
    }

    private static ProcessBuilder logged(ProcessBuilder command, Path log) throws IOException {
        Files.createDirectories(log.toAbsolutePath().getParent());
        return command.redirectErrorStream(true).redirectOutput(log.toFile());
    }

    private static IOException failure(List<String> command, Path log) {
        return new IOException(command.get(0) + " failed; see " + log);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(atExit);
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
        process.destroyForcibly().onExit().join();
    }
}
