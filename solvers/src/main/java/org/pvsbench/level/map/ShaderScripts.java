package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;

/** The {@code surfaceparm} words of each shader in Quake 3's scripts. Of two definitions, the first counts. */
final class ShaderScripts {
    private static final String LIST = "scripts/shaderlist.txt";
    private static final String COMPILER_PREFIX = "q3map_";
    private static final String COMPILER_SUFFIX = ":q3map";
    private static final int LONGEST_CHAIN = 16;

    /** A comment, a quoted word, a brace or a bare word. */
    private static final Pattern TOKEN =
            Pattern.compile("//[^\\r\\n]*+|/\\*(?s:.*?)(\\*/|\\z)|\"[^\"\\r\\n]*+\"|[{}]|([^\\x00- {}/]|/(?![/*]))++");

    /** @param base the shader from which it inherits, or which stands in for it; empty if there is none */
    private record Shader(Set<String> words, String base) {}

    private final Map<String, Shader> shaders = new HashMap<>();

    /** Reads every script. Those that the game's list names come first, as the compiler would read no others. */
    ShaderScripts(GameFiles files) throws IOException {
        List<String> listed = (files.has(LIST) ? words(files.read(LIST)) : List.<String>of())
                .stream()
                        .map(name -> "scripts/" + name.replace(".shader", "") + ".shader")
                        .toList();
        List<String> scripts = files.startingWith("scripts/").stream()
                .filter(name -> name.endsWith(".shader") && !name.contains("/."))
                .sorted(Comparator.comparing(name -> listed.contains(name) ? listed.indexOf(name) : listed.size()))
                .toList();
        for (String script : scripts) {
            byte[] bytes = files.read(script);
            if (new String(bytes, StandardCharsets.ISO_8859_1).trim().indexOf('\0') >= 0) {
                throw new BadInputException(script + ": holds zero bytes, so it is binary or UTF-16; save it as UTF-8");
            }
            addScript(words(bytes));
        }
    }

    boolean isEmpty() {
        return shaders.isEmpty();
    }

    /** Empty if no script defines the texture, which is named as in a {@code .map}. */
    Optional<Set<String>> wordsOf(String texture) {
        Shader shader = shaders.get("textures/" + texture);
        if (shader == null) {
            return Optional.empty();
        }
        Set<String> words = new HashSet<>();
        for (int depth = 0; shader != null && depth < LONGEST_CHAIN; depth++) {
            words.addAll(shader.words());
            shader = shaders.get(shader.base());
        }
        return Optional.of(words);
    }

    /** Shipped scripts have stray braces, which the games pass over. */
    private void addScript(List<String> words) {
        String name = "";
        List<String> body = new ArrayList<>();
        int depth = 0;
        for (String word : words) {
            if (word.equals("{")) {
                depth++;
            } else if (word.equals("}")) {
                if (depth == 1) {
                    shaders.putIfAbsent(name, shaderOf(body));
                    body.clear();
                }
                depth = Math.max(0, depth - 1);
            } else if (depth == 0) {
                name = word.replace(COMPILER_SUFFIX, "");
            } else if (depth == 1) {
                body.add(word);
            }
        }
    }

    private static Shader shaderOf(List<String> body) {
        Set<String> words = new HashSet<>();
        String base = "";
        for (int i = 0; i < body.size(); i++) {
            String word = body.get(i);
            String next = i + 1 < body.size() ? body.get(i + 1) : "";
            if (word.equals("surfaceparm")) {
                words.add(next);
            } else if (word.equals("deformvertexes") && next.startsWith("autosprite")) {
                words.add("detail");
            } else if (word.equals("q3map_baseshader") || word.equals("q3map_deprecateshader")) {
                base = next;
            } else if (word.startsWith(COMPILER_PREFIX)) {
                words.add(word.substring(COMPILER_PREFIX.length()));
            }
        }
        return new Shader(words, base);
    }

    private static List<String> words(byte[] script) {
        return TOKEN.matcher(new String(script, StandardCharsets.ISO_8859_1).substring(ByteOrderMark.lengthIn(script)))
                .results()
                .map(MatchResult::group)
                .filter(word -> !word.startsWith("//") && !word.startsWith("/*"))
                .map(word -> word.replace("\"", "").replace('\\', '/').toLowerCase(Locale.ROOT))
                .toList();
    }
}
