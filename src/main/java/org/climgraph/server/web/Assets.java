package org.climgraph.server.web;

import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.climgraph.fetch.Classpath;
import org.climgraph.server.Exchange;
import org.climgraph.server.Refusal;
import org.eclipse.jetty.http.HttpStatus;

/** The files that the pages are made of, all from the class path. */
final class Assets {
    private static final String CODEMIRROR = "codemirror/";
    private static final Pattern NAME = Pattern.compile("[\\w-]+(/[\\w-]+)*+\\.(css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private Assets() {}

    /** Sends a style sheet, script or image, unless the browser has it already. */
    static void send(Exchange exchange) throws IOException {
        String name = exchange.rest();
        URL file = NAME.matcher(name).matches() ? Assets.class.getResource(location(name)) : null;
        if (file == null) {
            throw new Refusal(HttpStatus.NOT_FOUND_404, "There is no such file");
        }
        byte[] content = IOUtils.toByteArray(file);
        String tag = "W/\"" + Arrays.hashCode(content) + "\"";
        exchange.setHeader("ETag", tag);
        exchange.setHeader("Cache-Control", "no-cache");
        if (exchange.header("If-None-Match").equals(Optional.of(tag))) {
            exchange.setStatus(HttpStatus.NOT_MODIFIED_304);
        } else {
            exchange.send(Objects.requireNonNull(TYPES.get(FilenameUtils.getExtension(name))), content);
        }
    }

    static String text(String name) {
        return Classpath.text(Assets.class, name);
    }

    /** A WebJar keeps its files under its version. */
    private static String location(String name) throws IOException {
        if (!name.startsWith(CODEMIRROR)) {
            return "assets/" + name;
        }
        Properties jar = new Properties();
        jar.load(new StringReader(text("/META-INF/maven/org.webjars.npm/codemirror/pom.properties")));
        return "/META-INF/resources/webjars/" + CODEMIRROR + jar.getProperty("version") + "/"
                + name.substring(CODEMIRROR.length());
    }
}
