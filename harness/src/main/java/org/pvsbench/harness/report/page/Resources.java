package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Properties;

/** The page's own files, and those of three.js from its WebJar. */
final class Resources {
    private Resources() {}

    static String text(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static String ofThree(String path) throws IOException {
        Properties webJar = new Properties();
        webJar.load(new StringReader(text("/META-INF/maven/org.webjars.npm/three/pom.properties")));
        return text("/META-INF/resources/webjars/three/" + webJar.getProperty("version") + "/" + path);
    }
}
