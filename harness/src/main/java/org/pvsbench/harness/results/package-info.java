/**
 * What a results folder holds, and how it is read and written. Nothing is computed here.
 *
 * <p>{@code Layout} says where each file lies, {@code ResultsWriter} is the one writer and {@code ResultsFolder} the
 * one reader. A {@code Run} is a row of {@code runs.csv}, whose columns follow from its components. {@code CsvTable}
 * reads all our CSV files.
 *
 * <p>A folder from any earlier release opens whole, and a measure that is absent is never read as zero.
 */
@NullMarked
package org.pvsbench.harness.results;

import org.jspecify.annotations.NullMarked;
