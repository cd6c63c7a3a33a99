package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.pvsbench.harness.results.json.Json;

/**
 * Packs JavaScript modules into an import map of data URLs, since a page opened from disk may import no file. A data
 * URL has no folder to be relative to, so each relative import is rewritten to the full name of its module.
 */
final class Modules {
    static final String MAIN = "page/main.js";
    static final String EXPLORER = "page/explorer/explorer.js";

    private static final String OWN = "page/";
    private static final String THREE = "three";
    private static final String THREE_MODULE = "three/build/three.module.min.js";
    private static final String THREE_ADDONS = "three/addons/";

    /** Group 1 is {@code from} for a static import, which is packed with its importer. Imports of types end a comment. */
    private static final Pattern IMPORT =
            Pattern.compile("(\\bfrom ?|\\bimport\\()[\"'](three|(?:\\.\\.?|three)/[\\w./-]+\\.js)[\"'](?! \\*)");

    private final Map<String, String> urls = new TreeMap<>();
    private final Deque<String> wanted = new ArrayDeque<>();

    private Modules() {}

    static String importMap(List<String> entryPoints) throws IOException {
        Modules modules = new Modules();
        modules.wanted.addAll(entryPoints);
        while (!modules.wanted.isEmpty()) {
            modules.pack(modules.wanted.remove());
        }
        return Json.FOR_SCRIPTS.writeValueAsString(Map.of("imports", modules.urls));
    }

    private void pack(String name) throws IOException {
        if (urls.containsKey(name)) {
            return;
        }
        String source = IMPORT.matcher(sourceOf(name)).replaceAll(found -> {
            String imported = resolve(name, found.group(2));
            if (found.group(1).startsWith("from")) {
                wanted.add(imported);
            }
            return found.group(1) + '"' + imported + '"';
        });
        byte[] named = (source + "\n//# sourceURL=" + name).getBytes(StandardCharsets.UTF_8);
        urls.put(name, "data:text/javascript;base64," + Parts.encode(named));
    }

    private static String resolve(String importer, String specifier) {
        if (specifier.equals(THREE)) {
            return THREE_MODULE;
        }
        return specifier.startsWith(".")
                ? URI.create(importer).resolve(specifier).toString()
                : specifier.replace(THREE_ADDONS, "three/examples/jsm/");
    }

    private static String sourceOf(String name) throws IOException {
        String path = name.substring(name.indexOf('/') + 1);
        return name.startsWith(OWN) ? Resources.text(path) : Resources.ofThree(path);
    }
}
