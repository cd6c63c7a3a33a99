/**
 * Tables of text as Markdown and LaTeX, and the spelling of numbers. Whatever a user named stays text in each format.
 */
@NullMarked
package org.pvsbench.harness.report.table;

import org.jspecify.annotations.NullMarked;
