package org.pvsbench.harness.run.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class QuotedWordsTest {
    @Property(seed = "1", tries = 200)
    void splittingUndoesJoining(
            @ForAll @Size(max = 4)
                    List<@StringLength(max = 6) @Chars({'a', ' ', '\'', '"', '\\', '$', '\n', '{'}) String> words) {
        assertThat(QuotedWords.split(QuotedWords.join(words))).isEqualTo(words);
    }

    @Test
    void quotesGroupAndBackslashesStay() {
        assertThat(QuotedWords.split(" \"C:\\My Tools\\vis.exe\"  -x='a b' "))
                .containsExactly("C:\\My Tools\\vis.exe", "-x=a b");
        assertThatThrownBy(() -> QuotedWords.split("it's")).hasMessageContaining("quote is not closed");
    }
}
