/**
 * Tables of text as Markdown and LaTeX, and the spelling of numbers.
 *
 * <p>A {@link Table} is plain text that knows nothing of trials or scenes, and {@link TableFiles} writes it. Whatever a
 * user named stays text in each format, and the LaTeX fits the width that it is written for.
 */
@NullMarked
package org.pvsbench.harness.report.table;

import org.jspecify.annotations.NullMarked;
